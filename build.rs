//! Compiles `ui/` with its translations, and embeds the pictures and Windows' icon.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

use twemoji_assets::svg::SvgTwemojiAsset;

fn main() -> Result<(), Box<dyn Error>> {
    embed_pictures()?;
    // Does nothing for another system than Windows.
    embed_resource::compile("assets/icons/windows.rc", embed_resource::NONE).manifest_optional()?;
    println!("cargo:rerun-if-changed=assets/icons");
    println!("cargo:rerun-if-changed=assets/lang");
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("assets/lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // Lets the tests find elements by their accessible names, in a release build too.
        .with_debug_info(true);
    Ok(slint_build::compile_with_config("ui/app-window.slint", config)?)
}

/// Writes an array of names and SVG texts, sorted by name. A deck's picture is named by its code.
fn embed_pictures() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=assets/decks");
    println!("cargo:rerun-if-changed=assets/pictures.tsv");
    let mut codes = BTreeMap::new();
    for deck in fs::read_dir("assets/decks")? {
        let table = fs::read_to_string(deck?.path())?;
        for picture in table.lines().skip(1).filter_map(|line| line.split('\t').nth(1)) {
            codes.insert(picture.to_owned(), picture.to_owned());
        }
    }
    codes.remove("");
    let table = fs::read_to_string("assets/pictures.tsv")?;
    for (name, picture) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        codes.insert(name.to_owned(), picture.to_owned());
    }
    let mut code = String::from("&[\n");
    for (name, emoji) in codes {
        let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
        let emoji: Option<String> = emoji.split('-').map(character).collect();
        let picture = emoji.and_then(|emoji| SvgTwemojiAsset::from_emoji(&emoji));
        writeln!(
            code,
            "({name:?}, {:?}),",
            picture.ok_or(format!("Twemoji has no {name}"))?.data.0
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pictures.rs"), code + "]\n")?)
}
