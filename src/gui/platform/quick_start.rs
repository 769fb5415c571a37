//! Keeps two slow jobs of Linux out of the start, with the help of the user's cache folder.
//!
//! Slint sorts all installed fonts when its back end starts. So it is shown only the built-in one,
//! and gets the others after the first frame. And libX11 parses its table of Compose keys at each
//! start, unless it has a folder in which to keep the result: see Compose(5).

use std::{env, fs, io, path::Path, thread};

use damascene_fonts_inter::INTER_VARIABLE;
use slint::{
    ComponentHandle,
    fontique_011::fontique::{Collection, CollectionOptions},
    private_unstable_api::re_exports::WindowInner,
};

use super::fonts;
use crate::{gui::ui::AppWindow, panics::catch_panic, store};

/// Runs `start_back_end`. If the cache folder cannot be written, that takes its usual time.
/// To be called while the program has one thread.
#[allow(unsafe_code, reason = "fontconfig and libX11 can be told only through the environment")]
pub fn quickly<T>(start_back_end: impl FnOnce() -> T) -> T {
    let Some(cache) = store::cache_folder().filter(|cache| fill(cache).is_ok()) else {
        return start_back_end();
    };
    let own_config = env::var_os("FONTCONFIG_FILE");
    // SAFETY: no other thread has been started.
    unsafe {
        env::set_var("FONTCONFIG_FILE", cache.join("fonts.conf"));
        if env::var_os("XCOMPOSECACHE").is_none() {
            env::set_var("XCOMPOSECACHE", cache.join("compose"));
        }
    }
    let started = start_back_end();
    // SAFETY: the back end's threads run only Rust, whose readers of the environment take a lock.
    unsafe {
        match own_config {
            Some(config) => env::set_var("FONTCONFIG_FILE", config),
            None => env::remove_var("FONTCONFIG_FILE"),
        }
    }
    started
}

fn fill(cache: &Path) -> io::Result<()> {
    let fonts = cache.join("font");
    let folder = html_escape::encode_text(fonts.to_str().ok_or(io::ErrorKind::InvalidFilename)?);
    let config = format!(
        r#"<fontconfig><dir>{folder}</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>"#
    );
    fs::create_dir_all(cache.join("compose"))?;
    fs::create_dir_all(&fonts)?;
    // Renamed into place, because another window may be starting.
    let put = |path: &Path, bytes: &[u8]| {
        let draft = cache.join(format!("draft-{}", std::process::id()));
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path))
    };
    let (font_file, config_file) = (fonts.join("inter.ttf"), cache.join("fonts.conf"));
    if !fs::metadata(&font_file).is_ok_and(|file| file.len() == INTER_VARIABLE.len() as u64) {
        put(&font_file, INTER_VARIABLE)?;
    }
    if !fs::read_to_string(&config_file).is_ok_and(|old| old == config) {
        put(&config_file, config.as_bytes())?;
    }
    Ok(())
}

/// Loads the installed fonts on another thread, and then sets all text anew.
pub fn add_system_fonts(window: &AppWindow) {
    let window = window.as_weak();
    thread::spawn(move || {
        // It panics if there is no font at all, and then there is none to add.
        let options = CollectionOptions { shared: true, system_fonts: true };
        let Ok(mut all) = catch_panic(|| Collection::new(options)) else { return };
        let family = fonts::add_inter(&mut all);
        // This fails only once the window is gone.
        let _ = window.upgrade_in_event_loop(move |window| {
            // Slint's public API gives only a copy, whose system fonts are its own.
            let context = WindowInner::from_pub(window.window()).context();
            context.font_context().borrow_mut().collection = all;
            window.set_typeface(family.into());
        });
    });
}
