//! Recently deleted profiles and decks.

use slint::ComponentHandle;

use crate::{
    app::{App, Bin, BinDialog, BinEvent, Deleted},
    gui::{
        convert::{index, int, refill},
        link::Link,
        screens::profiles::shown_name,
        ui::{self, AppWindow, BinAdapter, BinLine, BinPopup},
    },
    retention::Deletion,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<BinAdapter>();
    adapter.on_show(link.mapper(|bin| {
        BinEvent::Show(if bin == ui::Bin::Decks { Bin::Decks } else { Bin::Profiles })
    }));
    adapter.on_ask(link.with_app_and_value(|app, row| {
        let &BinDialog::List(bin) = app.dialog_of()? else { return None };
        Some(BinEvent::Ask(app.deleted(bin).get(index(row))?.0))
    }));
    adapter.on_bring_back(link.sender(BinEvent::BringBack));
    adapter.on_ask_again(link.sender(BinEvent::AskAgain));
    adapter.on_delete_for_good(link.sender(BinEvent::DeleteForGood));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<BinAdapter>();
    adapter.set_profiles(int(app.deleted(Bin::Profiles).len()));
    adapter.set_decks(int(app.deleted(Bin::Decks).len()));
    let (popup, bin, asked) = match app.dialog_of() {
        None => return adapter.set_popup(BinPopup::None),
        Some(&BinDialog::List(bin)) => (BinPopup::List, bin, None),
        Some(&BinDialog::Ask(item)) => (BinPopup::Ask, item.bin(), Some(item)),
        Some(&BinDialog::AskAgain(item)) => (BinPopup::AskAgain, item.bin(), Some(item)),
    };
    let line = |&(item, deletion): &(Deleted, Deletion)| line(window, app, item, deletion);
    let deleted = app.deleted(bin);
    adapter.set_bin(if bin == Bin::Decks { ui::Bin::Decks } else { ui::Bin::Profiles });
    adapter.set_lines(refill(adapter.get_lines(), deleted.iter().filter_map(line)));
    adapter.set_asked(
        deleted.iter().find(|(item, _)| Some(*item) == asked).and_then(line).unwrap_or_default(),
    );
    adapter.set_popup(popup);
}

fn line(window: &AppWindow, app: &App, item: Deleted, deletion: Deletion) -> Option<BinLine> {
    let (name, picture, size) = match item {
        Deleted::Profile(id) => {
            let profile = app.household().profiles.get(&id)?;
            (shown_name(window, profile), profile.avatar.name(), app.history().count(id))
        }
        Deleted::Deck(id) => {
            let deck = app.decks().library().get(id)?;
            (deck.name.as_str().into(), "books", deck.pairs.len())
        }
    };
    Some(BinLine {
        name,
        picture: picture.into(),
        size: int(size),
        days_left: deletion.days_left().into(),
    })
}
