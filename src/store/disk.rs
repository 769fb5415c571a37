//! The only code that writes files.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// A point at which a write can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    MakeFolder,
    Open,
    /// Half of the bytes are written.
    Midway,
    Commit,
    Remove,
}

/// Writes that a power cut leaves either done or not begun.
pub struct Disk {
    before: Box<dyn Fn(Step) -> io::Result<()> + Send>,
}

impl Default for Disk {
    fn default() -> Self {
        Self::watched(|_| Ok(()))
    }
}

impl Disk {
    /// A disk that a test or a benchmark can slow down, or fail, at any step.
    pub fn watched(before: impl Fn(Step) -> io::Result<()> + Send + 'static) -> Self {
        Self { before: Box::new(before) }
    }

    pub(super) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.make_parent(path)?;
        (self.before)(Step::Open)?;
        let mut file = AtomicWriteFile::open(path)?;
        self.write(&mut file, bytes)?;
        file.commit()
    }

    /// Adds whole lines or, if that fails, nothing.
    pub(super) fn append(&self, path: &Path, lines: &[u8]) -> io::Result<()> {
        self.make_parent(path)?;
        (self.before)(Step::Open)?;
        let mut file =
            File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        let length = file.metadata()?.len();
        let mut last = *b"\n";
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // An editor may have dropped the last line's end.
        let bytes = [if last == *b"\n" { &b""[..] } else { b"\n" }, lines].concat();
        let written = self.write(&mut file, &bytes).and_then(|()| file.sync_all());
        if written.is_err() {
            file.set_len(length)?;
        }
        written.and_then(|()| if length == 0 { sync_parent(path) } else { Ok(()) })
    }

    pub(super) fn remove_file(&self, path: &Path) -> io::Result<()> {
        (self.before)(Step::Remove)?;
        unless_gone(fs::remove_file(path))?;
        unless_gone(sync_parent(path))
    }

    /// The rename takes the folder out of sight at once; emptying it may then be cut short.
    pub(super) fn remove_folder(&self, path: &Path) -> io::Result<()> {
        (self.before)(Step::Remove)?;
        let name = path.file_name().unwrap_or_default().display().to_string();
        let hidden = if name.starts_with('.') { name } else { format!(".{name}.deleted") };
        let hidden = path.with_file_name(hidden);
        unless_gone(fs::rename(path, &hidden).and_then(|()| sync_parent(path)))?;
        unless_gone(fs::remove_dir_all(hidden))
    }

    fn write(&self, file: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
        let (first, second) = bytes.split_at(bytes.len() / 2);
        file.write_all(first)?;
        (self.before)(Step::Midway)?;
        file.write_all(second)?;
        (self.before)(Step::Commit)
    }

    fn make_parent(&self, path: &Path) -> io::Result<()> {
        match path.parent().filter(|folder| !folder.is_dir()) {
            Some(folder) => {
                self.make_parent(folder)?;
                (self.before)(Step::MakeFolder)?;
                fs::create_dir(folder)?;
                sync_parent(folder)
            }
            None => Ok(()),
        }
    }
}

fn unless_gone(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Makes a new or removed name last. Only Unix can open a folder to do that.
fn sync_parent(path: &Path) -> io::Result<()> {
    match path.parent().filter(|_| cfg!(unix)) {
        Some(folder) => File::open(folder)?.sync_all(),
        None => Ok(()),
    }
}
