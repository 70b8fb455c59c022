//! Batteries, rungs, fusions and the almanac, as a player comes by them.

use super::*;
use crate::{
    bop::{
        Battery, Loadout, Rule, Upgrade,
        bunkers::{Bunker, Condition},
        run::Phase,
    },
    gui::services::platform::PlatformRequest,
};

impl TestApp {
    pub(super) fn lose(&mut self) -> &mut Self {
        let world = self.app.world_mut();
        for mut bunker in world.query::<&mut Bunker>().iter_mut(world) {
            bunker.condition = Condition::Rubble;
        }
        self.until_menu(ArcadeMenu::GameOver)
    }

    /// Waits until the end card takes presses again.
    pub(super) fn leave_details(&mut self) -> &mut Self {
        self.press("Back").frames(30)
    }

    pub(super) fn run_mut(&mut self) -> Mut<'_, Run> {
        self.app.world_mut().resource_mut()
    }

    fn loadout(&self) -> Loadout {
        self.get::<Run>().loadout
    }
}

fn folder_with(save: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

#[test]
fn a_first_run_unlocks_a_trick_even_across_a_reload_and_is_announced_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = TestApp::in_folder(Launch::Title, &folder);
    assert!(!first.press("Difficulty").has("Railgun"));
    first.press("Start").end_level(1).until_menu(ArcadeMenu::Shop);

    let mut game = TestApp::in_folder(Launch::Title, &folder);
    game.press("Continue").until_menu(ArcadeMenu::Shop);
    assert!(game.next_level().lose().says("Unlocked: Pet"));
    assert!(
        game.press("Details").says("Next: Frost") && game.leave_details().says("Unlocked: Pet")
    );
    assert!(!game.press("Play again").get::<Run>().locked.contains(&Upgrade::Pet));
    assert!(!game.lose().says("Unlocked") && game.press("Details").says("Next: Frost"));
}

#[test]
fn a_feat_unlocks_a_battery_and_a_win_with_it_a_rung_and_play_remembers_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    game.press("Play").run_mut().figures.best_chain = 7;
    assert!(game.lose().says("Unlocked: Railgun"));
    game.press("Try it").until(|game| game.says("Click straight at it"));
    assert!(game.end_level(20).until_menu(ArcadeMenu::Victory).says("Unlocked: rung 1"));
    let climbed = Loadout { battery: Battery::Railgun, rung: 1.into(), rule: None };
    assert!(game.press("Try it").says("Heavy rock") && game.loadout() == climbed);

    let mut next = TestApp::in_folder(Launch::Title, &folder);
    assert!(
        next.press("Difficulty").press("Higher rung").notice().unwrap().contains("Win on rung 1")
    );
    assert!(next.press("Flak").notice().unwrap().contains("Flak is locked"));
    assert!(next.press("Missiles").says("Rung 0"));
    assert_eq!(next.press("Railgun").press("Start").loadout(), climbed);
}

#[test]
fn a_friends_loadout_needs_no_unlocking_and_outlasts_a_continue_with_its_fusion_and_reroll() {
    let loadout = Loadout { battery: Battery::Gravity, rung: 3.into(), rule: Some(Rule::FreeFall) };
    let folder = tempfile::tempdir().unwrap();
    let options = RunOptions { seed: Some(4), loadout: Some(loadout), ..default() };
    let mut left = TestApp::in_folder(Launch::Ready(options), &folder);
    assert!(left.says("Gravity gun") && left.says("Short supply"));
    left.press("Start").run_mut().upgrades.extend([Upgrade::Lure, Upgrade::Mine]);
    left.run_mut().ore = 1;
    let dealt = left.end_level(5).until_menu(ArcadeMenu::Shop).buttons();
    let cards = left.press("Reroll").frames(3).until_menu(ArcadeMenu::Shop).buttons();
    assert!(left.has("Black hole"));
    assert!(cards[1..3].iter().all(|(name, _)| dealt.iter().all(|(earlier, _)| earlier != name)));

    let mut game = TestApp::in_folder(Launch::Title, &folder);
    assert_eq!(game.press("Continue").until_menu(ArcadeMenu::Shop).buttons(), cards);
    game.buy("Black hole").next_level().until(|game| game.get::<Run>().phase == Phase::Fighting);
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    assert!(game.press("Continue").get::<Run>().upgrades.contains(&Upgrade::BlackHole));
    let [PlatformRequest::Copy(command)] = &game.lose().copied_by("Beat this")[..] else {
        panic!("nothing was copied");
    };
    assert!(command.ends_with("--battery gravity --rung 3 --rule free-fall"), "{command}");
    assert_eq!(game.press("Play again").loadout(), loadout);
    assert_eq!(game.get::<Saves>().chosen_loadout(), Loadout::default());
}

#[test]
fn a_seed_alone_and_the_daily_sky_owe_nothing_to_the_players_choice() {
    let folder = folder_with(include_str!("../../../tests/saves/version-3.json"));
    let seeded = Launch::Play(RunOptions { seed: Some(4), ..default() });
    assert_eq!(TestApp::in_folder(seeded, &folder).loadout(), Loadout::default());
    let loadouts = ["2026-12-29", "2026-12-30"].map(|date| {
        [TestApp::in_folder(Launch::Title, &folder), TestApp::new(Launch::Title)].map(|mut game| {
            let loadout = game.on_day(date).press("Daily sky").loadout();
            assert!(
                game.says(loadout.battery.row().name)
                    && game.says(loadout.rule.unwrap().row().name)
            );
            loadout
        })
    });
    let [[today, newcomers], [tomorrow, _]] = loadouts;
    assert!(today == newcomers && today.battery != tomorrow.battery && today.rule != tomorrow.rule);
}

#[test]
fn the_almanac_tells_what_has_been_met_and_what_leads_to_the_rest() {
    let folder = folder_with(include_str!("../../../tests/saves/version-1.json"));
    let mut game = TestApp::in_folder(Launch::Title, &folder);
    assert!(game.press("More").press("Almanac").says("Almanac: 7 of 53"));
    assert!(game.press("The Glutton").says("Shoot its food"));
    assert!(game.press("Not yet met").says("Reach level 6"));
    assert!(game.press("Upgrades").press("Dragon").says("Hold Pet and Indigestion"));
    assert!(game.press("Shrapnel").says("Play 2 more runs, or reach 9 stars"));
    assert!(game.press("Batteries").press("Gravity gun").says("Break 15 fat boulders"));
    assert_eq!(game.key(KeyCode::Escape).title_menu(), Some(TitleMenu::More));
}

#[test]
fn the_fullest_new_cards_fit_the_smallest_windows() {
    let mut save: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/saves/version-3.json")).unwrap();
    let copies = |of: &serde_json::Value, games: std::ops::Range<u64>| {
        let copy = |game: u64| {
            let mut copy = of.clone();
            copy["game"] = game.into();
            copy
        };
        games.map(copy).collect()
    };
    (save["runs"], save["scores"]) =
        (copies(&save["runs"][0], 40..44), copies(&save["scores"][0], 50..60));
    (save["settings"]["difficulty"], save["progress"]["announced"]) =
        ("normal".into(), serde_json::json!([]));
    for size in SMALLEST_WINDOWS.map(Vec2::from) {
        let folder = folder_with(&save.to_string());
        let mut game = TestApp::in_folder(Launch::Title, &folder);
        game.resize(size, 1.0);
        for way in [
            &["New run"][..],
            &["Back", "More", "Scores"],
            &["Done", "Almanac", "Upgrades", "Shrapnel"],
        ] {
            game.go(way);
            game.assert_fits(size);
        }
        game.press("Done").press("Done").press("Daily sky").assert_fits(size);
        game.press("Start").lose().assert_fits(size);
        game.press("Title").press("New run").press("Start");
        game.run_mut().upgrades.extend([
            Upgrade::Cluster,
            Upgrade::LastStand,
            Upgrade::Greed,
            Upgrade::Salvage,
        ]);
        game.run_mut().figures.fat_smashed = 15;
        game.end_level(20).until_menu(ArcadeMenu::Victory).assert_fits(size);
        game.press("Play on").until_menu(ArcadeMenu::Shop).assert_fits(size);
        game.buy("Salvo").next_level().lose().assert_fits(size);
    }
}
