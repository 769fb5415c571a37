//! The review of a game.

use slint::{ComponentHandle, Model};

use super::values::{pegs, played_row};
use crate::{
    app::{App, GameEvent, Screen, Shown},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{AppWindow, ChartBar, CodeLine, Judged, ReviewAdapter, ReviewLine, SplitPart},
    },
    mastermind::{
        Rules,
        coach::{Review, ReviewedRow, Verdict},
    },
    wording::Words,
};

/// Further ones would be thinner than a pixel.
const MOST_PARTS: usize = 120;

pub fn connect(window: &AppWindow, link: &Link) {
    window.global::<ReviewAdapter>().on_try_from(link.mapper(|row| GameEvent::TryFrom(index(row))));
}

pub fn show(window: &AppWindow, app: &App) {
    let reviewed = app.shown_game().filter(|_| matches!(app.screen(), Screen::Review(_)));
    let Some(game) = reviewed.and_then(Shown::mastermind) else { return };
    let (adapter, view) = (window.global::<ReviewAdapter>(), app.coach());
    let waiting = Review { rows: Vec::new(), exact: false };
    let review = view.review().unwrap_or(&waiting);
    let rows = 0..review.rows.len();
    let line = |row| {
        line(
            adapter.get_lines().row_data(row).unwrap_or_default(),
            game.rules(),
            review,
            row,
            Words::for_rules(app.language(), game.rules()),
        )
    };
    let lost = |row: &usize| review.rows[*row].rounds_lost;
    let mistakes = rows.clone().filter(|&row| review.verdict(row).is_a_mistake());
    let costliest = mistakes.max_by(|one, other| lost(one).total_cmp(&lost(other)));
    adapter.set_ready(view.review().is_some());
    adapter.set_turning_point(costliest.or(rows.clone().last()).map_or(0, int));
    adapter.set_lines(refill(adapter.get_lines(), rows.map(line)));
    adapter.set_codes_left(refill(adapter.get_codes_left(), codes_left(review)));
    adapter.set_exact(review.exact);
    adapter.set_accuracy(review.accuracy().unwrap_or(0).into());
    adapter.set_par(view.par().map_or(0, int));
    adapter.set_lost(review.rounds_lost() as f32);
    adapter.set_luck(review.luck() as f32);
}

/// Reuses the lists of `old`, so that an unchanged line compares equal.
fn line(old: ReviewLine, rules: Rules, review: &Review, index: usize, words: Words) -> ReviewLine {
    let (row, verdict) = (&review.rows[index], review.verdict(index));
    let (name, text) = words.verdict(rules, review, index);
    let best = Some(&row.best).filter(|_| row.best != row.row.guess && verdict != Verdict::Broken);
    let code = |(place, code)| CodeLine {
        pegs: refill(old.codes.row_data(place).unwrap_or_default().pegs, pegs(rules, code)),
    };
    ReviewLine {
        judged: match verdict {
            Verdict::Broken => Judged::Broken,
            _ if verdict.is_a_mistake() => Judged::Badly,
            _ => Judged::Well,
        },
        verdict: name.into(),
        text: text.into(),
        codes: refill(old.codes.clone(), row.codes.iter().enumerate().map(code)),
        played: played_row(old.played, rules, &row.row),
        split: refill(old.split, parts(row, &row.split, Some(row.codes_after))),
        best_split: refill(old.best_split, parts(row, &row.best_split, None)),
        best: refill(old.best, best.into_iter().flat_map(|code| pegs(rules, code))),
        after: int(row.codes_after),
        lost: row.rounds_lost as f32,
        luck: row.luck as f32,
    }
}

/// `came` is the size of the group whose marks came. A single code, or a win, has nothing to show.
fn parts(row: &ReviewedRow, split: &[u64], came: Option<u64>) -> Vec<SplitPart> {
    let is_won = usize::from(row.row.marks.black()) == row.row.guess.pegs().len();
    let shown =
        if is_won || row.codes_before == 1 { &[] } else { &split[..split.len().min(MOST_PARTS)] };
    let came =
        came.and_then(|came| (0..shown.len()).min_by_key(|&place| shown[place].abs_diff(came)));
    let share = |codes: u64| codes as f32 / row.codes_before as f32;
    let part = |(place, &codes)| SplitPart {
        start: share(shown[..place].iter().sum()),
        share: share(codes),
        codes: int(codes),
        came: came == Some(place),
    };
    shown.iter().enumerate().map(part).collect()
}

/// At the start and after each row, on a logarithmic scale.
fn codes_left(review: &Review) -> Vec<ChartBar> {
    let Some(all) = review.rows.first().map(|row| row.codes_before) else { return Vec::new() };
    let bar = |label: String, codes: u64, strong| ChartBar {
        label: label.into(),
        value: int(codes),
        share: ((codes as f32).ln() + 0.3) / ((all as f32).ln() + 0.3),
        strong,
    };
    let rounds = review.rows.iter().enumerate();
    let later = rounds.map(|(index, row)| {
        bar((index + 1).to_string(), row.codes_after, !review.verdict(index).is_a_mistake())
    });
    [bar(String::new(), all, true)].into_iter().chain(later).collect()
}
