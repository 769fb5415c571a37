//! Asking the coach, and what that costs: the app asks before any help takes a game's rank.

use super::{Context, Mastermind, MastermindDialog, Question, Task, question::Answer};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
    },
    mastermind::{Code, coach::Advice},
    player::ActiveGame,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachRequest {
    /// The next page of the open hint, or the next hint.
    Hint,
    BestGuess,
    ToggleCoachMode,
}

/// For the hint on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintEvent {
    /// To the link before.
    Back,
    /// Goes through a puzzle that has ended.
    Walk,
    Close,
}

impl Mastermind {
    pub fn take_answer(
        &mut self,
        question: &Question,
        answer: &Answer,
        cx: &mut Context,
    ) -> Reply<MastermindDialog> {
        if let Some(game) = cx.situation().playing
            && let Some(says_something) = self.hints.take(question, answer, game)
        {
            return self.offer_hint(says_something, cx);
        }
        if !self.coaching.keep(question, answer, cx.situation()) {
            return Reply::nothing();
        }
        match (&question.task, answer) {
            (Task::Guess, Answer::Advice(advice)) => {
                place(advice.guess, cx);
                Reply::action(Action::Tell(News::Coach))
            }
            (Task::Break, &Answer::Advice(Advice { guess, .. })) | (_, &Answer::Guess(guess)) => {
                if let Some(making) = cx.game_mut().and_then(ActiveGame::making_mut) {
                    making.take_guess(guess);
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

    pub(super) fn ask(
        &mut self,
        request: CoachRequest,
        cx: &mut Context,
    ) -> Reply<MastermindDialog> {
        let has_rank =
            |game: &ActiveGame| game.series().is_some() && game.is_ranked() && !game.is_over();
        let situation = cx.situation();
        let can_be_helped = |game: &&ActiveGame| {
            situation.series().is_some() && game.duel.is_none()
                || request == CoachRequest::Hint && self.hints.walked(game).is_some()
        };
        let playing = situation.playing.filter(|_| cx.front.is_screen()).filter(can_be_helped);
        let costs_rank = match (request, playing) {
            (CoachRequest::ToggleCoachMode, _) => {
                let mut at_stake = cx
                    .profile
                    .games
                    .values()
                    .filter(|game| game.in_progress())
                    .chain(situation.playing);
                !cx.profile.settings.coach_mode && at_stake.any(has_rank)
            }
            (CoachRequest::BestGuess, Some(game)) => game.is_ranked(),
            (CoachRequest::Hint, Some(game)) => {
                self.hints.go_on(game);
                self.note_conclusion(cx);
                return Reply::action(Action::Tell(News::Coach));
            }
            (_, None) => return Reply::nothing(),
        };
        if costs_rank {
            Reply::show(MastermindDialog::Unrank(request))
        } else {
            self.help(request, cx)
        }
    }

    pub(super) fn help(
        &mut self,
        request: CoachRequest,
        cx: &mut Context,
    ) -> Reply<MastermindDialog> {
        match request {
            CoachRequest::ToggleCoachMode => {
                cx.profile.settings.coach_mode = !cx.profile.settings.coach_mode;
                return Reply::close();
            }
            CoachRequest::Hint => {
                self.hints.show_held();
                self.note_conclusion(cx);
            }
            CoachRequest::BestGuess => {
                self.hints.close();
                self.coaching.ask_for_guess(cx.situation());
                if let Some(guess) = self.coaching.view(cx.situation()).best_guess() {
                    place(guess, cx);
                }
            }
        }
        mark_helped(cx);
        Reply::close().and(Action::Tell(News::Coach))
    }

    pub(super) fn use_hint(
        &mut self,
        event: HintEvent,
        cx: &mut Context,
    ) -> Reply<MastermindDialog> {
        let Some(game) = cx.game_mut() else { return Reply::nothing() };
        let news = match event {
            HintEvent::Walk => {
                self.hints.walk(game);
                News::Coach
            }
            HintEvent::Back => {
                self.hints.go_back();
                News::Coach
            }
            HintEvent::Close => {
                self.hints.close();
                News::Draft
            }
        };
        Reply::action(Action::Tell(news))
    }

    fn note_conclusion(&mut self, cx: &mut Context) {
        if let Some(game) = cx.game_mut() {
            self.noting.undoably(game, |game| self.hints.note_conclusion(game));
        }
    }

    fn offer_hint(&mut self, says_something: bool, cx: &mut Context) -> Reply<MastermindDialog> {
        if !cx.front.is_screen() {
            self.hints.close();
            Reply::nothing()
        } else if !says_something {
            self.hints.show_held();
            Reply::action(Action::Tell(News::Coach))
        } else if cx.situation().playing.is_some_and(ActiveGame::is_ranked) {
            Reply::show(MastermindDialog::Unrank(CoachRequest::Hint))
        } else {
            self.help(CoachRequest::Hint, cx)
        }
    }
}

fn place(guess: Code, cx: &mut Context) {
    if let Some(series) = cx.game_mut().and_then(ActiveGame::series_mut) {
        let (draft, _) = series.draft_mut();
        draft.fill(guess);
    }
}

fn mark_helped(cx: &mut Context) {
    if let Some(game) = cx.game_mut().filter(|game| !game.game_has_ended()) {
        game.helped = true;
    }
}
