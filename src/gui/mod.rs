//! The window. Each screen has a `connect`, which turns its callbacks into events, and a
//! `show`, which copies the app's state into its adapter.

mod card_match;
mod fonts;
mod help;
mod keys;
mod mastermind;
mod model;
mod shell;
mod system;

/// What `build.rs` makes of `ui/`.
#[allow(unsafe_code, clippy::all, reason = "generated")]
pub mod ui {
    slint::include_modules!();
}

use std::{
    cell::{Cell, Ref, RefCell},
    rc::{Rc, Weak},
};

use slint::{ComponentHandle, PlatformError, Timer, TimerMode};
pub use system::StartError;

use crate::app::{App, Event, Launch, Ticket};

/// Opens the window and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), StartError> {
    system::start()?;
    let mut app = App::new(rand::random());
    if let Some(deal) = launch.deal {
        app.handle(Event::Start(deal));
    }
    let gui = Gui::new(app)?;
    keys::connect(&gui.window);
    gui.window.window().set_fullscreen(launch.full_screen);
    Ok(gui.window.run()?)
}

pub struct Gui {
    window: ui::AppWindow,
    app: RefCell<App>,
    hide_timer: Timer,
    /// The mismatch that the timer runs for.
    hiding: Cell<Option<Ticket>>,
    /// The game whose cards are on the screen.
    cards_shown: Cell<Option<u64>>,
}

impl Gui {
    pub fn new(app: App) -> Result<Rc<Self>, PlatformError> {
        let window = ui::AppWindow::new()?;
        fonts::install();
        let gui = Rc::new(Self {
            window,
            app: RefCell::new(app),
            hide_timer: Timer::default(),
            hiding: Cell::default(),
            cards_shown: Cell::default(),
        });
        let link = Link(Rc::downgrade(&gui));
        shell::connect(&gui.window, &link);
        mastermind::connect(&gui.window, &link);
        card_match::connect(&gui.window, &link);
        help::fill(&gui.window);
        gui.refresh();
        Ok(gui)
    }

    pub fn window(&self) -> &ui::AppWindow {
        &self.window
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    pub fn dispatch(self: &Rc<Self>, event: Event) {
        self.app.borrow_mut().handle(event);
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        let app = self.app();
        shell::show(&self.window, &app);
        mastermind::show(&self.window, &app);
        card_match::show(&self.window, &app, &self.cards_shown);
        help::show(&self.window, &app);
        self.arm_timer(&app);
    }

    fn arm_timer(self: &Rc<Self>, app: &App) {
        let pending = app.pending_hide();
        let ticket = pending.map(|(ticket, _)| ticket);
        if self.hiding.replace(ticket) == ticket {
            return;
        }
        match pending {
            Some((ticket, delay)) => {
                let hide = Link(Rc::downgrade(self)).sender(Event::Hide(ticket));
                self.hide_timer.start(TimerMode::SingleShot, delay, hide);
            }
            None => self.hide_timer.stop(),
        }
    }
}

/// A callback's way to the app. Weak, since the app's window owns the callback.
#[derive(Clone)]
struct Link(Weak<Gui>);

impl Link {
    fn send(&self, event: Event) {
        self.send_from(|_| Some(event));
    }

    /// Sends an event that depends on the app's state.
    fn send_from(&self, event: impl FnOnce(&App) -> Option<Event>) {
        let Some(gui) = self.0.upgrade() else { return };
        let event = event(&gui.app());
        if let Some(event) = event {
            gui.dispatch(event);
        }
    }

    /// A callback that always sends this event.
    fn sender(&self, event: Event) -> impl Fn() + use<> {
        let link = self.clone();
        move || link.send(event.clone())
    }

    /// A callback that makes an event of its argument.
    fn mapper<T, F: Fn(T) -> Event>(&self, event: F) -> impl Fn(T) + use<T, F> {
        let link = self.clone();
        move |value| link.send(event(value))
    }
}
