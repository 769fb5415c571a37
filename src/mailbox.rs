//! The way from a worker thread back to the window's thread.

use std::sync::{Arc, OnceLock, mpsc};

/// Tells the window's thread that there is mail. Silent until the window exists.
#[derive(Clone, Default)]
pub struct Bell(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Bell {
    pub fn connect(&self, ring: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(ring));
    }
}

pub struct Post<T> {
    sender: mpsc::Sender<T>,
    bell: Bell,
}

impl<T> Clone for Post<T> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), bell: self.bell.clone() }
    }
}

impl<T> Post<T> {
    pub fn send(&self, letter: T) {
        if let (Ok(()), Some(ring)) = (self.sender.send(letter), self.bell.0.get()) {
            ring();
        }
    }
}

pub fn mailbox<T>(bell: &Bell) -> (Post<T>, mpsc::Receiver<T>) {
    let (sender, receiver) = mpsc::channel();
    (Post { sender, bell: bell.clone() }, receiver)
}
