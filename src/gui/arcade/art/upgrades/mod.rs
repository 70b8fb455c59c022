//! How the upgrades look, in a file for each build.

mod chains;
mod farming;
mod fusions;
mod general;
mod marksman;

use super::signs::CardLook;
use crate::bop::Upgrade;

pub fn look(upgrade: Upgrade) -> &'static CardLook {
    match upgrade {
        Upgrade::Cluster => &chains::CLUSTER,
        Upgrade::Frost => &chains::FROST,
        Upgrade::Salvage => &chains::SALVAGE,
        Upgrade::Shrapnel => &chains::SHRAPNEL,
        Upgrade::Greed => &farming::GREED,
        Upgrade::Indigestion => &farming::INDIGESTION,
        Upgrade::Lure => &farming::LURE,
        Upgrade::Pet => &farming::PET,
        Upgrade::FasterMissiles => &general::FASTER_MISSILES,
        Upgrade::FasterReload => &general::FASTER_RELOAD,
        Upgrade::LongerChains => &general::LONGER_CHAINS,
        Upgrade::Rebuild => &general::REBUILD,
        Upgrade::Shields => &general::SHIELDS,
        Upgrade::WiderBlast => &general::WIDER_BLAST,
        Upgrade::Bullseye => &marksman::BULLSEYE,
        Upgrade::LastStand => &marksman::LAST_STAND,
        Upgrade::Mine => &marksman::MINE,
        Upgrade::Pierce => &marksman::PIERCE,
        Upgrade::BlackHole => &fusions::BLACK_HOLE,
        Upgrade::Dragon => &fusions::DRAGON,
        Upgrade::Jackpot => &fusions::JACKPOT,
        Upgrade::Salvo => &fusions::SALVO,
        Upgrade::Shatter => &fusions::SHATTER,
        Upgrade::Thunderbolt => &fusions::THUNDERBOLT,
    }
}
