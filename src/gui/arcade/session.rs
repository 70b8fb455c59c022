//! Begins games, ticks them, opens the menus that their phases call for, and records their scores.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    state::{ArcadeMenu, FieldShown, is_paused},
    view::effects::Effect,
};
use crate::{
    bop::{
        Bot, Difficulty, Figures, Player,
        autopilot::Autopilot,
        game,
        messages::GameEvent,
        run::{Phase, Run},
        skies::FINAL_LEVEL,
        tuning,
    },
    eater::experiment::fresh_seed,
    gui::{
        kit::frame::Frame,
        services::{
            audio::Speaker,
            platform,
            saves::{Edition, Saves, Score},
            screens::Screen,
        },
    },
};

/// How many seconds the last explosion plays before the game-over card covers it.
const GAME_OVER_DELAY: f32 = 1.6;

/// What a command or a link asked for, which holds for every replay until the player goes to the title.
/// What it did not ask for is left to chance and to the settings.
#[derive(Resource, Clone, Copy, Default)]
pub struct NextGame {
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    /// Whether the first game waits for a press.
    pub waits: bool,
}

/// The game that the player is playing. The one behind the title screen has none.
#[derive(Resource)]
pub struct Session {
    /// Tells its entry in the best scores from the others.
    pub game: u64,
    entered: Option<Score>,
    seconds_over: f32,
}

/// Puts a bot at the controls of every game.
#[derive(Resource)]
pub struct Demo(pub Bot);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_seconds(tuning::TICK))
        // After a stall the game takes up where it was, and does not race to catch up.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .init_resource::<NextGame>()
        .add_systems(OnEnter(Screen::Title), begin_title_game)
        .add_systems(OnEnter(Screen::Arcade), begin_game)
        .add_systems(OnExit(Screen::Title), end_game)
        .add_systems(OnExit(Screen::Arcade), (enter_score, save, end_game).chain())
        .add_systems(OnEnter(ArcadeMenu::Pause), (enter_score, save).chain())
        .add_systems(FixedUpdate, game::tick.run_if(in_state(FieldShown).and_then(not(is_paused))))
        .add_systems(Update, is_paused.pipe(hold_time).in_set(Frame::Act))
        .add_systems(
            Update,
            (
                (enter_score, save.run_if(is_worth_saving), follow_phase)
                    .chain()
                    .run_if(in_state(Screen::Arcade)),
                (end_game, begin_title_game)
                    .chain()
                    .run_if(in_state(Screen::Title).and_then(is_over)),
            )
                .in_set(Frame::Advance),
        );
}

/// Gives up the game in play for a new one.
pub fn restart(commands: &mut Commands) {
    commands.set_state(Screen::Arcade);
    commands.set_state(ArcadeMenu::None);
}

fn begin_game(world: &mut World) {
    let NextGame { seed, difficulty, .. } = *world.resource();
    let difficulty = difficulty.unwrap_or(world.resource::<Saves>().settings().difficulty);
    if std::mem::take(&mut world.resource_mut::<NextGame>().waits) {
        world.insert_resource(NextState::Pending(ArcadeMenu::Ready));
    }
    game::start(world, difficulty, seed.unwrap_or_else(fresh_seed));
    world.insert_resource(Session { game: fresh_seed(), entered: None, seconds_over: 0.0 });
    if let Some(&Demo(bot)) = world.get_resource() {
        Autopilot::take_over(world, bot);
    }
}

/// Behind the title screen, the game plays itself.
fn begin_title_game(world: &mut World) {
    world.insert_resource(NextGame::default());
    game::start(world, Difficulty::Hard, fresh_seed());
    Autopilot::take_over(
        world,
        Bot { lets_fatten: true, ceiling: 600.0, ..Bot::new(Player::Skilled) },
    );
    // A few seconds in, there is something to look at.
    for _ in 0..480 {
        game::tick(world);
    }
    world.resource_mut::<Messages<GameEvent>>().clear();
}

/// Ends whatever was being played, and leaves nothing of it behind.
fn end_game(world: &mut World, effects: &mut QueryState<Entity, With<Effect>>) {
    for effect in effects.iter(world).collect::<Vec<_>>() {
        world.despawn(effect);
    }
    world.remove_resource::<Session>();
    world.resource::<Speaker>().sound().effects.hush();
    game::stop(world);
}

fn is_over(run: Res<Run>) -> bool {
    run.phase == Phase::Over
}

/// Effects and shakes run on virtual time, so they stop with the game.
fn hold_time(In(is_paused): In<bool>, mut time: ResMut<Time<Virtual>>) {
    if is_paused { time.pause() } else { time.unpause() }
}

fn follow_phase(
    mut commands: Commands,
    time: Res<Time>,
    run: Res<Run>,
    mut session: ResMut<Session>,
    demo: Option<Res<Demo>>,
    menu: Res<State<ArcadeMenu>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
) {
    // What the player asked for in this frame goes first.
    if !matches!(*next_menu, NextState::Unchanged) {
        return;
    }
    if run.phase == Phase::Over {
        session.seconds_over += time.delta_secs();
    }
    match (&run.phase, **menu) {
        (Phase::Choosing(_), ArcadeMenu::None) if run.figures.level == FINAL_LEVEL => {
            next_menu.set(ArcadeMenu::Victory)
        }
        (Phase::Choosing(_), ArcadeMenu::None) => next_menu.set(ArcadeMenu::Upgrade),
        (Phase::Fighting, ArcadeMenu::Upgrade | ArcadeMenu::Victory) => {
            next_menu.set(ArcadeMenu::None)
        }
        (Phase::Over, ArcadeMenu::None) if session.seconds_over > GAME_OVER_DELAY => {
            next_menu.set(ArcadeMenu::GameOver)
        }
        (Phase::Over, ArcadeMenu::GameOver)
            if demo.is_some() && session.seconds_over > 2.0 * GAME_OVER_DELAY =>
        {
            commands
                .insert_resource(NextGame { seed: Some(run.seed.wrapping_add(1)), ..default() });
            restart(&mut commands);
        }
        _ => {}
    }
}

/// At every break in play, so that a kill costs no more than part of a level.
fn is_worth_saving(mut events: MessageReader<GameEvent>) -> bool {
    let breaks = events.read().filter(|event| match event {
        GameEvent::LevelCleared | GameEvent::GameOver => true,
        // A tab closes without a last frame, and its storage is quick enough to keep up.
        GameEvent::Smashed { .. } => platform::IS_WEB,
        _ => false,
    });
    breaks.count() > 0
}

/// Keeps the saves up to date in memory, so that they have the score however the app ends.
fn enter_score(mut session: ResMut<Session>, run: Res<Run>, mut saves: ResMut<Saves>) {
    let Figures { score, level, best_chain, has_won, .. } = run.figures;
    let entry = Score {
        game: session.game,
        difficulty: run.difficulty,
        score,
        level,
        best_chain,
        has_won,
        rules: Edition::FourSkies,
    };
    if score > 0 && session.entered.replace(entry) != Some(entry) {
        saves.enter(entry);
    }
}

fn save(mut saves: ResMut<Saves>) {
    saves.write();
}
