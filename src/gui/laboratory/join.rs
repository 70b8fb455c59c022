//! Joining in: the player steers a white dot, by writing its velocity as any system may.

use bevy::{math::DVec2, prelude::*};

use super::{
    LabSystems,
    drawer::Drawer,
    game::{
        camera::{selection, zoom::Zoom},
        playback::Playback,
        setup::{GameStarted, LabSetup, Pane},
    },
};
use crate::{
    eater::play::GameState,
    gui::{
        kit::{canvas::Canvas, direction::pointing, focus::ArrowsTaken},
        services::screens::Screen,
    },
    physics::{BodyId, Mass, Position, Radius, Velocity},
};

/// In units a second. The others go at 85.
const PACE: f64 = 125.0;
/// How quickly the dot takes up a new course, in a second.
const AGILITY: f64 = 9.0;
/// Nearer than this to the pointer, in pixels, the dot slows.
const SLOWING_DISTANCE: f32 = 40.0;

/// It exists while a game is joined.
#[derive(Resource)]
pub struct Player {
    pub id: BodyId,
    /// None once it has been eaten.
    pub mass: Option<f64>,
    /// The pixel of the arena's canvas that it heads for.
    pub pointer: Option<Vec2>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameStarted>, mut commands: Commands| commands.queue(take_part))
        .add_systems(Update, (steer, take_arrows).chain().in_set(LabSystems::Act))
        .add_systems(OnExit(Screen::Laboratory), |mut commands: Commands| {
            commands.remove_resource::<ArrowsTaken>()
        });
}

fn take_part(world: &mut World) {
    world.remove_resource::<Player>();
    if world.resource::<LabSetup>().is_joined {
        let id = BodyId(world.resource::<GameState>().bodies_left as u32 - 1);
        world.insert_resource(Player { id, mass: Some(0.0), pointer: None });
        // It waits for the player's first move.
        world.resource_mut::<Playback>().is_paused = true;
        selection::follow(world, id);
    }
}

fn take_arrows(
    mut commands: Commands,
    player: Option<Res<Player>>,
    game: Res<GameState>,
    playback: Res<Playback>,
    drawer: Res<State<Drawer>>,
) {
    let is_in_play = player.is_some_and(|player| player.mass.is_some()) && game.outcome.is_none();
    if is_in_play && (!playback.is_paused || game.time == 0.0) && **drawer == Drawer::Closed {
        commands.insert_resource(ArrowsTaken);
    } else {
        commands.remove_resource::<ArrowsTaken>();
    }
}

fn steer(
    mut player: If<ResMut<Player>>,
    mut playback: ResMut<Playback>,
    (keys, gamepads, arrows): (
        Res<ButtonInput<KeyCode>>,
        Query<&Gamepad>,
        Option<Res<ArrowsTaken>>,
    ),
    (lab, zoom, arenas): (Res<LabSetup>, Res<Zoom>, Query<(&Pane, &Canvas)>),
    mut bodies: Query<(&BodyId, &Position, &Radius, &Mass, &mut Velocity)>,
) {
    let body = bodies.iter_mut().find(|(id, ..)| **id == player.id);
    player.mass = body.as_ref().map(|(.., mass, _)| mass.0);
    let (Some((_, position, radius, _, mut velocity)), Some(view)) =
        (body, zoom.main_view(&lab, &arenas))
    else {
        return;
    };
    let by_keys = pointing(&keys, &gamepads) * Vec2::new(1.0, -1.0);
    let way = if by_keys != Vec2::ZERO && arrows.is_some() {
        (player.pointer, playback.is_paused) = (None, false);
        by_keys
    } else if let Some(pointer) = player.pointer {
        ((pointer - view.pixel(position.0)) / SLOWING_DISTANCE).clamp_length_max(1.0)
    } else {
        return;
    };
    let wanted = view.units(way) * view.scale * PACE;
    // It slides along a wall that it is steered into, where it would otherwise rattle.
    let near = DVec2::splat(radius.0 + 1.0);
    let is_blocked = position.cmplt(near) & wanted.cmplt(DVec2::ZERO)
        | position.cmpgt(lab.game.rules.arena - near) & wanted.cmpgt(DVec2::ZERO);
    let turned = velocity.lerp(wanted, (AGILITY * f64::from(playback.frame_seconds)).min(1.0));
    velocity.0 = DVec2::select(is_blocked, DVec2::ZERO, turned);
}
