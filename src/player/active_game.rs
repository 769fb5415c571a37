//! A game, or a series, that a profile is playing.

use std::time::Duration;

use super::{
    duel::Duel,
    record::{GameId, Moment, Played, Record},
    source::{Breaker, Origin, Source},
};
use crate::{
    card_match::{self, Deck, Strength},
    deal::{Choice, ProfileId, Seat},
    mastermind::{self, Code, Draft, Making, Puzzle, Series},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Series(Series),
    /// The player sets a code, or marks the computer's guesses.
    Making(Making),
    Cards(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveGame {
    /// The `number` of its games' ids.
    pub number: u64,
    pub source: Source,
    /// The coach has helped. In a series, this and the time are of the current game.
    pub helped: bool,
    pub time: Duration,
    pub play: Play,
    /// The duel that this game is a part of.
    pub duel: Option<Duel>,
}

impl ActiveGame {
    pub fn new(number: u64, source: Source, play: Play) -> Self {
        Self { number, source, helped: false, time: Duration::ZERO, play, duel: None }
    }

    /// `own_deck` is the deck, unless it is built in. `None` if the deck cannot fill the grid,
    /// and for a puzzle, which must be made first.
    pub fn start(number: u64, source: Source, own_deck: Option<&Deck>) -> Option<Self> {
        let play = match source {
            Source::SetByHand(rules, _) => Play::Making(Making::new(rules)),
            Source::Dealt(deal, _) => match deal.choice {
                Choice::Mastermind(choice) => {
                    Play::Series(Series::new(choice.rules, choice.length, deal.seed, deal.skip))
                }
                Choice::CardMatch(_) => Play::Cards(deal.cards(own_deck)?),
                Choice::Puzzle(_) => return None,
            },
        };
        Some(Self::new(number, source, play))
    }

    pub fn of_puzzle(number: u64, source: Source, puzzle: &Puzzle) -> Option<Self> {
        Some(Self::new(number, source, Play::Series(Series::of_one(puzzle.game()?))))
    }

    /// The puzzle that was just answered wrongly, with its notes and its time, for another go.
    pub fn puzzle_again(&self, number: u64) -> Option<Self> {
        let (deal, old) =
            self.source.deal().zip(self.series()).filter(|_| self.hides_its_answer())?;
        let mut series = Series::of_one(old.game().first_rounds(Puzzle::given_rows(old.game())));
        series.notes = old.notes.clone();
        let source = if self.source.daily().is_some() {
            self.source
        } else {
            Source::Dealt(deal, Origin::Replay)
        };
        Some(Self {
            helped: self.helped,
            time: self.time,
            ..Self::new(number, source, Play::Series(series))
        })
    }

    /// A puzzle that was answered wrongly does, so that the player can go on.
    pub fn hides_its_answer(&self) -> bool {
        let is_wrong = |game: &mastermind::Game| {
            game.outcome() == Some(mastermind::Outcome::Lost) && !game.was_given_up()
        };
        self.source.is_puzzle() && self.series().is_some_and(|series| is_wrong(series.game()))
    }

    /// A past game's deal again, started by `player`, with the first `rounds` of a Mastermind game
    /// played as they were. The record holds the cards, so their deck may be gone.
    pub fn replay(number: u64, record: &Record, player: ProfileId, rounds: usize) -> Option<Self> {
        match (record.source, &record.played) {
            (Source::Dealt(mut deal, _), Played::CardMatch(game)) => {
                if let Choice::CardMatch(choice) = &mut deal.choice {
                    choice.mode = choice.mode.started_by(player, record.starter);
                }
                let source = Source::Dealt(deal, Origin::Replay);
                Some(Self::new(number, source, Play::Cards(game.again())))
            }
            (Source::Dealt(deal, _), Played::Mastermind(game)) => {
                let given =
                    if record.source.is_puzzle() { Puzzle::given_rows(game) } else { rounds };
                let series = Series::of_one(game.first_rounds(given));
                Some(Self::new(number, Source::Dealt(deal, Origin::Replay), Play::Series(series)))
            }
            (Source::SetByHand(..), Played::Mastermind(game)) => {
                let series = Series::of_one(game.first_rounds(rounds));
                Some(Self::new(number, record.source, Play::Series(series)))
            }
            (Source::SetByHand(..), Played::CardMatch(_)) => None,
        }
    }

    /// A game whose secret a person has set. `None` if the rules do not allow that code.
    pub fn for_friend(number: u64, rules: mastermind::Rules, secret: Code) -> Option<Self> {
        let series = Series::of_one(mastermind::Game::new(rules, secret).ok()?);
        Some(Self::new(number, Source::SetByHand(rules, Breaker::Friend), Play::Series(series)))
    }

    pub fn series(&self) -> Option<&Series> {
        if let Play::Series(series) = &self.play { Some(series) } else { None }
    }

    pub fn series_mut(&mut self) -> Option<&mut Series> {
        if let Play::Series(series) = &mut self.play { Some(series) } else { None }
    }

    pub fn making(&self) -> Option<&Making> {
        if let Play::Making(making) = &self.play { Some(making) } else { None }
    }

    pub fn making_mut(&mut self) -> Option<&mut Making> {
        if let Play::Making(making) = &mut self.play { Some(making) } else { None }
    }

    /// The guess or the code that is being built.
    pub fn draft(&self) -> Option<&Draft> {
        self.series().map(Series::draft).or_else(|| self.making()?.setting())
    }

    pub fn cards(&self) -> Option<&card_match::Game> {
        if let Play::Cards(game) = &self.play { Some(game) } else { None }
    }

    pub fn cards_mut(&mut self) -> Option<&mut card_match::Game> {
        if let Play::Cards(game) = &mut self.play { Some(game) } else { None }
    }

    pub fn game_id(&self) -> GameId {
        GameId { number: self.number, index: self.series().map_or(0, |series| series.number() - 1) }
    }

    pub fn is_ranked(&self) -> bool {
        self.source.can_rank() && !self.helped
    }

    /// The computer's strength, if the next card is the computer's to turn.
    pub fn computer_to_move(&self) -> Option<Strength> {
        let turns = self.source.mode().turns();
        self.computer_in_seat(self.cards()?.seen().standing(turns).turn)
    }

    /// Whether it is the computer's turn. An open mismatch still belongs to whoever turned it.
    pub fn is_computers_turn(&self) -> bool {
        let turns = self.source.mode().turns();
        self.cards().and_then(|game| self.computer_in_seat(game.player_in_turn(turns))).is_some()
    }

    fn computer_in_seat(&self, seat: usize) -> Option<Strength> {
        match self.source.mode().others().nth(seat.checked_sub(1)?)? {
            Seat::Computer(strength) => Some(strength),
            Seat::Profile(_) | Seat::Guest => None,
        }
    }

    /// Whether its clock may run.
    pub fn is_under_way(&self) -> bool {
        let begun = match &self.play {
            Play::Series(series) => series.game_has_moves(),
            Play::Making(_) => false,
            Play::Cards(game) => !game.flips().is_empty(),
        };
        begun && !self.game_has_ended()
    }

    /// Whether the current game has ended. A series may go on.
    pub fn game_has_ended(&self) -> bool {
        match &self.play {
            Play::Series(series) => series.game().outcome().is_some(),
            Play::Making(making) => making.end().is_some(),
            Play::Cards(game) => game.outcome().is_some(),
        }
    }

    /// Whether its last game has ended.
    pub fn is_over(&self) -> bool {
        let is_last = self.duel.as_ref().is_none_or(|duel| duel.score.is_last_game());
        is_last && self.series().map_or_else(|| self.game_has_ended(), Series::is_over)
    }

    /// Whether replacing it would throw moves away.
    pub fn in_progress(&self) -> bool {
        match &self.play {
            _ if self.duel.is_some() => !self.is_over(),
            Play::Series(series) if self.source.is_puzzle() => {
                !series.is_over() && (series.row_is_begun() || self.helped || !self.time.is_zero())
            }
            Play::Series(series) => series.in_progress(),
            Play::Making(making) => making.end().is_none() && making.has_moves(),
            Play::Cards(game) => game.outcome().is_none() && !game.flips().is_empty(),
        }
    }

    /// Whether replacing it would count as an abandoned game: the player has learnt something
    /// of the deal.
    pub fn would_be_abandoned(&self) -> bool {
        let learnt = match &self.play {
            Play::Series(_) if self.source.is_puzzle() => self.in_progress(),
            Play::Series(series) => !series.game().rows().is_empty(),
            Play::Making(_) => false,
            Play::Cards(game) => !game.flips().is_empty(),
        };
        learnt && !self.game_has_ended()
    }

    /// Deals the next game of a series, which starts without help.
    pub fn deal_next(&mut self) {
        if let Play::Series(series) = &mut self.play {
            series.next_game();
            self.helped = false;
            self.time = Duration::ZERO;
        }
    }

    pub fn run_out_of_time(&mut self, limit: Duration) {
        if let Play::Cards(game) = &mut self.play {
            game.run_out_of_time();
            self.time = limit;
        }
    }

    /// The current game as it stands, with a mismatch closed. The computer's games do not go
    /// into the history.
    pub fn played(&self) -> Option<Played> {
        match &self.play {
            Play::Making(_) => None,
            Play::Series(series) => Some(Played::Mastermind(series.game().clone())),
            Play::Cards(game) => {
                let mut game = game.clone();
                game.hide();
                Some(Played::CardMatch(game))
            }
        }
    }

    pub fn record(&self, starter: ProfileId, ended: Moment) -> Option<Record> {
        let id = self.game_id();
        let source = match self.source {
            Source::Dealt(deal, origin) => Source::Dealt(deal.only_game(id.index), origin),
            Source::SetByHand(..) => self.source,
        };
        let played = self.played()?;
        Some(Record { id, starter, ended, source, helped: self.helped, time: self.time, played })
    }
}
