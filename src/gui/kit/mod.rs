//! The lowest layer of the window: colours, widgets, charts and drawing helpers. It knows no game.
//!
//! Widgets are retained. Each is spawned once, with the observer that it calls, and a
//! [binding](binding::bind) keeps it in step with the state that it shows.

pub(super) mod binding;
pub(super) mod button;
pub(super) mod canvas;
pub(super) mod card;
pub(super) mod frame;
pub(super) mod input;
pub(super) mod layout;
pub(super) mod palette;
pub(super) mod raster;
pub(super) mod scrolling;
pub(super) mod sketch;
pub(super) mod slider;
pub(super) mod text;
pub(super) mod text_field;
pub(super) mod window_shape;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT))
        .add_plugins((frame::plugin, window_shape::plugin, layout::plugin, text::plugin))
        .add_plugins((button::plugin, slider::plugin, text_field::plugin, input::focus::plugin))
        .add_plugins((scrolling::plugin, canvas::plugin));
}
