//! Larger eats smaller: plays the tick's contacts in time order, one round at a time.

use std::collections::BinaryHeap;

use bevy::{math::DVec2, prelude::*};

use super::{
    BodyId, Clock, Contacts, Crowd, Encounter, Laws, MAX_CONTACTS, Mass, Path, Position, Radius,
    Unfinished, Velocity,
    circle_overlap::{Contact, contact_time},
    crowd::Slot,
};

/// One body ate another.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Meal {
    /// When, in game seconds.
    pub time: f64,
    /// Who ate.
    pub eater: BodyId,
    /// Who was eaten.
    pub eaten: BodyId,
    /// The eater's mass after the meal.
    pub mass: f64,
    /// The eaten body's mass.
    pub eaten_mass: f64,
    /// Where the eaten body's centre was.
    pub at: DVec2,
}

/// The most meals before the tree is built afresh. Rounds are counted in 16 bits, and each has a meal.
const MOST_MEALS: usize = 60_000;

/// A touching pair, as (id, slot) with the lower id first, so that sorting gives the rules' order.
type Pair = [(BodyId, Slot); 2];

pub(super) fn larger_eats_smaller(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    laws: Res<Laws>,
    mut crowd: ResMut<Crowd>,
    mut contacts: ResMut<Contacts>,
    mut masses: Query<&mut Mass>,
    mut bodies: Query<(&mut Radius, &mut Path, &mut Position, &mut Velocity)>,
    mut meals: MessageWriter<Meal>,
    (mut pairs, mut eaters): (Local<Vec<Pair>>, Local<Vec<Slot>>),
) {
    let (crowd, pending, laws) = (&mut *crowd, &mut contacts.meals, &*laws);
    // Past this many meals the tree is mostly stale boxes, and searching it costs more than a new one.
    let mut meals_left = (crowd.members.len() / 8).clamp(1024, MOST_MEALS);
    let mut time = clock.start;

    for round in 1.. {
        if !find_new_contacts(crowd, pending, round, time, clock.end, laws) {
            clock.unfinished = Some(Unfinished::ResumeAt(time));
            return;
        }
        let Some(earliest) = take_round(pending, crowd, &mut pairs) else {
            return;
        };
        time = earliest;

        for &[(_, first), (_, second)] in pairs.iter() {
            let (a, b) = (crowd.member(first), crowd.member(second));
            if a.gone || b.gone {
                continue;
            }
            let Ok([mass_a, mass_b]) = masses.get_many_mut([a.entity, b.entity]) else {
                continue;
            };
            let (eater, mut mass, eaten, eaten_mass) = if mass_a.0 >= mass_b.0 {
                (first, mass_a, second, mass_b.0)
            } else {
                (second, mass_b, first, mass_a.0)
            };
            let cap = (laws.max_mass)(crowd.member(eater).kind).max(mass.0);
            mass.0 = (mass.0 + laws.absorb * eaten_mass).min(cap);
            meals.write(Meal {
                time,
                eater: crowd.member(eater).id,
                eaten: crowd.member(eaten).id,
                mass: mass.0,
                eaten_mass,
                at: crowd.member(eaten).position_at(time, laws),
            });
            commands.entity(crowd.member(eaten).entity).despawn();
            crowd.withdraw(eaten);
            eaters.push(eater);
        }
        meals_left = meals_left.saturating_sub(eaters.len());

        // Only now, with the round played whole, do the eaters take their new size and leg.
        eaters.sort_unstable();
        eaters.dedup();
        for slot in eaters.drain(..) {
            let entity = crowd.member(slot).entity;
            if let (Ok(mass), Ok((mut radius, mut path, mut position, mut velocity))) =
                (masses.get(entity), bodies.get_mut(entity))
            {
                radius.0 = laws.growth.radius(mass.0);
                path.0 = crowd.resize(slot, radius.0, time, laws);
                let last = crowd.member(slot).leg_at(clock.end, laws);
                (position.0, velocity.0) = (last.at(clock.end), last.velocity);
            }
        }
        if meals_left == 0 {
            clock.unfinished = Some(Unfinished::ResumeAt(time));
            return;
        }
    }
}

/// Fills `pairs` with every valid contact at the earliest time, and returns that time.
fn take_round(
    pending: &mut BinaryHeap<Contact>,
    crowd: &Crowd,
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

/// Voids the changed bodies' contacts and finds their new ones. False if there are too many to hold.
fn find_new_contacts(
    crowd: &mut Crowd,
    pending: &mut BinaryHeap<Contact>,
    round: u16,
    from: f64,
    until: f64,
    laws: &Laws,
) -> bool {
    let Crowd { members, boxes, tree, changed } = crowd;
    changed.retain(|&slot| !members[slot as usize].gone);
    for &slot in changed.iter() {
        members[slot as usize].changed_in = round;
    }
    for slot in changed.drain(..) {
        let member = &members[slot as usize];
        let (held, swept) = (boxes[slot as usize], member.swept_box(from, until, laws));
        if held.union(swept) != held {
            tree.enlarge(slot, held, swept);
            boxes[slot as usize] = held.union(swept);
        }
        // Of two changed bodies, the one that looks second sees the other's new box. If both see
        // each other the contact is queued twice, and the repeat finds one of them gone.
        tree.for_each_overlapping(swept, |other_slot| {
            let other = &members[other_slot as usize];
            if other_slot != slot
                && !other.gone
                && let Some(time) = contact_time(member, other, from, until, laws)
                && (laws.encounter)(member.kind, other.kind) == Encounter::Meal
            {
                pending.push(Contact { time, slots: [slot, other_slot], found_in: round });
            }
        });
        if pending.len() > MAX_CONTACTS {
            return false;
        }
    }
    true
}
