//! The built-in typeface. The system's fonts supply the scripts that it lacks.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use slint::{
    SharedString,
    fontique_011::{
        fontique::{Blob, Collection, CollectionOptions, GenericFamily, Script as IsoScript},
        shared_collection,
    },
};

use crate::{language::LanguageTag, script::Script};

static INTER: LazyLock<Blob<u8>> =
    LazyLock::new(|| Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));

/// Makes Inter the default font, so that the app looks the same everywhere. Slint's back end
/// must be running.
pub fn install() {
    let mut fonts = shared_collection();
    let inter = fonts.register_fonts(INTER.clone(), None);
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        fonts.set_generic_families(generic, inter.iter().map(|&(family, _)| family));
    }
}

/// The font family for a text in this language, or an empty name if Slint's own choice will do.
///
/// Chinese, Japanese and Korean share characters, such as 直, and each draws them its own way.
/// Slint knows no text's language, and would take one font for all three.
pub fn family_for(text: &str, language: Option<LanguageTag>) -> SharedString {
    thread_local! {
        /// Slint's own collection would keep its choice for "no language" as the one for Chinese.
        static INSTALLED: RefCell<Collection> = Collection::new(CollectionOptions::default()).into();
    }
    let Some(language) = language.map(String::from) else { return SharedString::new() };
    if !["zh", "ja", "ko"].contains(&&*language) || Script::of(text) != Some(Script::EastAsian) {
        return SharedString::new();
    }
    let script = IsoScript::from_bytes(if language == "ko" { *b"Hang" } else { *b"Hani" });
    INSTALLED.with_borrow_mut(|fonts| {
        let family = fonts.fallback_families((script, &*language)).next();
        family.and_then(|family| fonts.family_name(family)).unwrap_or_default().into()
    })
}
