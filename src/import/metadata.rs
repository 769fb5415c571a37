//! Whether a picture's file holds more than the picture, such as where and when it was taken.

use super::pictures;

/// The same picture, encoded anew, if its file holds more than its pixels.
pub fn without_metadata(bytes: &[u8]) -> Option<std::sync::Arc<[u8]>> {
    bare_format(bytes)
        .is_none()
        .then(|| pictures::from_bytes(bytes.to_vec()).ok())?
        .map(|picture| picture.bytes)
}

/// "jpg" or "png", if the file is one that holds its pixels and nothing else.
pub fn bare_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes.strip_prefix(b"\x89PNG\r\n\x1A\n") {
        Some(chunks) => has_bare_chunks(chunks)?.then_some("png"),
        None => has_bare_segments(bytes.strip_prefix(b"\xFF\xD8")?)?.then_some("jpg"),
    }
}

fn has_bare_chunks(mut rest: &[u8]) -> Option<bool> {
    while let Some((&length, named)) = rest.split_first_chunk() {
        if !matches!(named.get(..4)?, b"IHDR" | b"IDAT" | b"IEND") {
            return Some(false);
        }
        // After the name and the data comes a check sum.
        rest = named.get(8..)?.get(u32::from_be_bytes(length) as usize..)?;
    }
    Some(rest.is_empty())
}

fn has_bare_segments(mut rest: &[u8]) -> Option<bool> {
    const JFIF: u8 = 0xE0;
    const FRAME_AND_TABLES: [u8; 3] = [0xC0, 0xC4, 0xDB];
    const SCAN: u8 = 0xDA;
    loop {
        let &[0xFF, marker, high, low, ..] = rest else { return None };
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..)?;
        if marker == SCAN {
            // Within the pixels, each 0xFF has a 0 after it.
            let pixels = rest.strip_suffix(b"\xFF\xD9")?;
            return Some(pixels.windows(2).all(|two| two[0] != 0xFF || two[1] == 0));
        }
        // A longer JFIF segment has a thumbnail.
        if !(FRAME_AND_TABLES.contains(&marker) || marker == JFIF && length == 16) {
            return Some(false);
        }
    }
}
