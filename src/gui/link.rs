//! A callback's way to the app.

use std::{
    cell::Ref,
    rc::{Rc, Weak},
};

use crate::app::{App, Event};

/// Holds the app, and shows it anew after each event.
pub trait Host {
    fn app(&self) -> Ref<'_, App>;
    fn dispatch(self: Rc<Self>, event: Event);
}

/// Weak, since the host's window owns the callback.
#[derive(Clone)]
pub struct Link(Weak<dyn Host>);

impl Link {
    pub fn to(host: Weak<impl Host + 'static>) -> Self {
        Self(host)
    }

    pub fn send(&self, event: impl Into<Event>) {
        self.send_from(|_| Some(event));
    }

    /// Sends an event that depends on the app's state.
    pub fn send_from<E: Into<Event>>(&self, event: impl FnOnce(&App) -> Option<E>) {
        let Some(host) = self.0.upgrade() else { return };
        let event = event(&host.app());
        if let Some(event) = event {
            host.dispatch(event.into());
        }
    }

    /// A callback that always sends this event.
    pub fn sender<E: Into<Event>>(&self, event: E) -> impl Fn() + use<E> {
        let (link, event) = (self.clone(), event.into());
        move || link.send(event.clone())
    }

    /// A callback that makes an event of its argument.
    pub fn mapper<T, E: Into<Event>, F: Fn(T) -> E>(&self, event: F) -> impl Fn(T) + use<T, E, F> {
        let link = self.clone();
        move |value| link.send(event(value))
    }

    /// A callback that sends the event that it finds in the app.
    pub fn with_app<E: Into<Event>, F: Fn(&App) -> Option<E>>(
        &self,
        event: F,
    ) -> impl Fn() + use<E, F> {
        let link = self.clone();
        move || link.send_from(&event)
    }

    /// A callback that looks its argument up in the app, and sends the event that it finds.
    pub fn with_app_and_value<T, E, F>(&self, event: F) -> impl Fn(T) + use<T, E, F>
    where
        E: Into<Event>,
        F: Fn(&App, T) -> Option<E>,
    {
        let link = self.clone();
        move |value| link.send_from(|app| event(app, value))
    }
}
