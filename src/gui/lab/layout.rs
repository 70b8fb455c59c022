//! Where the laboratory's stages, charts and controls go in each form of window.
//!
//! This frame outlives a rebuild of the panels, so that a press does not make the canvases blink.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Lab,
    canvas::canvas,
    charts::Chart,
    controls::{self, Controls},
    is_open,
    stage::{Caption, Stage},
};
use crate::gui::{
    Frame,
    form::Form,
    screens::Screen,
    theme::{
        palette,
        widget::{self, column, row, sharing},
    },
};

const PANEL_WIDTH: f32 = 350.0;
const SUGGESTION: &str = "Try this: set 300 dots, turn on Side by side, and run 1,000 games. \
    Then raise the speed to 25 and run them again.\n\n\
    Exact collisions give the same answer. Looking only once a frame lets small dots slip through \
    each other, and makes the giants seem unbeatable.";

/// What a phone shows beside the stage. A roomy window shows them all at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Rules,
    Wins,
    Mass,
    Tools,
}

/// What the frame was built for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Arrangement {
    form: Form,
    tab: Tab,
    stages: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.in_set(Frame::Rebuild).before(controls::fill).run_if(is_open));
}

fn arrange(
    mut commands: Commands,
    lab: Res<Lab>,
    form: Res<Form>,
    built: Option<Single<(Entity, &Arrangement)>>,
) {
    let wanted = Arrangement { form: *form, tab: lab.tab, stages: lab.watched.len() };
    match built.as_deref() {
        Some(&(_, &built)) if built == wanted => return,
        Some(&(entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let root = Node {
        flex_direction: if *form == Form::Narrow {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        align_items: AlignItems::Stretch,
        padding: px(if *form == Form::Roomy { 14 } else { 6 }).into(),
        column_gap: px(if *form == Form::Roomy { 14 } else { 8 }),
        row_gap: px(widget::GAP),
        ..widget::whole_window()
    };
    commands.spawn((wanted, root, TabGroup::new(0), DespawnOnExit(Screen::Lab))).with_children(
        |root| {
            root.spawn(sharing(column())).with_children(|main| {
                main.spawn(Controls::Transport.slot());
                // Two stages lie whichever way leaves them larger.
                let stages = if *form == Form::Narrow {
                    column()
                } else {
                    Node { column_gap: px(10), ..row() }
                };
                main.spawn(sharing(stages)).with_children(|stages| {
                    (0..wanted.stages).for_each(|pane| stage(stages, pane, *form))
                });
                main.spawn((
                    Caption::Below,
                    widget::text("", 13.0, palette::QUIET),
                    widget::centred(),
                    Node { min_height: px(18), flex_shrink: 0.0, ..default() },
                ));
                if *form == Form::Roomy {
                    let charts = children![
                        (Chart::Mass, canvas(sharing(default()))),
                        (Chart::Wins, canvas(sharing(default())))
                    ];
                    main.spawn((
                        Node { height: px(200), flex_shrink: 0.0, column_gap: px(10), ..row() },
                        charts,
                    ));
                }
            });
            let side = match *form {
                Form::Narrow => Node { height: px(310), flex_shrink: 0.0, ..column() },
                Form::Roomy | Form::Short => {
                    Node { width: px(PANEL_WIDTH), flex_shrink: 0.0, ..column() }
                }
            };
            root.spawn(side).with_children(|side| panel(side, wanted));
        },
    );
}

fn stage(parent: &mut ChildSpawnerCommands, pane: usize, form: Form) {
    let size = if form == Form::Roomy { 15.0 } else { 13.0 };
    let heading = (
        Caption::Above(pane),
        widget::bold("", size, palette::TEXT),
        widget::centred(),
        Node { min_height: px(20), ..default() },
    );
    let banner = (
        Caption::Winner(pane),
        widget::bold("", if form == Form::Roomy { 36.0 } else { 18.0 }, palette::TEXT),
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
    parent.spawn((
        Node { row_gap: px(2), ..sharing(column()) },
        children![heading, (Stage(pane), canvas(arena), children![banner])],
    ));
}

fn panel(side: &mut ChildSpawnerCommands, Arrangement { form, tab, .. }: Arrangement) {
    if form == Form::Roomy {
        for (heading, controls) in [
            ("RULES", Controls::Rules),
            ("MANY GAMES", Controls::Series),
            ("LOOK AND SHARE", Controls::Tools),
        ] {
            let margin = UiRect::top(px(if controls == Controls::Rules { 0 } else { 8 }));
            side.spawn((widget::bold(heading, 13.0, palette::QUIET), Node { margin, ..default() }));
            side.spawn(controls.slot());
        }
        // It shows only where the window is tall enough for all of it.
        let spare = Node {
            flex_wrap: FlexWrap::Wrap,
            overflow: Overflow::clip(),
            margin: UiRect::top(px(8)),
            ..sharing(column())
        };
        let whole_width = Node { width: percent(100), flex_shrink: 0.0, ..default() };
        let suggestion = (widget::text(SUGGESTION, 14.0, palette::QUIET), whole_width.clone());
        side.spawn((spare, children![whole_width, suggestion]));
        return;
    }
    side.spawn(Controls::Tabs.slot());
    match tab {
        Tab::Rules => side.spawn(Controls::Rules.slot()),
        Tab::Tools => side.spawn(Controls::Tools.slot()),
        Tab::Mass => side.spawn((Chart::Mass, canvas(sharing(default())))),
        Tab::Wins => {
            side.spawn(Controls::Series.slot());
            side.spawn((Chart::Wins, canvas(sharing(default()))))
        }
    };
}
