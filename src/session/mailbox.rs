//! The way from a worker thread back to the window's thread.

use std::sync::{Arc, OnceLock, mpsc};

/// Tells the window's thread that something was sent. Does nothing until the window exists.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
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
    pub fn send(&self, message: T) {
        if let (Ok(()), Some(wake)) = (self.sender.send(message), self.waker.0.get()) {
            wake();
        }
    }
}

pub fn mailbox<T>(waker: &Waker) -> (Sender<T>, mpsc::Receiver<T>) {
    let (sender, receiver) = mpsc::channel();
    (Sender { sender, waker: waker.clone() }, receiver)
}
