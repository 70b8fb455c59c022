//! Levels: what each one sends, and when.

pub(crate) mod checkpoint;
pub(super) mod formations;
pub(crate) mod level_end;
pub(crate) mod level_start;
pub(crate) mod set_pieces;
pub(crate) mod shop;

use std::{collections::VecDeque, f64::consts::TAU};

use bevy::prelude::*;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use self::{
    formations::{Formation, Thrower},
    set_pieces::{Cue, SetPiece},
};
use super::{
    Kind,
    boulders::{self, Throw},
    bunkers::Bunker,
    field::Field,
    ids::Ids,
    messages::GameEvent,
    run::{
        Phase, RngStream, Run,
        skies::{self, FINAL_LEVEL, Sky},
    },
    tuning,
};

#[derive(Clone, Copy)]
enum Sending {
    Formation(Formation),
    /// One that has its vein already, so that a newcomer sees what ore is without making a bet.
    Veined,
    SetPiece(SetPiece),
}

/// What is due `time` seconds into its level.
struct Planned {
    time: f64,
    sending: Sending,
    site: usize,
    seed: u64,
}

/// The level in play, or the one just cleared.
#[derive(Resource, Default)]
pub(crate) struct Level {
    /// Seconds since it began.
    pub time: f64,
    plan: VecDeque<Planned>,
    /// Boulders that are decided, and not yet due.
    script: Vec<Cue>,
    /// Those whose warning is showing.
    announced: Vec<Cue>,
    /// The set piece, once it has been named, and when that was.
    pub set_piece: Option<(SetPiece, f64)>,
    /// How long the sky has been empty with nothing more to come.
    quiet: f64,
}

impl Level {
    /// The formations of the run's present level. They follow from the seed alone.
    pub(super) fn compose(run: &Run) -> Self {
        let number = run.figures.level;
        let mut rng = run.rng(RngStream::Level);
        let mut formations = Vec::new();
        if skies::has_boss(number) {
            return Self::of_boss(number);
        }
        let opener = boulders::debut(number);
        formations.extend(opener.map(|row| Formation::Of(row.kind)));
        if number == 1 {
            // The two ideas of the game, each on its own first.
            formations.extend([Formation::Line(4), Formation::Crossing(2, Kind::Plain)]);
        }
        let choices = choices(number);
        let total = |formations: &[Formation]| {
            formations.iter().map(|formation| formation.weight()).sum::<f64>()
        };
        while total(&formations) < tuning::boulder_count(number) * run.pressure() {
            formations.extend(choices.choose(&mut rng));
        }

        let alone_for = if opener.is_some() && number > 1 { tuning::DEBUT_TIME } else { 0.0 };
        let last_start = total(&formations[..formations.len() - 1]);
        let mut sites = [0, 1, 2];
        let mut sent = 0.0;
        let planned = |(place, &formation): (usize, &Formation)| {
            // Each bunker gets its turn, in an order that cannot be learnt.
            if place % sites.len() == 0 {
                sites.shuffle(&mut rng);
            }
            let share = sent / last_start;
            sent += formation.weight();
            let swell = tuning::SWELL_DEPTH * libm::sin(share * tuning::SWELLS * TAU)
                / (tuning::SWELLS * TAU);
            let wait = if place == 0 { 0.0 } else { alone_for };
            let time = tuning::LULL + wait + (share + swell) * tuning::SENDING_TIME;
            let (sending, site) = (Sending::Formation(formation), sites[place % sites.len()]);
            Planned { time, sending, site, seed: rng.random() }
        };
        let mut level =
            Self { plan: formations.iter().enumerate().map(planned).collect(), ..default() };
        let end = level.plan.back().map_or(0.0, |last| last.time);
        let mut add = |time, sending| {
            level.insert(Planned {
                time,
                sending,
                site: rng.random_range(0..3),
                seed: rng.random(),
            })
        };
        if let Some(piece) = SetPiece::of(run) {
            add(end + set_piece_gap(Sky::of(number)), Sending::SetPiece(piece));
        }
        if number <= tuning::LAST_GENTLE_LEVEL {
            add(0.5 * end, Sending::Veined);
            // Scree is there to be harmless, and would not be if it quaked.
            let quakes = run.loadout.rules().any(|rule| rule.row().quaking_parts > 0);
            for share in [0.0, 0.3, 0.6, 0.9].into_iter().filter(|_| !quakes) {
                add(tuning::LULL / 2.0 + share * end, Sending::Formation(Formation::Scree(4)));
            }
        }
        level
    }

    /// A boss has the sky to itself, and throws all that falls.
    fn of_boss(number: u32) -> Self {
        let boss = boulders::debut((number - 1) % FINAL_LEVEL + 1);
        let planned = boss.map(|row| Planned {
            time: tuning::LULL,
            sending: Sending::Formation(Formation::Of(row.kind)),
            site: 1,
            seed: 0,
        });
        Self { plan: planned.into_iter().collect(), ..default() }
    }

    /// A level that sends just these boulders, each at its time.
    pub(super) fn scripted(throws: impl Iterator<Item = (f64, Throw)>) -> Self {
        Self { script: throws.map(|(time, throw)| Cue::new(time, throw)).collect(), ..default() }
    }

    /// Sends one more formation, at a site and so many seconds into the level.
    pub(super) fn add(&mut self, time: f64, formation: Formation, site: usize, seed: u64) {
        self.insert(Planned { time, sending: Sending::Formation(formation), site, seed });
    }

    fn insert(&mut self, planned: Planned) {
        let place = self.plan.partition_point(|earlier| earlier.time <= planned.time);
        self.plan.insert(place, planned);
    }

    /// Counts a tick. True once the sky has been empty for a while, with nothing more to come.
    pub(super) fn has_died_down(&mut self, has_boulders: bool) -> bool {
        let has_sent_all =
            self.plan.is_empty() && self.script.is_empty() && self.announced.is_empty();
        self.quiet = if has_sent_all && !has_boulders { self.quiet + tuning::TICK } else { 0.0 };
        self.quiet >= tuning::LULL
    }

    /// Whether the last boulder is gone, and only the lull is left.
    pub fn is_clear(&self) -> bool {
        self.quiet > 0.0
    }

    /// Roughly how much of it has been played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        // About how long the last boulders take to be dealt with.
        const TAIL: f64 = 7.0;
        let last = self.plan.back().map_or(self.time, |planned| planned.time);
        if self.is_clear() { 1.0 } else { self.time / (last + TAIL) }
    }

    #[cfg(test)]
    pub(super) fn has_more_planned(&self) -> bool {
        !self.plan.is_empty()
    }

    /// A level of nothing but a set piece.
    #[cfg(test)]
    pub(super) fn of_set_piece(piece: SetPiece) -> Self {
        let planned = Planned { time: 0.0, sending: Sending::SetPiece(piece), site: 1, seed: 1 };
        Self { plan: [planned].into(), ..default() }
    }

    /// A level that sends nothing and does not end, for tests that throw their own boulders.
    #[cfg(test)]
    pub(super) fn endless() -> Self {
        let planned = Planned { time: f64::INFINITY, sending: Sending::Veined, site: 0, seed: 0 };
        Self { plan: [planned].into(), ..default() }
    }
}

/// The seconds from a level's last formation until its set piece is named. Later, the two come together.
fn set_piece_gap(sky: Sky) -> f64 {
    match sky {
        Sky::Dusk => 2.5,
        Sky::Aurora => 1.5,
        Sky::Volcano => 0.0,
        Sky::Eclipse => -2.0,
    }
}

/// The formations that a level draws from, each as often as it is listed.
fn choices(level: u32) -> Vec<Formation> {
    let longest = 4 + (level / 3).min(4);
    let mut choices = vec![
        Formation::Of(Kind::Plain),
        Formation::Of(Kind::Plain),
        Formation::Line(3),
        Formation::Line(longest),
        Formation::Crossing(2, Kind::Plain),
        Formation::Crossing((2 + level / 7).min(3), Kind::Plain),
        // These grow to be more than can be allowed whole.
        Formation::Crossing((2 + level / 3).min(4), Kind::Plain),
        Formation::Crossing((2 + level / 5).min(5), Kind::Plain),
    ];
    // Later skies put what has been met into the meals.
    for kind in [Kind::Geode, Kind::Bomb, Kind::Hunter] {
        if boulders::row(kind).debut.is_some_and(|debut| debut.level < level) {
            choices.push(Formation::Crossing(3, kind));
        }
    }
    for row in boulders::known_by(level).filter(|row| !row.is_boss()) {
        // A later sky is mostly its own, and the first is all its own anyway.
        let is_at_home = row.sky() == Some(Sky::of(level)) && row.sky() != Some(Sky::Dusk);
        choices
            .extend(std::iter::repeat_n(Formation::Of(row.kind), if is_at_home { 3 } else { 1 }));
    }
    choices
}

pub(super) fn launch_formations(
    mut commands: Commands,
    field: Res<Field>,
    (mut run, mut ids): (ResMut<Run>, ResMut<Ids>),
    mut level: ResMut<Level>,
    bunkers: Query<&Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    if run.phase != Phase::Fighting {
        return;
    }
    run.figures.seconds += tuning::TICK;
    level.time += tuning::TICK;
    let now = level.time;
    while let Some(planned) = level.plan.pop_front_if(|planned| planned.time <= now) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(planned.seed);
        let settles_for_rubble = rng.random_bool(tuning::AIM_AT_RUBBLE);
        let stands =
            |site: &usize| bunkers.iter().any(|bunker| bunker.site == *site && bunker.stands());
        let standing = (0..3)
            .map(|step| (planned.site + step) % 3)
            .find(stands)
            .filter(|_| !settles_for_rubble);
        let thrower = Thrower {
            field: *field,
            rng,
            pace: run.pace(),
            heaviness: run.heaviness()
                + run.loadout.rules().map(|rule| rule.row().heaviness).sum::<f64>(),
            site: standing.unwrap_or(planned.site),
        };
        let cues: Vec<_> = match planned.sending {
            Sending::Formation(formation) => {
                // Its warning begins now.
                let cue = |throw| Cue::new(now + warning_of(throw), throw);
                thrower.throw(formation).into_iter().map(cue).collect()
            }
            Sending::Veined => {
                let single = thrower.throw(Formation::Of(Kind::Plain)).into_iter();
                single
                    .map(|throw| Cue::new(now, Throw { radius: 26.0, ..throw }).well_fed(2))
                    .collect()
            }
            Sending::SetPiece(piece) => {
                level.set_piece = Some((piece, now));
                events.write(GameEvent::SetPieceNamed);
                let due = |cue: Cue| Cue { time: now + tuning::SET_PIECE_NOTICE + cue.time, ..cue };
                piece.compose(thrower, run.figures.level).into_iter().map(due).collect()
            }
        };
        level.script.extend(cues);
    }
    let Level { script, announced, .. } = &mut *level;
    for cue in script.extract_if(.., |cue| cue.time <= now + warning_of(cue.throw)) {
        let Throw { kind, from, velocity, .. } = cue.throw;
        let warning = |seconds| GameEvent::Warning { kind, from, velocity, seconds };
        events.write_batch(boulders::row(kind).warning.map(warning));
        announced.push(cue);
    }
    let mut last_kind = Kind::Plain;
    for Cue { throw, boulder, .. } in announced.extract_if(.., |cue| cue.time <= now) {
        let entity = throw.spawn(&mut commands, ids.issue());
        commands.entity(entity).insert(boulder);
        // A crowd of one kind is heard once.
        if std::mem::replace(&mut last_kind, throw.kind) != throw.kind && throw.kind != Kind::Plain
        {
            events.write(GameEvent::Arrived { at: throw.from, kind: throw.kind });
        }
    }
}

/// For how many seconds its course is shown before it sets out.
fn warning_of(throw: Throw) -> f64 {
    boulders::row(throw.kind).warning.unwrap_or(0.0)
}
