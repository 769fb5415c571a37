//! The card grid and its new-game dialog.

use std::cell::Cell;

use slint::{ComponentHandle, ModelRc};

use super::{
    Link,
    model::{byte, index, int, refill},
    ui::{
        self, AppWindow, CardData, CardMatchAdapter, CardNews, DeckName, Ending, GridFault,
        GridField, GridFormAdapter, GridRules,
    },
};
use crate::{
    app::{App, CardTable, Dialog, Event, GameKind, GridForm, News, TryLimit},
    card_match::{CardState, Flip, Game, Outcome, Rules, RulesError, Theme},
};

pub fn connect(window: &AppWindow, link: &Link) {
    window.global::<CardMatchAdapter>().on_flip(link.mapper(|card| Event::Flip(index(card))));
    let link = link.clone();
    window.global::<GridFormAdapter>().on_set(move |field, value| {
        link.send_from(|app| match app.dialog()? {
            Dialog::NewCardMatch(form) => Some(Event::EditGridForm(edited(*form, field, value))),
            _ => None,
        });
    });
}

fn edited(mut form: GridForm, field: GridField, value: i32) -> GridForm {
    match field {
        GridField::Deck => form.theme = Theme::CLASSIC.get(index(value - 1)).copied(),
        GridField::Rows => form.rows = byte(value),
        GridField::Columns => form.columns = byte(value),
        GridField::Limit => {
            let usual = GridForm { limit: TryLimit::Usual, ..form };
            form.limit = match (value, form.tries().or(usual.tries())) {
                (1, Some(tries)) => TryLimit::Chosen(tries),
                (2, _) => TryLimit::None,
                _ => TryLimit::Usual,
            };
        }
        GridField::Tries => form.limit = TryLimit::Chosen(value.try_into().unwrap_or(0)),
    }
    form
}

/// `shown` holds the id of the game whose cards the adapter has.
pub fn show(window: &AppWindow, app: &App, shown: &Cell<Option<u64>>) {
    let adapter = window.global::<CardMatchAdapter>();
    adapter.set_in_progress(app.in_progress(GameKind::CardMatch));
    let id = app.cards().map(CardTable::id);
    let dealt = shown.replace(id) != id;
    match app.cards() {
        Some(table) => {
            if dealt {
                show_deal(&adapter, table);
            }
            show_table(&adapter, table);
        }
        None => adapter.set_rules(grid_rules(app.grid_choice().rules)),
    }
    let (news, subject) = match app.news() {
        Some(News::Flipped(card, Flip::First)) => (CardNews::First, card),
        Some(News::Flipped(card, Flip::Match)) => (CardNews::Match, card),
        Some(News::Flipped(card, Flip::Mismatch)) => (CardNews::Mismatch, card),
        _ => (CardNews::None, 0),
    };
    adapter.set_news(news);
    adapter.set_subject(int(subject));
    if let Some(Dialog::NewCardMatch(form)) = app.dialog() {
        show_form(&window.global(), form);
    }
}

fn show_deal(adapter: &CardMatchAdapter, table: &CardTable) {
    // New elements: the old ones would show the new words while they turn face down.
    adapter.set_cards(ModelRc::default());
    adapter.set_rules(grid_rules(table.game().rules()));
    adapter.set_deck(deck_name(Some(table.theme())));
    let words = table.game().cards().iter().map(|word| word.text.split(' '));
    let mut parts: Vec<&str> = words.clone().flatten().collect();
    parts.sort_unstable();
    parts.dedup();
    adapter.set_word_parts(parts.join("\n").into());
    adapter.set_most_parts(int(words.map(Iterator::count).max().unwrap_or(1)));
}

fn show_table(adapter: &CardMatchAdapter, table: &CardTable) {
    let game = table.game();
    adapter.set_cards(refill(adapter.get_cards(), card_data(game)));
    let open = game.open_cards();
    adapter.set_first(open.first().map_or(-1, |&card| card.into()));
    adapter.set_second(open.get(1).map_or(-1, |&card| card.into()));
    adapter.set_score(game.score().into());
    adapter.set_tries_used(int(game.tries_used()));
    adapter.set_ending(match game.outcome() {
        None => Ending::None,
        Some(Outcome::Won) => Ending::Won,
        Some(Outcome::Lost) => Ending::Lost,
    });
    adapter.set_message_open(table.message_open());
}

pub fn card_data(game: &Game) -> impl Iterator<Item = CardData> + '_ {
    game.cards().iter().enumerate().map(|(card, word)| CardData {
        word: word.text.as_str().into(),
        state: match game.state(card) {
            Some(CardState::FaceDown) | None => ui::CardState::FaceDown,
            Some(CardState::Open) => ui::CardState::Open,
            Some(CardState::Matched) => ui::CardState::Matched,
            Some(CardState::Revealed) => ui::CardState::Revealed,
        },
    })
}

fn show_form(adapter: &GridFormAdapter, form: &GridForm) {
    adapter.set_deck(deck_name(form.theme));
    let tries = form.tries().unwrap_or(0).into();
    adapter.set_rules(GridRules { rows: form.rows.into(), columns: form.columns.into(), tries });
    adapter.set_limit(match form.limit {
        TryLimit::Usual => ui::TryLimit::Usual,
        TryLimit::Chosen(_) => ui::TryLimit::Chosen,
        TryLimit::None => ui::TryLimit::None,
    });
    adapter.set_fault(match form.check() {
        Err(RulesError::OddGrid { .. }) => GridFault::OddGrid,
        Err(RulesError::Tries { .. }) => GridFault::TooFewTries,
        _ => GridFault::None,
    });
}

pub fn grid_rules(rules: Rules) -> GridRules {
    let (grid, tries) = (rules.grid(), rules.tries().unwrap_or(0));
    GridRules { rows: grid.rows().into(), columns: grid.columns().into(), tries: tries.into() }
}

pub fn deck_name(theme: Option<Theme>) -> DeckName {
    match theme {
        None => DeckName::Surprise,
        Some(Theme::Animals) => DeckName::Animals,
        Some(Theme::Countries) => DeckName::Countries,
        Some(Theme::Fruits) => DeckName::Fruits,
    }
}
