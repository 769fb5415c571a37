//! A game, or a series, that a profile has on the table.

use std::time::Duration;

use super::{GameId, Moment, Origin, Played, ProfileId, Record, Slot};
use crate::{
    card_match::{self, Deck},
    deal::{Choice, Deal, Seat},
    mastermind::{Code, Draft, Duel, Game, Series, SeriesLength},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Board(Series),
    Duel(Duel),
    Cards(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveGame {
    pub id: u64,
    pub deal: Deal,
    pub origin: Origin,
    /// The coach has helped in the game on the table.
    pub helped: bool,
    /// Spent on the game on the table.
    pub time: Duration,
    pub play: Play,
}

impl ActiveGame {
    /// `None` if the deck, which is `own` unless it is built in, cannot fill the grid.
    pub fn new(id: u64, deal: Deal, origin: Origin, own: Option<&Deck>) -> Option<Self> {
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
            Choice::CardMatch(_) => Play::Cards(deal.cards(own)?),
        };
        Some(Self::with(id, deal, origin, play))
    }

    pub fn with(id: u64, deal: Deal, origin: Origin, play: Play) -> Self {
        Self { id, deal, origin, helped: false, time: Duration::ZERO, play }
    }

    /// A past game's deal again. Its cards are in the record, so their deck may be gone.
    pub fn replay(id: u64, record: &Record) -> Option<Self> {
        match (&record.played, record.origin) {
            (Played::Cards(game), _) => {
                Some(Self::with(id, record.deal, Origin::Replay, Play::Cards(game.again())))
            }
            (_, Origin::Friend) => Self::new(id, record.deal, Origin::Friend, None),
            _ => Self::new(id, record.deal, Origin::Replay, None),
        }
    }

    pub fn slot(&self) -> Slot {
        self.origin.slot(self.deal.choice.kind())
    }

    /// Whether its clock may run.
    pub fn is_under_way(&self) -> bool {
        let begun = self.series().map_or(self.cards().is_some(), Series::game_has_moves);
        begun && self.in_progress() && !self.game_has_ended()
    }

    pub fn run_out_of_time(&mut self, limit: Duration) {
        if let Play::Cards(game) = &mut self.play {
            game.run_out_of_time();
            self.time = limit;
        }
    }

    /// In a game with others, who makes the next move. The profile's own seat has the id 0.
    pub fn next_to_move(&self) -> Option<Seat> {
        let seats = Some(self.deal.mode().seats(0)).filter(|seats| !seats.is_empty())?;
        Some(seats[self.cards()?.seen().standing(seats.len()).turn])
    }

    /// The same, but while a mismatch is open, whose it is.
    pub fn in_turn(&self) -> Option<Seat> {
        let seats = Some(self.deal.mode().seats(0)).filter(|seats| !seats.is_empty())?;
        Some(seats[self.cards()?.player_in_turn(seats.len())])
    }

    /// This table once a person has set its code.
    pub fn with_secret(&self, code: Code) -> Self {
        let seed = code.pegs().iter().fold(0, |digits, peg| digits * 10 + u64::from(peg.key()));
        Self::new(self.id, Deal { seed, ..self.deal }, self.origin, None)
            .unwrap_or_else(|| self.clone())
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.play {
            Play::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && !self.helped && self.deal.can_rank()
    }

    /// Deals a series' next game, which starts without help.
    pub fn next_game(&mut self) {
        if let Play::Board(series) = &mut self.play {
            series.next_game();
            (self.helped, self.time) = (false, Duration::ZERO);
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
        let Self { origin, helped, time, .. } = *self;
        Some(Record { id, profile, ended, origin, helped, time, deal, played: self.played()? })
    }
}
