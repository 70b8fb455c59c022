//! Turns the mouse, touches, keys and gamepads into the rules' intents.

pub mod aim;
pub mod firing;
