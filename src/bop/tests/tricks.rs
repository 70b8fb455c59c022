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
fn every_third_missile_of_wider_blast_reaches_further_and_hits_twice() {
    let mut sky = EmptySky::with(&[WiderBlast]);
    assert_eq!(sky.still((700.0, 400.0), 28.0).shots_to_clear((600.0, 400.0)), 3);
}

#[test]
fn faster_missiles_arrive_sooner_and_slow_what_survives_them() {
    assert_eq!(
        compare(&[FasterMissiles], |sky| sky.line(1).fire((600.0, 400.0)).left_after(15)),
        [1, 0]
    );
    let [free, slowed] = compare(&[FasterMissiles], |sky| {
        sky.throw(Kind::Plain, (600.0, 600.0), (0.0, -100.0), 30.0).fire((600.0, 600.0)).play(150);
        sky.find(Kind::Plain).0.y
    });
    assert!(slowed > free + 45.0, "{free} {slowed}");
}

#[test]
fn longer_chains_reach_further_and_run_through_boulders_of_two_hits() {
    let left = compare(&[LongerChains], |sky| {
        [690.0, 780.0, 870.0]
            .iter()
            .fold(sky.line(1), |sky, &x| sky.still((x, 420.0), 26.0))
            .fire((600.0, 400.0))
            .left_after(120)
    });
    assert_eq!(left, [3, 0]);
}

#[test]
fn faster_reload_works_only_in_a_pause() {
    assert_eq!(refunded(&[FasterReload], |_| {}), 1.5);
    let [without, with] = compare(&[FasterReload], |sky| {
        (0..9).for_each(|_| _ = sky.fire((100.0, 700.0)).play(50));
        sky.stock()
    });
    assert_eq!(with, without);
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
fn salvage_returns_a_missile_for_a_chain_of_three_and_a_second_copy_for_two() {
    let of_line = |upgrades: &[Upgrade], count| refunded(upgrades, |sky| _ = sky.line(count));
    assert_eq!(
        [of_line(&[Salvage], 2), of_line(&[Salvage], 3), of_line(&[Salvage; 2], 2)],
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
fn what_frost_has_chilled_takes_half_the_hits() {
    assert_eq!(
        compare(&[Frost], |sky| sky.still((600.0, 400.0), 45.0).shots_to_clear((600.0, 400.0))),
        [5, 3]
    );
}

#[test]
fn with_lure_a_hit_draws_a_neighbour_into_its_blast() {
    assert_eq!(
        compare(&[Upgrade::Lure], |sky| sky
            .line(1)
            .still((700.0, 400.0), 17.0)
            .fire((600.0, 400.0))
            .left_after(90)),
        [1, 0]
    );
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
fn indigestion_bursts_an_overfed_boulder_to_the_players_credit() {
    let found = |held: &[Upgrade], parts| {
        let mut sky = EmptySky::with(held);
        let left = sky.fat(parts, (600.0, 400.0), STILL).still((700.0, 400.0), 17.0).left_after(60);
        (left, sky.run().figures.score > 0, sky.run().figures.hits)
    };
    assert_eq!([found(&[], 4), found(&[Indigestion], 3)], [(2, false, 0); 2]);
    assert_eq!([found(&[Indigestion], 4), found(&[Indigestion; 2], 3)], [(0, true, 0); 2]);
}

#[test]
fn the_pet_hunts_a_smaller_threat_dozes_and_comes_back_after_being_eaten() {
    let mut sky = EmptySky::with(&[Upgrade::Pet]);
    sky.still((300.0, 350.0), 17.0).still((900.0, 400.0), 17.0);
    assert_eq!((sky.left_after(240), sky.run().figures.score, sky.left_after(360)), (1, 25, 0));
    sky.throw(Kind::Plain, (-50.0, 300.0), (6000.0, 0.0), 150.0).play(150);
    assert!(!sky.holds::<Pet>());
    sky.play(330);
    assert!(sky.holds::<Pet>());
}

#[test]
fn with_greed_a_fat_boulder_returns_missiles() {
    let [usual, greedy] = compare(&[Greed], |sky| {
        (0..3).for_each(|site| sky.bunker(site).ammunition = 3 * u32::from(site == 1));
        sky.fat(2, (600.0, 400.0), STILL).shots_to_clear((600.0, 400.0));
        sky.stock()
    });
    assert_eq!((100.0 * (greedy - usual)).round(), 200.0);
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
fn a_bullseye_counts_double_but_a_near_miss_does_not() {
    let mass_after = |aim| {
        compare(&[Bullseye], |sky| {
            sky.still((600.0, 400.0), 45.0).fire((aim, 400.0)).play(90);
            (2025.0 - sky.find(Kind::Plain).1) / tuning::CHIP
        })
    };
    assert_eq!([mass_after(600.0), mass_after(680.0)], [[1.0, 2.0], [1.0, 1.0]]);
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

/// What `play` finds with all of a build's tricks but `left_out`, and with the whole set.
fn with_set<T>(left_out: Upgrade, play: impl Fn(&mut EmptySky) -> T) -> [T; 2] {
    let set: Vec<_> = left_out.build().unwrap().upgrades().collect();
    let part: Vec<_> = set.iter().copied().filter(|&trick| trick != left_out).collect();
    [part, set].map(|held| play(&mut EmptySky::with(&held)))
}

#[test]
fn the_chains_set_makes_each_link_hit_five_times() {
    let left = with_set(Salvage, |sky| {
        // A bunker's own blast throws no cluster and no shrapnel, so only the link is at work.
        let id = sky.new_id();
        sky.0.world_mut().spawn(Blast::new(5.0, None).at(DVec2::new(600.0, 400.0), id));
        sky.line(1).still((682.0, 400.0), 45.0).left_after(90)
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn the_farming_set_shields_the_nearest_bunker_for_a_boulder_of_three() {
    let shields = |parts| {
        with_set(Greed, |sky| {
            sky.fat(parts, (950.0, 600.0), STILL).shots_to_clear((950.0, 600.0));
            [1, 2].map(|site| sky.bunker(site).condition == Condition::Shielded)
        })
    };
    assert_eq!([shields(2), shields(3)], [[[false; 2]; 2], [[false; 2], [false, true]]]);
}

#[test]
fn the_marksman_set_reloads_for_a_direct_hit() {
    let [part, whole] = with_set(LastStand, |sky| {
        sky.run_low().line(1).fire((600.0, 400.0)).play(90);
        sky.stock()
    });
    assert_eq!((100.0 * (whole - part)).round(), 75.0);
}

#[test]
fn a_piercing_missile_hits_a_boulder_that_survives_it_once() {
    let mut sky = EmptySky::with(&[Upgrade::Pierce, Upgrade::Pierce]);
    sky.still((600.0, 400.0), 48.0).fire((600.0, 700.0));
    let is_piercing =
        |event: &&GameEvent| matches!(event, GameEvent::Worked { trick: Upgrade::Pierce, .. });
    assert_eq!(sky.play(120).iter().filter(is_piercing).count(), 1);
}
