//! Bevy's slider, in our colours.

use std::ops::RangeInclusive;

use bevy::{
    ecs::system::IntoObserverSystem,
    prelude::*,
    ui_widgets::{
        Slider, SliderRange, SliderStep, SliderThumb, SliderValue, TrackClick, ValueChange, observe,
    },
};

use super::{
    binding::{self, bind},
    button::{self, focusable},
    frame::Frame,
    palette,
};

pub const THUMB: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(binding::plugin::<SliderValue>)
        .add_systems(Update, place_thumbs.in_set(Frame::Show));
}

/// A slider's node, with no width yet.
pub fn node() -> Node {
    Node { padding: UiRect::ZERO, ..button::small() }
}

/// A slider that shows what `read` returns, and tells `on_change` where it is moved to.
pub fn slider<M: Send + Sync + 'static>(
    name: impl Into<String>,
    node: Node,
    track_colour: Color,
    (range, step): (RangeInclusive<f32>, f32),
    read: impl Fn(&World) -> f32 + Send + Sync + 'static,
    on_change: impl IntoObserverSystem<ValueChange<f32>, (), M> + Sync,
) -> impl Bundle {
    let round = |width, height| Node {
        position_type: PositionType::Absolute,
        width,
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let track = (round(percent(100), 8.0), BackgroundColor(track_colour));
    let thumb = (SliderThumb, round(px(THUMB), THUMB), BackgroundColor(palette::PLAYER));
    (
        (Name::new(name.into()), node, focusable()),
        Slider { track_click: TrackClick::Snap, ..default() },
        (SliderRange::from_range(range), SliderStep(step)),
        bind(move |world| SliderValue(read(world))),
        observe(on_change),
        children![track, thumb],
    )
}

fn place_thumbs(
    sliders: Query<(&SliderValue, &SliderRange), Changed<SliderValue>>,
    mut thumbs: Query<(&ChildOf, &mut Node), With<SliderThumb>>,
) {
    for (slider, mut node) in &mut thumbs {
        if let Ok((value, range)) = sliders.get(slider.parent()) {
            let share = range.thumb_position(range.clamp(value.0));
            (node.left, node.margin.left) = (percent(100.0 * share), px(-THUMB * share));
        }
    }
}
