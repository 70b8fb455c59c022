//! What is chosen before a run. Each battery's rules are in a file of its own, in `weapons/batteries`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What a run is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Loadout {
    /// What the bunkers fire.
    pub battery: Battery,
}

/// What the bunkers fire.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Battery {
    /// A missile flies to the aim, and bursts there.
    #[default]
    Missiles,
    /// A slug hits all that lies on its line, at once.
    Railgun,
    /// A fan of shells bursts low in the sky.
    Flak,
    /// A well draws boulders together, and crushes those that have eaten.
    Gravity,
}

impl Battery {
    /// Every battery.
    pub const ALL: &[Self] = Self::VARIANTS;
}
