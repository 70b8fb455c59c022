//! Mouse, touch, keys and gamepad each become the same intent: a shot at a point.

use bevy::{
    math::DVec2,
    picking::pointer::PointerId,
    prelude::*,
    window::{CursorOptions, PrimaryWindow},
};

use super::{Layer, Pose, camera::field_point, sized, visible_if};
use crate::{
    bop::{
        Pilot,
        messages::{Happening, Intents},
        tuning::{FIELD, GROUND},
    },
    gui::{
        Frame,
        art::{Art, Prop},
        screens::{Menu, Screen},
        theme::{focus::pointing, palette},
    },
};

/// Field units a second. Held keys speed up to it, so that a tap is a fine adjustment.
const TOP_SPEED: f64 = 1050.0;
/// A press this far outside the field is a resting thumb, and no shot.
const MARGIN: f64 = 40.0;

#[derive(Resource)]
pub(super) struct Aim {
    pub point: DVec2,
    by: Device,
    seconds_moving: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    /// A finger needs no crosshair.
    Touch,
    KeysOrPad,
}

#[derive(Component)]
struct Crosshair;

pub(super) fn plugin(app: &mut App) {
    let spawn_crosshair = |mut commands: Commands, mut art: Art| {
        commands.spawn((Crosshair, art.prop(Prop::Crosshair, palette::PLAYER), Visibility::Hidden));
    };
    app.insert_resource(Aim { point: FIELD / 2.0, by: Device::Touch, seconds_moving: 0.0 })
        .add_systems(Startup, spawn_crosshair)
        .add_systems(OnEnter(Screen::Bop), recentre)
        .add_systems(
            Update,
            (follow_mouse, steer_and_fire.run_if(is_in_play)).chain().in_set(Frame::Input),
        )
        .add_systems(
            Update,
            (follow_bot.run_if(resource_exists::<Pilot>), is_in_play.pipe(show_crosshair))
                .in_set(Frame::Show)
                .before(Pose),
        );
}

fn is_in_play(screen: Res<State<Screen>>, menu: Res<State<Menu>>) -> bool {
    **screen == Screen::Bop && **menu == Menu::None
}

/// Observes the node that lies under all else. Buttons keep their presses, so they fire no shot.
pub(super) fn fire_at_pointer(
    press: On<Pointer<Press>>,
    window: Single<&Window, With<PrimaryWindow>>,
    menu: Res<State<Menu>>,
    mut aim: ResMut<Aim>,
    mut intents: ResMut<Intents>,
) {
    let point = field_point(&window, press.pointer_location.position);
    let is_near_field = point.distance(point.clamp(DVec2::ZERO, FIELD)) < MARGIN;
    if press.button == PointerButton::Primary && **menu == Menu::None && is_near_field {
        aim.point = point;
        aim.by = if press.pointer_id == PointerId::Mouse { Device::Mouse } else { Device::Touch };
        intents.shots.push(point);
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

fn follow_bot(mut happenings: MessageReader<Happening>, mut aim: ResMut<Aim>) {
    for happening in happenings.read() {
        if let Happening::Fired { target, .. } = happening {
            aim.point = *target;
        }
    }
}

fn steer_and_fire(
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut aim: ResMut<Aim>,
    mut intents: ResMut<Intents>,
) {
    let way = pointing(&keys, &gamepads).as_dvec2();
    let triggers =
        [GamepadButton::South, GamepadButton::RightTrigger, GamepadButton::RightTrigger2];
    let fires = keys.any_just_pressed([KeyCode::Space, KeyCode::Enter])
        || gamepads.iter().any(|pad| pad.any_just_pressed(triggers));
    aim.seconds_moving =
        if way == DVec2::ZERO { 0.0 } else { aim.seconds_moving + time.delta_secs_f64() };
    if way != DVec2::ZERO || fires {
        let speed = TOP_SPEED * (0.3 + 2.5 * aim.seconds_moving).min(1.0) * way.length();
        aim.point =
            (aim.point + way * speed * time.delta_secs_f64()).clamp(DVec2::new(0.0, GROUND), FIELD);
        aim.by = Device::KeysOrPad;
    }
    intents.shots.extend(fires.then_some(aim.point));
}

fn show_crosshair(
    In(is_in_play): In<bool>,
    aim: Res<Aim>,
    crosshair: Single<(&mut Transform, &mut Visibility), With<Crosshair>>,
    buttons: Query<&bevy::picking::hover::Hovered>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let (mut transform, mut visibility) = crosshair.into_inner();
    let is_over_button = aim.by == Device::Mouse && buttons.iter().any(|hovered| hovered.0);
    let is_shown = is_in_play && aim.by != Device::Touch && !is_over_button;
    *transform = Layer::Labels.at(aim.point).with_scale(sized(20.0));
    visibility.set_if_neq(visible_if(is_shown));
    if cursor.visible == is_shown {
        cursor.visible = !is_shown;
    }
}
