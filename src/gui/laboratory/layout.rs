//! Where the laboratory's arenas, charts and controls go in each shape of window.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    captions::ArenaCaption,
    charts::Chart,
    controls,
    selection::{keep_on_drag, select_pressed},
    setup::{LabSetup, Pane},
    zoom::{pan_by_drag, zoom_by_wheel},
};
use crate::gui::{
    kit::{
        binding::bind,
        button::{Look, button},
        canvas::canvas,
        layout::{self, Shown, column, row, sharing},
        palette, text,
        window_shape::{WindowShape, add_panel},
    },
    services::screens::Screen,
};

const PANEL_WIDTH: f32 = 350.0;
const SUGGESTION: &str = "Try this: set 300 dots, turn on Side by side, and run 1,000 games. \
    Then raise the speed to 25 and run them again.\n\n\
    Exact collisions give the same answer. Looking only once a frame lets small dots slip through \
    each other, and makes the giants seem unbeatable.";

/// What a phone shows beside the arena. A roomy window shows them all at once.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Rules,
    Wins,
    Mass,
    Tools,
}

pub(super) fn plugin(app: &mut App) {
    add_panel(app.init_resource::<Tab>(), Screen::Laboratory, spawn);
}

fn spawn(mut commands: Commands, shape: Res<WindowShape>) -> Entity {
    let root = Node {
        flex_direction: if *shape == WindowShape::Narrow {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        align_items: AlignItems::Stretch,
        padding: px(if *shape == WindowShape::Roomy { 14 } else { 6 }).into(),
        column_gap: px(if *shape == WindowShape::Roomy { 14 } else { 8 }),
        row_gap: px(layout::GAP),
        ..layout::whole_window()
    };
    let side = match *shape {
        WindowShape::Narrow => Node { height: px(310), flex_shrink: 0.0, ..column() },
        WindowShape::Roomy | WindowShape::Short => {
            Node { width: px(PANEL_WIDTH), flex_shrink: 0.0, ..column() }
        }
    };
    let mut root = commands.spawn((Name::new("Laboratory"), root));
    root.with_children(|root| {
        root.spawn(sharing(column())).with_children(|main| games(main, *shape));
        root.spawn(side).with_children(if *shape == WindowShape::Roomy {
            all_controls
        } else {
            tabbed_controls
        });
    });
    root.id()
}

fn games(main: &mut ChildSpawnerCommands, shape: WindowShape) {
    main.spawn(controls::transport());
    // Two arenas lie whichever way leaves them larger.
    let panes =
        if shape == WindowShape::Narrow { column() } else { Node { column_gap: px(10), ..row() } };
    let second = bind(|world| Shown(world.resource::<LabSetup>().is_side_by_side));
    main.spawn((
        sharing(panes),
        children![arena(Pane::Main, shape), (arena(Pane::Comparison, shape), second)],
    ));
    main.spawn((
        ArenaCaption::Below,
        text::plain("", 13.0, palette::QUIET),
        text::centred(),
        Node { min_height: px(18), flex_shrink: 0.0, ..default() },
    ));
    if shape == WindowShape::Roomy {
        let strip = Node { height: px(200), column_gap: px(10), ..row() };
        main.spawn((strip, children![chart(Chart::Mass), chart(Chart::Wins)]));
    }
}

fn chart(chart: Chart) -> impl Bundle {
    (chart, canvas(sharing(default())))
}

fn arena(pane: Pane, shape: WindowShape) -> impl Bundle {
    let size = if shape == WindowShape::Roomy { 15.0 } else { 13.0 };
    let heading = (
        ArenaCaption::Above(pane),
        text::bold("", size, palette::TEXT),
        text::centred(),
        Node { min_height: px(20), ..default() },
    );
    let banner = (
        ArenaCaption::Winner(pane),
        text::bold("", if shape == WindowShape::Roomy { 36.0 } else { 18.0 }, palette::TEXT),
        Node {
            flex_shrink: 0.0,
            padding: UiRect::axes(px(16), px(6)),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        },
        (BackgroundColor(palette::PANEL), TextLayout::no_wrap()),
        (Visibility::Hidden, Pickable::IGNORE, ZIndex(1)),
    );
    let arena = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..sharing(default())
    };
    let pointers = (
        observe(zoom_by_wheel),
        observe(pan_by_drag),
        observe(select_pressed),
        observe(keep_on_drag),
    );
    (
        Node { row_gap: px(2), ..sharing(column()) },
        children![heading, (pane, canvas(arena), pointers, children![banner])],
    )
}

fn all_controls(side: &mut ChildSpawnerCommands) {
    let heading = |words, above| {
        (
            text::bold(words, 13.0, palette::QUIET),
            Node { margin: UiRect::top(px(above)), ..default() },
        )
    };
    side.spawn(heading("RULES", 0));
    controls::rules(side);
    side.spawn(heading("MANY GAMES", 8));
    controls::series(side);
    side.spawn(heading("LOOK AND SHARE", 8));
    controls::tools(side);
    // It shows only where the window is tall enough for all of it.
    let spare = Node {
        flex_wrap: FlexWrap::Wrap,
        overflow: Overflow::clip(),
        margin: UiRect::top(px(8)),
        ..sharing(column())
    };
    let whole_width = Node { width: percent(100), flex_shrink: 0.0, ..default() };
    let suggestion = (text::plain(SUGGESTION, 14.0, palette::QUIET), whole_width.clone());
    side.spawn((spare, children![whole_width, suggestion]));
}

fn tabbed_controls(side: &mut ChildSpawnerCommands) {
    side.spawn(row()).with_children(|row| {
        for (name, tab) in
            [("Rules", Tab::Rules), ("Wins", Tab::Wins), ("Mass", Tab::Mass), ("Tools", Tab::Tools)]
        {
            let show = move |_: On<Activate>, mut shown: ResMut<Tab>| *shown = tab;
            row.spawn((
                button(name, Look::Plain, show),
                bind(move |world| Look::chosen_if(*world.resource::<Tab>() == tab)),
            ));
        }
    });
    let page = |tab| (sharing(column()), bind(move |world| Shown(*world.resource::<Tab>() == tab)));
    side.spawn(page(Tab::Rules)).with_children(controls::rules);
    side.spawn(page(Tab::Wins)).with_children(controls::series).with_child(chart(Chart::Wins));
    side.spawn(page(Tab::Mass)).with_child(chart(Chart::Mass));
    side.spawn(page(Tab::Tools)).with_children(controls::tools);
}
