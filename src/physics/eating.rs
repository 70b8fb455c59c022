//! Larger eats smaller: plays the slice's meals in time order, one round at a time, up to the next hit. Bounces
//! take their turns among them.

use super::{
    bodies::{
        components::{BodyKind, Mass},
        messages::Meal,
    },
    bouncing,
    crowd::{Slot, queue::Outcome},
    hierarchy::despawn_sparing_bodies,
    rounds::Round,
    time::clock::{Interruption, Stage},
};

pub(super) fn larger_eats_smaller<K: BodyKind>(mut round: Round<K>) {
    if !round.queue.clock.enter(Stage::Played) {
        return;
    }
    while round.queue.clock.interruption.is_none() {
        if let Some(time) = round.queue.next_hit() {
            round.queue.clock.interruption = Some(Interruption::HitAt(time));
            return;
        }
        let Some((time, outcome)) = round.queue.take_round(&mut round.pairs) else {
            return;
        };
        debug_assert!(time <= round.queue.clock.end, "a round at {time} is past its slice's end");
        for place in 0..round.pairs.len() {
            let slots = round.pairs[place].map(|(_, slot)| slot);
            match outcome {
                Outcome::Meal => eat(&mut round, slots, time),
                _ => bouncing::bounce(&mut round, slots, time),
            }
        }
        round.end(time, outcome == Outcome::Meal);
        if outcome == Outcome::Bounce {
            bouncing::interrupt_slice(&mut round, time);
        }
    }
}

/// Lets the heavier of two bodies eat the other, unless one is gone. The first has the lower id.
fn eat<K: BodyKind>(round: &mut Round<K>, mut slots: [Slot; 2], time: f64) {
    let Some(mut masses) = round.masses_of(slots, Mass::is_valid) else {
        return;
    };
    if masses[0] < masses[1] {
        slots.reverse();
        masses.reverse();
    }
    let (laws, [before, eaten_mass]) = (&round.queue.laws.0, masses);
    if before < laws.meal_margin * eaten_mass {
        // A mass that the game writes could yet make it a meal.
        return round.queue.stop_looking_ahead();
    }
    let [eater, eaten] = slots.map(|slot| round.queue.crowd.member(slot));
    let cap = (laws.max_mass)(eater.kind).max(before);
    let gain = (laws.absorb * eaten_mass).min(cap - before);
    let mass = (before + laws.absorb * eaten_mass).min(cap);
    debug_assert!(mass >= eaten_mass, "an eater is never lighter than its meal");
    if let Ok(mut component) = round.masses.get_mut(eater.entity) {
        component.0 = mass;
    }
    let mut contact = eater.contact(eaten, None, time, laws);
    let ([origin, at], [ours, theirs]) = (contact.centres, contact.velocities);
    contact.meal = Some(Meal { time, eater: eater.id, eaten: eaten.id, mass, eaten_mass, at });
    round.commands.entity(eaten.entity).queue_silenced(despawn_sparing_bodies);
    round.contacts.write(contact);

    if laws.has_momentum && gain > 0.0 {
        let velocity = ours + (theirs - ours) * gain / mass;
        round.queue.crowd.members[slots[0] as usize].push((origin, velocity), time);
    }
    round.changed.push(slots[0]);
    round.queue.withdraw(slots[1], time);
}
