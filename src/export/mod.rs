//! A deck as one file for others: a zip to pass on, or a page to print.

mod package;
mod page;

use std::{io, sync::Arc};

pub use page::{Page, Paper};

use crate::words::{Deck, PictureId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Zip,
    Page(Page),
}

impl Output {
    /// A picture that `picture` cannot give is left out.
    pub fn bytes(
        self,
        deck: &Deck,
        picture: impl Fn(&PictureId) -> Option<Arc<[u8]>>,
    ) -> io::Result<Vec<u8>> {
        match self {
            Self::Zip => package::zip(deck, picture),
            Self::Page(page) => Ok(page.html(deck, &picture).into_bytes()),
        }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Zip { "zip" } else { "html" }
    }

    /// A name that every system takes, for the file of the deck with this name.
    pub fn file_name(self, deck_name: &str) -> String {
        let stem = deck_name.replace(|c| r#"/\:*?"<>|"#.contains(c), "-");
        format!("{}.{}", stem.trim_start_matches('.'), self.extension())
    }
}
