//! The players of a duel: choosing them, the hand-over, and their score.

use slint::{ComponentHandle, SharedString};

use crate::{
    app::{App, DuelDialog, DuelEvent, DuelPage, duellists_for},
    gui::{
        convert::{index, int, refill},
        link::Link,
        screens::profiles::{name_fault, shown_name},
        ui::{AppWindow, DuelAdapter, DuelPopup, DuellistKind, DuellistLine},
    },
    player::{ActiveGame, Duellist},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<DuelAdapter>();
    adapter.on_ask_seat(link.mapper(|seat| DuelEvent::AskSeat(index(seat))));
    adapter.on_take_seat(link.with_app_and_value(|app, row| {
        let DuelDialog::Form(_, duel, DuelPage::Seat(seat)) = app.dialog_of()? else { return None };
        duellists_for(app.household(), duel, *seat).get(index(row)).cloned().map(DuelEvent::Seat)
    }));
    adapter.on_name_guest(link.mapper(|name: SharedString| DuelEvent::Name(name.into())));
    adapter.on_more_games(link.sender(DuelEvent::MoreGames));
    adapter.on_go_on(link.sender(DuelEvent::GoOn));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<DuelAdapter>();
    let (popup, form) = match app.dialog_of() {
        None => (DuelPopup::None, None),
        Some(DuelDialog::HandOver) => (DuelPopup::HandOver, None),
        Some(DuelDialog::Form(_, duel, DuelPage::Players)) => (DuelPopup::Players, Some(duel)),
        Some(DuelDialog::Form(_, duel, DuelPage::Seat(seat))) => {
            let offers = duellists_for(app.household(), duel, *seat);
            adapter.set_offers(refill(
                adapter.get_offers(),
                offers.iter().map(|offer| line(window, app, offer, *seat)),
            ));
            (DuelPopup::Seat, Some(duel))
        }
        Some(DuelDialog::Form(_, duel, DuelPage::Name(_, fault))) => {
            adapter.set_fault(name_fault(*fault));
            (DuelPopup::Name, Some(duel))
        }
    };
    adapter.set_popup(popup);
    let game = app.game().filter(|_| form.is_none());
    let Some(duel) = form.or_else(|| game?.duel.as_ref()) else { return };
    let gained = game.and_then(ActiveGame::makers_points);
    let totals = duel.score.totals(gained);
    let players = [0, 1].map(|seat| DuellistLine {
        score: int(totals[seat]),
        ..line(window, app, &duel.players[seat], seat)
    });
    adapter.set_players(refill(adapter.get_players(), players));
    adapter.set_maker(int(duel.score.maker()));
    adapter.set_game(duel.score.game().into());
    adapter.set_games(duel.score.games().into());
    adapter.set_gained(gained.unwrap_or(0).into());
}

/// A profile that has been deleted plays on as a guest.
fn line(window: &AppWindow, app: &App, player: &Duellist, seat: usize) -> DuellistLine {
    let guest = ["guest-1", "guest-2"][seat];
    let (kind, name, picture) = match player {
        Duellist::Profile(id) => match app.household().player(*id) {
            Some(profile) => {
                (DuellistKind::Named, shown_name(window, profile), profile.avatar.name())
            }
            None => (DuellistKind::Guest, "".into(), guest),
        },
        Duellist::Guest(Some(name)) => (DuellistKind::Named, name.as_str().into(), guest),
        Duellist::Guest(None) => (DuellistKind::Guest, "".into(), guest),
        Duellist::CarelessComputer => (DuellistKind::Careless, "".into(), "robot"),
        Duellist::PerfectComputer => (DuellistKind::Perfect, "".into(), "robot"),
    };
    DuellistLine { kind, name, picture: picture.into(), score: 0 }
}
