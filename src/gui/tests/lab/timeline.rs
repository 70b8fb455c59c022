//! Scrubbing back and forth.

use super::*;
use crate::{
    gui::laboratory::game::{camera::selection::Selection, timeline::Timeline},
    physics::Growth,
};

impl TestApp {
    fn scrub(&mut self, place: f32) -> &mut Self {
        self.slide("Timeline", place).until(|game| game.get::<Timeline>().goal.is_none())
    }

    /// Waits until the timeline reaches past `seconds`.
    fn until_known(&mut self, seconds: f64) -> &mut Self {
        self.until(|game| game.get::<Timeline>().time_at(1.0) > seconds)
    }
}

#[test]
fn a_scrubbed_game_ends_with_the_straight_games_hash_and_counts_once() {
    let mut game = TestApp::in_lab(300, 5.0);
    game.press("Pause").until_known(18.9);
    let times =
        [0.6, 0.1, 1.0, 0.0, 0.4, 0.3].map(|place| game.scrub(place).get::<GameState>().seconds());
    assert!(
        times[3] == 0.0 && times[1] < times[5] && times[5] < times[4] && times[4] < times[0],
        "{times:?}"
    );
    assert!((times[2] - 18.963).abs() < 1e-3);
    // Back to a copy that was made at another speed.
    game.go(&["Inside"]).slide("speed slider", 0.78).scrub(0.35).press("Pause").until_winner();
    assert_eq!((game.hash().to_string().as_str(), game.games_watched()), (PINNED_HASH, 1));
    assert_eq!(game.get::<GameState>().rules.speed, 25.0);

    let (leaders, outcome) =
        (&game.get::<Timeline>().leaders, game.get::<GameState>().outcome.clone().unwrap());
    assert!(
        leaders.len() > 1 && leaders.last().map(|leader| leader.since) == outcome.decided_seconds
    );
}

#[test]
fn side_by_side_both_games_keep_their_hashes() {
    let mut game = TestApp::in_lab(300, 25.0);
    game.go(&["Inside", "Side by side"]).until_winner();
    let results = |game: &TestApp| {
        (game.hash(), game.compared::<Record>().hash, game.compared::<Record>().misses)
    };
    let straight = results(&game);
    for place in [0.5, 0.05, 0.8] {
        assert_ne!(results(game.scrub(place)), straight);
        assert_eq!(results(game.press("Pause").until_winner()), straight);
    }
}

#[test]
fn from_the_end_one_press_follows_the_winner_from_its_start() {
    let mut game = TestApp::in_lab(300, 5.0);
    let winner = game.until_winner().get::<GameState>().outcome.clone().unwrap().winner_id;
    assert!(game.frames(1).says("Replay winner"));
    game.press("Pause").frames(9);
    assert!(
        game.game_time() < 2.0 && game.get::<Zoom>().factor > 1.1 && game.says("Following blue")
    );
    assert_eq!(game.get::<Selection>().body.map(|(_, id)| id), winner);
    assert_eq!(game.until_winner().hash().to_string(), PINNED_HASH);
}

#[test]
fn with_a_hundred_thousand_dots_the_copies_stay_within_their_bound() {
    // So sparse that few are eaten, and every copy is large.
    let (dots, arena) = (100_000, (900_000.0, 600_000.0).into());
    let mut game =
        TestApp::under(Rules { dots, arena, growth: Growth::Area, speed: 60.0, ..default() });
    let most = std::cell::Cell::new(0);
    game.until(|game| {
        most.set(game.get::<Timeline>().bodies_kept().max(most.get()));
        game.game_time() > 24.0
    });
    assert!((200_000..=400_000).contains(&most.get()), "{most:?}");
    let end = game.press("Pause").game_time();
    assert!((0.1 * end..0.9 * end).contains(&game.scrub(0.5).game_time()));
}
