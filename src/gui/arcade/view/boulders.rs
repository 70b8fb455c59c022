//! Draws the boulders, and a marker on each coming meal.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, scenery::Scenery, sized, trailing, visible_if};
use crate::{
    bop::{
        Kind,
        boulders::{
            Boulder,
            bosses::{brood::Broods, maw::Devours},
            coming_meal, hits_to_destroy,
            kinds::{bomb::Explosive, magnet::Pulls},
            steering::Chilled,
        },
        field::Field,
    },
    gui::{
        arcade::{
            art::{Art, Mood, Prop, Turning, style},
            camera::Viewport,
            state::FieldShown,
        },
        kit::{palette, text},
    },
    physics::{BodyId, Clock, Courses, Mass, Position, Radius, Velocity},
};

/// How many seconds ahead a meal is signalled.
const LOOK_AHEAD: f64 = 3.0;
const NUMBER_SIZE: f32 = 22.0;
const MEAL_MARKERS: usize = 8;
/// A face is eager when another boulder is this near its rim.
const APPETITE: f64 = 80.0;
const WOBBLE_SECONDS: f32 = 0.4;

#[derive(Component, Clone, Copy)]
enum Part {
    Rock,
    Seams,
    Trail,
    Badge,
    /// How many blasts it will take, when that is more than one.
    Toughness,
    Fuse,
    /// How wide it will burst.
    Reach,
    /// Rings that close on a boulder that pulls.
    Field,
    Ice,
}

/// How a boulder takes a hit or a meal.
#[derive(Component, Default)]
struct Wobble {
    hits: usize,
    mass: f64,
    seconds_left: f32,
    is_hurt: bool,
}

#[derive(Component)]
struct MealMarker;

pub(super) fn plugin(app: &mut App) {
    let spawn_markers = |mut commands: Commands, mut art: Art| {
        for _ in 0..MEAL_MARKERS {
            commands.spawn((
                MealMarker,
                art.prop(Prop::DashedRing, palette::GOLD.with_alpha(0.6)),
                Visibility::Hidden,
                DespawnOnExit(FieldShown),
            ));
        }
    };
    app.add_systems(OnEnter(FieldShown), spawn_markers).add_systems(
        Update,
        (
            add_drawings.in_set(AddDrawings),
            ((wobble, update_drawings).chain(), mark_meals).in_set(UpdateDrawings),
        ),
    );
}

fn add_drawings(
    mut commands: Commands,
    mut art: Art,
    boulders: Query<(Entity, &BodyId, &Kind), (With<Boulder>, Without<Transform>)>,
) {
    for (entity, id, &kind) in &boulders {
        let label = (Text2d::default(), text::bold_font(NUMBER_SIZE), TextColor(palette::TEXT));
        // A depth of its own keeps two overlapping rocks from flickering.
        let depth = Layer::Boulders.depth() + (id.0 % 64) as f32 / 16.0;
        commands.entity(entity).insert((
            (Transform::from_xyz(0.0, 0.0, depth), Visibility::default(), Wobble::default()),
            children![
                (Part::Trail, art.prop(Prop::Trail, style(kind).accent.with_alpha(0.45))),
                (Part::Rock, art.boulder(kind, id.0, Mood::Calm), art.tint(Color::WHITE)),
                (Part::Seams, art.prop(Prop::Seams, Color::WHITE)),
                (Part::Badge, art.prop(Prop::Badge, Color::WHITE)),
                (Part::Toughness, label),
                (Part::Fuse, art.prop(Prop::Spark, palette::GOLD)),
                (Part::Reach, art.prop(Prop::FineRing, palette::DANGER.with_alpha(0.4))),
                (Part::Field, art.prop(Prop::FineRing, palette::ICE.with_alpha(0.25))),
                (Part::Ice, art.prop(Prop::Ice, palette::ICE)),
            ],
        ));
    }
}

fn wobble(time: Res<Time>, mut boulders: Query<(&mut Wobble, &Kind, &Mass, Option<&Devours>)>) {
    for (mut wobble, &kind, mass, devours) in &mut boulders {
        let hits = devours
            .map_or_else(|| hits_to_destroy(kind, mass), |devours| devours.bombs_to_go as usize);
        let (is_hurt, has_changed) =
            (hits < wobble.hits, hits != wobble.hits || mass.0 != wobble.mass);
        if has_changed && wobble.hits > 0 {
            (wobble.seconds_left, wobble.is_hurt) = (WOBBLE_SECONDS, is_hurt);
        }
        *wobble = Wobble {
            hits,
            mass: mass.0,
            seconds_left: (wobble.seconds_left - time.delta_secs()).max(0.0),
            ..*wobble
        };
    }
}

fn update_drawings(
    (viewport, time, scenery): (Viewport, Res<Time>, Single<&Scenery>),
    mut art: Art,
    boulders: Query<(
        (&BodyId, &Kind, &Position, &Radius, &Velocity),
        (&Boulder, &Wobble),
        (Option<&Explosive>, Option<&Pulls>, Option<&Broods>, Has<Chilled>),
    )>,
    mut parts: Query<(Entity, &Part, &ChildOf, &mut Transform, &mut Visibility)>,
    mut drawings: Query<(&mut Mesh2d, &mut MeshMaterial2d<ColorMaterial>)>,
    mut labels: Query<&mut Text2d>,
) {
    let (label_scale, clock) =
        (viewport.legible_scale(NUMBER_SIZE).max(1.0), time.elapsed_secs_wrapped());
    for (entity, part, parent, mut transform, mut visibility) in &mut parts {
        let Ok((
            (id, &kind, position, size, velocity),
            (boulder, wobble),
            (explosive, pulls, broods, is_chilled),
        )) = boulders.get(parent.parent())
        else {
            continue;
        };
        let (radius, style) = (size.0 as f32, style(kind));
        let angle = match style.turning {
            Turning::Spins(rate) => {
                [1.1, -0.8, 0.6, -1.3, 0.9][id.0 as usize % 5] * rate * clock + id.0 as f32
            }
            Turning::Upright => 0.12 * (1.7 * clock + id.0 as f32).sin(),
            Turning::Forward => velocity.to_angle() as f32,
        };
        let squash = 0.25 * wobble.seconds_left * (30.0 * wobble.seconds_left).sin();
        let body = Transform::from_rotation(Quat::from_rotation_z(angle))
            .with_scale(sized(radius) * Vec3::new(1.0 + squash, 1.0 - squash, 1.0));
        let over =
            |depth: f32, size: f32| Transform::from_xyz(0.0, 0.0, depth).with_scale(sized(size));
        // A number must not hide a face, or the shape that tells a kind.
        let is_plain = matches!(style.turning, Turning::Spins(_));
        let badge = Vec3::new(0.0, if is_plain { 0.0 } else { -radius }, 0.03);
        let placed = match part {
            Part::Rock => {
                let is_near = |((other, _, at, ..), ..): ((&BodyId, _, &Position, _, _), _, _)| {
                    other != id && at.distance(position.0) < size.0 + APPETITE + 0.5 * size.0
                };
                let mood = match broods {
                    _ if wobble.is_hurt && wobble.seconds_left > 0.0 => Mood::Hurt,
                    Some(broods) if broods.is_calling() => Mood::Eager,
                    None if style.face.is_some() && boulders.iter().any(is_near) => Mood::Eager,
                    _ => Mood::Calm,
                };
                if let Ok((mut mesh, mut material)) = drawings.get_mut(entity) {
                    mesh.set_if_neq(art.boulder(kind, id.0, mood));
                    material.set_if_neq(art.tint(scenery.backdrop.look().light));
                }
                Some(body)
            }
            Part::Seams => {
                (boulder.parts > 1 && is_plain).then(|| body.with_translation(Vec3::Z * 0.02))
            }
            Part::Trail => {
                let length = (0.9 * velocity.length() as f32).min(220.0) + 2.0 * radius;
                (radius < 55.0).then(|| {
                    trailing(velocity.0, length, 0.9 * radius).with_translation(Vec3::Z * -35.0)
                })
            }
            Part::Badge => {
                // It must leave enough of a small rock to tell its kind by.
                let size =
                    (if style.face.is_some() { 18.0 } else { 14.0_f32 }).max(11.5 * label_scale);
                (wobble.hits > 1)
                    .then(|| Transform::from_translation(badge).with_scale(sized(size)))
            }
            Part::Toughness => {
                let _ = labels.get_mut(entity).map(|label| {
                    label.map_unchanged(|label| &mut label.0).set_if_neq(wobble.hits.to_string())
                });
                (wobble.hits > 1).then(|| {
                    Transform::from_translation(badge.with_z(0.04))
                        .with_scale(Vec3::splat(label_scale))
                })
            }
            Part::Fuse => explosive.map(|_| Transform {
                translation: body.rotation * Vec3::new(0.55, 1.35, 0.0) * radius + Vec3::Z * 0.05,
                rotation: Quat::from_rotation_z(6.0 * clock),
                scale: sized(12.0),
            }),
            Part::Reach => explosive.map(|explosive| {
                over(-35.0, explosive.reach as f32)
                    .with_rotation(Quat::from_rotation_z(0.3 * clock))
            }),
            Part::Field => pulls
                .map(|pulls| over(-35.0, (pulls.reach as f32).lerp(radius, (0.7 * clock).fract()))),
            Part::Ice => is_chilled.then(|| over(0.025, 1.45 * radius)),
        };
        visibility.set_if_neq(visible_if(placed.is_some()));
        placed.map(|placed| transform.set_if_neq(placed));
    }
}

/// A ring that closes on the spot where two boulders will meet.
fn mark_meals(
    field: Res<Field>,
    time: Res<Time>,
    clock: Res<Clock>,
    courses: Courses<Kind>,
    boulders: Query<(Entity, &Radius, &Kind), With<Boulder>>,
    mut markers: Query<(&mut Transform, &mut Visibility), With<MealMarker>>,
) {
    let mut meals = boulders.iter_combinations().filter_map(|[a, b]| {
        let (ours, theirs, now) = (courses.get(a.0)?, courses.get(b.0)?, clock.now());
        let when = coming_meal(&field, (ours, *a.2), (theirs, *b.2))
            .filter(|when| (now..now + LOOK_AHEAD).contains(when))?;
        let meeting =
            ours.position_at(when).lerp(theirs.position_at(when), a.1.0 / (a.1.0 + b.1.0));
        (meeting.y < field.size.y).then_some((meeting, (when - now) / LOOK_AHEAD))
    });
    for (mut transform, mut visibility) in &mut markers {
        let meal = meals.next();
        visibility.set_if_neq(visible_if(meal.is_some()));
        if let Some((meeting, distance)) = meal {
            let turning = Quat::from_rotation_z(time.elapsed_secs_wrapped());
            *transform = Layer::Markers
                .at(meeting)
                .with_rotation(turning)
                .with_scale(sized(16.0 + 26.0 * distance as f32));
        }
    }
}
