//! A game, or a series, that a profile has on the table.

use super::{GameId, Moment, Origin, Played, ProfileId, Record};
use crate::{
    card_match::{self, Theme},
    deal::{Choice, Deal},
    mastermind::Series,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Board(Series),
    Cards(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: u64,
    pub deal: Deal,
    pub origin: Origin,
    pub play: Play,
}

impl Table {
    pub fn new(id: u64, deal: Deal, origin: Origin) -> Self {
        let play = match deal.choice {
            Choice::Mastermind(choice) => {
                Play::Board(Series::new(choice.rules, choice.length, deal.seed, deal.skip))
            }
            Choice::CardMatch(choice) => {
                let deck = choice.theme.unwrap_or_else(|| Theme::drawn(deal.seed)).deck();
                let game = card_match::Game::deal(choice.rules, &deck, deal.seed);
                Play::Cards(game.expect("a built-in deck fills the largest grid"))
            }
        };
        Self { id, deal, origin, play }
    }

    pub fn series(&self) -> Option<&Series> {
        match &self.play {
            Play::Board(series) => Some(series),
            Play::Cards(_) => None,
        }
    }

    pub fn cards(&self) -> Option<&card_match::Game> {
        match &self.play {
            Play::Board(_) => None,
            Play::Cards(game) => Some(game),
        }
    }

    pub fn game_id(&self) -> GameId {
        GameId { table: self.id, game: self.series().map_or(0, |series| series.number() - 1) }
    }

    /// Whether the game on the table has ended. A series may go on.
    pub fn game_has_ended(&self) -> bool {
        match &self.play {
            Play::Board(series) => series.game().outcome().is_some(),
            Play::Cards(game) => game.outcome().is_some(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.series().map_or_else(|| self.game_has_ended(), Series::is_over)
    }

    /// Whether clearing the table would throw moves away.
    pub fn in_progress(&self) -> bool {
        match &self.play {
            Play::Board(series) => series.in_progress(),
            Play::Cards(game) => game.outcome().is_none() && !game.flips().is_empty(),
        }
    }

    /// Whether clearing the table would count as an abandoned game: the player has learnt
    /// something of the deal.
    pub fn would_be_abandoned(&self) -> bool {
        let learnt = self.series().is_none_or(|series| !series.game().rows().is_empty());
        learnt && self.in_progress() && !self.game_has_ended()
    }

    /// The game on the table as it stands, with a mismatch closed.
    pub fn played(&self) -> Played {
        match &self.play {
            Play::Board(series) => Played::Board(series.game().clone()),
            Play::Cards(game) => {
                let mut game = game.clone();
                game.hide();
                Played::Cards(game)
            }
        }
    }

    pub fn record(&self, profile: ProfileId, ended: Moment) -> Record {
        let id = self.game_id();
        let deal = self.deal.only_game(id.game);
        Record { id, profile, ended, origin: self.origin, deal, played: self.played() }
    }
}
