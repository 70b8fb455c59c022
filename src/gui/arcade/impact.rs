//! How hard each event strikes, which grades the shake and the rumble. The rare ones are the big ones.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::art::looks;
use crate::{
    bop::messages::GameEvent,
    gui::{
        kit::frame::Frame,
        services::{devices::Device, platform, saves::Saves, screens::Screen},
    },
};

/// A gamepad feels a broken boulder. A phone's motor is coarser, and is kept for what is rarer.
const LEAST_FOR_A_GAMEPAD: f32 = 0.25;
const LEAST_FOR_A_PHONE: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(Frame::Show).run_if(in_state(Screen::Arcade)));
}

/// From 0 to 1.
pub fn force(event: &GameEvent) -> f32 {
    match *event {
        GameEvent::BunkerLost { .. } => 1.0,
        GameEvent::Quaked { .. } => 0.9,
        GameEvent::Smashed { ore: ore @ 1.., .. } => 0.52 + 0.05 * ore.min(6) as f32,
        GameEvent::ShieldBroke { .. } => 0.6,
        GameEvent::Smashed { link, .. } => 0.28 + 0.02 * link.min(12) as f32,
        GameEvent::Landed { .. } | GameEvent::LevelCleared | GameEvent::Bought { .. } => 0.35,
        GameEvent::Swallowed { .. } | GameEvent::Chipped { .. } => 0.22,
        GameEvent::Staged { stage, .. } => looks::of_stage(stage).shake,
        GameEvent::Acted { act, .. } => looks::of_act(act).shake,
        GameEvent::Worked { trick, .. } => looks::of_upgrade(trick).at_work.shake,
        GameEvent::Ruled { rule, .. } => looks::of_rule(rule).at_work.shake,
        _ => 0.0,
    }
}

/// Only the kind of device in use rumbles, and nothing does with reduced motion. A rumble takes the place of
/// a weaker one, or else a chain's would add up to a lost bunker's.
fn rumble(
    (device, saves, time): (Res<Device>, Res<Saves>, Res<Time<Real>>),
    mut playing: Local<(f32, Duration)>,
    mut events: MessageReader<GameEvent>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let force = events.read().map(force).fold(0.0, f32::max);
    let least = match *device {
        Device::Gamepad => LEAST_FOR_A_GAMEPAD,
        Device::Touch => LEAST_FOR_A_PHONE,
        Device::Mouse | Device::Keyboard => return,
    };
    let is_drowned = time.elapsed() < playing.1 && force <= playing.0;
    if force < least || is_drowned || saves.settings().reduced_motion {
        return;
    }
    let duration = Duration::from_secs_f32(0.04 + 0.3 * force.powi(4));
    *playing = (force, time.elapsed() + duration);
    let intensity = GamepadRumbleIntensity { strong_motor: force * force, weak_motor: force };
    if platform::IS_WEB {
        platform::rumble(*device == Device::Gamepad, force, duration.as_millis() as u32);
    } else if *device == Device::Gamepad {
        use GamepadRumbleRequest::{Add, Stop};
        let replace = |gamepad| [Stop { gamepad }, Add { gamepad, duration, intensity }];
        requests.write_batch(gamepads.iter().flat_map(replace));
    }
}
