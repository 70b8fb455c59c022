//! Where bodies are drawn between ticks.

use std::time::Duration;

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use boulder_bop::physics::{self, *};

use crate::cells::{Thing, thing, world_of};

const LAWS: Laws<Thing> = Laws::new(|a, b| match (a, b) {
    (Thing::Cell, Thing::Cell) => Encounter::Meal,
    _ => Encounter::Bounce,
})
.with_walls(DVec2::splat(100.0), |_| BVec2::TRUE)
.with_momentum();

/// It has sixteen frames to a tick, and eight ticks a second.
fn app() -> App {
    let mut app = App::new();
    app.add_plugins((
        TimePlugin,
        TransformPlugin,
        PhysicsPlugin::new(LAWS),
        TransformSyncPlugin::<Thing>::default(),
    ))
    .insert_resource(Time::<Fixed>::from_hz(8.0))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 128));
    app.update();
    app
}

#[test]
fn each_frame_shows_the_true_path_through_walls_bounces_and_meals() {
    let (mut app, mut truth) = (app(), world_of(LAWS));
    let spawn = |place: u32| {
        let kind = if place < 4 { Thing::Cell } else { Thing::Spike };
        let at = (10.0 + f64::from(place % 4) * 25.0, 10.0 + f64::from(place / 4) * 25.0);
        let body = thing(kind, at, (DVec2::from_angle(place.into()) * 900.0).into(), 4.0);
        (
            app.world_mut().spawn((body, Transform::from_xyz(0.0, 0.0, 7.0))).id(),
            truth.spawn(body).id(),
        )
    };
    let twins: Vec<_> = (0..16).map(spawn).collect();
    for frame in 1..=200 {
        app.update();
        physics::step(&mut truth, (f64::from(frame - 16) / 128.0).max(0.0)).unwrap();
        for &(shown, twin) in &twins {
            if let Some(transform) = app.world().get::<Transform>(shown) {
                let expected = truth.get::<Position>(twin).unwrap().as_vec2().extend(7.0);
                assert!(
                    transform.translation.abs_diff_eq(expected, 1e-3),
                    "frame {frame}: {transform:?} is not at {expected}"
                );
            }
        }
    }
    assert!(truth.query::<&Thing>().iter(&truth).count() < 16);
}

#[test]
fn a_body_that_was_moved_or_has_a_parent_is_drawn_at_its_position() {
    let mut app = app();
    let world = app.world_mut();
    let parent = world
        .spawn((
            thing(Thing::Cell, (10.0, 10.0), (30.0, 0.0), 1.0),
            Transform::from_scale(Vec3::splat(2.0)),
        ))
        .id();
    let child = world
        .spawn((
            thing(Thing::Cell, (50.0, 70.0), (0.0, 0.0), 1.0),
            Transform::default(),
            ChildOf(parent),
        ))
        .id();
    (0..20).for_each(|_| app.update());
    app.world_mut().entity_mut(parent).insert(Position(DVec2::splat(90.0)));
    app.update();
    let drawn = [parent, child]
        .map(|body| app.world().get::<GlobalTransform>(body).unwrap().translation().xy());
    assert_eq!(drawn, [Vec2::splat(90.0), Vec2::new(50.0, 70.0)]);
}

#[test]
fn a_bounce_that_was_rolled_back_is_not_drawn() {
    let mut app = app();
    let world = app.world_mut();
    let ball = thing(Thing::Spike, (50.0, 50.0), (800.0, 0.0), 4.0);
    let ball = world.spawn((ball, Transform::default())).id();
    world.spawn(thing(Thing::Spike, (70.0, 50.0), (0.0, 0.0), 4.0));
    let start = Snapshot::<Thing>::take(world);
    (0..16).for_each(|_| app.update());

    let world = app.world_mut();
    start.restore(world);
    world.entity_mut(ball).insert(Velocity(DVec2::new(0.0, 800.0)));
    physics::step(world, 1.0 / 8.0).unwrap();
    app.update();
    let drawn = app.world().get::<Transform>(ball).unwrap().translation.xy();
    assert!(drawn.abs_diff_eq(Vec2::new(50.0, 50.0 + 800.0 / 128.0), 1e-3), "{drawn}");
}
