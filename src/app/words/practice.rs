//! The practice screen.

use std::sync::Arc;

use super::{Context, Words, WordsDialog};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
        screen::Screen,
    },
    rng::{Rng, Stream},
    sound::Sound,
    speech::Utterance,
    words::{
        BySide, Deck, DeckId, Pair, Side,
        practice::{Answer, Answered, Card, DeckLabel, Exercise, Grade, Sitting, Standing, Tap},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeEvent {
    Tap(Card),
    /// The pause after a round is over.
    NextRound,
    /// Another sitting with the same deck.
    Again,
}

/// Each answer is saved, and the sitting is not.
#[derive(Clone, Debug)]
pub struct Practising {
    pub id: DeckId,
    /// As it was when the sitting began.
    pub deck: Arc<Deck>,
    pub sitting: Sitting,
    /// It is kept up with each answer, so that no answer has to count the whole deck.
    pub standing: Standing,
}

impl Words {
    pub fn practise(&mut self, id: DeckId, cx: &Context) -> Reply<WordsDialog> {
        let Some(deck) = self.decks.find(id).cloned() else { return Reply::nothing() };
        let pairs: Vec<Arc<Pair>> = deck.playable(self.decks.missing_glyphs()).collect();
        let (rng, today) = (Rng::new(self.rng.next_u64(), Stream::Cards), cx.now.practice_day());
        let Some(sitting) = Sitting::new(&pairs, cx.learnt, today, rng) else {
            return Reply::show(WordsDialog::NothingToMatch);
        };
        let standing = cx.learnt.standing(pairs.iter().map(|pair| pair.key), today);
        self.practising = Some(Practising { id, deck, sitting, standing });
        Reply::action(Action::Open(Screen::Practice))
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
        let (id, sitting) = (practising.id, &mut practising.sitting);
        match event {
            PracticeEvent::Tap(card) => practising.tap(card, cx).unwrap_or_else(Reply::nothing),
            PracticeEvent::NextRound if sitting.round_is_done() => {
                sitting.next_round();
                let sound = if sitting.is_over() { Sound::Win } else { Sound::Flip };
                Reply::action(Action::Tell(News::PracticeRound)).and(Action::Play(sound))
            }
            PracticeEvent::Again if sitting.is_over() => self.practise(id, cx),
            PracticeEvent::NextRound | PracticeEvent::Again => Reply::nothing(),
        }
    }
}

impl Practising {
    fn tap(&mut self, card: Card, cx: &mut Context) -> Option<Reply<WordsDialog>> {
        let (tap, first_card) = self.sitting.tap(card)?;
        match tap {
            Tap::Found { counts: true } => self.answer(first_card, Grade::Right, cx),
            Tap::Missed { counts: true } => self.answer(first_card, Grade::Wrong, cx),
            _ => {}
        }
        let sound = if matches!(tap, Tap::Found { .. }) { Sound::Match } else { Sound::Peg };
        let reply =
            Reply::action(Action::Tell(News::Practised(card, tap))).and(Action::Play(sound));
        let pair = self.sitting.pair(card)?;
        // A picture that stands for its word must not give it away.
        if tap == Tap::LetGo || card.side == Side::First && pair.shows_picture_alone() {
            return Some(reply);
        }
        let text = pair.word(card.side);
        let language = self.deck.languages
            [if pair.sides[card.side].is_empty() { card.side.other() } else { card.side }];
        Some(reply.and(Action::Say(Utterance { text: text.into(), language })))
    }

    fn answer(&mut self, shown: Card, grade: Grade, cx: &mut Context) {
        let Some(pair) = self.sitting.pair(shown) else { return };
        let day = cx.now.practice_day();
        let is_private = pair.shows_picture_alone() && self.deck.file().is_some();
        let answered = Answered {
            key: pair.key,
            deck: DeckLabel { name: self.deck.name.clone(), id: Some(self.id) },
            words: if is_private { BySide::default() } else { pair.words().map(String::from) },
            answer: Answer {
                at: Some(cx.now.time),
                day,
                shown: Some(pair.lasting_side(shown.side)),
                exercise: Exercise::Match,
                grade,
            },
        };
        let before = cx.learnt.standing([pair.key], day);
        cx.learnt.add(answered.clone());
        self.standing = self.standing.moved(before, cx.learnt.standing([pair.key], day));
        cx.unsaved.answers.push((cx.profile, answered));
    }
}
