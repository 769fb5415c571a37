//! Choosing a game of Mastermind. The rules may be impossible on the way.

use crate::{
    app::{reply::Action, request::Request},
    deal::MastermindChoice,
    mastermind::{Level, Marking, Rules, Scoring, SeriesLength, Setup},
    player::{Breaker, Source},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MastermindForm {
    pub setup: Setup,
    /// "More rules" is in view.
    pub shows_more: bool,
    pub games: u8,
    /// `None` if the computer makes the code, and the player guesses.
    pub breaker: Option<Breaker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MastermindEdit {
    Level(Level),
    MoreRules,
    Holes(u8),
    Colours(u8),
    Rounds(u8),
    Scoring(Scoring),
    Marking(Marking),
    Repeats(bool),
    Strict(bool),
    Breaker(Breaker),
    Games(u8),
}

impl From<MastermindChoice> for MastermindForm {
    fn from(MastermindChoice { rules, length }: MastermindChoice) -> Self {
        Self { setup: rules.setup(), shows_more: false, games: length.get(), breaker: None }
    }
}

impl MastermindForm {
    pub fn set_by_hand(rules: Rules, breaker: Breaker) -> Self {
        Self { breaker: Some(breaker), ..MastermindChoice::one_game(rules).into() }
    }

    #[must_use]
    pub fn edited(mut self, edit: MastermindEdit) -> Self {
        match edit {
            MastermindEdit::Level(level) => self.setup = self.setup.at(level),
            MastermindEdit::MoreRules => self.shows_more = true,
            MastermindEdit::Holes(holes) => self.setup.holes = holes,
            MastermindEdit::Colours(colours) => self.setup.colours = colours,
            MastermindEdit::Rounds(rounds) => self.setup.rounds = rounds,
            MastermindEdit::Scoring(scoring) => self.setup.scoring = scoring,
            MastermindEdit::Marking(marking) => self.setup.marking = marking,
            MastermindEdit::Repeats(repeats) => self.setup.repeats = repeats,
            MastermindEdit::Strict(strict) => self.setup.strict = strict,
            MastermindEdit::Breaker(breaker) => self.breaker = Some(breaker),
            MastermindEdit::Games(games) => self.games = games,
        }
        self
    }

    /// `None` if the rules are impossible.
    pub fn action(self) -> Option<Action> {
        let rules = self.setup.check().ok()?;
        Some(match self.breaker {
            Some(Breaker::Friend) => Action::ChooseDuellists(rules),
            Some(breaker) => Action::Start(Request::Known(Source::SetByHand(rules, breaker))),
            None => {
                let length = SeriesLength::new(self.games)?;
                Action::Start(Request::Fresh(MastermindChoice { rules, length }.into()))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{MastermindEdit::*, *};

    fn after(edits: &[MastermindEdit]) -> MastermindForm {
        let form = MastermindForm::from(MastermindChoice::default());
        edits.iter().fold(form, |form, &edit| form.edited(edit))
    }

    #[test]
    fn a_level_sets_the_board_and_keeps_the_other_rules() {
        let form = after(&[Holes(9), Repeats(false), Level(super::Level::Hard)]);
        assert_eq!((form.setup.holes, form.setup.colours, form.setup.rounds), (5, 8, 14));
        assert!(!form.setup.repeats);
    }

    #[test]
    fn the_ban_on_repeats_comes_and_goes_with_bulls_and_cows() {
        let [there, back] = [super::Level::BullsAndCows, super::Level::Normal].map(Level);
        assert!(!after(&[there]).setup.repeats);
        assert_eq!(after(&[there, back]), after(&[]));
    }

    #[test]
    fn impossible_rules_start_no_game() {
        assert!(after(&[Holes(7), Repeats(false)]).action().is_none());
        assert!(after(&[Holes(7), Colours(9)]).action().is_none());
        assert!(after(&[Games(0)]).action().is_none());
        assert!(after(&[Holes(7), Repeats(false), Colours(7)]).action().is_some());
    }
}
