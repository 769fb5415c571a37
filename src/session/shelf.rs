//! The decks of a data folder, for a command. It loads and saves them as a window does, but with no
//! thread and no lock. To a window that is open, it is another program.

use std::{
    cell::LazyCell,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use super::decks::findings;
use crate::{
    app::Findings,
    import::{Glyphs, Picture},
    store::{Changes, DecksFolder, Disk, Job, Loader, Notice, Pictures, Report, Scope, Writer},
    words::{Deck, Library},
};

pub struct Shelf {
    pub library: Library,
    pub pictures: Pictures,
    /// What the user has not been told yet.
    pub notices: Vec<Notice>,
    data_folder: PathBuf,
    folder: DecksFolder,
    changes: Changes,
    writer: Writer,
}

impl Shelf {
    pub fn open(data_folder: &Path) -> Self {
        let pictures = Pictures::new(data_folder);
        let mut writer = Writer::for_command(data_folder.into(), Disk::default(), pictures.clone());
        let (library, reports) = writer.finish_loading(Loader::new(data_folder));
        let mut changes = Changes::default();
        changes.know_library(library.clone());
        let folder = DecksFolder::new(data_folder, pictures.clone());
        let notice = |report| if let Report::Notice(notice) = report { Some(notice) } else { None };
        let notices = reports.into_iter().filter_map(notice).collect();
        Self {
            library,
            pictures,
            notices,
            data_folder: data_folder.into(),
            folder,
            changes,
            writer,
        }
    }

    /// Reads what has changed in the decks folder.
    pub fn look(&mut self, scope: Scope) -> Findings {
        // Nothing interrupts it.
        let _ = self.folder.look(
            &mut self.library,
            scope,
            &mut |_| ControlFlow::Continue(()),
            &mut |_| {},
        );
        findings(&self.library, scope, &self.folder, &self.pictures, &mut Glyphs::new())
    }

    pub fn hold(&self, pictures: &[Picture]) {
        pictures.iter().for_each(|picture| self.pictures.hold(picture.clone()));
    }

    /// Writes the pictures of a deck that is played without being added.
    pub fn save_pictures_of(&self, deck: &Deck) -> Result<(), Notice> {
        self.pictures
            .write_for(deck, &Disk::default())
            .map_err(|error| Notice::Failing(error.to_string()))
    }

    /// Writes all that differs. A version that a window has saved meanwhile stays, as a second deck.
    pub fn save(&mut self) -> Result<(), Notice> {
        let household = LazyCell::new(|| Loader::new(&self.data_folder).household());
        let mut jobs = self.changes.deck_jobs(&self.library);
        let swept = self.library.sweep(|picture| household.has_in_play(picture));
        jobs.extend(swept.into_iter().map(|(id, pictures)| Job::RemovePictures(id, pictures)));
        jobs.extend(self.changes.deck_jobs(&self.library));
        jobs.push(Job::PutBackDecks);
        while !jobs.is_empty() {
            self.writer.push(jobs);
            for report in self.writer.write() {
                match report {
                    Report::Failing(Some(cause)) => return Err(Notice::Failing(cause)),
                    Report::Notice(notice) if notice.stops_play() => return Err(notice),
                    Report::Notice(notice) => self.notices.push(notice),
                    Report::DeckDisplaced(deck) => _ = self.library.add_as_new(*deck),
                    _ => {}
                }
            }
            jobs = self.changes.deck_jobs(&self.library);
        }
        Ok(())
    }
}
