//! The steps of a frame.

use bevy::prelude::*;

/// The sets of `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Keys, pads and pointers are read.
    Input,
    /// What they asked for is done.
    Act,
    /// The laboratory's games advance. The arcade game has already done so, in `FixedUpdate`.
    Advance,
    /// Bindings copy the state into the widgets.
    Bind,
    Show,
}

pub(super) fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(Update, (Input, Act, Advance, Bind, Show).chain());
}
