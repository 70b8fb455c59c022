//! The save as JSON: its versions, and what can be read of one that is damaged.

use serde_json::{Map, Value, json};
use serde_path_to_error::{Path, Segment};

use super::{
    data::SaveData,
    runs::WaitingRun,
    scores::{self, Score},
    settings::Settings,
};
use crate::{
    bop::{
        progress::Progress,
        run::{Phase, Shop},
        tuning,
    },
    gui::services::{
        bindings::Bindings,
        keeper::{Fault, Kept, Reading},
        platform::Document,
    },
};

/// Each one costs another reading. With more, the file is hardly a save.
const MOST_BAD_VALUES: usize = 100;

impl Kept for SaveData {
    const DOCUMENT: Document = Document::SAVE;
    const VERSION: u64 = 4;
    const CONTENTS: &str = "scores and settings";

    fn from_json(mut json: Value, version: u64) -> Result<Reading<Self>, Fault> {
        if json["scores"].is_null() && json["settings"].is_null() {
            return Err(Fault::SomethingElse);
        }
        migrate(&mut json, version);
        let mut reading = leave_out_bad_values(json)?;
        add_implied_progress(&mut reading.data, version);
        let Self { runs, scores, .. } = &mut reading.data;
        scores::add(scores, runs.iter_mut().filter_map(WaitingRun::come_up_to_date));
        Ok(reading)
    }

    fn to_json(&self) -> Value {
        json!(self)
    }

    /// All but the settings and keys that have been chosen since.
    fn take_back(&mut self, kept: &Self) {
        self.runs.retain(|run| !kept.ended_runs.holds(run));
        self.add_records_and_runs(kept);
        let since = std::mem::replace(&mut self.settings, kept.settings);
        self.settings.take_changes(Settings::default(), since);
        if self.bindings == Bindings::default() {
            self.bindings.clone_from(&kept.bindings);
        }
    }
}

/// Brings the JSON of an earlier version to the shape of the present one.
fn migrate(json: &mut Value, version: u64) {
    if version == SaveData::VERSION {
        return;
    }
    items(json, "scores").for_each(|score| number_rules(score, 1));
    for day in
        json.get_mut("days").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut)
    {
        number_rules(day, 2);
        items(day, "others").for_each(|best| number_rules(best, 2));
    }
    for run in items(json, "runs") {
        number_rules(run, 2);
        run.pointer_mut("/terms/to_beat").into_iter().for_each(|rival| number_rules(rival, 2));
        run.get_mut("checkpoint").and_then(Value::as_object_mut).into_iter().for_each(nest_run);
    }
    let Some(settings) = json.get_mut("settings").and_then(Value::as_object_mut) else {
        return;
    };
    settings.remove("lessons_offered");
    // It had one volume, and someone who turned that down wants no loud music.
    if let Some(volume) = settings.get("volume").filter(|_| version == 1) {
        settings.insert("music_volume".into(), volume.clone());
    }
}

fn items<'a>(json: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Until version 4, the rules had names. The version that first stored this record named none.
fn number_rules(record: &mut Value, if_unnamed: u64) {
    if let Some(record) = record.as_object_mut() {
        let rules = record.entry("rules").or_insert(if_unnamed.into());
        let mut names = (1..).zip(["one_sky", "four_skies", "stakes"]);
        if let Some((number, _)) = names.find(|(_, name)| rules == name) {
            *rules = number.into();
        }
    }
}

/// Until version 4, what a run had earned lay beside its bunkers. It had a pot, and a free card after each level.
fn nest_run(checkpoint: &mut Map<String, Value>) {
    let mut run = std::mem::take(checkpoint);
    let (phase, owed) = match run.remove("is_cleared") {
        Some(Value::Bool(true)) => (Phase::Shopping(Shop::default()), tuning::DEAR),
        _ => (Phase::Fighting, 0),
    };
    let pot = run.remove("pot").and_then(|pot| pot.as_u64()).unwrap_or(0);
    run.extend([
        ("phase".into(), json!(phase)),
        ("ore".into(), pot.saturating_add(owed.into()).into()),
    ]);
    checkpoint.extend(run.remove_entry("bunkers"));
    checkpoint.insert("run".into(), run.into());
}

/// A bad value goes. It then has its default, or else the score or run that needs it goes in its turn.
fn leave_out_bad_values(mut json: Value) -> Result<Reading<SaveData>, Fault> {
    let mut left_out: Vec<String> = Vec::new();
    for _ in 0..=MOST_BAD_VALUES {
        let error = match serde_path_to_error::deserialize(&json) {
            Ok(data) => return Ok(Reading { data, left_out }),
            Err(error) => error,
        };
        remove(&mut json, error.path()).ok_or(Fault::SomethingElse)?;
        let place = error.path().to_string();
        if left_out.last().is_none_or(|last| !last.starts_with(&format!("{place}."))) {
            left_out.push(place);
        }
    }
    Err(Fault::TooDamaged(MOST_BAD_VALUES))
}

fn remove(json: &mut Value, path: &Path) -> Option<Value> {
    let mut steps = path.iter().filter_map(|segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
        Segment::Unknown => None,
    });
    let last = steps.next_back()?;
    let parent = steps.try_fold(json, |parent, step| match parent {
        Value::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
        _ => parent.get_mut(step),
    })?;
    match parent {
        Value::Array(items) => {
            last.parse().ok().filter(|&index| index < items.len()).map(|index| items.remove(index))
        }
        _ => parent.as_object_mut()?.remove(&last),
    }
}

/// Before version 3, scores and waiting runs were the only record of what a player had done.
fn add_implied_progress(data: &mut SaveData, version: u64) {
    if version < 3 {
        // The player was told of these as the stars came.
        let stars = data.stars.values().map(|&stars| u32::from(stars)).sum();
        data.progress.announce(Progress::default().news(stars));
    }
    let of_runs = data.runs.iter().map(WaitingRun::progress);
    for earlier in data.scores.iter().map(Score::progress).chain(of_runs) {
        data.progress.add(&earlier);
    }
}
