//! Rules as flags, and as words.

use clap::{Args, ValueEnum};

use crate::{
    deal::ModeKind,
    mastermind::{Level, Marking, Rules, RulesError, Scoring, Setup},
    player::RuleSet,
};

#[derive(Debug, Args)]
pub struct RuleFlags {
    /// The board; --holes, --colours and --rounds change it
    #[arg(long, value_enum, default_value = "normal", ignore_case = true)]
    level: LevelName,

    /// The length of the code, 1 to 10
    #[arg(long, value_name = "N")]
    holes: Option<u8>,

    /// The number of colours, 2 to 8; on up to 6 holes also 9 or 10, the tenth written as 0
    #[arg(long, visible_alias = "colors", value_name = "N")]
    colours: Option<u8>,

    /// The number of guesses, 1 to 50
    #[arg(long, value_name = "N")]
    rounds: Option<u8>,

    /// Every peg whose colour is in the secret earns a mark
    #[arg(long)]
    extra_hard: bool,

    /// Each mark sits on its own peg
    #[arg(long)]
    by_position: bool,

    /// Neither secret nor guess repeats a colour
    #[arg(long)]
    no_repeats: bool,

    /// Refuse a guess that earlier marks rule out
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LevelName {
    Easy,
    Normal,
    Hard,
    BullsAndCows,
}

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let board = Rules::from(match self.level {
            LevelName::Easy => Level::Easy,
            LevelName::Normal => Level::Normal,
            LevelName::Hard => Level::Hard,
            LevelName::BullsAndCows => Level::BullsAndCows,
        });
        let setup = Setup {
            holes: self.holes.unwrap_or(board.holes()),
            colours: self.colours.unwrap_or(board.colours()),
            rounds: self.rounds.unwrap_or(board.rounds()),
            scoring: if self.extra_hard { Scoring::ExtraHard } else { Scoring::Classic },
            marking: if self.by_position { Marking::ByPosition } else { Marking::Counted },
            repeats: board.repeats() && !self.no_repeats,
            strict: self.strict,
        };
        setup.check()
    }
}

pub fn describe(rules: RuleSet) -> String {
    let rules = match rules {
        RuleSet::Mastermind(rules) => rules,
        RuleSet::Puzzle(grade) => return format!("{grade:?} puzzle"),
        RuleSet::CardMatch(ModeKind::Solo, rules) => {
            let tries = rules.tries().map_or("unlimited".into(), |tries| tries.to_string());
            return format!("{} cards, {tries} tries", rules.grid());
        }
        RuleSet::CardMatch(mode, rules) => {
            return format!("{} cards, {}", rules.grid(), mode.name());
        }
    };
    let board = match rules.level() {
        Some(Level::BullsAndCows) => "Bulls and Cows".into(),
        Some(level) => format!("{level:?}"),
        None => format!(
            "{} holes, {} colours, {} rounds",
            rules.holes(),
            rules.colours(),
            rules.rounds()
        ),
    };
    let choices = [
        (rules.scoring() == Scoring::ExtraHard, ", extra hard"),
        (rules.marking() == Marking::ByPosition, ", by position"),
        (!rules.repeats() && rules.level() != Some(Level::BullsAndCows), ", no repeats"),
        (rules.is_strict(), ", strict"),
    ];
    choices.iter().filter(|(chosen, _)| *chosen).fold(board, |text, (_, words)| text + words)
}
