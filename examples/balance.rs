//! Plays the four bots, prints how far each gets, and checks that against the aims on stderr.
//! With `-- --choices` it goes on to check the upgrades, chains and fattening, which takes minutes.
//!
//! `cargo run --release --no-default-features --example balance`

mod common;

use std::process::ExitCode;

use boulder_bop::bop::{Bot, Difficulty, Figures, Player, Shopping, Upgrade};
use common::median;
use rayon::prelude::*;

const SEEDS: u64 = 200;
/// A bot that clears this level has beaten a game that should always win.
const LAST_LEVEL: u32 = 60;
/// Habits are compared over the same levels, so that lasting longer is not mistaken for scoring.
const HABIT_LEVELS: u32 = 12;

fn play(bot: Bot, last_level: u32) -> Vec<Figures> {
    (0..SEEDS).into_par_iter().map(|seed| bot.play(Difficulty::Normal, seed, last_level)).collect()
}

fn mean(games: &[Figures], figure: impl Fn(&Figures) -> f64) -> f64 {
    games.iter().map(figure).sum::<f64>() / games.len() as f64
}

/// The mean gain over the same seeds, and the half-width of its 95% interval.
fn gain(with: &[Figures], without: &[Figures], figure: impl Fn(&Figures) -> f64) -> (f64, f64) {
    let gains: Vec<_> = with.iter().zip(without).map(|(a, b)| figure(a) - figure(b)).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// Reports whether a claim holds.
type Check<'a> = &'a mut dyn FnMut(bool, String);

fn main() -> ExitCode {
    let mut all_hold = true;
    let mut check = |holds: bool, claim: String| {
        eprintln!("{} {claim}", if holds { "ok  " } else { "FAIL" });
        all_hold &= holds;
    };
    check_players(&mut check);
    if std::env::args().any(|argument| argument == "--choices") {
        check_habits(&mut check);
        check_upgrades(&mut check);
    }
    if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn level(game: &Figures) -> f64 {
    game.level.into()
}

fn seconds(game: &Figures) -> f64 {
    game.seconds
}

fn check_players(check: Check) {
    row!("player,games,median_level,median_seconds");
    let players = [
        ("idle", Player::Idle),
        ("random", Player::Random),
        ("novice", Player::Novice),
        ("skilled", Player::Skilled),
    ];
    let [idle, random, novice, skilled] = players.map(|(name, player)| {
        let games = play(Bot::new(player), LAST_LEVEL);
        let medians = (median(games.iter().map(level)), median(games.iter().map(seconds)));
        row!("{name},{SEEDS},{},{:.1}", medians.0, medians.1);
        (medians, games)
    });
    check(idle.0.1 <= 60.0, "doing nothing loses within 60 s".into());
    check(random.0.0 < novice.0.0, "firing at random does worse than the novice".into());
    check((3.0..=6.0).contains(&novice.0.0), "the novice reaches level 3 to 6".into());
    check((12.0..=20.0).contains(&skilled.0.0), "the skilled bot reaches level 12 to 20".into());
    let furthest = skilled.1.iter().map(|game| game.level).max().unwrap_or(0);
    check(
        furthest < LAST_LEVEL,
        format!("the skilled bot always loses, at the latest on level {furthest}"),
    );
}

fn check_upgrades(check: Check) {
    let shopper = |player, shopping| {
        let mut bot = Bot::new(player);
        bot.shopping = shopping;
        play(bot, LAST_LEVEL)
    };
    let shoppers = [Player::Novice, Player::Skilled];
    let empty_handed = shoppers.map(|player| shopper(player, Shopping::Nothing));
    let preferring =
        Upgrade::ALL.iter().map(|&upgrade| shopper(Player::Skilled, Shopping::Prefer(upgrade)));
    let preferring: Vec<_> = preferring.collect();
    for (&upgrade, own) in Upgrade::ALL.iter().zip(&preferring) {
        let [novice, skilled] = [0, 1].map(|who| {
            gain(&shopper(shoppers[who], Shopping::Only(upgrade)), &empty_handed[who], seconds)
        });
        let is_best =
            |&seed: &usize| preferring.iter().all(|other| other[seed].seconds <= own[seed].seconds);
        let best_share = (0..own.len()).filter(is_best).count() as f64 / SEEDS as f64;
        check(
            (novice.0 > novice.1 || skilled.0 > skilled.1) && best_share < 0.5,
            format!(
                "{upgrade:?} adds {:.0} ± {:.0} s for the novice and {:.0} ± {:.0} s for the skilled bot, \
                 and is the best first choice on {:.0}% of seeds",
                novice.0,
                novice.1,
                skilled.0,
                skilled.1,
                100.0 * best_share,
            ),
        );
    }
}

fn check_habits(check: Check) {
    let habit = |change: fn(&mut Bot)| {
        let mut bot = Bot::new(Player::Skilled);
        change(&mut bot);
        play(bot, HABIT_LEVELS)
    };
    let (usual, loner, feeder) =
        (habit(|_| {}), habit(|bot| bot.seeks_chains = false), habit(|bot| bot.lets_fatten = true));
    let score = |game: &Figures| game.score as f64;
    let lost = |game: &Figures| f64::from(game.bunkers_lost);
    for (with, without, figure, claim) in [
        (&usual, &loner, score as fn(&Figures) -> f64, "looking for chains scores more"),
        (&feeder, &usual, score, "letting boulders fatten scores more"),
        (&feeder, &usual, lost, "letting boulders fatten loses more bunkers"),
    ] {
        let (gain, doubt) = gain(with, without, figure);
        check(
            gain > doubt,
            format!("{claim}: {:.1} against {:.1}", mean(with, figure), mean(without, figure)),
        );
    }
}
