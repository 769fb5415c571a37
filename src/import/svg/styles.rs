//! Finds the properties of an element: its attributes, and what CSS gives it.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use crate::import::PictureFault;

/// The work of resolving a whole drawing, in steps of about the time that one byte takes to read.
pub const MOST_STEPS: usize = 100_000_000;
/// What it takes to test one part of a selector against one element.
const SELECTOR_STEPS: usize = 4;
/// Matching recurses once for each part of a selector.
const MOST_SELECTOR_BYTES: usize = 1000;

pub struct Styles<'a>(StyleSheet<'a>);

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document) -> Result<Self, PictureFault> {
        let is_css = |node: &Node| {
            node.has_tag_name("style") && matches!(node.attribute("type"), None | Some("text/css"))
        };
        let texts: Vec<&str> =
            document.descendants().filter(is_css).filter_map(|node| node.text()).collect();
        if !is_quick_to_parse(&texts) {
            return Err(PictureFault::TooComplex);
        }
        let mut sheet = StyleSheet::new();
        for text in texts {
            sheet.parse_more(text);
        }
        if sheet.rules.iter().any(|rule| rule.selector.to_string().len() > MOST_SELECTOR_BYTES) {
            return Err(PictureFault::TooComplex);
        }
        Ok(Self(sheet))
    }

    /// Every name and value that applies to the element, also those that another overrules, and
    /// the steps that it takes to find and read them. The search ends early past `MOST_STEPS`.
    pub fn properties(&self, node: Node<'a, '_>) -> (Vec<(&'a str, &'a str)>, usize) {
        let steps = Cell::new(0);
        let element = CountingElement { node, steps: &steps };
        let rules = self.0.rules.iter().filter(|rule| rule.selector.matches(&element));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let css = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        let attributes = node.attributes().filter(|attribute| attribute.name() != "style");
        let properties: Vec<(&str, &str)> = attributes
            .map(|attribute| (attribute.name(), attribute.value()))
            .chain(css.map(|declaration| (declaration.name, declaration.value)))
            .collect();
        let style_bytes = node.attribute("style").map_or(0, str::len);
        let bytes = properties.iter().map(|(name, value)| name.len() + value.len());
        let steps = bytes.fold(steps.get() + style_bytes, usize::saturating_add);
        (properties, steps)
    }
}

/// simplecss copies a rule's declarations for each of its selectors, reads the text from its
/// start for each rule that is faulty, and sorts all rules anew after each text.
fn is_quick_to_parse(texts: &[&str]) -> bool {
    let count = |sign: char| texts.iter().map(|text| text.matches(sign).count() as u64).sum();
    let [commas, colons, braces]: [u64; 3] = [',', ':', '{'].map(count);
    let bytes: u64 = texts.iter().map(|text| text.len() as u64).sum();
    commas * colons <= 5_000_000 && (commas + braces) * bytes <= 1_000_000_000
}

/// An element that counts what a selector asks of it. A selector such as `a g g g g g g g` takes
/// exponential time, so once the steps are used up the element claims to have no relatives.
#[derive(Clone, Copy)]
struct CountingElement<'a, 'input> {
    node: Node<'a, 'input>,
    steps: &'a Cell<usize>,
}

impl CountingElement<'_, '_> {
    /// Whether any steps are left after these.
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() <= MOST_STEPS
    }
}

impl simplecss::Element for CountingElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        let node = self.node.parent_element()?;
        self.spend(SELECTOR_STEPS).then_some(Self { node, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let node = self.node.prev_sibling_element()?;
        self.spend(SELECTOR_STEPS).then_some(Self { node, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.spend(SELECTOR_STEPS) && self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.node.attribute(name);
        self.spend(SELECTOR_STEPS + value.map_or(0, str::len))
            && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.spend(SELECTOR_STEPS)
            && class == PseudoClass::FirstChild
            && self.node.prev_sibling_element().is_none()
    }
}
