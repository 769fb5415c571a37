//! Folders of pictures.

use image::{ImageEncoder, Rgba, RgbaImage};

use super::*;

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
    RgbaImage::from_pixel(3, 2, Rgba([9; 4])).save(folder.path().join("glass.png")).unwrap();

    let deck = read(folder.path(), &GUESSED).unwrap();
    let cards = deck.deck.pairs.iter().map(|pair| {
        let picture = deck
            .pictures
            .iter()
            .find(|picture| Some(&picture.id) == pair.picture.as_ref())
            .unwrap();
        let (image, (_, extension)) = (
            image::load_from_memory(&picture.bytes).unwrap(),
            picture.id.0.split_once('.').unwrap(),
        );
        format!("{}.{extension} {}x{}", pair.sides.first, image.width(), image.height())
    });
    assert_eq!(cards.collect::<Vec<_>>(), ["Aunt May.jpg 8x512", "glass.png 3x2"]);
    use NoteKind::*;
    assert_eq!(
        notes(&deck),
        [(BadPicture, 0, "broken.png"), (Repeated, 0, "copy.jpeg"), (BadPicture, 0, "huge.jpg")]
    );
}

#[test]
fn a_file_that_repeats_a_name_or_a_picture_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["d.svg", "B.png", "a.png", "b.jpg", "c.png", "e.png", "notes.txt", ".f.png"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let files = picture_files(folder.path()).unwrap();
    assert_eq!(load_picture(&files[0]), Err(PictureFault::Damaged));
    let pictures = [Some(1), Some(2), Some(3), Some(1), None, Some(4)]
        .map(|id| id.map(|id| PictureId(id.to_string())).ok_or(None));
    let deck = picture_deck(folder.path(), files.into_iter().zip(pictures).collect()).unwrap();
    let cards: Vec<_> = deck
        .deck
        .pairs
        .iter()
        .map(|pair| (&*pair.sides.first, pair.picture_name().unwrap()))
        .collect();
    assert_eq!(cards, [("a", "1"), ("b", "2"), ("e", "4")]);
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
    write("text.jpg", "no picture".into());
    let alone = read(folder.path(), &GUESSED).unwrap_err().notes[0].to_string();
    assert_eq!(
        alone,
        "“text.jpg” was left out: it is damaged, or no picture; save it again as JPEG or PNG"
    );

    write_two_pictures(folder.path());
    File::create(folder.path().join("vast.svg")).unwrap().set_len(MOST_DRAWING_BYTES + 1).unwrap();
    let deck = read(folder.path(), &GUESSED).unwrap();
    assert_eq!(shown(&deck), ["one=one", "two=two"]);
    assert_eq!(
        causes(&deck),
        [("text.jpg", Damaged), ("vast.svg", TooManyBytes(MOST_DRAWING_BYTES))]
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

    let deck = read(folder.path(), &GUESSED).unwrap();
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
        let error = read(&at(name), &GUESSED).unwrap_err();
        assert_eq!((error.kind, &*error.text), (FaultKind::NotAList, "a pipe, socket or device"));
    }
    for name in ["loop.png", "broken\n\u{1B}.png"] {
        assert_eq!(read(&at(name), &GUESSED).unwrap_err().kind, FaultKind::Unreadable);
    }
}

#[test]
fn every_usual_format_is_read_and_each_photo_in_another_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    for name in ["IMG_1.HEIC", "IMG_2.heic"] {
        fs::write(at(name), "ftypheic").unwrap();
    }
    let refused = read(folder.path(), &GUESSED).unwrap_err();
    assert_eq!(refused.notes.len(), 2);
    assert!(refused.notes[1].to_string().contains("“IMG_2.heic” was left out"));
    assert!(refused.notes[1].to_string().ends_with("save it as JPEG"));

    for (shade, name) in (1..).zip(["a.webp", "b.gif", "c.bmp", "d.tif", "e.jpg"]) {
        image::RgbImage::from_pixel(4, 4, image::Rgb([shade * 40; 3])).save(at(name)).unwrap();
    }
    fs::rename(at("e.jpg"), at("e.jfif")).unwrap();
    assert_eq!(shown(&read(folder.path(), &GUESSED).unwrap()), ["a=a", "b=b", "c=c", "d=d", "e=e"]);
    const { assert!(8192 * 6144 <= MOST_PIXELS) };
}
