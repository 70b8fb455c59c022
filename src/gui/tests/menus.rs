//! Where Escape, a gamepad's B and Pause lead from each menu.

use super::*;
use crate::bop::{
    bunkers::{Bunker, Condition},
    challenges::CHALLENGES,
    run::Phase,
};

#[derive(Clone, Copy, Debug)]
enum Press {
    Escape,
    B,
    Pause,
}

impl TestApp {
    /// The menu after a press; none on the title screen.
    fn after(&mut self, press: Press, gamepad: Entity) -> Option<ArcadeMenu> {
        match press {
            Press::Escape => self.key(KeyCode::Escape),
            Press::B => self.hold_pad(gamepad, GamepadButton::East, 1),
            Press::Pause => self.key(KeyCode::KeyP),
        }
        .menu()
    }
}

#[test]
fn each_menu_over_a_game_leads_where_a_player_expects() {
    use ArcadeMenu::*;
    let mut game = TestApp::playing();
    let gamepad = game.plug_in_gamepad();
    let title = Option::None;
    for (menu, back, pause) in [
        (Ready, title, None),
        (Brief, Some(Challenges), None),
        (Verdict, Some(Challenges), Verdict),
        (Challenges, title, Challenges),
        (Pause, Some(None), None),
        (ConfirmRestart, Some(Pause), Pause),
        (ConfirmLeave, Some(Pause), Pause),
        (Settings, Some(Pause), Pause),
        (Controls, Some(Settings), Pause),
        (Shop, Some(Pause), Pause),
        (Victory, Some(Pause), Pause),
        (GameOver, title, GameOver),
    ] {
        for (press, expected) in
            [(Press::Escape, back), (Press::B, back), (Press::Pause, Some(pause))]
        {
            let next = match menu {
                Brief | Verdict | Challenges => NextGame::Challenge(&CHALLENGES[0]),
                _ => NextGame::default(),
            };
            let first = if matches!(menu, Shop | Victory) { None } else { menu };
            next.play(&mut game.app.world_mut().commands(), first);
            game.frames(3);
            if first != menu {
                game.end_level(if menu == Victory { 20 } else { 1 });
            }
            assert_eq!(game.until_menu(menu).after(press, gamepad), expected, "{menu:?} {press:?}");
        }
    }
}

#[test]
fn the_victory_card_comes_back_from_a_pause_only_until_the_player_has_played_on() {
    let mut game = TestApp::playing();
    game.end_level(20).until_menu(ArcadeMenu::Victory).key(KeyCode::Escape).press("Resume");
    game.until_menu(ArcadeMenu::Victory).press("Play on").until_menu(ArcadeMenu::Shop);
    assert_eq!(game.key(KeyCode::Escape).press("Resume").frames(3).menu(), Some(ArcadeMenu::Shop));
}

#[test]
fn escape_leads_from_the_details_back_to_either_end_card() {
    let mut game = TestApp::playing();
    game.end_level(20).until_menu(ArcadeMenu::Victory).press("Details");
    game.key(KeyCode::Escape).until_menu(ArcadeMenu::Victory).press("Play on").next_level();
    let menu = game.lose().press("Details").key(KeyCode::Escape).menu();
    assert_eq!(menu, Some(ArcadeMenu::GameOver));
}

#[test]
fn a_lost_run_cannot_be_paused_and_promised_a_wait() {
    let mut game = TestApp::playing();
    let world = game.app.world_mut();
    for mut bunker in world.query::<&mut Bunker>().iter_mut(world) {
        bunker.condition = Condition::Rubble;
    }
    assert_eq!(game.frames(3).get::<Run>().phase, Phase::Over);
    assert_eq!(game.key(KeyCode::Escape).menu(), Some(ArcadeMenu::GameOver));
}

#[test]
fn escape_retraces_the_title_screens_menus() {
    let mut game = TestApp::new(Launch::Title);
    game.go(&["More", "Settings", "Controls"]);
    for menu in [TitleMenu::Settings, TitleMenu::More, TitleMenu::Main] {
        assert_eq!(game.key(KeyCode::Escape).title_menu(), Some(menu));
    }
}
