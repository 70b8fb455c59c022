//! The flags that set a game's rules, made from the list of rules.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::eater::{
    Error, Rule, Rules,
    experiment::{NamedScene, Setup, fresh_seed},
};

const MAX_COMBINATIONS: usize = 10_000;

/// With `LISTS`, some rules take several values and every combination is meant.
pub(super) struct RuleArgs<const LISTS: bool> {
    pub seed: Option<u64>,
    scene: Option<PathBuf>,
    values: Vec<(Rule, Vec<String>)>,
}

impl<const LISTS: bool> RuleArgs<LISTS> {
    /// Every combination of the values given, with the last of [`Rule::ALL`] varying fastest.
    pub fn combinations(&self) -> Result<Vec<Rules>, Error> {
        let mut combinations = vec![Rules::default()];
        for (rule, values) in &self.values {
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
        if self.scene.is_none() {
            combinations.iter().try_for_each(Rules::check_crowd)?;
        }
        Ok(combinations)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn scene(&self, rules: &Rules) -> Result<Option<NamedScene>, Error> {
        use crate::eater::{Scene, files};
        let read = |path: &PathBuf| {
            let name = path.display().to_string().replace(char::is_control, " ");
            let scene = files::read(path).and_then(|bytes| Scene::from_csv(&bytes, rules));
            let scene = scene.map_err(|error| error.within(format_args!("scene {name}")))?.into();
            Ok(NamedScene { name, scene })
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
                .value_delimiter(is_list.then_some(','))
                .value_parser(move |text: &str| {
                    Rules::default().set(rule, text).map(|()| text.to_owned())
                })
        });
        let seed = flag("seed", "N").help("Decides the random bodies [default: fresh, and shown]");
        let scene = flag("scene", "FILE")
            .help("A CSV of bodies to use instead of random ones; - is standard input");
        command
            .arg(seed.value_parser(value_parser!(u64)))
            .args(rules)
            .arg(scene.value_parser(value_parser!(PathBuf)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const LISTS: bool> clap::FromArgMatches for RuleArgs<LISTS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |rule: Rule| Some((rule, matches.get_many::<String>(rule.flag())?.cloned().collect()));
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
