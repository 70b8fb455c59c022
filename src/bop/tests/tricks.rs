//! What each upgrade does, against the same sky without it.

use super::{Upgrade::*, *};
use crate::bop::upgrades::farming::{lure::Lure, pet::Pet};

/// What `play` finds without these upgrades, and with them.
fn compare<T>(upgrades: &[Upgrade], play: impl Fn(&mut EmptySky) -> T) -> [T; 2] {
    [&[], upgrades].map(|held| play(&mut EmptySky::with(held)))
}

impl EmptySky {
    fn left_after(&mut self, ticks: u32) -> usize {
        self.play(ticks);
        self.kinds().len()
    }

    /// The missiles that it has, whole or in part.
    fn stock(&mut self) -> f64 {
        (0..3)
            .map(|site| self.bunker(site).clone())
            .map(|bunker| f64::from(bunker.ammunition) + bunker.loading)
            .sum()
    }

    /// Leaves one missile, and room for many more.
    fn run_low(&mut self) -> &mut Self {
        (0..3).for_each(|site| self.bunker(site).ammunition = (site == 1).into());
        self
    }

    fn line(&mut self, count: u32) -> &mut Self {
        (0..count).fold(self, |sky, place| {
            sky.still((600.0 + tuning::LINE_SPACING * f64::from(place), 400.0), 17.0)
        })
    }

    fn holds<C: Component>(&mut self) -> bool {
        let world = self.0.world_mut();
        world.query::<&C>().iter(world).next().is_some()
    }
}

/// How many more missiles there are with these upgrades, after one shot at the middle of the sky.
fn refunded(upgrades: &[Upgrade], set_up: impl Fn(&mut EmptySky)) -> f64 {
    let [without, with] = compare(upgrades, |sky| {
        set_up(sky.run_low());
        sky.fire((600.0, 400.0)).play(150);
        sky.stock()
    });
    ((with - without) * 100.0).round() / 100.0
}

#[test]
fn each_boost_raises_its_number() {
    assert_eq!(
        compare(&[WiderBlast], |sky| sky
            .still((675.0, 400.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)),
        [1, 0]
    );
    assert_eq!(
        compare(&[FasterMissiles], |sky| sky.line(1).fire((600.0, 400.0)).left_after(21)),
        [1, 0]
    );
    assert_eq!(
        compare(&[LongerChains], |sky| sky
            .line(1)
            .still((668.0, 420.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)),
        [1, 0]
    );
    assert_eq!(refunded(&[FasterReload], |_| {}), 0.16);
}

#[test]
fn shields_and_rebuild_act_as_they_are_taken() {
    for (upgrade, conditions) in
        [(Shields, [Condition::Rubble, Condition::Shielded]), (Rebuild, [Condition::Standing; 2])]
    {
        let mut sky = EmptySky::new();
        sky.bunker(0).condition = Condition::Rubble;
        sky.run().phase = Phase::Choosing(vec![upgrade]);
        sky.0.world_mut().resource_mut::<Intents>().choice = Some(Some(upgrade));
        sky.play(1);
        assert_eq!([0, 1].map(|site| sky.bunker(site).condition), conditions);
    }
}

#[test]
fn cluster_reaches_past_the_blast() {
    assert_eq!(
        compare(&[Cluster], |sky| sky
            .still((600.0, 500.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)),
        [1, 0]
    );
}

#[test]
fn salvage_returns_a_missile_for_a_chain_of_four_and_a_second_copy_for_three() {
    let of_line = |upgrades: &[Upgrade], count| refunded(upgrades, |sky| _ = sky.line(count));
    assert_eq!(
        [of_line(&[Salvage], 3), of_line(&[Salvage], 4), of_line(&[Salvage; 2], 3)],
        [0.0, 1.0, 1.0]
    );
}

#[test]
fn shrapnel_carries_a_chip_to_a_boulder_out_of_reach() {
    let left = compare(&[Shrapnel], |sky| {
        sky.still((600.0, 400.0), 30.0)
            .still((710.0, 430.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)
    });
    assert_eq!(left, [2, 0]);
}

#[test]
fn frost_slows_what_a_blast_just_misses() {
    let [free, chilled] = compare(&[Frost], |sky| {
        sky.throw(Kind::Plain, (700.0, 480.0), (0.0, -100.0), 17.0).fire((600.0, 400.0)).play(150);
        sky.find(Kind::Plain).0.y
    });
    assert!(chilled > free + 60.0, "{free} {chilled}");
}

#[test]
fn a_lure_draws_boulders_together_and_then_goes() {
    let found = compare(&[Upgrade::Lure], |sky| {
        sky.still((430.0, 400.0), 17.0).still((770.0, 400.0), 18.0).fire((600.0, 400.0));
        (sky.left_after(240), sky.holds::<Lure>())
    });
    assert!(found[0] == (2, false) && found[1].0 < 2 && !found[1].1, "{found:?}");
}

#[test]
fn indigestion_bursts_a_boulder_at_its_second_meal_to_the_players_credit() {
    let found = compare(&[Indigestion], |sky| {
        let left = sky
            .still((600.0, 400.0), 20.0)
            .still((600.0, 400.0), 17.0)
            .still((700.0, 400.0), 17.0)
            .left_after(9);
        (
            left,
            sky.still((600.0, 400.0), 17.0).left_after(60),
            sky.run().figures.score > 0,
            sky.run().figures.hits,
        )
    });
    assert_eq!(found, [(2, 2, false, 0), (2, 0, true, 0)]);
}

#[test]
fn the_pet_eats_what_is_smaller_and_comes_back_after_being_eaten() {
    let mut sky = EmptySky::with(&[Upgrade::Pet]);
    sky.still((154.0, 318.0), 17.0).still((334.0, 406.0), 45.0).play(150);
    assert_eq!((sky.kinds().len(), sky.run().figures.score, sky.holds::<Pet>()), (1, 25, false));
    sky.play(330);
    assert!(sky.holds::<Pet>());
}

#[test]
fn greed_sends_more_and_a_fat_boulder_pays_double_and_reloads() {
    let fatten =
        |sky: &mut EmptySky| _ = sky.still((600.0, 400.0), 15.0).still((600.0, 400.0), 14.0);
    let scores = compare(&[Greed], |sky| {
        fatten(sky);
        sky.fire((600.0, 400.0)).play(90);
        sky.run().figures.score
    });
    assert_eq!((scores, refunded(&[Greed], fatten)), ([200, 400], 0.75));
    let [usual, greedy] = compare(&[Greed], |sky| {
        let level = Level::compose(&sky.run());
        sky.0.insert_resource(level);
        sky.run().grace_until = f64::INFINITY;
        sky.play(2400).iter().filter(|event| matches!(event, GameEvent::Swallowed { .. })).count()
    });
    assert!(greedy > usual, "{usual} {greedy}");
}

#[test]
fn a_piercing_missile_flies_on_to_a_second_boulder() {
    assert_eq!(
        compare(&[Pierce], |sky| sky
            .line(1)
            .still((600.0, 540.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)),
        [1, 0]
    );
}

#[test]
fn a_mine_waits_for_a_boulder() {
    let left = compare(&[Mine], |sky| {
        sky.throw(Kind::Plain, (600.0, 700.0), (0.0, -100.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(200)
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn a_bullseye_counts_triple_but_a_near_miss_does_not() {
    let mass_after = |aim| {
        compare(&[Bullseye], |sky| {
            sky.still((600.0, 400.0), 45.0).fire((aim, 400.0)).play(90);
            (2025.0 - sky.find(Kind::Plain).1) / tuning::CHIP
        })
    };
    assert_eq!([mass_after(600.0), mass_after(680.0)], [[1.0, 3.0], [1.0, 1.0]]);
}

#[test]
fn last_stand_doubles_half_the_shots_of_two_bunkers_and_all_of_one() {
    let bursts = [0, 1, 2].map(|lost| {
        let mut sky = EmptySky::with(&[LastStand]);
        (0..lost).for_each(|site| sky.bunker(site).condition = Condition::Rubble);
        let events = (0..4).fold(&mut sky, |sky, _| sky.fire((900.0, 400.0))).play(90);
        events.iter().filter(|event| matches!(event, GameEvent::Burst { .. })).count()
    });
    assert_eq!(bursts, [4, 6, 8]);
}

#[test]
fn a_whole_build_reloads_for_playing_its_way_and_three_quarters_of_one_does_not() {
    let set_ups: [fn(&mut EmptySky); 3] = [
        |sky| _ = sky.line(2),
        |sky| _ = sky.still((900.0, 700.0), 17.0).still((900.0, 700.0), 18.0),
        |sky| _ = sky.line(1),
    ];
    for (&build, set_up) in Build::ALL.iter().zip(set_ups) {
        let tricks: Vec<_> = build.upgrades().collect();
        assert_eq!(
            [refunded(&tricks, set_up), refunded(&tricks[1..], set_up)],
            [build.row().refund, 0.0],
            "{build:?}"
        );
    }
}

#[test]
fn a_piercing_missile_hits_a_boulder_that_survives_it_once() {
    let mut sky = EmptySky::with(&[Upgrade::Pierce, Upgrade::Pierce]);
    sky.still((600.0, 400.0), 48.0).fire((600.0, 700.0));
    let is_piercing =
        |event: &&GameEvent| matches!(event, GameEvent::Worked { trick: Upgrade::Pierce, .. });
    assert_eq!(sky.play(120).iter().filter(is_piercing).count(), 1);
}
