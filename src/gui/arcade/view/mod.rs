//! Draws the field. The rules' entities are given drawings, which then follow them.

mod boss;
mod boulders;
mod bunkers;
#[cfg(feature = "dev")]
mod colliders;
mod crosshair;
pub mod effects;
mod events;
mod friends;
mod meetings;
pub mod moments;
pub mod ore;
mod scenery;
mod weapons;
mod wells;
pub mod words;

use bevy::{math::DVec2, prelude::*};

use super::{art::UNIT, state::FieldShown};
use crate::{
    bop::{Kind, tuning},
    gui::kit::frame::Frame,
    physics::{TransformSync, TransformSyncPlugin},
};

/// A bet's ring closes from the second radius to the first, in the last seconds before the meal.
const MEETING_RING: [f32; 2] = [26.0, 50.0];

/// What is drawn over what, from the back.
#[derive(Clone, Copy)]
enum Layer {
    Landscape,
    Markers = 2,
    Bunkers,
    Weapons,
    Effects,
    /// Over every effect, so that no threat is ever hidden by one.
    Boulders,
    Frame,
    /// What flies to a meter, and the warning of a comet.
    Signs,
    Words,
    Crosshair,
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
    #[cfg(feature = "dev")]
    app.add_plugins(colliders::plugin);
    app.add_plugins((
        TransformSyncPlugin::<Kind>::in_schedule(Update),
        boss::plugin,
        boulders::plugin,
        weapons::plugin,
        wells::plugin,
        bunkers::plugin,
        effects::plugin,
        events::plugin,
        friends::plugin,
        meetings::plugin,
        moments::plugin,
        ore::plugin,
        scenery::plugin,
        crosshair::plugin,
        words::plugin,
    ))
    .configure_sets(
        Update,
        (AddDrawings, UpdateDrawings).chain().in_set(Frame::Show).run_if(in_state(FieldShown)),
    )
    .configure_sets(
        Update,
        TransformSync.after(AddDrawings).before(UpdateDrawings).in_set(Frame::Show),
    );
}

/// Gives new bodies their drawings.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct AddDrawings;

/// Moves the drawings to match the rules.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdateDrawings;

/// How many seconds the picture is behind the last tick. Showing the past keeps motion smooth.
fn lag(time: &Time<Fixed>) -> f64 {
    (1.0 - time.overstep_fraction_f64()) * tuning::TICK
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
