//! The profiles dialog, and those that it leads to.

use slint::ComponentHandle;

use super::{
    Link,
    convert::{index, int, refill},
    shell::shown_name,
    ui::{self, AppWindow, NameFault, ProfileLine, ProfilesAdapter},
};
use crate::{
    app::{App, DeckStep, Dialog, Event, Naming},
    player::{NameError, Profile, ProfileId, Slot},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<ProfilesAdapter>();
    let for_row = |event: fn(ProfileId) -> Event| {
        let link = link.clone();
        move |row| link.send_from(|app| Some(event(app.household().by_name().get(index(row))?.id)))
    };
    adapter.on_load(for_row(Event::LoadProfile));
    adapter.on_rename(for_row(|id| Event::Show(Dialog::Name(Naming::Rename(id), None))));
    adapter.on_delete(for_row(|id| Event::Show(Dialog::DeleteProfile(id))));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<ProfilesAdapter>();
    let line = |profile: &Profile| ProfileLine {
        name: shown_name(window, profile),
        current: profile.id == app.profile().id,
        games: int(app.history().count(profile.id)),
        in_progress: int(Slot::all().filter(|&slot| profile.in_progress(slot)).count()),
    };
    let show_subject = |id: Option<&ProfileId>| {
        adapter.set_subject(
            id.and_then(|id| app.household().profiles.get(id)).map(line).unwrap_or_default(),
        );
    };
    match app.dialog() {
        Some(Dialog::Profiles) => {
            let lines = app.household().by_name().into_iter().map(line);
            adapter.set_profiles(refill(adapter.get_profiles(), lines));
        }
        Some(Dialog::DeleteProfile(id)) => show_subject(Some(id)),
        Some(Dialog::Name(naming, fault)) => {
            let (naming, subject) = match naming {
                Naming::New => (ui::Naming::New, None),
                Naming::Rename(id) => (ui::Naming::Rename, Some(id)),
                Naming::ForHall => (ui::Naming::ForHall, None),
            };
            adapter.set_naming(naming);
            show_subject(subject);
            adapter.set_fault(name_fault(*fault));
        }
        Some(Dialog::Decks(_, DeckStep::Rename(_, fault))) => adapter.set_fault(name_fault(*fault)),
        _ => {}
    }
}

fn name_fault(fault: Option<NameError>) -> NameFault {
    match fault {
        None => NameFault::None,
        Some(NameError::Empty) => NameFault::Empty,
        Some(NameError::TooLong) => NameFault::TooLong,
        Some(NameError::Control) => NameFault::Control,
        Some(NameError::Taken) => NameFault::Taken,
    }
}
