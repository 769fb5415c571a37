//! From a folder of pictures to a deck.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use unicase::UniCase;
use unicode_segmentation::UnicodeSegmentation;

use super::report::Notes;
use super::text::clean;
use super::{
    FaultKind, ImportError, Imported, MOST_DRAWING_BYTES, MOST_PHOTO_BYTES, MOST_PICTURES,
    MOST_PIXELS, NoteKind, PICTURE_SIDE, Picture, PictureFault, Work, extension, metadata,
    read_at_most, svg,
};
use crate::panics::catch_panic;
use crate::words::{Deck, MOST_ON_A_CARD, Origin, Pair, PictureId};

const JPEG_QUALITY: u8 = 88;
/// More than any picture of the size of a card needs.
const MOST_KEPT_BYTES: usize = 2 << 20;
const FORMATS: [&str; 11] =
    ["jpg", "jpeg", "jfif", "jpe", "png", "webp", "gif", "bmp", "tif", "tiff", "svg"];
/// Photos that cannot be read. Each gets a note.
const OTHER_FORMATS: [&str; 9] = ["heic", "heif", "avif", "jxl", "dng", "cr2", "cr3", "nef", "arw"];

/// Holds one photo at its full size at a time, however many the folder has.
pub fn read(folder: &Path, work: &mut Work) -> Result<Imported, ImportError> {
    let files = picture_files(folder)?;
    let (mut loaded, mut pictures) = (Vec::new(), Vec::new());
    for (done, path) in files.iter().enumerate() {
        let picture = work.picture(&file_name(path), [done, files.len()], || load_picture(path))?;
        loaded.push((path.clone(), picture.clone().map(|picture| picture.id).map_err(Some)));
        pictures.extend(picture);
    }
    let mut read = Imported { pictures, ..picture_deck(folder, loaded)? };
    if let Some(folder) = std::path::absolute(folder)?.to_str() {
        read.deck.origin = Origin::Photos(folder.into());
    }
    Ok(read)
}

/// The files of a folder that are named as pictures are, sorted by name. Broken links and pipes
/// are among them, so that they get a note.
pub fn picture_files(folder: &Path) -> Result<Vec<PathBuf>, ImportError> {
    let mut files = Vec::new();
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        if is_picture_file(&path) {
            files.push(path);
        }
        if files.len() > MOST_PICTURES {
            return Err(ImportError::new(FaultKind::TooManyPictures, ""));
        }
    }
    files.sort_by_cached_key(|path| (UniCase::new(file_name(path)), path.clone()));
    Ok(files)
}

pub(super) fn is_picture_file(path: &Path) -> bool {
    let extension = extension(path);
    (FORMATS.contains(&extension.as_str()) || OTHER_FORMATS.contains(&extension.as_str()))
        && !file_name(path).starts_with('.')
        && !path.is_dir()
}

/// Whether it is named as a photo in a format that cannot be read.
pub fn is_other_photo_format(path: &Path) -> bool {
    OTHER_FORMATS.contains(&extension(path).as_str())
}

/// The deck of a folder, from each file's picture or else its fault, if that is known. A file that
/// gave no picture is left out with a note, and so is one that repeats an earlier picture or name.
pub fn picture_deck(
    folder: &Path,
    loaded: Vec<(PathBuf, Result<PictureId, Option<PictureFault>>)>,
) -> Result<Imported, ImportError> {
    let mut pairs: Vec<Pair> = Vec::new();
    let mut notes = Notes::default();
    let mut names = HashSet::new();
    for (path, picture) in loaded {
        let name = card_name(&path);
        let picture = match picture {
            Ok(picture) => Some(picture),
            Err(cause) => {
                notes.add_file(NoteKind::BadPicture, &file_name(&path), cause);
                continue;
            }
        };
        if pairs.iter().any(|pair| pair.picture == picture)
            || !names.insert(UniCase::new(name.clone()))
        {
            notes.add_file(NoteKind::Repeated, &file_name(&path), None);
        } else {
            pairs.push(Pair::new([&name, ""], picture));
        }
    }
    let deck = Deck::new(folder_name(folder)?, pairs);
    Imported { deck, notes: notes.finish(), ..Imported::default() }.into_deck()
}

pub(super) fn folder_name(folder: &Path) -> Result<String, ImportError> {
    // "." and ".." have no name of their own.
    let whole = fs::canonicalize(folder)?;
    Ok(clean(&folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy()))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The word for the picture in this file.
pub fn card_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = clean(&stem.replace('_', " "));
    let name = name.graphemes(true).take(MOST_ON_A_CARD).collect::<String>();
    if name.is_empty() { "_".into() } else { name.trim_end().into() }
}

/// The picture in a file, at the size of a card. It never panics.
pub fn load_picture(path: &Path) -> Result<Picture, PictureFault> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => metadata,
        Err(_) if path.is_symlink() => return Err(PictureFault::BrokenLink),
        Err(error) => return Err(error.into()),
    };
    // Opening or reading a pipe or a device can wait for ever.
    if !metadata.is_file() {
        return Err(PictureFault::NotAFile);
    }
    if is_other_photo_format(path) {
        return Err(PictureFault::OtherFormat);
    }
    let load = if extension(path) == "svg" { drawing } else { photo };
    // A decoder that panics on one odd file must not cost the others.
    catch_panic(|| load(path)).unwrap_or(Err(PictureFault::Damaged))
}

fn drawing(path: &Path) -> Result<Picture, PictureFault> {
    let bytes = read_at_most(path, MOST_DRAWING_BYTES)?
        .ok_or(PictureFault::TooManyBytes(MOST_DRAWING_BYTES))?;
    Ok(Picture::new(svg::draw(&bytes)?, "png"))
}

fn photo(path: &Path) -> Result<Picture, PictureFault> {
    let bytes = read_at_most(path, MOST_PHOTO_BYTES)?
        .ok_or(PictureFault::TooManyBytes(MOST_PHOTO_BYTES))?;
    scaled(&bytes)
}

/// One that is small and has no metadata keeps its bytes, so a deck that is passed on stays the same.
pub(super) fn from_bytes(bytes: Vec<u8>) -> Result<Picture, PictureFault> {
    let picture = catch_panic(|| scaled(&bytes)).unwrap_or(Err(PictureFault::Damaged))?;
    let (width, height) = reader(&bytes)?.into_dimensions().map_err(fault)?;
    let is_small = width.max(height) <= PICTURE_SIDE && bytes.len() <= MOST_KEPT_BYTES;
    Ok(match metadata::bare_format(&bytes).filter(|_| is_small) {
        Some(extension) => Picture::new(bytes, extension),
        None => picture,
    })
}

/// All decoders are compiled anew for each type of reader, and `image` has them for this one already.
fn reader(bytes: &[u8]) -> io::Result<ImageReader<Cursor<&[u8]>>> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format()
}

fn scaled(bytes: &[u8]) -> Result<Picture, PictureFault> {
    let mut decoder = reader(bytes)?.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureFault::TooManyPixels);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(fault)?;
    if width.max(height) > PICTURE_SIDE {
        image = image.thumbnail(PICTURE_SIDE, PICTURE_SIDE);
    }
    image.apply_orientation(orientation);
    let is_opaque = image.to_rgba8().pixels().all(|pixel| pixel[3] == u8::MAX);
    if is_opaque { jpeg(&image) } else { png(&image) }
}

fn png(image: &DynamicImage) -> Result<Picture, PictureFault> {
    let mut bytes = Vec::new();
    image.to_rgba8().write_with_encoder(PngEncoder::new(&mut bytes)).map_err(fault)?;
    Ok(Picture::new(bytes, "png"))
}

fn jpeg(image: &DynamicImage) -> Result<Picture, PictureFault> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    encoder.encode_image(&image.to_rgb8()).map_err(fault)?;
    Ok(Picture::new(bytes, "jpg"))
}

fn fault(error: ImageError) -> PictureFault {
    match error {
        ImageError::Limits(_) => PictureFault::TooManyPixels,
        _ => PictureFault::Damaged,
    }
}
