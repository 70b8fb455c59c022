//! Lowers the frame rate while nothing moves and nothing is pressed, to save battery.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::platform::IS_WEB;
use crate::gui::kit::input::direction::stick;

/// The delay before slowing down: long enough for the result of an input to be laid out and drawn.
const SETTLING: Duration = Duration::from_millis(500);
/// A page's music is queued from these frames, so they cannot stop altogether.
const RESTING_FRAME: Duration = Duration::from_millis(250);
/// A gamepad does not wake the event loop, so it must be polled. The desktop queues presses, but a browser
/// reports only the current state, so there it is polled at the full frame rate.
const GAMEPAD_FRAME: Duration = Duration::from_millis(if IS_WEB { 16 } else { 80 });

/// A mode writes this in each frame in which it has nothing to move and no work to do.
#[derive(Message, Default)]
pub struct Still;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Still>().init_resource::<WinitSettings>().add_systems(Last, pace_frames);
}

fn pace_frames(
    time: Res<Time<Real>>,
    mut stills: MessageReader<Still>,
    mut inputs: MessageReader<WindowEvent>,
    gamepads: Query<&Gamepad>,
    mut still_for: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_held = |pad: &Gamepad| pad.get_pressed().next().is_some() || stick(pad) != Vec2::ZERO;
    // A mouse reports its motion even over other windows.
    let inputs =
        inputs.read().filter(|input| !matches!(input, WindowEvent::MouseMotion(_))).count();
    let is_still = stills.read().count() > 0 && inputs == 0 && !gamepads.iter().any(is_held);
    *still_for = if is_still { *still_for + time.delta() } else { Duration::ZERO };
    let resting = UpdateMode::reactive_low_power(if gamepads.is_empty() {
        RESTING_FRAME
    } else {
        GAMEPAD_FRAME
    });
    *settings = match *still_for > SETTLING {
        true => WinitSettings { focused_mode: resting, unfocused_mode: resting },
        false => WinitSettings::game(),
    };
}
