//! Two players who take turns at making and breaking a code.

use super::{ActiveGame, Breaker, Name, Play, ProfileId, Source};
use crate::mastermind::{Making, MakingEnd, Outcome, Rules, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duellist {
    Profile(ProfileId),
    /// One with no name is called Guest.
    Guest(Option<Name>),
    CarelessComputer,
    PerfectComputer,
}

impl Duellist {
    pub fn is_computer(&self) -> bool {
        matches!(self, Self::CarelessComputer | Self::PerfectComputer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// The first is a person.
    pub players: [Duellist; 2],
    pub score: Score,
}

impl Duel {
    pub fn maker(&self) -> &Duellist {
        &self.players[self.score.maker()]
    }

    pub fn breaker(&self) -> &Duellist {
        &self.players[1 - self.score.maker()]
    }

    pub fn is_between_people(&self) -> bool {
        !self.players.iter().any(Duellist::is_computer)
    }

    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { players: self.players.clone(), score: self.score.restarted() }
    }
}

impl ActiveGame {
    /// Begins the game that this duel has come to. The computer's code is drawn from `seed`.
    pub fn in_duel(number: u64, rules: Rules, duel: Duel, seed: u64) -> Option<Self> {
        let game = if duel.maker().is_computer() {
            Self::for_friend(number, rules, rules.secret(seed, 0))?
        } else {
            let breaker =
                if duel.breaker().is_computer() { Breaker::Computer } else { Breaker::Friend };
            Self::new(number, Source::SetByHand(rules, breaker), Play::Making(Making::new(rules)))
        };
        Some(Self { duel: Some(duel), ..game })
    }

    /// Returns what the code has earned its maker, once the game has ended.
    pub fn makers_points(&self) -> Option<u8> {
        let (rules, rows, is_broken) = match &self.play {
            Play::Making(making) => {
                (making.rules(), making.rows(), making.end()? == MakingEnd::Broken)
            }
            Play::Series(series) => {
                let game = series.game();
                (game.rules(), game.rows(), game.outcome()? == Outcome::Won)
            }
            Play::Cards(_) => return None,
        };
        Some(Score::points_for(rules, is_broken.then_some(rows.len())))
    }

    /// Returns the duel as it stands at the start of its next game, if this one has ended and is not the last.
    pub fn duel_after(&self) -> Option<Duel> {
        let duel = self.duel.as_ref()?;
        Some(Duel {
            players: duel.players.clone(),
            score: duel.score.after(self.makers_points()?)?,
        })
    }

    /// The profile whose history gets this game. In a duel, that is the one that did the guessing.
    pub fn guesser(&self, owner: ProfileId) -> Option<ProfileId> {
        match self.duel.as_ref().map(Duel::breaker) {
            None => Some(owner),
            Some(Duellist::Profile(id)) => Some(*id),
            Some(_) => None,
        }
    }
}
