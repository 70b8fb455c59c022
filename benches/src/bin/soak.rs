//! A bot plays the whole app for an hour of game time, with restarts, and nothing may pile up.
//!
//! `scripts/bench soak`

use std::{process::ExitCode, time::Duration};

use benches::row;
use bevy::{prelude::*, time::TimeUpdateStrategy};
use boulder_bop::{
    bop::{Bot, Player},
    gui::{self, Output},
};

const FRAME: Duration = Duration::from_millis(100);
const FRAMES_A_PERIOD: u32 = 6000;
const PERIODS: usize = 6;
/// The busiest moment depends on how far a run gets, so it has a ceiling and not a trend.
/// One entity left over from each boulder of a whole run would pass it.
const MOST_ENTITIES: usize = 2000;

fn main() -> ExitCode {
    let mut app = gui::demo(Bot::new(Player::Skilled), 1, Output::Headless);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.finish();
    app.cleanup();

    row!("minutes,games,fewest_entities,most_entities,most_meshes,most_materials");
    let (mut games, mut seconds, mut busiest) = (1, 0.0, 0);
    let periods: [[usize; 3]; PERIODS] = std::array::from_fn(|period| {
        // A slow leak hides among the debris of a busy moment, but shows in the quietest one.
        let (mut fewest, mut entities, mut meshes, mut materials) = (usize::MAX, 0, 0, 0);
        for _ in 0..FRAMES_A_PERIOD {
            app.update();
            let world = app.world();
            let now = gui::figures(world).map_or(0.0, |figures| figures.seconds);
            games += u32::from(now < std::mem::replace(&mut seconds, now));
            let spawned = world.entities().count_spawned() as usize;
            (fewest, entities) = (fewest.min(spawned), entities.max(spawned));
            meshes = meshes.max(world.resource::<Assets<Mesh>>().len());
            materials = materials.max(world.resource::<Assets<ColorMaterial>>().len());
        }
        row!("{},{games},{fewest},{entities},{meshes},{materials}", 10 * (period + 1));
        busiest = entities.max(busiest);
        [fewest, meshes, materials]
    });

    // A leak would make the second half's counts about twice the first's.
    let most = |half: &[[usize; 3]], which: usize| {
        half.iter().map(|counts| counts[which]).max().unwrap_or(0)
    };
    let (first, second) = periods.split_at(PERIODS / 2);
    let is_steady = (0..3).all(|which| 4 * most(second, which) <= 5 * most(first, which));
    if games > 1 && is_steady && busiest <= MOST_ENTITIES {
        ExitCode::SUCCESS
    } else {
        eprintln!(
            "a count grew by over a quarter or passed its ceiling, or the bot never restarted"
        );
        ExitCode::FAILURE
    }
}
