//! Draws missiles, the marks where they will burst, and blasts.

use bevy::prelude::*;

use super::{Dress, Layer, Pose, lag, sized, trailing};
use crate::{
    bop::{blasts::Blast, missiles::Missile},
    gui::{
        art::{Art, Prop},
        saves::Saves,
        theme::palette,
    },
    physics::Position,
};

#[derive(Component, Clone, Copy)]
enum Part {
    Trail,
    Mark,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((dress_missiles, dress_blasts).in_set(Dress), (pose_missiles, pose_blasts).in_set(Pose)),
    );
}

/// A chain heats up as it goes.
pub(super) fn link_colour(link: u32) -> Color {
    match link {
        0 => palette::PLAYER,
        1..=2 => palette::GOLD,
        3..=4 => palette::EMBER,
        5..=6 => palette::DANGER,
        _ => palette::ORCHID,
    }
}

fn dress_missiles(
    mut commands: Commands,
    mut art: Art,
    missiles: Query<(Entity, &Missile), Without<Transform>>,
) {
    for (entity, missile) in &missiles {
        commands.entity(entity).insert((
            (Layer::Weapons.at(missile.from), Visibility::default()),
            children![
                (art.prop(Prop::Glow, Color::WHITE), Transform::from_scale(sized(18.0))),
                (Part::Trail, art.prop(Prop::Trail, palette::PLAYER)),
                (Part::Mark, art.prop(Prop::Cross, palette::PLAYER)),
            ],
        ));
    }
}

fn pose_missiles(
    missiles: Query<(&Missile, &Transform), Without<Part>>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform)>,
) {
    for (part, parent, mut transform) in &mut parts {
        if let Ok((missile, head)) = missiles.get(parent.parent()) {
            let head = head.translation.truncate();
            *transform = match part {
                Part::Trail => trailing(
                    missile.target - missile.from,
                    head.distance(missile.from.as_vec2()),
                    3.5,
                ),
                Part::Mark => {
                    Transform::from_translation((missile.target.as_vec2() - head).extend(0.0))
                        .with_scale(sized(8.0))
                }
            };
        }
    }
}

fn dress_blasts(
    mut commands: Commands,
    mut art: Art,
    saves: Res<Saves>,
    blasts: Query<(Entity, &Blast, &Position), Without<Transform>>,
) {
    let strength = if saves.settings().reduced_flashes { 0.45 } else { 1.0 };
    for (entity, blast, position) in &blasts {
        let colour = if blast.shot.is_some() { link_colour(blast.link) } else { palette::DANGER };
        commands.entity(entity).insert((
            art.prop(Prop::Blast, colour.with_alpha(strength)),
            Layer::Weapons.at(position.0),
        ));
    }
}

fn pose_blasts(time: Res<Time<Fixed>>, mut blasts: Query<(&Blast, &mut Transform)>) {
    for (blast, mut transform) in &mut blasts {
        transform.scale = sized(blast.radius_at(blast.age - lag(&time)) as f32);
    }
}
