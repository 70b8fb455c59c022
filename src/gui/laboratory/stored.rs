//! Rules, scenes and series as JSON holds them, in storage and on the way to a page's workers.

use std::collections::BTreeMap;

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use crate::eater::{
    Error, RuleId, Rules, Scene,
    analysis::{power_law::Thinning, recorder::Inquiry},
    experiment::Experiment,
    files::scene::Outside,
    setup::NamedScene,
};

/// The rules that differ from the classic game's, by flag.
#[derive(Serialize, Deserialize)]
pub struct StoredRules(BTreeMap<String, String>);

#[derive(Serialize, Deserialize)]
pub struct StoredScene {
    name: String,
    /// As `--bodies` takes them.
    bodies: String,
    is_file: bool,
    is_fitted: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredExperiment {
    combinations: Vec<StoredRules>,
    scene: Option<StoredScene>,
    /// Both are present if its games are measured over time.
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    masses_at: Option<f64>,
    master_seed: u64,
    games: u32,
}

impl StoredRules {
    pub fn of(rules: &Rules) -> Self {
        Self(rules.changed().map(|(rule, value)| (rule.flag().to_owned(), value)).collect())
    }

    pub fn read(self) -> Result<Rules, Error> {
        let mut rules = Rules::default();
        self.0
            .iter()
            .try_for_each(|(flag, value)| rules.set_plain(RuleId::of_flag(flag)?, value))?;
        Ok(rules)
    }
}

impl StoredScene {
    pub fn of(named: &NamedScene) -> Self {
        let NamedScene { is_file, is_fitted, .. } = *named;
        Self { name: named.name.clone(), bodies: named.scene.to_line(), is_file, is_fitted }
    }

    pub fn read(self) -> Result<NamedScene, Error> {
        let Self { name, bodies, is_file, is_fitted } = self;
        // An unbounded arena, since each game checks for itself that the scene fits.
        let anywhere = Rules { arena: DVec2::MAX, ..Rules::default() };
        let scene = Scene::from_line(&bodies, &anywhere, Outside::Refuse)?;
        Ok(NamedScene { is_file, is_fitted, ..NamedScene::new(&name, scene) })
    }
}

impl StoredExperiment {
    pub fn of(experiment: &Experiment, inquiry: Option<Inquiry>) -> Self {
        Self {
            combinations: experiment.combinations.iter().map(StoredRules::of).collect(),
            scene: experiment.scene.as_ref().map(StoredScene::of),
            fit: inquiry.and_then(|inquiry| inquiry.fit).map(|fit| fit.to_string()),
            masses_at: inquiry.and_then(|inquiry| inquiry.masses_at),
            master_seed: experiment.master_seed,
            games: experiment.games.try_into().unwrap_or(u32::MAX),
        }
    }

    pub fn read(self) -> Result<(Experiment, Option<Inquiry>), Error> {
        let Self { combinations, scene, fit, masses_at, master_seed, games } = self;
        if combinations.is_empty() || games == 0 {
            return Err(Error::invalid("a series has no games"));
        }
        let experiment = Experiment {
            combinations: combinations
                .into_iter()
                .map(StoredRules::read)
                .collect::<Result<_, _>>()?,
            scene: scene.map(StoredScene::read).transpose()?,
            master_seed,
            games: games.into(),
        };
        let fit = fit.as_deref().map(Thinning::read).transpose()?;
        Ok((experiment, fit.map(|fit| Inquiry { fit: Some(fit), masses_at })))
    }
}
