//! The way from a worker thread back to the window's thread.

use std::sync::{Arc, OnceLock, mpsc};

/// Tells the window's thread that there is mail. Silent until the window exists.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn connect(&self, ring: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(ring));
    }
}

pub struct Sender<T> {
    sender: mpsc::Sender<T>,
    waker: Waker,
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), waker: self.waker.clone() }
    }
}

impl<T> Sender<T> {
    pub fn send(&self, letter: T) {
        if let (Ok(()), Some(ring)) = (self.sender.send(letter), self.waker.0.get()) {
            ring();
        }
    }
}

pub fn mailbox<T>(waker: &Waker) -> (Sender<T>, mpsc::Receiver<T>) {
    let (sender, receiver) = mpsc::channel();
    (Sender { sender, waker: waker.clone() }, receiver)
}
