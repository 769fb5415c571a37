//! Keeps the tests apart from the system's fonts, of which there may be none.

use std::{fs, io::Write, path::Path, sync::Once};

/// Gives fontconfig the app's own typeface and nothing else.
pub fn use_only_inter() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let folder = std::env::current_exe().unwrap().with_file_name("test-fonts");
        fs::create_dir_all(&folder).unwrap();
        let config = r#"<fontconfig>
            <dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir>
        </fontconfig>"#;
        put(&folder, "inter.ttf", damascene_fonts_inter::INTER_VARIABLE);
        put(&folder, "fonts.conf", config.as_bytes());
        // SAFETY: Rust's own readers of the environment take a lock, and fontconfig is
        // only started after this function has returned.
        unsafe { std::env::set_var("FONTCONFIG_FILE", folder.join("fonts.conf")) };
    });
}

/// All at once, since another test process may be reading the file.
fn put(folder: &Path, name: &str, bytes: &[u8]) {
    if fs::read(folder.join(name)).is_ok_and(|there| there == bytes) {
        return;
    }
    let mut file = tempfile::NamedTempFile::new_in(folder).unwrap();
    file.write_all(bytes).unwrap();
    file.persist(folder.join(name)).unwrap();
}
