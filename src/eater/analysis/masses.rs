//! The distribution of masses, in bins that each span a doubling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The number of bodies and their total mass, by the power of two at or below their mass.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Masses(BTreeMap<i32, (u64, f64)>);

/// The bodies with a mass of at least `from`, and under twice that.
pub(crate) struct Bin {
    pub from: f64,
    pub bodies: u64,
    pub share_of_bodies: f64,
    pub share_of_mass: f64,
}

impl Masses {
    pub fn of(masses: impl Iterator<Item = f64>) -> Self {
        let mut all = Self::default();
        masses.for_each(|mass| all.add_to(libm::ilogb(mass), (1, mass)));
        all
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(&power, &bin)| self.add_to(power, bin));
    }

    fn add_to(&mut self, power: i32, (bodies, mass): (u64, f64)) {
        let bin = self.0.entry(power).or_default();
        *bin = (bin.0 + bodies, bin.1 + mass);
    }

    /// From the lightest to the heaviest, with the empty ones between.
    pub fn bins(&self) -> impl Iterator<Item = Bin> {
        let all_bodies: u64 = self.0.values().map(|&(bodies, _)| bodies).sum();
        let all_mass: f64 = self.0.values().map(|&(_, mass)| mass).sum();
        let ends = self.0.keys().next().zip(self.0.keys().next_back());
        ends.into_iter().flat_map(|(&least, &most)| least..=most).map(move |power| {
            let (bodies, mass) = self.0.get(&power).copied().unwrap_or_default();
            let share_of_bodies = bodies as f64 / all_bodies as f64;
            Bin {
                from: libm::ldexp(1.0, power),
                bodies,
                share_of_bodies,
                share_of_mass: mass / all_mass,
            }
        })
    }

    /// A line of steps over the bins, as (mass, share), which begins and ends at zero.
    pub fn outline(&self, share: fn(&Bin) -> f64) -> Vec<(f64, f64)> {
        let tops =
            self.bins().flat_map(|bin| [(bin.from, share(&bin)), (2.0 * bin.from, share(&bin))]);
        let tops: Vec<_> = tops.collect();
        let [first, last] =
            [tops.first(), tops.last()].map(|end| end.map(|&(mass, _)| (mass, 0.0)));
        first.into_iter().chain(tops).chain(last).collect()
    }
}
