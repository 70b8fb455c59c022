//! The numbers that decide how Boulder Bop plays. Lengths are field units, and times seconds.
//! Those of one boulder or one trick are beside its row.
//!
//! After a change, `scripts/balance players` checks the result.

use bevy::math::DVec2;

use super::{Difficulty, field::Share};

pub const TICK: f64 = 1.0 / 60.0;

// Bunkers.

/// A boulder strikes when its centre is nearer than this to a bunker's, on both axes.
pub const TARGET_SENSITIVITY: f64 = 42.0;
/// A larger boulder would sink into the bunker before that, so its disc strikes too.
pub const BIG_RADIUS: f64 = 24.0;
/// From a bunker's centre to its turret's pivot.
pub const TURRET: DVec2 = DVec2::new(0.0, 18.0);
pub const MAGAZINE: u32 = 6;
pub const RELOAD_TIME: f64 = 3.0;
/// Under the eclipse, bunkers reload at this share of their usual rate.
pub const ECLIPSE_RELOAD: f64 = 0.6;
/// The share of a lost bunker's reload that the others take over.
pub const INHERITED_RELOAD: f64 = 0.5;
/// The chance that a formation meant for rubble still goes there.
pub const AIM_AT_RUBBLE: f64 = 0.15;
/// For this long after a bunker falls the others cannot, so that one slip never ends a healthy run.
pub const GRACE_TIME: f64 = 1.2;

// Missiles and blasts.

pub const MISSILE_SPEED: f64 = 700.0;
pub const MISSILE_RADIUS: f64 = 4.0;
pub const BLAST_RADIUS: f64 = 54.0;
pub const CHAIN_BLAST_RADIUS: f64 = 48.0;
pub const BUNKER_BLAST_RADIUS: f64 = 85.0;
pub const BLAST_SWELL: f64 = 0.2;
pub const BLAST_HOLD: f64 = 0.4;
pub const BLAST_FADE: f64 = 0.3;

// Boulders. A radius is the square root of a mass.

/// The mass that one blast chips off.
pub const CHIP: f64 = 450.0;
/// A boulder left lighter than this is destroyed.
pub const CRUMB: f64 = 100.0;
pub const ABSORB: f64 = 1.0;
/// Below this height a coming meal is not worth waiting for, or pointing out.
pub const LOWEST_MEAL: Share = Share(0.3125);
/// The distance between neighbours in a line: one blast reaches the next, and no further.
pub const LINE_SPACING: f64 = 58.0;
/// Below this height a boulder is well in view, and begins to pull, hunt or throw.
pub const ACTIVE_HEIGHT: Share = Share(0.925);
/// Lobs rise from the first height to the second.
pub const LOB_START: Share = Share(0.25);
pub const LOB_APEX: Share = Share(0.825);
/// How many chips a bomb's blast takes off.
pub const HEAVY_CHIPS: u32 = 2;

/// How fast the wind carries the lightest snowball, to the right.
pub fn wind(time: f64) -> f64 {
    70.0 * libm::sin(1.4 * time)
}

// Levels.

/// The last of them has the boss.
pub const LEVELS_A_SKY: u32 = 5;
/// The extra quiet in which a new kind has the sky to itself.
pub const DEBUT_TIME: f64 = 3.0;
/// The quiet before the first formation, and after the last boulder.
pub const LULL: f64 = 1.2;
/// How long a level goes on sending formations.
pub const SENDING_TIME: f64 = 20.0;
/// How many swells of pressure a level has, and how deep they are.
pub const SWELLS: f64 = 3.0;
pub const SWELL_DEPTH: f64 = 0.6;

/// The levels up to this one also send boulders that land clear, and one that has its vein already.
pub const LAST_GENTLE_LEVEL: u32 = 2;
/// The seconds from a set piece's name to its first boulder.
pub const SET_PIECE_NOTICE: f64 = 1.6;

/// How fast plain boulders fall. It climbs steeply once the run is won.
pub fn pace(level: u32) -> f64 {
    let beyond = level.saturating_sub(4 * LEVELS_A_SKY);
    50.0 + 9.0 * f64::from(level) + 25.0 * f64::from(beyond)
}

/// How many boulders a level sends. It dips for a new sky, which makes a breather.
pub fn boulder_count(level: u32) -> f64 {
    let rhythm = [0.8, 0.95, 1.0, 1.05][((level - 1) % LEVELS_A_SKY).min(3) as usize];
    (6.0 + 3.7 * f64::from(level)) * rhythm
}

/// How many more hits, on average, a boulder takes that comes alone. One in a line takes a share of that.
pub fn heaviness(level: u32) -> f64 {
    0.35 * f64::from(level.saturating_sub(LEVELS_A_SKY + 1))
}

pub const LINE_HEAVINESS: f64 = 0.4;

/// What a level's pace, count and heaviness are each multiplied by.
pub fn pressure(difficulty: Difficulty) -> f64 {
    match difficulty {
        Difficulty::Easy => 0.52,
        Difficulty::Normal => 1.0,
        Difficulty::Hard => 1.31,
    }
}

/// After the first sky, each rung of the ladder adds this share to the pressure. Some rules cost a good hand so
/// little that without it their rungs could not be told from the one below.
pub const RUNG_PRESSURE: f64 = 0.03;

// Score.

/// A meal that is stopped this many seconds before it, or later, adds a step to the streak.
pub const CLOSE_CALL: f64 = 0.7;
/// So many steps of the streak add one to what it multiplies points by.
pub const STREAK_STEPS: u32 = 4;
pub const MAX_STREAK: u32 = 4 * STREAK_STEPS;
/// Each rung of the ladder adds so many per cent to all points.
pub const RUNG_PERCENT: u64 = 10;

// The bet.

/// A boulder's first meals each add a hit to it, beyond what their mass adds.
pub const MAX_CRUST: u32 = 3;
/// No meal takes a boulder past so many hits, which the smallest magazines hold between them.
pub const MAX_HITS: u32 = 8;
/// The first parts that it gains each multiply its pace by this. So a small bet is safe enough, and a large one takes judgement.
pub const HASTE: f64 = 1.35;
pub const HASTENING_MEALS: usize = 3;
/// The quake of a fat boulder that comes down reaches this far for each of its parts.
pub const QUAKE_REACH: Share = Share(0.17);
/// A meal that is shown this many seconds ahead is a bet.
pub const NOTICE: f64 = 1.2;

// Ore.

/// What a cleared level pays. The first pays for any card, and a boss for a cheap one or a fusion.
pub const LEVEL_ORE: u32 = 1;
/// The prices of the cards that help least, and of those that help more and most.
pub const CHEAP: u32 = 3;
pub const MIDDLING: u32 = 5;
pub const DEAR: u32 = 7;
/// Repairs cost more than any card, or a lost bunker would be no more than a lost bet.
pub const REBUILD_PRICE: u32 = 14;
pub const SHIELDS_PRICE: u32 = 18;
pub const REROLL_PRICE: u32 = 1;

// Upgrades.

/// What Frost multiplies a boulder's pace by.
pub const CHILL: f64 = 0.6;
/// How many different tricks a run can hold.
pub const SLOTS: usize = 6;
