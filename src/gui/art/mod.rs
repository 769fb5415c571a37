//! Pictures, drawn once for each size. Slint's software renderer would draw an SVG anew in
//! every frame, and scale a photo without smoothing.

mod backs;
mod drawings;
mod outlines;
mod pegs;
mod photos;

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    fmt,
    rc::Rc,
    time::Duration,
};

use backs::Back;
use outlines::Outline;
use pegs::{Hole, Peg};
use resvg::tiny_skia::Pixmap;
use slint::{Color, ComponentHandle, Image, SharedPixelBuffer, SharedString, Timer};

use super::{
    link::Link,
    ui::{AppWindow, Pictures},
};
use crate::{
    app::{App, Event},
    store,
    words::PictureId,
};

const MOST_CACHED_PIXELS: u32 = 1_000_000;

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u32,
    height: u32,
    radius: u32,
}

impl Shape {
    fn new(width: i32, height: i32, radius: i32) -> Self {
        let side = |pixels: i32| pixels.clamp(1, 4096).cast_unsigned();
        Self { width: side(width), height: side(height), radius: radius.unsigned_abs() }
    }
}

/// A colour of the theme. It is written as SVG has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint([u8; 3]);

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self([colour.red(), colour.green(), colour.blue()])
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    /// A built-in drawing or a player's photo.
    Named(SharedString),
    Outline(Outline),
    Peg(Peg),
    Hole(Hole),
    Back(Back),
}

struct Cache {
    files: store::Pictures,
    link: Link,
    drawn: HashMap<(Subject, Shape), Image>,
    /// The app has been told of each, once.
    missing: HashSet<SharedString>,
}

impl Cache {
    fn get(&mut self, subject: Subject, shape: Shape) -> Image {
        let key = (subject, shape);
        if let Some(image) = self.drawn.get(&key) {
            return image.clone();
        }
        let pixels = match &key.0 {
            Subject::Named(name) => self.named(name, shape),
            Subject::Outline(outline) => outline.draw(shape.width),
            Subject::Peg(peg) => peg.draw(shape.width),
            Subject::Hole(hole) => hole.draw(shape.width),
            Subject::Back(back) => back.draw(shape),
        };
        let Some(image) = pixels.map(image) else { return Image::default() };
        let cached = self.drawn.keys().map(|(_, shape)| shape.width * shape.height);
        if cached.sum::<u32>() > MOST_CACHED_PIXELS {
            self.drawn.clear();
        }
        self.drawn.insert(key, image.clone());
        image
    }

    fn named(&mut self, name: &SharedString, shape: Shape) -> Option<Pixmap> {
        let photo = || photos::draw(&self.files.read(&PictureId(name.to_string()))?, shape);
        let pixels = drawings::outlined(name, shape.width.min(shape.height)).or_else(photo);
        if pixels.is_some() {
            self.missing.remove(name);
        } else if self.missing.insert(name.clone()) {
            // Not now: Slint is in the middle of a frame.
            Timer::single_shot(Duration::ZERO, self.link.sender(Event::PictureIsMissing));
        }
        pixels
    }
}

pub fn connect(window: &AppWindow, link: &Link, files: store::Pictures) {
    let cache = Cache { files, link: link.clone(), drawn: HashMap::new(), missing: HashSet::new() };
    let cache = Rc::new(RefCell::new(cache));
    let pictures = window.global::<Pictures>();
    let shared = cache.clone();
    pictures.on_named(move |name, width, height, radius, _generation| {
        if name.is_empty() {
            return Image::default();
        }
        shared.borrow_mut().get(Subject::Named(name), Shape::new(width, height, radius))
    });
    let shared = cache.clone();
    pictures.on_outline(move |commands, stroke, fill, thickness, side| {
        if commands.is_empty() {
            return Image::default();
        }
        let outline = Outline::new(commands, stroke, fill, thickness);
        shared.borrow_mut().get(Subject::Outline(outline), Shape::new(side, side, 0))
    });
    let shared = cache.clone();
    pictures.on_peg(move |paint, rim, glossy, side| {
        let peg = Peg { paint: paint.into(), rim: rim.into(), glossy };
        shared.borrow_mut().get(Subject::Peg(peg), Shape::new(side, side, 0))
    });
    let shared = cache.clone();
    pictures.on_hole(move |floor, rim, sunken, side| {
        let hole = Hole { floor: floor.into(), rim: rim.into(), sunken };
        shared.borrow_mut().get(Subject::Hole(hole), Shape::new(side, side, 0))
    });
    pictures.on_back(move |paint, pattern, emblem, width, height, radius| {
        let back = Back { paint: paint.into(), pattern: pattern.into(), emblem };
        cache.borrow_mut().get(Subject::Back(back), Shape::new(width, height, radius))
    });
}

pub fn show(window: &AppWindow, app: &App) {
    window.global::<Pictures>().set_generation(app.decks().looks().cast_signed());
}

/// A picture as the bytes that `deck add` would keep, for its preview.
pub fn preview(bytes: &[u8], side: u32) -> Image {
    let shape = Shape { width: side, height: side, radius: side / 8 };
    photos::draw(bytes, shape).map(image).unwrap_or_default()
}

fn image(pixels: Pixmap) -> Image {
    let (width, height) = (pixels.width(), pixels.height());
    Image::from_rgba8_premultiplied(SharedPixelBuffer::clone_from_slice(
        pixels.data(),
        width,
        height,
    ))
}
