//! The rules, played in the real schedule with boulders placed where each test needs them.

mod batteries;
mod bet;
mod bosses;
mod challenges;
mod checkpoints;
mod crosshair;
mod empty_sky;
mod fusions;
mod kinds;
mod ladder;
mod levels;
mod set_pieces;
mod shop;
mod tall_field;
mod tricks;
mod veins;

use bevy::{math::DVec2, prelude::*};

use self::empty_sky::{EmptySky, count};
use super::{
    Battery, Bot, Build, Difficulty, Figures, Habit, Kind, Loadout, Player, Rule, Rung, Upgrade,
    blasts::Blast,
    bots::autopilot::Autopilot,
    boulders::{self, Boulder, Throw},
    bunkers::{Bunker, Condition},
    field::{Field, Share},
    game,
    levels::Level,
    messages::{Act, GameEvent, Intents, Order},
    run::{Phase, Run, Shop},
    tuning::{self, TARGET_SENSITIVITY},
};
use crate::physics::{BodyId, Mass, Position};

const FIELD: Field = Field::WIDE;
const STILL: (f64, f64) = (0.0, 0.0);

/// Whether a boulder that sets out at `offset` from the middle bunker destroys it.
fn strikes(offset: (f64, f64), velocity: (f64, f64), radius: f64) -> bool {
    let mut sky = EmptySky::new();
    sky.throw(Kind::Plain, FIELD.bunker(1) + DVec2::from(offset), velocity, radius).play(90);
    !sky.bunker(1).stands()
}

#[test]
fn a_blast_destroys_the_boulders_that_it_touches() {
    let mut sky = EmptySky::new();
    let reach = tuning::BLAST_RADIUS + 20.0;
    sky.still((600.0 + reach - 0.1, 400.0), 20.0).still((600.0 - reach - 0.1, 400.0), 20.0);
    assert!(
        sky.fire((600.0, 400.0))
            .play(180)
            .contains(&GameEvent::Burst { at: DVec2::new(600.0, 400.0) })
    );
    assert!(matches!(sky.boulders()[..], [(_, at, _)] if at.x < 600.0));
    assert_eq!((sky.run().figures.score, sky.run().figures.hits), (25, 1));
}

#[test]
fn a_missile_bursts_on_a_boulder_in_its_way_however_fast_that_is() {
    for fall in [0.0, 1e5] {
        let mut sky = EmptySky::new();
        sky.fire((600.0, 700.0)).play(20);
        let events = sky.throw(Kind::Plain, (600.0, 500.0), (0.0, -fall), 20.0).play(120);
        assert!(
            events.iter().any(|event| matches!(event, GameEvent::Burst { at } if at.y < 480.0))
        );
        assert!(sky.boulders().is_empty() && sky.bunker(1).stands());
    }
}

#[test]
fn the_bunker_test_is_a_square_at_its_corner_and_its_edge() {
    let (inside, edge) = (TARGET_SENSITIVITY - 0.01, TARGET_SENSITIVITY);
    assert!(strikes((inside, inside), (0.0, 0.0), 10.0));
    assert!(strikes((-inside, 90.0), (0.0, -100.0), 10.0));
    assert!(!strikes((edge, 90.0), (0.0, -100.0), 10.0));
    assert!(!strikes((-90.0, edge), (100.0, 0.0), 10.0));
    // Across the corner within one tick, just inside and just outside.
    assert!(strikes((inside - 20.0, inside + 20.0), (3000.0, -3000.0), 10.0));
    assert!(!strikes((edge - 19.9, edge + 20.0), (3000.0, -3000.0), 10.0));
}

#[test]
fn a_huge_boulder_strikes_as_it_lands() {
    assert!(strikes((0.0, 200.0), (0.0, -100.0), 90.0));
    assert!(strikes((95.0, 200.0), (0.0, -100.0), 90.0));
    assert!(!strikes((125.0, 200.0), (0.0, -100.0), 90.0));
}

#[test]
fn a_very_fast_boulder_strikes_unless_the_ground_comes_first() {
    assert!(strikes((0.0, 700.0), (0.0, -1e6), 12.0));
    assert!(!strikes((-150.0, 20.0), (1e5, -3e4), 12.0));
}

#[test]
fn a_tie_goes_to_the_player() {
    let mut sky = EmptySky::new();
    let id = sky.new_id();
    let blast = Blast { age: tuning::BLAST_SWELL, ..Blast::new(30.0, None) };
    sky.0.world_mut().spawn(blast.at(DVec2::new(600.0, FIELD.ground), id));
    sky.throw(Kind::Plain, (600.0, 300.0), (0.0, -1e5), 12.0).play(1);
    assert!(sky.bunker(1).stands());
}

#[test]
fn a_shield_takes_one_strike_and_the_last_bunker_ends_the_game() {
    let mut sky = EmptySky::new();
    sky.bunker(2).condition = Condition::Shielded;
    for site in [0, 1, 2, 2] {
        assert_eq!(sky.run().phase, Phase::Fighting);
        sky.still(FIELD.bunker(site).into(), 15.0).play(90);
    }
    assert_eq!((sky.run().phase.clone(), sky.boulders().len()), (Phase::Over, 0));
    assert!(sky.fire((600.0, 400.0)).play(9).is_empty());
}

#[test]
fn the_nearest_armed_bunker_fires_until_all_are_empty() {
    let mut sky = EmptySky::new();
    let shots = 3 * tuning::MAGAZINE as usize;
    let events = (0..=shots).fold(&mut sky, |sky, _| sky.fire((100.0, 500.0))).play(1);
    let origins = events.iter().filter_map(|event| {
        if let GameEvent::Fired { from, .. } = event { Some(from.x) } else { None }
    });
    assert!(origins.eq((0..shots).map(|shot| FIELD.bunker(shot / tuning::MAGAZINE as usize).x)));
    assert!(matches!(events.last(), Some(GameEvent::OutOfAmmunition { .. })));
}

#[test]
fn a_lone_bunker_inherits_reload() {
    let reloaded = |lost: &[usize]| {
        let mut sky = EmptySky::new();
        lost.iter().for_each(|&site| sky.bunker(site).condition = Condition::Rubble);
        sky.bunker(1).ammunition = 0;
        sky.play((2.2 * tuning::RELOAD_TIME / tuning::TICK) as u32);
        sky.bunker(1).ammunition
    };
    assert_eq!((reloaded(&[]), reloaded(&[0, 2])), (2, 4));
}

#[test]
fn bunkers_reload_more_slowly_under_the_eclipse() {
    let reloaded = [15, 16].map(|level| {
        let mut sky = EmptySky::new();
        (sky.run().figures.level, sky.bunker(1).ammunition) = (level, 0);
        sky.play(800);
        sky.bunker(1).ammunition
    });
    assert_eq!(reloaded, [4, 2]);
}

#[test]
fn a_chain_runs_down_a_line_and_each_link_pays_the_same() {
    let mut sky = EmptySky::new();
    for place in 0..4 {
        sky.still((660.0 + tuning::LINE_SPACING * f64::from(place), 400.0), 17.0);
    }
    sky.fire((600.0, 400.0)).play(200);
    assert_eq!((sky.run().figures.best_chain, sky.run().figures.score), (4, 4 * 25));
}

#[test]
fn growth_stops_at_the_cap() {
    let mut sky = EmptySky::new();
    sky.still((600.0, 400.0), 45.0).still((600.0, 400.0), 44.0).play(1);
    assert_eq!(sky.boulders()[0].2, boulders::row(Kind::Plain).max_mass);
}

#[test]
fn a_tick_with_more_meals_than_one_slice_holds_is_played_to_its_end() {
    let mut sky = EmptySky::new();
    // Each pair meets at a moment of its own, all within the first tick.
    for pair in 0..1500 {
        let (x, y) = (f64::from(pair % 50) * 20.0, 200.0 + f64::from(pair / 50) * 20.0);
        sky.still((x, y), 2.0).throw(
            Kind::Plain,
            (x + 4.0 + f64::from(pair) / 2000.0, y),
            (-120.0, 0.0),
            1.0,
        );
    }
    sky.play(1);
    assert_eq!(sky.boulders().len(), 1500);
}

#[test]
fn any_kind_can_carry_a_behaviour() {
    let mut sky = EmptySky::new();
    sky.throw(Kind::Comet, (600.0, 700.0), (0.0, -100.0), 30.0);
    let world = sky.0.world_mut();
    let comet = world.query_filtered::<Entity, With<Boulder>>().single(world).unwrap();
    world
        .entity_mut(comet)
        .insert(boulders::kinds::splitter::Splits { height: Share(0.8125), into: Kind::Shard });
    sky.play(40);
    assert!(matches!(
        sky.boulders()[..],
        [(Kind::Shard, ..), (Kind::Shard, ..), (Kind::Shard, ..)]
    ));
}

#[test]
fn a_splitters_pieces_part_without_eating_each_other() {
    let mut sky = EmptySky::new();
    sky.throw(
        Kind::Splitter,
        (300.0, FIELD.y(boulders::kinds::splitter::SPLIT_HEIGHT) + 5.0),
        (0.0, -60.0),
        22.0,
    )
    .play(200);
    assert!(matches!(
        sky.boulders()[..],
        [(Kind::Plain, ..), (Kind::Plain, ..), (Kind::Plain, ..)]
    ));
}

#[test]
fn only_a_bouncer_rebounds_and_it_can_enter_from_outside() {
    let mut sky = EmptySky::new();
    sky.throw(Kind::Bouncer, (-20.0, 700.0), (1400.0, 0.0), 20.0)
        .throw(Kind::Comet, (-20.0, 600.0), (1400.0, 0.0), 20.0)
        .play(60);
    for (kind, at, _) in sky.boulders() {
        assert!(
            (at.x - if kind == Kind::Bouncer { 980.0 } else { 1380.0 }).abs() < 1e-6,
            "{kind:?} {at}"
        );
    }
}

#[test]
fn a_run_brings_each_kind_on_its_level_is_won_on_the_twentieth_and_goes_on() {
    let mut sky = EmptySky::new();
    game::start(sky.0.world_mut(), Run::new(Difficulty::Easy, 3));
    Autopilot::take_over(sky.0.world_mut(), Bot::for_build(Build::Chains));
    let mut debuts = Vec::new();
    while sky.run().figures.level <= 21 {
        sky.make_safe();
        let (events, figures) = (sky.play(1), sky.run().figures);
        if events.contains(&GameEvent::LevelCleared) {
            let seconds = sky.0.world().resource::<Level>().time;
            assert!((20.0..=60.0).contains(&seconds), "{seconds}");
            assert_eq!(
                (events.contains(&GameEvent::Won), figures.has_won),
                (figures.level == 20, figures.level >= 20)
            );
        }
        assert_ne!(sky.run().phase, Phase::Over);
        for kind in sky.kinds() {
            if boulders::row(kind).debut.is_some() && debuts.iter().all(|&(_, known)| known != kind)
            {
                debuts.push((figures.level, kind));
            }
        }
    }
    use Kind::*;
    let order = [
        Plain, Splitter, Comet, Bouncer, Glutton, Snowball, Geode, Brood, Bomb, Lob, Twin, Magnet,
        Hunter, Maw,
    ];
    assert!(
        debuts
            .iter()
            .copied()
            .eq([1, 2, 3, 4, 5, 6, 8, 10, 11, 13, 15, 16, 18, 20].into_iter().zip(order)),
        "{debuts:?}"
    );
    assert!(sky.run().has_mastered(Build::Chains), "{:?}", sky.run().upgrades);
}

#[test]
fn easy_is_slower_and_thinner_than_normal_and_hard_is_faster_and_thicker() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let mut sky = EmptySky::new();
        game::start(sky.0.world_mut(), Run::new(difficulty, 1));
        sky.play(120);
        let fallen = FIELD.size.y - sky.find(Kind::Plain).0.y;
        sky.make_safe();
        let gone = |event: &&GameEvent| {
            matches!(
                event,
                GameEvent::Landed { .. }
                    | GameEvent::Swallowed { .. }
                    | GameEvent::Smashed { .. }
                    | GameEvent::ShieldBroke { .. }
            )
        };
        (fallen, sky.play(3000).iter().filter(gone).count())
    });
    assert!(
        easy.0 < normal.0 && normal.0 < hard.0 && easy.1 < normal.1 && normal.1 < hard.1,
        "{easy:?} {normal:?} {hard:?}"
    );
}

#[test]
fn the_schedule_refuses_an_ambiguous_order() {
    let builds = |is_tampered: bool| {
        let mut sky = EmptySky::new();
        sky.0.world_mut().schedule_scope(crate::physics::Physics, |world, schedule| {
            if is_tampered {
                schedule.add_systems(|_: Query<&mut Position>| {});
            }
            schedule.initialize(world).is_ok()
        })
    };
    assert_eq!((builds(false), builds(true)), (true, false));
}
