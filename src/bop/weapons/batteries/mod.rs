//! The batteries. Every one fires a [`Missile`](super::missiles::Missile), which its own systems then change, so
//! the tricks work with them all. Plain missiles need no systems, and the others have a file each.

pub(crate) mod flak;
pub(crate) mod gravity;
pub(crate) mod railgun;

use bevy::{math::DVec2, prelude::*};

use crate::bop::{
    Battery, Figures, Upgrade,
    field::Field,
    run::{Run, arsenal::Arsenal},
};

pub(crate) struct BatteryRow {
    pub name: &'static str,
    /// What it does, in one line.
    pub text: &'static str,
    /// The line that teaches it, at the start of a run.
    pub hint: &'static str,
    /// What unlocks it. The first needs nothing.
    pub feat: Option<Feat>,
    pub arsenal: Arsenal,
    pub has_no_use_for: &'static [Upgrade],
    /// Where a shot ends that is fired from the first point, at the second.
    pub shot_ends_at: fn(&Run, &Field, DVec2, DVec2) -> DVec2,
}

/// Something to do within one run, which teaches how a battery is played.
pub(crate) struct Feat {
    /// What to do, with the goal in it.
    pub task: &'static str,
    pub goal: u32,
    pub count: fn(&Figures) -> u32,
}

impl Battery {
    pub(crate) fn row(self) -> &'static BatteryRow {
        match self {
            Self::Missiles => &MISSILES,
            Self::Railgun => &railgun::ROW,
            Self::Flak => &flak::ROW,
            Self::Gravity => &gravity::ROW,
        }
    }

    /// A run condition.
    pub(crate) fn is_in_use(self) -> impl Fn(Res<Run>) -> bool {
        move |run| run.loadout.battery == self
    }
}

/// The first battery: a missile flies to the aim, and bursts there.
const MISSILES: BatteryRow = BatteryRow {
    name: "Missiles",
    text: "A missile bursts wide, where you aimed. One can stop a whole meal",
    hint: "Shoot ahead of a boulder to burst it",
    feat: None,
    arsenal: Arsenal::MISSILES,
    has_no_use_for: &[],
    shot_ends_at: |_, _, _, target| target,
};
