//! Each way that saving can go wrong.

mod versions;

use std::{fs, path::Path};

use super::*;
use crate::bop::{progress::Skill, run::rival::Edition};
use crate::gui::services::keeper::Kept;

/// A save as version 1 wrote it. Every later version must open it whole.
const VERSION_1: &str = include_str!("../../../../../tests/saves/version-1.json");
const VERSION_2: &str = include_str!("../../../../../tests/saves/version-2.json");
const VERSION_3: &str = include_str!("../../../../../tests/saves/version-3.json");
const VERSION_4: &str = include_str!("../../../../../tests/saves/version-4.json");

fn read(save: &str) -> SaveData {
    let reading = SaveData::read(save.as_bytes()).unwrap();
    assert_eq!(reading.damage(), None);
    reading.data
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

fn open(folder: &Path) -> Saves {
    Saves::open(Storage::Folder(folder.to_owned()))
}

impl Saves {
    fn record(&mut self, score: Score) {
        self.enter(score, None);
        self.write();
    }
}

fn score(game: u64, score: u64) -> Score {
    Score {
        game,
        difficulty: Difficulty::Normal,
        field: default(),
        battery: default(),
        rung: default(),
        score,
        level: 1,
        best_chain: 1,
        has_won: false,
        rules: Edition::PRESENT,
        speed: default(),
    }
}

/// A game's run, waiting at the start of a level.
fn run(game: u64, level: u32) -> WaitingRun {
    let mut run = read(VERSION_2).runs.remove(0);
    (run.game, run.checkpoint.figures.level) = (game, level);
    run
}

fn waiting(saves: &Saves) -> Vec<(u64, u32)> {
    saves.waiting_runs().iter().map(|run| (run.game, run.checkpoint.next_level())).collect()
}

fn points(saves: &Saves) -> Vec<u64> {
    saves.best_scores(Difficulty::Normal, default(), default()).map(|entry| entry.score).collect()
}

#[test]
fn a_save_reads_the_same_as_windows_editors_write_it() {
    let marked = format!("\u{feff}{}", VERSION_3.replace('\n', "\r\n"));
    let utf_16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf_16] {
        assert_eq!(SaveData::read(bytes), SaveData::read(VERSION_3.as_bytes()));
    }
}

#[test]
fn two_windows_keep_each_others_progress_and_each_battery_has_its_own_ten() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open(folder.path()));
    let win = |battery, game| Score { battery, has_won: true, level: 20, ..score(game, game) };
    first.change_progress(|progress| progress.add(&win(Battery::Gravity, 99).progress()));
    second.record(win(Battery::Flak, 1));
    (2..14).for_each(|game| first.record(score(game, game)));
    let saves = open(folder.path());
    assert_eq!(
        (points(&saves).len(), saves.best_scores(default(), default(), Battery::Flak).count()),
        (10, 1)
    );
    let rungs = Battery::ALL.iter().map(|&battery| saves.progress().top_rung(battery).number());
    assert!(rungs.eq([0, 0, 1, 1]));
}

#[test]
fn each_difficulty_keeps_its_best_ten_and_a_game_is_entered_once() {
    let mut saves = Saves::open(Storage::Nowhere);
    saves.record(Score { difficulty: Difficulty::Hard, ..score(99, 1) });
    (1..=12).for_each(|game| saves.record(score(game, game)));
    saves.record(score(12, 20));
    assert_eq!(points(&saves), [20, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(saves.best_scores(Difficulty::Hard, default(), default()).count(), 1);
}

#[test]
fn a_kill_in_mid_write_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.json");
    open(folder.path()).record(score(1, 500));
    // A kill leaves whatever had been written by then. So the file that holds the old scores must
    // never be written to at all, only replaced, and a second name for it shows whether it was.
    let (witness, before) = (folder.path().join("witness"), fs::read(&save).unwrap());
    fs::hard_link(&save, &witness).unwrap();
    fs::write(folder.path().join("save.draft"), "{\"version\": 1, \"sco").unwrap();
    let mut saves = open(folder.path());
    saves.record(score(2, 300));
    assert!(saves.keeper.news.is_empty());
    assert_eq!(fs::read(witness).unwrap(), before);
    assert_eq!(points(&open(folder.path())), [500, 300]);
}

#[test]
fn an_unreadable_save_is_kept_aside_and_the_player_told() {
    let folder = tempfile::tempdir().unwrap();
    let saves = [
        ("save-kept.json", "{\n torn", "the JSON breaks at line 2"),
        ("save-kept-2.json", "{}", "no version"),
    ];
    for (kept, contents, news) in saves {
        fs::write(folder.path().join("save.json"), contents).unwrap();
        let mut saves = open(folder.path());
        saves.record(score(1, 10));
        assert!(
            saves.keeper.news[0].contains(news) && saves.keeper.news[0].contains(kept),
            "{:?}",
            saves.keeper.news
        );
        assert_eq!(points(&open(folder.path())), [10]);
    }
    for (kept, contents, _) in saves {
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), contents);
    }
}

fn files(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.flatten().filter(|name| name.ends_with(".json")).collect();
    names.sort();
    names
}

#[test]
fn what_an_earlier_release_set_aside_comes_back_beside_what_was_played_since() {
    let folder = tempfile::tempdir().unwrap();
    let (save, kept) = (folder.path().join("save.json"), folder.path().join("save-kept-2.json"));
    let mut saves = open(folder.path());
    saves.change_settings(|settings| (settings.volume, settings.aim_speed) = (10, 150));
    saves.record(score(1, 500));
    saves.keep_run(run(1, 17));
    saves.award(&CHALLENGES[1], 2);
    // The earlier release does this once with the window closed, and once with it open.
    for is_open in [false, true] {
        fs::rename(&save, &kept).unwrap();
        fs::write(&save, VERSION_1).unwrap();
        if is_open {
            saves.synchronise();
        }
        let saves = open(folder.path());
        assert_eq!((points(&saves), waiting(&saves)), (vec![500], vec![(1, 17)]));
        assert_eq!((saves.total_stars(), saves.data.scores.len()), (2, 4));
        assert_eq!((saves.settings().volume, saves.settings().aim_speed), (40, 150));
        assert_eq!((files(folder.path()), saves.keeper.news.len()), (vec!["save.json".into()], 0));
    }
}

#[test]
fn a_run_that_ended_in_a_save_that_was_set_aside_does_not_wait_again() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.json");
    let mut saves = open(folder.path());
    saves.keep_run(run(1, 17));
    let stale = fs::read(&save).unwrap();
    saves.end_run(run(1, 17));
    fs::rename(&save, folder.path().join("save-kept.json")).unwrap();
    fs::write(&save, stale).unwrap();
    assert_eq!(waiting(&open(folder.path())), []);
}

#[test]
fn a_newer_save_is_left_where_it_is_and_what_is_played_meanwhile_is_kept_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let (save, newer) = (folder.path().join("save.json"), r#"{ "version": 99, "scores": {} }"#);
    let mut was_open = open(folder.path());
    fs::write(&save, newer).unwrap();
    was_open.record(score(1, 10));
    let mut saves = open(folder.path());
    saves.record(score(2, 20));
    assert!(matches!(&saves.keeper.news[..], [told] if told.contains("newer version")));
    assert_eq!(points(&open(folder.path())), [20, 10]);
    assert_eq!(fs::read_to_string(&save).unwrap(), newer);
    // The newer version takes it back in the same way that this one would.
    fs::write(&save, VERSION_1).unwrap();
    assert_eq!(points(&open(folder.path())), [20, 10]);
}

#[test]
fn one_bad_value_costs_only_itself_and_the_original_is_kept() {
    let whole = read(VERSION_3);
    for (good, bad, place, [scores, stars, runs]) in [
        (r#""volume": 40"#, r#""volume": "loud""#, "settings.volume", [4, 2, 1]),
        (r#""level": 18"#, r#""level": -1"#, "scores[0].level", [3, 2, 1]),
        (r#""the-maw": 1"#, r#""the-maw": 1.5"#, "stars.the-maw", [4, 1, 1]),
        (r#""shields", "lure", "mine""#, r#""laser""#, "run.upgrades[3]", [4, 2, 1]),
        (r#""rubble""#, r#""ruins""#, "checkpoint.bunkers[1]", [3, 2, 0]),
        (r#""2026-12-25""#, r#""25/12/2026""#, "days.25/12/2026", [4, 2, 1]),
        (r#""stars""#, r#""Stars""#, "Stars", [4, 0, 1]),
    ] {
        let (folder, damaged) = (tempfile::tempdir().unwrap(), VERSION_3.replace(good, bad));
        fs::write(folder.path().join("save.json"), &damaged).unwrap();
        let news = open(folder.path()).keeper.news.clone();
        assert!(matches!(&news[..], [told] if told.contains(place)), "{news:?}");
        let Saves { data, keeper: Keeper { news, .. }, .. } = &open(folder.path());
        assert_eq!([data.scores.len(), data.stars.len(), data.runs.len()], [scores, stars, runs]);
        assert!(news.is_empty() && data.progress == whole.progress);
        assert!(data.bindings == whole.bindings && data.settings.aim_speed == 140);
        assert_eq!(fs::read_to_string(folder.path().join("save-damaged.json")).unwrap(), damaged);
    }
}

#[test]
fn blocked_storage_is_told_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut saves = open(&file.path().join("folder"));
    (1..=2).for_each(|game| saves.record(score(game, game)));
    assert_eq!((points(&saves), saves.keeper.news.len()), (vec![2, 1], 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_or_read_only_disk_spoils_nothing_and_is_caught_up_with_later() {
    // These stop even root, whom file permissions do not.
    for stand_in in ["/dev/full", "/proc/version"] {
        let folder = tempfile::tempdir().unwrap();
        let mut saves = open(folder.path());
        saves.record(score(1, 10));
        saves.keep_run(run(1, 2));
        std::os::unix::fs::symlink(stand_in, folder.path().join("save.draft")).unwrap();
        saves.record(score(2, 20));
        saves.change_settings(|settings| settings.volume = 20);
        saves.end_run(run(1, 2));
        saves.keep_run(run(2, 5));
        saves.award(&CHALLENGES[0], 2);
        saves.enter(score(2, 20), Some(default()));
        assert!(saves.keeper.news[0].contains("cannot be saved"));
        assert_eq!(points(&open(folder.path())), [10]);
        fs::remove_file(folder.path().join("save.draft")).unwrap();
        saves.record(score(3, 30));
        assert_eq!(points(&open(folder.path())), [30, 20, 10]);
        let saves = open(folder.path());
        assert_eq!((saves.settings().volume, waiting(&saves)), (20, vec![(2, 5)]));
        assert_eq!((saves.total_stars(), saves.days().longest_streak()), (2, 1));
    }
}

#[test]
fn two_windows_keep_each_others_scores_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    first.change_settings(|settings| settings.volume = 20);
    second.change_settings(|settings| settings.muted = true);
    std::thread::scope(|scope| {
        for (saves, games) in [(&mut first, 1..=5), (&mut second, 6..=10)] {
            scope.spawn(move || games.for_each(|game| saves.record(score(game, game))));
        }
    });
    let saves = open(folder.path());
    assert_eq!(
        (points(&saves).len(), saves.settings().volume, saves.settings().muted),
        (10, 20, true)
    );
}

#[test]
fn the_systems_wish_for_less_motion_holds_until_the_player_says_otherwise_and_then_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let reload = || {
        let mut saves = open(folder.path());
        saves.system_asks_less_motion = true;
        saves
    };
    reload().change_settings(|settings| settings.volume = 20);
    assert!(reload().settings().reduced_motion && !open(folder.path()).settings().reduced_motion);
    reload().change_settings(|settings| settings.reduced_motion = false);
    assert!(!reload().settings().reduced_motion);
}

#[test]
fn two_windows_keep_each_others_stars_days_and_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    let days = ["2026-12-31", "2027-01-01"].map(|date| date.parse().unwrap());
    first.enter(score(1, 70), Some(days[0]));
    first.award(&CHALLENGES[0], 3);
    first.keep_run(run(1, 6));
    second.enter(score(2, 50), Some(days[0]));
    second.enter(score(3, 50), Some(days[1]));
    second.award(&CHALLENGES[0], 1);
    second.award(&CHALLENGES[1], 2);
    second.keep_run(run(2, 2));
    // It also plays the first's run from an earlier level, and loses.
    second.keep_run(run(1, 4));
    second.end_run(run(1, 4));
    let saves = open(folder.path());
    assert_eq!((saves.total_stars(), waiting(&saves)), (5, vec![(2, 2), (1, 6)]));
    assert_eq!(
        (saves.days().streak(days[1]), saves.days().best(days[0], default()).unwrap().score),
        (2, 70)
    );

    // A lost run does not come back from the memory of another window.
    first.end_run(run(1, 6));
    second.record(score(4, 10));
    assert_eq!(waiting(&open(folder.path())), [(2, 2)]);
}

#[test]
fn any_number_of_runs_wait_and_an_older_copy_brings_back_all_but_those_that_ended() {
    let mut saves = Saves::open(Storage::Nowhere);
    (1..=40).for_each(|game| saves.keep_run(run(game, 5)));
    assert!(waiting(&saves).into_iter().eq((1..=40).rev().map(|game| (game, 5))));
    let mut backup = saves.data.clone();
    (3..=40).for_each(|game| saves.end_run(run(game, 6)));
    // Elsewhere, one of those has got further, and another run has begun.
    [run(3, 7), run(41, 2)].iter().for_each(|run| backup.keep_run(run));
    saves.data.add_records_and_runs(&backup);
    assert_eq!(waiting(&saves), [(2, 5), (1, 5), (41, 2), (3, 7)]);
}

#[test]
fn each_field_has_its_own_table_and_its_own_best_of_a_day_but_one_streak() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["2026-12-28", "2026-12-29"].map(|day| day.parse().unwrap());
    let tall = |game, points| Score { field: FieldShape::Tall, ..score(game, points) };
    let (mut saves, mut other_window) = (open(folder.path()), open(folder.path()));
    saves.enter(tall(1, 10), Some(first));
    saves.enter(tall(2, 70), Some(second));
    other_window.enter(score(3, 50), Some(second));
    drop((saves, other_window));
    let saves = open(folder.path());
    let bests = [FieldShape::Wide, FieldShape::Tall]
        .map(|field| saves.days().best(second, field).unwrap().score);
    assert_eq!((bests, saves.days().streak(second), points(&saves)), ([50, 70], 2, vec![50]));
}

#[test]
fn a_score_that_was_written_alone_outlasts_a_kill_and_changes_nothing_else() {
    let day = "2027-01-03".parse().unwrap();
    let newer = r#"{ "version": 99 }"#;
    for (save, documents) in [(VERSION_4, 1), (newer, 2)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.json");
        fs::write(&path, save).unwrap();
        let mut saves = open(folder.path());
        saves.change_progress(|progress| {
            progress.add(&Score { level: 30, ..score(5, 1) }.progress())
        });
        for points in [10, 20] {
            saves.enter(score(5, points), Some(day));
            saves.write_part(Some(score(5, points)), Some(day));
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), save);
        let expected = saves.data.clone();
        std::mem::forget(saves);

        assert_eq!(open(folder.path()).data, expected);
        assert_eq!(files(folder.path()).len(), documents);
    }
}

#[test]
fn a_score_written_alone_is_not_replaced_by_another_window_in_the_same_run() {
    let folder = tempfile::tempdir().unwrap();
    for (mut saves, reached) in [(open(folder.path()), 50), (open(folder.path()), 30)] {
        saves.enter(score(5, reached), None);
        saves.write_part(Some(score(5, reached)), None);
        std::mem::forget(saves);
    }
    assert_eq!(points(&open(folder.path())), [50]);
}

#[test]
fn the_player_is_told_once_that_a_score_cannot_be_written_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open(folder.path());
    fs::create_dir(folder.path().join("save.draft")).unwrap();
    for reached in [10, 20] {
        saves.enter(score(5, reached), None);
        saves.write_part(Some(score(5, reached)), None);
    }
    assert!(matches!(&saves.keeper.news[..], [news] if news.contains("cannot be saved")));
}

#[test]
fn progress_with_no_score_outlasts_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open(folder.path());
    saves.change_progress(|progress| progress.learn([Skill::Ore]));
    saves.write_part(None, None);
    std::mem::forget(saves);
    assert!(open(folder.path()).progress().has_learnt(Skill::Ore));
}
