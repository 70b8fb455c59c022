//! The screens. Setting this state enters a mode, which then sets itself up in `OnEnter`.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Arcade,
    Laboratory,
}
