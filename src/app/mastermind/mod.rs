//! The Mastermind screen and its dialogs.

mod coaching;
mod form;
mod play;
mod question;

pub use coaching::{CoachView, Remark};
use coaching::{Coaching, Situation};
pub use form::{MastermindEdit, MastermindForm};
pub use play::PegMove;
pub use question::{Answer, Question, Task};

use super::{
    feedback::News,
    reply::{Action, DialogChange, Front, Reply},
    screen::Screen,
};
use crate::{
    mastermind::{Code, Draft, Game, Series},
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
    Edit(MastermindEdit),
    /// Starts the game of the new-game dialog.
    Start,
    /// Leaves the open dialog.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachRequest {
    Hint,
    ToggleCoachMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MastermindDialog {
    NewGame(MastermindForm),
    GiveUp,
    /// Asks whether to spend a round on the row just played.
    SameRow,
    /// Asks whether the coach may help, at the cost of the game's rank.
    Unrank(CoachRequest),
    HoleColours,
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
        let repeats_row = cx.situation().series().is_some_and(Series::repeats_last_row);
        match (event, cx.front.own()) {
            (MastermindEvent::Move(PegMove::Submit), _) if is_screen && repeats_row => {
                Reply::show(MastermindDialog::SameRow)
            }
            (MastermindEvent::PlaySameRow, Some(MastermindDialog::SameRow)) => {
                Reply { dialog: DialogChange::Close, ..self.make_move(PegMove::Submit, cx) }
            }
            (MastermindEvent::Move(peg_move), _) if is_screen => self.make_move(peg_move, cx),
            (MastermindEvent::AskGiveUp, _) if is_screen && is_guessing => {
                Reply::show(MastermindDialog::GiveUp)
            }
            (MastermindEvent::GiveUp, Some(MastermindDialog::GiveUp)) if is_guessing => give_up(cx),
            (MastermindEvent::AskCoach(request), _) if is_guessing => self.ask(request, cx),
            (MastermindEvent::AcceptCoach, Some(&MastermindDialog::Unrank(request))) => {
                self.help(request, cx)
            }
            (MastermindEvent::Edit(edit), Some(MastermindDialog::NewGame(form))) => {
                Reply::show(MastermindDialog::NewGame(form.edited(edit)))
            }
            (MastermindEvent::Start, Some(MastermindDialog::NewGame(form))) => {
                Reply::action(form.request().map_or(Action::Tell(News::FormRefused), Action::Start))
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
                | MastermindEvent::AskCoach(_)
                | MastermindEvent::AcceptCoach
                | MastermindEvent::Edit(_)
                | MastermindEvent::Start
                | MastermindEvent::Back,
                _,
            ) => Reply::nothing(),
        }
    }

    pub fn take_answer(
        &mut self,
        question: &Question,
        answer: &Answer,
        cx: &mut Context,
    ) -> Reply<MastermindDialog> {
        if !self.coaching.keep(question, answer, cx.situation()) {
            return Reply::nothing();
        }
        match (&question.task, answer) {
            (Task::Guess, Answer::Advice(advice)) => {
                place_hint(advice.guess, cx);
                Reply::action(Action::Tell(News::Coach))
            }
            (Task::Break, Answer::Advice(advice)) => {
                if let Some(duel) = cx.game_mut().and_then(ActiveGame::duel_mut) {
                    duel.take_guess(advice.guess);
                }
                Reply::nothing()
            }
            _ => Reply::nothing(),
        }
    }

    /// Coach mode helps from the first row on, however it was turned on.
    pub fn note_coach_mode(cx: &mut Context) {
        let situation = cx.situation();
        let has_rows = situation.series().is_some_and(|series| !series.game().rows().is_empty());
        if situation.coach_mode && has_rows {
            mark_helped(cx);
        }
    }

    /// The hole of the peg just placed. Lock is about that one, though the cursor has moved on.
    pub fn just_placed(&self, game: &ActiveGame) -> Option<usize> {
        self.placed.filter(|&(id, _)| id == game.game_id()).map(|(_, hole)| hole)
    }

    fn make_move(&mut self, peg_move: PegMove, cx: &mut Context) -> Reply<MastermindDialog> {
        let Some(game) = cx.game_mut() else { return Reply::nothing() };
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

    fn ask(&mut self, request: CoachRequest, cx: &mut Context) -> Reply<MastermindDialog> {
        let is_ranked = cx.screen.game(cx.profile).is_some_and(ActiveGame::is_ranked);
        let takes_hints =
            cx.front.is_screen() || cx.front.own() == Some(&MastermindDialog::HoleColours);
        match request {
            CoachRequest::Hint if !takes_hints => Reply::nothing(),
            CoachRequest::ToggleCoachMode if cx.profile.settings.coach_mode => {
                self.help(request, cx)
            }
            _ if is_ranked => Reply::show(MastermindDialog::Unrank(request)),
            _ => self.help(request, cx),
        }
    }

    fn help(&mut self, request: CoachRequest, cx: &mut Context) -> Reply<MastermindDialog> {
        if request == CoachRequest::ToggleCoachMode {
            cx.profile.settings.coach_mode = !cx.profile.settings.coach_mode;
            return Reply::close();
        }
        let Some(step) = self.coaching.next_hint(cx.situation()) else { return Reply::close() };
        mark_helped(cx);
        if let Some(guess) = self.coaching.view(cx.situation()).hinted_guess() {
            place_hint(guess, cx);
        }
        let reply = match step {
            Task::Holes => Reply::show(MastermindDialog::HoleColours),
            _ => Reply::close(),
        };
        reply.and(Action::Tell(News::Coach))
    }
}

fn situation<'a>(screen: Screen, profile: &'a Profile, history: &'a History) -> Situation<'a> {
    let reviewing: Option<&Game> = match screen {
        Screen::Review(game) => game.find(profile, history).and_then(|shown| shown.mastermind()),
        _ => None,
    };
    Situation { playing: screen.game(profile), reviewing, coach_mode: profile.settings.coach_mode }
}

fn give_up(cx: &mut Context) -> Reply<MastermindDialog> {
    if let Some(series) = cx.game_mut().and_then(ActiveGame::series_mut) {
        series.give_up();
    }
    Reply::close().and(Action::Tell(News::GaveUp)).and(Action::Moved)
}

fn place_hint(guess: Code, cx: &mut Context) {
    if let Some(series) = cx.game_mut().and_then(ActiveGame::series_mut) {
        let (draft, _) = series.draft_mut();
        draft.fill(guess);
    }
}

fn mark_helped(cx: &mut Context) {
    if let Some(game) = cx.game_mut() {
        game.helped = true;
    }
}
