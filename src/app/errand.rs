//! What only the window can do. It goes by way of the app, so that the lock can stop it.

use super::words::Purpose;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Quit,
    /// Opens the system's file dialog.
    ChooseFile(FileRequest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub purpose: Purpose,
    pub kind: FileKind,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// It is to be written, and this name is offered.
    NewFile(String),
}
