//! The card grid, and the review of a game of cards.

use std::cell::Cell;

use slint::{ComponentHandle, ModelRc};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Link,
    convert::{index, int, refill},
    shell::shown_name,
    ui::{
        self, AppWindow, CardData, CardMatchAdapter, CardNews, CardReviewAdapter, GridMode,
        GridRules, HardPair, MissLine, SeatKind, SeatLine,
    },
};
use crate::{
    app::{App, Event, News, Screen},
    card_match::{CardState, Flip, Game, Review, Rules, Strength, Word},
    deal::{Deal, Mode, Seat},
    language::Language,
    player::{GameId, ProfileId},
};

const HARD_PAIRS: usize = 5;

pub fn connect(window: &AppWindow, link: &Link) {
    window.global::<CardMatchAdapter>().on_flip(link.mapper(|card| Event::Flip(index(card))));
}

/// `shown` says which game's cards the adapter has, in which language.
pub fn show(window: &AppWindow, app: &App, shown: &Cell<Option<(GameId, Language)>>) {
    let adapter = window.global::<CardMatchAdapter>();
    let in_view = app.cards_in_view();
    let before = shown.replace(in_view.map(|(id, ..)| (id, app.language())));
    if let Some((id, deal, game)) = in_view {
        let deck = deal.deck().unwrap_or_default();
        let translated = |word: &Word| Word {
            text: deck.text(&word.id, &word.text, app.language()).into(),
            ..word.clone()
        };
        let words: Vec<Word> = game.cards().iter().map(|word| translated(word)).collect();
        if before != Some((id, app.language())) {
            adapter.set_rules(grid_rules(game.rules(), deal.mode()));
            show_deal(&adapter, &words);
        }
        show_game(&adapter, game, &words, app.table().is_none());
        show_players(window, app, deal, game);
        adapter.set_message_open(app.card_message_open() || app.past().is_some());
        if app.screen() == Screen::Review {
            show_review(&window.global(), game);
        }
    }
    let (news, subject) = match app.news() {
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
    let mut texts: Vec<String> = words.iter().map(lines).collect();
    texts.sort_unstable();
    texts.dedup();
    adapter.set_word_parts(texts.join("\n").into());
    adapter.set_most_parts(int(texts.iter().map(|text| text.lines().count()).max().unwrap_or(0)));
    adapter.set_longest_word(int(texts.iter().map(|text| text.chars().count()).max().unwrap_or(0)));
    adapter.set_words_under_pictures(
        words.iter().any(|word| word.picture.is_some() && !word.wordless),
    );
}

/// A card's text, broken into lines that make it about as wide as it is high.
fn lines(word: &Word) -> String {
    const LONGEST_UNBROKEN: usize = 20;
    if word.picture.is_some() {
        return if word.wordless { String::new() } else { word.text.clone() };
    }
    let length = |text: &str| text.graphemes(true).count();
    let width = (length(&word.text) * 3).isqrt();
    let mut lines: Vec<String> = Vec::new();
    for part in word.text.split(' ') {
        let characters: Vec<&str> = part.graphemes(true).collect();
        match lines.last_mut() {
            Some(line) if length(line) + 1 + characters.len() <= width => {
                *line = format!("{line} {part}")
            }
            _ if characters.len() > LONGEST_UNBROKEN => {
                lines.extend(characters.chunks(width).map(<[_]>::concat))
            }
            _ => lines.push(part.into()),
        }
    }
    lines.join("\n")
}

fn show_game(adapter: &CardMatchAdapter, game: &Game, words: &[Word], all_face_up: bool) {
    let cards = words.iter().enumerate().map(|(card, word)| CardData {
        word: word.text.as_str().into(),
        lines: lines(word).into(),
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

fn show_players(window: &AppWindow, app: &App, deal: Deal, game: &Game) {
    let adapter = window.global::<CardMatchAdapter>();
    let owner = app.past().map_or(app.profile().id, |record| record.profile);
    let seats = deal.mode().seats(owner.0);
    let standing = game.seen().standing(seats.len().max(1));
    let line = |(&seat, &score): (&Seat, &u8)| SeatLine {
        score: score.into(),
        ..seat_line(window, app, Some(seat))
    };
    adapter
        .set_players(refill(adapter.get_players(), seats.iter().zip(&standing.scores).map(line)));
    adapter.set_turn(int(game.player_in_turn(seats.len().max(1))));
    adapter.set_next_turn(int(standing.turn));
    adapter.set_winner(standing.winner().map_or(-1, int));
}

fn show_review(adapter: &CardReviewAdapter, game: &Game) {
    let review = Review::of(game);
    adapter.set_perfect_tries(int(review.perfect_tries));
    let misses = review.misses.iter().map(|miss| MissLine {
        number: int(miss.number),
        first: int(miss.first),
        second: int(miss.second),
        partner: int(miss.partner),
    });
    adapter.set_misses(refill(adapter.get_misses(), misses));
    let hard = |&([first, second], times): &([usize; 2], usize)| HardPair {
        first: int(first),
        second: int(second),
        times: int(times),
    };
    adapter.set_hard_pairs(refill(
        adapter.get_hard_pairs(),
        review.hard_pairs.iter().take(HARD_PAIRS).map(hard),
    ));
}

/// A profile that has been deleted sits on as a guest.
pub fn seat_line(window: &AppWindow, app: &App, seat: Option<Seat>) -> SeatLine {
    let profile = if let Some(Seat::Profile(id)) = seat {
        app.household().profiles.get(&ProfileId(id))
    } else {
        None
    };
    let kind = match seat {
        None => SeatKind::Nobody,
        Some(Seat::Profile(_)) if profile.is_some() => SeatKind::Profile,
        Some(Seat::Profile(_) | Seat::Guest) => SeatKind::Guest,
        Some(Seat::Computer(Strength::Forgetful)) => SeatKind::Forgetful,
        Some(Seat::Computer(Strength::Good)) => SeatKind::Good,
        Some(Seat::Computer(Strength::Perfect)) => SeatKind::Perfect,
    };
    SeatLine {
        kind,
        name: profile.map(|profile| shown_name(window, profile)).unwrap_or_default(),
        score: 0,
    }
}

/// With the level's number, or 0.
pub fn grid_mode(mode: Mode) -> (GridMode, i32) {
    match mode {
        Mode::Solo => (GridMode::Solo, 0),
        Mode::Level(level) => (GridMode::Level, level.number().into()),
        Mode::Race => (GridMode::Race, 0),
        Mode::Together(_) => (GridMode::Together, 0),
    }
}

pub fn grid_rules(rules: Rules, mode: Mode) -> GridRules {
    let (grid, tries, (mode, level)) =
        (rules.grid(), rules.tries().unwrap_or(0).into(), grid_mode(mode));
    GridRules { rows: grid.rows().into(), columns: grid.columns().into(), tries, mode, level }
}
