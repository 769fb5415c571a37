//! The card grid and its new-game dialog.

use std::cell::Cell;

use slint::{ComponentHandle, ModelRc};

use super::{
    Link,
    model::{byte, index, int, refill},
    ui::{
        self, AppWindow, CardData, CardMatchAdapter, CardNews, DeckName, GridFault, GridField,
        GridFormAdapter, GridRules,
    },
};
use crate::{
    app::{App, Dialog, Event, GridForm, News, TryLimit},
    card_match::{CardState, Flip, Game, Rules, RulesError, Theme},
    deal::Deal,
    player::{GameId, Played, Record},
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
pub fn show(window: &AppWindow, app: &App, shown: &Cell<Option<GameId>>) {
    let adapter = window.global::<CardMatchAdapter>();
    let shown_now = match (app.table(), app.past()) {
        (Some(table), _) => table.cards().map(|game| (table.game_id(), table.deal, game)),
        (_, Some(Record { id, deal, played: Played::Cards(game), .. })) => Some((*id, *deal, game)),
        _ => None,
    };
    let before = shown.replace(shown_now.map(|(id, ..)| id));
    if let Some((id, deal, game)) = shown_now {
        if before != Some(id) {
            show_deal(&adapter, deal, game);
        }
        show_game(&adapter, game, app.past().is_some());
        adapter.set_message_open(app.card_message_open() || app.past().is_some());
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

fn show_deal(adapter: &CardMatchAdapter, deal: Deal, game: &Game) {
    // New elements: the old ones would show the new words while they turn face down.
    adapter.set_cards(ModelRc::default());
    adapter.set_rules(grid_rules(game.rules()));
    adapter.set_deck(deck_name(deal.theme()));
    let words = game.cards().iter().map(|word| word.text.split(' '));
    let mut parts: Vec<&str> = words.clone().flatten().collect();
    parts.sort_unstable();
    parts.dedup();
    adapter.set_word_parts(parts.join("\n").into());
    adapter.set_most_parts(int(words.map(Iterator::count).max().unwrap_or(1)));
}

fn show_game(adapter: &CardMatchAdapter, game: &Game, all_face_up: bool) {
    adapter.set_cards(refill(adapter.get_cards(), card_data(game, all_face_up)));
    let open = game.open_cards();
    adapter.set_first(open.first().map_or(-1, |&card| card.into()));
    adapter.set_second(open.get(1).map_or(-1, |&card| card.into()));
    adapter.set_score(game.score().into());
    adapter.set_tries_used(int(game.tries_used()));
}

fn card_data(game: &Game, all_face_up: bool) -> impl Iterator<Item = CardData> + '_ {
    game.cards().iter().enumerate().map(move |(card, word)| CardData {
        word: word.text.as_str().into(),
        state: match game.state(card) {
            Some(CardState::Matched) => ui::CardState::Matched,
            _ if all_face_up => ui::CardState::Revealed,
            Some(CardState::FaceDown) | None => ui::CardState::FaceDown,
            Some(CardState::Open) => ui::CardState::Open,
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
