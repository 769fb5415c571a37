//! Estimates what painting a drawing takes, by going through it as resvg will.
//!
//! Work is counted in pixels that are filled with a translucent colour. The other costs are
//! rough multiples of that.

use resvg::tiny_skia::{PathSegment, Point, Rect, Transform};
use resvg::usvg::filter::{Filter, Kind};
use resvg::usvg::{ClipPath, Group, Image, ImageKind, Mask, Node, Paint, Path, Stroke, Tree};

use crate::import::{MOST_PIXELS, PictureFault};

/// As much as filling a square card about 2,000 times.
const MOST_WORK: f64 = 500e6;
/// The pixels of all layers that exist at one time: 256 MB.
const MOST_HELD: f64 = 64e6;
/// resvg cuts a layer off at this many times the side of the picture.
const LARGEST_LAYER: f64 = 5.0;

// The work for one pixel.
const LAYER: f64 = 2.0;
const GRADIENT: f64 = 2.0;
const GRADIENT_STOP: f64 = 0.25;
const PATTERN_OR_PHOTO: f64 = 12.0;
const FILTER_STEP: f64 = 4.0;
const BLUR_OR_LIGHT: f64 = 12.0;
const NOISE_OCTAVE: f64 = 20.0;
const OUTLINE: f64 = 10.0;
/// The work for one line, curve or dash, however short.
const SEGMENT: f64 = 100.0;

pub fn check(
    tree: &Tree,
    transform: Transform,
    width: u32,
    height: u32,
) -> Result<(), PictureFault> {
    let (width, height) = (f64::from(width), f64::from(height));
    let canvas = Canvas { transform, width, height, largest_side: 0.0, held: 0.0 };
    Estimate::default().tree(tree, canvas)
}

/// The picture or layer that is being painted on.
#[derive(Clone, Copy)]
struct Canvas {
    /// From the drawing's units to pixels. Only its scale and rotation matter.
    transform: Transform,
    width: f64,
    height: f64,
    /// The longest side that a layer can have.
    largest_side: f64,
    /// The pixels of this layer and all those beneath it.
    held: f64,
}

impl Canvas {
    fn area(self) -> f64 {
        self.width * self.height
    }

    fn transformed(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// How many pixels one unit of the drawing is, at most.
    fn scale(self) -> f64 {
        let (x, y) = self.transform.get_scale();
        x.max(y).into()
    }

    /// The width and height of a box in pixels.
    fn size_of(self, bounds: Rect) -> (f64, f64) {
        match bounds.transform(self.transform) {
            Some(bounds) => (f64::from(bounds.width()) + 1.0, f64::from(bounds.height()) + 1.0),
            None => (f64::INFINITY, f64::INFINITY),
        }
    }

    /// The most pixels that something within these bounds can cover.
    fn covered_by(self, bounds: Rect) -> f64 {
        let (width, height) = self.size_of(bounds);
        width.min(self.width) * height.min(self.height)
    }
}

#[derive(Default)]
struct Estimate {
    work: f64,
}

impl Estimate {
    fn spend(&mut self, work: f64) -> Result<(), PictureFault> {
        self.work += work;
        // Work that is not a number fails this test too.
        if self.work <= MOST_WORK { Ok(()) } else { Err(PictureFault::TooComplex) }
    }

    /// A new layer on top of a canvas.
    fn layer(&mut self, below: Canvas, width: f64, height: f64) -> Result<Canvas, PictureFault> {
        let layer = Canvas { width, height, held: below.held + width * height, ..below };
        self.spend(LAYER * layer.area())?;
        if layer.held <= MOST_HELD { Ok(layer) } else { Err(PictureFault::TooComplex) }
    }

    fn same_size_layer(&mut self, below: Canvas) -> Result<Canvas, PictureFault> {
        self.layer(below, below.width, below.height)
    }

    fn tree(&mut self, tree: &Tree, canvas: Canvas) -> Result<(), PictureFault> {
        let largest_side = LARGEST_LAYER * canvas.width.max(canvas.height);
        self.children(tree.root(), Canvas { largest_side, ..canvas })
    }

    fn children(&mut self, group: &Group, canvas: Canvas) -> Result<(), PictureFault> {
        for node in group.children() {
            self.spend(SEGMENT)?;
            match node {
                Node::Group(group) => self.group(group, canvas)?,
                Node::Path(path) => self.path(path, canvas)?,
                Node::Image(image) => self.image(image, canvas)?,
                Node::Text(text) => self.group(text.flattened(), canvas)?,
            }
        }
        Ok(())
    }

    fn group(&mut self, group: &Group, canvas: Canvas) -> Result<(), PictureFault> {
        let canvas = canvas.transformed(group.transform());
        if !group.should_isolate() {
            return self.children(group, canvas);
        }
        let (width, height) = canvas.size_of(group.layer_bounding_box().to_rect());
        let [width, height] = [width, height].map(|side| side.min(canvas.largest_side));
        let layer = self.layer(canvas, width, height)?;
        self.children(group, layer)?;
        for filter in group.filters() {
            self.filter(filter, layer)?;
        }
        if let Some(clip) = group.clip_path() {
            self.clip(clip, layer)?;
        }
        if let Some(mask) = group.mask() {
            self.mask(mask, layer)?;
        }
        Ok(())
    }

    fn clip(&mut self, clip: &ClipPath, canvas: Canvas) -> Result<(), PictureFault> {
        let layer = self.same_size_layer(canvas)?;
        self.clip_shapes(clip.root(), layer.transformed(clip.transform()))?;
        clip.clip_path().map_or(Ok(()), |outer| self.clip(outer, layer))
    }

    /// Inside a clip path, a clipped shape gets a layer as large as the whole canvas.
    fn clip_shapes(&mut self, group: &Group, canvas: Canvas) -> Result<(), PictureFault> {
        for node in group.children() {
            match node {
                Node::Path(path) => self.path(path, canvas)?,
                Node::Group(group) => {
                    let mut canvas = canvas.transformed(group.transform());
                    if let Some(clip) = group.clip_path() {
                        canvas = self.same_size_layer(canvas)?;
                        self.clip(clip, canvas)?;
                    }
                    self.clip_shapes(group, canvas)?;
                }
                Node::Text(text) => self.clip_shapes(text.flattened(), canvas)?,
                Node::Image(_) => {}
            }
        }
        Ok(())
    }

    fn mask(&mut self, mask: &Mask, canvas: Canvas) -> Result<(), PictureFault> {
        let layer = self.same_size_layer(canvas)?;
        self.children(mask.root(), layer)?;
        mask.mask().map_or(Ok(()), |outer| self.mask(outer, layer))
    }

    fn filter(&mut self, filter: &Filter, mut canvas: Canvas) -> Result<(), PictureFault> {
        for step in filter.primitives() {
            // The result of each step is kept until the last.
            canvas = self.same_size_layer(canvas)?;
            let per_pixel = match step.kind() {
                Kind::Image(image) => {
                    let scale = canvas.scale() as f32;
                    let transform = Transform::from_scale(scale, scale);
                    self.children(image.root(), Canvas { transform, ..canvas })?;
                    FILTER_STEP
                }
                Kind::Morphology(morphology) => {
                    let across = |radius: f32| 2.0 * (f64::from(radius) * canvas.scale()).ceil();
                    across(morphology.radius_x().get()).min(canvas.width)
                        * across(morphology.radius_y().get()).min(canvas.height)
                }
                Kind::ConvolveMatrix(convolve) => convolve.matrix().data().len() as f64,
                Kind::Turbulence(noise) => NOISE_OCTAVE * f64::from(noise.num_octaves()),
                Kind::Merge(merge) => FILTER_STEP * merge.inputs().len() as f64,
                Kind::GaussianBlur(_)
                | Kind::DropShadow(_)
                | Kind::DiffuseLighting(_)
                | Kind::SpecularLighting(_)
                | Kind::Tile(_) => BLUR_OR_LIGHT,
                _ => FILTER_STEP,
            };
            self.spend(per_pixel * canvas.area())?;
        }
        Ok(())
    }

    fn image(&mut self, image: &Image, canvas: Canvas) -> Result<(), PictureFault> {
        if let ImageKind::SVG(tree) = image.kind() {
            let layer = self.same_size_layer(canvas)?;
            return self.tree(tree, layer);
        }
        let (width, height) = (image.size().width(), image.size().height());
        if f64::from(width) * f64::from(height) > MOST_PIXELS as f64 {
            return Err(PictureFault::TooManyPixels);
        }
        // The photo is decoded each time that it is shown.
        self.layer(canvas, width.into(), height.into())?;
        let bounds = Rect::from_xywh(0.0, 0.0, width, height).ok_or(PictureFault::Damaged)?;
        self.spend(PATTERN_OR_PHOTO * canvas.covered_by(bounds))
    }

    fn path(&mut self, path: &Path, canvas: Canvas) -> Result<(), PictureFault> {
        let points = path.data().points();
        // A curve is no longer than the line through its control points.
        let steps = || points.windows(2).map(|pair| distance(pair[0], pair[1]));
        // What lies outside the canvas is cut off, and costs nothing.
        let visible = |length: f64| (length * canvas.scale()).min(canvas.width + canvas.height);
        let length: f64 = steps().map(visible).sum();
        let segments = path.data().len() as f64;
        if let Some(fill) = path.fill() {
            self.paint(fill.paint(), canvas.covered_by(path.bounding_box()), canvas)?;
            self.outline(segments, length, canvas)?;
        }
        if let Some(stroke) = path.stroke() {
            // A stroke is filled as a shape with two sides, and with a join or cap at each end.
            let pieces = segments + dashes(stroke, closed_length(path, steps().sum()));
            let width = visible(stroke.width().get().into());
            let length = 2.0 * length + 2.0 * pieces * width;
            let covered = canvas.covered_by(path.stroke_bounding_box());
            self.paint(stroke.paint(), covered.min(length * (width + 1.0)), canvas)?;
            self.outline(4.0 * pieces, length, canvas)?;
        }
        Ok(())
    }

    /// The edges that cross a row of pixels are kept in order, so edges that cross each other cost
    /// by the square of their number.
    fn outline(&mut self, segments: f64, length: f64, canvas: Canvas) -> Result<(), PictureFault> {
        let edges_in_a_row = (length / canvas.height).min(segments);
        self.spend(SEGMENT * segments + OUTLINE * length + edges_in_a_row.powi(2))
    }

    fn paint(&mut self, paint: &Paint, pixels: f64, canvas: Canvas) -> Result<(), PictureFault> {
        let gradient = |stops: usize| GRADIENT + GRADIENT_STOP * stops as f64;
        let per_pixel = match paint {
            Paint::Color(_) => 1.0,
            Paint::LinearGradient(linear) => gradient(linear.stops().len()),
            Paint::RadialGradient(radial) => gradient(radial.stops().len()),
            Paint::Pattern(pattern) => {
                // The tile is painted anew for each shape, and whole, however little of it shows.
                let (x, y) = canvas.transformed(pattern.transform()).transform.get_scale();
                let (width, height) = (pattern.rect().width() * x, pattern.rect().height() * y);
                let tile = self.layer(canvas, f64::from(width) + 1.0, f64::from(height) + 1.0)?;
                let transform = Transform::from_scale(x, y);
                self.children(pattern.root(), Canvas { transform, ..tile })?;
                PATTERN_OR_PHOTO
            }
        };
        self.spend(per_pixel * pixels)
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (f64::from(a.x) - f64::from(b.x)).hypot(f64::from(a.y) - f64::from(b.y))
}

/// The line that closes a path is no longer than the way there.
fn closed_length(path: &Path, open_length: f64) -> f64 {
    let closes = path.data().segments().any(|segment| segment == PathSegment::Close);
    if closes { 2.0 * open_length } else { open_length }
}

/// How many dashes a stroke of this length has, inside the canvas or not.
fn dashes(stroke: &Stroke, length: f64) -> f64 {
    let Some(pattern) = stroke.dasharray() else { return 0.0 };
    let period: f64 = pattern.iter().copied().map(f64::from).sum();
    length / period * (pattern.len() / 2) as f64
}
