//! The card grid.

use std::{cell::Cell, collections::BTreeSet};

use slint::{ComponentHandle, ModelRc, SharedString};

use super::values::{font_of_word, grid_rules, seat_line};
use crate::{
    app::{App, CardMatchEvent, News, Shown},
    card_match::{CardState, Flip, Game, Word},
    deal::{DeckChoice, Mode, ProfileId, Seat},
    gui::{
        convert::{fresh, index, int, refill},
        link::Link,
        ui::{self, AppWindow, CardData, CardMatchAdapter, CardNews, SeatLine},
    },
    language::Language,
    player::{GameId, Source},
};

/// Which game's cards the adapter has, and in which language.
pub type ShownCards = Cell<Option<(GameId, Language)>>;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<CardMatchAdapter>();
    adapter.on_flip(link.mapper(|card| CardMatchEvent::Flip(index(card))));
    adapter.on_reopen_message(link.sender(CardMatchEvent::ReopenMessage));
}

pub fn show(window: &AppWindow, app: &App, shown: &ShownCards) {
    let adapter = window.global::<CardMatchAdapter>();
    let in_view = app.shown_game().and_then(|game| Some((game, game.cards()?)));
    let before = shown.replace(in_view.map(|(game, _)| (game.id(), app.language())));
    if let Some((game, cards)) = in_view {
        let deck = game.source().deck().unwrap_or_default();
        let translated = |word: &Word| Word {
            text: deck.text(&word.id, &word.text, app.language()).into(),
            ..word.clone()
        };
        let words: Vec<Word> = cards.cards().iter().map(|word| translated(word)).collect();
        if before != shown.get() {
            adapter.set_rules(grid_rules(cards.rules(), game.source().mode()));
            adapter.set_language(deck.own_id().map_or(app.language().code(), |_| "").into());
            show_deal(&adapter, &words);
        }
        let fonts: Vec<SharedString> =
            words.iter().map(|word| font_of_word(app, deck, &word.text)).collect();
        show_game(&adapter, cards, &words, &fonts, game.source(), app.game().is_none());
        let starter = match game {
            Shown::Active(_) => app.profile().id,
            Shown::Past(record) => record.starter,
        };
        show_players(window, app, game.source().mode(), starter, cards);
        adapter.set_message_open(app.card_message_is_open() || matches!(game, Shown::Past(_)));
    }
    let (news, subject) = match app.feedback().news {
        Some(News::Flipped(card, Flip::First)) => (CardNews::First, card),
        Some(News::Flipped(card, Flip::Match)) => (CardNews::Match, card),
        Some(News::Flipped(card, Flip::Mismatch)) => (CardNews::Mismatch, card),
        Some(News::OutOfTime) => (CardNews::OutOfTime, 0),
        _ => (CardNews::None, 0),
    };
    adapter.set_news(news);
    adapter.set_subject(int(subject));
}

fn show_deal(adapter: &CardMatchAdapter, words: &[Word]) {
    // New elements: the old ones would show the new words while they turn face down.
    adapter.set_cards(ModelRc::default());
    let shown = words.iter().filter(|word| !word.wordless);
    let texts: BTreeSet<&str> = shown.clone().map(|word| word.text.as_str()).collect();
    adapter.set_longest_word(int(texts.iter().map(|text| text.chars().count()).max().unwrap_or(0)));
    adapter.set_words(fresh(texts.into_iter().map(Into::into)));
    adapter.set_has_pictures(words.iter().any(|word| word.picture.is_some()));
    adapter.set_words_under_pictures(shown.clone().any(|word| word.picture.is_some()));
}

fn show_game(
    adapter: &CardMatchAdapter,
    game: &Game,
    words: &[Word],
    fonts: &[SharedString],
    source: Source,
    all_face_up: bool,
) {
    let finders = game.seen().standing(source.mode().turns()).finders;
    let has_sums = matches!(source.deck(), Some(DeckChoice::Sums(_)));
    let cards = words.iter().enumerate().map(|(card, word)| CardData {
        word: word.text.as_str().into(),
        equation: if has_sums && game.state(card) == Some(CardState::Matched) {
            equation(words, &word.id)
        } else {
            SharedString::new()
        },
        font: fonts[card].clone(),
        wordless: word.wordless,
        finder: finders[card].map_or(0, int),
        picture: word.picture.as_deref().unwrap_or_default().into(),
        state: match game.state(card) {
            Some(CardState::Matched) => ui::CardState::Matched,
            _ if all_face_up => ui::CardState::Revealed,
            Some(CardState::FaceDown) | None => ui::CardState::FaceDown,
            Some(CardState::Open) => ui::CardState::Open,
            Some(CardState::Revealed) => ui::CardState::Revealed,
        },
    });
    adapter.set_cards(refill(adapter.get_cards(), cards));
    let open = game.open_cards();
    adapter.set_first(open.first().map_or(-1, |&card| card.into()));
    adapter.set_second(open.get(1).map_or(-1, |&card| card.into()));
    adapter.set_score(game.score().into());
    adapter.set_tries_used(int(game.tries_used()));
}

/// A pair of sums has its result as its id.
fn equation(words: &[Word], result: &str) -> SharedString {
    let sum = words.iter().find(|word| word.id == result && word.text != result);
    sum.map(|sum| slint::format!("{}\n= {result}", sum.text)).unwrap_or_default()
}

fn show_players(window: &AppWindow, app: &App, mode: Mode, starter: ProfileId, game: &Game) {
    let adapter = window.global::<CardMatchAdapter>();
    let (seats, standing) = (mode.seats(starter), game.seen().standing(mode.turns()));
    let line = |(place, &seat): (usize, &Seat)| SeatLine {
        score: standing.scores[place].into(),
        leads: standing.leads(place) && game.outcome().is_some(),
        ..seat_line(window, app, seat, place)
    };
    let players: Vec<SeatLine> = seats.iter().enumerate().map(line).collect();
    let faces = players.iter().map(|player| player.picture.clone());
    adapter.set_faces(refill(adapter.get_faces(), faces));
    adapter.set_players(refill(adapter.get_players(), players));
    adapter.set_turn(int(game.player_in_turn(mode.turns())));
    adapter.set_next_turn(int(standing.turn));
    adapter.set_winner(standing.winner().map_or(-1, int));
}
