//! The only code that writes files, and the guarded way to read them.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

use super::layout;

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
#[derive(Clone)]
pub struct Disk {
    before: Arc<dyn Fn(Step) -> io::Result<()> + Send + Sync>,
}

impl Default for Disk {
    fn default() -> Self {
        Self::watched(|_| Ok(()))
    }
}

impl Disk {
    /// A disk that a test or a benchmark can slow down, or fail, at any step.
    pub fn watched(before: impl Fn(Step) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self { before: Arc::new(before) }
    }

    // Not with atomic-write-file or tempfile: the first never renames on a file system that
    // refuses to sync, and the second cannot rename over a file that is being read on Windows.
    pub(super) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.make_parent(path)?;
        (self.before)(Step::Open)?;
        let new_file = layout::half_written(path);
        let replaced = File::create(&new_file)
            .and_then(|mut file| self.write(&mut file, bytes))
            .and_then(|()| patiently(|| fs::rename(&new_file, path)));
        if replaced.is_err() {
            // If this fails too, the next start removes it.
            let _ = fs::remove_file(&new_file);
        }
        replaced.map(|()| sync_parent(path))
    }

    /// Adds whole lines or, if that fails, nothing. Returns the file's new length.
    pub(super) fn append(&self, path: &Path, lines: &[u8]) -> io::Result<u64> {
        self.make_parent(path)?;
        (self.before)(Step::Open)?;
        length(path)?;
        let mut options = File::options();
        options.create(true).truncate(false).read(true).write(true);
        let mut file = patiently(|| options.open(path))?;
        let old_length = file.metadata()?.len();
        let mut last = *b"\n";
        if old_length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // An editor may have dropped the last line's end.
        let bytes = if last == *b"\n" { lines.to_vec() } else { [b"\n", lines].concat() };
        if let Err(error) = self.write(&mut file, &bytes) {
            // If this fails too, the half line is set aside at the next start.
            let _ = file.set_len(old_length);
            return Err(error);
        }
        if old_length == 0 {
            sync_parent(path);
        }
        Ok(old_length + bytes.len() as u64)
    }

    pub(super) fn remove_file(&self, path: &Path) -> io::Result<()> {
        (self.before)(Step::Remove)?;
        unless_gone(patiently(|| fs::remove_file(path)))?;
        sync_parent(path);
        Ok(())
    }

    /// The rename takes the folder out of sight at once; emptying it may then be cut short.
    pub(super) fn remove_folder(&self, path: &Path) -> io::Result<()> {
        (self.before)(Step::Remove)?;
        let hidden = layout::half_deleted(path);
        self.remove_leftover(&hidden);
        unless_gone(patiently(|| fs::rename(path, &hidden)))?;
        sync_parent(path);
        self.remove_leftover(&hidden);
        Ok(())
    }

    /// One that stays does no harm, so a failure is not reported.
    pub(super) fn remove_leftover(&self, path: &Path) {
        let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    }

    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        let (first, second) = bytes.split_at(bytes.len() / 2);
        file.write_all(first)?;
        (self.before)(Step::Midway)?;
        file.write_all(second)?;
        (self.before)(Step::Commit)?;
        file.sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
    }

    fn make_parent(&self, path: &Path) -> io::Result<()> {
        let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
        self.make_parent(folder)?;
        (self.before)(Step::MakeFolder)?;
        fs::create_dir_all(folder)?;
        sync_parent(folder);
        Ok(())
    }
}

/// A file's content, or `None` if there is no such file.
pub(super) fn read(path: &Path, most_megabytes: u64) -> io::Result<Option<Vec<u8>>> {
    match length(path)? {
        None => Ok(None),
        Some(length) if length > most_megabytes << 20 => {
            Err(io::Error::new(ErrorKind::FileTooLarge, format!("over {most_megabytes} MB")))
        }
        Some(_) => patiently(|| fs::read(path)).map(Some),
    }
}

/// `None` if there is no such file. Refuses a pipe or a device, which could block for ever.
pub(super) fn length(path: &Path) -> io::Result<Option<u64>> {
    match fs::metadata(path) {
        Ok(data) if data.is_file() => Ok(Some(data.len())),
        Ok(_) => Err(io::Error::other("not a regular file")),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// A file in the place of a folder gives `NotFound` on Windows, and `NotADirectory` elsewhere.
pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The same error, with the name of the file before its cause.
pub(super) fn about(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    let name = path.file_name().unwrap_or_default().display();
    move |error| io::Error::new(error.kind(), format!("{name}: {error}"))
}

fn unless_gone(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// Network drives and some others have no way to sync. They are written without it.
fn cannot_sync(error: &io::Error) -> bool {
    const MACOS_ENOTTY: i32 = 25;
    const MACOS_ENOTSUP: i32 = 45;
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_os = "macos")
            && matches!(error.raw_os_error(), Some(MACOS_ENOTTY | MACOS_ENOTSUP))
}

/// Makes a new or removed name last. Windows cannot open a folder for that, and several file
/// systems refuse it. The name has changed all the same, so that is no failure.
fn sync_parent(path: &Path) {
    if let Some(folder) = path.parent().filter(|_| cfg!(unix)) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// On Windows, a virus scanner or a sync tool holds a file for a moment after each change.
fn patiently<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
            )
    };
    for pause in [10, 30, 100, 300] {
        match action() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    action()
}
