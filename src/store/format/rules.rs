//! Rules as they are saved.

use serde::{Deserialize, Serialize};

use super::json::Hex;
use crate::{
    card_match::{self, BuiltInDeck, Faces, Level, Operation, Strength, Sums},
    deal::{CardMatchChoice, Company, DeckChoice, MastermindChoice, Mode, ProfileId, Seat},
    mastermind::{Marking, Scoring, SeriesLength, Setup},
    words::DeckId,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMastermindChoice {
    holes: u8,
    colours: u8,
    rounds: u8,
    extra_hard: bool,
    by_position: bool,
    repeats: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
    games: u8,
}

impl SavedMastermindChoice {
    pub fn of(MastermindChoice { rules, length }: MastermindChoice) -> Self {
        Self {
            holes: rules.holes(),
            colours: rules.colours(),
            rounds: rules.rounds(),
            extra_hard: rules.scoring() == Scoring::ExtraHard,
            by_position: rules.marking() == Marking::ByPosition,
            repeats: rules.repeats(),
            strict: rules.is_strict(),
            games: length.get(),
        }
    }

    pub fn check(&self) -> Option<MastermindChoice> {
        let Self { holes, colours, rounds, extra_hard, by_position, repeats, strict, games } =
            *self;
        let scoring = if extra_hard { Scoring::ExtraHard } else { Scoring::Classic };
        let marking = if by_position { Marking::ByPosition } else { Marking::Counted };
        let rules =
            Setup { holes, colours, rounds, scoring, marking, repeats, strict }.check().ok()?;
        Some(MastermindChoice { rules, length: SeriesLength::new(games)? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCardMatchChoice {
    grid: String,
    tries: Option<u16>,
    deck: Option<String>,
    own_deck: Option<Hex>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sums: Option<(Operation, u16)>,
    #[serde(default)]
    faces: Faces,
    #[serde(default)]
    mode: SavedMode,
    /// In a game together, the seat that turns the first card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_seat: Option<u8>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedMode {
    #[default]
    Solo,
    Level(u8),
    Race,
    Together([Option<SavedSeat>; 3]),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedSeat {
    Profile(Hex),
    Guest,
    Computer(Strength),
}

impl SavedCardMatchChoice {
    pub fn of(CardMatchChoice { rules, deck, faces, mode }: CardMatchChoice) -> Self {
        let seat = |seat| match seat {
            Seat::Profile(id) => SavedSeat::Profile(Hex(id.0)),
            Seat::Guest => SavedSeat::Guest,
            Seat::Computer(strength) => SavedSeat::Computer(strength),
        };
        Self {
            grid: rules.grid().to_string(),
            tries: rules.tries(),
            deck: if let DeckChoice::BuiltIn(built_in) = deck {
                Some(built_in.name().into())
            } else {
                None
            },
            own_deck: deck.own_id().map(|id| Hex(id.0)),
            sums: if let DeckChoice::Sums(sums) = deck {
                Some((sums.operation(), sums.up_to()))
            } else {
                None
            },
            faces,
            mode: match mode {
                Mode::Solo => SavedMode::Solo,
                Mode::Level(level) => SavedMode::Level(level.number()),
                Mode::Race => SavedMode::Race,
                Mode::Together(company) => {
                    SavedMode::Together(company.others.map(|taken| taken.map(seat)))
                }
            },
            first_seat: Some(mode.turns().first as u8).filter(|&seat| seat > 0),
        }
    }

    pub fn check(&self) -> Option<CardMatchChoice> {
        let rules = card_match::Rules::new(self.grid.parse().ok()?).with_tries(self.tries).ok()?;
        let deck = match (&self.deck, self.sums, self.own_deck) {
            (Some(name), ..) => DeckChoice::BuiltIn(BuiltInDeck::named(name)?),
            (None, Some((operation, up_to)), _) => {
                DeckChoice::Sums(Sums::new(operation, up_to).ok()?)
            }
            (None, None, own) => {
                own.map_or(DeckChoice::Surprise, |id| DeckChoice::Own(DeckId(id.0)))
            }
        };
        let seat = |seat| match seat {
            SavedSeat::Profile(id) => Seat::Profile(ProfileId(id.0)),
            SavedSeat::Guest => Seat::Guest,
            SavedSeat::Computer(strength) => Seat::Computer(strength),
        };
        let mode = match self.mode {
            SavedMode::Solo => Mode::Solo,
            SavedMode::Level(number) => Mode::Level(Level::new(number)?),
            SavedMode::Race => Mode::Race,
            SavedMode::Together(seats) => Mode::Together(Company {
                others: seats.map(|taken| taken.map(seat)),
                first: self.first_seat.unwrap_or(0),
            }),
        };
        let turns = mode.turns();
        (turns.first < turns.players).then_some(CardMatchChoice {
            rules,
            deck,
            faces: self.faces,
            mode,
        })
    }
}
