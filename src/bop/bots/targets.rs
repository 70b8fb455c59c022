//! What a bot would fire at, and how much it wants each gone.

use bevy::math::DVec2;

use super::{
    Bot,
    habits::Play,
    sight::{Seen, Sight, Skill},
};
use crate::bop::{Kind, tuning};

pub(super) struct Target<'a> {
    pub seen: &'a Seen,
    /// Where the bot expects it when a missile that it decides on now would burst.
    pub aim: DVec2,
    /// The seconds until then.
    pub flight: f64,
    pub urgency: f64,
    /// Whether it is worth one of the last few missiles.
    pub matters: bool,
}

/// None for a boulder that the bot would rather leave alone, or cannot reach.
pub(super) fn target<'a>(
    seen: &'a Seen,
    all: &[Seen],
    bot: &Bot,
    skill: &Skill,
    sight: &Sight,
) -> Option<Target<'a>> {
    let maws = || all.iter().filter(|other| other.kind == Kind::Maw);
    let is_doomed = |other: &Seen| maws().any(|maw| other.meets(maw).is_some());
    let baits = || all.iter().filter(|other| other.reach.is_some() && is_doomed(other));
    let is_thief = baits().any(|bait| seen.meets(bait).is_some());
    if seen.kind == Kind::Maw || is_doomed(seen) || seen.position.y > bot.ceiling {
        return None;
    }
    let meeting = sight.meetings.of(seen.entity).filter(|_| !is_thief);
    let shot =
        match meeting.map_or(Play::Shoot, |meeting| bot.habit.play(meeting, all, skill, sight)) {
            Play::Shoot => sight.intercept(seen.position, seen.velocity, skill)?,
            Play::Chain(shot) => shot,
            Play::Wait => return None,
        };
    let spoils = |bait: &Seen| {
        bait.after(shot.seconds).distance(shot.at) < tuning::BLAST_RADIUS + 2.0 * bait.radius
    };
    if maws().any(|maw| maw.blocks(shot)) || baits().any(spoils) {
        return None;
    }
    let danger = if seen.threat.is_real { 1.0 + 8.0 / seen.threat.seconds.max(0.5) } else { 0.3 };
    Some(Target {
        seen,
        aim: shot.at,
        flight: shot.seconds,
        urgency: danger + if is_thief { 6.0 } else { 0.0 },
        matters: seen.threat.is_real || seen.is_fat || is_thief,
    })
}
