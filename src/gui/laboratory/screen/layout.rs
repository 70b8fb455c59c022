//! Where the arena, the standings and the controls go in each shape of window.

use bevy::prelude::*;

use super::{
    buttons, drawers,
    line::{line, premise, question},
    pointer,
};
use crate::gui::{
    kit::{
        binding::bind,
        canvas::canvas,
        layout::{self, GAP, column, row, sharing, shown_if},
        palette, text,
        window_shape::{WindowShape, add_panel},
    },
    laboratory::{
        drawer::Drawer,
        game::{
            setup::{LabSetup, Pane},
            view::{celebration::banner, ranking::RankingChart},
        },
        series::tally::TallyChart,
    },
    services::screens::Screen,
};

const SIDE_WIDTH: f32 = 210.0;
const DRAWER_WIDTH: f32 = 372.0;
/// What the fullest drawer needs.
const DRAWER_HEIGHT: f32 = 294.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Screen::Laboratory, spawn);
}

fn spawn(mut commands: Commands, shape: Res<WindowShape>) -> Entity {
    let root = Node {
        flex_direction: if *shape == WindowShape::Short {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        align_items: AlignItems::Stretch,
        padding: if *shape == WindowShape::Roomy {
            UiRect::axes(px(10), px(4))
        } else {
            px(4).all()
        },
        column_gap: px(8),
        row_gap: px(4),
        ..layout::whole_window()
    };
    let fill = match *shape {
        WindowShape::Roomy => roomy,
        WindowShape::Narrow => narrow,
        WindowShape::Short => short,
    };
    commands.spawn((Name::new("Laboratory"), root)).with_children(fill).id()
}

fn is_closed(world: &World) -> bool {
    Drawer::of(world) == Drawer::Closed
}

fn roomy(root: &mut ChildSpawnerCommands) {
    root.spawn(status_line(16.0, 24.0));
    root.spawn(Node { column_gap: px(10), ..sharing(default()) }).with_children(|both| {
        both.spawn((
            Node { row_gap: px(2), ..sharing(column()) },
            children![arenas(sharing(row())), buttons::transport(true)],
        ));
        both.spawn(Node { padding: UiRect::top(px(2)), ..column() }).with_children(|side| {
            drawers::spawn(side, |_| Node { width: px(DRAWER_WIDTH), ..sharing(column()) });
            let heading = children![
                (text::bold("", 17.0, palette::GOLD), bind(|world| Text(question(world).into()))),
                (
                    text::plain("", 13.0, palette::QUIET),
                    text::full_width(),
                    bind(|world| Text(premise(world)))
                ),
            ];
            let chart = Node { max_height: px(172), ..sharing(default()) };
            side.spawn((
                Node { width: px(SIDE_WIDTH), ..sharing(column()) },
                shown_if(is_closed),
                children![
                    (Node { row_gap: px(0), min_height: px(62), ..column() }, heading),
                    (RankingChart, canvas(chart.clone())),
                    (TallyChart, canvas(chart)),
                ],
            ));
            // The buttons stay in place as a drawer opens, so that a second press closes it.
            let corner = Node { width: px(SIDE_WIDTH), align_self: AlignSelf::End, ..column() };
            let unless_guided =
                shown_if(|world| !matches!(Drawer::of(world), Drawer::Tour | Drawer::Lesson));
            side.spawn((corner, unless_guided, children![buttons::drawer_buttons(2)]));
        });
    });
}

fn narrow(root: &mut ChildSpawnerCommands) {
    root.spawn(status_line(13.0, 36.0));
    // The preferred height fits the default arena turned on its side. It shrinks if room is short.
    root.spawn(arenas(Node { flex_basis: vw(148), min_height: px(0), ..column() }));
    root.spawn(buttons::transport(true));
    root.spawn(standings(Node { min_height: px(64), ..sharing(row()) }));
    root.spawn((column(), shown_if(is_closed), children![buttons::drawer_buttons(6)]));
    let has_chart = |drawer| matches!(drawer, Drawer::ManyGames | Drawer::Lesson);
    let height = |drawer| Node {
        flex_basis: percent(if has_chart(drawer) { 60 } else { 44 }),
        min_height: px(DRAWER_HEIGHT),
        flex_shrink: 0.0,
        ..column()
    };
    drawers::spawn(root, height);
}

/// The arena has the whole height, unless a drawer leaves it too narrow for that.
fn short(root: &mut ChildSpawnerCommands) {
    let if_open = || (column(), shown_if(|world| !is_closed(world)));
    root.spawn((
        sharing(column()),
        children![
            (if_open(), children![status_line(13.0, 54.0)]),
            arenas(sharing(row())),
            (if_open(), children![buttons::transport(false)]),
        ],
    ));
    root.spawn((
        Node { width: px(262), ..column() },
        shown_if(is_closed),
        children![
            status_line(13.0, 54.0),
            standings(sharing(row())),
            buttons::transport(false),
            buttons::drawer_buttons(3)
        ],
    ));
    drawers::spawn(root, |_| Node { width: px(DRAWER_WIDTH), flex_shrink: 0.0, ..column() });
}

/// Its height is set, so that the arena does not jump as the words change.
fn status_line(size: f32, height: f32) -> impl Bundle {
    let words = (
        (
            Name::new("Line"),
            text::plain("", size, palette::TEXT),
            text::centred(),
            text::full_width(),
        ),
        (bind(|world| Text(line(world).0)), bind(|world| TextColor(line(world).1))),
    );
    (
        Node { height: px(height), flex_shrink: 0.0, align_items: AlignItems::Center, ..default() },
        children![words],
    )
}

fn arenas(node: Node) -> impl Bundle {
    let arena =
        |pane| (pane, canvas(sharing(default())), pointer::observers(), children![banner(pane)]);
    let if_two = shown_if(|world| world.resource::<LabSetup>().panes().len() > 1);
    (
        Node { column_gap: px(GAP), row_gap: px(GAP), ..node },
        children![arena(Pane::Main), (arena(Pane::Comparison), if_two)],
    )
}

fn standings(node: Node) -> impl Bundle {
    let chart = || canvas(sharing(default()));
    (node, shown_if(is_closed), children![(RankingChart, chart()), (TallyChart, chart())])
}
