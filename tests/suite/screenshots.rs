//! Draws every screen, in each size and look, to PNG files.
//!
//!     SHOTS='PART-OF-NAME[,PART]... ...' cargo test --test suite screenshots -- --ignored
//!
//! With no `SHOTS`, all are drawn in the first two looks.
//! They go to `target/screenshots`; those that the README shows go to `docs/pictures` too.

use std::path::Path;

use pegs_and_pairs::internal::{
    language::Language,
    player::{Setting, TextSize},
};

use crate::support::{
    Ui, save_png,
    scenes::{SCENES, stage},
};

/// Logical width and height, and scale.
const SIZES: [(u32, u32, u32); 8] = [
    (480, 320, 1),
    (320, 480, 2),
    (800, 480, 1),
    (480, 800, 1),
    (960, 680, 1),
    (1920, 1080, 2),
    (3840, 2160, 1),
    (1080, 1920, 1),
];

const LOOKS: [&str; 10] =
    ["light", "dark", "contrast", "contrast-dark", "large", "de", "es", "fr", "uk", "uk-large"];

const IN_README: [&str; 4] = [
    "home_800x480_light",
    "mastermind_800x480_light",
    "new-card-match_800x480_light",
    "card-match-together_800x480_dark",
];

#[test]
#[ignore = "writes pictures to look at"]
fn draw_the_scenes() {
    let wanted = std::env::var("SHOTS").unwrap_or_default();
    let wanted: Vec<&str> = wanted.split_whitespace().collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = root.join("target/screenshots");
    let mut count = 0;
    for (scene, reach) in SCENES {
        for (width, height, scale) in SIZES {
            for look in &LOOKS[..if wanted.is_empty() { 2 } else { LOOKS.len() }] {
                let zoom = if scale == 1 { String::new() } else { format!("@{scale}") };
                let name = format!("{scene}_{width}x{height}{zoom}_{look}.");
                let picks = |parts: &&str| parts.split(',').all(|part| name.contains(part));
                if !wanted.is_empty() && !wanted.iter().any(picks) {
                    continue;
                }
                let (ui, name) = (stage(scene), name.trim_end_matches('.'));
                ui.resize(width, height, scale);
                dress(&ui, look);
                reach(&ui);
                ui.send(Setting::Language(look.parse::<Language>().ok()));
                let pixels = ui.settled_pixels();
                save_png(&pixels, &folder.join(format!("{name}.png")));
                if IN_README.contains(&name) {
                    save_png(&pixels, &root.join(format!("docs/pictures/{scene}.png")));
                }
                count += 1;
            }
        }
    }
    assert!(count > 0, "no picture has such a name");
}

fn dress(ui: &Ui, look: &str) {
    ui.set_dark(look.contains("dark"));
    ui.send(Setting::HighContrast(look.contains("contrast")));
    ui.send(Setting::TextSize(TextSize::ALL[if look.contains("large") { 3 } else { 0 }]));
}
