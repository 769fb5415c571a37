//! The home screen.

use slint::ComponentHandle;

use crate::{
    app::{App, GameDialog, GameEvent, LibraryEvent, Request, Screen},
    deal::{Choice, GameKind},
    gui::{
        convert::{int, refill},
        link::Link,
        screens::{
            card_match::values::{mode_kind, sample},
            game::lines::{active_line, choice_line, daily_line, deck_name, kind},
            mastermind::values::played_rows,
        },
        ui::{AppWindow, GameLine, HomeAdapter},
    },
    mastermind::Row,
    player::{Play, Slot, Source},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let home = window.global::<HomeAdapter>();
    home.on_play(link.mapper(|game| GameEvent::Play(kind(game))));
    home.on_set_a_code(link.sender(GameEvent::SetACode));
    home.on_choose_mode(link.mapper(|mode| GameEvent::ChooseMode(mode_kind(mode))));
    home.on_show_my_words(link.sender(LibraryEvent::Open));
    home.on_play_daily(link.mapper(|game| GameEvent::Start(Request::Daily(Some(kind(game))))));
}

pub fn show(window: &AppWindow, app: &App) {
    if app.screen() != Screen::Home && !matches!(app.dialog_of(), Some(GameDialog::Daily(_))) {
        return;
    }
    let home = window.global::<HomeAdapter>();
    let (profile, history, today) = (app.profile(), app.history(), app.now().date);
    show_tiles(&home, app);
    let dailies = GameKind::ALL.map(|kind| daily_line(app, kind, today));
    home.set_dailies(refill(home.get_dailies(), dailies));
    home.set_offers_lesson(profile.is_new);
    home.set_words_due(int(app.words_due()));
    home.set_streak(int(history.streak(profile.id, today)));
}

/// Each shows its game in progress, or else what Play deals.
fn show_tiles(home: &HomeAdapter, app: &App) {
    let waiting =
        |kind| app.profile().games.get(&Slot::regular(kind)).filter(|game| game.in_progress());
    let tile = |kind| match waiting(kind) {
        Some(game) => active_line(app, game),
        None => {
            let choice = app.next_choice(kind);
            GameLine { deck_name: deck_name(app, choice), ..choice_line(choice) }
        }
    };
    home.set_tiles(refill(home.get_tiles(), GameKind::MAIN.map(tile)));

    let (rules, rows) = match waiting(GameKind::Mastermind).map(|game| &game.play) {
        Some(Play::Series(series)) => (series.game().rules(), series.game().rows()),
        Some(Play::Making(making)) => (making.rules(), making.rows()),
        Some(Play::Cards(_)) | None => Default::default(),
    };
    let newest: Vec<Row> = rows.iter().rev().take(4).copied().collect();
    home.set_rows(played_rows(home.get_rows(), rules, &newest));

    let source = waiting(GameKind::CardMatch).map(|game| game.source);
    let choice = source.map_or_else(|| app.next_choice(GameKind::CardMatch), Source::choice);
    if let Choice::CardMatch(choice) = choice {
        let deck = source.and_then(Source::deck).unwrap_or(choice.deck);
        home.set_sample(sample(app, deck, choice.faces));
    }
}
