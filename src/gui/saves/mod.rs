//! Scores and settings that last.
//!
//! Every change is read, merged and written at once. So a kill loses nothing, two windows keep each
//! other's scores, and when storage fails the game plays on from memory.

mod data;
mod storage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::data::SaveData;
pub(super) use self::data::{Score, Settings};
pub(super) use self::storage::Storage;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use self::storage::unused_path;
use super::{Frame, actions::Action, notice::Notice};
use crate::bop::Difficulty;

#[derive(Resource)]
pub(super) struct Saves {
    storage: Storage,
    data: SaveData,
    /// What the player has yet to be told.
    news: Vec<String>,
    /// Whether the last write failed, which is then not announced again.
    is_failing: bool,
}

impl Saves {
    fn open(storage: Storage) -> Self {
        let mut saves =
            Self { storage, data: SaveData::default(), news: Vec::new(), is_failing: false };
        match saves.storage.lock().and_then(|_lock| saves.read()) {
            Ok(stored) => saves.data = stored.unwrap_or_default(),
            Err(cause) => saves.fail(&cause),
        }
        saves
    }

    pub fn settings(&self) -> &Settings {
        &self.data.settings
    }

    /// The best scores at a difficulty, highest first.
    pub fn table(&self, difficulty: Difficulty) -> impl Iterator<Item = &Score> {
        self.data.scores.iter().filter(move |score| score.difficulty == difficulty)
    }

    /// Enters a game's score, in place of any earlier score of that same game.
    pub fn record(&mut self, score: Score) {
        self.change(|data| data.add_scores([score]));
    }

    fn change(&mut self, change: impl Fn(&mut SaveData)) {
        change(&mut self.data);
        let written = self.storage.lock().and_then(|_lock| {
            // Only this change goes onto what is stored, so another window's settings stay.
            let mut stored = self.read()?.unwrap_or_else(|| self.data.clone());
            change(&mut stored);
            stored.add_scores(self.data.scores.iter().copied());
            self.data.scores.clone_from(&stored.scores);
            self.storage.write(&stored.to_json())
        });
        match written {
            Ok(()) => self.is_failing = false,
            Err(cause) => self.fail(&cause),
        }
    }

    /// What is stored. A save that this version cannot read is first moved out of harm's way.
    fn read(&mut self) -> Result<Option<SaveData>, String> {
        match self.storage.read()?.map(|bytes| SaveData::from_json(&bytes)).transpose() {
            Ok(stored) => Ok(stored),
            Err(fault) => {
                let place = self.storage.set_aside()?;
                self.news.push(format!("Your saved scores {fault}. They are kept untouched in {place}, and new tables begin."));
                Ok(None)
            }
        }
    }

    fn fail(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.is_failing, true) {
            self.news.push(format!(
                "Scores and settings cannot be saved ({cause}). They last until you close the game."
            ));
        }
    }
}

pub(super) fn plugin(storage: Storage) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Saves::open(storage.clone())).add_systems(
            Update,
            (change_settings, tell_player.run_if(resource_changed::<Saves>))
                .chain()
                .in_set(Frame::Act),
        );
    }
}

fn change_settings(mut actions: MessageReader<Action>, mut saves: ResMut<Saves>) {
    for &action in actions.read() {
        let was = *saves.settings();
        let change = |settings: &mut Settings| match action {
            Action::SetDifficulty(difficulty) => settings.difficulty = difficulty,
            Action::Louder => {
                (settings.volume, settings.muted) = (was.volume.saturating_add(10).min(100), false)
            }
            Action::Quieter => settings.volume = was.volume.min(100).saturating_sub(10),
            Action::ToggleMute => settings.muted = !was.muted,
            Action::ToggleFullScreen => settings.full_screen = !was.full_screen,
            Action::ToggleMotion => settings.reduced_motion = !was.reduced_motion,
            Action::ToggleFlashes => settings.reduced_flashes = !was.reduced_flashes,
            _ => {}
        };
        let mut now = was;
        change(&mut now);
        if now != was {
            saves.change(|data| change(&mut data.settings));
        }
    }
}

fn tell_player(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    if !saves.news.is_empty() {
        notices.write(Notice::Problem(std::mem::take(&mut saves.news).join(" ")));
    }
}
