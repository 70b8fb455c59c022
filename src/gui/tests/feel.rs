//! What comes before and after the things that happen most, and what is felt of them.

use bevy::input::gamepad::GamepadRumbleRequest;

use super::*;
use crate::{bop::messages::GameEvent, gui::arcade::view::moments::Moment};

#[derive(Resource)]
struct Log<M>(Vec<M>);

impl TestApp {
    fn keep_log<M: Message + Clone>(&mut self) -> &mut Self {
        let note =
            |mut new: MessageReader<M>, mut log: ResMut<Log<M>>| log.0.extend(new.read().cloned());
        self.app.insert_resource(Log::<M>(Vec::new())).add_systems(Last, note);
        self
    }

    fn take_log<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Log<M>>().0)
    }
}

#[test]
fn a_miss_a_meal_a_strike_a_quake_and_a_clear_sky_each_have_their_moment() {
    use Moment::*;
    let mut game = TestApp::playing();
    game.keep_log::<Moment>().click(Vec2::new(600.0, 500.0)).frames(90);
    assert_eq!(game.take_log::<Moment>(), [AfterMiss]);
    let moments = game.until(|game| game.figures().bunkers_lost == 3).take_log::<Moment>();
    assert!(
        [BeforeMeal, BeforeStrike, BeforeQuake].iter().all(|it| moments.contains(it)),
        "{moments:?}"
    );

    let mut game = TestApp::playing();
    game.keep_log::<Moment>().end_level(1).until(|game| game.says("Clear!"));
    assert_eq!(game.until_menu(ArcadeMenu::Shop).take_log::<Moment>(), [BeforeShop]);
}

#[test]
fn a_gamepad_in_use_rumbles_harder_for_what_is_rarer_unless_motion_is_reduced() {
    let mut game = TestApp::playing();
    let pad = game.keep_log::<GamepadRumbleRequest>().plug_in_gamepad();
    let at = default();
    let feel = |game: &mut TestApp| {
        [
            GameEvent::Burst { at },
            GameEvent::Landed { at, radius: 20.0 },
            GameEvent::BunkerLost { at },
        ]
        .map(|event| {
            game.app.world_mut().write_message(event);
            match game.frames(1).take_log::<GamepadRumbleRequest>()[..] {
                [
                    GamepadRumbleRequest::Stop { .. },
                    GamepadRumbleRequest::Add { intensity, .. },
                ] => intensity.strong_motor,
                _ => 0.0,
            }
        })
    };
    assert_eq!(feel(&mut game), [0.0; 3], "the player is using the mouse");
    let [burst, landing, loss] = feel(game.hold_pad(pad, GamepadButton::DPadUp, 1));
    assert!(burst == 0.0 && landing > 0.0 && loss > 2.0 * landing);
    assert!(game.get::<Time<Virtual>>().relative_speed() < 1.0, "a lost bunker jars the game");

    assert_eq!(feel(&mut game), [0.0; 3], "they would cut the strongest short");
    game.frames(60)
        .app
        .world_mut()
        .resource_mut::<Saves>()
        .change_settings(|it| it.reduced_motion = true);
    assert_eq!(feel(&mut game), [0.0; 3]);
    assert_eq!(game.get::<Time<Virtual>>().relative_speed(), 1.0);
}
