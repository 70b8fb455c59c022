//! What runs and stars unlock: tricks, batteries and rungs. None of them raises a number for good.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::bop::{Battery, Loadout, Rung, Upgrade};

/// The tricks that begin locked, in the order that they open.
pub(crate) const TRICKS: [Upgrade; 6] = [
    Upgrade::Pet,
    Upgrade::Frost,
    Upgrade::Mine,
    Upgrade::Indigestion,
    Upgrade::Shrapnel,
    Upgrade::LastStand,
];
/// Each of these totals of stars opens one. So does each run that clears a level, and each boss's first defeat.
const STAR_TOTALS: [u32; 6] = [4, 9, 15, 21, 28, 36];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reward {
    Battery(Battery),
    Rung(Battery, Rung),
    Trick(Upgrade),
}

fn opened_by(stars: u32) -> usize {
    STAR_TOTALS.partition_point(|&total| total <= stars)
}

impl Progress {
    /// The tricks that are still locked, the nearest first, each with the total of stars that would open it.
    pub fn locked_tricks(&self, stars: u32) -> impl Iterator<Item = (u32, Upgrade)> + use<> {
        let by_runs = self.games.len() + self.bosses_beaten();
        STAR_TOTALS.into_iter().zip(TRICKS.into_iter().skip(by_runs)).skip(opened_by(stars))
    }

    /// How much of a battery's feat has been done, and how much it takes.
    pub fn feat(&self, battery: Battery) -> (u32, u32) {
        let goal = battery.row().feat.as_ref().map_or(0, |feat| feat.goal);
        (self.feats.get(&battery).map_or(0, |&count| count.min(goal)), goal)
    }

    /// A win with it counts too, which a daily sky or a friend's link can give.
    pub fn has_battery(&self, battery: Battery) -> bool {
        let (done, goal) = self.feat(battery);
        done == goal || self.highest_win(battery).is_some()
    }

    /// The highest rung that may be played with a battery: one above its highest win.
    pub fn top_rung(&self, battery: Battery) -> Rung {
        self.highest_win(battery).map_or(Rung::default(), |won| (won.number() + 1).into())
    }

    /// The nearest to what is asked for that has been unlocked.
    pub fn allowed(&self, battery: Battery, rung: Rung) -> Loadout {
        let battery = if self.has_battery(battery) { battery } else { Battery::default() };
        Loadout { battery, rung: rung.min(self.top_rung(battery)), rule: None }
    }

    /// What has been unlocked and not yet announced.
    pub fn news(&self, stars: u32) -> Vec<Reward> {
        let all = || Battery::ALL.iter().copied();
        let batteries = all().filter(|&it| it != Battery::default() && self.has_battery(it));
        let rungs = self.wins.keys().map(|&it| Reward::Rung(it, self.top_rung(it)));
        let open = TRICKS.len() - self.locked_tricks(stars).count();
        let tricks = TRICKS[..open].iter().copied().map(Reward::Trick);
        let rewards = rungs.chain(batteries.map(Reward::Battery)).chain(tricks);
        rewards.filter(|reward| !self.announced.contains(reward)).collect()
    }

    pub fn announce(&mut self, rewards: impl IntoIterator<Item = Reward>) {
        self.announced.extend(rewards);
    }

    /// The nearest reward, for a player of `battery`: a feat that is half done, a trick, any feat, or a rung.
    pub fn next_reward(&self, stars: u32, battery: Battery) -> Option<Reward> {
        let all = || Battery::ALL.iter().copied();
        let percent = |battery| {
            let (done, goal) = self.feat(battery);
            100 * done / goal
        };
        let feat = all().rev().filter(|&it| !self.has_battery(it)).max_by_key(|&it| percent(it));
        let trick = self.locked_tricks(stars).next().map(|(_, trick)| Reward::Trick(trick));
        let climber = [battery].into_iter().chain(all()).find(|&it| self.top_rung(it) < Rung::TOP);
        (feat.filter(|&it| percent(it) >= 50).map(Reward::Battery))
            .or(trick)
            .or(feat.map(Reward::Battery))
            .or(climber.map(|it| Reward::Rung(it, (self.top_rung(it).number() + 1).into())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bop::Figures;

    impl Progress {
        /// Adds a game, and returns what that has unlocked.
        fn after(&mut self, game: u64, loadout: Loadout, figures: Figures) -> Vec<Reward> {
            self.add(&Self::of_game(game, loadout, &figures, figures.has_won));
            let news = self.news(0);
            self.announce(news.clone());
            news
        }
    }

    fn lost_on(level: u32) -> Figures {
        Figures { level, ..Figures::default() }
    }

    #[test]
    fn each_of_six_short_runs_unlocks_a_trick_but_a_first_level_that_is_lost_or_a_run_continued_does_not()
     {
        let (mut progress, plain) = (Progress::default(), Loadout::default());
        assert_eq!(progress.after(99, plain, lost_on(1)), []);
        for (game, trick) in (0..).zip(TRICKS) {
            assert_eq!(progress.next_reward(0, plain.battery), Some(Reward::Trick(trick)));
            assert_eq!(progress.after(game, plain, lost_on(2)), [Reward::Trick(trick)]);
            assert_eq!(progress.after(game, plain, lost_on(5)), []);
        }
        assert_eq!(progress.locked_tricks(0).count(), 0);
    }

    #[test]
    fn runs_bosses_and_stars_add_up() {
        let mut progress = Progress::default();
        assert_eq!(progress.locked_tricks(8).next(), Some((9, Upgrade::Frost)));
        assert_eq!(progress.after(1, Loadout::default(), lost_on(11)).len(), 3);
        assert!(progress.locked_tricks(8).eq([(9, Upgrade::Shrapnel), (15, Upgrade::LastStand)]));
    }

    #[test]
    fn a_battery_opens_at_the_goal_that_its_task_names_within_one_run() {
        for (battery, figures) in [
            (
                Battery::Railgun,
                (|best_chain| Figures { best_chain, ..lost_on(1) }) as fn(u32) -> Figures,
            ),
            (Battery::Flak, |low_smashed| Figures { low_smashed, ..lost_on(1) }),
            (Battery::Gravity, |fat_smashed| Figures { fat_smashed, ..lost_on(1) }),
        ] {
            let (mut progress, plain) = (Progress::default(), Loadout::default());
            let feat = battery.row().feat.as_ref().unwrap();
            assert!(feat.task.contains(&format!(" {}", feat.goal)));
            (0..2).for_each(|game| {
                assert_eq!(progress.after(game, plain, figures(feat.goal - 1)), [])
            });
            assert_eq!(progress.next_reward(0, plain.battery), Some(Reward::Battery(battery)));
            assert_eq!(progress.allowed(battery, Rung::TOP), plain);
            assert_eq!(progress.after(2, plain, figures(feat.goal)), [Reward::Battery(battery)]);
            assert_eq!(progress.allowed(battery, Rung::TOP), Loadout { battery, ..plain });
        }
    }

    #[test]
    fn a_win_opens_the_next_rung_for_its_battery_alone_up_to_the_top() {
        let mut progress = Progress::default();
        let won = Figures { has_won: true, ..lost_on(20) };
        for number in 0..=8 {
            let loadout = progress.allowed(Battery::Missiles, Rung::TOP);
            assert_eq!(loadout.rung.number(), number);
            let opened = Reward::Rung(Battery::Missiles, (number + 1).into());
            assert_eq!(progress.after(number.into(), loadout, won).contains(&opened), number < 8);
        }
        assert_eq!(progress.top_rung(Battery::Flak), Rung::default());
    }
}
