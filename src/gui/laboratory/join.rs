//! Joining in: the player steers a white dot, by writing its velocity as any system may.

use bevy::{math::DVec2, prelude::*};

use super::{
    LabSystems,
    drawer::{Drawer, Drawers},
    game::{
        camera::{selection::Follow, zoom::Zoom},
        playback::Playback,
        setup::{GameStarted, LabSetup, Pane, Player},
        start::GameOnScreen,
    },
    intent::report,
    widgets::intent_button,
};
use crate::{
    eater::{Error, Outcome, play::GameState},
    gui::{
        kit::{
            binding::bind,
            button::{Caption, lit_if},
            canvas::Canvas,
            input::{direction::pointing, focus::ArrowsTaken},
            text::grouped,
        },
        services::{devices::Device, screens::Screen},
    },
    physics::{BodyId, Mass, Position, Radius, Velocity},
};

/// In units a second. The others go at 85.
const PACE: f64 = 125.0;
/// How quickly the dot's velocity approaches the steered one, per second.
const AGILITY: f64 = 9.0;
/// Nearer than this to the pointer, in pixels, the dot slows.
const SLOWING_DISTANCE: f32 = 40.0;

#[derive(Event, Clone)]
pub enum JoinIntent {
    JoinOrLeave,
    /// Sets the game going, with the player's dot heading for this pixel of the arena's canvas.
    SetOutFor(Vec2),
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.pipe(report))
        .add_observer(take_part)
        .add_systems(Update, (steer, take_arrows).chain().in_set(LabSystems::Act))
        .add_systems(OnExit(Screen::Laboratory), |mut commands: Commands| {
            commands.remove_resource::<ArrowsTaken>()
        });
}

pub fn button() -> impl Bundle {
    let is_joined = |world: &World| world.resource::<LabSetup>().is_joined;
    let caption =
        bind(move |world| Caption(if is_joined(world) { "Just watch" } else { "Join in" }.into()));
    (intent_button("Join in", JoinIntent::JoinOrLeave), caption, lit_if(is_joined))
}

fn apply(
    intent: On<JoinIntent>,
    mut game: GameOnScreen,
    player: Option<ResMut<Player>>,
    mut drawers: Drawers,
) -> Result<(), Error> {
    match (&*intent, player) {
        (JoinIntent::JoinOrLeave, _) => {
            drawers.open(Drawer::Closed);
            game.play(|lab| lab.is_joined ^= true)?;
        }
        (&JoinIntent::SetOutFor(pixel), Some(mut player)) => {
            (player.pointer, game.playback.is_paused) = (Some(pixel), false)
        }
        (JoinIntent::SetOutFor(_), None) => {}
    }
    Ok(())
}

fn take_part(
    _: On<GameStarted>,
    mut commands: Commands,
    lab: Res<LabSetup>,
    game: Res<GameState>,
    mut playback: ResMut<Playback>,
) {
    commands.remove_resource::<Player>();
    if lab.is_joined {
        let id = BodyId(game.bodies_left as u32 - 1);
        commands.insert_resource(Player { id, mass: Some(0.0), pointer: None });
        commands.trigger(Follow(id));
        // It waits for the player's first move.
        playback.is_paused = true;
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

/// The status line's text while the player has joined a game.
pub fn words(world: &World) -> Option<String> {
    let (player, game) = (world.get_resource::<Player>()?, world.resource::<GameState>());
    let how = match world.resource::<Device>() {
        Device::Mouse => "Click the arena, then lead your dot with the mouse.",
        Device::Touch => "Hold a finger where your dot should go.",
        Device::Keyboard => "Steer with the arrows or WASD.",
        Device::Gamepad => "Steer with the left stick.",
    };
    Some(match (player.mass, &game.outcome) {
        (None, _) => "You were eaten. Games that you join are not counted in the tally.".to_owned(),
        (_, Some(Outcome { winner: Some(_), seconds, .. })) => {
            format!("You ate them all, in {seconds:.1} seconds.")
        }
        (_, Some(_)) => "The time is up, and you are still here.".to_owned(),
        _ if game.time == 0.0 => format!("{how} Eat what has one ring, and flee what has two."),
        _ if game.leader.id == player.id => format!(
            "You are the heaviest. Catch the other {}!",
            grouped(game.bodies_left as u64 - 1)
        ),
        _ => "Eat what has one green ring, and flee what has two red ones.".to_owned(),
    })
}
