//! The coach's thread.

use std::{
    sync::mpsc::Receiver,
    thread::{self, JoinHandle},
};

use super::mailbox::{Sender, Waker, mailbox};
use crate::{
    app::{Answer, Question},
    mastermind::coach::Cancel,
};

struct Running {
    question: Question,
    cancel: Cancel,
    thread: JoinHandle<()>,
}

/// Works on one question at a time. It has no thread until there is one.
pub struct CoachWorker {
    sender: Sender<(Question, Answer)>,
    answers: Receiver<(Question, Answer)>,
    running: Option<Running>,
}

impl CoachWorker {
    pub fn new(waker: &Waker) -> Self {
        let (sender, answers) = mailbox(waker);
        Self { sender, answers, running: None }
    }

    /// Cancels any other question.
    pub fn work_on(&mut self, wanted: Option<Question>) {
        if self.running.as_ref().map(|running| &running.question) == wanted.as_ref() {
            return;
        }
        if let Some(running) = self.running.take() {
            running.cancel.cancel();
        }
        self.running = wanted.map(|question| self.start(question));
    }

    fn start(&self, question: Question) -> Running {
        let cancel = Cancel::default();
        let (asked, until, sender) = (question.clone(), cancel.clone(), self.sender.clone());
        let thread = thread::spawn(move || {
            if let Some(answer) = asked.answer(&until) {
                sender.send((asked, answer));
            }
        });
        Running { question, cancel, thread }
    }

    pub fn take_answer(&mut self) -> Option<(Question, Answer)> {
        let (question, answer) = self.answers.try_recv().ok()?;
        self.running.take_if(|running| running.question == question);
        Some((question, answer))
    }

    /// Waits for the question in hand, and says whether there was one.
    pub fn finish(&mut self) -> bool {
        self.running.take().is_some_and(|running| running.thread.join().is_ok())
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.work_on(None);
    }
}
