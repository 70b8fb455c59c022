//! Begins games, ticks them, opens the menus that their phases call for, and records their scores.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::effects::Effect;
use crate::{
    bop::{
        self, Bot, Difficulty, Pilot, Player,
        messages::{Happening, Intents},
        run::{Phase, Run},
        tuning,
    },
    eater::experiment::fresh_seed,
    gui::{
        Frame,
        actions::Action,
        audio::Speaker,
        platform,
        saves::{Saves, Score},
        screens::{Menu, Screen, go_to, is_paused},
    },
};

/// How long the last explosion plays before the game-over card covers it.
const MOURNING: f32 = 1.6;

/// The game that the player is playing. The one behind the title screen has none.
#[derive(Resource)]
pub struct Session {
    /// Tells its entry in the score table from the others.
    pub game: u64,
    seconds_over: f32,
}

/// Puts a bot at the controls of every game.
#[derive(Resource)]
pub struct Demo(pub Bot);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_seconds(tuning::TICK))
        // After a stall the game takes up where it was, and does not race to catch up.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .add_systems(
            FixedUpdate,
            bop::tick.run_if(not(in_state(Screen::Lab)).and_then(not(is_paused))),
        )
        .add_systems(Update, (is_paused.pipe(hold_time), choose).in_set(Frame::Act))
        .add_systems(
            Update,
            (
                (record_score, follow_phase).chain().run_if(resource_exists::<Session>),
                keep_attracting
                    .run_if(in_state(Screen::Title).and_then(not(resource_exists::<Session>))),
            )
                .in_set(Frame::Advance),
        )
        .add_systems(Last, save_score.after(ExitSystems).run_if(on_message::<AppExit>));
}

pub fn begin_game(world: &mut World, seed: Option<u64>) {
    let difficulty = world.resource::<Saves>().settings().difficulty;
    begin(world, difficulty, seed.unwrap_or_else(fresh_seed));
    world.insert_resource(Session { game: fresh_seed(), seconds_over: 0.0 });
    if let Some(&Demo(bot)) = world.get_resource() {
        Pilot::take_over(world, bot);
    }
    go_to(world, Screen::Bop, Menu::None);
}

/// Goes to the title screen, behind which the game plays itself.
pub fn begin_attract(world: &mut World) {
    restart_attract(world);
    go_to(world, Screen::Title, Menu::Main);
}

fn restart_attract(world: &mut World) {
    begin(world, Difficulty::Hard, fresh_seed());
    Pilot::take_over(world, Bot { lets_fatten: true, ceiling: 600.0, ..Bot::new(Player::Skilled) });
    // A few seconds in, there is something to look at.
    for _ in 0..480 {
        bop::tick(world);
    }
    world.resource_mut::<Messages<Happening>>().clear();
}

/// Ends whatever was being played, and leaves nothing of it behind.
fn begin(world: &mut World, difficulty: Difficulty, seed: u64) {
    // This fails only when there is no session, and then there is no score to save.
    let _ = world.run_system_cached(save_score);
    world.remove_resource::<Session>();
    let mut effects = world.query_filtered::<Entity, With<Effect>>();
    for effect in effects.iter(world).collect::<Vec<_>>() {
        world.despawn(effect);
    }
    world.resource::<Speaker>().mixer().hush();
    bop::start(world, difficulty, seed);
}

fn keep_attracting(mut commands: Commands, run: Res<Run>) {
    if run.phase == Phase::Over {
        commands.queue(restart_attract);
    }
}

/// Effects and shakes run on virtual time, so they stop with the game.
fn hold_time(In(is_paused): In<bool>, mut time: ResMut<Time<Virtual>>) {
    if is_paused { time.pause() } else { time.unpause() }
}

fn choose(mut actions: MessageReader<Action>, mut intents: ResMut<Intents>) {
    for action in actions.read() {
        if let &Action::Choose(upgrade) = action {
            intents.choice = Some(upgrade);
        }
    }
}

fn follow_phase(
    mut commands: Commands,
    time: Res<Time>,
    run: Res<Run>,
    mut session: ResMut<Session>,
    demo: Option<Res<Demo>>,
    menu: Res<State<Menu>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    // What the player asked for in this frame goes first.
    if !matches!(*next_menu, NextState::Unchanged) {
        return;
    }
    if run.phase == Phase::Over {
        session.seconds_over += time.delta_secs();
    }
    match (&run.phase, **menu) {
        (Phase::Choosing(_), Menu::None) => next_menu.set(Menu::Upgrade),
        (Phase::Fighting, Menu::Upgrade) => next_menu.set(Menu::None),
        (Phase::Over, Menu::None) if session.seconds_over > MOURNING => {
            next_menu.set(Menu::GameOver)
        }
        (Phase::Over, Menu::GameOver)
            if demo.is_some() && session.seconds_over > 2.0 * MOURNING =>
        {
            let seed = run.seed.wrapping_add(1);
            commands.queue(move |world: &mut World| begin_game(world, Some(seed)));
        }
        _ => {}
    }
}

/// Saves at every break in play, so that a kill costs no more than part of a level.
fn record_score(
    mut commands: Commands,
    mut happenings: MessageReader<Happening>,
    menu: Res<State<Menu>>,
) {
    let breaks = happenings.read().filter(|happening| match happening {
        Happening::LevelCleared | Happening::GameOver => true,
        // A tab closes without a last frame, and its storage is quick enough to keep up.
        Happening::Smashed { .. } => platform::IS_WEB,
        _ => false,
    });
    if breaks.count() > 0 || menu.is_changed() && **menu == Menu::Pause {
        commands.run_system_cached(save_score);
    }
}

fn save_score(session: If<Res<Session>>, run: If<Res<Run>>, mut saves: ResMut<Saves>) {
    let bop::Figures { score, level, best_chain, .. } = run.figures;
    if score > 0 {
        saves.record(Score {
            game: session.game,
            difficulty: run.difficulty,
            score,
            level,
            best_chain,
        });
    }
}
