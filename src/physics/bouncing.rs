//! Bodies that rebound from each other. [`Encounter::Bounce`](super::Encounter::Bounce) states the rules.

use super::{
    bodies::{
        components::{BodyKind, Mass},
        laws::Detection,
        path::{Bounces, State},
        rests::{self, PERIOD},
    },
    crowd::Slot,
    rounds::Round,
    time::clock::Interruption,
};
use crate::geometry::are_closing;

/// Two that have each had this many bounces in quick succession, and lose energy, come to rest.
const RESTING_STREAK: u8 = 4;
/// Bounces that lose energy can come ever faster, and never get past one instant. After the first count in a period
/// they keep no energy, and after the second the two are left to `resting`.
const MOST_LOSSY_BOUNCES: [u32; 2] = [16, 24];
/// Marks a body that has bounced in this round. No round has that number.
const JUST_CHANGED: u16 = u16::MAX;

impl Bounces {
    /// A flat keeps no record, so the circle's decides.
    const ENDLESS: Self = Self { count: u32::MAX, period: 0, streak: u8::MAX };

    /// The record with one more bounce in it, at `time`.
    fn and_one_at(self, time: f64) -> Self {
        let period = (time / PERIOD) as u64 as u8;
        let (count, streak) = match period.wrapping_sub(self.period) {
            0 => (self.count, self.streak),
            1 | 2 => (0, self.streak),
            _ => (0, 0),
        };
        Self { count: count.saturating_add(1), period, streak: streak.saturating_add(1) }
    }
}

/// A body bounces only once in a round. What it then meets at the same instant is the next round.
pub(super) fn bounce<K: BodyKind>(round: &mut Round<K>, slots: [Slot; 2], time: f64) {
    let members @ [a, b] = slots.map(|slot| *round.queue.crowd.member(slot));
    if a.changed_in == JUST_CHANGED || b.changed_in == JUST_CHANGED {
        return;
    }
    let (Some(masses), Ok(bodies)) =
        (round.masses_of(slots, Mass::can_bounce), round.bodies.get_many_mut([a.entity, b.entity]))
    else {
        return;
    };
    let paths = bodies.map(|(path, ..)| path);
    let (laws, crowd) = (&round.queue.laws.0, &*round.queue.crowd);
    let mut contact = crowd.contact(slots, time, laws);
    let ([here, there], [ours, theirs], normal) =
        (contact.centres, contact.velocities, contact.normal);
    let restitution = laws.restitution(a.kind, b.kind);
    let is_lossy = restitution < 1.0;

    // The limits are for bounces that get nowhere, so a real flight between two starts the count afresh.
    let set_out = a.leg_at(time, laws).start.max(b.leg_at(time, laws).start);
    let flight = (time - set_out) * ours.distance(theirs);
    let starts_afresh = is_lossy && flight > rests::MARGIN * a.scale_with(&b);
    let records = paths.each_ref().map(|path| {
        let count = if starts_afresh { 0 } else { path.bounces.count };
        let record = Bounces { count, ..path.bounces }.and_one_at(time);
        match path.state {
            State::Flat => Bounces::ENDLESS,
            State::Resting => Bounces { streak: u8::MAX, ..record },
            _ => record,
        }
    });
    let (count, streak) =
        (records[0].count.min(records[1].count), records[0].streak.min(records[1].streak));
    let is_closing =
        are_closing(normal, ours, theirs) && !(is_lossy && count > MOST_LOSSY_BOUNCES[1]);
    let (_, gap) = a.way_to(&b, crowd.flats.among([&a, &b]), there - here);
    let comes_to_rest = laws.detection == Detection::Swept
        && members.iter().any(|member| member.state == State::Flying)
        && (is_lossy && streak >= RESTING_STREAK || rests::is_overlap(gap, a.scale_with(&b)));
    if masses == [f64::INFINITY; 2] || !(is_closing || comes_to_rest) {
        return round.queue.pass_over_bounce(slots, time);
    }
    if !is_lossy && f64::from(count) > laws.bounce_limit * PERIOD {
        let lighter = slots[usize::from(masses[1] <= masses[0])];
        round.jammed.push(lighter);
        return round.changed.push(lighter);
    }
    for (mut path, record) in paths.into_iter().zip(records) {
        path.bounces = record;
    }

    let restitution = if is_lossy && count > MOST_LOSSY_BOUNCES[0] { 0.0 } else { restitution };
    let kick = if is_closing { (1.0 + restitution) * (ours - theirs).dot(normal) } else { 0.0 };
    if is_closing {
        contact.impulse = Some(kick / (masses[0].recip() + masses[1].recip()));
        round.contacts.write(contact);
        if round.watch.is_watched {
            round.watch.shown.extend(slots);
        }
    }
    // The lighter takes more of it. Written so, a mass can be zero or infinite.
    let share =
        |ours: f64, theirs: f64| if ours == theirs { 0.5 } else { 1.0 / (1.0 + ours / theirs) };
    let motions = [
        (here, ours - normal * (kick * share(masses[0], masses[1]))),
        (there, theirs + normal * (kick * share(masses[1], masses[0]))),
    ];
    for ((slot, motion), mass) in slots.into_iter().zip(motions).zip(masses) {
        let member = &mut round.queue.crowd.members[slot as usize];
        let begins_rest = comes_to_rest && member.state == State::Flying;
        if begins_rest {
            member.state = State::Resting;
        }
        if member.state == State::Resting {
            round.queue.rests.wake(time);
        }
        // What no bounce can move keeps its path, and its other forecasts.
        if begins_rest || mass < f64::INFINITY {
            member.push(motion, time);
            member.changed_in = JUST_CHANGED;
            round.changed.push(slot);
        }
    }
}

/// After a round of bounces, stops if the game can act on them, or if the slice would run past the first solve of
/// bodies that have just come to rest.
pub(super) fn interrupt_slice<K: BodyKind>(round: &mut Round<K>, time: f64) {
    if round.queue.rests.next_solve < round.queue.clock.end {
        round.queue.end_slice_at(time);
    } else if round.queue.rests.has_any() {
        round.queue.stop_looking_ahead();
    }
    if !round.watch.shown.is_empty() {
        let earlier = round.queue.clock.interruption.replace(Interruption::HitAt(time));
        round.watch.ends_slice = earlier.is_some();
    }
}
