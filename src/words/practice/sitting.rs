//! One sitting. It shows new words a few at a time, has them matched, and then asks for them.

use std::{cmp::Reverse, collections::VecDeque, sync::Arc};

use jiff::civil::Date;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Aim, Card, Exercise, Grade, Judge, Learnt, Plan, Prompt, Study, Table, Tap, Verdict,
    selection::IN_A_SITTING,
    table::{Meanings, ON_A_TABLE},
};
use crate::{
    rng::Rng,
    words::{Pair, Side},
};

/// How often a word comes back in one sitting, so that each sitting ends.
const MOST_RETURNS: u8 = 3;
/// A missed word comes back after so many other questions.
const QUESTIONS_BETWEEN: usize = 3;
/// A longer answer is turned over, and not typed.
const MOST_TYPED: usize = 40;

/// The exercises of a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Show, match and recall. Without `types`, cards are turned over.
    Mixed {
        types: bool,
    },
    Only(Exercise),
}

#[derive(Clone, Debug)]
pub enum Step {
    /// A new word, with its partner.
    Show(Prompt),
    Match(Table),
    Recall(Question),
    Over,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: Prompt,
    pub phase: Phase,
    item: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Typing,
    FaceDown,
    /// The player is to say whether they knew it.
    Turned,
    /// It has what was typed.
    Judged(Verdict, String),
}

/// An answer that says something new of what the player knows.
pub type Counted = (Prompt, Exercise, Grade);

#[derive(Clone, Debug)]
struct Item {
    prompt: Prompt,
    meanings: Meanings,
    /// Without this it is only matched.
    is_recalled: bool,
    /// The grade of its first answer in its last exercise.
    first_try: Option<Grade>,
    has_missed_a_match: bool,
    returns: u8,
    is_done: bool,
}

/// Each has a place in `items`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Show(usize),
    Match(usize),
    Recall(usize),
}

#[derive(Clone, Debug)]
pub struct Sitting {
    pub aim: Aim,
    method: Method,
    judge: Arc<Judge>,
    rng: Rng,
    items: Vec<Item>,
    tasks: VecDeque<Task>,
    step: Step,
    steps_begun: usize,
    counted: Vec<Counted>,
}

impl Sitting {
    /// `deck` has all pairs that can be drawn. `None` if there is nothing to ask.
    pub fn new(
        deck: &[Arc<Pair>],
        study: &Study,
        aim: Aim,
        method: Method,
        rng: Rng,
    ) -> Option<Self> {
        let recalls = method != Method::Only(Exercise::Match);
        let (ranked, count) = study.choose(study.part_of(deck), aim, recalls);
        let mut sitting = Self {
            aim,
            method,
            judge: Arc::new(Judge::new(deck)),
            rng,
            items: items(ranked, count, method),
            tasks: VecDeque::new(),
            step: Step::Over,
            steps_begun: 0,
            counted: Vec::new(),
        };
        sitting.lay_out(study);
        sitting.begin_step();
        (!sitting.is_over()).then_some(sitting)
    }

    /// Whether a player who is new to this deck gets a sitting, with any exercises or with just this one.
    pub fn is_possible(deck: &[Arc<Pair>], only: Option<Exercise>) -> bool {
        let study = Study { plan: Plan::default(), learnt: &Learnt::new(), today: Date::MIN };
        let (ranked, count) = study.choose(deck, Aim::Learn, true);
        !items(ranked, count, only.map_or(Method::Mixed { types: true }, Method::Only)).is_empty()
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn question(&self) -> Option<&Question> {
        if let Step::Recall(question) = &self.step { Some(question) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Step::Match(table) = &self.step { Some(table) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.step, Step::Over)
    }

    pub fn steps_begun(&self) -> usize {
        self.steps_begun
    }

    /// How many of its words are done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.items.iter().filter(|item| item.is_done).count(), self.items.len())
    }

    /// How many of its words were right at the first try.
    pub fn score(&self) -> usize {
        self.items.iter().filter(|item| item.first_try == Some(Grade::Right)).count()
    }

    /// Whether any word was asked for with nothing in sight.
    pub fn has_recalls(&self) -> bool {
        self.items.iter().any(|item| item.is_recalled)
    }

    /// The words that were not right at the first try, the most often missed first.
    pub fn misses(&self) -> Vec<(&Prompt, Grade)> {
        let mut missed: Vec<&Item> = self.items.iter().collect();
        missed.sort_by_key(|item| (item.first_try, Reverse(item.returns)));
        let graded = missed.into_iter().filter_map(|item| Some((&item.prompt, item.first_try?)));
        graded.filter(|(_, grade)| *grade != Grade::Right).collect()
    }

    /// The letters that the answers on this side have, and a keyboard may lack.
    pub fn letters(&self, side: Side) -> &[char] {
        self.judge.letters(side)
    }

    /// The answers since the last call that are to be kept.
    pub fn take_counted(&mut self) -> Vec<Counted> {
        std::mem::take(&mut self.counted)
    }

    /// Whether the player may say "I was right".
    pub fn can_be_overruled(&self) -> bool {
        let Step::Recall(Question { phase: Phase::Judged(verdict, _), .. }) = &self.step else {
            return false;
        };
        verdict.grade() == Grade::Wrong && *verdict != Verdict::Unknown && self.aim != Aim::Test
    }

    /// Returns the card that it is about, as `Table::tap` does.
    pub fn tap(&mut self, card: Card) -> Option<(Tap, Card)> {
        self.on_table(|table| table.tap(card))
    }

    /// "I don't know", on the table.
    pub fn reveal(&mut self) -> Option<(Tap, Card)> {
        self.on_table(Table::reveal)
    }

    /// This and the following return `None` if they do not fit the moment.
    pub fn check(&mut self, typed: &str) -> Option<()> {
        let question = self.question_in(&[Phase::Typing]).filter(|_| !typed.is_empty())?;
        let verdict = self.judge.verdict(&question.prompt, typed);
        self.judged(question, verdict, typed);
        Some(())
    }

    /// "I don't know", for a question.
    pub fn give_up(&mut self) -> Option<()> {
        let question = self.question_in(&[Phase::Typing, Phase::FaceDown])?;
        self.judged(question, Verdict::Unknown, "");
        Some(())
    }

    pub fn turn_over(&mut self) -> Option<()> {
        self.step = Step::Recall(Question {
            phase: Phase::Turned,
            ..self.question_in(&[Phase::FaceDown])?
        });
        Some(())
    }

    /// The player's own verdict on a card that is turned over.
    pub fn confess(&mut self, knew_it: bool) -> Option<()> {
        let question = self.question_in(&[Phase::Turned])?;
        self.recalled(
            question.item,
            Exercise::Flip,
            if knew_it { Grade::Right } else { Grade::Wrong },
        );
        self.begin_step();
        Some(())
    }

    pub fn overrule(&mut self) -> Option<()> {
        let Step::Recall(Question { item: place, .. }) = self.step else { return None };
        self.can_be_overruled().then_some(())?;
        self.tasks.retain(|&task| task != Task::Recall(place));
        let item = &mut self.items[place];
        item.is_done = true;
        if item.returns == 1 {
            item.first_try = Some(Grade::Right);
            self.counted.push((item.prompt.clone(), Exercise::Overrule, Grade::Right));
        }
        self.begin_step();
        Some(())
    }

    /// Leaves a step that is done.
    pub fn go_on(&mut self) -> Option<()> {
        let is_done = match &self.step {
            Step::Show(_) => true,
            Step::Match(table) => table.is_cleared(),
            Step::Recall(question) => matches!(question.phase, Phase::Judged(..)),
            Step::Over => false,
        };
        is_done.then(|| self.begin_step())
    }

    /// Words that the player has met come first, and then the new ones, a few at a time.
    fn lay_out(&mut self, study: &Study) {
        let is_mixed = matches!(self.method, Method::Mixed { .. }) && self.aim != Aim::Test;
        let (mut old, mut new, mut second_ways) = (Vec::new(), Vec::new(), Vec::new());
        for (place, Item { prompt, is_recalled, .. }) in self.items.iter().enumerate() {
            let is_second_way = self.aim != Aim::Test && self.place_of(&prompt.pair) != Some(place);
            match (is_second_way, is_recalled) {
                (true, _) => second_ways.push(Task::Recall(place)),
                (_, true) if is_mixed && study.learnt.get(prompt.pair.key).is_none() => {
                    new.push(place)
                }
                (_, true) => old.push(Task::Recall(place)),
                (_, false) => old.push(Task::Match(place)),
            }
        }
        self.rng.shuffle(&mut old);
        old.sort_by_key(|task| matches!(task, Task::Match(_)));
        self.tasks.extend(old);
        let size = new.len().div_ceil(new.len().div_ceil(ON_A_TABLE).max(1)).max(1);
        for batch in new.chunks_mut(size) {
            self.tasks.extend(batch.iter().copied().map(Task::Show));
            let fit =
                batch.iter().copied().filter(|&place| self.items[place].prompt.pair.fits_cards());
            self.tasks.extend(fit.map(Task::Match));
            self.rng.shuffle(batch);
            self.tasks.extend(batch.iter().copied().map(Task::Recall));
        }
        self.rng.shuffle(&mut second_ways);
        self.tasks.extend(second_ways);
    }

    fn begin_step(&mut self) {
        self.steps_begun += 1;
        self.step = loop {
            match self.tasks.pop_front() {
                None => break Step::Over,
                Some(Task::Show(place)) => break Step::Show(self.items[place].prompt.clone()),
                Some(Task::Recall(item)) => {
                    let prompt = self.items[item].prompt.clone();
                    let phase =
                        if self.is_typed(&prompt) { Phase::Typing } else { Phase::FaceDown };
                    break Step::Recall(Question { prompt, phase, item });
                }
                Some(Task::Match(first)) => {
                    let pairs = self.deal(first);
                    if pairs.len() > 1 {
                        break Step::Match(Table::new(pairs, &mut self.rng));
                    }
                }
            }
        };
    }

    fn is_typed(&self, prompt: &Prompt) -> bool {
        match self.method {
            Method::Mixed { types } => {
                types && prompt.answer().graphemes(true).count() <= MOST_TYPED
            }
            Method::Only(exercise) => exercise == Exercise::Type,
        }
    }

    /// Pairs that are done fill up a table, so that one that comes back is not given away.
    fn deal(&mut self, first: usize) -> Vec<Arc<Pair>> {
        let waiting = self
            .tasks
            .iter()
            .map_while(|task| if let Task::Match(place) = task { Some(*place) } else { None });
        let is_spare = |&place: &usize| {
            self.items[place].is_done && self.items[place].prompt.pair.fits_cards()
        };
        let mut spare: Vec<usize> = (0..self.items.len()).filter(is_spare).collect();
        self.rng.shuffle(&mut spare);
        let mut dealt = vec![first];
        for place in waiting.chain(spare) {
            let clashes =
                |&other: &usize| self.items[place].meanings.clash(&self.items[other].meanings);
            if dealt.len() < ON_A_TABLE && !dealt.iter().any(clashes) {
                dealt.push(place);
            }
        }
        self.tasks.retain(|task| !matches!(task, Task::Match(place) if dealt.contains(place)));
        dealt.into_iter().map(|place| self.items[place].prompt.pair.clone()).collect()
    }

    fn on_table(
        &mut self,
        act: impl FnOnce(&mut Table) -> Option<(Tap, Card)>,
    ) -> Option<(Tap, Card)> {
        let Step::Match(table) = &mut self.step else { return None };
        let (tap, card) = act(table)?;
        let pair = table.pair(card)?.clone();
        let place = self.place_of(&pair)?;
        let item = &mut self.items[place];
        let grade = match tap {
            Tap::Found { is_sure: true } if !item.is_done && !item.has_missed_a_match => {
                Some(Grade::Right)
            }
            Tap::Missed | Tap::Revealed if !item.has_missed_a_match => Some(Grade::Wrong),
            _ => None,
        };
        item.has_missed_a_match |= grade == Some(Grade::Wrong);
        self.counted
            .extend(grade.map(|grade| (Prompt { pair, shown: card.side }, Exercise::Match, grade)));
        if !item.is_recalled {
            item.first_try = grade.or(item.first_try);
            match tap {
                Tap::Missed => item.is_done = false,
                Tap::Found { is_sure } if is_sure || item.is_done => item.is_done = true,
                Tap::Found { .. } | Tap::Revealed => {
                    self.bring_back(place, Task::Match(place), self.tasks.len())
                }
                Tap::Chose | Tap::LetGo => {}
            }
        }
        Some((tap, card))
    }

    fn question_in(&self, phases: &[Phase]) -> Option<Question> {
        self.question().filter(|question| phases.contains(&question.phase)).cloned()
    }

    fn judged(&mut self, question: Question, verdict: Verdict, typed: &str) {
        let exercise =
            if question.phase == Phase::Typing { Exercise::Type } else { Exercise::Flip };
        self.recalled(question.item, exercise, verdict.grade());
        self.step =
            Step::Recall(Question { phase: Phase::Judged(verdict, typed.into()), ..question });
    }

    /// Only the first try counts. A word that was almost right is asked again at once.
    fn recalled(&mut self, place: usize, exercise: Exercise, grade: Grade) {
        let item = &mut self.items[place];
        if item.first_try.is_none() {
            item.first_try = Some(grade);
            self.counted.push((item.prompt.clone(), exercise, grade));
        }
        if grade == Grade::Right || self.aim == Aim::Test {
            item.is_done = true;
            return;
        }
        let questions =
            self.tasks.iter().enumerate().filter(|(_, task)| matches!(task, Task::Recall(_)));
        let later = questions.map(|(at, _)| at + 1).take(QUESTIONS_BETWEEN).last();
        self.bring_back(
            place,
            Task::Recall(place),
            later.filter(|_| grade == Grade::Wrong).unwrap_or(0),
        );
    }

    fn bring_back(&mut self, place: usize, task: Task, at: usize) {
        let item = &mut self.items[place];
        item.is_done = item.returns == MOST_RETURNS;
        if !item.is_done {
            item.returns += 1;
            self.tasks.insert(at, task);
        }
    }

    fn place_of(&self, pair: &Pair) -> Option<usize> {
        self.items.iter().position(|item| item.prompt.pair.key == pair.key)
    }
}

/// The first so many that can be practised. One that is only matched must have another to lie beside.
fn items(ranked: Vec<Prompt>, count: usize, method: Method) -> Vec<Item> {
    let clashes = |own: &Meanings, items: &[Item]| {
        items.iter().filter(|other| own.clash(&other.meanings)).count()
    };
    let mut items: Vec<Item> = Vec::new();
    for prompt in ranked {
        if items.len() == count {
            break;
        }
        let meanings = Meanings::of(&prompt.pair);
        let is_recalled = prompt.pair.can_be_recalled() && method != Method::Only(Exercise::Match);
        let can_be_matched = || {
            matches!(method, Method::Mixed { .. } | Method::Only(Exercise::Match))
                && prompt.pair.fits_cards()
                && !prompt.pair.is_nameless()
                && items.iter().all(|item| item.prompt.pair.key != prompt.pair.key)
                // Pairs that share a word need a table each.
                && clashes(&meanings, &items) < IN_A_SITTING / ON_A_TABLE
        };
        if is_recalled || can_be_matched() {
            items.push(Item {
                prompt,
                meanings,
                is_recalled,
                first_try: None,
                has_missed_a_match: false,
                returns: 0,
                is_done: false,
            });
        }
    }
    let has_company =
        |item: &&Item| item.is_recalled || clashes(&item.meanings, &items) < items.len();
    items.iter().filter(has_company).cloned().collect()
}
