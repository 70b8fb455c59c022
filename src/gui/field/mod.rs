//! Boulder Bop on screen: when it ticks, how it is aimed, and how it looks.

mod aim;
mod boulders;
mod bunkers;
pub(super) mod camera;
pub(super) mod effects;
mod hud;
mod session;
mod weapons;

use bevy::{math::DVec2, prelude::*};

pub(super) use self::session::{Demo, Session, begin_attract, begin_game};
use super::{
    Frame,
    art::{Art, UNIT, spawn_landscape},
    screens::Screen,
};
use crate::{
    bop::{self, tuning},
    physics::{Position, Velocity},
};

/// What is drawn over what, from the back.
#[derive(Clone, Copy)]
enum Layer {
    Landscape,
    Omens = 2,
    Boulders,
    Bunkers,
    Weapons,
    Effects,
    Frame,
    Labels,
}

impl Layer {
    fn depth(self) -> f32 {
        10.0 * f32::from(self as u8)
    }

    fn at(self, point: DVec2) -> Transform {
        Transform::from_translation(point.as_vec2().extend(self.depth()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bop::plugin, session::plugin, camera::plugin, aim::plugin, hud::plugin))
        .add_plugins((boulders::plugin, weapons::plugin, bunkers::plugin, effects::plugin))
        .add_systems(Startup, |mut commands: Commands, mut art: Art| {
            let mut scenery = commands.spawn((Transform::default(), Visibility::default()));
            scenery.with_children(|parent| {
                spawn_landscape(parent, &mut art, Layer::Landscape.depth(), Layer::Frame.depth())
            });
        })
        .configure_sets(
            Update,
            (Dress, Pose).chain().in_set(Frame::Show).run_if(not(in_state(Screen::Lab))),
        )
        .add_systems(Update, glide.after(Dress).before(Pose).in_set(Frame::Show));
}

/// Gives new bodies their drawings.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Dress;

/// Moves the drawings to match the rules.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Pose;

/// How many seconds the picture is behind the last tick. Showing the past keeps motion smooth.
fn lag(time: &Time<Fixed>) -> f64 {
    (1.0 - time.overstep_fraction_f64()) * tuning::TICK
}

fn glide(time: Res<Time<Fixed>>, mut bodies: Query<(&Position, &Velocity, &mut Transform)>) {
    for (position, velocity, mut transform) in &mut bodies {
        transform.translation =
            (position.0 - velocity.0 * lag(&time)).as_vec2().extend(transform.translation.z);
    }
}

/// The scale that gives a round drawing this radius.
fn sized(radius: f32) -> Vec3 {
    Vec2::splat(radius / UNIT).extend(1.0)
}

/// A trail that streams out behind something moving along `heading`.
fn trailing(heading: DVec2, length: f32, half_width: f32) -> Transform {
    Transform {
        translation: Vec3::new(0.0, 0.0, -1.0),
        rotation: Quat::from_rotation_z(heading.to_angle() as f32),
        scale: Vec3::new(length / UNIT, half_width / UNIT, 1.0),
    }
}

fn visible_if(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Inherited } else { Visibility::Hidden }
}
