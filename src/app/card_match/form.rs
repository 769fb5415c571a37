//! Choosing a game of Card Match. The rules may be impossible on the way.

use crate::{
    card_match::{Faces, Grid, Level, Rules, RulesError},
    deal::{CardMatchChoice, Company, DeckChoice, Mode, ModeKind, Seat, TryRule},
};

/// The rows and columns of the sizes that have a tile.
const SIZES: [(u8, u8); 5] = [(2, 3), (3, 4), (4, 5), (5, 6), (6, 6)];

pub fn offered_grids() -> impl Iterator<Item = Grid> {
    SIZES.into_iter().filter_map(|(rows, columns)| Grid::new(rows, columns).ok())
}

/// Which part of the form is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    /// The deck, what the cards show, and the size.
    Cards,
    MoreRules,
    Levels,
    Players,
}

impl FormPage {
    fn first(mode: Mode) -> Self {
        match mode {
            Mode::Solo | Mode::Race => Self::Cards,
            Mode::Level(_) => Self::Levels,
            Mode::Together(_) => Self::Players,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryLimit {
    Usual,
    Chosen(u16),
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardMatchForm {
    pub page: FormPage,
    pub deck: DeckChoice,
    pub faces: Faces,
    pub mode: Mode,
    pub rows: u8,
    pub columns: u8,
    pub limit: TryLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMatchEdit {
    Page(FormPage),
    Faces(Faces),
    Mode(ModeKind),
    Level(Level),
    /// Takes the next free seat of a game together.
    Join(Seat),
    /// Frees one of the other seats, counted from 0.
    Leave(usize),
    /// The tile of the smallest size has no limit on the tries, so that a child cannot lose.
    Size(Grid),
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
    /// A game together has only one player.
    NobodyElse,
}

/// What the form is checked against.
#[derive(Clone, Debug)]
pub struct FormLimits {
    /// The pairs that its deck can always fill, in the order of `Faces::ALL`.
    pub capacities: [usize; 4],
    pub highest_level: Level,
}

impl FormLimits {
    pub fn capacity(&self, faces: Faces) -> usize {
        self.capacities[faces as usize]
    }
}

impl From<CardMatchChoice> for CardMatchForm {
    fn from(CardMatchChoice { rules, deck, faces, mode }: CardMatchChoice) -> Self {
        let grid = rules.grid();
        let limit = if rules == Rules::new(grid) || mode.try_rule() != TryRule::PlayerChooses {
            TryLimit::Usual
        } else {
            rules.tries().map_or(TryLimit::None, TryLimit::Chosen)
        };
        Self {
            page: FormPage::first(mode),
            deck,
            faces,
            mode,
            rows: grid.rows(),
            columns: grid.columns(),
            limit,
        }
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
            CardMatchEdit::Page(page) => self.page = page,
            CardMatchEdit::Faces(faces) if limits.capacity(faces) == 0 => {}
            CardMatchEdit::Faces(faces) => {
                self.faces = faces;
                self.shrink_to(limits.capacity(faces));
            }
            CardMatchEdit::Mode(kind) => self.mode = kind.first_offer(limits.highest_level),
            CardMatchEdit::Level(level) => self.mode = Mode::Level(level),
            CardMatchEdit::Join(seat) => {
                let is_seated =
                    matches!(seat, Seat::Profile(_)) && self.mode.others().any(|s| s == seat);
                if !is_seated {
                    self.seat(self.mode.others().chain([seat]));
                }
            }
            CardMatchEdit::Leave(place) => {
                let others = self.mode.others().enumerate().filter(|&(other, _)| other != place);
                self.seat(others.map(|(_, seat)| seat));
            }
            CardMatchEdit::Size(grid) => self.resize(grid),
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
        } else if !mode.is_played_alone() && mode.others().count() == 0 {
            Err(FormFault::NobodyElse)
        } else if limits.capacity(faces) < rules.grid().pairs().into() {
            Err(FormFault::DeckTooSmall(Grid::best_for(limits.capacity(faces))))
        } else {
            Ok(CardMatchChoice { rules, deck, faces, mode })
        }
    }

    /// The page that Back leads to. `None` closes the form.
    pub fn page_before(self) -> Option<FormPage> {
        match self.page {
            FormPage::MoreRules => Some(FormPage::Cards),
            FormPage::Cards => Some(FormPage::first(self.mode)).filter(|&page| page != self.page),
            FormPage::Levels | FormPage::Players => None,
        }
    }

    /// Takes a smaller size if this one needs more pairs. A deck too small for the classic game
    /// is dealt as whole as a grid allows.
    pub fn shrink_to(&mut self, pairs: usize) {
        if usize::from(self.rows) * usize::from(self.columns) / 2 <= pairs {
            return;
        }
        let offered = offered_grids().filter(|grid| usize::from(grid.pairs()) <= pairs).last();
        let is_small = pairs < Grid::default().pairs().into();
        if let Some(grid) = if is_small { Grid::best_for(pairs) } else { offered } {
            (self.rows, self.columns) = (grid.rows(), grid.columns());
        }
    }

    fn resize(&mut self, grid: Grid) {
        let was_smallest = (self.rows, self.columns) == SIZES[0];
        (self.rows, self.columns) = (grid.rows(), grid.columns());
        self.limit = match self.limit {
            _ if (self.rows, self.columns) == SIZES[0] => TryLimit::None,
            TryLimit::None if was_smallest => TryLimit::Usual,
            TryLimit::Chosen(tries) if tries < grid.pairs().into() => TryLimit::Usual,
            limit => limit,
        };
    }

    fn seat(&mut self, others: impl Iterator<Item = Seat>) {
        if let Mode::Together(company) = &mut self.mode {
            *company = Company::of(others);
        }
    }

    fn rules(self) -> Result<Rules, RulesError> {
        match self.mode.level() {
            Some(level) => Ok(level.rules()),
            None => Rules::new(Grid::new(self.rows, self.columns)?).with_tries(self.tries()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CardMatchEdit as Edit, *};
    use crate::deal::ProfileId;

    fn limits() -> FormLimits {
        FormLimits { capacities: [32, 16, 16, 5], highest_level: Level::FIRST }
    }

    fn size(text: &str) -> Edit {
        Edit::Size(text.parse().unwrap())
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
        let form = after(&[Edit::Faces(Faces::Pictures), Edit::Rows(8), Edit::LargestGrid]);
        assert_eq!((form.rows, form.columns), (4, 8));
    }

    #[test]
    fn faces_that_do_not_fill_the_size_take_one_that_they_do() {
        for (faces, grid) in [(Faces::Pictures, (5, 6)), (Faces::PictureToWord, (2, 5))] {
            let form = after(&[size("6x6"), Edit::Faces(faces)]);
            assert_eq!((form.rows, form.columns), grid);
        }
    }

    #[test]
    fn seven_pairs_get_twelve_cards_and_no_strip() {
        let mut form = after(&[]);
        form.shrink_to(7);
        assert_eq!((form.rows, form.columns), (3, 4));
    }

    #[test]
    fn only_the_tile_of_six_cards_has_no_limit() {
        assert_eq!(after(&[size("2x3")]).tries(), None);
        assert_eq!(after(&[size("2x3"), size("5x6")]).tries(), Some(50));
        assert_eq!(after(&[Edit::NoLimit, size("3x4")]).tries(), None);
        assert_eq!(after(&[Edit::Tries(15), size("6x6")]).tries(), Some(60));
    }

    #[test]
    fn no_profile_gets_a_second_seat_and_the_table_holds_four() {
        let zoe = Seat::Profile(ProfileId(7));
        let mut edits = vec![Edit::Mode(ModeKind::Together), Edit::Leave(0)];
        assert_eq!(after(&edits).check(&limits()), Err(FormFault::NobodyElse));
        edits.extend([zoe, zoe, Seat::Guest, Seat::Guest, Seat::Guest].map(Edit::Join));
        assert_eq!(
            after(&edits).mode,
            Mode::Together(Company::of([zoe, Seat::Guest, Seat::Guest]))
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
