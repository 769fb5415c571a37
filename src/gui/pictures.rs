//! Pictures, drawn once for each size. Slint's software renderer would draw an SVG anew in
//! every frame, and scale a photo without smoothing.

use std::{cell::RefCell, collections::HashMap};

use image::imageops::FilterType;
use resvg::{tiny_skia, usvg};
use slint::{ComponentHandle, Image, SharedPixelBuffer, SharedString};

use super::ui::{AppWindow, Pictures};
use crate::store::Library;

const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
const MOST_CACHED_PIXELS: u32 = 2_000_000;

pub fn connect(window: &AppWindow, library: Option<Library>) {
    let cache = RefCell::new(HashMap::<(SharedString, u32), Image>::new());
    window.global::<Pictures>().on_draw(move |name, side| {
        let side = side.clamp(1, 2048).cast_unsigned();
        let mut cache = cache.borrow_mut();
        if cache.keys().map(|(_, side)| side * side).sum::<u32>() > MOST_CACHED_PIXELS {
            cache.clear();
        }
        let draw = || {
            built_in(&name, side)
                .or_else(|| photo(library.as_ref()?, &name, side))
                .unwrap_or_default()
        };
        cache.entry((name.clone(), side)).or_insert_with(draw).clone()
    });
}

/// A picture as the bytes that `deck add` would keep, for its preview.
pub fn preview(bytes: &[u8], side: u32) -> Image {
    image::load_from_memory(bytes).map(|photo| scaled(&photo, side)).unwrap_or_default()
}

fn built_in(name: &str, side: u32) -> Option<Image> {
    let (_, svg) = BUILT_IN[BUILT_IN.binary_search_by_key(&name, |(name, _)| name).ok()?];
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let mut pixels = SharedPixelBuffer::new(side, side);
    let scale = side as f32 / tree.size().width();
    let mut canvas = tiny_skia::PixmapMut::from_bytes(pixels.make_mut_bytes(), side, side)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas);
    Some(Image::from_rgba8_premultiplied(pixels))
}

fn photo(library: &Library, name: &str, side: u32) -> Option<Image> {
    Some(scaled(&image::open(library.picture(name)?).ok()?, side))
}

fn scaled(photo: &image::DynamicImage, side: u32) -> Image {
    let pixels = photo.resize(side, side, FilterType::Triangle).into_rgba8();
    Image::from_rgba8(SharedPixelBuffer::clone_from_slice(
        pixels.as_raw(),
        pixels.width(),
        pixels.height(),
    ))
}
