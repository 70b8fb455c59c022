//! Keeps the saves up to date with the game in play: its score, progress and checkpoint, or its stars.

use bevy::{platform::collections::HashMap, prelude::*};

use super::state::{ArcadeMenu, is_paused};
use crate::{
    bop::{
        bunkers::{Bunker, conditions},
        challenges::{Attempt, Challenge, replay::Replay},
        levels::checkpoint::Checkpoint,
        messages::GameEvent,
        progress::{Progress, Reward},
        run::{
            Phase, Run,
            rival::{Edition, Speed},
        },
    },
    gui::{
        kit::frame::Frame,
        services::{
            platform,
            saves::{RunOptions, Saves, Score, WaitingRun},
            screens::Screen,
        },
    },
    shared::fresh_seed,
};

/// After so many tries at a challenge, the player is offered its solution.
const TRIES_BEFORE_HELP: u32 = 3;

/// The run that the player is playing. A challenge has none, nor has the game behind the title screen.
#[derive(Resource)]
pub struct Session {
    /// Tells its entry in the best scores from the others.
    pub game: u64,
    pub options: RunOptions,
    /// The slowest that it has been played at.
    pub speed: Speed,
    /// Whether the player has gone on from the victory card.
    pub is_past_victory: bool,
    /// What its cards have said is newly unlocked.
    pub rewards_shown: Vec<Reward>,
    /// What it had scored when it was left, which may be more than its checkpoint holds.
    earlier: Option<Score>,
    entered: Option<Score>,
    kept: Kept,
}

/// What the saves hold of a run, for it to be continued from.
enum Kept {
    NotYet,
    Waiting(Box<WaitingRun>),
    /// It is lost or given up.
    NoMore,
}

impl Session {
    pub(super) fn new(options: RunOptions) -> Self {
        let (game, speed) = (fresh_seed(), Speed::FULL);
        let (earlier, entered) = default();
        Self {
            game,
            options,
            speed,
            is_past_victory: false,
            rewards_shown: Vec::new(),
            earlier,
            entered,
            kept: Kept::NotYet,
        }
    }

    pub(super) fn continued(waiting: &WaitingRun, saves: &Saves) -> Self {
        let &WaitingRun { game, speed, options, ref checkpoint, .. } = waiting;
        let earlier = saves
            .best_scores(checkpoint.difficulty, checkpoint.field, checkpoint.loadout.battery)
            .find(|score| score.game == game)
            .copied();
        let is_past_victory =
            checkpoint.figures.has_won && saves.waiting_runs().iter().any(|run| run.game == game);
        Self { game, speed, is_past_victory, earlier, ..Self::new(options) }
    }

    /// The run's one score: the most that it has reached, before or since it was continued.
    pub fn score(&self, run: &Run) -> Score {
        let now = Score::of(run, self.game, self.speed);
        let earlier = self.earlier.filter(|earlier| earlier.score > now.score);
        earlier.map_or(now, |earlier| Score { has_won: earlier.has_won || now.has_won, ..earlier })
    }

    /// The run as it would wait at `checkpoint`.
    pub fn waiting_at(&self, checkpoint: &Checkpoint) -> WaitingRun {
        let &Self { game, speed, options, .. } = self;
        WaitingRun { game, rules: Edition::PRESENT, speed, options, checkpoint: checkpoint.clone() }
    }

    /// Whether the run can be continued if it is left now.
    pub fn will_wait(&self) -> bool {
        matches!(self.kept, Kept::Waiting(_))
    }

    /// The run is lost or given up, and waits no more.
    pub fn end(&mut self, saves: &mut Saves) {
        self.stop_waiting(Kept::NoMore, saves);
    }

    fn stop_waiting(&mut self, next: Kept, saves: &mut Saves) {
        if let Kept::Waiting(waiting) = std::mem::replace(&mut self.kept, next) {
            saves.end_run(*waiting);
        }
    }
}

/// The tries at challenges on this visit.
#[derive(Resource, Default)]
pub struct Tries {
    by_place: HashMap<usize, u32>,
    /// The player's stars in all, as the latest began.
    pub stars_before: u32,
}

impl Tries {
    pub(super) fn begin(&mut self, challenge: &Challenge, stars_before: u32) {
        *self.by_place.entry(challenge.place).or_default() += 1;
        self.stars_before = stars_before;
    }

    pub fn has_earned_help(&self, challenge: &Challenge) -> bool {
        self.by_place.get(&challenge.place).is_some_and(|&tries| tries >= TRIES_BEFORE_HELP)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tries>()
        .add_systems(OnEnter(ArcadeMenu::Pause), (enter_score, save).chain())
        .add_systems(
            Update,
            (
                note_speed.run_if(not(is_paused)),
                enter_score,
                note_progress.run_if(on_message::<GameEvent>),
                keep_checkpoint,
                award_stars.run_if(not(resource_exists::<Replay>)),
                save_part.run_if(|| platform::IS_WEB),
                save.run_if(is_break),
            )
                .chain()
                .in_set(Frame::Advance)
                .run_if(in_state(Screen::Arcade)),
        );
}

fn note_speed(mut session: If<ResMut<Session>>, run: Res<Run>, saves: Res<Saves>) {
    if run.phase == Phase::Fighting {
        session.speed = session.speed.min(saves.settings().game_speed);
    }
}

/// Keeps the saves up to date in memory, so that they have the score however the app ends.
pub(super) fn enter_score(
    mut session: If<ResMut<Session>>,
    run: Res<Run>,
    mut saves: ResMut<Saves>,
) {
    let entry = session.score(&run);
    if entry.score > 0 && session.entered.replace(entry) != Some(entry) {
        saves.enter(entry, session.options.day);
    }
}

pub(super) fn note_progress(
    session: If<Res<Session>>,
    run: Res<Run>,
    bunkers: Query<&Bunker>,
    mut saves: ResMut<Saves>,
) {
    let shop = if let Phase::Shopping(shop) = &run.phase { Some(shop) } else { None };
    let wares = shop.into_iter().flat_map(|shop| shop.wares(conditions(bunkers)));
    let done = Progress::of_game(session.game, run.loadout, &run.figures, run.is_cleared())
        .meeting(run.upgrades.iter().copied().chain(wares));
    saves.change_progress(|progress| progress.add(&done));
}

/// It waits until the run is left, so that its news outlasts a pause or a turn of the phone.
pub(super) fn note_rewards_shown(session: If<Res<Session>>, mut saves: ResMut<Saves>) {
    saves.change_progress(|progress| progress.announce(session.rewards_shown.iter().copied()));
}

fn keep_checkpoint(
    mut session: If<ResMut<Session>>,
    run: Res<Run>,
    checkpoint: If<Res<Checkpoint>>,
    mut saves: ResMut<Saves>,
) {
    let is_new = match &session.kept {
        // The start of level 1 is only a new run, and must not come before one that has got somewhere.
        Kept::NotYet => checkpoint.next_level() > 1,
        Kept::Waiting(waiting) => waiting.checkpoint != **checkpoint,
        Kept::NoMore => return,
    };
    if run.phase == Phase::Over {
        session.end(&mut saves);
    } else if checkpoint.figures.has_won && !session.is_past_victory {
        // A win is an end, unless the player plays on.
        session.stop_waiting(Kept::NotYet, &mut saves);
    } else if is_new {
        let waiting = session.waiting_at(&checkpoint);
        saves.keep_run(waiting.clone());
        session.kept = Kept::Waiting(Box::new(waiting));
    }
}

fn award_stars(attempt: If<Res<Attempt>>, run: Res<Run>, mut saves: ResMut<Saves>) {
    if run.phase == Phase::Over && attempt.stars() > saves.stars(attempt.challenge) {
        saves.award(attempt.challenge, attempt.stars());
    }
}

/// A tab closes without a last frame, so a page stores the score and the progress with every boulder.
fn save_part(
    mut events: MessageReader<GameEvent>,
    session: Option<Res<Session>>,
    mut saves: ResMut<Saves>,
) {
    if events.read().filter(|event| matches!(event, GameEvent::Smashed { .. })).count() > 0 {
        // A challenge has no session, and no score.
        let (score, day) = session.map_or((None, None), |it| (it.entered, it.options.day));
        saves.write_part(score, day);
    }
}

/// All is saved at every break in play, so that a kill costs no more than part of a level.
fn is_break(mut events: MessageReader<GameEvent>) -> bool {
    let breaks = events
        .read()
        .filter(|event| matches!(event, GameEvent::LevelCleared | GameEvent::GameOver));
    breaks.count() > 0
}

pub(super) fn save(mut saves: ResMut<Saves>) {
    saves.write();
}
