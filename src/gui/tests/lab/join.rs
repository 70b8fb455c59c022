//! Joining in.

use bevy::math::DVec2;

use super::*;
use crate::{
    eater::{Body, play},
    gui::laboratory::game::setup::Player,
};

impl TestApp {
    fn player(&self) -> Option<Body> {
        let id = self.get::<Player>().id;
        play::bodies(self.app.world())
            .into_iter()
            .find(|(found, _)| *found == id)
            .map(|(_, body)| body)
    }
}

#[test]
fn the_dot_waits_and_then_goes_where_each_device_points_even_when_the_arena_is_turned() {
    for (size, right) in [(LAPTOP, DVec2::X), (UPRIGHT, DVec2::NEG_Y)] {
        let mut game = TestApp::in_lab(5, 1.0);
        game.resize(size, 1.0);
        let gamepad = game.plug_in_gamepad();
        let (view, corner) = game.arena(Pane::Main);
        let far_right = corner + view.frame.center().with_x(view.frame.max.x - 5.0);
        let devices: [&dyn Fn(&mut TestApp); 4] = [
            &|game| _ = game.hold_key(KeyCode::ArrowRight, 12),
            &|game| _ = game.hold_pad(gamepad, GamepadButton::DPadRight, 12),
            &|game| {
                _ = game.touch(1, TouchPhase::Started, far_right).frames(12).touch(
                    1,
                    TouchPhase::Ended,
                    far_right,
                )
            },
            &|game| _ = game.click(far_right).frames(9),
        ];
        for steer in devices {
            assert_eq!(game.press("Join in").frames(60).game_time(), 0.0);
            steer(&mut game);
            let velocity = game.player().unwrap().velocity;
            assert!(velocity.dot(right) > 50.0, "{size}: {velocity}");
            assert!(!game.key(KeyCode::Escape).get::<LabSetup>().is_joined);
        }
    }
}

#[test]
fn a_player_can_win_or_be_eaten_and_neither_is_counted() {
    for (giant_mass, verdict) in [(1.0, "You win!"), (40.0, "You were eaten")] {
        let mut game = TestApp::under(Rules {
            dots: 4,
            giants: 1,
            giant_mass,
            dot_mass: 2.0..=2.0,
            ..default()
        });
        game.press("Join in").until(|game| {
            let Some(player) = game.player() else {
                return true;
            };
            let others =
                play::bodies(game.app.world()).into_iter().filter(|(_, body)| *body != player);
            let target = others
                .min_by_key(|(id, _)| *id)
                .map(|(_, body)| body.position + 0.3 * body.velocity);
            let (view, corner) = game.arena(Pane::Main);
            let pixel =
                target.map(|at| view.pixel(at).clamp(view.frame.min + 2.0, view.frame.max - 2.0));
            pixel.map(|pixel| game.click(corner + pixel)).is_none()
        });
        assert!(game.frames(3).says(verdict) && game.says("Try again"), "{verdict}");
        assert_eq!(game.frames(400).games_watched(), 0);
    }
}
