//! Begins games, ticks them, and opens the menus that their phases call for.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    camera::field_for,
    next_game::{NextGame, offer_todays_sky, restart},
    records::{Session, Tries, enter_score, note_progress, note_rewards_shown, save},
    state::{ArcadeMenu, FieldShown, is_paused},
    view::{effects::Effect, words::callouts::Callout},
};
use crate::{
    bop::{
        Bot, Difficulty, FieldShape, Habit, Player,
        bots::autopilot::Autopilot,
        challenges::{Attempt, replay::Replay},
        field::Share,
        game,
        messages::GameEvent,
        progress::TRICKS,
        run::{Phase, Run, skies::FINAL_LEVEL},
        tuning,
    },
    gui::{
        kit::frame::Frame,
        services::{
            audio::Speaker,
            calendar::Today,
            saves::{RunOptions, Saves},
            screens::Screen,
            settings::settings,
            shortcuts::{Shortcut, pressed},
        },
    },
    shared::fresh_seed,
};

/// How many seconds the last explosion plays before a card covers it: after a run, and after a challenge.
const GAME_OVER_DELAY: f32 = 1.2;
const VERDICT_DELAY: f32 = 0.4;

/// Starts a challenge again.
pub const RETRY: Shortcut = Shortcut::Character('r');

/// Puts a bot at the controls of every game.
#[derive(Resource)]
pub struct Demo(pub Bot);

pub(super) fn plugin(app: &mut App) {
    let retry = |mut commands: Commands| restart(&mut commands);
    app.insert_resource(Time::<Fixed>::from_seconds(tuning::TICK))
        // After a stall the game takes up where it was, and does not race to catch up.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .init_resource::<NextGame>()
        .add_systems(OnEnter(Screen::Title), begin_title_game)
        .add_systems(OnEnter(Screen::Arcade), begin_game)
        .add_systems(OnExit(Screen::Title), end_game)
        .add_systems(
            OnExit(Screen::Arcade),
            (enter_score, note_progress, note_rewards_shown, save, end_game).chain(),
        )
        .add_systems(FixedUpdate, game::tick.run_if(in_state(FieldShown).and_then(not(is_paused))))
        .add_systems(
            Update,
            (
                offer_todays_sky.run_if(in_state(ArcadeMenu::Ready)),
                retry.run_if(pressed(RETRY).and_then(resource_exists::<Attempt>)),
            )
                .in_set(Frame::Act),
        )
        .add_systems(
            Update,
            (
                follow_phase.run_if(in_state(Screen::Arcade)),
                (end_game, begin_title_game)
                    .chain()
                    .run_if(in_state(Screen::Title).and_then(is_title_game_done)),
            )
                .in_set(Frame::Advance),
        );
}

type Windows = QueryState<&'static Window, With<PrimaryWindow>>;

fn field_for_window(world: &World, windows: &mut Windows) -> FieldShape {
    windows.single(world).map(field_for).unwrap_or_default()
}

fn begin_game(world: &mut World, windows: &mut Windows) {
    let saves = world.resource::<Saves>();
    let stars = saves.total_stars();
    match world.resource::<NextGame>().clone() {
        NextGame::Run(options) => {
            let difficulty = options.difficulty.unwrap_or(settings(world).difficulty);
            let mut run = Run::new(difficulty, options.seed.unwrap_or_else(fresh_seed));
            run.field = options.field.unwrap_or_else(|| field_for_window(world, windows));
            run.loadout = options.fixed_loadout().unwrap_or(saves.chosen_loadout());
            let locked = options.seed.map_or(saves.locked_tricks().count(), |_| options.locked);
            run.locked = TRICKS[TRICKS.len().saturating_sub(locked)..].into();
            #[cfg(feature = "dev")]
            super::head_start::apply(&mut run);
            if options.fixed_loadout().is_none() {
                hold_chosen_rung(world);
            }
            world.insert_resource(NextGame::Run(options.after_run(difficulty, run.field)));
            game::start(world, run);
            world.insert_resource(Session::new(options.on_day(world.resource::<Today>().0)));
        }
        NextGame::Continued(waiting) => {
            hold_chosen_rung(world);
            game::resume(world, &waiting.checkpoint);
            world.insert_resource(Session::continued(&waiting, world.resource()));
            // To play again is to play with the same battery, whichever has been chosen since.
            let RunOptions { seed, loadout, .. } = waiting.options;
            let loadout = if seed.is_some() { loadout } else { Some(waiting.checkpoint.loadout) };
            let Run { difficulty, field, .. } = waiting.checkpoint.run;
            let options = waiting.options.after_run(difficulty, field);
            world.insert_resource(NextGame::Run(RunOptions { loadout, ..options }));
        }
        NextGame::Challenge(challenge) => {
            game::attempt(world, challenge);
            world.resource_mut::<Tries>().begin(challenge, stars);
        }
        NextGame::Solution(challenge) => {
            game::attempt(world, challenge);
            world.insert_resource(Replay::new(challenge.solution()));
            world.insert_resource(NextGame::Challenge(challenge));
        }
    }
    if let Some(&Demo(bot)) = world.get_resource() {
        Autopilot::take_over(world, bot);
    }
}

/// Saves the rung that the title shows. Or a win could unlock a higher one that was chosen for another battery,
/// and raise the next run's unasked.
fn hold_chosen_rung(world: &mut World) {
    let mut saves = world.resource_mut::<Saves>();
    let rung = saves.chosen_loadout().rung;
    saves.change_settings(|settings| settings.rung = rung);
}

/// Behind the title screen, the game plays itself.
fn begin_title_game(world: &mut World, windows: &mut Windows) {
    let mut run = Run::new(Difficulty::Hard, fresh_seed());
    run.field = field_for_window(world, windows);
    let ceiling =
        run.field.field().y(Share(if run.field == FieldShape::Tall { 0.5 } else { 0.75 }));
    game::start(world, run);
    Autopilot::take_over(
        world,
        Bot { habit: Habit::Adaptive, ceiling, ..Bot::new(Player::Skilled) },
    );
    // A few seconds in, there is something to look at.
    for _ in 0..480 {
        game::tick(world);
    }
    world.resource_mut::<Messages<GameEvent>>().clear();
}

/// Ends whatever was being played, and leaves nothing of it behind.
fn end_game(
    world: &mut World,
    effects: &mut QueryState<Entity, Or<(With<Effect>, With<Callout>)>>,
) {
    for effect in effects.iter(world).collect::<Vec<_>>() {
        world.despawn(effect);
    }
    world.remove_resource::<Session>();
    world.resource::<Speaker>().sound().effects.hush();
    game::stop(world);
}

fn is_title_game_done(run: Res<Run>, window: Single<&Window, With<PrimaryWindow>>) -> bool {
    run.phase == Phase::Over || run.field != field_for(&window)
}

fn follow_phase(
    mut commands: Commands,
    time: Res<Time>,
    run: Res<Run>,
    mut seconds_over: Local<f32>,
    (session, attempt, demo): (Option<Res<Session>>, Option<Res<Attempt>>, Option<Res<Demo>>),
    menu: Res<State<ArcadeMenu>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
) {
    *seconds_over = if run.phase == Phase::Over { *seconds_over + time.delta_secs() } else { 0.0 };
    // What the player asked for in this frame goes first.
    if !matches!(*next_menu, NextState::Unchanged) {
        return;
    }
    let is_victory_due =
        run.figures.level == FINAL_LEVEL && session.is_some_and(|session| !session.is_past_victory);
    match (&run.phase, **menu) {
        (Phase::Shopping(_), ArcadeMenu::None) if is_victory_due => {
            next_menu.set(ArcadeMenu::Victory)
        }
        (Phase::Shopping(_), ArcadeMenu::None) => next_menu.set(ArcadeMenu::Shop),
        (Phase::Fighting, ArcadeMenu::Shop | ArcadeMenu::Victory) => {
            next_menu.set(ArcadeMenu::None)
        }
        (Phase::Over, ArcadeMenu::None) if attempt.is_some() && *seconds_over > VERDICT_DELAY => {
            next_menu.set(ArcadeMenu::Verdict)
        }
        (Phase::Over, ArcadeMenu::None) if *seconds_over > GAME_OVER_DELAY => {
            next_menu.set(ArcadeMenu::GameOver)
        }
        (Phase::Over, ArcadeMenu::GameOver)
            if demo.is_some() && *seconds_over > 2.0 * GAME_OVER_DELAY =>
        {
            let options = RunOptions {
                seed: Some(run.seed.wrapping_add(1)),
                field: Some(run.field),
                loadout: Some(run.loadout),
                ..default()
            };
            NextGame::Run(options).play(&mut commands, ArcadeMenu::None);
        }
        _ => {}
    }
}
