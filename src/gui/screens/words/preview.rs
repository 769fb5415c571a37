//! The preview of a deck to add.

use std::collections::BTreeSet;

use slint::{ComponentHandle, Model, SharedString};

use super::remarks;
use crate::{
    app::{App, DeckEvent, DeckStep, Preview},
    gui::{
        art,
        convert::{fresh, index, int, refill},
        link::Link,
        ui::{
            self, AnswerLine, AppWindow, ColumnLine, DecksAdapter, PreviewPair, QuestionLine, Topic,
        },
    },
    import::{Answer, ImportError, Listing, Question, Setting},
    store::IfNameTaken,
};

const PREVIEWED_PAIRS: usize = 6;
/// Beside those that are on the cards.
const MOST_COLUMNS: usize = 12;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<DecksAdapter>();
    adapter.on_set_heading(link.mapper(|heading| DeckEvent::ReadAgain(Setting::Heading(heading))));
    adapter.on_tap_column(link.finder(|app, column| {
        let columns = listing(app)?.columns.after_tap(index(column));
        Some(DeckEvent::ReadAgain(Setting::Columns(columns)))
    }));
    let choose = link.finder(|app, (question, answer)| {
        let answer = listing(app)?.questions.get(index(question))?.answers.get(index(answer))?;
        Some(DeckEvent::ReadAgain(answer.setting.clone()))
    });
    adapter.on_answer(move |question, answer| choose((question, answer)));
    adapter.on_add(link.sender(DeckEvent::Add));
    adapter.on_keep_both(link.sender(DeckEvent::AddAnyway(IfNameTaken::KeepBoth)));
    adapter.on_replace(link.sender(DeckEvent::AddAnyway(IfNameTaken::Replace)));
}

fn listing(app: &App) -> Option<&Listing> {
    let DeckStep::Preview(preview) = super::step(app)? else { return None };
    preview.deck.listing.as_ref()
}

pub fn show_reading(adapter: &DecksAdapter) {
    adapter.set_step(ui::DeckStep::Reading);
    adapter.set_remarks(refill(adapter.get_remarks(), []));
}

pub fn show_refusal(adapter: &DecksAdapter, fault: &ImportError) {
    adapter.set_step(ui::DeckStep::Refused);
    adapter.set_remarks(refill(adapter.get_remarks(), remarks::of_refusal(fault)));
}

pub fn show(adapter: &DecksAdapter, preview: &Preview) {
    let imported = &preview.deck;
    adapter.set_step(ui::DeckStep::Preview);
    adapter.set_remarks(refill(adapter.get_remarks(), remarks::of_preview(preview)));
    adapter.set_name(imported.name.as_str().into());
    adapter.set_pairs(int(imported.entries.len()));
    adapter.set_preview(fresh(imported.entries.iter().take(PREVIEWED_PAIRS).map(|entry| {
        let picture = entry.picture.as_ref().map(|picture| art::preview(&picture.bytes, 64));
        PreviewPair {
            first: entry.first.as_str().into(),
            second: entry.second.as_str().into(),
            picture: picture.unwrap_or_default(),
        }
    })));

    let listing = imported.listing.as_ref();
    adapter.set_heading(listing.is_some_and(|listing| listing.heading));
    adapter.set_columns(refill(adapter.get_columns(), listing.map(columns).unwrap_or_default()));
    // The answers keep their elements, and so the focus.
    let shown = adapter.get_questions();
    let line = |(place, question): (usize, &Question)| QuestionLine {
        topic: topic(&question.answers[0].setting),
        answers: refill(
            shown.row_data(place).unwrap_or_default().answers,
            question.answers.iter().map(answer_line),
        ),
        taken: int(question.taken),
    };
    let questions = listing.iter().flat_map(|listing| &listing.questions);
    let lines: Vec<QuestionLine> = questions.enumerate().map(line).collect();
    adapter.set_questions(refill(shown, lines));
}

fn topic(setting: &Setting) -> Topic {
    match setting {
        Setting::Encoding(_) => Topic::Letters,
        Setting::Sheet(_) => Topic::Sheet,
        Setting::Heading(_) => Topic::FirstPair,
        Setting::Separator(_) | Setting::Multiline(_) | Setting::Columns(_) => Topic::Cards,
    }
}

fn answer_line(answer: &Answer) -> AnswerLine {
    let [first, second] = answer.sample.each_ref().map(SharedString::from);
    let name =
        if let Setting::Sheet(name) = &answer.setting { name.into() } else { SharedString::new() };
    AnswerLine { name, first, second }
}

fn columns(listing: &Listing) -> Vec<ColumnLine> {
    let filled: BTreeSet<usize> =
        listing.rows.iter().flat_map(|row| row.cells()).map(|(column, _)| column).collect();
    let mut shown: BTreeSet<usize> = filled.into_iter().take(MOST_COLUMNS).collect();
    shown.extend(listing.columns.tables().as_flattened());
    let line = |column: usize| {
        let cells: Vec<&str> =
            listing.rows.iter().map(|row| row.get(column).unwrap_or("")).collect();
        let words: Vec<&str> =
            cells.iter().copied().filter(|cell| !cell.is_empty()).take(3).collect();
        ColumnLine {
            index: int(column),
            side: listing.columns.side_of(column).map_or(-1, int),
            both_sides: listing.columns.tables().contains(&[column; 2]),
            words: words.join(", ").into(),
            cells: fresh(cells.into_iter().map(SharedString::from)),
        }
    };
    if listing.rows.is_empty() { Vec::new() } else { shown.into_iter().map(line).collect() }
}
