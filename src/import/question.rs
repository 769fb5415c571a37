//! What the reader asks where a guess was close.

use std::fmt;

use super::{Setting, report::shorten};

/// The characters of a sample's side, at most.
const SAMPLE_LENGTH: usize = 40;

/// It has two answers or more, which all set the same part of a reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub answers: Vec<Answer>,
    /// The answer by which the list was read.
    pub taken: usize,
    /// The user has chosen that answer.
    pub settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub setting: Setting,
    /// A pair as this answer reads it. A single word is there twice.
    pub sample: [String; 2],
}

/// The ways to read one part of a list that are nearly as likely, the likeliest first.
#[derive(Clone, Debug)]
pub(super) struct Guess<T> {
    pub best: T,
    pub rivals: Vec<T>,
}

impl<T: Clone + PartialEq> Guess<T> {
    pub fn sure(best: T) -> Self {
        Self { best, rivals: Vec::new() }
    }

    pub fn or(best: T, rival: T) -> Self {
        Self { best, rivals: vec![rival] }
    }

    /// What the user has given, or else the best guess.
    pub fn taken(&self, given: Option<&T>) -> T {
        given.unwrap_or(&self.best).clone()
    }

    /// `None` if there is nothing to ask. A way for which `answer` has none is not offered.
    pub fn question(
        &self,
        given: Option<&T>,
        mut answer: impl FnMut(&T) -> Option<Answer>,
    ) -> Option<Question> {
        if self.rivals.is_empty() {
            return None;
        }
        let ways = std::iter::once(&self.best).chain(&self.rivals);
        let (ways, answers): (Vec<&T>, Vec<Answer>) =
            ways.filter_map(|way| Some((way, answer(way)?))).unzip();
        let taken = ways.iter().position(|&way| way == given.unwrap_or(&self.best))?;
        (answers.len() > 1).then_some(Question { answers, taken, settled: given.is_some() })
    }
}

impl Answer {
    pub(super) fn new(setting: Setting, sample: [&str; 2]) -> Self {
        Self { setting, sample: sample.map(|side| shorten(side, SAMPLE_LENGTH)) }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = &self.sample;
        write!(f, "“{first}”")?;
        if first != second {
            write!(f, " with “{second}”")?;
        }
        write!(f, " ({})", self.setting)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let taken = &self.answers[self.taken];
        let question = match taken.setting {
            Setting::Encoding(_) => "Which letters look right?",
            Setting::Sheet(_) => "Which sheet holds the list?",
            Setting::Separator(_) => "How are the lines split into cards?",
            Setting::Multiline(_) => "Do the quotation marks join several lines?",
            Setting::Heading(_) => "Is the first row a heading? Which pair comes first?",
            Setting::Columns(_) => "Which columns go on the cards?",
        };
        let others = self.answers.iter().filter(|answer| *answer != taken);
        let others: Vec<String> = others.map(ToString::to_string).collect();
        write!(f, "{question} Taken: {taken}. Or: {}.", others.join("; "))
    }
}
