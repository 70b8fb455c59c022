//! Scenes that are unevenly spread or unevenly fast: played whole, as `experiment` does, and in ticks
//! at the best of several speeds, as the window does. Then crowds whose bodies ignore each other, packed
//! and spread out: in one step, and at 60 ticks a second.
//!
//! `scripts/bench uneven`

use std::f64::consts::TAU;

use benches::{AREA_PER_BODY, least, median, on_threads, row, tick_to_end, timed};
use bevy::{
    math::DVec2,
    prelude::{App, Component},
};
use boulder_bop::{
    eater::{Body, Error, Game, Rules, Scene, Team},
    physics::{self, Encounter, Growth, Laws, PhysicsPlugin, Position, Radius, Velocity},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SPEEDS: [f64; 5] = [10.0, 30.0, 100.0, 300.0, 1000.0];

fn body(position: DVec2, velocity: DVec2, mass: f64) -> Body {
    Body { position, velocity, mass, team: Team::White }
}

fn rules(arena: f64, growth: Growth, time_limit: f64) -> Rules {
    let mut rules = Rules::default();
    (rules.arena, rules.growth, rules.time_limit) = (DVec2::splat(arena), growth, time_limit);
    rules
}

/// The side of a square that holds so many bodies at the usual density.
fn side(bodies: u32) -> f64 {
    (f64::from(bodies) * AREA_PER_BODY).sqrt()
}

/// One mover among still food.
fn food(bodies: u32) -> (Rules, Scene) {
    let (side, mut rng) = (side(bodies), Xoshiro256PlusPlus::seed_from_u64(1));
    let mover = body(DVec2::splat(side / 2.0), DVec2::new(60.0, 43.0), 6.0);
    let crumb = |_| body(DVec2::new(rng.random(), rng.random()) * side, DVec2::ZERO, 0.5);
    let scene = std::iter::once(mover).chain((1..bodies).map(crumb)).collect();
    (rules(side, Growth::Area, Rules::default().time_limit), scene)
}

/// A crowd in a small part of a vast arena.
fn cloud(bodies: u32) -> (Rules, Scene) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let dot = |_| {
        let position = DVec2::new(rng.random(), rng.random()) * side(bodies) + 500_000.0;
        body(position, DVec2::from_angle(rng.random_range(0.0..TAU)) * 85.0, 1.0)
    };
    (rules(1e6, Growth::Area, 60.0), (0..bodies).map(dot).collect())
}

/// A tight block that moves as one.
fn convoy(bodies: u32, pace: f64) -> (Rules, Scene) {
    let width = bodies.isqrt();
    let disc = |number| {
        let place = DVec2::new(f64::from(number % width), f64::from(number / width));
        body(10.0 + 3.0 * place, DVec2::splat(pace), 1.0)
    };
    (rules(1e4, Growth::Linear, 1.0), (0..bodies).map(disc).collect())
}

fn compare(name: &str, (mut rules, scene): (Rules, Scene)) -> Result<(), Error> {
    let (mut whole, mut ticked) = (Vec::new(), SPEEDS.map(|_| Vec::new()));
    // Taking turns spreads the machine's moods evenly over what is compared.
    for _ in 0..3 {
        let mut game = Game::new(&rules, &scene)?;
        let (outcome, ms) = timed(|| game.finish(drop));
        whole.push(ms);
        for (times, speed) in ticked.iter_mut().zip(SPEEDS) {
            rules.speed = speed;
            let mut game = Game::new(&rules, &scene)?;
            let (result, ms) = timed(|| tick_to_end(&mut game));
            result?;
            assert_eq!(game.outcome(), outcome.as_ref().ok(), "{name} at speed {speed}");
            times.push(ms);
        }
    }
    row!("{name},{},{:.1},{:.1}", scene.bodies().len(), median(whole), least(ticked.map(median)));
    Ok(())
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Thing {
    /// A bullet, or one of a horde. It hits targets only.
    Mover,
    Target,
    Sensor,
}

/// Times 5,000 movers that start in a square of side `spread`, among 50 targets.
fn movers(name: &str, spread: f64, pace: f64, ticks: u32) {
    let kinds = [(Thing::Target, 50, side(5000), 0.0), (Thing::Mover, 5000, spread, pace)];
    on_plugin(name, &kinds, 4.0, ticks);
}

/// Times two game seconds of slow bodies that all hit each other.
fn sensors(bodies: u32) {
    on_plugin("slow sensors", &[(Thing::Sensor, bodies, side(bodies), 60.0)], 2.0, 120);
}

/// Each of the `kinds` comes with its count, the side of the square that it starts in, and its pace.
fn on_plugin(name: &str, kinds: &[(Thing, u32, f64, f64)], radius: f64, ticks: u32) {
    let play = |steps: u32| {
        let laws = Laws::<Thing>::new(|a, b| match a != b || a == Thing::Sensor {
            true => Encounter::Hit,
            false => Encounter::Nothing,
        });
        let mut app = App::empty();
        let world = app.add_plugins(PhysicsPlugin::manual(laws)).world_mut();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for &(kind, count, spread, pace) in kinds {
            for _ in 0..count {
                let position = Position((DVec2::new(rng.random(), rng.random()) - 0.5) * spread);
                let velocity = Velocity(DVec2::from_angle(rng.random_range(0.0..TAU)) * pace);
                world.spawn((kind, position, velocity, Radius(radius)));
            }
        }
        if ticks > 1 {
            // Giving the bodies their ids and masses would hide the cost of the ticks.
            physics::step(world, 0.0).expect("the crowd is within the limits");
        }
        let step = f64::from(ticks) / 60.0 / f64::from(steps);
        let (result, ms) =
            timed(|| (1..=steps).try_for_each(|it| physics::step(world, step * f64::from(it))));
        result.expect("the crowd is within the limits");
        ms
    };
    let [whole, ticked] = [1, ticks].map(|steps| median((0..5).map(|_| play(steps))));
    row!("{name},{},{whole:.2},{ticked:.2}", kinds[kinds.len() - 1].1);
}

fn main() -> Result<(), Error> {
    row!("scene,bodies,whole_ms,ticked_ms");
    on_threads(1, || {
        compare("food", food(4000))?;
        compare("food", food(16_000))?;
        compare("cloud", cloud(5000))?;
        compare("cloud", cloud(20_000))?;
        compare("slow convoy", convoy(5000, 60.0))?;
        compare("fast convoy", convoy(5000, 6000.0))?;
        compare("fast convoy", convoy(20_000, 6000.0))?;
        movers("first tick of bullets from one point", 0.0, 600.0, 1);
        movers("first tick of spread bullets", side(5000), 600.0, 1);
        movers("bullets from one point", 0.0, 600.0, 60);
        movers("spread bullets", side(5000), 600.0, 60);
        movers("packed horde", 20.0, 5.0, 60);
        movers("spread horde", side(5000), 5.0, 60);
        [1000, 10_000, 100_000].into_iter().for_each(sensors);
        Ok(())
    })
}
