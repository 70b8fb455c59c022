//! The changes that can be made to a scene, and how editing begins and ends.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{Draft, Editor, MAX_BODIES, bodies, shelf::Way, tidy};
use crate::{
    eater::{Body, Error, Team, setup::NamedScene},
    gui::laboratory::{
        drawer::Drawer,
        game::{camera::zoom::Zoom, setup::LabSetup, start::GameOnScreen},
        intent::report,
    },
};

/// A new scene starts with the giants of the game on screen, up to this many.
const MOST_GIANTS_TAKEN_OVER: usize = 12;

#[derive(SystemParam)]
pub struct Edits<'w, 's> {
    pub editor: ResMut<'w, Editor>,
    pub game: GameOnScreen<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Drawer::Scene), open.pipe(report))
        .add_systems(OnExit(Drawer::Scene), close);
}

fn open(Edits { mut editor, mut game }: Edits, mut zoom: ResMut<Zoom>) -> Result<(), Error> {
    let mut setup = game.setup().game.clone();
    let (had_scene, rules_before) = (setup.scene.is_some(), setup.rules.clone());
    match editor.shelf.get(editor.shelf.current()) {
        _ if had_scene => {}
        Some(last) => last.clone().bring_back(&mut setup),
        None => {
            let random = setup.starting_scene()?;
            let giants = random
                .bodies()
                .iter()
                .take((setup.rules.giants as usize).clamp(1, MOST_GIANTS_TAKEN_OVER));
            setup.scene = Some(NamedScene::unfiled(giants.cloned().map(tidied).collect()));
            setup.rules.add_dots = setup.rules.dots;
        }
    }
    editor.untouched = Draft::of(&setup).filter(|_| !had_scene).map(|draft| (draft, rules_before));
    game.playback.is_paused = true;
    zoom.fit();
    game.start(|lab| *lab = LabSetup::of(setup))
}

fn close(Edits { mut editor, mut game }: Edits) {
    let now = Draft::of(&game.setup().game);
    if let Some((_, rules)) =
        editor.untouched.take().filter(|(first, _)| Some(first) == now.as_ref())
    {
        let started = game.start(|lab| (lab.game.scene, lab.game.rules) = (None, rules));
        game.commands.run_system_cached_with(report, started);
    }
    game.playback.is_paused = game.setup().is_joined;
}

impl Edits<'_, '_> {
    /// Changes the bodies, given the selected one's id. If that is refused, nothing changes.
    fn edit(&mut self, change: impl FnOnce(&mut Vec<Body>, usize)) -> Result<(), Error> {
        let lab = self.game.setup();
        let (Some(before), Some((id, _))) = (Draft::of(&lab.game), self.editor.selected(lab))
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
        let after =
            Draft { scene: NamedScene::unfiled(bodies.into_iter().collect()), ..before.clone() };
        self.game.start(|lab| lab.game.scene = Some(after.scene.clone()))?;
        let is_continued = std::mem::replace(&mut self.editor.is_mid_drag, true);
        self.editor.shelf.change([before, after], id, is_continued);
        Ok(())
    }

    pub fn change_selected(&mut self, change: impl FnOnce(&mut Body)) -> Result<(), Error> {
        self.edit(|bodies, id| change(&mut bodies[id]))
    }

    pub fn select_next(&mut self) {
        let lab = self.game.setup();
        self.editor.selected =
            self.editor.selected(lab).map_or(0, |(id, _)| (id + 1) % bodies(lab).len());
    }

    /// Adds a body like the selected one, of the next team, where there is most room.
    pub fn add(&mut self) -> Result<(), Error> {
        let arena = self.game.setup().game.rules.arena;
        self.edit(|bodies, id| {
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
        self.editor.selected = bodies(self.game.setup()).len().saturating_sub(1);
        Ok(())
    }

    pub fn remove(&mut self) -> Result<(), Error> {
        self.edit(|bodies, id| drop(bodies.remove(id)))
    }

    pub fn step(&mut self, way: Way) -> Result<(), Error> {
        let (draft, id) = self.editor.shelf.peek(way).ok_or_else(|| match way {
            Way::Undo => Error::invalid("There is nothing to undo in this scene."),
            Way::Redo => Error::invalid("There is nothing to redo in this scene."),
        })?;
        self.game.start(|lab| draft.put_in(&mut lab.game))?;
        self.editor.shelf.step(way);
        (self.editor.selected, self.editor.is_mid_drag) = (id, false);
        Ok(())
    }

    /// Puts the scene at that place of the shelf on screen.
    pub fn choose(&mut self, place: usize) -> Result<(), Error> {
        if let Some(draft) = self.editor.shelf.get(place).cloned() {
            self.game.start(|lab| draft.bring_back(&mut lab.game))?;
            self.editor.shelf.choose(place);
            self.editor.keep();
        }
        Ok(())
    }
}

fn tidied(body: Body) -> Body {
    Body { position: tidy(body.position), velocity: tidy(body.velocity), ..body }
}

pub fn next_team(team: &Team) -> Team {
    let named = |name: &str| Team::Named(name.into());
    let teams = [Team::Pink, Team::Green, Team::Blue, named("amber"), named("violet"), Team::White];
    let place = teams.iter().position(|known| known == team).map_or(0, |place| place + 1);
    teams[place % teams.len()].clone()
}
