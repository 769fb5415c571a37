//! Measures the depth and size of a drawing as usvg will unfold it: with a copy of an element for
//! each `use`, pattern, mask, clip path, marker or filter that refers to it. Where in doubt, it
//! counts too much. A circle of references is infinitely deep.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use svgtypes::{IRI, Length, PathParser, PathSegment, SimplifyingPathParser};

use super::styles::{MOST_STEPS, Styles};
use crate::import::{MOST_DRAWING_DEPTH, MOST_DRAWING_ELEMENTS, PictureFault};

/// The lines and curves of all paths together.
const MOST_SEGMENTS: usize = 500_000;
/// An arc is made of the more curves the larger it is: some hundred at this size.
const LARGEST_NUMBER: f64 = 1e12;
/// Each shape that inherits a list of dashes gets a copy of it.
const MOST_DASH_BYTES: usize = 1000;
/// The `url(…)` references that apply to one element.
const MOST_LINKS: usize = 32;
/// What an element takes beside reading its properties.
const ELEMENT_STEPS: usize = 50;

const SHAPES: [&str; 9] =
    ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"];
/// With the shapes, these count as a drawing's elements. Gradient stops and the like are cheap.
const OTHER_DRAWN: [&str; 7] = ["svg", "g", "a", "switch", "symbol", "use", "image"];
/// What a `url(…)` can refer to.
const LINKED: [&str; 7] =
    ["pattern", "mask", "clipPath", "marker", "filter", "linearGradient", "radialGradient"];
/// These take the content of the element that their `href` names.
const BORROWERS: [&str; 6] =
    ["pattern", "filter", "linearGradient", "radialGradient", "feImage", "tref"];
const MARKERS: [&str; 3] = ["marker-start", "marker-mid", "marker-end"];

/// What a drawing and those embedded in it have used of the limits.
#[derive(Default)]
pub struct Count {
    elements: usize,
    segments: usize,
    steps: usize,
}

impl Count {
    fn add(&mut self, element: &Element) -> Result<(), PictureFault> {
        self.elements += usize::from(element.is_drawn);
        self.segments += element.segments;
        self.steps = self.steps.saturating_add(element.steps);
        if self.elements > MOST_DRAWING_ELEMENTS {
            Err(PictureFault::TooManyElements)
        } else if self.segments > MOST_SEGMENTS || self.steps > MOST_STEPS {
            Err(PictureFault::TooComplex)
        } else {
            Ok(())
        }
    }
}

pub fn check(document: &Document, count: &mut Count) -> Result<(), PictureFault> {
    let drawing = Drawing::read(document)?;
    let mut walk = Walk { drawing: &drawing, count, open_markers: Vec::new() };
    walk.visit(document.root_element(), &[], 1)
}

/// A property that refers to an element, such as `fill="url(#id)"`.
#[derive(Clone, Copy)]
struct Link<'a> {
    property: &'a str,
    id: &'a str,
}

/// Paint and markers pass down to the shapes. A mask, clip path or filter applies where it is set.
fn passes_down(property: &str) -> bool {
    property == "fill" || property == "stroke" || MARKERS.contains(&property)
}

/// What one copy of an element costs, and what it refers to.
#[derive(Default)]
struct Element<'a> {
    is_drawn: bool,
    segments: usize,
    steps: usize,
    links: Vec<Link<'a>>,
    /// The properties that pass down, and that it sets itself.
    overrides: Vec<&'a str>,
    /// The properties that it sets to `inherit`.
    inherits: Vec<&'a str>,
    /// Whether it paints with `context-fill` or `context-stroke`.
    uses_context: bool,
}

impl<'a> Element<'a> {
    fn read(node: Node<'a, '_>, styles: &Styles<'a>) -> Result<Self, PictureFault> {
        let tag = node.tag_name().name();
        let (properties, steps) = styles.properties(node);
        let text_bytes: usize =
            node.children().filter(Node::is_text).filter_map(|n| n.text()).map(str::len).sum();
        let mut element = Self {
            is_drawn: SHAPES.contains(&tag) || OTHER_DRAWN.contains(&tag),
            segments: match tag {
                "rect" | "circle" | "ellipse" | "line" => 10,
                "text" | "tspan" | "textPath" => text_bytes,
                _ => 0,
            },
            steps: steps.saturating_add(ELEMENT_STEPS + text_bytes),
            ..Self::default()
        };
        if element.steps > MOST_STEPS {
            return Err(PictureFault::TooComplex);
        }
        for (name, value) in properties {
            match name {
                "d" => element.segments += path_segments(value)?,
                // A point takes four characters or more.
                "points" => element.segments += value.len() / 4 + 1,
                "r" | "rx" | "ry" if is_huge(value) => return Err(PictureFault::TooComplex),
                "stroke-dasharray" if value.len() > MOST_DASH_BYTES => {
                    return Err(PictureFault::TooComplex);
                }
                "marker" => {
                    for name in MARKERS {
                        element.links.extend(links(name, value));
                    }
                }
                "mask" | "clip-path" | "filter" => element.set(name, value),
                _ if passes_down(name) => element.set(name, value),
                _ => {}
            }
        }
        for names in [&mut element.overrides, &mut element.inherits] {
            names.sort_unstable();
            names.dedup();
        }
        Ok(element)
    }

    fn set(&mut self, property: &'a str, value: &'a str) {
        self.links.extend(links(property, value));
        self.uses_context |= value.contains("context-");
        if value.trim() == "inherit" {
            self.inherits.push(property);
        } else if passes_down(property) {
            self.overrides.push(property);
        }
    }
}

/// A link for each `url(#id)` in the value. The id may be in quotes.
fn links<'a>(property: &'a str, value: &'a str) -> impl Iterator<Item = Link<'a>> {
    value.split("url(").skip(1).filter_map(move |rest| {
        let rest = rest.trim_start();
        let url = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split(quote).next()?.trim(),
            _ => rest.split([' ', ')']).next()?,
        };
        Some(Link { property, id: url.strip_prefix('#')? })
    })
}

fn is_huge(length: &str) -> bool {
    length.parse().is_ok_and(|length: Length| length.number.abs() > LARGEST_NUMBER)
}

/// The lines and curves of a path, once its arcs are made of curves.
fn path_segments(data: &str) -> Result<usize, PictureFault> {
    use PathSegment::*;
    for segment in PathParser::from(data).map_while(Result::ok) {
        // An arc grows until it reaches from the last point to its own.
        let numbers = match segment {
            EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y],
            MoveTo { x, y, .. }
            | LineTo { x, y, .. }
            | CurveTo { x, y, .. }
            | SmoothCurveTo { x, y, .. }
            | Quadratic { x, y, .. }
            | SmoothQuadratic { x, y, .. } => [x, y, 0.0, 0.0],
            HorizontalLineTo { x, .. } => [x, 0.0, 0.0, 0.0],
            VerticalLineTo { y, .. } => [y, 0.0, 0.0, 0.0],
            ClosePath { .. } => continue,
        };
        if numbers.iter().any(|number| number.abs() > LARGEST_NUMBER) {
            return Err(PictureFault::TooComplex);
        }
    }
    Ok(SimplifyingPathParser::from(data).map_while(Result::ok).take(MOST_SEGMENTS + 1).count())
}

/// Each element of a document, read once.
struct Drawing<'a, 'input> {
    elements: HashMap<NodeId, Element<'a>>,
    /// Several elements can have one id.
    by_id: HashMap<&'a str, Vec<Node<'a, 'input>>>,
    /// If any element does, it can reach a paint past the elements that override it.
    uses_context: bool,
}

impl<'a, 'input> Drawing<'a, 'input> {
    fn read(document: &'a Document<'input>) -> Result<Self, PictureFault> {
        let styles = Styles::of(document)?;
        let mut drawing =
            Self { elements: HashMap::new(), by_id: HashMap::new(), uses_context: false };
        // Before it is unfolded, the drawing has to keep the limits too.
        let mut count = Count::default();
        for node in document.descendants().filter(Node::is_element) {
            if node.ancestors().filter(Node::is_element).nth(MOST_DRAWING_DEPTH).is_some() {
                return Err(PictureFault::TooDeep);
            }
            let element = Element::read(node, &styles)?;
            count.add(&element)?;
            drawing.uses_context |= element.uses_context;
            drawing.elements.insert(node.id(), element);
            for id in node.attributes().filter(|attribute| attribute.name() == "id") {
                drawing.by_id.entry(id.value()).or_default().push(node);
            }
        }
        Ok(drawing)
    }

    fn with_id(&self, id: &str) -> &[Node<'a, 'input>] {
        self.by_id.get(id).map_or(&[], Vec::as_slice)
    }

    /// The links that apply to an element, given those that apply to its parent.
    fn links_of(&self, node: Node, parent: &[Link<'a>]) -> Result<Vec<Link<'a>>, PictureFault> {
        let element = &self.elements[&node.id()];
        let stays = |link: &&Link| {
            let overridden = element.overrides.contains(&link.property) && !self.uses_context;
            element.inherits.contains(&link.property) || passes_down(link.property) && !overridden
        };
        let links: Vec<Link> = parent.iter().filter(stays).chain(&element.links).copied().collect();
        if links.len() > MOST_LINKS { Err(PictureFault::TooComplex) } else { Ok(links) }
    }

    /// The links that apply to an element's parent, at its own place in the document.
    fn links_above(&self, node: Node) -> Result<Vec<Link<'a>>, PictureFault> {
        match node.parent_element() {
            Some(parent) => self.links_of(parent, &self.links_above(parent)?),
            None => Ok(Vec::new()),
        }
    }
}

/// Visits every copy of every element, until a limit is passed.
struct Walk<'w, 'a, 'input> {
    drawing: &'w Drawing<'a, 'input>,
    count: &'w mut Count,
    /// The markers around the element being visited. usvg draws none inside itself.
    open_markers: Vec<NodeId>,
}

impl<'a, 'input> Walk<'_, 'a, 'input> {
    fn visit(
        &mut self,
        node: Node<'a, 'input>,
        parent_links: &[Link<'a>],
        depth: usize,
    ) -> Result<(), PictureFault> {
        if depth > MOST_DRAWING_DEPTH {
            return Err(PictureFault::TooDeep);
        }
        let drawing = self.drawing;
        let element = &drawing.elements[&node.id()];
        self.count.add(element)?;
        let links = drawing.links_of(node, parent_links)?;
        for child in node.children().filter(Node::is_element) {
            self.visit(child, &links, depth + 1)?;
        }
        self.follow_href(node, &links, depth + 1)?;

        let is_shape = SHAPES.contains(&node.tag_name().name());
        for link in links.iter().filter(|link| is_shape || !passes_down(link.property)) {
            let copies = if link.property == "marker-mid" { element.segments } else { 1 };
            for _ in 0..copies {
                self.follow_link(*link, &links, depth + 1)?;
            }
        }
        Ok(())
    }

    fn follow_href(
        &mut self,
        node: Node<'a, 'input>,
        links: &[Link<'a>],
        depth: usize,
    ) -> Result<(), PictureFault> {
        let drawing = self.drawing;
        let tag = node.tag_name().name();
        let hrefs = node.attributes().filter(|attribute| attribute.name() == "href");
        let mut ids: Vec<&str> =
            hrefs.filter_map(|href| Some(IRI::from_str(href.value()).ok()?.0)).collect();
        // Some editors write both `href` and `xlink:href`.
        ids.dedup();
        for id in ids {
            let targets = drawing.with_id(id);
            if tag == "use" {
                if let Some(&first) = targets.iter().find(|node| node.attribute("id") == Some(id)) {
                    self.visit(first, links, depth)?;
                }
            } else if BORROWERS.contains(&tag) {
                for &target in targets {
                    self.visit(target, &drawing.links_above(target)?, depth)?;
                }
            }
        }
        Ok(())
    }

    /// `links` are all those of the element that has this one.
    fn follow_link(
        &mut self,
        link: Link<'a>,
        links: &[Link<'a>],
        depth: usize,
    ) -> Result<(), PictureFault> {
        let drawing = self.drawing;
        let targets = drawing.with_id(link.id);
        self.count.add(&Element { steps: ELEMENT_STEPS + targets.len(), ..Element::default() })?;
        for &target in targets {
            let tag = target.tag_name().name();
            if !LINKED.contains(&tag) || self.open_markers.contains(&target.id()) {
                continue;
            }
            let mut inherited = drawing.links_above(target)?;
            if tag == "marker" {
                if drawing.uses_context {
                    let is_paint = |link: &&Link| matches!(link.property, "fill" | "stroke");
                    inherited.extend(links.iter().filter(is_paint));
                }
                self.open_markers.push(target.id());
                self.visit(target, &inherited, depth)?;
                self.open_markers.pop();
            } else {
                self.visit(target, &inherited, depth)?;
            }
        }
        Ok(())
    }
}
