//! The way that the player is pointing, without a pointer.

use bevy::prelude::*;

/// The way that the arrow keys, the pad or the left stick point.
///
/// W, A, S and D go by their places, so that they form a cross on any layout.
pub fn pointing(keys: &ButtonInput<KeyCode>, gamepads: &Query<&Gamepad>) -> Vec2 {
    use KeyCode::*;
    let held = |either: [KeyCode; 2]| f32::from(keys.any_pressed(either));
    let by_keys = Vec2::new(
        held([ArrowRight, KeyD]) - held([ArrowLeft, KeyA]),
        held([ArrowUp, KeyW]) - held([ArrowDown, KeyS]),
    );
    let by_pads: Vec2 = gamepads.iter().map(|pad| pad.dpad() + stick(pad)).sum();
    (by_keys + by_pads).clamp_length_max(1.0)
}

/// The left stick, which at rest is seldom quite in the middle.
pub fn stick(pad: &Gamepad) -> Vec2 {
    const DEAD_ZONE: f32 = 0.2;
    if pad.left_stick().length() > DEAD_ZONE { pad.left_stick() } else { Vec2::ZERO }
}
