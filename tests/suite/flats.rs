//! Segments and rectangles, against a plain reference that creeps up on each contact.

use bevy::{math::DVec2, prelude::*};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    bounces::{Ball, ball_laws},
    cells::{Thing, cell_laws, play_until, thing, world_of},
};

/// A circle, or a flat if it has corners.
#[derive(Clone, Copy)]
struct Plain {
    at: DVec2,
    velocity: DVec2,
    radius: f64,
    flat: Option<Flat>,
}

impl Plain {
    /// From the nearest point of its outline, found side by side, to a point outside it.
    fn to(&self, point: DVec2) -> DVec2 {
        let Some(flat) = self.flat else {
            return point - self.at;
        };
        let corner = |place: usize| {
            let signs = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][place % 4];
            self.at + DVec2::from_angle(flat.angle()).rotate(flat.size() / 2.0 * DVec2::from(signs))
        };
        let from_side = |place: usize| {
            let (start, side) = (corner(place), corner(place + 1) - corner(place));
            let share = (point - start).dot(side) / side.length_squared().max(1e-300);
            point - start - side * share.clamp(0.0, 1.0)
        };
        (0..4).map(from_side).min_by(|a, b| a.length().total_cmp(&b.length())).unwrap()
    }
}

/// The time and the two places of each bounce. A step is never long enough for any gap to close. Circles are all of
/// one mass, and come after the flats.
fn reference(mut bodies: Vec<Plain>, seconds: f64) -> Vec<(f64, [usize; 2])> {
    let (mut now, mut log) = (0.0, Vec::new());
    while now < seconds {
        let mut step = seconds;
        for (a, b) in (0..bodies.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (one, other) = (bodies[a], bodies[b]);
            let (way, relative) = (one.to(other.at), one.velocity - other.velocity);
            let (gap, closing) =
                (way.length() - one.radius - other.radius, relative.dot(way.normalize()));
            // Between convex shapes, a gap closes no faster than it does now.
            if other.flat.is_some() || closing <= 0.0 {
                continue;
            } else if gap > 1e-11 {
                step = step.min(gap / closing);
                continue;
            }
            let kick = closing * way.normalize();
            bodies[a].velocity -= if one.flat.is_some() { DVec2::ZERO } else { kick };
            bodies[b].velocity += if one.flat.is_some() { 2.0 * kick } else { kick };
            log.push((now, [a, b]));
            step = 0.0;
        }
        bodies.iter_mut().for_each(|body| body.at += body.velocity * step);
        now += step;
    }
    log
}

/// A pen of four segments, with flats of all sorts and some balls on a grid within it.
fn pen(seed: u64) -> Vec<Plain> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let turn = DVec2::from_angle(rng.random_range(0.0..1.0));
    let fence = |side: u32| {
        let out = DVec2::from_angle(f64::from(side) * std::f64::consts::FRAC_PI_2).rotate(turn);
        Plain {
            at: 260.0 * out,
            velocity: DVec2::ZERO,
            radius: 0.0,
            flat: Some(Flat::segment(600.0 * out.perp())),
        }
    };
    let mut bodies = Vec::from_iter((0..4).map(fence));
    for place in 0..16 {
        let at = turn.rotate(DVec2::new((place % 4).into(), (place / 4).into()) * 120.0 - 180.0);
        let way = DVec2::from_angle(rng.random_range(0.0..7.0));
        let size = DVec2::new(rng.random_range(1.0..70.0), [0.0, 30.0][place as usize / 4 % 2]);
        let flat =
            (place % 2 == 0).then(|| Flat::rectangle(size).turned(rng.random_range(0.0..7.0)));
        let (pace, radius) =
            if flat.is_some() { (5.0, f64::from(place % 3)) } else { (400.0, 12.0) };
        bodies.push(Plain { at, velocity: way * pace, radius, flat });
    }
    bodies.sort_by_key(|body| body.flat.is_none());
    bodies
}

#[test]
fn elastic_balls_among_flats_play_as_in_the_plain_reference_with_the_same_bits_at_any_tick_length()
{
    const SECONDS: f64 = 1.25;
    let mut total = 0;
    for seed in 0..40 {
        let [found, in_ticks] = [1, 80].map(|ticks| {
            let mut world = world_of(ball_laws());
            let spawn = |body: Plain| {
                let mut spawned =
                    world.spawn(thing(Ball, body.at.into(), body.velocity.into(), body.radius));
                body.flat.map(|flat| spawned.insert(flat));
                spawned.id()
            };
            let entities = Vec::from_iter(pen(seed).into_iter().map(spawn));
            let place = |body| entities.iter().position(|&it| it == body).unwrap();
            let bounces = (1..=ticks).flat_map(|tick| {
                play_until::<Ball>(&mut world, SECONDS * f64::from(tick) / f64::from(ticks))
            });
            Vec::from_iter(bounces.map(|bounce| (bounce.time, bounce.entities.map(place))))
        });
        let expected = reference(pen(seed), SECONDS);
        let agree = |(a, b): (&(f64, _), &(f64, _))| a.1 == b.1 && (a.0 - b.0).abs() < 1e-4;
        assert!(
            found.len() == expected.len() && found.iter().zip(&expected).all(agree),
            "{seed}: {found:?} {expected:?}"
        );
        assert_eq!(found, in_ticks);
        total += found.len();
    }
    assert!(total > 800, "{total}");
}

#[test]
fn a_point_at_any_speed_bounces_off_a_segment() {
    let mut world = world_of(ball_laws());
    world.spawn((Ball, Position(DVec2::X * 10.0), Flat::segment(DVec2::splat(8.0))));
    let point = world.spawn((Ball, Velocity(DVec2::X * 1e9))).id();
    let [bounce] = play_until::<Ball>(&mut world, 1.0)[..] else { panic!() };
    assert!(bounce.at.abs_diff_eq(DVec2::X * 10.0, 1e-6));
    assert!(bounce.normal.abs_diff_eq(DVec2::new(-1.0, 1.0).normalize(), 1e-12));
    assert!(world.get::<Velocity>(point).unwrap().abs_diff_eq(DVec2::Y * 1e9, 1e-3));
}

#[test]
fn a_flat_is_hit_and_left_and_neither_eats_nor_meets_another() {
    let mut world = world_of(cell_laws());
    let brick = Flat::rectangle(DVec2::new(4.0, 40.0));
    world.spawn((Thing::Cell, Position(DVec2::X * 10.0), brick));
    world.spawn((Thing::Spike, Position(DVec2::new(10.0, -30.0)), brick));
    world.spawn(thing(Thing::Cell, (0.0, 15.0), (1.0, 0.0), 1.0));
    let contacts = play_until::<Thing>(&mut world, 20.0);
    assert_eq!(Vec::from_iter(contacts.iter().map(|it| (it.time, it.is_hit()))), [(7.0, true)]);
    let mut partings = world.resource_mut::<Messages<Parting<Thing>>>();
    assert!(matches!(Vec::from_iter(partings.drain())[..], [it] if (it.time - 13.0).abs() < 1e-6));
}

#[test]
fn a_flat_that_is_reshaped_counts_from_then_on_and_a_bad_one_is_set_aside() {
    let mut world = world_of(cell_laws());
    let gate =
        world.spawn((Thing::Spike, Position(DVec2::Y * 10.0), Flat::rectangle(DVec2::ONE))).id();
    world.spawn(thing(Thing::Cell, (-2.0, 0.0), (1.0, 0.0), 1.0));
    assert_eq!(play_until::<Thing>(&mut world, 2.0), []);
    world.entity_mut(gate).insert(Flat::rectangle(DVec2::NAN));
    play_until::<Thing>(&mut world, 2.25);
    assert_eq!(world.get(gate), Some(&SetAside::InvalidNumber));
    world.entity_mut(gate).insert(Flat::rectangle(DVec2::new(1.0, 30.0)));
    assert!(matches!(play_until::<Thing>(&mut world, 3.0)[..], [hit] if hit.time == 2.25));
}

#[test]
fn a_paddle_that_is_sent_to_a_place_sweeps_a_puck_on_its_way() {
    let mut world = world_of(ball_laws());
    let velocity = Velocity::to_reach(DVec2::X * 100.0, Position::default(), 1.0 / 64.0);
    let paddle = world.spawn((Ball, velocity, Flat::rectangle(DVec2::new(4.0, 30.0)))).id();
    let puck = world.spawn(thing(Ball, (50.0, 0.0), (0.0, 0.0), 5.0)).id();
    assert_eq!(play_until::<Ball>(&mut world, 1.0 / 64.0).len(), 1);
    let [paddle, puck] = [paddle, puck].map(|body| world.get::<Position>(body).unwrap().x);
    assert!(paddle == 100.0 && puck > 107.0);
}

#[test]
fn queries_see_a_flat_by_its_shape_with_or_without_their_tree() {
    let mut world = world_of(ball_laws());
    let slope = world.spawn((Ball, Flat::rectangle(DVec2::new(200.0, 2.0)).turned(0.5))).id();
    world.spawn(thing(Ball, (60.0, 0.0), (0.0, 0.0), 1.0));
    let ask = move |space: SpatialQuery<Ball>| {
        let (along, any) = (DVec2::from_angle(0.5), |_| true);
        for _ in 0..9 {
            let above = 80.0 * along + 11.0 * along.perp();
            let hit = space.cast_circle(4.0, above, above - 50.0 * along.perp(), any).unwrap();
            assert!(hit.body.entity == slope && (hit.distance - 6.0).abs() < 1e-9);
            assert_eq!(space.nearest(above, any).unwrap().entity, slope);
            assert_eq!([9.9, 10.1].map(|radius| space.in_circle(above, radius, any).len()), [0, 1]);
            assert_eq!(space.at_point(80.0 * along, any).len(), 1);
        }
    };
    bevy::ecs::system::RunSystemOnce::run_system_once(&mut world, ask).unwrap();
}
