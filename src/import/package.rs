//! Reads a deck that was exported: a sheet and its pictures, in a zip file or unpacked.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use super::archive::{self, Archive};
use super::extras::Extras;
use super::report::Notes;
use super::table::{Row, too_many_rows};
use super::{
    FaultKind, ImportError, Imported, MOST_LIST_BYTES, MOST_PACKAGE_BYTES, MOST_PHOTO_BYTES,
    MOST_PICTURES, MOST_ROWS, NoteKind, PictureFault, Work, as_name, pairs, picture_files,
    pictures, read_at_most, read_file, too_large, workbook,
};
use crate::language::LanguageTag;
use crate::words::{ColumnList, Deck, Pair};

/// Its first row is the deck's name, its second the heading, and each further one a pair.
pub const SHEET: &str = "words.xlsx";
pub const PICTURES: &str = "pictures";
pub const HEADING: [&str; 5] = ["Front", "Back", "Picture", "Reading", "Note"];
const PICTURE_COLUMN: usize = 2;

/// `name` is for a sheet that has lost its first row. Nothing is unpacked to the disk.
pub fn read(name: String, bytes: &[u8], work: &mut Work) -> Result<Imported, ImportError> {
    let mut archive = archive::open(bytes, MOST_PACKAGE_BYTES)?;
    let parts = parts(&mut archive)?;
    let mut part = |name: &str, most: u64| {
        let mut bytes = Vec::new();
        archive.by_index(*parts.get(name)?).ok()?.take(most + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() as u64 <= most).then_some(bytes)
    };
    let sheet = part(SHEET, MOST_LIST_BYTES).ok_or_else(|| too_large(MOST_LIST_BYTES))?;
    deck(name, &rows(&sheet)?, work, |file| part(&format!("{PICTURES}/{file}"), MOST_PHOTO_BYTES))
}

/// Whether it is a folder that an export was unpacked to, as Safari does unasked.
pub fn is_unpacked(path: &Path) -> bool {
    path.join(SHEET).is_file() && picture_files(path).is_ok_and(|photos| photos.is_empty())
}

/// If this is the sheet of an unpacked export, and no other list of that name: its folder.
pub fn folder_of_exported_sheet(path: &Path) -> Option<&Path> {
    let folder = path.parent().filter(|_| path.ends_with(SHEET))?;
    let rows = rows(&read_file(path).ok()?).ok()?;
    let is_exported = rows
        .get(1)
        .is_some_and(|row| is_heading(row) && row.get(PICTURE_COLUMN) == Some(HEADING[2]));
    is_exported.then_some(if folder == "" { Path::new(".") } else { folder })
}

pub fn read_unpacked(folder: &Path, work: &mut Work) -> Result<Imported, ImportError> {
    let rows = rows(&read_file(&folder.join(SHEET))?)?;
    deck(pictures::folder_name(folder)?, &rows, work, |file| {
        let path = folder.join(PICTURES).join(Path::new(file).file_name()?);
        // A link could lead to any picture on the machine.
        path.symlink_metadata()
            .ok()?
            .is_file()
            .then(|| read_at_most(&path, MOST_PHOTO_BYTES).ok()?)?
    })
}

fn rows(sheet: &[u8]) -> Result<Vec<Row>, ImportError> {
    Ok(workbook::sheets(sheet)?
        .into_iter()
        .next()
        .map(|sheet| sheet.table.rows)
        .unwrap_or_default())
}

fn is_heading(row: &Row) -> bool {
    row.get(0).is_some_and(|cell| cell.starts_with(HEADING[0]))
}

fn deck(
    name: String,
    rows: &[Row],
    work: &mut Work,
    mut picture_file: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Imported, ImportError> {
    let (title, heading, body) = match rows {
        [title, heading, body @ ..] if is_heading(heading) => {
            (as_name(&title.text()), Some(heading), body)
        }
        [heading, body @ ..] if is_heading(heading) => (None, Some(heading), body),
        body => (None, None, body),
    };
    let total = body.iter().filter(|row| row.get(PICTURE_COLUMN).is_some()).count();
    if body.len() > MOST_ROWS {
        return Err(too_many_rows());
    } else if total > MOST_PICTURES {
        return Err(ImportError::new(FaultKind::TooManyPictures, ""));
    }

    let (mut notes, mut pairs, mut pictures) = (Notes::default(), Vec::new(), Vec::new());
    let extras = Extras { reading: ColumnList(vec![3]), note: ColumnList(vec![4]) };
    for row in body {
        let words = match pairs::pair(row, [0, 1]) {
            Ok(words) => words,
            Err(kind) => {
                notes.add(kind, row.line, &row.text());
                continue;
            }
        };
        let mut picture = None;
        if let Some(file) = row.get(PICTURE_COLUMN) {
            let load = || pictures::from_bytes(picture_file(file).ok_or(PictureFault::Missing)?);
            let loaded = work.picture(file, [pictures.len(), total], load)?;
            picture = loaded
                .map_err(|cause| notes.add_file(NoteKind::BadPicture, file, Some(cause)))
                .ok();
        }
        let mut pair = Pair::new(words, picture.as_ref().map(|picture| picture.id.clone()));
        extras.fill(&mut pair, row, &mut notes);
        pairs.push(pair);
        pictures.extend(picture);
    }
    let languages = [0, 1].map(|side| language(heading?.get(side)?)).into();
    let deck =
        Deck { languages, ..Deck::new(title.unwrap_or(name), pairs).with_single_words_once() };
    Ok(Imported { deck, pictures, notes: notes.finish(), listing: None })
}

/// The index of each file, by its path from the sheet's folder. A zip that was unpacked and packed
/// again may have all in one folder, whose name may be in any encoding.
fn parts(archive: &mut Archive) -> Result<HashMap<String, usize>, ImportError> {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(archive::damaged)?;
        let name = part.name().map_err(archive::damaged)?.replace('\\', "/");
        let leads_out = name.starts_with('/') || name.get(1..2) == Some(":");
        if leads_out || name.split('/').any(|step| step == "..") || part.is_symlink() {
            return Err(ImportError::new(FaultKind::LeadsOutside, &name));
        }
        names.push(name);
    }
    let mut folders = names.iter().filter_map(|name| name.strip_suffix(SHEET));
    let folder = folders.find(|folder| folder.is_empty() || folder.ends_with('/'));
    let folder = folder.ok_or_else(|| ImportError::new(FaultKind::NoPackage, ""))?;
    let part = |(index, name): (usize, &String)| Some((name.strip_prefix(folder)?.into(), index));
    Ok(names.iter().enumerate().filter_map(part).collect())
}

/// From a heading such as `Back (de)`.
fn language(label: &str) -> Option<LanguageTag> {
    label.split_once('(')?.1.strip_suffix(')')?.parse().ok()
}
