//! The thread that reads and keeps own decks, since a folder of photos takes seconds.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, mpsc::Receiver},
    thread,
};

use crate::{
    import::{self, Folder, ImportError, Imported},
    mailbox::{Sender, Waker, mailbox},
    store::{Library, Shelf},
};

#[derive(Clone, Debug)]
pub enum Chore {
    Look,
    Browse(PathBuf),
    Read(PathBuf, Option<bool>),
    Add(Arc<Imported>),
    Rename(u64, String),
    Remove(u64),
}

pub enum Delivery {
    /// With the id of a deck that was just added.
    Shelf(Shelf, Option<u64>),
    Read(PathBuf, Result<Imported, ImportError>),
    Folder(Folder),
    NotSaved(String),
}

pub struct Librarian {
    library: Option<Library>,
    post: Sender<Delivery>,
    pub deliveries: Receiver<Delivery>,
    last: Option<thread::JoinHandle<()>>,
}

impl Librarian {
    pub fn new(library: Option<Library>, waker: &Waker) -> Self {
        let (post, deliveries) = mailbox(waker);
        Self { library, post, deliveries, last: None }
    }

    /// Chores are done in order: each thread waits for the one before it.
    pub fn start(&mut self, chore: Chore) {
        let (library, post, before) = (self.library.clone(), self.post.clone(), self.last.take());
        self.last = Some(thread::spawn(move || {
            before.map(thread::JoinHandle::join);
            post.send(
                run(chore, library.as_ref())
                    .unwrap_or_else(|error| Delivery::NotSaved(error.to_string())),
            );
        }));
    }

    pub fn finish(&mut self) {
        self.last.take().map(thread::JoinHandle::join);
    }
}

fn run(chore: Chore, library: Option<&Library>) -> io::Result<Delivery> {
    let kept = || library.ok_or(io::ErrorKind::NotFound);
    let added = match chore {
        Chore::Read(path, heading) => {
            return Ok(Delivery::Read(path.clone(), import::read(&path, heading)));
        }
        Chore::Browse(path) => return Ok(Delivery::Folder(Folder::read(&path))),
        Chore::Look => None,
        Chore::Add(imported) => Some(kept()?.add(&imported)?),
        Chore::Rename(id, name) => kept()?.rename(id, name).map(|()| None)?,
        Chore::Remove(id) => kept()?.remove(id).map(|()| None)?,
    };
    Ok(Delivery::Shelf(library.map(Library::shelf).unwrap_or_default(), added))
}
