//! Billiards on the physics plugin and lyon: balls that rebound, cushions, an aiming line, pockets, and undo.
//!
//! Aim with the mouse and click to shoot: the further off you point, the harder. U takes back a shot.
//!
//! `cargo run --example billiards`

use bevy::{input::common_conditions::input_just_pressed, math::DVec2, prelude::*};
use bevy_prototype_lyon::prelude::*;
use boulder_bop::physics::*;

const TABLE: DVec2 = DVec2::new(1000.0, 500.0);
const BALL: f64 = 14.0;
/// Half the thickness of a cushion, whose round ends are the jaws of the pockets.
const CUSHION: f64 = 12.0;
/// The speed that a rolling ball loses each second.
const FRICTION: f64 = 220.0;

#[derive(Component, Clone, Copy, PartialEq)]
enum Thing {
    Cue,
    /// The cue ball after it was potted, until the player puts it down.
    InHand,
    Ball(u8),
    Pocket,
    Cushion,
}

#[derive(Component)]
enum Guide {
    Line,
    Ghost,
}

/// Where on the table the mouse last was.
#[derive(Resource, Default)]
struct Pointer(DVec2);

/// The table before each shot.
#[derive(Resource, Default)]
struct History(Vec<Snapshot<Thing>>);

fn main() -> AppExit {
    let laws = Laws::<Thing>::new(|a, b| match (a, b) {
        (Thing::Pocket | Thing::InHand, _) => Encounter::Hit,
        _ => Encounter::Bounce,
    });
    let laws = laws.with_restitution(|a, _| if a == Thing::Cushion { 0.8 } else { 0.95 });
    let title = "Billiards: aim with the mouse, click to shoot, U to undo".into();
    let window =
        Window { title, resolution: (TABLE + 4.0 * CUSHION).as_uvec2().into(), ..default() };
    let click = click.run_if(input_just_pressed(MouseButton::Left));
    let undo = undo.run_if(input_just_pressed(KeyCode::KeyU));
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((ShapePlugin, PhysicsPlugin::new(laws)))
        .add_plugins(TransformSyncPlugin::<Thing>::default())
        .insert_resource(ClearColor(Color::srgb(0.05, 0.35, 0.2)))
        .init_resource::<Pointer>()
        .init_resource::<History>()
        .add_observer(dress)
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, roll)
        .add_systems(Update, (point, pot, click, undo, aim).chain())
        .run()
}

fn disc(radius: f64, colour: Color) -> Shape {
    ShapeBuilder::with(&shapes::Circle { radius: radius as f32, ..default() }).fill(colour).build()
}

fn set_up(mut commands: Commands) {
    commands.spawn((Camera2d, Transform::from_translation((TABLE / 2.0).as_vec2().extend(0.0))));
    let faint = Color::WHITE.with_alpha(0.3);
    // One unit long, so that a scale gives it any length.
    let line = ShapeBuilder::with(&shapes::Line(Vec2::ZERO, Vec2::X)).stroke((faint, 2.0));
    commands.spawn((Guide::Line, line.build()));
    commands.spawn((Guide::Ghost, disc(BALL, faint)));

    for (x, y) in [0.0, 0.5, 1.0].into_iter().flat_map(|x| [(x, 0.0), (x, 1.0)]) {
        // It lies back from the table, so that a ball which rolls along the cushions passes it.
        let at = TABLE * DVec2::new(x, y) + (DVec2::new(x, y) - 0.5) * 2.0 * CUSHION;
        commands.spawn((
            Thing::Pocket,
            Position(at + DVec2::Y * (y - 0.5) * CUSHION),
            Radius(1.2 * BALL),
        ));
    }
    let long = [0.25, 0.75].into_iter().flat_map(|x| [0.0, 1.0].map(|y| (x, y, DVec2::X)));
    for (x, y, way) in long.chain([0.0, 1.0].map(|x| (x, 0.5, DVec2::Y))) {
        let outwards = (DVec2::new(x, y) - 0.5) * 2.0 * CUSHION * way.perp().abs();
        let shape = (Flat::segment(way * (TABLE.y - 4.6 * BALL)), Radius(CUSHION));
        commands.spawn((Thing::Cushion, Position(TABLE * DVec2::new(x, y) + outwards), shape));
    }
    commands.spawn((Thing::Cue, Position(TABLE * DVec2::new(0.25, 0.5)), Radius(BALL)));
    let rack = (0..5).flat_map(|row| (0..=row).map(move |seat| IVec2::new(row, 2 * seat - row)));
    for (number, place) in (0..).zip(rack) {
        let at = TABLE * DVec2::new(0.7, 0.5) + place.as_dvec2() * DVec2::new(1.78, 1.03) * BALL;
        commands.spawn((Thing::Ball(number), Position(at), Radius(BALL)));
    }
}

/// Looks follow from the core's components alone, so a potted ball that an undo brings back gets its own again.
fn dress(
    added: On<Add, Thing>,
    mut commands: Commands,
    bodies: Query<(&Thing, &Radius, Option<&Flat>)>,
) {
    let Ok((thing, radius, flat)) = bodies.get(added.entity) else { return };
    let (colour, z) = match *thing {
        Thing::Cue | Thing::InHand => (Color::WHITE, 3.0),
        Thing::Ball(number) => (Color::hsl(f32::from(number) * 24.0, 0.85, 0.6), 2.0),
        Thing::Pocket => (Color::BLACK, 0.0),
        Thing::Cushion => (Color::srgb(0.35, 0.2, 0.1), 1.0),
    };
    let outline = shapes::Rectangle {
        extents: (flat.map_or(DVec2::ZERO, |flat| flat.size()) + 2.0 * radius.0).as_vec2(),
        radii: Some(BorderRadii::single(radius.0 as f32)),
        ..default()
    };
    let turn = Quat::from_rotation_z(flat.map_or(0.0, |flat| flat.angle() as f32));
    let place = Transform::from_xyz(0.0, 0.0, z).with_rotation(turn);
    commands
        .entity(added.entity)
        .insert((ShapeBuilder::with(&outline).fill(colour).build(), place));
}

/// Follows the mouse, and carries the cue ball there if it is in hand.
fn point(
    mut pointer: ResMut<Pointer>,
    window: Single<&Window>,
    mut bodies: Query<(&Thing, &mut Position)>,
) {
    let Some(cursor) = window.cursor_position() else { return };
    pointer.0 = TABLE / 2.0 + (cursor - window.size() / 2.0).as_dvec2() * DVec2::new(1.0, -1.0);
    for (_, mut position) in bodies.iter_mut().filter(|(thing, _)| **thing == Thing::InHand) {
        position.0 = pointer.0.clamp(DVec2::ZERO, TABLE);
    }
}

/// The core has no friction, so the game slows each ball before each tick.
fn roll(time: Res<Time>, mut velocities: Query<&mut Velocity>) {
    for mut velocity in &mut velocities {
        velocity.0 = velocity.move_towards(DVec2::ZERO, FRICTION * time.delta_secs_f64());
    }
}

fn pot(mut commands: Commands, mut hits: MessageReader<Contact<Thing>>) {
    for hit in hits.read().filter_map(|hit| hit.with_first(|thing| thing == Thing::Pocket)) {
        let mut ball = commands.entity(hit.entities[1]);
        match hit.kinds[1] {
            Thing::Ball(_) => ball.try_despawn(),
            Thing::Cue => _ = ball.insert((Thing::InHand, Velocity(DVec2::ZERO))),
            Thing::InHand | Thing::Pocket | Thing::Cushion => {}
        }
    }
}

/// Once every ball is at rest, shoots the cue ball, or puts it down if it is in hand.
fn click(
    mut commands: Commands,
    pointer: Res<Pointer>,
    bodies: Query<(Entity, &Thing, &Position, &Velocity)>,
    touches: TouchQuery<Thing>,
) {
    if bodies.iter().any(|(.., velocity)| velocity.0 != DVec2::ZERO) {
        return;
    }
    for (ball, &thing, position, _) in &bodies {
        // In hand it hits the balls and pockets under it, so with no touch the spot is free.
        if thing == Thing::InHand && touches.of(ball).next().is_none() {
            commands.entity(ball).insert(Thing::Cue);
        } else if thing == Thing::Cue {
            commands.queue(|world: &mut World| {
                let table = Snapshot::take(world);
                world.resource_mut::<History>().0.push(table);
            });
            commands.entity(ball).insert(Velocity((pointer.0 - position.0) * 3.0));
        }
    }
}

fn undo(world: &mut World) {
    if let Some(table) = world.resource_mut::<History>().0.pop() {
        table.restore(world);
    }
}

/// Shows where the cue ball would first touch something, if that is on its way to the pointer.
fn aim(
    pointer: Res<Pointer>,
    space: SpatialQuery<Thing>,
    bodies: Query<(&Thing, &Position, &Velocity)>,
    mut guides: Query<(&Guide, &mut Transform, &mut Visibility)>,
) {
    let is_still = bodies.iter().all(|(.., velocity)| velocity.0 == DVec2::ZERO);
    let cue = bodies.iter().find(|(thing, ..)| is_still && **thing == Thing::Cue);
    for (_, _, mut visibility) in &mut guides {
        *visibility = if cue.is_some() { Visibility::Visible } else { Visibility::Hidden };
    }
    let Some((_, &Position(from), _)) = cue else { return };
    let hit = space.cast_circle(BALL, from, pointer.0, |body| body.kind != Thing::Cue);
    let (from, to) = (from.as_vec2(), hit.map_or(pointer.0, |hit| hit.position).as_vec2());
    for (guide, mut transform, _) in &mut guides {
        *transform = match guide {
            Guide::Ghost => Transform::from_translation(to.extend(1.0)),
            Guide::Line => Transform::from_translation(from.extend(1.0))
                .with_rotation(Quat::from_rotation_z((to - from).to_angle()))
                .with_scale(Vec3::new(from.distance(to), 1.0, 1.0)),
        };
    }
}
