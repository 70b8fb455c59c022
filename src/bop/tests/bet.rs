//! The three plays: what a meal costs and pays, the streak, the quake, and the forecast that shows them.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    bop::{
        boulders::{Threat, forecast::Meetings},
        run::loss::{Loss, Magazine},
    },
    physics::Velocity,
};

const MIDDLE: (f64, f64) = (600.0, 400.0);

impl EmptySky {
    /// Two that close on the middle of the sky, and touch after two seconds.
    fn closing_pair(&mut self) -> &mut Self {
        self.throw(Kind::Plain, (483.0, 400.0), (50.0, 0.0), 17.0).throw(
            Kind::Plain,
            (717.0, 400.0),
            (-50.0, 0.0),
            17.0,
        )
    }

    pub fn only<C: Component + Copy>(&mut self) -> C {
        let world = self.0.world_mut();
        *world.query_filtered::<&C, With<Boulder>>().single(world).unwrap()
    }
}

#[test]
fn a_fat_boulder_takes_more_hits_than_its_parts_and_scores_as_they_would() {
    let found = [1, 2, 3, 4, 5].map(|parts| {
        let mut sky = EmptySky::new();
        (sky.fat(parts, MIDDLE, STILL).shots_to_clear(MIDDLE), sky.run().figures.score)
    });
    assert_eq!(found, [(1, 25), (3, 50), (4, 75), (6, 100), (6, 125)]);
}

#[test]
fn each_of_the_first_three_meals_makes_a_boulder_faster() {
    let paces = [1, 2, 3, 4, 5].map(|parts| {
        let mut sky = EmptySky::new();
        sky.fat(parts, (600.0, 700.0), (0.0, -100.0)).play(30);
        -sky.only::<Velocity>().y.round()
    });
    assert_eq!(paces, [100.0, 135.0, 182.0, 246.0, 246.0]);
}

#[test]
fn a_fat_boulder_that_comes_down_empties_the_bunkers_within_its_reach() {
    for (parts, x, left) in [
        (1, 400.0, [6, 6, 6]),
        (2, 320.0, [0, 0, 6]),
        (2, 120.0, [0, 6, 6]),
        (4, 720.0, [0, 0, 0]),
        (3, 200.0, [0, 0, 6]),
    ] {
        let mut sky = EmptySky::new();
        sky.fat(parts, (x, 200.0), (0.0, -100.0)).play(100);
        assert_eq!(sky.ammunition(), left, "{parts} at {x}");
    }
}

#[test]
fn the_streak_grows_only_when_one_missile_stops_a_meal_at_the_last_moment() {
    let streak_after = |wait, shots: &[(f64, f64)]| {
        let mut sky = EmptySky::new();
        sky.closing_pair().play(wait);
        shots.iter().fold(&mut sky, |sky, &at| sky.fire(at)).play(150);
        assert_eq!(sky.kinds(), []);
        sky.run().streak
    };
    assert_eq!(streak_after(65, &[MIDDLE]), 1);
    assert_eq!(streak_after(0, &[(490.0, 400.0), (710.0, 400.0)]), 0);

    // A chain through boulders that were never going to meet is no close call.
    let mut sky = EmptySky::new();
    sky.still((580.0, 400.0), 17.0).still((620.0, 400.0), 17.0).fire(MIDDLE).play(90);
    assert_eq!((sky.run().figures.best_chain, sky.run().streak), (2, 0));
}

#[test]
fn the_streak_multiplies_points_up_to_its_limit_until_a_bunker_is_struck() {
    let mut sky = EmptySky::new();
    sky.run().streak = 3 * tuning::STREAK_STEPS - 1;
    sky.still(MIDDLE, 17.0).shots_to_clear(MIDDLE);
    assert_eq!(sky.run().figures.score, 25 * 3);

    sky.run().streak = tuning::MAX_STREAK;
    sky.closing_pair().play(65);
    sky.fire(MIDDLE).play(90);
    sky.throw(Kind::Plain, (400.0, 100.0), (0.0, -100.0), 17.0).play(30);
    assert_eq!(sky.run().streak, tuning::MAX_STREAK, "the ground is no bunker");

    sky.bunker(0).condition = Condition::Shielded;
    sky.still(FIELD.bunker(0).into(), 17.0).play(1);
    assert_eq!((sky.run().streak, sky.standing()), (0, 3));
}

#[test]
fn the_forecast_says_who_will_meet_what_that_will_pay_and_how_many_hits_it_will_take() {
    let mut sky = EmptySky::new();
    sky.throw(Kind::Plain, MIDDLE, STILL, 22.0).closing_pair().still((100.0, 600.0), 17.0).play(1);
    let [meeting] = &sky.0.world().resource::<Meetings>().0.clone()[..] else {
        panic!("not one meeting");
    };
    assert!(meeting.members.len() == 3 && (1.5..1.6).contains(&meeting.seconds), "{meeting:?}");
    sky.fire((100.0, 600.0)).play(200);
    let before = sky.run().figures.score;
    let shots = sky.shots_to_clear(MIDDLE);
    assert_eq!(
        (shots, sky.run().figures.score - before),
        (meeting.result.hits(), meeting.result.boulder.worth(Kind::Plain))
    );
}

#[test]
fn a_boulder_that_is_shown_as_harmless_neither_strikes_nor_empties_a_bunker() {
    let (mut rng, mut sky, mut harmless) =
        (Xoshiro256PlusPlus::seed_from_u64(1), EmptySky::new(), 0);
    for _ in 0..300 {
        game::start(sky.0.world_mut(), Run::new(Difficulty::Normal, 1));
        sky.0.insert_resource(Level::endless());
        sky.bunker(2).condition = Condition::Rubble;
        let (from, velocity) =
            ((rng.random_range(0.0..1200.0), 300.0), (rng.random_range(-900.0..900.0), -600.0));
        match rng.random() {
            true => sky.throw(Kind::Plain, from, velocity, rng.random_range(11.0..49.0)),
            false => sky.fat(2, from, velocity),
        }
        .play(2);
        if !sky.only::<Threat>().is_real {
            sky.play(30);
            assert_eq!((sky.standing(), sky.ammunition()), (2, [6; 3]), "{from:?} {velocity:?}");
            harmless += 1;
        }
    }
    assert!((75..225).contains(&harmless), "{harmless}");
}

#[test]
fn a_loss_remembers_the_boulder_and_why_the_bunker_was_empty() {
    let mut sky = EmptySky::new();
    sky.fat(3, (200.0, 200.0), (0.0, -100.0)).play(60);
    assert_eq!(
        sky.last_loss(),
        Some(Loss {
            site: 0,
            kind: Kind::Plain,
            parts: 3,
            magazine: Magazine::Holding(6),
            fight: default()
        })
    );
    sky.play(60);
    sky.send(Kind::Comet, FIELD.bunker(1).into(), STILL).play(100);
    assert_eq!(
        sky.last_loss(),
        Some(Loss {
            site: 1,
            kind: Kind::Comet,
            parts: 1,
            magazine: Magazine::EmptiedByQuake,
            fight: default()
        })
    );
    (0..6).fold(&mut sky, |sky, _| sky.fire(MIDDLE)).play(30);
    sky.still(FIELD.bunker(2).into(), 17.0).play(1);
    assert_eq!(sky.last_loss().unwrap().magazine, Magazine::FiredOff);
}

#[test]
fn each_habit_makes_its_own_play() {
    let played = [Habit::Early, Habit::Patient, Habit::Greedy].map(|habit| {
        let mut sky = EmptySky::new();
        sky.throw(Kind::Plain, (380.0, 780.0), (80.0, -50.0), 17.0)
            .throw(Kind::Plain, (820.0, 780.0), (-80.0, -50.0), 17.0)
            .play(1);
        Autopilot::take_over(sky.0.world_mut(), Bot { habit, ..Bot::new(Player::Expert) });
        sky.play(480);
        let Figures { ore, .. } = sky.run().figures;
        (sky.run().figures.smashed, sky.run().streak, ore)
    });
    assert_eq!(played, [(2, 0, 0), (2, 1, 0), (1, 0, 1)]);
}

#[test]
fn two_that_would_each_land_clear_are_a_threat_if_they_will_meet() {
    let threats = [0.0, 30.0].map(|closing| {
        let mut sky = EmptySky::new();
        sky.throw(Kind::Plain, (370.0, 240.0), (closing, -100.0), 17.0)
            .throw(Kind::Plain, (430.0, 240.0), (-closing, -100.0), 17.0)
            .play(1);
        let world = sky.0.world_mut();
        world.query::<&Threat>().iter(world).filter(|threat| threat.is_real).count()
    });
    assert_eq!(threats, [0, 2]);
}

#[test]
fn no_meal_makes_a_boulder_that_takes_more_hits_than_the_smallest_magazines_hold() {
    let fewest = Battery::ALL.iter().map(|&battery| {
        EmptySky::loaded(Loadout { battery, rung: Rung::TOP, rule: None })
            .ammunition()
            .iter()
            .sum::<u32>()
    });
    let fewest = fewest.min().unwrap();
    for kind in [Kind::Plain, Kind::Magnet] {
        let mut sky = EmptySky::new();
        sky.throw(kind, MIDDLE, STILL, 48.9);
        let hits = (0..9).fold(&mut sky, |sky, _| sky.still(MIDDLE, 48.0)).shots_to_clear(MIDDLE);
        assert!(hits == tuning::MAX_HITS && hits < fewest, "{kind:?} {hits} {fewest}");
    }
}

#[test]
fn only_what_the_player_destroys_is_counted() {
    let mut sky = EmptySky::new();
    let id = sky.new_id();
    sky.0.world_mut().spawn(Blast::new(30.0, None).at(DVec2::new(200.0, 400.0), id));
    sky.still((200.0, 400.0), 17.0).play(90);
    assert_eq!((sky.kinds().len(), sky.run().figures.smashed), (0, 0));
    sky.still((600.0, 400.0), 17.0).still((658.0, 400.0), 17.0).fire((600.0, 400.0)).play(90);
    assert_eq!((sky.run().figures.smashed, sky.run().figures.score), (2, 2 * 25));
}

#[test]
fn a_chain_that_cost_no_missile_does_not_count_towards_accuracy() {
    let mut sky = EmptySky::with(&[Upgrade::Indigestion]);
    sky.fat(4, (600.0, 400.0), STILL).still((690.0, 400.0), 17.0).play(90);
    assert_eq!((sky.run().figures.smashed, sky.run().figures.hits), (2, 0));
}
