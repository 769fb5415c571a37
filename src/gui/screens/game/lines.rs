//! A game in one line: its rules alone, one in progress, or one that has ended.

use jiff::civil::Date;
use slint::SharedString;

use crate::{
    app::App,
    card_match::Level,
    deal::{Choice, GameKind},
    gui::{
        convert::int,
        screens::{
            card_match::values::{deck_ref, grid_rules, own_deck_name, shown_faces},
            mastermind::values::board_rules,
        },
        ui::{self, Day, Ending, GameLine},
    },
    mastermind::MakingEnd,
    player::{ActiveGame, Breaker, Outcome, ProfileId, Record, RuleSet, Slot},
};

pub fn kind(game: ui::GameKind) -> GameKind {
    match game {
        ui::GameKind::Mastermind => GameKind::Mastermind,
        ui::GameKind::CardMatch => GameKind::CardMatch,
        ui::GameKind::Puzzle => GameKind::Puzzle,
    }
}

pub fn day(date: Date) -> Day {
    Day { year: date.year().into(), month: date.month().into(), day: date.day().into() }
}

pub fn rules_line(rules: RuleSet) -> GameLine {
    match rules {
        RuleSet::Mastermind(rules) => {
            GameLine { board: board_rules(rules.setup()), ..GameLine::default() }
        }
        RuleSet::CardMatch(mode, rules) => GameLine {
            game: ui::GameKind::CardMatch,
            grid: grid_rules(rules, mode.first_offer(Level::FIRST)),
            ..GameLine::default()
        },
        RuleSet::Puzzle(grade) => {
            GameLine { game: ui::GameKind::Puzzle, grade: grade as i32, ..GameLine::default() }
        }
    }
}

pub fn choice_line(choice: Choice) -> GameLine {
    let line = rules_line(RuleSet::of(choice));
    match choice {
        Choice::Mastermind(choice) => GameLine { games: choice.length.get().into(), ..line },
        Choice::CardMatch(choice) => GameLine {
            grid: grid_rules(choice.rules, choice.mode),
            deck: deck_ref(choice.deck),
            faces: shown_faces(choice.faces),
            ..line
        },
        Choice::Puzzle(_) => line,
    }
}

/// Empty unless it is one of the players' own decks.
pub fn deck_name(app: &App, choice: Choice) -> SharedString {
    choice.own_deck().map(|id| own_deck_name(app, id)).unwrap_or_default()
}

pub fn record_line(record: &Record) -> GameLine {
    line_for(record, record.starter)
}

/// As one of its players saw it.
pub fn line_for(record: &Record, player: ProfileId) -> GameLine {
    let source = record.source;
    GameLine {
        deck: source.deck().map(deck_ref).unwrap_or_default(),
        seconds: int(record.time.as_secs()),
        time_limit: source.time_limit().map_or(0, |limit| int(limit.as_secs())),
        stars: record.stars().map_or(0, |(_, stars)| stars.into()),
        ending: match record.outcome_for(player) {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Tied => Ending::Tied,
            Outcome::Abandoned => Ending::Abandoned,
        },
        moves: int(record.moves()),
        date: day(source.daily().unwrap_or(record.ended.date)),
        daily: source.daily().is_some(),
        ranked: record.is_ranked(),
        helped: record.helped,
        by_hand: source.breaker().is_some(),
        number: 1,
        games: 1,
        ..choice_line(source.choice())
    }
}

/// A day's game as it stands: in progress, as its first go ended, or not begun.
pub fn daily_line(app: &App, kind: GameKind, date: Date) -> GameLine {
    let open = app.open_daily(kind, date).filter(|game| game.in_progress());
    let played = || app.history().first_go(app.profile().id, date, kind).map(record_line);
    let line = open.map(|game| active_line(app, game)).or_else(played);
    line.unwrap_or_else(|| choice_line(Choice::daily(kind, date)))
}

/// The current profile's game in this slot, if it is in progress.
pub fn waiting_line(app: &App, slot: Slot) -> Option<GameLine> {
    let game = app.profile().games.get(&slot).filter(|game| game.in_progress())?;
    Some(active_line(app, game))
}

pub fn active_line(app: &App, game: &ActiveGame) -> GameLine {
    let line = board_line(app, game);
    match &game.duel {
        Some(duel) => GameLine {
            duel: true,
            number: duel.score.game().into(),
            games: duel.score.games().into(),
            ..line
        },
        None => line,
    }
}

fn board_line(app: &App, game: &ActiveGame) -> GameLine {
    let Some(record) = game.record(app.profile().id, app.now().moment()) else {
        return making_line(game);
    };
    let line = record_line(&record);
    let series = game.series();
    GameLine {
        ending: if game.game_has_ended() { line.ending } else { Ending::None },
        deck_name: deck_name(app, game.source.choice()),
        in_progress: game.in_progress(),
        number: series.map_or(1, |series| series.number().into()),
        games: series.map_or(1, |series| series.length().get().into()),
        score: game.cards().map_or(0, |cards| cards.score().into()),
        ..line
    }
}

fn making_line(game: &ActiveGame) -> GameLine {
    GameLine {
        ending: match game.making().and_then(|making| making.end()) {
            None => Ending::None,
            Some(MakingEnd::Held) => Ending::Won,
            Some(MakingEnd::Broken) => Ending::Lost,
        },
        in_progress: game.in_progress(),
        moves: game.making().map_or(0, |making| int(making.rows().len())),
        by_hand: true,
        number: 1,
        computer_breaks: game.source.breaker() == Some(Breaker::Computer),
        ..choice_line(game.source.choice())
    }
}
