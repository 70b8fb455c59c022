//! Sound. One endless source mixes every voice, so no entity is spawned for a sound and none leaks.

pub mod notes;
pub mod synth;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
    ui_widgets::Activate,
};

use self::synth::{Mixer, Note, Wave};
use super::saves::Saves;
use crate::gui::kit::frame::Frame;

/// The mixer, shared between the game and the audio thread.
#[derive(Resource, Asset, TypePath, Clone, Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub fn play(&self, notes: Vec<Note>) {
        self.mixer().play(notes);
    }

    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn plugin(app: &mut App) {
    let click = |_: On<Activate>, speaker: Res<Speaker>| {
        speaker.play(vec![notes::note(Wave::Bell, 660.0, 880.0, 0.07, 0.14)])
    };
    app.init_resource::<Speaker>()
        .add_observer(click)
        .add_systems(Update, set_volume.run_if(resource_changed::<Saves>).in_set(Frame::Bind));
}

/// Connects the mixer to the sound device, if there is one.
pub fn connect_device(app: &mut App) {
    app.add_audio_source::<Speaker>().add_systems(
        Startup,
        |mut commands: Commands, speaker: Res<Speaker>, mut sources: ResMut<Assets<Speaker>>| {
            commands.spawn(AudioPlayer(sources.add(speaker.clone())));
        },
    );
}

fn set_volume(saves: Res<Saves>, speaker: Res<Speaker>) {
    let settings = saves.settings();
    // Squared, so that equal steps sound about equal.
    speaker.mixer().volume =
        if settings.muted { 0.0 } else { (f32::from(settings.volume.min(100)) / 100.0).powi(2) };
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
            self.block = self.speaker.mixer().next_block().into_iter();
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
