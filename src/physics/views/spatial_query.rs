//! Questions about where bodies are.

use std::sync::{
    OnceLock,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    geometry::{Aabb, Quadtree, ROUNDING, Reach},
    physics::bodies::{
        components::{BodyId, BodyKind, InPlay, MAX_MAGNITUDE, Position, Radius},
        flat::Flat,
    },
};

/// Building a tree costs about as much as looking at every body this many times.
const SCANS_BEFORE_A_TREE: u32 = 8;

/// Finds bodies by place, from their components as they are now. So it sees a body that was just spawned or moved.
///
/// Each question takes a filter, which can look at a body's kind or its entity. Ties go to the lower [`BodyId`].
/// A system's first few questions look at every body, and the rest share a quadtree that is built for them.
///
/// It reads [`Position`], [`Radius`] and the kind, so a system that also writes those needs a [`ParamSet`].
/// In the [`Physics`](crate::physics::Physics) schedule it sees most bodies at the slice's end, so ask outside that.
#[derive(SystemParam)]
pub struct SpatialQuery<'w, 's, K: BodyKind> {
    bodies: Query<
        'w,
        's,
        (
            Entity,
            Option<&'static BodyId>,
            &'static K,
            &'static Position,
            &'static Radius,
            Option<&'static Flat>,
        ),
        InPlay<K>,
    >,
    index: Local<'s, Index<K>>,
}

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
        let look_at = |body: Found<K>| {
            if body.way_out(centre, radius).1 <= 0.0 && filter(body) {
                found.push(body);
            }
        };
        match self.tree() {
            Some((tree, all)) => {
                let (aabb, mut look_at) = (Aabb::around(centre, centre, radius.max(0.0)), look_at);
                tree.for_each_overlapping(aabb, |id| look_at(all[id as usize]));
            }
            None => self.all().for_each(look_at),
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
        let gap = |body: Found<K>| filter(body).then(|| body.way_out(point, 0.0).1);
        self.least(least_in, gap).map(|(_, body)| body)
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
        let (distance, body) = self.least(least_in, distance)?;
        Some(CastHit { body, distance, position: from + way * distance })
    }

    /// The body of least `cost`, with that cost. `least_in` is what nothing within some bounds can beat.
    fn least(
        &self,
        least_in: impl Fn(Aabb) -> f64,
        cost: impl Fn(Found<K>) -> Option<f64>,
    ) -> Option<(f64, Found<K>)> {
        let mut best: Option<(f64, Found<K>)> = None;
        let mut look_at = |body: Found<K>| {
            let cost = cost(body).filter(|cost| cost.is_finite())?;
            if best.is_none_or(|(least, other)| (cost, body.order()) < (least, other.order())) {
                best = Some((cost, body));
            }
            Some(cost)
        };
        match self.tree() {
            Some((tree, all)) => {
                tree.find_least(least_in, |id| look_at(all[id as usize]).unwrap_or(f64::INFINITY))
            }
            None => self.all().for_each(|body| _ = look_at(body)),
        }
        best
    }

    /// None while there have been too few questions to be worth one.
    fn tree(&self) -> Option<&(Quadtree, Vec<Found<K>>)> {
        let build = || {
            let (mut tree, all) = (Quadtree::default(), Vec::from_iter(self.all()));
            tree.rebuild(&Vec::from_iter(all.iter().map(Found::bounds)));
            (tree, all)
        };
        let Index { scans, tree } = &*self.index;
        tree.get().or_else(|| {
            (scans.fetch_add(1, Relaxed) >= SCANS_BEFORE_A_TREE).then(|| tree.get_or_init(build))
        })
    }

    /// All but those that the next tick will set aside.
    fn all(&self) -> impl Iterator<Item = Found<K>> {
        self.bodies.iter().filter_map(|(entity, id, &kind, &Position(position), &radius, flat)| {
            let flat = flat.copied();
            let is_valid = radius.is_valid()
                && flat.is_none_or(Flat::is_valid)
                && position.abs().element_sum() < MAX_MAGNITUDE;
            let rank = id.map_or(u64::MAX, |id| id.0.into());
            is_valid.then_some(Found { entity, kind, position, radius: radius.0, flat, rank })
        })
    }
}

impl<K> Found<K> {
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
