//! Hints, a page at a time. A game counts as helped only once a hint that says something is shown.

use super::question::{Answer, Question, Task};
use crate::{
    mastermind::{
        Notes, Puzzle,
        reason::{Hint, Page, Step},
    },
    player::{ActiveGame, GameId},
};

#[derive(Clone, Debug)]
enum Stage {
    Asked,
    /// The player has yet to agree that it costs the rank.
    Held(Box<Hint>),
    Shown(Box<Hint>, Page),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintView<'a> {
    Thinking,
    Shown(&'a Hint, Page),
}

/// It lasts until a row is played.
#[derive(Clone, Debug)]
struct Open {
    game: GameId,
    question: Question,
    stage: Stage,
    /// It follows another hint, and so does not first say where to look.
    is_direct: bool,
    /// All that the walk through an ended puzzle has shown.
    walked: Option<Notes>,
}

#[derive(Clone, Debug, Default)]
pub struct Hints(Option<Open>);

impl Hints {
    pub fn view(&self, game: &ActiveGame) -> Option<HintView<'_>> {
        match &self.open(game)?.stage {
            Stage::Asked => (!game.is_ranked()).then_some(HintView::Thinking),
            Stage::Held(_) => None,
            Stage::Shown(hint, page) => Some(HintView::Shown(hint, *page)),
        }
    }

    pub fn question(&self, game: &ActiveGame) -> Option<Question> {
        self.open(game)
            .filter(|open| matches!(open.stage, Stage::Asked))
            .map(|open| open.question.clone())
    }

    pub fn walked(&self, game: &ActiveGame) -> Option<&Notes> {
        self.open(game)?.walked.as_ref()
    }

    /// Begins a walk through a puzzle whose answer is known.
    pub fn walk(&mut self, game: &ActiveGame) {
        if game.source.is_puzzle() && game.game_has_ended() && !game.hides_its_answer() {
            self.ask(game, Some(Notes::default()), true);
        }
    }

    /// Goes to the next page, or asks for the next hint. A walk ends after its last one.
    pub fn go_on(&mut self, game: &ActiveGame) {
        let walked = self.walked(game).cloned();
        match self.view(game) {
            Some(HintView::Thinking) => {}
            Some(HintView::Shown(hint, page)) => match hint.page_after(page) {
                Some(next) => self.turn_to(next),
                None if walked.is_some() && hint.step().is_none() => self.close(),
                None => self.ask(game, walked, true),
            },
            None => self.ask(game, None, false),
        }
    }

    /// Holds the hint that was asked for. Returns whether it says something; `None` if it is stale.
    pub fn take(
        &mut self,
        question: &Question,
        answer: &Answer,
        game: &ActiveGame,
    ) -> Option<bool> {
        let Answer::Hint(hint) = answer else { return None };
        self.question(game).filter(|asked| asked == question)?;
        self.0.as_mut()?.stage = Stage::Held(hint.clone());
        Some(**hint != Hint::Nothing)
    }

    pub fn show_held(&mut self) {
        if let Some(open) = &mut self.0
            && let Stage::Held(hint) = &open.stage
        {
            let page =
                hint.page_after(Page::Where).filter(|_| open.is_direct).unwrap_or(Page::Where);
            open.stage = Stage::Shown(hint.clone(), page);
        }
    }

    pub fn go_back(&mut self) {
        if let Some(Open { stage: Stage::Shown(_, Page::Link(link @ 1..)), .. }) = self.0 {
            self.turn_to(Page::Link(link - 1));
        }
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    /// If the page that is shown concludes a step, writes it into the notes of the walk, or else of the game.
    pub fn note_conclusion(&mut self, game: &mut ActiveGame) {
        let Some(HintView::Shown(hint, page)) = self.view(game) else { return };
        let step = hint.step().filter(|_| hint.page_after(page).is_none());
        let facts = step.map(Step::all_facts).unwrap_or_default();
        let walked = self.0.as_mut().and_then(|open| open.walked.as_mut());
        if let Some(notes) = walked.or(game.series_mut().map(|series| &mut series.notes)) {
            facts.into_iter().for_each(|fact| notes.write(fact));
        }
    }

    fn ask(&mut self, game: &ActiveGame, walked: Option<Notes>, is_direct: bool) {
        let Some(series) = game.series() else { return };
        let notes = walked.as_ref().unwrap_or(&series.notes).facts().to_vec();
        let mut question = Question::about(series.game(), Task::Hint(notes));
        if walked.is_some() {
            question.rows.truncate(Puzzle::given_rows(series.game()));
        }
        self.0 =
            Some(Open { game: game.game_id(), question, stage: Stage::Asked, is_direct, walked });
    }

    fn turn_to(&mut self, wanted: Page) {
        if let Some(Open { stage: Stage::Shown(_, page), .. }) = &mut self.0 {
            *page = wanted;
        }
    }

    fn open(&self, game: &ActiveGame) -> Option<&Open> {
        let open = self.0.as_ref().filter(|open| open.game == game.game_id())?;
        let is_current =
            game.series()?.game().rows() == open.question.rows && !game.game_has_ended();
        (is_current || open.walked.is_some()).then_some(open)
    }
}
