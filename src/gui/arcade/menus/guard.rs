//! Keeps a last shot from pressing a button of a menu that opens by itself.

use bevy::{prelude::*, ui::InteractionDisabled, ui_widgets::Button};

use crate::gui::{arcade::state::ArcadeMenu, kit::frame::Frame};

const SECONDS: f32 = 0.6;

/// Buttons are disabled until this runs out.
#[derive(Resource, Default)]
struct Guard {
    seconds_left: f32,
}

pub(super) fn plugin(app: &mut App) {
    let raise = |mut guard: ResMut<Guard>| guard.seconds_left = SECONDS;
    let is_guarded = in_state(ArcadeMenu::Upgrade).or_else(in_state(ArcadeMenu::GameOver));
    app.init_resource::<Guard>()
        .add_systems(OnEnter(ArcadeMenu::Upgrade), raise)
        .add_systems(OnEnter(ArcadeMenu::GameOver), raise)
        .add_systems(Update, disable_buttons.in_set(Frame::Act).run_if(is_guarded));
}

fn disable_buttons(
    mut commands: Commands,
    time: Res<Time>,
    mut guard: ResMut<Guard>,
    buttons: Query<(Entity, Has<InteractionDisabled>), With<Button>>,
) {
    guard.seconds_left -= time.delta_secs();
    for (button, is_disabled) in &buttons {
        match (guard.seconds_left > 0.0, is_disabled) {
            (true, false) => commands.entity(button).try_insert(InteractionDisabled),
            (false, true) => commands.entity(button).try_remove::<InteractionDisabled>(),
            _ => continue,
        };
    }
}
