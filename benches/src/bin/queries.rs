//! A thousand spatial queries among 10,000 bodies, asked in the usual way and in the ways that could be slow. Then a
//! tick of two kinds, with their plugins added in each order.
//!
//! `scripts/bench queries`

use std::{f64::consts::TAU, hint::black_box};

use benches::{AREA_PER_BODY, median, on_threads, row, timed};
use bevy::{math::DVec2, prelude::*};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const BODIES: u32 = 10_000;

/// Each has a number, so that a filter can pass any share of them.
#[derive(Component, Clone, Copy, PartialEq)]
struct Ship(u32);

#[derive(Component, Clone, Copy, PartialEq)]
struct Spark;

fn places(count: u32, seed: u64) -> Vec<DVec2> {
    let side = (f64::from(BODIES) * AREA_PER_BODY).sqrt();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count).map(|_| DVec2::new(rng.random(), rng.random()) * side).collect()
}

fn time_system<M>(name: &str, system: impl IntoSystem<(), (), M> + 'static) {
    let mut app = App::empty();
    let laws = Laws::<Ship>::new(|_, _| Encounter::Nothing);
    let world = app.add_plugins(PhysicsPlugin::manual(laws)).world_mut();
    let ships = places(BODIES, 1).into_iter().zip(0..);
    world.spawn_batch(ships.map(|(at, number)| (Ship(number), Position(at), Radius(2.0))));
    step(world, 0.0).expect("the crowd is within the limits");
    let system = world.register_system(system);
    let mut run = || world.run_system(system).expect("the plugin has added what it needs");
    row!("{name},{:.2}", median((0..21).map(|_| timed(&mut run).1)));
}

/// Times a question from one `SpatialQuery`, and then from a new one each time.
fn time_question(
    name: &str,
    ask: impl Fn(&SpatialQuery<Ship>, DVec2) + Copy + Send + Sync + 'static,
) {
    let (points, again) = (places(1000, 2), places(1000, 2));
    time_system(name, move |space: SpatialQuery<Ship>| {
        points.iter().for_each(|&point| ask(&space, point));
    });
    let from_set = move |mut both: ParamSet<(SpatialQuery<Ship>, Query<&mut Position>)>| {
        again.iter().for_each(|&point| ask(&both.p0(), point));
    };
    time_system(&format!("{name} from a ParamSet"), from_set);
}

fn time_two_kinds(are_ships_first: bool) {
    let ships = PhysicsPlugin::manual(Laws::<Ship>::new(|_, _| Encounter::Hit));
    let sparks = PhysicsPlugin::manual(Laws::<Spark>::new(|_, _| Encounter::Hit));
    let mut app = App::empty();
    let (name, world) = match are_ships_first {
        true => ("a tick with the slow kind first", app.add_plugins((ships, sparks)).world_mut()),
        false => ("a tick with the fast kind first", app.add_plugins((sparks, ships)).world_mut()),
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut body = |at, pace: f64| {
        let way = DVec2::from_angle(rng.random_range(0.0..TAU));
        (Position(at), Velocity(way * pace), Radius(2.0))
    };
    world.spawn_batch(places(BODIES, 1).into_iter().map(|at| (Ship(0), body(at, 60.0))));
    world.spawn_batch(places(1000, 2).into_iter().map(|at| (Spark, body(at / 3.0, 6000.0))));
    step(world, 0.0).expect("the crowd is within the limits");
    let (result, ms) = timed(|| (1..=6).try_for_each(|tick| step(world, f64::from(tick) / 60.0)));
    result.expect("the crowd is within the limits");
    row!("{name},{:.2}", ms / 6.0);
}

fn main() {
    row!("what,ms");
    on_threads(1, || {
        for passing in [BODIES, 100, 10, 1] {
            time_question(&format!("nearest of {passing}"), move |space, point| {
                black_box(space.nearest(point, |body| body.kind.0 < passing));
            });
        }
        time_question("in_circle", |space, point| {
            black_box(space.in_circle(point, 50.0, |_| true));
        });
        time_question("cast_ray", |space, point| {
            black_box(space.cast_ray(point, point + DVec2::new(400.0, 300.0), |_| true));
        });
        [true, false].into_iter().for_each(time_two_kinds);
    });
}
