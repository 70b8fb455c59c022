//! The figures of `experiment` and `report`.

use crate::{Sandbox, rows};

const FILES: [&str; 7] =
    ["plot.svg", "teams.svg", "starts.svg", "time.svg", "masses.svg", "time.csv", "masses.csv"];
const FLAGS: &str = "--plot plot.svg --plot-teams teams.svg --plot-starts starts.svg \
                     --plot-time time.svg --time-csv time.csv --fit 1.5..4 \
                     --masses-at 9 --plot-masses masses.svg --masses-csv masses.csv";

/// Each text of a figure, with its x.
fn texts(svg: &str) -> Vec<(String, f64)> {
    let text = |element: &str| {
        let (attributes, rest) = element.split_once('>')?;
        let x = attributes.split_once(" x=\"")?.1.split('"').next()?.parse().ok()?;
        Some((rest.split('<').next()?.trim().to_owned(), x))
    };
    svg.split("<text").skip(1).map(|element| text(element).unwrap()).collect()
}

fn words(svg: &str) -> String {
    texts(svg).into_iter().map(|(text, _)| text + " ").collect()
}

#[test]
fn figures_are_the_same_for_any_threads_shards_or_resumption() {
    let sandbox = Sandbox::new();
    let command =
        "experiment --dots 20,40 --meal keep,momentum --time-limit 200 --games 7 --seed 5";
    let figures = |command: &str| {
        sandbox.run(&format!("{command} {FLAGS}"));
        FILES.map(|file| {
            let contents = sandbox.read(file);
            std::fs::remove_file(sandbox.0.path().join(file)).unwrap();
            contents
        })
    };
    let expected = figures(&format!("{command} --threads 1 --out games.csv"));
    assert_eq!(figures(&format!("{command} --threads 3")), expected);

    let games = sandbox.read("games.csv");
    sandbox.write("games.csv", &games[..games.len() / 2]);
    assert_eq!(figures(&format!("{command} --out games.csv")), expected);
    assert_eq!(sandbox.read("games.csv"), games);

    for shard in 1..=2 {
        sandbox.run(&format!("{command} --shard {shard}/2 --out {shard}.csv"));
    }
    assert_eq!(figures("report 2.csv 1.csv"), expected);
    for figure in &expected[..5] {
        let words = words(figure);
        assert!(
            words.contains("7 games for each combination, seed 5")
                && words.contains("giant-mass 6"),
            "{words}"
        );
    }
}

#[test]
fn a_curve_has_a_true_axis_and_marks_the_fair_share() {
    let svg = Sandbox::new().run("experiment --dots 30 --giant-mass 4.5,5,6,12 --games 3 --plot -");
    let texts = texts(&svg);
    let x = |label: &str| texts.iter().find(|(text, _)| text == label).unwrap().1;
    assert!(((x("12") - x("6")) / (x("6") - x("5")) - 6.0).abs() < 0.01);
    assert!(words(&svg).contains("fair share: 3 of 33 bodies"));
}

#[test]
fn the_shape_of_a_plot_suits_what_was_varied() {
    let sandbox = Sandbox::new();
    for (lists, expected) in [
        ("--dots 2,20,200", "dots (logarithmic)"),
        ("--dots 2,3,4 --giant-mass 1,2,3", "A heavy line runs"),
        ("--dots 9 --heading same,random --growth linear,area", "heading random, growth area"),
    ] {
        let words = words(&sandbox.run(&format!("experiment {lists} --games 2 --plot -")));
        assert!(words.contains(expected), "{lists}: {words}");
    }
    let (_, error) =
        sandbox.expect(2, "experiment --dots 2,3 --games 1 --plot - --plot-as heat-map");
    assert!(error.contains("two numeric rules"), "{error}");
}

#[test]
fn the_map_finds_the_corner_only_while_all_head_for_it() {
    for (heading, stands_out) in [("same", true), ("random", false)] {
        let command = format!(
            "experiment --dots 300 --heading {heading} --games 150 --seed 1 --plot-starts -"
        );
        assert_eq!(words(&Sandbox::new().run(&command)).contains("began in the box"), stands_out);
    }
}

#[test]
fn the_means_over_time_run_from_the_start_to_one_body() {
    let means = rows(&Sandbox::new().run("experiment --dots 17 --dot-mass 1..1 --arena 6000x4000 --time-limit 1e7 --giants 1 --giant-mass 3 --games 3 --seed 1 --time-csv -"));
    let measures =
        |row: usize| ["bodies_left", "largest_share", "gini"].map(|name| &*means[row][name]);
    // Of the 18 × 17 ordered pairs, 34 differ by 2, and the mean mass is 20/18.
    assert_eq!(measures(0), ["18.000000", "0.150000", "0.094444"]);
    assert_eq!(measures(means.len() - 1), ["1.000000", "1.000000", "0.944444"]);
}

#[test]
fn a_heat_map_tells_a_rate_of_few_decided_games_from_one_of_many() {
    let command = "experiment --dots 30 --giant-mass 20,30,40 --time-limit 0,15,3600 --games 30 --seed 1 --plot -";
    let texts = texts(&Sandbox::new().run(command));
    let count = |is_it: fn(&str) -> bool| texts.iter().filter(|(text, _)| is_it(text)).count();
    assert!(count(|text| text == "0/0") >= 3, "{texts:?}");
    assert!(
        count(|text| text.split_once('/').is_some_and(|(a, b)| a == b && a != "0")) > 0,
        "{texts:?}"
    );
}
