//! The laboratory's buttons and shortcuts.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    LabSystems,
    arena_view::ShowsQuadtree,
    panes::{self, Panes},
    parameters::{Parameter, Preset},
    playback::Playback,
    selection::{Selection, select_next},
    series::Series,
    setup::LabSetup,
    share,
    start::{attempt, start},
    zoom::Zoom,
};
use crate::{
    eater::{Error, Rule, experiment::fresh_seed},
    gui::{
        kit::{
            binding::bind,
            button::{self, Caption, Look, button, go_to},
            layout,
            text::grouped,
            text_field::{choice_field, text_field},
        },
        services::{
            platform::{self, PlatformRequest},
            screens::Screen,
            settings::settings,
            shortcuts::{Shortcut, send},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_shortcuts.in_set(LabSystems::Act));
}

fn follow_shortcuts(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    mut playback: ResMut<Playback>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Back => commands.set_state(Screen::Title),
            Shortcut::Pause => commands.queue(attempt(play_or_pause)),
            Shortcut::Character('n') => commands.queue(attempt(new_game)),
            Shortcut::Character('r') => commands.queue(attempt(|world| replay(world, |_| {}))),
            Shortcut::Character('.') => playback.step(),
            _ => {}
        }
    }
}

fn play_or_pause(world: &mut World) -> Result<(), Error> {
    if panes::are_over(world) {
        return new_game(world);
    }
    world.resource_mut::<Playback>().is_paused ^= true;
    Ok(())
}

fn new_game(world: &mut World) -> Result<(), Error> {
    replay(world, |lab| lab.game.seed = fresh_seed())
}

fn replay(world: &mut World, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
    world.resource_mut::<Playback>().is_paused = false;
    start(world, change)
}

/// An observer that tries `action`, and says why if it is refused.
fn tries(
    action: impl Fn(&mut World) -> Result<(), Error> + Copy + Send + 'static,
) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.queue(attempt(action))
}

fn lit_if(is_on: impl Fn(&World) -> bool + Send + Sync + 'static) -> impl Bundle {
    bind(move |world| Look::chosen_if(is_on(world)))
}

pub fn transport() -> impl Bundle {
    let play_or_pause = bind(|world| {
        let is_still = world.resource::<Playback>().is_paused || panes::are_over(world);
        Caption(if is_still { "Play" } else { "Pause" }.into())
    });
    (
        layout::row(),
        children![
            button("Title", Look::Plain, go_to(Screen::Title)),
            (button("Pause", Look::Primary, send(Shortcut::Pause)), play_or_pause),
            button("Step", Look::Plain, send(Shortcut::Character('.'))),
            button("New game", Look::Plain, send(Shortcut::Character('n'))),
            button("Same again", Look::Plain, send(Shortcut::Character('r'))),
        ],
    )
}

pub fn rules(panel: &mut ChildSpawnerCommands) {
    panel.spawn(layout::row()).with_children(|row| {
        for (name, preset) in [
            ("Classic", Preset::Classic),
            ("No head start", Preset::NoHeadStart),
            ("Large crowd", Preset::LargeCrowd),
        ] {
            let choose = tries(move |world| {
                start(world, |lab| (lab.game.rules, lab.game.scene) = (preset.rules(), None))
            });
            let is_in_force = move |world: &World| {
                let game = &world.resource::<LabSetup>().game;
                game.scene.is_none() && game.rules == preset.rules()
            };
            row.spawn((button(name, Look::Plain, choose), lit_if(is_in_force)));
        }
    });
    for parameters in [
        &[Rule::Dots, Rule::Speed].map(Parameter::Rule)[..],
        &[Rule::Giants, Rule::GiantMass].map(Parameter::Rule),
        &[Rule::Heading, Rule::Growth, Rule::Collisions].map(Parameter::Rule),
        &[Parameter::Seed],
    ] {
        panel
            .spawn(layout::row())
            .with_children(|row| parameters.iter().for_each(|&which| field(row, which)));
    }
}

pub fn series(panel: &mut ChildSpawnerCommands) {
    let toggle = tries(|world| {
        let seed = world.resource::<LabSetup>().game.seed;
        world.resource_mut::<Series>().toggle(seed)
    });
    let caption =
        bind(|world| {
            let series = world.resource::<Series>();
            Caption(series.goal().map_or_else(
                || format!("Run {} games", grouped(series.length)),
                |_| "Cancel".into(),
            ))
        });
    panel.spawn(layout::row()).with_children(|row| {
        field(row, Parameter::Games);
        row.spawn((
            button("Run", Look::Plain, toggle),
            caption,
            lit_if(|world| world.resource::<Series>().goal().is_some()),
        ));
    });
}

pub fn tools(panel: &mut ChildSpawnerCommands) {
    let compare = tries(|world| replay(world, |lab| lab.is_side_by_side ^= true));
    let show_tree = |_: On<Activate>, mut shows: ResMut<ShowsQuadtree>| shows.0 ^= true;
    let select = |_: On<Activate>, panes: Panes, mut selection: ResMut<Selection>| {
        select_next(&panes, &mut selection)
    };
    panel.spawn((
        layout::row(),
        children![
            (
                button("Side by side", Look::Plain, compare),
                lit_if(|world| world.resource::<LabSetup>().is_side_by_side)
            ),
            (
                button("Quadtree", Look::Plain, show_tree),
                lit_if(|world| world.resource::<ShowsQuadtree>().0)
            ),
            button("Select next", Look::Plain, select),
        ],
    ));
    let zoom_by = |factor| move |_: On<Activate>, mut zoom: ResMut<Zoom>| zoom.zoom_by(factor);
    let mute = bind(|world| Caption(if settings(world).muted { "Unmute" } else { "Mute" }.into()));
    panel.spawn((
        layout::row(),
        children![
            button("Zoom out", Look::Plain, zoom_by(0.5)),
            button("Fit", Look::Plain, |_: On<Activate>, mut zoom: ResMut<Zoom>| *zoom = default()),
            button("Zoom in", Look::Plain, zoom_by(2.0)),
            (button("Mute", Look::Plain, send(Shortcut::Mute)), mute),
        ],
    ));
    let pick = |_: On<Activate>, mut requests: MessageWriter<PlatformRequest>| {
        requests.write(PlatformRequest::PickFile);
    };
    panel.spawn((
        layout::row(),
        children![
            button(
                if platform::IS_WEB { "Copy link" } else { "Copy command" },
                Look::Plain,
                tries(share::copy)
            ),
            button("Save CSV", Look::Plain, tries(share::save_series)),
            button("Open scene", Look::Plain, pick),
        ],
    ));
}

/// A value under its name. A number has − and + beside it, and can be pressed to type one.
fn field(row: &mut ChildSpawnerCommands, parameter: Parameter) {
    let name = parameter.name();
    let step = |is_up| tries(move |world| parameter.step(world, is_up));
    let mut cell = row.spawn(Node { column_gap: px(2), ..layout::sharing(layout::row()) });
    if parameter.is_choice() {
        let value = move |world: &World| {
            let is_both = parameter == Parameter::Rule(Rule::Collisions)
                && world.resource::<LabSetup>().is_side_by_side;
            if is_both { "both".to_owned() } else { parameter.value(world) }
        };
        cell.with_child(choice_field(name, value, step(true)));
        return;
    }
    let stepper = |sign, is_up| {
        button::named(format!("{name} {sign}"), sign, Look::Plain, button::small(), step(is_up))
    };
    let set = move |typed: On<ValueChange<String>>, mut commands: Commands| {
        let typed = typed.value.clone();
        commands.queue(attempt(move |world| parameter.set(world, &typed)));
    };
    let value = text_field(name.clone(), move |world| parameter.value(world), set);
    cell.insert(children![stepper("−", false), value, stepper("+", true)]);
}
