//! The set pieces, one of which ends each ordinary level after the first. Each asks the player one question.

use std::f64::consts::TAU;

use bevy::math::DVec2;
use rand::{RngExt, seq::IndexedRandom};
use strum::VariantArray;

use super::formations::{ABOVE_FIELD, Thrower};
use crate::bop::{
    Kind,
    boulders::{
        Boulder, Throw, falling_towards,
        kinds::pebble::{self, PEBBLE},
        row,
        rows::PLAIN,
    },
    field::Share,
    run::{RngStream, Run, skies::has_boss},
    tuning,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum SetPiece {
    GravelStorm,
    Noose,
    Funnel,
    Convoy,
    Shower,
    Rivals,
    Curtain,
}

pub(crate) struct SetPieceRow {
    pub name: &'static str,
    pub first_level: u32,
    compose: fn(&mut Thrower, u32) -> Vec<Cue>,
}

/// A boulder that is due so many seconds from some moment.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub time: f64,
    pub throw: Throw,
    pub boulder: Boulder,
}

impl Cue {
    pub fn new(time: f64, throw: Throw) -> Self {
        Self { time, throw, boulder: Boulder::FRESH }
    }

    pub fn well_fed(self, ore: u32) -> Self {
        Self { boulder: Boulder::well_fed(ore), ..self }
    }
}

impl SetPiece {
    pub fn row(self) -> SetPieceRow {
        let (name, first_level, compose): (_, _, fn(&mut _, _) -> _) = match self {
            Self::GravelStorm => ("Gravel storm", 2, gravel_storm),
            Self::Noose => ("Noose", 2, noose),
            Self::Funnel => ("Funnel", 3, funnel),
            Self::Convoy => ("Convoy", 3, convoy),
            Self::Shower => ("Comet shower", 4, shower),
            Self::Rivals => ("Rivals", 6, rivals),
            Self::Curtain => ("Curtain", 12, curtain),
        };
        SetPieceRow { name, first_level, compose }
    }

    /// That of the run's present level. The seed picks among those that have come least often, and never the last one.
    pub fn of(run: &Run) -> Option<Self> {
        let (mut so_far, mut rng) = (Vec::new(), run.rng_of_level(0, RngStream::Level));
        for level in (2..=run.figures.level).filter(|&level| !has_boss(level)) {
            let is_due = |it: &&Self| it.row().first_level <= level && so_far.last() != Some(*it);
            let count = |piece: &Self| so_far.iter().filter(|&earlier| earlier == piece).count();
            let due = || Self::VARIANTS.iter().filter(is_due);
            let fewest = due().map(count).min();
            let choices: Vec<_> = due().filter(|it| Some(count(it)) == fewest).copied().collect();
            so_far.extend(choices.choose(&mut rng).copied());
        }
        so_far.pop().filter(|_| !has_boss(run.figures.level))
    }

    pub fn compose(self, mut thrower: Thrower, level: u32) -> Vec<Cue> {
        (self.row().compose)(&mut thrower, level.min(LARGEST_FROM_LEVEL))
    }
}

/// No set piece grows after this level.
const LARGEST_FROM_LEVEL: u32 = 22;
/// A question must not drag, but needs time to be thought about. So on the wide field its pace is between these.
const THINKING_PACE: [f64; 2] = [120.0, 200.0];
/// But it is never over this many times the level's own, which on easy is far slower.
const MOST_HURRY: f64 = 1.8;

impl Thrower {
    fn slow_pace(&self, share: f64) -> f64 {
        let [least, most] = THINKING_PACE.map(|pace| pace * self.field.pace);
        share * self.pace.clamp(least.min(MOST_HURRY * self.pace), most)
    }

    /// A point at this height, towards the middle of the field.
    fn focus(&mut self, height: Share) -> DVec2 {
        DVec2::new(self.x_within(self.field.x(Share(0.4))), self.field.y(height))
    }

    /// A plain boulder that enters at the top, and passes through `point` on its way to a bunker.
    fn through(&self, point: DVec2, site: usize, fall: f64, radius: f64) -> Throw {
        let velocity = falling_towards(point, self.field.bunker(site), fall);
        let from = point - velocity * (self.field.size.y + ABOVE_FIELD - point.y) / fall;
        Throw { kind: Kind::Plain, from, velocity, radius }
    }
}

/// The pebbles begin apart, each in a cell of a grid.
fn gravel_storm(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    const SWIRLING_PACE: f64 = 75.0;
    let [low, high] =
        pebble::BAND.map(|Share(share)| thrower.field.y(Share(share + pebble::DESCENT.0)));
    let size = DVec2::new(thrower.field.size.x, high - low);
    let count = f64::from(170 + 5 * level);
    let cells = (size / (size.element_product() / count).sqrt()).floor();
    let pebble = |place: u32| {
        let cell = DVec2::new(f64::from(place) % cells.x, (f64::from(place) / cells.x).floor());
        let within = DVec2::from_array([(); 2].map(|()| thrower.rng.random_range(0.2..0.8)));
        let (sin, cos) = libm::sincos(thrower.rng.random_range(0.0..TAU));
        let from = DVec2::Y * low + (cell + within) * size / cells;
        let velocity = DVec2::new(cos, sin) * SWIRLING_PACE;
        Cue::new(0.0, Throw { kind: Kind::Pebble, from, velocity, radius: thrower.radius(&PEBBLE) })
    };
    (0..cells.element_product() as u32).map(pebble).collect()
}

/// A ring that closes on its middle.
fn noose(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    const RADIUS: f64 = 135.0;
    let (count, meeting) = (4 + level / 6, thrower.focus(Share(0.55)));
    let middle = thrower.through(meeting, thrower.site, thrower.slow_pace(0.85), 0.0);
    let start = middle.from + middle.velocity * RADIUS / middle.velocity.y;
    let seconds = (meeting.y - start.y) / middle.velocity.y;
    let turn = thrower.rng.random_range(0.0..TAU);
    let member = |place| {
        let (sin, cos) = libm::sincos(turn + TAU * f64::from(place) / f64::from(count));
        let from = start + DVec2::new(cos, sin) * RADIUS;
        let radius = PLAIN.radius.start + if place == 0 { 2.0 } else { 0.0 };
        Cue::new(0.0, Throw { from, velocity: (meeting - from) / seconds, radius, ..middle })
    };
    (0..count).map(member).collect()
}

/// Two streams pour into one point, a pair at a time. A blast there lasts until the next pair comes.
fn funnel(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    let (point, fall) = (thrower.focus(Share(0.6)), thrower.slow_pace(0.95));
    let interval = 0.75 / thrower.field.pace;
    let pair = |place: u32| {
        // The larger eats, so they take turns to head for each side.
        let sites = if place.is_multiple_of(2) { [0, 2] } else { [2, 0] };
        let throws = [(sites[0], 18.0), (sites[1], 17.0)]
            .map(|(site, radius)| thrower.through(point, site, fall, radius));
        throws.map(|throw| Cue::new(interval * f64::from(place), throw))
    };
    (0..3 + level / 3).flat_map(pair).collect()
}

/// A giant overtakes a trail of food, faster with each meal.
fn convoy(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    let (point, count) = (thrower.focus(Share(0.6)), 3 + level / 9);
    let [food, giant] = [(0.45, 17.0), (0.85, 26.0)].map(|(share, radius)| {
        thrower.through(point, thrower.site, thrower.slow_pace(share), radius)
    });
    let seconds_for = |distance: f64| distance / food.velocity.length();
    let trail = (0..count).map(|place| Cue::new(seconds_for(62.0 * f64::from(place)), food));
    let head_start = 43.0 + 1.2 * tuning::NOTICE * (giant.velocity - food.velocity).length();
    trail.chain([Cue::new(seconds_for(62.0 * f64::from(count - 1) + head_start), giant)]).collect()
}

/// Comets cross one point, each while the last one's blast would still be there.
fn shower(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    let (point, fall) = (thrower.focus(Share(0.55)), 1.5 * thrower.pace);
    // Slow ones come further apart, or they would eat each other.
    let interval = (0.27 / thrower.field.pace).max(45.0 / fall);
    let comet = |place: u32| {
        let site = (thrower.site + place as usize) % thrower.field.sites.len();
        let radius = row(Kind::Comet).radius.start;
        let throw = thrower.through(point, site, fall, radius);
        Cue::new(interval * f64::from(place), Throw { kind: Kind::Comet, ..throw })
    };
    (0..5 + level / 3).map(comet).collect()
}

/// Two veined boulders race for the same crumbs. If both get there, they make one that is too much.
fn rivals(thrower: &mut Thrower, _: u32) -> Vec<Cue> {
    let (point, fall) = (thrower.focus(Share(0.6)), thrower.slow_pace(0.55));
    let sites = if thrower.rng.random() { [0, 2] } else { [2, 0] };
    let rival =
        |site, radius, ore| Cue::new(0.0, thrower.through(point, site, fall, radius)).well_fed(ore);
    // They come a little ahead, and are slower by just so much.
    let crumb = |ahead: f64| {
        let seconds = (thrower.field.size.y + ABOVE_FIELD - point.y) / fall;
        Cue::new(-ahead, thrower.through(point, 1, fall * seconds / (seconds + ahead), 12.0))
    };
    let cues =
        [rival(sites[0], 25.0, 1), rival(sites[1], 33.0, 2), crumb(0.0), crumb(1.5), crumb(3.5)];
    cues.map(|cue| Cue { time: cue.time + 3.5, ..cue }).into()
}

/// A wall of fat rock overtakes one bomb. Whichever eats it will burst far wider.
fn curtain(thrower: &mut Thrower, level: u32) -> Vec<Cue> {
    const SPACING: f64 = 60.0;
    let (half, fall) = (level as i32 / 9 + 2, thrower.slow_pace(0.6));
    let from = thrower.focus(Share(1.0)) + DVec2::Y * ABOVE_FIELD;
    let velocity = falling_towards(from, thrower.field.bunker(1), fall);
    let rock = |place| {
        let from = from + DVec2::X * SPACING * f64::from(place);
        Cue::new(3.7, Throw { kind: Kind::Plain, from, velocity, radius: 27.0 }).well_fed(0)
    };
    let radius = row(Kind::Bomb).radius.start;
    let bomb = Throw { kind: Kind::Bomb, from, velocity: velocity / 2.0, radius };
    [Cue::new(0.0, bomb)].into_iter().chain((-half..=half).map(rock)).collect()
}
