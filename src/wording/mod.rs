//! The coach's sentences, in each language. They are made of lists and counts, and the command
//! line prints them too, so they are Fluent messages in `assets/coach` and not Slint's.

mod facts;
mod hints;
mod lessons;
mod reasons;
mod review;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    language::Language,
    mastermind::{Code, Colour, Lesson, Marks, Rules, reason::Picture},
};

/// In the order of `Language::ALL`.
const SOURCES: [&str; 5] = [
    include_str!("../../assets/coach/en.ftl"),
    include_str!("../../assets/coach/de.ftl"),
    include_str!("../../assets/coach/es.ftl"),
    include_str!("../../assets/coach/fr.ftl"),
    include_str!("../../assets/coach/uk.ftl"),
];

/// What Bulls and Cows says instead.
const DIGIT_SOURCES: [&str; 5] = [
    include_str!("../../assets/coach/digits/en.ftl"),
    include_str!("../../assets/coach/digits/de.ftl"),
    include_str!("../../assets/coach/digits/es.ftl"),
    include_str!("../../assets/coach/digits/fr.ftl"),
    include_str!("../../assets/coach/digits/uk.ftl"),
];

/// A message with its named values.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($key, vec![$((stringify!($name), $value.into())),*])
    };
}
use say;

/// What the coach shows at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub text: String,
    pub picture: Picture,
    /// The lesson that teaches what it does.
    pub technique: Option<Lesson>,
}

#[derive(Clone, Copy)]
pub struct Words {
    messages: &'static FluentBundle<FluentResource>,
    digits: bool,
}

impl Words {
    pub fn of(language: Language) -> Self {
        Self::for_rules(language, Rules::default())
    }

    /// Messages are read when they are first asked for.
    pub fn for_rules(language: Language, rules: Rules) -> Self {
        static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; 5] =
            [const { [const { OnceLock::new() }; 2] }; 5];
        let (index, digits) = (language as usize, rules.has_digits());
        let messages = BUNDLES[index][usize::from(digits)].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            for source in [SOURCES[index]].into_iter().chain(digits.then_some(DIGIT_SOURCES[index]))
            {
                // A test holds that every file is sound.
                let messages = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        });
        Self { messages, digits }
    }

    fn message(self, key: &str, values: Vec<(&str, FluentValue)>) -> String {
        let Some(pattern) = self.messages.get_message(key).and_then(|message| message.value())
        else {
            return format!("{{{key}}}");
        };
        self.messages
            .format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new())
            .into()
    }

    /// Each word of a text, with the colour that it names. Digits need no picture.
    pub fn with_colours(self, text: &str) -> Vec<(&str, Option<Colour>)> {
        let names: Vec<(Colour, String)> = Colour::first(if self.digits { 0 } else { 10 })
            .map(|colour| (colour, self.name(colour).to_lowercase()))
            .collect();
        // Past an article such as the French l’.
        let bare = |word: &str| {
            word.rsplit('’')
                .next()
                .unwrap_or(word)
                .trim_matches(|c: char| !c.is_alphabetic())
                .to_lowercase()
        };
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        let (mut named, mut end) = (Vec::new(), 0);
        for (place, &word) in words.iter().enumerate() {
            let said = |name: &str| {
                words[place..]
                    .iter()
                    .take(name.split(' ').count())
                    .map(|word| bare(word))
                    .eq(name.split(' '))
            };
            let found = names.iter().find(|(_, name)| place >= end && said(name));
            end = found.map_or(end, |(_, name)| place + name.split(' ').count());
            named.push((word, found.map(|&(colour, _)| colour)));
        }
        named
    }

    /// Names a colour with its article, in a language that has one there.
    fn colour(self, colour: Colour) -> String {
        say!(self, "the", name = self.name(colour))
    }

    fn name(self, colour: Colour) -> String {
        if self.digits {
            colour.digit().to_string()
        } else {
            say!(self, &format!("colour-{}", colour.key()))
        }
    }

    fn colours(self, colours: impl IntoIterator<Item = Colour>) -> String {
        self.list("and", colours.into_iter().map(|colour| self.colour(colour)))
    }

    fn code(self, code: Code) -> String {
        code.pegs().iter().map(|&peg| self.name(peg)).collect::<Vec<_>>().join(", ")
    }

    /// `last_joint` is the message that joins the last item to the others.
    fn list(self, last_joint: &str, items: impl IntoIterator<Item = String>) -> String {
        match items.into_iter().collect::<Vec<_>>().split_last() {
            None => String::new(),
            Some((last, [])) => last.clone(),
            Some((last, others)) => say!(self, last_joint, others = others.join(", "), last = last),
        }
    }

    /// Of holes or rows that count from 0.
    fn numbers(self, last_joint: &str, places: &[usize]) -> String {
        self.list(last_joint, places.iter().map(|place| (place + 1).to_string()))
    }

    fn rounds(self, rows: &[usize]) -> String {
        say!(self, "rounds", n = rows.len(), list = self.numbers("and", rows))
    }

    fn holes(self, holes: &[usize]) -> String {
        say!(self, "holes", n = holes.len(), list = self.numbers("and", holes))
    }

    fn blacks(self, count: u8) -> String {
        say!(self, "blacks", n = count)
    }

    fn marks(self, count: u8) -> String {
        say!(self, "marks", n = count)
    }

    fn earned(self, marks: Marks) -> String {
        let blacks = (marks.black() > 0).then(|| self.blacks(marks.black()));
        let whites = (marks.white() > 0).then(|| say!(self, "whites", n = marks.white()));
        if blacks.is_none() && whites.is_none() {
            self.marks(0)
        } else {
            self.list("and", blacks.into_iter().chain(whites))
        }
    }

    fn times(self, count: u8) -> String {
        say!(self, "times", n = count)
    }
}

/// Joins sentences, and gives each its capital letter.
fn prose(sentences: impl IntoIterator<Item = String>) -> String {
    let capital = |sentence: String| {
        let mut letters = sentence.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    sentences.into_iter().filter_map(capital).collect::<Vec<_>>().join(" ")
}
