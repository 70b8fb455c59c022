//! Keeps a JSON document in storage, safe from a kill, from other windows and from other versions of the game.
//!
//! Every write is merged with what is stored. What cannot be read is set aside, and never written over.

use std::time::Duration;

use serde_json::Value;

use super::{
    notice::Notice,
    platform::{Document, Storage},
};
use crate::shared::fresh_seed;

/// How often a write that failed is tried again.
pub const RETRY: Duration = Duration::from_secs(10);

/// What a document holds.
pub trait Kept: Clone {
    const DOCUMENT: Document;
    const VERSION: u64;
    /// What the player calls it, as in "scores and settings".
    const CONTENTS: &str;

    /// The `version` is this one or an earlier one.
    fn from_json(json: Value, version: u64) -> Result<Reading<Self>, Fault>;
    fn to_json(&self) -> Value;
    /// Adds a copy that was once set aside.
    fn take_back(&mut self, copy: &Self);

    fn read(bytes: &[u8]) -> Result<Reading<Self>, Fault> {
        Self::from_versioned_json(parse(bytes)?)
    }

    fn from_versioned_json(mut json: Value) -> Result<Reading<Self>, Fault> {
        match json.as_object_mut().and_then(|document| document.remove("version")?.as_u64()) {
            None | Some(0) => Err(Fault::NoVersion),
            Some(version) if version > Self::VERSION => Err(Fault::Newer),
            Some(version) => Self::from_json(json, version),
        }
    }

    fn to_versioned_json(&self) -> Value {
        let mut json = self.to_json();
        json["version"] = Self::VERSION.into();
        json
    }
}

/// Why a document cannot be used. It completes "Your scores and settings ...".
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("cannot be read, as the JSON breaks at line {0}")]
    Broken(usize),
    #[error("cannot be read, as over {0} values are wrong")]
    TooDamaged(usize),
    #[error("cannot be read, as they name no version")]
    NoVersion,
    #[error("cannot be read, as the file holds something else")]
    SomethingElse,
    #[error("are from a newer version of the game")]
    Newer,
}

/// As much of a document as could be read.
#[derive(Debug, PartialEq)]
pub struct Reading<T> {
    pub data: T,
    /// Where each bad value was, as in `scores[2].level`.
    pub left_out: Vec<String>,
}

impl<T> Reading<T> {
    /// Names what was left out, if anything was.
    pub fn damage(&self) -> Option<String> {
        let (first, others) = self.left_out.split_first()?;
        Some(match others.len() {
            0 => format!("a bad value at {first}"),
            others => format!("a bad value at {first}, and {others} more"),
        })
    }
}

pub fn parse(bytes: &[u8]) -> Result<Value, Fault> {
    // This follows the byte order mark that some editors put in front of what they save.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(|error| Fault::Broken(error.line()))
}

/// Where this version writes beside a newer version's document. The newer version merges it like any kept copy.
fn beside_newer<T: Kept>() -> Document {
    T::DOCUMENT.kept().with_suffix(format_args!("v{}", T::VERSION))
}

/// Looks after one document.
pub struct Keeper {
    pub storage: Storage,
    /// What the player has yet to be told.
    pub(super) news: Vec<String>,
    /// Whether the player has been told that the document is from a newer version.
    is_beside_newer: bool,
    is_failing: bool,
    /// Tells this window's parts from those of others, which may be playing the same run.
    window: u64,
}

impl Keeper {
    pub fn new(storage: Storage) -> Self {
        let window = fresh_seed();
        Self { storage, news: Vec::new(), is_beside_newer: false, is_failing: false, window }
    }

    /// Whether the last try failed. The player is told of that only once.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn take_news(&mut self) -> Option<Notice> {
        (!self.news.is_empty()).then(|| Notice::Warning(std::mem::take(&mut self.news).join(" ")))
    }

    /// Gives `merge` what is stored, or else `if_none`, and stores the result if there `are_changes`. False if
    /// that failed.
    pub fn synchronise<T: Kept>(
        &mut self,
        if_none: &T,
        are_changes: bool,
        merge: impl FnOnce(&mut T),
    ) -> bool {
        let outcome = self.storage.lock().and_then(|_lock| {
            let (document, found) = self.read::<T>()?;
            let (mut merged, copies) =
                (found.unwrap_or_else(|| if_none.clone()), self.kept_copies(&document));
            copies.iter().for_each(|(_, copy)| merged.take_back(&copy.data));
            merge(&mut merged);
            if are_changes || !copies.is_empty() {
                self.storage.write(&document, &format!("{:#}\n", merged.to_versioned_json()))?;
            }
            copies.into_iter().try_for_each(|(copy, reading)| self.retire(&copy, &reading))
        });
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let Some(cause) = outcome.err().filter(|_| !was_failing) {
            let contents = T::CONTENTS;
            self.news.push(format!("Your {contents} cannot be saved ({cause}). The game keeps them, and will try again."));
        }
        !self.is_failing
    }

    /// Stores a small `part` beside the document, in place of this window's last with this `id`, and reads nothing.
    /// The next [`Keeper::synchronise`], in any window, takes it back as it does any kept copy.
    pub fn store_beside<T: Kept>(&self, part: &T, id: u64) -> Result<(), String> {
        let document = if self.is_beside_newer { beside_newer::<T>() } else { T::DOCUMENT };
        let name = document.kept().with_suffix(format_args!("part-{}-{id}", self.window));
        let json = part.to_versioned_json();
        self.storage.lock().and_then(|_lock| self.storage.write(&name, &json.to_string()))
    }

    /// Where this version may write, and what is there. What cannot be read whole is moved out of harm's way.
    fn read<T: Kept>(&mut self) -> Result<(Document, Option<T>), String> {
        let (mut document, contents) = (T::DOCUMENT, T::CONTENTS);
        let mut found = self.storage.read(&document)?.map(|bytes| T::read(&bytes));
        if matches!(found, Some(Err(Fault::Newer))) {
            document = beside_newer::<T>();
            found = self.storage.read(&document)?.map(|bytes| T::read(&bytes));
            if !std::mem::replace(&mut self.is_beside_newer, true) {
                self.news.push(format!(
                    "Your {contents} {}. That version still has them all, and will add what you do here.",
                    Fault::Newer
                ));
            }
        }
        let data = match found {
            Some(Ok(reading)) if reading.left_out.is_empty() => Some(reading.data),
            Some(unsound) => {
                let place = self.storage.set_aside(&document, &document.kept())?;
                let told =
                    |fault| format!("Your {contents} {fault}. They are kept untouched in {place}.");
                self.news.extend(unsound.err().map(told));
                None
            }
            None => None,
        };
        Ok((document, data))
    }

    /// The copies of a document that were set aside, and can be read.
    fn kept_copies<T: Kept>(&self, document: &Document) -> Vec<(Document, Reading<T>)> {
        let readable = |copy: Document| {
            let reading = T::read(&self.storage.read(&copy).ok()??).ok()?;
            Some((copy, reading))
        };
        // A folder that cannot be listed must not keep the document itself from being read.
        self.storage
            .kept_copies(document)
            .unwrap_or_default()
            .into_iter()
            .filter_map(readable)
            .collect()
    }

    /// Removes a copy that has been taken back, unless it is the original of a damaged document.
    fn retire<T: Kept>(&mut self, copy: &Document, reading: &Reading<T>) -> Result<(), String> {
        let Some(damage) = reading.damage() else {
            return self.storage.remove(copy);
        };
        let place = self.storage.set_aside(copy, &T::DOCUMENT.with_suffix("damaged"))?;
        self.news.push(format!(
            "Your {} had {damage}. The rest is here, and the original is in {place}.",
            T::CONTENTS
        ));
        Ok(())
    }
}
