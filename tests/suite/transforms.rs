//! Where bodies are drawn between ticks.

use std::time::Duration;

use bevy::{
    math::{BVec2, DVec2},
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use boulder_bop::physics::{self, *};

use crate::cells::{Thing, thing, world_of};

fn laws() -> Laws<Thing> {
    Laws::new(|a, b| match (a, b) {
        (Thing::Cell, Thing::Cell) => Encounter::Meal,
        _ => Encounter::Bounce,
    })
    .with_walls(DVec2::splat(100.0), |_| BVec2::TRUE)
    .with_momentum()
}

/// It has sixteen frames to a tick, and eight ticks a second.
fn app() -> App {
    let mut app = App::new();
    app.add_plugins((
        TimePlugin,
        TransformPlugin,
        PhysicsPlugin::new(laws()),
        TransformSyncPlugin::<Thing>::default(),
    ))
    .insert_resource(Time::<Fixed>::from_hz(8.0))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 128));
    app.update();
    app
}

#[test]
fn each_frame_shows_the_true_path_through_walls_bounces_and_meals() {
    let (mut app, mut truth) = (app(), world_of(laws()));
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

fn drawn_at(app: &App, body: Entity) -> Vec2 {
    app.world().get::<GlobalTransform>(body).unwrap().translation().xy()
}

#[test]
fn a_body_with_a_transform_and_no_position_starts_there() {
    let mut app = app();
    let (world, transform) = (app.world_mut(), Transform::from_xyz(30.0, 40.0, 0.0));
    let bodies = [
        world.spawn((Thing::Cell, transform)).id(),
        world.spawn((Thing::Cell, transform, Position::default())).id(),
    ];
    (0..20).for_each(|_| app.update());
    assert_eq!(bodies.map(|body| drawn_at(&app, body)), [Vec2::new(30.0, 40.0), Vec2::ZERO]);
}

#[test]
fn the_picture_stands_while_no_tick_is_played_and_never_goes_back_for_a_shorter_timestep() {
    let mut app = app();
    let ball = app
        .world_mut()
        .spawn((thing(Thing::Cell, (10.0, 50.0), (16.0, 0.0), 1.0), Transform::default()))
        .id();
    let watch = |app: &mut App, frames| {
        Vec::from_iter((0..frames).map(|_| (app.update(), drawn_at(app, ball).x).1))
    };
    let mut places = watch(&mut app, 44);
    app.world_mut().resource_mut::<Time<Fixed>>().set_timestep_hz(32.0);
    places.extend(watch(&mut app, 20));
    app.insert_resource(PhysicsPaused(true));
    places.extend(watch(&mut app, 30));
    assert!(places.is_sorted() && places[44] < places[60], "{places:?}");
    assert!(
        places[70..].iter().all(|&x| f64::from(x) == app.world().get::<Position>(ball).unwrap().x)
    );
}

#[test]
fn a_child_is_drawn_at_its_position_under_a_parent_of_another_kind_that_has_no_depth() {
    #[derive(Component, Clone, Copy, PartialEq)]
    struct Raft;
    let mut app = app();
    app.add_plugins((
        PhysicsPlugin::new(Laws::new(|_: Raft, _| Encounter::Nothing)),
        TransformSyncPlugin::<Raft>::default(),
    ));
    let (world, flat) = (app.world_mut(), Transform::from_scale(Vec3::new(2.0, 2.0, 0.0)));
    let cell = |x| (thing(Thing::Cell, (x, 70.0), (0.0, 0.0), 1.0), Transform::default());
    let top = world.spawn(cell(20.0)).id();
    let raft = world.spawn((thing(Raft, (10.0, 10.0), (30.0, 0.0), 1.0), flat, ChildOf(top))).id();
    let child = world.spawn((cell(50.0), ChildOf(raft))).id();
    for _ in 0..40 {
        app.update();
        assert!(drawn_at(&app, child).abs_diff_eq(Vec2::new(50.0, 70.0), 1e-4));
    }
}
