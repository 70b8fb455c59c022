//! What a bot would fire at, and how much it wants each gone.

use super::{
    Bot, fights,
    habits::{FOLLOWING, Play},
    hands::Pointer,
    sight::{Interception, Seen, Sight},
};
use crate::bop::{Kind, boulders::Threat, tuning, weapons::batteries::flak};

pub(super) struct Target<'a> {
    pub seen: &'a Seen,
    /// The shot that the bot would take at it now.
    pub shot: Interception,
    /// Whether that is at the middle of a group, and not at this boulder.
    pub is_group: bool,
    pub urgency: f64,
    /// Whether it is worth one of the last few missiles.
    pub matters: bool,
}

/// None for a boulder that the bot would rather leave alone, or cannot reach.
pub(super) fn target<'a>(
    seen: &'a Seen,
    all: &[Seen],
    bot: &Bot,
    pointer: &Pointer,
    sight: &Sight,
) -> Option<Target<'a>> {
    if seen.position.y > bot.ceiling
        || seen.is_steered_by_boss && !fights::is_wanted(seen, all, bot, sight)
    {
        return None;
    }
    // A boss that is open, or something that stands in the way of opening it.
    let is_key = seen.is_steered_by_boss || !bot.is_brute && fights::is_thief(seen, all);
    let meeting = sight.meetings.of(seen.entity).filter(|_| !is_key);
    let play = match meeting {
        Some(meeting) => bot.habit.play(meeting, all, pointer, sight),
        None if seen.kind == Kind::Pebble => bot.habit.play_gravel(seen, all, pointer, sight),
        None => Play::Shoot,
    };
    let (shot, is_group) = match play {
        Play::Shoot => (sight.intercept(seen.position, seen.velocity, pointer)?, false),
        Play::Chain(shot) => (shot, true),
        Play::Wait => return None,
    };
    let is_too_high = flak::ceiling(&sight.run, &sight.field).is_some_and(|top| shot.at.y > top);
    if is_too_high || !bot.is_brute && fights::would_spoil(shot, seen, all, sight) {
        return None;
    }
    let danger = match seen.threat {
        _ if seen.is_steered_by_boss => 0.0,
        // It would be down before the shot got there.
        Threat { seconds, .. } if seconds < shot.seconds - tuning::BLAST_SWELL => return None,
        Threat { is_real: true, seconds } => {
            let further_hits = f64::from(seen.hits_to_go - 1) * pointer.hand.seconds_for(FOLLOWING);
            1.0 + 8.0 / (seconds - further_hits).max(0.5)
        }
        _ => 0.3,
    };
    Some(Target {
        seen,
        shot,
        is_group,
        urgency: danger + if is_key { fights::URGENCY } else { 0.0 },
        matters: seen.threat.is_real || seen.is_fat || is_key || seen.kind == Kind::Pebble,
    })
}
