//! Icons, stars and other shapes that an SVG path describes.
//!
//! They are pictures, not Slint's `Path`: the software renderer draws a path over all that lies
//! between the parts of a frame that changed, even over a dialog.

use resvg::tiny_skia::Pixmap;
use slint::{Color, SharedString};

use super::{Paint, drawings};

/// The side of the grid that the commands draw on.
const GRID: f32 = 24.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outline {
    commands: SharedString,
    stroke: (Paint, u8),
    fill: (Paint, u8),
    /// It is in thousandths of the picture's side.
    thickness: u16,
}

impl Outline {
    /// `thickness` is the line's share of the picture's side.
    pub fn new(commands: SharedString, stroke: Color, fill: Color, thickness: f32) -> Self {
        let [stroke, fill] = [stroke, fill].map(|colour| (colour.into(), colour.alpha()));
        Self { commands, stroke, fill, thickness: (thickness * 1000.0) as u16 }
    }

    pub fn draw(&self, side: u32) -> Option<Pixmap> {
        let Self { commands, stroke: (stroke, stroke_alpha), fill: (fill, fill_alpha), .. } = self;
        let [stroke_opacity, fill_opacity] =
            [stroke_alpha, fill_alpha].map(|&alpha| f32::from(alpha) / 255.0);
        // The grid shrinks to leave room for half of the line on each side.
        let whole = GRID / (1.0 - f32::from(self.thickness) / 1000.0);
        let (line, corner) = (whole - GRID, (GRID - whole) / 2.0);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {whole} {whole}">
            <path d="{commands}" fill="{fill}" fill-opacity="{fill_opacity}" stroke="{stroke}"
                stroke-opacity="{stroke_opacity}" stroke-width="{line}" stroke-linecap="round" stroke-linejoin="round"/></svg>"#
        );
        drawings::render(&svg, side, side, 0)
    }
}
