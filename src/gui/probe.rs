//! What is on screen, as one line of JSON, so that tests of the real window can wait on state.
//!
//! It is for this project's tests only, and its shape is no promise.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use serde_json::json;

use super::{
    actions::{Action, PressGuard},
    lab::Lab,
    notice::Showing,
    screens::{Menu, Screen},
};
use crate::bop::{messages::Happening, run::Run};

#[derive(SystemParam)]
pub(super) struct Probe<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    guard: Res<'w, PressGuard>,
    run: Res<'w, Run>,
    lab: Option<Res<'w, Lab>>,
    frames: Res<'w, bevy::diagnostic::FrameCount>,
    buttons: Query<'w, 's, (&'static Action, &'static ComputedNode, &'static UiGlobalTransform)>,
    notices: Query<'w, 's, &'static Showing>,
    happenings: MessageReader<'w, 's, Happening>,
    bursts: Local<'s, Vec<[f64; 2]>>,
}

impl Probe<'_, '_> {
    pub fn report(&mut self) -> String {
        for happening in self.happenings.read() {
            match happening {
                Happening::LevelBegan => self.bursts.clear(),
                Happening::Burst { at } => self.bursts.push(at.to_array()),
                _ => {}
            }
        }
        let scale = self.window.scale_factor();
        let buttons =
            self.buttons.iter().filter(|_| !self.guard.is_up()).map(|(action, node, place)| {
                let (centre, size) = (place.translation / scale, node.size() / scale);
                (format!("{action:?}"), json!([centre.x, centre.y, size.x, size.y]))
            });
        let watched = self.lab.as_ref().and_then(|lab| lab.watched.first());
        json!({
            "frame": self.frames.0,
            "window": self.window.size().to_array(),
            "screen": format!("{:?}", **self.screen),
            "menu": format!("{:?}", **self.menu),
            "buttons": buttons.collect::<serde_json::Map<_, _>>(),
            "notice": self.notices.iter().next().map(|notice| &notice.text),
            "seconds": self.run.figures.seconds,
            "shots": self.run.figures.shots,
            "bursts": *self.bursts,
            "bodies": watched.map(|watched| watched.game.bodies_left()),
            "outcome": watched.and_then(|watched| watched.game.outcome()).map(ToString::to_string),
            "typing": self.lab.as_ref().is_some_and(|lab| lab.typing.is_some()),
            "hash": watched.map(|watched| watched.hash.to_string()),
            "games": self.lab.as_ref().map(|lab| lab.series.games_played()),
        })
        .to_string()
    }
}

/// Lets the browser tests play the pinned bot runs.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = pinnedRuns)]
pub fn pinned_runs() -> String {
    crate::bop::pinned::report()
}
