//! How the laboratory's scenes and series are stored. A change to it needs a new version and a migration.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Shown, Work};
use crate::{
    eater::{Error, RuleId},
    gui::{
        laboratory::{
            editor::Draft,
            series::{SeriesPlan, Study},
            stored::{StoredExperiment, StoredRules, StoredScene},
        },
        services::{
            keeper::{Fault, Kept, Reading},
            platform::Document,
        },
    },
};

const BIG_OR_FAST: &str = "giant-mass,giant-pace";

#[derive(Serialize, Deserialize)]
struct StoredWork {
    shown: Option<StoredShown>,
    scenes: Vec<StoredDraft>,
    series: Vec<StoredSeries>,
}

#[derive(Serialize, Deserialize)]
struct StoredShown {
    draft: StoredDraft,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    scene: StoredScene,
    rules: StoredRules,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    #[serde(flatten)]
    experiment: StoredExperiment,
    /// The flags that its combinations go through, with commas between them.
    over: Option<String>,
    played: u64,
}

impl Kept for Work {
    const DOCUMENT: Document = Document::LABORATORY;
    const VERSION: u64 = 2;
    const CONTENTS: &str = "scenes and series";

    /// Version 1 differs only by a `link` in what is shown, which is not needed.
    fn from_json(json: Value, _version: u64) -> Result<Reading<Self>, Fault> {
        let StoredWork { shown, scenes, series } =
            serde_json::from_value(json).map_err(|_| Fault::SomethingElse)?;
        let mut left_out = Vec::new();
        let shown = shown
            .map(|StoredShown { draft, seed }| draft.read().map(|draft| Shown { draft, seed }));
        let data = Self {
            shown: sound(shown, "shown", &mut left_out).pop(),
            scenes: sound(scenes.into_iter().map(StoredDraft::read), "scenes", &mut left_out),
            series: sound(series.into_iter().map(StoredSeries::read), "series", &mut left_out),
        };
        Ok(Reading { data, left_out })
    }

    fn to_json(&self) -> Value {
        json!(StoredWork {
            shown: self
                .shown
                .as_ref()
                .map(|it| StoredShown { draft: StoredDraft::of(&it.draft), seed: it.seed }),
            scenes: self.scenes.iter().map(StoredDraft::of).collect(),
            series: self.series.iter().map(StoredSeries::of).collect(),
        })
    }

    fn take_back(&mut self, copy: &Self) {
        let since = std::mem::replace(self, copy.clone());
        self.take_changes(&Self::default(), &since);
    }
}

/// Those of the `list` that could be read. The places of the others go in `left_out`.
fn sound<T>(
    list: impl IntoIterator<Item = Result<T, Error>>,
    name: &str,
    left_out: &mut Vec<String>,
) -> Vec<T> {
    let read = |(place, item): (usize, Result<T, Error>)| {
        item.map_err(|_| left_out.push(format!("{name}[{place}]"))).ok()
    };
    list.into_iter().enumerate().filter_map(read).collect()
}

impl StoredDraft {
    fn of(Draft { scene, rules }: &Draft) -> Self {
        Self { scene: StoredScene::of(scene), rules: StoredRules::of(rules) }
    }

    fn read(self) -> Result<Draft, Error> {
        Ok(Draft { scene: self.scene.read()?, rules: self.rules.read()? })
    }
}

impl StoredSeries {
    fn of(SeriesPlan { experiment, study, played }: &SeriesPlan) -> Self {
        let over = match study {
            Study::Curve(rule) => Some(rule.flag().to_owned()),
            Study::BigOrFast => Some(BIG_OR_FAST.to_owned()),
            Study::Wins | Study::Time(_) => None,
        };
        Self {
            experiment: StoredExperiment::of(experiment, study.inquiry()),
            over,
            played: *played,
        }
    }

    fn read(self) -> Result<SeriesPlan, Error> {
        let (experiment, inquiry) = self.experiment.read()?;
        let study = match self.over.as_deref() {
            Some(BIG_OR_FAST) => Study::BigOrFast,
            Some(flag) => Study::Curve(RuleId::of_flag(flag)?),
            None => inquiry.map_or(Study::Wins, Study::Time),
        };
        Ok(SeriesPlan { experiment, study, played: self.played })
    }
}
