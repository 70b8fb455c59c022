//! The same game on the tall field.

use super::*;
use crate::bop::{
    Battery, FieldShape, Loadout, challenges::CHALLENGES, levels::checkpoint::Checkpoint,
};

const TALL: Field = Field::TALL;

fn tall_run(difficulty: Difficulty) -> Run {
    Run { field: FieldShape::Tall, ..Run::new(difficulty, 1) }
}

#[test]
fn shots_and_splits_follow_its_sites_and_heights() {
    let mut sky = EmptySky::new();
    game::start(sky.0.world_mut(), tall_run(Difficulty::Easy));
    Autopilot::take_over(
        sky.0.world_mut(),
        Bot { ceiling: 730.0, ..Bot::for_build(Build::Chains) },
    );
    let mut splits = 0;
    while sky.run().figures.level <= 5 {
        assert_ne!(sky.run().phase, Phase::Over);
        for event in sky.play(1) {
            match event {
                GameEvent::Fired { from, .. } => assert!(TALL.sites.contains(&from.x)),
                GameEvent::Landed { at, .. } => assert_eq!(at.y, TALL.ground),
                GameEvent::Split { at } => {
                    assert!((740.0..=750.0).contains(&at.y), "{at}");
                    splits += 1;
                }
                _ => {}
            }
        }
    }
    assert!(splits > 0);
}

#[test]
fn its_bunkers_reload_more_slowly_after_the_first_sky_but_not_against_a_boss() {
    let loaded = [4, 6, 10].map(|level| {
        let (mut sky, mut run) = (EmptySky::new(), tall_run(Difficulty::Normal));
        run.figures.level = level;
        game::start(sky.0.world_mut(), run);
        sky.0.insert_resource(Level::endless());
        sky.bunker(1).ammunition = 0;
        sky.play(16 * 60);
        sky.bunker(1).ammunition
    });
    assert_eq!(loaded, [5, 2, 5]);
}

#[test]
fn each_battery_beats_each_boss_on_it() {
    for (&battery, level) in
        Battery::ALL.iter().flat_map(|battery| [5, 10, 15, 20].map(|level| (battery, level)))
    {
        let bot = Bot {
            loadout: Loadout { battery, ..default() },
            field: FieldShape::Tall,
            ..Bot::new(Player::Skilled)
        };
        let wins = |seed| bot.play_level(Difficulty::Normal, seed, level).bunkers_lost < 3;
        assert!((1..=3).any(wins), "{battery:?} on level {level}");
    }
}

#[test]
fn a_checkpoint_keeps_it_and_a_challenge_after_it_is_wide() {
    let mut sky = EmptySky::new();
    let world = sky.0.world_mut();
    game::start(world, tall_run(Difficulty::Normal));
    let checkpoint = world.resource::<Checkpoint>().clone();
    game::attempt(world, &CHALLENGES[0]);
    assert_eq!(*world.resource::<Field>(), Field::WIDE);
    game::resume(world, &checkpoint);
    assert_eq!(*world.resource::<Field>(), TALL);
}
