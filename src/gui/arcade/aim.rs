//! Mouse, touch, keys and gamepad each become the same intent: a shot at a point.

use bevy::{math::DVec2, picking::pointer::PointerId, prelude::*, window::PrimaryWindow};

use super::{
    camera::field_point,
    state::{ArcadeMenu, Countdown},
};
use crate::{
    bop::{
        autopilot::Autopilot,
        messages::{GameEvent, Intents},
        tuning::{FIELD, GROUND},
    },
    gui::{
        kit::{direction::pointing, frame::Frame},
        services::{devices::Device, screens::Screen},
    },
};

/// Field units a second. Held keys speed up to it, so that a tap is a fine adjustment.
const TOP_SPEED: f64 = 1050.0;
/// A press this far outside the field is a resting thumb, and no shot.
const MARGIN: f64 = 40.0;

#[derive(Resource)]
pub(super) struct Aim {
    pub point: DVec2,
    /// What last moved it. Unlike the hints, the aim follows a mouse that only moves.
    pub by: Device,
    seconds_moving: f64,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Aim { point: FIELD / 2.0, by: Device::Touch, seconds_moving: 0.0 })
        .add_systems(OnEnter(Screen::Arcade), recentre)
        .add_systems(
            Update,
            (
                follow_mouse,
                // The key that closes a menu is still down in the first frame of play.
                steer_and_fire
                    .run_if(in_state(ArcadeMenu::None))
                    .run_if(not(state_changed::<ArcadeMenu>)),
                follow_bot.run_if(resource_exists::<Autopilot>),
            )
                .chain()
                .in_set(Frame::Input),
        );
}

/// Observes the node that lies under all else. Buttons keep their presses, so they fire no shot.
pub(super) fn fire_at_pointer(
    press: On<Pointer<Press>>,
    window: Single<&Window, With<PrimaryWindow>>,
    countdown: Res<Countdown>,
    mut aim: ResMut<Aim>,
    mut intents: ResMut<Intents>,
) {
    let point = field_point(&window, press.pointer_location.position);
    let is_near_field = point.distance(point.clamp(DVec2::ZERO, FIELD)) < MARGIN;
    if press.button == PointerButton::Primary && is_near_field {
        aim.point = point;
        aim.by = if press.pointer_id == PointerId::Mouse { Device::Mouse } else { Device::Touch };
        intents.shots.extend(countdown.count().is_none().then_some(point));
    }
}

fn follow_mouse(
    mut moves: MessageReader<CursorMoved>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut aim: ResMut<Aim>,
) {
    if let Some(moved) = moves.read().last() {
        (aim.point, aim.by) = (field_point(&window, moved.position), Device::Mouse);
    }
}

/// The title screen's bot leaves the aim anywhere.
fn recentre(window: Single<&Window, With<PrimaryWindow>>, mut aim: ResMut<Aim>) {
    let pointer = window.cursor_position().filter(|_| aim.by == Device::Mouse);
    aim.point = pointer.map_or(FIELD / 2.0, |pointer| field_point(&window, pointer));
}

fn follow_bot(mut events: MessageReader<GameEvent>, mut aim: ResMut<Aim>) {
    for event in events.read() {
        if let GameEvent::Fired { target, .. } = event {
            aim.point = *target;
        }
    }
}

pub(super) fn is_fire_pressed(keys: &ButtonInput<KeyCode>, gamepads: &Query<&Gamepad>) -> bool {
    let triggers =
        [GamepadButton::South, GamepadButton::RightTrigger, GamepadButton::RightTrigger2];
    keys.any_just_pressed([KeyCode::Space, KeyCode::Enter])
        || gamepads.iter().any(|pad| pad.any_just_pressed(triggers))
}

/// How to aim and fire with a device.
pub(super) fn instructions(device: Device) -> &'static str {
    match device {
        Device::Mouse => "Click to fire.",
        Device::Touch => "Tap to fire.",
        Device::Keyboard => "Aim with the arrows, and fire with Space.",
        Device::Gamepad => "Aim with the stick, and fire with the A button.",
    }
}

fn steer_and_fire(
    time: Res<Time<Real>>,
    device: Res<Device>,
    countdown: Res<Countdown>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut aim: ResMut<Aim>,
    mut intents: ResMut<Intents>,
) {
    let way = pointing(&keys, &gamepads).as_dvec2();
    let fires = is_fire_pressed(&keys, &gamepads);
    // By real time, so that the player can take aim during a countdown.
    let seconds = time.delta_secs_f64().min(0.1);
    aim.seconds_moving = if way == DVec2::ZERO { 0.0 } else { aim.seconds_moving + seconds };
    if way != DVec2::ZERO || fires {
        let speed = TOP_SPEED * (0.3 + 2.5 * aim.seconds_moving).min(1.0) * way.length();
        aim.point = (aim.point + way * speed * seconds).clamp(DVec2::new(0.0, GROUND), FIELD);
        aim.by = *device;
    }
    intents.shots.extend((fires && countdown.count().is_none()).then_some(aim.point));
}
