//! A deck as one HTML page that needs nothing else: cards to cut out, the list, or a test with its key.

use std::{iter::zip, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use html_escape::encode_text;

use crate::{
    import::without_metadata,
    language::{Language, LanguageTag},
    rng::{Rng, Stream},
    script::is_dense,
    twemoji,
    words::{Deck, Field, Pair, PictureId, Side, practice::Ask},
};

const STYLE: &str = include_str!("../../assets/page.css");
/// The page may load nothing and run nothing, whatever a word says.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const CREDIT: &str = "<footer>Twemoji © Twitter, Inc. and other contributors, CC-BY 4.0</footer>";
/// A card with more characters gets smaller letters.
const LONG_TEXT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    /// Cards to cut out, with their pictures
    Cards,
    /// The list, with readings and notes
    List,
    /// A test, and its key on a page of its own
    Test,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::Cards, Self::List, Self::Test];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub paper: Paper,
    /// The side that a test shows.
    pub ask: Ask,
    /// The language of a test's own few words.
    pub language: Language,
}

type Pictures<'a> = &'a dyn Fn(&PictureId) -> Option<Arc<[u8]>>;

struct Writer<'a> {
    deck: &'a Deck,
    pairs: Vec<&'a Pair>,
    pictures: Pictures<'a>,
}

impl Page {
    pub(super) fn html(self, deck: &Deck, pictures: Pictures) -> String {
        let writer =
            Writer { deck, pairs: deck.finished().map(|(_, pair)| &**pair).collect(), pictures };
        let (name, language) = (encode_text(&deck.name), self.language.code());
        let body = match self.paper {
            Paper::Cards => writer.cards(),
            Paper::List => writer.list(),
            Paper::Test => writer.test(self, &name),
        };
        let credit =
            if deck.pictures().any(|id| twemoji::svg(&id.0).is_some()) { CREDIT } else { "" };
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <title>{name}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
             <h1><bdi>{name}</bdi></h1>\n{body}{credit}</body>\n</html>\n"
        )
    }

    /// Name, date, score and key. They are model-made.
    fn labels(self) -> [&'static str; 4] {
        match self.language {
            Language::English => ["Name", "Date", "Score", "Key"],
            Language::German => ["Name", "Datum", "Punkte", "Lösungen"],
            Language::Spanish => ["Nombre", "Fecha", "Puntos", "Soluciones"],
            Language::French => ["Nom", "Date", "Note", "Corrigé"],
            Language::Ukrainian => ["Ім’я", "Дата", "Бали", "Відповіді"],
        }
    }
}

impl Writer<'_> {
    fn cards(&self) -> String {
        let card = |pair: &Pair, side: Side| {
            let class =
                if pair.word(side).chars().count() > LONG_TEXT { " class=\"long\"" } else { "" };
            let reading = if pair.read_side() == side {
                self.extra(pair, Field::Reading)
            } else {
                String::new()
            };
            format!("<div{class}>{}{reading}</div>", self.face(pair, side))
        };
        let cards: String = self
            .pairs
            .iter()
            .map(|pair| Side::BOTH.map(|side| card(pair, side)).concat() + "\n")
            .collect();
        format!("<main class=\"cards\">\n{cards}</main>\n")
    }

    fn list(&self) -> String {
        let cell = |pair: &Pair, side: Side| {
            let reading = if pair.read_side() == side {
                self.extra(pair, Field::Reading)
            } else {
                String::new()
            };
            let is_repeated = side == Side::Second && !pair.can_be_recalled();
            let face = if is_repeated { String::new() } else { self.face(pair, side) };
            let note =
                if side == Side::Second { self.extra(pair, Field::Note) } else { String::new() };
            face + &reading + &note
        };
        table("list", self.pairs.iter().map(|pair| Side::BOTH.map(|side| cell(pair, side))), "")
    }

    /// The order is mixed, and the same each time. Single words are for dictation: only the key has them.
    fn test(&self, page: Page, name: &str) -> String {
        let mut pairs = self.pairs.clone();
        Rng::new(self.deck.id_of_content().0, Stream::Cards).shuffle(&mut pairs);
        let asked = || {
            pairs.iter().enumerate().map(|(place, &pair)| {
                let sides = page.ask.sides(pair);
                (pair, sides[place % sides.len()])
            })
        };
        let question = |pair: &Pair, shown| {
            if pair.can_be_recalled() { self.face(pair, shown) } else { String::new() }
        };
        let questions = table(
            "test",
            asked().map(|(pair, shown)| [question(pair, shown), String::new()]),
            "line",
        );
        let answer = |(pair, shown): (&Pair, Side)| {
            let question = if pair.is_single() { String::new() } else { self.word(pair, shown) };
            [question, self.word(pair, shown.other())]
        };
        let ([pupil, date, score, key], count) = (page.labels(), pairs.len());
        format!(
            "<p class=\"pupil\">{pupil}<span></span>{date}<span></span>{score}<span></span>/ {count}</p>\n{questions}\
             <section class=\"key\">\n<h1>{key}: <bdi>{name}</bdi></h1>\n{}</section>\n",
            table("", asked().map(answer), "")
        )
    }

    /// What one card of a pair shows: the picture goes with the first word, or in its place.
    fn face(&self, pair: &Pair, side: Side) -> String {
        match pair.picture.as_ref().filter(|_| side == Side::First).and_then(|id| self.image(id)) {
            Some(image) if pair.is_single() => image,
            image => image.unwrap_or_default() + &self.word(pair, side),
        }
    }

    fn word(&self, pair: &Pair, side: Side) -> String {
        paragraph(pair.word(side), "", self.deck.language(pair, side))
    }

    fn extra(&self, pair: &Pair, field: Field) -> String {
        let class = if field == Field::Reading { "reading" } else { "note" };
        paragraph(pair.text(field), class, self.deck.language(pair, pair.read_side()))
    }

    fn image(&self, id: &PictureId) -> Option<String> {
        let (class, kind, bytes) = match twemoji::svg(&id.0) {
            Some(svg) => ("drawing", "svg+xml", svg.as_bytes().into()),
            None => {
                let bytes = (self.pictures)(id)?;
                (
                    "photo",
                    if id.0.ends_with(".png") { "png" } else { "jpeg" },
                    without_metadata(&bytes).unwrap_or(bytes),
                )
            }
        };
        Some(format!(
            "<img class=\"{class}\" alt=\"\" src=\"data:image/{kind};base64,{}\">",
            BASE64_STANDARD.encode(bytes)
        ))
    }
}

/// All the players' words go through here, which keeps them text.
fn paragraph(text: &str, class: &str, language: Option<LanguageTag>) -> String {
    if text.is_empty() {
        return String::new();
    }
    let (dense, language) = (
        if is_dense(text) { " dense" } else { "" },
        language.map(String::from).unwrap_or_default(),
    );
    format!(
        "<p class=\"{class}{dense}\" dir=\"auto\" lang=\"{language}\">{}</p>",
        encode_text(text)
    )
}

fn table(class: &str, rows: impl Iterator<Item = [String; 2]>, last_class: &str) -> String {
    let row = |(number, [first, second]): (usize, [String; 2])| {
        format!(
            "<tr><td class=\"number\">{number}.</td><td class=\"word\">{first}</td><td class=\"{last_class}\">{second}</td></tr>\n"
        )
    };
    format!("<table class=\"{class}\">\n{}</table>\n", zip(1.., rows).map(row).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html(paper: Paper, ask: Ask) -> String {
        let photo = Some(PictureId("0123456789abcdef.png".into()));
        let noted =
            Pair { note: Some("</td><img src=x>".into()), ..Pair::new(["dog", "Hund"], photo) };
        let deck = Deck::new("A & <b>".into(), [noted, Pair::new(["<script>", "طَبِيبٌ"], None)]);
        Page { paper, ask, language: Language::German }.html(&deck, &|_| Some(b"abc"[..].into()))
    }

    #[test]
    fn the_players_text_stays_text_and_pictures_are_in_the_page() {
        for page in Paper::ALL.map(|paper| html(paper, Ask::First)) {
            assert!(page.contains("A &amp; &lt;b&gt;") && page.contains("&lt;script&gt;"));
            assert!(["<b>", "<script", "src=x>"].iter().all(|markup| !page.contains(markup)));
            assert!(page.contains("src=\"data:image/png;base64,YWJj\""));
        }
    }

    #[test]
    fn a_test_has_its_answers_only_in_the_key() {
        for (ask, shown, hidden) in [(Ask::First, "dog", "Hund"), (Ask::Second, "Hund", "dog")] {
            let page = html(Paper::Test, ask);
            let (questions, key) = page.split_once("Lösungen").unwrap();
            assert!(
                questions.contains(shown) && !questions.contains(hidden) && key.contains(hidden)
            );
        }
    }
}
