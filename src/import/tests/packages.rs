//! Decks that are passed on as zip files.

use std::io::Cursor;

use super::{workbooks::zipped, *};

fn exported() -> Imported {
    let mut bytes = Vec::new();
    let red = image::RgbImage::from_pixel(3, 2, image::Rgb([200, 0, 0]));
    red.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Jpeg).unwrap();
    let pairs = [["=1+1", "007"], ["-ing", "TRUE"], ["Front", "_x0041_ <b>"], ["1/2", "1/2"]];
    let entry = |[first, second]: [&str; 2]| Entry {
        first: first.into(),
        second: second.into(),
        picture: None,
    };
    let mut entries = Vec::from(pairs.map(entry));
    entries[3].picture = Some(Picture { bytes, extension: "jpg" });
    let languages = [None, "de".parse().ok()];
    Imported { name: "=Week 3/4".into(), entries, languages, notes: Vec::new(), listing: None }
}

fn unpacked(bytes: &[u8]) -> Result<Imported, ImportError> {
    read_list("From Anna.zip", bytes, &GUESSED)
}

fn sheet_of(package: &[u8]) -> Vec<u8> {
    let mut sheet = Vec::new();
    let mut archive = archive::open(package, MOST_PACKAGE_BYTES).unwrap();
    archive.by_name("words.xlsx").unwrap().read_to_end(&mut sheet).unwrap();
    sheet
}

#[test]
fn a_deck_comes_back_as_it_was_written() {
    assert_eq!(unpacked(&write_package(&exported()).unwrap()).unwrap(), exported());
}

#[test]
fn its_sheet_holds_only_text_and_is_a_list_by_itself() {
    use calamine::{Data, Reader, Xlsx};
    let sheet = sheet_of(&write_package(&exported()).unwrap());
    let mut book = Xlsx::new(Cursor::new(&sheet)).unwrap();
    let cells = book.worksheet_range_at(0).unwrap().unwrap();
    assert!(cells.used_cells().all(|(.., cell)| matches!(cell, Data::String(_))));
    assert!(book.worksheet_formula("Sheet1").unwrap().is_empty());
    assert_eq!(shown(&list(&sheet)), shown(&exported()));
}

#[test]
fn a_zip_that_was_packed_again_is_read_and_a_lost_picture_is_named() {
    let sheet = sheet_of(&write_package(&exported()).unwrap());
    let deck =
        unpacked(&zipped(&[("__MACOSX/Week/._words.xlsx", b"x"), ("Week/words.xlsx", &sheet)]))
            .unwrap();
    assert_eq!(shown(&deck), shown(&exported()));
    assert_eq!(notes(&deck), [(NoteKind::BadPicture, 0, "4.jpg")]);
}

#[test]
fn a_zip_that_is_damaged_too_large_or_leads_outside_is_refused() {
    let fault = |bytes: &[u8]| unpacked(bytes).unwrap_err().kind;
    let whole = write_package(&exported()).unwrap();
    let sheet = sheet_of(&whole);
    assert_eq!(fault(&whole[..whole.len() / 2]), FaultKind::Damaged);
    let mut changed = whole.clone();
    changed[200] ^= 1;
    assert_eq!(fault(&changed), FaultKind::Damaged);
    for name in ["../x.png", "/etc/x", "pictures/../../x", "C:\\x", "..\\x"] {
        assert_eq!(
            fault(&zipped(&[("words.xlsx", &sheet), (name, b"x")])),
            FaultKind::LeadsOutside
        );
    }
    let mut large = whole;
    let directory = large.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    large[directory + 24..][..4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    assert_eq!(fault(&large), FaultKind::TooLarge);
    assert_eq!(fault(&zipped(&[("notes.txt", b"x")])), FaultKind::NoPackage);
}
