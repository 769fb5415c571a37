//! The window. Each screen has a `connect`, which turns its callbacks into events, and a
//! `show`, which copies the app's state into its adapter.

mod card_match;
mod coach;
mod convert;
mod decks;
mod folder;
mod game;
mod grid_form;
mod help;
mod home;
mod mastermind;
mod pictures;
mod platform;
mod profiles;
mod records;
mod settings;
mod shell;

/// What `build.rs` makes of `ui/`.
#[allow(unsafe_code, clippy::all, reason = "generated")]
pub mod ui {
    slint::include_modules!();
}

use std::{
    cell::{Cell, Ref, RefCell},
    rc::{Rc, Weak},
    time::Duration,
};

pub use platform::{error::StartError, fingers::Touch, run::run};
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use crate::{
    app::{App, Event, Session, Ticket},
    language::Language,
    player::{GameId, Moment},
    sound::Speaker,
};

pub struct Gui {
    window: ui::AppWindow,
    session: RefCell<Session>,
    clock: fn() -> Moment,
    clock_timer: Timer,
    /// Hides a mismatch, and paces the computer.
    card_timer: Timer,
    /// The move that the card timer runs for.
    awaited: Cell<Option<Ticket>>,
    /// The game whose cards are on the screen, and their language.
    cards_shown: Cell<Option<(GameId, Language)>>,
    language: Cell<Option<Language>>,
    fingers: RefCell<platform::fingers::Fingers>,
    speaker: Option<Speaker>,
}

impl Gui {
    pub fn new(
        session: Session,
        clock: fn() -> Moment,
        speaker: Option<Speaker>,
    ) -> Result<Rc<Self>, PlatformError> {
        let window = ui::AppWindow::new()?;
        platform::fonts::install();
        platform::window::restore_size(&window, session.app().household().window);
        let library = session.library().cloned();
        let gui = Rc::new(Self {
            window,
            session: RefCell::new(session),
            clock,
            clock_timer: Timer::default(),
            card_timer: Timer::default(),
            awaited: Cell::default(),
            cards_shown: Cell::default(),
            language: Cell::default(),
            fingers: RefCell::default(),
            speaker,
        });
        let link = Link(Rc::downgrade(&gui));
        platform::window::connect(&gui.window, link.mapper(Event::Resized));
        shell::connect(&gui.window, &link);
        home::connect(&gui.window, &link);
        mastermind::connect(&gui.window, &link);
        card_match::connect(&gui.window, &link);
        coach::connect(&gui.window, &link);
        grid_form::connect(&gui.window, &link);
        decks::connect(&gui.window, &link, library.as_ref());
        folder::connect(&gui.window, &link);
        pictures::connect(&gui.window, library);
        game::connect(&gui.window, &link);
        profiles::connect(&gui.window, &link);
        settings::connect(&gui.window, &link, gui.speaker.is_some());
        records::connect(&gui.window, &link);
        help::fill(&gui.window);
        gui.window.on_mail_came(move || {
            link.0.upgrade().iter().for_each(|gui| gui.change(Session::collect))
        });
        gui.refresh();
        Ok(gui)
    }

    pub fn window(&self) -> &ui::AppWindow {
        &self.window
    }

    pub fn app(&self) -> Ref<'_, App> {
        Ref::map(self.session.borrow(), Session::app)
    }

    pub fn dispatch(self: &Rc<Self>, event: Event) {
        self.change(|session| session.handle(event, (self.clock)()));
        if let Some((play, sound)) = self.speaker.as_ref().zip(self.app().sound()) {
            play(sound);
        }
    }

    /// `id` tells one contact from the others on the screen.
    pub fn touch(&self, id: u64, touch: Touch) {
        let events = self.fingers.borrow_mut().translate(id, touch, (self.clock)().time);
        events.into_iter().for_each(|event| self.window.window().dispatch_event(event));
    }

    /// Waits for the other threads, and shows what they sent.
    pub fn flush(self: &Rc<Self>) {
        self.change(Session::flush);
    }

    /// Waits until all is saved. The system may ask for this at any time, even during a change.
    fn close(&self) {
        if let Ok(mut session) = self.session.try_borrow_mut() {
            session.close();
        }
    }

    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Session)) {
        change(&mut self.session.borrow_mut());
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        let app = self.app();
        if self.language.replace(Some(app.language())) != Some(app.language()) {
            // A test holds that every language is bundled. Without one, English would stay.
            let _ = slint::select_bundled_translation(app.language().code());
        }
        shell::show(&self.window, &app);
        home::show(&self.window, &app);
        mastermind::show(&self.window, &app);
        card_match::show(&self.window, &app, &self.cards_shown);
        coach::show(&self.window, &app);
        grid_form::show(&self.window, &app);
        decks::show(&self.window, &app);
        folder::show(&self.window, &app);
        game::show(&self.window, &app);
        profiles::show(&self.window, &app);
        settings::show(&self.window, &app);
        records::show(&self.window, &app);
        help::show(&self.window, &app);
        self.arm_card_timer(&app);
        self.arm_clock(&app);
    }

    fn arm_clock(self: &Rc<Self>, app: &App) {
        if !app.clock_runs() {
            self.clock_timer.stop();
        } else if !self.clock_timer.running() {
            let (link, window) = (Link(Rc::downgrade(self)), self.window.as_weak());
            self.clock_timer.start(TimerMode::Repeated, Duration::from_secs(1), move || {
                let in_view =
                    window.upgrade().is_some_and(|window| platform::window::is_in_view(&window));
                link.send(Event::Tick { in_view });
            });
        }
    }

    fn arm_card_timer(self: &Rc<Self>, app: &App) {
        let pending = app.pending();
        let ticket = pending.map(|(ticket, _)| ticket);
        if self.awaited.replace(ticket) == ticket {
            return;
        }
        match pending {
            Some((ticket, delay)) => {
                let due = Link(Rc::downgrade(self)).sender(Event::Due(ticket));
                self.card_timer.start(TimerMode::SingleShot, delay, due);
            }
            None => self.card_timer.stop(),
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
