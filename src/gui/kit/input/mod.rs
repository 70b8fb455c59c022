//! How keys, gamepads and screen readers reach the widgets.

pub mod direction;
pub mod focus;
pub mod outline;
