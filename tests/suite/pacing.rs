//! Slices fit an uneven crowd. These count the work that is done, and never time it.

use std::cell::Cell;

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
};
use boulder_bop::{
    eater::Kind,
    physics::{self, *},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Sandbox,
    cells::{play_until, thing, world_of},
};

/// Each with its position, velocity and radius.
type Crowd = Vec<(DVec2, DVec2, f64)>;

/// Plays in ticks of `tick` seconds. Returns the meals, and the bodies moved plus the pairs tested.
fn play(crowd: &Crowd, arena: f64, until: f64, tick: f64) -> (Vec<Meal>, usize) {
    let laws = Laws::<Kind>::new(|_, _| Encounter::Meal)
        .with_walls(DVec2::splat(arena), |_| BVec2::TRUE)
        .with_growth(Growth::Area, 1.0);
    let mut app = App::empty();
    let world = app.add_plugins(PhysicsPlugin::manual(laws)).world_mut();
    world.spawn_batch(crowd.iter().zip(0..).map(|(&(at, velocity, radius), id)| {
        (
            BodyId(id),
            Kind::Dot,
            Position(at),
            Velocity(velocity),
            Radius(radius),
            Mass(radius * radius),
        )
    }));
    let (mut meals, mut work) = (Vec::new(), 0);
    while world.resource::<Clock>().now() < until {
        let goal = (world.resource::<Clock>().now() + tick).min(until);
        physics::step_slice(world, goal).unwrap();
        let broad_phase = world.resource::<BroadPhase>();
        work += broad_phase.bodies() + broad_phase.pairs_tested();
        meals.extend(
            world.resource_mut::<Messages<Contact<Kind>>>().drain().filter_map(|it| it.meal),
        );
    }
    (meals, work)
}

fn block(side: u32, spacing: f64, velocity: DVec2) -> Crowd {
    let place = |body| DVec2::new(f64::from(body % side), f64::from(body / side)) * spacing + 10.0;
    (0..side * side).map(|body| (place(body), velocity, 1.0)).collect()
}

#[test]
fn a_cloud_in_a_vast_arena_takes_no_more_work_than_in_short_ticks() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut body = |_| {
        let at = DVec2::new(rng.random(), rng.random()) * 1500.0 + 500_000.0;
        (at, DVec2::from_angle(rng.random_range(0.0..7.0)) * 85.0, 1.0)
    };
    let cloud = (0..3000).map(&mut body).collect();
    let [whole, ticked] = [f64::INFINITY, 0.25].map(|tick| play(&cloud, 1e6, 30.0, tick));
    assert!(whole.0 == ticked.0 && whole.0.len() > 500);
    assert!(whole.1 < ticked.1, "{} against {}", whole.1, ticked.1);
}

#[test]
fn a_fast_convoy_takes_little_more_work_and_piles_into_the_wall_as_in_short_ticks() {
    let [slow, fast] = [60.0, 6000.0].map(|pace| block(30, 3.0, DVec2::new(pace, 0.7 * pace)));
    assert!(play(&fast, 1e4, 1.0, 1.0).1 <= 10 * play(&slow, 1e4, 1.0, 1.0).1);
    let [whole, ticked] = [f64::INFINITY, 0.001].map(|tick| play(&fast, 1e3, 0.3, tick).0);
    assert!(whole == ticked && whole.len() > 500);
}

#[test]
fn boxes_that_overlap_at_rest_do_not_shorten_slices_for_ever() {
    // Each is just clear of the next, far out where boxes are padded by many radii.
    let mut crowd = block(40, 2.1, DVec2::ZERO);
    crowd.iter_mut().for_each(|(at, ..)| *at += 5e7);
    crowd.push((DVec2::splat(10.0), DVec2::X, 1.0));
    let (meals, work) = play(&crowd, 1e8, 100.0, f64::INFINITY);
    assert!(meals.is_empty() && work < crowd.len() * crowd.len(), "{work}");
}

#[test]
fn a_game_in_which_nothing_moves_goes_straight_to_its_time_limit() {
    let sandbox = Sandbox::new();
    // The first two touch, and grow into the third.
    sandbox.write(
        "still.csv",
        "x,y,vx,vy,mass\n50,50,0,0,2\n53,50,0,0,1\n46.5,50,0,0,1\n200,200,0,0,1\n",
    );
    for collisions in ["exact", "frames"] {
        let command =
            format!("simulate --scene still.csv --time-limit 1e7 --collisions {collisions}");
        let (log, outcome) = sandbox.expect(0, &command);
        assert!(
            log.lines().count() == 3 && outcome.contains("undecided after 10000000"),
            "{log}{outcome}"
        );
    }
}

#[test]
fn bodies_that_ignore_each_other_are_not_paired_however_they_are_packed() {
    thread_local! {
        static QUESTIONS: Cell<usize> = const { Cell::new(0) };
    }

    /// Team 0 hits team 1, and all else ignore each other.
    #[derive(Component, Clone, Copy, PartialEq)]
    struct Team(u32);

    let mut world = world_of(Laws::<Team>::new(|a, b| {
        QUESTIONS.set(QUESTIONS.get() + 1);
        if (a.0, b.0) == (0, 1) { Encounter::Hit } else { Encounter::Nothing }
    }));
    // Many rare teams come first, and must not use up the layers.
    world.spawn_batch(
        (10..300).map(|team| thing(Team(team), (f64::from(team) * 9.0, 0.0), (0.0, 0.0), 1.0)),
    );
    // These make 18 million pairs, which is past the limit on pairs that count.
    world.spawn_batch((0..6000).map(|body| thing(Team(1 + body % 3), (0.0, 0.0), (1.0, 0.0), 1.0)));
    world.spawn(thing(Team(0), (0.0, 9.0), (0.0, -9.0), 1.0));
    assert_eq!(play_until::<Team>(&mut world, 1.0).len(), 2000);
    assert!(QUESTIONS.get() < 100_000, "{}", QUESTIONS.get());
}

#[test]
fn simulate_does_not_tick_through_a_game_in_which_nothing_happens() {
    // In ticks of this speed it would take 60 thousand million of them.
    let command = "simulate --bodies 10,10,60,0,1;10,100,60,0,1 --time-limit 1e6 --speed 0.001";
    assert!(Sandbox::new().expect(0, command).1.starts_with("undecided after 1000000"));
}
