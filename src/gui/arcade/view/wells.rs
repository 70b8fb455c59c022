//! Draws what holds boulders: the gravity gun's wells, and black holes.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, sized};
use crate::{
    bop::{
        boulders::steering::Trap,
        upgrades::fusions::black_hole::{BlackHole, HOLE_SECONDS, HORIZON},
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
    wells: Query<(Entity, &Trap, &Position, Has<BlackHole>), Without<Transform>>,
) {
    for (entity, holds, position, is_black_hole) in &wells {
        let mut drawn = commands.entity(entity);
        drawn.insert((
            art.prop(Prop::FineRing, palette::ORCHID),
            Layer::Weapons.at(position.0).with_scale(sized(holds.reach as f32)),
            children![
                art.prop(Prop::Glow, palette::ORCHID.with_alpha(0.5)),
                (Swirl, art.prop(Prop::Swirl, palette::ORCHID.with_alpha(0.55))),
            ],
        ));
        if is_black_hole {
            let size = Transform::from_xyz(0.0, 0.0, 0.1)
                .with_scale(Vec3::splat((HORIZON / holds.reach) as f32));
            drawn.with_child((art.prop(Prop::Hole, Color::WHITE), size));
        }
    }
}

fn wind_in(
    wells: Query<AnyOf<(&Well, &BlackHole)>>,
    mut swirls: Query<(&ChildOf, &mut Transform), With<Swirl>>,
) {
    for (parent, mut transform) in &mut swirls {
        let (seconds, whole) = match wells.get(parent.parent()) {
            Ok((Some(well), _)) => (well.seconds_left, WELL_SECONDS),
            Ok((_, Some(hole))) => (hole.seconds_left, HOLE_SECONDS),
            _ => continue,
        };
        let left = (seconds / whole) as f32;
        *transform = Transform::from_rotation(Quat::from_rotation_z(-8.0 * seconds as f32))
            .with_scale(Vec3::splat(0.25 + 0.75 * left));
    }
}
