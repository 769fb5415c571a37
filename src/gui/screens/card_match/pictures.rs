//! Pictures, drawn once for each size. Slint's software renderer would draw an SVG anew in
//! every frame, and scale a photo without smoothing.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use image::imageops::FilterType;
use resvg::{tiny_skia, usvg};
use slint::{ComponentHandle, Image, SharedPixelBuffer, SharedString, Timer};

use crate::{
    app::{App, Event},
    gui::{
        link::Link,
        ui::{AppWindow, Pictures},
    },
    store::PictureFiles,
};

const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
const MOST_CACHED_PIXELS: u32 = 2_000_000;

struct Cache {
    files: Option<PictureFiles>,
    link: Link,
    /// By name and side.
    drawn: HashMap<(SharedString, u32), Image>,
    /// The app has been told of each, once.
    missing: HashSet<SharedString>,
}

impl Cache {
    fn draw(&mut self, name: SharedString, side: u32) -> Image {
        if let Some(image) = self.drawn.get(&(name.clone(), side)) {
            return image.clone();
        }
        let Some(image) = built_in(&name, side).or_else(|| self.photo(&name, side)) else {
            if !name.is_empty() && self.missing.insert(name) {
                // Not now: Slint is in the middle of a frame.
                Timer::single_shot(Duration::ZERO, self.link.sender(Event::PictureIsMissing));
            }
            return Image::default();
        };
        if self.drawn.keys().map(|(_, side)| side * side).sum::<u32>() > MOST_CACHED_PIXELS {
            self.drawn.clear();
        }
        self.missing.remove(&name);
        self.drawn.insert((name, side), image.clone());
        image
    }

    fn photo(&self, name: &str, side: u32) -> Option<Image> {
        let bytes = self.files.as_ref()?.read(name)?;
        Some(scaled(&image::load_from_memory(&bytes).ok()?, side))
    }
}

pub fn connect(window: &AppWindow, link: &Link, files: Option<PictureFiles>) {
    let link = link.clone();
    let cache = RefCell::new(Cache { files, link, drawn: HashMap::new(), missing: HashSet::new() });
    window.global::<Pictures>().on_draw(move |name, side, _generation| {
        cache.borrow_mut().draw(name, side.clamp(1, 2048).cast_unsigned())
    });
}

pub fn show(window: &AppWindow, app: &App) {
    window.global::<Pictures>().set_generation(app.decks().lists_received().cast_signed());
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

fn scaled(photo: &image::DynamicImage, side: u32) -> Image {
    let pixels = photo.resize(side, side, FilterType::Triangle).into_rgba8();
    Image::from_rgba8(SharedPixelBuffer::clone_from_slice(
        pixels.as_raw(),
        pixels.width(),
        pixels.height(),
    ))
}
