//! A game of bricks on the physics plugin: flats, a paddle that sweeps, and acting at the instant of a bounce.
//!
//! Move the paddle with the mouse, and click to serve.
//!
//! `cargo run --example bricks`

use bevy::{
    input::common_conditions::input_just_pressed,
    math::{BVec2, DVec2},
    prelude::*,
};
use bevy_prototype_lyon::prelude::*;
use boulder_bop::physics::*;

/// The court lies round the origin, and its floor is out of sight.
const COURT: DVec2 = DVec2::new(800.0, 600.0);
const BRICK: DVec2 = DVec2::new(66.0, 22.0);
const PADDLE_LENGTH: f64 = 110.0;
const PADDLE_HEIGHT: f64 = -260.0;
const BALL_SPEED: f64 = 520.0;

#[derive(Component, Clone, Copy, PartialEq)]
enum Thing {
    Ball,
    Brick,
    Paddle,
    /// What turns a ball out of a corner.
    Slope,
    /// The line below the paddle, past which a ball is lost.
    Gutter,
}

#[derive(Component)]
struct Paddle;

fn main() -> AppExit {
    let laws = Laws::<Thing>::new(|a, b| match (a, b) {
        (Thing::Ball, Thing::Gutter) => Encounter::Hit,
        (Thing::Ball, _) => Encounter::Bounce,
        _ => Encounter::Nothing,
    });
    let below = DVec2::Y * 100.0;
    let laws = laws
        .with_walls(COURT + below, |thing| BVec2::splat(thing == Thing::Ball))
        .with_arena_from(-COURT / 2.0 - below);
    let title = "Bricks: move the mouse, click to serve".into();
    let window = Window { title, resolution: COURT.as_uvec2().into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((ShapePlugin, PhysicsPlugin::new(laws)))
        .add_plugins(TransformSyncPlugin::<Thing>::default())
        .insert_resource(ClearColor(Color::srgb(0.07, 0.06, 0.15)))
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, follow_mouse)
        .add_systems(
            Physics,
            react.after(PhysicsSystems::CircleOverlap).before(PhysicsSystems::Eating),
        )
        .add_systems(Update, (lay_bricks, serve.run_if(input_just_pressed(MouseButton::Left))))
        .run()
}

/// A flat with its drawing. It has no `Position`, so it starts at its `Transform`.
fn slab(thing: Thing, at: DVec2, flat: Flat, rounding: f64, colour: Color) -> impl Bundle {
    let outline = shapes::Rectangle {
        extents: (flat.size() + 2.0 * rounding).as_vec2(),
        radii: Some(BorderRadii::single(rounding as f32)),
        ..default()
    };
    let place = Transform::from_translation(at.as_vec2().extend(0.0))
        .with_rotation(Quat::from_rotation_z(flat.angle() as f32));
    (thing, flat, Radius(rounding), place, ShapeBuilder::with(&outline).fill(colour).build())
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    let (at, paddle) = (DVec2::Y * PADDLE_HEIGHT, Flat::segment(DVec2::X * PADDLE_LENGTH));
    commands.spawn((Paddle, slab(Thing::Paddle, at, paddle, 8.0, Color::WHITE)));
    for side in [-1.0, 1.0] {
        let at = (COURT / 2.0 - 40.0) * DVec2::new(side, 1.0);
        let slope = Flat::segment(DVec2::new(90.0 * side, -90.0));
        commands.spawn(slab(Thing::Slope, at, slope, 4.0, Color::srgb(0.5, 0.5, 0.7)));
    }
    let gutter = Position(DVec2::NEG_Y * (COURT.y / 2.0 + 30.0));
    commands.spawn((Thing::Gutter, gutter, Flat::segment(DVec2::X * COURT.x)));
}

/// At the start, and whenever the last one has gone.
fn lay_bricks(mut commands: Commands, things: Query<(Entity, &Thing)>) {
    if things.iter().any(|(_, &thing)| thing == Thing::Brick) {
        return;
    }
    for (ball, _) in things.iter().filter(|(_, thing)| **thing == Thing::Ball) {
        commands.entity(ball).despawn();
    }
    for (row, column) in (0..5).flat_map(|row| (-4..=4).map(move |column| (row, column))) {
        let at = IVec2::new(column, row).as_dvec2() * (BRICK + 10.0) + DVec2::Y * 60.0;
        let colour = Color::hsl(row as f32 * 50.0, 0.8, 0.6);
        commands.spawn(slab(Thing::Brick, at, Flat::rectangle(BRICK), 2.0, colour));
    }
}

/// A velocity sweeps the paddle there. A written position would jump through the ball.
fn follow_mouse(
    time: Res<Time>,
    window: Single<&Window>,
    paddle: Single<(&Position, &mut Velocity), With<Paddle>>,
) {
    let (&position, mut velocity) = paddle.into_inner();
    let cursor = window.cursor_position().map(|cursor| f64::from(cursor.x - window.width() / 2.0));
    // It leaves a ball's width at each wall, so that it never jams one there.
    let furthest = (COURT.x - PADDLE_LENGTH) / 2.0 - 28.0;
    let goal = DVec2::new(cursor.unwrap_or(position.x).clamp(-furthest, furthest), PADDLE_HEIGHT);
    *velocity = Velocity::to_reach(goal, position, time.delta_secs_f64());
}

fn serve(mut commands: Commands, things: Query<&Thing>, paddle: Single<&Position, With<Paddle>>) {
    if things.iter().all(|&thing| thing != Thing::Ball) {
        let disc = ShapeBuilder::with(&shapes::Circle { radius: 8.0, ..default() });
        commands.spawn((
            (Thing::Ball, Position(paddle.0 + DVec2::Y * 20.0), Radius(8.0)),
            Velocity(DVec2::new(0.6, 0.8) * BALL_SPEED),
            disc.fill(Color::WHITE).build(),
        ));
    }
}

/// It runs at the instant of each contact, so a brick is gone before the ball could meet it again.
fn react(
    mut commands: Commands,
    mut contacts: MessageReader<Contact<Thing>>,
    mut velocities: Query<&mut Velocity>,
) {
    for contact in contacts.read().filter_map(|it| it.with_first(|thing| thing == Thing::Ball)) {
        let [ball, other] = contact.entities;
        match contact.kinds[1] {
            Thing::Brick => commands.entity(other).try_despawn(),
            Thing::Gutter => commands.entity(ball).try_despawn(),
            // From its flat top, the ball leaves at an angle that the player chooses by where it lands.
            Thing::Paddle if contact.normal.y < -0.999 => {
                let slant = (contact.at.x - contact.centres[1].x) / PADDLE_LENGTH * 3.0;
                if let Ok(mut velocity) = velocities.get_mut(ball) {
                    velocity.0 = DVec2::new(slant, 1.0).normalize() * BALL_SPEED;
                }
            }
            _ => {}
        }
    }
}
