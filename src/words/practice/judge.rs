//! Judges a typed answer.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
    sync::Arc,
};

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Grade, Prompt,
    spelling::{alternatives, forms, plain, split_article, without_accents},
};
use crate::{
    script::Script,
    words::{BySide, Pair, Side, likeness::slips},
};

/// In a shorter word, a slip often makes another word: Hund and Hand.
const LETTERS_FOR_A_SLIP: usize = 5;
/// A script with more letters than this needs an input method, and no row of buttons can stand in.
const MOST_LETTERS: usize = 48;

/// The best comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    /// Only accents differ, or letters such as `ß`.
    Accents,
    /// The article is missing, or was not asked for.
    Article,
    Slip,
    WrongArticle,
    /// It is another word of the deck, which means this.
    OtherWord(String),
    Wrong,
    /// The player gave no answer.
    Unknown,
}

impl Verdict {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Right => Grade::Right,
            Self::Accents | Self::Article | Self::Slip => Grade::Almost,
            Self::WrongArticle | Self::OtherWord(_) | Self::Wrong | Self::Unknown => Grade::Wrong,
        }
    }
}

/// Knows all the words of a deck, so that an answer costs the same in a deck of any size.
#[derive(Debug, Default)]
pub struct Judge {
    /// The pairs that have each form on this side.
    pairs: BySide<HashMap<String, Vec<Arc<Pair>>>>,
    letters: BySide<Vec<char>>,
}

impl Judge {
    pub fn new(deck: &[Arc<Pair>]) -> Self {
        let mut judge = Self::default();
        for side in Side::BOTH {
            let mut letters = BTreeSet::new();
            for pair in deck {
                for form in accepted(pair.word(side)) {
                    letters.extend(form.chars().filter(|&c| !c.is_ascii() && is_typed(c)));
                    judge.pairs[side].entry(form).or_default().push(pair.clone());
                }
            }
            if letters.len() <= MOST_LETTERS {
                judge.letters[side] = letters.into_iter().collect();
            }
        }
        judge
    }

    /// The letters of this side that a keyboard may lack.
    pub fn letters(&self, side: Side) -> &[char] {
        &self.letters[side]
    }

    pub fn verdict(&self, prompt: &Prompt, typed: &str) -> Verdict {
        let right = self.right_forms(prompt);
        let best = |text: &str| {
            let verdicts = forms(text).into_iter().map(|form| self.of_form(prompt, &form, &right));
            verdicts.min().unwrap_or(Verdict::Wrong)
        };
        // Of several answers, each must be right.
        let worst_part = alternatives(typed).iter().map(|part| best(part)).max();
        best(typed).min(worst_part.unwrap_or(Verdict::Wrong))
    }

    /// Those of the pair, and of each other pair that shows the same word.
    fn right_forms(&self, Prompt { pair, shown }: &Prompt) -> Vec<String> {
        let word = pair.word(*shown);
        let namesakes = self.pairs[*shown].get(&forms(word)[0]).into_iter().flatten();
        let synonyms = namesakes.filter(|other| {
            !pair.shows_picture_alone() && plain(other.word(*shown)) == plain(word)
        });
        let answers = |pair: &Arc<Pair>| {
            let reading = pair.reading.as_deref().filter(|_| is_read(pair, shown.other()));
            [Some(pair.word(shown.other())), reading]
                .into_iter()
                .flatten()
                .flat_map(accepted)
                .collect::<Vec<_>>()
        };
        [pair].into_iter().chain(synonyms).flat_map(answers).collect()
    }

    fn of_form(&self, prompt: &Prompt, typed: &str, right: &[String]) -> Verdict {
        let nearest = right.iter().map(|form| compare(form, typed)).min().unwrap_or(Verdict::Wrong);
        let other = self.pairs[prompt.shown.other()].get(typed).and_then(|pairs| pairs.first());
        match other {
            Some(_) if nearest == Verdict::Right => nearest,
            Some(other) if other.shows_picture_alone() => Verdict::Wrong,
            Some(other) => Verdict::OtherWord(other.word(prompt.shown).into()),
            None => nearest,
        }
    }
}

fn is_typed(c: char) -> bool {
    c.is_alphabetic() || unicode_normalization::char::is_combining_mark(c)
}

/// Whether the pair's reading may be typed for this side's word: kana or pinyin for Chinese characters.
fn is_read(pair: &Pair, side: Side) -> bool {
    Script::of(pair.word(side)) == Some(Script::EastAsian)
        && (pair.is_single() || pair.read_side() == side)
}

/// The forms of the whole text, and of each answer that it lists.
fn accepted(text: &str) -> Vec<String> {
    let mut all = forms(text);
    for form in alternatives(text).iter().filter(|part| *part != text).flat_map(|part| forms(part))
    {
        if !all.contains(&form) {
            all.push(form);
        }
    }
    all
}

fn compare(right: &str, typed: &str) -> Verdict {
    let ((article, noun), (typed_article, typed_noun)) =
        (split_article(right), split_article(typed));
    match (article, typed_article, compare_words(noun, typed_noun)) {
        (Some(one), Some(other), nouns) if one != other && nouns != Verdict::Wrong => {
            Verdict::WrongArticle
        }
        (Some(_), None, nouns) | (None, Some(_), nouns) => {
            nouns.max(Verdict::Article).min(compare_words(right, typed))
        }
        _ => compare_words(right, typed),
    }
}

fn compare_words(right: &str, typed: &str) -> Verdict {
    // The spaces of a sum say nothing.
    let is_sum = !right.contains(char::is_alphabetic);
    if right == typed || is_sum && right.replace(' ', "") == typed.replace(' ', "") {
        return Verdict::Right;
    }
    let (bare, [bare_typed, _]) = (without_accents(right), without_accents(typed));
    if bare.contains(&bare_typed) {
        Verdict::Accents
    } else if !is_sum && bare.iter().any(|right| is_one_slip(right, &bare_typed)) {
        Verdict::Slip
    } else {
        Verdict::Wrong
    }
}

fn is_one_slip(right: &str, typed: &str) -> bool {
    let joined = |text: &str| text.replace([' ', '-', '\''], "");
    if joined(right) == joined(typed) {
        return !right.contains(char::is_numeric);
    }
    let words =
        |text: &str| text.split(' ').map(|word| word.chars().collect()).collect::<Vec<Vec<char>>>();
    let (own, others) = (words(right), words(typed));
    let differing: Vec<_> = own.iter().zip(&others).filter(|(word, other)| word != other).collect();
    let [(word, other)] = differing[..] else { return false };
    own.len() == others.len()
        && word.len() >= LETTERS_FOR_A_SLIP
        && !word.iter().chain(other).any(|c| c.is_numeric())
        && slips(word, other) == 1
}

/// A text in three parts, of which the second is where it differs from the other text.
/// `by_words` marks whole words, as for an article.
pub fn difference<'a>(text: &'a str, other: &str, by_words: bool) -> [&'a str; 3] {
    let (meant, other) = (nearest_answer(text, other), &other[nearest_answer(other, text)]);
    let [own, others] = [&text[meant.clone()], other].map(|text| -> Vec<&str> {
        if by_words {
            text.split_inclusive([' ', '\'', '’']).collect()
        } else {
            text.graphemes(true).collect()
        }
    });
    let is_same = |(one, other): &(&&str, &&str)| plain(one) == plain(other);
    let start = own.iter().zip(&others).take_while(is_same).count();
    let end =
        own[start..].iter().rev().zip(others[start..].iter().rev()).take_while(is_same).count();
    let [from, to] =
        [start, own.len() - end].map(|pieces| meant.start + own[..pieces].concat().len());
    let to = from + text[from..to].trim_end().len();
    [&text[..from], &text[from..to], &text[to..]]
}

/// Of a text that lists several answers, this finds the one that the other text is nearest to.
fn nearest_answer(text: &str, other: &str) -> Range<usize> {
    let letters = |text: &str| plain(text).chars().collect::<Vec<char>>();
    let place = |answer: String| text.find(&answer).map(|start| start..start + answer.len());
    let places =
        std::iter::once(0..text.len()).chain(alternatives(text).into_iter().filter_map(place));
    places
        .min_by_key(|place| slips(&letters(&text[place.clone()]), &letters(other)))
        .unwrap_or_default()
}
