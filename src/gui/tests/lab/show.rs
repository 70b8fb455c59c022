//! The show, as it opens and goes on by itself.

use super::*;
use crate::{
    eater::{Collisions, MealRule},
    gui::laboratory::game::{camera::selection::Selection, playback::Playback},
    physics::{BodyId, Mass, Position},
};

#[test]
fn it_opens_on_a_large_arena_with_eight_controls_and_a_line() {
    let mut game = TestApp::new(Launch::Title);
    game.press("Eater simulation");
    for (size, least_share) in [
        (LAPTOP, 0.6),
        (Vec2::new(1100.0, 620.0), 0.6),
        (Vec2::new(1440.0, 900.0), 0.6),
        (Vec2::new(1024.0, 768.0), 0.5),
        // The whole width when upright, which takes turning it, and the whole height when sideways.
        (UPRIGHT, 0.64),
        (SIDEWAYS, 0.63),
    ] {
        game.resize(size, 1.0);
        let share = game.frames(2).arena(Pane::Main).0.frame.size().element_product()
            / size.element_product();
        assert!(share >= least_share, "{size}: {share}");
        assert!(game.buttons().len() == 8 && game.says("The larger eats the smaller"), "{size}");
    }
}

#[test]
fn the_game_on_screen_is_in_the_apps_world_and_takes_writes_from_its_systems() {
    let mut game = TestApp::in_lab(50, 1.0);
    assert_eq!(game.count::<Position>(), game.get::<GameState>().bodies_left);
    let fatten_a_dot = |mut bodies: Query<(&BodyId, &mut Mass)>| {
        bodies.iter_mut().filter(|(id, _)| id.0 >= 3).for_each(|(_, mut mass)| mass.0 = 500.0)
    };
    game.app.world_mut().run_system_cached(fatten_a_dot).unwrap();
    assert_eq!(game.until_winner().winner(), Some(Team::White));
}

#[test]
fn games_follow_one_another_and_each_set_of_rules_keeps_its_tally() {
    let mut game = TestApp::in_lab(50, 100.0);
    game.until(|game| game.games_watched() == 3);
    let classic = game.setup().clone();
    assert_ne!(classic.seed, 7);
    game.go(&["Rules", "Start", "random"])
        .until(|game| game.games_watched() == 4)
        .go(&["same", "Pause"]);
    assert!(
        game.get::<Watched>().of(&classic).is_some_and(|results| results.group.tally.games() == 3)
    );
}

#[test]
fn a_long_wait_runs_faster_says_so_and_changes_no_bit() {
    let rules = Rules { dots: 6, meal: MealRule::Momentum, time_limit: 400.0, ..default() };
    let mut game = TestApp::under(rules.clone());
    game.until(|game| game.get::<Playback>().fast_forward >= 8);
    assert!(game.says("times as fast"));
    let left = game.get::<GameState>().bodies_left;
    game.until(|game| game.get::<GameState>().bodies_left < left);
    assert_eq!(game.get::<Playback>().fast_forward, 1);
    assert_eq!(game.until_winner().hash(), log_hash(&rules, &Scene::random(&rules, 7).unwrap()));
}

#[test]
fn the_marks_of_meals_hold_in_a_pause_and_fade_with_single_steps_of_one_tick() {
    let oldest = |game: &TestApp| game.get::<Record>().traces.front().map(|trace| trace.age);
    let mut game = TestApp::in_lab(300, 6.0);
    game.until(|game| oldest(game).is_some()).go(&["Inside", "Step"]);
    let paused = (oldest(&game), game.game_time());
    assert_eq!((oldest(game.frames(5)), game.game_time()), paused);
    assert!(
        oldest(game.press("Step")) > paused.0 && (game.game_time() - paused.1 - 0.1).abs() < 1e-9
    );
}

#[test]
fn side_by_side_each_pane_gives_the_command_lines_log_and_its_banner_fits() {
    let mut game = TestApp::in_lab(300, 25.0);
    game.resize(Vec2::new(1024.0, 768.0), 1.0);
    game.go(&["Inside", "Side by side"]).until_winner().frames(3);
    let rules = Rules { collisions: Collisions::Frames, ..game.setup().rules.clone() };
    let frames = log_hash(&rules, &Scene::random(&rules, 7).unwrap());
    assert_eq!(
        (game.hash().to_string().as_str(), game.compared::<Record>().hash),
        (PINNED_HASH, frames)
    );
    // What `simulate --dots 300 --seed 7 --speed 25 --collisions frames` prints.
    assert_eq!(frames.to_string(), "518de3f95535040b");

    let banners: Vec<_> =
        game.texts().into_iter().filter(|(text, _)| text.ends_with("wins!")).collect();
    for pane in [Pane::Main, Pane::Comparison] {
        let frame = Rect::from_corners(game.pixel(pane, 0.0, 0.0), game.pixel(pane, 600.0, 500.0));
        assert_eq!(
            banners.iter().filter(|(_, rect)| frame.union(*rect) == frame).count(),
            1,
            "{banners:?}"
        );
    }
}

#[test]
fn side_by_side_counts_each_contact_that_frames_jumps_over() {
    let mut game = TestApp::in_lab(50, 1.0);
    // They pass through each other once within the first tick, and are too slow to meet again soon.
    game.open_scene(
        "pass.csv",
        "x,y,vx,vy,mass,team\n100,200,600,0,1,pink\n105,200,0,0,0.5,white\n",
    )
    .go(&["Inside", "Side by side"])
    .until(|game| game.compared::<GameState>().time > 0.3);
    assert_eq!(game.winner(), Some(Team::Pink));
    assert_eq!(
        (game.compared::<GameState>().bodies_left, game.compared::<Record>().misses),
        (2, 1)
    );
}

#[test]
fn the_laboratory_is_as_it_was_left_and_its_game_keeps_its_log() {
    let mut game = TestApp::in_lab(300, 5.0);
    let left_at = game.frames(9).press("Pause").game_time();
    game.go(&["Menu", "Title", "Play"]).frames(200).press("Pause");
    game.app.insert_resource(NextState::Pending(Screen::Laboratory));
    assert_eq!(game.frames(3).game_time(), left_at);
    assert_eq!(game.press("Pause").until_winner().hash().to_string(), PINNED_HASH);
}

#[test]
fn a_press_selects_a_body_in_its_own_pane_a_drag_keeps_it_and_zooming_keeps_it_in_sight() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.open_scene("still.csv", "x,y,vx,vy,mass\n520,330,0,0,20\n20,20,0,0,1\n")
        .go(&["Inside", "Side by side"]);
    let (body, empty) =
        (game.pixel(Pane::Comparison, 520.0, 330.0), game.pixel(Pane::Main, 200.0, 200.0));
    let selected = Some((Pane::Comparison, BodyId(0)));
    assert_eq!(game.click(body).get::<Selection>().body, selected);
    assert_eq!(game.drag(empty, empty + 30.0).get::<Selection>().body, selected);

    let (view, _) = game.go(&["Zoom in", "Zoom in", "Zoom in"]).arena(Pane::Comparison);
    assert!(
        view.scale > 4.0 && view.pixel((520.0, 330.0).into()).distance(view.frame.center()) < 1.0
    );
    assert_eq!(game.press("Fit").click(empty).get::<Selection>().body, None);
}

#[test]
fn the_giants_names_do_not_overlap() {
    let rows: String = ["pink", "green", "blue"]
        .iter()
        .zip(0..)
        .map(|(team, x)| format!("{},200,0,0,1,{team}\n", 300 + 4 * x))
        .collect();
    let mut game = TestApp::in_lab(50, 1.0);
    game.open_scene("close.csv", &format!("x,y,vx,vy,mass,team\n{rows}")).frames(3);
    let arena =
        Rect::from_corners(game.pixel(Pane::Main, 0.0, 0.0), game.pixel(Pane::Main, 600.0, 400.0));
    let names: Vec<_> =
        game.texts().into_iter().filter(|(_, rect)| arena.contains(rect.center())).collect();
    assert!(names.len() >= 2, "{names:?}");
    for (place, (_, rect)) in names.iter().enumerate() {
        assert!(
            names[..place].iter().all(|(_, other)| other.intersect(*rect).is_empty()),
            "{names:?}"
        );
    }
}

#[test]
fn a_link_or_a_command_brings_back_the_view() {
    let mut game = TestApp::in_lab(300, 5.0);
    game.go(&["Inside", "Side by side", "Quadtree", "Menu"]);
    let command = "boulder-bop eater --dots 300 --speed 5 --seed 7 --view side-by-side,quadtree";
    assert_eq!(game.request_of("Copy command"), Some(PlatformRequest::Copy(command.into())));

    let mut linked =
        TestApp::from_link(&crate::gui::laboratory::share::link_query(game.app.world()).unwrap());
    assert_eq!(linked.setup(), game.setup());
    assert!(linked.frames(3).says("frames: ") && linked.says("pairs are tested"));
}

#[test]
fn two_presses_of_pause_in_one_frame_both_count() {
    use crate::gui::services::shortcuts::Shortcut;
    let mut game = TestApp::in_lab(50, 1.0);
    game.app.world_mut().write_message_batch([Shortcut::Pause; 2]);
    assert!(!game.frames(2).get::<Playback>().is_paused);
}
