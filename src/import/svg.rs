//! Draws an SVG file, unless that would take too long or too much memory.
//!
//! resvg has next to no limits of its own, and a stack overflow or a failed allocation ends the
//! process. So each of its steps has a check before it:
//!
//! | step | check | bounds |
//! |---|---|---|
//! | parse the XML | `markup` | entities and attributes |
//! | resolve styles and references | `elements` | depth, and the number of elements and path segments |
//! | paint | `painting` | the pixels that are painted, and those held in memory |
//!
//! The checks count and never look at a clock, so a file gets the same answer on every machine.

mod elements;
mod markup;
mod painting;
mod styles;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};
use std::thread;

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use super::{PICTURE_SIDE, PictureFault};
use crate::panics::catch_panic;
use elements::Count;

/// resvg recurses for each level of nesting, with several kilobytes a level. This is room for the
/// deepest drawing that the checks let through, many times over.
const STACK_BYTES: usize = 16 << 20;
/// How often a drawing may hold a drawing that holds another, in `data:` URLs.
const MOST_EMBEDDINGS: usize = 3;

/// Draws on a thread of its own, so that the size of the caller's stack does not matter.
pub fn draw(text: &str) -> Result<RgbaImage, PictureFault> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let drawing = builder.spawn_scoped(scope, || catch_panic(|| check_and_draw(text)))?;
        match drawing.join() {
            Ok(Ok(drawn)) => drawn,
            _ => Err(PictureFault::Damaged),
        }
    })
}

fn check_and_draw(text: &str) -> Result<RgbaImage, PictureFault> {
    let tree = Parser::default().parse(text, 0)?;
    let size = tree.size();
    let scale = PICTURE_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()]
        .map(|side| ((side * scale).round() as u32).clamp(1, PICTURE_SIDE));
    let transform = Transform::from_scale(scale, scale);
    painting::check(&tree, transform, width, height)?;

    let mut pixmap = Pixmap::new(width, height).ok_or(PictureFault::Damaged)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(PictureFault::Blank);
    }
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colours.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
    RgbaImage::from_raw(width, height, bytes).ok_or(PictureFault::Damaged)
}

/// Parses a drawing and those embedded in it, which share its limits. usvg calls back for the
/// embedded ones through a `Sync` closure, hence the locks.
#[derive(Default)]
struct Parser {
    count: Mutex<Count>,
    /// The first limit that an embedded drawing went past.
    embedded_fault: Mutex<Option<PictureFault>>,
}

impl Parser {
    /// `embeddings` is the number of drawings around this one.
    fn parse(&self, text: &str, embeddings: usize) -> Result<Tree, PictureFault> {
        if embeddings > MOST_EMBEDDINGS {
            return Err(PictureFault::TooDeep);
        }
        let document = markup::parse(text)?;
        elements::check(&document, &mut self.count.lock().unwrap())?;
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(move |mime, data, options| {
                self.embedded(mime, data, options, embeddings + 1)
            }),
            // A drawing may not read other files.
            resolve_string: Box::new(|_, _| None),
        };
        let options = usvg::Options { image_href_resolver, ..usvg::Options::default() };
        let tree = Tree::from_xmltree(&document, &options).map_err(|_| PictureFault::Damaged)?;
        match *self.embedded_fault.lock().unwrap() {
            Some(fault) => Err(fault),
            None => Ok(tree),
        }
    }

    /// The photo or drawing in a `data:` URL. A damaged one is left out.
    fn embedded(
        &self,
        mime: &str,
        data: Arc<Vec<u8>>,
        options: &usvg::Options,
        embeddings: usize,
    ) -> Option<ImageKind> {
        // usvg's own resolver would parse a drawing unchecked, so it gets only photos. A URL
        // that names no type is `text/plain`.
        let photo_type = match mime {
            "image/svg+xml" => None,
            "text/plain" => image::guess_format(&data).ok().map(|format| format.to_mime_type()),
            other => Some(other),
        };
        if let Some(mime) = photo_type {
            return ImageHrefResolver::default_data_resolver()(mime, data, options);
        }
        if self.embedded_fault.lock().unwrap().is_some() {
            return None;
        }
        match self.parse(str::from_utf8(&data).ok()?, embeddings) {
            Ok(tree) => Some(ImageKind::SVG(tree)),
            Err(PictureFault::Damaged) => None,
            Err(fault) => {
                *self.embedded_fault.lock().unwrap() = Some(fault);
                None
            }
        }
    }
}
