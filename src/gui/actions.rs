//! Everything that a button or a shortcut can ask for. Mouse, touch, keys and gamepad all end here.

use bevy::{prelude::*, ui::Pressed, ui_widgets::Activate};

use super::{
    Frame,
    lab::{LabAction, is_typing},
    screens::{Menu, Screen},
};
use crate::bop::{Difficulty, Upgrade};

#[derive(Component, Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play,
    OpenLab,
    Title,
    Open(Menu),
    Back,
    TogglePause,
    Quit,
    Choose(Option<Upgrade>),
    SetDifficulty(Difficulty),
    ShowScores(Difficulty),
    Louder,
    Quieter,
    ToggleMute,
    ToggleFullScreen,
    ToggleMotion,
    ToggleFlashes,
    Lab(LabAction),
}

/// Buttons ignore presses until this runs out, so that a last shot does not choose for the player.
#[derive(Resource, Default)]
pub(super) struct PressGuard {
    seconds_left: f32,
}

impl PressGuard {
    pub fn is_up(&self) -> bool {
        self.seconds_left > 0.0
    }
}

pub(super) fn plugin(app: &mut App) {
    let raise = |mut guard: ResMut<PressGuard>| guard.seconds_left = 0.6;
    let lower = |mut guard: ResMut<PressGuard>, time: Res<Time<Real>>| {
        guard.seconds_left -= time.delta_secs()
    };
    app.add_message::<Action>()
        .init_resource::<PressGuard>()
        .add_observer(press_button)
        .add_systems(OnEnter(Menu::Upgrade), raise)
        .add_systems(OnEnter(Menu::GameOver), raise)
        .add_systems(Update, (lower, shortcuts.run_if(not(is_typing))).in_set(Frame::Input));
}

fn press_button(
    press: On<Activate>,
    mut commands: Commands,
    guard: Res<PressGuard>,
    buttons: Query<&Action>,
    mut actions: MessageWriter<Action>,
) {
    // A tap that begins and ends within one frame sends no release, and would leave it stuck down.
    commands.entity(press.entity).try_remove::<Pressed>();
    actions.write_batch(buttons.get(press.entity).ok().filter(|_| !guard.is_up()).copied());
}

fn shortcuts(
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut actions: MessageWriter<Action>,
) {
    use KeyCode::*;
    // With these held, the key is the browser's or the desktop's.
    if keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft, AltRight]) {
        return;
    }
    let is_in_lab = **screen == Screen::Lab;
    actions.write_batch(keys.get_just_pressed().filter_map(|key| match key {
        Escape => Some(Action::Back),
        KeyP => Some(Action::TogglePause),
        KeyM => Some(Action::ToggleMute),
        KeyF => Some(Action::ToggleFullScreen),
        KeyN if is_in_lab => Some(Action::Lab(LabAction::NewGame)),
        KeyR if is_in_lab => Some(Action::Lab(LabAction::SameAgain)),
        Period if is_in_lab => Some(Action::Lab(LabAction::Step)),
        _ => None,
    }));
    let is_in_play = **screen == Screen::Bop && **menu == Menu::None;
    actions.write_batch(gamepads.iter().flat_map(Gamepad::get_just_pressed).filter_map(|button| {
        match button {
            GamepadButton::Start => Some(Action::TogglePause),
            GamepadButton::East if !is_in_play => Some(Action::Back),
            _ => None,
        }
    }));
}
