//! What each rule of the ladder does, against the same sky without it; and all the new things together.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::bop::{
    FieldShape,
    boulders::{Threat, fight::Fight},
    levels::checkpoint::Checkpoint,
    messages::Stage,
};

/// What `play` finds without a rule, and with it.
fn compare<T>(rule: Rule, play: impl Fn(&mut EmptySky) -> T) -> [T; 2] {
    [None, Some(rule)].map(|rule| play(&mut EmptySky::loaded(Loadout { rule, ..default() })))
}

impl EmptySky {
    /// Begins a real level, with bunkers that cannot fall.
    fn begin(&mut self, level: u32) -> &mut Self {
        let mut run = Run { loadout: self.run().loadout, ..Run::new(Difficulty::Normal, 1) };
        run.figures.level = level;
        game::start(self.0.world_mut(), run);
        self.make_safe();
        self
    }
}

#[test]
fn each_rung_adds_one_rule_and_a_tenth_to_the_points() {
    for number in 0..=8 {
        let loadout =
            Loadout { rung: Rung::from(number), rule: Some(Rule::HeavyRock), ..default() };
        assert!(loadout.rules().eq(Rule::ALL.iter().copied().take(number.max(1).into())));
        assert_eq!(EmptySky::loaded(loadout).run().pay(100), 100 + 10 * u64::from(number));
    }
    assert_eq!(Rung::from(200), Rung::TOP);
}

#[test]
fn each_rung_makes_boulders_faster_but_not_in_the_first_sky() {
    let paces = |level| {
        [0, 4, 8].map(|rung| {
            let mut sky = EmptySky::loaded(Loadout { rung: rung.into(), ..default() });
            sky.begin(level).run().pace().round()
        })
    };
    assert_eq!([paces(5), paces(6)], [[95.0; 3], [104.0, 116.0, 129.0]]);
}

#[test]
fn heavy_rock_sends_boulders_of_two_hits_in_the_first_level() {
    let has_heavy = compare(Rule::HeavyRock, |sky| {
        sky.begin(1);
        (0..150).any(|_| {
            sky.play(10);
            let world = sky.0.world_mut();
            let mut boulders = world.query::<(&Boulder, &Mass)>();
            boulders.iter(world).any(|(it, mass)| !it.is_fat() && it.hits_to_destroy(mass.0) > 1)
        })
    });
    assert_eq!(has_heavy, [false, true]);
}

#[test]
fn a_crosswind_carries_a_boulder_to_one_side_and_brings_it_back() {
    let [still, windy] = compare(Rule::Crosswind, |sky| {
        sky.throw(Kind::Plain, (400.0, 800.0), (0.0, -130.0), 17.0);
        [120, 150].map(|ticks| (sky.play(ticks), sky.find(Kind::Plain).0.x - 400.0).1)
    });
    assert_eq!(still, [0.0; 2]);
    assert!(windy[0] > 20.0 && windy[1].abs() < 3.0, "{windy:?}");
}

#[test]
fn stray_comets_come_with_a_warning_in_a_level_that_has_none() {
    let [without, with] = compare(Rule::Strays, |sky| {
        let events = sky.begin(1).play(1800);
        events
            .iter()
            .filter(|event| matches!(event, GameEvent::Warning { kind: Kind::Comet, .. }))
            .count()
    });
    assert_eq!([without, with], [0, 1]);
}

#[test]
fn hunger_makes_a_meal_of_two_that_fall_side_by_side() {
    let left = compare(Rule::Hunger, |sky| {
        sky.throw(Kind::Plain, (400.0, 700.0), (0.0, -100.0), 20.0)
            .throw(Kind::Plain, (455.0, 700.0), (0.0, -100.0), 18.0)
            .play(300);
        sky.kinds().len()
    });
    assert_eq!(left, [2, 1]);
}

#[test]
fn last_gasp_gives_each_later_boss_a_fourth_phase_which_is_announced_and_throws_comets() {
    for level in [5, 10, 15, 20] {
        let [without, with] = compare(Rule::LastGasp, |sky| {
            sky.begin(level).play(300);
            (0..3).for_each(|_| sky.0.world_mut().resource_mut::<Fight>().hurt(99));
            let stage = sky.0.world().resource::<Fight>().stage;
            let (mut is_announced, mut has_comets) = (false, false);
            for _ in 0..50 {
                is_announced |=
                    sky.play(10).iter().any(|event| matches!(event, GameEvent::Ruled { .. }));
                has_comets |= sky.kinds().contains(&Kind::Comet);
            }
            (stage, is_announced, has_comets)
        });
        let expected = if level == 5 { without } else { (Stage::Reeling, true, true) };
        assert_eq!([without, with], [(Stage::Dying, false, false), expected]);
    }
}

#[test]
fn short_supply_leaves_each_battery_a_smaller_magazine_however_long_it_loads() {
    let magazines = Battery::ALL.iter().map(|&battery| {
        let mut sky =
            EmptySky::loaded(Loadout { battery, rule: Some(Rule::ShortSupply), ..default() });
        sky.play(600);
        sky.ammunition()[0]
    });
    assert!(magazines.eq([5, 3, 5, 3]));
}

#[test]
fn an_aftershock_empties_the_bunkers_near_a_lone_boulder_which_is_then_shown_as_a_threat() {
    let ammunition = compare(Rule::Aftershocks, |sky| {
        sky.throw(Kind::Plain, (880.0, 100.0), (0.0, -100.0), 17.0).play(1);
        let is_a_threat = sky.only::<Threat>().is_real;
        sky.play(30);
        (is_a_threat, sky.ammunition())
    });
    assert_eq!(ammunition, [(false, [6, 6, 6]), (true, [6, 0, 0])]);
}

#[test]
fn in_free_fall_a_boulder_gets_further_along_the_same_line() {
    let [steady, free] = compare(Rule::FreeFall, |sky| {
        sky.throw(Kind::Plain, (100.0, 800.0), (100.0, -100.0), 17.0).play(300);
        sky.find(Kind::Plain).0
    });
    assert!(free.y < steady.y - 10.0 && (free.x + free.y - 900.0).abs() < 1e-6, "{steady} {free}");
}

/// The bot has the upgrades that it would have chosen on the way, and three tries.
#[test]
fn each_battery_can_beat_all_four_phases_of_each_boss() {
    for (&battery, level) in
        Battery::ALL.iter().flat_map(|battery| [5, 10, 15, 20].map(|level| (battery, level)))
    {
        let loadout = Loadout { battery, rule: Some(Rule::LastGasp), ..default() };
        let bot = Bot { loadout, ..Bot::new(Player::Skilled) };
        let wins = |seed| bot.play_level(Difficulty::Normal, seed, level).bunkers_lost < 3;
        assert!((0..3).any(wins), "{battery:?} on level {level}");
    }
}

/// No boulder can destroy a bunker here, so a level must end by itself, or by its boss coming down. Each is
/// then played again from its checkpoint, in a world of its own.
#[test]
fn any_battery_with_any_tricks_and_rules_ends_its_level_with_few_entities_and_the_same_when_continued()
 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(24);
    for (&battery, level) in Battery::ALL
        .iter()
        .flat_map(|battery| [5, 9, 10, 14, 15, 19, 20].map(|level| (battery, level)))
    {
        let loadout = Loadout { battery, rung: rng.random_range(0..=8).into(), rule: None };
        let field = if rng.random() { FieldShape::Wide } else { FieldShape::Tall };
        let mut run = Run { loadout, field, ..Run::new(Difficulty::Normal, rng.random()) };
        run.figures.level = level;
        for &upgrade in Upgrade::ALL {
            let has_tricks =
                upgrade.fused_from().iter().flatten().all(|it| run.upgrades.contains(it));
            let most = upgrade.row().max_copies().filter(|_| has_tricks && run.can_use(upgrade));
            run.upgrades.extend(std::iter::repeat_n(
                upgrade,
                rng.random_range(0..=3).min(most.unwrap_or(0)) as usize,
            ));
        }
        let case = format!("{loadout:?} on level {level} with {:?}", run.upgrades);
        let bot =
            Bot::new([Player::Skilled, Player::Novice, Player::Random][rng.random_range(0..3)]);
        let play = |sky: &mut EmptySky| {
            Autopilot::take_over(sky.0.world_mut(), bot);
            let at_first = sky.0.world().entities().count_spawned();
            while sky.run().phase == Phase::Fighting {
                sky.make_safe();
                sky.play(5);
                let entities = sky.0.world().entities().count_spawned().saturating_sub(at_first);
                assert!(
                    entities < 400 && sky.run().figures.seconds < boulders::bosses::PATIENCE + 60.0,
                    "{entities} entities: {case}"
                );
            }
            sky.run().figures
        };
        let [mut first, mut second] = [EmptySky::new(), EmptySky::new()];
        game::start(first.0.world_mut(), run);
        game::resume(second.0.world_mut(), &first.0.world().resource::<Checkpoint>().clone());
        assert_eq!(play(&mut first), play(&mut second), "{case}");
    }
}
