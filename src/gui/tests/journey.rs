//! The way through the skies, as it is shown and heard.

use super::*;
use crate::{
    bop::{Difficulty, Upgrade, levels::Level},
    gui::services::audio::{Speaker, band::Intensity},
};

impl TestApp {
    /// Ends the present level at once, as if it were `level`.
    pub(super) fn end_level(&mut self, level: u32) -> &mut Self {
        self.app.world_mut().resource_mut::<Run>().figures.level = level;
        self.app.insert_resource(Level::default());
        self
    }

    fn cue(&self) -> Option<(&'static str, Intensity)> {
        self.get::<Speaker>().sound().band.cue.map(|cue| (cue.piece.name, cue.intensity))
    }
}

#[test]
fn the_last_boss_leads_to_the_ending_which_keeps_the_win_and_lets_the_run_go_on() {
    let mut game = TestApp::playing();
    game.end_level(20).until_menu(ArcadeMenu::Victory);
    assert!(game.says("You win!") && game.cue() == Some(("title", Intensity::Danger)));
    assert!(
        game.get::<Saves>()
            .best_scores(Difficulty::Normal, default(), default())
            .all(|score| score.has_won)
    );
    assert!(
        game.press("Play on").next_level().frames(3).says("Dusk") && game.figures().level == 21
    );
}

#[test]
fn the_music_follows_the_screen_the_sky_and_the_fight() {
    let mut game = TestApp::new(Launch::Title);
    assert_eq!(game.cue(), Some(("title", Intensity::Steady)));
    assert_eq!(game.press("Eater simulation").cue(), None);
    assert_eq!(game.key(KeyCode::Escape).press("Play").cue(), Some(("dusk", Intensity::Steady)));
    game.until(|game| game.cue() == Some(("dusk", Intensity::Danger)));

    let mut game = TestApp::playing();
    assert_eq!(
        game.end_level(9).until_menu(ArcadeMenu::Shop).cue(),
        Some(("aurora", Intensity::Calm))
    );
    game.next_level().until(|game| game.cue() == Some(("aurora", Intensity::Boss)));
}

#[test]
fn with_everything_held_the_cards_still_fit_a_small_phone() {
    for size in [(360.0, 553.0), (667.0, 320.0), (980.0, 620.0)].map(Vec2::from) {
        let mut game = TestApp::playing();
        game.resize(size, 1.0);
        if size.x < size.y {
            game.resume();
        }
        use Upgrade::*;
        let held = [
            WiderBlast,
            FasterMissiles,
            FasterReload,
            LongerChains,
            Lure,
            Indigestion,
            Pet,
            Pierce,
            Mine,
        ];
        game.app.world_mut().resource_mut::<Run>().upgrades.extend(held);
        game.run_mut().figures.score = 88_888_888;
        let fits = |game: &mut TestApp| game.assert_fits(size);
        fits(game.end_level(20).until_menu(ArcadeMenu::Victory));
        fits(game.press("Details"));
        fits(game.leave_details().press("Play on").until_menu(ArcadeMenu::Shop));
        fits(game.next_level().lose());
        fits(game.press("Details"));
    }
}

#[test]
fn scores_from_the_earlier_rules_are_shown_apart() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/version-1.json"),
    )
    .unwrap();
    let mut game = TestApp::with_storage(Launch::Title, Storage::Folder(folder.path().into()));
    assert!(!game.says("184,250"));
    assert!(game.go(&["More", "Scores"]).says("By earlier rules") && game.says("184,250"));
    game.go(&["Done", "Done", "Play"]).score_and_leave(70).go(&["More", "Scores"]);
    assert!(!game.says("184,250") && game.press("Earlier rules").says("184,250"));
}

#[test]
fn a_version_2_save_keeps_its_records_apart_and_its_waiting_run_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/version-2.json"),
    )
    .unwrap();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    game.go(&["More", "Scores"]);
    assert!(["1,250,400", "61,250", "12,075", "48,100"].into_iter().all(|score| game.says(score)));
    game.go(&["Done", "Done", "Continue"]).frames(200).run_mut().figures.score = 5;
    assert_eq!((game.figures().level, game.get::<Run>().upgrades.len()), (7, 5));
    game.until_menu(ArcadeMenu::GameOver);
    let saves = game.get::<Saves>();
    assert_eq!(
        (
            saves.best_scores(Difficulty::Normal, default(), default()).count(),
            saves.total_stars(),
            saves.days().longest_streak()
        ),
        (1, 4, 2)
    );
}

#[test]
fn the_last_strike_plays_slowly_and_the_end_card_says_what_happened() {
    let speed = |game: &TestApp| game.get::<Time<Virtual>>().relative_speed();
    let mut game = TestApp::playing();
    game.until(|game| game.figures().bunkers_lost == 2);
    assert_eq!(speed(game.frames(12)), 1.0);
    game.until(|game| game.figures().bunkers_lost == 3);
    assert!(speed(&game) < 0.5);
    assert!(game.until_menu(ArcadeMenu::GameOver).says(" struck it.") && speed(&game) == 1.0);
}
