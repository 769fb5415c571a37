//! Pegs and their holes. They are circles, so each pixel is worked out by itself, which is much
//! quicker than an SVG with gradients.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::Paint;

const BLACK: Paint = Paint([0; 3]);
const WHITE: Paint = Paint([255; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg {
    pub paint: Paint,
    pub rim: Paint,
    pub glossy: bool,
}

impl Peg {
    /// Its shadow makes the picture a little higher than wide.
    pub fn draw(self, side: u32) -> Option<Pixmap> {
        each_pixel(side, (side * 108).div_ceil(100), |pixel| {
            if !self.glossy {
                pixel.lay(self.rim, pixel.disc(50.0, 50.0));
                pixel.lay(self.paint, pixel.disc(50.0, 44.0));
                return;
            }
            let top = pixel.disc(50.0, 47.0);
            pixel.lay(BLACK, 0.4 * pixel.disc(57.0, 49.0));
            pixel.lay(self.rim, pixel.disc(50.0, 50.0));
            pixel.lay(self.paint, top);
            // The middle stays as it is, behind the peg's digit.
            let shade = (pixel.distance(46.0, 41.0) - 35.0) / 21.0;
            pixel.lay(BLACK, 0.42 * top * shade.clamp(0.0, 1.0));
            pixel.lay(WHITE, 0.8 * shine(pixel));
        })
    }
}

/// An ellipse at the upper left, which fades towards the middle.
fn shine(pixel: &Pixel) -> f32 {
    let (sin, cos) = (0.41, 0.91);
    let (x, y) = (pixel.x - 50.0, pixel.y - 50.0);
    let (along, down) = ((x * cos - y * sin) / 26.0, (x * sin + y * cos + 30.0) / 13.0);
    let inside = (1.0 - (along * along + down * down).sqrt()) * 13.0 / pixel.size + 0.5;
    inside.clamp(0.0, 1.0) * ((1.0 - down) / 2.0).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    pub floor: Paint,
    pub rim: Paint,
    pub sunken: bool,
}

impl Hole {
    /// If it is sunken, light falls on its lower rim, and its upper rim casts a shadow.
    pub fn draw(self, side: u32) -> Option<Pixmap> {
        each_pixel(side, side, |pixel| {
            if self.sunken {
                pixel.lay(self.rim, pixel.disc(52.0, 48.0));
                pixel.lay(BLACK, pixel.disc(47.0, 46.0));
                pixel.lay(self.floor, pixel.disc(53.0, 40.0));
            } else {
                pixel.lay(self.rim, pixel.disc(50.0, 49.0));
                pixel.lay(self.floor, pixel.disc(50.0, 42.0));
            }
        })
    }
}

/// Lengths are in hundredths of the picture's width.
struct Pixel {
    x: f32,
    y: f32,
    size: f32,
    /// Red, green, blue and alpha, premultiplied.
    colour: [f32; 4],
}

impl Pixel {
    fn distance(&self, x: f32, y: f32) -> f32 {
        ((self.x - x) * (self.x - x) + (self.y - y) * (self.y - y)).sqrt()
    }

    /// How much of the pixel is covered by a disc on the picture's middle line.
    fn disc(&self, y: f32, radius: f32) -> f32 {
        ((radius - self.distance(50.0, y)) / self.size + 0.5).clamp(0.0, 1.0)
    }

    fn lay(&mut self, Paint([red, green, blue]): Paint, cover: f32) {
        if cover > 0.0 {
            for (own, new) in self.colour.iter_mut().zip([red, green, blue, u8::MAX]) {
                *own += (f32::from(new) - *own) * cover;
            }
        }
    }
}

fn each_pixel(width: u32, height: u32, paint: impl Fn(&mut Pixel)) -> Option<Pixmap> {
    let (mut pixels, size) = (Pixmap::new(width, height)?, 100.0 / width as f32);
    for (y, line) in pixels.pixels_mut().chunks_mut(width as usize).enumerate() {
        for (x, target) in line.iter_mut().enumerate() {
            let (x, y) = ((x as f32 + 0.5) * size, (y as f32 + 0.5) * size);
            let mut pixel = Pixel { x, y, size, colour: [0.0; 4] };
            paint(&mut pixel);
            let alpha = (pixel.colour[3] + 0.5) as u8;
            let channel = |index: usize| ((pixel.colour[index] + 0.5) as u8).min(alpha);
            *target = PremultipliedColorU8::from_rgba(channel(0), channel(1), channel(2), alpha)?;
        }
    }
    Some(pixels)
}
