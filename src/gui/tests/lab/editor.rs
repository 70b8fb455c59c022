//! Scenes: opened, edited, saved and linked.

use bevy::math::DVec2;

use super::*;
use crate::{
    eater::Body,
    gui::laboratory::{game::start::GameOnScreen, share::link_query},
};

impl TestApp {
    pub(super) fn bodies(&self) -> Vec<Body> {
        self.setup().scene.as_ref().unwrap().scene.bodies().to_vec()
    }
}

#[test]
fn an_edited_scene_plays_the_same_from_its_file_and_from_its_link() {
    let mut game = TestApp::in_lab(60, 25.0);
    game.go(&["Your scene", "Remove", "Add", "team"]).edit("mass", "9").slide("x slider", 0.3);
    game.press("Aim").edit("direction", "180").slide("pace slider", 0.5).press("Run, save");
    let edited = game.bodies();
    assert_eq!(
        (edited.len(), edited[2].mass, edited[2].team.name(), game.game_time()),
        (3, 9.0, "violet", 0.0)
    );
    assert!(edited[2].velocity.x < -100.0 && edited[2].velocity.y == 0.0);

    let rules = game.setup().rules.clone();
    let file = Scene::from_csv(&game.saved_by("Save scene"), &rules).unwrap();
    let link = link_query(game.app.world()).unwrap();
    let hash = game.press("Pause").until_winner().hash();
    assert_eq!((file.bodies().len(), hash), (63, log_hash(&rules, &file)));
    assert_eq!(TestApp::from_link(&link).until_winner().hash(), hash);

    game.go(&["Your scene", "Run it many times"])
        .while_playing(|game| game.get::<SeriesList>().games_played() == 0);
    assert!(game.frames(3).says("violet") && game.bodies() == edited);
}

#[test]
fn a_body_is_moved_aimed_and_resized_by_dragging_and_each_drag_is_one_undo() {
    for size in [LAPTOP, UPRIGHT] {
        let mut game = TestApp::in_lab(50, 1.0);
        game.resize(size, 1.0);
        game.open_scene("two.csv", "x,y,vx,vy,mass\n50,50,0,0,1\n200,200,0,0,10\n")
            .press("Your scene");
        let mut history = vec![game.bodies()];
        let clearance = 26.0 / game.arena(Pane::Main).0.scale;
        for [from, to] in [
            [(200.0, 200.0), (300.0, 150.0)],
            [(290.0 - clearance, 150.0), (280.0 - clearance, 150.0)],
            [(320.0 + clearance, 150.0), (300.0, 210.0 + clearance)],
        ] {
            let [from, to] = [from, to].map(|(x, y)| game.pixel(Pane::Main, x, y));
            history.push(game.drag(from, to).bodies());
        }
        let Body { position, velocity, mass, .. } = history.pop().unwrap()[1];
        assert!(
            position.distance(DVec2::new(300.0, 150.0)) < 1.0 && (mass - 20.0).abs() < 1.0,
            "{position} {mass}"
        );
        assert!(velocity.distance(DVec2::Y * 100.0) < 4.0, "{velocity}");
        while let Some(before) = history.pop() {
            assert_eq!(game.press("Undo").bodies(), before);
        }
    }
}

#[test]
fn a_look_at_the_editor_changes_nothing_and_work_outlasts_the_way_back() {
    let mut game = TestApp::in_lab(50, 1.0);
    let before = game.setup().clone();
    assert_eq!(*game.go(&["Your scene", "Close"]).setup(), before);
    let edited = game.go(&["Your scene", "Add"]).bodies();
    assert_eq!(*game.go(&["Menu", "Back to random bodies"]).setup(), before);
    assert_eq!(game.press("Your scene").bodies(), edited);
    assert!(
        game.edit("x", "9000").key(KeyCode::Enter).notice().unwrap().contains("outside the arena")
    );
}

#[test]
fn a_bad_scene_is_explained_and_the_game_goes_on() {
    let mut game = TestApp::in_lab(50, 1.0);
    let notice = game.open_scene("bad.csv", "x,y,vx,vy,mass\n1,1,0,0,0\n").notice().unwrap();
    assert!(notice.starts_with("bad.csv: line 2, column mass"), "{notice}");
    assert!(game.setup().scene.is_none());
}

#[test]
fn the_sample_scenes_do_as_they_are_named_and_make_no_series() {
    // The first is dropped on the title screen, after a visit to the laboratory.
    let mut game = TestApp::in_lab(50, 5.0);
    game.go(&["Menu", "Title"])
        .open_scene("underdog.csv", include_str!("../../../../assets/scenes/underdog.csv"));
    assert_eq!(game.until_winner().winner(), Some(Team::White));
    assert!(game.go(&["Many games", "Run"]).notice().unwrap().contains("the same game every time"));

    game.open_scene("near-miss.csv", include_str!("../../../../assets/scenes/near-miss.csv"));
    game.go(&["Inside", "Side by side"]).until(|game| game.compared::<Record>().misses > 0);
}

#[test]
fn a_field_shows_what_was_typed_or_says_why_not() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.press("Your scene");
    assert!(game.edit("mass", "1.2345678").key(KeyCode::Enter).has_value("1.2345678"));
    game.press("Aim");
    for (field, typed) in [("pace", "2.5"), ("direction", "12.25"), ("pace", "0.04")] {
        assert!(game.edit(field, typed).key(KeyCode::Enter).has_value(typed), "{field}");
    }
    let before = game.bodies();
    assert!(game.has_value("12.25") && (before[0].velocity.length() - 0.04).abs() < 1e-11);
    for (field, typed) in [("pace", "-50"), ("direction", "400")] {
        let notice = game.edit(field, typed).key(KeyCode::Enter).notice().unwrap();
        assert!(
            notice.starts_with(&format!("{field}: {typed}")) && game.bodies() == before,
            "{notice}"
        );
    }
}

#[test]
fn a_scene_outside_the_arena_is_fitted_on_request() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.open_scene("centred.csv", "x,y,vx,vy,mass\n-5,0,1,0,1\n5,0,0,0,2\n");
    assert!(game.notice().unwrap().contains("outside the arena") && game.setup().scene.is_none());
    assert_eq!(game.press("Fit it").bodies()[0].position, DVec2::new(295.0, 200.0));
    assert_eq!(game.notice(), None);
}

#[test]
fn a_file_opened_over_an_edited_scene_offers_it_back() {
    let mut game = TestApp::in_lab(50, 1.0);
    let edited = game.go(&["Your scene", "Add"]).bodies();
    assert_eq!(
        game.open_scene("one.csv", "x,y,vx,vy,mass\n5,5,0,0,1\n").frames(3).bodies().len(),
        1
    );
    assert_eq!(game.press("Bring it back").bodies(), edited);
}

#[test]
fn each_scene_has_its_own_undo_and_redo() {
    let mut game = TestApp::in_lab(50, 1.0);
    let first = [game.press("Your scene").bodies(), game.press("Add").bodies()];
    game.open_scene("one.csv", "x,y,vx,vy,mass\n5,5,0,0,1\n").frames(3).press("Dismiss");
    let second = [game.press("Your scene").bodies(), game.press("Add").bodies()];
    assert_eq!(game.go(&["Undo", "Undo"]).bodies(), second[0]);
    assert!(game.notice().unwrap().contains("nothing to undo"));
    assert_eq!(game.go(&["Dismiss", "Scenes", "Scene 1"]).bodies(), first[1]);
    assert_eq!([game.go(&["Body", "Undo"]).bodies(), game.key(KeyCode::KeyY).bodies()], first);
    assert_eq!(game.go(&["Scenes", "Scene 2", "Body", "Redo"]).bodies(), second[1]);
    assert!(game.go(&["Undo", "Add", "Redo"]).notice().unwrap().contains("nothing to redo"));
}

#[test]
fn a_scene_from_a_file_or_a_link_is_brought_back_as_it_was() {
    let mut from_file = TestApp::in_lab(50, 1.0);
    from_file.open_scene("one.csv", "x,y,vx,vy,mass\n5,5,0,0,1\n9,90,1,0,2\n");
    let mut from_link =
        TestApp::from_link("?mode=eater&bodies=5,5,0,0,1;9,90,1,0,2&add-dots=9&seed=3");
    for game in [&mut from_file, from_link.press("No tour")] {
        let before = game.setup().clone();
        assert_eq!(*game.go(&["Menu", "Back to random bodies", "Your scene"]).setup(), before);
    }
}

#[test]
fn a_change_to_the_added_dots_alone_is_kept() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.go(&["Your scene", "Run, save"])
        .edit(crate::eater::RuleId::AddDots.title(), "7")
        .key(KeyCode::Enter);
    let setup = game.key(KeyCode::Escape).setup();
    assert!(setup.scene.is_some() && setup.rules.add_dots == 7);
}

#[test]
fn a_game_that_is_refused_leaves_the_last_paused() {
    let mut game = TestApp::in_lab(50, 1.0);
    let paused_at = game.press("Pause").game_time();
    let is_refused =
        |mut game: GameOnScreen| game.play(|lab| lab.game.rules.dots = 1_000_000).is_err();
    assert!(game.app.world_mut().run_system_cached(is_refused).unwrap());
    assert_eq!(game.frames(9).game_time(), paused_at);
}

#[test]
fn the_editor_opens_on_the_whole_arena() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.app.world_mut().resource_mut::<Zoom>().zoom_by(50.0);
    assert_eq!(game.press("Your scene").get::<Zoom>().factor, 1.0);
}
