//! Questions about where bodies are.

use std::{
    cell::Cell,
    sync::{
        OnceLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use bevy::{
    ecs::{query::QueryItem, system::SystemParam},
    math::DVec2,
    prelude::*,
};

use crate::{
    geometry::{Aabb, Quadtree, ROUNDING, Reach},
    physics::bodies::{
        components::{BodyId, BodyKind, InPlay, MAX_MAGNITUDE, Position, Radius},
        flat::Flat,
    },
};

/// Building a tree costs about as much as glancing at every body this many times.
const SCANS_BEFORE_A_TREE: u32 = 32;
/// If a filter refuses nearly every body, a search by place only slows [`SpatialQuery::nearest`]. So once it has refused
/// one body in so many, and a few more, it is asked about them all instead.
const BODIES_A_REFUSAL: usize = 64;
const FREE_REFUSALS: usize = 128;

/// Finds bodies by place, from their components as they are now. So it sees a body that was just spawned or moved.
///
/// Each question takes a filter, which can look at a body's kind or its entity, and may be asked twice about one
/// body. Ties go to the lower [`BodyId`]. A system's first questions glance at every body, and the rest share a
/// quadtree that is built for them.
///
/// It reads [`Position`], [`Radius`] and the kind, so a system that also writes those needs a [`ParamSet`].
/// In the [`Physics`](crate::physics::Physics) schedule it sees most bodies at the slice's end, so ask outside that.
#[derive(SystemParam)]
pub struct SpatialQuery<'w, 's, K: BodyKind> {
    bodies: Query<'w, 's, Parts<K>, InPlay<K>>,
    index: Local<'s, Index<K>>,
}

type Parts<K> = (
    Entity,
    Option<&'static BodyId>,
    &'static K,
    &'static Position,
    &'static Radius,
    Option<&'static Flat>,
);

/// A body, as a [`SpatialQuery`] sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found<K> {
    /// Which it is.
    pub entity: Entity,
    /// Its kind.
    pub kind: K,
    /// Its centre.
    pub position: DVec2,
    /// Its radius.
    pub radius: f64,
    /// Its shape, if it is not a circle.
    pub flat: Option<Flat>,
    /// Its id, or more than any if it has none yet.
    rank: u64,
}

/// The first body that a ray or a moving circle meets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CastHit<K> {
    /// What it met.
    pub body: Found<K>,
    /// How far it had gone. That is zero if it began touching.
    pub distance: f64,
    /// Where the ray's tip, or the circle's centre, was then.
    pub position: DVec2,
}

struct Index<K> {
    scans: AtomicU32,
    tree: OnceLock<(Quadtree, Vec<Found<K>>)>,
}

impl<K> Default for Index<K> {
    fn default() -> Self {
        Self { scans: default(), tree: default() }
    }
}

/// Bodies may move before the system next gets this parameter.
impl<K: BodyKind> Drop for SpatialQuery<'_, '_, K> {
    fn drop(&mut self) {
        *self.index = default();
    }
}

impl<K: BodyKind> SpatialQuery<'_, '_, K> {
    /// The bodies that hold `point`, in order of id.
    pub fn at_point(&self, point: DVec2, filter: impl Fn(Found<K>) -> bool) -> Vec<Found<K>> {
        self.in_circle(point, 0.0, filter)
    }

    /// The bodies that touch a circle, in order of id.
    pub fn in_circle(
        &self,
        centre: DVec2,
        radius: f64,
        filter: impl Fn(Found<K>) -> bool,
    ) -> Vec<Found<K>> {
        let mut found = Vec::new();
        let mut look_at = |body: Found<K>| {
            if body.way_out(centre, radius).1 <= 0.0 && filter(body) {
                found.push(body);
            }
        };
        let aabb = Aabb::around(centre, centre, radius.max(0.0));
        match self.tree() {
            Some((tree, all)) => tree.for_each_overlapping(aabb, |id| look_at(all[id as usize])),
            None => self.scan(may_touch(aabb), |body| {
                look_at(body);
                None
            }),
        }
        found.sort_unstable_by_key(Found::order);
        found
    }

    /// The body whose rim is nearest to `point`. Of those that hold the point, it is the one that it is deepest in.
    pub fn nearest(&self, point: DVec2, filter: impl Fn(Found<K>) -> bool) -> Option<Found<K>> {
        // A disc in bounds that hold the point may hold it too, at any depth.
        let least_in = |bounds: Aabb| {
            Some(bounds.distance_to(point)).filter(|&it| it > 0.0).unwrap_or(f64::MIN)
        };
        let within = |gap: f64| Aabb::around(point, point, gap.max(0.0));
        let gap = |body: Found<K>| body.way_out(point, 0.0).1;
        let count = self.bodies.iter().len();
        let refusals_left = Cell::new(count / BODIES_A_REFUSAL + FREE_REFUSALS);
        let mut best = self.least(least_in, within, |body| {
            if filter(body) {
                return Some(gap(body));
            }
            refusals_left.update(|left| left.saturating_sub(1));
            // Nothing beats this, so the search skips all that lies further off.
            (refusals_left.get() == 0).then_some(f64::MIN)
        });
        if refusals_left.get() == 0 {
            best = Best(None);
            // A tree holds only the valid bodies. If it has them all, none needs checking again.
            let are_valid = self.index.tree.get().is_some_and(|(_, all)| all.len() == count);
            let passes = |body: Found<K>| (are_valid || body.is_valid()) && filter(body);
            self.scan(passes, |body| {
                best.offer(gap(body), body);
                None
            });
        }
        best.0.map(|(_, body)| body)
    }

    /// The first body on the line from `from` to `to`, which must both be finite.
    ///
    /// It passes through walls. A body that holds `from` comes first, so filter out the one that fires. A cast that
    /// begins where another stopped is free to leave that body.
    pub fn cast_ray(
        &self,
        from: DVec2,
        to: DVec2,
        filter: impl Fn(Found<K>) -> bool,
    ) -> Option<CastHit<K>> {
        self.cast_circle(0.0, from, to, filter)
    }

    /// The first body that a circle touches as its centre goes from `from` to `to`. The bodies stand still meanwhile.
    /// A negative radius counts as zero. In all else it is like [`Self::cast_ray`].
    pub fn cast_circle(
        &self,
        radius: f64,
        from: DVec2,
        to: DVec2,
        filter: impl Fn(Found<K>) -> bool,
    ) -> Option<CastHit<K>> {
        // Halved and scaled down, so that nothing overflows on the way to `f64::MAX`.
        let half = to / 2.0 - from / 2.0;
        let way = (half / half.abs().max_element()).normalize_or_zero();
        let (radius, length) = (radius.max(0.0), 2.0 * half.dot(way));
        let is_in_range = |&distance: &f64| distance <= length;
        let least_in = |bounds: Aabb| {
            bounds.entry_time(from, way, radius).filter(is_in_range).unwrap_or(f64::INFINITY)
        };
        let distance = |body: Found<K>| {
            let (offset, reach) = (from - body.position, radius + body.radius);
            let distance = match body.flat {
                Some(flat) => flat.reach(reach).time_to_enter(offset, way),
                None => reach.time_to_enter(offset, way),
            };
            let is_leaving_rim = || {
                let (normal, gap) = body.way_out(from, radius);
                let size = (from.abs() + offset.abs()).element_sum() + reach;
                normal.dot(way) > 0.0 && -gap < 1e3 * ROUNDING * size
            };
            distance
                .filter(|it| is_in_range(it) && !(*it == 0.0 && is_leaving_rim()) && filter(body))
        };
        let within = |distance: f64| {
            let end = from + way * distance.min(length).min(f64::MAX);
            Aabb::around(from.min(end), from.max(end), radius)
        };
        let (distance, body) = self.least(least_in, within, distance).0?;
        Some(CastHit { body, distance, position: from + way * distance })
    }

    /// The body of least `cost`, with that cost. `least_in` is what nothing within some bounds can beat, and every
    /// body that costs at most so much touches the box that `within` gives.
    fn least(
        &self,
        least_in: impl Fn(Aabb) -> f64,
        within: impl Fn(f64) -> Aabb,
        cost: impl Fn(Found<K>) -> Option<f64>,
    ) -> Best<K> {
        let mut best = Best(None);
        let mut improves = |body: Found<K>| best.offer(cost(body)?, body);
        if let Some((tree, all)) = self.tree() {
            tree.find_least(least_in, |id| improves(all[id as usize]).unwrap_or(f64::INFINITY));
        } else {
            let is_near = |cost| may_touch(within(cost));
            self.scan(is_near(f64::INFINITY), |body| improves(body).map(is_near));
        }
        best
    }

    /// None while there have been too few questions to be worth one.
    fn tree(&self) -> Option<&(Quadtree, Vec<Found<K>>)> {
        let build = || {
            let all = Vec::from_iter(self.bodies.iter().map(Found::new).filter(Found::is_valid));
            let mut tree = Quadtree::default();
            tree.rebuild(&Vec::from_iter(all.iter().map(Found::bounds)));
            (tree, all)
        };
        let Index { scans, tree } = &*self.index;
        tree.get().or_else(|| {
            (scans.fetch_add(1, Relaxed) >= SCANS_BEFORE_A_TREE).then(|| tree.get_or_init(build))
        })
    }

    /// Visits each valid body that `is_wanted`, and loads only the components which that test looks at. A visit may
    /// give a stricter test to go on with.
    fn scan<Test: Fn(Found<K>) -> bool>(
        &self,
        mut is_wanted: Test,
        mut visit: impl FnMut(Found<K>) -> Option<Test>,
    ) {
        let mut visit = |body: Found<K>| if body.is_valid() { visit(body) } else { None };
        let Ok(tables) = self.bodies.contiguous_iter() else {
            // With a sparse-set kind or disabling component, Bevy cannot iterate over contiguous slices.
            for body in self.bodies.iter().map(Found::new) {
                if is_wanted(body) {
                    is_wanted = visit(body).unwrap_or(is_wanted);
                }
            }
            return;
        };
        for (entities, ids, kinds, positions, radii, flats) in tables {
            let (ids, flats) = (ids.unwrap_or_default(), flats.unwrap_or_default());
            let body = |(row, (((&entity, kind), position), radius)): (usize, _)| {
                Found::new((entity, ids.get(row), kind, position, radius, flats.get(row)))
            };
            let mut rows = entities.iter().zip(kinds).zip(positions).zip(radii).enumerate();
            while let Some(row) = rows.find(|&row| is_wanted(body(row))) {
                is_wanted = visit(body(row)).unwrap_or(is_wanted);
            }
        }
    }
}

/// The body of least cost so far, with that cost.
struct Best<K>(Option<(f64, Found<K>)>);

impl<K: BodyKind> Best<K> {
    /// Gives the cost back if this body is now the best.
    fn offer(&mut self, cost: f64, body: Found<K>) -> Option<f64> {
        let beats = |(least, other): (f64, Found<K>)| (cost, body.order()) < (least, other.order());
        (cost.is_finite() && self.0.is_none_or(beats)).then(|| self.0.insert((cost, body)).0)
    }
}

/// A quick test, which passes at least the bodies that touch `aabb`.
fn may_touch<K>(aabb: Aabb) -> impl Fn(Found<K>) -> bool {
    let (min, max) = (aabb.min.as_dvec2(), aabb.max.as_dvec2());
    move |Found { position, radius, flat, .. }| {
        let outside = (min - position).max(position - max);
        flat.is_some() || !outside.cmpgt(DVec2::splat(radius * (1.0 + 1e3 * ROUNDING))).any()
    }
}

impl<K: BodyKind> Found<K> {
    #[inline(always)]
    fn new((entity, id, &kind, position, radius, flat): QueryItem<Parts<K>>) -> Self {
        let rank = id.map_or(u64::MAX, |id| id.0.into());
        Found { entity, kind, position: position.0, radius: radius.0, flat: flat.copied(), rank }
    }

    /// False for a body that the next tick will set aside.
    fn is_valid(&self) -> bool {
        Radius(self.radius).is_valid()
            && self.flat.is_none_or(Flat::is_valid)
            && self.position.abs().element_sum() < MAX_MAGNITUDE
    }

    fn bounds(&self) -> Aabb {
        let half = self.flat.map_or(DVec2::ZERO, Flat::bounds);
        Aabb::around(self.position - half, self.position + half, self.radius)
    }

    /// The way from it to a circle, and the gap between them.
    fn way_out(&self, centre: DVec2, radius: f64) -> (DVec2, f64) {
        let (offset, reach) = (centre - self.position, radius + self.radius);
        self.flat.map_or_else(|| reach.way_out(offset), |flat| flat.reach(reach).way_out(offset))
    }

    fn order(&self) -> (u64, u32) {
        (self.rank, self.entity.index_u32())
    }
}
