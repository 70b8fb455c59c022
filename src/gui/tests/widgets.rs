//! Widgets last from press to press, and answer to every device.

use bevy::ui_widgets::Button;

use super::*;

#[test]
fn pressing_a_drawers_buttons_despawns_none_and_keeps_the_focus() {
    let buttons = |game: &mut TestApp| {
        let world = game.app.world_mut();
        world
            .query_filtered::<Entity, With<Button>>()
            .iter(world)
            .sort::<Entity>()
            .collect::<Vec<_>>()
    };
    let mut game = TestApp::in_lab(50, 1.0);
    for (drawer, names) in [
        ("Rules", ["Start", "random"]),
        ("Menu", ["Next game", "Mute"]),
        ("Inside", ["Side by side", "Quadtree"]),
    ] {
        let before = buttons(game.press(drawer));
        assert_eq!(buttons(game.go(&names)), before, "{drawer}");
    }
    let before = buttons(&mut game);
    assert_eq!(buttons(game.key(KeyCode::Space)), before);
    assert_eq!(game.outlined(), Some("Quadtree"));
}

#[test]
fn the_volume_slider_answers_to_pointer_keys_and_gamepad() {
    let volume = |game: &mut TestApp| game.get::<Saves>().settings().volume;
    let mut game = TestApp::new(Launch::Title);
    let gamepad = game.plug_in_gamepad();
    assert_eq!(volume(game.press("More").press("Settings").press("Volume")), 50);
    assert_eq!(volume(game.key(KeyCode::ArrowLeft)), 40);
    assert_eq!(volume(game.hold_pad(gamepad, GamepadButton::DPadLeft, 5)), 30);
    assert_eq!(game.key(KeyCode::ArrowDown).outlined(), Some("Music"));
}

#[test]
fn a_button_acts_once_on_release_however_short_the_tap_and_not_if_the_finger_slides_off() {
    let is_muted = |game: &mut TestApp| game.frames(2).get::<Saves>().settings().muted;
    let mut game = TestApp::playing();
    let mute = game.place_of("Mute").center();
    assert!(!is_muted(game.touch(1, TouchPhase::Started, mute)));
    assert!(is_muted(game.touch(1, TouchPhase::Ended, mute)));
    assert!(!is_muted(game.touch(2, TouchPhase::Started, mute).touch(2, TouchPhase::Ended, mute)));

    let away = mute + Vec2::Y * 90.0;
    game.touch(3, TouchPhase::Started, mute).frames(2).touch(3, TouchPhase::Moved, away).frames(2);
    assert!(!is_muted(game.touch(3, TouchPhase::Ended, away)));
    assert!(!is_muted(game.touch(4, TouchPhase::Started, mute).touch(
        4,
        TouchPhase::Canceled,
        mute
    )));
    assert!(is_muted(game.press("Mute")));
}

#[test]
fn tab_stops_only_at_what_is_shown() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.resize(Vec2::new(390.0, 844.0), 1.0);
    let shown = game.go(&["Rules", "Time"]).buttons();
    for _ in 0..shown.len() {
        let name = game.key(KeyCode::Tab).outlined().unwrap();
        assert!(shown.iter().any(|(shown, _)| shown == name), "{name}");
    }
    assert_eq!(game.outlined(), Some("Time"));
}
