//! Taking a `Snapshot` of a crowd and going back to it, beside the ticks that are played in between.
//!
//! `scripts/bench rollback`

use std::f64::consts::TAU;

use benches::{AREA_PER_BODY, median, on_threads, row, timed};
use bevy::{math::DVec2, prelude::*};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// How far each rollback goes.
const TICKS: u32 = 8;

#[derive(Component, Clone, Copy, PartialEq)]
struct Ball;

fn empty_game() -> App {
    let mut app = App::empty();
    app.add_plugins(PhysicsPlugin::manual(Laws::<Ball>::new(|_, _| Encounter::Bounce)));
    app
}

fn time_rollback(bodies: u32) {
    let mut game = empty_game();
    let world = game.world_mut();
    let side = (f64::from(bodies) * AREA_PER_BODY).sqrt();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    world.spawn_batch((0..bodies).map(|_| {
        let at = DVec2::new(rng.random(), rng.random()) * side;
        let way = DVec2::from_angle(rng.random_range(0.0..TAU));
        (Ball, Position(at), Velocity(way * 60.0), Radius(2.0))
    }));
    step(world, 0.0).expect("the crowd is within the limits");

    let rounds = [(); 11].map(|()| {
        let (snapshot, take) = timed(|| Snapshot::<Ball>::take(world));
        let (result, play) =
            timed(|| (1..=TICKS).try_for_each(|tick| step(world, f64::from(tick) / 60.0)));
        result.expect("the crowd is within the limits");
        let ((), restore) = timed(|| snapshot.restore(world));
        let mut other = empty_game();
        let ((), copy) = timed(|| snapshot.restore(other.world_mut()));
        [take, play, restore, copy]
    });
    let [take, play, restore, copy] =
        [0, 1, 2, 3].map(|column| median(rounds.iter().map(|round| round[column])));
    row!("{bodies},{take:.3},{play:.3},{restore:.3},{copy:.3}");
}

fn main() {
    row!("bodies,take_ms,{TICKS}_ticks_ms,restore_ms,restore_in_another_world_ms");
    on_threads(1, || [1_000, 10_000, 100_000].into_iter().for_each(time_rollback));
}
