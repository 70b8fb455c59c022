//! The desktop's sound device. If it is unplugged, the sound moves to whichever is the default by then.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use bevy::audio::Decodable;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::Speaker;

/// A device that has asked for no samples in this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Plays the speaker from a thread of its own, since opening a device can take longer than a frame.
pub fn play_for_ever(speaker: Speaker) {
    thread::spawn(move || {
        // If there is no device at start-up it is not retried, since ALSA prints many errors at each attempt.
        let Some(first) = open(&speaker) else {
            return;
        };
        let mut device = Some(first);
        loop {
            thread::sleep(PATIENCE);
            replace_if_silent(&mut device, &speaker.was_heard, || open(&speaker));
        }
    });
}

fn open(speaker: &Speaker) -> Option<MixerDeviceSink> {
    let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    device.mixer().add(speaker.decoder());
    Some(device)
}

fn replace_if_silent<T>(
    device: &mut Option<T>,
    was_heard: &AtomicBool,
    open: impl FnOnce() -> Option<T>,
) {
    if !was_heard.swap(false, Relaxed) {
        // The old device is dropped first, since it may hold hardware that the new one needs.
        *device = None;
        *device = open();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_replaced_once_it_stops_taking_samples() {
        let speaker = Speaker::default();
        let mut device = Some("headphones");
        speaker.decoder().nth(1000);
        for (on_offer, expected) in [
            (Some("speakers"), Some("headphones")),
            (None, None),
            (Some("speakers"), Some("speakers")),
        ] {
            replace_if_silent(&mut device, &speaker.was_heard, || on_offer);
            assert_eq!(device, expected);
        }
    }
}
