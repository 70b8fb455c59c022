//! Directional input from the keyboard and gamepads.

use bevy::prelude::*;

/// The way that the arrow keys, the pad or the left stick point.
///
/// WASD are physical key positions, so they work on any keyboard layout.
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

/// The left stick, with a dead zone, since it seldom rests exactly at the centre.
pub fn stick(pad: &Gamepad) -> Vec2 {
    const DEAD_ZONE: f32 = 0.2;
    if pad.left_stick().length() > DEAD_ZONE { pad.left_stick() } else { Vec2::ZERO }
}
