//! All text can be read: in each language, size and theme, and by any eye.

use std::collections::{BTreeMap, HashMap};

use pegs_and_pairs::{
    internal::{
        app::{Event, Screen},
        language::Language,
        player::{PegSigns, Setting, TextSize},
    },
    mastermind::Rules,
};
use slint::{Rgb8Pixel, SharedPixelBuffer};

use crate::support::{
    Area, Ui, board, sample,
    scenes::{LONG_NAME, scenes, stage},
};

const LARGEST: TextSize = TextSize::ALL[3];

/// Each fault once, with the first place that shows it.
#[derive(Default)]
struct Faults(BTreeMap<String, String>);

impl Faults {
    fn note(&mut self, fault: String, place: &str) {
        self.0.entry(fault).or_insert_with(|| place.into());
    }

    #[track_caller]
    fn assert_none(self) {
        let lines: Vec<String> =
            self.0.iter().map(|(fault, place)| format!("{place}: {fault}")).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

fn assert_nothing_is_clipped(text_size: TextSize, sizes: &[(u32, u32)]) {
    let mut faults = Faults::default();
    for (scene, reach) in scenes(6) {
        let ui = stage(scene);
        ui.send_all([Setting::TextSize(text_size), Setting::Motion(false)]);
        reach(&ui);
        for language in sample(Language::ALL, 2) {
            ui.send(Setting::Language(Some(language)));
            for &(width, height) in sizes {
                ui.resize(width, height, 1);
                let place = format!("{scene} {width}x{height} {}", language.code());
                // A card's word has its caption, a count reaches over its peg, a message may lie on the cover,
                // and a name of 40 letters may be cut short.
                let mut texts = ui.texts();
                texts.retain(|text| {
                    !text.is_in("Card")
                        && !text.is_in("Peg")
                        && !text.is_in("PegNote")
                        && !text.is_in("Secret")
                        && text.text != LONG_NAME
                });
                for (index, text) in texts.iter().enumerate() {
                    if text.clipped {
                        faults.note(format!("{:?} is clipped", text.text), &place);
                    }
                    for other in &texts[..index] {
                        let shared =
                            text.in_view.zip(other.in_view).and_then(|(a, b)| a.overlap(b));
                        if shared.is_some_and(|shared| shared.width.min(shared.height) > 1.5) {
                            faults
                                .note(format!("{:?} is over {:?}", text.text, other.text), &place);
                        }
                    }
                }
            }
        }
    }
    faults.assert_none();
}

#[test]
fn nothing_is_clipped_in_any_language() {
    let sizes = [(480, 320), (320, 480), (800, 480), (480, 800), (960, 680)];
    assert_nothing_is_clipped(TextSize::default(), &sizes);
}

#[test]
fn nothing_is_clipped_at_200_per_cent() {
    assert_nothing_is_clipped(LARGEST, &[(800, 480), (480, 800), (960, 680), (1280, 900)]);
}

#[test]
fn at_200_per_cent_text_is_twice_as_wide() {
    for (width, height) in [(800, 480), (480, 800), (960, 680), (1920, 1080)] {
        let ui = Ui::after(Event::Open(Screen::Settings));
        ui.resize(width, height, 1);
        let label =
            || ui.texts().into_iter().find(|text| text.text == "Language").unwrap().ink.width;
        let usual = label();
        ui.activate("200%");
        assert!(
            (label() / usual - 2.0).abs() < 0.05,
            "{width}x{height}: {usual}, then {}",
            label()
        );
    }
}

type Linear = [f32; 3];

fn linear(Rgb8Pixel { r, g, b }: Rgb8Pixel) -> Linear {
    [r, g, b].map(|value| f32::from(value) / 255.0).map(|value| match value {
        ..=0.04045 => value / 12.92,
        _ => ((value + 0.055) / 1.055).powf(2.4),
    })
}

/// As WCAG 2 defines it, from 1 to 21.
fn contrast(one: Linear, other: Linear) -> f32 {
    let [a, b] = [one, other].map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    a.max(b) / a.min(b)
}

fn cut(pixels: &SharedPixelBuffer<Rgb8Pixel>, area: Area) -> Vec<Rgb8Pixel> {
    let (left, top) = (area.x.round() as usize, area.y.round() as usize);
    let lines =
        pixels.as_slice().chunks(pixels.width() as usize).skip(top).take(area.height as usize);
    lines.flat_map(|line| line.iter().skip(left).take(area.width as usize)).copied().collect()
}

#[test]
fn the_contrast_formula_gives_the_published_values() {
    let grey = |value| linear(Rgb8Pixel::new(value, value, value));
    assert!((contrast(grey(0), grey(255)) - 21.0).abs() < 0.01);
    assert!((contrast(grey(0x76), grey(255)) - 4.54).abs() < 0.01);
}

/// Against the pixels that are really behind it. A peg's colour is the same in every theme.
fn assert_contrast(high_contrast: bool, least: f32) {
    let mut faults = Faults::default();
    for ((scene, reach), dark) in
        scenes(3).into_iter().flat_map(|scene| [(scene, false), (scene, true)])
    {
        let ui = stage(scene);
        ui.set_dark(dark);
        ui.send_all([Setting::HighContrast(high_contrast), Setting::Motion(false)]);
        reach(&ui);
        let pixels = ui.pixels();
        for text in ui.texts() {
            let Some(area) = text.in_view.filter(|area| area.height > text.ink.height - 1.0) else {
                continue;
            };
            let ink = Rgb8Pixel::new(text.colour.red(), text.colour.green(), text.colour.blue());
            let mut counts: HashMap<Rgb8Pixel, usize> = HashMap::new();
            cut(&pixels, area).into_iter().for_each(|pixel| *counts.entry(pixel).or_default() += 1);
            counts.remove(&ink);
            let (ground, _) =
                counts.into_iter().max_by_key(|&(pixel, count)| (count, pixel)).unwrap();
            let ratio = contrast(linear(ink), linear(ground));
            if ratio < if text.is_in("Peg") { 4.5 } else { least } {
                faults.note(
                    format!("{ink} on {ground} has {ratio}"),
                    &format!("{scene} {:?}", text.text),
                );
            }
        }
    }
    faults.assert_none();
}

#[test]
fn all_text_has_a_contrast_of_4_5() {
    assert_contrast(false, 4.5);
}

#[test]
fn in_high_contrast_it_has_7() {
    assert_contrast(true, 7.0);
}

/// Protanopia, deuteranopia and tritanopia in linear RGB, by Machado, Oliveira and Fernandes (2009).
const DICHROMATS: [[Linear; 3]; 3] = [
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];

/// Hue is not counted on: two pegs must differ in brightness, by their colour or by their sign.
#[test]
fn all_pegs_differ_under_the_three_kinds_of_colour_blindness() {
    let looks = [PegSigns::Digits, PegSigns::Shapes].map(|signs| [(signs, false), (signs, true)]);
    for ((signs, dark), high_contrast) in
        looks.concat().into_iter().flat_map(|look| [(look, false), (look, true)])
    {
        let ui = Ui::after(board(Rules::new(4, 10, 12).unwrap(), 1, 1));
        ui.set_dark(dark);
        ui.send_all([Setting::PegSigns(signs), Setting::HighContrast(high_contrast)]);
        let pixels = ui.settled_pixels();
        for eye in DICHROMATS {
            let see = |pixel| {
                let light = linear(pixel);
                eye.map(|row| (0..3).map(|i| row[i] * light[i]).sum::<f32>().clamp(0.0, 1.0))
            };
            let pegs = [
                "blue", "red", "yellow", "green", "pink", "brown", "orange", "purple", "cyan",
                "lime",
            ]
            .map(|name| {
                (name, cut(&pixels, ui.area(name)).into_iter().map(see).collect::<Vec<_>>())
            });
            for (index, (name, peg)) in pegs.iter().enumerate() {
                for (other_name, other) in &pegs[..index] {
                    let plain =
                        peg.iter().zip(other).filter(|&(&a, &b)| contrast(a, b) >= 2.0).count();
                    assert!(
                        plain >= 40,
                        "{name} and {other_name} with {signs:?} to {eye:?}: {plain}"
                    );
                }
            }
        }
    }
}
