//! The command line's grammar.

use std::fmt;

use clap::{Parser, Subcommand};
use strum::VariantArray;

use super::rule_args::{RuleArgs, whole};
use crate::{
    bop::{
        Battery, Difficulty, FieldShape, Loadout, Rule, Rung,
        progress::TRICKS,
        run::rival::{Edition, Rival, Speed},
    },
    eater::{Error, setup::Setup},
    views::Views,
};

/// Defend three bunkers from falling boulders, or watch dots eat each other.
#[derive(Parser)]
#[command(
    name = "boulder-bop",
    version,
    args_override_self = true,
    after_help = "With no command, the title screen opens.\n\nExample:\n  boulder-bop eater --dots 300"
)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Window(WindowCommand),
    #[cfg(not(target_arch = "wasm32"))]
    #[command(flatten)]
    Headless(Box<super::commands::Command>),
}

#[derive(Subcommand)]
pub(super) enum WindowCommand {
    /// Go straight into Boulder Bop
    #[command(after_help = "Example:\n  boulder-bop play --seed 7 --difficulty hard")]
    Play {
        /// The same seed sends the same boulders [default: fresh]
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(0..=u64::MAX))]
        seed: Option<u64>,
        /// How fast and thick they fall [default: normal with a seed, and otherwise the saved choice]
        #[arg(long, value_name = "easy|normal|hard", value_parser = difficulty)]
        difficulty: Option<Difficulty>,
        /// The field's shape. The tall one suits an upright phone
        #[arg(long, value_name = "wide|tall", default_value = "wide", value_parser = one_of::<FieldShape>)]
        field: FieldShape,
        /// What the bunkers fire, unlocked or not [default: the saved choice, or missiles with a seed, rung or rule]
        #[arg(long, value_name = "missiles|railgun|flak|gravity", value_parser = one_of::<Battery>)]
        battery: Option<Battery>,
        /// How many of the ladder's rules are in force [default: the saved choice, or 0 with a seed, battery or rule]
        #[arg(long, value_name = "0-8", allow_negative_numbers = true, value_parser = whole(0..=Rung::TOP.number().into()))]
        rung: Option<u64>,
        /// One more of the ladder's rules, as the daily sky has, such as crosswind
        #[arg(long, value_name = "NAME", value_parser = one_of::<Rule>)]
        rule: Option<Rule>,
        /// Leaves out so many of the tricks that begin locked, as a newer player's run does [default: 0]
        #[arg(long, value_name = "0-6", requires = "seed", allow_negative_numbers = true, value_parser = whole(0..=TRICKS.len() as u64))]
        locked: Option<u64>,
        /// A friend's score on that seed, which is shown as you play
        #[arg(long, value_name = "SCORE", requires = "seed", allow_negative_numbers = true, value_parser = whole(0..=u64::MAX))]
        beat: Option<u64>,
        /// The game speed that the friend played at [default: 100]
        #[arg(long, value_name = "PERCENT", requires = "beat", value_parser = whole(50..=100))]
        beat_speed: Option<u64>,
        #[arg(long, value_name = "N", requires = "beat", value_parser = whole(1..=Edition::PRESENT.0))]
        #[arg(help = format!(
            "The edition of the rules that the friend played by. Today's is {}, and no other competes [default: {}]",
            Edition::PRESENT.0,
            Edition::UNNAMED.0
        ))]
        beat_rules: Option<u64>,
    },
    /// Watch the eater simulation
    #[command(after_help = "Example:\n  boulder-bop eater --dots 300 --speed 5 --seed 7")]
    Eater {
        /// Any of side-by-side, quadtree, tour and lesson-1 to lesson-5, with commas between them
        #[arg(long = "view", value_name = "VIEWS", value_parser = Views::read)]
        views: Option<Views>,
        #[command(flatten)]
        rules: RuleArgs<false>,
    },
}

fn difficulty(text: &str) -> Result<Difficulty, Error> {
    let found =
        Difficulty::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| Error::invalid(format_args!("must be easy, normal or hard, not {text:?}")))
}

fn one_of<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Result<T, Error> {
    let names: Vec<&str> = T::VARIANTS.iter().map(|&known| known.into()).collect();
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.map(|place| T::VARIANTS[place]).ok_or_else(|| {
        Error::invalid(format_args!("must be one of {}, not {text:?}", names.join(", ")))
    })
}

/// What the window opens on.
#[derive(Debug, PartialEq)]
pub(crate) enum View {
    Title,
    Play {
        seed: Option<u64>,
        difficulty: Option<Difficulty>,
        field: FieldShape,
        loadout: Option<Loadout>,
        locked: usize,
        to_beat: Option<Rival>,
    },
    Eater(Setup, Views),
}

impl WindowCommand {
    pub fn view(self) -> Result<View, Error> {
        match self {
            Self::Play {
                seed,
                difficulty,
                field,
                battery,
                rung,
                rule,
                locked,
                beat,
                beat_speed,
                beat_rules,
            } => {
                let speed = beat_speed.map_or(Speed::FULL, |percent| Speed::from(percent as u8));
                let rules = beat_rules.map_or(Edition::UNNAMED, Edition);
                let loadout =
                    (battery.is_some() || rung.is_some() || rule.is_some()).then(|| Loadout {
                        battery: battery.unwrap_or_default(),
                        rung: Rung::from(rung.unwrap_or(0) as u8),
                        rule,
                    });
                // A seed must give everyone the same game, whatever they last chose.
                Ok(View::Play {
                    seed,
                    difficulty: difficulty.or(seed.map(|_| Difficulty::Normal)),
                    field,
                    loadout,
                    locked: locked.unwrap_or(0) as usize,
                    to_beat: beat.map(|score| Rival { score, speed, rules }),
                })
            }
            Self::Eater { views, rules } => {
                Ok(View::Eater(rules.setup()?, views.unwrap_or_default()))
            }
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Title => "the title screen",
            Self::Play { .. } => "Boulder Bop",
            Self::Eater(..) => "the simulation",
        })
    }
}
