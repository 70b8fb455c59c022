//! The core's meals, hits and bounces written plainly, with no tree, ticks or legs: every pair, from event to event.

use std::collections::HashSet;

use bevy::{math::DVec2, prelude::Component};
use boulder_bop::{
    eater::{self, Collisions, MealRule, Rules, Scene},
    physics::Encounter,
};

/// A meal's time, eater, eaten and the eater's new mass. A hit has the lower id first, and a mass of 0. So has a
/// bounce, with minus its impulse for a mass.
pub type Entry = (f64, u32, u32, f64);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It eats dots.
    Dot,
    /// It hits dots.
    Spike,
    /// It touches nothing.
    Ghost,
    /// It bounces off balls and dots, and is hit by spikes.
    Ball,
}

pub fn encounter(a: Kind, b: Kind) -> Encounter {
    match (a, b) {
        (Kind::Dot, Kind::Dot) => Encounter::Meal,
        (Kind::Dot, Kind::Spike) | (Kind::Spike, Kind::Dot) => Encounter::Hit,
        (Kind::Ball, Kind::Spike) | (Kind::Spike, Kind::Ball) => Encounter::Hit,
        (Kind::Ball, Kind::Ball | Kind::Dot) | (Kind::Dot, Kind::Ball) => Encounter::Bounce,
        _ => Encounter::Nothing,
    }
}

pub fn restitution(a: Kind, b: Kind, between_unlike: f64) -> f64 {
    if a == b { 1.0 } else { between_unlike }
}

/// A body's five components.
#[derive(Clone, Debug)]
pub struct Body {
    pub position: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    pub mass: f64,
    pub kind: Kind,
}

pub struct Reference<'a> {
    rules: &'a Rules,
    /// By id; none once eaten. A test may change them between two calls of `play_until`.
    pub bodies: Vec<Option<Body>>,
    time: f64,
    ticks: f64,
    /// The pairs that have hit, and not yet parted.
    touching: HashSet<[usize; 2]>,
    /// What the game makes of each of the two bodies of a hit.
    pub on_hit: fn(Body) -> Option<Body>,
    /// That between a ball and a dot. It knows nothing of bodies at rest, so only at 1 does it go on agreeing.
    pub restitution: f64,
    pub log: Vec<Entry>,
    /// Each hit's two ids, and when they parted if they have.
    pub partings: Vec<([usize; 2], Option<f64>)>,
}

pub fn play(rules: &Rules, scene: &Scene) -> Vec<Entry> {
    let mut game = Reference::new(rules, scene);
    game.play_until(rules.time_limit);
    game.log
}

impl<'a> Reference<'a> {
    pub fn new(rules: &'a Rules, scene: &Scene) -> Self {
        let body = |&eater::Body { position, velocity, mass, .. }| {
            Some(Body {
                position,
                velocity,
                radius: rules.growth.radius(mass),
                mass,
                kind: Kind::Dot,
            })
        };
        let bodies = scene.bodies().iter().map(body).collect();
        Self {
            rules,
            bodies,
            time: 0.0,
            ticks: 1.0,
            touching: HashSet::new(),
            on_hit: Some,
            restitution: 1.0,
            log: Vec::new(),
            partings: Vec::new(),
        }
    }

    pub fn play_until(&mut self, end: f64) {
        self.fit();
        self.turn_at_walls();
        loop {
            self.forget_parted();
            let contact = self
                .pairs()
                .filter_map(|(ids, a, b)| Some((self.wait_for_contact(a, b)?, ids)))
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let (look, due) = match self.rules.collisions {
                Collisions::Exact => contact
                    .map_or((f64::INFINITY, None), |(wait, ids)| (self.time + wait, Some(ids))),
                _ => ((self.ticks * self.rules.speed / 60.0).min(end), None),
            };
            let until = look.min(end);
            if self.move_towards(until) {
                if look <= end {
                    self.play_rounds(due);
                }
                if until == end {
                    return;
                }
                self.ticks += 1.0;
            }
        }
    }

    /// The pairs that can come to a contact.
    fn pairs(&self) -> impl Iterator<Item = ([usize; 2], &Body, &Body)> {
        let alive =
            || self.bodies.iter().enumerate().filter_map(|(id, body)| Some((id, body.as_ref()?)));
        let all = alive().flat_map(move |(i, a)| {
            alive().filter(move |&(j, _)| i < j).map(move |(j, b)| ([i, j], a, b))
        });
        all.filter(|(ids, a, b)| match encounter(a.kind, b.kind) {
            Encounter::Hit => !self.touching.contains(ids),
            Encounter::Bounce => (b.position - a.position).dot(b.velocity - a.velocity) < 0.0,
            other => other == Encounter::Meal,
        })
    }

    fn forget_parted(&mut self) {
        self.touching.retain(|&[i, j]| match (&self.bodies[i], &self.bodies[j]) {
            (Some(a), Some(b)) => a.position.distance(b.position) <= a.radius + b.radius + 1e-9,
            _ => false,
        });
        for (_, parted) in self.partings.iter_mut().filter(|(ids, _)| !self.touching.contains(ids))
        {
            parted.get_or_insert(self.time);
        }
    }

    /// Notes the pairs that part within `wait`.
    fn note_partings(&mut self, wait: f64) {
        for ([i, j], parted) in self.partings.iter_mut().filter(|(_, parted)| parted.is_none()) {
            let [a, b] = [*i, *j].map(|id| self.bodies[id].as_ref().unwrap());
            let (d, v, reach) =
                (b.position - a.position, b.velocity - a.velocity, a.radius + b.radius);
            let discriminant = d.dot(v).powi(2) - v.dot(v) * (d.dot(d) - reach * reach);
            let until_apart = (discriminant.max(0.0).sqrt() - d.dot(v)) / v.dot(v);
            *parted = (until_apart <= wait).then_some(self.time + until_apart);
        }
    }

    fn wait_for_contact(&self, a: &Body, b: &Body) -> Option<f64> {
        let (d, v, reach) = (b.position - a.position, b.velocity - a.velocity, a.radius + b.radius);
        let discriminant = d.dot(v).powi(2) - v.dot(v) * (d.dot(d) - reach * reach);
        if d.length() <= reach {
            return Some(0.0);
        }
        (d.dot(v) < 0.0 && discriminant >= 0.0)
            .then(|| (-d.dot(v) - discriminant.sqrt()) / v.dot(v))
    }

    /// Moves everything to `until`, or to the first bounce before it. True if it got there.
    fn move_towards(&mut self, until: f64) -> bool {
        let mut first = (until - self.time, None);
        for (id, body) in
            self.bodies.iter().enumerate().filter_map(|(id, body)| Some((id, body.as_ref()?)))
        {
            for axis in (0..2).filter(|&axis| body.velocity[axis] != 0.0) {
                let wall = if body.velocity[axis] > 0.0 {
                    self.rules.arena[axis] - body.radius
                } else {
                    body.radius
                };
                let wait = ((wall - body.position[axis]) / body.velocity[axis]).max(0.0);
                if wait < first.0 {
                    first = (wait, Some((id, axis)));
                }
            }
        }
        let (wait, bounce) = first;
        self.note_partings(wait);
        self.bodies.iter_mut().flatten().for_each(|body| body.position += body.velocity * wait);
        self.time = if bounce.is_some() { self.time + wait } else { until };
        bounce
            .inspect(|&(id, axis)| self.bodies[id].as_mut().unwrap().velocity[axis] *= -1.0)
            .is_none()
    }

    /// `due` is a pair that touches now, whatever rounding says.
    fn play_rounds(&mut self, mut due: Option<[usize; 2]>) {
        loop {
            self.forget_parted();
            let (mut hits, mut meals, mut bounces) = (Vec::new(), Vec::new(), Vec::new());
            for (ids, a, b) in self.pairs() {
                if Some(ids) == due || self.wait_for_contact(a, b) == Some(0.0) {
                    match encounter(a.kind, b.kind) {
                        Encounter::Hit => hits.push(ids),
                        Encounter::Meal => meals.push(ids),
                        _ => bounces.push(ids),
                    }
                }
            }
            if !hits.is_empty() {
                hits.into_iter().for_each(|ids| self.hit(ids));
            } else if !meals.is_empty() {
                meals.into_iter().for_each(|ids| self.eat(ids));
            } else if !bounces.is_empty() {
                while let Some(&ids) = bounces.first() {
                    self.bounce(ids);
                    bounces.retain(|other| !other.iter().any(|id| ids.contains(id)));
                }
            } else {
                return;
            }
            self.fit();
            self.turn_at_walls();
            due = None;
        }
    }

    fn hit(&mut self, ids: [usize; 2]) {
        self.touching.insert(ids);
        self.partings.push((ids, None));
        self.log.push((self.time, ids[0] as u32, ids[1] as u32, 0.0));
        for id in ids {
            self.bodies[id] = self.bodies[id].take().and_then(self.on_hit);
        }
    }

    fn bounce(&mut self, [i, j]: [usize; 2]) {
        let [a, b] =
            self.bodies.get_disjoint_mut([i, j]).unwrap().map(|body| body.as_mut().unwrap());
        let normal = (b.position - a.position).normalize();
        let closing = (a.velocity - b.velocity).dot(normal);
        let impulse = (1.0 + restitution(a.kind, b.kind, self.restitution)) * closing
            / (1.0 / a.mass + 1.0 / b.mass);
        a.velocity -= normal * impulse / a.mass;
        b.velocity += normal * impulse / b.mass;
        self.log.push((self.time, i as u32, j as u32, -impulse));
    }

    fn eat(&mut self, [i, j]: [usize; 2]) {
        let (Some(a), Some(b)) = (&self.bodies[i], &self.bodies[j]) else { return };
        let (eater, eaten) = if a.mass >= b.mass { (i, j) } else { (j, i) };
        let prey = self.bodies[eaten].take().unwrap();
        let gain = self.rules.absorb * prey.mass;
        let body = self.bodies[eater].as_mut().unwrap();
        body.mass += gain;
        if self.rules.meal == MealRule::Momentum {
            body.velocity += (prey.velocity - body.velocity) * gain / body.mass;
        }
        body.radius = self.rules.growth.radius(body.mass);
        self.log.push((self.time, eater as u32, eaten as u32, body.mass));
        self.fit();
    }

    fn fit(&mut self) {
        let arena = self.rules.arena;
        for body in self.bodies.iter_mut().flatten() {
            let radius = DVec2::splat(body.radius);
            let pinned = (arena - 2.0 * radius).cmplt((arena / 10.0).min(DVec2::ONE));
            body.position =
                DVec2::select(pinned, arena / 2.0, body.position.max(radius).min(arena - radius));
            body.velocity = DVec2::select(pinned, DVec2::ZERO, body.velocity);
        }
    }

    /// A body that is left on a wall, and heading into it, turns before the next round.
    fn turn_at_walls(&mut self) {
        let arena = self.rules.arena;
        for body in self.bodies.iter_mut().flatten() {
            let radius = DVec2::splat(body.radius);
            body.velocity =
                DVec2::select(body.position.cmple(radius), body.velocity.abs(), body.velocity);
            body.velocity = DVec2::select(
                body.position.cmpge(arena - radius),
                -body.velocity.abs(),
                body.velocity,
            );
        }
    }
}
