//! Holds a window that has been played in against a new one that is given the same state.

use std::{iter::successors, path::Path};

use i_slint_backend_testing::ElementHandle;
use i_slint_core::{
    input::FocusReason, item_tree::ItemRc, items::Flickable, lengths::LogicalLength,
    window::WindowInner,
};
use pegs_and_pairs::internal::gui::ui::{AppWindow, CardMatchAdapter};
use slint::{ComponentHandle, Rgb8Pixel, SharedPixelBuffer, platform::WindowEvent};

use super::{Canvas, NEWEST, Ui, elements, save_png, wait};

/// A new window, with the state that the app had when it was made.
pub struct Twin {
    window: AppWindow,
    canvas: Canvas,
}

/// What the eye and a screen reader get from a window at rest.
pub struct Sight {
    pixels: SharedPixelBuffer<Rgb8Pixel>,
    names: Vec<String>,
    /// How far each of its scrolling parts is scrolled.
    scrolled: Vec<f32>,
    /// The caption under small cards has this card's word.
    card_cursor: i32,
}

impl Ui {
    /// Draws frames as a real window does, each with only what has changed, until all is at rest.
    pub fn sight(&self) -> Sight {
        let window = self.gui.window();
        self.think();
        self.input(WindowEvent::PointerExited);
        // The window counts a repaint once nothing has happened for a while.
        let repaints = window.get_repaints();
        for step in (0..).take_while(|_| window.get_repaints() == repaints) {
            assert!(step < 1000, "the window never comes to rest");
            // These two steps let the focus find its place, which may scroll.
            wait(window, 30);
            wait(window, 30);
            clear_focus(window);
            self.canvas.draw(false);
            wait(window, 270);
        }
        self.canvas.draw(false);
        sight(window, &self.canvas)
    }

    pub fn twin(&self) -> Twin {
        let (window, model) = (self.gui.twin().unwrap(), self.gui.window().window());
        let canvas = Canvas::of(NEWEST.take().unwrap());
        window.show().unwrap();
        let scale_factor = model.scale_factor();
        window.window().dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        window.window().set_size(model.size());
        window.window().dispatch_event(WindowEvent::WindowActiveChanged(true));
        Twin { window, canvas }
    }

    #[track_caller]
    pub fn assert_looks_like_a_new_window(&self) {
        let (played, name) = (self.sight(), std::thread::current().name().unwrap().to_string());
        if let Err(difference) = self.twin().compare(&played, &name.replace("::", "-")) {
            panic!("{difference}");
        }
    }
}

impl Twin {
    pub fn elements(&self) -> Vec<ElementHandle> {
        elements(&self.window)
    }

    /// Takes over the scrolling, and the card that has the focus.
    pub fn follow(&self, played: &Sight) {
        for milliseconds in [0, 30, 30, 0, 2000] {
            wait(&self.window, milliseconds);
        }
        self.window.global::<CardMatchAdapter>().set_cursor(played.card_cursor);
        wait(&self.window, 0);
        for (part, &offset) in scrolling_parts(&self.window).iter().zip(&played.scrolled) {
            part.downcast::<Flickable>()
                .unwrap()
                .as_pin_ref()
                .content_y
                .set(LogicalLength::new(offset));
        }
        wait(&self.window, 0);
    }

    /// Says how the two differ. Pictures that differ are saved, with `name` in their files' names.
    pub fn compare(&self, played: &Sight, name: &str) -> Result<(), String> {
        self.follow(played);
        clear_focus(&self.window);
        self.canvas.draw(true);
        while self.window.window().has_active_animations() {
            wait(&self.window, 2000);
            self.canvas.draw(true);
        }
        let new = sight(&self.window, &self.canvas);

        let only_in = |one: &Sight, other: &Sight| -> Vec<String> {
            one.names.iter().filter(|name| !other.names.contains(name)).take(4).cloned().collect()
        };
        let mut differences = Vec::new();
        if played.names != new.names {
            let (stale, missing) = (only_in(played, &new), only_in(&new, played));
            differences.push(format!("it says {stale:?}, where a new window says {missing:?}"));
        }
        if played.pixels.as_bytes() != new.pixels.as_bytes() {
            let folder =
                std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join("differences");
            differences.push(save_both(&played.pixels, &new.pixels, &folder, name));
        }
        if differences.is_empty() { Ok(()) } else { Err(differences.join("; ")) }
    }
}

impl Drop for Twin {
    fn drop(&mut self) {
        self.window.hide().unwrap();
    }
}

fn clear_focus(window: &AppWindow) {
    let inner = WindowInner::from_pub(window.window());
    let focus = inner.focus_item.borrow().upgrade();
    if let Some(focus) = focus {
        inner.set_focus_item(&focus, false, FocusReason::Programmatic);
    }
    wait(window, 0);
}

fn sight(window: &AppWindow, canvas: &Canvas) -> Sight {
    let offset =
        |part: &ItemRc| part.downcast::<Flickable>().unwrap().as_pin_ref().content_y().get();
    Sight {
        pixels: canvas.pixels(),
        names: elements(window).iter().map(said).collect(),
        scrolled: scrolling_parts(window).iter().map(offset).collect(),
        card_cursor: window.global::<CardMatchAdapter>().get_cursor(),
    }
}

fn said(element: &ElementHandle) -> String {
    let texts =
        [element.accessible_label(), element.accessible_description(), element.accessible_value()];
    let checked = element.accessible_checked().filter(|&checked| checked).map(|_| "checked".into());
    texts.into_iter().chain([checked]).flatten().collect::<Vec<_>>().join(" | ")
}

fn scrolling_parts(window: &AppWindow) -> Vec<ItemRc> {
    let mut open = vec![ItemRc::new_root(WindowInner::from_pub(window.window()).component())];
    let mut found = Vec::new();
    while let Some(item) = open.pop() {
        open.extend(successors(item.first_child(), ItemRc::next_sibling));
        if item.downcast::<Flickable>().is_some() {
            found.push(item);
        }
    }
    found
}

fn save_both(
    played: &SharedPixelBuffer<Rgb8Pixel>,
    new: &SharedPixelBuffer<Rgb8Pixel>,
    folder: &Path,
    name: &str,
) -> String {
    save_png(played, &folder.join(format!("{name}-played.png")));
    save_png(new, &folder.join(format!("{name}-new.png")));
    let pairs = played.as_slice().iter().zip(new.as_slice()).enumerate();
    let places: Vec<usize> = pairs.filter(|(_, (a, b))| a != b).map(|(place, _)| place).collect();
    let point = |place: Option<&usize>| {
        place.map(|place| (place % played.width() as usize, place / played.width() as usize))
    };
    format!(
        "{} pixels differ, from {:?} to {:?}: see differences/{name}-*.png in the target folder",
        places.len(),
        point(places.first()),
        point(places.last())
    )
}
