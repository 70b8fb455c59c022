//! Typing a knob's value. Enter ends the edit by pressing the knob again.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Knob, Lab, LabAction, act, is_open};
use crate::{
    eater::Error,
    gui::{Frame, actions::Action, theme::Rebuild},
};

/// Enough for any seed.
const MAX_DIGITS: usize = 20;

/// A whole value from a dialog, which stands in for the keys on a touch screen.
#[derive(Message)]
pub struct Answer(pub String);

pub(super) fn plugin(app: &mut App) {
    // After the shortcuts, so that the Escape that drops an edit does not also leave the screen.
    app.add_message::<Answer>()
        .add_systems(Update, take_keys.before(act).in_set(Frame::Act).run_if(is_open));
}

pub fn is_typing(lab: Option<Res<Lab>>) -> bool {
    lab.is_some_and(|lab| lab.typing.is_some())
}

impl Lab {
    /// Ends the edit, if there is one, and says which knob it was of.
    pub(super) fn finish_typing(&mut self) -> Result<Option<Knob>, Error> {
        let Some((knob, text)) = self.typing.take() else {
            return Ok(None);
        };
        if !text.is_empty() {
            self.set(knob, &text.replace(',', "."))?;
        }
        Ok(Some(knob))
    }
}

fn take_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut answers: MessageReader<Answer>,
    mut lab: ResMut<Lab>,
    mut actions: MessageWriter<Action>,
    mut rebuilds: MessageWriter<Rebuild>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let Some((knob, text)) = &mut lab.typing else {
            continue;
        };
        match &key.logical_key {
            Key::Character(typed) if text.len() < MAX_DIGITS => {
                text.extend(typed.matches(|c: char| c.is_ascii_digit() || c == '.' || c == ','));
            }
            Key::Backspace => drop(text.pop()),
            Key::Escape => lab.typing = None,
            // Buttons answer only to the main Enter key.
            Key::Enter if key.key_code == KeyCode::NumpadEnter => {
                actions.write(Action::Lab(LabAction::Edit(*knob)));
            }
            _ => {}
        }
        rebuilds.write_default();
    }
    if let (Some(Answer(answer)), Some((knob, text))) = (answers.read().last(), &mut lab.typing) {
        answer.trim().clone_into(text);
        actions.write(Action::Lab(LabAction::Edit(*knob)));
    }
}
