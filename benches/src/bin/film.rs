//! Records a bot's play in the real window, a picture a frame, for `scripts/pictures`.
//!
//! `scripts/bench film FOLDER SEED FRAMES FRAMES_A_SECOND WIDTH HEIGHT FROM_SECOND...`

use std::{fs, path::PathBuf, time::Duration};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
};
use boulder_bop::{
    bop::{Bot, Build},
    gui::{self, Output},
};
use clap::Parser;

#[derive(Parser, Resource)]
struct Reel {
    /// Where the pictures go, as numbered PPM files
    folder: PathBuf,
    seed: u64,
    /// In each clip
    frames: u32,
    rate: u32,
    width: f32,
    height: f32,
    /// The second of play at which each clip begins, earliest first
    #[arg(required = true)]
    from: Vec<f64>,
}

fn main() -> AppExit {
    let reel = Reel::parse();
    let bot = Bot::for_build(Build::Chains);
    let mut app = gui::demo(bot, reel.seed, Output::Window);
    let world = app.world_mut();
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        window.resolution.set(reel.width, reel.height);
    }
    app.insert_resource(reel).add_systems(Last, shoot).run()
}

/// Steps time by hand, so that the film is the same however slowly it is drawn.
fn shoot(world: &mut World, mut taken: Local<u32>) {
    let reel = world.resource::<Reel>();
    let (clip, total) = ((*taken / reel.frames) as usize, reel.frames * reel.from.len() as u32);
    let ahead = reel.from.get(clip).unwrap_or(&0.0)
        - gui::figures(world).map_or(0.0, |figures| figures.seconds);
    // The level's start is wound more slowly, so that its shop is not skipped. The last stretch is drawn as in play.
    let step = match ahead {
        50.0.. => 10.0,
        2.5.. => 0.45,
        _ => 1.0 / f64::from(reel.rate),
    };
    if ahead <= 0.0 && *taken < total {
        *taken += 1;
        let (path, is_last) = (reel.folder.join(format!("{:04}.ppm", *taken)), *taken == total);
        world.spawn(Screenshot::primary_window()).observe(
            move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| -> Result {
                let picture = shot.image.clone().try_into_dynamic()?.to_rgb8();
                let header = format!("P6 {} {} 255\n", picture.width(), picture.height());
                fs::write(&path, [header.as_bytes(), &picture].concat())?;
                exit.write_batch(is_last.then_some(AppExit::Success));
                Ok(())
            },
        );
    }
    world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(step)));
    world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
}
