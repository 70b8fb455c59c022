//! Bodies that lose energy come to rest on each other, and stay out of each other.

use std::f64::consts::TAU;

use bevy::{ecs::entity_disabling::Disabled, math::DVec2, prelude::*};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    bounces::{Ball, ball_laws, in_a_box},
    cells::{play_until, thing, world_of},
};

const RADIUS: f64 = 10.0;
const STILL: (f64, f64) = (0.0, 0.0);

fn lossy(restitution: f64) -> Laws<Ball> {
    ball_laws().with_restitution(move |_, _| restitution)
}

/// Rows of balls that are so far apart, each a little out of line.
fn spawn_rows(world: &mut World, count: u32, across: u32, spacing: f64, corner: DVec2) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for place in 0..count {
        let cell = DVec2::new((place % across).into(), (place / across).into());
        let slack = (spacing / 2.0 - RADIUS) * rng.random_range(-1.0..1.0);
        let at = corner + (cell + 0.5) * spacing + DVec2::X * slack;
        world.spawn(thing(Ball, at.into(), STILL, RADIUS));
    }
}

type Rule = fn(DVec2, DVec2) -> DVec2;
const FALL: Rule = |_, velocity| velocity - DVec2::Y * 980.0 / 64.0;
const STEER: Rule = |position, _| -100.0 * position.normalize_or_zero();

/// Plays so many ticks of 1/64 s, each in so many steps, and applies `rule` to each circle before each tick.
fn play(world: &mut World, ticks: u32, steps: u32, rule: Rule) -> Vec<Contact<Ball>> {
    let (start, mut contacts) = (world.resource::<Clock>().now(), Vec::new());
    for step in 0..ticks * steps {
        let mut balls = world.query_filtered::<(&Position, &mut Velocity), Without<Flat>>();
        for (position, mut velocity) in balls.iter_mut(world).filter(|_| step % steps == 0) {
            velocity.0 = rule(position.0, velocity.0);
        }
        contacts.extend(play_until::<Ball>(
            world,
            start + f64::from(step + 1) / f64::from(steps) / 64.0,
        ));
    }
    contacts
}

fn places(world: &mut World) -> Vec<DVec2> {
    let mut balls = world.query_filtered::<(&BodyId, &Position), Without<Flat>>();
    balls.iter(world).sort::<&BodyId>().map(|(_, position)| position.0).collect()
}

/// As a share of a diameter.
fn worst_overlap(world: &mut World) -> f64 {
    let places = places(world);
    let distances = places
        .iter()
        .enumerate()
        .flat_map(|(place, a)| places[..place].iter().map(|b| a.distance(*b)));
    1.0 - distances.fold(f64::INFINITY, f64::min) / (2.0 * RADIUS)
}

fn top_speed(world: &mut World) -> f64 {
    world.query::<&Velocity>().iter(world).map(|velocity| velocity.length()).fold(0.0, f64::max)
}

fn partings(world: &mut World) -> Vec<Parting<Ball>> {
    world.resource_mut::<Messages<Parting<Ball>>>().drain().collect()
}

#[test]
fn four_hundred_balls_fall_into_a_pile_in_which_none_overlaps_by_a_twentieth() {
    let mut world = in_a_box(lossy(0.5), 400.0, 5000.0);
    spawn_rows(&mut world, 400, 16, 25.0, DVec2::ZERO);
    let overlaps = Vec::from_iter(
        (0..20).map(|_| (play(&mut world, 16, 1, FALL), worst_overlap(&mut world)).1),
    );
    let top = places(&mut world).iter().map(|place| place.y).fold(0.0, f64::max);
    assert!(overlaps[8..].iter().all(|&it| it < 0.05), "{overlaps:?}");
    assert!((350.0..420.0).contains(&top) && top_speed(&mut world) < 100.0, "{top}");
}

#[test]
fn balls_that_lie_still_have_one_contact_for_each_touch_and_a_parting_as_it_ends() {
    let mut world = in_a_box(lossy(0.5), 400.0, 5000.0);
    spawn_rows(&mut world, 200, 20, 2.0 * RADIUS, DVec2::ZERO);
    play(&mut world, 128, 1, FALL);
    partings(&mut world);
    assert_eq!((play(&mut world, 64, 1, FALL).len(), partings(&mut world).len()), (0, 0));
    assert!(top_speed(&mut world) < 0.5 && worst_overlap(&mut world) < 0.02);

    let mut balls = world.query::<(Entity, &BodyId)>();
    let (corner, _) = balls.iter(&world).max_by_key(|&(_, id)| id).unwrap();
    let touched = |In(ball): In<Entity>, touches: TouchQuery<Ball>| touches.of(ball).count();
    let touches = world.run_system_cached_with(touched, corner).unwrap();
    world.entity_mut(corner).insert(Velocity(DVec2::Y * 300.0));
    play(&mut world, 8, 1, FALL);
    let parted = partings(&mut world);
    assert!(
        touches > 0
            && parted.len() == touches
            && parted.iter().all(|it| it.entities.contains(&corner))
    );
}

#[test]
fn a_pile_that_loses_its_weight_is_not_thrown_in_the_air() {
    let mut world = in_a_box(lossy(0.5), 100.0, 5000.0);
    spawn_rows(&mut world, 100, 5, 2.0 * RADIUS, DVec2::ZERO);
    play(&mut world, 128, 1, FALL);
    play(&mut world, 64, 1, |_, velocity| velocity);
    assert!(top_speed(&mut world) < 1.0);
}

#[test]
fn a_horde_that_steers_at_one_point_stays_apart_and_stops_bouncing() {
    let mut world = world_of(lossy(0.0));
    spawn_rows(&mut world, 900, 30, 26.0, DVec2::splat(-390.0));
    play(&mut world, 192, 1, STEER);
    let contacts = play(&mut world, 64, 1, STEER).len();
    let overlap = worst_overlap(&mut world);
    assert!(overlap < 0.1 && contacts < 64 * 100, "{overlap} {contacts}");
}

#[test]
fn two_that_are_spawned_overlapping_part_gently() {
    for (restitution, x) in [(0.5, 4.0), (1.0, 4.0), (1.0, 0.0)] {
        let mut world = world_of(lossy(restitution));
        world.spawn_batch([0.0, x].map(|x| thing(Ball, (x, 0.0), STILL, RADIUS)));
        let contacts = play_until::<Ball>(&mut world, 0.05).len();
        assert!(contacts == 1 && worst_overlap(&mut world) > 0.5);
        assert_eq!(play_until::<Ball>(&mut world, 1.0), []);
        assert!(worst_overlap(&mut world) < 0.0101 && top_speed(&mut world) < 1e-9);
    }
}

#[test]
fn a_puck_between_a_wall_and_a_mallet_gets_no_faster_than_the_mallet() {
    let mut world = in_a_box(lossy(0.0), 1000.0, 1000.0);
    world.spawn(thing(Ball, (15.0, 500.0), STILL, RADIUS));
    world.spawn(thing(Ball, (60.0, 500.0), (-60.0, 0.0), 20.0)).insert(Mass(f64::INFINITY));
    for tick in 1..=40 {
        play_until::<Ball>(&mut world, f64::from(tick) / 64.0);
        assert!(top_speed(&mut world) < 61.0, "{tick}");
    }
}

#[test]
fn a_fast_lossy_ball_stays_within_a_ring_of_segments() {
    let mut world = world_of(lossy(0.9));
    let corner = |place: u32| 100.0 * DVec2::from_angle(f64::from(place) * TAU / 64.0);
    for (from, to) in (0..64).map(|place| (corner(place), corner(place + 1))) {
        world.spawn((Ball, Position(from.midpoint(to)), Flat::segment(to - from)));
    }
    world.spawn(thing(Ball, (98.0, 0.0), (0.0, 2e4), 1.0));
    assert!(play_until::<Ball>(&mut world, 0.2).len() > 100);
    assert!(places(&mut world)[0].length() < 99.0);
}

/// A ball that has come to rest on a floor through the origin.
fn on_a_floor(restitution: f64) -> (World, Entity) {
    let mut world = world_of(lossy(restitution));
    world.spawn((Ball, Position(DVec2::ZERO), Flat::segment(DVec2::X * 2000.0)));
    let ball = world.spawn(thing(Ball, (0.0, RADIUS), STILL, RADIUS)).id();
    play(&mut world, 64, 1, FALL);
    (world, ball)
}

#[test]
fn a_ball_that_rolls_along_a_floor_rebounds_from_a_wall() {
    let (mut world, ball) = on_a_floor(0.9);
    world.spawn((Ball, Position(DVec2::X * 100.0), Flat::segment(DVec2::Y * 200.0)));
    world.get_mut::<Velocity>(ball).unwrap().x = 300.0;
    play(&mut world, 32, 1, FALL);
    assert!((world.get::<Velocity>(ball).unwrap().x + 270.0).abs() < 1e-6);
}

#[test]
fn a_resting_ball_that_was_disabled_for_a_while_rests_again() {
    let (mut world, ball) = on_a_floor(0.0);
    world.entity_mut(ball).insert(Disabled);
    play(&mut world, 8, 1, FALL);
    world.entity_mut(ball).remove::<Disabled>();
    play(&mut world, 64, 1, FALL);
    assert!(places(&mut world)[0].y > 0.97 * RADIUS);
}

#[test]
fn a_cluster_that_collapses_stays_apart_and_keeps_its_momentum() {
    let mut world = world_of(lossy(0.0));
    for place in (-10..=10).map(f64::from) {
        world.spawn(thing(Ball, (30.0 * place, 0.0), (-place.powi(3), 0.0), RADIUS));
    }
    assert!(play_until::<Ball>(&mut world, 2.0).len() < 5000);
    assert!(places(&mut world).is_sorted_by(|a, b| b.x - a.x > 1.97 * RADIUS));
    assert!(world.query::<&Velocity>().iter(&world).map(|it| it.x).sum::<f64>().abs() < 1e-9);
}

#[test]
fn a_pile_in_a_funnel_has_the_same_bits_at_any_step_and_after_a_restore() {
    let [first, others @ ..] = [(1, false), (3, false), (16, true)].map(|(steps, is_restored)| {
        let mut world = world_of(lossy(0.3));
        for side in [-1.0, 1.0] {
            let span = DVec2::new(side * 300.0, 400.0);
            world.spawn((Ball, Position(span / 2.0), Flat::segment(span)));
        }
        spawn_rows(&mut world, 60, 6, 24.0, DVec2::new(-72.0, 150.0));
        let mut contacts = play(&mut world, 64, steps, FALL);
        if is_restored {
            let snapshot = Snapshot::<Ball>::take(&world);
            world = world_of(ball_laws());
            snapshot.restore(&mut world);
        }
        contacts.extend(play(&mut world, 128, steps, FALL));
        // With no writes, the solves keep their own time.
        contacts.extend(play(&mut world, 32, steps, |_, velocity| velocity));
        assert!(worst_overlap(&mut world) < 0.05);
        (places(&mut world), Vec::from_iter(contacts.iter().map(|it| (it.time, it.at, it.impulse))))
    });
    assert!(first.0.iter().all(|at| 0.6 * at.y - 0.8 * at.x.abs() > 0.95 * RADIUS && at.y < 260.0));
    assert!(others.iter().all(|other| *other == first));
}
