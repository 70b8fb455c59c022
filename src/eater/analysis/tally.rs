//! Who has won how often.

use std::collections::BTreeMap;

use crate::eater::{Outcome, Rules, Team};

/// The outcomes of one combination of rules.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub wins: BTreeMap<Team, u64>,
    games: u64,
    /// Whether the seed matters. If not, every game is the same, as with a scene that has no random dots.
    pub depends_on_seed: bool,
}

/// How often one side wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rate {
    /// Its share of the decided games; none if there are none.
    pub value: Option<f64>,
    /// The 95% interval, widened to allow for undecided games going either way. None if the seed does not matter.
    pub interval: Option<[f64; 2]>,
}

impl Tally {
    /// No games yet, with every team that is known to take part. `scene_teams` is none for random bodies.
    pub fn new(rules: &Rules, scene_teams: Option<&[Team]>) -> Self {
        let giants = Team::GIANTS;
        let teams = scene_teams.unwrap_or(&giants[..giants.len().min(rules.giants as usize)]);
        let wins = teams.iter().cloned().chain([Team::White]).map(|team| (team, 0)).collect();
        Self { wins, games: 0, depends_on_seed: rules.depends_on_seed(scene_teams.is_some()) }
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

    pub fn decided(&self) -> u64 {
        self.wins.values().sum()
    }

    pub fn undecided(&self) -> u64 {
        self.games - self.decided()
    }

    pub fn giant_rate(&self) -> Rate {
        self.rate(self.giant_wins())
    }

    /// The rate of a side that has so many `wins`.
    pub fn rate(&self, wins: u64) -> Rate {
        let [low, _] = wilson(wins, self.games);
        let [_, high] = wilson(wins + self.undecided(), self.games);
        Rate {
            value: (self.decided() > 0).then(|| wins as f64 / self.decided() as f64),
            interval: self.depends_on_seed.then_some([low, high]),
        }
    }
}

/// Wilson's 95% interval for a share of `count` in `total`. If `total` is zero, it is 0 to 1.
pub(super) fn wilson(count: u64, total: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (count, total) = (count as f64, total as f64);
    let share = count / total.max(1.0);
    let centre = (count + Z * Z / 2.0) / (total + Z * Z);
    let spread = Z * (count * (1.0 - share) + Z * Z / 4.0).sqrt() / (total + Z * Z);
    [(centre - spread).clamp(0.0, share), (centre + spread).clamp(share, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(giant_wins: usize, white_wins: usize, undecided: usize) -> Tally {
        let mut tally = Tally::new(&Rules::default(), None);
        let winners =
            [(Some(Team::Pink), giant_wins), (Some(Team::White), white_wins), (None, undecided)];
        for (winner, games) in winners {
            (0..games).for_each(|_| tally.add(&Outcome::new(winner.clone(), 1.0)));
        }
        tally
    }

    fn in_millionths(rate: Rate) -> [u32; 2] {
        rate.interval.unwrap().map(|end| (1e6 * end).round() as u32)
    }

    #[test]
    fn the_wilson_interval_matches_a_worked_value() {
        assert_eq!(in_millionths(tally(8, 2, 0).giant_rate()), [490_162, 943_318]);
    }

    #[test]
    fn undecided_games_are_left_out_of_the_rate_and_widen_its_interval() {
        let rate = tally(8, 1, 1).giant_rate();
        assert_eq!((rate.value, in_millionths(rate)), (Some(8.0 / 9.0), [490_162, 982_124]));
        let rate = tally(0, 0, 5).giant_rate();
        assert_eq!((rate.value, in_millionths(rate)), (None, [0, 1_000_000]));
    }
}
