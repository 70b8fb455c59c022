//! Where the next shot would go: mouse, keys and gamepad each move the one aim.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        bots::autopilot::Autopilot,
        challenges::replay::Replay,
        crosshair::{Crosshair, Leads},
        field::Field,
        messages::GameEvent,
    },
    gui::{
        arcade::{camera::Viewport, state::ArcadeMenu},
        kit::{frame::Frame, input::direction::stick},
        services::{
            bindings::{Action, Bindings},
            devices::Device,
            rebinding::AIM_SPEEDS,
            saves::Saves,
        },
    },
};

/// Keys and gamepads, as the player has bound them.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    saves: Res<'w, Saves>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    gamepads: Query<'w, 's, &'static Gamepad>,
}

impl Controls<'_, '_> {
    pub fn is_held(&self, action: Action) -> bool {
        let Bindings { keys, buttons } = self.saves.bindings();
        self.keys.any_pressed(keys.controls(action))
            || self.gamepads.iter().any(|pad| pad.any_pressed(buttons.controls(action)))
    }

    pub fn is_just_pressed(&self, action: Action) -> bool {
        let Bindings { keys, buttons } = self.saves.bindings();
        self.keys.any_just_pressed(keys.controls(action))
            || self.gamepads.iter().any(|pad| pad.any_just_pressed(buttons.controls(action)))
    }

    fn way(&self) -> DVec2 {
        let axis = |more, less| f32::from(self.is_held(more)) - f32::from(self.is_held(less));
        let pressed = Vec2::new(axis(Action::Right, Action::Left), axis(Action::Up, Action::Down));
        (pressed + self.gamepads.iter().map(stick).sum::<Vec2>()).clamp_length_max(1.0).as_dvec2()
    }
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Aim {
    #[deref]
    crosshair: Crosshair,
    /// What last moved it. Unlike the hints, the aim follows a mouse that only moves.
    pub by: Device,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Aim { crosshair: default(), by: Device::Touch }).add_systems(
        Update,
        (
            recentre.run_if(resource_changed::<Field>),
            follow_mouse,
            (steer, help.run_if(not(resource_exists::<Replay>)))
                .chain()
                .run_if(in_state(ArcadeMenu::None)),
            follow_replay,
            follow_bot.run_if(resource_exists::<Autopilot>),
        )
            .chain()
            .in_set(Frame::Input),
    );
}

fn follow_mouse(mut moves: MessageReader<CursorMoved>, viewport: Viewport, mut aim: ResMut<Aim>) {
    if let Some(moved) = moves.read().last() {
        (aim.point, aim.by) = (viewport.field_point(moved.position), Device::Mouse);
    }
}

/// Each game sets the field as it begins. The title screen's bot has left the aim anywhere.
fn recentre(viewport: Viewport, mut aim: ResMut<Aim>) {
    let pointer = viewport.window.cursor_position().filter(|_| aim.by == Device::Mouse);
    aim.point = pointer.map_or(viewport.field.centre(), |pointer| viewport.field_point(pointer));
}

fn follow_bot(mut events: MessageReader<GameEvent>, mut aim: ResMut<Aim>) {
    for event in events.read() {
        if let GameEvent::Fired { target, .. } = event {
            aim.point = *target;
        }
    }
}

/// A solution's aim goes ahead of each shot, so that the player sees where before they see when.
fn follow_replay(replay: If<Res<Replay>>, mut aim: ResMut<Aim>) {
    if let Some(target) = replay.next_target() {
        aim.point = target;
    }
}

/// How to aim and fire with a device.
pub(crate) fn instructions(device: Device, saves: &Saves) -> String {
    use Action::*;
    let Bindings { keys, buttons } = saves.bindings();
    let flick = |label: Option<String>| {
        let label = label.filter(|_| saves.settings().aim_help);
        label.map(|label| format!(" {label} flicks to a threat.")).unwrap_or_default()
    };
    let key = |action| keys.labels(action).next().unwrap_or_default();
    match device {
        Device::Mouse => "Click to fire.".to_owned(),
        Device::Touch => "Tap to fire.".to_owned(),
        Device::Keyboard => {
            let ways = [Up, Left, Down, Right];
            let is_usual = ways.iter().all(|&way| key(way) == way.name());
            let aim = if is_usual { "the arrows".to_owned() } else { ways.map(key).join(", ") };
            format!(
                "Aim with {aim}, and fire with {}.{}",
                key(Fire),
                flick(keys.labels(Flick).next())
            )
        }
        Device::Gamepad => format!(
            "Aim with the stick, and fire with the {} button.{}",
            buttons.labels(Fire).next().unwrap_or_default(),
            flick(buttons.labels(Flick).next())
        ),
    }
}

pub(crate) fn steer(
    field: Res<Field>,
    time: Res<Time<Real>>,
    device: Res<Device>,
    controls: Controls,
    mut aim: ResMut<Aim>,
) {
    let way = controls.way();
    let setting = controls.saves.settings().aim_speed.clamp(*AIM_SPEEDS.start(), *AIM_SPEEDS.end());
    // By real time, so that the player can take aim during a countdown.
    aim.push(way, f64::from(setting) / 100.0, time.delta_secs_f64().min(0.1), &field);
    // Someone who aims with the mouse may fire with a key.
    let is_pressed = controls.is_just_pressed(Action::Flick)
        || (controls.is_just_pressed(Action::Fire) && aim.by != Device::Mouse);
    if way != DVec2::ZERO || is_pressed {
        aim.by = *device;
    }
}

/// A mouse or a finger gets none.
pub(crate) fn help(time: Res<Time>, controls: Controls, leads: Leads, mut aim: ResMut<Aim>) {
    if controls.saves.settings().aim_help && matches!(aim.by, Device::Keyboard | Device::Gamepad) {
        let leads = leads.by_urgency();
        if controls.is_just_pressed(Action::Flick) {
            aim.flick(&leads);
        }
        aim.follow(&leads, time.delta_secs_f64());
    }
}
