//! The figures at the end of a game.

use crate::{
    app::{App, Shown},
    gui::{convert::int, screens::mastermind::values::played_rows, ui::EndingAdapter},
    player::{Record, Statistics},
};

pub fn show(adapter: &EndingAdapter, app: &App) {
    let (history, player, today) = (app.history(), app.profile().id, app.now().date);
    let record = match app.shown_game() {
        Some(Shown::Active(game)) if game.game_has_ended() => {
            game.record(player, app.now().moment())
        }
        Some(Shown::Past(record)) => Some(record.clone()),
        _ => None,
    };
    show_lines(
        adapter,
        app,
        record.as_ref().filter(|_| app.game().is_none_or(|game| game.duel.is_none())),
    );
    let Some(record) = record else { return };
    let coach = app.coach();
    adapter.set_par(coach.par().map_or(0, int));
    adapter.set_accuracy(coach.review().and_then(|review| review.accuracy()).unwrap_or(0).into());
    if record.source.daily().is_some() {
        adapter.set_streak(int(history.streak(player, today)));
        adapter.set_best_streak(int(history.best_streak(player)));
    }
    if record.source.is_puzzle() {
        let best =
            Statistics::all(history, player).get(&record.rule_set()).and_then(Statistics::best);
        adapter.set_best_seconds(best.map_or(-1, int));
    }
}

fn show_lines(adapter: &EndingAdapter, app: &App, record: Option<&Record>) {
    let games = record
        .and_then(|record| app.history().first_line(record)?.mastermind().zip(record.mastermind()));
    adapter.set_is_second_go(games.is_some());
    let Some((first, second)) = games else { return };
    // Each line keeps at least its last row.
    let alike =
        first.rows().iter().zip(second.rows()).take_while(|(one, other)| one == other).count();
    let shared = alike.min(first.rows().len().min(second.rows().len()).saturating_sub(1));
    adapter.set_shared_rounds(int(shared));
    adapter.set_first_line(played_rows(
        adapter.get_first_line(),
        first.rules(),
        &first.rows()[shared..],
    ));
    adapter.set_second_line(played_rows(
        adapter.get_second_line(),
        first.rules(),
        &second.rows()[shared..],
    ));
}
