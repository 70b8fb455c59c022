//! Shots that were written down, fired again through the same intents as a player's.

use std::collections::VecDeque;

use bevy::{math::DVec2, prelude::*};

use crate::bop::{levels::Level, messages::Intents};

/// The shots still to fire, each with its time in the level.
#[derive(Resource)]
pub(crate) struct Replay(VecDeque<(f64, DVec2)>);

impl Replay {
    pub fn new(shots: impl IntoIterator<Item = (f64, DVec2)>) -> Self {
        let mut shots = Vec::from_iter(shots);
        shots.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(shots.into())
    }

    pub fn next_target(&self) -> Option<DVec2> {
        self.0.front().map(|&(_, target)| target)
    }
}

pub(crate) fn fire(mut replay: ResMut<Replay>, level: Res<Level>, mut intents: ResMut<Intents>) {
    while let Some((_, target)) = replay.0.pop_front_if(|(time, _)| *time <= level.time) {
        intents.shots.push(target);
    }
}
