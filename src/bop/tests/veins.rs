//! Which meals leave veins, and what becomes of their ore.

use super::*;
use crate::bop::{
    boulders::forecast::Meetings, challenges::CHALLENGES, upgrades::farming::pet::Pet,
};

const MIDDLE: (f64, f64) = (600.0, 400.0);

impl EmptySky {
    /// A small boulder will run into a larger one that is then in the middle, after so many seconds.
    fn meal_in(&mut self, seconds: f64, fall: f64) -> &mut Self {
        let height = MIDDLE.1 + fall * seconds;
        self.throw(Kind::Plain, (MIDDLE.0, height), (0.0, -fall), 18.0).throw(
            Kind::Plain,
            (MIDDLE.0 - 35.0 - 50.0 * seconds, height),
            (50.0, -fall),
            17.0,
        )
    }

    fn give_ore(&mut self, ore: u32) {
        let world = self.0.world_mut();
        world.query::<&mut Boulder>().single_mut(world).unwrap().veins.ore = ore;
    }

    fn meal_after(&mut self, seconds: f64, fall: f64) -> &mut Self {
        self.meal_in(seconds, fall).play((60.0 * seconds) as u32 + 5);
        self
    }
}

#[test]
fn only_a_meal_that_was_shown_in_time_is_marked_as_a_bet_and_drops_ore() {
    let found = [tuning::NOTICE - 0.1, tuning::NOTICE + 0.1].map(|seconds| {
        let mut sky = EmptySky::new();
        sky.meal_in(seconds, 0.0).play(60);
        let promised = sky.0.world().resource::<Meetings>().0[0].result.boulder.veins.ore;
        sky.play(60);
        sky.shots_to_clear(MIDDLE);
        let Figures { fat_smashed, bets, .. } = sky.run().figures;
        (fat_smashed, bets, promised, sky.run().ore)
    });
    assert_eq!(found, [(1, 0, 0, 0), (1, 1, 1, 1)]);
}

#[test]
fn a_boulder_that_lands_takes_its_own_ore_with_it_and_no_more() {
    let mut sky = EmptySky::new();
    sky.run().ore = 9;
    let events = sky.meal_after(2.5, 100.0).play(240);
    assert!(events.iter().any(|event| matches!(event, GameEvent::Quaked { ore_lost: 1, .. })));
    assert_eq!((sky.kinds().len(), sky.run().ore), (0, 9));
}

#[test]
fn an_accident_in_place_of_a_bet_leaves_no_vein() {
    let mut sky = EmptySky::new();
    sky.meal_in(3.3, 0.0).fire((425.0, 400.0)).play(100);
    sky.still((630.0, 400.0), 17.0).play(2);
    sky.shots_to_clear(MIDDLE);
    assert_eq!((sky.run().figures.fat_smashed, sky.run().ore), (1, 0));
}

#[test]
fn whatever_eats_a_veined_boulder_has_its_ore() {
    let mut sky = EmptySky::new();
    sky.meal_after(2.5, 0.0).still(MIDDLE, 30.0).play(1);
    sky.shots_to_clear(MIDDLE);
    assert_eq!(sky.run().ore, 1);
}

#[test]
fn a_challenge_has_no_veins() {
    let mut sky = EmptySky::new();
    game::attempt(sky.0.world_mut(), &CHALLENGES[2]);
    let events = sky.play(900);
    assert!(events.iter().any(|event| matches!(event, GameEvent::Swallowed { .. })));
    assert!(!events.iter().any(|event| matches!(event, GameEvent::Veined { .. })));
}

#[test]
fn a_splitters_ore_stays_in_one_of_its_pieces() {
    let mut sky = EmptySky::new();
    sky.send(Kind::Splitter, (600.0, 700.0), (0.0, -100.0));
    sky.give_ore(2);
    sky.play(150);
    let world = sky.0.world_mut();
    let mut ore = Vec::from_iter(world.query::<&Boulder>().iter(world).map(|it| it.veins.ore));
    ore.sort();
    assert_eq!(ore, [0, 0, 2]);
}

#[test]
fn the_pet_hands_over_the_ore_that_it_eats() {
    let mut sky = EmptySky::with(&[Upgrade::Pet]);
    sky.play(120);
    let world = sky.0.world_mut();
    let (_, &Position(pet)) = world.query::<(&Pet, &Position)>().single(world).unwrap();
    sky.throw(Kind::Plain, pet + DVec2::Y * 60.0, (0.0, -600.0), 17.0);
    sky.give_ore(2);
    sky.play(10);
    assert_eq!((sky.kinds().len(), sky.run().ore), (0, 2));
}
