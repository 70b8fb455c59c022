//! Each version of the save opens whole.

use super::*;

/// A save as the present version writes it.
fn rewritten(save: &str) -> serde_json::Value {
    read(save).to_versioned_json()
}

/// Adds what version 3 has for batteries and rungs, as an earlier save gets it.
fn add_loadouts(save: &mut serde_json::Value, progress: &str) {
    let add =
        |to: &mut serde_json::Value| (to["battery"], to["rung"]) = ("missiles".into(), 0.into());
    add(&mut save["settings"]);
    for score in save["scores"].as_array_mut().unwrap() {
        add(score);
        score["field"] = "wide".into();
    }
    save["progress"] = serde_json::from_str(progress).unwrap();
}

/// What a save with all that version 3 has must become.
fn as_version_4(mut save: serde_json::Value) -> serde_json::Value {
    save["progress"]["learnt"] = json("[]");
    let numbered = (1..)
        .zip(["one_sky", "four_skies", "stakes"])
        .fold(save.to_string(), |text, (number, name)| {
            text.replace(&format!("\"{name}\""), &number.to_string())
        });
    let mut save = json(&numbered);
    (save["version"], save["ended_runs"]) = (4.into(), json("{}"));
    (save["settings"]["has_chosen_motion"], save["settings"]["aim_help"]) =
        (false.into(), true.into());
    let Some(run) = save["runs"].get_mut(0) else {
        return save;
    };
    let mut earned = run["checkpoint"].take();
    let mut take = |name| earned.as_object_mut().unwrap().remove(name);
    let [bunkers, pot, ..] =
        ["bunkers", "pot", "is_cleared", "rebuilds", "rerolled_after"].map(&mut take);
    // Its points stay among the earlier scores, and it goes on from none.
    let score = serde_json::json!({
        "game": 31, "rules": run["rules"], "score": 61_250, "level": 7, "best_chain": 8, "has_won": false,
        "speed": 80, "difficulty": "normal", "field": earned["field"],
        "battery": earned["loadout"]["battery"], "rung": earned["loadout"]["rung"],
    });
    (earned["phase"], earned["ore"]) = ("fighting".into(), pot.unwrap());
    for figure in ["score", "bets", "ore"] {
        earned["figures"][figure] = 0.into();
    }
    run["checkpoint"] = serde_json::json!({ "run": earned, "bunkers": bunkers });
    (run["rules"], run["terms"]["locked"]) = (Edition::PRESENT.0.into(), 0.into());
    let scores = save["scores"].as_array_mut().unwrap();
    scores.insert(scores.len() - 1, score);
    save
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut expected = json(VERSION_1);
    expected["settings"]["music_volume"] = 40.into();
    expected["settings"]["tour_offered"] = false.into();
    expected["settings"]["aim_speed"] = 100.into();
    expected["settings"]["game_speed"] = 100.into();
    expected["bindings"] = json(r#"{ "keys": {}, "buttons": {} }"#);
    (expected["stars"], expected["days"], expected["runs"]) = (json("{}"), json("{}"), json("[]"));
    for score in expected["scores"].as_array_mut().unwrap() {
        score["rules"] = "one_sky".into();
        score["speed"] = 100.into();
        score["has_won"] = false.into();
    }
    add_loadouts(
        &mut expected,
        r#"{ "games": [7, 412345678], "reached": 5, "cleared": 5, "feats": { "railgun": 9 },
            "wins": {}, "met": [], "announced": [] }"#,
    );
    assert_eq!(rewritten(VERSION_1), as_version_4(expected));
}

#[test]
fn a_version_2_save_opens_whole() {
    let mut expected = json(VERSION_2);
    // There are no lessons to offer any more.
    expected["settings"].as_object_mut().unwrap().remove("lessons_offered");
    for best in expected["days"].as_object_mut().unwrap().values_mut() {
        (best["rules"], best["field"]) = ("four_skies".into(), "wide".into());
    }
    let run = &mut expected["runs"][0];
    run["terms"]["to_beat"]["rules"] = "four_skies".into();
    (run["checkpoint"]["streak"], run["checkpoint"]["pot"]) = (0.into(), 0.into());
    (run["checkpoint"]["field"], run["terms"]["field"]) = ("wide".into(), json("null"));
    run["checkpoint"]["figures"]["boss_seconds"] = 0.0.into();
    run["checkpoint"]["figures"]["low_smashed"] = 0.into();
    run["checkpoint"]["figures"]["fat_smashed"] = 0.into();
    run["checkpoint"]["loadout"] = json(r#"{ "battery": "missiles", "rung": 0, "rule": null }"#);
    (run["checkpoint"]["rerolled_after"], run["terms"]["loadout"]) = (json("null"), json("null"));
    add_loadouts(
        &mut expected,
        r#"{ "games": [5, 7, 31], "reached": 22, "cleared": 21, "feats": { "railgun": 21 },
            "wins": { "missiles": 0 }, "announced": [{ "trick": "pet" }],
            "met": ["wider_blast", "faster_reload", "shields", "lure", "pierce"] }"#,
    );
    assert_eq!(rewritten(VERSION_2), as_version_4(expected));
}

#[test]
fn a_version_3_save_opens_whole() {
    assert_eq!(rewritten(VERSION_3), as_version_4(json(VERSION_3)));
}

#[test]
fn a_version_4_save_opens_whole() {
    assert_eq!(rewritten(VERSION_4), json(VERSION_4));
}

#[test]
fn a_run_that_was_owed_a_card_has_the_ore_for_one_beside_that_for_its_pot() {
    let run =
        read(&VERSION_3.replace(r#""is_cleared": false"#, r#""is_cleared": true"#)).runs.remove(0);
    assert_eq!(
        (run.checkpoint.next_level(), run.checkpoint.ore),
        (8, 11 + crate::bop::tuning::DEAR)
    );
}

#[test]
fn what_an_earlier_save_had_earned_unlocks_tricks_a_battery_and_a_rung() {
    let unlocked = [VERSION_1, VERSION_2].map(|save| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("save.json"), save).unwrap();
        let saves = open(folder.path());
        let progress = saves.progress();
        let rung = progress.top_rung(Battery::Missiles).number();
        (saves.locked_tricks().count(), progress.has_battery(Battery::Railgun), rung)
    });
    assert_eq!(unlocked, [(3, true, 0), (0, true, 1)]);
}

#[test]
fn a_day_keeps_its_best_under_earlier_rules_beside_todays() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.json"), VERSION_2).unwrap();
    let (mut saves, day) = (open(folder.path()), "2026-12-26".parse().unwrap());
    assert_eq!((saves.days().best(day, default()), saves.days().streak(day)), (None, 2));
    saves.enter(score(1, 50), Some(day));
    saves.write();
    let saves = open(folder.path());
    let bests = saves.days().all_bests().filter(|best| best.0 == day);
    assert!(
        bests
            .map(|(.., best)| (best.rules, best.score))
            .eq([(Edition::PRESENT, 50), (Edition(2), 9300)])
    );
}

#[test]
fn earlier_scores_neither_compete_nor_are_pushed_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.json"), VERSION_1).unwrap();
    let mut saves = open(folder.path());
    saves.record(score(1, 5));
    assert_eq!(points(&saves), [5]);
    (2..14).for_each(|game| saves.record(score(game, 100_000)));
    assert!(
        open(folder.path()).earlier_scores().map(|entry| entry.score).eq([184_250, 12_075, 25])
    );
}
