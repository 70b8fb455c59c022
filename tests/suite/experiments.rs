//! What `experiment` plays, and the results that it gives.

use std::collections::HashMap;

use crate::{Sandbox, rows};

pub const STANDOFF: &str = "x,y,vx,vy,mass,team\n100,100,60,0,9,red\n300,100,0,0,1,white\n";
pub const SMALL: &str =
    "experiment --dots 20,40 --collisions exact,frames --speed 20 --games 6 --seed 5 --format csv";

#[test]
fn rates_and_medians_match_independent_implementations() {
    for (rules, games, white_rate, median) in [
        ("--dots 100", 1000, 0.0245, 57.3),
        ("--dots 200", 1000, 0.170, 30.4),
        ("--dots 300", 1000, 0.387, 16.2),
        ("--dots 300 --collisions frames", 600, 0.370, 16.4),
        ("--dots 300 --collisions frames --speed 5", 400, 0.051, 15.1),
        ("--dots 300 --collisions frames --speed 25", 400, 0.001, 22.9),
    ] {
        let summary = Sandbox::new()
            .run(&format!("experiment {rules} --games {games} --seed 1 --format json"));
        let summary: serde_json::Value = serde_json::from_str(&summary).unwrap();
        let figure = |name: &str| summary[0][name].as_f64().unwrap();
        let three_sigma = 3.0 * f64::sqrt(white_rate * (1.0 - white_rate) / f64::from(games));
        assert!(
            (figure("white_wins") / figure("games") - white_rate).abs() < three_sigma,
            "{rules}: {summary}"
        );
        assert!((figure("median_seconds") / median - 1.0).abs() < 0.12, "{rules}: {summary}");
    }
}

#[test]
fn the_corner_and_the_rates_under_each_rule_match_independent_implementations() {
    for (rules, white_rate, corner_share, median) in [
        ("", 0.398, 0.58, 16.1),
        ("--heading random", 0.148, 0.03, 25.9),
        ("--growth area", 0.540, 0.28, 217.0),
        ("--growth area --heading random", 0.467, 0.04, 176.0),
        ("--meal momentum", 0.458, 0.53, 5.8),
        ("--meal momentum --heading random", 0.094, 0.03, 190.0),
    ] {
        let command =
            format!("experiment --dots 300 {rules} --games 600 --seed 1 --out - --format csv");
        let (games, summary) = Sandbox::new().expect(0, &command);
        let number = |field: &String| field.parse::<f64>().unwrap();
        let whites: Vec<_> =
            rows(&games).into_iter().filter(|row| row["winner"] == "white").collect();
        let in_corner = whites
            .iter()
            .filter(|row| number(&row["winner_x"]) > 500.0 && number(&row["winner_y"]) > 300.0);
        for (count, of, share) in
            [(whites.len(), 600, white_rate), (in_corner.count(), whites.len(), corner_share)]
        {
            let three_sigma = 3.0 * f64::sqrt(share * (1.0 - share) / of as f64);
            assert!(
                (count as f64 / of as f64 - share).abs() < three_sigma,
                "{rules}: {count} of {of}"
            );
        }
        let summary = rows(&summary[summary.find("dots,").unwrap()..]);
        assert!(
            (number(&summary[0]["median_seconds"]) / median - 1.0).abs() < 0.2,
            "{rules}: {summary:?}"
        );
    }
}

#[test]
fn a_scene_among_random_dots_gives_wins_by_team_and_rows_that_replay() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.csv",
        "x,y,vx,vy,mass,team\n99,99,60,60,5,big\n400,99,-60,60,4,mid\n9,300,0,0,0.1,tiny\n",
    );
    let flags = "--scene mine.csv --add-dots 80";
    let summary = sandbox
        .run(&format!("experiment {flags} --games 40 --seed 2 --out games.csv --format csv"));
    let (games, wins) = (rows(&sandbox.read("games.csv")), &rows(&summary)[0]);
    for team in ["big", "mid", "tiny", "white"] {
        let count = games.iter().filter(|row| row["winner"] == team).count();
        assert_eq!(wins[&format!("wins_{team}")], count.to_string());
    }
    assert!(wins["wins_tiny"] == "0" && !["0", "40"].contains(&&*wins["wins_big"]), "{wins:?}");
    assert_eq!(sandbox.run("report games.csv --format csv"), summary);

    for row in &games[..5] {
        let log =
            sandbox.run(&format!("simulate {flags} --seed {} --save-scene all.csv", row["seed"]));
        let bodies = rows(&sandbox.read("all.csv"));
        let start = &bodies[row["winner_id"].parse::<usize>().unwrap()];
        assert_eq!((bodies.len(), &rows(&log)[81]["eater"]), (83, &row["winner_id"]));
        assert_eq!(
            ["x", "y", "mass"].map(|name| &start[name]),
            ["winner_x", "winner_y", "winner_mass"].map(|name| &row[name])
        );
    }
}

#[test]
fn every_rule_takes_a_list_and_a_number_takes_a_range() {
    let lists = "--dots 2..4:2 --dot-mass 0.5..1,1..2 --arena 60x40,90x60 --heading same,random \
                 --growth linear,area --meal keep,momentum --time-limit 1,2 --absorb 0.1..0.3:0.1";
    let summary = rows(&Sandbox::new().run(&format!("experiment {lists} --games 1 --format csv")));
    let absorbs: std::collections::BTreeSet<_> =
        summary.iter().map(|row| &*row["absorb"]).collect();
    assert_eq!((summary.len(), Vec::from_iter(absorbs)), (128 * 3, vec!["0.1", "0.2", "0.3"]));
}

#[test]
fn any_number_of_threads_writes_the_same_file() {
    let sandbox = Sandbox::new();
    let summaries = [1, 3]
        .map(|threads| sandbox.run(&format!("{SMALL} --threads {threads} --out {threads}.csv")));
    assert_eq!((&summaries[0], sandbox.read("1.csv")), (&summaries[1], sandbox.read("3.csv")));
    assert_eq!((rows(&summaries[0]).len(), rows(&sandbox.read("1.csv")).len()), (4, 24));
}

#[test]
fn every_row_replays_in_simulate() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{SMALL} --growth area --heading random --time-limit 300 --out games.csv"));
    let rules = "dots dot_mass giants giant_mass arena heading growth absorb speed collisions time_limit seed";
    for row in rows(&sandbox.read("games.csv")) {
        let flags: String = rules
            .split(' ')
            .map(|rule| format!(" --{} {}", rule.replace('_', "-"), row[rule]))
            .collect();
        let (log, outcome) = sandbox.expect(0, &format!("simulate{flags}"));
        assert!(outcome.starts_with(&row["winner"]), "{outcome}");
        assert!(
            row["winner"] == "undecided"
                || log.lines().last().unwrap().starts_with(&row["seconds"])
        );
    }
}

#[test]
fn the_pair_limit_names_the_combination_and_the_seed() {
    let command = "experiment --dots 2,5000 --dot-mass 9..9 --arena 20x20 --games 1 --seed 1";
    let (_, error) = Sandbox::new().expect(2, command);
    assert!(
        error.contains("game 0 (--dots 5000 --dot-mass 9..9 --arena 20x20 --seed ")
            && error.contains("pairs touch"),
        "{error}"
    );
}

#[test]
fn undecided_games_are_not_the_giants_losses_and_every_figure_counts_them() {
    let sandbox = Sandbox::new();
    let rules = "--dots 30 --giant-mass 20 --games 40 --seed 1";
    let summary = sandbox.run(&format!("experiment {rules} --time-limit 0,30 --format csv"));
    let [none, some] = &rows(&summary)[..] else { panic!("{summary}") };
    let interval = |row: &HashMap<_, String>| {
        ["giant_rate_low", "giant_rate_high"].map(|end| row[end].parse::<f64>().unwrap())
    };
    assert_eq!((&*none["giant_rate"], interval(none)), ("", [0.0, 1.0]));
    assert_eq!((&*some["white_wins"], &*some["giant_rate"]), ("0", "1.000000"));
    assert!(some["undecided"] != "0" && interval(some)[0] < 0.9, "{summary}");
    let json = sandbox.run(&format!("experiment {rules} --time-limit 0 --format json"));
    assert!(json.contains("\"giant_rate\": null"), "{json}");

    // As the figure's own count, beside one of its rows, or in a cell as wins/decided.
    let (undecided, wins) = (&some["undecided"], &some["giant_wins"]);
    let counts = [
        format!("{undecided} of 40 games undecided"),
        format!("{undecided} undecided"),
        format!("{wins}/{wins}"),
    ];
    for figure in
        ["", "--plot-as points", "--absorb 0.8,1", "--absorb 0.8,1 --giants 3,4 --plot-as heat-map"]
    {
        let table = sandbox.run(&format!(
            "experiment {rules} --time-limit 30 {figure} --plot a.svg --plot-teams b.svg --plot-starts c.svg --plot-time d.svg"
        ));
        assert!(table.contains("are undecided") && table.contains("--time-limit"), "{table}");
        assert!(
            ["a.svg", "b.svg", "c.svg"]
                .iter()
                .all(|svg| counts.iter().any(|count| sandbox.read(svg).contains(count))),
            "{figure}"
        );
        assert!(sandbox.read("d.svg").contains("undecided"));
    }
}

#[test]
fn a_scene_with_no_chance_has_one_outcome_and_no_interval() {
    let sandbox = Sandbox::new();
    sandbox.write("scene.csv", STANDOFF);
    let command = "experiment --scene scene.csv --games 100 --seed 1";
    let table = sandbox.run(&format!("{command} --giants 1 --out 1.csv --plot plot.svg"));
    assert!(
        table.contains("red wins after 3.167 game seconds") && !table.contains(" to 100"),
        "{table}"
    );
    assert!(!sandbox.read("plot.svg").contains("95%"));

    // The scene overrides the giants, so this file holds the same games.
    sandbox.run(&format!("{command} --giants 8 --out 8.csv"));
    let summary = rows(&sandbox.run("report 1.csv 8.csv --format csv"));
    let [row] = &summary[..] else { panic!("{summary:?}") };
    assert_eq!(
        ["giant_rate", "giant_rate_low", "giant_rate_high"].map(|name| &*row[name]),
        ["1.000000", "", ""]
    );
}

#[test]
fn each_combination_is_set_beside_the_first_seed_by_seed_in_every_format() {
    let sandbox = Sandbox::new();
    // The default heading is listed last, and is still the first row.
    let command = "experiment --dots 300 --heading random,same --speed 1,9 --games 90 --seed 1";
    let summary = rows(&sandbox.run(&format!("{command} --out games.csv --format csv")));
    let column = |name: &str| Vec::from_iter(summary.iter().map(|row| &*row[name]));
    assert_eq!(column("paired_games"), ["", "90", "90", "90"]);
    assert_eq!(column("difference_verdict"), ["", "higher", "cannot be told from none", "higher"]);
    let figure = |row: usize, name: &str| summary[row][name].parse::<f64>().unwrap();
    assert!(
        (figure(1, "giant_rate") - figure(0, "giant_rate") - figure(1, "difference")).abs() < 2e-6
    );
    // Speed changes no exact game, and pairing sees that, where two separate intervals would span 28 points.
    assert!(
        figure(2, "difference") == 0.0
            && figure(2, "difference_high") - figure(2, "difference_low") < 0.06
    );

    assert!(
        sandbox
            .run("report games.csv --format json")
            .contains("\"difference_verdict\": \"higher\"")
    );
    for output in ["", "--plot-as points --plot -"] {
        assert!(
            sandbox.run(&format!("report games.csv {output}")).contains("cannot be told from none")
        );
    }
    sandbox.run("experiment --dots 9 --games 3 --seed 2 --out other.csv");
    assert!(sandbox.run("report games.csv other.csv").contains("no seed in common"));
}

#[test]
fn differences_are_from_the_baseline_that_is_named() {
    let sandbox = Sandbox::new();
    let command =
        "experiment --dots 30 --giant-mass 1,6,9 --heading same,random --games 40 --seed 1";
    let flags = "--format csv --baseline giant-mass=6.0,heading=random";
    let summary = sandbox.run(&format!("{command} --out games.csv {flags}"));
    assert_eq!(sandbox.run(&format!("report games.csv {flags}")), summary);
    let summary = rows(&summary);
    let rate = |row: usize| summary[row]["giant_rate"].parse::<f64>().unwrap();
    assert!(
        summary.iter().all(|row| row["undecided"] == "0") && summary[3]["difference"].is_empty()
    );
    for row in [0, 1, 2, 4, 5] {
        assert_eq!(summary[row]["difference"], format!("{:.6}", rate(row) - rate(3)));
    }
    // A rule that is not named has its classic value.
    assert!(
        sandbox
            .run("report games.csv --baseline giant_mass=9")
            .contains("with giant-mass 9, heading same")
    );
    sandbox.run("experiment --dots 20,30 --games 1 --seed 1 --out dots.csv");
    sandbox.write("s.csv", STANDOFF);
    sandbox.run("experiment --scene s.csv --add-dots 9 --games 2 --seed 1 --out scene.csv");
    let mixed = rows(&sandbox.run("report games.csv scene.csv --format csv --baseline add-dots=9"));
    assert!(mixed.iter().all(|row| row["difference"].is_empty() == (row["add_dots"] == "9")));
    for (flags, cause) in [
        ("games.csv scene.csv --baseline giant-mass=7", "fits no row"),
        ("games.csv --baseline giant-mass=7", "fits no row"),
        ("games.csv --baseline mass=6", "no rule is named"),
        ("games.csv --baseline 6", "RULE=VALUE"),
        ("dots.csv --baseline heading=same", "add dots=VALUE"),
    ] {
        let (_, error) = sandbox.expect(2, &format!("report {flags}"));
        assert!(error.contains(cause), "{error}");
    }
}

/// The browser tests have a page's workers play the same games.
#[test]
fn a_games_file_has_its_pinned_bytes() {
    let games = Sandbox::new().run("experiment --dots 20 --games 9 --seed 7 --out -");
    assert_eq!(games, include_str!("../pinned-games.csv"));
}
