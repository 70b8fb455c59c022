//! Circle overlap: turns the tree's candidate pairs into exact times of first touch.

use std::{
    cmp::Ordering,
    collections::BinaryHeap,
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    components::BodyKind,
    crowd::{BroadPhase, Crowd, Member, Slot},
    laws::{CurrentLaws, Detection, Encounter, Laws},
    messages::NearMiss,
    stepper::{
        clock::{Clock, MAX_CONTACTS},
        pacing::{Pacing, SAMPLING},
        turns::PerKind,
    },
};
use crate::geometry::Quadtree;

/// Two bodies that touch in this slice, unless a meal changes one of them first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub time: f64,
    pub slots: [Slot; 2],
    /// The round of eating after which it was found; zero before any.
    pub found_in: u16,
}

#[derive(Resource, Default)]
pub(super) struct Overlaps {
    /// Those that end in a meal, earliest on top.
    pub meals: BinaryHeap<Overlap>,
    /// Those for the game's own rules, in no order. Some began in an earlier slice.
    pub hits: Vec<Overlap>,
    parts: Vec<Findings>,
}

/// What one part of the search turned up.
#[derive(Default)]
struct Findings {
    meals: Vec<Overlap>,
    hits: Vec<Overlap>,
    misses: Vec<NearMiss>,
    pairs_tested: usize,
    needless_pairs: usize,
}

/// What all parts of the search have added up to so far. They report in batches, so that threads seldom
/// meet here.
struct Totals {
    overlaps: AtomicUsize,
    needless_pairs: AtomicUsize,
    most_needless: usize,
}

pub(super) fn find_overlaps<K: BodyKind>(
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    crowd: Res<Crowd<K>>,
    mut broad_phase: ResMut<BroadPhase>,
    mut overlaps: ResMut<Overlaps>,
    mut misses: MessageWriter<NearMiss>,
) {
    let Overlaps { meals, hits, parts } = &mut *overlaps;
    let BroadPhase { tree, pairs_tested, .. } = &mut *broad_phase;
    parts.resize_with(tree.parts(), Findings::default);
    let totals =
        Totals { overlaps: default(), needless_pairs: default(), most_needless: pacing.limit };
    let search = |(part, findings): (usize, &mut Findings)| {
        findings.search(tree, part, &crowd, &clock, &laws, &totals)
    };
    if let [only] = &mut parts[..] {
        search((0, only));
    } else {
        parts.par_iter_mut().enumerate().for_each(search);
    }

    let mut found = std::mem::take(meals).into_vec();
    found.clear();
    hits.clear();
    *pairs_tested = 0;
    for findings in parts {
        found.append(&mut findings.meals);
        hits.append(&mut findings.hits);
        misses.write_batch(findings.misses.drain(..));
        *pairs_tested += findings.pairs_tested;
        pacing.needless_pairs += findings.needless_pairs;
    }
    if pacing.needless_pairs > pacing.limit {
        hits.clear();
        let end = pacing.shorter_end(&clock);
        pacing.retry(&mut clock, end);
        return;
    }
    if found.len() + hits.len() > MAX_CONTACTS {
        // The next try stops at the earliest hundredth of them.
        found.append(hits);
        let (_, early, _) = found.select_nth_unstable_by(MAX_CONTACTS / 100, |a, b| b.cmp(a));
        pacing.retry(&mut clock, early.time);
        return;
    }
    *meals = found.into();
}

impl Findings {
    /// Searches one part of the tree. It gives up once all parts together have too many overlaps, or too
    /// many needless pairs.
    fn search<K: BodyKind>(
        &mut self,
        tree: &Quadtree,
        part: usize,
        crowd: &Crowd<K>,
        &Clock { start, end, .. }: &Clock,
        laws: &Laws<K>,
        totals: &Totals,
    ) {
        const BATCH: usize = 1024;
        (self.pairs_tested, self.needless_pairs) = (0, 0);
        let _ = tree.pairs_in_part(part, |a, b| {
            self.pairs_tested += 1;
            let (slots, a, b) = ([a, b], crowd.member(a), crowd.member(b));
            if self.pairs_tested.is_multiple_of(SAMPLING) && !a.is_beside(b, start, laws) {
                self.needless_pairs += SAMPLING;
                if self.needless_pairs.is_multiple_of(BATCH)
                    && totals.needless_pairs.fetch_add(BATCH, Relaxed) > totals.most_needless
                {
                    return ControlFlow::Break(());
                }
            }
            let Some(time) = overlap_time(a, b, start, end, laws) else {
                if laws.detection == Detection::SampledWithMisses {
                    self.misses.extend(near_miss(a, b, start, end, laws));
                }
                return ControlFlow::Continue(());
            };
            let list = match laws.encounter(a.kind, b.kind) {
                Encounter::Nothing => return ControlFlow::Continue(()),
                Encounter::Hit => &mut self.hits,
                Encounter::Meal => &mut self.meals,
            };
            list.push(Overlap { time, slots, found_in: 0 });
            if list.len().is_multiple_of(BATCH)
                && totals.overlaps.fetch_add(BATCH, Relaxed) > MAX_CONTACTS
            {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }
}

/// When the laws see two bodies touch, on the legs that they run between `from` and `until`.
#[inline(always)]
pub(super) fn overlap_time<K: BodyKind>(
    a: &Member<K>,
    b: &Member<K>,
    from: f64,
    until: f64,
    laws: &Laws<K>,
) -> Option<f64> {
    match laws.detection {
        Detection::Swept => a.swept_contact(b, from, until, laws),
        Detection::Sampled | Detection::SampledWithMisses => {
            a.touches_at(b, until, laws).then_some(until)
        }
    }
}

fn near_miss<K: BodyKind>(
    a: &Member<K>,
    b: &Member<K>,
    from: f64,
    until: f64,
    laws: &Laws<K>,
) -> Option<NearMiss> {
    // Legs outlive ticks, so a pair that has already passed still reports its old contact.
    let time = a.swept_contact(b, from, until, laws).filter(|&time| time >= from)?;
    let matters = laws.encounter(a.kind, b.kind) != Encounter::Nothing;
    matters.then(|| NearMiss { at: a.contact(b, time, laws).at })
}

/// Earlier is greater, since a [`BinaryHeap`] yields its greatest first.
impl Ord for Overlap {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Times are never negative, so their bits order as they do.
        other.time.to_bits().cmp(&self.time.to_bits())
    }
}

impl PartialOrd for Overlap {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Overlap {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Overlap {}
