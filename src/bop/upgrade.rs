//! The names of the upgrades and builds. Their rules are in `upgrades`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What ore buys between levels.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Upgrade {
    /// Some missiles burst twice as wide.
    WiderBlast,
    /// Missiles fly twice as fast, and slow what they hit.
    FasterMissiles,
    /// Bunkers reload sooner in a pause in the firing.
    FasterReload,
    /// Each link of a chain bursts wider and harder.
    LongerChains,
    /// Each standing bunker survives its next strike.
    Shields,
    /// A lost bunker stands again.
    Rebuild,
    /// A burst throws small ones.
    Cluster,
    /// A long chain returns a missile.
    Salvage,
    /// Chips fly at other boulders.
    Shrapnel,
    /// A blast's rim makes boulders slow and brittle.
    Frost,
    /// Bursts draw boulders in.
    Lure,
    /// A boulder that overeats bursts.
    Indigestion,
    /// A friend hunts the smaller boulders.
    Pet,
    /// Fat boulders return missiles.
    Greed,
    /// A missile flies on through what it hits.
    Pierce,
    /// A miss waits.
    Mine,
    /// A direct hit counts double.
    Bullseye,
    /// With a bunker down, some shots are doubled.
    LastStand,
    /// Lure and Mine, fused: a miss swallows all that comes near.
    BlackHole,
    /// Pet and Indigestion, fused: the pet belches blasts.
    Dragon,
    /// Frost and Shrapnel, fused: a chilled boulder bursts into icicles.
    Shatter,
    /// Pierce and Bullseye, fused: a direct hit leaps from boulder to boulder.
    Thunderbolt,
    /// Greed and Salvage, fused: a fat boulder's coins fly at the others.
    Jackpot,
    /// Cluster and Last stand, fused: all three bunkers fire together.
    Salvo,
}

/// Four upgrades that go together. To hold them all earns a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Build {
    /// Sets off long chains.
    Chains,
    /// Lets boulders fatten.
    Farming,
    /// Hits them square.
    Marksman,
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl Build {
    /// Every build.
    pub const ALL: &[Self] = Self::VARIANTS;
}
