//! The ways to play Card Match, and all that depends on which one it is.

use std::time::Duration;

use crate::card_match::{Grid, Level, Rules, Strength, Turns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProfileId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Profile(ProfileId),
    Guest,
    Computer(Strength),
}

/// Who plays beside the profile that started the game.
type OtherSeats = [Option<Seat>; 3];

/// The players of a game together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Company {
    pub others: OtherSeats,
    /// Who turns the first card: 0 is the profile that started the game, then come the others.
    pub first: u8,
}

impl Company {
    /// Takes the first three.
    pub fn of(others: impl IntoIterator<Item = Seat>) -> Self {
        let mut others = others.into_iter();
        Self { others: std::array::from_fn(|_| others.next()), first: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solo,
    Level(Level),
    Race,
    Together(Company),
}

/// A mode without its level or its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ModeKind {
    Solo,
    Level,
    Race,
    Together,
}

/// What limits the tries of a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryRule {
    PlayerChooses,
    SetByLevel(Level),
    NoLimit,
}

impl ModeKind {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::Solo), |kind| match kind {
            Self::Solo => Some(Self::Level),
            Self::Level => Some(Self::Race),
            Self::Race => Some(Self::Together),
            Self::Together => None,
        })
    }

    /// The name in exports. Scripts depend on it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Level => "level",
            Self::Race => "race",
            Self::Together => "together",
        }
    }

    /// The kind whose statistics count these games.
    pub fn counted_as(self) -> Self {
        match self {
            Self::Solo | Self::Level => Self::Solo,
            Self::Race | Self::Together => self,
        }
    }

    /// What its chooser opens on, where there is no earlier game to go by.
    pub fn first_game(self, level: Level) -> (Rules, Mode) {
        match self {
            Self::Solo | Self::Race => (Rules::default(), self.first_offer(level)),
            Self::Level => (level.rules(), Mode::Level(level)),
            Self::Together => {
                let grid = Grid::new(4, 5).unwrap_or_default();
                (Rules::new(grid), Mode::Together(Company::default()))
            }
        }
    }

    /// The mode as it is first offered to a player who has reached this level.
    pub fn first_offer(self, level: Level) -> Mode {
        match self {
            Self::Solo => Mode::Solo,
            Self::Level => Mode::Level(level),
            Self::Race => Mode::Race,
            Self::Together => Mode::Together(Company::of([Seat::Computer(Strength::Forgetful)])),
        }
    }
}

impl Mode {
    pub fn kind(self) -> ModeKind {
        match self {
            Self::Solo => ModeKind::Solo,
            Self::Level(_) => ModeKind::Level,
            Self::Race => ModeKind::Race,
            Self::Together(_) => ModeKind::Together,
        }
    }

    pub fn try_rule(self) -> TryRule {
        match self {
            Self::Solo => TryRule::PlayerChooses,
            Self::Level(level) => TryRule::SetByLevel(level),
            Self::Race | Self::Together(_) => TryRule::NoLimit,
        }
    }

    /// A race gives ten seconds for each pair.
    pub fn time_limit(self, grid: Grid) -> Option<Duration> {
        match self {
            Self::Race => Some(Duration::from_secs(10 * u64::from(grid.pairs()))),
            Self::Solo | Self::Level(_) | Self::Together(_) => None,
        }
    }

    /// Only a game alone has a review and a rank.
    pub fn is_played_alone(self) -> bool {
        match self {
            Self::Solo | Self::Level(_) | Self::Race => true,
            Self::Together(_) => false,
        }
    }

    /// Whether its game code deals a race. Any other mode is shared as the same cards, solo.
    pub fn is_shared_as_race(self) -> bool {
        match self {
            Self::Race => true,
            Self::Solo | Self::Level(_) | Self::Together(_) => false,
        }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// Nobody, for a game alone.
    fn company(self) -> Company {
        if let Self::Together(company) = self { company } else { Company::default() }
    }

    /// The players beside the profile that started the game, in the order of their seats.
    pub fn others(self) -> impl Iterator<Item = Seat> + use<> {
        self.company().others.into_iter().flatten()
    }

    pub fn turns(self) -> Turns {
        Turns { players: 1 + self.others().count(), first: self.company().first.into() }
    }

    /// The same mode in the next game, which the next of its players begins.
    #[must_use]
    pub fn in_next_game(self) -> Self {
        let Self::Together(company) = self else { return self };
        let Turns { players, first } = self.turns();
        Self::Together(Company { first: ((first + 1) % players) as u8, ..company })
    }

    /// All players in the order of their seats. Empty for a game alone.
    pub fn seats(self, starter: ProfileId) -> Vec<Seat> {
        if self.is_played_alone() {
            return Vec::new();
        }
        [Seat::Profile(starter)].into_iter().chain(self.others()).collect()
    }

    /// The same players when another of them starts: the two change seats.
    pub fn started_by(self, new_starter: ProfileId, old_starter: ProfileId) -> Self {
        let Self::Together(mut company) = self else { return self };
        for seat in &mut company.others {
            if *seat == Some(Seat::Profile(new_starter)) {
                *seat = Some(Seat::Profile(old_starter));
            }
        }
        Self::Together(company)
    }
}
