//! My words: the library of the players' own decks, adding a deck, the editor, and practice.

mod choosing;
mod deck_page;
mod decks;
mod editing;
mod editor;
mod import;
mod jobs;
mod library;
mod practice;

pub use choosing::{FileEvent, Purpose};
pub use deck_page::{DeckPage, DeckPageEvent, Printed};
pub use decks::{Decks, GuestDeck};
pub use editing::EditorEvent;
pub use editor::{Cell, Edit, Editor, EditorNews, Rows};
pub use import::{Import, ImportEvent, Target};
pub use jobs::{DeckJob, DeckResult, DeckSource, Export, Findings};
pub use library::LibraryEvent;
pub use practice::{PracticeEvent, Practising};

use super::{
    navigation::Navigation,
    reply::{Action, Front, Reply},
    request::{Browser, Launch},
    screen::Screen,
    unsaved::Unsaved,
};
use crate::{
    import::Folder,
    player::{NameError, Now, Profile},
    rng::Rng,
    store::Scope,
    words::{
        Bilingual, Change, Deck, DeckId, Library, PictureId, Side,
        practice::{Aim, Learnt, Study},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum WordsEvent {
    Library(LibraryEvent),
    File(FileEvent),
    Import(ImportEvent),
    Editor(EditorEvent),
    DeckPage(DeckPageEvent),
    Practice(PracticeEvent),
}

/// Each lies over one of the screens of My words, and Back closes it.
#[derive(Clone, Debug, PartialEq)]
pub enum WordsDialog {
    /// Stands in for the system's file dialog.
    Folder(Folder, Purpose),
    BuiltIn(Bilingual),
    /// Asks whether to keep or replace the deck that has this name.
    NameTaken(String),
    /// Asks for the name of this deck or of a new one. It has the fault of the last name that was typed.
    Name(Option<DeckId>, Option<NameError>),
    Remove(DeckId),
    Language(Side),
    /// The keyboard on the screen, for this cell.
    Word(Cell),
    /// The keyboard on the screen, for the editor's search.
    Find,
    /// Shows the picture of this row.
    Picture(usize),
    /// Asks what this column of the previewed list is.
    Column(usize),
    /// Asks which side of this deck is shown. A sitting with this aim may be waiting for the answer.
    Direction(DeckId, Option<Aim>),
    Stretch,
    TestDate,
    Paper,
    /// Says why there is no sitting with this aim.
    NothingToAsk(Aim),
}

/// What My words needs of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, WordsDialog>,
    pub screen: Screen,
    pub profile: &'a mut Profile,
    pub learnt: &'a mut Learnt,
    pub unsaved: &'a mut Unsaved,
    pub now: Now,
    /// A finger is all that the player has.
    pub touch: bool,
}

impl Context<'_> {
    fn study(&self, deck: DeckId) -> Study<'_> {
        Study { plan: self.profile.plan(deck), learnt: self.learnt, today: self.now.practice_day() }
    }
}

#[derive(Clone, Debug)]
pub struct Words {
    decks: Decks,
    /// Card Match's chooser waits for a deck.
    is_picking: bool,
    /// The deck that was added or opened last. Its tile has the focus.
    last_used: Option<DeckId>,
    import: Option<Import>,
    editor: Option<Editor>,
    page: Option<DeckPage>,
    practising: Option<Practising>,
    browser: Option<Browser>,
    /// Shuffles the sittings.
    rng: Rng,
    /// These two have not been given to the session yet.
    jobs: Vec<DeckJob>,
    looks: Vec<Scope>,
}

impl Words {
    pub fn new(launch: &Launch, rng: Rng) -> Self {
        Self {
            decks: Decks::new(launch.deck.clone()),
            is_picking: false,
            last_used: None,
            import: None,
            editor: None,
            page: None,
            practising: None,
            browser: launch.browser.clone().filter(|_| !launch.is_public()),
            rng,
            jobs: Vec::new(),
            looks: Vec::new(),
        }
    }

    pub fn decks(&self) -> &Decks {
        &self.decks
    }

    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    pub fn last_used(&self) -> Option<DeckId> {
        self.last_used
    }

    pub fn import(&self) -> Option<&Import> {
        self.import.as_ref()
    }

    pub fn editor(&self) -> Option<(&Editor, &std::sync::Arc<Deck>)> {
        let editor = self.editor.as_ref()?;
        Some((editor, self.decks.library.find(editor.deck)?))
    }

    pub fn deck_page(&self) -> Option<(&DeckPage, &std::sync::Arc<Deck>)> {
        let page = self.page.as_ref()?;
        Some((page, self.decks.find(page.deck)?))
    }

    /// Whether a page to print opens by itself.
    pub fn has_browser(&self) -> bool {
        self.browser.is_some()
    }

    pub fn practising(&self) -> Option<&Practising> {
        self.practising.as_ref()
    }

    /// Has these decks checked for changes, in their saved files and in the decks folder.
    pub fn look(&mut self, scope: Scope) {
        self.looks.push(scope);
    }

    pub fn take_looks(&mut self) -> Vec<Scope> {
        std::mem::take(&mut self.looks)
    }

    pub fn take_jobs(&mut self) -> Vec<DeckJob> {
        std::mem::take(&mut self.jobs)
    }

    pub fn take_library(&mut self, library: Library) {
        if library.all().any(|(_, deck)| deck.file().is_some()) {
            self.look(Scope::Departures);
        }
        self.decks.library = library;
        self.decks.is_loaded = true;
    }

    /// Returns false, and does nothing, if the deck has changed here too.
    pub fn take_change(&mut self, change: Change) -> bool {
        let id = change.id;
        let is_taken = self.decks.library.take_in(change);
        if is_taken {
            self.decks.guest.take_if(|(guest, _)| *guest == id);
            self.editor
                .take_if(|editor| editor.deck == id)
                .into_iter()
                .for_each(|_| self.start_editor(id));
        }
        is_taken
    }

    /// Keeps another program's version of a deck, as a second deck.
    pub fn keep_displaced(&mut self, deck: Deck) {
        self.decks.library.add_as_new(deck);
    }

    pub fn sweep(&mut self, is_in_play: impl Fn(&PictureId) -> bool, unsaved: &mut Unsaved) {
        let guest = self.decks.guest.as_ref();
        let is_needed = |picture: &PictureId| {
            is_in_play(picture)
                || guest.is_some_and(|(_, deck)| deck.pictures().any(|own| own == picture))
        };
        unsaved.dropped_pictures.extend(self.decks.library.sweep(is_needed));
    }

    pub fn handle(&mut self, event: WordsEvent, cx: &mut Context) -> Reply<WordsDialog> {
        match event {
            WordsEvent::Library(event) => self.handle_library(event, cx),
            WordsEvent::File(event) => self.handle_file(event, cx),
            WordsEvent::Import(event) => self.handle_import(event, cx),
            WordsEvent::Editor(event) => self.handle_editor(event, cx),
            WordsEvent::DeckPage(event) => self.handle_deck_page(event, cx),
            WordsEvent::Practice(event) => self.handle_practice(event, cx),
        }
    }

    /// A result for a place that the player has left is dropped.
    pub fn take_result(&mut self, result: DeckResult, cx: &mut Context) -> Reply<WordsDialog> {
        match result {
            DeckResult::Changed(change) => _ = self.take_change(change),
            DeckResult::Looked(_, findings) => self.decks.take_findings(findings),
            DeckResult::Progress(progress) => self.decks.progress = Some(progress),
            DeckResult::Folder(asked, folder) => return choosing::show_folder(&asked, folder, cx),
            DeckResult::Read(source, read) => return self.take_read(&source, read, cx),
            DeckResult::Picture(deck, row, picture) => self.take_picture(deck, row, picture, cx),
            DeckResult::Exported(written) if cx.screen == Screen::Editor => {
                self.tell(written.map_or_else(EditorNews::NotExported, |path| {
                    EditorNews::Exported(file_name(&path))
                }));
            }
            DeckResult::Exported(written) => {
                self.tell_printed(written.map_or_else(Printed::Failed, |path| {
                    Printed::Saved(path.display().to_string())
                }));
            }
            DeckResult::Opened(path) => {
                self.tell_printed(Printed::Opened(path.display().to_string()))
            }
        }
        Reply::nothing()
    }

    /// Ends what belongs to a screen that has been left, by whichever way.
    pub fn follow(&mut self, navigation: &Navigation) -> Reply<WordsDialog> {
        self.is_picking &= navigation.has(Screen::MyWords);
        if !navigation.has(Screen::Editor) {
            self.close_editor();
        }
        // A list that is pasted into the editor is read behind it.
        let is_wanted = |import: &mut Import| {
            navigation.has(Screen::Import) || import.read.is_none() && self.editor.is_some()
        };
        if self.import.take_if(|import| !is_wanted(import)).is_some() {
            self.jobs.push(DeckJob::StopReading);
            self.decks.progress = None;
        }
        let has_lost_subject = match navigation.screen() {
            Screen::Editor => self.editor().is_none(),
            Screen::Import => self.import.is_none(),
            Screen::Deck => self.deck_page().is_none(),
            _ => false,
        };
        if has_lost_subject {
            Reply::action(Action::Open(Screen::MyWords))
        } else {
            Reply::nothing()
        }
    }
}

fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
