//! Which menu lies over the game, and the ways between them.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use crate::gui::{
    kit::frame::Frame,
    services::{screens::Screen, shortcuts::Shortcut},
};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Arcade)]
pub enum ArcadeMenu {
    #[default]
    None,
    Pause,
    Settings,
    Upgrade,
    GameOver,
}

/// Boulder Bop is on screen: the player's game, or a bot's behind the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldShown;

impl ComputedStates for FieldShown {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Title | Screen::Arcade).then_some(Self)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<ArcadeMenu>()
        .add_computed_state::<FieldShown>()
        .add_systems(Update, (follow_shortcuts, pause_when_away).chain().in_set(Frame::Act));
}

/// Whether the game is held still.
pub(super) fn is_paused(menu: Option<Res<State<ArcadeMenu>>>) -> bool {
    menu.is_some_and(|menu| matches!(**menu, ArcadeMenu::Pause | ArcadeMenu::Settings))
}

fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    gamepads: Query<&Gamepad>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    use {ArcadeMenu::*, Shortcut::Back};
    // B is next to the fire button, and easily hit in play.
    let is_b = gamepads.iter().any(|pad| pad.just_pressed(GamepadButton::East));
    for shortcut in shortcuts.read() {
        match (shortcut, menu.as_deref().map(State::get)) {
            (Back, Some(None)) if is_b => {}
            (Back, Some(GameOver)) => next_screen.set(Screen::Title),
            (Back | Shortcut::Pause, Some(Pause)) => next_menu.set(None),
            (Back | Shortcut::Pause, Some(None | Upgrade | Settings)) => next_menu.set(Pause),
            _ => {}
        }
    }
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut had_focus: Local<bool>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
) {
    // Some desktops open a window by saying that it has no focus, which is no loss of it.
    let losses = focus
        .read()
        .filter(|change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused);
    let departures = losses.count() + occlusion.read().filter(|change| change.occluded).count();
    if departures > 0 && menu.is_some_and(|menu| **menu == ArcadeMenu::None) {
        next_menu.set(ArcadeMenu::Pause);
    }
}
