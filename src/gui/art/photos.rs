//! The players' own pictures.

use image::{
    DynamicImage,
    imageops::{self, FilterType},
};
use resvg::tiny_skia::{ColorU8, Mask, MaskType, Pixmap};

use super::{Shape, drawings};

/// Cutting off more than this could cut off what the photo is of.
const MOST_CROPPED: f32 = 0.25;
/// The pixels across that are kept of a photo, to blur it.
const BLURRED_SIDE: u32 = 4;

/// A photo fills the shape. A drawing, which has no ground of its own, stays whole.
pub fn draw(bytes: &[u8], shape: Shape) -> Option<Pixmap> {
    let picture = image::load_from_memory(bytes).ok()?;
    if picture.color().has_alpha() {
        let margin = drawings::outline_width(shape.width.min(shape.height));
        let inner = |side: u32| side.saturating_sub(2 * margin).max(1);
        let fitted = picture.resize(inner(shape.width), inner(shape.height), FilterType::Triangle);
        let mut pixels = pixmap(&fitted, margin)?;
        drawings::outline(&mut pixels);
        return Some(pixels);
    }
    let Shape { width, height, .. } = shape;
    let mut pixels = pixmap(&filling(&picture, width, height), 0)?;
    let frame = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" rx="{}"/></svg>"#,
        shape.radius
    );
    let frame = drawings::render(&frame, width, height, 0)?;
    pixels.apply_mask(&Mask::from_pixmap(frame.as_ref(), MaskType::Alpha));
    Some(pixels)
}

/// What the photo leaves free is a blur of its own colours.
fn filling(photo: &DynamicImage, width: u32, height: u32) -> DynamicImage {
    let scales = [width as f32 / photo.width() as f32, height as f32 / photo.height() as f32];
    let (whole, covering) = (scales[0].min(scales[1]), scales[0].max(scales[1]));
    let scale = covering.min(whole / (1.0 - MOST_CROPPED));
    let side = |own: u32| ((own as f32 * scale).round() as u32).max(1);
    let scaled =
        photo.resize_exact(side(photo.width()), side(photo.height()), FilterType::Triangle);
    let blur = photo.thumbnail_exact(BLURRED_SIDE, BLURRED_SIDE);
    let mut card = blur.resize_exact(width, height, FilterType::Triangle);
    let free_x = i64::from(width) - i64::from(scaled.width());
    let free_y = i64::from(height) - i64::from(scaled.height());
    // Heads are near the top, so more is cut from the bottom.
    imageops::replace(
        &mut card,
        &scaled,
        free_x / 2,
        if free_y < 0 { free_y / 4 } else { free_y / 2 },
    );
    card
}

fn pixmap(picture: &DynamicImage, margin: u32) -> Option<Pixmap> {
    let width = picture.width() + 2 * margin;
    let mut pixels = Pixmap::new(width, picture.height() + 2 * margin)?;
    for (x, y, pixel) in picture.to_rgba8().enumerate_pixels() {
        let [red, green, blue, alpha] = pixel.0;
        let place = (y + margin) * width + x + margin;
        pixels.pixels_mut()[place as usize] =
            ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixels)
}
