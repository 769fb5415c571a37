//! The thread that plays sounds.

use crate::sound::Sound;

/// Takes sounds to play, and never waits.
pub type Speaker = Box<dyn Fn(Sound)>;

pub fn speaker() -> Speaker {
    let (sender, sounds) = std::sync::mpsc::channel();
    std::thread::spawn(move || crate::sound::play(&sounds));
    // If the thread is gone, the game goes on in silence.
    Box::new(move |sound| _ = sender.send(sound))
}
