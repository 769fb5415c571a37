//! The dialog of the grown-ups' lock.

use slint::ComponentHandle;

use crate::{
    app::{App, LockDialog, LockEvent, LockStep},
    gui::{
        convert::{byte, int},
        link::Link,
        ui::{self, AppWindow, LockAdapter},
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<LockAdapter>();
    adapter.on_toggle(link.sender(LockEvent::Toggle));
    adapter.on_type(link.mapper(|digit| LockEvent::Digit(byte(digit))));
    adapter.on_erase(link.sender(LockEvent::Erase));
}

pub fn show(window: &AppWindow, app: &App) {
    let (adapter, dialog) = (window.global::<LockAdapter>(), app.dialog_of::<LockDialog>());
    adapter.set_is_set(app.household().lock.is_some());
    adapter.set_typed(dialog.map_or(0, |dialog| int(dialog.typed.len())));
    adapter.set_was_wrong(dialog.is_some_and(|dialog| dialog.was_wrong));
    adapter.set_step(match dialog.map(|dialog| &dialog.step) {
        None => ui::LockStep::None,
        Some(LockStep::Open(..)) => ui::LockStep::Open,
        Some(LockStep::Choose) => ui::LockStep::Choose,
        Some(LockStep::Repeat(_)) => ui::LockStep::Repeat,
    });
}
