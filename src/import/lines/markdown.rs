//! Markdown's tables, lists and emphasis.

/// Whether a text that is not named as Markdown is written in it.
pub fn is_markdown(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(super::SAMPLE_ROWS);
    let is_bold = |line: &&str| without_bullet(line).unwrap_or(line).matches("**").count() >= 2;
    let bold = lines().filter(is_bold).count();
    let has_heading = lines().any(|line| line.starts_with("# ") || line.starts_with("## "));
    lines().any(is_table_rule) || bold * 3 > lines().count() || bold > 0 && has_heading
}

/// A web page's settings stand at its start, between two lines of `---`.
pub fn after_front_matter(text: &str) -> Option<&str> {
    let (settings, rest) = text.strip_prefix("---\n")?.split_once("\n---\n")?;
    settings.lines().any(|line| line.starts_with("title:")).then_some(rest)
}

/// The line under the heading of a table: `|---|:-:|`.
pub fn is_table_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|c| c.is_whitespace() || "|-:+".contains(c))
}

/// A line that is drawn across the page, or the fence around code.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("```") || line.len() >= 3 && line.chars().all(|c| "-=*_~".contains(c))
}

/// The text after a bullet or a list's number. `None` if there is neither, or no text.
pub fn without_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < line.len() {
        // 1.5 is a number, and "1. – first" a pair.
        let rest = after_digits.strip_prefix(['.', ')', '、'])?;
        let is_own = |c: char| c.is_ascii_digit() || "-–—=:".contains(c);
        let is_item = !rest.starts_with(is_own) && !rest.trim_start().starts_with(['-', '–', '=']);
        is_item.then_some(rest)?
    } else {
        let rest = line.strip_prefix(['-', '*', '+', '•', '·', '–', '●', '▪'])?;
        rest.starts_with(char::is_whitespace).then_some(rest)?
    };
    let rest = rest.trim_start();
    let rest = ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    (!rest.is_empty()).then_some(rest)
}

/// The text that a cell shows. A separator may have cut a mark from its partner, as in `**dog:**`.
pub fn plain(cell: &str) -> String {
    let mut shown = String::new();
    let mut rest = cell;
    while let Some((before, link)) = rest.split_once("](")
        && let Some((start, label)) = before.rsplit_once('[')
        && let Some((_, after)) = link.split_once(')')
    {
        match start.strip_suffix('!') {
            Some(before_picture) => shown.push_str(before_picture),
            None => shown.extend([start, label]),
        }
        rest = after;
    }
    shown.push_str(rest);
    let mut shown = shown.replace("**", "").replace('`', "");
    for mark in ["*", "__", "_"] {
        shown = without_emphasis(&shown, mark);
    }
    shown
}

/// `2*3*4`, `snake_case_name` and the gap in `a ___ b` have none.
fn without_emphasis(text: &str, mark: &str) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(mark)
        && let Some((inner, after)) = opened.split_once(mark)
        && !inner.is_empty()
        && inner.trim() == inner
        && !before.ends_with(char::is_alphanumeric)
        && !after.starts_with(char::is_alphanumeric)
    {
        shown.extend([before, inner]);
        rest = after;
    }
    shown + rest
}
