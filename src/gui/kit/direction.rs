//! The way that the player is pointing, without a pointer.

use bevy::prelude::*;

/// The way that the arrow keys, the pad or the left stick point.
///
/// W, A, S and D go by their places, so that they form a cross on any layout.
pub fn pointing(keys: &ButtonInput<KeyCode>, gamepads: &Query<&Gamepad>) -> Vec2 {
    use KeyCode::*;
    const DEAD_ZONE: f32 = 0.2;
    let held = |either: [KeyCode; 2]| f32::from(keys.any_pressed(either));
    let by_keys = Vec2::new(
        held([ArrowRight, KeyD]) - held([ArrowLeft, KeyA]),
        held([ArrowUp, KeyW]) - held([ArrowDown, KeyS]),
    );
    let by_pads = gamepads
        .iter()
        .flat_map(|pad| [pad.dpad(), pad.left_stick()])
        .filter(|way| way.length() > DEAD_ZONE);
    (by_keys + by_pads.sum::<Vec2>()).clamp_length_max(1.0)
}
