//! The thread that reads lists and photos, and exports decks, since these take seconds.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, TryRecvError},
    },
};

use super::{
    mailbox::Sender,
    worker::{Waiter, Worker},
};
use crate::{
    app::{DeckJob, DeckResult, DeckSource, Export, Findings},
    import::{self, Decoded, FaultKind, Glyphs, Wanted, Work},
    store::{self, DecksFolder, Pictures, Progress, Reach, Scope},
    words::{DeckId, Library, Reading},
};

enum Order {
    Do(DeckJob),
    /// Waits until the pictures and the exports that the player asked for are done.
    FinishErrands(Waiter),
    /// Until nothing is left to do.
    FinishAll(Waiter),
}

/// Dropping it waits for an export, and stops all reading.
pub struct DeckWorker {
    /// Until the first job, there is no thread.
    waiting: Option<Reader>,
    worker: Option<Worker<Order>>,
}

impl DeckWorker {
    pub fn new(
        data_folder: &Path,
        reach: Reach,
        pictures: Pictures,
        results: Sender<DeckResult>,
    ) -> Self {
        let folder = DecksFolder::new(data_folder, pictures.clone());
        let reader = Reader {
            folder,
            reach,
            pictures,
            results,
            glyphs: Glyphs::new(),
            todo: Todo::default(),
        };
        Self { waiting: Some(reader), worker: None }
    }

    pub fn start(&mut self, job: DeckJob) {
        if let Some(reader) = self.waiting.take() {
            self.worker = Some(Worker::start(|orders| reader.serve(orders)));
        }
        if let Some(worker) = &self.worker {
            worker.send(Order::Do(job));
        }
    }

    pub fn finish_errands(&self) {
        if let Some(worker) = &self.worker {
            worker.wait(Order::FinishErrands);
        }
    }

    pub fn finish_all(&self) {
        if let Some(worker) = &self.worker {
            worker.wait(Order::FinishAll);
        }
    }
}

enum Errand {
    LoadPicture(DeckId, usize, PathBuf),
    Export(Export),
}

/// What is to be done, the most urgent first. Of each kind of reading, only the newest counts.
#[derive(Default)]
struct Todo {
    errands: VecDeque<Errand>,
    errand_waiters: Vec<Waiter>,
    quit: bool,
    browse: Option<(PathBuf, Wanted)>,
    read: Option<(DeckSource, Reading)>,
    /// The pictures of `read` so far.
    decoded: Decoded,
    /// The newest is the most urgent.
    looks: Vec<Scope>,
    library: Library,
    idle_waiters: Vec<Waiter>,
}

impl Todo {
    fn take(&mut self, order: Order) {
        match order {
            Order::Do(DeckJob::Browse(path, wanted)) => self.browse = Some((path, wanted)),
            Order::Do(DeckJob::Read(source, reading)) => self.set_read(Some((source, reading))),
            Order::Do(DeckJob::StopReading) => self.set_read(None),
            Order::Do(DeckJob::LoadPicture(deck, row, file)) => {
                self.errands.push_back(Errand::LoadPicture(deck, row, file))
            }
            Order::Do(DeckJob::Export(export)) => self.errands.push_back(Errand::Export(export)),
            Order::Do(DeckJob::Look(scope, library)) => {
                self.library = library;
                self.looks.retain(|&other| other != scope);
                // A game that waits for its deck comes before all else.
                self.looks.insert(if scope == Scope::All { 0 } else { self.looks.len() }, scope);
            }
            Order::FinishErrands(waiter) => self.errand_waiters.push(waiter),
            Order::FinishAll(waiter) => self.idle_waiters.push(waiter),
        }
    }

    fn set_read(&mut self, read: Option<(DeckSource, Reading)>) {
        self.read = read;
        self.decoded.clear();
    }
}

struct Reader {
    folder: DecksFolder,
    reach: Reach,
    pictures: Pictures,
    glyphs: Glyphs,
    results: Sender<DeckResult>,
    todo: Todo,
}

impl Reader {
    fn serve(mut self, orders: &Receiver<Order>) {
        let mut inbox = Inbox { orders, next: None, is_closed: false };
        loop {
            while inbox.has_news() && !self.todo.quit {
                match inbox.next.take() {
                    Some(order) => self.todo.take(order),
                    None => self.todo.quit = true,
                }
            }
            while let Some(errand) = self.todo.errands.pop_front() {
                self.results.send(self.run_errand(errand));
            }
            self.todo.errand_waiters.clear();
            if self.todo.quit {
                return;
            } else if let Some((path, wanted)) = self.todo.browse.take() {
                let folder = self.reach.list(&path, wanted);
                self.results.send(DeckResult::Folder(path, folder));
            } else if let Some((source, reading)) = self.todo.read.clone() {
                self.read(source, &reading, &mut inbox);
            } else if let Some(&scope) = self.todo.looks.last() {
                self.look(scope, &mut inbox);
            } else {
                self.todo.idle_waiters.clear();
                inbox.next = orders.recv().ok();
            }
        }
    }

    fn read(&mut self, source: DeckSource, reading: &Reading, inbox: &mut Inbox) {
        let watch =
            &mut |done, total| inbox.watch(&self.results, Progress { deck: None, done, total });
        let work = &mut Work { watch, decoded: &mut self.todo.decoded };
        let read = match &source {
            DeckSource::Path(path) => (self.reach.check(path, Wanted::Lists).map_err(Into::into))
                .and_then(|()| import::read_watched(path, reading, work)),
            DeckSource::InDecksFolder(id) => {
                import::read_watched(&self.folder.file_of(*id).unwrap_or_default(), reading, work)
            }
            DeckSource::Pasted { name, text } => import::read_text(name, text, reading),
        };
        if !read.as_ref().is_err_and(|fault| fault.kind == FaultKind::Stopped) {
            self.todo.set_read(None);
            self.results.send(DeckResult::Read(source, read.map(Arc::new)));
        }
    }

    fn look(&mut self, scope: Scope, inbox: &mut Inbox) {
        let Self { folder, pictures, glyphs, results, todo, .. } = self;
        let watch = &mut |progress| inbox.watch(results, progress);
        let changed = &mut |change| results.send(DeckResult::Changed(change));
        if folder.look(&mut todo.library, scope, watch, changed).is_ok() {
            todo.looks.pop();
            results.send(DeckResult::Looked(
                scope,
                findings(&todo.library, scope, folder, pictures, glyphs),
            ));
        }
    }

    fn run_errand(&self, errand: Errand) -> DeckResult {
        match errand {
            Errand::LoadPicture(deck, row, file) => {
                let name = file.file_name().unwrap_or_default().display().to_string();
                let allowed = self.reach.check(&file, Wanted::Pictures).ok();
                DeckResult::Picture(
                    deck,
                    row,
                    allowed.and_then(|()| import::load_picture(&file).ok()).ok_or(name),
                )
            }
            Errand::Export(Export { deck, output, target, open }) => {
                let file = store::export_path(&deck, output, &target);
                let is_opened =
                    || open.zip(file.to_str()).is_some_and(|(open, path)| open(path).is_ok());
                let allowed = self.reach.check(&target, Wanted::None);
                match allowed.and_then(|()| store::export(&deck, output, &self.pictures, &file)) {
                    Ok(()) if is_opened() => DeckResult::Opened(file),
                    written => DeckResult::Exported(
                        written.map(|()| file).map_err(|error| error.to_string()),
                    ),
                }
            }
        }
    }
}

/// What stands in the way of playing these decks.
pub fn findings(
    library: &Library,
    scope: Scope,
    folder: &DecksFolder,
    pictures: &Pictures,
    glyphs: &mut Glyphs,
) -> Findings {
    let decks = || library.all().filter(|(id, deck)| scope.has(*id) && deck.deleted.is_none());
    let lacking = decks().filter(|(_, deck)| !deck.pictures().all(|id| pictures.has(id)));
    Findings {
        refused: folder.refused().clone(),
        missing_glyphs: glyphs.missing_in(decks().map(|(_, deck)| &**deck)),
        lacking_pictures: lacking.map(|(_, deck)| deck.name.clone()).collect(),
    }
}

/// Lets long work see that an order has come.
struct Inbox<'a> {
    orders: &'a Receiver<Order>,
    next: Option<Order>,
    is_closed: bool,
}

impl Inbox<'_> {
    fn has_news(&mut self) -> bool {
        if self.next.is_none() {
            let received = self.orders.try_recv();
            self.is_closed = matches!(received, Err(TryRecvError::Disconnected));
            self.next = received.ok();
        }
        self.next.is_some() || self.is_closed
    }

    /// Long work gives way to any order, and then goes on where it was.
    fn watch(&mut self, results: &Sender<DeckResult>, progress: Progress) -> ControlFlow<()> {
        results.send(DeckResult::Progress(progress));
        if self.has_news() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
