//! Reports each hit once: as two bodies begin to touch, however many slices they go on touching.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    circle_overlap::Overlaps,
    components::{BodyId, BodyKind},
    crowd::{Crowd, Member},
    laws::{CurrentLaws, Detection, Laws},
    messages::Contact,
    stepper::{clock::Clock, turns::PerKind},
};
use crate::geometry::first_contact;

/// What has been reported so far.
#[derive(Clone, Default)]
pub(super) struct ReportedHits {
    /// Every hit up to this time. A slice that stopped early for its meals leaves it ahead of the clock.
    until: f64,
    /// The pairs that were touching then, lower id first.
    touching: HashSet<[BodyId; 2]>,
}

pub(super) fn report_hits<K: BodyKind>(
    clock: Res<Clock>,
    laws: Res<CurrentLaws<K>>,
    crowd: Res<Crowd<K>>,
    overlaps: Res<Overlaps>,
    mut reported: ResMut<PerKind<K, ReportedHits>>,
    mut contacts: MessageWriter<Contact<K>>,
    (mut found, mut touching): (Local<Vec<([BodyId; 2], Contact<K>)>>, Local<HashSet<[BodyId; 2]>>),
) {
    if reported.until > clock.end {
        return;
    }
    let from = match laws.detection {
        Detection::Swept => clock.start.max(reported.until),
        Detection::Sampled | Detection::SampledWithMisses => clock.end,
    };
    touching.clear();
    for overlap in &overlaps.hits {
        let mut pair = overlap.slots.map(|slot| crowd.member(slot));
        pair.sort_by_key(|member| member.id);
        let ids = pair.map(|member| member.id);
        let was_touching = reported.touching.contains(&ids);
        let report = |time| found.push((ids, pair[0].contact(pair[1], time, &laws)));
        if follow(pair, was_touching, from, clock.end, &laws, report) {
            touching.insert(ids);
        }
    }
    reported.until = clock.end;
    std::mem::swap(&mut reported.touching, &mut touching);
    found.sort_by(|a, b| a.1.time.total_cmp(&b.1.time).then(a.0.cmp(&b.0)));
    contacts.write_batch(found.drain(..).map(|(_, contact)| contact));
}

/// Follows two bodies from bounce to bounce, and reports each time that they begin to touch.
/// Returns whether they are touching at the end.
fn follow<K: BodyKind>(
    [a, b]: [&Member<K>; 2],
    mut is_touching: bool,
    mut from: f64,
    until: f64,
    laws: &Laws<K>,
    mut report: impl FnMut(f64),
) -> bool {
    let (mut a, mut b) = (*a, *b);
    loop {
        (a.leg, b.leg) = (a.leg_at(from, laws), b.leg_at(from, laws));
        let bounce = a.leg.end.min(b.leg.end);
        let to = bounce.min(until);
        let first = first_contact(&a.leg, &b.leg, a.radius + b.radius).filter(|&time| time <= to);
        match first {
            Some(time) if time > from => report(time),
            // One of them was spawned, moved or grown onto the other.
            Some(_) if !is_touching && a.touches_at(&b, from, laws) => report(from),
            _ => {}
        }
        is_touching = first.is_some() && a.touches_at(&b, to, laws);
        if bounce > until {
            return is_touching;
        }
        from = bounce;
    }
}
