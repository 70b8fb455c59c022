//! The faults that players of such games report, and playing without a mouse.

use bevy::{
    input_focus::InputFocus,
    math::DVec2,
    window::{WindowCloseRequested, WindowFocused, WindowOccluded},
};

use super::*;
use crate::{
    bop::{
        Bot, Difficulty, Player, Upgrade, bots::autopilot::Autopilot, field::Field,
        messages::GameEvent, weapons::missiles::Missile,
    },
    gui::{
        arcade::{
            next_game::restart,
            view::effects::{Effect, Flash},
        },
        services::audio::Speaker,
    },
    physics::BodyId,
};

impl TestApp {
    pub(super) fn hand_to_bot(&mut self) -> &mut Self {
        Autopilot::take_over(self.app.world_mut(), Bot::new(Player::Skilled));
        self
    }

    /// Lets a bot clear the level, and takes the controls back.
    pub(super) fn clear_level(&mut self) -> &mut Self {
        self.hand_to_bot()
            .until(|game| game.menu() == Some(ArcadeMenu::Shop))
            .app
            .world_mut()
            .remove_resource::<Autopilot>();
        self
    }

    pub(super) fn targets(&mut self) -> Vec<DVec2> {
        let world = self.app.world_mut();
        world
            .query::<(&BodyId, &Missile)>()
            .iter(world)
            .sort::<&BodyId>()
            .map(|(_, missile)| missile.target)
            .collect()
    }

    /// The name of the control that is shown to have the focus.
    pub(super) fn outlined(&self) -> Option<&str> {
        let focused = self.app.world().entity(self.get::<InputFocus>().get()?);
        focused.get::<Outline>().and(focused.get().map(Name::as_str))
    }
}

#[test]
fn every_frame_rate_plays_the_same_game_in_the_same_time() {
    #[derive(Resource, Default)]
    struct History(Vec<GameEvent>);
    let games = [30, 60, 144].map(|rate| {
        let mut game = TestApp::playing();
        let record = |mut seen: MessageReader<GameEvent>, mut history: ResMut<History>| {
            history.0.extend(seen.read())
        };
        game.app.init_resource::<History>().add_systems(Last, record);
        game.set_frame_rate(f64::from(rate));
        game.hand_to_bot().frames(10 * rate);
        (game.figures().seconds, game.app.world_mut().remove_resource::<History>().unwrap().0)
    });
    for (seconds, history) in &games {
        assert!((seconds - games[0].0).abs() < 0.02 && *seconds > 9.9);
        let shared = history.len().min(games[0].1.len());
        assert!(shared >= 12 && history[..shared] == games[0].1[..shared]);
    }
}

#[test]
fn aim_holds_when_letterboxed_resized_or_at_pixel_ratio_2() {
    let mut game = TestApp::playing();
    for (size, ratio, point) in [
        (USUAL_WINDOW.into(), 1.0, (300.0, 200.0)),
        ((1600.0, 400.0), 1.0, (650.0, 100.0)),
        ((600.0, 1000.0), 2.0, (150.0, 400.0)),
    ] {
        game.resize(size.into(), ratio);
        if size.0 < size.1 {
            game.resume();
        }
        assert_eq!(game.click(point.into()).targets().last(), Some(&DVec2::new(300.0, 600.0)));
        // The camera must agree, or the shot would be drawn elsewhere.
        let world = game.app.world_mut();
        let (projection, camera) =
            world.query::<(&Projection, &Transform)>().single(world).unwrap();
        let Projection::Orthographic(mut lens) = projection.clone() else { panic!("no camera") };
        bevy::camera::CameraProjection::update(&mut lens, size.0, size.1);
        let seen = camera.translation.xy()
            + (Vec2::from(point) / Vec2::from(size) - 0.5)
                * lens.area.size()
                * Vec2::new(1.0, -1.0);
        assert!(seen.distance(Vec2::new(300.0, 600.0)) < 0.01, "{seen}");
    }
    assert_eq!(game.figures().shots, 3);
}

#[test]
fn two_thumbs_fire_at_once() {
    let mut game = TestApp::playing();
    game.touch(1, TouchPhase::Started, Vec2::new(200.0, 300.0)).touch(
        2,
        TouchPhase::Started,
        Vec2::new(900.0, 200.0),
    );
    assert_eq!(game.frames(3).targets(), [DVec2::new(200.0, 500.0), DVec2::new(900.0, 600.0)]);
}

#[test]
fn pressing_a_button_fires_no_shot() {
    let mut game = TestApp::new(Launch::Title);
    game.press("Play").press("Mute").press("Pause").press("Resume");
    assert_eq!(
        (game.screen(), game.menu(), game.frames(5).figures().shots),
        (Screen::Arcade, Some(ArcadeMenu::None), 0)
    );

    let mut game = TestApp::playing();
    let shots = game.clear_level().figures().shots;
    assert_eq!(
        game.click(Vec2::new(600.0, 450.0)).menu(),
        Some(ArcadeMenu::Shop),
        "a last shot must not choose"
    );
    let (card, _) = game.until_menu(ArcadeMenu::Shop).buttons().swap_remove(0);
    game.buy(&card).next_level().frames(5);
    assert_eq!(
        (game.menu(), game.figures().level, game.figures().shots),
        (Some(ArcadeMenu::None), 2, shots)
    );
}

#[test]
fn losing_focus_or_being_hidden_pauses_and_nothing_is_caught_up() {
    let mut game = TestApp::playing();
    let window = game.window;
    for is_hidden in [false, true] {
        game.send(WindowFocused { window, focused: true }).frames(1);
        if is_hidden {
            game.send(WindowOccluded { window, occluded: true })
        } else {
            game.send(WindowFocused { window, focused: false })
        };
        let paused_at = game.frames(3).figures().seconds;
        game.set_frame_rate(0.01);
        assert_eq!(
            (game.frames(5).menu(), game.figures().seconds),
            (Some(ArcadeMenu::Pause), paused_at)
        );
        // Even frames of 100 seconds move the game on by a tenth at most.
        assert!(
            (0.05..0.35).contains(&(game.press("Resume").frames(3).figures().seconds - paused_at))
        );
        game.set_frame_rate(60.0);
    }
}

#[test]
fn scores_and_settings_outlast_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        TestApp::with_storage(
            Launch::Play(RunOptions { seed: Some(1), ..default() }),
            Storage::Folder(folder.path().into()),
        )
    };
    let mut killed = open();
    let score = killed.press("Mute").clear_level().figures().score;
    let next = open();
    assert!(score > 0 && next.get::<Saves>().settings().muted);
    assert_eq!(
        next.get::<Saves>()
            .best_scores(Difficulty::Normal, default(), default())
            .next()
            .map(|best| best.score),
        Some(score)
    );
}

#[test]
fn closing_the_window_or_ending_with_no_last_frame_keeps_the_score() {
    for is_abrupt in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::Folder(folder.path().into());
        let mut game = TestApp::with_storage(Launch::Play(default()), storage.clone());
        let window = game.hand_to_bot().until(|game| game.figures().score > 0).window;
        if !is_abrupt {
            game.send(WindowCloseRequested { window })
                .until(|game| game.app.should_exit().is_some());
        }
        let score = game.figures().score;
        // All that Bevy does on Cmd-Q.
        game.app.world_mut().clear_all();
        let saves = Saves::open(storage);
        assert!(
            saves
                .best_scores(Difficulty::Normal, default(), default())
                .map(|entry| entry.score)
                .eq([score])
        );
    }
}

#[test]
fn looking_at_other_scores_does_not_change_the_difficulty() {
    let mut game = TestApp::new(Launch::Title);
    game.press("More").press("Scores").press("Hard");
    game.press("Done").press("Play");
    assert_eq!(game.get::<Run>().difficulty, Difficulty::Normal);
}

#[test]
fn nothing_of_the_last_game_lingers_and_sounds_leak_nothing_without_a_device() {
    let mut game = TestApp::playing();
    let fresh = game.count::<Transform>();
    game.hand_to_bot().until(|game| game.figures().smashed > 8 && game.count::<Effect>() > 0);
    assert_eq!(game.get::<Speaker>().sound().effects.voices(), 32);
    game.press("Pause").press("Restart").press("Start again");
    assert_eq!(
        (game.count::<Transform>(), game.count::<BodyId>(), game.figures().score),
        (fresh, 0, 0)
    );
    // The press and the new level's three notes.
    assert!(game.get::<Speaker>().sound().effects.voices() <= 4);
}

#[test]
fn flashes_and_shake_can_be_turned_off() {
    for is_reduced in [false, true] {
        let mut game = TestApp::playing();
        if is_reduced {
            game.press("Pause").press("Settings");
            game.press("Reduced motion").press("Reduced flashes").press("Done").press("Resume");
        }
        let flashes = game.until(|game| game.figures().bunkers_lost > 0).count::<Flash>();
        let world = game.app.world_mut();
        let camera = world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap();
        assert_eq!(
            (flashes == 0, camera.translation.x == Field::WIDE.centre().x as f32),
            (is_reduced, is_reduced)
        );
    }
}

#[test]
fn keys_alone_and_a_gamepad_alone_each_play_the_whole_game() {
    use {GamepadButton::*, KeyCode::*};
    let (confirm, back, pause) = ((Space, South), (Escape, East), (KeyP, Start));
    let (up, down, right) = ((ArrowUp, DPadUp), (ArrowDown, DPadDown), (ArrowRight, DPadRight));
    for has_gamepad in [false, true] {
        let mut game = TestApp::new(Launch::Title);
        let gamepad = game.plug_in_gamepad();
        let hold = |game: &mut TestApp, (key, button), frames| {
            if has_gamepad {
                game.hold_pad(gamepad, button, frames)
            } else {
                game.hold_key(key, frames)
            }
            .menu()
        };
        for way in [down, down, down, right] {
            hold(&mut game, way, 1);
        }
        assert_eq!(game.outlined(), Some("More"));
        let menus =
            [confirm, back, confirm].map(|input| (hold(&mut game, input, 1), game.title_menu()));
        assert_eq!(
            menus,
            [
                (None, Some(TitleMenu::More)),
                (None, Some(TitleMenu::Main)),
                (Some(ArcadeMenu::None), None)
            ]
        );

        game.app.insert_resource(NextGame::Run(RunOptions { seed: Some(1), ..default() }));
        restart(&mut game.app.world_mut().commands());
        game.frames(3);
        hold(&mut game, up, 20);
        hold(&mut game, confirm, 1);
        assert!(matches!(game.targets()[..], [target] if target.x == 600.0 && target.y > 500.0));
        assert_eq!(
            [pause, confirm].map(|input| hold(&mut game, input, 1)),
            [Some(ArcadeMenu::Pause), Some(ArcadeMenu::None)]
        );
        assert_eq!(game.figures().shots, 1);

        game.clear_level().until_menu(ArcadeMenu::Shop);
        hold(&mut game, right, 1);
        hold(&mut game, right, 1);
        let (second, _) = game.buttons().swap_remove(1);
        assert_eq!(game.outlined(), Some(&*second));
        let second = *Upgrade::ALL.iter().find(|upgrade| upgrade.row().name == second).unwrap();
        hold(&mut game, confirm, 1);
        assert_eq!(game.get::<Run>().upgrades, [second]);
        game.next_level().until_menu(ArcadeMenu::GameOver);
        assert_eq!(
            (hold(&mut game, confirm, 1), game.figures().level),
            (Some(ArcadeMenu::None), 1)
        );
    }
}

#[test]
fn on_a_phone_every_button_is_in_view_apart_and_large_enough() {
    // The last two are a small phone's, inside its browser's bars.
    for size in [(390.0, 844.0), (844.0, 390.0), (360.0, 553.0), (667.0, 320.0)].map(Vec2::from) {
        let check = |game: &mut TestApp| {
            let buttons = game.frames(2).buttons();
            assert!(!buttons.is_empty());
            for &(ref name, rect) in &buttons {
                assert!(
                    rect.size().min_element() >= 44.0
                        && rect.min.min_element() >= 0.0
                        && rect.max.cmple(size).all(),
                    "{name} {rect:?}"
                );
                assert_eq!(
                    buttons.iter().filter(|(_, other)| !other.intersect(rect).is_empty()).count(),
                    1,
                    "{name}"
                );
            }
        };
        let mut game = TestApp::playing();
        game.resize(size, 2.0);
        if size.x < size.y {
            game.resume();
        }
        check(game.clear_level().until_menu(ArcadeMenu::Shop));
        check(game.next_level().until_menu(ArcadeMenu::GameOver));
        check(game.press("Details"));
        game.leave_details();
        let presses = "Play again, Pause, Settings, Controls, Done, Done, Title, Leave, Difficulty, Back, \
            Daily sky, Title, More, Scores, Done, Challenges, Play next, Start, Pause, Challenges, Done, \
            Eater simulation";
        presses.split(", ").for_each(|name| check(game.press(name)));
    }
}

#[test]
fn a_paused_game_of_either_mode_rests_until_something_happens() {
    use bevy::winit::{UpdateMode, WinitSettings};
    let rests =
        |game: &mut TestApp| game.get::<WinitSettings>().focused_mode != UpdateMode::Continuous;
    for mut game in [TestApp::playing(), TestApp::in_lab(50, 1.0)] {
        assert!(!rests(game.frames(60)));
        game.press("Pause").until(rests);
        assert!(!rests(game.key(KeyCode::F24)));
        assert!(!rests(game.until(rests).key(KeyCode::KeyP).frames(60)));
    }
}
