//! Hits: reports each as two bodies begin to touch and as they part, and applies the changes that the game makes in reaction.

use bevy::prelude::*;

use super::{
    admission::{MassFollowsRadius, Roster, follow_radius, set_aside},
    bodies::{
        by_kind::PerKind,
        components::{BodyKind, InPlay, Mass, Position, Radius, Velocity},
        flat::{AdmittedFlat, Flat},
        messages::{Contact, Parting, WallContact},
        path::{Path, State},
        rests::Rests,
    },
    crowd::{
        Slot,
        queue::{ContactQueue, Pair},
        touching::Touching,
    },
    time::{
        clock::{Clock, MAX_REACTIONS, Stage},
        turns::Kinds,
    },
};

/// How hits are shown to the game's own systems in the [`Physics`](super::Physics) schedule.
#[derive(Resource, Default)]
pub(super) struct HitReactions {
    /// Whether there are any such systems. Without them nothing can react to a hit, so the slice does not pause.
    pub is_watched: bool,
    /// The bodies that have just been hit or have bounced, whose components are rewound to that time.
    pub shown: Vec<Slot>,
    /// Whether the slice must end at those bounces, once the game has seen them.
    pub ends_slice: bool,
    /// The time of the latest hits shown to the game, and how many passes in a row have shown that same time.
    latest: (f64, u32),
    /// Whether what is shown is bounces. Many can follow each other at one instant with no help from the game.
    shows_bounces: bool,
}

impl HitReactions {
    fn count_pass(&mut self, time: f64) {
        self.latest = (time, if self.latest.0 == time { self.latest.1 + 1 } else { 1 });
    }

    /// Whether the game's reactions keep causing new hits at one instant. If so, it resets the count.
    pub fn take_loop(&mut self) -> bool {
        let is_loop = self.latest.1 > MAX_REACTIONS;
        if is_loop {
            self.latest.1 = 0;
        }
        is_loop
    }
}

pub(super) fn is_watched(watch: Res<HitReactions>) -> bool {
    watch.is_watched
}

pub(super) fn was_hit_shown(clock: Res<Clock>) -> bool {
    clock.shown_hit.is_some()
}

/// Reports the hits before the next meal. If the game can react to hits, it reports only one instant's per pass.
pub(super) fn report_hits<K: BodyKind>(
    mut queue: ContactQueue<K>,
    mut watch: ResMut<HitReactions>,
    mut bodies: Query<(&Path<K>, &mut Position, &mut Velocity), InPlay<K>>,
    mut contacts: MessageWriter<Contact<K>>,
    mut pairs: Local<Vec<Pair>>,
) {
    if !queue.clock.enter(Stage::Reported) {
        return;
    }
    let [pass_start, end] = [*queue.clock.slice().start(), queue.clock.end];
    // Bounces that have just been played have a pass to themselves.
    watch.shows_bounces = !watch.shown.is_empty();
    queue.clock.shown_hit = watch.shows_bounces.then_some(pass_start);
    while queue.clock.shown_hit.is_none()
        && let Some(time) = queue.next_hit()
        && (!watch.is_watched || time == pass_start)
    {
        queue.take_hits(time, &mut pairs);
        for &[(first_id, first), (second_id, second)] in pairs.iter() {
            let [a, b] = [first, second].map(|slot| queue.crowd.member(slot));
            if watch.is_watched {
                // The game may have despawned any body at an earlier hit.
                if !(bodies.contains(a.entity) && bodies.contains(b.entity)) {
                    queue.touching.forget([first_id, second_id]);
                    queue.stop_looking_ahead();
                    continue;
                }
                watch.shown.extend([first, second]);
            }
            contacts.write(queue.crowd.contact([first, second], time, &queue.laws));
        }
        if !watch.shown.is_empty() {
            queue.clock.shown_hit = Some(time);
            watch.count_pass(time);
        }
    }
    watch.shown.sort_unstable();
    watch.shown.dedup();
    for &slot in &watch.shown {
        let body = queue.crowd.member(slot).entity;
        if let Ok((path, mut position, mut velocity)) = bodies.get_mut(body) {
            path.shift((&mut position, &mut velocity), [end, pass_start], &queue.laws);
        }
    }
}

/// Resumes the bodies that were hit from the time of the hit, with any changes that the game has made.
pub(super) fn apply_reactions<K: BodyKind>(
    mut commands: Commands,
    mut queue: ContactQueue<K>,
    mut watch: ResMut<HitReactions>,
    roster: Res<PerKind<K, Roster>>,
    mut bodies: Query<(&mut Path<K>, &mut Position, &mut Velocity, &Radius, &K), InPlay<K>>,
    mut followers: Query<&mut Mass, With<MassFollowsRadius>>,
    shapes: Query<(Option<&Flat>, Option<&AdmittedFlat>)>,
    mut removed: RemovedComponents<K>,
    mut changed: Local<Vec<Slot>>,
) {
    let Some(time) = queue.clock.shown_hit.take() else {
        return;
    };
    let (laws, end) = (Res::clone(&queue.laws), queue.clock.end);
    // A new body has no slot in the tree, and one whose kind changed may belong in another layer.
    let mut needs_new_tree = roster.has_arrivals | std::mem::take(&mut watch.ends_slice);
    if roster.has_arrivals && watch.shows_bounces {
        watch.count_pass(time);
    }
    let mut removed_bystanders = removed.read().count();
    for slot in watch.shown.drain(..) {
        let member = &mut queue.crowd.members[slot as usize];
        let body = member.entity;
        let Ok((mut path, mut position, mut velocity, radius, kind)) = bodies.get_mut(body) else {
            queue.withdraw(slot, time);
            removed_bystanders = removed_bystanders.saturating_sub(1);
            continue;
        };
        needs_new_tree |=
            shapes.get(body).is_ok_and(|(flat, admitted)| flat != admitted.map(|it| &it.0));
        let components = (&*position, &*velocity, radius, kind);
        if !path.agrees_with(components, time, |radius| laws.room(*kind, radius)) {
            if let Ok(mass) = followers.get_mut(body) {
                follow_radius(mass, *radius, &path, &laws);
            }
            if let Err(cause) = path.restart(components, time, &laws) {
                set_aside(&mut commands, body, cause);
                queue.withdraw(slot, time);
                continue;
            }
            needs_new_tree |= member.kind != *kind || member.state == State::Flat;
            (member.leg, member.radius) = (path.leg, path.radius);
            changed.push(slot);
        }
        if let Some(motion) = path.motion_at(end, &laws) {
            (position.0, velocity.0) = motion;
        }
    }
    if removed_bystanders > 0 {
        queue.stop_looking_ahead();
        queue.touching.end_unless(time, |_, pair| pair.iter().all(|&body| bodies.contains(body)));
    }
    if needs_new_tree {
        changed.clear();
        queue.end_slice_at(time);
    } else {
        queue.search_again(&mut changed, time);
    }
}

pub(super) fn report_partings<K: BodyKind>(
    (mut touching, rests): (ResMut<Touching<K>>, Res<Rests<K>>),
    mut kinds: ResMut<Kinds>,
    (mut partings, mut walls): (MessageWriter<Parting<K>>, MessageWriter<WallContact<K>>),
) {
    partings.write_batch(touching.take_partings());
    walls.write_batch(touching.take_walls());
    let turn = kinds.turn;
    kinds.has_touches[turn] = !touching.is_empty() || rests.has_any();
}
