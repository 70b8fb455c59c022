//! Bounces, checked against what physics expects of them.

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::cells::{act_on_hits, play_until, thing, world_of};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Ball;

pub fn ball_laws() -> Laws<Ball> {
    Laws::new(|_, _| Encounter::Bounce)
}

pub fn in_a_box(laws: Laws<Ball>, width: f64, height: f64) -> World {
    world_of(laws.with_walls(DVec2::new(width, height), |_| BVec2::TRUE))
}

/// Each ball's mass and velocity, in order of id.
fn balls(world: &mut World) -> Vec<(f64, DVec2)> {
    let mut all = world.query::<(&BodyId, &Mass, &Velocity)>();
    all.iter(world).sort::<&BodyId>().map(|(_, mass, velocity)| (mass.0, velocity.0)).collect()
}

#[test]
fn a_newtons_cradle_sends_out_as_many_balls_as_came_in() {
    for lifted in 1..=3 {
        let mut world = world_of(ball_laws());
        for place in 0..5 {
            let (x, pace) = if place < lifted { (-8.0, 16.0) } else { (0.0, 0.0) };
            world.spawn(thing(Ball, (x + 2.0 * f64::from(place), 0.0), (pace, 0.0), 1.0));
        }
        let bounces = play_until::<Ball>(&mut world, 1.0);
        assert!(bounces.iter().all(|bounce| (bounce.time, bounce.impulse) == (0.5, Some(16.0))));
        let paces: Vec<_> = balls(&mut world).iter().map(|(_, velocity)| velocity.x).collect();
        assert_eq!(
            paces,
            Vec::from_iter((0..5).map(|place| if place < 5 - lifted { 0.0 } else { 16.0 }))
        );
    }
}

#[test]
fn a_gas_of_equal_discs_keeps_its_energy_and_settles_to_maxwells_speeds() {
    let (mut world, mut rng) =
        (in_a_box(ball_laws(), 400.0, 400.0), Xoshiro256PlusPlus::seed_from_u64(1));
    for place in 0..2500 {
        let at = (f64::from(place % 50) * 8.0 + 4.0, f64::from(place / 50) * 8.0 + 4.0);
        let velocity = DVec2::from_angle(rng.random_range(0.0..std::f64::consts::TAU)) * 50.0;
        world.spawn(thing(Ball, at, velocity.into(), 1.0));
    }
    play_until::<Ball>(&mut world, 6.0);
    let mut energies: Vec<_> =
        balls(&mut world).iter().map(|(_, velocity)| velocity.length_squared() / 2500.0).collect();
    assert!((energies.iter().sum::<f64>() / 2500.0 - 1.0).abs() < 1e-12);
    // In two dimensions, Maxwell's energies are exponential. This is Kolmogorov's test, at the 1% level.
    energies.sort_by(f64::total_cmp);
    let gaps = energies
        .iter()
        .zip(0..)
        .map(|(energy, rank)| (1.0 - (-energy).exp() - f64::from(rank) / 2500.0).abs());
    assert!(gaps.fold(0.0, f64::max) < 1.63 / 50.0);
}

#[test]
fn a_lossy_bounce_keeps_momentum_and_parts_at_its_share_of_the_closing_speed() {
    for (laws, share) in [
        (ball_laws().with_restitution(|_, _| 0.5), 0.5),
        (ball_laws().with_restitution(|_, _| -3.0), 0.0),
        (ball_laws().with_restitution(|_, _| f64::NAN), 1.0),
    ] {
        let mut world = world_of(laws);
        world.spawn_batch([
            thing(Ball, (0.0, 0.0), (1e6, 0.0), 1.0),
            thing(Ball, (50.0, 0.0), (0.0, 0.0), 3.0),
        ]);
        assert_eq!(play_until::<Ball>(&mut world, 1.0).len(), 1);
        let [(_, light), (_, heavy)] = balls(&mut world)[..] else { panic!() };
        let found = DVec2::new(light.x + 9.0 * heavy.x, heavy.x - light.x);
        assert!(found.abs_diff_eq(DVec2::new(1e6, share * 1e6), 1e-8), "{found}");
    }
}

#[test]
fn a_row_that_is_wedged_between_walls_loses_balls_by_name_at_any_tick_length() {
    let [whole, in_ticks] = [1, 64].map(|ticks| {
        let mut world = in_a_box(ball_laws().with_bounce_limit(1e4), 10.0, 10.0);
        world.spawn_batch([1.0, 3.0, 5.0, 7.0, 9.0].map(|x| thing(Ball, (x, 5.0), (x, 0.0), 1.0)));
        let bounces = (1..=ticks)
            .flat_map(|tick| play_until::<Ball>(&mut world, f64::from(tick) / f64::from(ticks)));
        let bounces = Vec::from_iter(bounces.map(|bounce| (bounce.time, bounce.centres)));
        (bounces, Vec::from_iter(world.query::<&SetAside>().iter(&world).copied()))
    });
    assert!(whole == in_ticks && whole.1 == [SetAside::Jammed; 2], "{:?}", whole.1);
}

#[test]
fn an_elastic_ball_with_hardly_any_play_stays_between_a_wall_and_a_bumper() {
    let mut world = in_a_box(ball_laws(), 1000.0, 1000.0);
    let ball = world.spawn(thing(Ball, (10.0, 500.0), (100.0, 0.0), 10.0)).id();
    world.spawn(thing(Ball, (30.01, 500.0), (0.0, 0.0), 10.0)).insert(Mass(f64::INFINITY));
    assert_eq!(play_until::<Ball>(&mut world, 1.0).len(), 5000);
    assert!(world.get::<Position>(ball).unwrap().x < 10.011);
}

/// Galperin showed that the count gives the digits of pi.
#[test]
fn a_ball_between_a_wall_and_one_a_million_times_as_heavy_has_3141_bounces() {
    let laws = ball_laws().with_wall_contacts();
    let mut world = in_a_box(laws, 1e6, 1000.0);
    world.spawn(thing(Ball, (50.0, 500.0), (0.0, 0.0), 10.0)).insert(Mass(1.0));
    world.spawn(thing(Ball, (200.0, 500.0), (-100.0, 0.0), 10.0)).insert(Mass(1e6));
    let between_balls = play_until::<Ball>(&mut world, 100.0).len();
    assert_eq!(between_balls + world.resource::<Messages<WallContact<Ball>>>().len(), 3141);
}

#[test]
fn a_dense_gas_has_the_same_pressure_in_any_unit_of_time() {
    let [slow, fast] = [1.0, 3000.0].map(|pace| {
        let (mut world, mut rng) =
            (in_a_box(ball_laws(), 220.0, 220.0), Xoshiro256PlusPlus::seed_from_u64(1));
        for place in 0..100 {
            let at = (f64::from(place % 10) * 22.0 + 11.0, f64::from(place / 10) * 22.0 + 11.0);
            let velocity =
                DVec2::from_angle(rng.random_range(0.0..std::f64::consts::TAU)) * 50.0 * pace;
            world.spawn(thing(Ball, at, velocity.into(), 10.0));
        }
        let bounces = play_until::<Ball>(&mut world, 40.0 / pace);
        bounces.iter().filter_map(|bounce| bounce.impulse).sum::<f64>() / pace
    });
    assert!((fast / slow - 1.0).abs() < 0.02, "{slow} {fast}");
}

#[test]
fn a_game_acts_at_the_instant_of_a_bounce_at_any_tick_length() {
    let outcomes = [1, 64, 512].map(|ticks| {
        let mut world = in_a_box(ball_laws(), 100.0, 100.0);
        let ball = world.spawn(thing(Ball, (2.0, 50.0), (1000.0, 0.0), 1.0)).id();
        let peg =
            world.spawn(thing(Ball, (6.0, 50.0), (0.0, 0.0), 1.0)).insert(Mass(f64::INFINITY)).id();
        let react = move |mut commands: Commands,
                          mut bounces: MessageReader<Contact<Ball>>,
                          mut paces: Query<&mut Velocity>| {
            for _ in bounces.read() {
                commands.entity(peg).despawn();
                paces.get_mut(ball).unwrap().0 /= 100.0;
            }
        };
        act_on_hits(&mut world, react);
        let bounces = (1..=ticks)
            .flat_map(|tick| play_until::<Ball>(&mut world, f64::from(tick) / f64::from(ticks)));
        (bounces.count(), world.get::<Position>(ball).unwrap().x)
    });
    assert!(outcomes.iter().all(|&it| it == outcomes[0]), "{outcomes:?}");
    assert!(outcomes[0].0 == 1 && (outcomes[0].1 - 7.98).abs() < 1e-9, "{outcomes:?}");
}

#[test]
fn a_game_that_undoes_each_bounce_with_a_new_ball_is_told_so() {
    let mut world = world_of(ball_laws());
    world.spawn(thing(Ball, (0.0, 0.0), (8.0, 0.0), 1.0));
    let peg =
        world.spawn(thing(Ball, (6.0, 0.0), (0.0, 0.0), 1.0)).insert(Mass(f64::INFINITY)).id();
    let replace = move |mut commands: Commands, mut bounces: MessageReader<Contact<Ball>>| {
        for ball in bounces.read().flat_map(|it| it.entities).filter(|&body| body != peg) {
            commands.entity(ball).despawn();
            commands.spawn(thing(Ball, (4.0, 0.0), (8.0, 0.0), 1.0));
        }
    };
    act_on_hits(&mut world, replace);
    assert_eq!(step(&mut world, 1.0), Err(StepError::EndlessReactions { time: 0.5 }));
}

#[test]
fn a_flat_that_is_shrunk_at_a_bounce_is_smaller_from_that_instant() {
    let mut world = world_of(ball_laws());
    let paddle = world.spawn((Ball, Position(DVec2::ZERO), Flat::segment(DVec2::X * 100.0))).id();
    world.spawn_batch([(0.0, 2.0), (40.0, 6.0)].map(|at| thing(Ball, at, (0.0, -8.0), 1.0)));
    let shrink = move |mut bounces: MessageReader<Contact<Ball>>, mut flats: Query<&mut Flat>| {
        for _ in bounces.read() {
            *flats.get_mut(paddle).unwrap() = Flat::segment(DVec2::X * 10.0);
        }
    };
    act_on_hits(&mut world, shrink);
    assert_eq!(play_until::<Ball>(&mut world, 1.0).len(), 1);
}

#[test]
fn a_bumper_that_was_set_aside_comes_back_once_it_is_mended() {
    let mut world = world_of(ball_laws());
    let bumper = world.spawn((Ball, Velocity(DVec2::NAN), Mass(f64::INFINITY))).id();
    play_until::<Ball>(&mut world, 1.0);
    assert!(world.entity_mut(bumper).insert(Velocity::default()).contains::<SetAside>());
    play_until::<Ball>(&mut world, 2.0);
    assert!(!world.entity(bumper).contains::<SetAside>());
}

#[test]
fn neither_of_two_infinite_masses_moves_the_other() {
    let mut world = world_of(ball_laws());
    for (x, pace) in [(0.0, 8.0), (4.0, 0.0)] {
        world.spawn(thing(Ball, (x, 0.0), (pace, 0.0), 1.0)).insert(Mass(f64::INFINITY));
    }
    play_until::<Ball>(&mut world, 1.0);
    assert_eq!(
        Vec::from_iter(balls(&mut world).iter().map(|(_, velocity)| velocity.x)),
        [8.0, 0.0]
    );
}

#[test]
fn walls_lie_anywhere_take_their_share_and_are_reported() {
    let laws = ball_laws()
        .with_arena_from(DVec2::splat(-50.0))
        .with_wall_restitution(0.5)
        .with_wall_contacts();
    let mut world = in_a_box(laws, 100.0, 100.0);
    world.spawn(thing(Ball, (0.0, 0.0), (80.0, 0.0), 10.0));
    play_until::<Ball>(&mut world, 3.0);
    let mut walls = world.resource_mut::<Messages<WallContact<Ball>>>();
    let walls =
        Vec::from_iter(walls.drain().map(|it| (it.time, it.centre.x, it.velocity.x, it.normal.x)));
    assert_eq!(walls, [(0.5, 40.0, 80.0, -1.0), (2.5, -40.0, -40.0, 1.0)]);
}

/// The recipe on the crate's page.
#[test]
fn gravity_that_minds_the_height_keeps_the_energy_of_elastic_balls() {
    const GRAVITY: f64 = 980.0;
    let (mut world, seconds) = (in_a_box(ball_laws(), 200.0, 1e4), 1.0 / 64.0);
    #[derive(Component)]
    struct Height(f64);
    for place in 0..20 {
        let at = (
            15.0 + 40.0 * f64::from(place % 5) + f64::from(place),
            100.0 + 60.0 * f64::from(place / 5),
        );
        world.spawn((thing(Ball, at, (0.0, 0.0), 10.0), Height(at.1)));
    }
    let energy = |world: &mut World| -> f64 {
        let mut all = world.query::<(&Position, &Velocity)>();
        all.iter(world).map(|(at, pace)| GRAVITY * at.y + pace.length_squared() / 2.0).sum()
    };
    let before = energy(&mut world);
    for tick in 1..=64 * 600 {
        for (position, mut velocity, mut last) in
            world.query::<(&Position, &mut Velocity, &mut Height)>().iter_mut(&mut world)
        {
            let falling = velocity.0 - DVec2::Y * GRAVITY * seconds;
            let height = position.y + falling.y * seconds / 2.0;
            let speed_squared = velocity.length_squared() + 2.0 * GRAVITY * (last.0 - height);
            velocity.0 = falling.normalize_or_zero() * speed_squared.max(0.0).sqrt();
            last.0 = height + speed_squared.min(0.0) / (2.0 * GRAVITY);
        }
        play_until::<Ball>(&mut world, f64::from(tick) * seconds);
    }
    let share = energy(&mut world) / before;
    assert!((share - 1.0).abs() < 0.02, "{share}");
}

#[test]
fn an_infinite_mass_is_a_bumper_that_never_moves() {
    let mut world = world_of(ball_laws());
    world.spawn(thing(Ball, (0.0, 0.0), (8.0, 0.0), 1.0));
    world.spawn_batch(
        [-6.0, 6.0].map(|x| (Ball, Position(DVec2::X * x), Radius(1.0), Mass(f64::INFINITY))),
    );
    let impulses = play_until::<Ball>(&mut world, 3.0).into_iter().map(|bounce| bounce.impulse);
    assert_eq!(Vec::from_iter(impulses), [Some(16.0); 3]);
    assert_eq!(
        Vec::from_iter(balls(&mut world).iter().map(|(_, velocity)| velocity.x)),
        [-8.0, 0.0, 0.0]
    );
}
