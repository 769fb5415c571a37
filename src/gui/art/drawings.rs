//! The built-in drawings.

use resvg::{
    tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8, Transform},
    usvg,
};

use crate::twemoji::svg;

/// Red, green, blue and alpha.
const OUTLINE: [u8; 4] = [0x1F, 0x24, 0x30, 0x8C];

/// Fits an SVG into the middle of these pixels, with a margin on each side.
pub fn render(svg: &str, width: u32, height: u32, margin: u32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let mut pixels = Pixmap::new(width, height)?;
    let scale = width.saturating_sub(2 * margin) as f32 / tree.size().width();
    let place = Transform::from_scale(scale, scale).post_translate(margin as f32, margin as f32);
    resvg::render(&tree, place, &mut pixels.as_mut());
    Some(pixels)
}

pub fn outlined(name: &str, side: u32) -> Option<Pixmap> {
    let mut pixels = render(svg(name)?, side, side, outline_width(side))?;
    outline(&mut pixels);
    Some(pixels)
}

/// The drawing's shape in white.
pub fn silhouette(name: &str, side: u32) -> Option<Pixmap> {
    let mut pixels = render(svg(name)?, side, side, 0)?;
    for pixel in pixels.pixels_mut() {
        *pixel = ColorU8::from_rgba(255, 255, 255, pixel.alpha()).premultiply();
    }
    Some(pixels)
}

pub fn outline_width(side: u32) -> u32 {
    (side / 56).max(1)
}

/// Puts a dark line around all that is drawn, so that a white swan shows on a white card.
pub fn outline(pixels: &mut Pixmap) {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    let reach = outline_width(pixels.width().min(pixels.height())) as isize;
    let slant = reach * 3 / 4;
    let around = [(reach, 0), (0, reach), (slant, slant), (slant, -slant)];
    let alphas: Vec<u8> = pixels.pixels().iter().map(|pixel| pixel.alpha()).collect();
    let mut spread = alphas.clone();
    for (across, down) in around.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]) {
        let (from, to) = (across.max(0).unsigned_abs(), across.min(0).unsigned_abs());
        for (y, line) in spread.chunks_mut(width).enumerate() {
            let Some(source) = y.checked_add_signed(down).filter(|&y| y < height) else { continue };
            let source = alphas[source * width..][..width].iter().skip(from);
            for (most, &alpha) in line.iter_mut().skip(to).zip(source) {
                *most = alpha.max(*most);
            }
        }
    }
    for (pixel, near) in pixels.pixels_mut().iter_mut().zip(spread) {
        if near > 0 && pixel.alpha() < u8::MAX {
            *pixel = over_outline(*pixel, near);
        }
    }
}

fn over_outline(pixel: PremultipliedColorU8, cover: u8) -> PremultipliedColorU8 {
    let share = |value: u8, of: u8| (u16::from(value) * u16::from(of) / 255) as u8;
    let alpha = share(share(OUTLINE[3], cover), u8::MAX - pixel.alpha());
    PremultipliedColorU8::from_rgba(
        pixel.red() + share(OUTLINE[0], alpha),
        pixel.green() + share(OUTLINE[1], alpha),
        pixel.blue() + share(OUTLINE[2], alpha),
        pixel.alpha() + alpha,
    )
    .unwrap_or(pixel)
}
