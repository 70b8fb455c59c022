//! Keys and gamepad buttons that work wherever the focus is.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::FocusedInput,
    prelude::*,
    ui_widgets::Activate,
};

use super::{
    bindings::{Action, Bindings},
    devices::Modifiers,
    notice::Showing,
    saves::Saves,
    screens::Screen,
};
use crate::gui::kit::frame::Frame;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// Escape, or a gamepad's B.
    Back,
    /// A `Back` that has been consumed, by closing a notice or firing a shot.
    Spent,
    Pause,
    Mute,
    FullScreen,
    /// Any other letter or sign, in lower case, for a mode to give a meaning.
    Character(char),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shortcut>().add_observer(read_key).add_systems(
        Update,
        (read_gamepads.in_set(Frame::Input), dismiss_notice.after(Frame::Input).before(Frame::Act)),
    );
}

/// The bindings in force. The player's own apply only in the arcade game; other screens use the defaults.
fn bindings(saves: &Saves, screen: Screen) -> Bindings {
    if screen == Screen::Arcade { saves.bindings().clone() } else { default() }
}

/// Handles key events that bubble up to the window. Those typed into a field never get that far.
fn read_key(
    key: On<FocusedInput<KeyboardInput>>,
    windows: Query<(), With<Window>>,
    modifiers: Res<Modifiers>,
    (saves, screen): (Res<Saves>, Res<State<Screen>>),
    mut shortcuts: MessageWriter<Shortcut>,
) {
    let KeyboardInput { key_code, logical_key, state, repeat, .. } = &key.input;
    // With these modifiers held, the key is a shortcut of the browser or the desktop.
    let is_theirs = (modifiers.control_key() || modifiers.super_key() || modifiers.alt_key())
        // The player may have chosen the modifier itself to pause with.
        && !matches!(logical_key, Key::Control | Key::Super | Key::Alt);
    if !windows.contains(key.focused_entity) || !state.is_pressed() || *repeat || is_theirs {
        return;
    }
    let keys = bindings(&saves, **screen).keys;
    if let Some(action) = keys.chosen_for(*key_code) {
        shortcuts.write_batch((action == Action::Pause).then_some(Shortcut::Pause));
        return;
    }
    let character = match logical_key {
        Key::Escape => {
            shortcuts.write(Shortcut::Back);
            return;
        }
        Key::Character(text) => {
            text.chars().next().filter(char::is_ascii).or_else(|| latin_letter_at(*key_code))
        }
        _ => None,
    };
    shortcuts.write_batch(character.map(|character| match character.to_ascii_lowercase() {
        'p' if !keys.is_chosen(Action::Pause) => Shortcut::Pause,
        'm' => Shortcut::Mute,
        'f' => Shortcut::FullScreen,
        other => Shortcut::Character(other),
    }));
}

/// For non-Latin layouts, whose keyboards also have the Latin letters printed in their US positions.
fn latin_letter_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    [KeyP, KeyM, KeyF, KeyN, KeyR, KeyY, KeyZ, Period]
        .into_iter()
        .zip("pmfnryz.".chars())
        .find_map(|(key, letter)| (key == place).then_some(letter))
}

fn read_gamepads(
    gamepads: Query<&Gamepad>,
    (saves, screen): (Res<Saves>, Res<State<Screen>>),
    mut shortcuts: MessageWriter<Shortcut>,
) {
    let pauses = |button| bindings(&saves, **screen).buttons.controls(Action::Pause).eq([button]);
    let pressed = gamepads.iter().flat_map(Gamepad::get_just_pressed);
    shortcuts.write_batch(pressed.filter_map(|&button| match button {
        _ if pauses(button) => Some(Shortcut::Pause),
        GamepadButton::East => Some(Shortcut::Back),
        _ => None,
    }));
}

fn dismiss_notice(
    mut shortcuts: MessageMutator<Shortcut>,
    screen: Res<State<Screen>>,
    mut showing: Query<&mut Showing>,
) {
    for shortcut in shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Back) {
        for mut shown in &mut showing {
            shown.dismiss();
            // In a game, Escape must pause whatever else it does.
            if **screen != Screen::Arcade {
                *shortcut = Shortcut::Spent;
            }
        }
    }
}

/// A run condition: `wanted` has just been pressed.
pub fn pressed(wanted: Shortcut) -> impl FnMut(MessageReader<Shortcut>) -> bool + Clone {
    move |mut shortcuts| shortcuts.read().filter(|&&shortcut| shortcut == wanted).count() > 0
}

/// An observer for a button that does what a shortcut does.
pub fn send(shortcut: Shortcut) -> impl Fn(On<Activate>, MessageWriter<Shortcut>) {
    move |_, mut shortcuts| {
        shortcuts.write(shortcut);
    }
}
