//! Reasons to come back: a run that waits, the daily sky, and a score for a friend to beat.

use super::*;
use crate::{
    bop::{
        Difficulty, Upgrade,
        bunkers::Bunker,
        levels::Level,
        run::rival::{Edition, Rival},
    },
    gui::services::{
        calendar::Today,
        platform::{FileKind, OpenedFile, PlatformRequest},
    },
};

impl TestApp {
    pub(super) fn reach_level_2(&mut self) -> &mut Self {
        self.clear_level().next_level()
    }

    pub(super) fn next_level(&mut self) -> &mut Self {
        self.until_menu(ArcadeMenu::Shop).press("Next level")
    }

    /// Waits until the shop takes presses again.
    pub(super) fn buy(&mut self, ware: &str) -> &mut Self {
        self.press(ware).frames(3).until_menu(ArcadeMenu::Shop)
    }

    pub(super) fn on_day(&mut self, date: &str) -> &mut Self {
        self.app.insert_resource(Today(date.parse().unwrap()));
        self.frames(2)
    }

    pub(super) fn score_and_leave(&mut self, score: u64) -> &mut Self {
        self.app.world_mut().resource_mut::<Run>().figures.score = score;
        self.press("Pause").press("Title").press("Leave")
    }

    /// What a press puts on the clipboard.
    pub(super) fn copied_by(&mut self, name: &str) -> Vec<PlatformRequest> {
        #[derive(Resource, Default)]
        struct Requests(Vec<PlatformRequest>);
        let collect = |mut new: ResMut<Messages<PlatformRequest>>, mut all: ResMut<Requests>| {
            all.0.extend(new.drain())
        };
        self.app.init_resource::<Requests>().add_systems(Last, collect);
        std::mem::take(&mut self.press(name).app.world_mut().resource_mut::<Requests>().0)
    }
}

#[test]
fn a_killed_run_waits_at_its_last_break_and_a_lost_one_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut killed =
        TestApp::in_folder(Launch::Play(RunOptions { seed: Some(1), ..default() }), &folder);
    let offer = killed.clear_level().until_menu(ArcadeMenu::Shop).buttons();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    assert_eq!(game.press("Continue").until_menu(ArcadeMenu::Shop).buttons(), offer);

    let (score, upgrades) = (
        killed.buy(&offer[0].0).next_level().figures().score,
        killed.get::<Run>().upgrades.clone(),
    );
    killed.hand_to_bot().until(|game| game.figures().score > score);
    let [mut game, mut stale] = [(); 2].map(|()| TestApp::in_folder(Launch::Title, &folder));
    assert!(game.says("Continue level 2") && game.press("Continue").get::<Level>().time < 0.1);
    assert_eq!((game.figures().level, game.figures().score), (2, score));
    assert_eq!(game.get::<Run>().upgrades, upgrades);

    assert!(!game.until_menu(ArcadeMenu::GameOver).press("Title").says("Continue"));
    assert_eq!(
        game.get::<Saves>().best_scores(Difficulty::Normal, default(), default()).count(),
        1
    );
    assert!(stale.press("Continue").notice().unwrap().contains("ended in another window"));
    assert!(stale.screen() == Screen::Title && !stale.says("Continue"));
}

#[test]
fn leaving_or_starting_another_keeps_a_run_and_restarting_ends_it() {
    let mut game = TestApp::playing();
    assert!(game.reach_level_2().press("Pause").press("Title").says("start of level 2"));
    assert_eq!(game.press("Leave").buttons().len(), 6);
    game.press("New run")
        .press("Hard")
        .press("Start")
        .until_menu(ArcadeMenu::GameOver)
        .press("Title");
    assert_eq!(game.press("Continue").get::<Run>().difficulty, Difficulty::Normal);
    game.press("Pause").press("Restart").press("Start again");
    assert_eq!((game.get::<Run>().seed, game.get::<Saves>().waiting_runs().len()), (1, 0));
}

#[test]
fn the_run_in_the_version_2_sample_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../tests/saves/version-2.json");
    std::fs::write(folder.path().join("save.json"), sample).unwrap();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    let figures = game.press("Continue").frames(200).figures();
    assert_eq!((figures.level, figures.score), (7, 0));
    assert!(game.get::<Run>().stack_of(Upgrade::Pierce) == 2 && !game.says("70,000"));
    let world = game.app.world_mut();
    assert_eq!(world.query::<&Bunker>().iter(world).filter(|bunker| bunker.stands()).count(), 2);
}

#[test]
fn the_daily_sky_is_one_game_for_all_and_keeps_a_best_and_a_streak_through_a_wrong_clock() {
    let mut game = TestApp::new(Launch::Title);
    game.press("Difficulty").press("Hard").press("Back").on_day("2027-02-28").press("Daily sky");
    let run = game.get::<Run>();
    assert_eq!((run.seed, run.difficulty, run.locked.len()), (20_270_228, Difficulty::Normal, 0));
    game.press("Start").score_and_leave(900).press("Daily sky").press("Start").score_and_leave(400);
    assert!(game.says("Daily sky: day 1") && game.press("Daily sky").says("900"));
    game.press("Title");
    for (date, streak) in
        [("1970-01-01", 1), ("2099-12-31", 1), ("2027-03-01", 2), ("2027-03-03", 1)]
    {
        game.on_day(date).press("Daily sky").press("Start").score_and_leave(50);
        assert!(game.says(&format!("Daily sky: day {streak}")), "{date}");
    }
    assert_eq!(game.get::<Saves>().days().longest_streak(), 2);
}

#[test]
fn the_end_of_a_run_offers_a_command_whose_game_shows_the_score_to_beat() {
    let mut game = TestApp::new(Launch::Title);
    let seed = game.press("Difficulty").press("Easy").press("Start").get::<Run>().seed;
    let score = game.end_level(20).until_menu(ArcadeMenu::Victory).figures().score;
    let command = format!(
        "boulder-bop play --seed {seed} --difficulty easy --beat {score} --beat-rules 4 --locked 6"
    );
    assert_eq!(game.copied_by("Beat this"), [PlatformRequest::Copy(command)]);

    let to_beat = Some(Rival { score: 1000, speed: default(), rules: Edition::PRESENT });
    let mut friend =
        TestApp::new(Launch::Ready(RunOptions { seed: Some(1), to_beat, ..default() }));
    assert!(friend.press("Start").says("Beat 1,000") && friend.get::<Run>().locked.is_empty());
    assert!(friend.until_menu(ArcadeMenu::GameOver).says("Short of 1,000"));
    friend.press("Play again").run_mut().figures.score = 1001;
    assert!(friend.frames(2).says("Ahead!") && friend.lose().says("You beat 1,000"));
}

#[test]
fn half_speed_slows_the_game_and_marks_its_score_and_its_command() {
    let mut game = TestApp::playing();
    let set_speed = |game: &mut TestApp, key| {
        game.press("Pause").press("Settings").press("Controls").press("Game speed");
        (0..5).fold(game, |game, _| game.key(key)).press("Done").press("Done").resume();
    };
    set_speed(&mut game, KeyCode::ArrowLeft);
    let before = game.frames(2).figures().seconds;
    assert!((game.frames(120).figures().seconds - before - 1.0).abs() < 0.02);
    set_speed(&mut game, KeyCode::ArrowRight);
    assert!(game.reach_level_2().until_menu(ArcadeMenu::GameOver).says("50% speed"));
    assert!(
        matches!(&game.copied_by("Beat this")[..], [PlatformRequest::Copy(it)] if it.ends_with("--beat-speed 50"))
    );
    assert!(game.press("Title").says("at 50% speed"));
}

#[test]
fn a_run_that_was_left_ahead_of_its_checkpoint_has_one_score() {
    let mut game = TestApp::playing();
    game.reach_level_2()
        .score_and_leave(900_000)
        .press("Continue")
        .until_menu(ArcadeMenu::GameOver);
    assert!(game.figures().score < 900_000 && game.says("900,000"));
    assert!(game.press("Details").says("before you continued"));
    assert_eq!(game.texts().iter().filter(|(text, _)| text == "900,000").count(), 2);
    assert!(
        matches!(&game.leave_details().copied_by("Beat this")[..], [PlatformRequest::Copy(it)] if it.ends_with("--beat 900000 --beat-rules 4"))
    );
}

#[test]
fn after_midnight_the_daily_sky_on_offer_is_todays_and_a_waiting_one_shows_its_date() {
    let mut game = TestApp::new(Launch::Title);
    game.on_day("2027-02-27").press("Daily sky").on_day("2027-02-28").frames(2);
    assert_eq!((game.get::<Run>().seed, game.menu()), (20_270_228, Some(ArcadeMenu::Ready)));
    game.press("Start").reach_level_2().score_and_leave(900).on_day("2027-03-01");
    assert!(game.says("Daily sky of 2027-02-28"));
    assert!(game.press("Continue").until_menu(ArcadeMenu::GameOver).says("Today's sky"));
    game.press("Play again").press("Start").score_and_leave(50);
    assert!(game.says("Daily sky: day 2") && game.get::<Saves>().days().longest_streak() == 2);
}

#[test]
fn a_backup_is_merged_with_what_is_there_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/version-2.json"),
    )
    .unwrap();
    let mut old = TestApp::in_folder(Launch::Title, &folder);
    let Some(PlatformRequest::Save { bytes: backup, .. }) =
        old.go(&["More", "Settings"]).copied_by("Back up").pop()
    else {
        panic!("it saves a file");
    };

    let folder = tempfile::tempdir().unwrap();
    let mut game =
        TestApp::in_folder(Launch::Play(RunOptions { seed: Some(1), ..default() }), &folder);
    game.reach_level_2().score_and_leave(7777);
    let stored = || std::fs::read(folder.path().join("save.json")).unwrap();
    let mut restore = |bytes: &[u8]| {
        let file =
            OpenedFile { name: "backup.json".into(), kind: FileKind::Backup, bytes: bytes.into() };
        game.app.world_mut().write_message(file);
        game.notice().unwrap()
    };
    let before = stored();
    let scenes = include_bytes!("../../../tests/saves/laboratory-1.json");
    for bad in [&backup[..backup.len() / 2], scenes, b"x,y,vx,vy,mass", b"{\"version\": 99}", b""] {
        assert!(restore(bad).ends_with("Nothing has changed.") && stored() == before);
    }
    assert!(
        restore(&backup).starts_with("Restored")
            && restore(&backup).starts_with("There is nothing to add")
    );

    let (old, merged) = (old.get::<Saves>(), Saves::open(Storage::Folder(folder.path().into())));
    assert!(
        merged.total_stars() == old.total_stars()
            && merged.total_stars() > 0
            && merged.days() == old.days()
    );
    assert_eq!(merged.waiting_runs().len(), old.waiting_runs().len() + 1);
    let scores = |saves: &Saves| {
        Vec::from_iter(
            saves.best_scores(Difficulty::Normal, default(), default()).map(|it| it.score),
        )
    };
    assert!(scores(old).iter().chain(&[7777]).all(|score| scores(&merged).contains(score)));
}

#[test]
fn a_friends_score_from_earlier_rules_says_so_and_is_no_contest() {
    let to_beat = Some(Rival { score: 1000, speed: default(), rules: Edition(2) });
    let mut game = TestApp::new(Launch::Ready(RunOptions { seed: Some(1), to_beat, ..default() }));
    assert!(game.says("A friend scored 1,000 by earlier rules"));
    assert!(!game.press("Start").says("1,000"));
    assert!(!game.until_menu(ArcadeMenu::GameOver).says("Short of"));
}
