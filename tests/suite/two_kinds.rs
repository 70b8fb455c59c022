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

use crate::cells::{CELLS, Thing, play_until, thing, world_of};

const DOTS: Laws<Kind> = Laws::new(|_, _| Encounter::Meal);

fn app_of_both() -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, PhysicsPlugin::new(CELLS), PhysicsPlugin::new(DOTS)));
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
    let (mut both, mut things, mut dots) = (app_of_both(), world_of(CELLS), world_of(DOTS));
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
    physics::reset(world, DOTS);
    assert!(world.get_entity(dot).is_err());
    assert_eq!(times(play_until::<Thing>(world, 2.0)), [1.0]);
}
