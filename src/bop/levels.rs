//! Levels: what each one sends and when, and how it ends.

use std::{collections::VecDeque, f64::consts::TAU};

use bevy::prelude::*;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    boulders::Throw,
    bunkers::{Bunker, rebuild_one},
    formations::{Formation, Thrower},
    messages::Happening,
    run::{Dice, Phase, Run},
    tuning, upgrades,
};
use crate::physics::{BodyId, Kind, Position, Velocity};

/// A missile's number within its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot(usize);

/// All that one missile has done.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chain {
    pub has_hit: bool,
    pub length: u32,
}

impl Chain {
    pub(super) fn lengthen(&mut self) -> u32 {
        self.length += 1;
        self.length
    }
}

struct Cue {
    time: f64,
    formation: Formation,
    site: usize,
    seed: u64,
}

/// The level in play, or the one just cleared.
#[derive(Resource, Default)]
pub(crate) struct Level {
    /// Seconds since it began.
    pub time: f64,
    /// One for each missile fired.
    pub chains: Vec<Chain>,
    /// The points for the bunkers left standing, once it is cleared.
    pub bonus: u64,
    /// Whether its points won a bunker back.
    pub won_bunker: bool,
    cues: VecDeque<Cue>,
    /// Comets that have been announced, with the times that they set out.
    announced: Vec<(f64, Throw)>,
    /// How long the sky has been empty with nothing more to come.
    quiet: f64,
}

impl Level {
    /// The formations of the run's present level. They follow from the seed alone.
    pub(super) fn compose(run: &Run) -> Self {
        let number = run.figures.level;
        let mut dice = run.dice(Dice::Level);
        let mut formations = Vec::new();
        if number.is_multiple_of(tuning::GLUTTON_EVERY) {
            formations.push(Formation::Single(Kind::Glutton));
        } else if let Some(kind) = debut(number) {
            formations.push(Formation::Single(kind));
        }
        if number == 1 {
            // The two ideas of the game, each on its own first.
            formations.extend([Formation::Line(4), Formation::Crossing(2)]);
        }
        let menu = menu(number);
        let total = |formations: &[Formation]| {
            formations.iter().map(|formation| formation.weight()).sum::<f64>()
        };
        while total(&formations) < tuning::boulder_count(number, run.difficulty) {
            formations.extend(menu.choose(&mut dice));
        }

        let last_start = total(&formations[..formations.len() - 1]);
        let mut sites = [0, 1, 2];
        let mut sent = 0.0;
        let cue = |(place, &formation): (usize, &Formation)| {
            // Each bunker gets its turn, in an order that cannot be learnt.
            if place % sites.len() == 0 {
                sites.shuffle(&mut dice);
            }
            let share = sent / last_start;
            sent += formation.weight();
            let swell = tuning::SWELL_DEPTH * libm::sin(share * tuning::SWELLS * TAU)
                / (tuning::SWELLS * TAU);
            let time = tuning::LULL + (share + swell) * tuning::SENDING_TIME;
            Cue { time, formation, site: sites[place % sites.len()], seed: dice.random() }
        };
        Self { cues: formations.iter().enumerate().map(cue).collect(), ..default() }
    }

    pub(super) fn new_shot(&mut self) -> Shot {
        self.chains.push(Chain::default());
        Shot(self.chains.len() - 1)
    }

    pub(super) fn chain(&mut self, shot: Shot) -> &mut Chain {
        &mut self.chains[shot.0]
    }

    /// A level that sends nothing and does not end, for tests that throw their own boulders.
    #[cfg(test)]
    pub(super) fn endless() -> Self {
        let cue = Cue { time: f64::INFINITY, formation: Formation::Morsel, site: 0, seed: 0 };
        Self { cues: [cue].into(), ..default() }
    }
}

/// The kind that a level introduces.
pub(crate) fn debut(level: u32) -> Option<Kind> {
    tuning::DEBUTS.into_iter().find(|&(first, _)| first == level).map(|(_, kind)| kind)
}

/// The formations that a level draws from, each as often as it is listed.
fn menu(level: u32) -> Vec<Formation> {
    let longest = 4 + (level / 3).min(4);
    let mut menu = vec![
        Formation::Single(Kind::Plain),
        Formation::Single(Kind::Plain),
        Formation::Line(3),
        Formation::Line(longest),
        Formation::Crossing(2),
        Formation::Crossing(if level < 7 { 3 } else { 4 }),
    ];
    let known =
        tuning::DEBUTS.into_iter().filter(|&(first, kind)| first <= level && kind != Kind::Glutton);
    menu.extend(known.map(|(_, kind)| Formation::Single(kind)));
    if level.is_multiple_of(tuning::GLUTTON_EVERY) {
        menu.extend([Formation::Morsel; 12]);
    }
    menu
}

pub(super) fn launch_formations(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    bunkers: Query<&Bunker>,
    bodies: Query<(&Kind, &Position, &Velocity)>,
    mut happenings: MessageWriter<Happening>,
) {
    if run.phase != Phase::Fighting {
        return;
    }
    run.figures.seconds += tuning::TICK;
    level.time += tuning::TICK;
    let now = level.time;
    while let Some(cue) = level.cues.pop_front_if(|cue| cue.time <= now) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(cue.seed);
        let settles_for_rubble = dice.random_bool(tuning::AIM_AT_RUBBLE);
        let stands =
            |site: &usize| bunkers.iter().any(|bunker| bunker.site == *site && bunker.stands());
        let standing =
            (0..3).map(|step| (cue.site + step) % 3).find(stands).filter(|_| !settles_for_rubble);
        let glutton = bodies.iter().find(|(kind, ..)| **kind == Kind::Glutton);
        let thrower = Thrower {
            dice,
            pace: tuning::pace(run.figures.level, run.difficulty),
            site: standing.unwrap_or(cue.site),
            glutton: glutton.map(|(_, position, velocity)| (position.0, velocity.0)),
        };
        for throw in thrower.throw(cue.formation) {
            if throw.kind == Kind::Comet {
                happenings
                    .write(Happening::CometComing { from: throw.from, velocity: throw.velocity });
                level.announced.push((now + tuning::COMET_WARNING, throw));
            } else {
                commands.spawn(throw.bundle(run.new_id()));
            }
        }
    }
    for (_, throw) in level.announced.extract_if(.., |(time, _)| *time <= now) {
        commands.spawn(throw.bundle(run.new_id()));
    }
}

/// Ends the game with the last bunker, or the level with the last boulder.
pub(super) fn conclude(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    mut bunkers: Query<&mut Bunker>,
    bodies: Query<(Entity, &Kind), With<BodyId>>,
    mut happenings: MessageWriter<Happening>,
) {
    if run.phase != Phase::Fighting {
        return;
    }
    let standing = bunkers.iter().filter(|bunker| bunker.stands()).count() as u64;
    if standing == 0 {
        run.phase = Phase::Over;
        happenings.write(Happening::GameOver);
        return;
    }
    let is_quiet = level.cues.is_empty()
        && level.announced.is_empty()
        && bodies.iter().all(|(_, &kind)| super::is_weapon(kind));
    level.quiet = if is_quiet { level.quiet + tuning::TICK } else { 0.0 };
    if level.quiet < tuning::LULL {
        return;
    }

    // A stray shot belongs to this level's chains, so it must not reach the next.
    for (stray, _) in &bodies {
        commands.entity(stray).despawn();
    }
    level.bonus = standing * tuning::BUNKER_BONUS * run.multiplier();
    run.figures.score += level.bonus;
    while run.figures.score >= run.next_rebuild()
        && let Some(rebuilt) = rebuild_one(&mut bunkers)
    {
        run.rebuilds += 1;
        level.won_bunker = true;
        happenings.write(rebuilt);
    }
    let conditions: Vec<_> = bunkers.iter().map(|bunker| bunker.condition).collect();
    run.phase = Phase::Choosing(upgrades::offer(&run, &conditions));
    happenings.write(Happening::LevelCleared);
}
