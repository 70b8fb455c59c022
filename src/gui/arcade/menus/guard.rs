//! Keeps firing from pressing a button. A menu that opens under the player's finger takes no press
//! until that finger has stopped, or at the end of a game for a moment at most.

use bevy::{input_focus::InputFocus, prelude::*, ui::InteractionDisabled, ui_widgets::Button};

use crate::gui::{
    arcade::{aim::Controls, firing::HeldTriggers, state::ArcadeMenu},
    kit::frame::Frame,
    services::{bindings::Action, screens::Screen, shortcuts::Shortcut},
};

/// The seconds without a press that show that the player has stopped.
const SHORTEST_REST: f32 = 0.6;
/// Presses further apart than this are no rhythm, but each a decision.
const SLOWEST_RHYTHM: f32 = 1.3;
/// The most seconds for which the card at the end of a game takes no press.
const LONGEST_AT_AN_END: f32 = 1.5;
/// After a purchase, or on the way back to an end card, a double click must not press what then lies under it.
const LONGEST_AFTER_A_PRESS: f32 = 0.3;
/// A stalled frame counts as no longer than this, since the player has seen nothing of it.
const LONGEST_FRAME: f32 = 0.5;

#[derive(Resource, Default)]
pub struct Guard {
    is_up: bool,
    since_raised: f32,
    /// The most seconds that it may stay up for.
    longest: f32,
    since_press: f32,
    /// The seconds between the last two presses, if they were part of a rhythm.
    rhythm: f32,
}

impl Guard {
    /// Whether only the player's firing on is keeping it up.
    pub fn is_held_up(&self) -> bool {
        self.is_up && self.since_raised > SHORTEST_REST
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guard>().add_systems(
        Update,
        (raise, ignore_back, follow_presses, disable_buttons)
            .chain()
            .after(Frame::Input)
            .before(Frame::Act)
            .run_if(in_state(Screen::Arcade)),
    );
}

fn raise(mut changes: MessageReader<StateTransitionEvent<ArcadeMenu>>, mut guard: ResMut<Guard>) {
    use ArcadeMenu::*;
    for change in changes.read() {
        guard.is_up = matches!(change.entered, Some(Shop | Victory | GameOver | Verdict));
        guard.since_raised = 0.0;
        guard.longest = match (change.exited, change.entered) {
            (Some(Shop), Some(Shop)) | (Some(Details), _) => LONGEST_AFTER_A_PRESS,
            // A stray press there would spend ore, and that menu says why it waits.
            (_, Some(Shop)) => f32::INFINITY,
            _ => LONGEST_AT_AN_END,
        };
    }
}

/// A gamepad's B can be the fire button.
fn ignore_back(guard: Res<Guard>, controls: Controls, mut shortcuts: MessageMutator<Shortcut>) {
    for shortcut in shortcuts.read() {
        if *shortcut == Shortcut::Back && guard.is_up && controls.is_just_pressed(Action::Fire) {
            *shortcut = Shortcut::Spent;
        }
    }
}

fn follow_presses(
    time: Res<Time<Real>>,
    controls: Controls,
    holds: Res<HeldTriggers>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    mut guard: ResMut<Guard>,
) {
    let seconds = time.delta_secs().min(LONGEST_FRAME);
    guard.since_raised += seconds;
    guard.since_press += seconds;
    if controls.is_just_pressed(Action::Fire)
        || mouse.just_pressed(MouseButton::Left)
        || touches.any_just_pressed()
    {
        let gap = std::mem::take(&mut guard.since_press);
        guard.rhythm = if gap < SLOWEST_RHYTHM { gap } else { 0.0 };
    }
    if holds.any() {
        guard.since_press = 0.0;
    }
    let has_stopped = guard.since_press > SHORTEST_REST.max(1.4 * guard.rhythm);
    let is_overdue = guard.since_raised > guard.longest;
    guard.is_up &= !(has_stopped && guard.since_raised > SHORTEST_REST || is_overdue);
}

fn disable_buttons(
    mut commands: Commands,
    guard: Res<Guard>,
    mut focus: ResMut<InputFocus>,
    buttons: Query<(Entity, Has<InteractionDisabled>), With<Button>>,
) {
    // Aiming on would otherwise leave the focus on a card, for the next shot to choose.
    if guard.is_up {
        focus.clear();
    }
    for (button, is_disabled) in &buttons {
        match (guard.is_up, is_disabled) {
            (true, false) => commands.entity(button).try_insert(InteractionDisabled),
            (false, true) => commands.entity(button).try_remove::<InteractionDisabled>(),
            _ => continue,
        };
    }
}
