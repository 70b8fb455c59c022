//! Who has won how often.

use std::collections::BTreeMap;

use crate::eater::{Outcome, Rules, Team};

/// The outcomes of one combination of rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub wins: BTreeMap<Team, u64>,
    games: u64,
}

/// A share of the games, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    /// No games yet, with every team that is known to take part. `scene_teams` is none for random bodies.
    pub fn new(rules: &Rules, scene_teams: Option<&[Team]>) -> Self {
        let giants = Team::GIANTS;
        let teams = scene_teams.unwrap_or(&giants[..giants.len().min(rules.giants as usize)]);
        let wins = teams.iter().cloned().chain([Team::White]).map(|team| (team, 0)).collect();
        Self { wins, games: 0 }
    }

    pub fn add(&mut self, outcome: &Outcome) {
        if let Some(team) = &outcome.winner {
            *self.wins.entry(team.clone()).or_default() += 1;
        }
        self.games += 1;
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn wins_of(&self, team: &Team) -> u64 {
        self.wins.get(team).copied().unwrap_or(0)
    }

    pub fn giant_wins(&self) -> u64 {
        self.wins.values().sum::<u64>() - self.wins_of(&Team::White)
    }

    pub fn undecided(&self) -> u64 {
        self.games() - self.wins.values().sum::<u64>()
    }

    pub fn giant_rate(&self) -> Rate {
        Rate::of(self.giant_wins(), self.games)
    }

    pub fn rate(&self, count: u64) -> Rate {
        Rate::of(count, self.games)
    }
}

impl Rate {
    /// With no games, the interval spans everything.
    pub fn of(count: u64, games: u64) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let (count, games) = (count as f64, games as f64);
        let value = count / games.max(1.0);
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let spread = Z * (count * (1.0 - value) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self {
            value,
            low: (centre - spread).clamp(0.0, value),
            high: (centre + spread).clamp(value, 1.0),
        }
    }
}

impl From<Rate> for [f64; 3] {
    fn from(Rate { value, low, high }: Rate) -> Self {
        [value, low, high]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wilson_interval_matches_a_worked_value() {
        let mut tally = Tally::default();
        for game in 0..10 {
            let winner =
                [Some(Team::Pink), Some(Team::White), None][(game / 8 + game / 9) as usize].clone();
            tally.add(&Outcome::new(winner, 1.0));
        }
        assert_eq!((tally.giant_wins(), tally.wins_of(&Team::White), tally.undecided()), (8, 1, 1));
        let rate = tally.rate(8);
        assert!(
            (rate.low - 0.490_162).abs() < 1e-6 && (rate.high - 0.943_318).abs() < 1e-6,
            "{rate:?}"
        );
    }
}
