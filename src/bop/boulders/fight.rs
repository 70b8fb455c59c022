//! The state of a fight with a boss: its bar, and what it is doing. Each boss's own rules are in `bosses`.

use bevy::prelude::*;

use super::{
    row,
    rows::{BossRow, Move},
    steering::SteeredByBoss,
};
use crate::bop::{Kind, messages::Stage, run::loss::FightSoFar, tuning::TICK};

/// For this long after a boss closes, missiles that were already on their way are not held against the player.
const FORGIVENESS: f64 = 0.8;

/// A body of the boss. The twins are two.
#[derive(Component, Default)]
#[require(SteeredByBoss)]
pub(crate) struct Boss;

/// It exists while a boss is in the sky.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Fight {
    pub boss: Kind,
    /// Which part of the bar is being fought over, from 0, and how many parts there are.
    pub phase: usize,
    pub phases: usize,
    /// The hits that this part still takes.
    pub health: u32,
    pub stage: Stage,
    /// The ticks since the stage began. None until the first.
    ticks: Option<u32>,
    /// The seconds since the boss came.
    pub seconds: f64,
    /// The boulders that it has yet to spit back, for the missiles and the food that it has swallowed.
    pub mouthful: u32,
    pub so_far: FightSoFar,
}

impl Fight {
    pub fn new(boss: Kind, phases: usize) -> Self {
        let mut fight = Self {
            boss,
            phase: 0,
            phases,
            health: 0,
            stage: Stage::Entering,
            ticks: None,
            seconds: 0.0,
            mouthful: 0,
            so_far: default(),
        };
        fight.health = fight.row().hits;
        fight
    }

    pub fn row(&self) -> &'static BossRow {
        row(self.boss).boss.as_ref().expect("only a boss has a fight")
    }

    pub fn present_move(&self) -> Move {
        self.of_phase::<Move>(&self.row().moves)
    }

    /// The one of three that belongs to this phase. A fourth phase has the third's.
    pub fn of_phase<'a, T>(&self, three: &'a [T; 3]) -> &'a T {
        &three[self.phase.min(2)]
    }

    /// The hits that the whole bar still takes.
    pub fn hits_left(&self) -> u32 {
        self.health + (self.phases - 1 - self.phase) as u32 * self.row().hits
    }

    pub fn enter(&mut self, stage: Stage) {
        self.so_far.openings += u32::from(stage == Stage::Open);
        (self.stage, self.ticks) = (stage, None);
    }

    pub(super) fn count_tick(&mut self) {
        self.ticks = Some(self.ticks.map_or(0, |ticks| ticks + 1));
        self.seconds += TICK;
    }

    pub fn stage_seconds(&self) -> f64 {
        f64::from(self.ticks.unwrap_or(0)) * TICK
    }

    /// True in the one tick that is so many seconds into `stage`.
    pub fn is_at(&self, stage: Stage, seconds: f64) -> bool {
        self.stage == stage && self.ticks == Some((seconds / TICK).round() as u32)
    }

    pub fn is_past(&self, stage: Stage, seconds: f64) -> bool {
        self.stage == stage && self.stage_seconds() >= seconds
    }

    /// Whether a missile that touched the boss now would be swallowed, and come back as a boulder.
    pub fn swallows(&self) -> bool {
        self.stage == Stage::Attacking || self.is_past(Stage::WindingUp, FORGIVENESS)
    }

    /// Takes hits off the present part of the bar. None carry over to the next, so no phase can be skipped.
    pub fn hurt(&mut self, hits: u32) {
        self.so_far.hits += hits;
        self.health = self.health.saturating_sub(hits);
        if self.health > 0 {
            return;
        }
        if self.phase + 1 < self.phases {
            (self.phase, self.health) = (self.phase + 1, self.row().hits);
            self.enter(Stage::Reeling);
        } else {
            self.enter(Stage::Dying);
        }
    }

    pub fn heal(&mut self) {
        self.health = (self.health + 1).min(self.row().hits);
    }
}
