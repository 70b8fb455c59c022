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
            .until_series_ends()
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
    assert_eq!(game.until_series_ends().press("Many games").saved_by("Save CSV"), file);

    // A command gets the game that it names, and the scene waits in its drawer.
    let classic = Setup { rules: Rules::default(), scene: None, seed: 7 };
    let mut game = TestApp::in_folder(Launch::Eater(classic.clone(), Views::default()), &folder);
    assert_eq!(*game.setup(), classic);
    assert_eq!(game.press("Your scene").bodies(), edited);
    game.go(&["Many games", "Clear", "Clear"]);
    assert!(TestApp::in_kept_lab(&folder).get::<SeriesList>().series().next().is_none());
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
    assert_eq!(game.go(&["Scenes", "Scene 1"]).bodies(), first);
    assert_eq!(
        TestApp::in_kept_lab(&folder).go(&["Your scene", "Scenes", "Scene 1"]).bodies(),
        second
    );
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
        TestApp::in_kept_lab(&folder).until_series_ends().get::<SeriesList>().games_played(),
        7
    );
}

#[test]
fn a_window_with_no_scene_leaves_another_windows_scene_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut other = TestApp::in_kept_lab(&folder);
    let edited = TestApp::in_kept_lab(&folder).go(&["Your scene", "Add"]).bodies();
    other.run_series("3");
    let classic = Setup { rules: Rules::default(), scene: None, seed: 7 };
    TestApp::in_folder(Launch::Eater(classic, Views::default()), &folder).run_series("3");
    assert_eq!(TestApp::in_kept_lab(&folder).bodies(), edited);
}

#[test]
fn a_backup_carries_scenes_and_series_and_takes_nothing_away() {
    let [old_folder, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut old = TestApp::in_kept_lab(&old_folder);
    let theirs = old.run_series("3").go(&["Your scene", "Add"]).bodies();
    let bytes = old.go(&["Menu", "Title", "More", "Settings"]).saved_by("Back up");

    let mut game = TestApp::in_kept_lab(&folder);
    let ours = game.run_series("4").go(&["Your scene", "Remove"]).bodies();
    for told in ["Restored", "There is nothing to add"] {
        let file =
            OpenedFile { name: "backup.json".into(), kind: FileKind::Backup, bytes: bytes.clone() };
        game.app.world_mut().write_message(file);
        assert!(game.notice().unwrap().starts_with(told), "{:?}", game.notice());
    }
    let mut game = TestApp::in_kept_lab(&folder);
    assert_eq!(
        (game.bodies(), game.until_series_ends().get::<SeriesList>().games_played()),
        (ours, 7)
    );
    assert_eq!(game.go(&["Your scene", "Scenes", "Scene 1"]).bodies(), theirs);
}

#[test]
fn work_from_a_newer_version_is_left_alone_and_a_kept_copy_is_taken_back() {
    let (folder, newer) = (tempfile::tempdir().unwrap(), "{\"version\": 99}");
    let path = folder.path().join("laboratory.json");
    std::fs::write(&path, newer).unwrap();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    assert!(game.notice().unwrap().contains("newer version"));
    let edited = game.go(&["Dismiss", "Eater simulation", "No tour", "Your scene", "Add"]).bodies();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), newer);
    std::fs::remove_file(&path).unwrap();
    assert_eq!(TestApp::in_kept_lab(&folder).bodies(), edited);
}

#[test]
fn each_versions_sample_opens_and_a_torn_one_is_set_aside() {
    let (folder, sample) =
        (tempfile::tempdir().unwrap(), include_str!("../../../../tests/saves/laboratory-1.json"));
    let path = folder.path().join("laboratory.json");
    for sample in [sample, include_str!("../../../../tests/saves/laboratory-2.json")] {
        std::fs::write(&path, sample).unwrap();
        let mut game = TestApp::in_kept_lab(&folder);
        assert_eq!(
            (game.bodies().len(), game.until_series_ends().get::<SeriesList>().games_played()),
            (2, 7)
        );
    }

    std::fs::write(&path, &sample[..99]).unwrap();
    let notice = TestApp::in_folder(Launch::Title, &folder).notice().unwrap();
    assert!(
        notice.contains("cannot be read") && folder.path().join("laboratory-kept.json").exists(),
        "{notice}"
    );
}

#[test]
fn a_stale_window_does_not_bring_back_series_that_another_has_cleared() {
    let folder = tempfile::tempdir().unwrap();
    TestApp::in_kept_lab(&folder).run_series("3");
    let mut stale = TestApp::in_kept_lab(&folder);
    stale.until_series_ends();
    TestApp::in_kept_lab(&folder)
        .until_series_ends()
        .go(&["Many games", "Clear", "Clear"])
        .frames(3);
    stale.go(&["Your scene", "Add"]).frames(3);
    assert!(TestApp::in_kept_lab(&folder).get::<SeriesList>().series().next().is_none());
}
