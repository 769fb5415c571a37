//! The practice screen.

use jiff::civil::Date;

use super::{feedback::News, reply::Action, screen::Screen};
use crate::{
    player::Profile,
    practice::{Card, Review, Sitting, Tap},
    rng::{Rng, Stream},
    sound::Sound,
    speech::Utterance,
    store::OwnDeck,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeEvent {
    Tap(Card),
    /// The pause after a round is over.
    NextRound,
    /// Another sitting with the same deck.
    Again,
}

#[derive(Clone, Debug)]
pub struct Practice {
    rng: Rng,
    /// The deck as it was when the sitting began. Each answer is saved, and the sitting is not.
    sitting: Option<(OwnDeck, Sitting)>,
}

impl Practice {
    pub fn new(rng: Rng) -> Self {
        Self { rng, sitting: None }
    }

    pub fn sitting(&self) -> Option<(&OwnDeck, &Sitting)> {
        self.sitting.as_ref().map(|(deck, sitting)| (deck, sitting))
    }

    pub fn start(&mut self, deck: OwnDeck, profile: &Profile, today: Date) -> Vec<Action> {
        let rng = Rng::new(self.rng.next_u64(), Stream::Cards);
        let Some(sitting) = Sitting::new(&deck.pairs, &profile.learnt, today, rng) else {
            return vec![Action::Tell(News::FormRefused)];
        };
        self.sitting = Some((deck, sitting));
        vec![Action::Open(Screen::Practice)]
    }

    pub fn handle(
        &mut self,
        event: PracticeEvent,
        profile: &mut Profile,
        today: Date,
    ) -> Vec<Action> {
        let Some((deck, sitting)) = &mut self.sitting else { return Vec::new() };
        match event {
            PracticeEvent::Tap(card) => {
                tap(deck, sitting, card, profile, today).unwrap_or_default()
            }
            PracticeEvent::NextRound if sitting.round_is_done() => {
                sitting.next_round();
                let sound = if sitting.is_over() { Sound::Win } else { Sound::Flip };
                vec![Action::Tell(News::PracticeRound), Action::Play(sound)]
            }
            PracticeEvent::Again if sitting.is_over() => {
                let deck = deck.clone();
                self.start(deck, profile, today)
            }
            PracticeEvent::NextRound | PracticeEvent::Again => Vec::new(),
        }
    }
}

fn tap(
    deck: &OwnDeck,
    sitting: &mut Sitting,
    card: Card,
    profile: &mut Profile,
    today: Date,
) -> Option<Vec<Action>> {
    let tapped = sitting.pair(card)?;
    // A picture that stands for its word must not give it away.
    let is_picture = card.side == 0 && tapped.shows_picture_alone();
    let word = Utterance {
        text: tapped.words[card.side].clone(),
        language: deck.text.languages[card.side],
    };
    let (tap, pair) = sitting.tap(card)?;
    if let Tap::Found { counts: true } | Tap::Missed { counts: true } = tap {
        let right = matches!(tap, Tap::Found { .. });
        profile.learnt.review(&deck.name, pair, Review { date: today, right });
    }
    let sound = if matches!(tap, Tap::Found { .. }) { Sound::Match } else { Sound::Peg };
    let mut actions = vec![Action::Tell(News::Practised(card, tap)), Action::Play(sound)];
    if tap != Tap::LetGo && !is_picture {
        actions.push(Action::Say(word));
    }
    Some(actions)
}
