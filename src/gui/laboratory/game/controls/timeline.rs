//! The timeline's slider, and the clock beside it.

use bevy::{prelude::*, ui_widgets::ValueChange};

use crate::gui::{
    kit::{
        binding::bind,
        canvas::canvas,
        layout::{sharing, shown_if, whole_window},
        palette,
        slider::{self, slider},
        text,
    },
    laboratory::{
        drawer::Drawer,
        game::{
            intents::GameIntent, panes, setup::LabSetup, timeline::Timeline, view::track::Track,
        },
    },
};

pub fn slider_with_track() -> impl Bundle {
    let place = |world: &World| {
        let timeline = world.resource::<Timeline>();
        timeline.place(timeline.goal.unwrap_or_else(|| panes::seconds(world)))
    };
    let scrub = |slid: On<ValueChange<f32>>, mut commands: Commands| {
        commands.trigger(GameIntent::Scrub(slid.value))
    };
    let timeline = children![
        (Track, canvas(whole_window()), Pickable::IGNORE),
        slider(
            "Timeline",
            Node { flex_grow: 1.0, ..slider::node() },
            Color::NONE,
            (0.0..=1.0, 0.02),
            place,
            scrub
        ),
    ];
    // A game that the player steered cannot be replayed, and a scene that is being edited stays at time 0.
    let can_scrub = |world: &World| {
        !world.resource::<LabSetup>().is_joined && Drawer::of(world) != Drawer::Scene
    };
    (sharing(default()), shown_if(can_scrub), timeline)
}

pub fn clock(is_shown: bool) -> impl Bundle {
    (
        (text::plain("", 14.0, palette::QUIET), TextLayout::new(Justify::Right, LineBreak::NoWrap)),
        Node { min_width: px(54), align_self: AlignSelf::Center, ..default() },
        bind(|world| Text(format!("{:.1} s", panes::seconds(world)))),
        shown_if(move |_| is_shown),
    )
}
