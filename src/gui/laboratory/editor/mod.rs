//! Editing a scene. Each change starts the game afresh and holds it at time 0, so the arena shows it.

pub mod controls;
pub mod handles;
mod view;

use std::collections::VecDeque;

use bevy::{math::DVec2, picking::pointer::PointerPress, prelude::*};

use super::{
    LabSystems,
    drawer::Drawer,
    game::{
        playback::Playback,
        setup::LabSetup,
        start::{attempt, start},
    },
};
use crate::eater::{
    Body, Error, Rules, Team,
    hash::Fnv1a,
    setup::{NamedScene, Setup},
};

/// Every step of undo holds a whole copy.
pub const MAX_BODIES: usize = 2000;
const MAX_UNDO: usize = 200;
const MOST_GIANTS_TAKEN_OVER: usize = 12;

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

    /// The present rules stay, unless their arena is too small for the scene.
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
    /// The latest that was made here, so that it outlasts a visit to random bodies.
    last: Option<Draft>,
    /// Those that were made here before it, oldest first. Undo leads back to them.
    earlier: Vec<Draft>,
    /// The scene that was made up on opening, and the rules before that. If it is closed untouched,
    /// the random bodies come back under those rules.
    untouched: Option<(Fnv1a, Rules)>,
    /// The changes of one drag are undone together.
    pub is_mid_drag: bool,
}

pub(super) fn plugin(app: &mut App) {
    let end_drag = |pointers: Query<&PointerPress>, mut editor: ResMut<Editor>| {
        editor.is_mid_drag &= pointers.iter().any(PointerPress::is_any_pressed);
    };
    app.init_resource::<Editor>()
        .add_plugins((handles::plugin, controls::plugin))
        .add_systems(
            Update,
            view::draw.after(super::game::view::arena::draw).in_set(LabSystems::Paint),
        )
        .add_systems(OnEnter(Drawer::Scene), |world: &mut World| attempt(open).apply(world))
        .add_systems(OnExit(Drawer::Scene), close)
        .add_systems(Update, (end_drag, note_rules).chain().in_set(LabSystems::Follow));
}

fn note_rules(lab: Res<LabSetup>, mut editor: ResMut<Editor>) {
    if lab.is_changed() && lab.game.scene.as_ref().is_some_and(|scene| editor.made(scene)) {
        editor.last = Draft::of(&lab.game);
    }
}

fn open(world: &mut World) -> Result<(), Error> {
    let mut game = world.resource::<LabSetup>().game.clone();
    let last = world.resource::<Editor>().last.clone();
    let (is_made_up, rules_before) = (game.scene.is_none(), game.rules.clone());
    if is_made_up {
        let random = game.starting_scene()?;
        let giants = random
            .bodies()
            .iter()
            .take((game.rules.giants as usize).clamp(1, MOST_GIANTS_TAKEN_OVER));
        game.rules.add_dots = game.rules.dots;
        match last.clone() {
            Some(last) => last.put_in(&mut game),
            None => game.scene = Some(NamedScene::unfiled(giants.cloned().map(tidied).collect())),
        }
    }
    if let Some(last) = last.filter(|last| game.scene.as_ref() != Some(&last.scene)) {
        world.resource_mut::<Editor>().shelve(last);
    }
    world.resource_mut::<Editor>().untouched =
        game.scene.as_ref().filter(|_| is_made_up).map(|scene| (scene.hash, rules_before));
    world.resource_mut::<Playback>().is_paused = true;
    start(world, |lab| *lab = LabSetup::of(game))
}

fn close(world: &mut World) {
    let hash = world.resource::<LabSetup>().game.scene.as_ref().map(|scene| scene.hash);
    if let Some((untouched, rules)) = world.resource_mut::<Editor>().untouched.take()
        && Some(untouched) == hash
    {
        attempt(|world| start(world, |lab| (lab.game.scene, lab.game.rules) = (None, rules)))
            .apply(world);
    }
    world.resource_mut::<Playback>().is_paused = world.resource::<LabSetup>().is_joined;
}

impl Editor {
    /// The scene is wanted as it is, even if it has not been touched.
    pub fn keep(&mut self) {
        self.untouched = None;
    }

    /// Whether this is the latest scene that was edited here.
    pub fn made(&self, scene: &NamedScene) -> bool {
        self.last.as_ref().is_some_and(|last| last.scene.hash == scene.hash)
    }

    /// Whether the scene on screen was only made up for the drawer to open on.
    pub fn shows_made_up(&self, scene: &NamedScene) -> bool {
        self.untouched.as_ref().is_some_and(|(hash, _)| *hash == scene.hash)
    }

    /// The scenes that were made here, oldest first.
    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.earlier.iter().filter(|draft| !self.made(&draft.scene)).chain(&self.last)
    }

    /// Takes up a scene of an earlier visit as the latest.
    pub fn adopt(&mut self, draft: Draft) {
        if let Some(last) = self.last.replace(draft) {
            self.shelve(last);
        }
    }

    /// Keeps a scene that another is about to take the place of.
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
pub fn bodies(world: &World) -> &[Body] {
    world.resource::<LabSetup>().game.scene.as_ref().map_or(&[], |named| named.scene.bodies())
}

pub fn selected(world: &World) -> Option<(usize, &Body)> {
    let id = world.resource::<Editor>().selected.min(bodies(world).len().checked_sub(1)?);
    Some((id, &bodies(world)[id]))
}

pub fn select(world: &mut World, id: usize) {
    world.resource_mut::<Editor>().selected = id % bodies(world).len().max(1);
}

/// To a tenth of a unit, which keeps a link short.
pub fn tidy(vector: DVec2) -> DVec2 {
    (vector * 10.0).round() / 10.0 + 0.0
}

fn tidied(body: Body) -> Body {
    Body { position: tidy(body.position), velocity: tidy(body.velocity), ..body }
}

/// Changes the bodies, given the selected one's id. If that is refused, nothing changes.
fn edit(world: &mut World, change: impl FnOnce(&mut Vec<Body>, usize)) -> Result<(), Error> {
    let (Some(before), Some((id, _))) =
        (Draft::of(&world.resource::<LabSetup>().game), selected(world))
    else {
        return Ok(());
    };
    let mut bodies = before.scene.scene.bodies().to_vec();
    change(&mut bodies, id);
    if !(1..=MAX_BODIES).contains(&bodies.len()) {
        return Err(Error::invalid(format_args!(
            "A scene that is edited here has from 1 to {MAX_BODIES} bodies."
        )));
    } else if bodies == before.scene.scene.bodies() {
        return Ok(());
    }
    let scene = NamedScene::unfiled(bodies.into_iter().collect());
    show(world, |game| game.scene = Some(scene))?;
    let mut editor = world.resource_mut::<Editor>();
    if !std::mem::replace(&mut editor.is_mid_drag, true) {
        editor.remember(Before::Change(before, id));
    }
    Ok(())
}

fn show(world: &mut World, change: impl FnOnce(&mut Setup)) -> Result<(), Error> {
    start(world, |lab| change(&mut lab.game))?;
    world.resource_mut::<Editor>().last = Draft::of(&world.resource::<LabSetup>().game);
    Ok(())
}

pub fn change_selected(world: &mut World, change: impl FnOnce(&mut Body)) -> Result<(), Error> {
    edit(world, |bodies, id| change(&mut bodies[id]))
}

/// Adds a body like the selected one, of the next team, where there is most room.
pub fn add(world: &mut World) -> Result<(), Error> {
    let arena = world.resource::<LabSetup>().game.rules.arena;
    edit(world, |bodies, id| {
        let clearance = |at: &DVec2| {
            bodies.iter().map(|body| body.position.distance(*at)).fold(f64::MAX, f64::min)
        };
        let places = (1..8).flat_map(|x| {
            (1..6).map(move |y| DVec2::new(f64::from(x) / 8.0, f64::from(y) / 6.0) * arena)
        });
        let position =
            places.max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or_default();
        let team = next_team(&bodies[bodies.len() - 1].team);
        bodies.push(tidied(Body { position, team, ..bodies[id].clone() }));
    })?;
    select(world, bodies(world).len().saturating_sub(1));
    Ok(())
}

pub fn remove(world: &mut World) -> Result<(), Error> {
    edit(world, |bodies, id| drop(bodies.remove(id)))
}

pub fn next_team(team: &Team) -> Team {
    let named = |name: &str| Team::Named(name.into());
    let teams = [Team::Pink, Team::Green, Team::Blue, named("amber"), named("violet"), Team::White];
    let place = teams.iter().position(|known| known == team).map_or(0, |place| place + 1);
    teams[place % teams.len()].clone()
}

pub fn undo(world: &mut World) -> Result<(), Error> {
    let Some(before) = world.resource::<Editor>().undo.back().cloned() else {
        return Err(Error::invalid("There is nothing to undo."));
    };
    let (draft, id, left) = match before {
        Before::Change(draft, id) => (draft, id, None),
        Before::OtherScene(draft) => (draft, 0, world.resource::<Editor>().last.clone()),
    };
    show(world, |game| draft.put_in(game))?;
    let mut editor = world.resource_mut::<Editor>();
    editor.undo.pop_back();
    // An edited scene that is left goes to the far end, so that Undo comes round to it again.
    if let Some(left) = left.filter(|left| !editor.made(&left.scene)) {
        editor.add_earlier(left.clone());
        editor.undo.push_front(Before::OtherScene(left));
    }
    (editor.selected, editor.is_mid_drag) = (id, false);
    Ok(())
}
