//! Scores and settings that last.
//!
//! Every change is read, merged and written at once. So a kill loses nothing, two windows keep each
//! other's scores, and when storage fails the game plays on from memory.

mod data;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::data::SaveData;
pub use self::data::{Score, Settings};
use super::{notice::Notice, platform::Storage};
use crate::{bop::Difficulty, gui::kit::frame::Frame};

#[derive(Resource)]
pub struct Saves {
    storage: Storage,
    data: SaveData,
    /// What the player has yet to be told.
    news: Vec<String>,
    /// Whether the last write failed, which is then not announced again.
    is_failing: bool,
}

impl Saves {
    pub fn open(storage: Storage) -> Self {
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
    pub fn best_scores(&self, difficulty: Difficulty) -> impl Iterator<Item = &Score> {
        self.data.scores.iter().filter(move |score| score.difficulty == difficulty)
    }

    /// Enters a game's score, in place of any earlier score of that same game.
    pub fn record(&mut self, score: Score) {
        self.change(|data| data.add_scores([score]));
    }

    /// Sets some settings. `change` must not go by their present values, which differ between windows.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let mut changed = self.data.settings;
        change(&mut changed);
        if changed != self.data.settings {
            self.change(|data| change(&mut data.settings));
        }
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_player.run_if(resource_changed::<Saves>).in_set(Frame::Advance));
}

fn tell_player(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    if !saves.news.is_empty() {
        notices.write(Notice::Problem(std::mem::take(&mut saves.news).join(" ")));
    }
}
