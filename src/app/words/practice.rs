//! The practice screen.

use std::sync::Arc;

use super::{Context, Words, WordsDialog};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
        request::{Direction, Practice},
        screen::Screen,
    },
    rng::{Rng, Stream},
    sound::Sound,
    speech::Utterance,
    words::{
        BySide, Deck, Pair, Side,
        practice::{
            Aim, Answer, Answered, Card, DeckLabel, Grade, Method, Phase, Sitting, Standing, Step,
            Tap,
        },
    },
};

/// No answer is longer, and judging costs time for each letter.
const MOST_TYPED: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeEvent {
    Tap(Card),
    Check(String),
    DontKnow,
    TurnOver,
    /// The player's verdict on a card that is turned over.
    Knew(bool),
    /// "I was right."
    Overrule,
    /// Leaves a new word, a verdict, or a table that is cleared.
    GoOn,
    /// Another sitting with the same deck. After a test, it has the words that were missed.
    Again,
}

/// Each answer is saved, and the sitting is not.
#[derive(Clone, Debug)]
pub struct Practising {
    pub request: Practice,
    /// The deck as it was when the sitting began.
    pub deck: Arc<Deck>,
    pub sitting: Sitting,
    /// These two are counted at the end, so that no other answer has to count the whole deck.
    pub standing: Standing,
    pub still_needed: usize,
    pairs: Arc<[Arc<Pair>]>,
}

impl Words {
    pub fn practise(&mut self, request: Practice, cx: &mut Context) -> Reply<WordsDialog> {
        let Some(deck) = self.decks.find(request.deck).cloned() else { return Reply::nothing() };
        let pairs = self.decks.playable(&deck);
        let plan = cx.profile.plans.entry(request.deck).or_default();
        match request.direction {
            Direction::Given(ask) => plan.ask = Some(ask),
            Direction::Picked
                if plan.ask.is_none() && pairs.iter().any(|pair| !pair.is_single()) =>
            {
                return Reply::show(WordsDialog::Direction(request.deck, Some(request.aim)));
            }
            Direction::Picked | Direction::AsBefore => {}
        }
        let study = cx.study(request.deck);
        let method = request
            .exercise
            .map_or(Method::Mixed { types: !cx.touch && !study.plan.flips }, Method::Only);
        let rng = Rng::new(self.rng.next_u64(), Stream::Cards);
        let Some(sitting) = Sitting::new(&pairs, &study, request.aim, method, rng) else {
            return Reply::show(WordsDialog::NothingToAsk(request.aim));
        };
        let pairs: Arc<[_]> = study.part_of(&pairs).into();
        let practising = Practising {
            request,
            deck,
            sitting,
            standing: Standing::default(),
            still_needed: 0,
            pairs,
        };
        let word = practising.word_to_say();
        self.practising = Some(practising);
        Reply::action(Action::Open(Screen::Practice)).and_any(word.map(Action::Say))
    }

    pub(super) fn handle_practice(
        &mut self,
        event: PracticeEvent,
        cx: &mut Context,
    ) -> Reply<WordsDialog> {
        let is_in_front = cx.screen == Screen::Practice && cx.front.is_screen();
        let Some(practising) = self.practising.as_mut().filter(|_| is_in_front) else {
            return Reply::nothing();
        };
        if event == PracticeEvent::Again && practising.sitting.is_over() {
            let Practising { request, sitting, standing, .. } = practising;
            let aim = match request.aim {
                Aim::Test if !sitting.misses().is_empty() && standing.hard > 0 => Aim::Hard,
                _ => Aim::Learn,
            };
            let request = Practice { aim, ..*request };
            return self.practise(request, cx);
        }
        let reply = practising.handle(event);
        practising.keep_answers(cx);
        reply.unwrap_or_else(Reply::nothing)
    }
}

impl Practising {
    /// `None` if the event does not fit the moment.
    fn handle(&mut self, event: PracticeEvent) -> Option<Reply<WordsDialog>> {
        let sitting = &mut self.sitting;
        match event {
            PracticeEvent::Tap(card) => {
                let (tap, _) = sitting.tap(card)?;
                return self.tell_of_tap(tap, card);
            }
            PracticeEvent::DontKnow if sitting.table().is_some() => {
                let (tap, card) = sitting.reveal()?;
                return self.tell_of_tap(tap, card);
            }
            PracticeEvent::DontKnow => sitting.give_up()?,
            PracticeEvent::Check(typed) => {
                sitting.check(
                    &crate::import::clean(&typed).chars().take(MOST_TYPED).collect::<String>(),
                )?;
            }
            PracticeEvent::TurnOver => sitting.turn_over()?,
            PracticeEvent::Knew(knew_it) => sitting.confess(knew_it)?,
            PracticeEvent::Overrule => sitting.overrule()?,
            PracticeEvent::GoOn => sitting.go_on()?,
            PracticeEvent::Again => return None,
        }
        let sound = match sitting.question().map(|question| &question.phase) {
            Some(Phase::Judged(verdict, _)) if verdict.grade() == Grade::Right => Sound::Match,
            Some(Phase::Judged(..)) => Sound::Peg,
            _ if sitting.is_over() && sitting.misses().is_empty() => Sound::Win,
            _ => Sound::Flip,
        };
        let reply = Reply::action(Action::Tell(News::PracticeStep)).and(Action::Play(sound));
        Some(reply.and_any(self.word_to_say().map(Action::Say)))
    }

    fn tell_of_tap(&self, tap: Tap, card: Card) -> Option<Reply<WordsDialog>> {
        let sound = if matches!(tap, Tap::Found { .. }) { Sound::Match } else { Sound::Peg };
        let pair = self.sitting.table()?.pair(card)?;
        let word = self.spoken(pair, card.side).filter(|_| tap != Tap::LetGo);
        let reply =
            Reply::action(Action::Tell(News::Practised(card, tap))).and(Action::Play(sound));
        Some(reply.and_any(word.map(Action::Say)))
    }

    /// The answer if it is in sight, and else the question.
    fn word_to_say(&self) -> Option<Utterance> {
        match self.sitting.step() {
            Step::Show(prompt) => self.spoken(&prompt.pair, prompt.shown.other()),
            Step::Recall(question) => {
                let is_hidden = matches!(question.phase, Phase::Typing | Phase::FaceDown);
                let shown = question.prompt.shown;
                self.spoken(&question.prompt.pair, if is_hidden { shown } else { shown.other() })
            }
            Step::Match(_) | Step::Over => None,
        }
    }

    /// A picture that stands for its word must not give it away.
    fn spoken(&self, pair: &Pair, side: Side) -> Option<Utterance> {
        let is_wordless = side == Side::First && pair.shows_picture_alone();
        (!is_wordless).then(|| Utterance {
            text: pair.word(side).into(),
            language: self.deck.language(pair, side),
        })
    }

    fn keep_answers(&mut self, cx: &mut Context) {
        let id = self.request.deck;
        for (prompt, exercise, grade) in self.sitting.take_counted() {
            let pair = &prompt.pair;
            let is_private = pair.shows_picture_alone() && self.deck.file().is_some();
            let answered = Answered {
                key: pair.key,
                deck: DeckLabel { name: self.deck.name.clone(), id: Some(id) },
                words: if is_private { BySide::default() } else { pair.words().map(String::from) },
                answer: Answer {
                    at: Some(cx.now.time),
                    day: cx.now.practice_day(),
                    shown: Some(pair.lasting_side(prompt.shown)),
                    exercise,
                    grade,
                },
            };
            cx.learnt.add(answered.clone());
            cx.unsaved.answers.push((cx.profile.id, answered));
        }
        if self.sitting.is_over() {
            self.standing = cx.study(id).standing(&self.pairs);
            self.still_needed = cx.study(id).needed_today(&self.pairs);
        }
    }
}
