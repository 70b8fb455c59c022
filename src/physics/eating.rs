//! Larger eats smaller: plays the slice's meals in time order, one round at a time.

use std::collections::BinaryHeap;

use bevy::prelude::*;

use super::{
    circle_overlap::{Overlap, Overlaps, overlap_time},
    components::{BodyId, BodyKind, Mass, Position, Radius, Velocity},
    crowd::{BroadPhase, Crowd, Member, Slot},
    hierarchy::despawn_alone,
    laws::{CurrentLaws, Encounter, Laws},
    messages::{Contact, Meal},
    path::{Path, correct_motion},
    stepper::{
        clock::{Clock, Interruption, MAX_CONTACTS},
        pacing::{Pacing, SAMPLING},
        turns::PerKind,
    },
};
use crate::geometry::{Leg, Quadtree};

/// The most meals before the tree is built afresh. Rounds are counted in 16 bits, and each has a meal.
const MOST_MEALS: usize = 60_000;

/// A touching pair, as (id, slot) with the lower id first, so that sorting gives the rules' order.
type Pair = [(BodyId, Slot); 2];

pub(super) fn larger_eats_smaller<K: BodyKind>(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    mut crowd: ResMut<Crowd<K>>,
    mut broad_phase: ResMut<BroadPhase>,
    mut overlaps: ResMut<Overlaps>,
    mut masses: Query<&mut Mass>,
    mut bodies: Query<(&mut Radius, &mut Path<K>, &mut Position, &mut Velocity)>,
    mut contacts: MessageWriter<Contact<K>>,
    // `changed` lists the bodies whose contacts must be looked for again.
    (mut pairs, mut changed): (Local<Vec<Pair>>, Local<Vec<Slot>>),
) {
    let (crowd, tree, laws) = (&mut *crowd, &mut broad_phase.tree, &laws.0);
    let Overlaps { meals: pending, hits, .. } = &mut *overlaps;
    let Clock { start, end, .. } = *clock;

    // The game has played its hits by now, and what they left of each body is what eats or is eaten.
    changed.clear();
    for slot in hits.iter().flat_map(|hit| hit.slots) {
        let member = &mut crowd.members[slot as usize];
        match bodies.get_mut(member.entity) {
            Err(_) => member.gone = true,
            Ok((radius, path, position, velocity))
                if radius.0 != member.radius && radius.is_valid() =>
            {
                resize(member, radius.0, (path, position, velocity), start, end, laws);
                changed.push(slot);
            }
            Ok(_) => {}
        }
    }

    // Past this many meals the tree is mostly stale boxes, and searching it costs more than a new one.
    let mut meals_left = (crowd.members.len() / 8).clamp(1024, MOST_MEALS);
    let mut time = start;
    for round in 1.. {
        if meals_left == 0
            || !find_new_contacts(
                crowd,
                tree,
                &mut changed,
                pending,
                round,
                time,
                end,
                laws,
                &mut pacing,
            )
        {
            clock.interruption = Some(Interruption::ResumeAt(time));
            return;
        }
        let Some(earliest) = take_round(pending, crowd, &mut pairs) else {
            return;
        };
        time = earliest;

        for &[(_, first), (_, second)] in pairs.iter() {
            if let Some((eater, contact)) = eat([first, second], crowd, &mut masses, time, laws) {
                commands.entity(contact.entities[1]).queue_silenced(despawn_alone);
                contacts.write(contact);
                changed.push(eater);
            }
        }
        meals_left = meals_left.saturating_sub(changed.len());

        // Only now, with the round played whole, do the eaters take their new size and leg.
        changed.sort_unstable();
        changed.dedup();
        for &slot in changed.iter() {
            let member = &mut crowd.members[slot as usize];
            if let (Ok(mass), Ok((mut radius, path, position, velocity))) =
                (masses.get(member.entity), bodies.get_mut(member.entity))
            {
                radius.0 = laws.growth.radius(mass.0);
                // A mass that makes no radius is reported as the next slice takes this one up.
                if radius.is_valid() {
                    resize(member, radius.0, (path, position, velocity), time, end, laws);
                }
            }
        }
    }
}

/// Lets the heavier of two bodies eat the other, unless one is gone. Returns the eater, and the report.
fn eat<K: BodyKind>(
    [first, second]: [Slot; 2],
    crowd: &mut Crowd<K>,
    masses: &mut Query<&mut Mass>,
    time: f64,
    laws: &Laws<K>,
) -> Option<(Slot, Contact<K>)> {
    let (a, b) = (crowd.member(first), crowd.member(second));
    if a.gone || b.gone {
        return None;
    }
    let [mass_a, mass_b] = masses.get_many_mut([a.entity, b.entity]).ok()?;
    let (slots, eater, mut mass, eaten, eaten_mass) = if mass_a.0 >= mass_b.0 {
        ([first, second], a, mass_a, b, mass_b.0)
    } else {
        ([second, first], b, mass_b, a, mass_a.0)
    };
    let cap = (laws.max_mass)(eater.kind).max(mass.0);
    let gain = (laws.absorb * eaten_mass).min(cap - mass.0);
    mass.0 = (mass.0 + laws.absorb * eaten_mass).min(cap);
    let mut contact = eater.contact(eaten, time, laws);
    let at = contact.centres[1];
    contact.meal =
        Some(Meal { time, eater: eater.id, eaten: eaten.id, mass: mass.0, eaten_mass, at });
    if laws.has_momentum && gain > 0.0 {
        let ((origin, ours), (_, theirs)) =
            (eater.motion_at(time, laws), eaten.motion_at(time, laws));
        let velocity = ours + (theirs - ours) * gain / mass.0;
        // No wall turns it until the round is over, when it is given a true leg.
        crowd.members[slots[0] as usize].leg =
            Leg { origin, velocity, start: time, end: f64::INFINITY };
    }
    crowd.members[slots[1] as usize].gone = true;
    Some((slots[0], contact))
}

/// Gives a body a new radius from `time` on, and corrects where that leaves it at the slice's `end`.
fn resize<K: BodyKind>(
    member: &mut Member<K>,
    radius: f64,
    (mut path, mut position, mut velocity): (Mut<Path<K>>, Mut<Position>, Mut<Velocity>),
    time: f64,
    end: f64,
    laws: &Laws<K>,
) {
    let wrote = Member { leg: path.leg, ..*member }.motion_at(end, laws);
    let (origin, heading) = member.motion_at(time, laws);
    let Ok(leg) = laws.launch(member.kind, radius, origin, heading, time) else {
        return;
    };
    (member.radius, member.leg) = (radius, leg);
    (path.radius, path.leg) = (radius, member.leg);
    correct_motion((&mut position, &mut velocity), wrote, member.motion_at(end, laws));
}

/// Fills `pairs` with every valid contact at the earliest time, and returns that time.
fn take_round<K: BodyKind>(
    pending: &mut BinaryHeap<Overlap>,
    crowd: &Crowd<K>,
    pairs: &mut Vec<Pair>,
) -> Option<f64> {
    pairs.clear();
    let mut earliest = None;
    while let Some(&contact) = pending.peek()
        && earliest.is_none_or(|time| contact.time == time)
    {
        pending.pop();
        let [a, b] = contact.slots.map(|slot| (crowd.member(slot), slot));
        if [a.0, b.0].iter().all(|member| !member.gone && member.changed_in <= contact.found_in) {
            let (a, b) = ((a.0.id, a.1), (b.0.id, b.1));
            pairs.push([a.min(b), a.max(b)]);
            earliest = Some(contact.time);
        }
    }
    pairs.sort_unstable();
    earliest
}

/// Voids the changed bodies' contacts and finds their new ones. False if there are too many to hold, or
/// if a shorter slice would find them much sooner.
fn find_new_contacts<K: BodyKind>(
    Crowd { members, boxes, frame }: &mut Crowd<K>,
    tree: &mut Quadtree,
    changed: &mut Vec<Slot>,
    pending: &mut BinaryHeap<Overlap>,
    round: u16,
    from: f64,
    until: f64,
    laws: &Laws<K>,
    pacing: &mut Pacing,
) -> bool {
    let mut looks = 0_usize;
    changed.retain(|&slot| !members[slot as usize].gone);
    for &slot in changed.iter() {
        members[slot as usize].changed_in = round;
    }
    for slot in changed.drain(..) {
        let member = &members[slot as usize];
        let (held, swept) = (boxes[slot as usize], member.swept_box(from, until, laws, *frame));
        if held.union(swept) != held {
            tree.enlarge(slot, held, swept);
            boxes[slot as usize] = held.union(swept);
        }
        // Of two changed bodies, the one that looks second sees the other's new box. If both see
        // each other the contact is queued twice, and the repeat finds one of them gone.
        tree.for_each_overlapping(swept, |other_slot| {
            let other = &members[other_slot as usize];
            if other_slot == slot || other.gone {
                return;
            }
            looks += 1;
            if looks.is_multiple_of(SAMPLING) && !member.is_beside(other, from, laws) {
                pacing.needless_pairs += SAMPLING;
            }
            if let Some(time) = overlap_time(member, other, from, until, laws)
                && laws.encounter(member.kind, other.kind) == Encounter::Meal
            {
                pending.push(Overlap { time, slots: [slot, other_slot], found_in: round });
            }
        });
        if pending.len() > MAX_CONTACTS || round > 1 && pacing.needless_pairs > pacing.limit {
            return false;
        }
    }
    true
}
