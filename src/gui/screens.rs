//! Which screen is up, which menu lies over it, and the ways between them.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{Frame, Launch, actions::Action, field, lab};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Title,
    Bop,
    Lab,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    None,
    Main,
    Pause,
    Settings,
    Scores,
    Upgrade,
    GameOver,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Menu>()
        .add_systems(PostStartup, open_first_screen)
        .add_systems(Update, (pause_when_away.in_set(Frame::Input), navigate.in_set(Frame::Act)));
}

pub(super) fn go_to(world: &mut World, screen: Screen, menu: Menu) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), screen);
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Menu>>(), menu);
}

/// Whether Boulder Bop is held still.
pub(super) fn is_paused(screen: Res<State<Screen>>, menu: Res<State<Menu>>) -> bool {
    **screen == Screen::Bop && matches!(**menu, Menu::Pause | Menu::Settings)
}

fn open_first_screen(world: &mut World) {
    field::begin_attract(world);
    match world.remove_resource() {
        None | Some(Launch::Title) => {}
        Some(Launch::Play { seed }) => field::begin_game(world, seed),
        Some(Launch::Eater(setup)) => lab::open(world, Some(setup)),
        #[cfg(target_arch = "wasm32")]
        Some(Launch::BadLink(cause)) => {
            world.write_message(super::notice::Notice::Problem(format!(
                "This link cannot be opened: {cause}"
            )));
        }
    }
}

fn navigate(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    for action in actions.read() {
        match (action, **screen, **menu) {
            (Action::Play, ..) => {
                commands.queue(|world: &mut World| field::begin_game(world, None))
            }
            (Action::OpenLab, ..) => commands.queue(|world: &mut World| lab::open(world, None)),
            (Action::Title, ..)
            | (Action::Back, Screen::Lab, _)
            | (Action::Back, _, Menu::GameOver) => {
                commands.queue(field::begin_attract);
            }
            (&Action::Open(menu), ..) => next_menu.set(menu),
            (Action::Back, Screen::Title, Menu::Settings | Menu::Scores) => {
                next_menu.set(Menu::Main)
            }
            (Action::Back | Action::TogglePause, Screen::Bop, Menu::Pause) => {
                next_menu.set(Menu::None)
            }
            (
                Action::Back | Action::TogglePause,
                Screen::Bop,
                Menu::None | Menu::Upgrade | Menu::Settings,
            ) => {
                next_menu.set(Menu::Pause);
            }
            (Action::Quit, ..) => {
                commands.write_message(AppExit::Success);
            }
            _ => {}
        }
    }
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut had_focus: Local<bool>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut actions: MessageWriter<Action>,
) {
    // Some desktops open a window by saying that it has no focus, which is no loss of it.
    let losses = focus
        .read()
        .filter(|change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused);
    let departures = losses.count() + occlusion.read().filter(|change| change.occluded).count();
    if departures > 0 && **screen == Screen::Bop && **menu == Menu::None {
        actions.write(Action::Open(Menu::Pause));
    }
}
