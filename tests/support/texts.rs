//! Every piece of text on the screen, with the room that it needs and the room that it has.
//! Slint's public API shows neither, so this reads its item tree.

use i_slint_core::{
    item_tree::ItemRc,
    items::{
        Clip, ComplexText, Flickable, Orientation, SimpleText, TextHorizontalAlignment,
        TextVerticalAlignment, TextWrap,
    },
    window::WindowInner,
};
use pegs_and_pairs::internal::gui::ui::ShellAdapter;
use slint::{Color, ComponentHandle};

use super::{Area, Ui};

#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub colour: Color,
    /// Where its letters are.
    pub ink: Area,
    /// The part of that which is not scrolled out of view.
    pub in_view: Option<Area>,
    /// It is cut short, or reaches out of what it stands on.
    pub clipped: bool,
    components: Vec<String>,
}

impl Text {
    pub fn is_in(&self, component: &str) -> bool {
        self.components.iter().any(|name| name == component)
    }
}

/// What the way down to an item has passed.
#[derive(Clone)]
struct Place {
    components: Vec<String>,
    bounds: Vec<Area>,
    view: Option<Area>,
}

impl Ui {
    /// Of the dialog if one is open, else of the screen.
    pub fn texts(&self) -> Vec<Text> {
        let root = ItemRc::new_root(WindowInner::from_pub(self.gui.window().window()).component());
        let mut texts = Vec::new();
        let place = Place { components: vec![], bounds: vec![], view: Some(area(&root)) };
        collect(&root, place, &mut texts);
        if self.gui.window().global::<ShellAdapter>().get_covered() {
            texts.retain(|text| text.components.iter().any(|name| name.ends_with("Dialog")));
        }
        texts
    }
}

fn area(item: &ItemRc) -> Area {
    let (at, size) = (item.map_to_window(item.geometry().origin), item.geometry().size);
    Area { x: at.x, y: at.y, width: size.width, height: size.height }
}

fn collect(item: &ItemRc, mut place: Place, texts: &mut Vec<Text>) {
    let clip = item.downcast::<Clip>();
    if clip.is_some_and(|clip| clip.as_pin_ref().is_visibility_clip() && clip.as_pin_ref().clip()) {
        return;
    }
    let names = item.element_type_names_and_ids(0).unwrap_or_default();
    place.components.extend(names.into_iter().map(|(name, _)| name.to_string()));
    texts.extend(read(item, &place));
    let area = area(item);
    if item.downcast::<Flickable>().is_some() {
        place.view = place.view.and_then(|view| view.overlap(area));
        place.bounds.clear();
    } else if area.width > 0.0 && area.x >= 0.0 {
        place.bounds.push(area);
    }
    for child in std::iter::successors(item.first_child(), ItemRc::next_sibling) {
        collect(&child, place.clone(), texts);
    }
}

fn read(item: &ItemRc, place: &Place) -> Option<Text> {
    macro_rules! common {
        ($text:expr, $wraps:expr) => {
            (
                $text.text(),
                $text.color(),
                $text.horizontal_alignment(),
                $text.vertical_alignment(),
                $wraps,
            )
        };
    }
    let (text, brush, across, down, wraps) = match item.downcast::<SimpleText>() {
        Some(text) => common!(text.as_pin_ref(), false),
        None => {
            let text = item.downcast::<ComplexText>()?;
            common!(text.as_pin_ref(), text.as_pin_ref().wrap() != TextWrap::NoWrap)
        }
    };
    if text.trim().is_empty() {
        return None;
    }
    let (room, window) = (area(item), item.window_adapter()?);
    // A ruler only measures.
    if item.element_type_names_and_ids(0)?.iter().any(|(_, id)| id.ends_with("::ruler")) {
        return None;
    }
    let need = |direction| item.borrow().as_ref().layout_info(direction, -1.0, &window, item);
    let (wide, height) = (need(Orientation::Horizontal), need(Orientation::Vertical).preferred);
    let width = wide.preferred.min(room.width);
    let left = match across {
        TextHorizontalAlignment::Center => 0.5,
        TextHorizontalAlignment::Right | TextHorizontalAlignment::End => 1.0,
        _ => 0.0,
    };
    let top = match down {
        TextVerticalAlignment::Center => 0.5,
        TextVerticalAlignment::Bottom => 1.0,
        _ => 0.0,
    };
    // A line is higher than its letters.
    let leading = (height * 0.15).min(6.0);
    let ink = Area {
        x: room.x + (room.width - width) * left,
        y: room.y + (room.height - height) * top + leading,
        width,
        height: height - 2.0 * leading,
    };
    let holds_it = |bound: &Area| {
        bound
            .overlap(ink)
            .is_some_and(|part| part.width > ink.width - 2.0 && part.height > ink.height - 2.0)
    };
    let least_width = if wraps { wide.min } else { wide.preferred };
    Some(Text {
        text: text.into(),
        colour: brush.color(),
        ink,
        in_view: place.view.and_then(|view| view.overlap(ink)),
        clipped: least_width > room.width + 1.0
            || !place.bounds.iter().chain([&room]).all(holds_it),
        components: place.components.clone(),
    })
}
