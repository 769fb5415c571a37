//! Random events, thrown at the app.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    mastermind::Grade,
    player::{ActiveGame, Play},
    test_support::{
        DISCARD, now,
        random::{assert_sound, step},
        seeded,
    },
};

fn moves(game: &ActiveGame) -> usize {
    match &game.play {
        Play::Series(series) => usize::from(series.number()) * 100 + series.game().rows().len(),
        Play::Making(_) => 0,
        Play::Cards(game) => game.flips().len(),
    }
}

fn is_quick(asked: &Question) -> bool {
    asked.rules.holes() < 4 || matches!(asked.task, Task::Hint(_) | Task::Puzzle(Grade::Easy, _))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_event_breaks_the_app_or_loses_a_game(steps in vec(step(), 300)) {
        let mut app = App::new(Household::default(), &Launch::default(), 1, now());
        for step in steps {
            let event = step.event(&app);
            let before = app.clone();
            app.handle(event.clone(), now());
            assert_sound(&app);
            let asked = matches!(
                before.dialog_of(),
                Some(GameDialog::Replace(_) | GameDialog::Resume(_) | GameDialog::EndSeries)
            );
            let may_clear = (asked && [DISCARD, GameEvent::EndSeries.into()].contains(&event))
                || event == GameEvent::AskEndSeries.into();
            let deals_at_once = before.game().filter(|game| {
                let is_cards_alone = game.cards().is_some() && game.source.mode().is_played_alone();
                is_cards_alone && event == GameEvent::NewGame.into()
            });
            let is_move = matches!(
                event,
                Event::Mastermind(MastermindEvent::Move(_)) | Event::CardMatch(CardMatchEvent::Flip(_))
            );
            let covered = before.dialog().is_some() && is_move;
            let games = &app.household().profiles[&before.profile().id].games;
            for (slot, old) in &before.profile().games {
                let new = games.get(slot).filter(|new| new.number == old.number);
                let recorded = app.history().records().iter().filter(|r| r.id == old.game_id()).count();
                match new {
                    Some(new) if covered => prop_assert_eq!(new, old),
                    Some(new) => prop_assert!(moves(new) >= moves(old)),
                    None => prop_assert!(may_clear || deals_at_once == Some(old) || !old.in_progress(), "{event:?}"),
                }
                let ended = new.filter(|new| new.game_id() == old.game_id()).unwrap_or(old).game_has_ended();
                let abandoned = new.is_none() && old.would_be_abandoned();
                prop_assert_eq!(recorded, usize::from((ended && old.making().is_none()) || abandoned));
            }
            if let Some((ticket, _)) = app.pending().filter(|_| app.feedback().steps.is_multiple_of(3)) {
                app.handle(CardMatchEvent::Due(ticket).into(), now());
            }
            // Larger boards would take long in an unoptimised build.
            if let Some(question) = app.open_question().filter(is_quick) {
                let answer = question.answer(&Default::default()).unwrap();
                app.take_answer(question, answer);
            }
        }
    }
}
