//! Scenes and series outlast the window.

use bevy::math::DVec2;

use super::*;

impl TestApp {
    fn in_kept_lab(folder: &tempfile::TempDir) -> Self {
        let mut game = Self::in_folder(Launch::Title, folder);
        game.press("Eater simulation");
        game.without_tour()
    }

    fn without_tour(mut self) -> Self {
        if self.has("No tour") {
            self.press("No tour");
        }
        self
    }

    fn run_series(&mut self, games: &str) -> &mut Self {
        self.press("Many games")
            .edit("games", games)
            .key(KeyCode::Enter)
            .press("Run")
            .until_replayed()
    }

    fn until_replayed(&mut self) -> &mut Self {
        self.until(|game| !game.get::<SeriesList>().is_busy())
    }
}

#[test]
fn a_killed_window_keeps_its_scene_and_plays_its_series_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut killed = TestApp::in_kept_lab(&folder);
    killed.run_series("3").go(&["Your scene", "Add"]).edit("mass", "1.234").key(KeyCode::Enter);
    let (edited, file) = (killed.bodies(), killed.run_series("4").saved_by("Save CSV"));

    let mut game = TestApp::in_kept_lab(&folder);
    assert_eq!(game.setup(), killed.setup());
    assert_eq!(game.until_replayed().press("Many games").saved_by("Save CSV"), file);

    // A command gets the game that it names, and the scene waits in its drawer.
    let classic = Setup { rules: Rules::default(), scene: None, seed: 7 };
    let mut game = TestApp::in_folder(Launch::Eater(classic.clone(), Views::default()), &folder);
    assert_eq!(*game.setup(), classic);
    assert_eq!(game.press("Your scene").bodies(), edited);
    game.go(&["Many games", "Clear", "Clear"]);
    assert!(TestApp::in_kept_lab(&folder).get::<SeriesList>().all.is_empty());
}

#[test]
fn an_edited_scene_outlasts_a_file_that_is_opened_and_edited_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut killed = TestApp::in_kept_lab(&folder);
    let first = killed.go(&["Your scene", "Add"]).bodies();
    killed.open_scene("one.csv", "x,y,vx,vy,mass\n5,5,0,0,1\n").frames(3).go(&[
        "Dismiss",
        "Your scene",
        "Add",
    ]);
    let mut game = TestApp::in_kept_lab(&folder);
    assert_eq!(game.press("Your scene").bodies().len(), 2);
    let second = game.bodies();
    assert_eq!(game.press("Undo").bodies(), first);
    assert_eq!(TestApp::in_kept_lab(&folder).go(&["Your scene", "Undo"]).bodies(), second);
    assert_eq!(game.press("Undo").bodies(), second);
}

#[test]
fn a_scene_brings_back_the_arena_that_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let opened_on = |rules| {
        let setup = Setup { rules, scene: None, seed: 7 };
        TestApp::in_folder(Launch::Eater(setup, Views::default()), &folder).without_tour()
    };
    let arena = DVec2::new(3000.0, 2000.0);
    let edited =
        opened_on(Rules { arena, dots: 20, ..default() }).go(&["Your scene", "Add"]).bodies();
    let mut game = opened_on(Rules::default());
    assert_eq!(game.press("Your scene").bodies(), edited);
    assert_eq!(game.setup().rules.arena, arena);
    assert_eq!(game.press("Close").setup().rules, Rules::default());
}

#[test]
fn no_games_file_is_saved_until_its_series_are_whole_again() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../../tests/saves/laboratory-1.json");
    let long = sample
        .replace("\"games\": 10,", "\"games\": 1000000,")
        .replace("\"played\": 7", "\"played\": 2000000");
    std::fs::write(folder.path().join("laboratory.json"), long).unwrap();
    let mut game = TestApp::in_kept_lab(&folder);
    assert!(game.press("Many games").request_of("Save CSV").is_none());
    assert!(game.notice().unwrap().contains("being played again"));
}

#[test]
fn two_windows_keep_each_others_series() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| TestApp::in_kept_lab(&folder));
    one.run_series("3");
    other.run_series("4");
    assert_eq!(
        TestApp::in_kept_lab(&folder).until_replayed().get::<SeriesList>().games_played(),
        7
    );
}

#[test]
fn the_version_1_sample_opens_and_a_torn_one_is_set_aside() {
    let (folder, sample) =
        (tempfile::tempdir().unwrap(), include_str!("../../../../tests/saves/laboratory-1.json"));
    let path = folder.path().join("laboratory.json");
    std::fs::write(&path, sample).unwrap();
    let mut game = TestApp::in_kept_lab(&folder);
    assert_eq!(
        (game.bodies().len(), game.until_replayed().get::<SeriesList>().games_played()),
        (2, 7)
    );

    std::fs::write(&path, &sample[..99]).unwrap();
    let notice = TestApp::in_folder(Launch::Title, &folder).notice().unwrap();
    assert!(
        notice.contains("cannot be read") && folder.path().join("laboratory-kept.json").exists(),
        "{notice}"
    );
}
