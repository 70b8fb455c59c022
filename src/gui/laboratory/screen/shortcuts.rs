//! Turns keys, and the main button, into intents.

use bevy::prelude::*;

use crate::{
    eater::play::GameState,
    gui::{
        laboratory::{
            LabSystems,
            drawer::Drawer,
            editor::intents::EditIntent,
            game::{
                intents::GameIntent,
                panes,
                playback::Playback,
                setup::{LabSetup, Player},
            },
            join::JoinIntent,
        },
        services::{notice::Notice, screens::Screen, shortcuts::Shortcut},
    },
    physics::BodyId,
};

/// What the main button, or its key, would do now.
#[derive(Clone, Copy, PartialEq)]
pub enum MainAction {
    Pause,
    Play,
    PlayScene,
    FollowWinner(BodyId),
    NextGame,
    TryAgain,
}

impl MainAction {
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

    fn ask(self, commands: &mut Commands) {
        match self {
            Self::Pause => commands.trigger(GameIntent::Pause),
            Self::Play => commands.trigger(GameIntent::Play),
            Self::PlayScene => commands.trigger(EditIntent::Play),
            Self::FollowWinner(id) => commands.trigger(GameIntent::Replay(id)),
            Self::NextGame | Self::TryAgain => commands.trigger(GameIntent::NextGame),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_shortcuts.in_set(LabSystems::Act));
}

/// One at a time, so that the second of two in a frame sees what the first has done.
fn follow_shortcuts(mut commands: Commands, mut shortcuts: MessageReader<Shortcut>) {
    shortcuts.read().for_each(|&shortcut| commands.run_system_cached_with(follow, shortcut));
}

fn follow(In(shortcut): In<Shortcut>, mut commands: Commands, world: &World) {
    let is_joined = world.resource::<LabSetup>().is_joined;
    match (shortcut, Drawer::of(world)) {
        (Shortcut::Back, Drawer::Closed) if is_joined => commands.trigger(JoinIntent::JoinOrLeave),
        (Shortcut::Back, Drawer::Closed) => commands.set_state(Screen::Title),
        (Shortcut::Back, _) => {
            commands.set_state(Drawer::Closed);
            commands.write_message(Notice::Succeeded);
        }
        (Shortcut::Pause, _) => MainAction::of(world).ask(&mut commands),
        (Shortcut::Character('z'), Drawer::Scene) => commands.trigger(EditIntent::Undo),
        (Shortcut::Character('y'), Drawer::Scene) => commands.trigger(EditIntent::Redo),
        (_, Drawer::Scene) => {}
        (Shortcut::Character('n'), _) => commands.trigger(GameIntent::NextGame),
        (Shortcut::Character('r'), _) => commands.trigger(GameIntent::SameAgain),
        (Shortcut::Character('.'), _) => commands.trigger(GameIntent::Step),
        _ => {}
    }
}
