//! Mouse, touch, keys and gamepad each become the same intent: a shot at a point. Holding repeats it.

use bevy::{
    ecs::system::SystemParam,
    math::DVec2,
    picking::pointer::{PointerId, PointerLocation, PointerPress},
    prelude::*,
};

use crate::{
    bop::{challenges::replay::Replay, field::Field, messages::Intents},
    gui::{
        arcade::{
            aim::{Aim, Controls, help},
            camera::Viewport,
            state::{ArcadeMenu, Countdown},
        },
        kit::frame::Frame,
        services::{bindings::Action, devices::Device, screens::Screen},
    },
};

/// A press this far outside the field is a resting thumb, and no shot.
const MARGIN: f64 = 40.0;
/// Seconds to the first repeat, which a slow click must not reach, and between the others.
const FIRST_REPEAT: f32 = 0.45;
const REPEAT: f32 = 0.25;

/// A press that fired and is still down.
struct Hold {
    /// None for a key or a gamepad's button.
    pointer: Option<PointerId>,
    seconds_to_repeat: f32,
}

#[derive(Resource, Default)]
pub(crate) struct HeldTriggers(Vec<Hold>);

impl HeldTriggers {
    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }

    fn begin(&mut self, pointer: Option<PointerId>) {
        self.0.retain(|hold| hold.pointer != pointer);
        self.0.push(Hold { pointer, seconds_to_repeat: FIRST_REPEAT });
    }
}

#[derive(SystemParam)]
pub(crate) struct Trigger<'w> {
    field: Res<'w, Field>,
    countdown: Res<'w, Countdown>,
    replay: Option<Res<'w, Replay>>,
    intents: ResMut<'w, Intents>,
}

impl Trigger<'_> {
    /// Returns whether `target` is on the field, or near enough.
    fn pull(&mut self, target: DVec2) -> bool {
        let is_near_field = self.field.overshoot(target).length() < MARGIN;
        if is_near_field && self.countdown.count().is_none() && self.replay.is_none() {
            self.intents.shots.push(target);
        }
        is_near_field
    }
}

pub fn plugin(app: &mut App) {
    // The key that closes a menu is still down in the first frame of play.
    let is_playing = in_state(ArcadeMenu::None).and_then(not(state_changed::<ArcadeMenu>));
    app.init_resource::<HeldTriggers>()
        .add_systems(OnEnter(Screen::Arcade), |mut holds: ResMut<HeldTriggers>| holds.0.clear())
        .add_systems(
            Update,
            (let_go, (fire_at_aim, repeat).chain().run_if(is_playing))
                .chain()
                .after(help)
                .in_set(Frame::Input),
        );
}

/// Observes the node that lies under all else. Buttons keep their presses, so they fire no shot.
pub(crate) fn fire_at_pointer(
    press: On<Pointer<Press>>,
    viewport: Viewport,
    mut aim: ResMut<Aim>,
    mut holds: ResMut<HeldTriggers>,
    mut trigger: Trigger,
) {
    let point = viewport.field_point(press.pointer_location.position);
    if press.button == PointerButton::Primary && trigger.pull(point) {
        aim.point = point;
        aim.by = if press.pointer_id == PointerId::Mouse { Device::Mouse } else { Device::Touch };
        holds.begin(Some(press.pointer_id));
    }
}

fn fire_at_aim(
    controls: Controls,
    aim: Res<Aim>,
    mut holds: ResMut<HeldTriggers>,
    mut trigger: Trigger,
) {
    if controls.is_just_pressed(Action::Fire) && trigger.pull(aim.point) {
        holds.begin(None);
    }
}

/// A window that loses the focus may never hear of a release.
fn let_go(
    controls: Controls,
    pointers: Query<(&PointerId, &PointerPress)>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut holds: ResMut<HeldTriggers>,
) {
    let is_paused = menu.is_some_and(|menu| **menu == ArcadeMenu::Pause);
    holds.0.retain(|hold| match hold.pointer {
        _ if is_paused => false,
        Some(pointer) => {
            pointers.iter().any(|(&id, press)| id == pointer && press.is_primary_pressed())
        }
        None => controls.is_held(Action::Fire),
    });
}

fn repeat(
    time: Res<Time>,
    viewport: Viewport,
    pointers: Query<(&PointerId, &PointerLocation)>,
    aim: Res<Aim>,
    mut holds: ResMut<HeldTriggers>,
    mut trigger: Trigger,
) {
    for hold in &mut holds.0 {
        hold.seconds_to_repeat -= time.delta_secs();
        if hold.seconds_to_repeat <= 0.0 {
            hold.seconds_to_repeat += REPEAT;
            let held = pointers.iter().find(|&(&id, _)| Some(id) == hold.pointer);
            let place = held.and_then(|(_, pointer)| pointer.location());
            trigger.pull(place.map_or(aim.point, |place| viewport.field_point(place.position)));
        }
    }
}
