//! The eight controls of the show: the main button, the timeline, and the ways to everything else.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::actions::{self, Offer};
use crate::gui::{
    kit::{
        binding::bind,
        button::{self, Caption, Look, button, go_to, lit_if},
        canvas::canvas,
        layout::{GAP, row, sharing, shown_if, whole_window},
        palette,
        slider::{self, slider},
        text,
    },
    laboratory::{
        drawer::Drawer,
        game::{panes, setup::LabSetup, start::attempt, timeline::Timeline, view::track::Track},
        tour::Tour,
        widgets::does,
    },
    services::shortcuts::{Shortcut, send},
};

pub fn transport(has_clock: bool) -> impl Bundle {
    let main = (
        button::sized(
            "Pause",
            "Pause",
            (Look::Primary, 15.0),
            Node {
                width: px(if has_clock { 124 } else { 84 }),
                flex_shrink: 0.0,
                ..button::small()
            },
            send(Shortcut::Pause),
        ),
        bind(|world| Caption(Offer::of(world).caption().into())),
    );
    let place = |world: &World| {
        let timeline = world.resource::<Timeline>();
        timeline.place(timeline.goal.unwrap_or_else(|| panes::seconds(world)))
    };
    let scrub = |slid: On<ValueChange<f32>>, mut commands: Commands| {
        let place = slid.value;
        commands.queue(attempt(move |world| actions::scrub(world, place)));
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
    // What a player did cannot be played again, and a scene that is being edited stays at its start.
    let can_scrub = |world: &World| {
        !world.resource::<LabSetup>().is_joined && Drawer::of(world) != Drawer::Scene
    };
    let clock = (
        (text::plain("", 14.0, palette::QUIET), TextLayout::new(Justify::Right, LineBreak::NoWrap)),
        Node { min_width: px(54), align_self: AlignSelf::Center, ..default() },
        bind(|world| Text(format!("{:.1} s", panes::seconds(world)))),
        shown_if(move |_| has_clock),
    );
    (row(), children![main, (sharing(default()), shown_if(can_scrub), timeline), clock])
}

/// The ways to the drawers, in so many `columns`. The offer of the tour stands in for two of them.
pub fn ways_in(columns: u16) -> impl Bundle {
    let opens = |caption, drawer| {
        let toggle =
            move |_: On<Activate>, now: Res<State<Drawer>>, mut next: ResMut<NextState<Drawer>>| {
                next.set(if **now == drawer { Drawer::Closed } else { drawer })
            };
        (button(caption, Look::Plain, toggle), lit_if(move |world| Drawer::of(world) == drawer))
    };
    let if_offered =
        |is_offered| shown_if(move |world| world.resource::<Tour>().is_offered == is_offered);
    let decline = |_: On<Activate>, mut tour: ResMut<Tour>| tour.is_offered = false;
    let is_joined = |world: &World| world.resource::<LabSetup>().is_joined;
    let join =
        bind(move |world| Caption(if is_joined(world) { "Just watch" } else { "Join in" }.into()));
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        row_gap: px(GAP),
        column_gap: px(if columns > 3 { 3.0 } else { GAP }),
        flex_shrink: 0.0,
        ..default()
    };
    (
        grid,
        children![
            (button("Take a tour", Look::Chosen, go_to(Drawer::Tour)), if_offered(true)),
            (button("No tour", Look::Plain, decline), if_offered(true)),
            (opens("Inside", Drawer::Inside), if_offered(false)),
            (opens("Your scene", Drawer::Scene), if_offered(false)),
            opens("Rules", Drawer::Rules),
            opens("Many games", Drawer::ManyGames),
            (does("Join in", actions::join_or_leave), join, lit_if(is_joined)),
            opens("Menu", Drawer::Menu),
        ],
    )
}
