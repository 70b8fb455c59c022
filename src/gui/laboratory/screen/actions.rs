//! What the buttons and shortcuts do to the show.

use bevy::prelude::*;

use crate::{
    eater::{Error, experiment::fresh_seed, play::GameState},
    gui::{
        laboratory::{
            LabSystems,
            drawer::Drawer,
            editor::{self, Editor},
            game::{
                camera::selection,
                panes,
                playback::Playback,
                setup::LabSetup,
                start::{attempt, start},
                timeline,
            },
            join::Player,
        },
        services::{screens::Screen, shortcuts::Shortcut},
    },
    physics::BodyId,
};

/// What the main button offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Pause,
    Play,
    PlayScene,
    FollowWinner(BodyId),
    NextGame,
    TryAgain,
}

impl Offer {
    pub fn of(world: &World) -> Self {
        let is_over = panes::are_over(world);
        let winner =
            world.get_resource::<GameState>().and_then(|game| game.outcome.as_ref()?.winner_id);
        match world.get_resource::<Player>() {
            _ if Drawer::of(world) == Drawer::Scene => Self::PlayScene,
            Some(player) if is_over || player.mass.is_none() => Self::TryAgain,
            _ if is_over => winner.map_or(Self::NextGame, Self::FollowWinner),
            _ if world.resource::<Playback>().is_paused => Self::Play,
            _ => Self::Pause,
        }
    }

    pub fn caption(self) -> &'static str {
        match self {
            Self::Pause => "Pause",
            Self::Play | Self::PlayScene => "Play",
            Self::FollowWinner(_) => "Replay winner",
            Self::NextGame => "Next game",
            Self::TryAgain => "Try again",
        }
    }

    pub fn take(self, world: &mut World) -> Result<(), Error> {
        match self {
            Self::Pause | Self::Play => {
                world.resource_mut::<Playback>().is_paused = self == Self::Pause;
                world.resource_mut::<timeline::Timeline>().goal = None;
            }
            Self::PlayScene => {
                world.resource_mut::<Editor>().keep();
                Drawer::Closed.open(world);
            }
            Self::FollowWinner(id) => {
                timeline::seek(world, 0.0)?;
                selection::follow(world, id);
                world.resource_mut::<Playback>().is_paused = false;
            }
            Self::NextGame | Self::TryAgain => next_game(world)?,
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_shortcuts.in_set(LabSystems::Act));
}

fn follow_shortcuts(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    drawer: Res<State<Drawer>>,
) {
    for shortcut in shortcuts.read() {
        let action = match (shortcut, **drawer) {
            (Shortcut::Back, _) => go_back,
            (Shortcut::Pause, _) => |world: &mut World| Offer::of(world).take(world),
            (Shortcut::Character('z'), Drawer::Scene) => editor::undo,
            (_, Drawer::Scene) => continue,
            (Shortcut::Character('n'), _) => next_game,
            (Shortcut::Character('r'), _) => same_again,
            (Shortcut::Character('.'), _) => step,
            _ => continue,
        };
        commands.queue(attempt(action));
    }
}

fn go_back(world: &mut World) -> Result<(), Error> {
    if Drawer::of(world) != Drawer::Closed {
        Drawer::Closed.open(world);
    } else if world.resource::<LabSetup>().is_joined {
        join_or_leave(world)?;
    } else {
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
    }
    Ok(())
}

/// Changes the setup, and plays its game from the beginning.
pub fn replay(world: &mut World, change: impl FnOnce(&mut LabSetup)) -> Result<(), Error> {
    world.resource_mut::<Playback>().is_paused = false;
    start(world, change)
}

pub fn next_game(world: &mut World) -> Result<(), Error> {
    replay(world, |lab| lab.game.seed = fresh_seed())
}

pub fn same_again(world: &mut World) -> Result<(), Error> {
    replay(world, |_| {})
}

pub fn step(world: &mut World) -> Result<(), Error> {
    world.resource_mut::<Playback>().step();
    Ok(())
}

pub fn join_or_leave(world: &mut World) -> Result<(), Error> {
    Drawer::Closed.open(world);
    replay(world, |lab| lab.is_joined ^= true)
}

pub fn leave_scene(world: &mut World) -> Result<(), Error> {
    if Drawer::of(world) != Drawer::Rules {
        Drawer::Closed.open(world);
    }
    replay(world, LabSetup::leave_scene)
}

/// Pauses, and moves to a place on the timeline.
pub fn scrub(world: &mut World, place: f32) -> Result<(), Error> {
    world.resource_mut::<Playback>().is_paused = true;
    timeline::seek(world, world.resource::<timeline::Timeline>().time_at(place))
}
