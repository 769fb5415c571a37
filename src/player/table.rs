//! A game, or a series, that a profile has on the table.

use super::{GameId, Moment, Origin, Played, ProfileId, Record};
use crate::{
    card_match::{self, Theme},
    deal::{Choice, Deal},
    mastermind::{Code, Draft, Duel, Game, Series, SeriesLength},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Board(Series),
    Duel(Duel),
    Cards(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: u64,
    pub deal: Deal,
    pub origin: Origin,
    /// The coach has helped in the game on the table.
    pub helped: bool,
    pub play: Play,
}

impl Table {
    pub fn new(id: u64, deal: Deal, origin: Origin) -> Self {
        let play = match deal.choice {
            Choice::Mastermind(choice) if origin.is_set_by_hand() => {
                let rules = choice.rules;
                let game =
                    deal.seed.to_string().parse().ok().and_then(|code| Game::new(rules, code).ok());
                let series = Series::new(rules, SeriesLength::ONE, deal.seed, 0);
                let set = game.and_then(|game| series.resumed(Vec::new(), game, Draft::new(rules)));
                set.map_or_else(|| Play::Duel(Duel::new(rules)), Play::Board)
            }
            Choice::Mastermind(choice) => {
                Play::Board(Series::new(choice.rules, choice.length, deal.seed, deal.skip))
            }
            Choice::CardMatch(choice) => {
                let deck = choice.theme.unwrap_or_else(|| Theme::drawn(deal.seed)).deck();
                let game = card_match::Game::deal(choice.rules, &deck, deal.seed);
                Play::Cards(game.expect("a built-in deck fills the largest grid"))
            }
        };
        Self { id, deal, origin, helped: false, play }
    }

    /// This table once a person has set its code.
    pub fn with_secret(&self, code: Code) -> Self {
        let seed = code.pegs().iter().fold(0, |digits, peg| digits * 10 + u64::from(peg.key()));
        Self::new(self.id, Deal { seed, ..self.deal }, self.origin)
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.play {
            Play::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && !self.helped
    }

    /// Deals a series' next game, which starts without help.
    pub fn next_game(&mut self) {
        if let Play::Board(series) = &mut self.play {
            series.next_game();
            self.helped = false;
        }
    }

    pub fn series(&self) -> Option<&Series> {
        match &self.play {
            Play::Board(series) => Some(series),
            _ => None,
        }
    }

    pub fn cards(&self) -> Option<&card_match::Game> {
        match &self.play {
            Play::Cards(game) => Some(game),
            _ => None,
        }
    }

    pub fn game_id(&self) -> GameId {
        GameId { table: self.id, game: self.series().map_or(0, |series| series.number() - 1) }
    }

    /// Whether the game on the table has ended. A series may go on.
    pub fn game_has_ended(&self) -> bool {
        match &self.play {
            Play::Board(series) => series.game().outcome().is_some(),
            Play::Duel(duel) => duel.end().is_some(),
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
            Play::Duel(duel) => duel.end().is_none() && duel.has_moves(),
            Play::Cards(game) => game.outcome().is_none() && !game.flips().is_empty(),
        }
    }

    /// Whether clearing the table would count as an abandoned game: the player has learnt
    /// something of the deal.
    pub fn would_be_abandoned(&self) -> bool {
        let learnt = self.series().is_none_or(|series| !series.game().rows().is_empty());
        learnt && self.duel().is_none() && self.in_progress() && !self.game_has_ended()
    }

    /// The game on the table as it stands, with a mismatch closed. The computer's games
    /// do not go into the history.
    pub fn played(&self) -> Option<Played> {
        match &self.play {
            Play::Duel(_) => None,
            Play::Board(series) => Some(Played::Board(series.game().clone())),
            Play::Cards(game) => {
                let mut game = game.clone();
                game.hide();
                Some(Played::Cards(game))
            }
        }
    }

    pub fn record(&self, profile: ProfileId, ended: Moment) -> Option<Record> {
        let id = self.game_id();
        let deal = self.deal.only_game(id.game);
        let Self { origin, helped, .. } = *self;
        Some(Record { id, profile, ended, origin, helped, deal, played: self.played()? })
    }
}
