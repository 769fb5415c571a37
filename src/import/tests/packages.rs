//! Decks that are passed on as zip files.

use std::io::Cursor;

use image::ImageEncoder;

use super::{workbooks::zipped, *};
use crate::words::Pair;

fn exported() -> Imported {
    let mut bytes = Vec::new();
    let red = image::RgbImage::from_pixel(3, 2, image::Rgb([200, 0, 0]));
    red.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Jpeg).unwrap();
    let picture = Picture::new(bytes, "jpg");
    let pairs = [["=1+1", "007"], ["-ing", "TRUE"], ["Front", "_x0041_ <b>"]]
        .map(|words| Pair::new(words, None));
    let deck = Deck::new(
        "=Week 3/4".into(),
        pairs.into_iter().chain([Pair::new(["1/2", ""], Some(picture.id.clone()))]),
    );
    let languages = [None, "de".parse().ok()].into();
    Imported { deck: Deck { languages, ..deck }, pictures: vec![picture], ..Imported::default() }
}

fn write_package(read: &Imported) -> io::Result<Vec<u8>> {
    crate::export::Output::Zip.bytes(&read.deck, |_| Some(read.pictures[0].bytes.clone()))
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

#[test]
fn an_export_is_the_same_deck_unpacked_or_packed_again_under_a_name_in_an_old_code_page() {
    let (sheet, picture) =
        (sheet_of(&write_package(&exported()).unwrap()), exported().pictures.remove(0).bytes);
    let mut zip = zipped(&[("W?rter/words.xlsx", &sheet), ("W?rter/pictures/4.jpg", &picture)]);
    while let Some(at) = zip.windows(6).position(|name| name == b"W?rter") {
        zip[at + 1] = 0x94;
    }
    assert_eq!(unpacked(&zip).unwrap(), exported());

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("pictures")).unwrap();
    fs::write(folder.path().join("pictures/4.jpg"), picture).unwrap();
    fs::write(folder.path().join("words.xlsx"), sheet).unwrap();
    for path in [folder.path(), &folder.path().join("words.xlsx")] {
        assert_eq!(read(path, &GUESSED).unwrap(), exported());
    }
}

#[test]
fn no_picture_keeps_its_metadata() {
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    let place = b"II*\0\x08\0\0\0\0\0\0\0\0\0at 52N";
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(place.into()).unwrap();
    encoder.write_image(&[9; 3], 1, 1, image::ExtendedColorType::Rgb8).unwrap();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.set_exif_metadata(place.into()).unwrap();
    encoder.write_image(&[9; 4], 1, 1, image::ExtendedColorType::Rgba8).unwrap();
    let after_the_end = [&exported().pictures[0].bytes[..], b"at 52N\xFF\xD9"].concat();

    let tells = |bytes: &[u8]| bytes.windows(3).any(|three| three == b"52N");
    let sheet = sheet_of(&write_package(&exported()).unwrap());
    for bytes in [jpeg, png, after_the_end] {
        let read =
            unpacked(&zipped(&[("words.xlsx", &sheet), ("pictures/4.jpg", &bytes)])).unwrap();
        assert!(tells(&bytes) && !tells(&read.pictures[0].bytes));
        assert!(!tells(
            &crate::export::Output::Zip.bytes(&read.deck, |_| Some(bytes.clone().into())).unwrap()
        ));
    }
}

#[test]
fn a_picture_that_many_rows_name_is_read_once_and_an_endless_name_gives_way_to_the_file_s() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let long = "x".repeat(16_001);
    let rows = [
        [&*long, "", ""],
        [HEADING[0], HEADING[1], HEADING[2]],
        ["a", "b", "1.jpg"],
        ["c", "d", "1.jpg"],
        ["e", "f", "1.jpg"],
    ];
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    let zip = zipped(&[
        ("words.xlsx", &book.save_to_buffer().unwrap()),
        ("pictures/1.jpg", &exported().pictures[0].bytes),
    ]);
    let mut decodings = 0;
    let watch = &mut |_, _| {
        decodings += 1;
        ControlFlow::Continue(())
    };
    let read =
        read_bytes("Anna.zip", &zip, &GUESSED, &mut Work { watch, decoded: &mut Decoded::new() })
            .unwrap();
    assert_eq!((&*read.deck.name, read.deck.pictures().count(), decodings), ("Anna", 3, 1));
}
