//! Which files a player can reach from the window. On a device that anybody may walk up to, these
//! are the decks folder and removable media.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{layout, media::Media};
use crate::import::{EntryKind, Folder, FolderEntry, Wanted};

#[derive(Clone, Debug)]
pub enum Reach {
    Everywhere,
    Narrow { decks: PathBuf, media: Media },
}

impl Reach {
    pub fn narrow(data_folder: &Path, media: Media) -> Self {
        Self::Narrow { decks: data_folder.join(layout::DECKS), media }
    }

    /// An empty path, and one that is out of reach, give the place where the list begins.
    pub fn list(&self, path: &Path, wanted: Wanted) -> Folder {
        let Some(roots) = self.roots(wanted) else {
            return Folder::read(&if path == Path::new("") { home() } else { path.into() }, wanted);
        };
        let real_roots = resolve(&roots);
        let Some((root, inner)) = locate(&real_roots, path) else {
            return Folder { entries: roots, complete: true, ..Folder::default() };
        };
        let mut folder = Folder::read(&root.path.join(&inner), wanted);
        // A link may lead anywhere.
        folder.entries.retain(|entry| locate(&real_roots, &entry.path).is_some());
        folder.parent = Some(inner.parent().map(|up| root.path.join(up)).unwrap_or_default());
        let names = inner.iter().map(|name| name.display().to_string());
        folder.title = [root.name()].into_iter().chain(names).collect::<Vec<_>>().join(" › ");
        folder
    }

    /// `Wanted::None` asks whether a file may be written there.
    pub fn check(&self, path: &Path, wanted: Wanted) -> io::Result<()> {
        match self.roots(wanted) {
            Some(roots) if locate(&resolve(&roots), path).is_none() => {
                Err(io::ErrorKind::NotFound.into())
            }
            _ => Ok(()),
        }
    }

    /// Nothing is saved into the decks folder, since nobody could take it away from there.
    fn roots(&self, wanted: Wanted) -> Option<Vec<FolderEntry>> {
        let Self::Narrow { decks, media } = self else { return None };
        let drives =
            media.drives().into_iter().map(|path| FolderEntry { path, kind: EntryKind::Drive });
        let decks = (wanted != Wanted::None && decks.is_dir())
            .then(|| FolderEntry { path: decks.clone(), kind: EntryKind::DecksFolder });
        Some(drives.chain(decks).collect())
    }
}

/// A root, and its path with all links followed.
type RealRoot<'a> = (&'a FolderEntry, PathBuf);

fn resolve(roots: &[FolderEntry]) -> Vec<RealRoot<'_>> {
    roots.iter().filter_map(|root| Some((root, root.path.canonicalize().ok()?))).collect()
}

/// The root that this path really lies in, and the way from there.
fn locate<'a>(roots: &[RealRoot<'a>], path: &Path) -> Option<(&'a FolderEntry, PathBuf)> {
    let path = path.canonicalize().ok()?;
    roots.iter().find_map(|(root, real)| Some((*root, path.strip_prefix(real).ok()?.into())))
}

fn home() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| "/".into(), |folders| folders.home_dir().into())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::test_support::scratch;

    #[test]
    fn no_path_leads_out_of_the_decks_folder_and_the_stick() {
        let top = scratch();
        let at = |path: &str| top.path().join(path);
        for folder in ["data/decks", "STICK/School", "STICK 2"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        for file in
            ["diary.txt", "data/app.txt", "data/decks/a.txt", "STICK/School/b.txt", "STICK 2/c.txt"]
        {
            fs::write(at(file), "").unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(at("diary.txt"), at("STICK/link.txt")).unwrap();
        let reach = Reach::narrow(&at("data"), Media::Only(vec![at("STICK")]));
        let names = |path: &Path, wanted| -> Vec<String> {
            reach.list(path, wanted).entries.iter().map(FolderEntry::name).collect()
        };

        for outside in [PathBuf::new(), at(""), at("data"), at("STICK/.."), at("STICK 2")] {
            assert_eq!(names(&outside, Wanted::Lists), ["STICK", "decks"]);
            assert_eq!(names(&outside, Wanted::None), ["STICK"]);
        }
        assert_eq!(names(&at("STICK"), Wanted::Lists), ["School"]);
        let school = reach.list(&at("STICK/School"), Wanted::Lists);
        assert_eq!((school.title.as_str(), school.parent), ("STICK › School", Some(at("STICK"))));
        assert_eq!(reach.list(&at("STICK"), Wanted::Lists).parent, Some(PathBuf::new()));

        let may_read = |path| reach.check(&at(path), Wanted::Lists).is_ok();
        assert!(may_read("data/decks/a.txt") && may_read("STICK/School/b.txt"));
        for outside in [
            "diary.txt",
            "data/app.txt",
            "data/decks/../app.txt",
            "STICK/link.txt",
            "STICK 2/c.txt",
        ] {
            assert!(!may_read(outside), "{outside}");
        }
        let may_write = |path| reach.check(&at(path), Wanted::None).is_ok();
        assert!(may_write("STICK/School") && !may_write("data/decks") && !may_write(""));
    }
}
