//! The save's format. A change to it needs a new version and a tested migration.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::bop::Difficulty;

const VERSION: u64 = 2;
const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SaveData {
    #[serde(default)]
    pub settings: Settings,
    /// Highest first, with every difficulty's in the one list.
    #[serde(default)]
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// Of the effects, and of the music, in percent.
    pub volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub reduced_flashes: bool,
    /// The laboratory offers its tour on the first visit only.
    pub tour_offered: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            volume: 70,
            music_volume: 70,
            muted: false,
            full_screen: false,
            reduced_motion: false,
            reduced_flashes: false,
            tour_offered: false,
        }
    }
}

impl Settings {
    /// Takes each setting that differs between `before` and `after`, and leaves the others as they are.
    pub(super) fn take_changes(&mut self, before: Self, after: Self) {
        fn pick<T: PartialEq>(ours: T, before: T, after: T) -> T {
            if before == after { ours } else { after }
        }
        *self = Self {
            difficulty: pick(self.difficulty, before.difficulty, after.difficulty),
            volume: pick(self.volume, before.volume, after.volume),
            music_volume: pick(self.music_volume, before.music_volume, after.music_volume),
            muted: pick(self.muted, before.muted, after.muted),
            full_screen: pick(self.full_screen, before.full_screen, after.full_screen),
            reduced_motion: pick(self.reduced_motion, before.reduced_motion, after.reduced_motion),
            reduced_flashes: pick(
                self.reduced_flashes,
                before.reduced_flashes,
                after.reduced_flashes,
            ),
            tour_offered: pick(self.tour_offered, before.tour_offered, after.tour_offered),
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A random number that tells this game from every other.
    pub game: u64,
    pub difficulty: Difficulty,
    pub score: u64,
    pub level: u32,
    pub best_chain: u32,
    #[serde(default)]
    pub has_won: bool,
    #[serde(default)]
    pub rules: Edition,
}

/// The rules that a score was made under. Scores under different rules never compete.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edition {
    /// Every score of a version 1 save.
    #[default]
    OneSky,
    FourSkies,
}

/// Why a save cannot be used. It completes "Your saved scores ...".
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("cannot be read")]
    Unreadable,
    #[error("are from a newer version of the game")]
    Newer,
}

impl SaveData {
    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        // Some editors put a byte order mark in front of what they save.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let json: serde_json::Value =
            serde_json::from_slice(bytes).map_err(|_| Fault::Unreadable)?;
        match json["version"].as_u64() {
            Some(version @ 1..=VERSION) => {
                let Self { mut settings, scores } =
                    serde_json::from_value(json).map_err(|_| Fault::Unreadable)?;
                // It had one volume, and someone who turned that down wants no loud music.
                if version == 1 {
                    settings.music_volume = settings.volume;
                }
                let mut data = Self { settings, scores: Vec::new() };
                data.add_scores(scores);
                Ok(data)
            }
            Some(version) if version > VERSION => Err(Fault::Newer),
            _ => Err(Fault::Unreadable),
        }
    }

    pub fn to_json(&self) -> String {
        format!(
            "{:#}\n",
            serde_json::json!({ "version": VERSION, "settings": self.settings, "scores": self.scores })
        )
    }

    /// Keeps each game's highest score, and the best ten games at each difficulty and under each rules.
    pub fn add_scores(&mut self, scores: impl IntoIterator<Item = Score>) {
        let mut all: Vec<_> = self.scores.drain(..).chain(scores).collect();
        all.sort_by_key(|score| Reverse((score.score, score.level)));
        for score in all {
            let rivals = self
                .scores
                .iter()
                .filter(|kept| (kept.difficulty, kept.rules) == (score.difficulty, score.rules));
            if rivals.clone().count() < SCORES_KEPT
                && rivals.clone().all(|kept| kept.game != score.game)
            {
                self.scores.push(score);
            }
        }
    }
}
