//! Choosing a file or a folder, and what it is chosen for.

use std::path::{Path, PathBuf};

use super::{Context, DeckJob, DeckSource, Export, Target, Words, WordsDialog};
use crate::{
    app::{reply::Reply, screen::Screen},
    export::{Output, Page},
    import::{Folder, Wanted},
};

#[derive(Clone, Debug, PartialEq)]
pub enum FileEvent {
    /// Lists a folder, in place of the system's file dialog. An empty path is where the list begins.
    Browse(PathBuf, Purpose),
    Use(PathBuf, Purpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewDeck,
    /// The picture of this row of the editor.
    Picture(usize),
    /// The place for the zip of the editor's deck.
    Export,
    /// The place for a page to print, where no browser opens it.
    Print(Page),
}

impl Words {
    pub(super) fn handle_file(&mut self, event: FileEvent, cx: &Context) -> Reply<WordsDialog> {
        let edited = self.editor().filter(|_| cx.screen == Screen::Editor);
        let job = match (event, edited) {
            (FileEvent::Use(path, Purpose::NewDeck), _) if cx.screen == Screen::MyWords => {
                return self.begin_import(DeckSource::Path(path), Target::NewDeck);
            }
            (FileEvent::Use(path, Purpose::Picture(row)), Some((editor, _))) => {
                DeckJob::LoadPicture(editor.deck, row, path)
            }
            (FileEvent::Use(path, Purpose::Export), Some((_, deck))) => DeckJob::Export(Export {
                deck: deck.clone(),
                output: Output::Zip,
                target: path,
                open: None,
            }),
            (FileEvent::Use(path, Purpose::Print(page)), _) => {
                return self.print(page, path, None, cx);
            }
            (FileEvent::Browse(path, purpose), _)
                if matches!(cx.screen, Screen::MyWords | Screen::Editor | Screen::Deck) =>
            {
                let wanted = match purpose {
                    Purpose::NewDeck => Wanted::Lists,
                    Purpose::Picture(_) => Wanted::Pictures,
                    Purpose::Export | Purpose::Print(_) => Wanted::None,
                };
                self.jobs.push(DeckJob::Browse(path.clone(), wanted));
                // The title stays until the folder has been read.
                let title = match cx.front.own() {
                    Some(WordsDialog::Folder(old, _)) => old.title.clone(),
                    _ => String::new(),
                };
                let unread =
                    Folder { path, title, complete: true, is_pending: true, ..Folder::default() };
                return Reply::show(WordsDialog::Folder(unread, purpose));
            }
            (FileEvent::Use(..) | FileEvent::Browse(..), _) => return Reply::nothing(),
        };
        self.jobs.push(job);
        Reply::close()
    }
}

pub fn show_folder(asked: &Path, folder: Folder, cx: &Context) -> Reply<WordsDialog> {
    match cx.front.own() {
        Some(WordsDialog::Folder(wanted, purpose)) if wanted.path == asked => {
            Reply::show(WordsDialog::Folder(folder, *purpose))
        }
        _ => Reply::nothing(),
    }
}
