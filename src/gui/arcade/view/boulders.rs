//! Draws the boulders, and a marker on each coming meal.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, sized, trailing, visible_if};
use crate::{
    bop::{
        boulders::{Boulder, coming_meal, hits_to_destroy},
        tuning::FIELD,
    },
    gui::{
        arcade::{
            art::{Art, Prop, Turning, style},
            camera::legible_scale,
            state::FieldShown,
        },
        kit::{palette, text},
    },
    physics::{BodyId, Clock, Courses, Kind, Mass, Radius, Velocity},
};

/// How many seconds ahead a meal is signalled.
const LOOK_AHEAD: f64 = 3.0;
const NUMBER_SIZE: f32 = 22.0;
const MEAL_MARKERS: usize = 8;

#[derive(Component, Clone, Copy)]
enum Part {
    Rock,
    Seams,
    Trail,
    Badge,
    /// How many blasts it will take, when that is more than one.
    Toughness,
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
        (add_drawings.in_set(AddDrawings), (update_drawings, mark_meals).in_set(UpdateDrawings)),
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
            (Transform::from_xyz(0.0, 0.0, depth), Visibility::default()),
            children![
                (Part::Trail, art.prop(Prop::Trail, style(kind).accent.with_alpha(0.45))),
                (Part::Rock, art.boulder(kind, id.0)),
                (Part::Seams, art.prop(Prop::Seams, Color::WHITE)),
                (Part::Badge, art.prop(Prop::Badge, Color::WHITE)),
                (Part::Toughness, label),
            ],
        ));
    }
}

fn update_drawings(
    window: Single<&Window>,
    time: Res<Time>,
    boulders: Query<(&BodyId, &Kind, &Radius, &Velocity, &Mass, &Boulder)>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Visibility, Option<&mut Text2d>)>,
) {
    let label_scale = legible_scale(&window, NUMBER_SIZE).max(1.0);
    for (part, parent, mut transform, mut visibility, text) in &mut parts {
        let Ok((id, &kind, radius, velocity, mass, boulder)) = boulders.get(parent.parent()) else {
            continue;
        };
        let (radius, turning) = (radius.0 as f32, style(kind).turning);
        let has_face = turning == Turning::Upright;
        let clock = time.elapsed_secs_wrapped();
        let angle = match turning {
            Turning::Spins(rate) => {
                [1.1, -0.8, 0.6, -1.3, 0.9][id.0 as usize % 5] * rate * clock + id.0 as f32
            }
            Turning::Upright => 0.12 * (1.7 * clock).sin(),
        };
        let spinning =
            Transform::from_rotation(Quat::from_rotation_z(angle)).with_scale(sized(radius));
        let hits = hits_to_destroy(mass);
        // A number must not hide a face.
        let badge = Vec3::new(0.0, if has_face { -radius } else { 0.0 }, 0.03);
        match part {
            Part::Badge => {
                // It must leave enough of a small rock to tell its kind by.
                let size = (if has_face { 18.0 } else { 14.0_f32 }).max(11.5 * label_scale);
                *transform = Transform::from_translation(badge).with_scale(sized(size));
                visibility.set_if_neq(visible_if(hits > 1));
            }
            Part::Rock => *transform = spinning,
            Part::Seams => {
                *transform = spinning.with_translation(Vec3::Z * 0.02);
                visibility.set_if_neq(visible_if(boulder.parts > 1 && !has_face));
            }
            Part::Trail => {
                let length = (1.2 * velocity.length() as f32).min(300.0) + 2.0 * radius;
                *transform =
                    trailing(velocity.0, length, 0.9 * radius).with_translation(Vec3::Z * -5.0);
            }
            Part::Toughness => {
                *transform = Transform::from_translation(badge.with_z(0.04))
                    .with_scale(Vec3::splat(label_scale));
                let label = if hits > 1 { hits.to_string() } else { String::new() };
                text.map(|text| text.map_unchanged(|text| &mut text.0).set_if_neq(label));
            }
        }
    }
}

/// A ring that closes on the spot where two boulders will meet.
fn mark_meals(
    time: Res<Time>,
    clock: Res<Clock>,
    courses: Courses,
    boulders: Query<(Entity, &Radius, &Kind), With<Boulder>>,
    mut markers: Query<(&mut Transform, &mut Visibility), With<MealMarker>>,
) {
    let mut meals = boulders.iter_combinations().filter_map(|[a, b]| {
        let (ours, theirs, now) = (courses.get(a.0)?, courses.get(b.0)?, clock.now());
        let when = coming_meal((ours, *a.2), (theirs, *b.2))
            .filter(|when| (now..now + LOOK_AHEAD).contains(when))?;
        let meeting =
            ours.position_at(when).lerp(theirs.position_at(when), a.1.0 / (a.1.0 + b.1.0));
        (meeting.y < FIELD.y).then_some((meeting, (when - now) / LOOK_AHEAD))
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
