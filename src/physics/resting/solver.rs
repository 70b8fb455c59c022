//! Finds the pushes that keep many touching bodies out of each other, by sequential impulses.

use bevy::math::DVec2;

/// A body's velocity, and how easily it gives way.
#[derive(Clone, Copy)]
pub struct Motion {
    pub velocity: DVec2,
    pub inverse_mass: f64,
}

/// Two bodies that can push each other along `normal`, and never pull.
#[derive(Clone, Copy)]
pub struct Link {
    pub bodies: [u32; 2],
    pub normal: DVec2,
    /// The least speed apart that it allows. It is negative where there is a gap to close.
    pub least: f64,
    /// The mass that a push between the two works against.
    pub mass: f64,
    /// A guess going in, and the answer coming out.
    pub impulse: f64,
}

impl Link {
    #[inline]
    fn parting(&self, motions: &[Motion]) -> f64 {
        let [a, b] = self.bodies.map(|body| motions[body as usize].velocity);
        (b - a).dot(self.normal)
    }

    /// Returns as much of it as could be added without pulling.
    #[inline]
    fn add_impulse(&mut self, motions: &mut [Motion], impulse: f64) -> f64 {
        let added = impulse.max(-self.impulse);
        self.impulse += added;
        self.push(motions, added);
        added
    }

    #[inline]
    pub fn push(&self, motions: &mut [Motion], impulse: f64) {
        for (body, impulse) in self.bodies.into_iter().zip([-impulse, impulse]) {
            let motion = &mut motions[body as usize];
            motion.velocity += self.normal * (impulse * motion.inverse_mass);
        }
    }
}

/// The places of some links, given by their bodies, in an order that is quicker to sweep, to the same effect but for rounding.
///
/// Each body's links keep their order. But neighbours in the list seldom share a body, so a processor need not finish
/// one before it begins the next.
pub fn sweep_order(links: impl Iterator<Item = [u32; 2]>, motions: &[Motion]) -> Vec<usize> {
    let mut waves = vec![0_u64; motions.len()];
    let key = |(bodies, place): ([u32; 2], u64)| {
        let wave = 1 + waves[bodies[0] as usize].max(waves[bodies[1] as usize]);
        for body in bodies.into_iter().filter(|&body| motions[body as usize].inverse_mass > 0.0) {
            waves[body as usize] = wave;
        }
        wave << 32 | place
    };
    let mut keys = Vec::from_iter(links.zip(0..).map(key));
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize).collect()
}

/// Each sweep mends every link in turn. It then goes further the way that the sweeps have been going, which settles
/// a deep pile in far fewer. This is Silcowitz, Niebe and Erleben's nonsmooth nonlinear conjugate gradient method.
pub fn solve(links: &mut [Link], motions: &mut [Motion], sweeps: u32) {
    let (mut changes, mut trends) = (vec![0.0; links.len()], vec![0.0; links.len()]);
    let mut last_size = 0.0;
    for sweeps_left in (0..sweeps).rev() {
        let mut size = 0.0;
        for (link, change) in links.iter_mut().zip(&mut changes) {
            *change = link.add_impulse(motions, (link.least - link.parting(motions)) * link.mass);
            size += *change * *change;
        }
        if sweeps_left == 0 || size == 0.0 {
            return;
        }
        let momentum = if size < last_size { size / last_size } else { 0.0 };
        for ((link, trend), change) in links.iter_mut().zip(&mut trends).zip(&changes) {
            *trend = change + link.add_impulse(motions, momentum * *trend);
        }
        last_size = size;
    }
}

/// Applies the guesses. A few sweeps cannot carry a weight down a deep pile, but the last solve's impulses do.
///
/// They are first scaled to the share that does most good. So a load that has gone does not throw the pile in the air.
pub fn warm_start(links: &mut [Link], motions: &mut [Motion]) {
    let mut changes =
        Vec::from_iter(motions.iter().map(|&it| Motion { velocity: DVec2::ZERO, ..it }));
    links.iter().for_each(|link| link.push(&mut changes, link.impulse));
    let (mut wanted, mut given) = (0.0, 0.0);
    for link in &*links {
        wanted += link.impulse * (link.least - link.parting(motions));
        given += link.impulse * link.parting(&changes);
    }
    let share = if wanted > 0.0 { wanted / given.max(wanted) } else { 0.0 };
    links.iter_mut().for_each(|link| link.impulse *= share);
    for (motion, change) in motions.iter_mut().zip(changes) {
        motion.velocity += change.velocity * share;
    }
}
