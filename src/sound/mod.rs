//! The app's sounds, made from sine waves.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;

use std::{f32::consts::TAU, time::Duration};

pub use device::play;

/// An open device wakes the process many times a second, so it is closed after this much silence.
const LINGER: Duration = Duration::from_millis(1500);
/// Samples a second.
pub const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Peg,
    Flip,
    Match,
    Win,
}

/// A struck tone that dies away. Times are in seconds.
struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    level: f32,
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let time = time - self.start;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        // It swells for 3 ms and ends at nothing, or the speaker would click.
        let envelope = (time / 0.003).min(1.0) * (1.0 - time / self.length).powi(3);
        let wave = |overtone: f32| (TAU * self.hertz * overtone * time).sin();
        self.level * envelope * (wave(1.0) + 0.25 * wave(2.0))
    }
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let note = |start, length, hertz, level| Note { start, length, hertz, level };
        match self {
            Self::Peg => vec![note(0.0, 0.07, 392.0, 0.12), note(0.0, 0.025, 1175.0, 0.04)],
            Self::Flip => vec![note(0.0, 0.04, 587.0, 0.06), note(0.03, 0.05, 784.0, 0.06)],
            Self::Match => vec![note(0.0, 0.25, 659.3, 0.1), note(0.09, 0.4, 987.8, 0.1)],
            Self::Win => [(0.0, 523.3), (0.11, 659.3), (0.22, 784.0), (0.33, 1046.5)]
                .map(|(start, hertz)| note(start, 0.6, hertz, 0.09))
                .into(),
        }
    }

    /// The samples of one channel, each from −1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let sample = |index| notes.iter().map(|note| note.at(index as f32 / RATE as f32)).sum();
        (0..=(seconds * RATE as f32) as u32).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{RATE, Sound::*};

    #[test]
    fn each_sound_is_quiet_and_short_and_does_not_click() {
        for sound in [Peg, Flip, Match, Win] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.03..0.25).contains(&peak), "{sound:?}: {peak}");
            assert!(samples.len() < RATE as usize, "{sound:?}");
            assert!(samples[0] == 0.0 && samples.last().unwrap().abs() < 1e-4, "{sound:?}");
        }
    }
}
