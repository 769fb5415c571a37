//! Keys work wherever the player has scrolled to, and whatever has gone from the screen.

use std::{cell::Cell, fs, rc::Rc};

use pegs_and_pairs::internal::gui::ui::{DecksAdapter, ShellAdapter};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use slint::{
    ComponentHandle, LogicalPosition,
    platform::{Key, WindowEvent},
};

use crate::support::{
    Ui,
    scenes::{SCENES, scenes, stage},
    scratch,
};

fn scene(name: &str) -> Ui {
    let (_, reach) = SCENES.iter().find(|(scene, _)| *scene == name).unwrap();
    let ui = stage(name);
    reach(&ui);
    ui
}

/// The home screen under a notice that can be dismissed.
fn with_notice() -> (Ui, tempfile::TempDir) {
    let folder = scratch();
    fs::write(folder.path().join("app.json"), "damaged").unwrap();
    let ui = Ui::open(folder.path());
    ui.expect(&["Dismiss"]);
    (ui, folder)
}

fn wheel(ui: &Ui, distance: f32) {
    let size = ui.gui.window().window().size();
    let position = LogicalPosition::new(size.width as f32 / 2.0, size.height as f32 / 2.0);
    ui.input(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -distance });
    ui.wait(500);
}

/// Less time than a player needs from one key to the next.
fn pause(ui: &Ui) {
    ui.wait(30);
    ui.wait(30);
}

/// Presses F11, which works everywhere and changes nothing here.
fn keys_work(ui: &Ui) -> bool {
    let arrived = Rc::new(Cell::new(false));
    let seen = arrived.clone();
    ui.gui.window().global::<ShellAdapter>().on_toggle_full_screen(move || seen.set(true));
    ui.key(Key::F11);
    arrived.get()
}

#[test]
fn escape_and_f1_work_at_the_end_of_a_page() {
    for (name, first) in [("settings", "Language"), ("review", "Summary")] {
        for (key, next) in [(Key::Escape, "Options"), (Key::F1, "How to play")] {
            let ui = scene(name);
            ui.resize(480, 320, 1);
            wheel(&ui, 5000.0);
            assert!(!ui.has(first), "{name} has scrolled");
            ui.key(key);
            ui.expect(&[next]);
            assert!(!ui.has("Settings") && !ui.says("Best was"), "{name} is closed");
        }
    }
}

#[test]
fn tab_goes_on_from_a_control_that_is_scrolled_out_of_view() {
    let ui = scene("settings");
    wheel(&ui, 5000.0);
    assert!(!ui.has("Text size"));
    ui.keys("\t");
    ui.key(Key::RightArrow);
    assert_eq!(ui.find("125%").accessible_checked(), Some(true));
}

#[test]
fn a_page_stays_where_it_was_scrolled_to_when_a_dialog_closes() {
    let ui = scene("settings");
    wheel(&ui, 5000.0);
    let before = ui.area("Lock for grown-ups").centre();
    ui.clicks(&["Lock for grown-ups", "Cancel"]);
    ui.wait(500);
    assert!(!ui.has("Language"));
    assert_eq!(ui.area("Lock for grown-ups").centre(), before);
    ui.key(Key::Escape);
    assert!(!ui.has("Settings"), "the keys still work");
}

#[test]
fn page_down_and_home_go_on_scrolling() {
    let ui = scene("settings");
    ui.resize(480, 320, 1);
    (0..10).for_each(|_| ui.key(Key::PageDown));
    ui.expect(&["Full screen on or off"]);
    ui.key(Key::Home);
    ui.expect(&["Language"]);
}

#[test]
fn the_keys_go_back_to_the_screen_when_a_notice_is_dismissed() {
    let (ui, _folder) = with_notice();
    // Backwards from Play: Options, the profile, three more buttons, and round to the end.
    (0..6).for_each(|_| ui.chord(Key::Shift, '\t'));
    ui.keys(" ");
    assert!(!ui.has("Dismiss"));
    pause(&ui);
    ui.keys("\n");
    ui.expect(&["Submit"]);
}

#[test]
fn the_focus_stays_where_it_is_while_the_window_is_in_the_background() {
    let ui = scene("home");
    ui.keys("\t");
    ui.input(WindowEvent::WindowActiveChanged(false));
    ui.resize(900, 600, 1);
    pause(&ui);
    ui.input(WindowEvent::WindowActiveChanged(true));
    ui.keys("\n");
    ui.expect(&["More rules…"]);
}

#[test]
fn keys_work_in_every_scene_after_scrolling_and_resizing() {
    for (name, _) in scenes(3) {
        let ui = scene(name);
        for tabs in 0..12 {
            ui.resize(480, 320, 1);
            pause(&ui);
            assert!(keys_work(&ui), "{name}, {tabs} tabs, made small");
            for distance in [5000.0, -5000.0] {
                wheel(&ui, distance);
                assert!(keys_work(&ui), "{name}, {tabs} tabs, scrolled by {distance}");
            }
            ui.resize(700, 900, 1);
            pause(&ui);
            assert!(keys_work(&ui), "{name}, {tabs} tabs, made tall");
            ui.keys("\t");
        }
    }
}

#[test]
fn keys_work_after_any_use_of_the_controls() {
    let mut random = StdRng::seed_from_u64(1);
    for (name, _) in scenes(3) {
        let ui = scene(name);
        // These would leave the test's window.
        ui.gui.window().global::<ShellAdapter>().on_quit(|| {});
        ui.gui.window().global::<DecksAdapter>().on_browse(|_, _| {});
        let mut used = Vec::new();
        for _ in 0..12 {
            (0..random.random_range(0..6)).for_each(|_| ui.keys("\t"));
            if random.random() {
                ui.keys(" ");
                used.push("Space".into());
            } else {
                let elements = ui.elements();
                let element = &elements[random.random_range(0..elements.len())];
                used.push(element.accessible_label().unwrap_or_default());
                element.invoke_accessible_default_action();
                ui.wait(0);
            }
            pause(&ui);
            assert!(keys_work(&ui), "{name}, after {used:?}");
        }
    }
}

#[test]
fn a_dragged_peg_is_under_the_pointer_while_a_notice_shows() {
    let (ui, _folder) = with_notice();
    ui.click("Play Mastermind");
    let colour_at = |at: LogicalPosition| {
        let pixels = ui.settled_pixels();
        // Beside the peg's digit.
        pixels.as_slice()[at.y as usize * pixels.width() as usize + at.x as usize + 13]
    };
    let (green, hole) = (ui.area("green").centre(), ui.area("Hole 3: empty").centre());
    let paint = colour_at(green);
    assert_ne!(colour_at(hole), paint);
    ui.press(green);
    ui.input(WindowEvent::PointerMoved { position: hole });
    assert_eq!(colour_at(hole), paint);
    ui.release(hole);
    ui.expect(&["Hole 3: green"]);

    // The header above the board is no place for a peg.
    let above = LogicalPosition::new(hole.x, ui.area("Close").centre().y);
    ui.drag(ui.area("red").centre(), above, 0);
    ui.expect(&["Hole 3: green"]);
}
