//! Swept tests: when moving shapes first touch.

use bevy::math::DVec2;

use super::{Leg, Reach};

/// A generous bound on relative rounding error.
pub(crate) const ROUNDING: f64 = 1e-12;

/// When two bodies first touch, if both legs last that long.
///
/// It depends only on the legs, so the answer is the same at any tick length.
#[inline(always)]
pub(crate) fn first_contact(a: &Leg, b: &Leg, reach: impl Reach) -> Option<f64> {
    let start = if a.start > b.start { a.start } else { b.start };
    let offset = b.at(start) - a.at(start);
    let wait = reach.time_to_enter(offset, b.velocity - a.velocity)?;
    Some(start + wait).filter(|&time| time <= a.end && time <= b.end)
}

/// As [`first_contact`], but no earlier than `from`. Discs that touched before that give `from` if they still
/// touch, and none if they have separated.
#[inline(always)]
pub(crate) fn next_contact(a: &Leg, b: &Leg, reach: impl Reach, from: f64) -> Option<f64> {
    let first = first_contact(a, b, reach)?;
    if first >= from { Some(first) } else { (last_contact(a, b, reach) >= from).then_some(from) }
}

/// Whether the second disc, at `offset` from the first, comes nearer by more than rounding error. Otherwise
/// two that a bounce has left sliding past each other could bounce for ever.
#[inline]
pub(crate) fn are_closing(offset: DVec2, first: DVec2, second: DVec2) -> bool {
    let size = offset.abs().element_sum() * (first.abs() + second.abs()).element_sum();
    offset.dot(second - first) < -ROUNDING * size
}

/// The first moment, from `from` on, at which two discs that have been touching are apart, if their legs
/// went on for ever.
///
/// They must be further apart than rounding error. Otherwise a disc that gets a new leg at the moment of
/// contact would seem to separate, and be reported as touching again.
pub(crate) fn parting(a: &Leg, b: &Leg, reach: impl Reach, from: f64) -> f64 {
    let start = a.start.max(b.start);
    let size = |leg: &Leg| (leg.at(start).abs() + leg.velocity.abs() * start).element_sum();
    let reach = reach.grown(ROUNDING, size(a) + size(b));
    let has_jumped = start == from && !reach.holds(b.at(start) - a.at(start));
    if has_jumped { from } else { last_contact(a, b, reach).next_up().max(from) }
}

/// The last moment at which two colliding discs still touch, if their legs went on for ever.
#[inline(never)]
fn last_contact(a: &Leg, b: &Leg, reach: impl Reach) -> f64 {
    let start = a.start.max(b.start);
    start + reach.time_to_leave(b.at(start) - a.at(start), b.velocity - a.velocity)
}

/// How long until a point at `offset` comes within `reach` of the origin; zero if it is already.
#[inline(always)]
pub(crate) fn time_to_reach(offset: DVec2, velocity: DVec2, reach: f64) -> Option<f64> {
    let gap = offset.length_squared() - reach * reach;
    let approach = offset.dot(velocity);
    let miss = offset.perp_dot(velocity);
    let discriminant = velocity.length_squared() * (reach * reach) - miss * miss;
    if gap <= 0.0 {
        Some(0.0)
    } else if (approach < 0.0) & (discriminant >= 0.0) {
        // This form of the quadratic's root adds two positive terms, which avoids cancellation.
        Some(gap / (discriminant.sqrt() - approach))
    } else {
        None
    }
}

/// Whether the segment passes strictly inside the box of `half_size` around the origin.
#[cfg(feature = "commands")]
pub(crate) fn point_enters_box(from: DVec2, to: DVec2, half_size: DVec2) -> bool {
    let (middle, half_step) = ((from + to) / 2.0, (to - from) / 2.0);
    // The three axes that could separate them: the box's two, and the segment's normal.
    let within_slabs = middle.abs().cmplt(half_size + half_step.abs()).all();
    let across = half_step.perp();
    within_slabs && (from == to || middle.dot(across).abs() < half_size.dot(across.abs()))
}

/// Whether a disc that moves along the segment touches the box of `half_size` around the origin.
#[cfg(feature = "commands")]
pub(crate) fn disc_meets_box(from: DVec2, to: DVec2, radius: f64, half_size: DVec2) -> bool {
    // The box grown by the radius is two crossed boxes and a disc on each corner.
    let meets_side = [DVec2::X, DVec2::Y]
        .into_iter()
        .any(|axis| point_enters_box(from, to, half_size + axis * radius));
    let meets_corner = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
        .into_iter()
        .filter_map(|sign| time_to_reach(from - half_size * DVec2::from(sign), to - from, radius))
        .any(|fraction| fraction <= 1.0);
    meets_side || meets_corner
}
