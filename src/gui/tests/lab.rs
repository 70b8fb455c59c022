//! The laboratory's controls.

use super::*;
use crate::{
    eater::{
        Rule, Rules, Team,
        experiment::{Experiment, Setup},
        files::games::{self, RowFrame},
    },
    gui::{
        lab::{Answer, Errand, Knob, Lab, LabAction, Preset, SceneFile},
        notice::Showing,
    },
    physics::BodyId,
};

impl Rig {
    fn in_lab(dots: u32, speed: f64) -> Self {
        Self::new(Launch::Eater(Setup {
            rules: Rules { dots, speed, ..default() },
            scene: None,
            seed: 7,
        }))
    }

    fn ask(&mut self, action: LabAction) -> &mut Self {
        self.press(Action::Lab(action))
    }

    /// The errand that a button sends.
    fn errand_of(&mut self, action: LabAction) -> Option<Errand> {
        self.app.world_mut().write_message(Action::Lab(action));
        self.frames(1).app.world_mut().resource_mut::<Messages<Errand>>().drain().last()
    }

    fn until_winner(&mut self) -> &Lab {
        self.until(|rig| {
            rig.get::<Lab>().watched.iter().all(|watched| watched.game.outcome().is_some())
        })
        .get()
    }

    fn edit(&mut self, knob: Knob, digits: &str) -> &mut Self {
        self.ask(LabAction::Edit(knob));
        self.set_key(KeyCode::Digit1, Key::Character(digits.into()), ButtonState::Pressed).frames(2)
    }

    fn notice(&mut self) -> String {
        let world = self.frames(3).app.world_mut();
        world.query::<&Showing>().single(world).unwrap().text.clone()
    }

    fn open_scene(&mut self, name: &str, text: &str) -> &mut Self {
        self.app.world_mut().write_message(SceneFile { name: name.into(), bytes: text.into() });
        self.frames(3)
    }

    fn game_time(&self) -> f64 {
        self.get::<Lab>().watched[0].game.time()
    }
}

#[test]
fn the_marks_of_meals_hold_in_a_pause_and_fade_with_single_steps() {
    let oldest = |rig: &Rig| rig.get::<Lab>().watched[0].traces.front().map(|trace| trace.age);
    let mut rig = Rig::in_lab(300, 5.0);
    rig.until(|rig| oldest(rig).is_some()).ask(LabAction::Step);
    let paused = oldest(&rig);
    assert_eq!(oldest(rig.frames(5)), paused);
    assert!(oldest(rig.ask(LabAction::Step)) > paused);
}

#[test]
fn changing_speed_in_mid_game_or_replaying_gives_the_same_log_and_counts_once() {
    let mut rig = Rig::in_lab(300, 1.0);
    for _ in 0..4 {
        rig.frames(7).ask(LabAction::Raise(Knob::Rule(Rule::Speed)));
    }
    for _ in 0..2 {
        let lab = rig.until_winner();
        assert_eq!(
            (lab.watched[0].hash.to_string().as_str(), lab.series.games_played()),
            (include_str!("../../../tests/pinned-hash.txt").trim(), 1)
        );
        rig.ask(LabAction::SameAgain);
    }
    assert_eq!(
        rig.errand_of(LabAction::Copy),
        Some(Errand::Copy("boulder-bop eater --dots 300 --speed 25 --seed 7".into()))
    );
}

#[test]
fn pause_holds_and_a_step_is_one_tick() {
    let mut rig = Rig::in_lab(50, 6.0);
    let paused_at = rig.press(Action::TogglePause).game_time();
    assert_eq!(rig.frames(9).game_time(), paused_at);
    assert!((rig.ask(LabAction::Step).frames(9).game_time() - paused_at - 0.1).abs() < 1e-9);
}

#[test]
fn side_by_side_counts_each_contact_that_frames_jumps_over() {
    let mut rig = Rig::in_lab(50, 1.0);
    // They pass through each other once within the first tick, and are too slow to meet again soon.
    let lab = rig
        .open_scene(
            "pass.csv",
            "x,y,vx,vy,mass,team\n100,200,600,0,1,pink\n105,200,0,0,0.5,white\n",
        )
        .ask(LabAction::ToggleSideBySide)
        .until(|rig| rig.get::<Lab>().watched[1].game.time() > 0.3)
        .get::<Lab>();
    assert_eq!(
        lab.watched[0].game.outcome().and_then(|outcome| outcome.winner.clone()),
        Some(Team::Pink)
    );
    assert_eq!((lab.watched[1].game.bodies_left(), lab.watched[1].misses), (2, 1));
}

#[test]
fn a_series_saves_the_file_that_experiment_would_and_can_be_cancelled() {
    let mut rig = Rig::in_lab(30, 1.0);
    rig.ask(LabAction::Raise(Knob::Games))
        .ask(LabAction::Raise(Knob::Games))
        .ask(LabAction::ToggleSeries)
        .ask(LabAction::ToggleSeries);
    let played = rig.get::<Lab>().series.games_played();
    assert!(played < 10_000 && rig.frames(5).get::<Lab>().series.games_played() == played);

    (0..5)
        .fold(&mut rig, |rig, _| rig.ask(LabAction::Lower(Knob::Games)))
        .ask(LabAction::ToggleSeries);
    rig.until(|rig| rig.get::<Lab>().series.games_played() == 30);
    let experiment = Experiment {
        combinations: vec![Rules { dots: 30, ..default() }],
        scene: None,
        master_seed: 7,
        games: 30,
    };
    let mut text = games::header();
    let jobs = (0..30).map(|place| experiment.job(place));
    experiment
        .play::<crate::eater::Error>(jobs, 1, |job, outcome| {
            text += &RowFrame::new(&experiment, job).row(&outcome);
            Ok(())
        })
        .unwrap();
    assert_eq!(
        rig.errand_of(LabAction::SaveSeries),
        Some(Errand::Save { name: "eater-games", text })
    );
}

#[test]
fn a_bad_scene_is_explained_and_the_game_goes_on() {
    let mut rig = Rig::in_lab(50, 1.0);
    let notice = rig.open_scene("bad.csv", "x,y,vx,vy,mass\n1,1,0,0,0\n").notice();
    assert!(notice.starts_with("bad.csv: line 2, column mass"), "{notice}");
    assert!(rig.get::<Lab>().setup.scene.is_none());
}

#[test]
fn the_sample_scenes_do_as_they_are_named_and_make_no_series() {
    let mut rig = Rig::in_lab(50, 5.0);
    rig.open_scene("underdog.csv", include_str!("../../../assets/scenes/underdog.csv"));
    assert_eq!(rig.until_winner().watched[0].game.outcome().unwrap().winner, Some(Team::White));
    assert!(rig.ask(LabAction::ToggleSeries).notice().contains("the same game every time"));

    rig.open_scene("near-miss.csv", include_str!("../../../assets/scenes/near-miss.csv"));
    rig.ask(LabAction::ToggleSideBySide).until(|rig| rig.get::<Lab>().watched[1].misses > 0);
}

#[test]
fn a_typed_value_counts_before_the_button_that_ends_the_edit() {
    let dots = Knob::Rule(Rule::Dots);
    let mut rig = Rig::in_lab(50, 1.0);
    rig.edit(Knob::Games, "7").edit(dots, "20").ask(LabAction::ToggleSeries);
    rig.until(|rig| rig.get::<Lab>().series.games_played() == 7);
    assert_eq!(
        rig.edit(Knob::Rule(Rule::Speed), "2,5").errand_of(LabAction::Copy),
        Some(Errand::Copy("boulder-bop eater --dots 20 --speed 2.5 --seed 7".into()))
    );
    rig.edit(dots, "9").ask(LabAction::Preset(Preset::NoHeadStart));
    assert_eq!(rig.get::<Lab>().setup.rules, Rules { giant_mass: 0.75, ..default() });
}

#[test]
fn enter_or_a_dialog_keeps_an_edit_and_escape_or_a_bad_value_drops_it() {
    let mut rig = Rig::in_lab(50, 1.0);
    for (digits, code, key, seed) in [
        ("11", KeyCode::Enter, Key::Enter, 11),
        ("12", KeyCode::NumpadEnter, Key::Enter, 12),
        ("13", KeyCode::Escape, Key::Escape, 12),
        ("1.5", KeyCode::Enter, Key::Enter, 12),
    ] {
        rig.edit(Knob::Seed, digits).set_key(code, key.clone(), ButtonState::Pressed).frames(2);
        rig.set_key(code, key, ButtonState::Released).frames(2);
        let lab = rig.get::<Lab>();
        assert_eq!((rig.screen(), lab.setup.seed, &lab.typing), (Screen::Lab, seed, &None));
    }
    assert!(rig.notice().starts_with("seed: must be a whole number"));
    rig.ask(LabAction::Edit(Knob::Seed)).app.world_mut().write_message(Answer("14".into()));
    assert_eq!(rig.frames(2).get::<Lab>().setup.seed, 14);
}

#[test]
fn the_laboratory_is_as_it_was_left() {
    let mut rig = Rig::in_lab(50, 1.0);
    rig.edit(Knob::Seed, "5").press(Action::Title).press(Action::OpenLab);
    let lab = rig.get::<Lab>();
    assert_eq!((lab.setup.rules.dots, lab.setup.seed, &lab.typing), (50, 5, &None));
}

#[test]
fn a_press_selects_a_body_in_its_own_pane_and_a_drag_keeps_it() {
    let mut rig = Rig::in_lab(50, 1.0);
    rig.open_scene("still.csv", "x,y,vx,vy,mass\n300,200,0,0,90\n20,20,0,0,1\n");
    rig.ask(LabAction::ToggleSideBySide).click(Vec2::new(620.0, 320.0));
    assert_eq!(rig.get::<Lab>().selected, Some((1, BodyId(0))));

    let empty = Vec2::new(60.0, 240.0);
    rig.touch(1, TouchPhase::Started, empty).frames(2);
    rig.touch(1, TouchPhase::Moved, empty + 30.0).frames(2);
    rig.touch(1, TouchPhase::Ended, empty + 30.0).frames(2);
    assert_eq!(rig.get::<Lab>().selected, Some((1, BodyId(0))));
    assert_eq!(rig.click(empty).get::<Lab>().selected, None);
}
