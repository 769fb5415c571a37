//! A thread that takes orders, and is waited for when it is dropped.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

/// How long a write that failed waits for its next try.
pub const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Somebody waits until this is dropped.
pub struct Waiter(#[allow(dead_code, reason = "held for its drop")] Sender<()>);

pub struct Worker<Order> {
    /// Both are `None` only while it is being dropped.
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
}

impl<Order: Send + 'static> Worker<Order> {
    /// `work` must return once its receiver is disconnected.
    pub fn start(work: impl FnOnce(&Receiver<Order>) + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel();
        Self { orders: Some(orders), thread: Some(thread::spawn(move || work(&inbox))) }
    }

    pub fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // The thread outlives this sender.
            let _ = orders.send(order);
        }
    }

    /// Sends an order, and waits until the thread drops the waiter in it.
    pub fn wait(&self, order: impl FnOnce(Waiter) -> Order) {
        let (sender, dropped) = mpsc::channel();
        self.send(order(Waiter(sender)));
        // Nothing is ever sent, so this returns at the drop.
        let _ = dropped.recv();
    }
}

impl<Order> Drop for Worker<Order> {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(thread) = self.thread.take() {
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}
