//! From a folder of pictures to a deck.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use resvg::{tiny_skia, usvg};
use unicase::UniCase;
use unicode_segmentation::UnicodeSegmentation;

use super::report::note;
use super::text::clean;
use super::{
    Entry, FaultKind, ImportError, Imported, MOST_CHARACTERS, MOST_LIST_BYTES, MOST_PICTURES,
    MOST_PIXELS, NoteKind, PICTURE_SIDE, Picture, extension, read_at_most,
};
use crate::panics::catch_panic;

const JPEG_QUALITY: u8 = 88;

pub fn read(folder: &Path) -> Result<Imported, ImportError> {
    let with_picture = |path: PathBuf| {
        let picture = load_picture(&path);
        (path, picture)
    };
    picture_deck(folder, picture_files(folder)?.into_iter().map(with_picture).collect())
}

/// The files of a folder that are named as pictures are, sorted by name.
pub fn picture_files(folder: &Path) -> Result<Vec<PathBuf>, ImportError> {
    let mut files = Vec::new();
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        let wanted = ["png", "jpg", "jpeg", "svg"].contains(&extension(&path).as_str());
        if wanted && !file_name(&path).starts_with('.') && path.is_file() {
            files.push(path);
        }
        if files.len() > MOST_PICTURES {
            return Err(ImportError::new(FaultKind::TooManyPictures, 0, ""));
        }
    }
    files.sort_by_cached_key(|path| (UniCase::new(file_name(path)), path.clone()));
    Ok(files)
}

/// The picture in a file, at the size of a card. `None` if the file gives none. It never panics.
pub fn load_picture(path: &Path) -> Option<Picture> {
    // A decoder that panics on one odd file must not cost the others.
    catch_panic(|| load(path)).ok().flatten()
}

/// The deck of a folder whose pictures are loaded. A file that gave no picture is left out with a
/// note, and so is one that repeats an earlier picture or name.
pub fn picture_deck<P: PartialEq>(
    folder: &Path,
    loaded: Vec<(PathBuf, Option<P>)>,
) -> Result<Imported<P>, ImportError> {
    let mut entries: Vec<Entry<P>> = Vec::new();
    let mut notes = Vec::new();
    let mut names = HashSet::new();
    for (path, picture) in loaded {
        let name = card_name(&path);
        if picture.is_none() {
            note(&mut notes, NoteKind::BadPicture, 0, &file_name(&path));
        } else if entries.iter().any(|entry| entry.picture == picture)
            || !names.insert(UniCase::new(name.clone()))
        {
            note(&mut notes, NoteKind::Repeated, 0, &file_name(&path));
        } else {
            entries.push(Entry { first: name.clone(), second: name, picture });
        }
    }
    if entries.len() < 2 {
        return Err(ImportError::new(FaultKind::Empty, 0, ""));
    }
    // "." and ".." have no name of their own.
    let whole = fs::canonicalize(folder)?;
    let name = folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy();
    Ok(Imported { name: clean(&name), entries, notes, heading: None })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn card_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = clean(&stem.replace('_', " "));
    let name = name.graphemes(true).take(MOST_CHARACTERS).collect::<String>();
    if name.is_empty() { "_".into() } else { name.trim_end().into() }
}

fn load(path: &Path) -> Option<Picture> {
    let image = if extension(path) == "svg" { drawing(path)? } else { photo(path)? };
    let mut bytes = Vec::new();
    let rgba = image.to_rgba8();
    if rgba.pixels().any(|pixel| pixel[3] < u8::MAX) || extension(path) == "svg" {
        rgba.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).ok()?;
        Some(Picture { bytes, extension: "png" })
    } else {
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode_image(&image.to_rgb8())
            .ok()?;
        Some(Picture { bytes, extension: "jpg" })
    }
}

fn photo(path: &Path) -> Option<DynamicImage> {
    const MOST_BYTES: u64 = 256 << 20;
    // The JPEG decoder holds the whole file in memory.
    let file = File::open(path).ok()?;
    if file.metadata().ok()?.len() > MOST_BYTES {
        return None;
    }
    let reader = ImageReader::new(BufReader::new(file)).with_guessed_format().ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return None;
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).ok()?;
    if width.max(height) > PICTURE_SIDE {
        image = image.thumbnail(PICTURE_SIDE, PICTURE_SIDE);
    }
    image.apply_orientation(orientation);
    Some(image)
}

fn drawing(path: &Path) -> Option<DynamicImage> {
    let text = String::from_utf8(read_at_most(path, MOST_LIST_BYTES).ok()??).ok()?;
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = usvg::Tree::from_str(&text, &options).ok()?;
    let size = tree.size();
    let scale = PICTURE_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()]
        .map(|side| ((side * scale).round() as u32).clamp(1, PICTURE_SIDE));
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    // Text and embedded photos are not drawn, and a blank card is no use.
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return None;
    }
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colours.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
    RgbaImage::from_raw(width, height, bytes).map(DynamicImage::from)
}
