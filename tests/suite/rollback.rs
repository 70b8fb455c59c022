//! What a restore keeps, and what tools can see.

use bevy::{ecs::entity_disabling::Disabled, math::DVec2, prelude::*};
use boulder_bop::physics::*;

use crate::cells::{Thing, cell_laws, play_until, thing, world_of};

#[test]
fn a_restore_keeps_the_entities_that_still_exist_with_the_games_components() {
    let mut world = world_of(cell_laws());
    let mut spawn = |x, radius| {
        world.spawn((thing(Thing::Cell, (x, 0.0), (-x, 0.0), radius), Name::new("mine"))).id()
    };
    let [eater, eaten, stripped, disabled] =
        [spawn(0.0, 3.0), spawn(9.0, 1.0), spawn(90.0, 1.0), spawn(-90.0, 1.0)];
    let child = world.spawn(ChildOf(eater)).id();
    play_until::<Thing>(&mut world, 0.1);
    let snapshot = Snapshot::<Thing>::take(&world);
    let future = |world: &mut World| {
        Vec::from_iter(play_until::<Thing>(world, 2.0).into_iter().map(|it| it.meal))
    };

    world.entity_mut(stripped).remove::<(Thing, Velocity)>();
    world.entity_mut(disabled).insert(Disabled);
    let later = world.spawn(thing(Thing::Spike, (50.0, 50.0), (0.0, 0.0), 1.0)).id();
    assert_eq!(future(&mut world).len(), 1);
    snapshot.restore(&mut world);

    assert_eq!(
        [eater, stripped, disabled, eaten, later].map(|body| world.get::<Name>(body).is_some()),
        [true, true, true, false, false]
    );
    assert!(world.get_entity(child).is_ok() && world.get_entity(later).is_err());
    let mut elsewhere = world_of(cell_laws());
    let stranger = elsewhere.spawn(Name::new("not a body")).id();
    snapshot.restore(&mut elsewhere);
    assert!(!elsewhere.entity(stranger).contains::<Thing>());
    let replayed = future(&mut world);
    assert_eq!((replayed.len(), replayed), (3, future(&mut elsewhere)));
}

#[test]
fn a_body_that_is_rebuilt_by_reflection_plays_on() {
    let mut app = App::new();
    app.add_plugins(PhysicsPlugin::manual(cell_laws()));
    let world = app.world_mut();
    let original = world.spawn(thing(Thing::Spike, (1.0, 2.0), (3.0, 0.0), 4.0)).id();
    play_until::<Thing>(world, 1.0);

    // As a scene does: every registered component, known only through the registry.
    let (registry, copy) =
        (world.resource::<AppTypeRegistry>().clone(), world.spawn(Thing::Spike).id());
    for (_, component) in registry.read().iter_with_data::<ReflectComponent>() {
        if let Some(value) =
            component.reflect(world.entity(original)).map(|value| value.to_dynamic())
        {
            component.insert(&mut world.entity_mut(copy), &*value, &registry.read());
        }
    }
    world.despawn(original);
    play_until::<Thing>(world, 2.0);
    let expected = (&BodyId(0), &Position(DVec2::new(7.0, 2.0)), &Radius(4.0), &Mass(16.0));
    assert_eq!(
        world.query::<(&BodyId, &Position, &Radius, &Mass)>().single(world).unwrap(),
        expected
    );
}
