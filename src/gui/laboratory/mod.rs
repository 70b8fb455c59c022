//! The laboratory: the eater simulation played on screen, with drawers of controls and charts.
//!
//! `game`, `series`, `editor`, `join`, `tour` and `lesson` are its features. Each has controls that trigger intent
//! events, an observer that applies them, and a view. `screen` lays them out.

pub(super) mod drawer;
mod editor;
pub(super) mod game;
mod idle;
mod intent;
pub(super) mod join;
mod keeping;
pub(super) mod lesson;
mod rule_controls;
mod screen;
pub(super) mod series;
pub(super) mod share;
mod stored;
mod teams;
pub(super) mod tour;
mod widgets;

use bevy::prelude::*;

use self::{drawer::Drawer, game::setup};
use super::{
    kit::{canvas::Paint, frame::Frame},
    services::screens::Screen,
};
use crate::{eater::setup::Setup, views::Views};

/// The laboratory's systems, in order. They run only while it is open.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum LabSystems {
    Act,
    /// The games on screen are played.
    Play,
    /// Systems that depend on those games' state are updated.
    Follow,
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    let sets = (
        LabSystems::Act.in_set(Frame::Act),
        (LabSystems::Play, LabSystems::Follow).chain().in_set(Frame::Advance),
        LabSystems::Paint.in_set(Paint),
    );
    app.configure_sets(Update, sets.run_if(in_state(Screen::Laboratory)))
        .add_sub_state::<Drawer>()
        .add_plugins((game::plugin, series::plugin, join::plugin, editor::plugin))
        .add_plugins((tour::plugin, lesson::plugin, share::plugin, idle::plugin))
        .add_plugins((screen::plugin, keeping::plugin));
}

/// Sets the laboratory up with what was on screen before a reload, or else with what a command or a link `asked` for.
pub(super) fn launch(world: &mut World, asked: Option<(Setup, Views)>) {
    let drawer_before = keeping::desk::come_back(world);
    if drawer_before.is_some() || asked.is_some() {
        keeping::disown_shown_scene(world);
    }
    let Some((game, views)) = asked else {
        return;
    };
    world.insert_resource(setup::ShowsQuadtree(views.quadtree));
    let drawer = drawer_before.unwrap_or_else(|| set_up(world, game, views));
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Drawer>>(), drawer);
}

/// Returns the drawer to open.
fn set_up(world: &mut World, game: Setup, views: Views) -> Drawer {
    world.resource_mut::<series::choices::Choices>().master_seed = game.seed;
    world.insert_resource(setup::LabSetup {
        is_side_by_side: views.side_by_side,
        ..setup::LabSetup::of(game)
    });
    match views.lesson {
        _ if views.tour => Drawer::Tour,
        Some(step) => {
            world.resource_mut::<lesson::Lesson>().step = step;
            world.insert_resource(step.setup());
            Drawer::Lesson
        }
        None => Drawer::Closed,
    }
}
