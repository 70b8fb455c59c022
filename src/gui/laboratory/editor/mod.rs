//! Editing a scene. Each change starts the game afresh and holds it at time 0, so the arena shows it.

pub mod controls;
mod edits;
pub mod files;
pub mod handles;
pub mod intents;
mod property;
mod view;

use std::collections::VecDeque;

use bevy::{math::DVec2, picking::pointer::PointerPress, prelude::*};

use super::{
    LabSystems,
    drawer::Drawer,
    game::{setup::LabSetup, view::arena},
};
use crate::eater::{
    Body, Rules,
    hash::Fnv1a,
    setup::{NamedScene, Setup},
};

/// The limit on an edited scene, since each undo step stores a full copy.
pub const MAX_BODIES: usize = 2000;
const MAX_UNDO: usize = 200;

/// A scene that was made here, with the rules that it was last played by.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub scene: NamedScene,
    pub rules: Rules,
}

impl Draft {
    pub fn of(game: &Setup) -> Option<Self> {
        Some(Self { scene: game.scene.clone()?, rules: game.rules.clone() })
    }

    /// Puts this scene in `game`. The game keeps its rules, unless its arena is too small for the scene.
    fn put_in(self, game: &mut Setup) {
        if !self.scene.scene.bodies().iter().all(|body| body.position.cmple(game.rules.arena).all())
        {
            game.rules = self.rules;
        }
        game.scene = Some(self.scene);
    }
}

/// What Undo goes back to.
#[derive(Clone)]
enum Before {
    /// The scene before a change, and the id of the body that was selected.
    Change(Draft, usize),
    OtherScene(Draft),
}

#[derive(Resource, Default)]
pub struct Editor {
    /// The id of the body being edited.
    selected: usize,
    undo: VecDeque<Before>,
    /// The scene last edited here, kept so that it survives a switch to random bodies.
    last: Option<Draft>,
    /// Those that were made here before it, oldest first. Undo leads back to them.
    earlier: Vec<Draft>,
    /// The hash of the scene that was generated as the editor opened, and the rules before that. If the
    /// editor closes with that scene unchanged, the random bodies return under those rules.
    untouched: Option<(Fnv1a, Rules)>,
    /// The changes of one drag are undone together.
    pub is_mid_drag: bool,
}

pub(super) fn plugin(app: &mut App) {
    let end_drag = |pointers: Query<&PointerPress>, mut editor: ResMut<Editor>| {
        editor.is_mid_drag &= pointers.iter().any(PointerPress::is_any_pressed);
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
        .add_systems(Update, (end_drag, note_rules).chain().in_set(LabSystems::Follow));
}

fn note_rules(lab: Res<LabSetup>, mut editor: ResMut<Editor>) {
    if lab.is_changed()
        && lab.game.scene.as_ref().is_some_and(|scene| editor.is_latest_draft(scene))
    {
        editor.last = Draft::of(&lab.game);
    }
}

impl Editor {
    /// The body being edited, and its id.
    fn selected<'a>(&self, lab: &'a LabSetup) -> Option<(usize, &'a Body)> {
        let id = self.selected.min(bodies(lab).len().checked_sub(1)?);
        Some((id, &bodies(lab)[id]))
    }

    /// Keeps the generated scene when the editor closes, even if it is unchanged.
    pub fn keep(&mut self) {
        self.untouched = None;
    }

    /// Whether this is the latest scene that was edited here.
    pub fn is_latest_draft(&self, scene: &NamedScene) -> bool {
        self.last.as_ref().is_some_and(|last| last.scene.hash == scene.hash)
    }

    /// Whether `scene` is the one that was generated as the editor opened, still unchanged.
    pub fn is_untouched_default(&self, scene: &NamedScene) -> bool {
        self.untouched.as_ref().is_some_and(|(hash, _)| *hash == scene.hash)
    }

    /// The scenes that were made here, oldest first.
    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.earlier.iter().filter(|draft| !self.is_latest_draft(&draft.scene)).chain(&self.last)
    }

    /// Restores a scene from an earlier visit as the latest one edited.
    pub fn adopt(&mut self, draft: Draft) {
        if let Some(last) = self.last.replace(draft) {
            self.shelve(last);
        }
    }

    /// Stores a scene that is about to be replaced, so that Undo can return to it.
    fn shelve(&mut self, draft: Draft) {
        self.add_earlier(draft.clone());
        self.remember(Before::OtherScene(draft));
    }

    fn add_earlier(&mut self, draft: Draft) {
        self.earlier.retain(|earlier| earlier.scene.hash != draft.scene.hash);
        self.earlier.push(draft);
    }

    fn remember(&mut self, before: Before) {
        self.undo.push_back(before);
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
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
