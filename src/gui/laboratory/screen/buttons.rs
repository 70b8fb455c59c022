//! The buttons that are always in view: the main one, and those that open the drawers.

use bevy::{prelude::*, ui_widgets::Activate};

use super::shortcuts::MainAction;
use crate::gui::{
    kit::{
        binding::bind,
        button::{self, Caption, Look, button, go_to, lit_if},
        layout::{self, GAP, row, shown_if},
    },
    laboratory::{drawer::Drawer, game::controls::timeline, join, tour::Tour},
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
        bind(|world| Caption(MainAction::of(world).caption().into())),
    );
    (row(), children![main, timeline::slider_with_track(), timeline::clock(has_clock)])
}

/// The drawers' buttons, in a grid of `columns`. While the tour is offered, its two buttons replace two of them.
pub fn drawer_buttons(columns: u16) -> impl Bundle {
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
    let grid = Node {
        row_gap: px(GAP),
        column_gap: px(if columns > 3 { 3.0 } else { GAP }),
        flex_shrink: 0.0,
        ..layout::grid(columns)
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
            join::button(),
            opens("Menu", Drawer::Menu),
        ],
    )
}
