//! Draws the boulders, and the omens of their coming meals.

use bevy::prelude::*;

use super::{Dress, Layer, Pose, sized, trailing, visible_if};
use crate::{
    bop::{
        boulders::{Boulder, coming_meal, hits_to_destroy},
        tuning::FIELD,
    },
    gui::{
        art::{Art, Prop, accent},
        theme::{palette, widget},
    },
    physics::{BodyId, Clock, Kind, Mass, Path, Radius, Velocity},
};

/// How many seconds ahead a meal is signalled.
const FORESIGHT: f64 = 3.0;
const OMENS: usize = 8;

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
struct Omen;

pub(super) fn plugin(app: &mut App) {
    let spawn_omens = |mut commands: Commands, mut art: Art| {
        for _ in 0..OMENS {
            commands.spawn((
                Omen,
                art.prop(Prop::DashedRing, palette::GOLD.with_alpha(0.6)),
                Visibility::Hidden,
            ));
        }
    };
    app.add_systems(Startup, spawn_omens)
        .add_systems(Update, (dress.in_set(Dress), (pose, foretell).in_set(Pose)));
}

fn dress(
    mut commands: Commands,
    mut art: Art,
    boulders: Query<(Entity, &BodyId, &Kind), (With<Boulder>, Without<Transform>)>,
) {
    for (entity, id, &kind) in &boulders {
        let label = (Text2d::default(), widget::bold_font(22.0), TextColor(palette::TEXT));
        // A depth of its own keeps two overlapping rocks from flickering.
        let depth = Layer::Boulders.depth() + (id.0 % 64) as f32 / 16.0;
        commands.entity(entity).insert((
            (Transform::from_xyz(0.0, 0.0, depth), Visibility::default()),
            children![
                (Part::Trail, art.prop(Prop::Trail, accent(kind).with_alpha(0.45))),
                (Part::Rock, art.boulder(kind, id.0)),
                (Part::Seams, art.prop(Prop::Seams, Color::WHITE)),
                (Part::Badge, art.prop(Prop::Badge, Color::WHITE)),
                (Part::Toughness, label),
            ],
        ));
    }
}

fn pose(
    time: Res<Time>,
    boulders: Query<(&BodyId, &Kind, &Radius, &Velocity, &Mass, &Boulder)>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Visibility, Option<&mut Text2d>)>,
) {
    for (part, parent, mut transform, mut visibility, text) in &mut parts {
        let Ok((id, &kind, radius, velocity, mass, boulder)) = boulders.get(parent.parent()) else {
            continue;
        };
        let (radius, is_glutton) = (radius.0 as f32, kind == Kind::Glutton);
        let clock = time.elapsed_secs_wrapped();
        let spin = [1.1, -0.8, 0.6, -1.3, 0.9][id.0 as usize % 5]
            * if kind == Kind::Bouncer { 5.0 } else { 1.0 };
        let angle =
            if is_glutton { 0.12 * (1.7 * clock).sin() } else { spin * clock + id.0 as f32 };
        let spinning =
            Transform::from_rotation(Quat::from_rotation_z(angle)).with_scale(sized(radius));
        let hits = hits_to_destroy(mass);
        // A glutton wears its number under its face.
        let badge = Vec3::new(0.0, if is_glutton { -radius } else { 0.0 }, 0.03);
        match part {
            Part::Badge => {
                *transform = Transform::from_translation(badge).with_scale(sized(if is_glutton {
                    18.0
                } else {
                    14.0
                }));
                visibility.set_if_neq(visible_if(hits > 1));
            }
            Part::Rock => *transform = spinning,
            Part::Seams => {
                *transform = spinning.with_translation(Vec3::Z * 0.02);
                visibility.set_if_neq(visible_if(boulder.parts > 1 && !is_glutton));
            }
            Part::Trail => {
                let length = (1.2 * velocity.length() as f32).min(300.0) + 2.0 * radius;
                *transform =
                    trailing(velocity.0, length, 0.9 * radius).with_translation(Vec3::Z * -5.0);
            }
            Part::Toughness => {
                transform.translation = badge.with_z(0.04);
                let label = if hits > 1 { hits.to_string() } else { String::new() };
                text.map(|text| text.map_unchanged(|text| &mut text.0).set_if_neq(label));
            }
        }
    }
}

/// A ring that closes on the spot where two boulders will meet.
fn foretell(
    time: Res<Time>,
    clock: Res<Clock>,
    boulders: Query<(&Path, &Radius, &Kind), With<Boulder>>,
    mut omens: Query<(&mut Transform, &mut Visibility), With<Omen>>,
) {
    let mut meals = boulders.iter_combinations().filter_map(|[a, b]| {
        let when =
            coming_meal(a, b).filter(|when| (clock.end..clock.end + FORESIGHT).contains(when))?;
        let meeting = a.0.0.at(when).lerp(b.0.0.at(when), a.1.0 / (a.1.0 + b.1.0));
        (meeting.y < FIELD.y).then_some((meeting, (when - clock.end) / FORESIGHT))
    });
    for (mut transform, mut visibility) in &mut omens {
        let meal = meals.next();
        visibility.set_if_neq(visible_if(meal.is_some()));
        if let Some((meeting, distance)) = meal {
            let turning = Quat::from_rotation_z(time.elapsed_secs_wrapped());
            *transform = Layer::Omens
                .at(meeting)
                .with_rotation(turning)
                .with_scale(sized(16.0 + 26.0 * distance as f32));
        }
    }
}
