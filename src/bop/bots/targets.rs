//! What a bot would fire at, and how much it wants each gone.

use bevy::math::DVec2;

use super::{
    Bot, fights,
    habits::Play,
    sight::{Seen, Sight, Skill},
};
use crate::bop::boulders::Threat;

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
    if seen.position.y > bot.ceiling || seen.is_led && !fights::is_wanted(seen, all, bot, sight) {
        return None;
    }
    // A boss that is open, or something that stands in the way of opening it.
    let is_key = seen.is_led || !bot.is_brute && fights::is_thief(seen, all);
    let meeting = sight.meetings.of(seen.entity).filter(|_| !is_key);
    let shot =
        match meeting.map_or(Play::Shoot, |meeting| bot.habit.play(meeting, all, skill, sight)) {
            Play::Shoot => sight.intercept(seen.position, seen.velocity, skill)?,
            Play::Chain(shot) => shot,
            Play::Wait => return None,
        };
    if !bot.is_brute && fights::would_spoil(shot, seen, all) {
        return None;
    }
    let danger = match seen.threat {
        _ if seen.is_led => 0.0,
        Threat { is_real: true, seconds } => 1.0 + 8.0 / seconds.max(0.5),
        _ => 0.3,
    };
    Some(Target {
        seen,
        aim: shot.at,
        flight: shot.seconds,
        urgency: danger + if is_key { fights::URGENCY } else { 0.0 },
        matters: seen.threat.is_real || seen.is_fat || is_key,
    })
}
