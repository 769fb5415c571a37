//! The players' own pictures.

use image::{DynamicImage, imageops::FilterType};
use resvg::tiny_skia::{ColorU8, Mask, MaskType, Pixmap};

use super::{Shape, drawings};

/// Cutting off more than this could cut off what the photo is of.
const MOST_CROPPED: f32 = 0.4;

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
    let scales = [
        shape.width as f32 / picture.width() as f32,
        shape.height as f32 / picture.height() as f32,
    ];
    let (whole, filling) = (scales[0].min(scales[1]), scales[0].max(scales[1]));
    let scale = filling.min(whole / (1.0 - MOST_CROPPED));
    let side = |own: u32, most: u32| ((own as f32 * scale).round() as u32).clamp(1, most);
    let (width, height) =
        (side(picture.width(), shape.width), side(picture.height(), shape.height));
    let mut pixels = pixmap(&picture.resize_to_fill(width, height, FilterType::Triangle), 0)?;
    let frame = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" rx="{}"/></svg>"#,
        shape.radius
    );
    let frame = drawings::render(&frame, width, height, 0)?;
    pixels.apply_mask(&Mask::from_pixmap(frame.as_ref(), MaskType::Alpha));
    Some(pixels)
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
