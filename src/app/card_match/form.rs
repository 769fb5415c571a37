//! Card Match's new-game dialog, whose rules may be impossible.

use crate::{
    card_match::{Faces, Grid, Level, Rules, RulesError, Strength},
    deal::{CardMatchChoice, DeckChoice, Mode, ModeKind, OtherSeats, ProfileId, Seat, TryRule},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryLimit {
    Usual,
    Chosen(u16),
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardMatchForm {
    pub deck: DeckChoice,
    pub faces: Faces,
    pub mode: Mode,
    pub rows: u8,
    pub columns: u8,
    pub limit: TryLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMatchEdit {
    Faces(Faces),
    Mode(ModeKind),
    Level(Level),
    /// Puts the next candidate in one of the other seats, counted from 0.
    NextInSeat(usize),
    Rows(u8),
    Columns(u8),
    /// Takes the largest grid that the deck fills.
    LargestGrid,
    UsualTries,
    /// Lets the player set the tries, starting from those shown.
    OwnTries,
    NoLimit,
    Tries(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormFault {
    Rules(RulesError),
    /// With the largest grid that the deck fills.
    DeckTooSmall(Option<Grid>),
    LevelLocked,
}

/// What the form is checked against.
#[derive(Clone, Debug)]
pub struct FormLimits {
    /// The pairs that its deck can always fill with its faces.
    pub capacity: usize,
    pub highest_level: Level,
    /// The other profiles, in the order in which they are offered.
    pub profiles: Vec<ProfileId>,
}

impl From<CardMatchChoice> for CardMatchForm {
    fn from(CardMatchChoice { rules, deck, faces, mode }: CardMatchChoice) -> Self {
        let grid = rules.grid();
        let limit = if rules == Rules::new(grid) || mode.try_rule() != TryRule::PlayerChooses {
            TryLimit::Usual
        } else {
            rules.tries().map_or(TryLimit::None, TryLimit::Chosen)
        };
        Self { deck, faces, mode, rows: grid.rows(), columns: grid.columns(), limit }
    }
}

impl CardMatchForm {
    /// `None` is no limit.
    pub fn tries(self) -> Option<u16> {
        match (self.mode.try_rule(), self.limit) {
            (TryRule::SetByLevel(level), _) => level.rules().tries(),
            (TryRule::PlayerChooses, TryLimit::Usual) => {
                Some(Rules::usual_tries(self.rows.saturating_mul(self.columns) / 2))
            }
            (TryRule::PlayerChooses, TryLimit::Chosen(tries)) => Some(tries),
            (TryRule::PlayerChooses, TryLimit::None) | (TryRule::NoLimit, _) => None,
        }
    }

    #[must_use]
    pub fn edited(mut self, edit: CardMatchEdit, limits: &FormLimits) -> Self {
        match edit {
            CardMatchEdit::Faces(faces) => self.faces = faces,
            CardMatchEdit::Mode(kind) => self.mode = kind.first_offer(limits.highest_level),
            CardMatchEdit::Level(level) => self.mode = Mode::Level(level),
            CardMatchEdit::NextInSeat(place) => {
                if let Mode::Together(company) = &mut self.mode
                    && place < company.others.len()
                {
                    company.others[place] = next_in_seat(company.others, place, &limits.profiles);
                    company.first = 0;
                }
            }
            CardMatchEdit::Rows(rows) => self.rows = rows,
            CardMatchEdit::Columns(columns) => self.columns = columns,
            CardMatchEdit::LargestGrid => {
                if let Err(FormFault::DeckTooSmall(Some(grid))) = self.check(limits) {
                    self.rows = grid.rows();
                    self.columns = grid.columns();
                }
            }
            CardMatchEdit::UsualTries => self.limit = TryLimit::Usual,
            CardMatchEdit::OwnTries => {
                let usual = Self { limit: TryLimit::Usual, ..self };
                self.limit =
                    self.tries().or(usual.tries()).map_or(TryLimit::Usual, TryLimit::Chosen);
            }
            CardMatchEdit::NoLimit => self.limit = TryLimit::None,
            CardMatchEdit::Tries(tries) => self.limit = TryLimit::Chosen(tries),
        }
        self
    }

    pub fn check(self, limits: &FormLimits) -> Result<CardMatchChoice, FormFault> {
        let Self { deck, faces, mode, .. } = self;
        let rules = self.rules().map_err(FormFault::Rules)?;
        if mode.level().is_some_and(|level| level > limits.highest_level) {
            Err(FormFault::LevelLocked)
        } else if limits.capacity < rules.grid().pairs().into() {
            Err(FormFault::DeckTooSmall(Grid::largest_for(limits.capacity)))
        } else {
            Ok(CardMatchChoice { rules, deck, faces, mode })
        }
    }

    fn rules(self) -> Result<Rules, RulesError> {
        match self.mode.level() {
            Some(level) => Ok(level.rules()),
            None => Rules::new(Grid::new(self.rows, self.columns)?).with_tries(self.tries()),
        }
    }
}

/// The first of the other seats is never empty, and no profile sits twice.
fn next_in_seat(seats: OtherSeats, place: usize, profiles: &[ProfileId]) -> Option<Seat> {
    let is_free = |seat: &Seat| seats[place] == Some(*seat) || !seats.contains(&Some(*seat));
    let mut candidates = vec![Some(Seat::Guest)];
    candidates.extend(Strength::ALL.map(|strength| Some(Seat::Computer(strength))));
    candidates.extend(profiles.iter().map(|&id| Seat::Profile(id)).filter(is_free).map(Some));
    if place > 0 {
        candidates.push(None);
    }
    let now = candidates.iter().position(|&candidate| candidate == seats[place]);
    candidates[now.map_or(0, |now| (now + 1) % candidates.len())]
}

#[cfg(test)]
mod tests {
    use super::{CardMatchEdit as Edit, *};

    fn limits() -> FormLimits {
        FormLimits { capacity: 16, highest_level: Level::FIRST, profiles: vec![ProfileId(7)] }
    }

    fn after(edits: &[Edit]) -> CardMatchForm {
        let form = CardMatchForm::from(CardMatchChoice::default());
        edits.iter().fold(form, |form, &edit| form.edited(edit, &limits()))
    }

    #[test]
    fn the_usual_tries_follow_the_grid_and_the_players_own_do_not() {
        assert_eq!(after(&[Edit::Rows(2), Edit::Columns(3)]).tries(), Some(10));
        assert_eq!(after(&[Edit::NoLimit, Edit::OwnTries, Edit::Rows(2)]).tries(), Some(50));
    }

    #[test]
    fn a_deck_that_is_too_small_gives_the_largest_grid_that_it_fills() {
        let form = after(&[Edit::Rows(8), Edit::LargestGrid]);
        assert_eq!((form.rows, form.columns), (4, 8));
    }

    #[test]
    fn no_profile_is_offered_a_second_seat() {
        let mut edits = vec![Edit::Mode(ModeKind::Together)];
        edits.extend([Edit::NextInSeat(0); 3]);
        edits.extend([Edit::NextInSeat(1); 5]);
        assert_eq!(
            after(&edits).mode,
            Mode::Together(crate::deal::Company::of([Seat::Profile(ProfileId(7))]))
        );
    }

    #[test]
    fn every_mode_can_be_started_as_it_is_first_offered() {
        for kind in ModeKind::all() {
            let choice = after(&[Edit::Mode(kind)]).check(&limits());
            assert_eq!(choice.map(|choice| choice.mode.kind()), Ok(kind));
        }
    }
}
