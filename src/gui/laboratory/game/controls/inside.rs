//! The drawer that shows how the game is worked out, and looks closely at it.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    eater::RuleId,
    gui::{
        kit::{
            button::{Look, button, lit_if},
            canvas::canvas,
            layout::{row, sharing},
        },
        laboratory::{
            game::{
                camera::{
                    selection::{Selection, select_next},
                    zoom::Zoom,
                },
                intents::GameIntent,
                panes::Panes,
                setup::{LabSetup, ShowsQuadtree},
                view::masses::MassChart,
            },
            widgets::{close_button, explained, heading, intent_button, setting_row},
        },
    },
};

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    drawer.spawn((row(), children![heading("Inside"), close_button()]));
    let compare =
        explained("Side by side", "exact, and once a frame", GameIntent::ToggleSideBySide);
    let show_tree = explained("Quadtree", "how neighbours are found", GameIntent::ToggleQuadtree);
    drawer.spawn((
        row(),
        children![
            (compare, lit_if(|world| world.resource::<LabSetup>().is_side_by_side)),
            (show_tree, lit_if(|world| world.resource::<ShowsQuadtree>().0)),
        ],
    ));
    drawer.spawn(setting_row(RuleId::Speed));
    let select = |_: On<Activate>, panes: Panes, mut selection: ResMut<Selection>| {
        select_next(&panes, &mut selection)
    };
    let zoom_by = |factor| move |_: On<Activate>, mut zoom: ResMut<Zoom>| zoom.zoom_by(factor);
    drawer.spawn((
        row(),
        children![
            intent_button("Step", GameIntent::Step),
            button("Select next", Look::Plain, select),
            button("Zoom out", Look::Plain, zoom_by(0.5)),
            button("Fit", Look::Plain, |_: On<Activate>, mut zoom: ResMut<Zoom>| zoom.fit()),
            button("Zoom in", Look::Plain, zoom_by(2.0)),
        ],
    ));
    drawer.spawn((MassChart, canvas(sharing(default()))));
}
