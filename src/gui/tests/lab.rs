//! The laboratory's controls.

use super::*;
use crate::{
    eater::{
        Rule, Rules, Scene, Team,
        experiment::{Experiment, Setup},
        files::games::{self, RowFrame},
    },
    gui::{
        lab::{Errand, Knob, Lab, LabAction, SceneFile},
        notice::Showing,
    },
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

    fn game_time(&self) -> f64 {
        self.get::<Lab>().watched[0].game.time()
    }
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
    let bytes = b"x,y,vx,vy,mass,team\n100,200,600,0,1,pink\n105,200,0,0,0.5,white\n".to_vec();
    rig.app.world_mut().write_message(SceneFile { name: "pass.csv".into(), bytes });
    let lab = rig
        .frames(3)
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
    rig.app.world_mut().write_message(SceneFile {
        name: "bad.csv".into(),
        bytes: b"x,y,vx,vy,mass\n1,1,0,0,0\n".to_vec(),
    });
    let world = rig.frames(3).app.world_mut();
    assert!(
        world
            .query::<&Showing>()
            .single(world)
            .unwrap()
            .text
            .starts_with("bad.csv: line 2, column mass")
    );
    assert!(rig.get::<Lab>().setup.scene.is_none());
}

#[test]
fn the_sample_scenes_open() {
    for sample in [
        &include_bytes!("../../../assets/scenes/near-miss.csv")[..],
        include_bytes!("../../../assets/scenes/underdog.csv"),
    ] {
        assert!(Scene::from_csv(sample, &Rules::default()).unwrap().bodies().len() > 1);
    }
}
