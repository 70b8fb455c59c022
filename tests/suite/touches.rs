//! How a touch ends, and what a body is touching.

use bevy::{ecs::system::RunSystemOnce, math::DVec2, prelude::*};
use boulder_bop::physics::{self, *};

use crate::{
    cells::act_on_hits,
    cells::{Thing, cell_laws, thing, world_of},
};

const STILL: (f64, f64) = (0.0, 0.0);

fn partings_until(world: &mut World, time: f64) -> Vec<(f64, [Entity; 2])> {
    physics::step(world, time).unwrap();
    let mut partings = world.resource_mut::<Messages<Parting<Thing>>>();
    partings.drain().map(|it| ((it.time * 1e9).round() / 1e9, it.entities)).collect()
}

fn touches(world: &mut World, body: Entity) -> Vec<Entity> {
    world
        .run_system_once(move |touches: TouchQuery<Thing>| Vec::from_iter(touches.of(body)))
        .unwrap()
}

#[test]
fn a_body_touches_what_it_has_hit_until_they_part() {
    let mut world = world_of(cell_laws());
    let cell = world.spawn(thing(Thing::Cell, STILL, STILL, 4.0)).id();
    let [slow, fast] =
        [5.0, 10.0].map(|pace| world.spawn(thing(Thing::Spike, STILL, (pace, 0.0), 1.0)).id());
    assert_eq!(
        (partings_until(&mut world, 0.25), touches(&mut world, cell)),
        (vec![], vec![slow, fast])
    );
    assert_eq!(partings_until(&mut world, 0.75), [(0.5, [cell, fast])]);
    assert_eq!(
        [cell, slow, fast].map(|body| touches(&mut world, body)),
        [vec![slow], vec![cell], vec![]]
    );
}

#[test]
fn whatever_takes_a_body_away_between_ticks_ends_its_touch_once() {
    #[derive(Component, Clone, Copy, PartialEq)]
    struct Other;
    let ways: [fn(&mut World, [Entity; 2]); 6] = [
        |world, [_, spike]| _ = world.despawn(spike),
        |world, both| both.into_iter().for_each(|body| _ = world.despawn(body)),
        |world, [_, spike]| _ = world.entity_mut(spike).insert(Position(DVec2::splat(99.0))),
        |world, [_, spike]| _ = world.entity_mut(spike).insert(Radius(f64::NAN)),
        |world, [cell, _]| _ = world.entity_mut(cell).insert(Thing::Spike),
        |world, [cell, _]| _ = world.entity_mut(cell).insert(bevy::ecs::entity_disabling::Disabled),
    ];
    for take_away in ways {
        // As the second of two kinds, which gets no turn of its own while it has no bodies.
        let mut app = App::empty();
        app.add_plugins((
            PhysicsPlugin::manual(Laws::<Other>::new(|_, _| Encounter::Hit)),
            PhysicsPlugin::manual(cell_laws()),
        ));
        let world = app.world_mut();
        world.spawn(Other);
        let both = [Thing::Cell, Thing::Spike]
            .map(|kind| world.spawn(thing(kind, STILL, STILL, 1.0)).id());
        partings_until(world, 1.0);
        take_away(world, both);
        assert_eq!([2.0, 3.0].map(|time| partings_until(world, time)), [vec![(1.0, both)], vec![]]);
        assert_eq!(touches(world, both[0]), []);
    }
}

#[test]
fn a_bystander_that_is_despawned_at_a_hit_parts_at_that_instant() {
    let mut world = world_of(cell_laws());
    let both = [Thing::Cell, Thing::Spike]
        .map(|kind| world.spawn(thing(kind, (0.0, 50.0), STILL, 1.0)).id());
    world.spawn_batch([
        thing(Thing::Cell, STILL, STILL, 1.0),
        thing(Thing::Spike, (-3.0, 0.0), (2.0, 0.0), 1.0),
    ]);
    act_on_hits(
        &mut world,
        move |mut commands: Commands, mut hits: MessageReader<Contact<Thing>>| {
            if hits.read().any(|hit| hit.time > 0.0) {
                commands.entity(both[0]).despawn();
            }
        },
    );
    assert_eq!(partings_until(&mut world, 1.0), [(0.5, both)]);
}
