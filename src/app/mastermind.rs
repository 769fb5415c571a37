//! The Mastermind screen and its dialogs.

use super::{App, Dialog, News, Request, Screen};
use crate::{
    deal::{Deal, MastermindChoice},
    mastermind::{Colour, Draft, GameResult, Outcome, Refusal, Row, Series, SeriesLength, Setup},
    player::{ActiveGame, Origin, Play},
};

/// The new-game dialog, whose rules may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardForm {
    pub setup: Setup,
    /// Custom stays chosen while its numbers pass through those of a level.
    pub custom: bool,
    pub games: u8,
    /// `Fresh`, or who breaks the player's code.
    pub origin: Origin,
}

impl From<MastermindChoice> for BoardForm {
    fn from(MastermindChoice { rules, length }: MastermindChoice) -> Self {
        Self {
            setup: rules.setup(),
            custom: rules.level().is_none(),
            games: length.get(),
            origin: Origin::Fresh,
        }
    }
}

impl BoardForm {
    /// `None` if the rules are impossible.
    pub fn request(self) -> Option<Request> {
        let choice =
            MastermindChoice { rules: self.setup.check().ok()?, ..MastermindChoice::default() };
        Some(if self.origin.is_set_by_hand() {
            Request::Known(Deal::new(choice.into(), 0), self.origin)
        } else {
            Request::Fresh(
                MastermindChoice { length: SeriesLength::new(self.games)?, ..choice }.into(),
            )
        })
    }
}

/// Holes and rows count from 0; a colour is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMove {
    Place(u8),
    Drop {
        hole: usize,
        key: u8,
    },
    Choose(usize),
    Erase,
    Lock,
    Copy(usize),
    CopyOlder,
    CopyNewer,
    Submit,
    GiveUp,
    /// Lets the app mark the computer's guess.
    MarkTruly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub deal: Deal,
    pub results: Vec<GameResult>,
    pub planned: SeriesLength,
}

impl Summary {
    pub(super) fn of(table: &ActiveGame) -> Option<Self> {
        let series = table.series()?;
        Some(Self {
            deal: table.deal,
            results: series.results().collect(),
            planned: series.length(),
        })
    }

    /// The rounds of each game won.
    pub fn wins(&self) -> impl Iterator<Item = u8> + '_ {
        self.results.iter().filter(|game| game.outcome == Outcome::Won).map(|game| game.rounds)
    }
}

impl App {
    /// The series on the screen.
    pub fn series(&self) -> Option<&Series> {
        self.table()?.series()
    }

    pub(super) fn series_mut(&mut self) -> Option<&mut Series> {
        match &mut self.table_mut()?.play {
            Play::Board(series) => Some(series),
            _ => None,
        }
    }

    pub(super) fn edit_board_form(&mut self, edited: BoardForm) {
        if let Some(Dialog::NewMastermind(form)) = &mut self.dialog {
            *form = edited;
        }
    }

    pub(super) fn move_on_board(&mut self, board_move: BoardMove) {
        let Some(series) = self.series_mut().filter(|series| series.game().outcome().is_none())
        else {
            return;
        };
        let news = match board_move {
            BoardMove::GiveUp => return self.dialog = Some(Dialog::GiveUp),
            BoardMove::Submit => {
                let row = series.game().rows().len();
                series.submit().map(|()| News::Played(Some(row)))
            }
            _ => {
                let (draft, rows) = series.draft_mut();
                edit(draft, rows, board_move)
            }
        };
        self.news = Some(news.unwrap_or_else(News::Refused));
        self.record_if_ended();
    }

    pub(super) fn give_up(&mut self) {
        self.dialog = None;
        if let Some(series) = self.series_mut().filter(|series| series.game().outcome().is_none()) {
            series.give_up();
            self.news = Some(News::Played(None));
            self.record_if_ended();
        }
    }

    pub(super) fn ask_to_end_series(&mut self) {
        match self.series().filter(|series| !series.is_over()) {
            Some(series) if series.game().outcome().is_none() && series.game_has_moves() => {
                self.dialog = Some(Dialog::EndSeries);
            }
            Some(_) => self.end_series(),
            None => {}
        }
    }

    pub(super) fn end_series(&mut self) {
        let Screen::Game(slot) = self.screen() else { return };
        let summary = self.table().and_then(Summary::of);
        self.clear_table(slot);
        self.open(Screen::Home);
        self.dialog = summary.map(Dialog::Summary);
    }
}

pub(super) fn edit(
    draft: &mut Draft,
    rows: &[Row],
    board_move: BoardMove,
) -> Result<News, Refusal> {
    let cursor = draft.cursor();
    let mut place = |hole: usize, key: u8| {
        let colour = Colour::from_key(key).ok_or(Refusal::ColourNotInUse)?;
        draft.place(hole, colour).map(|()| News::Hole(hole))
    };
    match board_move {
        BoardMove::Place(key) => return place(cursor, key),
        BoardMove::Drop { hole, key } => return place(hole, key),
        BoardMove::Choose(hole) => draft.choose(hole)?,
        BoardMove::Erase => draft.erase()?,
        BoardMove::Lock => draft.toggle_lock()?,
        BoardMove::Copy(row) => draft.copy(rows, row),
        BoardMove::CopyOlder => draft.copy_older(rows),
        BoardMove::CopyNewer => draft.copy_newer(rows),
        BoardMove::Submit | BoardMove::GiveUp | BoardMove::MarkTruly => {}
    }
    Ok(match board_move {
        BoardMove::Choose(_) | BoardMove::Erase | BoardMove::Lock => News::Hole(draft.cursor()),
        _ => draft.copied_row().map_or(News::Draft, News::Copied),
    })
}
