//! What each boulder does.

use rand::SeedableRng;

use super::*;
use crate::bop::levels::formations::{Formation, Thrower};

impl EmptySky {
    /// Throws a kind as a level would, at the bunker at `site`.
    fn deal(&self, kind: Kind, site: usize, seed: u64) -> Vec<Throw> {
        Thrower {
            field: FIELD,
            rng: SeedableRng::seed_from_u64(seed),
            pace: 150.0,
            heaviness: 0.0,
            site,
        }
        .throw(Formation::Of(kind))
    }

    fn add(&mut self, Throw { kind, from, velocity, radius }: Throw) -> &mut Self {
        self.throw(kind, from, velocity.into(), radius)
    }
}

#[test]
fn no_ordinary_boulder_left_alone_takes_more_than_one_bunker() {
    for row in boulders::known_by(u32::MAX).filter(|row| !row.is_boss()) {
        let lost = [0, 1, 2, 3, 4, 5].map(|seed| {
            let mut sky = EmptySky::new();
            let throw = sky.deal(row.kind, seed as usize % 3, seed)[0];
            sky.add(throw).play(900);
            assert_eq!(sky.boulders(), [], "{:?}", row.kind);
            3 - sky.standing()
        });
        // The wind may carry a lone snowball past them all.
        let worst = if row.kind == Kind::Snowball { 0..=1 } else { 1..=1 };
        assert!(worst.contains(lost.iter().max().unwrap()), "{:?}: {lost:?}", row.kind);
    }
}

#[test]
fn a_comet_is_announced() {
    let mut sky = EmptySky::new();
    sky.run().figures.level = 3;
    let level = Level::compose(&sky.run());
    sky.0.insert_resource(level);
    let warned = sky
        .play(90)
        .iter()
        .any(|event| matches!(event, GameEvent::Warning { kind: Kind::Comet, .. }));
    assert!(warned && sky.kinds().is_empty());
    sky.play(90);
    assert_eq!(sky.kinds(), [Kind::Comet]);
}

#[test]
fn the_wind_bends_snowballs_and_a_flurry_rolls_into_fewer() {
    let mut sky = EmptySky::new();
    sky.send(Kind::Snowball, (600.0, 500.0), STILL).play(120);
    assert!(sky.find(Kind::Snowball).0.x > 680.0);

    let mut sky = EmptySky::new();
    let flurry = sky.deal(Kind::Snowball, 1, 1);
    flurry.iter().fold(&mut sky, |sky, &throw| sky.add(throw)).play(300);
    assert!(flurry.len() == 5 && (1..=2).contains(&sky.kinds().len()), "{:?}", sky.boulders());
}

#[test]
fn a_geode_turns_a_missile_and_is_opened_by_a_chain_a_meal_or_its_fall() {
    let mut sky = EmptySky::new();
    let events = sky
        .send(Kind::Geode, (600.0, 400.0), STILL)
        .fire((600.0, 400.0))
        .fire((650.0, 400.0))
        .play(120);
    assert_eq!((count(&events, Act::TurnedMissile), sky.kinds()), (1, vec![Kind::Geode]));
    sky.still((542.0, 400.0), 17.0).fire((500.0, 400.0)).play(120);
    assert_eq!(sky.kinds(), [Kind::Crystal]);
    sky.fire((600.0, 400.0)).play(60);
    assert_eq!(sky.kinds(), []);

    sky.send(Kind::Geode, (300.0, 400.0), STILL).still((300.0, 400.0), 17.0);
    sky.send(Kind::Geode, (800.0, 260.0), (0.0, -60.0)).play(30);
    assert_eq!(sky.kinds(), [Kind::Crystal; 2]);
}

#[test]
fn a_bomb_bursts_wide_and_what_has_eaten_one_bursts_wider() {
    for (is_eaten, left) in [(false, 1), (true, 0)] {
        let mut sky = EmptySky::new();
        sky.send(Kind::Bomb, (600.0, 400.0), STILL)
            .still((730.0, 400.0), 17.0)
            .still((415.0, 400.0), 17.0);
        if is_eaten {
            sky.still((600.0, 400.0), 17.0);
        }
        sky.fire((600.0, 400.0)).fire((600.0, 400.0)).fire((600.0, 400.0)).play(150);
        assert_eq!(sky.kinds().len(), left);
    }
}

#[test]
fn a_lob_rises_to_its_height_and_comes_down_on_its_bunker() {
    for site in 0..3 {
        let mut sky = EmptySky::new();
        let (throw, mut highest) = (sky.deal(Kind::Lob, site, 7)[0], 0.0_f64);
        sky.add(throw);
        while let [(_, at, _)] = sky.boulders()[..] {
            highest = highest.max(at.y);
            sky.play(1);
        }
        assert!(
            (highest - FIELD.y(tuning::LOB_APEX)).abs() < 8.0 && !sky.bunker(site).stands(),
            "{highest}"
        );
    }
}

#[test]
fn a_magnet_draws_in_what_is_within_its_reach() {
    let mut sky = EmptySky::new();
    sky.send(Kind::Magnet, (600.0, 500.0), STILL)
        .still((800.0, 500.0), 17.0)
        .still((300.0, 500.0), 17.0)
        .play(200);
    assert!(sky.find(Kind::Magnet).1 > 780.0);
    assert_eq!(sky.find(Kind::Plain).0, DVec2::new(300.0, 500.0));
}

#[test]
fn a_hunter_runs_down_what_is_smaller_and_dodges_a_blast_that_would_have_hit() {
    let mut sky = EmptySky::new();
    sky.send(Kind::Hunter, (600.0, 500.0), STILL)
        .still((850.0, 600.0), 17.0)
        .still((500.0, 500.0), 30.0)
        .play(200);
    assert_eq!((sky.kinds(), sky.find(Kind::Plain).1), (vec![Kind::Hunter, Kind::Plain], 900.0));

    for (kind, aim, survives) in
        [(Kind::Plain, 535.0, false), (Kind::Hunter, 535.0, true), (Kind::Hunter, 600.0, false)]
    {
        let mut sky = EmptySky::new();
        sky.throw(kind, (600.0, 500.0), STILL, 22.5).fire((aim, 500.0)).play(120);
        assert_eq!(sky.kinds().len(), usize::from(survives), "{kind:?} {aim}");
    }
}
