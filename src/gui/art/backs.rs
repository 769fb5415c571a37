//! The backs of cards.

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use slint::SharedString;

use super::{Paint, Shape, drawings};
use crate::gui::ui;

/// A tile of 20 × 20, as an SVG path to stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(&'static str);

impl From<ui::Pattern> for Pattern {
    fn from(pattern: ui::Pattern) -> Self {
        Self(match pattern {
            ui::Pattern::None => "",
            ui::Pattern::Dots => "M5 4a1 1 0 1 0 .01 0M15 14a1 1 0 1 0 .01 0",
            ui::Pattern::Stripes => "M-5 5L5-5M0 20L20 0M15 25L25 15",
            ui::Pattern::Diamonds => "M10 0L20 10L10 20L0 10Z",
            ui::Pattern::Waves => "M0 5Q5 0 10 5T20 5M0 15Q5 10 10 15T20 15",
            ui::Pattern::Checks => "M10 0V20M0 10H20",
            ui::Pattern::Zigzags => "M0 14L10 6L20 14",
            ui::Pattern::Scales => "M0 1A10 10 0 0 0 20 1M-10 10A10 9 0 0 0 10 10A10 9 0 0 0 30 10",
            ui::Pattern::Crosses => "M5 2V8M2 5H8M15 12V18M12 15H18",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Back {
    pub paint: Paint,
    pub pattern: Pattern,
    /// A built-in drawing, of which only the shape is shown, so that no back looks like a face.
    pub emblem: SharedString,
}

impl Back {
    pub fn draw(&self, Shape { width, height, radius }: Shape) -> Option<Pixmap> {
        let (paint, Pattern(pattern)) = (self.paint, self.pattern);
        let side = width.min(height) as f32;
        let (inset, line, disc) = ((side * 0.06).round(), (side / 70.0).max(1.0), side * 0.29);
        let (inner_width, inner_height) = (width as f32 - 2.0 * inset, height as f32 - 2.0 * inset);
        let (x, y) = (width as f32 / 2.0, height as f32 / 2.0);
        let (inner_radius, scale) = (radius as f32 * 0.6, (side / 110.0).max(0.5));
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
            <pattern id="tile" width="20" height="20" patternUnits="userSpaceOnUse"
              patternTransform="translate({x} {y}) scale({scale})">
              <path d="{pattern}" fill="none" stroke="#fff" stroke-opacity=".17" stroke-width="2"/>
            </pattern>
            <rect width="{width}" height="{height}" rx="{radius}" fill="{paint}"/>
            <rect x="{inset}" y="{inset}" width="{inner_width}" height="{inner_height}" rx="{inner_radius}"
              fill="url(#tile)" stroke="#fff" stroke-opacity=".5" stroke-width="{line}"/>
            <circle cx="{x}" cy="{y}" r="{disc}" fill="{paint}"/>
            <circle cx="{x}" cy="{y}" r="{disc}" fill-opacity=".24"
              stroke="#fff" stroke-opacity=".5" stroke-width="{line}"/></svg>"##
        );
        let mut pixels = drawings::render(&svg, width, height, 0)?;
        if let Some(emblem) = drawings::silhouette(&self.emblem, (side * 0.34) as u32) {
            let start = |side: u32| ((side - emblem.width()) / 2).cast_signed();
            let paint = PixmapPaint { opacity: 0.92, ..PixmapPaint::default() };
            let (x, y) = (start(width), start(height));
            pixels.draw_pixmap(x, y, emblem.as_ref(), &paint, Transform::identity(), None);
        }
        Some(pixels)
    }
}
