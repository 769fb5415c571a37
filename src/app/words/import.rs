//! The preview of a list or of pictures, before the deck is taken.

use std::sync::Arc;

use super::{Context, DeckJob, DeckSource, Words, WordsDialog};
use crate::{
    app::{
        reply::{Action, Reply},
        screen::Screen,
    },
    import::{ImportError, Imported, Listing},
    store::Scope,
    words::{Deck, DeckFile, DeckId, Doubt, Field, IfNameTaken, Origin, Reading, Setting},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ImportEvent {
    /// A list from the clipboard, with the name that its deck gets unless it has a title.
    Paste {
        name: String,
        text: String,
    },
    /// Opens the preview of a list in the decks folder.
    Check(DeckId),
    /// Reads the previewed list again, in this way.
    ReadAgain(Setting),
    /// Asks what this column is.
    AskColumn(usize),
    /// Answers that question. With `None`, the column is not used.
    UseColumn(Option<Field>),
    /// Takes the previewed deck, and asks first if its name is taken.
    Accept,
    AcceptAnyway(IfNameTaken),
}

/// The deck that gets the pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    NewDeck,
    /// They go to the end of the editor's deck.
    Editor,
    /// They are this deck of the decks folder, whose file is read in this way from now on.
    DecksFolder(DeckId),
}

#[derive(Clone, Debug)]
pub struct Import {
    source: DeckSource,
    pub target: Target,
    /// `None` until it is read.
    pub read: Option<Result<Arc<Imported>, ImportError>>,
}

impl Import {
    pub fn preview(&self) -> Option<&Arc<Imported>> {
        self.read.as_ref()?.as_ref().ok()
    }

    pub fn can_be_accepted(&self) -> bool {
        self.preview().is_some_and(|read| match self.target {
            Target::Editor => !read.deck.pairs.is_empty(),
            Target::NewDeck | Target::DecksFolder(_) => read.is_a_deck(),
        })
    }
}

impl Words {
    pub(super) fn handle_import(
        &mut self,
        event: ImportEvent,
        cx: &mut Context,
    ) -> Reply<WordsDialog> {
        let is_previewing = cx.screen == Screen::Import;
        match (event, cx.screen) {
            (ImportEvent::Paste { name, text }, Screen::MyWords) => {
                self.begin_import(DeckSource::Pasted { name, text: text.into() }, Target::NewDeck)
            }
            (ImportEvent::Check(id), Screen::MyWords | Screen::Editor) => {
                self.begin_import(DeckSource::InDecksFolder(id), Target::DecksFolder(id))
            }
            (ImportEvent::ReadAgain(setting), _) if is_previewing => {
                self.read_again(|listing| listing.given.with(setting));
                Reply::nothing()
            }
            (ImportEvent::AskColumn(column), _) if is_previewing => {
                Reply::show(WordsDialog::Column(column))
            }
            (ImportEvent::UseColumn(field), _) => {
                let Some(&WordsDialog::Column(column)) = cx.front.own() else {
                    return Reply::nothing();
                };
                self.read_again(|listing| listing.reading_with(column, field));
                Reply::close()
            }
            (ImportEvent::Accept, _) if is_previewing => self.accept(None, cx),
            (ImportEvent::AcceptAnyway(if_taken), _)
                if matches!(cx.front.own(), Some(WordsDialog::NameTaken(_))) =>
            {
                self.accept(Some(if_taken), cx)
            }
            _ => Reply::nothing(),
        }
    }

    /// The preview stays until the new one comes, and so does the focus.
    fn read_again(&mut self, reading: impl FnOnce(&Listing) -> Reading) {
        if let Some(import) = &self.import
            && let Some(listing) = import.preview().and_then(|read| read.listing.as_ref())
        {
            self.jobs.push(DeckJob::Read(import.source.clone(), reading(listing)));
        }
    }

    pub(super) fn begin_import(
        &mut self,
        source: DeckSource,
        target: Target,
    ) -> Reply<WordsDialog> {
        let answered = match target {
            Target::DecksFolder(id) => self.decks.library.find(id).and_then(|deck| deck.file()),
            Target::NewDeck | Target::Editor => None,
        };
        let reading = answered.map_or_else(Reading::default, |file| file.reading.clone());
        self.jobs.push(DeckJob::Read(source.clone(), reading));
        self.import = Some(Import { source, target, read: None });
        if target == Target::Editor {
            Reply::nothing()
        } else {
            Reply::action(Action::Open(Screen::Import))
        }
    }

    /// A list that was pasted into the editor needs no preview if there is nothing to say of it.
    pub(super) fn take_read(
        &mut self,
        source: &DeckSource,
        read: Result<Arc<Imported>, ImportError>,
        cx: &mut Context,
    ) -> Reply<WordsDialog> {
        let Some(import) = self.import.as_mut().filter(|import| import.source == *source) else {
            return Reply::nothing();
        };
        self.decks.progress = None;
        let is_clear = read
            .as_ref()
            .is_ok_and(|read| read.notes.is_empty() && read.open_questions().next().is_none());
        let is_first = import.read.replace(read).is_none();
        match import.target {
            Target::Editor if is_first && is_clear => self.accept(None, cx),
            Target::Editor if is_first => Reply::action(Action::Open(Screen::Import)),
            _ => Reply::nothing(),
        }
    }

    /// `if_taken` is `None` until the player has been asked.
    fn accept(&mut self, if_taken: Option<IfNameTaken>, cx: &mut Context) -> Reply<WordsDialog> {
        let import =
            self.import.as_ref().filter(|import| import.can_be_accepted() && self.decks.is_loaded);
        let Some((target, read)) =
            import.and_then(|import| Some((import.target, import.preview()?.clone())))
        else {
            return Reply::nothing();
        };
        let namesake = self.decks.library.namesake(&read.deck).filter(|old| old.can_be_replaced);
        if let Some(old) = namesake.filter(|_| target == Target::NewDeck && if_taken.is_none()) {
            return Reply::show(WordsDialog::NameTaken(old.name));
        }
        cx.unsaved.pictures.extend(read.pictures.iter().cloned());
        match target {
            Target::Editor => self.append(&read.deck.pairs),
            Target::DecksFolder(id) => self.settle(id, &read),
            Target::NewDeck => {
                let id = self
                    .decks
                    .library
                    .add(read.deck.clone(), if_taken.unwrap_or(IfNameTaken::KeepBoth))
                    .id();
                self.last_used = Some(id);
                self.look(Scope::All);
                if self.is_picking {
                    return self.play(id);
                }
            }
        }
        Reply::action(Action::Leave(Screen::Import))
    }

    fn settle(&mut self, id: DeckId, read: &Imported) {
        let Some((old, file)) =
            self.decks.library.find(id).and_then(|old| Some((old, old.file()?)))
        else {
            return;
        };
        let reading =
            read.listing.as_ref().map(|listing| listing.given.clone()).unwrap_or_default();
        let origin = Origin::File(DeckFile { reading, doubt: Doubt::None, ..file.clone() }.into());
        let deck = Deck { origin, ..read.deck.clone() }.in_place_of(old);
        self.decks.library.put(id, deck.into());
        self.last_used = Some(id);
    }
}
