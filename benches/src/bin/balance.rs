//! Plays the bots, prints a table of how they fare, and checks it against the aims on stderr.
//!
//! `scripts/balance players|habits|bosses|upgrades|batteries|ladder [--fresh] [--field wide|tall]`

use std::{fmt::Debug, process::ExitCode, sync::LazyLock};

use benches::{median, row};
use boulder_bop::bop::{
    Battery, Bot, Build, Difficulty, FINAL_LEVEL, FieldShape, Figures, Habit, Player, Rung,
    Shopping, Upgrade,
};
use clap::{Parser, ValueEnum};
use rayon::prelude::*;

const SEEDS: u64 = 200;
/// A bot that clears this level has beaten a game that should always win.
const LAST_LEVEL: u32 = 60;
/// Habits are compared over the same levels, so that lasting longer is not mistaken for scoring.
const EARLY_LEVELS: u32 = 8;

#[derive(Parser)]
struct Options {
    table: Table,
    /// Play seeds that the game was not tuned on
    #[arg(long)]
    fresh: bool,
    /// The field that the bots play on
    #[arg(long, value_name = "wide|tall", default_value = "wide", value_parser = field)]
    field: FieldShape,
}

fn field(text: &str) -> Result<FieldShape, &'static str> {
    let mut fields = [FieldShape::Wide, FieldShape::Tall].into_iter();
    fields.find(|field| field.name() == text).ok_or("it must be wide or tall")
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// How far each bot gets
    Players,
    /// What early, patient and greedy play score and cost
    Habits,
    /// How long each boss lasts, and what it costs
    Bosses,
    /// What each upgrade is worth alone
    Upgrades,
    /// How often each battery wins
    Batteries,
    /// How often the best build wins on each rung
    Ladder,
}

static OPTIONS: LazyLock<Options> = LazyLock::new(Options::parse);

fn on_each_seed(mut bot: Bot, play: impl Fn(Bot, u64) -> Figures + Sync + Send) -> Vec<Figures> {
    bot.field = OPTIONS.field;
    let first = if OPTIONS.fresh { 1_000_000 } else { 0 };
    (first..first + SEEDS).into_par_iter().map(|seed| play(bot, seed)).collect()
}

fn play_on(difficulty: Difficulty, bot: Bot, last_level: u32) -> Vec<Figures> {
    on_each_seed(bot, |bot, seed| bot.play(difficulty, seed, last_level))
}

fn play(bot: Bot, last_level: u32) -> Vec<Figures> {
    play_on(Difficulty::Normal, bot, last_level)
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
    match OPTIONS.table {
        Table::Players => check_players(&mut check),
        Table::Habits => check_habits(&mut check),
        Table::Bosses => check_bosses(&mut check),
        Table::Upgrades => check_upgrades(&mut check),
        Table::Batteries => check_batteries(&mut check),
        Table::Ladder => check_ladder(&mut check),
    }
    if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn level(game: &Figures) -> f64 {
    game.level.into()
}

fn seconds(game: &Figures) -> f64 {
    game.seconds
}

fn bunkers_lost(game: &Figures) -> f64 {
    game.bunkers_lost.into()
}

fn name(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

/// What a row of the table says.
struct Summary {
    level: f64,
    seconds: f64,
    wins: usize,
    games: Vec<Figures>,
}

fn summarise(name: &str, games: Vec<Figures>) -> Summary {
    let (level, seconds) = (median(games.iter().map(level)), median(games.iter().map(seconds)));
    let wins = games.iter().filter(|game| game.has_won).count();
    row!("{name},{SEEDS},{level},{seconds:.1},{wins}");
    Summary { level, seconds, wins, games }
}

fn check_players(check: Check) {
    row!("player,games,median_level,median_seconds,wins");
    let players = [
        ("idle", Player::Idle),
        ("random", Player::Random),
        ("novice", Player::Novice),
        ("skilled", Player::Skilled),
    ];
    let [idle, random, novice, skilled] =
        players.map(|(name, player)| summarise(name, play(Bot::new(player), LAST_LEVEL)));
    let of_build =
        |&build| (build, summarise(&name(build), play(Bot::for_build(build), LAST_LEVEL)));
    let builds: Vec<_> = Build::ALL.iter().map(of_build).collect();

    check(idle.seconds <= 60.0, "doing nothing loses within 60 s".into());
    check(random.level < novice.level, "firing at random does worse than the novice".into());
    check((3.0..=6.0).contains(&novice.level), "the novice reaches level 3 to 6".into());
    let on_easy = play_on(Difficulty::Easy, Bot::new(Player::Novice), 6);
    let see_more = mean(&on_easy, |game| f64::from(game.level > 5));
    check(
        see_more > 0.5,
        format!("on easy the novice sees the second sky in {:.0}% of runs", 100.0 * see_more),
    );

    check((12.0..=20.0).contains(&skilled.level), "the skilled bot reaches level 12 to 20".into());
    let win_rate = skilled.wins as f64 / SEEDS as f64;
    check((0.15..=0.45).contains(&win_rate), "the skilled bot wins 15 to 45% of its runs".into());
    let furthest = skilled.games.iter().map(|game| game.level).max().unwrap_or(0);
    check(
        furthest < LAST_LEVEL,
        format!("the skilled bot always loses, at the latest on level {furthest}"),
    );
    let ends: Vec<_> = (1..=furthest)
        .map(|level| skilled.games.iter().filter(|game| game.level == level).count())
        .collect();
    check(
        ends.iter().all(|&count| 5 * count as u64 <= SEEDS),
        format!("no level ends over a fifth of its runs: {ends:?}"),
    );

    let best = builds.iter().map(|(_, summary)| summary.wins).max().unwrap_or(0);
    for (build, Summary { wins, .. }) in builds {
        check(
            2 * wins >= best && wins > skilled.wins,
            format!("{build:?} wins half as often as the best, and beats any shopping"),
        );
    }
}

/// An upgrade's gain is the seconds that the bot which plays for it lasts with that one alone, less those
/// with none. Its doubt is the half-width of the 95% interval.
fn check_upgrades(check: Check) {
    let shopper = |mut bot: Bot, shopping| {
        bot.shopping = shopping;
        play(bot, LAST_LEVEL)
    };
    let [patient, farmer] = [Bot::new(Player::Skilled), Bot::for_build(Build::Farming)]
        .map(|bot| (bot, shopper(bot, Shopping::Nothing)));
    let gain_of = |&upgrade: &Upgrade| {
        let (bot, empty_handed) =
            if upgrade.build() == Some(Build::Farming) { &farmer } else { &patient };
        gain(&shopper(*bot, Shopping::Only(upgrade)), empty_handed, seconds)
    };
    // A fusion is never offered alone.
    let upgrades = || Upgrade::ALL.iter().filter(|upgrade| upgrade.fused_from().is_none());
    let gains: Vec<_> = upgrades().map(gain_of).collect();
    let usual = median(gains.iter().map(|&(gain, _)| gain));
    row!("upgrade,gain,doubt");
    for (upgrade, (gain, doubt)) in upgrades().zip(gains) {
        row!("{upgrade:?},{gain:.1},{doubt:.1}");
        check(
            gain > doubt && gain <= 3.0 * usual,
            format!(
                "{upgrade:?} clearly helps, and by at most three times the median, {usual:.0} s"
            ),
        );
    }
}

fn check_habits(check: Check) {
    row!("habit,games,early_score,early_bunkers_lost,run_score");
    let score = |game: &Figures| game.score as f64;
    let [early, patient, greedy, adaptive] =
        [Habit::Early, Habit::Patient, Habit::Greedy, Habit::Adaptive].map(|habit| {
            let mut bot = Bot::new(Player::Skilled);
            bot.habit = habit;
            let (opening, whole) = (play(bot, EARLY_LEVELS), play(bot, LAST_LEVEL));
            let row = HabitRow {
                score: mean(&opening, score),
                lost: mean(&opening, bunkers_lost),
                run_score: mean(&whole, score),
            };
            row!("{},{SEEDS},{:.0},{:.2},{:.0}", name(habit), row.score, row.lost, row.run_score);
            row
        });
    check(patient.score >= 1.15 * early.score, "patient scores 1.15 times what early does".into());
    check(patient.lost <= early.lost, "patient loses no more bunkers than early".into());
    check(greedy.score >= 1.5 * early.score, "greedy scores 1.5 times what early does".into());
    check(
        greedy.lost >= 1.3 * early.lost && greedy.lost > 0.0,
        "greedy loses 1.3 times the bunkers".into(),
    );
    check(
        [early, patient, greedy].iter().all(|other| adaptive.run_score > other.run_score),
        "adaptive scores most over a whole run".into(),
    );
}

/// The means of one habit: over the early levels, and over a whole run.
struct HabitRow {
    score: f64,
    lost: f64,
    run_score: f64,
}

/// Each fight is played alone, from three bunkers, so that those who would not have got so far count too.
fn check_bosses(check: Check) {
    row!("boss,player,median_seconds,bunkers_lost");
    let mut brute = Bot::new(Player::Skilled);
    brute.is_brute = true;
    for (boss, level) in [("glutton", 5), ("brood", 10), ("twins", 15), ("maw", 20)] {
        let fight = |player: &str, bot: Bot| {
            let games =
                on_each_seed(bot, |bot, seed| bot.play_level(Difficulty::Normal, seed, level));
            let (seconds, lost) =
                (median(games.iter().map(|game| game.boss_seconds)), mean(&games, bunkers_lost));
            row!("{boss},{player},{seconds:.1},{lost:.2}");
            let wins = games.iter().filter(|game| game.bunkers_lost < 3).count() as u64;
            // A short fight that was lost must not pass for a good one.
            (if 2 * wins > SEEDS { seconds } else { f64::INFINITY }, lost)
        };
        let builds: Vec<_> =
            Build::ALL.iter().map(|&build| fight(&name(build), Bot::for_build(build))).collect();
        let (_, brute_lost) = fight("brute", brute);
        check(
            builds.iter().all(|(seconds, _)| (25.0..=50.0).contains(seconds)),
            format!("{boss}: each build mostly wins, in 25 to 50 s"),
        );
        check(
            builds.iter().all(|&(_, lost)| brute_lost >= 2.0 * lost && brute_lost > 0.0),
            format!("{boss}: the brute loses twice the bunkers that any build does"),
        );
    }
}

fn wins(bot: Bot) -> usize {
    play(bot, FINAL_LEVEL).iter().filter(|game| game.has_won).count()
}

/// The skilled bot shops at random, so that no battery is helped by a build that suits it.
fn check_batteries(check: Check) {
    row!("battery,games,wins");
    let wins_with = |&battery: &Battery| {
        let mut bot = Bot::new(Player::Skilled);
        bot.loadout.battery = battery;
        let wins = wins(bot);
        row!("{},{SEEDS},{wins}", name(battery));
        (battery, wins)
    };
    let rows: Vec<_> = Battery::ALL.iter().map(wins_with).collect();
    let best = rows.iter().map(|&(_, wins)| wins).max().unwrap_or(0);
    for (battery, wins) in rows {
        check(2 * wins >= best && wins > 0, format!("{battery:?} wins half as often as the best"));
    }
}

/// The best build is the one that wins most on rung 0.
fn check_ladder(check: Check) {
    let builds = Build::ALL.iter().map(|&build| (build, wins(Bot::for_build(build))));
    let Some((build, mut below)) = builds.max_by_key(|&(_, wins)| wins) else {
        return;
    };
    row!("rung,games,wins");
    row!("0,{SEEDS},{below}");
    for rung in 1..=Rung::TOP.number() {
        let mut bot = Bot::for_build(build);
        bot.loadout.rung = rung.into();
        let wins = wins(bot);
        row!("{rung},{SEEDS},{wins}");
        check(wins < below, format!("{build:?} wins less on rung {rung} than on the one below"));
        below = wins;
    }
    let at_the_top = below as f64 / SEEDS as f64;
    check((0.02..=0.15).contains(&at_the_top), "it wins 2 to 15% of its runs at the top".into());
}
