//! The built-in typeface.

use std::sync::Arc;

use slint::fontique_011::{
    fontique::{Blob, GenericFamily},
    shared_collection,
};

/// Makes Inter the default font, so that the app looks the same everywhere. The system's
/// fonts still supply the scripts that Inter lacks. Slint's back end must be running.
pub fn install() {
    let mut fonts = shared_collection();
    let inter = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let families = fonts.register_fonts(inter, None);
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        fonts.set_generic_families(generic, families.iter().map(|(family, _)| *family));
    }
}
