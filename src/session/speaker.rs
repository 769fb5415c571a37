//! The thread that plays sounds.

use crate::sound::Sound;

/// Takes sounds to play, and never waits.
pub type Speaker = Box<dyn Fn(Sound)>;

#[cfg(any(feature = "sound", not(target_os = "linux")))]
pub fn speaker() -> Option<Speaker> {
    let (sender, sounds) = std::sync::mpsc::channel();
    std::thread::spawn(move || crate::sound::play(&sounds));
    // If the thread is gone, the game goes on in silence.
    Some(Box::new(move |sound| _ = sender.send(sound)))
}

/// A build without sound has none.
#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
pub fn speaker() -> Option<Speaker> {
    None
}
