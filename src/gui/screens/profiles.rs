//! The profiles dialog, and those that it leads to.

use slint::{ComponentHandle, SharedString};

use crate::{
    app::{App, Naming, ProfileDialog, ProfileEvent},
    gui::{
        convert::{fresh, index, int, place, refill},
        link::Link,
        ui::{
            self, AppWindow, NameFault, ProfileLine, ProfilePopup, ProfilesAdapter, ShellAdapter,
        },
    },
    player::{Avatar, Name, NameError, Profile, ProfileId, Slot},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<ProfilesAdapter>();
    let for_row = |event: fn(ProfileId) -> ProfileEvent| {
        link.with_app_and_value(move |app, row| {
            Some(event(app.household().by_name().get(index(row))?.id))
        })
    };
    adapter.on_show_list(link.sender(ProfileEvent::ShowList));
    adapter.on_load(for_row(ProfileEvent::Load));
    adapter.on_ask_new(link.sender(ProfileEvent::AskName(Naming::New)));
    adapter.on_edit(for_row(ProfileEvent::Edit));
    adapter.set_pictures(fresh(Avatar::ALL.map(|avatar| avatar.name().into())));
    adapter.on_set_picture(link.with_app_and_value(|_, tile| {
        Avatar::ALL.get(index(tile)).copied().map(ProfileEvent::SetAvatar)
    }));
    let for_edited = |event: fn(ProfileId) -> ProfileEvent| {
        let link = link.clone();
        move || {
            link.send_from(|app| match app.dialog_of() {
                Some(&ProfileDialog::Edit(id)) => Some(event(id)),
                _ => None,
            });
        }
    };
    adapter.on_ask_rename(for_edited(|id| ProfileEvent::AskName(Naming::Rename(id))));
    adapter.on_set_name(link.mapper(|name: SharedString| ProfileEvent::SetName(name.into())));
    adapter.on_ask_delete(for_edited(ProfileEvent::AskDelete));
    adapter.on_delete(link.sender(ProfileEvent::Delete));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<ProfilesAdapter>();
    let line = |profile: &Profile| ProfileLine {
        name: shown_name(window, profile),
        picture: place(&Avatar::ALL, &profile.avatar),
        current: profile.id == app.profile().id,
        games: int(app.history().count(profile.id)),
        in_progress: int(Slot::all().filter(|&slot| profile.in_progress(slot)).count()),
        practised: int(app.household().learnt_by(profile.id).iter().len()),
    };
    let subject = |id: &ProfileId| app.household().profiles.get(id).map(line).unwrap_or_default();
    adapter.set_popup(match app.dialog_of() {
        None => ProfilePopup::None,
        Some(ProfileDialog::List) => {
            let lines = app.household().by_name().into_iter().map(line);
            adapter.set_profiles(refill(adapter.get_profiles(), lines));
            ProfilePopup::List
        }
        Some(ProfileDialog::Edit(id)) => {
            adapter.set_subject(subject(id));
            ProfilePopup::Edit
        }
        Some(ProfileDialog::Name(naming, fault)) => {
            let (naming, subject) = match naming {
                Naming::New => (ui::Naming::New, ProfileLine::default()),
                Naming::Rename(id) => (ui::Naming::Rename, subject(id)),
                Naming::ForHall => (ui::Naming::ForHall, ProfileLine::default()),
            };
            adapter.set_naming(naming);
            adapter.set_subject(subject);
            adapter.set_fault(name_fault(*fault));
            ProfilePopup::Name
        }
        Some(ProfileDialog::Delete(id)) => {
            let games = app.history().count_kept_only_by(*id, |other| app.household().has(other));
            adapter.set_subject(ProfileLine { games: int(games), ..subject(id) });
            ProfilePopup::Delete
        }
    });
}

/// The name that a profile gets by itself is said in the language of the window.
pub fn shown_name(window: &AppWindow, profile: &Profile) -> SharedString {
    if profile.name == Name::player() {
        window.global::<ShellAdapter>().get_unnamed_player()
    } else {
        profile.name.as_str().into()
    }
}

pub fn name_fault(fault: Option<NameError>) -> NameFault {
    match fault {
        None => NameFault::None,
        Some(NameError::Empty) => NameFault::Empty,
        Some(NameError::TooLong) => NameFault::TooLong,
        Some(NameError::Control) => NameFault::Control,
        Some(NameError::Taken) => NameFault::Taken,
    }
}
