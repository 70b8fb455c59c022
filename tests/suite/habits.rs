//! What a Bevy game expects of a physics plugin: pausing, changing its laws, and observers.

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
};
use boulder_bop::physics::{self, *};

use crate::cells::{Thing, cell_laws, play_until, thing, world_of};

const STILL: (f64, f64) = (0.0, 0.0);

#[derive(Resource)]
struct IsRunning(bool);

#[test]
fn a_run_condition_on_any_set_pauses_as_the_resource_does_and_nothing_is_lost() {
    use PhysicsSystems::*;
    for set in [Movement, WallBounce, QuadtreeRebuild, CircleOverlap, Eating]
        .map(Some)
        .into_iter()
        .chain([None])
    {
        let mut world = world_of(cell_laws().with_walls(DVec2::splat(100.0), |_| BVec2::TRUE));
        let runner = world.spawn(thing(Thing::Cell, (50.0, 50.0), (64.0, 0.0), 2.0)).id();
        world.spawn(thing(Thing::Cell, (85.0, 50.0), STILL, 1.0));
        world.spawn(thing(Thing::Spike, (75.0, 50.0), STILL, 1.0));
        let is_running = |it: Res<IsRunning>| it.0;
        if let Some(set) = set {
            world.resource_mut::<Schedules>().configure_sets(Physics, set.run_if(is_running));
        }
        let mut play = |is_running: bool, until| {
            world.insert_resource(IsRunning(is_running));
            world.insert_resource(PhysicsPaused(!is_running && set.is_none()));
            let contacts = play_until::<Thing>(&mut world, until).len();
            (world.resource::<Clock>().now(), world.get::<Position>(runner).unwrap().x, contacts)
        };
        assert_eq!([play(true, 0.25), play(false, 1.0)], [(0.25, 66.0, 0); 2], "{set:?}");
        assert_eq!(play(true, 0.5), (0.5, 82.0, 2), "{set:?}");
    }
}

#[test]
fn laws_capture_data_and_can_be_changed_in_play() {
    let laws = |width: f64, encounter| {
        Laws::new(move |_: Thing, _| encounter)
            .with_walls(DVec2::new(width, 100.0), |_| BVec2::TRUE)
    };
    let mut world = world_of(laws(100.0, Encounter::Hit));
    let large = world.spawn(thing(Thing::Cell, (80.0, 50.0), STILL, 4.0)).id();
    world.spawn(thing(Thing::Cell, (81.0, 50.0), STILL, 3.0));
    assert!(play_until::<Thing>(&mut world, 1.0)[0].is_hit());
    physics::set_laws(&mut world, laws(50.0, Encounter::Meal));
    assert!(
        matches!(play_until::<Thing>(&mut world, 2.0)[..], [meal] if meal.time == 1.0 && !meal.is_hit())
    );
    assert_eq!(world.get::<Position>(large).unwrap().x, 45.0);
    assert_eq!(world.resource::<Messages<Parting<Thing>>>().len(), 1);
}

#[test]
fn with_a_margin_two_that_are_alike_pass_until_one_has_grown() {
    for ticks in [1, 50] {
        let mut world = world_of(cell_laws().with_meal_margin(1.25));
        world.spawn(thing(Thing::Cell, STILL, STILL, 10.5));
        world.spawn(thing(Thing::Cell, (5.0, 0.0), STILL, 10.0));
        world.spawn(thing(Thing::Cell, (-24.5, 0.0), (20.0, 0.0), 4.0));
        let meals = (1..=ticks)
            .flat_map(|tick| play_until::<Thing>(&mut world, f64::from(tick) / f64::from(ticks)));
        assert_eq!(
            Vec::from_iter(meals.map(|it| (it.time, it.meal.unwrap().eaten_mass))),
            [(0.5, 16.0), (0.5, 100.0)]
        );
    }
}

#[test]
fn an_observer_hears_of_its_own_entitys_contacts_with_their_normals() {
    #[derive(Resource, Default)]
    struct Heard(Vec<(Thing, DVec2)>);
    let mut world = world_of(cell_laws());
    world.init_resource::<Heard>();
    for y in [0.0, 50.0] {
        world.spawn(thing(Thing::Spike, (-10.0, y), (20.0, 0.0), 1.0));
    }
    world.spawn(thing(Thing::Cell, (0.0, 50.0), STILL, 1.0));
    world.spawn((thing(Thing::Cell, STILL, STILL, 1.0), ObserveContacts)).observe(
        |touched: On<Touched<Thing>>, mut heard: ResMut<Heard>| {
            heard.0.push((touched.contact.kinds[1], touched.contact.normal))
        },
    );
    assert_eq!(play_until::<Thing>(&mut world, 1.0).len(), 2);
    assert_eq!(world.resource::<Heard>().0, [(Thing::Spike, DVec2::NEG_X)]);
}
