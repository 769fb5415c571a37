//! The sound device of Windows and macOS.

use std::{num::NonZero, sync::mpsc::Receiver};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer, cpal::BufferSize};

use super::{LINGER, RATE, Sound};

/// About 23 ms. The usual 100 ms would be heard as a lag behind the finger.
const BUFFER_FRAMES: u32 = 1024;

/// Plays each sound that comes, and returns when no more can.
pub fn play(sounds: &Receiver<Sound>) {
    const SAMPLE_RATE: NonZero<u32> = NonZero::new(RATE).unwrap();
    for first in sounds {
        let Some(device) = open() else { continue };
        let later = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for sound in [first].into_iter().chain(later) {
            device.mixer().add(SamplesBuffer::new(
                NonZero::<u16>::MIN,
                SAMPLE_RATE,
                sound.samples(),
            ));
        }
    }
}

fn open() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let builder = builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    let mut device = builder.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
