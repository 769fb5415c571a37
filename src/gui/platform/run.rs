//! The life of the window, on a desktop or a kiosk.

use std::{path::Path, rc::Rc};

use slint::{ComponentHandle, PlatformError};

use super::{desktop, error::StartError, fingers::TouchHandler, quit, system};
use crate::{
    app::{Launch, Session},
    gui::{Gui, ui::AppWindow},
    mailbox::Waker,
    player::Moment,
    sound,
    store::{Disk, Store},
};

/// Opens the window, and returns when it is closed and all is saved.
pub fn run(launch: &Launch, folder: Option<&Path>) -> Result<(), StartError> {
    match system::start() {
        #[cfg(all(feature = "kiosk", target_os = "linux"))]
        Err(StartError::NoDisplay) => {
            use super::kiosk::Kiosk;
            let kiosk = Kiosk::start()?;
            play(launch, folder, |window, touch| kiosk.connect(window, touch)).map_err(Kiosk::fault)
        }
        started => {
            started?;
            Ok(play(launch, folder, desktop::connect)?)
        }
    }
}

fn play(
    launch: &Launch,
    folder: Option<&Path>,
    connect_input: impl FnOnce(&AppWindow, TouchHandler),
) -> Result<(), PlatformError> {
    let gui = open(launch, folder)?;
    let weak = Rc::downgrade(&gui);
    let touch: TouchHandler = Box::new(move |id, touch| {
        if let Some(gui) = weak.upgrade() {
            gui.touch(id, touch);
        }
    });
    connect_input(gui.window(), touch);
    let weak = Rc::downgrade(&gui);
    quit::connect(gui.window(), move || {
        if let Some(gui) = weak.upgrade() {
            gui.close();
        }
    });
    gui.window().window().set_fullscreen(launch.full_screen);
    let closed = gui.window().run();
    gui.close();
    closed
}

fn open(launch: &Launch, folder: Option<&Path>) -> Result<Rc<Gui>, PlatformError> {
    let waker = Waker::default();
    let store = Store::open(folder, Disk::default(), &waker);
    let gui = Gui::new(Session::new(store, launch, rand::random(), now()), now, sound::speaker())?;
    let window = gui.window().as_weak();
    waker.connect(move || {
        // This fails only once the window is gone.
        let _ = window.upgrade_in_event_loop(|window| window.invoke_mail_came());
    });
    gui.window().invoke_mail_came();
    Ok(gui)
}

fn now() -> Moment {
    let now = jiff::ZonedDateTime::now();
    Moment { time: now.timestamp(), date: now.date() }
}
