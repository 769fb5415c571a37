use std::path::Path;

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use pegs_and_pairs::{
    internal::{
        card_match::{BuiltInDeck, Faces},
        deal::Mode,
        player::Avatar,
    },
    mastermind::{Marking, Rules},
};
use slint::{ComponentHandle, Rgb8Pixel, SharedPixelBuffer};

use crate::support::{
    Area, Ui, board, board_with, classic_cards, files, grid,
    scenes::{scenes, stage},
    start_cards,
};

/// The brightness of each pixel in an area, as a screenshot in grey has it.
fn grey(pixels: &SharedPixelBuffer<Rgb8Pixel>, area: Area) -> Vec<f32> {
    let at = |x: usize, y: usize| {
        let Rgb8Pixel { r, g, b } = pixels.as_slice()[y * pixels.width() as usize + x];
        0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b)
    };
    let (left, top) = (area.x.round() as usize, area.y.round() as usize);
    let columns = left..left + area.width as usize;
    (top..top + area.height as usize).flat_map(|y| columns.clone().map(move |x| at(x, y))).collect()
}

/// The number of pixels that differ by a quarter of the range or more.
fn plainly_different(a: &[f32], b: &[f32]) -> usize {
    a.iter().zip(b).filter(|(a, b)| (*a - *b).abs() >= 64.0).count()
}

#[test]
fn all_pegs_and_marks_differ_in_grey() {
    for dark in [false, true] {
        let ui = Ui::after(board(Rules::new(4, 10, 12).unwrap(), 1, 1));
        ui.set_dark(dark);
        let pixels = ui.settled_pixels();
        let pegs =
            ["blue", "red", "yellow", "green", "pink", "brown", "orange", "purple", "cyan", "lime"]
                .map(|name| grey(&pixels, ui.area(name)));
        assert_all_differ(&pegs, 40);

        for marking in [Marking::Counted, Marking::ByPosition] {
            // The same guess earns one black, one white, or nothing.
            let marks = ["12", "21", "22"].map(|secret| {
                let rules = Rules::new(2, 4, 12).unwrap().with_marking(marking);
                let ui = Ui::after(board_with(rules, secret));
                ui.set_dark(dark);
                ui.guess("14");
                let row = ui.names().into_iter().find(|name| name.starts_with("Round 1:"));
                grey(&ui.settled_pixels(), ui.area(&row.unwrap()))
            });
            assert_all_differ(&marks, 40);
        }
    }
}

#[test]
fn the_example_of_marks_follows_the_scoring_too() {
    let ui = Ui::new();
    ui.clicks(&["Choose a Mastermind game…", "More rules…"]);
    let examples = ["Counted", "By position"].map(|marks| {
        ["Classic", "Extra hard"].map(|scoring| {
            ui.clicks(&[scoring, marks]);
            let mut examples =
                ElementHandle::find_by_element_type_name(ui.gui.window(), "RuleExample");
            grey(&ui.settled_pixels(), Area::of(&examples.nth(1).unwrap()))
        })
    });
    assert_all_differ(examples.as_flattened(), 10);
}

#[track_caller]
fn assert_all_differ(pictures: &[Vec<f32>], pixels: usize) {
    for (index, picture) in pictures.iter().enumerate() {
        for (other, earlier) in pictures[..index].iter().enumerate() {
            let differing = plainly_different(picture, earlier);
            assert!(differing >= pixels, "{index} and {other}: {differing}");
        }
    }
}

#[test]
fn submit_lights_up_when_the_row_is_full() {
    let ui = Ui::after(board(Rules::default(), 1, 1));
    let Area { x, y, .. } = ui.area("Submit");
    let look = || ui.settled_pixels().as_slice()[(y as usize + 16) * 800 + x as usize + 16];
    ui.keys("123");
    assert_eq!(look(), Rgb8Pixel::new(0xE6, 0xDF, 0xD0));
    ui.keys("4");
    assert_eq!(look(), Rgb8Pixel::new(0xF2, 0xC1, 0x4E));
}

#[test]
fn a_move_is_animated_and_then_all_is_still() {
    let assert_animated = |ui: &Ui, step: &dyn Fn()| {
        ui.settled_pixels();
        step();
        ui.pixels();
        ui.wait(50);
        let under_way = ui.pixels();
        assert!(under_way.as_bytes() != ui.settled_pixels().as_bytes());
    };
    let ui = Ui::after(board_with(Rules::default(), "1234"));
    assert_animated(&ui, &|| ui.keys("1"));
    ui.keys("111");
    assert_animated(&ui, &|| ui.keys("\n"));
    let ui = Ui::after(classic_cards());
    assert_animated(&ui, &|| ui.keys(" "));
    ui.click_card(1);
    ui.pixels();
    ui.wait(250);
    ui.pixels();
    assert!(!ui.gui.window().window().has_active_animations());
    ui.wait(750);
    (0..15).for_each(|_| _ = ui.try_cards(true));
    ui.pixels();
    ui.wait(400);
    assert!(ui.pixels().as_bytes() != ui.settled_pixels().as_bytes(), "a win is celebrated");
}

#[test]
fn every_control_is_in_the_window_and_large_enough() {
    for (scene, reach) in scenes(8) {
        let ui = stage(scene);
        reach(&ui);
        for (width, height) in [(480, 320), (320, 480), (800, 480), (480, 800), (3840, 2160)] {
            ui.resize(width, height, 1);
            let is_control = |role| {
                use AccessibleRole::*;
                matches!(role, Button | RadioButton | Spinbox)
            };
            for control in
                ui.elements().iter().filter(|e| e.accessible_role().is_some_and(is_control))
            {
                let (name, area) = (control.accessible_label().unwrap(), Area::of(control));
                let place = format!("{name} in {scene} at {width}x{height}: {area:?}");
                assert!(area.x >= 0.0 && area.x + area.width <= width as f32 + 0.5, "{place}");
                // Only a control that scrolls may hang over the lower edge.
                assert!(area.y <= height as f32 - 8.0, "{place}");
                let on_board = name.starts_with("Hole ") || name.starts_with("Card ");
                assert!(on_board || area.width.min(area.height) >= 43.5, "{place}");
            }
        }
    }
}

#[test]
fn every_picture_that_the_screens_name_is_built_in() {
    let table = include_str!("../../assets/pictures.tsv");
    let names: Vec<&str> = table.lines().filter_map(|line| line.split('\t').next()).collect();
    assert!(Avatar::ALL.iter().all(|avatar| names.contains(&avatar.name())));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui");
    for (file, source) in files(&root) {
        for named in String::from_utf8(source).unwrap().split(" picture: \"").skip(1) {
            let name = named.split('"').next().unwrap();
            assert!(
                name.is_empty() || name.contains(' ') || names.contains(&name),
                "{name} in {file:?}"
            );
        }
    }
}

#[test]
fn a_white_animal_stands_out_from_its_card() {
    let choice = grid("8x8", BuiltInDeck::Animals, Faces::Pictures, Mode::Solo);
    let ui = Ui::after(start_cards(choice));
    ui.resize(1280, 1000, 1);
    (0..31).for_each(|_| _ = ui.try_cards(true));
    let pixels = ui.settled_pixels();
    for name in ui.names().iter().filter(|name| name.ends_with(", matched")) {
        let Area { x, y, width, height } = ui.area(name);
        let inside = Area { x: x + 8.0, y: y + 24.0, width: width - 16.0, height: height - 32.0 };
        let dark = grey(&pixels, inside).into_iter().filter(|&light| light < 170.0).count();
        assert!(dark >= 100, "{name}: {dark}");
    }
}
