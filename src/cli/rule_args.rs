//! The flags that set a game's rules, made from the list of rules.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::eater::{
    Error, Rule, Rules,
    experiment::{NamedScene, Setup, fresh_seed},
    numbers,
};

const MAX_COMBINATIONS: usize = 10_000;

/// With `LISTS`, some rules take several values and every combination is meant.
pub(super) struct RuleArgs<const LISTS: bool> {
    pub seed: Option<u64>,
    scene: Option<PathBuf>,
    /// Each rule that was given, as it was typed.
    values: Vec<(Rule, String)>,
}

impl<const LISTS: bool> RuleArgs<LISTS> {
    /// Every combination of the values given, with the last of [`Rule::ALL`] varying fastest.
    pub fn combinations(&self) -> Result<Vec<Rules>, Error> {
        let mut combinations = vec![Rules::default()];
        for (rule, text) in &self.values {
            let mut values = items::<LISTS>(*rule, text)?;
            if self.is_overridden(*rule) {
                // More would only repeat the same games under different labels.
                values.truncate(1);
            }
            if combinations.len() * values.len() > MAX_COMBINATIONS {
                return Err(Error::invalid(format_args!(
                    "the lists make more than {MAX_COMBINATIONS} combinations"
                )));
            }
            let mut extended = Vec::new();
            for mut rules in combinations {
                let first = extended.len();
                for value in &values {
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
        if self.scene.is_none() {
            combinations.iter().try_for_each(Rules::check_crowd)?;
        }
        Ok(combinations)
    }

    fn is_overridden(&self, rule: Rule) -> bool {
        self.scene.is_some() && rule.is_about_random_bodies()
    }

    /// What may not do what was meant.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn warnings(&self) -> Vec<String> {
        let overridden = self.values.iter().filter(|(rule, _)| self.is_overridden(*rule));
        let overridden: Vec<_> = overridden.map(|(rule, _)| format!("--{}", rule.flag())).collect();
        let ignored = (!overridden.is_empty()).then(|| {
            format!("--scene gives the bodies, so it overrides {}", overridden.join(", "))
        });
        // `100,200` is too usual a list to remark on, and `1,500` too unusual not to.
        let lists = self.values.iter().filter(|(rule, text)| {
            numbers::looks_grouped(text)
                && items::<LISTS>(*rule, text)
                    .is_ok_and(|items| items.len() == 2 && items[0].len() < 3)
        });
        let lists = lists.map(|(rule, text)| {
            format!(
                "--{} {text} is a list of two; for one number, write {}",
                rule.flag(),
                text.replace(',', "")
            )
        });
        ignored.into_iter().chain(lists).collect()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn scene(&self, rules: &Rules) -> Result<Option<NamedScene>, Error> {
        use crate::eater::{Scene, files};
        let read = |path: &PathBuf| {
            let name = path.display().to_string();
            let scene = files::read(path).and_then(|bytes| Scene::from_csv(&bytes, rules));
            scene
                .map(|scene| NamedScene::new(&name, scene))
                .map_err(|error| error.within(format_args!("scene {name}")))
        };
        self.scene.as_ref().map(read).transpose()
    }

    #[cfg(target_arch = "wasm32")]
    pub fn scene(&self, _: &Rules) -> Result<Option<NamedScene>, Error> {
        let refusal =
            || Error::invalid("a link cannot name a scene file; use Open scene in the simulation");
        self.scene.as_ref().map_or(Ok(None), |_| Err(refusal()))
    }
}

impl RuleArgs<false> {
    pub fn setup(&self) -> Result<Setup, Error> {
        let rules = self.combinations()?.swap_remove(0);
        Ok(Setup { scene: self.scene(&rules)?, seed: self.seed.unwrap_or_else(fresh_seed), rules })
    }
}

impl<const LISTS: bool> clap::Args for RuleArgs<LISTS> {
    fn augment_args(command: Command) -> Command {
        let flag = |name: &'static str, value| {
            Arg::new(name)
                .long(name)
                .value_name(value)
                .allow_negative_numbers(true)
                .help_heading("Rules")
        };
        let rules = Rule::ALL.map(|rule| {
            let (value, help) = describe(rule);
            let is_list = LISTS && takes_list(rule);
            let list_note = if is_list { "; takes a comma-separated list" } else { "" };
            flag(rule.flag(), value)
                .help(format!("{help}{list_note} [default: {}]", Rules::default().get(rule)))
                .value_parser(move |text: &str| {
                    let check = |item| Rules::default().set(rule, item);
                    items::<LISTS>(rule, text)?
                        .into_iter()
                        .try_for_each(check)
                        .map(|()| text.to_owned())
                })
        });
        let seed = flag("seed", "N").help("Decides the random bodies [default: fresh, and shown]");
        let scene = flag("scene", "FILE")
            .help("A CSV of bodies to use instead of random ones; - is standard input");
        command
            .arg(seed.value_parser(whole(0..=u64::MAX)))
            .args(rules)
            .arg(scene.value_parser(value_parser!(PathBuf)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const LISTS: bool> clap::FromArgMatches for RuleArgs<LISTS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |rule: Rule| Some((rule, matches.get_one::<String>(rule.flag())?.clone()));
        Ok(Self {
            seed: matches.get_one("seed").copied(),
            scene: matches.get_one("scene").cloned(),
            values: Rule::ALL.into_iter().filter_map(given).collect(),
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

fn items<const LISTS: bool>(rule: Rule, text: &str) -> Result<Vec<&str>, Error> {
    if LISTS && takes_list(rule) { numbers::list_items(text) } else { Ok(vec![text]) }
}

fn takes_list(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, Dots | Giants | GiantMass | Absorb | Speed | Collisions)
}

/// The name of a rule's value, and its line of help.
fn describe(rule: Rule) -> (&'static str, &'static str) {
    match rule {
        Rule::Dots => ("N", "How many small white dots"),
        Rule::DotMass => ("MIN..MAX", "The range of a dot's mass"),
        Rule::Giants => ("N", "How many bodies get a head start"),
        Rule::GiantMass => ("M", "Each giant's mass"),
        Rule::Arena => ("WxH", "The size of the box"),
        Rule::Heading => ("same|random", "Which way the bodies set out"),
        Rule::Growth => ("linear|area", "Radius is the mass, or its square root"),
        Rule::Absorb => ("F", "The share of a meal's mass that the eater gains"),
        Rule::Speed => ("S", "A tick's length, in sixtieths of a game second"),
        Rule::Collisions => {
            ("exact|frames", "Every contact, or only overlaps at the end of a tick")
        }
        Rule::TimeLimit => ("SECONDS", "When a game is given up as undecided"),
    }
}
