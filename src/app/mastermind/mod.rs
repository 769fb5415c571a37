//! The Mastermind screen and its dialogs.

mod coaching;
mod form;
mod help;
mod hints;
mod lessons;
mod noting;
mod play;
mod question;

pub use coaching::{CoachView, Remark};
use coaching::{Coaching, Situation};
pub use form::{MastermindEdit, MastermindForm};
pub use help::{CoachRequest, HintEvent};
pub use hints::HintView;
use hints::Hints;
pub use lessons::LessonEvent;
use lessons::Lessons;
pub use noting::NoteEvent;
use noting::Noting;
pub use play::PegMove;
pub use question::{Answer, Question, Task};

use super::{
    feedback::News,
    reply::{Action, DialogChange, Front, Reply},
    screen::Screen,
};
use crate::{
    mastermind::{Column, Draft, Exercise, Notes, Series},
    player::{ActiveGame, GameId, History, Profile},
    sound::Sound,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MastermindEvent {
    Move(PegMove),
    /// Plays the row that the open dialog asks about.
    PlaySameRow,
    AskGiveUp,
    GiveUp,
    /// Asks first if the coach's help would cost the game its rank.
    AskCoach(CoachRequest),
    /// Takes the help that the open dialog asks about.
    AcceptCoach,
    Hint(HintEvent),
    Note(NoteEvent),
    Lesson(LessonEvent),
    Edit(MastermindEdit),
    /// Starts the game of the new-game dialog.
    Start,
    /// Leaves the open dialog.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MastermindDialog {
    NewGame(MastermindForm),
    GiveUp,
    /// Asks whether to spend a round on the row just played.
    SameRow,
    /// Asks whether the coach may help, at the cost of the game's rank.
    Unrank(CoachRequest),
    Lessons,
}

/// What Mastermind needs of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, MastermindDialog>,
    pub screen: Screen,
    pub profile: &'a mut Profile,
    pub history: &'a History,
}

impl Context<'_> {
    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        self.screen.game_mut(self.profile)
    }

    fn situation(&self) -> Situation<'_> {
        situation(self.screen, self.profile, self.history)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mastermind {
    coaching: Coaching,
    hints: Hints,
    lessons: Lessons,
    noting: Noting,
    /// The hole of the peg that the last move placed, and the game of that move.
    placed: Option<(GameId, usize)>,
}

impl Mastermind {
    pub fn coach<'a>(
        &'a self,
        screen: Screen,
        profile: &'a Profile,
        history: &'a History,
    ) -> CoachView<'a> {
        self.coaching.view(situation(screen, profile, history))
    }

    pub fn handle(&mut self, event: MastermindEvent, cx: &mut Context) -> Reply<MastermindDialog> {
        let is_screen = cx.front.is_screen();
        let is_guessing = cx.situation().series().is_some();
        let in_lesson = is_screen && cx.screen == Screen::Lesson;
        // Strict rules refuse such a row anyway.
        let asks_first =
            |series: &Series| series.repeats_last_row() && !series.game().rules().is_strict();
        let repeats_row = cx.situation().series().is_some_and(asks_first);
        match (event, cx.front.own()) {
            (MastermindEvent::Lesson(event), _) => {
                self.lessons.handle(event, in_lesson, cx.profile)
            }
            (MastermindEvent::Move(peg_move), _) if in_lesson => {
                self.lessons.make_move(peg_move, cx.profile)
            }
            (MastermindEvent::Move(PegMove::Submit), _) if is_screen && repeats_row => {
                Reply::show(MastermindDialog::SameRow)
            }
            (MastermindEvent::PlaySameRow, Some(MastermindDialog::SameRow)) => {
                Reply { dialog: DialogChange::Close, ..self.make_move(PegMove::Submit, cx) }
            }
            (MastermindEvent::Move(peg_move), _) if is_screen => self.make_move(peg_move, cx),
            (MastermindEvent::AskGiveUp, _) if is_guessing => Reply::show(MastermindDialog::GiveUp),
            (MastermindEvent::GiveUp, Some(MastermindDialog::GiveUp)) if is_guessing => give_up(cx),
            (MastermindEvent::AskCoach(request), _) => self.ask(request, cx),
            (MastermindEvent::Hint(event), _) if is_screen => self.use_hint(event, cx),
            (MastermindEvent::Note(event), _) if is_screen && is_guessing => {
                self.take_note(event, cx)
            }
            (MastermindEvent::AcceptCoach, Some(&MastermindDialog::Unrank(request))) => {
                self.help(request, cx)
            }
            (MastermindEvent::Edit(edit), Some(MastermindDialog::NewGame(form))) => {
                Reply::show(MastermindDialog::NewGame(form.edited(edit)))
            }
            (MastermindEvent::Start, Some(MastermindDialog::NewGame(form))) => {
                Reply::action(form.action().unwrap_or(Action::Tell(News::FormRefused)))
            }
            (MastermindEvent::Back, Some(&MastermindDialog::NewGame(form))) if form.shows_more => {
                Reply::show(MastermindDialog::NewGame(MastermindForm { shows_more: false, ..form }))
            }
            (MastermindEvent::Back, Some(_)) => Reply::close(),
            (
                MastermindEvent::Move(_)
                | MastermindEvent::PlaySameRow
                | MastermindEvent::AskGiveUp
                | MastermindEvent::GiveUp
                | MastermindEvent::Hint(_)
                | MastermindEvent::Note(_)
                | MastermindEvent::AcceptCoach
                | MastermindEvent::Edit(_)
                | MastermindEvent::Start
                | MastermindEvent::Back,
                _,
            ) => Reply::nothing(),
        }
    }

    pub fn hint(&self, game: &ActiveGame) -> Option<HintView<'_>> {
        self.hints.view(game)
    }

    /// Returns all that the walk through a puzzle has shown.
    pub fn walked(&self, game: &ActiveGame) -> Option<&Notes> {
        self.hints.walked(game)
    }

    pub fn can_undo_note(&self, game: &ActiveGame) -> bool {
        self.noting.can_undo(game)
    }

    pub fn hint_question(&self, game: &ActiveGame) -> Option<Question> {
        self.hints.question(game)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.lessons.exercise()
    }

    /// Where notes are being taken, if they are.
    pub fn notes_column(&self, game: &ActiveGame) -> Option<Column> {
        self.noting.column(game)
    }

    /// The hole of the peg just placed. Lock is about that one, though the cursor has moved on.
    pub fn just_placed(&self, game: &ActiveGame) -> Option<usize> {
        self.placed.filter(|&(id, _)| id == game.game_id()).map(|(_, hole)| hole)
    }

    fn make_move(&mut self, peg_move: PegMove, cx: &mut Context) -> Reply<MastermindDialog> {
        let Some(game) = cx.game_mut() else { return Reply::nothing() };
        if let Some(news) = self.noting.make_move(peg_move, game) {
            return Reply::action(Action::Tell(news));
        }
        let (cursor, placed) = (game.draft().map(Draft::cursor), self.just_placed(game));
        let Some(news) = play::make_move(game, peg_move, placed) else { return Reply::nothing() };
        let reply = Reply::action(Action::Tell(news));
        let (placed, reply) = match (peg_move, news) {
            (_, News::Refused(_)) => (placed, reply),
            (PegMove::Place(_), _) => (cursor, reply.and(Action::Play(Sound::Peg))),
            (PegMove::Drop { hole, .. }, _) => (Some(hole), reply.and(Action::Play(Sound::Peg))),
            (PegMove::Lock, _) => (placed, reply.and(Action::Moved)),
            _ => (None, reply.and(Action::Moved)),
        };
        self.placed = placed.map(|hole| (game.game_id(), hole));
        reply
    }

    fn take_note(&mut self, event: NoteEvent, cx: &mut Context) -> Reply<MastermindDialog> {
        let news = cx.game_mut().and_then(|game| self.noting.handle(event, game));
        // The open hint may rest on the note that is gone.
        if news == Some(News::NoteUndone) {
            self.hints.close();
        }
        news.map_or_else(Reply::nothing, |news| Reply::action(Action::Tell(news)))
    }
}

fn situation<'a>(screen: Screen, profile: &'a Profile, history: &'a History) -> Situation<'a> {
    // The ending of a game shows its par and its accuracy too.
    let shown = screen.subject().and_then(|game| game.find(profile, history));
    let reviewing = shown.filter(|shown| shown.has_review()).and_then(|shown| shown.mastermind());
    let playing = screen.game(profile);
    // In a puzzle it would try every answer for the player, and a duel must be fair.
    let coach_mode = profile.settings.coach_mode
        && !playing.is_some_and(|game| game.source.is_puzzle() || game.duel.is_some());
    Situation { playing, reviewing, coach_mode }
}

fn give_up(cx: &mut Context) -> Reply<MastermindDialog> {
    if let Some(series) = cx.game_mut().and_then(ActiveGame::series_mut) {
        series.give_up();
    }
    Reply::close().and(Action::Tell(News::GaveUp)).and(Action::Moved)
}
