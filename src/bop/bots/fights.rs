//! What a bot makes of a boss, and of the boulders that it steers. It knows what the boss's hint says.

use super::{
    Bot,
    sight::{Interception, Seen, Sight},
};
use crate::bop::{Kind, boulders::row, messages::Stage, tuning};

/// How much a bot wants to hit an open boss, or whatever opens it. A threat is as urgent two seconds from landing.
pub(super) const URGENCY: f64 = 5.0;

/// Whether it would fire at a boss, or at a boulder that a boss steers.
pub(super) fn is_wanted(seen: &Seen, all: &[Seen], bot: &Bot, sight: &Sight) -> bool {
    let Some(fight) = &sight.fight else {
        return false;
    };
    match seen.kind {
        kind if row(kind).is_boss() && bot.is_brute => {
            !matches!(fight.stage, Stage::Entering | Stage::Dying)
        }
        kind if row(kind).is_boss() => fight.stage == Stage::Open,
        _ if bot.is_brute => false,
        Kind::Sapper => false,
        // One shot, at the lowest of the ring.
        Kind::Young => {
            let is_lower = |other: &Seen| {
                other.is_steered_by_boss
                    && other.kind == Kind::Young
                    && other.position.y < seen.position.y
            };
            fight.stage == Stage::Attacking
                && sight.brood.as_ref().is_some_and(|brood| brood.is_huddled())
                && !all.iter().any(is_lower)
        }
        _ => true,
    }
}

/// Whether it is on course to eat a sapper.
pub(super) fn is_thief(seen: &Seen, all: &[Seen]) -> bool {
    all.iter().any(|other| other.kind == Kind::Sapper && seen.meets(other).is_some())
}

/// Whether a shot at `seen` would feed a boss, or burst a sapper.
pub(super) fn would_spoil(shot: Interception, seen: &Seen, all: &[Seen], sight: &Sight) -> bool {
    let is_spoilt = |other: &Seen| match other.kind {
        Kind::Sapper => {
            other.blocks(Interception { at: sight.end_of(shot), ..shot })
                || other.after(shot.seconds).distance(shot.at)
                    < tuning::BLAST_RADIUS + 2.0 * other.radius
        }
        kind => row(kind).is_boss() && !row(seen.kind).is_boss() && other.blocks(shot),
    };
    all.iter().any(is_spoilt)
}
