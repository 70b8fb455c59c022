//! What is still to happen up to the tree's horizon, in time order: meals, bounces, hits, and the partings that end a hit.

use std::{cmp::Ordering, collections::BinaryHeap};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BroadPhase, Crowd, Flats, Member, Slot, touching::Touching};
use crate::{
    geometry::Reach,
    physics::{
        bodies::{
            by_kind::PerKind,
            components::{BodyId, BodyKind},
            laws::{CurrentLaws, Encounter, Laws},
            messages::WallContact,
            path::State,
            rests::Rests,
        },
        time::{
            clock::{Clock, Interruption, MAX_CONTACTS},
            pacing::{Pacing, SAMPLING},
        },
    },
};

/// The most body changes before the tree is rebuilt. Each round changes at least one body, so this keeps the
/// round counter within 16 bits.
const MOST_CHANGES: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Meal,
    Bounce,
    Hit,
    Parting,
    /// One body bounces off a wall. Its path has that already, so it is queued only to be reported.
    Wall,
}

impl Outcome {
    /// Whether it is a meal or a bounce, in which the core itself changes the two bodies.
    pub fn is_collision(self) -> bool {
        matches!(self, Self::Meal | Self::Bounce)
    }
}

/// What two bodies will do, unless something changes one of them first.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub time: f64,
    pub slots: [Slot; 2],
    pub outcome: Outcome,
    /// The round of changes after which it was found; zero before any.
    pub found_in: u16,
}

/// What comes of two bodies touching. Flats neither meet each other nor take part in a meal.
#[inline(always)]
pub fn encounter<K: BodyKind>([a, b]: [&Member<K>; 2], laws: &Laws<K>) -> Encounter {
    match (laws.encounter(a.kind, b.kind), a.state == State::Flat, b.state == State::Flat) {
        (encounter, false, false) => encounter,
        (_, true, true) => Encounter::Nothing,
        (Encounter::Meal, ..) => Encounter::Hit,
        (encounter, ..) => encounter,
    }
}

/// What two bodies will next do in a span of time, and when.
#[inline(always)]
pub fn forecast<K: BodyKind>(
    pair @ [a, b]: [&Member<K>; 2],
    flats: &Flats,
    (encounter, is_touching): (Encounter, bool),
    span: [f64; 2],
    laws: &Laws<K>,
) -> Option<(f64, Outcome)> {
    let reach = a.radius + b.radius;
    match flats.among(pair) {
        None => forecast_within(pair, reach, encounter, is_touching, span, laws),
        Some(flat) => {
            rarely(|| forecast_within(pair, flat.reach(reach), encounter, is_touching, span, laws))
        }
    }
}

/// Keeps `work` out of the loop over all pairs, which would otherwise run short of registers.
#[cold]
#[inline(never)]
fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
fn forecast_within<K: BodyKind>(
    [a, b]: [&Member<K>; 2],
    reach: impl Reach,
    encounter: Encounter,
    is_touching: bool,
    [from, until]: [f64; 2],
    laws: &Laws<K>,
) -> Option<(f64, Outcome)> {
    let outcome = match encounter {
        Encounter::Nothing => return None,
        Encounter::Hit if is_touching => {
            return Some((a.next_parting(b, reach, from, until, laws)?, Outcome::Parting));
        }
        Encounter::Bounce => {
            return Some((a.next_bounce(b, reach, from, until, laws)?, Outcome::Bounce));
        }
        Encounter::Hit => Outcome::Hit,
        Encounter::Meal => Outcome::Meal,
    };
    Some((a.next_contact(b, reach, from, until, laws)?, outcome))
}

/// Two bodies, as (id, slot) with the lower id first, so that simultaneous contacts sort by id.
pub type Pair = [(BodyId, Slot); 2];

#[derive(Default)]
pub struct Queue {
    /// Meals and bounces.
    collisions: BinaryHeap<Forecast>,
    /// Hits, partings and walls.
    touches: BinaryHeap<Forecast>,
    round: u16,
    changes: usize,
}

impl Queue {
    /// Starts afresh with these forecasts.
    pub fn refill<'a>(&mut self, found: impl Iterator<Item = [&'a mut Vec<Forecast>; 2]>) {
        let [mut collisions, mut touches] =
            [&mut self.collisions, &mut self.touches].map(|heap| std::mem::take(heap).into_vec());
        collisions.clear();
        touches.clear();
        for [more_collisions, more_touches] in found {
            collisions.append(more_collisions);
            touches.append(more_touches);
        }
        *self =
            Self { collisions: collisions.into(), touches: touches.into(), round: 0, changes: 0 };
    }

    /// Queues a body's next bounce off a wall, if the game wants to hear of those.
    pub fn expect_wall<K: BodyKind>(
        &mut self,
        slot: Slot,
        member: &Member<K>,
        [from, until]: [f64; 2],
        laws: &Laws<K>,
    ) {
        if laws.has_wall_contacts
            && let time = member.leg_at(from, laws).end
            && time <= until
        {
            self.push([slot; 2], (time, Outcome::Wall));
        }
    }

    fn push(&mut self, slots: [Slot; 2], (time, outcome): (f64, Outcome)) {
        let heap = if outcome.is_collision() { &mut self.collisions } else { &mut self.touches };
        heap.push(Forecast { time, slots, outcome, found_in: self.round });
    }
}

/// The queue, with the resources needed to play it and to update it as bodies change.
#[derive(SystemParam)]
pub struct ContactQueue<'w, K: BodyKind> {
    pub clock: ResMut<'w, Clock>,
    pub laws: Res<'w, CurrentLaws<K>>,
    pub crowd: ResMut<'w, Crowd<K>>,
    queue: ResMut<'w, PerKind<K, Queue>>,
    pub(in crate::physics) touching: ResMut<'w, Touching<K>>,
    pub(in crate::physics) rests: ResMut<'w, Rests<K>>,
    pub broad_phase: ResMut<'w, BroadPhase>,
    pacing: ResMut<'w, PerKind<K, Pacing>>,
}

impl<K: BodyKind> ContactQueue<'_, K> {
    /// The time of the next hit, unless a meal or a bounce comes before it. Partings before it are applied.
    pub fn next_hit(&mut self) -> Option<f64> {
        while let Some(next) = earliest(&mut self.queue.touches, &self.crowd, &self.clock) {
            if earliest(&mut self.queue.collisions, &self.crowd, &self.clock)
                .is_some_and(|it| it.time < next.time)
            {
                return None;
            }
            if next.outcome == Outcome::Hit {
                return Some(next.time);
            }
            self.queue.touches.pop();
            self.play_touch(next);
        }
        None
    }

    /// Fills `pairs` with every hit at `time`, sorted by id.
    pub fn take_hits(&mut self, time: f64, pairs: &mut Vec<Pair>) {
        pairs.clear();
        while let Some(next) = earliest(&mut self.queue.touches, &self.crowd, &self.clock)
            && next.time == time
        {
            self.queue.touches.pop();
            if self.play_touch(next) && next.outcome == Outcome::Hit {
                pairs.push(pair(next.slots, &self.crowd));
            }
        }
        pairs.sort_unstable();
    }

    /// Notes a hit or a parting, and queues what the two will do next. False if it was queued twice, and
    /// has been played already.
    fn play_touch(&mut self, Forecast { time, slots, outcome, .. }: Forecast) -> bool {
        let [a, b] = slots.map(|slot| self.crowd.member(slot));
        let span = [time, self.pacing.horizon];
        if outcome == Outcome::Wall {
            let ((_, velocity), (centre, after)) =
                (a.motion_at(time.next_down(), &self.laws), a.motion_at(time, &self.laws));
            let (entity, kind, normal) = (a.entity, a.kind, (after - velocity).normalize_or_zero());
            self.touching
                .walls
                .push((a.id, WallContact { time, entity, kind, centre, velocity, normal }));
            self.queue.expect_wall(slots[0], a, span, &self.laws);
            return true;
        }
        let is_touching = outcome == Outcome::Hit;
        let is_new = if is_touching {
            self.touching.begin(a, b)
        } else {
            self.touching.end(a.pair_with(b), time)
        };
        if is_new
            && let Some(next) =
                forecast([a, b], &self.crowd.flats, (Encounter::Hit, is_touching), span, &self.laws)
        {
            self.queue.push(slots, next);
        }
        is_new
    }

    /// Fills `pairs` with every meal at the earliest time or, if it has none, every bounce, sorted by id.
    pub fn take_round(&mut self, pairs: &mut Vec<Pair>) -> Option<(f64, Outcome)> {
        let (collisions, crowd) = (&mut self.queue.collisions, &*self.crowd);
        let Forecast { time, outcome, .. } = earliest(collisions, crowd, &self.clock)?;
        pairs.clear();
        while let Some(&next) = collisions.peek()
            && (next.time, next.outcome) == (time, outcome)
        {
            collisions.pop();
            if next.still_holds(crowd) {
                pairs.push(pair(next.slots, crowd));
            }
        }
        pairs.sort_unstable();
        Some((time, outcome))
    }

    /// Queues the next bounce of two bodies whose bounce at `time` was not played.
    pub fn pass_over_bounce(&mut self, slots: [Slot; 2], time: f64) {
        if time == self.clock.end {
            self.stop_looking_ahead();
        }
        let [a, b] = slots.map(|slot| self.crowd.member(slot));
        let (flats, span) = (&self.crowd.flats, [time.next_up(), self.pacing.horizon]);
        if let Some(next) = forecast([a, b], flats, (Encounter::Bounce, false), span, &self.laws) {
            self.queue.push(slots, next);
        }
    }

    /// Takes a body out of the crowd, and parts it from what it was touching, so those are new hits if it comes back.
    #[inline]
    pub fn withdraw(&mut self, slot: Slot, time: f64) {
        let Crowd { members, seats, .. } = &mut *self.crowd;
        members[slot as usize].state = State::Gone;
        seats.give_up(members[slot as usize].entity);
        let (crowd, member) = (&*self.crowd, self.crowd.member(slot));
        if self.rests.has_any() {
            self.touching.change_rests(self.rests.part(member.id, time));
        }
        if !self.touching.is_empty() {
            self.broad_phase.layers().for_each_near(slot, crowd.boxes[slot as usize], |other| {
                self.touching.end(member.pair_with(crowd.member(other)), time);
            });
        }
    }

    /// For whatever a new search might see differently, such as a contact that was passed over.
    pub fn stop_looking_ahead(&mut self) {
        self.pacing.stop_looking_ahead(&self.clock);
    }

    /// Ends the slice at `time`. The next goes on from there, with a new tree.
    pub fn end_slice_at(&mut self, time: f64) {
        self.clock.interruption = Some(Interruption::ResumeAt(time));
    }

    /// Replaces the forecasts of the bodies that changed at `time`. It ends the slice at `time` instead if
    /// there would be too many forecasts, or if rebuilding the tree would be faster.
    pub fn search_again(&mut self, changed: &mut Vec<Slot>, time: f64) {
        // Past this many changes the tree is mostly stale boxes.
        let most_changes = (self.crowd.members.len() / 8).clamp(1024, MOST_CHANGES);
        self.queue.changes += changed.len();
        changed.sort_unstable();
        changed.dedup();
        changed.retain(|&slot| !self.crowd.member(slot).is_gone());
        if self.queue.changes >= most_changes || !self.search_round(changed, time) {
            self.end_slice_at(time);
        }
        changed.clear();
    }

    /// Queues new forecasts for `changed`. False if it gave up, with too many forecasts or false positives.
    fn search_round(&mut self, changed: &[Slot], from: f64) -> bool {
        let Crowd { members, boxes, frame, flats, .. } = &mut *self.crowd;
        let (queue, layers, pacing) =
            (&mut **self.queue, self.broad_phase.layers_mut(), &mut **self.pacing);
        let (laws, touching) = (&self.laws.0, &*self.touching);
        queue.round += u16::from(!changed.is_empty());
        for &slot in changed {
            let member = &mut members[slot as usize];
            member.changed_in = queue.round;
            // Each test of a body that has become very fast would step through all its bounces up to the horizon.
            if self.clock.end < pacing.horizon
                && (member.leg.velocity.abs() * (pacing.horizon - from))
                    .cmpgt(2.0 * laws.arena)
                    .any()
            {
                pacing.stop_looking_ahead(&self.clock);
            }
        }
        let (until, mut looks) = (pacing.horizon, 0_usize);
        for &slot in changed {
            let member = &members[slot as usize];
            let (held, swept) = (boxes[slot as usize], member.swept_box(from, until, laws, *frame));
            if held.union(swept) != held {
                layers.enlarge(slot, held, swept);
                boxes[slot as usize] = held.union(swept);
            }
            queue.expect_wall(slot, member, [from, until], laws);
            // A body that shrank or was moved also searches its old box, to find the bodies that it has parted from.
            let searched = if touching.is_empty() { swept } else { held.union(swept) };
            // Of two changed bodies, the one that is searched second finds the other's new box. If each finds
            // the other, the forecast is queued twice, and the duplicate has no effect.
            layers.for_each_near(slot, searched, |other_slot| {
                let other = &members[other_slot as usize];
                if other_slot == slot || other.is_gone() {
                    return;
                }
                let encounter = encounter([member, other], laws);
                if encounter == Encounter::Nothing {
                    return;
                }
                looks += 1;
                if looks.is_multiple_of(SAMPLING) && !member.boxes_overlap_at(other, from, laws) {
                    pacing.false_positives += SAMPLING;
                }
                let is_touching =
                    encounter == Encounter::Hit && touching.contains(member.pair_with(other));
                if let Some(next) =
                    forecast([member, other], flats, (encounter, is_touching), [from, until], laws)
                {
                    queue.push([slot, other_slot], next);
                }
            });
            if queue.collisions.len() + queue.touches.len() > MAX_CONTACTS
                || pacing.false_positives > pacing.limit
            {
                return false;
            }
        }
        true
    }
}

/// The earliest forecast that still holds, if it is within the slice. Those before it are dropped.
#[inline]
fn earliest<K: BodyKind>(
    heap: &mut BinaryHeap<Forecast>,
    crowd: &Crowd<K>,
    clock: &Clock,
) -> Option<Forecast> {
    while !heap.peek().filter(|next| next.time <= clock.end)?.still_holds(crowd) {
        heap.pop();
    }
    heap.peek().copied()
}

fn pair<K: BodyKind>(slots: [Slot; 2], crowd: &Crowd<K>) -> Pair {
    let [a, b] = slots.map(|slot| (crowd.member(slot).id, slot));
    [a.min(b), a.max(b)]
}

impl Forecast {
    #[inline]
    fn still_holds<K: BodyKind>(&self, crowd: &Crowd<K>) -> bool {
        let is_unchanged =
            |member: &Member<K>| !member.is_gone() && member.changed_in <= self.found_in;
        self.slots.iter().all(|&slot| is_unchanged(crowd.member(slot)))
    }
}

/// Earlier is greater, since a [`BinaryHeap`] yields its greatest first. At one time, bounces come last.
impl Ord for Forecast {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Times are never negative, so their bit patterns sort in the same order, and leave a bit to spare.
        let key = |it: &Self| it.time.to_bits() << 1 | u64::from(it.outcome == Outcome::Bounce);
        key(other).cmp(&key(self))
    }
}

impl PartialOrd for Forecast {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Forecast {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Forecast {}
