//! What a bot expects one shot to do, with each battery.

use super::{
    sight::{Interception, Sight},
    targets::Target,
};
use crate::bop::{
    Battery, tuning,
    weapons::batteries::gravity::{WELL_REACH, WELL_SECONDS},
};

/// The boulders that a shot at the first of them would reach.
pub(super) struct Catch<'a, 'b> {
    pub targets: Vec<&'a Target<'b>>,
    /// Whether it would destroy them all, however many hits they take.
    pub is_sure: bool,
    /// The seconds from the burst until the bot can see what came of it.
    pub seconds: f64,
}

pub(super) fn catch<'a, 'b>(
    first: &'a Target<'b>,
    open: &[&'a Target<'b>],
    sight: &Sight,
) -> Catch<'a, 'b> {
    let mut targets = vec![first];
    let then = |other: &Target| other.seen.after(first.shot.seconds);
    let others = open.iter().filter(|other| other.seen.id != first.seen.id);
    match sight.run.loadout.battery {
        Battery::Gravity if !first.seen.is_steered_by_boss => {
            let is_held = |other: &&&Target| {
                !other.seen.is_steered_by_boss && then(other).distance(first.shot.at) < WELL_REACH
            };
            targets.extend(others.filter(is_held));
            let is_sure = targets.len() > 1 || first.seen.is_fat;
            return Catch { targets, is_sure, seconds: WELL_SECONDS + tuning::BLAST_SWELL };
        }
        Battery::Railgun => {
            let line = Interception { at: sight.end_of(first.shot), ..first.shot };
            targets.extend(others.filter(|other| line.passes(then(other), other.seen.radius)));
        }
        Battery::Missiles | Battery::Flak | Battery::Gravity => {}
    }
    extend_by_chains(&mut targets, open, sight.arsenal.chain_radius);
    Catch { targets, is_sure: false, seconds: tuning::BLAST_SWELL }
}

/// Adds the boulders that the blasts of those in `chain` would reach, link by link.
fn extend_by_chains<'a, 'b>(
    chain: &mut Vec<&'a Target<'b>>,
    others: &[&'a Target<'b>],
    reach: f64,
) {
    let (mut next, seconds) = (0, chain[0].shot.seconds);
    while let Some(&link) = chain.get(next) {
        next += 1;
        for &other in others.iter().filter(|_| link.seen.hits_to_go == 1 && !link.seen.has_shell) {
            let is_new = chain.iter().all(|known| known.seen.id != other.seen.id);
            let reach = link.seen.reach.unwrap_or(reach) + other.seen.radius;
            if is_new && other.seen.after(seconds).distance(link.seen.after(seconds)) < reach {
                chain.push(other);
            }
        }
    }
}
