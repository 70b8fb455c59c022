//! A slice that keeps the last one's tree and queue searches only for the bodies that the game has changed.

use bevy::{prelude::*, utils::Parallel};

use super::{
    bodies::{
        by_kind::PerKind,
        components::{BodyId, BodyKind, InPlay},
        path::{Path, State},
    },
    crowd::{Member, Slot, queue::ContactQueue},
    time::{clock::Stage, pacing::Pacing},
};

/// A search for one body costs about as much as building the tree for this many.
const BODIES_A_SEARCH: u64 = 32;
/// A kept tree has room for only a few ticks' worth of this many new bodies.
const MOST_ARRIVALS: u64 = 16;

/// How much a game may change in one slice, before a new tree is the cheaper way to follow it.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub total: u64,
}

impl Budget {
    pub fn for_bodies(count: usize) -> Self {
        Self { total: count as u64 / BODIES_A_SEARCH }
    }

    /// For a body of this `kind` that no longer agrees with its `path`.
    #[inline(always)]
    pub fn cost_of<K: BodyKind>(self, path: &Path<K>, kind: K) -> u64 {
        match path.kind {
            _ if path.state == State::Flat => self.total + 1,
            Some(old) if old == kind => 1,
            Some(_) => self.total + 1,
            None => self.total / MOST_ARRIVALS + 1,
        }
    }
}

/// The bodies that are new, or were written, since the last slice. It is filled only if the tree is kept.
#[derive(Resource, Default)]
pub(super) struct Written(pub Parallel<Vec<Entity>>);

pub(super) fn keeps_tree<K: BodyKind>(pacing: Res<PerKind<K, Pacing>>) -> bool {
    pacing.keeps_tree
}

pub(super) fn follow_changes<K: BodyKind>(
    mut queue: ContactQueue<K>,
    mut written: ResMut<Written>,
    bodies: Query<(Entity, &BodyId, &Path<K>, &K), InPlay<K>>,
    (mut changed, mut slots): (Local<Vec<Entity>>, Local<Vec<Slot>>),
) {
    changed.clear();
    written.0.drain_into(&mut changed);
    let clock = *queue.clock;
    if clock.stage != Stage::Searched || clock.interruption.is_some() {
        return;
    }
    // A body that stands still can come back into play with nothing written, so each is looked up.
    let (seats, mut seated) = (&queue.crowd.seats, 0);
    bodies.iter().for_each(|(body, &id, ..)| {
        let seat = seats.of(body);
        seated += usize::from(seat.is_some());
        if seat.is_none_or(|seat| seat.id != id) {
            changed.push(body);
        }
    });
    if seated < seats.taken() {
        for slot in 0..queue.crowd.members.len() as Slot {
            let member = queue.crowd.member(slot);
            if !member.is_gone() && !bodies.contains(member.entity) {
                queue.withdraw(slot, clock.start);
            }
        }
    }

    slots.clear();
    for body in bodies.iter_many(&*changed) {
        match take_in(&mut queue, Member::new(body)) {
            Some(slot) => slots.push(slot),
            None => return queue.end_slice_at(clock.start),
        }
    }
    queue.search_again(&mut slots, clock.start);
}

/// Puts a body in the crowd, in place of what it was. None if that takes a new tree.
fn take_in<K: BodyKind>(queue: &mut ContactQueue<K>, body: Member<K>) -> Option<Slot> {
    if body.state != State::Flying {
        return None;
    }
    let crowd = &mut *queue.crowd;
    let Some(seat) = crowd.seats.of(body.entity) else {
        return queue.broad_phase.layers_mut().add_late().then(|| crowd.add_late(body));
    };
    let old = std::mem::replace(&mut crowd.members[seat.slot as usize], body);
    ((old.id, old.kind, old.state) == (body.id, body.kind, body.state)).then_some(seat.slot)
}
