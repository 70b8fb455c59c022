//! Bodies at rest on each other. Their bounces would never end, so they are solved together instead.
//!
//! A solve writes their components, as a game might, and they fly on exactly from there. It comes a period after the
//! last, or as soon as the game has written one of them. Neither depends on how time is sliced.
//!
//! `bodies/rests.rs` has what is remembered between solves, and says what a pair's scale is.

mod solver;

use std::ops::ControlFlow;

use bevy::{math::DVec2, prelude::*};

use self::solver::{Link, Motion};
use super::{
    bodies::{
        components::{BodyId, BodyKind, InPlay, MAX_MAGNITUDE, Mass, Position, Radius, Velocity},
        flat::{AdmittedFlat, Flat},
        laws::{CurrentLaws, Encounter, Laws},
        messages::Contact,
        path::{Path, State},
        rests::{MARGIN, PERIOD, Rest, Rests, SLOP, Support, is_gentle, is_overlap},
    },
    crowd::{Member, queue::encounter, touching::Touching},
    time::clock::Clock,
};
use crate::geometry::{Aabb, Leg, Quadtree};

/// Two begin to touch at the first gap, and part at the second. So a pair that trembles is reported only once.
const TOUCHING: [f64; 2] = [0.002, 0.1];
/// A solve stops those that close up to so many times as fast as counts as gentle.
const KNOCK: f64 = 4.0;
/// In a period, this share of an overlap is undone, up to a limit. More would make a pile boil.
const STIFFNESS: f64 = 0.3;
const MOST_EASING: f64 = 0.1;
/// The sweeps that push bodies apart, and those that then take back the speed which that gave them.
const SWEEPS: [u32; 2] = [12, 5];

/// A body that takes part in a solve. Its leg holds its components, and starts now.
struct Body<K> {
    member: Member<K>,
    inverse_mass: f64,
    flat: Option<Flat>,
}

/// Two bodies that are near enough to be solved, or a body and a wall.
struct Pair<K> {
    rest: Rest<K>,
    /// Their places among the bodies. A wall's is one past the last.
    bodies: [u32; 2],
    normal: DVec2,
    gap: f64,
    scale: f64,
    /// An elastic pair has all its bounces played, and is only eased out of an overlap.
    is_lossy: bool,
}

pub(super) fn has_rests<K: BodyKind>(rests: Res<Rests<K>>) -> bool {
    rests.has_any()
}

type Parts<K> = (
    (Entity, &'static BodyId, &'static K, &'static Radius, &'static Mass),
    (&'static mut Position, &'static mut Velocity, &'static mut Path<K>),
    Option<&'static AdmittedFlat>,
);

pub(super) fn settle<K: BodyKind>(
    (clock, laws): (Res<Clock>, Res<CurrentLaws<K>>),
    (mut rests, mut touching): (ResMut<Rests<K>>, ResMut<Touching<K>>),
    mut all: Query<Parts<K>, InPlay<K>>,
    mut contacts: MessageWriter<Contact<K>>,
    mut tree: Local<Quadtree>,
) {
    let now = clock.now();
    let is_written = all.iter().any(|((_, _, kind, radius, _), (position, velocity, path), _)| {
        path.state == State::Resting
            && !path.agrees_with((position, velocity, radius, kind), now, |it| laws.room(*kind, it))
    });
    if !is_written && now < rests.next_solve {
        return;
    }
    let bodies = gather(&all, now);
    let mut pairs = find_pairs(&bodies, &laws, &mut tree);
    let ended = recall(&mut pairs, &rests.pairs, &bodies);
    let mut parted = Vec::from_iter(ended.into_iter().filter_map(|mut rest| rest.part(now)));
    let seconds = (now - rests.last_solve).clamp(0.0, PERIOD);
    let Solution { velocities, shifts, impulses } = solve(&pairs, &bodies, seconds);
    let mut is_supported = vec![false; bodies.len()];
    for (pair, impulse) in pairs.iter_mut().zip(impulses) {
        // What a game writes, such as gravity, it will write again. So those are the impulses to start from.
        if is_written {
            pair.rest.impulse = impulse;
        }
        let [Some(a), Some(b)] = pair.bodies.map(|place| bodies.get(place as usize)) else {
            continue;
        };
        pair.bodies.into_iter().for_each(|place| is_supported[place as usize] = true);
        if pair.rest.touch.is_none() && pair.gap <= TOUCHING[0] * pair.scale {
            let contact = a.member.contact(&b.member, a.flat.or(b.flat), now, &laws);
            contacts.write(Contact { impulse: Some(impulse), ..contact });
            pair.rest.touch = Some((contact.entities, contact.kinds));
        } else if pair.gap > TOUCHING[1] * pair.scale {
            parted.extend(pair.rest.part(now));
        }
    }
    touching.change_rests(parted);

    for (place, Body { member, .. }) in bodies.iter().enumerate() {
        if member.state == State::Resting
            && let Ok((_, (mut position, mut velocity, mut path), _)) = all.get_mut(member.entity)
        {
            (position.0, velocity.0) = (position.0 + shifts[place], velocities[place].velocity);
            if !is_supported[place] {
                // A new leg, so that no touch which was left to the solver counts as past.
                (path.state, path.kind, path.bounces) = (State::Flying, None, default());
            }
        }
    }
    rests.pairs = pairs.into_iter().map(|pair| pair.rest).collect();
    rests.solved_at(now);
    if rests.pairs.is_empty() {
        rests.next_solve = f64::INFINITY;
    }
}

/// The bodies at rest and the flats, in order of id. One that is about to be set aside is left out.
fn gather<K: BodyKind>(all: &Query<Parts<K>, InPlay<K>>, now: f64) -> Vec<Body<K>> {
    let mut bodies = Vec::new();
    for ((entity, &id, &kind, &radius, &mass), (position, velocity, path), flat) in all {
        let is_valid = (position.abs() + velocity.abs()).element_sum() < MAX_MAGNITUDE
            && radius.is_valid()
            && (mass.can_bounce() || flat.is_some());
        if path.state != State::Flying && is_valid {
            let leg =
                Leg { origin: position.0, velocity: velocity.0, start: now, end: f64::INFINITY };
            let member =
                Member { leg, radius: radius.0, ..Member::new((entity, &id, path, &kind)) };
            let inverse_mass = if flat.is_some() { 0.0 } else { mass.recip().min(MAX_MAGNITUDE) };
            bodies.push(Body { member, inverse_mass, flat: flat.map(|flat| flat.0) });
        }
    }
    bodies.sort_unstable_by_key(|body| body.member.id);
    bodies
}

/// In order of their keys.
fn find_pairs<K: BodyKind>(
    bodies: &[Body<K>],
    laws: &Laws<K>,
    tree: &mut Quadtree,
) -> Vec<Pair<K>> {
    let bounds = |Body { member, flat, .. }: &Body<K>| {
        let half = flat.map_or(DVec2::ZERO, Flat::bounds);
        let at = member.leg.origin;
        Aabb::around(at - half, at + half, (1.0 + 2.0 * MARGIN) * member.radius)
    };
    tree.rebuild(&Vec::from_iter(bodies.iter().map(bounds)));
    let pair = |key, bodies, (normal, gap), scale, is_lossy| {
        let rest = Rest { key, impulse: 0.0, touch: None };
        Pair { rest, bodies, normal, gap, scale, is_lossy }
    };
    let (mut pairs, mut is_held) = (Vec::new(), vec![false; bodies.len()]);
    for part in 0..tree.parts() {
        let _ = tree.pairs_in_part(part, |one, other| {
            let places = [one.min(other), one.max(other)];
            let [first, second] = places.map(|place| &bodies[place as usize]);
            let (a, b) = (&first.member, &second.member);
            let way @ (_, gap) =
                a.way_to(b, first.flat.or(second.flat), b.leg.origin - a.leg.origin);
            let scale = a.scale_with(b);
            if gap <= MARGIN * scale
                && first.inverse_mass + second.inverse_mass > 0.0
                && encounter([a, b], laws) == Encounter::Bounce
                && let is_lossy = laws.restitution(a.kind, b.kind) < 1.0
                && (is_lossy || gap < 0.0)
            {
                pairs.push(pair((a.id, Support::Body(b.id)), places, way, scale, is_lossy));
                places.into_iter().for_each(|place| is_held[place as usize] |= is_lossy);
            }
            ControlFlow::<()>::Continue(())
        });
    }
    // Whatever a wall's own restitution, it has to bear those that lean on a body.
    let is_leant_on =
        |&(place, body): &(usize, &Body<K>)| is_held[place] && body.inverse_mass > 0.0;
    for (place, Body { member, .. }) in bodies.iter().enumerate().filter(is_leant_on) {
        let (room, scale) = (member.room(laws), 2.0 * member.radius);
        let (below, above) = (member.leg.origin - room.min, room.max - member.leg.origin);
        let walls = [
            (DVec2::NEG_X, below.x),
            (DVec2::NEG_Y, below.y),
            (DVec2::X, above.x),
            (DVec2::Y, above.y),
        ];
        for (side, way) in (0..).zip(walls).filter(|(_, (_, gap))| *gap <= MARGIN * scale) {
            let places = [place as u32, bodies.len() as u32];
            pairs.push(pair((member.id, Support::Wall(side)), places, way, scale, true));
        }
    }
    // The bodies are in order of id, and a body's walls in order of side.
    pairs.sort_by_cached_key(|pair| u64::from(pair.bodies[0]) << 32 | u64::from(pair.bodies[1]));
    pairs
}

/// Gives each pair what is remembered of it, and returns the earlier ones that are no more.
fn recall<K: BodyKind>(
    pairs: &mut [Pair<K>],
    earlier: &[Rest<K>],
    bodies: &[Body<K>],
) -> Vec<Rest<K>> {
    let (mut pairs, mut ended) = (pairs.iter_mut().peekable(), Vec::new());
    for &rest in earlier {
        while pairs.next_if(|pair| pair.rest.key < rest.key).is_some() {}
        // A new body may have been given an old one's id.
        let is_same = |pair: &&mut Pair<K>| {
            let now = || pair.bodies.map(|place| bodies[place as usize].member.entity);
            pair.rest.key == rest.key && rest.touch.is_none_or(|(entities, _)| entities == now())
        };
        match pairs.next_if(is_same) {
            Some(pair) => pair.rest = rest,
            None => ended.push(rest),
        }
    }
    ended
}

struct Solution {
    /// Of each body.
    velocities: Vec<Motion>,
    shifts: Vec<DVec2>,
    /// Of each pair.
    impulses: Vec<f64>,
}

/// As in Box2D, overlaps are pushed apart at some speed, which is then taken away again so that it adds no energy. Here
/// the bodies are shifted at once by what that speed would have done in `seconds`.
fn solve<K: BodyKind>(pairs: &[Pair<K>], bodies: &[Body<K>], seconds: f64) -> Solution {
    let of_body = |body: &Body<K>| Motion {
        velocity: body.member.leg.velocity,
        inverse_mass: body.inverse_mass,
    };
    let wall = Motion { velocity: DVec2::ZERO, inverse_mass: 0.0 };
    let mut velocities = Vec::from_iter(bodies.iter().map(of_body).chain([wall]));
    let easing =
        |overlap: f64, scale: f64| (STIFFNESS * overlap).clamp(0.0, MOST_EASING * scale) / PERIOD;
    let link = |pair: &Pair<K>| {
        let least = easing(-pair.gap - SLOP * pair.scale, pair.scale) - pair.gap.max(0.0) / PERIOD;
        let inverse_masses = pair.bodies.map(|body| velocities[body as usize].inverse_mass);
        // A hard knock between two that bear no load is left to bounce.
        let [ours, theirs] = pair.bodies.map(|body| velocities[body as usize].velocity);
        let is_knock = pair.rest.impulse == 0.0
            && !is_gentle((ours - theirs).dot(pair.normal), KNOCK * pair.scale)
            && !is_overlap(pair.gap, pair.scale);
        Link {
            bodies: pair.bodies,
            normal: pair.normal,
            least: if pair.is_lossy && !is_knock { least } else { f64::MIN },
            mass: (inverse_masses[0] + inverse_masses[1]).recip(),
            impulse: if pair.is_lossy { pair.rest.impulse } else { 0.0 },
        }
    };
    let order = solver::sweep_order(pairs.iter().map(|pair| pair.bodies), &velocities);
    let pairs = || order.iter().map(|&place| &pairs[place]);
    let mut links = Vec::from_iter(pairs().map(link));
    solver::warm_start(&mut links, &mut velocities);
    solver::solve(&mut links, &mut velocities, SWEEPS[0]);
    let mut pushed = velocities.clone();
    for (pair, link) in pairs().zip(&mut links) {
        link.least = link.least.min(0.0);
        if !pair.is_lossy {
            link.push(&mut pushed, link.mass * easing(SLOP * pair.scale - pair.gap, pair.scale));
        }
    }
    solver::solve(&mut links, &mut velocities, SWEEPS[1]);
    let shift = |(pushed, kept): (&Motion, &Motion)| (pushed.velocity - kept.velocity) * seconds;
    let shifts = pushed.iter().zip(&velocities).map(shift).collect();
    let mut impulses = vec![0.0; links.len()];
    order.iter().zip(links).for_each(|(&place, link)| impulses[place] = link.impulse);
    Solution { velocities, shifts, impulses }
}
