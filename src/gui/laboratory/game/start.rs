//! Starts the games on screen, and keeps them while the laboratory is closed.

use std::sync::Arc;

use bevy::{math::DVec2, prelude::*};

use super::{
    panes::{self, Comparison},
    record::Record,
    setup::{GameStarted, LabSetup, Pane},
};
use crate::{
    eater::{
        Body, Collisions, Error, Rules, Scene, Team,
        play::{self, GameState, SavedGame},
        setup::Setup,
    },
    gui::{
        kit::text::grouped,
        services::{notice::Notice, screens::Screen},
    },
    physics::{self, Detection},
};

const MOST_PAIRS_AT_START: f64 = 500_000.0;
/// Enough to eat any dot that has not fed, and half a classic giant.
const PLAYER_MASS_IN_DOTS: f64 = 3.0;

/// The main game, while Boulder Bop has the app's world.
#[derive(Resource)]
struct Parked(SavedGame);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Laboratory), open)
        .add_systems(OnExit(Screen::Laboratory), park);
}

/// Changes the setup and starts its game from the beginning. If it is refused, nothing changes.
pub fn start(world: &mut World, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
    let mut setup = world.resource::<LabSetup>().clone();
    let old_arena = setup.game.rules.arena;
    change(&mut setup);
    set_up_panes(world, &setup)?;
    let has_new_arena = setup.game.rules.arena != old_arena;
    world.insert_resource(setup);
    world.trigger(GameStarted { has_new_arena });
    Ok(())
}

/// Puts each pane's game at its beginning.
pub fn set_up_panes(world: &mut World, setup: &LabSetup) -> Result<(), Error> {
    check_crowding(&setup.game)?;
    let mut scene = setup.game.starting_scene()?;
    if setup.is_joined {
        let player = player_among(&scene, &setup.game.rules);
        scene = Arc::new(scene.bodies().iter().cloned().chain([player]).collect());
    }
    for &pane in setup.panes() {
        if pane == Pane::Comparison {
            world.init_resource::<Comparison>();
        }
        let rules = setup.of_pane(pane).rules;
        let laws = match rules.collisions {
            Collisions::Exact => play::laws(&rules),
            Collisions::Frames => play::laws(&rules).with_detection(Detection::SampledWithMisses),
        };
        panes::change(world, pane, |world| {
            play::start(world, &rules, laws, &scene)
                .map(|()| world.insert_resource(Record::new(&scene, world.resource())))
        })
        .transpose()?;
    }
    if setup.panes().len() == 1 {
        world.remove_resource::<Comparison>();
    }
    Ok(())
}

/// One instant's meals cannot be spread over frames, so too many of them would freeze the window.
pub fn check_crowding(game: &Setup) -> Result<(), Error> {
    if game.pairs_touching() <= MOST_PAIRS_AT_START {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "That crowd does not fit: about {} pairs would start on top of each other, and the window \
         takes {}. Make the arena larger first, or the bodies fewer or smaller.",
        grouped(game.pairs_touching() as u64),
        grouped(MOST_PAIRS_AT_START as u64),
    )))
}

/// The player's dot, at rest and well away from the giants.
fn player_among(scene: &Scene, rules: &Rules) -> Body {
    let giants = || scene.bodies().iter().filter(|body| body.team != Team::White);
    let clearance =
        |at: &DVec2| giants().map(|giant| giant.position.distance(*at)).fold(f64::MAX, f64::min);
    let places = [0.3, 0.5, 0.7].map(|y| [0.25, 0.5, 0.75].map(|x| DVec2::new(x, y) * rules.arena));
    let position =
        places.into_iter().flatten().max_by(|a, b| clearance(a).total_cmp(&clearance(b)));
    let mass = PLAYER_MASS_IN_DOTS * rules.dot_mass.end();
    Body { position: position.unwrap_or_default(), velocity: DVec2::ZERO, mass, team: Team::White }
}

/// A command that tells the player if `action` is refused.
pub fn attempt(
    action: impl FnOnce(&mut World) -> Result<(), Error> + Send + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let refusal = action(world).err().map(|error| Notice::Problem(error.to_string()));
        world.write_message(refusal.unwrap_or(Notice::Succeeded));
    }
}

/// Makes the laboratory start `setup` when it next opens, and not go on with the game that it had.
pub fn open_with(world: &mut World, setup: LabSetup) {
    world.remove_resource::<Parked>();
    world.insert_resource(setup);
    world.resource_mut::<NextState<Screen>>().set(Screen::Laboratory);
}

fn open(world: &mut World) -> Result {
    if let Some(Parked(game)) = world.remove_resource() {
        game.restore(world);
    } else if let Err(error) = start(world, |_| {}) {
        start(world, |lab| *lab = default())?;
        world.write_message(Notice::Problem(error.to_string()));
    }
    Ok(())
}

fn park(world: &mut World) {
    world.insert_resource(Parked(SavedGame::take(world)));
    if let Some(game) = world.remove_resource::<GameState>() {
        physics::reset(world, play::laws(&game.rules));
    }
}
