//! The flags that set a game's rules, made from the list of rules.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

#[cfg(not(target_arch = "wasm32"))]
use crate::eater::files::read as read_file;
use crate::{
    eater::{
        Error, RuleId, Rules, Scene,
        files::scene::Outside,
        lists::{self, MAX_COMBINATIONS},
        numbers,
        setup::{FIT_SCENE, NamedScene, Setup},
    },
    shared::fresh_seed,
};

/// With `LISTS`, each rule takes several values and every combination is meant.
pub(super) struct RuleArgs<const LISTS: bool> {
    pub seed: Option<u64>,
    pub scene: Option<PathBuf>,
    bodies: Option<String>,
    outside: Outside,
    given: Vec<Given>,
}

/// A rule's flag, as it was typed and as it was read.
#[derive(Clone)]
struct Given {
    rule: RuleId,
    #[cfg(not(target_arch = "wasm32"))]
    text: String,
    values: Vec<String>,
}

impl<const LISTS: bool> RuleArgs<LISTS> {
    /// Every combination of the values given, with the last of [`RuleId::ALL`] varying fastest.
    pub fn combinations(&self) -> Result<Vec<Rules>, Error> {
        let mut combinations = vec![Rules::default()];
        for Given { rule, values, .. } in &self.given {
            // The scene overrides this rule, so further values would only repeat the same games.
            let values = if self.is_overridden(*rule) { &values[..1] } else { values };
            if combinations.len() * values.len() > MAX_COMBINATIONS {
                return Err(Error::invalid(format_args!(
                    "the lists make more than {MAX_COMBINATIONS} combinations"
                )));
            }
            let mut extended = Vec::new();
            for mut rules in combinations {
                let first = extended.len();
                for value in values {
                    rules.set(*rule, value)?;
                    if extended[first..].contains(&rules) {
                        return Err(Error::invalid(format_args!(
                            "--{} lists {value} twice",
                            rule.flag()
                        )));
                    }
                    extended.push(rules.clone());
                }
            }
            combinations = extended;
        }
        if !self.has_scene() {
            if self.adds_dots() {
                return Err(Error::invalid("add-dots adds to a scene; with no scene, set dots"));
            }
            combinations.iter().try_for_each(Rules::check_crowd)?;
        }
        Ok(combinations)
    }

    fn has_scene(&self) -> bool {
        self.scene.is_some() || self.bodies.is_some()
    }

    fn adds_dots(&self) -> bool {
        let is_some = |value: &String| numbers::typed_whole(value, 1..=u64::MAX).is_ok();
        self.given
            .iter()
            .any(|given| given.rule == RuleId::AddDots && given.values.iter().any(is_some))
    }

    fn is_overridden(&self, rule: RuleId) -> bool {
        let rules = Rules { add_dots: self.adds_dots().into(), ..Rules::default() };
        self.has_scene() && !rules.is_in_play(rule, true)
    }

    /// Warnings about flags that may not do what the user meant.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn warnings(&self) -> Vec<String> {
        let overridden = self.given.iter().map(|given| given.rule);
        let overridden = overridden.filter(|&rule| self.is_overridden(rule));
        let overridden: Vec<_> = overridden.map(|rule| format!("--{}", rule.flag())).collect();
        let ignored = (!overridden.is_empty()).then(|| {
            let flag = if self.scene.is_some() { "scene" } else { "bodies" };
            format!("--{flag} gives the bodies, so it overrides {}", overridden.join(", "))
        });
        // Warns of `1,500`, which was probably meant as one number, but not of `100,200`, a common list.
        let lists = self.given.iter().filter(|Given { text, values, .. }| {
            numbers::looks_grouped(text) && values.len() == 2 && values[0].len() < 3
        });
        let lists = lists.map(|Given { rule, text, .. }| {
            format!(
                "--{} {text} is a list of two; for one number, write {}",
                rule.flag(),
                text.replace(',', "")
            )
        });
        let ranges =
            self.given.iter().flat_map(|given| lists::missed_ends(given.rule, &given.text));
        ignored.into_iter().chain(lists).chain(ranges).collect()
    }

    /// The scene, which must fit the arena of every combination.
    pub fn scene(&self, combinations: &[Rules]) -> Result<Option<NamedScene>, Error> {
        let mut strictest = combinations[0].clone();
        let fits_otherwise =
            |rules: &Rules| (rules.arena, rules.growth) != (strictest.arena, strictest.growth);
        if self.outside == Outside::Fit && combinations.iter().any(fits_otherwise) {
            return Err(Error::invalid(format_args!(
                "--{FIT_SCENE} fits to one arena and one growth; to list several, first write the fitted scene with simulate --{FIT_SCENE} --save-scene"
            )));
        }
        strictest.arena =
            combinations.iter().fold(strictest.arena, |least, rules| least.min(rules.arena));
        if let Some(line) = &self.bodies {
            let scene = self.read_scene(|outside| Scene::from_line(line, &strictest, outside));
            return Ok(Some(NamedScene::unfiled(scene.map_err(|error| error.within("bodies"))?)));
        }
        let Some(path) = &self.scene else {
            return Ok(None);
        };
        let name = path.display().to_string();
        let scene = read_file(path)
            .and_then(|bytes| {
                let read = |growth| {
                    let rules = Rules { growth, ..strictest.clone() };
                    self.read_scene(|outside| Scene::read(&bytes, &rules, outside))
                };
                // Any radii in the file must agree with each growth that is played.
                let other = combinations.iter().find(|rules| rules.growth != strictest.growth);
                other.map(|rules| read(rules.growth)).transpose()?;
                read(strictest.growth)
            })
            .map_err(|error| error.within(format_args!("scene {name}")))?;
        Ok(Some(NamedScene {
            is_fitted: self.outside == Outside::Fit,
            ..NamedScene::new(&name, scene)
        }))
    }

    /// Reads a scene as the flags ask. If fitting it would have helped, the error says so.
    fn read_scene(&self, read: impl Fn(Outside) -> Result<Scene, Error>) -> Result<Scene, Error> {
        read(self.outside).map_err(|error| match read(Outside::Fit) {
            Ok(_) => {
                Error::invalid(format_args!("{error}; --{FIT_SCENE} fits the scene to the arena"))
            }
            Err(_) => error,
        })
    }
}

#[cfg(target_arch = "wasm32")]
fn read_file(_: &std::path::Path) -> Result<Vec<u8>, Error> {
    Err(Error::invalid("a link cannot name a file; press Open scene in the simulation"))
}

impl RuleArgs<false> {
    pub fn setup(&self) -> Result<Setup, Error> {
        let mut combinations = self.combinations()?;
        let scene = self.scene(&combinations)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        Ok(Setup { rules: combinations.swap_remove(0), scene, seed })
    }
}

impl<const LISTS: bool> clap::Args for RuleArgs<LISTS> {
    fn augment_args(command: Command) -> Command {
        let heading = match LISTS {
            true => "Rules (each takes a list, such as 100,200; a number also takes FROM..TO:STEP)",
            false => "Rules",
        };
        let flag = |name: &'static str, value| {
            Arg::new(name)
                .long(name)
                .value_name(value)
                .allow_negative_numbers(true)
                .help_heading(heading)
        };
        let rules = RuleId::ALL.map(|rule| {
            let (value, help) = rule.row().help;
            flag(rule.flag(), value)
                .help(format!("{help} [default: {}]", Rules::default().get(rule)))
                .value_parser(move |text: &str| Given::read(rule, text, LISTS))
        });
        let seed = flag("seed", "N").help("Decides the random bodies [default: fresh, and shown]");
        let scene = flag("scene", "FILE")
            .help("A CSV of bodies, in place of random ones; - is standard input");
        let bodies = flag("bodies", "ROWS")
            .help("A small scene in one line: x,y,vx,vy,mass,team;x,y,…")
            .allow_hyphen_values(true)
            .conflicts_with("scene");
        let fit = Arg::new(FIT_SCENE)
            .long(FIT_SCENE)
            .action(ArgAction::SetTrue)
            .help_heading(heading)
            .help(
                "Move a scene that lies outside the arena to its middle, and scale its lengths and masses if need be",
            );
        command
            .arg(seed.value_parser(whole(0..=u64::MAX)))
            .args(rules)
            .arg(scene.value_parser(value_parser!(PathBuf)))
            .arg(bodies)
            .arg(fit)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const LISTS: bool> clap::FromArgMatches for RuleArgs<LISTS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |rule: RuleId| matches.get_one(rule.flag()).cloned();
        Ok(Self {
            seed: matches.get_one("seed").copied(),
            scene: matches.get_one("scene").cloned(),
            bodies: matches.get_one("bodies").cloned(),
            outside: if matches.get_flag(FIT_SCENE) { Outside::Fit } else { Outside::Refuse },
            given: RuleId::ALL.into_iter().filter_map(given).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// The parser of a flag that takes a whole number.
pub(super) fn whole(limits: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Error> + Clone {
    move |text| numbers::typed_whole(text, limits.clone())
}

/// The parser of a flag that takes a time.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn seconds(limits: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, Error> + Clone {
    move |text| numbers::typed_within(text, limits.clone())
}

impl Given {
    fn read(rule: RuleId, text: &str, is_list: bool) -> Result<Self, Error> {
        let values = if is_list { lists::values(rule, text)? } else { vec![text.to_owned()] };
        values.iter().try_for_each(|value| Rules::default().set(rule, value))?;
        Ok(Self {
            rule,
            #[cfg(not(target_arch = "wasm32"))]
            text: text.to_owned(),
            values,
        })
    }
}
