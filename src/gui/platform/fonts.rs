//! The built-in typeface. The system's fonts supply the scripts that it lacks.

use std::sync::{Arc, LazyLock};

use slint::fontique_011::{
    fontique::{Blob, Collection, GenericFamily},
    shared_collection,
};

static INTER: LazyLock<Blob<u8>> =
    LazyLock::new(|| Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));

/// Makes Inter the default font, so that the app looks the same everywhere. Slint's back end
/// must be running.
pub fn install() {
    add_inter(&mut shared_collection());
}

/// Returns the name of its family.
pub fn add_inter(fonts: &mut Collection) -> String {
    let families: Vec<_> =
        fonts.register_fonts(INTER.clone(), None).into_iter().map(|(family, _)| family).collect();
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        fonts.set_generic_families(generic, families.iter().copied());
    }
    families.first().and_then(|&family| fonts.family_name(family)).unwrap_or_default().into()
}
