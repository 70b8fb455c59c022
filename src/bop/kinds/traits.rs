//! The components that give a boulder a behaviour. Any kind's row can carry any of them, and
//! `behaviours` holds their systems.

use crate::bop::Kind;
use bevy::{math::DVec2, prelude::*};

/// Breaks into a piece for each bunker as it falls past a height.
#[derive(Component, Clone, Copy)]
pub struct Splits {
    pub height: f64,
    pub into: Kind,
}

/// Becomes another kind some seconds after it appears.
#[derive(Component, Clone, Copy)]
pub struct Becomes {
    pub kind: Kind,
    pub after: f64,
    /// The game time at which it appeared, once a tick has seen it.
    pub since: Option<f64>,
}

/// Turns missiles and their blasts. A chain, a heavy blow or a meal opens it, and so does falling
/// past a height, which leaves a last chance.
#[derive(Component, Clone, Copy)]
pub struct Shell {
    pub inside: Kind,
    pub burns_off_at: f64,
}

/// The part of a boulder's velocity that is not its own course: wind, pulls and flinches.
#[derive(Component, Clone, Copy, Default)]
pub struct Drift(pub DVec2);

/// The wind carries it, the less the heavier it is.
#[derive(Component)]
pub struct Windblown;

/// Draws boulders within `reach` towards it, at `pace`.
#[derive(Component, Clone, Copy)]
pub struct Pulls {
    pub reach: f64,
    pub pace: f64,
}

/// Chases the nearest smaller boulder within `reach`, and shies from blasts.
#[derive(Component, Clone, Copy)]
pub struct Hunts {
    pub reach: f64,
    pub pace: f64,
}

/// Steers for the nearest standing bunker.
#[derive(Component)]
pub struct Homes;

/// Rises to a height under gravity, and falls again.
#[derive(Component, Clone, Copy)]
pub struct Arcs {
    pub apex: f64,
    /// It follows from how hard it was thrown, once a tick has seen that.
    pub gravity: Option<f64>,
}

/// Bursts this wide, and passes that on, wider, to whatever eats it.
#[derive(Component, Clone, Copy)]
pub struct Explosive {
    pub reach: f64,
}

/// Frost has slowed it for good.
#[derive(Component)]
pub struct Chilled;

/// Something done every `period` seconds, once its boulder is well in view.
#[derive(Clone, Copy)]
pub struct Rhythm {
    pub period: f64,
    pub elapsed: f64,
    pub beats: u32,
}

impl Rhythm {
    /// The first beat comes soon.
    pub const fn every(period: f64) -> Self {
        Self { period, elapsed: period - 0.5, beats: 0 }
    }

    /// Moves on by `seconds`. True if that brings a beat.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.elapsed += seconds;
        let is_due = self.elapsed >= self.period;
        if is_due {
            (self.elapsed, self.beats) = (0.0, self.beats + 1);
        }
        is_due
    }
}

/// Drops young on each beat, and some seconds later calls back those that live, to eat them.
#[derive(Component, Clone, Copy)]
pub struct Broods {
    pub young: Kind,
    pub count: u32,
    pub calls_after: f64,
    pub rhythm: Rhythm,
}

impl Broods {
    pub fn is_calling(&self) -> bool {
        self.rhythm.beats > 0 && self.rhythm.elapsed >= self.calls_after
    }
}

#[derive(Component, Clone, Copy)]
pub struct YoungOf(pub Entity);

/// Drifts towards another like it, and is knocked back by each hit. If it eats that one, it becomes
/// something worse.
#[derive(Component, Clone, Copy)]
pub struct Twinned {
    pub pace: f64,
    pub together: Kind,
    /// How fast it is still being knocked back.
    pub recoil: f64,
}

/// Throws a boulder at a bunker on each beat.
#[derive(Component, Clone, Copy)]
pub struct Spits(pub Rhythm);

/// Swallows missiles, shrugs off blasts, and takes every bunker if it lands. Only what is explosive hurts
/// it. On each beat it draws in a bomb, which other boulders fall to steal.
#[derive(Component, Clone, Copy)]
pub struct Devours {
    pub bombs_to_go: u32,
    pub rhythm: Rhythm,
}

/// A bomb that keeps heading for what is drawing it in, whatever else tugs at it.
#[derive(Component, Clone, Copy)]
pub struct BaitFor(pub Entity);

impl Devours {
    /// Near its end, more thieves come for each bomb.
    pub fn is_desperate(&self) -> bool {
        self.bombs_to_go <= 2
    }
}
