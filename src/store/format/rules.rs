//! Rules as they are saved.

use serde::{Deserialize, Serialize};

use crate::{
    card_match::{self, Theme},
    deal::{BoardChoice, GridChoice},
    mastermind::{Marking, Scoring, SeriesLength, Setup},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBoardRules {
    holes: u8,
    colours: u8,
    rounds: u8,
    extra_hard: bool,
    by_position: bool,
    repeats: bool,
    games: u8,
}

impl SavedBoardRules {
    pub fn of(BoardChoice { rules, length }: BoardChoice) -> Self {
        Self {
            holes: rules.holes(),
            colours: rules.colours(),
            rounds: rules.rounds(),
            extra_hard: rules.scoring() == Scoring::ExtraHard,
            by_position: rules.marking() == Marking::ByPosition,
            repeats: rules.repeats(),
            games: length.get(),
        }
    }

    pub fn check(&self) -> Option<BoardChoice> {
        let Self { holes, colours, rounds, extra_hard, by_position, repeats, games } = *self;
        let scoring = if extra_hard { Scoring::ExtraHard } else { Scoring::Classic };
        let marking = if by_position { Marking::ByPosition } else { Marking::Counted };
        let rules = Setup { holes, colours, rounds, scoring, marking, repeats }.check().ok()?;
        Some(BoardChoice { rules, length: SeriesLength::new(games)? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGridRules {
    grid: String,
    tries: Option<u16>,
    deck: Option<String>,
}

impl SavedGridRules {
    pub fn of(GridChoice { rules, theme }: GridChoice) -> Self {
        let deck = theme.map(|theme| theme.name().into());
        Self { grid: rules.grid().to_string(), tries: rules.tries(), deck }
    }

    pub fn check(&self) -> Option<GridChoice> {
        let rules = card_match::Rules::new(self.grid.parse().ok()?).with_tries(self.tries).ok()?;
        let theme = match &self.deck {
            Some(name) => Some(Theme::named(name)?),
            None => None,
        };
        Some(GridChoice { rules, theme })
    }
}
