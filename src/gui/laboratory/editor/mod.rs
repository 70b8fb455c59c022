//! Editing a scene. Each change starts the game afresh and holds it at time 0, so the arena shows it.

pub mod controls;
mod edits;
pub mod files;
pub mod handles;
pub mod intents;
mod property;
mod shelf;
mod view;

use bevy::{math::DVec2, picking::pointer::PointerPress, prelude::*};

pub use self::shelf::{Draft, MOST_SCENES, Shelf};
use super::{
    LabSystems,
    drawer::Drawer,
    game::{setup::LabSetup, view::arena},
};
use crate::eater::{Body, Rules};

/// The limit on an edited scene, since each undo step stores a full copy.
pub const MAX_BODIES: usize = 2000;

#[derive(Resource, Default)]
pub struct Editor {
    /// The id of the body being edited.
    selected: usize,
    pub shelf: Shelf,
    /// What the editor put in place of random bodies as it opened, and the rules before that. If it closes with
    /// that unchanged, the random bodies return under those rules.
    untouched: Option<(Draft, Rules)>,
    /// The changes of one drag are undone together.
    pub is_mid_drag: bool,
}

pub(super) fn plugin(app: &mut App) {
    let end_drag = |pointers: Query<&PointerPress>, mut editor: ResMut<Editor>| {
        if editor.is_mid_drag && !pointers.iter().any(PointerPress::is_any_pressed) {
            editor.is_mid_drag = false;
        }
    };
    app.init_resource::<Editor>()
        .add_plugins((
            edits::plugin,
            intents::plugin,
            files::plugin,
            handles::plugin,
            controls::plugin,
        ))
        .add_systems(
            Update,
            view::draw.after(arena::draw).run_if(in_state(Drawer::Scene)).in_set(LabSystems::Paint),
        )
        .add_systems(Update, (end_drag, shelve_scene).chain().in_set(LabSystems::Follow));
}

/// Whatever scene is on screen can be brought back, be it from the editor, a file or a link.
fn shelve_scene(lab: Res<LabSetup>, mut editor: ResMut<Editor>) {
    if (lab.is_changed() || editor.is_changed())
        && let Some(draft) = editor.scene_on_screen(&lab)
    {
        editor.shelf.turn_to(draft);
    }
}

impl Editor {
    /// The body being edited, and its id.
    fn selected<'a>(&self, lab: &'a LabSetup) -> Option<(usize, &'a Body)> {
        let id = self.selected.min(bodies(lab).len().checked_sub(1)?);
        Some((id, &bodies(lab)[id]))
    }

    /// Keeps the scene on screen when the editor closes, even if it is unchanged.
    pub fn keep(&mut self) {
        self.untouched = None;
    }

    /// None also while the player is only having a look at the editor.
    pub fn scene_on_screen(&self, lab: &LabSetup) -> Option<Draft> {
        Draft::of(&lab.game)
            .filter(|draft| self.untouched.as_ref().is_none_or(|(first, _)| first != draft))
    }
}

/// The scene's own bodies, without the random dots around them.
fn bodies(lab: &LabSetup) -> &[Body] {
    lab.game.scene.as_ref().map_or(&[], |named| named.scene.bodies())
}

/// To a tenth of a unit, which keeps a link short.
fn tidy(vector: DVec2) -> DVec2 {
    (vector * 10.0).round() / 10.0 + 0.0
}
