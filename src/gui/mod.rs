//! The window. It joins a session to the screens, and to the system.

mod art;
mod convert;
mod link;
mod platform;
mod screens;
mod timers;
pub mod ui;

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use link::{Host, Link};
use platform::repaint::Repaint;
pub use platform::{fingers::Touch, run::run};
use screens::Screens;
use slint::{CloseRequestResponse, ComponentHandle, PlatformError, platform::WindowEvent};
use timers::Timers;

use crate::{
    app::{App, Errand, Event, ShellDialog},
    player::Now,
    session::{Session, Speaker},
};

pub struct Gui {
    window: ui::AppWindow,
    session: RefCell<Session>,
    link: Link,
    screens: Screens,
    timers: Timers,
    repaint: Repaint,
    clock: fn() -> Now,
    fingers: RefCell<platform::fingers::Fingers>,
    speaker: Speaker,
}

impl Gui {
    pub fn new(
        session: Session,
        clock: fn() -> Now,
        speaker: Speaker,
    ) -> Result<Rc<Self>, PlatformError> {
        let window = ui::AppWindow::new()?;
        platform::fonts::install();
        platform::window::restore_size(&window, session.app().household().window);
        let gui = Rc::new_cyclic(|gui| {
            let link = Link::to(gui.clone());
            platform::window::connect(&window, link.mapper(Event::Resized));
            Self {
                screens: Screens::connect(&window, &link, &session),
                repaint: Repaint::connect(&window),
                window,
                session: RefCell::new(session),
                link,
                timers: Timers::default(),
                clock,
                fingers: RefCell::default(),
                speaker,
            }
        });
        let weak = Rc::downgrade(&gui);
        gui.window.on_mail_came(move || {
            if let Some(gui) = weak.upgrade() {
                gui.change(|session| _ = session.collect());
            }
        });
        let weak = Rc::downgrade(&gui);
        gui.window.window().on_close_requested(move || {
            weak.upgrade().map(|gui| gui.answer_close_request()).unwrap_or_default()
        });
        gui.refresh();
        Ok(gui)
    }

    pub fn window(&self) -> &ui::AppWindow {
        &self.window
    }

    /// A new window that shows the same state and changes nothing. The tests hold the two equal.
    pub fn twin(&self) -> Result<ui::AppWindow, PlatformError> {
        let (window, session) = (ui::AppWindow::new()?, self.session.borrow());
        let nowhere = Link::to(Weak::<Self>::new());
        Screens::connect(&window, &nowhere, &session).show(&window, session.app());
        Ok(window)
    }

    pub fn app(&self) -> Ref<'_, App> {
        Ref::map(self.session.borrow(), Session::app)
    }

    pub fn dispatch(&self, event: impl Into<Event>) {
        let event = event.into();
        let (is_tick, scenes) = (matches!(event, Event::Tick { .. }), self.app().feedback().scenes);
        self.session.borrow_mut().handle(event, (self.clock)());
        // The clock alone is not worth a whole frame each second.
        if !is_tick || self.app().feedback().scenes != scenes {
            self.repaint.when_at_rest();
        }
        self.refresh();
        if let Some(sound) = self.app().sound() {
            (self.speaker)(sound);
        }
        let errand = self.app().feedback().errand.clone();
        match errand {
            Some(Errand::Quit) => self.window.window().dispatch_event(WindowEvent::CloseRequested),
            Some(Errand::ChooseFile(request)) => {
                platform::file_dialog::choose(&self.window, self.link.clone(), request)
            }
            None => {}
        }
    }

    /// `id` tells one contact from the others on the screen.
    pub fn touch(&self, id: u64, touch: Touch) {
        let events = self.fingers.borrow_mut().translate(id, touch, (self.clock)().time);
        for event in events {
            self.window.window().dispatch_event(event);
        }
    }

    /// Waits for the other threads, and shows what they sent.
    pub fn flush(&self) {
        self.change(Session::flush);
    }

    /// Waits until all is saved. The system may ask for this at any time, even during a change.
    fn close(&self) {
        if let Ok(mut session) = self.session.try_borrow_mut() {
            session.close();
        }
    }

    /// While something cannot be saved, the window asks once before it closes.
    fn answer_close_request(&self) -> CloseRequestResponse {
        let was_asked = self.app().dialog_of() == Some(&ShellDialog::QuitUnsaved);
        self.close();
        if was_asked || self.app().notices().failure().is_none() {
            return CloseRequestResponse::HideWindow;
        }
        self.dispatch(Event::Show(ShellDialog::QuitUnsaved));
        CloseRequestResponse::KeepWindowShown
    }

    fn change(&self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session.borrow_mut());
        self.repaint.when_at_rest();
        self.refresh();
    }

    fn refresh(&self) {
        let app = self.app();
        self.screens.show(&self.window, &app);
        self.timers.follow(&app, &self.window, &self.link);
    }
}

impl Host for Gui {
    fn app(&self) -> Ref<'_, App> {
        Gui::app(self)
    }

    fn dispatch(self: Rc<Self>, event: Event) {
        Gui::dispatch(&self, event);
    }
}
