//! Keeps a deal from a glance at the file. It is no cipher: the key is the game's id.

use crate::{
    player::GameId,
    rng::{Rng, Stream},
};

fn keys(id: GameId) -> impl Iterator<Item = u8> {
    let mut rng = Rng::new(id.number.wrapping_add(id.index.into()), Stream::Veil);
    std::iter::repeat_with(move || rng.next_u64() as u8)
}

pub fn veil(id: GameId, bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().zip(keys(id)).map(|(byte, key)| format!("{:02x}", byte ^ key)).collect()
}

pub fn unveil(id: GameId, text: &str) -> Option<Vec<u8>> {
    let byte =
        |(at, key): (usize, u8)| Some(u8::from_str_radix(text.get(at..at + 2)?, 16).ok()? ^ key);
    (0..text.len()).step_by(2).zip(keys(id)).map(byte).collect()
}
