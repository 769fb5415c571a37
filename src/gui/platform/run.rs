//! The life of the window, on a desktop or a kiosk.

use std::{panic::AssertUnwindSafe, path::Path, rc::Rc, time::Duration};

use slint::{ComponentHandle, PlatformError, Timer};

use super::{desktop, error::StartError, fingers::TouchHandler, quit, system};
use crate::{
    app::Launch,
    gui::{Gui, ui::AppWindow},
    panics::catch_panic,
    player::Now,
    session::{Session, speaker},
    store::{Disk, Notice},
};

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("{0}; the latest changes are lost: check the disk's space and permissions")]
    Unsaved(Notice),
    #[error(transparent)]
    Stopped(Notice),
}

/// How long a second window says that one is open. A start from a menu has no terminal to say it in.
const SECOND_WINDOW_TIME: Duration = Duration::from_secs(5);

/// Opens the window, and returns when it is closed and all is saved.
pub fn run(launch: &Launch, folder: Option<&Path>) -> Result<(), RunError> {
    let unsaved = match system::start() {
        #[cfg(all(feature = "kiosk", target_os = "linux"))]
        Err(StartError::NoDisplay) => {
            use super::kiosk::Kiosk;
            let kiosk = Kiosk::start()?;
            let launch = &Launch { kiosk: true, ..launch.clone() };
            play(launch, folder, |window, touch| kiosk.connect(window, touch))
                .map_err(Kiosk::fault)?
        }
        started => {
            started?;
            // A panic drops the session, which then makes its last try at every write.
            catch_panic(AssertUnwindSafe(|| play(launch, folder, desktop::connect)))
                .map_err(|panic| StartError::of_panic(&panic))?
                .map_err(StartError::from)?
        }
    };
    match unsaved {
        None => Ok(()),
        Some(notice) if notice.stops_play() => Err(RunError::Stopped(notice)),
        Some(failure) => Err(RunError::Unsaved(failure)),
    }
}

/// Returns the cause, if something could not be saved.
fn play(
    launch: &Launch,
    folder: Option<&Path>,
    connect_input: impl FnOnce(&AppWindow, TouchHandler),
) -> Result<Option<Notice>, PlatformError> {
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
    if gui.app().notices().stop() == Some(&Notice::SecondWindow) {
        Timer::single_shot(SECOND_WINDOW_TIME, || _ = slint::quit_event_loop());
    }
    let closed = gui.window().run();
    gui.close();
    let app = gui.app();
    closed.map(|()| app.notices().stop().or(app.notices().failure()).cloned())
}

fn open(launch: &Launch, folder: Option<&Path>) -> Result<Rc<Gui>, PlatformError> {
    let session = Session::open(folder, Disk::default(), launch, rand::random(), now());
    let waker = session.waker().clone();
    let gui = Gui::new(session, now, speaker())?;
    let window = gui.window().as_weak();
    waker.connect(move || {
        // This fails only once the window is gone.
        let _ = window.upgrade_in_event_loop(|window| window.invoke_mail_came());
    });
    gui.window().invoke_mail_came();
    Ok(gui)
}

fn now() -> Now {
    jiff::ZonedDateTime::now().into()
}
