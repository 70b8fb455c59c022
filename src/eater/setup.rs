//! All that decides one game, and what is kept of it afterwards.

use std::{collections::BTreeSet, sync::Arc};

use bevy::math::DVec2;

use super::{Body, Error, Game, Outcome, RuleId, Rules, Scene, Team, hash::Fnv1a};

/// Separates a scene's teams in each row of a games file. They are listed only up to `MOST_TEAMS_LISTED`.
pub(super) const TEAM_SEPARATOR: &str = "+";
const MOST_TEAMS_LISTED: usize = 12;

/// The flag that moves a scene into the arena.
pub(crate) const FIT_SCENE: &str = "fit-scene";

/// A scene, and the name of the file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedScene {
    pub name: String,
    pub scene: Arc<Scene>,
    /// Tells it from another scene of the same name.
    pub hash: Fnv1a,
    /// Its teams, so that one which never wins is still reported. Empty if a row cannot list them.
    pub teams: Vec<Team>,
    /// Whether it came from a file, rather than from a flag, a link or the editor.
    pub is_file: bool,
    /// Whether the file was fitted to the arena as it was read.
    pub is_fitted: bool,
}

impl NamedScene {
    pub fn new(file_name: &str, scene: Scene) -> Self {
        let mut hash = Fnv1a::of(&[]);
        let mut teams = BTreeSet::new();
        for Body { position, velocity, mass, team } in scene.bodies() {
            for number in [position.x, position.y, velocity.x, velocity.y, *mass] {
                hash.add(&number.to_le_bytes());
            }
            hash.add(team.name().as_bytes());
            hash.add(b"\n");
            teams.insert(team);
        }
        let can_list = teams.len() <= MOST_TEAMS_LISTED
            && !teams.iter().any(|team| team.name().contains(TEAM_SEPARATOR));
        let teams = teams.into_iter().filter(|_| can_list).cloned().collect();
        let name = file_name.replace(char::is_control, " ");
        Self { name, scene: scene.into(), hash, teams, is_file: true, is_fitted: false }
    }

    pub fn unfiled(scene: Scene) -> Self {
        Self { is_file: false, ..Self::new("my scene", scene) }
    }
}

/// All that decides one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub rules: Rules,
    /// These bodies, instead of the random ones of the seed.
    pub scene: Option<NamedScene>,
    pub seed: u64,
}

impl Setup {
    pub fn starting_scene(&self) -> Result<Arc<Scene>, Error> {
        match &self.scene {
            Some(named) if self.rules.add_dots == 0 => Ok(named.scene.clone()),
            Some(named) => named.scene.with_random_dots(&self.rules, self.seed).map(Arc::new),
            None => Scene::random(&self.rules, self.seed).map(Arc::new),
        }
    }

    /// Whether the seed makes any difference.
    pub fn depends_on_seed(&self) -> bool {
        self.rules.depends_on_seed(self.scene.is_some())
    }

    /// The flags that replay it, without those that are at their defaults.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let is_in_play =
            |(rule, _): &(RuleId, _)| self.rules.is_in_play(*rule, self.scene.is_some());
        let rules = self.rules.changed().filter(is_in_play);
        let bodies = |named: &NamedScene| match named.is_file {
            true => ("scene", named.name.clone()),
            false => ("bodies", named.scene.to_line()),
        };
        let is_fitted = self.scene.as_ref().is_some_and(|named| named.is_file && named.is_fitted);
        rules
            .map(|(rule, value)| (rule.flag(), value))
            .chain(self.scene.as_ref().map(bodies))
            .chain(is_fitted.then(|| (FIT_SCENE, String::new())))
            .chain(self.depends_on_seed().then(|| ("seed", self.seed.to_string())))
    }

    /// Where its bodies come from.
    pub fn source(&self) -> String {
        let scene = self.scene.as_ref().map(|scene| format!("scene {}", scene.name));
        let seed = self.depends_on_seed().then(|| format!("seed {}", self.seed));
        scene.into_iter().chain(seed).collect::<Vec<_>>().join(", ")
    }

    /// Sets up the game in `slot`, in the buffers of the game before if there was one.
    pub fn start<'a>(
        &self,
        slot: &'a mut Option<Game>,
    ) -> Result<(&'a mut Game, Arc<Scene>), Error> {
        let scene = self.starting_scene()?;
        let game = match slot {
            Some(game) => game.restart(&self.rules, &scene).map(|()| game)?,
            None => slot.insert(Game::new(&self.rules, &scene)?),
        };
        Ok((game, scene))
    }
}

/// Flags as they are typed.
pub(crate) fn command_line(flags: impl Iterator<Item = (&'static str, String)>) -> String {
    let typed = flags.map(|(flag, value)| match flag {
        "scene" | "bodies" => format!("--{flag} {}", quoted(&value)),
        FIT_SCENE => format!("--{flag}"),
        _ => format!("--{flag} {value}"),
    });
    typed.collect::<Vec<_>>().join(" ")
}

/// Quotes for the shell. Windows' command prompt knows only double quotes, which its file names cannot contain.
fn quoted(value: &str) -> String {
    match cfg!(windows) {
        true => format!("\"{}\"", value.replace('"', "\"\"")),
        false => format!("'{}'", value.replace('\'', r"'\''")),
    }
}

/// What a games file keeps of how a game went.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub outcome: Outcome,
    /// None if the game was undecided, or is from an older file that lacks those columns.
    pub winner_start: Option<Start>,
}

/// Where a body began, and how heavy it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start {
    pub position: DVec2,
    pub mass: f64,
}

impl GameResult {
    pub fn new(outcome: Outcome, scene: &Scene) -> Self {
        let winner = outcome.winner_id.map(|id| &scene.bodies()[id.0 as usize]);
        let winner_start = winner.map(|&Body { position, mass, .. }| Start { position, mass });
        Self { outcome, winner_start }
    }
}
