//! The preview of a deck to add.

use std::collections::BTreeSet;

use slint::{ComponentHandle, Model, SharedString};

use super::{remarks, shown_field};
use crate::{
    app::{App, ImportEvent, Target},
    gui::{
        art,
        convert::{fresh, index, int, refill},
        link::Link,
        ui::{
            AnswerLine, AppWindow, ColumnLine, DecksAdapter, ImportAdapter, ImportStep,
            ImportTarget, PreviewPair, QuestionLine, Topic,
        },
    },
    import::{Answer, Imported, Listing, Question},
    words::{Field, IfNameTaken, Languages, Setting, Side},
};

const PREVIEWED_PAIRS: usize = 6;
/// So many columns are shown beside those that are on the cards.
const MOST_COLUMNS: usize = 12;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<ImportAdapter>();
    adapter
        .on_set_heading(link.mapper(|heading| ImportEvent::ReadAgain(Setting::Heading(heading))));
    adapter.on_ask_column(link.mapper(|column| ImportEvent::AskColumn(index(column))));
    adapter.on_use_column(
        link.mapper(|choice| ImportEvent::UseColumn(Field::ALL.get(index(choice)).copied())),
    );
    let choose = link.with_app_and_value(|app, (question, answer)| {
        let answer = listing(app)?.questions.get(index(question))?.answers.get(index(answer))?;
        Some(ImportEvent::ReadAgain(answer.setting.clone()))
    });
    adapter.on_answer(move |question, answer| choose((question, answer)));
    adapter.on_accept_deck(link.sender(ImportEvent::Accept));
    adapter.on_keep_both(link.sender(ImportEvent::AcceptAnyway(IfNameTaken::KeepBoth)));
    adapter.on_replace(link.sender(ImportEvent::AcceptAnyway(IfNameTaken::Replace)));
}

fn listing(app: &App) -> Option<&Listing> {
    app.words().import()?.preview()?.listing.as_ref()
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(import) = app.words().import() else { return };
    let (adapter, decks) = (window.global::<ImportAdapter>(), window.global::<DecksAdapter>());
    let (step, remarks) = match &import.read {
        None => (ImportStep::Reading, Vec::new()),
        Some(Err(fault)) => (ImportStep::Refused, remarks::of_refusal(fault)),
        Some(Ok(read)) => {
            show_preview(&adapter, read);
            let namesake = (import.target == Target::NewDeck)
                .then(|| app.decks().library().namesake(&read.deck));
            (ImportStep::Preview, remarks::of_preview(read, namesake.flatten()))
        }
    };
    adapter.set_step(step);
    adapter.set_can_be_accepted(import.can_be_accepted());
    adapter.set_target(match import.target {
        Target::NewDeck => ImportTarget::NewDeck,
        Target::Editor => ImportTarget::Editor,
        Target::DecksFolder(_) => ImportTarget::DecksFolder,
    });
    decks.set_remarks(refill(decks.get_remarks(), remarks));
}

/// Fills the dialog that is about this column.
pub fn show_asked(adapter: &ImportAdapter, column: usize) {
    adapter.set_asked(
        adapter.get_columns().iter().find(|line| line.index == int(column)).unwrap_or_default(),
    );
}

fn show_preview(adapter: &ImportAdapter, imported: &Imported) {
    adapter.set_name(imported.deck.name.as_str().into());
    adapter.set_pairs(int(imported.deck.pairs.len()));
    let pairs = imported.deck.pairs.iter().take(PREVIEWED_PAIRS).map(|pair| {
        let picture =
            imported.pictures.iter().find(|picture| Some(&picture.id) == pair.picture.as_ref());
        PreviewPair {
            first: pair.word(Side::First).into(),
            second: pair.word(Side::Second).into(),
            picture: picture.map(|picture| art::preview(&picture.bytes, 64)).unwrap_or_default(),
        }
    });
    adapter.set_preview(refill(adapter.get_preview(), pairs));

    let listing = imported.listing.as_ref();
    adapter.set_heading(listing.is_some_and(|listing| listing.heading));
    adapter.set_columns(refill(
        adapter.get_columns(),
        listing.map(|listing| columns(listing, imported.deck.languages)).unwrap_or_default(),
    ));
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

fn columns(listing: &Listing, languages: Languages) -> Vec<ColumnLine> {
    let filled: BTreeSet<usize> =
        listing.rows.iter().flat_map(|row| row.cells()).map(|(column, _)| column).collect();
    let mut shown: BTreeSet<usize> = filled.into_iter().take(MOST_COLUMNS).collect();
    shown.extend(listing.columns.tables().as_flattened());
    let line = |column: usize| {
        let cells: Vec<&str> =
            listing.rows.iter().map(|row| row.get(column).unwrap_or("")).collect();
        let words: Vec<&str> =
            cells.iter().copied().filter(|cell| !cell.is_empty()).take(3).collect();
        let language = listing.columns.side_of(column).and_then(|side| languages.both()[side]);
        ColumnLine {
            language: language.map(String::from).unwrap_or_default().into(),
            index: int(column),
            used: listing.field_of(column).is_some(),
            field: listing.field_of(column).map(shown_field).unwrap_or_default(),
            both_sides: listing.columns.tables().contains(&[column; 2]),
            words: words.join(", ").into(),
            cells: fresh(cells.into_iter().map(SharedString::from)),
        }
    };
    if listing.rows.is_empty() { Vec::new() } else { shown.into_iter().map(line).collect() }
}
