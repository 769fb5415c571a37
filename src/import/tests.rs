//! Word lists and picture folders, as people really save them.

use std::fs;
use std::io::{Cursor, Write};

use image::{ImageEncoder, Rgba, RgbaImage};
use proptest::prelude::*;

use super::*;
use crate::test_support::seeded;

const PAIRS: [&str; 2] = ["dog=Hund", "bear=Bär"];

fn shown(deck: &Imported) -> Vec<String> {
    deck.entries.iter().map(|entry| format!("{}={}", entry.first, entry.second)).collect()
}

fn list(bytes: impl AsRef<[u8]>) -> Imported {
    read_list("Animals.csv", bytes.as_ref(), None).unwrap()
}

fn fault(bytes: impl AsRef<[u8]>) -> (FaultKind, usize) {
    let error = read_list("Animals.csv", bytes.as_ref(), None).unwrap_err();
    (error.kind, error.line)
}

fn notes<P>(deck: &Imported<P>) -> Vec<(NoteKind, usize, &str)> {
    deck.notes.iter().map(|note| (note.kind, note.line, note.text.as_str())).collect()
}

fn workbook(rows: &str) -> Vec<u8> {
    workbook_with_styles(rows, "")
}

fn workbook_with_styles(rows: &str, styles: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let links = |to: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{to}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>"#
    );
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", links("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/_rels/workbook.xml.rels", links("worksheet", "worksheets/s.xml")),
        ("xl/worksheets/s.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const SHEET: &str = r#"<row r="2"><c r="B2"><v>1.0</v></c><c r="C2" t="str"><v>one</v></c></row>
    <row r="1048576"><c r="B1048576"><v>0.30000000000000004</v></c>
    <c r="C1048576" t="b"><v>1</v></c><c r="XFD1048576"><v>9</v></c></row>"#;

#[test]
fn every_way_to_save_a_list_gives_the_same_pairs() {
    for text in [
        "dog,Hund\nbear,Bär",
        "\u{FEFF}dog;Hund\r\nbear;Ba\u{308}r\r\n",
        "dog\tHund\rbear\tBär\r",
        "sep=;\ndog;Hund\nbear;Bär",
        "\n,,,\n, dog\u{A0},,\"Hund\" \n\n,bear,,Bär\n",
        "dog - Hund\nbear - Bär",
        "dog,Hund;bear,Bär;",
        "dog\tHund;bear\tBär",
        "No.,English,German\n1,dog,Hund\n2,bear,Bär",
        "Animals, week 3\n\nTerm,Definition\ndog,Hund\nbear,Bär",
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n\
         x\t<b>dog</b>\tHund[sound:h.mp3]\tpets\ny\tbear&nbsp;\tB&auml;r<br>\t",
    ] {
        assert_eq!(shown(&list(text)), PAIRS, "{text:?}");
    }
}

#[test]
fn utf16_and_windows_1252_are_recognised() {
    assert_eq!(shown(&list(b"dog,Hund\nbear,B\xE4r")), PAIRS);
    for text in ["\u{FEFF}пес\t犬\nкіт\t猫", "пес\t犬\nкіт\t猫"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(shown(&list(bytes)), ["пес=犬", "кіт=猫"]);
        }
    }
}

#[test]
fn text_stays_as_typed() {
    let deck = list("=1+1,007\nTRUE,\"a, \"\"b\"\"\nc\"\n\"Hi\" there,<b>");
    assert_eq!(shown(&deck), ["=1+1=007", "TRUE=a, \"b\" c", "\"Hi\" there=<b>"]);
    assert_eq!(shown(&list("1789,Bastille,x\n1969,Moon,y")), ["1789=Bastille", "1969=Moon"]);
    let deck = list("Paris\nWashington, D.C.\nRome");
    assert_eq!(shown(&deck), ["Paris=Paris", "Washington, D.C.=Washington, D.C.", "Rome=Rome"]);
}

#[test]
fn what_is_left_out_is_noted() {
    use NoteKind::*;
    let deck = list("Pets;;\nWord;Translation;\ndog;Hund;noun\ndog;Hund;\ndog;Köter;");
    assert_eq!((deck.name.as_str(), deck.heading), ("Animals", Some(true)));
    assert_eq!(shown(&deck), ["dog=Hund", "dog=Köter"]);
    assert_eq!(
        notes(&deck),
        [
            (Title, 1, "Pets"),
            (Heading, 2, "Word, Translation"),
            (ExtraColumns, 3, "noun"),
            (Repeated, 4, "dog, Hund")
        ]
    );
    assert_eq!(list("a\nb\n".repeat(50)).notes.len(), MOST_NOTES);
}

#[test]
fn a_first_pair_is_no_heading_unless_the_user_says_so() {
    for first in ["word,Wort", "English,Englisch", "back,Rücken"] {
        let text = format!("{first}\ndog,Hund\nbear,Bär");
        assert_eq!(list(&text).entries.len(), 3);
        assert_eq!(shown(&read_list("a", text.as_bytes(), Some(true)).unwrap()), PAIRS);
    }
    let deck = read_list("a", b"front,back\nup,down", Some(false)).unwrap();
    assert_eq!(shown(&deck), ["front=back", "up=down"]);
}

#[test]
fn a_workbook_is_read_as_it_is_shown_however_far_its_cells_are() {
    assert_eq!(shown(&list(workbook(SHEET))), ["1=one", "0.3=TRUE"]);
}

#[test]
fn deep_nesting_in_a_workbook_does_no_harm() {
    let deep = format!("{}{}", "<x>".repeat(100_000), "</x>".repeat(100_000));
    let book = workbook_with_styles(&format!("{deep}{SHEET}"), &deep);
    assert_eq!(shown(&list(book)), ["1=one", "0.3=TRUE"]);
}

#[test]
fn a_workbook_may_have_as_many_styles_as_excel_allows_but_not_fill_the_memory() {
    let book = |styles: usize, format_length: usize| {
        let format =
            format!(r#"<numFmt numFmtId="200" formatCode="{}"/>"#, "0".repeat(format_length));
        let styles = r#"<xf numFmtId="200"/>"#.repeat(styles);
        workbook_with_styles(
            SHEET,
            &format!("<numFmts>{format}</numFmts><cellXfs>{styles}</cellXfs>"),
        )
    };
    assert_eq!(list(book(65_490, 255)).entries.len(), 2);
    assert_eq!(fault(book(65_490, 1_000_000)), (FaultKind::NotAList, 0));
}

#[test]
fn faults_name_their_line_and_cause() {
    use FaultKind::*;
    assert_eq!(fault("dog,Hund"), (Empty, 0));
    assert_eq!(fault("%PDF-1.4\na\nb"), (NotAList, 0));
    assert_eq!(fault("dog\0,Hund\ncat,Katze"), (NotAList, 0));
    assert_eq!(fault("PK\x03\x04"), (NotAList, 0));
    assert_eq!(fault(b"a,b\ndog,\xF1\xEE\xE1\xE0\xEA\xE0"), (Encoding, 2));
    assert_eq!(fault("a,b\nc,\"d\ne,f"), (OpenQuote, 2));
    assert_eq!(fault("a,b\nc,d\nWashington, D.C.,USA"), (Ambiguous, 3));
    assert_eq!(
        read_list("a", b"a,b\ncat\nc,d", None).unwrap_err().to_string(),
        "line 2: “cat” has no partner; add one or remove the row"
    );
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(read(&folder.path().join("none"), None).unwrap_err().kind, Unreadable);
}

#[test]
fn limits_hold() {
    use FaultKind::*;
    let word = |length| format!("a\n{}", "é".repeat(length));
    assert_eq!(list(word(80)).entries.len(), 2);
    assert_eq!(fault(word(81)), (TooLong, 2));
    assert_eq!(list("a\nb\n".repeat(MOST_ROWS / 2)).entries.len(), 2);
    assert_eq!(fault("a\n".repeat(MOST_ROWS + 1)), (TooManyRows, 0));

    let mut book = workbook(SHEET);
    let directory = book.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    book[directory + 24..][..4].copy_from_slice(&(65_u32 << 20).to_le_bytes());
    assert_eq!(fault(book), (TooLarge, 0));

    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.csv");
    fs::File::create(&large).unwrap().set_len(MOST_LIST_BYTES + 1).unwrap();
    assert_eq!(read(&large, None).unwrap_err().kind, TooLarge);
    for number in 0..=MOST_PICTURES {
        fs::write(folder.path().join(format!("{number}.png")), "").unwrap();
    }
    assert_eq!(read(folder.path(), None).unwrap_err().kind, TooManyPictures);
}

#[test]
fn pictures_are_upright_small_and_named_by_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let mut photo = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut photo);
    let turned = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(turned.to_vec()).unwrap();
    encoder.write_image(&[99; 1024 * 16], 1024, 16, image::ExtendedColorType::L8).unwrap();
    write("Aunt_May.JPG", &photo);
    write("copy.jpeg", &photo);
    write(".hidden.jpg", b"");
    write("notes.txt", b"");
    write("broken.png", b"no picture");
    let frame = photo.windows(2).position(|bytes| bytes == b"\xFF\xC0").unwrap();
    photo[frame + 5..][..4].copy_from_slice(&[0x20, 0, 0x20, 0]);
    write("huge.jpg", &photo);
    write("flag.svg", br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 1"><rect width="4" height="1"/></svg>"#);
    RgbaImage::from_pixel(3, 2, Rgba([9; 4])).save(folder.path().join("glass.png")).unwrap();

    let deck = read(folder.path(), None).unwrap();
    let cards = deck.entries.iter().map(|entry| {
        let picture = entry.picture.as_ref().unwrap();
        let image = image::load_from_memory(&picture.bytes).unwrap();
        format!("{}.{} {}x{}", entry.first, picture.extension, image.width(), image.height())
    });
    assert_eq!(
        cards.collect::<Vec<_>>(),
        ["Aunt May.jpg 8x512", "flag.png 512x64", "glass.png 3x2"]
    );
    use NoteKind::*;
    assert_eq!(
        notes(&deck),
        [(BadPicture, 0, "broken.png"), (Repeated, 0, "copy.jpeg"), (BadPicture, 0, "huge.jpg")]
    );
}

#[test]
fn a_deck_can_be_made_of_whatever_stands_for_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["d.svg", "B.png", "a.png", "b.jpg", "c.png", "e.png", "notes.txt", ".f.png"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let files = picture_files(folder.path()).unwrap();
    assert_eq!(load_picture(&files[0]), None);
    let pictures = [Some(1), Some(2), Some(3), Some(1), None, Some(4)];
    let deck = picture_deck(folder.path(), files.into_iter().zip(pictures).collect()).unwrap();
    let cards: Vec<_> = deck.entries.iter().map(|entry| (&*entry.first, entry.picture)).collect();
    assert_eq!(cards, [("a", Some(1)), ("b", Some(2)), ("e", Some(4))]);
    use NoteKind::*;
    assert_eq!(
        notes(&deck),
        [(Repeated, 0, "B.png"), (Repeated, 0, "c.png"), (BadPicture, 0, "d.svg")]
    );
}

fn write_two_pictures(folder: &Path) {
    for (name, shade) in [("one.png", 1), ("two.png", 2)] {
        RgbaImage::from_pixel(1, 1, Rgba([shade; 4])).save(folder.join(name)).unwrap();
    }
}

fn causes(deck: &Imported) -> Vec<(&str, PictureFault)> {
    deck.notes.iter().map(|note| (note.text.as_str(), note.cause.unwrap())).collect()
}

#[test]
fn a_bad_picture_is_named_with_its_cause_and_costs_no_other() {
    use PictureFault::*;
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("deep.svg", format!("<svg>{}{}</svg>", "<g>".repeat(350), "</g>".repeat(350)));
    let alone = read(folder.path(), None).unwrap_err().to_string();
    assert!(alone.contains("“deep.svg” was left out: its elements nest over 100 deep"), "{alone}");

    write_two_pictures(folder.path());
    write("many.svg", format!("<svg>{}</svg>", "<circle r='50' opacity='0.5'/>".repeat(20_000)));
    write("text.jpg", "no picture".into());
    File::create(folder.path().join("vast.svg")).unwrap().set_len(MOST_DRAWING_BYTES + 1).unwrap();
    let deck = read(folder.path(), None).unwrap();
    assert_eq!(shown(&deck), ["one=one", "two=two"]);
    assert_eq!(
        causes(&deck),
        [
            ("deep.svg", TooDeep),
            ("many.svg", TooManyElements),
            ("text.jpg", Damaged),
            ("vast.svg", TooManyBytes(MOST_DRAWING_BYTES))
        ]
    );
    assert_eq!(
        deck.notes[1].to_string(),
        "“many.svg” was left out: it draws over 10000 elements; save it as PNG"
    );
}

#[cfg(unix)]
#[test]
fn pipes_sockets_devices_and_bad_links_are_named_and_never_opened() {
    use std::os::unix::{fs::symlink, net::UnixListener};

    use PictureFault::*;
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write_two_pictures(folder.path());
    assert!(std::process::Command::new("mkfifo").arg(at("pipe.svg")).status().unwrap().success());
    let _socket = UnixListener::bind(at("socket.png")).unwrap();
    symlink("/dev/null", at("device.jpg")).unwrap();
    symlink("loop.png", at("loop.png")).unwrap();
    symlink("nowhere", at("broken\n\u{1B}.png")).unwrap();

    let deck = read(folder.path(), None).unwrap();
    assert_eq!(shown(&deck), ["one=one", "two=two"]);
    assert_eq!(
        causes(&deck),
        [
            (r"broken\n\u{1b}.png", BrokenLink),
            ("device.jpg", NotAFile),
            ("loop.png", BrokenLink),
            ("pipe.svg", NotAFile),
            ("socket.png", NotAFile)
        ]
    );
    for name in ["pipe.svg", "socket.png", "device.jpg"] {
        let error = read(&at(name), None).unwrap_err();
        assert_eq!((error.kind, &*error.text), (FaultKind::NotAList, "a pipe, socket or device"));
    }
    for name in ["loop.png", "broken\n\u{1B}.png"] {
        assert_eq!(read(&at(name), None).unwrap_err().kind, FaultKind::Unreadable);
    }
}

#[test]
fn a_word_that_no_font_draws_is_kept_and_noted() {
    assert!(Glyphs::new().can_draw("Bär, їжак, λύκος"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    fs::write(&path, "dog\nx\u{10FF00}").unwrap();
    let deck = read(&path, None).unwrap();
    assert_eq!(deck.entries.len(), 2);
    assert_eq!(notes(&deck), [(NoteKind::Undrawable, 0, "x\u{10FF00}")]);
}

type Changes = Vec<(prop::sample::Index, u8)>;

fn changes() -> impl Strategy<Value = Changes> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b",;\t\n\"<>&# 19A"[..])];
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..6)
}

fn changed(bytes: impl Into<Vec<u8>>, changes: &Changes) -> Vec<u8> {
    let mut bytes = bytes.into();
    for (place, byte) in changes {
        *place.get_mut(&mut bytes) = *byte;
    }
    bytes
}

fn gives_a_deck_or_one_line(bytes: &[u8]) {
    match read_list("a.csv", bytes, None) {
        Ok(deck) => {
            assert!(deck.entries.len() >= 2);
            for word in deck.entries.iter().flat_map(|entry| [&entry.first, &entry.second]) {
                assert!(!word.is_empty() && !word.contains(char::is_control));
            }
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_random_file_upsets_the_reader(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        gives_a_deck_or_one_line(&bytes);
    }

    #[test]
    fn no_damaged_list_upsets_the_reader(changes in changes()) {
        for text in ["Pets\n\nWord,Term\n\"a,b\",Bär\nc,d\n", "#html:true\n<b>a</b>\t&#228;\nc\td"] {
            gives_a_deck_or_one_line(&changed(text, &changes));
        }
    }

    #[test]
    fn no_damaged_workbook_upsets_the_reader(changes in changes()) {
        gives_a_deck_or_one_line(&changed(workbook(SHEET), &changes));
        gives_a_deck_or_one_line(&workbook(&String::from_utf8_lossy(&changed(SHEET, &changes))));
    }
}

#[test]
fn a_column_that_has_only_its_heading_is_empty() {
    let deck = read_list("x.csv", b"English,German\ndog,\ncat,\n", None).unwrap();
    let pairs: Vec<_> = deck.entries.iter().map(|entry| [&*entry.first, &*entry.second]).collect();
    assert_eq!(pairs, [["dog", "dog"], ["cat", "cat"]]);
}
