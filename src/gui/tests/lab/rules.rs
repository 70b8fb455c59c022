//! The drawer of rules.

use bevy::text::EditableText;

use super::*;
use crate::{
    eater::RuleId,
    gui::kit::text_field::{EditEnd, Editing},
};

#[test]
fn every_rule_in_play_has_a_control_that_changes_it_and_no_other_is_shown() {
    let mut game = TestApp::in_lab(50, 1.0);
    for has_scene in [false, true] {
        if has_scene {
            game.open_scene("one.csv", "x,y,vx,vy,mass\n9,9,1,1,1\n90,9,0,0,2\n");
            assert!(
                !game.go(&["Rules", "Start"]).has("random") && !game.press("Crowd").has("dot mass")
            );
        } else {
            game.press("Rules");
        }
        let mut changed = Vec::new();
        for page in ["Crowd", "Start", "World", "Time"] {
            game.press(page);
            let others = RuleId::ALL.into_iter().filter(|&rule| rule != RuleId::AddDots);
            for rule in [RuleId::AddDots].into_iter().chain(others) {
                let (before, slider) =
                    (game.setup().rules.get(rule), format!("{} slider", rule.title()));
                let words = match rule {
                    RuleId::Heading => ["random", "same"],
                    RuleId::Placement => ["apart", "anywhere"],
                    RuleId::Growth => ["area", "linear"],
                    RuleId::Meal => ["momentum", "keep"],
                    RuleId::Collisions => ["frames", "exact"],
                    _ => [""; 2],
                };
                if game.has(&slider) && game.has(rule.title()) {
                    game.slide(&slider, if has_scene { 0.4 } else { 0.2 });
                } else if game.has(words[0]) {
                    game.press(words[usize::from(has_scene)]);
                }
                changed.extend((game.setup().rules.get(rule) != before).then_some(rule));
            }
        }
        let rules = &game.setup().rules;
        assert!(
            RuleId::ALL
                .iter()
                .all(|rule| changed.contains(rule) == rules.is_in_play(*rule, has_scene)),
            "{changed:?}"
        );
    }
    assert!(
        game.go(&["Crowd", "Back to random bodies"]).setup().scene.is_none() && game.has("giants")
    );
}

#[test]
fn changing_speed_in_mid_game_or_replaying_gives_the_same_log_and_counts_once() {
    let mut game = TestApp::in_lab(300, 1.0);
    game.go(&["Rules", "Time", "speed slider"]);
    while game.setup().rules.speed < 25.0 {
        game.frames(3).key(KeyCode::ArrowRight);
    }
    for _ in 0..2 {
        assert_eq!(
            (game.until_winner().hash().to_string().as_str(), game.games_watched()),
            (PINNED_HASH, 1)
        );
        game.key(KeyCode::KeyR);
    }
}

#[test]
fn a_crowd_that_would_freeze_the_window_is_refused_before_it_is_made() {
    let mut game = TestApp::in_lab(50, 1.0);
    let notice = game.press("Rules").edit("dots", "1e6").key(KeyCode::Enter).notice().unwrap();
    assert!(notice.contains("Make the arena larger") && game.setup().rules.dots == 50, "{notice}");
    let mut linked = TestApp::from_link("?dots=1000000");
    assert!(linked.notice() == Some(notice) && linked.setup().rules == Rules::default());
}

#[test]
fn a_typed_value_counts_before_the_button_that_ends_the_edit() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.press("Rules")
        .edit("giants", "2")
        .edit("dots", "20")
        .press("Time")
        .edit("speed", "2,5")
        .press("Menu");
    let command = "boulder-bop eater --dots 20 --giants 2 --speed 2.5 --seed 7";
    assert_eq!(game.request_of("Copy command"), Some(PlatformRequest::Copy(command.into())));
    game.go(&["Rules", "Presets", "No head start"]);
    assert_eq!(game.setup().rules, Rules { giant_mass: 0.75, ..default() });
}

#[test]
fn enter_tab_or_a_dialog_keeps_an_edit_and_escape_or_a_bad_value_drops_it() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.go(&["Rules", "Time"]);
    for (typed, key, seed) in [
        ("10", KeyCode::Tab, 10),
        ("11", KeyCode::Enter, 11),
        ("12", KeyCode::NumpadEnter, 12),
        ("13", KeyCode::Escape, 12),
        // Outside a field, these letters would mute and start a new game.
        ("many", KeyCode::Enter, 12),
    ] {
        let is_editing =
            game.edit("seed", typed).key(key).app.world().contains_resource::<Editing>();
        assert_eq!((game.drawer(), game.setup().seed, is_editing), (Drawer::Rules, seed, false));
    }
    assert!(game.notice().unwrap().starts_with("seed: "));
    EditEnd::Replace("14".into()).apply(game.press("seed").app.world_mut());
    assert_eq!(game.frames(2).setup().seed, 14);
}

#[test]
fn a_closed_drawer_has_no_controls_and_keeps_its_page_and_what_was_typed() {
    let mut game = TestApp::in_lab(50, 1.0);
    // On a phone on its side, the focus has nowhere to go as the drawer closes.
    game.resize(Vec2::new(844.0, 390.0), 1.0);
    assert_eq!(game.count::<EditableText>(), 0);
    game.go(&["Rules", "Time"]).edit("seed", "10");
    game.app.world_mut().insert_resource(NextState::Pending(Drawer::Closed));
    assert_eq!((game.frames(3).count::<EditableText>(), game.setup().seed), (0, 10));
    assert!(game.press("Rules").has("speed slider"));
}

#[test]
fn a_double_click_selects_the_whole_number() {
    let mut game = TestApp::in_lab(200, 1.0);
    assert_eq!(
        game.go(&["Rules", "dots"]).edit("dots", "50").key(KeyCode::Enter).setup().rules.dots,
        50
    );
}

#[test]
fn a_screen_reader_hears_a_fields_value_and_no_winner_of_a_past_game() {
    let hears = |game: &mut TestApp, words: &str| {
        let items = game
            .frames(3)
            .app
            .world_mut()
            .run_system_cached(crate::gui::kit::input::outline::outline);
        items.unwrap().iter().any(|item| item.words.contains(words))
    };
    let mut game = TestApp::in_lab(20, 25.0);
    assert!(hears(game.until_winner(), " wins!"));
    assert!(hears(game.press("Rules"), "dots, 20"));
    assert!(!hears(game.press("Pause").edit("dots", "30").key(KeyCode::Enter), " wins!"));
}
