//! Data folders, sessions on them, and the mock clock that they run by.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use pegs_and_pairs::internal::{app::Launch, player::Now, session::Session, store::Disk};
use tempfile::TempDir;

thread_local! {
    static PASSED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// The mock clock's time. It starts at noon on 7 May 2026.
pub fn now() -> Now {
    let time = "2026-05-07T12:00:00Z".parse::<jiff::Timestamp>().unwrap() + passed();
    time.to_zoned_datetime(jiff::tz::TimeZone::UTC).into()
}

pub fn passed() -> Duration {
    PASSED.get()
}

pub fn pass(time: Duration) {
    PASSED.set(passed() + time);
}

/// The app on a data folder, with its history loaded. Each call gets other seeds.
pub fn session(folder: &Path, disk: Disk, launch: &Launch) -> Session {
    pass(Duration::from_secs(1));
    let mut session = Session::open(Some(folder), disk, launch, 1000 + passed().as_secs(), now());
    session.flush();
    session
}

pub fn open(folder: &Path) -> Session {
    session(folder, Disk::default(), &Launch::default())
}

/// An empty folder. Where the system allows, it is in memory, so that syncing it takes no time.
pub fn scratch() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)),
            );
        } else if name != Path::new("lock") {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

pub fn folder_of(files: &BTreeMap<PathBuf, Vec<u8>>) -> TempDir {
    let folder = scratch();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn fixture(version: u32) -> BTreeMap<PathBuf, Vec<u8>> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/format-{version}")))
}

pub fn zoes_file(name: &str) -> PathBuf {
    let is_zoe = |(_, bytes): &(PathBuf, Vec<u8>)| String::from_utf8_lossy(bytes).contains("Zoë");
    fixture(1).into_iter().find(is_zoe).unwrap().0.with_file_name(name)
}

/// A disk that is full once this many steps are used up.
pub fn disk_with(steps: &Arc<AtomicUsize>) -> Disk {
    let steps = steps.clone();
    Disk::watched(move |_| {
        let left = steps.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
        left.map(drop).map_err(|_| io::ErrorKind::StorageFull.into())
    })
}

/// Makes a folder of pictures, which are red and differ from each other.
pub fn write_photos(folder: &Path, names: &[&str]) {
    fs::create_dir_all(folder).unwrap();
    for name in names {
        let width = 8 + name.bytes().map(u32::from).sum::<u32>() % 50;
        let colour = image::Rgb([220, name.as_bytes()[0] % 20, 0]);
        let photo = image::RgbImage::from_pixel(width, 40, colour);
        photo.save(folder.join(format!("{name}.png"))).unwrap();
    }
}
