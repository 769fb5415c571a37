//! The Mastermind screen and its dialogs.

use super::{App, Dialog, GameKind, News, Screen};
use crate::mastermind::{
    Colour, Draft, GameResult, Outcome, Refusal, Row, Rules, Series, SeriesLength, Setup,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardChoice {
    pub rules: Rules,
    pub length: SeriesLength,
}

/// The new-game dialog, whose rules may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardForm {
    pub setup: Setup,
    /// Custom stays chosen while its numbers pass through those of a level.
    pub custom: bool,
    pub games: u8,
}

impl From<BoardChoice> for BoardForm {
    fn from(BoardChoice { rules, length }: BoardChoice) -> Self {
        Self { setup: rules.setup(), custom: rules.level().is_none(), games: length.get() }
    }
}

impl BoardForm {
    pub fn check(self) -> Option<BoardChoice> {
        let length = SeriesLength::new(self.games)?;
        Some(BoardChoice { rules: self.setup.check().ok()?, length })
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
    /// From the end of a game to the next one, or to the summary.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub results: Vec<GameResult>,
    pub planned: SeriesLength,
}

impl Summary {
    fn of(series: &Series) -> Self {
        Self { results: series.results().collect(), planned: series.length() }
    }

    /// The rounds of each game won.
    pub fn wins(&self) -> impl Iterator<Item = u8> + '_ {
        self.results.iter().filter(|game| game.outcome == Outcome::Won).map(|game| game.rounds)
    }
}

impl App {
    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    pub fn board_choice(&self) -> BoardChoice {
        self.board_choice
    }

    pub(super) fn edit_board_form(&mut self, edited: BoardForm) {
        if let Some(Dialog::NewMastermind(form)) = &mut self.dialog {
            *form = edited;
        }
    }

    pub(super) fn move_on_board(&mut self, board_move: BoardMove) {
        let free = self.is_free_on(Screen::Game(GameKind::Mastermind));
        let Some(series) = self.series.as_mut().filter(|_| free) else { return };
        let ended = series.game().outcome().is_some();
        match board_move {
            BoardMove::Next if series.has_next() => series.next_game(),
            BoardMove::Next if ended && series.length() == SeriesLength::ONE => self.new_game(),
            BoardMove::Next if ended => self.dialog = Some(Dialog::Summary(Summary::of(series))),
            _ if ended => {}
            BoardMove::GiveUp => self.dialog = Some(Dialog::GiveUp),
            BoardMove::Submit => {
                let row = series.game().rows().len();
                let played = series.submit().map(|()| News::Played(Some(row)));
                self.news = Some(played.unwrap_or_else(News::Refused));
            }
            _ => {
                let (draft, rows) = series.draft_mut();
                self.news = Some(edit(draft, rows, board_move).unwrap_or_else(News::Refused));
            }
        }
    }

    pub(super) fn give_up(&mut self) {
        self.dialog = None;
        if let Some(series) = &mut self.series {
            series.give_up();
            self.news = Some(News::Played(None));
        }
    }

    pub(super) fn ask_to_end_series(&mut self) {
        let on_board = self.screen() == Screen::Game(GameKind::Mastermind);
        match self.series.as_ref().filter(|series| on_board && !series.is_over()) {
            Some(series) if series.game().outcome().is_none() && series.game_has_moves() => {
                self.dialog = Some(Dialog::EndSeries);
            }
            Some(_) => self.end_series(),
            None => {}
        }
    }

    pub(super) fn end_series(&mut self) {
        self.open(Screen::Home);
        self.dialog = self.series.take().map(|series| Dialog::Summary(Summary::of(&series)));
    }
}

fn edit(draft: &mut Draft, rows: &[Row], board_move: BoardMove) -> Result<News, Refusal> {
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
        BoardMove::Submit | BoardMove::GiveUp | BoardMove::Next => {}
    }
    Ok(match board_move {
        BoardMove::Choose(_) | BoardMove::Erase | BoardMove::Lock => News::Hole(draft.cursor()),
        _ => draft.copied_row().map_or(News::Draft, News::Copied),
    })
}
