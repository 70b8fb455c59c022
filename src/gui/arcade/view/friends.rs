//! Draws what tricks put in the sky: the pet, and lures.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, sized};
use crate::{
    bop::{
        Kind,
        upgrades::{
            farming::{lure::Lure, pet::Pet},
            fusions::dragon::Belly,
        },
    },
    gui::{
        arcade::art::{Art, Mood, Prop},
        kit::palette,
    },
    physics::{Position, Radius},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_drawings.in_set(AddDrawings), (update_pet, update_lures).in_set(UpdateDrawings)),
    );
}

fn add_drawings(
    mut commands: Commands,
    mut art: Art,
    friends: Query<
        (Entity, &Position, Has<Pet>),
        (Or<(With<Pet>, With<Lure>)>, Without<Transform>),
    >,
) {
    for (entity, position, is_pet) in &friends {
        commands.entity(entity).insert(match is_pet {
            true => (
                (art.boulder(Kind::Pet, 0, Mood::Calm), art.tint(Color::WHITE)),
                Layer::Weapons.at(position.0),
            ),
            false => (
                art.prop(Prop::Swirl, palette::LIME.with_alpha(0.2)),
                Layer::Markers.at(position.0),
            ),
        });
    }
}

fn update_pet(
    time: Res<Time>,
    mut art: Art,
    pet: Single<(
        &Pet,
        Option<&Belly>,
        &Radius,
        &mut Transform,
        &mut Mesh2d,
        &mut MeshMaterial2d<ColorMaterial>,
    )>,
) {
    let (pet, belly, radius, mut transform, mut mesh, mut material) = pet.into_inner();
    // A dragon glows while it has fire to belch.
    let has_fire = belly.is_some_and(|belly| belly.0 <= 0.0);
    material.set_if_neq(art.tint(if has_fire { palette::GOLD } else { Color::WHITE }));
    let is_hungry = pet.doze <= 0.0;
    mesh.set_if_neq(art.boulder(Kind::Pet, 0, if is_hungry { Mood::Eager } else { Mood::Calm }));
    transform.rotation = Quat::from_rotation_z(0.25 * (4.0 * time.elapsed_secs_wrapped()).sin());
    transform.scale = sized(radius.0 as f32);
}

fn update_lures(mut lures: Query<(&Lure, &mut Transform)>) {
    for (&Lure(seconds_left), mut transform) in &mut lures {
        transform.rotation = Quat::from_rotation_z(5.0 * seconds_left as f32);
        transform.scale = sized(58.0 * (2.0 * seconds_left as f32).min(1.0));
    }
}
