//! The ways in which one answer can be written.

use unicode_normalization::UnicodeNormalization;

use crate::script::{Script, is_vowel_mark};

/// These say nothing of a word's gender, and may be left out.
const OPTIONAL_STARTS: [&str; 2] = ["to ", "the "];
const ARTICLES: &str = "der die das den dem ein eine le la les un une el los las una il lo gli uno \
    o a os as um uma de het an en ett ο η το";

/// A text without what never makes an answer wrong: capitals, the shape of an apostrophe, the
/// punctuation of a sentence, and marks that writers leave out.
pub fn plain(text: &str) -> String {
    let letters: Vec<char> = text.nfkc().collect::<String>().to_lowercase().chars().collect();
    let has_words = letters.iter().any(|c| c.is_alphabetic());
    let mut plain = String::new();
    for (place, &c) in letters.iter().enumerate() {
        let before = place.checked_sub(1).map(|before| letters[before]);
        let is_in_number = letters.get(place + 1).is_some_and(char::is_ascii_digit);
        match c {
            '’' | '‘' | 'ʼ' | '`' => plain.push('\''),
            '–' | '—' | '−' | '‐' => plain.push('-'),
            '\u{2044}' => plain.push('/'),
            '.' | ',' | ':' if is_in_number => plain.push(c),
            '¿' | '¡' | '?' | '!' | '.' | ',' | ';' | ':' | '"' | '“' | '”' | '„' | '«' | '»'
            | '。' | '、' | '؟' | '،' | '।'
                if has_words =>
            {
                plain.push(' ');
            }
            // The stress mark of a Russian or Ukrainian word, and the dot that a small İ keeps.
            '\u{301}' if before.and_then(Script::of_letter) == Some(Script::Cyrillic) => {}
            '\u{307}' if before == Some('i') => {}
            _ if is_vowel_mark(c) || c == '\u{640}' => {}
            _ => plain.push(c),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The plain forms of a text as a whole: with and without what stands in brackets.
pub fn forms(text: &str) -> Vec<String> {
    let with_brackets = text.replace(['(', ')', '[', ']', '（', '）'], "");
    let mut forms = Vec::new();
    for form in [plain(&without_brackets(text)), plain(&with_brackets)] {
        let short = OPTIONAL_STARTS.iter().find_map(|start| form.strip_prefix(start));
        let form = short.unwrap_or(&form);
        if !form.is_empty() && !forms.iter().any(|own| own == form) {
            forms.push(form.into());
        }
    }
    if forms.is_empty() { vec![text.trim().into()] } else { forms }
}

/// The answers that a text lists, such as `anfangen, beginnen`. It may list only itself.
pub fn alternatives(text: &str) -> Vec<String> {
    let text = without_brackets(text);
    let text = text.trim();
    // The parts of a fraction or a sentence are no answers, nor are endings such as `-en`.
    let is_sentence = text.ends_with(['?', '!', '。', '？', '！'])
        || text.ends_with('.') && text.starts_with(char::is_uppercase);
    if is_sentence || text.contains(char::is_numeric) {
        return vec![text.into()];
    }
    let text = text.replace(" / ", ",");
    let parts = text.split([',', ';', '、', '，', '；', '،']).map(str::trim);
    parts.flat_map(around_slashes).filter(|part| part.starts_with(char::is_alphabetic)).collect()
}

/// `der Lehrer/die Lehrerin` is two phrases, and `he/she goes` one with a choice of words.
fn around_slashes(text: &str) -> Vec<String> {
    let length = |phrase: &&str| phrase.split(' ').count();
    let phrases: Vec<&str> = text.split('/').collect();
    let is_even = phrases.iter().all(|phrase| length(phrase) == length(&phrases[0]));
    let choice =
        text.split(' ').find(|word| word.contains('/')).filter(|_| !is_even).unwrap_or(text);
    // The `a` of `alto/a` is an ending.
    let options =
        choice.split('/').enumerate().filter(|(place, option)| *place == 0 || option.len() > 1);
    options.map(|(_, option)| text.replacen(choice, option, 1)).collect()
}

fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |c: &char| {
        let was_outside = depth == 0;
        match c {
            '(' | '[' | '（' => depth += 1,
            ')' | ']' | '）' => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_outside && depth == 0
    };
    text.chars().filter(is_outside).collect()
}

/// A plain form's article, if it has one, and the rest.
pub fn split_article(form: &str) -> (Option<&str>, &str) {
    if let Some(rest) = form.strip_prefix("l'") {
        return (Some("l'"), rest);
    }
    match form.split_once(' ') {
        Some((first, rest)) if ARTICLES.split(' ').any(|own| own == first) => (Some(first), rest),
        _ => (None, form),
    }
}

/// A plain form as a keyboard without its letters writes it. German has a second way: `ue` for `ü`.
pub fn without_accents(form: &str) -> [String; 2] {
    let german = form.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    [form, &german].map(|form| {
        let bare = form.nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).nfc();
        let spelt = |c| match c {
            'ß' => "ss".into(),
            'æ' => "ae".into(),
            'œ' => "oe".into(),
            'ø' => "o".into(),
            'ł' => "l".into(),
            'đ' => "d".into(),
            'ı' => "i".into(),
            _ => String::from(c),
        };
        bare.map(spelt).collect()
    })
}
