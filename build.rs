//! Compiles `ui/` with its translations, and embeds the pictures and Windows' icon.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path, process::Command};

use twemoji_assets::svg::SvgTwemojiAsset;

fn main() -> Result<(), Box<dyn Error>> {
    embed_pictures()?;
    pack_relocations();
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

/// Packed, the table that the loader reads at each start is 2 MB smaller. glibc reads such a table
/// from 2.36 on, so this is only for a program that is built where it will run.
fn pack_relocations() {
    println!("cargo:rerun-if-env-changed=FOR_OTHER_MACHINES");
    if env::var_os("FOR_OTHER_MACHINES").is_some() {
        return;
    }
    let Ok(output) = Command::new("getconf").arg("GNU_LIBC_VERSION").output() else { return };
    let version = String::from_utf8_lossy(&output.stdout);
    let minor = version.trim().strip_prefix("glibc 2.").and_then(|minor| minor.parse::<u32>().ok());
    if minor.is_some_and(|minor| minor >= 36) && env::var("HOST") == env::var("TARGET") {
        println!("cargo:rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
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
