//! The physics plugin as another game uses it: writing components, and with kinds of its own.

use std::time::Duration;

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use boulder_bop::{
    eater::{Collisions, MealRule, Rules, Scene},
    physics::{self, *},
};
use proptest::prelude::*;

use crate::{
    cells::{Thing, cell_laws, play_until, thing, world_of},
    reference::{self, Entry, Kind, Reference},
    simulation::{any_game, assert_same_log},
};

fn meals_until(world: &mut World, time: f64) -> Vec<Entry> {
    let meals = play_until::<Kind>(world, time).into_iter().filter_map(|contact| contact.meal);
    meals.map(|meal| (meal.time, meal.eater.0, meal.eaten.0, meal.mass)).collect()
}

fn components(id: usize, body: &reference::Body) -> impl Bundle {
    let motion = (Position(body.position), Velocity(body.velocity));
    (BodyId(id as u32), motion, Radius(body.radius), Mass(body.mass), body.kind)
}

/// The reference's game on the plugin, and each body's entity.
pub fn same_game(rules: &Rules, reference: &Reference) -> (World, Vec<Entity>) {
    let laws = Laws::new(reference::encounter).with_restitution({
        let between_unlike = reference.restitution;
        move |a, b| reference::restitution(a, b, between_unlike)
    });
    let laws = if rules.meal == MealRule::Momentum { laws.with_momentum() } else { laws };
    let mut world = world_of(
        laws.with_walls(rules.arena, |_| BVec2::TRUE).with_growth(rules.growth, rules.absorb),
    );
    let bodies = reference.bodies.iter().flatten().enumerate();
    let entities = bodies.map(|(id, body)| world.spawn(components(id, body)).id()).collect();
    (world, entities)
}

#[derive(Clone, Copy, Debug)]
enum Write {
    Position(DVec2),
    Velocity(DVec2),
    Radius(f64),
    Mass(f64),
    SwitchKind,
    Spawn(DVec2),
    Despawn,
}

fn any_write() -> impl Strategy<Value = Write> {
    let vector = |most: f64| (-most..most, -most..most).prop_map(DVec2::from);
    prop_oneof![
        vector(400.0).prop_map(|at| Write::Position(at.abs())),
        vector(300.0).prop_map(Write::Velocity),
        (0.1..30.0).prop_map(Write::Radius),
        (0.1..30.0).prop_map(Write::Mass),
        Just(Write::SwitchKind),
        vector(400.0).prop_map(|at| Write::Spawn(at.abs())),
        Just(Write::Despawn),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn writes_in_mid_game_take_effect_as_in_the_plain_reference(
        (mut rules, scene) in any_game(),
        writes in prop::collection::vec((any::<prop::sample::Index>(), any_write()), 12),
    ) {
        rules.collisions = Collisions::Exact;
        let mut reference = Reference::new(&rules, &scene);
        let (mut world, mut entities) = same_game(&rules, &reference);
        let mut log = Vec::new();
        for ((pick, write), tick) in writes.into_iter().zip(1..) {
            reference.play_until(0.05 * f64::from(tick));
            log.extend(meals_until(&mut world, 0.05 * f64::from(tick)));
            assert_same_log(&log, &reference.log, "before a write");
            let left: Vec<_> = (0..entities.len()).filter(|&id| reference.bodies[id].is_some()).collect();
            if left.is_empty() {
                break;
            }
            let id = *pick.get(&left);
            let (body, mut entity) = (reference.bodies[id].as_mut().unwrap(), world.entity_mut(entities[id]));
            match write {
                Write::Position(new) => (body.position, entity.get_mut::<Position>().unwrap().0) = (new, new),
                Write::Velocity(new) => (body.velocity, entity.get_mut::<Velocity>().unwrap().0) = (new, new),
                Write::Radius(new) => (body.radius, entity.get_mut::<Radius>().unwrap().0) = (new, new),
                Write::Mass(new) => (body.mass, entity.get_mut::<Mass>().unwrap().0) = (new, new),
                Write::SwitchKind => {
                    body.kind = if body.kind == Kind::Dot { Kind::Ghost } else { Kind::Dot };
                    entity.insert(body.kind);
                }
                Write::Spawn(position) => {
                    let twin = reference::Body { position, ..body.clone() };
                    entities.push(world.spawn(components(entities.len(), &twin)).id());
                    reference.bodies.push(Some(twin));
                }
                Write::Despawn => {
                    entity.despawn();
                    reference.bodies[id] = None;
                }
            }
        }
        reference.play_until(6.0);
        log.extend(meals_until(&mut world, 6.0));
        assert_same_log(&log, &reference.log, "at the end");
    }
}

#[test]
fn untouched_bodies_keep_their_bits_whatever_is_written_around_them() {
    let rules = Rules::default();
    let reference = Reference::new(&rules, &Scene::random(&rules, 7).unwrap());
    let (mut meddled, _) = same_game(&rules, &reference);
    let bystander = meddled.spawn((Kind::Ghost, Radius(5.0))).id();
    let mut log = Vec::new();
    for tick in 1..=600 {
        meddled.entity_mut(bystander).insert(Velocity(DVec2::from_angle(f64::from(tick)) * 90.0));
        // Writing what is there already is no change.
        for mut position in meddled.query::<&mut Position>().iter_mut(&mut meddled) {
            position.set_changed();
        }
        log.extend(meals_until(&mut meddled, f64::from(tick) / 60.0));
    }
    assert!(log.len() > 100);
    assert_eq!(log, meals_until(&mut same_game(&rules, &reference).0, 10.0));
}

fn range() -> Laws<Thing> {
    cell_laws().with_walls(DVec2::splat(1000.0), |_| BVec2::TRUE)
}

#[test]
fn the_plugin_ticks_itself_and_reports_when_who_and_where() {
    let mut app = App::new();
    app.add_plugins((TimePlugin, PhysicsPlugin::new(range())))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
    let target = app.world_mut().spawn(thing(Thing::Cell, (512.0, 50.0), (0.0, 0.0), 9.0)).id();
    let bullet =
        app.world_mut().spawn(thing(Thing::Spike, (102.0, 50.0), (50_000.0, 0.0), 1.0)).id();
    (0..2).for_each(|_| app.update());
    let contacts: Vec<_> =
        app.world_mut().resource_mut::<Messages<Contact<Thing>>>().drain().collect();
    assert_eq!(contacts.len(), 1);
    let hit = contacts[0].with_first(|kind| kind == Thing::Spike).unwrap();
    assert_eq!((hit.entities, hit.meal), ([bullet, target], None));
    assert!(
        (hit.time - 0.008).abs() < 1e-12 && hit.at.distance(DVec2::new(503.0, 50.0)) < 1e-9,
        "{hit:?}"
    );
}

#[test]
fn each_pass_is_one_hit_at_any_tick_length_even_while_steering() {
    for (ticks, steers) in [(1, false), (7, false), (5000, false), (5000, true)] {
        let mut world = world_of(range());
        world.spawn(thing(Thing::Cell, (500.0, 50.0), (0.0, 0.0), 99.0));
        let bullet = world.spawn(thing(Thing::Spike, (1.0, 50.0), (998.0, 0.0), 1.0)).id();
        let mut hits = Vec::new();
        for tick in 1..=ticks {
            if steers {
                world.get_mut::<Velocity>(bullet).unwrap().y = 1e-9 * f64::from(tick);
            }
            hits.extend(play_until::<Thing>(&mut world, 5.0 * f64::from(tick) / f64::from(ticks)));
        }
        // It crosses the box once a second.
        assert!(hits.iter().map(|hit| hit.time as u32).eq(0..5), "{ticks} ticks: {hits:?}");
    }
}

#[test]
fn a_body_spawned_on_another_hits_it_once_and_a_copy_remembers_that() {
    let mut world = world_of(range());
    world.spawn(thing(Thing::Cell, (500.0, 500.0), (0.0, 0.0), 50.0));
    for second in [1.0, 2.0] {
        let bullet = world.spawn(thing(Thing::Spike, (500.0, 500.0), (0.0, 0.0), 1.0)).id();
        assert_eq!(play_until::<Thing>(&mut world, second).len(), 1);
        let mut copy = world_of(range());
        Snapshot::<Thing>::take(&world).restore(&mut copy);
        assert_eq!(play_until::<Thing>(&mut copy, 9.0), []);
        world.despawn(bullet);
    }
}

#[test]
fn a_slice_that_stops_early_shows_its_own_time_and_repeats_no_hit() {
    let mut world = world_of(range());
    for pair in 0..1500 {
        let (x, y) = (20.0 + f64::from(pair % 50) * 15.0, 100.0 + f64::from(pair / 50) * 15.0);
        world.spawn(thing(Thing::Cell, (x, y), (0.0, 0.0), 2.0));
        world.spawn(thing(Thing::Cell, (x + 3.0 + f64::from(pair) / 2000.0, y), (-1.0, 0.0), 1.0));
    }
    world.spawn(thing(Thing::Cell, (900.0, 900.0), (0.0, 0.0), 2.0));
    let bullet = world.spawn(thing(Thing::Spike, (1.0, 900.0), (950.0, 0.0), 1.0)).id();
    assert_eq!(physics::step_slice(&mut world, 1.0), Ok(false));
    let now = world.resource::<Clock>().now();
    assert!(now < 0.9 && world.get::<Position>(bullet).unwrap().x == 1.0 + 950.0 * now);
    let contacts = play_until::<Thing>(&mut world, 1.0);
    assert_eq!(
        (contacts.len(), contacts.iter().filter(|contact| contact.meal.is_none()).count()),
        (1501, 1)
    );
}

#[test]
fn a_write_within_the_tick_outlasts_the_meal_that_follows_it() {
    let mut world = world_of(range());
    let eater = world.spawn(thing(Thing::Cell, (500.0, 500.0), (1.0, 0.0), 4.0)).id();
    world.spawn(thing(Thing::Cell, (505.0, 500.0), (0.0, 0.0), 3.0));
    let turn = move |mut bodies: Query<&mut Velocity>| bodies.get_mut(eater).unwrap().0 = DVec2::Y;
    let turn = turn.after(PhysicsSystems::CircleOverlap).before(PhysicsSystems::Eating);
    world.resource_mut::<Schedules>().add_systems(Physics, turn);
    for second in [1.0, 2.0] {
        play_until::<Thing>(&mut world, second);
    }
    let eater = world.entity(eater);
    assert_eq!(
        (eater.get(), eater.get()),
        (Some(&Position(DVec2::splat(501.0))), Some(&Radius(5.0)))
    );
}
