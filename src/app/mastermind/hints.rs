//! Hints, a page at a time. A game counts as helped only once a hint that says something is shown.

use super::question::{Answer, Question, Task};
use crate::{
    mastermind::{
        Notes, Series,
        logic::Fact,
        reason::{Hint, Page},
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

#[derive(Clone, Debug, Default)]
pub struct Hints {
    game: Option<GameId>,
    /// What the hints of this game have concluded.
    told: Vec<Fact>,
    /// It lasts until a row is played.
    open: Option<(Question, Stage)>,
}

impl Hints {
    pub fn view(&self, game: &ActiveGame) -> Option<HintView<'_>> {
        match self.stage(game)? {
            Stage::Asked => (!game.is_ranked()).then_some(HintView::Thinking),
            Stage::Held(_) => None,
            Stage::Shown(hint, page) => Some(HintView::Shown(hint, *page)),
        }
    }

    pub fn question(&self, game: &ActiveGame) -> Option<Question> {
        let (question, _) = self.open.as_ref()?;
        matches!(self.stage(game)?, Stage::Asked).then(|| question.clone())
    }

    /// Goes to the next page, or asks for the next hint.
    pub fn go_on(&mut self, game: &ActiveGame) {
        let next = match self.stage(game) {
            Some(Stage::Shown(hint, page)) => hint.page_after(*page),
            _ => None,
        };
        match (next, game.series()) {
            (Some(page), _) => self.turn_to(page),
            (None, Some(series)) => self.ask(game.game_id(), series),
            (None, None) => {}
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
        self.open = Some((question.clone(), Stage::Held(hint.clone())));
        Some(**hint != Hint::Nothing)
    }

    pub fn show_held(&mut self) {
        if let Some((_, stage)) = &mut self.open
            && let Stage::Held(hint) = stage
        {
            *stage = Stage::Shown(hint.clone(), Page::Where);
            self.turn_to(Page::Where);
        }
    }

    pub fn show_detail(&mut self) {
        if matches!(&self.open, Some((_, Stage::Shown(hint, page))) if hint.has_detail(*page)) {
            self.turn_to(Page::Link(0));
        }
    }

    pub fn go_back(&mut self) {
        if let Some((_, Stage::Shown(_, Page::Link(link @ 1..)))) = self.open {
            self.turn_to(Page::Link(link - 1));
        }
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// The game's notes, with all that its hints have concluded.
    pub fn notes_with_hints(&self, game: &ActiveGame) -> Option<Notes> {
        let series = game.series().filter(|_| self.game == Some(game.game_id()))?;
        let mut notes = series.notes.clone();
        for &fact in &self.told {
            notes.write(fact, series.game().rules());
        }
        Some(notes)
    }

    fn ask(&mut self, id: GameId, series: &Series) {
        if self.game.replace(id) != Some(id) {
            self.told.clear();
        }
        let task = Task::Hint { notes: series.notes.facts().to_vec(), told: self.told.clone() };
        self.open = Some((Question::about(series.game(), task), Stage::Asked));
    }

    fn turn_to(&mut self, wanted: Page) {
        let Some((_, Stage::Shown(hint, page))) = &mut self.open else { return };
        *page = wanted;
        if let Some(step) = hint.step().filter(|_| hint.page_after(wanted).is_none()) {
            self.told.extend(&step.facts);
        }
    }

    fn stage(&self, game: &ActiveGame) -> Option<&Stage> {
        let (question, stage) = self.open.as_ref()?;
        let is_current =
            self.game == Some(game.game_id()) && game.series()?.game().rows() == question.rows;
        (is_current && !game.game_has_ended()).then_some(stage)
    }
}
