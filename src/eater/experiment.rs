//! Many games: which they are, what each one's seed is, and playing them on several threads.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Body, Error, Game, Rule, Rules, Scene, hash::Fnv1a};

const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const SEEDS: u64 = 1 << 36;

/// A seed that nobody chose, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    // In a browser the standard hasher has no randomness of its own.
    #[cfg(target_arch = "wasm32")]
    let salt = js_sys::Math::random().to_bits();
    #[cfg(not(target_arch = "wasm32"))]
    let salt = 0_u64;
    RandomState::new().hash_one(salt) % 1_000_000_000
}

/// The seed of game `number`. No two games of an experiment share one.
///
/// It has at most 11 digits, because a spreadsheet rounds longer numbers when it saves them.
pub(crate) fn game_seed(master_seed: u64, number: u64) -> u64 {
    let first = Xoshiro256PlusPlus::seed_from_u64(master_seed).next_u64();
    first.wrapping_add(number.wrapping_mul(SEED_STEP)) % SEEDS
}

/// The seed of game 0 of the experiment whose game `number` has `seed`.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn first_seed(seed: u64, number: u64) -> u64 {
    seed.wrapping_sub(number.wrapping_mul(SEED_STEP)) % SEEDS
}

/// A scene, and the name of the file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedScene {
    pub name: String,
    pub scene: Arc<Scene>,
    /// Tells it from another scene of the same name.
    pub hash: Fnv1a,
}

impl NamedScene {
    pub fn new(file_name: &str, scene: Scene) -> Self {
        let mut hash = Fnv1a::of(&[]);
        for Body { position, velocity, mass, team } in scene.bodies() {
            for number in [position.x, position.y, velocity.x, velocity.y, *mass] {
                hash.add(&number.to_le_bytes());
            }
            hash.add(team.name().as_bytes());
            hash.add(b"\n");
        }
        Self { name: file_name.replace(char::is_control, " "), scene: scene.into(), hash }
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
            Some(named) => Ok(named.scene.clone()),
            None => Scene::random(&self.rules, self.seed).map(Arc::new),
        }
    }

    /// The flags that replay it, without those that are at their defaults.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let applies =
            |(rule, _): &(Rule, _)| self.scene.is_none() || !rule.is_about_random_bodies();
        let source = match &self.scene {
            Some(scene) => ("scene", format!("'{}'", scene.name.replace('\'', r"'\''"))),
            None => ("seed", self.seed.to_string()),
        };
        self.rules
            .changed()
            .filter(applies)
            .map(|(rule, value)| (rule.flag(), value))
            .chain([source])
    }

    /// Those flags as they are typed.
    pub fn command_line(&self) -> String {
        self.flags().map(|(flag, value)| format!("--{flag} {value}")).collect::<Vec<_>>().join(" ")
    }

    /// Sets up the game in `slot`, in the buffers of the game before if there was one.
    pub fn start<'a>(&self, slot: &'a mut Option<Game>) -> Result<&'a mut Game, Error> {
        let scene = self.starting_scene()?;
        match slot {
            Some(game) => game.restart(&self.rules, &scene).map(|()| game),
            None => Ok(slot.insert(Game::new(&self.rules, &scene)?)),
        }
    }
}

/// Every combination plays the same seeds, so that they differ by their rules alone.
#[derive(Clone, Debug)]
pub(crate) struct Experiment {
    pub combinations: Vec<Rules>,
    pub scene: Option<NamedScene>,
    pub master_seed: u64,
    /// Games for each combination.
    pub games: u64,
}

/// One game of an experiment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Job {
    pub combination: usize,
    pub number: u64,
}

impl Experiment {
    pub fn total(&self) -> u64 {
        self.combinations.len() as u64 * self.games
    }

    /// The job at a place in the order that rows are written in.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn job(&self, place: u64) -> Job {
        Job { combination: (place / self.games) as usize, number: place % self.games }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn scene_name(&self) -> &str {
        self.scene.as_ref().map_or("", |scene| &scene.name)
    }

    pub fn setup(&self, job: Job) -> Setup {
        Setup {
            rules: self.combinations[job.combination].clone(),
            scene: self.scene.clone(),
            seed: game_seed(self.master_seed, job.number),
        }
    }

    /// Plays `jobs` on `threads` threads, and reports them in their own order.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play<E: From<Error>>(
        &self,
        jobs: impl Iterator<Item = Job> + Clone + Send,
        threads: usize,
        mut report: impl FnMut(Job, super::Outcome) -> Result<(), E>,
    ) -> Result<(), E> {
        /// How far a thread may run ahead of the slowest. It bounds the memory in use.
        const LEAD: usize = 256;
        std::thread::scope(|scope| {
            let workers = (0..threads).map(|worker| {
                let (sender, results) = std::sync::mpsc::sync_channel(LEAD);
                let mut share = jobs.clone().skip(worker).step_by(threads);
                scope.spawn(move || {
                    let mut slot = None;
                    // Sending fails once the reporter has given up, and that ends the thread.
                    share.all(|job| {
                        let setup = self.setup(job);
                        let outcome = setup.start(&mut slot).and_then(|game| game.finish(drop));
                        let blame = |error: Error| {
                            error.within(format_args!(
                                "game {} ({})",
                                job.number,
                                setup.command_line()
                            ))
                        };
                        sender.send(outcome.map_err(blame)).is_ok()
                    })
                });
                results
            });
            let workers: Vec<_> = workers.collect();
            let outcomes = workers.iter().cycle().map_while(|results| results.recv().ok());
            jobs.zip(outcomes).try_for_each(|(job, outcome)| report(job, outcome?))
        })
    }
}
