//! The laboratory's buttons.

use bevy::prelude::*;

use super::{Knob, Lab, LabAction, Preset, Tab, is_open};
use crate::{
    eater::Rule,
    gui::{
        Frame,
        actions::Action,
        platform,
        saves::Saves,
        theme::{
            Panel, palette,
            widget::{self, Look, button_row},
        },
    },
};

/// A place in the layout for a group of buttons.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Controls {
    Transport,
    Tabs,
    Rules,
    Series,
    Tools,
}

impl Controls {
    pub fn slot(self) -> (Self, Node) {
        (self, Node { flex_shrink: 0.0, ..widget::column() })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(Frame::Rebuild).run_if(is_open));
}

pub(super) fn fill(
    mut commands: Commands,
    lab: Res<Lab>,
    saves: Res<Saves>,
    slots: Query<(Entity, &Controls)>,
) {
    for (slot, controls) in &slots {
        commands.spawn((Panel, widget::column(), ChildOf(slot))).with_children(|panel| {
            match controls {
                Controls::Transport => transport(panel, &lab),
                Controls::Tabs => {
                    let tabs = [
                        ("Rules", Tab::Rules),
                        ("Wins", Tab::Wins),
                        ("Mass", Tab::Mass),
                        ("Tools", Tab::Tools),
                    ];
                    button_row(
                        panel,
                        &tabs.map(|(name, tab)| switch(name, LabAction::Show(tab), lab.tab == tab)),
                    );
                }
                Controls::Rules => rules(panel, &lab),
                Controls::Series => series(panel, &lab),
                Controls::Tools => tools(panel, &lab, saves.settings().muted),
            }
        });
    }
}

fn switch(label: &str, action: LabAction, is_on: bool) -> (&str, Action, Look) {
    (label, Action::Lab(action), Look::chosen_if(is_on))
}

fn plain(label: &str, action: LabAction) -> (&str, Action, Look) {
    switch(label, action, false)
}

fn transport(panel: &mut ChildSpawnerCommands, lab: &Lab) {
    button_row(
        panel,
        &[
            ("Title", Action::Title, Look::Plain),
            (
                if lab.is_paused || lab.is_over() { "Play" } else { "Pause" },
                Action::TogglePause,
                Look::Primary,
            ),
            plain("Step", LabAction::Step),
            plain("New game", LabAction::NewGame),
            plain("Same again", LabAction::SameAgain),
        ],
    );
}

fn rules(panel: &mut ChildSpawnerCommands, lab: &Lab) {
    let presets = [
        ("Classic", Preset::Classic),
        ("No head start", Preset::NoHeadStart),
        ("Large crowd", Preset::LargeCrowd),
    ];
    let is_in_force =
        |preset: Preset| lab.setup.scene.is_none() && preset.rules() == lab.setup.rules;
    button_row(
        panel,
        &presets.map(|(name, preset)| switch(name, LabAction::Preset(preset), is_in_force(preset))),
    );
    for knobs in [
        &[Rule::Dots, Rule::Speed].map(Knob::Rule)[..],
        &[Rule::Giants, Rule::GiantMass].map(Knob::Rule),
        &[Rule::Heading, Rule::Growth, Rule::Collisions].map(Knob::Rule),
        &[Knob::Seed],
    ] {
        panel
            .spawn(widget::row())
            .with_children(|row| knobs.iter().for_each(|&which| knob(row, lab, which)));
    }
}

fn series(panel: &mut ChildSpawnerCommands, lab: &Lab) {
    let is_running = lab.series.goal().is_some();
    let label = if is_running {
        "Cancel".to_owned()
    } else {
        format!("Run {} games", widget::grouped(lab.series.length))
    };
    panel.spawn(widget::row()).with_children(|row| {
        knob(row, lab, Knob::Games);
        row.spawn(widget::button(
            &label,
            Action::Lab(LabAction::ToggleSeries),
            Look::chosen_if(is_running),
            widget::wide_button_node(),
        ));
    });
}

fn tools(panel: &mut ChildSpawnerCommands, lab: &Lab, is_muted: bool) {
    button_row(
        panel,
        &[
            switch("Side by side", LabAction::ToggleSideBySide, lab.is_side_by_side),
            switch("Quadtree", LabAction::ToggleTree, lab.shows_tree),
            plain("Select next", LabAction::SelectNext),
        ],
    );
    button_row(
        panel,
        &[
            plain("Zoom out", LabAction::ZoomOut),
            plain("Fit", LabAction::ZoomToFit),
            plain("Zoom in", LabAction::ZoomIn),
            (if is_muted { "Unmute" } else { "Mute" }, Action::ToggleMute, Look::Plain),
        ],
    );
    button_row(
        panel,
        &[
            plain(if platform::IS_WEB { "Copy link" } else { "Copy command" }, LabAction::Copy),
            plain("Save CSV", LabAction::SaveSeries),
            plain("Open scene", LabAction::OpenScene),
        ],
    );
}

/// A value under its name. A number has − and + beside it, and can be pressed to type one.
fn knob(row: &mut ChildSpawnerCommands, lab: &Lab, knob: Knob) {
    let typed = lab.typing.as_ref().filter(|(typing, _)| *typing == knob);
    let value = match (typed, knob) {
        (Some((_, text)), _) => format!("{text}_"),
        (None, Knob::Rule(Rule::Collisions)) if lab.is_side_by_side => "both".to_owned(),
        (None, _) => lab.value_of(knob),
    };
    let look = Look::chosen_if(typed.is_some());
    row.spawn(Node { column_gap: px(2), ..widget::sharing(widget::row()) }).with_children(|cell| {
        let stepper = |label, action| {
            (!knob.is_choice()).then(|| {
                widget::button(label, Action::Lab(action), Look::Plain, widget::button_node())
            })
        };
        stepper("−", LabAction::Lower(knob)).map(|button| cell.spawn(button).id());
        let node = Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::ZERO,
            overflow: Overflow::clip(),
            ..widget::wide_button_node()
        };
        cell.spawn((
            widget::control(Action::Lab(LabAction::Edit(knob)), look, node),
            children![
                (
                    widget::text(
                        knob.name(),
                        13.0,
                        if typed.is_some() { palette::INK } else { palette::QUIET }
                    ),
                    TextLayout::no_wrap()
                ),
                widget::bold(value, 15.0, look.ink()),
            ],
        ));
        stepper("+", LabAction::Raise(knob)).map(|button| cell.spawn(button).id());
    });
}
