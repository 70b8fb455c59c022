//! The help that keys and a stick get, and that a mouse does not.

use super::*;
use crate::{
    bop::crosshair::{Lead, Leads},
    gui::arcade::aim::Aim,
};

impl TestApp {
    fn leads(&mut self) -> Vec<Lead> {
        self.app.world_mut().run_system_cached(|leads: Leads| leads.by_urgency()).unwrap()
    }

    fn with_a_threat(has_help: bool) -> Self {
        let mut game = Self::playing();
        if !has_help {
            game.go(&["Pause", "Settings", "Controls", "Aim help", "Done", "Done"]).resume();
        }
        game.until(|game| !game.leads().is_empty());
        game
    }

    /// How far the aim is from the nearest point ahead of a threat, a moment later.
    fn gap(&mut self) -> f64 {
        let aim = self.frames(40).get::<Aim>().point;
        self.leads().iter().map(|lead| lead.point.distance(aim)).fold(f64::INFINITY, f64::min)
    }
}

#[test]
fn a_key_or_a_button_flicks_to_a_threat_unless_the_help_is_off() {
    for has_help in [true, false] {
        let mut game = TestApp::with_a_threat(has_help);
        assert_eq!(game.key(KeyCode::KeyX).gap() < 3.0, has_help);
        let mut game = TestApp::with_a_threat(has_help);
        let pad = game.plug_in_gamepad();
        assert_eq!(game.hold_pad(pad, GamepadButton::West, 1).gap() < 3.0, has_help);
    }
}

#[test]
fn a_mouse_stays_where_it_is_put() {
    let mut game = TestApp::with_a_threat(true);
    let beside = game.key(KeyCode::KeyX).frames(40).get::<Aim>().point.as_vec2() + Vec2::X * 30.0;
    let (window, position) = (game.window, Vec2::new(beside.x, 800.0 - beside.y));
    let put = game.send(CursorMoved { window, position, delta: None }).frames(1).get::<Aim>().point;
    assert!(game.gap() > 20.0 && game.get::<Aim>().point == put);
    assert_eq!(game.key(KeyCode::Space).frames(10).get::<Aim>().point, put);
}
