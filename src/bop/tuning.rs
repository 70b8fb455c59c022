//! The numbers that decide how Boulder Bop plays. Lengths are field units, and times seconds.
//! Those of one kind or one upgrade are in its row, in `kinds.rs` or `upgrades.rs`.
//!
//! After a change, `cargo run --release --no-default-features --example balance` checks the result.

use std::ops::Range;

use bevy::math::DVec2;

use super::difficulty::Difficulty;

// The field. Its origin is bottom left, and y is up.

pub const TICK: f64 = 1.0 / 60.0;
pub const FIELD: DVec2 = DVec2::new(1200.0, 800.0);
pub const GROUND: f64 = 60.0;

// Bunkers.

pub const BUNKER_HALF_SIZE: DVec2 = DVec2::new(40.0, 20.0);
pub const BUNKERS: [DVec2; 3] = [bunker_at(200.0), bunker_at(600.0), bunker_at(1000.0)];
/// A boulder strikes when its centre is nearer than this to a bunker's, on both axes.
pub const TARGET_SENSITIVITY: f64 = 42.0;
/// A larger boulder would sink into the bunker before that, so its disc strikes too.
pub const BIG_RADIUS: f64 = 24.0;
/// From a bunker's centre to its turret's pivot.
pub const TURRET: DVec2 = DVec2::new(0.0, 18.0);
pub const MAGAZINE: u32 = 6;
pub const RELOAD_TIME: f64 = 2.8;
/// The share of a lost bunker's reload that the others take over.
pub const INHERITED_RELOAD: f64 = 0.7;
/// The chance that a formation meant for rubble still goes there.
pub const AIM_AT_RUBBLE: f64 = 0.4;

const fn bunker_at(x: f64) -> DVec2 {
    DVec2::new(x, GROUND + BUNKER_HALF_SIZE.y)
}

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
pub const SPLIT_HEIGHT: f64 = 500.0;
/// Below this height a coming meal is not worth waiting for, or pointing out.
pub const LOWEST_MEAL: f64 = 250.0;
/// The distance between neighbours in a line: one blast reaches the next, and no further.
pub const LINE_SPACING: f64 = 58.0;
pub const MEETING_HEIGHT: Range<f64> = 480.0..590.0;

// Levels.

pub const BOSS_EVERY: u32 = 5;
/// The quiet before the first formation, and after the last boulder.
pub const LULL: f64 = 1.2;
/// How long a level goes on sending formations.
pub const SENDING_TIME: f64 = 25.0;
/// How many swells of pressure a level has, and how deep they are.
pub const SWELLS: f64 = 3.0;
pub const SWELL_DEPTH: f64 = 0.6;

/// How fast plain boulders fall. It steps up after each boss.
pub fn pace(level: u32, difficulty: Difficulty) -> f64 {
    let (level, cycle) = (f64::from(level - 1), f64::from((level - 1) / BOSS_EVERY));
    (72.0 + 9.0 * level + 0.15 * level * level + 10.0 * cycle) * pressure(difficulty)
}

/// How many boulders a level sends. It dips as the pace steps up, which makes a breather.
pub fn boulder_count(level: u32, difficulty: Difficulty) -> f64 {
    let rhythm = [0.75, 0.95, 1.05, 1.15, 0.8][((level - 1) % BOSS_EVERY) as usize];
    (16.0 + 6.0 * f64::from(level)) * rhythm * pressure(difficulty)
}

fn pressure(difficulty: Difficulty) -> f64 {
    match difficulty {
        Difficulty::Easy => 0.78,
        Difficulty::Normal => 1.0,
        Difficulty::Hard => 1.25,
    }
}

// Score.

pub const MAX_LINK: u32 = 10;
pub const BUNKER_BONUS: u64 = 150;
/// The first lost bunker is won back at this score, the second at three times it, then six.
pub const REBUILD_POINTS: u64 = 40_000;

/// Steps up every second level.
pub fn multiplier(level: u32) -> u64 {
    u64::from(level.div_ceil(2).min(6))
}

/// What the points of a boulder's `parts` are multiplied by. It beats a chain through those parts.
pub fn fat_bonus(parts: u32) -> u64 {
    u64::from(3 * parts.min(4) - 2)
}

// Upgrades.

pub const MAX_STACK: u32 = 4;
