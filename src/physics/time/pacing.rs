//! How long a slice is. A longer one puts forward more pairs for nothing, and a shorter one builds more
//! trees, so each is sized by the work that the last one caused. No result depends on the choice.
//!
//! A *false positive* is a pair whose boxes overlap in the tree, but whose bodies do not meet.

use bevy::{math::DVec2, prelude::*};

use super::{
    clock::{Clock, Interruption, StepError},
    turns::PerKind,
};
use crate::physics::bodies::{
    components::{BodyKind, InPlay, Velocity},
    laws::{CurrentLaws, Detection},
};

/// The first guess: how far a typical body goes in a slice, in gaps between evenly spread neighbours.
const FIRST_SLICE_IN_GAPS: f64 = 0.45;
/// The false positives that cost as much as a slice does anyway: for each body, and for the slice itself.
const PAIRS_A_BODY: f64 = 0.5;
const PAIRS_A_SLICE: f64 = 50.0;
/// A slice that causes this many times its due is cut short.
const OVERRUN: f64 = 6.0;
/// The most that one slice is shorter, and longer, than the last.
const MOST_SHRINKAGE: f64 = 8.0;
const MOST_GROWTH: f64 = 2.0;
/// To tell that a pair is a false positive costs as much as to test it, so only one in so many is looked at.
pub const SAMPLING: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Pacing {
    /// The pairs that the slice has put forward, and that one of no length would not have.
    pub false_positives: usize,
    /// How many of those cut it short. There is no limit if it cannot be shorter.
    pub limit: usize,
    /// The velocity of the frame that boxes are drawn in. A crowd that moves as one is at rest in it.
    pub frame: DVec2,
    /// Whether nothing moved as the slice began.
    pub is_still: bool,
    /// The false positives that the slice was meant to cause.
    due: f64,
    /// The seconds that it was given, and that it would have had if its tick were no nearer an end.
    length: f64,
    stride: Option<f64>,
    /// Where the next slice must end, since the last was given up as too long.
    retry_until: Option<f64>,
}

impl Pacing {
    /// Where to end instead, when a slice has reached its limit before any of it was played.
    pub fn shorter_end(&self, clock: &Clock) -> f64 {
        clock.start + self.length / MOST_SHRINKAGE
    }

    /// Gives up the slice unplayed, for one that ends at `time`. That fails if it would be no shorter.
    pub fn retry(&mut self, clock: &mut Clock, time: f64) {
        let is_shorter = time < clock.end && clock.start < clock.end;
        self.retry_until = is_shorter.then_some(time);
        clock.interruption = Some(if is_shorter {
            Interruption::ResumeAt(clock.start)
        } else {
            Interruption::Failed(StepError::TooCrowded { time })
        });
    }

    /// The stride that would have caused what was due. False positives go with the square of a length.
    fn next_stride(&self) -> Option<f64> {
        let stride = self.stride?;
        let change = (self.due / self.false_positives as f64).sqrt();
        let fitting = self.length * change.clamp(1.0 / MOST_SHRINKAGE, MOST_GROWTH);
        // That a tick's last scrap was cheap says nothing against the stride.
        Some(if change >= 1.0 { fitting.max(stride) } else { fitting })
    }
}

/// How a crowd moves.
#[derive(Default)]
struct Motion {
    sum: DVec2,
    sum_of_squares: DVec2,
    /// On each axis.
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

/// Sets the clock to the next slice.
pub fn plan_slice<K: BodyKind>(
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    bodies: Query<(&Velocity, &K), InPlay<K>>,
) {
    let now = clock.end;
    let count = bodies.iter().len() as f64;
    let motion = bodies.iter().fold(Motion::default(), |all, (one, _)| all.and(Motion::of(one.0)));
    let (mean, mean_square) = (motion.sum / count, motion.sum_of_squares.element_sum() / count);
    let is_swept = laws.detection == Detection::Swept;
    let moves_as_one = is_swept && mean.length_squared() > mean_square / 2.0;
    let is_still = motion.fastest == DVec2::ZERO;

    // A slice of a sampled tick would be a look that it must not take.
    let stride = if is_swept && !is_still {
        let gap = (laws.arena.element_product() / count).sqrt();
        let guess = || FIRST_SLICE_IN_GAPS * gap / (mean_square / 2.0).sqrt();
        let wanted = pacing.next_stride().unwrap_or_else(guess);
        // Every test of a pair retraces their bounces, so a slice must hold only a few.
        let crossing = |speed: DVec2| (laws.arena / speed).min_element();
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
    let end = pacing.retry_until.unwrap_or((now + stride).max(now.next_up()));
    (clock.start, clock.end) = (now, end.min(clock.goal).max(now));

    let (length, due) = (clock.end - now, PAIRS_A_BODY * count + PAIRS_A_SLICE);
    let shorter = length / MOST_SHRINKAGE;
    let can_shrink = is_swept && now + shorter > now;
    **pacing = Pacing {
        false_positives: 0,
        limit: if can_shrink { (OVERRUN * due) as usize } else { usize::MAX },
        frame: if moves_as_one { mean } else { DVec2::ZERO },
        is_still,
        due,
        length,
        stride: (is_swept && !is_still).then_some(stride),
        retry_until: None,
    };
}

/// Whether nothing moved as the latest slice began.
pub(crate) fn is_still<K: BodyKind>(world: &World) -> bool {
    world.resource::<PerKind<K, Pacing>>().is_still
}
