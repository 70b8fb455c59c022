//! The save's format. A change to it needs a new version and a tested migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    days::Days,
    runs::{WaitingRun, WaitingRuns},
    scores::{self, Score},
    settings::Settings,
};
use crate::{bop::progress::Progress, gui::services::bindings::Bindings};

const VERSION: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SaveData {
    pub settings: Settings,
    pub bindings: Bindings,
    /// Highest first, with every difficulty's in the one list.
    pub scores: Vec<Score>,
    /// By each challenge's id. One that this release does not know is kept all the same.
    pub stars: BTreeMap<String, u8>,
    pub days: Days,
    pub runs: WaitingRuns,
    pub progress: Progress,
}

/// Why a save cannot be used. It completes "Your saved scores ...".
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("cannot be read, as the JSON breaks at line {0}")]
    Broken(usize),
    #[error("cannot be read, as a value is wrong or missing at line {0}")]
    WrongValue(usize),
    #[error("cannot be read, as they name no version")]
    NoVersion,
    #[error("cannot be read, as the file holds something else")]
    SomethingElse,
    #[error("are from a newer version of the game")]
    Newer,
}

impl SaveData {
    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        // Some editors put a byte order mark in front of what they save.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let json: serde_json::Value =
            serde_json::from_slice(bytes).map_err(|error| Fault::Broken(error.line()))?;
        match json["version"].as_u64() {
            Some(1..=VERSION) if json["scores"].is_null() && json["settings"].is_null() => {
                Err(Fault::SomethingElse)
            }
            Some(version @ 1..=VERSION) => {
                let mut data: Self = serde_json::from_value(json)
                    // Only the text knows its lines.
                    .or_else(|_| serde_json::from_slice(bytes))
                    .map_err(|error| Fault::WrongValue(error.line()))?;
                // It had one volume, and someone who turned that down wants no loud music.
                if version == 1 {
                    data.settings.music_volume = data.settings.volume;
                }
                if version < 3 {
                    // The player was told of these as the stars came.
                    let stars = data.stars.values().map(|&stars| u32::from(stars)).sum();
                    data.progress.announce(Progress::default().news(stars));
                }
                // Before version 3, these were the only record of what a player had done.
                for earlier in data
                    .scores
                    .iter()
                    .map(Score::progress)
                    .chain(data.runs.0.iter().map(WaitingRun::progress))
                {
                    data.progress.add(&earlier);
                }
                scores::add(&mut data.scores, []);
                Ok(data)
            }
            Some(version) if version > VERSION => Err(Fault::Newer),
            _ => Err(Fault::NoVersion),
        }
    }

    pub fn to_json(&self) -> String {
        let mut json = serde_json::json!(self);
        json["version"] = VERSION.into();
        format!("{json:#}\n")
    }

    /// Takes the better of each score, each challenge's stars, each day and each step of progress.
    pub fn add_records(&mut self, other: &Self) {
        scores::add(&mut self.scores, other.scores.iter().copied());
        other.stars.iter().for_each(|(id, &stars)| self.add_stars(id, stars));
        self.days.add_all(&other.days);
        self.progress.add(&other.progress);
    }

    pub fn add_stars(&mut self, id: &str, stars: u8) {
        let kept = self.stars.entry(id.to_owned()).or_default();
        *kept = stars.max(*kept);
    }
}
