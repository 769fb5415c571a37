//! The header lines and the markup of Anki's text export.

#[derive(Clone, Default)]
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
    let marks = ["<br>", "<br/>", "<br />", "</div>", "</b>", "</i>", "</span>", "&nbsp;"];
    let mut marked = text.lines().filter(|line| marks.iter().any(|mark| line.contains(mark)));
    // A list about HTML has its tags as whole cells.
    marked.any(|line| !line.split([',', ';', '\t']).any(|cell| marks.contains(&cell.trim())))
}

/// The text that a field shows.
pub fn plain(field: &str, html: bool) -> String {
    let mut shown = String::new();
    let mut rest = field;
    while let Some(at) = rest.find(['<', '[']) {
        shown.push_str(&rest[..at]);
        rest = &rest[at..];
        let (length, replacement) = markup(rest, html).unwrap_or((1, &rest[..1]));
        shown.push_str(replacement);
        rest = &rest[length..];
    }
    shown.push_str(rest);
    if html { html_escape::decode_html_entities(&shown).into_owned() } else { shown }
}

/// The length of the markup that `text` starts with, and what stands for it.
fn markup(text: &str, html: bool) -> Option<(usize, &'static str)> {
    // Stopping at the next opening sign keeps unclosed markup linear.
    let inside = |open: char, close: char| {
        let rest = text.strip_prefix(open)?;
        let end = rest.find([open, close])?;
        rest[end..].starts_with(close).then(|| &rest[..end])
    };
    if let Some(sound) = inside('[', ']').filter(|inner| inner.starts_with("sound:")) {
        return Some((sound.len() + 2, ""));
    }
    let tag = inside('<', '>').filter(|_| html)?;
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    let breaks = ["br", "div", "p", "li", "td", "hr"].contains(&name.as_str());
    let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
    is_tag.then_some((tag.len() + 2, if breaks { " " } else { "" }))
}

/// For a text with gaps, such as `A young goat is a {{c1::kid}}`: the text with … for each gap, and
/// what belongs in the gaps.
pub fn cloze(field: &str) -> Option<[String; 2]> {
    let (mut question, mut answers) = (String::new(), Vec::new());
    let mut rest = field;
    while let Some((before, opened)) = rest.split_once("{{c")
        && let Some((gap, after)) = opened.split_once("}}")
        && let Some(answer) = gap.split("::").nth(1)
    {
        question.extend([before, "…"]);
        answers.push(answer);
        rest = after;
    }
    (!answers.is_empty()).then(|| [question + rest, answers.join(", ")])
}
