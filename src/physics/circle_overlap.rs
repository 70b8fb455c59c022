//! Circle overlap: turns the tree's candidate pairs into contacts with exact times.

use std::{
    cmp::Ordering,
    collections::BinaryHeap,
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::{math::DVec2, prelude::*};
use rayon::prelude::*;

use super::{
    Clock, Crowd, Detection, Encounter, Laws, Unfinished,
    crowd::{Member, Slot},
};

/// The most contacts held at once, which is also the most that can share an instant.
pub(crate) const MAX_CONTACTS: usize = 10_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub time: f64,
    pub slots: [Slot; 2],
    /// The round of eating after which it was found; zero before any.
    pub found_in: u16,
}

/// Two bodies passed through each other between two looks.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct NearMiss {
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window marks the spot"))]
    pub at: DVec2,
}

#[derive(Resource, Default)]
pub(crate) struct Contacts {
    /// Contacts that end in a meal, earliest on top.
    pub(super) meals: BinaryHeap<Contact>,
    /// Contacts for the mode's own rules, in order of time and ids.
    pub hits: Vec<Contact>,
    /// How many pairs the tree put forward.
    pub candidates: usize,
    parts: Vec<Findings>,
}

/// What one part of the search turned up.
#[derive(Default)]
struct Findings {
    meals: Vec<Contact>,
    hits: Vec<Contact>,
    misses: Vec<NearMiss>,
    candidates: usize,
}

pub(super) fn find_contacts(
    mut clock: ResMut<Clock>,
    laws: Res<Laws>,
    crowd: Res<Crowd>,
    mut contacts: ResMut<Contacts>,
    mut misses: MessageWriter<NearMiss>,
) {
    let Contacts { meals, hits, candidates, parts } = &mut *contacts;
    parts.resize_with(crowd.tree.parts(), Findings::default);
    let held = AtomicUsize::new(0);
    let search = |(part, findings): (usize, &mut Findings)| {
        findings.search(part, &crowd, *clock, &laws, &held)
    };
    if let [only] = &mut parts[..] {
        search((0, only));
    } else {
        parts.par_iter_mut().enumerate().for_each(search);
    }

    let mut found = std::mem::take(meals).into_vec();
    found.clear();
    hits.clear();
    *candidates = 0;
    for findings in parts {
        found.append(&mut findings.meals);
        hits.append(&mut findings.hits);
        misses.write_batch(findings.misses.drain(..));
        *candidates += findings.candidates;
    }
    if found.len() > MAX_CONTACTS {
        // The next try stops at the earliest hundredth of them.
        let (_, early, _) = found.select_nth_unstable_by(MAX_CONTACTS / 100, |a, b| b.cmp(a));
        clock.unfinished = Some(Unfinished::RetryUntil(early.time));
        return;
    }
    *meals = found.into();
    let ids = |hit: &Contact| {
        let [a, b] = hit.slots.map(|slot| crowd.member(slot).id);
        (a.min(b), a.max(b))
    };
    hits.sort_by(|a, b| a.time.total_cmp(&b.time).then(ids(a).cmp(&ids(b))));
}

impl Findings {
    /// Searches one part of the tree. It gives up once all parts together hold too many contacts.
    fn search(
        &mut self,
        part: usize,
        crowd: &Crowd,
        clock: Clock,
        laws: &Laws,
        held: &AtomicUsize,
    ) {
        /// Parts report in batches, so that threads seldom meet at the counter.
        const BATCH: usize = 1024;
        self.candidates = 0;
        let _ = crowd.tree.pairs_in_part(part, |a, b| {
            self.candidates += 1;
            let (slots, a, b) = ([a, b], crowd.member(a), crowd.member(b));
            let Some(time) = contact_time(a, b, clock.start, clock.end, laws) else {
                if laws.detection == Detection::SampledWithMisses {
                    self.misses.extend(near_miss(a, b, clock, laws));
                }
                return ControlFlow::Continue(());
            };
            let contact = Contact { time, slots, found_in: 0 };
            match (laws.encounter)(a.kind, b.kind) {
                Encounter::Nothing => {}
                Encounter::Hit => self.hits.push(contact),
                Encounter::Meal => {
                    self.meals.push(contact);
                    if self.meals.len().is_multiple_of(BATCH)
                        && held.fetch_add(BATCH, Relaxed) > MAX_CONTACTS
                    {
                        return ControlFlow::Break(());
                    }
                }
            }
            ControlFlow::Continue(())
        });
    }
}

/// When the laws see two bodies touch between `from` and `until`.
#[inline(always)]
pub(super) fn contact_time(
    a: &Member,
    b: &Member,
    from: f64,
    until: f64,
    laws: &Laws,
) -> Option<f64> {
    match laws.detection {
        Detection::Swept => a.swept_contact(b, from, until, laws),
        Detection::Sampled | Detection::SampledWithMisses => {
            a.touches_at(b, until, laws).then_some(until)
        }
    }
}

fn near_miss(a: &Member, b: &Member, clock: Clock, laws: &Laws) -> Option<NearMiss> {
    // Legs outlive ticks, so a pair that has already passed still reports its old contact.
    let time =
        a.swept_contact(b, clock.start, clock.end, laws).filter(|&time| time >= clock.start)?;
    let share = a.radius / (a.radius + b.radius);
    let at = a.position_at(time, laws).lerp(b.position_at(time, laws), share);
    Some(NearMiss { at })
}

/// Earlier is greater, since a [`BinaryHeap`] yields its greatest first.
impl Ord for Contact {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Times are never negative, so their bits order as they do.
        other.time.to_bits().cmp(&self.time.to_bits())
    }
}

impl PartialOrd for Contact {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Contact {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Contact {}
