//! Answers, from the sitting to their file and back.

use std::{fs, path::PathBuf, time::Duration};

use jiff::{ToSpan, civil::date};

use super::{Session, finish_sitting, lasting, paste_deck, practise_first_deck, send};
use crate::{
    app::{DeckPageEvent, PracticeEvent, WordsDialog},
    store::format::read_answers,
    test_support::*,
    words::{
        Side,
        practice::{Aim, Ask, Exercise, Stretch},
    },
};

const PETS: &str = "dog,Hund\ncat,Katze\ncow,Kuh";

fn answers_file(data: &tempfile::TempDir) -> PathBuf {
    data.path()
        .join(files(data.path()).into_keys().find(|path| path.ends_with("words.jsonl")).unwrap())
}

fn answers(session: &Session) -> usize {
    session.app().learnt().iter().map(|(_, memory)| memory.answers().len()).sum()
}

#[test]
fn an_answer_is_one_more_line_after_those_of_format_5() {
    let data = folder_of(&fixture(5));
    let (file, mut session) = (answers_file(&data), open(data.path()));
    let before = fs::read_to_string(&file).unwrap();
    send!(session, crate::app::ProfileEvent::Load(super::id_of(&session, "Player")));
    practise_first_deck(&mut session, true);
    session.flush();
    assert_eq!(
        fs::read_to_string(&file).unwrap().strip_prefix(&before).unwrap().lines().count(),
        1
    );
    let kept = lasting(session.app());
    drop(session);
    let session = open(data.path());
    assert_eq!((answers(&session), lasting(session.app())), (2, kept));
}

#[test]
fn two_old_lines_with_one_key_lose_no_answer() {
    let line = |reviews: &str| {
        format!(
            r#"{{"version":5,"key":"1","deck":"P","words":["a","b"],"reviews":[["2026-05-01",true],{reviews}]}}"#
        )
    };
    let text = [r#"["2026-05-04",true]"#, r#"["2026-05-02",false]"#].map(line).join("\n");
    let (learnt, fault) = read_answers(text.as_bytes());
    let days: Vec<i8> = learnt
        .iter()
        .flat_map(|(_, memory)| memory.answers())
        .map(|answer| answer.day.day())
        .collect();
    assert_eq!((days, fault), (vec![1, 2, 4], None));
}

#[test]
fn answers_from_another_machine_join_those_that_they_replaced() {
    let data = scratch();
    let mut session = open(data.path());
    paste_deck(&mut session, "Pets", PETS);
    let there = folder_of(&files(data.path()));
    practise_first_deck(&mut session, true);
    session.flush();
    let mut other = open(there.path());
    practise_first_deck(&mut other, true);
    finish_sitting(&mut other);
    drop(other);
    fs::copy(answers_file(&there), answers_file(&data)).unwrap();
    pass(Duration::from_secs(1));
    practise_first_deck(&mut session, false);
    session.flush();
    assert_eq!(answers(&session), 5);
    drop(session);
    assert_eq!(answers(&open(data.path())), 5);
}

#[test]
fn a_miss_just_before_midnight_is_due_after_the_night_even_if_it_was_then_put_right() {
    let data = scratch();
    let mut session = open(data.path());
    paste_deck(&mut session, "Pets", PETS);
    pass(Duration::from_secs(11 * 3600 + 59 * 60));
    practise_first_deck(&mut session, false);
    finish_sitting(&mut session);
    pass(Duration::from_secs(120));
    send!(session, PracticeEvent::Again);
    finish_sitting(&mut session);
    assert_eq!(session.app().practising().unwrap().standing.due, 0);
    let today = now().practice_day();
    let mut dues: Vec<_> =
        session.app().learnt().iter().map(|(_, memory)| memory.due(Side::First, today)).collect();
    dues.sort();
    assert_eq!((today, dues), (date(2026, 5, 7), [1, 3, 3].map(|days| today + days.days()).into()));
}

#[test]
fn a_deck_whose_pairs_all_share_a_word_says_that_it_cannot_be_matched() {
    let data = scratch();
    let mut session = open(data.path());
    paste_deck(&mut session, "Tens", "1+9,10\n2+8,10\n3+7,10\n4+6,10");
    let (id, _) = super::look(&mut session)[0];
    send!(session, practice(id, Some(Exercise::Match)));
    session.flush();
    assert_eq!(session.app().dialog_of(), Some(&WordsDialog::NothingToAsk(Aim::Learn)));
}

#[test]
fn a_plan_and_an_answer_that_was_overruled_outlast_a_restart() {
    let data = scratch();
    let mut session = open(data.path());
    paste_deck(&mut session, "Pets", PETS);
    let (id, _) = super::look(&mut session)[0];
    send!(session, DeckPageEvent::Open(id), DeckPageEvent::SetTestDate(Some(date(2026, 5, 11))));
    send!(
        session,
        DeckPageEvent::SetStretch(Some(Stretch { from: 2, to: 2 })),
        DeckPageEvent::Practise(Aim::Learn)
    );
    session.flush();
    send!(session, DeckPageEvent::SetDirection(Ask::Second), PracticeEvent::GoOn);
    send!(session, PracticeEvent::Check("puss".into()), PracticeEvent::Overrule);
    let plan = session.app().profile().plan(id);
    drop(session);
    let mut session = open(data.path());
    let (_, deck) = super::look(&mut session).remove(0);
    let study = session.app().study(id);
    assert_eq!(
        (study.plan, plan.ask, study.standing(&deck.pairs).known),
        (plan, Some(Ask::Second), 1)
    );
}
