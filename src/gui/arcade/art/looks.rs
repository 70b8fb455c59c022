//! Finds the looks of each kind, act, battery, upgrade and rule. The compiler asks here for those of a new one.

use bevy::prelude::*;

use super::{
    batteries::{self, BatteryLook},
    bosses, boulders,
    feedback::Feedback,
    ladder,
    signs::CardLook,
    style::Style,
};
pub use super::{bosses::feedback as of_stage, upgrades::look as of_upgrade};
use crate::{
    bop::{Battery, Build, Kind, Rule, messages::Act},
    gui::kit::palette,
};

/// A weapon, which is never drawn as a boulder, has the plain one's.
pub fn style(kind: Kind) -> &'static Style {
    match kind {
        Kind::Plain | Kind::Missile | Kind::Blast => &boulders::PLAIN,
        Kind::Splitter => &boulders::SPLITTER,
        Kind::Shard => &boulders::SHARD,
        Kind::Comet => &boulders::COMET,
        Kind::Bouncer => &boulders::BOUNCER,
        Kind::Snowball => &boulders::SNOWBALL,
        Kind::Geode => &boulders::GEODE,
        Kind::Crystal => &boulders::CRYSTAL,
        Kind::Bomb => &boulders::BOMB,
        Kind::Lob => &boulders::LOB,
        Kind::Magnet => &boulders::MAGNET,
        Kind::Hunter => &boulders::HUNTER,
        Kind::Pebble => &boulders::PEBBLE,
        Kind::Pet => &boulders::PET,
        Kind::Glutton => &bosses::glutton::GLUTTON,
        Kind::Brood => &bosses::brood::BROOD,
        Kind::Young => &bosses::brood::YOUNG,
        Kind::Twin => &bosses::twins::TWIN,
        Kind::Ogre => &bosses::twins::OGRE,
        Kind::Sapper => &bosses::maw::SAPPER,
        Kind::Maw => &bosses::maw::MAW,
    }
}

pub fn of_act(act: Act) -> &'static Feedback {
    match act {
        Act::TurnedMissile => &boulders::TURNED_MISSILE,
        Act::Opened => &boulders::OPENED,
        Act::Exploded => &boulders::EXPLODED,
        Act::Primed => &boulders::PRIMED,
        Act::Hatched => &bosses::brood::HATCHED,
        Act::Huddled => &bosses::brood::HUDDLED,
        Act::ChainedTooSoon => &bosses::brood::CHAINED_TOO_SOON,
        Act::Healed => &bosses::brood::HEALED,
        Act::Inhaled => &bosses::glutton::INHALED,
        Act::Bristled => &bosses::twins::BRISTLED,
        Act::Merged => &bosses::twins::MERGED,
        Act::Spat => &bosses::twins::SPAT,
        Act::SwallowedMissile => &bosses::maw::SWALLOWED_MISSILE,
        Act::Choked => &bosses::maw::CHOKED,
        Act::Nibbled => &boulders::NIBBLED,
        Act::Crumbled => &boulders::CRUMBLED,
        Act::Collapsed => &batteries::COLLAPSED,
    }
}

pub fn of_battery(battery: Battery) -> &'static BatteryLook {
    match battery {
        Battery::Missiles => &batteries::MISSILES,
        Battery::Railgun => &batteries::RAILGUN,
        Battery::Flak => &batteries::FLAK,
        Battery::Gravity => &batteries::GRAVITY,
    }
}

pub fn of_rule(rule: Rule) -> &'static CardLook {
    match rule {
        Rule::HeavyRock => &ladder::HEAVY_ROCK,
        Rule::Crosswind => &ladder::CROSSWIND,
        Rule::Strays => &ladder::STRAYS,
        Rule::Hunger => &ladder::HUNGER,
        Rule::LastGasp => &ladder::LAST_GASP,
        Rule::ShortSupply => &ladder::SHORT_SUPPLY,
        Rule::Aftershocks => &ladder::AFTERSHOCKS,
        Rule::FreeFall => &ladder::FREE_FALL,
    }
}

pub const FUSION_COLOUR: Color = palette::ORCHID;

pub fn build_colour(build: Build) -> Color {
    match build {
        Build::Chains => palette::GOLD,
        Build::Farming => palette::LIME,
        Build::Marksman => palette::ICE,
    }
}
