//! A bot plays the whole app for an hour of game time, with restarts, and nothing may pile up.
//!
//! `cargo run --example soak`

mod common;

use std::{process::ExitCode, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use boulder_bop::{
    bop::{Bot, Player},
    gui::{self, Output},
};

const FRAME: Duration = Duration::from_millis(100);
const FRAMES_A_PERIOD: u32 = 6000;
const PERIODS: usize = 6;

fn main() -> ExitCode {
    let mut app = gui::demo(Bot::new(Player::Skilled), 1, Output::Headless);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.finish();
    app.cleanup();

    row!("minutes,games,most_entities,most_meshes,most_materials");
    let (mut games, mut seconds) = (1, 0.0);
    let peaks: [[usize; 3]; PERIODS] = std::array::from_fn(|period| {
        let mut peaks = [0; 3];
        for _ in 0..FRAMES_A_PERIOD {
            app.update();
            let world = app.world();
            let now = gui::figures(world).map_or(0.0, |figures| figures.seconds);
            games += u32::from(now < std::mem::replace(&mut seconds, now));
            let entities = world.entities().count_spawned() as usize;
            let counts = [
                entities,
                world.resource::<Assets<Mesh>>().len(),
                world.resource::<Assets<ColorMaterial>>().len(),
            ];
            peaks = std::array::from_fn(|which| peaks[which].max(counts[which]));
        }
        row!("{},{games},{},{},{}", 10 * (period + 1), peaks[0], peaks[1], peaks[2]);
        peaks
    });

    // A leak would make the second half's peaks about twice the first's.
    let most = |half: &[[usize; 3]], which: usize| {
        half.iter().map(|peaks| peaks[which]).max().unwrap_or(0)
    };
    let (first, second) = peaks.split_at(PERIODS / 2);
    if games > 1 && (0..3).all(|which| 4 * most(second, which) <= 5 * most(first, which)) {
        ExitCode::SUCCESS
    } else {
        eprintln!("a count grew by more than a quarter, or the bot never restarted");
        ExitCode::FAILURE
    }
}
