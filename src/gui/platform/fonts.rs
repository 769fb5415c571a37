//! The built-in typeface. The system's fonts supply the scripts that it lacks.

use std::sync::{Arc, LazyLock};

use slint::fontique_011::{
    fontique::{Blob, GenericFamily},
    shared_collection,
};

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
