//! Draws the gravity gun's wells.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, sized};
use crate::{
    bop::{
        boulders::steering::Holds,
        weapons::batteries::gravity::{WELL_SECONDS, Well},
    },
    gui::{
        arcade::art::{Art, Prop},
        kit::palette,
    },
    physics::Position,
};

/// It winds in as the well closes, which shows how long that will take.
#[derive(Component)]
struct Swirl;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_wells.in_set(AddDrawings), wind_in.in_set(UpdateDrawings)));
}

fn add_wells(
    mut commands: Commands,
    mut art: Art,
    wells: Query<(Entity, &Holds, &Position), (With<Well>, Without<Transform>)>,
) {
    for (entity, holds, position) in &wells {
        commands.entity(entity).insert((
            art.prop(Prop::FineRing, palette::ORCHID),
            Layer::Weapons.at(position.0).with_scale(sized(holds.reach as f32)),
            children![
                art.prop(Prop::Glow, palette::ORCHID.with_alpha(0.5)),
                (Swirl, art.prop(Prop::Swirl, palette::ORCHID.with_alpha(0.55))),
            ],
        ));
    }
}

fn wind_in(wells: Query<&Well>, mut swirls: Query<(&ChildOf, &mut Transform), With<Swirl>>) {
    for (parent, mut transform) in &mut swirls {
        if let Ok(well) = wells.get(parent.parent()) {
            let left = (well.seconds_left / WELL_SECONDS) as f32;
            *transform = Transform::from_rotation(Quat::from_rotation_z(-7.0 * left))
                .with_scale(Vec3::splat(0.25 + 0.75 * left));
        }
    }
}
