//! Pegs, holes and the backs of cards. Their colours come from the theme.

use std::fmt;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use slint::{Color, SharedString};

use super::{Shape, drawings};
use crate::gui::ui;

/// A colour, written as SVG has it.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg {
    pub paint: Paint,
    pub rim: Paint,
    pub glossy: bool,
}

/// The middle stays as it is, behind the peg's digit.
const GLOSS: &str = r##"
<radialGradient id="shade" cx=".46" cy=".4" r=".6">
  <stop offset=".62" stop-opacity="0"/><stop offset="1" stop-opacity=".42"/>
</radialGradient>
<linearGradient id="shine" x2="0" y2="1">
  <stop stop-color="#fff" stop-opacity=".8"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>
</linearGradient>
<circle cx="50" cy="50" r="47" fill="url(#shade)"/>
<ellipse cx="50" cy="20" rx="26" ry="13" fill="url(#shine)" transform="rotate(-24 50 50)"/>"##;

impl Peg {
    /// Its shadow makes the picture a little higher than wide.
    pub fn draw(self, side: u32) -> Option<Pixmap> {
        let Self { paint, rim, glossy } = self;
        let (shadow, gloss, edge) = if glossy { (0.4, GLOSS, 47) } else { (0.0, "", 44) };
        let body = format!(
            r#"<circle cx="50" cy="57" r="49" opacity="{shadow}"/>
            <circle cx="50" cy="50" r="50" fill="{rim}"/>
            <circle cx="50" cy="50" r="{edge}" fill="{paint}"/>{gloss}"#
        );
        drawings::render(&svg(100, 108, &body), side, (side * 108).div_ceil(100), 0)
    }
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
        let Self { floor, rim, sunken } = self;
        let body = if sunken {
            format!(
                r##"<circle cx="50" cy="52" r="48" fill="{rim}"/>
                <circle cx="50" cy="47" r="46" fill="#05070c"/>
                <circle cx="50" cy="53" r="40" fill="{floor}"/>"##
            )
        } else {
            format!(
                r#"<circle cx="50" cy="50" r="45" fill="{floor}" stroke="{rim}" stroke-width="7"/>"#
            )
        };
        drawings::render(&svg(100, 100, &body), side, side, 0)
    }
}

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
        let body = format!(
            r##"<pattern id="tile" width="20" height="20" patternUnits="userSpaceOnUse"
              patternTransform="translate({x} {y}) scale({scale})">
              <path d="{pattern}" fill="none" stroke="#fff" stroke-opacity=".17" stroke-width="2"/>
            </pattern>
            <rect width="{width}" height="{height}" rx="{radius}" fill="{paint}"/>
            <rect x="{inset}" y="{inset}" width="{inner_width}" height="{inner_height}" rx="{inner_radius}"
              fill="url(#tile)" stroke="#fff" stroke-opacity=".5" stroke-width="{line}"/>
            <circle cx="{x}" cy="{y}" r="{disc}" fill="{paint}"/>
            <circle cx="{x}" cy="{y}" r="{disc}" fill-opacity=".24"
              stroke="#fff" stroke-opacity=".5" stroke-width="{line}"/>"##
        );
        let mut pixels = drawings::render(&svg(width, height, &body), width, height, 0)?;
        if let Some(emblem) = drawings::silhouette(&self.emblem, (side * 0.34) as u32) {
            let start = |side: u32| ((side - emblem.width()) / 2).cast_signed();
            let paint = PixmapPaint { opacity: 0.92, ..PixmapPaint::default() };
            let (x, y) = (start(width), start(height));
            pixels.draw_pixmap(x, y, emblem.as_ref(), &paint, Transform::identity(), None);
        }
        Some(pixels)
    }
}

fn svg(width: u32, height: u32, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>"#
    )
}
