//! The sound device of Linux. ALSA leads to PipeWire or PulseAudio where one runs, and else
//! straight to the card, as on a kiosk.
//!
//! The library is loaded at the first sound, so the build needs no `-dev` package, and a machine
//! without it plays in silence. Each function is declared as in `alsa/pcm.h` and `alsa/error.h`.

#![allow(unsafe_code, reason = "no crate loads ALSA at run time")]

use std::{
    collections::VecDeque,
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::mpsc::Receiver,
};

use libloading::Library;

use super::{LINGER, RATE, Sound};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
/// More would be heard as a lag behind the finger.
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// A new sound joins after at most so many samples, which last 10 ms.
const CHUNK: usize = 441;
const SILENT_CHUNKS: usize = LINGER.as_millis() as usize / 10;

type Pcm = *mut c_void;
type Complain =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// Holds the functions above.
    _library: Library,
}

/// Plays each sound that comes, and returns when no more can.
pub fn play(sounds: &Receiver<Sound>) {
    let mut alsa = None;
    for first in sounds {
        if let Ok(alsa) = alsa.get_or_insert_with(Alsa::load) {
            alsa.play(first, sounds);
        }
    }
}

impl Alsa {
    fn load() -> Result<Self, libloading::Error> {
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: *mut c_void,
        ) {
        }
        // SAFETY: the library's start-up code does no harm, and the types are those of its headers.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            // ALSA would print its complaints about a missing device.
            let set_complaints: unsafe extern "C" fn(Complain) -> *mut c_void =
                *library.get(b"snd_lib_error_set_local")?;
            set_complaints(ignore);
            Ok(Self {
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
                _library: library,
            })
        }
    }

    /// Plays this sound and those that follow it, until there is a silence or a fault.
    fn play(&self, first: Sound, later: &Receiver<Sound>) {
        let mut pcm = ptr::null_mut();
        // SAFETY: `pcm` is used only between a successful `open` and `close`, and `write` reads as
        // many samples of one channel as the chunk has.
        unsafe {
            if (self.open)(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return;
            }
            let (channels, may_resample) = (1, 1);
            if (self.set_params)(
                pcm,
                FORMAT_S16_LE,
                ACCESS_RW_INTERLEAVED,
                channels,
                RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            ) >= 0
            {
                for chunk in chunks(first, later) {
                    let written = (self.write)(pcm, chunk.as_ptr().cast(), CHUNK as c_ulong);
                    if written < 0 && (self.recover)(pcm, written as c_int, 1) < 0 {
                        break;
                    }
                }
            }
            (self.close)(pcm);
        }
    }
}

/// The sounds, mixed as they come. It ends after a long silence.
fn chunks(first: Sound, later: &Receiver<Sound>) -> impl Iterator<Item = [i16; CHUNK]> {
    let (mut mixed, mut silent) = (VecDeque::from(first.samples()), 0);
    std::iter::from_fn(move || {
        for samples in later.try_iter().map(Sound::samples) {
            mixed.resize(mixed.len().max(samples.len()), 0.0);
            mixed.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
        silent = if mixed.is_empty() { silent + 1 } else { 0 };
        let mut next = || (mixed.pop_front().unwrap_or(0.0) * f32::from(i16::MAX)) as i16;
        (silent <= SILENT_CHUNKS).then(|| std::array::from_fn(|_| next().to_le()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_that_overlap_are_added_and_a_silence_ends_them() {
        let (sender, later) = std::sync::mpsc::channel();
        sender.send(Sound::Win).unwrap();
        let played: Vec<i16> = chunks(Sound::Peg, &later).flatten().collect();
        let (peg, win) = (Sound::Peg.samples(), Sound::Win.samples());
        assert_eq!(played[500], ((peg[500] + win[500]) * 32767.0) as i16);
        assert_eq!(played.len(), (win.len().div_ceil(CHUNK) + SILENT_CHUNKS) * CHUNK);
    }
}
