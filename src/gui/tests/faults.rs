//! The faults that players of such games report, and playing without a mouse.

use bevy::{
    input_focus::InputFocus,
    math::DVec2,
    window::{WindowCloseRequested, WindowFocused, WindowOccluded},
};

use super::*;
use crate::{
    bop::{Bot, Difficulty, Pilot, Player, messages::Happening, missiles::Missile, tuning::FIELD},
    gui::{
        audio::Speaker,
        field::effects::{Effect, Flash},
        lab::{LabAction, Tab},
        saves::Saves,
    },
    physics::BodyId,
};

impl Rig {
    fn hand_to_bot(&mut self) -> &mut Self {
        Pilot::take_over(self.app.world_mut(), Bot::new(Player::Skilled));
        self
    }

    /// Lets a bot clear the level, and takes the controls back.
    fn clear_level(&mut self) -> &mut Self {
        self.hand_to_bot()
            .until(|rig| rig.menu() == Menu::Upgrade)
            .app
            .world_mut()
            .remove_resource::<Pilot>();
        self
    }

    fn targets(&mut self) -> Vec<DVec2> {
        let world = self.app.world_mut();
        world
            .query::<(&BodyId, &Missile)>()
            .iter(world)
            .sort::<&BodyId>()
            .map(|(_, missile)| missile.target)
            .collect()
    }

    /// The action of the button that is shown to have the focus.
    fn outlined(&self) -> Option<Action> {
        let focused = self.app.world().entity(self.get::<InputFocus>().get()?);
        focused.get::<Outline>().and(focused.get().copied())
    }
}

#[test]
fn every_frame_rate_plays_the_same_game_in_the_same_time() {
    #[derive(Resource, Default)]
    struct History(Vec<Happening>);
    let games = [30, 60, 144].map(|rate| {
        let mut rig = Rig::playing();
        let record = |mut seen: MessageReader<Happening>, mut history: ResMut<History>| {
            history.0.extend(seen.read())
        };
        rig.app.init_resource::<History>().add_systems(Last, record);
        rig.set_frame_rate(f64::from(rate));
        rig.hand_to_bot().frames(10 * rate);
        (rig.figures().seconds, rig.app.world_mut().remove_resource::<History>().unwrap().0)
    });
    for (seconds, history) in &games {
        assert!((seconds - games[0].0).abs() < 0.02 && *seconds > 9.9);
        let shared = history.len().min(games[0].1.len());
        assert!(shared >= 12 && history[..shared] == games[0].1[..shared]);
    }
}

#[test]
fn aim_holds_when_letterboxed_resized_or_at_pixel_ratio_2() {
    let mut rig = Rig::playing();
    for (size, ratio, point) in [
        ((1200.0, 800.0), 1.0, (300.0, 200.0)),
        ((1600.0, 400.0), 1.0, (650.0, 100.0)),
        ((600.0, 1000.0), 2.0, (150.0, 400.0)),
    ] {
        rig.resize(size.into(), ratio);
        assert_eq!(rig.click(point.into()).targets().last(), Some(&DVec2::new(300.0, 600.0)));
        // The camera must agree, or the shot would be drawn elsewhere.
        let world = rig.app.world_mut();
        let Ok(Projection::Orthographic(mut lens)) =
            world.query::<&Projection>().single(world).cloned()
        else {
            panic!("no camera")
        };
        bevy::camera::CameraProjection::update(&mut lens, size.0, size.1);
        let seen = FIELD.as_vec2() / 2.0
            + (Vec2::from(point) / Vec2::from(size) - 0.5)
                * lens.area.size()
                * Vec2::new(1.0, -1.0);
        assert!(seen.distance(Vec2::new(300.0, 600.0)) < 0.01, "{seen}");
    }
    assert_eq!(rig.figures().shots, 3);
}

#[test]
fn two_thumbs_fire_at_once() {
    let mut rig = Rig::playing();
    rig.touch(1, TouchPhase::Started, Vec2::new(200.0, 300.0)).touch(
        2,
        TouchPhase::Started,
        Vec2::new(900.0, 200.0),
    );
    assert_eq!(rig.frames(3).targets(), [DVec2::new(200.0, 500.0), DVec2::new(900.0, 600.0)]);
}

#[test]
fn pressing_a_button_fires_no_shot() {
    let mut rig = Rig::new(Launch::Title);
    rig.press(Action::Play)
        .press(Action::ToggleMute)
        .press(Action::TogglePause)
        .press(Action::Back);
    assert_eq!(
        (rig.screen(), rig.menu(), rig.frames(5).figures().shots),
        (Screen::Bop, Menu::None, 0)
    );

    let mut rig = Rig::playing();
    let (choice, _) = rig.clear_level().frames(2).buttons()[0];
    let shots = rig.figures().shots;
    assert_eq!(rig.press(choice).menu(), Menu::Upgrade, "a last shot must not choose");
    rig.until_menu(Menu::Upgrade).press(choice).frames(5);
    assert_eq!((rig.menu(), rig.figures().level, rig.figures().shots), (Menu::None, 2, shots));
}

#[test]
fn losing_focus_or_being_hidden_pauses_and_nothing_is_caught_up() {
    let mut rig = Rig::playing();
    let window = rig.window;
    for is_hidden in [false, true] {
        rig.send(WindowFocused { window, focused: true }).frames(1);
        if is_hidden {
            rig.send(WindowOccluded { window, occluded: true })
        } else {
            rig.send(WindowFocused { window, focused: false })
        };
        let paused_at = rig.frames(3).figures().seconds;
        rig.set_frame_rate(0.01);
        assert_eq!((rig.frames(5).menu(), rig.figures().seconds), (Menu::Pause, paused_at));
        // Even frames of 100 seconds move the game on by a tenth at most.
        assert!((0.05..0.35).contains(&(rig.press(Action::Back).figures().seconds - paused_at)));
        rig.set_frame_rate(60.0);
    }
}

#[test]
fn scores_and_settings_outlast_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let open =
        || Rig::with_storage(Launch::Play { seed: Some(1) }, Storage::Folder(folder.path().into()));
    let mut killed = open();
    let score = killed.press(Action::ToggleMute).clear_level().figures().score;
    let next = open();
    assert!(score > 0 && next.get::<Saves>().settings().muted);
    assert_eq!(
        next.get::<Saves>().table(Difficulty::Normal).next().map(|best| best.score),
        Some(score)
    );
}

#[test]
fn closing_the_window_in_mid_level_keeps_the_score() {
    let mut rig = Rig::playing();
    let window = rig.hand_to_bot().until(|rig| rig.figures().score > 0).window;
    rig.send(WindowCloseRequested { window }).until(|rig| rig.app.should_exit().is_some());
    assert_eq!(rig.get::<Saves>().table(Difficulty::Normal).count(), 1);
}

#[test]
fn looking_at_another_table_does_not_change_the_difficulty() {
    let mut rig = Rig::new(Launch::Title);
    rig.press(Action::Open(Menu::Scores)).press(Action::ShowScores(Difficulty::Hard));
    rig.press(Action::Back).press(Action::Play);
    assert_eq!(rig.get::<Run>().difficulty, Difficulty::Normal);
}

#[test]
fn nothing_of_the_last_game_lingers_and_sounds_leak_nothing_without_a_device() {
    let mut rig = Rig::playing();
    let fresh = rig.count::<Transform>();
    rig.hand_to_bot().until(|rig| rig.figures().smashed > 8 && rig.count::<Effect>() > 0);
    assert_eq!(rig.get::<Speaker>().mixer().voices(), 32);
    rig.press(Action::TogglePause).press(Action::Play);
    assert_eq!(
        (rig.count::<Transform>(), rig.count::<BodyId>(), rig.figures().score),
        (fresh, 0, 0)
    );
    // The press and the new level's three notes.
    assert!(rig.get::<Speaker>().mixer().voices() <= 4);
}

#[test]
fn flashes_and_shake_can_be_turned_off() {
    for is_reduced in [false, true] {
        let mut rig = Rig::playing();
        if is_reduced {
            rig.press(Action::TogglePause).press(Action::Open(Menu::Settings));
            rig.press(Action::ToggleMotion)
                .press(Action::ToggleFlashes)
                .press(Action::Back)
                .press(Action::Back);
        }
        let flashes = rig.until(|rig| rig.figures().bunkers_lost > 0).count::<Flash>();
        let world = rig.app.world_mut();
        let camera = world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap();
        assert_eq!(
            (flashes == 0, camera.translation.truncate() == FIELD.as_vec2() / 2.0),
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
        let mut rig = Rig::new(Launch::Title);
        let gamepad = rig.plug_in_gamepad();
        let hold = |rig: &mut Rig, (key, button), frames| {
            if has_gamepad {
                rig.hold_pad(gamepad, button, frames)
            } else {
                rig.hold_key(key, frames)
            }
            .menu()
        };
        for way in [down, down, down] {
            hold(&mut rig, way, 1);
        }
        assert_eq!(rig.outlined(), Some(Action::Open(Menu::Settings)));
        assert_eq!(
            [confirm, back, confirm].map(|input| hold(&mut rig, input, 1)),
            [Menu::Settings, Menu::Main, Menu::None]
        );

        rig.app
            .world_mut()
            .run_system_cached(|world: &mut World| crate::gui::field::begin_game(world, Some(1)))
            .unwrap();
        hold(&mut rig, up, 20);
        hold(&mut rig, confirm, 1);
        assert!(matches!(rig.targets()[..], [target] if target.x == 600.0 && target.y > 500.0));
        assert_eq!(
            [pause, confirm].map(|input| hold(&mut rig, input, 1)),
            [Menu::Pause, Menu::None]
        );
        assert_eq!(rig.figures().shots, 1);

        rig.clear_level().until_menu(Menu::Upgrade);
        hold(&mut rig, right, 1);
        let Some(Action::Choose(Some(second))) = rig.outlined() else {
            panic!("an upgrade has the focus")
        };
        hold(&mut rig, confirm, 1);
        assert_eq!(rig.get::<Run>().upgrades, [second]);
        rig.until_menu(Menu::GameOver);
        assert_eq!((hold(&mut rig, confirm, 1), rig.figures().level), (Menu::None, 1));
    }
}

#[test]
fn on_a_phone_every_button_is_in_view_apart_and_large_enough() {
    // The last two are a small phone's, inside its browser's bars.
    for size in [(390.0, 844.0), (844.0, 390.0), (360.0, 553.0), (667.0, 320.0)].map(Vec2::from) {
        let check = |rig: &mut Rig| {
            let buttons = rig.frames(2).buttons();
            assert!(!buttons.is_empty());
            for &(action, rect) in &buttons {
                assert!(
                    rect.size().min_element() >= 44.0
                        && rect.min.min_element() >= 0.0
                        && rect.max.cmple(size).all(),
                    "{action:?} {rect:?}"
                );
                assert_eq!(
                    buttons.iter().filter(|(_, other)| !other.intersect(rect).is_empty()).count(),
                    1,
                    "{action:?}"
                );
            }
        };
        let mut rig = Rig::playing();
        rig.resize(size, 2.0);
        check(rig.clear_level().until_menu(Menu::Upgrade));
        let (choice, _) = rig.buttons()[0];
        check(rig.press(choice).until_menu(Menu::GameOver));
        let menus = [
            Action::Play,
            Action::TogglePause,
            Action::Open(Menu::Settings),
            Action::Back,
            Action::Title,
            Action::Open(Menu::Scores),
            Action::Back,
            Action::OpenLab,
        ];
        let tabs = [Tab::Wins, Tab::Mass, Tab::Tools].map(|tab| Action::Lab(LabAction::Show(tab)));
        menus.into_iter().chain(tabs).for_each(|action| check(rig.press(action)));
    }
}
