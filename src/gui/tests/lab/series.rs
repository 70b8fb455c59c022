//! Many games.

use super::*;
use crate::eater::{
    Error, RuleId,
    experiment::Experiment,
    files::games::{GameRow, Layout},
    workers::Workers,
};
use crate::gui::laboratory::series::Study;

/// The rows that `experiment --seed 7` writes.
fn rows_of(combinations: Vec<Rules>, games: u64) -> Vec<u8> {
    let (experiment, mut rows) =
        (Experiment { combinations, scene: None, master_seed: 7, games }, Vec::new());
    let jobs = (0..experiment.total()).map(|place| experiment.job(place));
    let workers = Workers::new(1, None);
    let played = workers.play::<_, Error>(jobs, &|job| experiment.setup(job), |job, played| {
        rows.extend(GameRow::new(&experiment, job).line(Layout::PRESENT, &played?.result));
        Ok(())
    });
    played.map(|()| rows).unwrap()
}

#[test]
fn series_stay_through_a_change_of_rules_and_are_saved_together_as_experiment_would() {
    let mut game = TestApp::in_lab(30, 1.0);
    game.press("Many games").edit("games", "15").press("Run").until_series_ends();
    // A finished series is made longer.
    game.press("Run").until_series_ends();
    game.go(&["Rules", "Time"]).edit("speed", "25").go(&["Many games", "Run"]).until_series_ends();
    assert!(game.says("baseline: speed 1 · 30 games") && game.says("speed 25 · 15 games"));

    let rows = [(1.0, 30), (25.0, 15)]
        .map(|(speed, games)| rows_of(vec![Rules { dots: 30, speed, ..default() }], games));
    assert_eq!(game.saved_by("Save CSV"), [Layout::PRESENT.header(), rows.concat()].concat());
    assert_eq!(game.press("Clear").get::<SeriesList>().series().count(), 2);
    assert_eq!(game.press("Clear").get::<SeriesList>().series().count(), 0);
}

#[test]
fn a_stopped_series_goes_on_for_as_many_games_as_run_then_says() {
    let played = |game: &TestApp| game.get::<SeriesList>().games_played();
    let mut game = TestApp::in_lab(30, 1.0);
    game.press("Many games")
        .slide("games slider", 1.0)
        .press("Run")
        .while_playing(|game| played(game) == 0);
    let stopped_at = played(game.press("Run"));
    assert_eq!(played(game.frames(30)), stopped_at);
    assert!(game.slide("games slider", 0.0).says("Run 10 games"));
    assert_eq!(played(game.press("Run").until_series_ends()), stopped_at + 10);
    assert_eq!(game.get::<SeriesList>().series().count(), 1);
}

#[test]
fn a_curve_goes_over_any_rule_in_play_and_shares_its_games_with_a_series() {
    let mut game = TestApp::in_lab(20, 25.0);
    game.go(&["Many games", "Curve"]).edit("games", "2").press("Run").until_series_ends();
    assert!(game.go(&["Teams", "Run"]).until_series_ends().says("Which team wins: 4 games"));
    let rows = [0.75, 1.5, 2., 3., 4., 6., 9., 12.].map(|giant_mass| {
        let rules = Rules { giant_mass, ..game.setup().rules.clone() };
        rows_of(vec![rules], if giant_mass == 6.0 { 4 } else { 2 })
    });
    assert_eq!(game.saved_by("Save CSV"), [Layout::PRESENT.header(), rows.concat()].concat());
    game.press("Curve");
    for _ in 1..RuleId::ALL.len() {
        game.go(&["curve over", "Run"]).until_series_ends();
    }
    let has = |wanted| game.get::<SeriesList>().series().any(|(study, _)| study == wanted);
    assert!(RuleId::ALL.iter().all(|&rule| has(Study::Curve(rule)) == (rule != RuleId::AddDots)));
    assert!(has(Study::BigOrFast));
}

#[test]
fn a_chart_shows_only_games_of_the_rules_and_the_fit_beside_it() {
    let mut game = TestApp::in_lab(100, 0.1);
    game.press("Many games").edit("games", "3").press("Run").until_series_ends();
    assert!(game.says("Which team wins: 3 games") && game.says("dots 100, speed 0.1"));
    assert!(
        game.press("Rules").edit("dots", "90").press("Many games").frames(3).says("Run some games")
    );
    assert!(game.go(&["Time", "Run"]).until_series_ends().says("exponent"));
    assert!(!game.edit("fit", "2..20").key(KeyCode::Enter).says("exponent"));
    assert!(game.press("Run").until_series_ends().says("over 2..20"));
}

#[test]
fn whatever_series_are_run_report_finds_the_same_figures_in_their_file() {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use crate::{
        eater::{
            analysis::{baseline::Baseline, comparison::Comparison},
            files::{merge::Merge, summary},
        },
        gui::laboratory::series::{choices::Choices, topic::Topic},
    };

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = TestApp::in_lab(20, 1.0);
    game.go(&["Rules", "Time"]).edit("time limit", "30");
    for round in 0..9 {
        let mut pick = |values: [&'static str; 3]| values[rng.random_range(0..3)];
        game.go(&["Crowd"]).edit("giant mass", pick(["3", "6", "7"]));
        game.press("Time").edit("seed", pick(["7", "7", "8"]));
        game.go(&["Many games", ["Teams", "Curve", "Teams", "Time"][round % 4]]);
        game.app.world_mut().resource_mut::<Choices>().length = rng.random_range(2..20);
        game.press("Run").until_series_ends().press("Rules");
    }
    let file = game.go(&["Many games", "Compare"]).saved_by("Save CSV");
    for _ in 0..3 {
        game.press("baseline");
        let choices = game.get::<Choices>();
        let mut shown =
            choices.results(Topic::Comparison, game.get(), game.get(), game.get()).unwrap();
        let mut merge = Merge::default();
        merge.add_file("games.csv", &file).unwrap();
        let flag = format!("giant-mass={}", shown.groups[shown.baseline].rules.giant_mass);
        Baseline::read(&flag).unwrap().mark(&mut merge.groups).unwrap();
        merge.pair();
        assert_eq!(merge.warnings(), [""; 0]);
        let [shown, reported] =
            [&mut shown, &mut Comparison::new(merge.groups, vec![])].map(|results| {
                let mut rows = Vec::new();
                summary::write(results, &mut rows).unwrap();
                String::from_utf8(rows).unwrap()
            });
        assert!(shown.lines().count() > 2, "{shown}");
        assert!(
            shown.lines().all(|row| reported.lines().any(|it| it == row)),
            "{shown}\n{reported}"
        );
    }
}

#[test]
fn two_scenes_have_two_names_on_screen_in_the_figure_and_in_the_file() {
    let mut game = TestApp::in_lab(20, 1.0);
    game.press("Many games").edit("games", "3");
    for _ in 0..2 {
        game.go(&["Your scene", "Body", "Add", "Run, save", "Run it many times"])
            .until_series_ends();
    }
    assert!(game.press("Compare").says("baseline: my scene") && game.says("my scene (2)"));
    for button in ["Save figure", "Save CSV"] {
        assert!(String::from_utf8(game.saved_by(button)).unwrap().contains("my scene (2)"));
    }
}

#[test]
fn with_many_teams_the_winner_is_in_every_chart() {
    let rows: String = (0..14).map(|id| format!("{},200,0,0,1,a{id}\n", 100 + 20 * id)).collect();
    let mut game = TestApp::in_lab(50, 25.0);
    game.open_scene("teams.csv", &format!("x,y,vx,vy,mass,team\n{rows}20,200,60,0,1.5,zed\n"))
        .until_winner();
    let count = |game: &mut TestApp| {
        game.frames(3).texts().iter().filter(|(text, _)| text == "zed").count()
    };
    // In the ranking and the tally, and then in each drawer's chart.
    assert_eq!(
        [count(&mut game), count(game.press("Inside")), count(game.press("Many games"))],
        [2, 1, 1]
    );
}

#[test]
fn a_later_series_is_set_beside_the_first_on_the_seeds_that_they_share() {
    let mut game = TestApp::in_lab(30, 1.0);
    game.press("Many games").edit("games", "40").press("Run").until_series_ends();
    game.go(&["Rules", "Time"]).edit("speed", "25").go(&["Many games", "Run"]).until_series_ends();
    assert!(game.frames(3).says("+0.0 ") && game.says("cannot be told from none"));
    game.go(&["Rules", "Time"]).edit("seed", "8").go(&["Many games", "Run"]).until_series_ends();
    assert!(game.says("speed 25 · 80 games") && game.says("+0.0 "));
    game.go(&["Rules", "Time"]).edit("speed", "9").edit("seed", "9").go(&["Many games", "Run"]);
    assert!(game.until_series_ends().says("no seed in common") && !game.says("cannot be told"));
}

#[test]
fn every_chart_saves_a_figure_and_the_time_page_its_numbers() {
    let mut game = TestApp::in_lab(100, 0.1);
    assert!(game.go(&["Many games", "Save figure"]).notice().unwrap().contains("nothing to save"));
    game.edit("games", "3");
    for (presses, title) in [
        (&["Teams", "Run"][..], "Which team wins"),
        (&["Map"], "Where winners start"),
        (&["Compare"], "How often a giant wins"),
        (&["Curve", "Run"], "giant mass"),
        (&["curve over", "Run"], "giant pace"),
        (&["Time", "Run"], "exponent 0."),
        (&["chart of"], "The masses at 5 game seconds"),
    ] {
        let figure =
            String::from_utf8(game.go(presses).until_series_ends().saved_by("Save figure"))
                .unwrap();
        assert!(figure.contains(title) && figure.contains("seed 7"), "{title}");
    }
    assert!(game.saved_by("Save CSV").starts_with(b"time,mass_from,"));
    assert!(game.edit("fit", "9..2").key(KeyCode::Enter).notice().unwrap().starts_with("fit: "));
}
