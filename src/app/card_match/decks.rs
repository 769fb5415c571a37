//! My words: adding, correcting, passing on and removing the players' own decks.

use std::{collections::HashMap, path::PathBuf};

use super::{
    deck_jobs::{DeckChange, DeckJob, DeckSource},
    deck_steps::{DeckEvent, DeckStep, Preview, Purpose, Turn},
    editor::{Cell, Edit, Editor, EditorNews},
};
use crate::{
    card_match::{BuiltInDeck, Deck, Faces},
    deal::{DeckChoice, DeckId},
    import::{Folder, Imported, Reading, Wanted},
    player::{Name, NameError, is_same_name},
    store::{Bilingual, DeckList, DeckText, IfNameTaken, OwnDeck, Progress},
};

#[derive(Clone, Debug, Default)]
pub struct Decks {
    list: DeckList,
    /// A deck from the command line, which need not be in the list.
    borrowed: Option<OwnDeck>,
    /// Not given to the worker yet.
    jobs: Vec<DeckJob>,
    progress: Option<Progress>,
    lists_received: u32,
    /// It stays while a dialog that was opened from it is in front.
    editor: Option<Editor>,
    /// The deck that is being added is empty, and opens in the editor.
    is_creating: bool,
    /// The changes that are not made yet, and the edits among them, which the list does not have.
    changes_waiting: usize,
    edits_waiting: HashMap<DeckId, DeckText>,
}

impl Decks {
    pub fn new(borrowed: Option<OwnDeck>) -> Self {
        Self { borrowed, ..Self::default() }
    }

    pub fn list(&self) -> &DeckList {
        &self.list
    }

    /// While pictures are being read.
    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    /// With each list, pictures that were missing may be back.
    pub fn lists_received(&self) -> u32 {
        self.lists_received
    }

    pub fn find(&self, id: DeckId) -> Option<&OwnDeck> {
        let own = self.list.decks.iter().chain(&self.borrowed).find(|own| own.id == id);
        own.or_else(|| Some(Bilingual::of(id)?.deck()))
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// The pairs that this deck can always fill. A surprise is drawn to fit.
    pub fn capacity(&self, deck: DeckChoice, faces: Faces) -> usize {
        let capacity = |deck: &Deck| deck.showing(faces).capacity();
        match deck {
            DeckChoice::Surprise => {
                BuiltInDeck::CLASSIC.iter().map(|deck| capacity(&deck.deck())).max().unwrap_or(0)
            }
            DeckChoice::BuiltIn(deck) => capacity(&deck.deck()),
            DeckChoice::Own(id) => self.find(id).map_or(0, |own| capacity(&own.deck)),
        }
    }

    pub fn start(&mut self, job: DeckJob) {
        self.jobs.push(job);
    }

    pub fn take_jobs(&mut self) -> Vec<DeckJob> {
        std::mem::take(&mut self.jobs)
    }

    pub fn set_list(&mut self, list: DeckList) {
        self.list = list;
        self.progress = None;
        self.lists_received = self.lists_received.wrapping_add(1);
    }

    pub fn set_progress(&mut self, progress: Option<Progress>) {
        self.progress = progress;
    }

    /// To be called for each change that the worker has made. Returns whether the editor has opened
    /// on the deck that it added.
    pub fn change_is_made(&mut self, added: Option<DeckId>) -> bool {
        self.changes_waiting = self.changes_waiting.saturating_sub(1);
        if self.changes_waiting == 0 {
            self.edits_waiting.clear();
        }
        added.is_some_and(|id| std::mem::take(&mut self.is_creating) && self.open_editor(id))
    }

    pub fn picture_is_taken(&mut self, deck: DeckId, row: usize, copy: Result<String, String>) {
        if self.editor.as_ref().is_some_and(|editor| editor.deck == deck) {
            match copy {
                Ok(name) => self.edit(Edit::SetPicture(row, Some(name))),
                Err(file) => self.tell(EditorNews::BadPicture(file)),
            }
        }
    }

    pub fn tell(&mut self, news: EditorNews) {
        if let Some(editor) = &mut self.editor {
            editor.news = Some(news);
        }
    }

    /// `step` is `None` while the new-game dialog is open, and My words is not.
    pub fn handle(&mut self, event: DeckEvent, step: Option<&DeckStep>) -> Turn {
        match (event, step) {
            (DeckEvent::ShowList, _) => {
                self.editor = None;
                self.start(DeckJob::Look);
                Turn::Go(DeckStep::List)
            }
            (DeckEvent::Pick(deck), _) => Turn::Picked(deck),
            (DeckEvent::ShowBuiltIn(choice), _) => Turn::Go(DeckStep::BuiltIn(choice)),
            (DeckEvent::Browse(path, purpose), _) => self.browse(path, purpose),
            (DeckEvent::Use(path, purpose), _) => self.use_path(path, purpose),
            (DeckEvent::Paste { name, text }, _) => {
                self.read(DeckSource::Pasted { name, text: text.into() })
            }
            (DeckEvent::ReadAgain(setting), Some(DeckStep::Preview(preview))) => {
                // The preview stays until the new one comes, and so does the focus.
                if let Some(listing) = &preview.deck.listing {
                    self.start(DeckJob::Read(preview.source.clone(), listing.given.with(setting)));
                }
                Turn::Stay
            }
            (DeckEvent::Add, Some(DeckStep::Preview(preview))) if preview.deck.is_a_deck() => {
                match &preview.namesake {
                    Some(namesake) if namesake.can_be_replaced => {
                        Turn::Go(DeckStep::NameTaken(preview.clone()))
                    }
                    _ => self.add(preview, IfNameTaken::KeepBoth),
                }
            }
            (DeckEvent::AddAnyway(if_taken), Some(DeckStep::NameTaken(preview))) => {
                self.add(preview, if_taken)
            }
            (DeckEvent::AskCreate, _) => Turn::Go(DeckStep::Name(None, None)),
            (DeckEvent::AskRename(id), _) => Turn::Go(DeckStep::Name(Some(id), None)),
            (DeckEvent::Name(typed), Some(&DeckStep::Name(id, _))) => self.name(id, &typed),
            (DeckEvent::AskRemove(id), _) => Turn::Go(DeckStep::Remove(id)),
            (DeckEvent::Remove { with_photos }, Some(&DeckStep::Remove(deck))) => {
                self.borrowed.take_if(|borrowed| borrowed.id == deck);
                self.editor = None;
                self.change(DeckChange::Remove { deck, with_photos });
                Turn::Go(DeckStep::List)
            }
            (DeckEvent::OpenEditor(id), Some(DeckStep::List)) if self.open_editor(id) => {
                Turn::Go(DeckStep::Editor)
            }
            (DeckEvent::AskLanguage(side @ 0..2), Some(DeckStep::Editor)) => {
                Turn::Go(DeckStep::Language(side))
            }
            (DeckEvent::AskWord(cell), Some(DeckStep::Editor)) => Turn::Go(DeckStep::Word(cell)),
            (DeckEvent::Edit(edit), Some(DeckStep::Editor | DeckStep::Language(_))) => {
                self.edit(edit);
                Turn::Go(DeckStep::Editor)
            }
            (DeckEvent::Edit(edit), Some(&DeckStep::Word(cell))) => self.take_word(edit, cell),
            (
                DeckEvent::ReadAgain(_)
                | DeckEvent::Add
                | DeckEvent::AddAnyway(_)
                | DeckEvent::Name(_)
                | DeckEvent::Remove { .. }
                | DeckEvent::OpenEditor(_)
                | DeckEvent::AskLanguage(_)
                | DeckEvent::AskWord(_)
                | DeckEvent::Edit(_),
                _,
            ) => Turn::Stay,
        }
    }

    /// Where a dialog that was opened from the list, or from the editor, leads back to.
    fn step_behind(&self) -> DeckStep {
        if self.editor.is_some() { DeckStep::Editor } else { DeckStep::List }
    }

    fn browse(&mut self, path: PathBuf, purpose: Purpose) -> Turn {
        let wanted = match purpose {
            Purpose::NewDeck => Wanted::Lists,
            Purpose::Picture(_) => Wanted::Pictures,
            Purpose::Export => Wanted::None,
        };
        self.start(DeckJob::Browse(path.clone(), wanted));
        Turn::Go(DeckStep::Folder(Folder { path, complete: true, ..Folder::default() }, purpose))
    }

    fn use_path(&mut self, path: PathBuf, purpose: Purpose) -> Turn {
        match (purpose, self.editor.as_ref().map(|editor| editor.deck)) {
            (Purpose::NewDeck, _) => return self.read(DeckSource::Path(path)),
            (Purpose::Picture(row), Some(deck)) => {
                self.start(DeckJob::TakePicture(deck, row, path))
            }
            (Purpose::Export, Some(deck)) => self.start(DeckJob::Export(deck, path)),
            (_, None) => return Turn::Stay,
        }
        Turn::Go(DeckStep::Editor)
    }

    fn read(&mut self, source: DeckSource) -> Turn {
        self.editor = None;
        self.start(DeckJob::Read(source.clone(), Reading::default()));
        Turn::Go(DeckStep::Reading(source))
    }

    fn add(&mut self, preview: &Preview, if_taken: IfNameTaken) -> Turn {
        let source = match &preview.source {
            DeckSource::Path(path) => path.clone(),
            DeckSource::Pasted { .. } => PathBuf::new(),
        };
        self.change(DeckChange::Add { deck: preview.deck.clone(), source, if_taken });
        Turn::Go(DeckStep::List)
    }

    fn name(&mut self, deck: Option<DeckId>, typed: &str) -> Turn {
        match (self.free_name(typed, deck), deck) {
            (Err(fault), _) => return Turn::Go(DeckStep::Name(deck, Some(fault))),
            (Ok(name), Some(id)) => self.change(DeckChange::Rename(id, name.to_string())),
            (Ok(name), None) => {
                self.is_creating = true;
                let deck = Imported::empty(name.to_string()).into();
                self.change(DeckChange::Add {
                    deck,
                    source: PathBuf::new(),
                    if_taken: IfNameTaken::KeepBoth,
                });
            }
        }
        Turn::Go(self.step_behind())
    }

    /// Returns whether there is such a deck.
    fn open_editor(&mut self, id: DeckId) -> bool {
        let Some(own) = self.list.decks.iter().find(|own| own.id == id) else { return false };
        let text = self.edits_waiting.get(&id).unwrap_or(&own.text).clone();
        self.editor = Some(Editor::new(id, text, own.is_from_decks_folder));
        true
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(editor) = &mut self.editor
            && editor.apply(edit)
        {
            let (deck, text) = (editor.deck, editor.text().clone());
            self.edits_waiting.insert(deck, text.clone());
            self.change(DeckChange::Edit(deck, text));
        }
    }

    /// The keyboard on the screen goes on to the partner of a new word.
    fn take_word(&mut self, edit: Edit, cell: Cell) -> Turn {
        let is_done = matches!(edit, Edit::Leave(_));
        self.edit(edit);
        let row = self.editor.as_ref().and_then(|editor| editor.text().rows.get(cell.row));
        let lacks_partner =
            row.is_some_and(|row| !row.words[0].is_empty() && row.words[1].is_empty());
        match (is_done, cell.side) {
            (false, _) => Turn::Stay,
            (true, 0) if lacks_partner => Turn::Go(DeckStep::Word(Cell { side: 1, ..cell })),
            (true, _) => Turn::Go(DeckStep::Editor),
        }
    }

    fn change(&mut self, change: DeckChange) {
        self.changes_waiting += 1;
        self.start(DeckJob::Change(change));
    }

    /// A name that no deck but `owner` has.
    fn free_name(&self, typed: &str, owner: Option<DeckId>) -> Result<Name, NameError> {
        let name = Name::new(typed)?;
        let others =
            self.list.decks.iter().filter(|own| Some(own.id) != owner).map(|own| &*own.name);
        let mut taken = others.chain(BuiltInDeck::ALL.map(BuiltInDeck::name));
        if taken.any(|taken| is_same_name(taken, name.as_str())) {
            return Err(NameError::Taken);
        }
        Ok(name)
    }
}
