//! The challenges as a player meets them: failing, help, stars and unlocks.

use super::*;
use crate::bop::{
    Upgrade,
    challenges::{Attempt, CHALLENGES},
    levels::Level,
};

impl TestApp {
    /// Clicks where and when the solution of the challenge in play does, and waits for the verdict.
    pub(super) fn solve(&mut self) -> &mut Self {
        for (time, target) in self.get::<Attempt>().challenge.solution() {
            while self.get::<Level>().time < time - 0.02 {
                self.frames(1);
            }
            self.click(Vec2::new(target.x as f32, 800.0 - target.y as f32));
        }
        self.until_menu(ArcadeMenu::Verdict)
    }
}

#[test]
fn one_challenge_leads_to_the_next_and_their_stars_unlock_tricks_for_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    game.press("Challenges").press("Play next");
    for number in 1..=4 {
        assert!(game.says(&format!("Challenge {number}.")));
        assert!(game.press("Start").solve().says("Perfect!"));
        assert_eq!(game.says("Pet is unlocked"), number == 2);
        game.press("Next");
    }
    game.press("Challenges").press("Done").press("Play");
    use Upgrade::*;
    assert_eq!(game.get::<Run>().locked, [Mine, Indigestion, Shrapnel, LastStand]);
    assert_eq!(
        game.get::<Saves>().best_scores(default(), default(), default()).count(),
        0,
        "a challenge is no run"
    );

    let mut next = TestApp::in_folder(Launch::Title, &folder);
    assert!(
        next.press("Challenges").says("12 of 72 stars") && next.says("3 more stars unlock Mine")
    );
    assert!(next.press("Play next").says(&CHALLENGES[4].name));
}

#[test]
fn a_newcomers_first_press_starts_a_run_and_the_second_fires() {
    let mut game = TestApp::new(Launch::Title);
    assert!(game.press("Play").get::<Run>().locked.len() == 6);
    game.until(|game| game.says("Click ahead of it"));
    assert_eq!(game.click(Vec2::new(600.0, 300.0)).frames(2).figures().shots, 1);
}

#[test]
fn a_failure_restarts_with_one_press_and_the_third_brings_help_which_earns_nothing() {
    let mut game = TestApp::new(Launch::Title);
    game.press("Challenges").press("Lead the target").press("Start");
    assert!(game.until_menu(ArcadeMenu::Verdict).says("A bunker fell") && !game.has("Show me"));
    assert!(game.key(KeyCode::Space).get::<Level>().time < 0.1);
    let buttons = game.frames(60).buttons();
    assert!(game.key(KeyCode::KeyR).get::<Level>().time < 0.1 && game.buttons() == buttons);

    game.until_menu(ArcadeMenu::Verdict).press("Show me").click(Vec2::splat(300.0));
    assert!(game.until_menu(ArcadeMenu::Verdict).says("That is one way"));
    assert_eq!((game.get::<Attempt>().stars(), game.get::<Saves>().total_stars()), (3, 0));
    assert_eq!(game.press("Try again").solve().get::<Saves>().total_stars(), 3);
    assert_eq!(
        game.press("Try again").until_menu(ArcadeMenu::Verdict).get::<Saves>().total_stars(),
        3
    );
}

#[test]
fn every_card_of_every_challenge_fits_a_small_phone() {
    let mut game = TestApp::new(Launch::Title);
    for size in [(360.0, 553.0), (667.0, 320.0), (980.0, 620.0)].map(Vec2::from) {
        game.resize(size, 1.0);
        for challenge in CHALLENGES.iter() {
            for menu in [ArcadeMenu::Brief, ArcadeMenu::Verdict, ArcadeMenu::Challenges] {
                NextGame::Challenge(challenge).play(&mut game.app.world_mut().commands(), menu);
                game.assert_fits(size);
            }
        }
    }
}
