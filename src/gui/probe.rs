//! What is on screen, as one line of JSON, so that tests of the real window can wait on state.
//!
//! It is for this project's tests only, and its format may change.

use bevy::{
    diagnostic::FrameCount,
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Button, Slider},
    window::PrimaryWindow,
};
use serde_json::json;

use super::{
    arcade::state::ArcadeMenu,
    kit::text_field::Editing,
    laboratory::{
        drawer::Drawer,
        game::{playback::Playback, record::Record, setup::LabSetup},
        series::{SeriesList, watched::Watched},
    },
    services::{notice::Showing, platform, screens::Screen, settings::settings},
    title::TitleMenu,
};
use crate::{
    bop::{boulders::Boulder, levels::Level, messages::GameEvent, run::Run},
    eater::play::GameState,
    physics::{Position, Velocity},
};

pub(super) fn plugin(app: &mut App) {
    if platform::is_probed() {
        app.add_systems(Last, report);
    }
}

/// The name of each control that can be pressed now, and where it is in the window.
pub(super) fn controls(
    window: Single<&Window, With<PrimaryWindow>>,
    widgets: Query<
        (&Name, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>),
        (Or<(With<Button>, With<Slider>)>, Without<InteractionDisabled>),
    >,
) -> Vec<(String, Rect)> {
    let scale = window.scale_factor();
    let shown = widgets.iter().filter(|(_, node, ..)| !node.is_empty());
    shown
        .map(|(name, node, place, clip)| {
            let Rect { min, max } = part_in_view(node, place, clip);
            (name.to_string(), Rect { min: min / scale, max: max / scale })
        })
        .collect()
}

/// In physical pixels. A list may have scrolled some of it out of view.
pub(super) fn part_in_view(
    node: &ComputedNode,
    place: &UiGlobalTransform,
    clip: Option<&CalculatedClip>,
) -> Rect {
    let whole = Rect::from_center_size(place.translation, node.size());
    clip.map_or(whole, |clip| whole.intersect(clip.clip))
}

/// The name of the menu that is up, on any screen.
pub(super) fn menu(world: &World) -> String {
    let title = world.get_resource::<State<TitleMenu>>().map(|menu| format!("{:?}", **menu));
    let arcade = world.get_resource::<State<ArcadeMenu>>().map(|menu| format!("{:?}", **menu));
    let lab = world.get_resource::<State<Drawer>>().map(|drawer| format!("{:?}", **drawer));
    title.or(arcade).or(lab).unwrap_or_default()
}

/// Where missiles have burst in this level.
fn bursts(mut events: MessageReader<GameEvent>, mut bursts: Local<Vec<[f64; 2]>>) -> Vec<[f64; 2]> {
    for event in events.read() {
        match event {
            GameEvent::LevelBegan => bursts.clear(),
            GameEvent::Burst { at } => bursts.push(at.to_array()),
            _ => {}
        }
    }
    bursts.clone()
}

fn report(
    world: &mut World,
    windows: &mut QueryState<&Window>,
    notices: &mut QueryState<&Showing>,
    ringed: &mut QueryState<&Name, (With<Outline>, With<TabIndex>)>,
    boulders: &mut QueryState<(&Position, &Velocity), With<Boulder>>,
) {
    let controls = world.run_system_cached(controls).unwrap_or_default().into_iter();
    let controls = controls.map(|(name, rect)| {
        (name, json!([rect.center().x, rect.center().y, rect.width(), rect.height()]))
    });
    let bursts = world.run_system_cached(bursts).unwrap_or_default();
    let boulders: Vec<_> =
        boulders.iter(world).map(|(at, pace)| [at.x, at.y, pace.x, pace.y]).collect();
    let ringed = ringed.iter(world).next().map(Name::as_str);
    let run = world.get_resource::<Run>();
    let game = world.get_resource::<GameState>();
    let status = json!({
        "frame": world.resource::<FrameCount>().0,
        "window": windows.single(world).ok().map(|window| window.size().to_array()),
        "screen": format!("{:?}", **world.resource::<State<Screen>>()),
        "menu": menu(world),
        "buttons": controls.collect::<serde_json::Map<_, _>>(),
        "ring": ringed,
        "notice": notices.iter(world).next().map(|notice| &notice.text),
        "game": run.map(|run| (run.seed, run.difficulty)),
        "field": run.map(|run| run.field),
        "level": run.map(|run| run.figures.level),
        "score": run.map(|run| run.figures.score),
        "levelTime": world.get_resource::<Level>().map(|level| level.time),
        "reducedMotion": settings(world).reduced_motion,
        "seconds": run.map(|run| run.figures.seconds),
        "shots": run.map(|run| run.figures.shots),
        "bursts": bursts,
        "boulders": boulders,
        "bodies": game.map(|game| game.bodies_left),
        "sceneBodies": world.resource::<LabSetup>().game.scene.as_ref().map(|it| it.scene.bodies().len()),
        "outcome": game.and_then(|game| game.outcome.as_ref()).map(ToString::to_string),
        "typing": world.contains_resource::<Editing>(),
        "hash": world.get_resource::<Record>().map(|record| record.hash.to_string()),
        "watched": world.resource::<Watched>().games_played(),
        "games": world.resource::<SeriesList>().games_played(),
        "running": world.resource::<SeriesList>().running_percent().is_some(),
        "paused": world.resource::<Playback>().is_paused,
        "time": game.map(|game| game.time),
    });
    platform::report(&status.to_string());
}

/// Lets the browser tests play the pinned bot runs.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = pinnedRuns)]
pub fn pinned_runs() -> String {
    crate::bop::pinned::report()
}
