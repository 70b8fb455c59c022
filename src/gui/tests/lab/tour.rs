//! The tour.

use super::*;
use crate::gui::laboratory::tour::Tour;

#[test]
fn it_is_offered_once_and_kept_in_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let offers = [(); 2].map(|()| {
        let mut game = TestApp::with_storage(Launch::Title, Storage::Folder(folder.path().into()));
        let is_offered = game.press("Eater simulation").has("Take a tour");
        assert_eq!(game.go(&["Menu", "Tour"]).drawer(), Drawer::Tour);
        is_offered
    });
    assert_eq!(offers, [true, false]);
}

#[test]
fn it_leads_from_a_guess_to_the_reason_and_puts_back_what_was_there() {
    let mut game = TestApp::from_link("?mode=eater&dots=20&seed=1&view=tour");
    assert_eq!(game.frames(9).game_time(), 0.0);
    assert!(
        game.press("A giant").until_winner().frames(2).says("A white dot won, against your guess")
    );
    // What `experiment --dots 300 --games 1000 --seed 1` finds, with each step's flags.
    for words in [
        "wins only 61%",
        "% of the white winners",
        "from 61% to 87%",
        "only from 44% to 52%",
        "win 95%. The truth is 61%",
    ] {
        game.press("Next").while_playing(|game| game.get::<Tour>().list.is_busy());
        assert!(game.says(words), "{:?}", game.texts());
    }
    let command = "boulder-bop eater --view tour";
    assert_eq!(game.request_of("Copy command"), Some(PlatformRequest::Copy(command.into())));
    assert_eq!((game.press("Next").drawer(), game.setup().rules.dots), (Drawer::Closed, 20));
    assert!(game.get::<SeriesList>().series().next().is_none());
}

#[test]
fn the_players_own_series_runs_on_through_it() {
    let mut game = TestApp::in_lab(30, 1.0);
    game.press("Many games")
        .slide("games slider", 1.0)
        .go(&["Run", "Menu", "Tour", "A giant", "Next", "Close"]);
    let list = game.get::<SeriesList>();
    assert!(list.running_percent().is_some() && list.series().count() == 1);
}
