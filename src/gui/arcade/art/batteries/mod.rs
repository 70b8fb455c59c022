//! How each battery looks and sounds.

pub mod flak;
pub mod gravity;
pub mod missiles;
pub mod railgun;

use bevy::prelude::*;

use super::feedback::Feedback;
use crate::gui::{kit::drawing::sketch::Sketch, services::audio::synth::Note};

pub struct BatteryLook {
    /// Of its shots, and of the rounds in its magazines.
    pub colour: Color,
    /// Draws its picture for the menus, in that colour.
    pub(super) sign: fn(&mut Sketch, Color),
    /// Draws a turret's barrel, from the origin to the right, in field units.
    pub(super) barrel: fn(&mut Sketch, Color),
    pub launch: fn() -> Vec<Note>,
    pub burst: Feedback,
}
