//! A tree that outlives its tick changes no result, whatever a game does between ticks.

use bevy::{
    ecs::entity_disabling::Disabled,
    math::{BVec2, DVec2},
    prelude::*,
};
use boulder_bop::physics::{self, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::cells::{act_on_hits, play_until, thing, world_of};

const SIDE: f64 = 500.0;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
enum Sort {
    Cell,
    Spike,
    Ball,
}

fn laws(margin: f64) -> Laws<Sort> {
    let encounter = |a, b| match (a, b) {
        (Sort::Cell, Sort::Cell) => Encounter::Meal,
        (Sort::Ball, Sort::Ball) => Encounter::Bounce,
        (Sort::Spike, Sort::Spike) => Encounter::Nothing,
        _ => Encounter::Hit,
    };
    let laws = Laws::new(encounter).with_walls(DVec2::splat(SIDE), |_| BVec2::TRUE);
    laws.with_meal_margin(margin).with_wall_contacts()
}

fn spawn(world: &mut World, rng: &mut Xoshiro256PlusPlus) -> Entity {
    let sort = [Sort::Cell, Sort::Spike, Sort::Spike, Sort::Ball][rng.random_range(0..4)];
    let at = DVec2::new(rng.random(), rng.random()) * SIDE;
    // Some stand still, and so look the same after a time out of play.
    let velocity =
        DVec2::from_angle(rng.random_range(0.0..7.0)) * [0.0, 40.0][rng.random_range(0..2)];
    world.spawn(thing(sort, at.into(), velocity.into(), rng.random_range(2.0..5.0))).id()
}

/// Does one of the things that a game may do between ticks.
fn meddle(world: &mut World, bodies: &mut Vec<Entity>, rng: &mut Xoshiro256PlusPlus) {
    let (chosen, place) =
        (rng.random_range(0..bodies.len()), DVec2::new(rng.random(), rng.random()));
    let (action, size) = (rng.random_range(0..200), rng.random_range(1.0..9.0));
    let Ok(mut body) = world.get_entity_mut(bodies[chosen]) else {
        return;
    };
    match action {
        0..40 => _ = body.insert(Velocity((place - 0.5) * 150.0)),
        40..70 => _ = body.insert(Position(place * SIDE)),
        70..85 => _ = body.insert(Radius(size)),
        85..100 => _ = body.insert(Mass(size * size)),
        100..120 => body.despawn(),
        120..140 => _ = body.insert(Disabled),
        140..160 => {
            let disabled = |&&body: &&Entity| world.get::<Disabled>(body).is_some();
            if let Some(&body) = bodies.iter().find(disabled) {
                world.entity_mut(body).remove::<Disabled>();
            }
        }
        160..162 => _ = body.insert(Sort::Spike),
        162 => _ = body.insert(Flat::rectangle(DVec2::splat(size))),
        163 => _ = body.insert(BodyId(10_000 + chosen as u32)),
        164 => _ = body.insert(Radius(-1.0)),
        _ => bodies.push(spawn(world, rng)),
    }
}

/// Everything that the game is told, and how many ticks show the last one's count of pairs, as a kept tree does.
fn play(seed: u64, forgets_tree: bool) -> (Vec<String>, usize) {
    let mut world = world_of(laws([1.0, 1.0, 1.1][seed as usize % 3]));
    if seed % 2 == 1 {
        let turn_spikes = |mut hits: MessageReader<Contact<Sort>>,
                           mut all: Query<&mut Velocity>| {
            for hit in hits.read().filter(|hit| hit.kinds[0] == Sort::Spike) {
                all.get_mut(hit.entities[0]).into_iter().for_each(|mut it| it.0 = it.perp());
            }
        };
        act_on_hits(&mut world, turn_spikes);
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut bodies = Vec::from_iter((0..250).map(|_| spawn(&mut world, &mut rng)));
    let (mut log, mut tested_before, mut kept) = (Vec::new(), 0, 0);
    for tick in 1..=300 {
        (0..rng.random_range(0..4)).for_each(|_| meddle(&mut world, &mut bodies, &mut rng));
        if forgets_tree {
            Snapshot::<Sort>::take(&world).restore(&mut world);
        }
        physics::step(&mut world, f64::from(tick) / 60.0).unwrap();
        log.extend(drain::<Contact<Sort>>(&mut world));
        log.extend(drain::<Parting<Sort>>(&mut world));
        log.extend(drain::<WallContact<Sort>>(&mut world));
        let tested = world.resource::<BroadPhase>().pairs_tested();
        kept += usize::from(std::mem::replace(&mut tested_before, tested) == tested);
    }
    log.extend(bodies.iter().map(|&body| format!("{:?}", world.get::<Position>(body))));
    (log, kept)
}

fn drain<M: Message + std::fmt::Debug>(world: &mut World) -> Vec<String> {
    world.resource_mut::<Messages<M>>().drain().map(|message| format!("{message:?}")).collect()
}

#[test]
fn a_meddling_game_is_told_the_same_as_with_a_new_tree_in_every_tick() {
    let mut kept = [0; 2];
    for seed in 0..36 {
        let [usual, plain] = [false, true].map(|forgets_tree| play(seed, forgets_tree));
        let difference = usual.0.iter().zip(&plain.0).find(|(usual, plain)| usual != plain);
        assert_eq!((difference, usual.0.len()), (None, plain.0.len()), "seed {seed}");
        kept = [kept[0] + usual.1, kept[1] + plain.1];
    }
    assert!(kept[0] > 36 * 150 && kept[0] > 2 * kept[1], "{kept:?}");
}

/// Plays so many more ticks of a sixtieth of a second, and counts their contacts.
fn ticks(world: &mut World, count: u32) -> usize {
    let tick = |_| {
        let until = world.resource::<Clock>().now() + 1.0 / 60.0;
        play_until::<Sort>(world, until).len()
    };
    (0..count).map(tick).sum()
}

#[test]
fn a_swarm_can_arrive_in_any_tick_of_a_calm_game() {
    for calm in [2, 3, 10, 11, 12, 40] {
        let mut world = world_of(laws(1.0));
        world.spawn(thing(Sort::Cell, (400.0, 400.0), (1.0, 0.0), 1.0));
        ticks(&mut world, calm);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..1500 {
            let at = DVec2::new(rng.random(), rng.random()) * 100.0 + 100.0;
            let velocity = DVec2::from_angle(rng.random_range(0.0..7.0)) * 1500.0;
            world.spawn(thing(Sort::Cell, at.into(), velocity.into(), 0.01));
        }
        assert!(ticks(&mut world, 1) > 0);
    }
}

#[test]
fn a_flat_that_moves_as_another_body_is_set_aside_still_stops_a_ball() {
    let mut world = world_of(laws(1.0));
    let [_, floor, faulty] = [((100.0, 100.0), -20.0), ((150.0, 70.0), 0.0), ((400.0, 400.0), 0.0)]
        .map(|(at, fall)| world.spawn(thing(Sort::Ball, at, (0.0, fall), 1.0)).id());
    world.entity_mut(floor).insert(Flat::segment(DVec2::X * 200.0));
    assert_eq!(ticks(&mut world, 20), 0);
    world.entity_mut(floor).insert(Position(DVec2::new(150.0, 80.0)));
    world.entity_mut(faulty).insert(Radius(-1.0));
    assert_eq!(ticks(&mut world, 60), 1);
}
