//! What the ordinary levels send.

use super::*;

/// A level that nobody defends, tick by tick.
fn watch<T>(run: Run, seconds: u32, mut look: impl FnMut(&mut World) -> T) -> Vec<T> {
    let mut sky = EmptySky::new();
    game::start(sky.0.world_mut(), run);
    sky.make_safe();
    Vec::from_iter((0..60 * seconds).map(|_| (sky.play(1), look(sky.0.world_mut())).1))
}

fn in_view(world: &mut World) -> usize {
    let mut boulders = world.query_filtered::<&Position, With<Boulder>>();
    boulders.iter(world).filter(|at| FIELD.contains(at.0)).count()
}

#[test]
fn the_first_level_is_lively_but_sends_no_scree_that_would_quake() {
    for seed in 0..5 {
        let [plain, quaking] = [None, Some(Rule::Aftershocks)].map(|rule| {
            let run = Run {
                loadout: Loadout { rule, ..default() },
                ..Run::new(Difficulty::Normal, seed)
            };
            watch(run, 20, in_view).into_iter().sum::<usize>() / 1200
        });
        assert!(plain >= 6 && quaking + 3 < plain, "{plain} {quaking}");
    }
}

#[test]
fn only_in_the_last_sky_does_a_set_piece_come_before_the_last_formation() {
    let overlaps = [4, 9, 14, 19].map(|level| {
        let mut run = Run::new(Difficulty::Normal, 1);
        run.figures.level = level;
        let states = watch(run, 35, |world| {
            let level = world.resource::<Level>();
            level.set_piece.is_some() && level.has_more_planned()
        });
        states.contains(&true)
    });
    assert_eq!(overlaps, [false, false, false, true]);
}
