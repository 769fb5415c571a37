//! Hints, coach mode and the review.

use slint::{ComponentHandle, Model};

use super::values::{keys, played_row};
use crate::{
    app::{Answer, App, CoachRequest, CoachView, MastermindEvent, Remark, Screen},
    gui::{
        convert::{int, refill},
        link::Link,
        ui::{AppWindow, CoachAdapter, Remark as Said, ReviewAdapter, ReviewLine},
    },
    mastermind::coach::{Fact, Review},
    player::ActiveGame,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let coach = window.global::<CoachAdapter>();
    coach.on_hint(link.sender(MastermindEvent::AskCoach(CoachRequest::Hint)));
    coach.on_toggle_mode(link.sender(MastermindEvent::AskCoach(CoachRequest::ToggleCoachMode)));
}

pub fn show(window: &AppWindow, app: &App) {
    let coach = window.global::<CoachAdapter>();
    let view = app.coach();
    coach.set_mode(app.settings().coach_mode);
    coach.set_counts(refill(
        coach.get_counts(),
        view.codes_left().into_iter().map(|count| count.map_or(0, int)),
    ));
    let holes =
        view.hole_colours().unwrap_or_default().iter().enumerate().map(|(hole, colours)| {
            let old = coach.get_holes().row_data(hole).unwrap_or_default();
            refill(old, colours.iter().map(|colour| i32::from(colour.key())))
        });
    coach.set_holes(refill(coach.get_holes(), holes));
    let series = app.game().and_then(ActiveGame::series);
    let cursor = series.map_or(0, |series| series.draft().cursor());
    let here = view.hole_colours().and_then(|holes| holes.get(cursor));
    let ruled_out =
        |key| here.is_some_and(|colours| colours.iter().all(|colour| colour.key() != key));
    coach.set_ruled_out(refill(coach.get_ruled_out(), (1..=8).map(ruled_out)));
    show_remark(&coach, &view);
    if matches!(app.screen(), Screen::Review(_)) {
        show_review(&window.global(), view.review());
    }
}

fn show_remark(coach: &CoachAdapter, view: &CoachView) {
    let mut rows = view.contradiction().unwrap_or_default().to_vec();
    let (said, number, colour) = match view.remark() {
        _ if !rows.is_empty() => (Said::Contradiction, 0, None),
        None => (Said::None, 0, None),
        Some(Remark::Thinking) => (Said::Thinking, 0, None),
        Some(Remark::CodesLeft(count)) => (Said::CodesLeft, int(count), None),
        Some(Remark::RuledOutBy(row)) => (Said::RuledOut, int(row + 1), None),
        Some(Remark::Advice(advice)) => {
            coach.set_proven(advice.proven);
            (if advice.could_win { Said::Guess } else { Said::Probe }, int(advice.codes_left), None)
        }
        Some(Remark::Fact(Answer::Fact(finding))) => {
            rows.clone_from(&finding.rows);
            match finding.fact {
                Fact::Exactly(colour, count) => (Said::Exactly, count.into(), Some(colour)),
                Fact::AtLeast(colour, count) => (Said::AtLeast, count.into(), Some(colour)),
                Fact::AtMost(colour, count) => (Said::AtMost, count.into(), Some(colour)),
                Fact::HoleIs(hole, colour) => (Said::HoleIs, int(hole + 1), Some(colour)),
                Fact::HoleIsNot(hole, colour) => (Said::HoleIsNot, int(hole + 1), Some(colour)),
            }
        }
        Some(Remark::Fact(Answer::Count(count))) => (Said::NothingOverlooked, int(*count), None),
        Some(Remark::Fact(_)) => (Said::None, 0, None),
    };
    coach.set_remark(said);
    coach.set_number(number);
    coach.set_colour(colour.map_or(0, |colour| colour.key().into()));
    let rounds: Vec<String> = rows.iter().map(|row| (row + 1).to_string()).collect();
    let (last, earlier) =
        rounds.split_last().map_or(("", &[][..]), |(last, earlier)| (last, earlier));
    coach.set_earlier_rounds(earlier.join(", ").into());
    coach.set_last_round(last.into());
}

fn show_review(adapter: &ReviewAdapter, review: Option<&Review>) {
    adapter.set_ready(review.is_some());
    let rows = review.map_or(&[][..], |review| &review.rows);
    let all_codes = rows.first().map_or(1, |row| row.codes_before);
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let old = adapter.get_lines().row_data(index).unwrap_or_default();
        ReviewLine {
            played: played_row(old.played, &row.row),
            best: refill(old.best, keys(&row.best)),
            before: int(row.codes_before),
            after: int(row.codes_after),
            share: ((row.codes_after as f64).ln() / (all_codes as f64).ln().max(f64::EPSILON))
                as f32,
            could_win: row.could_win,
            lost: row.rounds_lost as f32,
            luck: row.luck as f32,
        }
    });
    adapter.set_lines(refill(adapter.get_lines(), lines));
    adapter.set_exact(review.is_some_and(|review| review.exact));
    adapter.set_codes(int(all_codes));
    adapter.set_lost(rows.iter().map(|row| row.rounds_lost).sum::<f64>() as f32);
    adapter.set_luck(rows.iter().map(|row| row.luck).sum::<f64>() as f32);
}
