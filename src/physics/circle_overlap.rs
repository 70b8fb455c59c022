//! The narrow phase: turns the quadtree's candidate pairs into the exact times at which they touch or part.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::{platform::collections::HashSet, prelude::*};
use rayon::prelude::*;

use super::{
    bodies::{
        by_kind::PerKind,
        components::{BodyId, BodyKind},
        laws::{CurrentLaws, Detection, Encounter, Laws},
        messages::NearMiss,
    },
    crowd::{
        BroadPhase, Crowd,
        layers::Layers,
        parallel::LARGEST_CHUNK,
        queue::{Forecast, Queue, encounter, forecast},
        touching::Touching,
    },
    time::{
        clock::{Clock, MAX_CONTACTS, Stage},
        pacing::{Pacing, SAMPLING},
    },
};

/// What one part of the search turned up.
#[derive(Default)]
pub(super) struct Findings {
    /// Meals and bounces.
    collisions: Vec<Forecast>,
    /// Hits and partings.
    touches: Vec<Forecast>,
    /// The pairs that were touching before the slice, and are still near each other.
    touching: Vec<[BodyId; 2]>,
    misses: Vec<NearMiss>,
    pairs_tested: usize,
    false_positives: usize,
}

/// What all parts of the search share.
struct Search<'a, K: BodyKind> {
    layers: &'a Layers,
    crowd: &'a Crowd<K>,
    touching: &'a Touching<K>,
    laws: &'a Laws<K>,
    span: [f64; 2],
    most_false_positives: usize,
    /// Totals over all parts, which add to them in batches to keep contention low.
    forecasts: AtomicUsize,
    false_positives: AtomicUsize,
}

pub(super) fn find_overlaps<K: BodyKind>(
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<PerKind<K, Pacing>>,
    laws: Res<CurrentLaws<K>>,
    crowd: Res<Crowd<K>>,
    mut broad_phase: ResMut<BroadPhase>,
    mut touching: ResMut<Touching<K>>,
    mut queue: ResMut<PerKind<K, Queue>>,
    mut misses: MessageWriter<NearMiss>,
    mut parts: Local<Vec<Findings>>,
) {
    if !clock.enter(Stage::Searched) || pacing.keeps_tree {
        return;
    }
    let span = [clock.start, pacing.horizon];
    let search = Search {
        layers: broad_phase.layers(),
        crowd: &crowd,
        touching: &touching,
        laws: &laws,
        span,
        most_false_positives: pacing.limit,
        forecasts: default(),
        false_positives: default(),
    };
    parts.resize_with(search.layers.parts(), Findings::default);
    if crowd.members.len() <= LARGEST_CHUNK {
        parts.iter_mut().enumerate().for_each(|(part, findings)| search.run(part, findings));
    } else {
        parts.par_iter_mut().enumerate().for_each(|(part, findings)| search.run(part, findings));
    }

    let total = |count: fn(&Findings) -> usize| parts.iter().map(count).sum::<usize>();
    broad_phase.pairs_tested = total(|findings| findings.pairs_tested);
    pacing.false_positives += total(|findings| findings.false_positives);
    if pacing.false_positives > pacing.limit {
        let end = pacing.shorter_end(&clock);
        return pacing.retry(&mut clock, end);
    }
    if total(|findings| findings.collisions.len() + findings.touches.len()) > MAX_CONTACTS {
        // Too many to hold. Retry with a slice that ends after the earliest `MAX_CONTACTS / 100` of them.
        let all =
            parts.iter().flat_map(|findings| findings.collisions.iter().chain(&findings.touches));
        let mut times: Vec<_> = all.map(|forecast| forecast.time).collect();
        let (_, &mut early, _) = times.select_nth_unstable_by(MAX_CONTACTS / 100, f64::total_cmp);
        return pacing.retry(&mut clock, early);
    }
    // A pair that the search did not find has been parted by the game.
    if total(|findings| findings.touching.len()) < touching.len() {
        let near: HashSet<_> = parts.iter().flat_map(|findings| &findings.touching).collect();
        touching.end_unless(clock.start, |ids, _| near.contains(&ids));
    }
    for findings in parts.iter_mut() {
        misses.write_batch(findings.misses.drain(..));
    }
    queue
        .refill(parts.iter_mut().map(|findings| [&mut findings.collisions, &mut findings.touches]));
    if laws.has_wall_contacts {
        for (slot, member) in (0..).zip(&crowd.members) {
            queue.expect_wall(slot, member, span, &laws);
        }
    }
}

impl<K: BodyKind> Search<'_, K> {
    /// Searches one part of the tree. It gives up once all parts together have too many forecasts, or too
    /// many false positives.
    fn run(&self, part: usize, found: &mut Findings) {
        const BATCH: usize = 1024;
        let &Self { crowd, laws, span: span @ [start, end], .. } = self;
        found.clear();
        let _ = self.layers.pairs_in_part(part, |a, b| {
            let (slots, a, b) = ([a, b], crowd.member(a), crowd.member(b));
            let encounter = encounter([a, b], laws);
            if encounter == Encounter::Nothing {
                return ControlFlow::Continue(());
            }
            found.pairs_tested += 1;
            if found.pairs_tested.is_multiple_of(SAMPLING) && !a.boxes_overlap_at(b, start, laws) {
                found.false_positives += SAMPLING;
                if found.false_positives.is_multiple_of(BATCH)
                    && self.false_positives.fetch_add(BATCH, Relaxed) > self.most_false_positives
                {
                    return ControlFlow::Break(());
                }
            }
            let is_touching = encounter == Encounter::Hit && self.touching.contains(a.pair_with(b));
            if is_touching {
                found.touching.push(a.pair_with(b));
            }
            let Some((time, outcome)) =
                forecast([a, b], &crowd.flats, (encounter, is_touching), span, laws)
            else {
                if laws.detection == Detection::SampledWithMisses
                    && !is_touching
                    && encounter != Encounter::Bounce
                    && crowd.flats.among([a, b]).is_none()
                    && let Some(time) = a.swept_contact(b, a.radius + b.radius, start, end, laws)
                {
                    found.misses.push(NearMiss { at: crowd.contact(slots, time, laws).at });
                }
                return ControlFlow::Continue(());
            };
            let list =
                if outcome.is_collision() { &mut found.collisions } else { &mut found.touches };
            list.push(Forecast { time, slots, outcome, found_in: 0 });
            if list.len().is_multiple_of(BATCH)
                && self.forecasts.fetch_add(BATCH, Relaxed) > MAX_CONTACTS
            {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }
}

impl Findings {
    /// Empties it, and keeps its buffers.
    fn clear(&mut self) {
        self.collisions.clear();
        self.touches.clear();
        self.touching.clear();
        self.misses.clear();
        (self.pairs_tested, self.false_positives) = (0, 0);
    }
}
