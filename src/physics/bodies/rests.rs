//! Which bodies rest on each other, and what counts as resting. `resting` solves them.
//!
//! Lengths here are shares of a pair's *scale*, which is the smaller circle's diameter.

use bevy::prelude::*;

use super::{
    components::{BodyId, BodyKind},
    messages::Parting,
};

/// The most game seconds between two solves. It is a little over a usual tick, so that a game which writes
/// its bodies in each tick has one solve in each.
pub const PERIOD: f64 = 1.0 / 50.0;
/// A pair is solved while its gap is less than this.
pub const MARGIN: f64 = 0.25;
/// An overlap of up to this is left alone, or a pile would never be still.
pub const SLOP: f64 = 0.01;
/// Bodies at rest that would close by less than this in a period do not bounce.
const GENTLE: f64 = 0.03;

pub fn is_overlap(gap: f64, scale: f64) -> bool {
    scale > 0.0 && gap < -2.0 * SLOP * scale
}

pub fn is_gentle(closing_speed: f64, scale: f64) -> bool {
    closing_speed * PERIOD < GENTLE * scale
}

#[derive(Resource, Clone)]
pub struct Rests<K: BodyKind> {
    /// No slice may run past it. It is infinite while nothing rests.
    pub next_solve: f64,
    pub last_solve: f64,
    /// The latest solve's pairs, in order of their keys.
    pub pairs: Vec<Rest<K>>,
}

impl<K: BodyKind> Default for Rests<K> {
    fn default() -> Self {
        Self { next_solve: f64::INFINITY, last_solve: 0.0, pairs: Vec::new() }
    }
}

/// What a body rests on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    Body(BodyId),
    /// One of the arena's four.
    Wall(u8),
}

/// What is remembered of a pair from one solve to the next.
#[derive(Clone, Copy)]
pub struct Rest<K> {
    pub key: (BodyId, Support),
    pub impulse: f64,
    /// The two bodies, once the game has been told that they touch.
    pub touch: Option<([Entity; 2], [K; 2])>,
}

impl<K: BodyKind> Rest<K> {
    pub fn ids(&self) -> Option<[BodyId; 2]> {
        if let (ours, Support::Body(theirs)) = self.key { Some([ours, theirs]) } else { None }
    }

    /// Ends its touch, if it has one.
    pub fn part(&mut self, time: f64) -> Option<([BodyId; 2], Parting<K>)> {
        let (entities, kinds) = self.touch.take()?;
        Some((self.ids()?, Parting { time, entities, kinds }))
    }
}

impl<K: BodyKind> Rests<K> {
    pub fn has_any(&self) -> bool {
        self.next_solve.is_finite()
    }

    /// A body has come to rest at `time`.
    pub fn wake(&mut self, time: f64) {
        if !self.has_any() {
            self.solved_at(time);
        }
    }

    pub fn solved_at(&mut self, time: f64) {
        (self.last_solve, self.next_solve) = (time, (time + PERIOD).max(time.next_up()));
    }

    pub fn touches(&self) -> impl Iterator<Item = ([BodyId; 2], [Entity; 2])> {
        self.pairs.iter().filter_map(|rest| Some((rest.ids()?, rest.touch?.0)))
    }

    /// Ends the touches of a body that has left the game.
    pub fn part(
        &mut self,
        body: BodyId,
        time: f64,
    ) -> impl Iterator<Item = ([BodyId; 2], Parting<K>)> {
        let is_its =
            move |rest: &&mut Rest<K>| rest.key.0 == body || rest.key.1 == Support::Body(body);
        self.pairs.iter_mut().filter(is_its).filter_map(move |rest| rest.part(time))
    }

    /// Follows bodies that a restore has given new entities.
    pub fn rename(&mut self, new_name: impl Fn(Entity) -> Entity) {
        for (entities, _) in self.pairs.iter_mut().filter_map(|rest| rest.touch.as_mut()) {
            *entities = entities.map(&new_name);
        }
    }
}
