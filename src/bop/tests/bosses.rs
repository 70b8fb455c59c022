//! Each boss's fight, phase by phase.

use super::*;
use crate::bop::{
    boulders::{
        bosses::brood::{Broods, Circles},
        fight::Fight,
        steering::{DrawnTo, SteeredByBoss},
    },
    crosshair::Leads,
    messages::Stage,
    run::chains::Chains,
};

const BOSS_LEVELS: [u32; 4] = [5, 10, 15, 20];
const STATION: (f64, f64) = (600.0, 600.0);

impl EmptySky {
    /// A boss's level, at the start of this phase, with bunkers that cannot fall.
    fn against(level: u32, phase: usize) -> Self {
        let mut sky = Self::new();
        let mut run = Run::new(Difficulty::Normal, 1);
        run.figures.level = level;
        game::start(sky.0.world_mut(), run);
        sky.make_safe();
        sky.play(80);
        sky.fight().phase = phase;
        sky
    }

    fn fight(&mut self) -> Mut<'_, Fight> {
        self.0.world_mut().resource_mut()
    }

    /// Plays until `holds`, with full magazines. Returns what happened.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&mut Self) -> bool) -> Vec<GameEvent> {
        let mut events = Vec::new();
        for _ in 0..7200 {
            if holds(self) {
                return events;
            }
            (0..3).for_each(|site| self.bunker(site).ammunition = tuning::MAGAZINE);
            events.extend(self.play(1));
        }
        panic!("it never came, in {:?}", self.0.world().get_resource::<Fight>());
    }

    #[track_caller]
    fn until_stage(&mut self, stage: Stage) -> Vec<GameEvent> {
        self.until(|sky| sky.fight().stage == stage)
    }

    /// Takes away each boulder that `F` picks, as a perfect shot would.
    fn remove<F: bevy::ecs::query::QueryFilter>(&mut self) {
        let world = self.0.world_mut();
        let picked: Vec<_> =
            world.query_filtered::<Entity, (F, With<Boulder>)>().iter(world).collect();
        picked.into_iter().for_each(|boulder| _ = world.despawn(boulder));
    }

    fn is_huddled(&mut self) -> bool {
        let world = self.0.world_mut();
        world.query::<&Broods>().single(world).unwrap().is_huddled()
    }
}

#[test]
fn a_boss_cannot_be_hurt_as_it_comes_in() {
    for level in BOSS_LEVELS {
        let mut sky = EmptySky::against(level, 0);
        let whole = sky.fight().hits_left();
        while sky.fight().stage == Stage::Entering {
            let (at, id) = (sky.boulders()[0].1, sky.new_id());
            sky.0.world_mut().spawn(Blast::new(60.0, None).at(at, id));
            sky.play(10);
        }
        assert!(sky.fight().hits_left() == whole && FIELD.contains(sky.boulders()[0].1), "{level}");
    }
}

#[test]
fn no_blow_carries_over_to_the_next_part_of_the_bar() {
    let mut fight = Fight::new(Kind::Brood, 3);
    let states = [3, 999, 999, 999].map(|hits| {
        fight.hurt(hits);
        (fight.phase, fight.hits_left(), fight.stage)
    });
    assert_eq!(
        states,
        [
            (0, 18, Stage::Entering),
            (1, 14, Stage::Reeling),
            (2, 7, Stage::Reeling),
            (2, 0, Stage::Dying)
        ]
    );
}

#[test]
fn the_strongest_builds_meet_three_signalled_moves_and_the_death_ends_the_level() {
    for (level, &build) in
        BOSS_LEVELS.into_iter().flat_map(|level| Build::ALL.iter().map(move |build| (level, build)))
    {
        let mut sky = EmptySky::against(level, 0);
        sky.run().upgrades.extend(build.upgrades().chain(build.upgrades()));
        Autopilot::take_over(sky.0.world_mut(), Bot::for_build(build));
        let mut stages = Vec::new();
        for phase in 0..3 {
            sky.until_stage(Stage::WindingUp);
            assert_eq!(sky.fight().phase, phase, "{level} {build:?}");
            sky.until_stage(Stage::Attacking);
            sky.until(|sky| sky.fight().phase > phase || sky.fight().stage == Stage::Dying);
            stages.push(sky.fight().stage);
        }
        assert_eq!(stages, [Stage::Reeling, Stage::Reeling, Stage::Dying]);
        sky.play(2);
        assert!(sky.kinds().iter().all(|&kind| boulders::row(kind).is_boss()));
        assert!(sky.play(200).contains(&GameEvent::LevelCleared), "{level} {build:?}");
    }
}

#[test]
fn each_phase_of_each_boss_throws_something_else() {
    for level in BOSS_LEVELS {
        let thrown = [0, 1, 2].map(|phase| {
            let mut sky = EmptySky::against(level, phase);
            sky.until_stage(Stage::Attacking);
            let mut thrown = Vec::new();
            for _ in 0..270 {
                sky.play(1);
                let world = sky.0.world_mut();
                let mut loose = world.query_filtered::<(&Kind, &Boulder), Without<SteeredByBoss>>();
                thrown.extend(loose.iter(world).map(|(&kind, boulder)| (kind, boulder.parts)));
                sky.remove::<Without<SteeredByBoss>>();
            }
            thrown
        });
        assert!(
            thrown[0] != thrown[1] && thrown[1] != thrown[2] && thrown[0] != thrown[2],
            "{level}: {thrown:?}"
        );
    }
}

#[test]
fn a_missile_that_hits_a_closed_boss_comes_back_as_a_boulder() {
    for (level, at) in BOSS_LEVELS.into_iter().zip([STATION, STATION, (200.0, 600.0), STATION]) {
        let mut sky = EmptySky::against(level, 0);
        sky.until(|sky| sky.fight().is_at(Stage::WindingUp, 0.4));
        let whole = sky.fight().hits_left();
        let events = sky.fire(at).until_stage(Stage::Attacking);
        let spat = count(&events, Act::Spat) as u32 + sky.fight().mouthful;
        assert_eq!(
            (count(&events, Act::SwallowedMissile), spat, sky.fight().hits_left()),
            (1, 1, whole),
            "{level}"
        );
    }
}

#[test]
fn the_glutton_spits_back_what_it_ate_and_gapes_only_if_it_is_starved() {
    let mut sky = EmptySky::against(5, 0);
    sky.until_stage(Stage::Attacking);
    let events = sky.until(|sky| {
        sky.remove::<Without<SteeredByBoss>>();
        sky.fight().stage != Stage::Attacking
    });
    assert_eq!(
        (count(&events, Act::Spat) as u32 + sky.fight().mouthful, sky.fight().stage),
        (6, Stage::WindingUp)
    );

    sky.until(|sky| {
        sky.remove::<Or<(With<DrawnTo>, Without<SteeredByBoss>)>>();
        sky.fight().stage == Stage::Open
    });
    sky.fire(STATION).play(60);
    assert_eq!(sky.fight().health, 3);
    sky.until_stage(Stage::WindingUp);
    assert_eq!((sky.fight().phase, sky.fight().health), (0, 3));
}

#[test]
fn a_chain_through_her_huddled_young_opens_the_brood_and_those_that_live_heal_her() {
    let mut sky = EmptySky::against(10, 0);
    sky.until_stage(Stage::Attacking);
    sky.fight().health = 1;
    let events = sky.fire((600.0, 415.0)).until(|sky| {
        sky.remove::<Without<SteeredByBoss>>();
        sky.fight().stage != Stage::Attacking
    });
    assert_eq!((sky.fight().stage, sky.fight().health), (Stage::WindingUp, 7));
    assert!((9..12).contains(&count(&events, Act::Healed)));

    sky.until(|sky| sky.fight().is_past(Stage::Attacking, 1.0) && sky.is_huddled());
    sky.remove::<Without<SteeredByBoss>>();
    sky.fire((600.0, 490.0)).until_stage(Stage::Open);
    sky.play(60);
    assert!(sky.fight().hits_left() < 21);
}

#[test]
fn no_card_carries_a_chain_round_the_broods_wide_ring() {
    let mut sky = EmptySky::against(10, 0);
    sky.run().upgrades.extend([Upgrade::WiderBlast, Upgrade::LongerChains, Upgrade::LongerChains]);
    sky.until_stage(Stage::Attacking);
    sky.fire((600.0, 415.0)).until(EmptySky::is_huddled);
    let world = sky.0.world_mut();
    assert!((8..12).contains(&world.query::<&Circles>().iter(world).count()));
    sky.fire((600.0, 500.0)).until(|sky| sky.fight().stage != Stage::Attacking);
    assert_eq!(sky.fight().stage, Stage::Open);
}

#[test]
fn a_shot_that_takes_the_wide_ring_leaves_the_brood_closed_and_says_why() {
    let mut sky = EmptySky::against(10, 0);
    sky.until_stage(Stage::Attacking);
    sky.play(2);
    let shot = sky.0.world_mut().resource_mut::<Chains>().new_shot();
    for (_, at, _) in sky.boulders().into_iter().filter(|&(kind, ..)| kind == Kind::Young) {
        let id = sky.new_id();
        let blast = Blast { is_missiles_own: true, ..Blast::new(20.0, Some(shot)) };
        sky.0.world_mut().spawn(blast.at(at, id));
    }
    let events = sky.until(|sky| sky.fight().stage != Stage::Attacking);
    assert_eq!((sky.fight().stage, count(&events, Act::ChainedTooSoon)), (Stage::WindingUp, 1));
}

#[test]
fn aim_help_offers_the_broods_young_once_they_huddle() {
    let in_ring = |leads: Leads, ring: Query<&BodyId, With<Circles>>| {
        ring.iter().filter(|&&id| leads.by_urgency().iter().any(|it| it.threat == id)).count()
    };
    let mut sky = EmptySky::against(10, 0);
    sky.until_stage(Stage::Attacking);
    sky.play(5);
    let before = sky.0.world_mut().run_system_cached(in_ring).unwrap();
    sky.until(EmptySky::is_huddled);
    assert_eq!((before, sky.0.world_mut().run_system_cached(in_ring).unwrap()), (0, 12));
}

#[test]
fn on_easy_the_glutton_coughs_up_a_smaller_boulder() {
    let parts = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut sky = EmptySky::against(5, 2);
        sky.run().difficulty = difficulty;
        sky.until_stage(Stage::Attacking);
        sky.play(2);
        let world = sky.0.world_mut();
        world.query::<&Boulder>().iter(world).map(|boulder| boulder.parts).max()
    });
    assert_eq!(parts, [2, 3, 3].map(Some));
}

#[test]
fn hits_on_the_charging_twins_keep_them_apart() {
    let mut sky = EmptySky::against(15, 0);
    let events = sky.until_stage(Stage::Open);
    assert_eq!(count(&events, Act::Bristled), 2);
    sky.remove::<Without<SteeredByBoss>>();
    for _ in 0..7 {
        let twin = sky.find(Kind::Twin).0;
        sky.fire(twin.into()).play(15);
    }
    sky.until_stage(Stage::Reeling);
    assert_eq!((sky.kinds(), sky.fight().phase), (vec![Kind::Twin; 2], 1));
}

#[test]
fn twins_that_meet_make_an_ogre_which_opens_when_its_boulder_is_broken_and_pays_more() {
    let mut sky = EmptySky::against(15, 2);
    let events = sky.until(|sky| sky.fight().boss == Kind::Ogre);
    assert_eq!((count(&events, Act::Merged), sky.fight().phase), (1, 2));
    sky.until_stage(Stage::Attacking);
    sky.until(|sky| sky.fight().stage != Stage::Attacking);
    assert_eq!(sky.fight().stage, Stage::WindingUp, "its boulder landed");

    sky.until(|sky| sky.fight().is_at(Stage::Attacking, 2.6));
    let id = sky.new_id();
    let shot = sky.0.world_mut().resource_mut::<Chains>().new_shot();
    sky.0.world_mut().spawn(
        Blast { chips: 9, ..Blast::new(200.0, Some(shot)) }.at(DVec2::new(600.0, 300.0), id),
    );
    sky.play(15);
    assert_eq!(sky.fight().stage, Stage::Open);
    assert!(boulders::row(Kind::Ogre).points > 2 * boulders::row(Kind::Twin).points);
}

#[test]
fn only_the_sappers_that_get_past_the_thieves_hurt_the_maw() {
    for phase in 0..3 {
        let mut sky = EmptySky::against(20, phase);
        let events = sky.play(900);
        assert!(count(&events, Act::Primed) >= 2 && count(&events, Act::Choked) == 0, "{phase}");
        let events = sky.until(|sky| {
            sky.remove::<Without<SteeredByBoss>>();
            sky.fight().stage != Stage::Attacking
        });
        assert_eq!((count(&events, Act::Choked), sky.kinds()), (2, vec![Kind::Maw]));
    }
}

#[test]
fn a_missile_that_the_maw_swallows_undoes_a_sapper() {
    let mut sky = EmptySky::against(20, 0);
    sky.until(|sky| sky.fight().is_past(Stage::Attacking, 1.0));
    sky.remove::<Without<SteeredByBoss>>();
    let whole = sky.fight().hits_left();
    sky.fight().hurt(1);
    sky.fire(STATION).play(60);
    assert_eq!(sky.fight().hits_left(), whole);
}

#[test]
fn a_boss_that_is_not_beaten_comes_down_and_takes_every_bunker() {
    for level in BOSS_LEVELS {
        let mut sky = EmptySky::against(level, 0);
        sky.until(|sky| sky.run().phase == Phase::Over);
        assert!(
            boulders::row(sky.last_loss().unwrap().kind).is_boss()
                && sky.run().figures.boss_seconds > 70.0
        );
        // The game goes on ticking under the end card, until the boss has gone into the ground.
        sky.play(1800);
        assert!(!sky.0.world().contains_resource::<Fight>());
    }
}
