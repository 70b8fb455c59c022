//! One app with a physics plugin for each of two kinds.

use bevy::{
    math::DVec2,
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use boulder_bop::{
    eater::Kind,
    physics::{self, *},
};

use crate::cells::{Thing, act_on_hits, cell_laws, play_until, thing, world_of};

fn dot_laws() -> Laws<Kind> {
    Laws::new(|_, _| Encounter::Meal)
}

fn app_of_both() -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, PhysicsPlugin::new(cell_laws()), PhysicsPlugin::new(dot_laws())));
    app
}

/// A row of bodies, and a large one that runs along it.
fn spawn_row<K: BodyKind>(world: &mut World, runner: K, row: K) {
    world.spawn(thing(runner, (-10.0, 0.0), (100.0, 0.0), 3.0));
    world.spawn_batch((0..9).map(|x| thing(row, (f64::from(x) * 10.0, 0.0), (0.0, 0.0), 1.0)));
}

fn times<K: BodyKind>(contacts: Vec<Contact<K>>) -> Vec<f64> {
    contacts.iter().map(|contact| contact.time).collect()
}

#[test]
fn each_kind_plays_as_it_would_alone() {
    let (mut both, mut things, mut dots) =
        (app_of_both(), world_of(cell_laws()), world_of(dot_laws()));
    for world in [both.world_mut(), &mut things] {
        spawn_row(world, Thing::Spike, Thing::Cell);
    }
    for world in [both.world_mut(), &mut dots] {
        spawn_row(world, Kind::Dot, Kind::Dot);
    }
    let hits = times(play_until::<Thing>(both.world_mut(), 2.0));
    let meals = times(play_until::<Kind>(both.world_mut(), 2.0));
    assert_eq!((hits.len(), meals.len()), (9, 9));
    assert_eq!(hits, times(play_until::<Thing>(&mut things, 2.0)));
    assert_eq!(meals, times(play_until::<Kind>(&mut dots, 2.0)));
}

#[test]
fn two_plugins_that_tick_themselves_play_one_tick() {
    let mut app = app_of_both();
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let cell = app.world_mut().spawn(thing(Thing::Cell, (0.0, 0.0), (64.0, 0.0), 1.0)).id();
    let dot = app.world_mut().spawn(thing(Kind::Dot, (0.0, 0.0), (64.0, 0.0), 1.0)).id();
    (0..2).for_each(|_| app.update());
    assert_eq!([cell, dot].map(|body| app.world().get(body)), [Some(&Position(DVec2::X)); 2]);
}

#[test]
fn a_reset_of_one_kind_leaves_the_other_to_go_on_from_where_it_is() {
    let mut app = app_of_both();
    let world = app.world_mut();
    physics::step(world, 50.0).unwrap();
    world.spawn(thing(Thing::Cell, (0.0, 0.0), (0.0, 0.0), 1.0));
    world.spawn(thing(Thing::Spike, (-22.0, 0.0), (10.0, 0.0), 1.0));
    let dot = world.spawn(thing(Kind::Dot, (0.0, 0.0), (0.0, 0.0), 1.0)).id();
    physics::step(world, 51.0).unwrap();
    physics::reset(world, dot_laws());
    assert!(world.get_entity(dot).is_err());
    assert_eq!(times(play_until::<Thing>(world, 2.0)), [1.0]);
}

#[test]
fn while_the_second_kind_fails_the_first_stands_too_and_then_both_go_on() {
    let mut app = app_of_both();
    let world = app.world_mut();
    let runner = world.spawn(thing(Thing::Cell, (0.0, 0.0), (1.0, 0.0), 1.0)).id();
    physics::set_laws(world, Laws::new(|_: Kind, _| Encounter::Hit));
    world.spawn_batch([0.0, 0.0].map(|x| thing(Kind::Dot, (x, 0.0), (1.0, 0.0), 1.0)));
    #[derive(Resource)]
    struct Broken;
    world.insert_resource(Broken);
    let hit_again = |mut commands: Commands,
                     mut hits: MessageReader<Contact<Kind>>,
                     broken: Option<Res<Broken>>| {
        for hit in hits.read().filter(|_| broken.is_some()) {
            commands.entity(hit.entities[1]).despawn();
            commands.spawn(thing(Kind::Dot, (0.0, 0.0), (1.0, 0.0), 1.0));
        }
    };
    act_on_hits(world, hit_again);
    for until in [1.0, 2.0, 3.0] {
        assert!(physics::step(world, until).is_err());
        assert_eq!(
            (world.resource::<Clock>().now(), world.get::<Position>(runner).unwrap().x),
            (1.0, 1.0)
        );
    }
    world.remove_resource::<Broken>();
    physics::step(world, 4.0).unwrap();
    assert!(world.query::<&Position>().iter(world).all(|position| position.x == 4.0));
}

#[test]
fn a_restore_keeps_a_body_that_has_changed_kind_or_become_the_child_of_a_later_one() {
    for things_first in [true, false] {
        let mut app = app_of_both();
        let world = app.world_mut();
        let [turned, adopted] =
            [0.0, 9.0].map(|x| world.spawn(thing(Thing::Cell, (x, 0.0), (0.0, 0.0), 1.0)).id());
        let (things, dots) = (Snapshot::<Thing>::take(world), Snapshot::<Kind>::take(world));
        world.entity_mut(turned).remove::<Thing>().insert(Kind::Dot);
        world.entity_mut(adopted).remove::<Thing>();
        world.spawn(thing(Kind::Dot, (50.0, 0.0), (0.0, 0.0), 1.0)).add_child(adopted);
        physics::step(world, 1.0).unwrap();
        for is_things_turn in [things_first, !things_first] {
            if is_things_turn { things.restore(world) } else { dots.restore(world) }
        }
        assert!([turned, adopted].iter().all(|&body| world.get(body) == Some(&Thing::Cell)));
        assert_eq!(world.query::<&Kind>().iter(world).count(), 0);
    }
}
