//! `experiment` and `report`.

use std::{collections::HashMap, process::Stdio};

use crate::{PROGRAM, Sandbox, rows};

const SMALL: &str =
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
fn a_file_cut_at_any_byte_resumes_to_the_same_file() {
    let sandbox = Sandbox::new();
    let summary = sandbox.run(&format!("{SMALL} --out whole.csv"));
    let whole = sandbox.read("whole.csv");
    for cut in (0..whole.len()).step_by(41).chain([whole.len() - 1, whole.len()]) {
        sandbox.write("cut.csv", &whole[..cut]);
        assert_eq!(sandbox.run(&format!("{SMALL} --out cut.csv")), summary);
        assert_eq!(sandbox.read("cut.csv"), whole, "cut at {cut}");
    }
}

#[test]
fn a_killed_run_resumes_under_the_seed_that_it_drew() {
    let sandbox = Sandbox::new();
    // Far more games than can end before the kill.
    let command = "experiment --dots 60 --games 100000000 --out";
    let kill_after = |arguments: &str, file: &str, bytes: usize| {
        let mut command = sandbox.command(&format!("{command} {file} {arguments}"));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let path = sandbox.0.path().join(file);
        while path.metadata().map_or(0, |file| file.len() as usize) < bytes {
            assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
            std::thread::yield_now();
        }
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(!output.status.success());
        (sandbox.read(file), String::from_utf8(output.stderr).unwrap())
    };
    let (first, _) = kill_after("", "killed.csv", 1000);
    let (resumed, notes) = kill_after("", "killed.csv", first.len() + 1000);
    assert!(notes.starts_with("resuming after"), "{notes}");
    let seed = &rows(&first[..=first.rfind('\n').unwrap()])[0]["master_seed"];
    let (unbroken, _) = kill_after(&format!("--seed {seed}"), "unbroken.csv", resumed.len());
    assert_eq!(resumed, unbroken[..resumed.len()]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure_that_says_how_to_go_on() {
    assert!(
        Sandbox::new()
            .expect(1, &format!("{SMALL} --out /dev/full"))
            .1
            .contains("the same command resumes")
    );
}

#[test]
fn another_experiments_file_is_refused_and_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{SMALL} --out games.csv"));
    sandbox.write("notes.txt", "my notes");
    for (change, file, cause) in [
        ("--seed 6", "games.csv", "master_seed \"5\" where this command has \"6\""),
        ("--games 7", "games.csv", "games \"6\""),
        ("--absorb 1", "games.csv", "line 2 has absorb \"0.8\" where this command has \"1\""),
        ("--shard 1/2", "games.csv", "--shard differs"),
        ("", "notes.txt", "line 1"),
    ] {
        let before = sandbox.read(file);
        let (_, error) = sandbox.expect(2, &format!("{SMALL} {change} --out {file}"));
        assert!(error.contains("different experiment") && error.contains(cause), "{error}");
        assert_eq!(sandbox.read(file), before);
    }
}

#[test]
fn shards_merge_to_one_run_and_gaps_and_duplicates_are_named() {
    let sandbox = Sandbox::new();
    let whole = sandbox.run(SMALL);
    for shard in 1..=3 {
        sandbox.run(&format!("{SMALL} --shard {shard}/3 --out {shard}.csv"));
    }
    assert_eq!(
        sandbox.expect(0, "report 3.csv 1.csv 2.csv --format csv"),
        (whole.clone(), String::new())
    );

    let (summary, warnings) = sandbox.expect(0, "report 1.csv 2.csv 3.csv 2.csv --format csv");
    assert!(
        summary == whole && warnings.contains("8 duplicate rows count once: game 1 (2.csv line 2)"),
        "{warnings}"
    );
    let (_, warnings) = sandbox.expect(0, "report 1.csv 3.csv");
    assert!(
        warnings.contains("2 of 6 games are missing") && warnings.contains("games 1, 4"),
        "{warnings}"
    );

    let last = sandbox.read("3.csv");
    sandbox.write("3.csv", &last[..last.len() - 12]);
    let (_, warnings) = sandbox.expect(0, "report 1.csv 2.csv 3.csv");
    assert!(
        warnings.contains("3.csv ends in mid-row") && warnings.contains("games 5"),
        "{warnings}"
    );
}

#[test]
fn a_released_games_file_reports_and_resumes_in_its_own_columns() {
    let (games, summary) =
        (include_str!("../released/games.csv"), include_str!("../released/summary.csv"));
    let sandbox = Sandbox::new();
    sandbox.write("games.csv", include_str!("../released/half-written.csv"));
    sandbox.run("experiment --dots 20,30 --games 4 --out games.csv");
    assert_eq!(sandbox.read("games.csv"), games);
    let (now, warnings) = sandbox.expect(0, "report games.csv --format csv");
    assert!(
        now.lines().count() == 3
            && now.lines().zip(summary.lines()).all(|(now, then)| now.starts_with(then)),
        "{now}"
    );
    assert_eq!(warnings, "");
}

#[test]
fn a_released_games_file_merges_with_a_new_one_and_cannot_take_a_new_rule() {
    let sandbox = Sandbox::new();
    let half = include_str!("../released/half-written.csv");
    sandbox.write("old.csv", half);
    let command = "experiment --dots 20,30 --games 4 --seed 7 --format csv";
    let (_, error) = sandbox.expect(2, &format!("{command} --meal momentum --out old.csv"));
    assert!(error.contains("meal") && sandbox.read("old.csv") == half, "{error}");

    let whole = sandbox.run(&format!("{command} --out new.csv --plot-starts whole.svg"));
    let new = sandbox.read("new.csv");
    let lines: Vec<_> = new.split_inclusive('\n').collect();
    sandbox
        .write("rest.csv", [&lines[..1], &lines[half.matches('\n').count()..]].concat().concat());
    assert_eq!(sandbox.run("report old.csv rest.csv --format csv --plot-starts merged.svg"), whole);
    assert_eq!(sandbox.read("merged.svg"), sandbox.read("whole.svg"));
}

#[test]
fn report_warns_of_an_empty_shard_or_a_rounded_master_seed_and_counts_the_rest() {
    let sandbox = Sandbox::new();
    let command = "experiment --dots 9 --games 6 --seed 12345678901234567890 --format csv";
    let whole = sandbox.run(command);
    for shard in 1..=2 {
        sandbox.run(&format!("{command} --shard {shard}/2 --out {shard}.csv"));
    }
    let first = sandbox.read("1.csv");
    for (rounded, empty) in
        [("1.23457E+19", ""), ("12345678901234500000", "\r\n"), ("\"1,23457E+19\"", "dots,dot_m")]
    {
        sandbox.write("1.csv", first.replace("12345678901234567890", rounded));
        sandbox.write("3.csv", empty);
        let (summary, warnings) = sandbox.expect(0, "report 1.csv 2.csv 3.csv --format csv");
        assert!(summary == whole && warnings.lines().count() == 2, "{warnings}");
        assert!(
            warnings.contains("1.csv has a master seed that was rounded")
                && warnings.contains("3.csv is empty")
        );
    }
}

#[test]
fn report_keeps_different_scenes_of_one_name_apart() {
    let sandbox = Sandbox::new();
    for (seed, team) in [(1, "pink"), (2, "white")] {
        sandbox.write("scene.csv", format!("x,y,vx,vy,mass,team\n9,9,0,0,2,{team}\n9,9,0,0,1,\n"));
        sandbox
            .run(&format!("experiment --scene scene.csv --games 2 --seed {seed} --out {seed}.csv"));
    }
    for column in ["scene_hash", "ignored"] {
        sandbox.write("1.csv", sandbox.read("1.csv").replace("scene_hash", column));
        let (summary, warnings) = sandbox.expect(0, "report 1.csv 2.csv --format csv");
        let found: Vec<_> = rows(&summary)
            .iter()
            .map(|row| format!("{} {}", row["scene"], row["giant_wins"]))
            .collect();
        assert!(
            found == ["scene.csv 2", "scene.csv (2) 0"] && warnings.contains("different scenes"),
            "{found:?} {warnings}"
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
#[ignore = "needs GNU parallel; scripts/test runs it"]
fn shards_run_under_gnu_parallel() {
    let sandbox = Sandbox::new();
    let job = format!("'{PROGRAM}' {SMALL} --threads 1 --shard {{}}/4 --out shard-{{}}.csv");
    let ran = std::process::Command::new("parallel")
        .args([&job, ":::", "1", "2", "3", "4"])
        .current_dir(&sandbox.0)
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    assert_eq!(
        sandbox.run("report shard-1.csv shard-2.csv shard-3.csv shard-4.csv --format csv"),
        sandbox.run(SMALL)
    );
}

const STANDOFF: &str = "x,y,vx,vy,mass,team\n100,100,60,0,9,red\n300,100,0,0,1,white\n";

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

    let undecided = format!("{} undecided", some["undecided"]);
    for figure in
        ["", "--plot-as points", "--absorb 0.8,1", "--absorb 0.8,1 --giants 3,4 --plot-as heat-map"]
    {
        let table = sandbox.run(&format!(
            "experiment {rules} --time-limit 30 {figure} --plot a.svg --plot-teams b.svg --plot-starts c.svg --plot-time d.svg"
        ));
        assert!(table.contains("are undecided") && table.contains("--time-limit"), "{table}");
        assert!(
            ["a.svg", "b.svg", "c.svg"].iter().all(|svg| sandbox.read(svg).contains(&undecided)),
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
fn a_scene_is_known_by_its_contents_in_shards_and_on_resuming() {
    let sandbox = Sandbox::new();
    sandbox.write("scene.csv", STANDOFF);
    sandbox.write("copy.csv", STANDOFF.replace(',', ";"));
    let command = "experiment --add-dots 0,5 --heading same,random --games 6 --seed 1 --format csv";
    let whole = sandbox.run(&format!("{command} --scene scene.csv"));
    for (shard, scene) in [(1, "scene.csv"), (2, "./scene.csv"), (3, "copy.csv")] {
        sandbox.run(&format!("{command} --scene {scene} --shard {shard}/3 --out {shard}.csv"));
    }
    let first = sandbox.read("1.csv");
    sandbox.write("1.csv", &first[..first.len() - 40]);
    sandbox.run(&format!("{command} --scene copy.csv --shard 1/3 --out 1.csv"));
    let (summary, warnings) = sandbox.expect(0, "report 1.csv 2.csv 3.csv --format csv");
    assert!(
        summary == whole && rows(&whole).len() == 3 && !warnings.contains("gap"),
        "{summary}{warnings}"
    );
}
