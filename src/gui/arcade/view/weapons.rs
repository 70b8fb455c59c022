//! Draws missiles, the marks where they will burst, and blasts.

use bevy::prelude::*;

use super::{AddDrawings, Layer, UpdateDrawings, lag, sized, trailing};
use crate::{
    bop::{blasts::Blast, missiles::Missile},
    gui::{
        arcade::art::{Art, Prop},
        kit::palette,
        services::saves::Saves,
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
        (
            (add_missiles, add_blasts).in_set(AddDrawings),
            (update_missiles, update_blasts).in_set(UpdateDrawings),
        ),
    );
}

/// A chain heats up as it goes.
pub fn link_colour(link: u32) -> Color {
    match link {
        0 => palette::PLAYER,
        1..=2 => palette::GOLD,
        3..=4 => palette::EMBER,
        5..=6 => palette::DANGER,
        _ => palette::ORCHID,
    }
}

fn add_missiles(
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

fn update_missiles(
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

fn add_blasts(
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

fn update_blasts(time: Res<Time<Fixed>>, mut blasts: Query<(&Blast, &mut Transform)>) {
    for (blast, mut transform) in &mut blasts {
        transform.scale = sized(blast.radius_at(blast.age - lag(&time)) as f32);
    }
}
