//! The games of one day, and the calendar.

use jiff::{ToSpan, civil::Date};

use super::lines::{daily_line, day, kind};
use crate::{
    app::{App, GameDialog, GameEvent, Request},
    deal::GameKind,
    gui::{
        convert::{int, refill},
        link::Link,
        ui::{CalendarDay, DayAdapter},
    },
};

pub fn connect(adapter: &DayAdapter, link: &Link) {
    adapter.on_play(link.with_app_and_value(|app, game| {
        // The day may have changed since the dialog was last drawn.
        let Some(&GameDialog::Daily(date)) = app.dialog_of() else { return None };
        let today = Request::Daily(Some(kind(game)));
        Some(GameEvent::Start(date.map_or(today, |date| Request::DailyOf(kind(game), date))))
    }));
    adapter.on_step_days(link.with_app_and_value(|app, days: i32| {
        Some(GameEvent::ShowDay(shown_day(app)?.saturating_add(days.days())))
    }));
    adapter.on_step_months(link.with_app_and_value(|app, months: i32| {
        Some(GameEvent::ShowDay(shown_day(app)?.saturating_add(months.months())))
    }));
}

pub fn show(adapter: &DayAdapter, app: &App) {
    let Some(date) = shown_day(app) else { return };
    let (today, first) = (app.now().date, date.first_of_month());
    let month =
        first.series(1.day()).take_while(|other| other.month() == date.month()).map(|other| {
            CalendarDay {
                wins: int(app.history().daily_wins(app.profile().id, other).count()),
                has_come: other <= today,
            }
        });
    adapter.set_day(day(date));
    adapter.set_is_today(date == today);
    adapter.set_games(refill(
        adapter.get_games(),
        GameKind::ALL.map(|kind| daily_line(app, kind, date)),
    ));
    adapter.set_month(refill(adapter.get_month(), month));
    adapter.set_first_weekday(first.weekday().to_monday_zero_offset().into());
}

fn shown_day(app: &App) -> Option<Date> {
    let Some(&GameDialog::Daily(date)) = app.dialog_of() else { return None };
    Some(date.unwrap_or(app.now().date))
}
