//! The lock that lets only one window save to a data folder.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use super::layout;

/// The system frees it when the process ends.
pub struct Lock(File);

#[derive(Debug)]
pub enum LockError {
    /// Another window has it.
    Taken,
    Failed(io::Error),
}

impl Lock {
    /// Makes the folder if there is none.
    pub fn take(folder: &Path) -> Result<Self, LockError> {
        fs::create_dir_all(folder).map_err(LockError::Failed)?;
        let file = open(&folder.join(layout::LOCK)).map_err(LockError::Failed)?;
        let locked = file.try_lock();
        Self::after(locked, file)
    }

    fn after(locked: Result<(), TryLockError>, file: File) -> Result<Self, LockError> {
        match locked {
            Err(TryLockError::WouldBlock) => Err(LockError::Taken),
            // Some network and FUSE file systems have no locks, and each says so with another
            // error. Saving without a lock is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

/// Windows cannot lock a file that is open only for appending, and NFS needs it open for writing.
fn open(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(path)
}

impl Drop for Lock {
    /// Closing the file is not enough while a child process that is starting shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn only_one_holder_has_the_lock_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let first = Lock::take(folder.path()).unwrap();
        assert!(matches!(Lock::take(folder.path()), Err(LockError::Taken)));
        drop(first);
        assert!(Lock::take(folder.path()).is_ok());
    }

    /// Windows' `LockFileEx` needs read or write access, and appending gives neither.
    #[test]
    fn the_lock_file_is_open_for_reading() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = open(&folder.path().join("lock")).unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }

    #[test]
    fn a_file_system_without_locks_does_not_stop_saving() {
        let refusal = TryLockError::Error(io::ErrorKind::Unsupported.into());
        assert!(Lock::after(Err(refusal), tempfile::tempfile().unwrap()).is_ok());
    }
}
