//! The editor's screen, and the dialogs over it.

use std::sync::Arc;

use super::{Cell, Context, DeckSource, Edit, Editor, EditorNews, Target, Words, WordsDialog};
use crate::{
    app::{
        reply::{Action, Reply},
        screen::Screen,
    },
    import::Picture,
    store::Scope,
    words::{DeckId, Field, Pair, Side},
};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorEvent {
    Edit(Edit),
    /// Adds the pairs of a list at the end.
    Paste(String),
    AskLanguage(Side),
    /// Opens the keyboard on the screen.
    AskWord(Cell),
    AskFind,
    ShowPicture(usize),
}

impl Words {
    pub(super) fn open_editor(&mut self, id: DeckId) -> Reply<WordsDialog> {
        self.start_editor(id);
        self.last_used = Some(id);
        Reply::action(Action::Open(Screen::Editor))
    }

    pub(super) fn start_editor(&mut self, id: DeckId) {
        self.editor = self.decks.library.find(id).map(|deck| Editor::new(id, deck));
    }

    pub(super) fn close_editor(&mut self) {
        let Some(editor) = self.editor.take() else { return };
        if let Some(deck) = self.decks.library.edit(editor.deck) {
            deck.pairs.retain(|pair| !pair.is_empty());
            // What was typed may need a font that is not installed.
            self.look(Scope::One(editor.deck));
        }
    }

    pub(super) fn handle_editor(&mut self, event: EditorEvent, cx: &Context) -> Reply<WordsDialog> {
        let Some((_, deck)) = self.editor().filter(|_| cx.screen == Screen::Editor) else {
            return Reply::nothing();
        };
        let (is_screen, is_own) = (cx.front.is_screen(), deck.file().is_none());
        match (event, cx.front.own()) {
            (EditorEvent::Edit(edit), _) if is_screen => {
                self.edit(edit);
                Reply::nothing()
            }
            (EditorEvent::Edit(edit), Some(&WordsDialog::Word(cell))) => self.take_word(edit, cell),
            (EditorEvent::Edit(edit @ Edit::Find(_)), Some(WordsDialog::Find))
            | (EditorEvent::Edit(edit @ Edit::SetLanguage(..)), Some(WordsDialog::Language(_)))
            | (EditorEvent::Edit(edit @ Edit::SetPicture(..)), Some(WordsDialog::Picture(_))) => {
                self.edit(edit);
                Reply::close()
            }
            (EditorEvent::Paste(text), _) if is_screen && is_own => {
                let source = DeckSource::Pasted { name: deck.name.clone(), text: text.into() };
                self.begin_import(source, Target::Editor)
            }
            (EditorEvent::AskLanguage(side), _) if is_screen => {
                Reply::show(WordsDialog::Language(side))
            }
            (EditorEvent::AskWord(cell), _) if is_screen && is_own => {
                Reply::show(WordsDialog::Word(cell))
            }
            (EditorEvent::AskFind, _) if is_screen => Reply::show(WordsDialog::Find),
            (EditorEvent::ShowPicture(row), _) if is_screen => {
                Reply::show(WordsDialog::Picture(row))
            }
            _ => Reply::nothing(),
        }
    }

    pub(super) fn take_picture(
        &mut self,
        deck: DeckId,
        row: usize,
        picture: Result<Picture, String>,
        cx: &mut Context,
    ) {
        match picture {
            _ if self.editor.as_ref().is_none_or(|editor| editor.deck != deck) => {}
            Ok(picture) => {
                self.edit(Edit::SetPicture(row, Some(picture.id.clone())));
                cx.unsaved.pictures.push(picture);
            }
            Err(file) => self.tell(EditorNews::BadPicture(file)),
        }
    }

    pub(super) fn append(&mut self, pairs: &[Arc<Pair>]) {
        self.edit(Edit::Append(pairs.into()));
    }

    pub(super) fn tell(&mut self, news: EditorNews) {
        if let Some(editor) = &mut self.editor {
            editor.news = Some(news);
        }
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(editor) = &mut self.editor
            && let Some(deck) = self.decks.library.edit(editor.deck)
        {
            editor.apply(edit, deck);
        }
    }

    /// The keyboard on the screen goes on to the partner of a new word, and from the last pair to a new one.
    fn take_word(&mut self, edit: Edit, cell: Cell) -> Reply<WordsDialog> {
        let is_done = matches!(edit, Edit::Leave(_));
        self.edit(edit);
        if !is_done {
            return Reply::nothing();
        }
        let next = self.editor().and_then(|(editor, deck)| {
            let sides = &deck.pairs.get(cell.row)?.sides;
            let is_last = cell.row + 1 == deck.pairs.len();
            match cell.field {
                Field::Word(Side::First) if !sides.first.is_empty() && sides.second.is_empty() => {
                    Some(Cell::word(cell.row, Side::Second))
                }
                Field::Word(Side::Second) if is_last && !editor.shows_extras => {
                    Some(Cell::word(cell.row + 1, Side::First))
                }
                _ => None,
            }
        });
        next.map_or_else(Reply::close, |cell| Reply::show(WordsDialog::Word(cell)))
    }
}
