//! The header lines and the markup of Anki's text export.

#[derive(Default)]
pub struct Header {
    pub separator: Option<&'static str>,
    pub html: Option<bool>,
    /// Columns, from 0, that hold Anki's own data.
    pub skipped: Vec<usize>,
}

impl Header {
    /// Whether the line is a header line. Excel's `sep=;` counts as one.
    pub fn take(&mut self, line: &str) -> bool {
        let line = line.trim_start_matches('"').to_ascii_lowercase();
        if let Some(value) = line.strip_prefix("sep=") {
            self.separator = separator(value);
            return self.separator.is_some();
        }
        let Some((key, value)) = line.split_once(':') else { return false };
        match key {
            "#separator" => self.separator = separator(value),
            "#html" => self.html = Some(value.trim().starts_with("true")),
            "#guid column" | "#notetype column" | "#deck column" | "#tags column" => {
                let column = value.trim().parse::<usize>().ok().and_then(|n| n.checked_sub(1));
                self.skipped.extend(column);
                self.skipped.truncate(4);
            }
            "#tags" | "#columns" | "#notetype" | "#deck" | "#if matches" => {}
            _ => return false,
        }
        true
    }
}

fn separator(value: &str) -> Option<&'static str> {
    [
        ("tab", "\t"),
        ("comma", ","),
        ("semicolon", ";"),
        ("pipe", "|"),
        ("colon", ":"),
        ("space", " "),
    ]
    .into_iter()
    .find(|(name, sign)| value.trim().starts_with(name) || value.starts_with(sign))
    .map(|(_, sign)| sign)
}

/// Older exports have no header, so their markup has to give them away.
pub fn has_markup(text: &str) -> bool {
    ["<br>", "<br />", "</div>", "</b>", "</i>", "</span>", "&nbsp;"]
        .iter()
        .any(|m| text.contains(m))
}

/// The text that a field shows.
pub fn plain(field: &str, html: bool) -> String {
    let mut shown = String::new();
    let mut rest = field;
    while let Some(c) = rest.chars().next() {
        let (length, replacement) = markup(rest, html).unwrap_or((c.len_utf8(), Some(c)));
        shown.extend(replacement);
        rest = &rest[length..];
    }
    shown
}

/// The length of the markup that `text` starts with, and what stands for it.
fn markup(text: &str, html: bool) -> Option<(usize, Option<char>)> {
    // Stopping at the next opening sign keeps unclosed markup linear.
    let inside = |open: char, close: char| {
        let rest = text.strip_prefix(open)?;
        let end = rest.find([open, close])?;
        rest[end..].starts_with(close).then(|| &rest[..end])
    };
    if let Some(sound) = inside('[', ']').filter(|inner| inner.starts_with("sound:")) {
        return Some((sound.len() + 2, None));
    }
    if !html {
        return None;
    }
    if let Some(tag) = inside('<', '>') {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let breaks = ["br", "div", "p", "li", "td", "hr"].contains(&name.as_str());
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic());
        return is_tag.then_some((tag.len() + 2, breaks.then_some(' ')));
    }
    let name = inside('&', ';')?;
    Some((name.len() + 2, Some(entity(name)?)))
}

fn entity(name: &str) -> Option<char> {
    /// The names of U+00C0 to U+00FF.
    const LATIN: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc \
        Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash \
        Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig \
        ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc \
        otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        "rsquo" => Some('’'),
        "ndash" => Some('–'),
        "iquest" => Some('¿'),
        "iexcl" => Some('¡'),
        _ => match name.strip_prefix('#') {
            Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
                Some(hex) => u32::from_str_radix(hex, 16).ok()?,
                None => number.parse().ok()?,
            }),
            None => LATIN.split(' ').zip('À'..).find(|(known, _)| *known == name).map(|(_, c)| c),
        },
    }
}
