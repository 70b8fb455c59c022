//! Sound. One endless source mixes every voice, so no entity is spawned for a sound and none leaks.
//!
//! A browser plays that source from its only thread, 50 ms at a time. That keeps effects prompt but leaves
//! gaps when a frame is slow, so on the web the music is queued separately and well ahead.

pub mod band;
#[cfg(not(target_arch = "wasm32"))]
mod device;
pub mod notes;
pub mod score;
pub mod synth;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
    ui_widgets::Activate,
};

use self::{
    band::{Band, Cue},
    synth::{Limiter, Mixer, Note, Wave},
};
use super::{platform::IS_WEB, saves::Saves};
use crate::gui::kit::frame::Frame;

const EFFECTS_CEILING: f32 = 0.7;

/// The audio state, shared between the game and the audio thread.
#[derive(Resource, Asset, TypePath, Clone, Default)]
pub struct Speaker {
    sound: Arc<Mutex<Sound>>,
    /// Set whenever a device takes samples.
    was_heard: Arc<AtomicBool>,
}

pub struct Sound {
    pub effects: Mixer,
    pub band: Band,
    limiter: Limiter,
    effects_gain: f32,
    music_gain: f32,
}

impl Default for Sound {
    fn default() -> Self {
        let (effects, band) = default();
        Self {
            effects,
            band,
            limiter: Limiter::under(EFFECTS_CEILING),
            effects_gain: 1.0,
            music_gain: 1.0,
        }
    }
}

impl Sound {
    pub fn next_sample(&mut self) -> f32 {
        let music = if IS_WEB { 0.0 } else { self.band.next_sample() };
        self.limiter.limit(self.effects.next_sample()) * self.effects_gain + music * self.music_gain
    }
}

impl Speaker {
    pub fn play(&self, notes: Vec<Note>) {
        self.sound().effects.play(notes);
    }

    pub fn cue(&self, cue: Option<Cue>) {
        self.sound().band.cue = cue;
    }

    pub fn sound(&self) -> MutexGuard<'_, Sound> {
        self.sound.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn plugin(app: &mut App) {
    let click = |_: On<Activate>, speaker: Res<Speaker>| {
        speaker.play(vec![notes::note(Wave::Bell, 660.0, 880.0, 0.07, 0.14)])
    };
    app.init_resource::<Speaker>()
        .add_observer(click)
        .add_systems(Update, set_volumes.run_if(resource_changed::<Saves>).in_set(Frame::Bind));
}

/// Connects the mixer to the sound device, if there is one.
#[cfg(not(target_arch = "wasm32"))]
pub fn connect_device(app: &mut App) {
    app.add_systems(Startup, |speaker: Res<Speaker>| device::play_for_ever(speaker.clone()));
}

/// Connects the mixer to the browser, which follows the sound device itself.
#[cfg(target_arch = "wasm32")]
pub fn connect_device(app: &mut App) {
    use bevy::audio::AddAudioSource;
    app.add_audio_source::<Speaker>().add_systems(
        Startup,
        |mut commands: Commands, speaker: Res<Speaker>, mut sources: ResMut<Assets<Speaker>>| {
            commands.spawn(AudioPlayer(sources.add(speaker.clone())));
        },
    );
    app.add_systems(Last, hand_music_to_page);
}

fn set_volumes(saves: Res<Saves>, speaker: Res<Speaker>) {
    let (settings, mut sound) = (saves.settings(), speaker.sound());
    // Squared, so that equal steps sound about equal.
    let gain = |percent: u8| {
        if settings.muted { 0.0 } else { (f32::from(percent.min(100)) / 100.0).powi(2) }
    };
    (sound.effects_gain, sound.music_gain) = (gain(settings.volume), gain(settings.music_volume));
}

#[cfg(target_arch = "wasm32")]
fn hand_music_to_page(speaker: Res<Speaker>) {
    use super::platform;
    /// A stall shorter than this leaves no gap.
    const SECONDS_AHEAD: f64 = 0.7;
    let mut sound = speaker.sound();
    // The page applies the gain, so that muting also affects the music that is already queued.
    platform::set_music_gain(sound.music_gain);
    while platform::music_ahead() < SECONDS_AHEAD {
        let block: [f32; 4096] = std::array::from_fn(|_| sound.band.next_sample());
        platform::queue_music(&block, synth::SAMPLE_RATE.get());
    }
}

/// Takes samples from the mixer a block at a time, to keep the lock short and rare.
pub struct Stream {
    speaker: Speaker,
    block: std::array::IntoIter<f32, 256>,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.len() == 0 {
            self.speaker.was_heard.store(true, Relaxed);
            let mut sound = self.speaker.sound();
            self.block = std::array::from_fn(|_| sound.next_sample()).into_iter();
        }
        self.block.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        synth::SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Speaker {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { speaker: self.clone(), block: [0.0; _].into_iter() }
    }
}
