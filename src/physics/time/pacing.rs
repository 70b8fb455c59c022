//! Chooses each slice's length. A longer slice has larger swept boxes and so more false positives, while shorter ones
//! mean more tree rebuilds. So each is sized from the last one's false positives. No result depends on it.
//!
//! A *false positive* is a pair whose swept boxes overlap, but whose boxes were apart as the tree was built. So a shorter
//! slice might have avoided it.
//!
//! If the length wanted is several ticks, the tree looks ahead that far, and the slices of those ticks all keep it.

use bevy::{math::DVec2, prelude::*};

use super::clock::{Clock, Interruption, Stage, StepError};
use crate::physics::bodies::{
    by_kind::PerKind,
    components::{BodyKind, InPlay, Velocity},
    laws::{CurrentLaws, Detection},
    rests::Rests,
};

/// The first guess: how far a typical body moves in a slice, as a fraction of the mean spacing between bodies.
const FIRST_SLICE_IN_GAPS: f64 = 0.45;
/// The false positives to aim for, per body and per slice. They cost about as much as a slice's fixed work.
const PAIRS_A_BODY: f64 = 0.5;
const PAIRS_A_SLICE: f64 = 50.0;
/// A slice is cut short once it has this many times its target of false positives.
const OVERRUN: f64 = 6.0;
/// The largest factors by which a slice can be shorter, and longer, than the last.
const MOST_SHRINKAGE: f64 = 8.0;
const MOST_GROWTH: f64 = 2.0;
/// A slice is stretched by up to this factor to reach the tick's end, since a short remainder needs a whole tree.
const MOST_STRETCH: f64 = 1.5;
/// Once a calm has outlasted the last, it is trusted to go on for this many times as long as it has.
const TRUST: f64 = 8.0;
const MOST_TICKS_AHEAD: f64 = 64.0;
/// A share of a tick that covers the rounding of a game's times.
const TICK_SLACK: f64 = 0.01;
/// Recognising a false positive costs as much as testing the pair, so only one pair in this many is checked.
pub const SAMPLING: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Pacing {
    /// How far the tree and the queue look ahead. It is the slice's end, or some ticks later.
    pub horizon: f64,
    /// Whether this slice goes on with the last one's tree and queue.
    pub keeps_tree: bool,
    /// An estimate of the tree's candidate pairs that overlap only because their boxes are swept.
    pub false_positives: usize,
    /// How many false positives cut the slice short. `usize::MAX` if it cannot be any shorter.
    pub limit: usize,
    /// The velocity of the swept boxes' frame of reference: the bodies' mean if they drift together, or else zero.
    pub frame: DVec2,
    /// Whether nothing moved as the slice began.
    #[cfg_attr(not(feature = "commands"), expect(dead_code))]
    pub is_still: bool,
    /// The number of false positives to aim for.
    target: f64,
    /// The game seconds that the tree covers. `stride` is the length wanted, before a tick's end or a retry cut it.
    length: f64,
    stride: Option<f64>,
    /// Where the next slice must end, if the last was abandoned as too long.
    retry_until: Option<f64>,
    /// Where the latest slice was to end. If the next begins elsewhere, the tree is no use to it.
    planned_end: f64,
    /// When a tree was last thrown away early, or would have been.
    calm_since: f64,
    /// How long the calm before that lasted.
    last_calm: f64,
}

impl Pacing {
    /// Lets the tree and the queue last no longer than this slice.
    pub fn stop_looking_ahead(&mut self, clock: &Clock) {
        if self.calm_since <= clock.start {
            self.last_calm = clock.start - self.calm_since;
        }
        (self.horizon, self.calm_since) = (clock.end, clock.end);
    }

    /// The game has changed too much, so this slice gets a tree that covers it alone. If it was to keep the last one's,
    /// it is abandoned and planned again.
    pub fn need_tree_of_its_own(&mut self, clock: &mut Clock) {
        self.stop_looking_ahead(clock);
        if self.keeps_tree {
            clock.interruption = Some(Interruption::ResumeAt(clock.start));
        } else {
            self.length = clock.end - clock.start;
        }
    }

    /// How much longer the game is likely to leave the bodies alone. Many write them at a steady beat.
    fn calm_ahead(&self, now: f64, tick: f64) -> f64 {
        match now - self.calm_since {
            ..0.0 => 0.0,
            calm if calm < self.last_calm + tick / 2.0 => self.last_calm - calm,
            calm => TRUST * calm,
        }
    }

    /// Where a retry should end, when a slice exceeds `limit` before any of it is played.
    pub fn shorter_end(&self, clock: &Clock) -> f64 {
        clock.start + self.length / MOST_SHRINKAGE
    }

    /// Abandons the slice unplayed, to retry with one that ends at `time`. The tick fails if that is no shorter.
    pub fn retry(&mut self, clock: &mut Clock, time: f64) {
        let is_shorter = time.min(clock.end) < self.horizon && clock.start < self.horizon;
        self.retry_until = is_shorter.then_some(time);
        clock.interruption = Some(if is_shorter {
            Interruption::ResumeAt(clock.start)
        } else {
            Interruption::Failed(StepError::TooCrowded { time })
        });
    }

    /// The stride that would have met the target. False positives grow with the square of a slice's length.
    fn next_stride(&self) -> Option<f64> {
        let stride = self.stride?;
        let change = (self.target / self.false_positives as f64).sqrt();
        let fitting = self.length * change.clamp(1.0 / MOST_SHRINKAGE, MOST_GROWTH);
        // A slice under its target never shortens the stride: it may have been just the short remainder of a tick.
        Some(if change >= 1.0 { fitting.max(stride) } else { fitting })
    }
}

/// How a crowd moves.
#[derive(Default)]
struct Motion {
    sum: DVec2,
    sum_of_squares: DVec2,
    /// The greatest speed on each axis.
    fastest: DVec2,
}

impl Motion {
    fn of(velocity: DVec2) -> Self {
        Self { sum: velocity, sum_of_squares: velocity * velocity, fastest: velocity.abs() }
    }

    fn and(self, other: Self) -> Self {
        Self {
            sum: self.sum + other.sum,
            sum_of_squares: self.sum_of_squares + other.sum_of_squares,
            fastest: DVec2::select(self.fastest.cmplt(other.fastest), other.fastest, self.fastest),
        }
    }
}

/// Sets the clock to the next slice, and decides whether it needs a new tree and how far that is to look ahead.
pub fn plan_slice<K: BodyKind>(
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    (laws, rests): (Res<CurrentLaws<K>>, Res<Rests<K>>),
    bodies: Query<(&Velocity, &K), InPlay<K>>,
) {
    clock.enter(Stage::Moved);
    let (now, goal) = (clock.end, clock.goal.min(rests.next_solve));
    let count = bodies.iter().len() as f64;
    let motion = bodies.iter().fold(Motion::default(), |all, (one, _)| all.and(Motion::of(one.0)));
    let (mean, mean_square) = (motion.sum / count, motion.sum_of_squares.element_sum() / count);
    let is_swept = laws.detection == Detection::Swept;
    let moves_as_one = is_swept && mean.length_squared() > mean_square / 2.0;
    let is_still = motion.fastest == DVec2::ZERO;

    // Each pair test steps through both bodies' bounces, so a tree is kept to about one crossing.
    let crossing = |speed: DVec2| (laws.arena / speed).min_element();

    let is_unbroken = pacing.planned_end == now;
    if is_unbroken
        && now.max(goal) < pacing.horizon
        && pacing.horizon - now <= MOST_STRETCH * crossing(motion.fastest)
    {
        (clock.start, clock.end) = (now, goal.max(now));
        **pacing = Pacing { keeps_tree: true, is_still, planned_end: clock.end, ..**pacing };
        return;
    }

    // Sampled detection tests at each slice's end, so splitting its tick would add samples.
    let stride = if is_swept && !is_still {
        let gap = (laws.arena.element_product() / count).sqrt();
        let guess = || FIRST_SLICE_IN_GAPS * gap / (mean_square / 2.0).sqrt();
        let wanted = pacing.next_stride().unwrap_or_else(guess);
        let walled_speed = |(velocity, &kind): (&Velocity, &K)| {
            DVec2::select(laws.bounces(kind), velocity.abs(), DVec2::ZERO)
        };
        if wanted <= crossing(motion.fastest) {
            wanted
        } else {
            wanted.min(crossing(bodies.iter().map(walled_speed).fold(DVec2::ZERO, DVec2::max)))
        }
    } else {
        f64::INFINITY
    };
    let planned = if goal - now <= MOST_STRETCH * stride { goal } else { now + stride };
    let end = pacing.retry_until.unwrap_or(planned.max(now.next_up()));
    (clock.start, clock.end) = (now, end.min(goal).max(now));

    // The next ticks are taken to be as long as this one. Bodies at rest are written in nearly all.
    let tick = clock.end - now;
    if !is_unbroken {
        pacing.calm_since = clock.end;
    }
    let ahead = stride.min(crossing(motion.fastest)).min(pacing.calm_ahead(now, tick));
    let ticks = (ahead / tick + TICK_SLACK).floor().min(MOST_TICKS_AHEAD);
    let looks_ahead = is_swept && clock.end == clock.goal && !rests.has_any() && ticks >= 2.0;
    let horizon = match looks_ahead {
        true => (now + (ticks + TICK_SLACK) * tick).clamp(clock.end, f64::MAX),
        false => clock.end,
    };

    let (length, target) = (horizon - now, PAIRS_A_BODY * count + PAIRS_A_SLICE);
    let shorter = length / MOST_SHRINKAGE;
    let can_shrink = is_swept && now + shorter > now;
    **pacing = Pacing {
        horizon,
        keeps_tree: false,
        false_positives: 0,
        limit: if can_shrink { (OVERRUN * target) as usize } else { usize::MAX },
        frame: if moves_as_one { mean } else { DVec2::ZERO },
        is_still,
        target,
        length,
        stride: (is_swept && !is_still).then_some(stride),
        retry_until: None,
        planned_end: clock.end,
        ..**pacing
    };
}

/// Whether nothing moved as the latest slice began.
#[cfg(feature = "commands")]
pub(crate) fn is_still<K: BodyKind>(world: &World) -> bool {
    world.resource::<PerKind<K, Pacing>>().is_still
}
