//! No input does what the player did not mean.

use bevy::{window::WindowFocused, winit::RawWinitWindowEvent};
use winit::keyboard::ModifiersState;

use super::*;
use crate::bop::{Difficulty, levels::Level};

impl TestApp {
    fn set_modifiers(&mut self, state: ModifiersState) -> &mut Self {
        let event = winit::event::WindowEvent::ModifiersChanged(state.into());
        self.app.world_mut().write_message(RawWinitWindowEvent {
            window_id: winit::window::WindowId::dummy(),
            event,
        });
        self
    }

    pub(super) fn set_focus(&mut self, focused: bool) -> &mut Self {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        self.send(WindowFocused { window, focused }).frames(3)
    }
}

#[test]
fn giving_up_asks_first_and_a_double_tap_does_not_answer() {
    for size in [(1200.0, 800.0), (844.0, 390.0), (390.0, 844.0)] {
        for (ask, confirm) in [("Restart", "Start again"), ("Title", "Leave")] {
            let mut game = TestApp::playing();
            game.frames(30).key(KeyCode::KeyP).resize(size.into(), 1.0);
            let (seconds, asked_at) = (game.figures().seconds, game.place_of(ask));
            let answer = game.press(ask).frames(9).place_of(confirm);
            assert!(
                answer.intersect(asked_at).is_empty(),
                "{ask} at {size:?}: {asked_at:?} {answer:?}"
            );
            assert_eq!(game.press("Keep playing").figures().seconds, seconds);
        }
    }
}

#[test]
fn firing_on_as_a_level_ends_never_chooses() {
    type Fire = fn(&mut TestApp, Entity) -> &mut TestApp;
    let ways: [(Fire, u32); 4] = [
        (|game, _| game.key(KeyCode::Space), 16),
        (|game, _| game.key(KeyCode::ArrowRight).key(KeyCode::Enter), 30),
        (
            |game, pad| {
                game.hold_pad(pad, GamepadButton::DPadLeft, 1).hold_pad(
                    pad,
                    GamepadButton::South,
                    1,
                )
            },
            12,
        ),
        (|game, _| game.click(Vec2::new(600.0, 450.0)), 57),
    ];
    for (fire, frames_between) in ways {
        let mut game = TestApp::playing();
        let gamepad = game.plug_in_gamepad();
        // A level with nothing to send ends in just over a second.
        game.app.insert_resource(Level::default());
        for _ in 0..240 / frames_between {
            fire(&mut game, gamepad).frames(frames_between);
        }
        assert!(game.menu() == Some(ArcadeMenu::Shop) && game.says("Hold your fire"));
        // Even after a rest, the fire key alone does not choose.
        game.until_menu(ArcadeMenu::Shop).key(KeyCode::Space).key(KeyCode::Enter);
        assert_eq!(game.figures().level, 1);
        assert!(game.get::<Run>().upgrades.is_empty());
        assert_eq!(
            game.key(KeyCode::ArrowRight).key(KeyCode::Enter).get::<Run>().upgrades.len(),
            1
        );
    }
}

#[test]
fn a_linked_game_waits_and_keeps_its_seed_and_difficulty_until_the_title() {
    let asked = RunOptions { seed: Some(7), difficulty: Some(Difficulty::Normal), ..default() };
    let played = |game: &mut TestApp| (game.get::<Run>().seed, game.get::<Run>().difficulty);
    let mut game = TestApp::new(Launch::Ready(asked));
    game.app
        .world_mut()
        .resource_mut::<Saves>()
        .change_settings(|settings| settings.difficulty = Difficulty::Hard);
    assert_eq!(game.frames(60).figures().seconds, 0.0);
    let figures = game.click(Vec2::splat(300.0)).frames(5).figures();
    assert!(figures.seconds > 0.0 && figures.shots == 0);
    assert!(game.press("Pause").says("Seed 7, on normal"));
    assert_eq!(played(game.press("Restart").press("Start again")), (7, Difficulty::Normal));
    assert!(game.figures().seconds > 0.0, "a new game needs no countdown");
    assert!(game.until_menu(ArcadeMenu::GameOver).says("Fell on level") && !game.says("new best"));
    assert_eq!(played(game.press("Play again")), (7, Difficulty::Normal));
    let (seed, difficulty) =
        played(game.press("Pause").press("Title").press("Leave").press("Play"));
    assert!(seed != 7 && difficulty == Difficulty::Hard);
}

#[test]
fn turning_the_phone_or_unplugging_pauses_and_resuming_counts_down() {
    let mut game = TestApp::playing();
    game.resize(Vec2::new(390.0, 844.0), 2.0);
    let paused_at = game.figures().seconds;
    assert!(game.press("Resume").says("3"));
    let figures = game.click(Vec2::new(195.0, 422.0)).frames(60).figures();
    assert_eq!(figures.seconds, paused_at);
    let figures = game.frames(40).figures();
    assert!(figures.seconds > paused_at && figures.shots == 0);

    let gamepad = game.plug_in_gamepad();
    game.app
        .world_mut()
        .write_message(GamepadConnectionEvent::new(gamepad, GamepadConnection::Disconnected));
    assert_eq!(game.frames(3).menu(), Some(ArcadeMenu::Pause));
}

#[test]
fn shortcuts_go_by_letter_and_outlast_a_lost_release() {
    let mut game = TestApp::playing();
    // M on a French keyboard, what is in its American place there, and that place on a Russian one.
    for (place, letter, is_muted) in
        [(KeyCode::Semicolon, "M", true), (KeyCode::KeyM, ",", true), (KeyCode::KeyM, "ь", false)]
    {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            game.set_key(place, Key::Character(letter.into()), state).frames(2);
        }
        assert_eq!(game.get::<Saves>().settings().muted, is_muted, "{letter}");
    }
    game.set_modifiers(ModifiersState::SUPER).set_key(
        KeyCode::SuperLeft,
        Key::Super,
        ButtonState::Pressed,
    );
    assert_eq!(game.key(KeyCode::KeyP).menu(), Some(ArcadeMenu::None));
    assert_eq!(
        game.set_modifiers(ModifiersState::empty()).key(KeyCode::KeyP).menu(),
        Some(ArcadeMenu::Pause)
    );
    assert!(!game.get::<ButtonInput<Key>>().pressed(Key::Super));
}

#[test]
fn hints_are_for_the_device_in_use_and_a_gamepad_drives_no_unfocused_window() {
    let mut game = TestApp::playing();
    let gamepad = game.set_focus(true).plug_in_gamepad();
    assert!(game.press("Pause").says("Click to fire"));
    assert!(game.key(KeyCode::ArrowUp).says("fire with Space"));
    assert!(game.hold_pad(gamepad, GamepadButton::DPadUp, 1).says("the A button"));
    game.set_focus(false);
    for button in [GamepadButton::Start, GamepadButton::South, GamepadButton::East] {
        assert_eq!(game.hold_pad(gamepad, button, 1).menu(), Some(ArcadeMenu::Pause));
    }
    assert_eq!(
        game.set_focus(true).hold_pad(gamepad, GamepadButton::Start, 1).menu(),
        Some(ArcadeMenu::None)
    );
}
