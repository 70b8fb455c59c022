//! The laboratory's controls.

use super::*;
use crate::{
    eater::{
        Collisions, Game, Rules, Scene, Team,
        experiment::Experiment,
        files::{
            eat_log,
            games::{GameRow, Layout},
        },
        hash::Fnv1a,
        play::GameState,
        setup::Setup,
        workers::Workers,
    },
    gui::{
        kit::text_field::{EditEnd, Editing},
        laboratory::{
            panes::{self, Comparison},
            record::Record,
            selection::Selection,
            series::Series,
            setup::{LabSetup, Pane},
        },
        services::platform::{OpenedFile, PlatformRequest},
    },
    physics::{BodyId, Mass, Position},
};

const PINNED_HASH: &str = include_str!("../../../tests/pinned-hash.txt").trim_ascii();

impl TestApp {
    pub(super) fn in_lab(dots: u32, speed: f64) -> Self {
        Self::new(Launch::Eater(Setup {
            rules: Rules { dots, speed, ..default() },
            scene: None,
            seed: 7,
        }))
    }

    /// What a button asks of the platform.
    fn request_of(&mut self, name: &str) -> Option<PlatformRequest> {
        #[derive(Resource, Default)]
        struct Asked(Option<PlatformRequest>);
        let keep = |mut requests: ResMut<Messages<PlatformRequest>>, mut asked: ResMut<Asked>| {
            asked.0 = requests.drain().last().or(asked.0.take());
        };
        self.app.init_resource::<Asked>().add_systems(Last, keep);
        self.press(name).app.world_mut().resource_mut::<Asked>().0.take()
    }

    fn until_winner(&mut self) -> &mut Self {
        self.until(|game| panes::are_over(game.app.world()))
    }

    /// Types over a field, and leaves the edit open.
    pub(super) fn edit(&mut self, field: &str, typed: &str) -> &mut Self {
        self.press(field);
        for character in typed.chars() {
            let key = Key::Character(character.to_string().into());
            self.set_key(KeyCode::Digit1, key.clone(), ButtonState::Pressed);
            self.set_key(KeyCode::Digit1, key, ButtonState::Released);
        }
        self.frames(2)
    }

    fn open_scene(&mut self, name: &str, text: &str) -> &mut Self {
        self.app.world_mut().write_message(OpenedFile { name: name.into(), bytes: text.into() });
        self.frames(3)
    }

    pub(super) fn setup(&self) -> &Setup {
        &self.get::<LabSetup>().game
    }

    fn game_time(&self) -> f64 {
        self.get::<GameState>().time
    }

    fn winner(&self) -> Option<Team> {
        self.get::<GameState>().outcome.clone()?.winner
    }

    fn compared<R: Resource>(&self) -> &R {
        self.get::<Comparison>().world.resource()
    }

    fn games_played(&self) -> u64 {
        self.get::<Series>().games_played()
    }
}

#[test]
fn the_game_on_screen_is_in_the_apps_world_and_takes_writes_from_its_systems() {
    let mut game = TestApp::in_lab(50, 1.0);
    assert_eq!(game.count::<Position>(), game.get::<GameState>().bodies_left);
    let fatten_a_dot = |mut bodies: Query<(&BodyId, &mut Mass)>| {
        bodies.iter_mut().filter(|(id, _)| id.0 >= 3).for_each(|(_, mut mass)| mass.0 = 500.0)
    };
    game.app.world_mut().run_system_cached(fatten_a_dot).unwrap();
    assert_eq!(game.until_winner().winner(), Some(Team::White));
}

#[test]
fn the_marks_of_meals_hold_in_a_pause_and_fade_with_single_steps() {
    let oldest = |game: &TestApp| game.get::<Record>().traces.front().map(|trace| trace.age);
    let mut game = TestApp::in_lab(300, 5.0);
    game.until(|game| oldest(game).is_some()).press("Step");
    let paused = oldest(&game);
    assert_eq!(oldest(game.frames(5)), paused);
    assert!(oldest(game.press("Step")) > paused);
}

#[test]
fn changing_speed_in_mid_game_or_replaying_gives_the_same_log_and_counts_once() {
    let mut game = TestApp::in_lab(300, 1.0);
    for _ in 0..4 {
        game.frames(7).press("speed +");
    }
    for _ in 0..2 {
        let hash = game.until_winner().get::<Record>().hash;
        assert_eq!((hash.to_string().as_str(), game.games_played()), (PINNED_HASH, 1));
        game.press("Same again");
    }
    assert_eq!(
        game.request_of("Copy command"),
        Some(PlatformRequest::Copy("boulder-bop eater --dots 300 --speed 25 --seed 7".into()))
    );
}

#[test]
fn pause_holds_and_a_step_is_one_tick() {
    let mut game = TestApp::in_lab(50, 6.0);
    let paused_at = game.press("Pause").game_time();
    assert_eq!(game.frames(9).game_time(), paused_at);
    assert!((game.press("Step").frames(9).game_time() - paused_at - 0.1).abs() < 1e-9);
}

#[test]
fn side_by_side_each_pane_gives_the_command_lines_log() {
    let mut game = TestApp::in_lab(300, 25.0);
    game.press("Side by side").until_winner();
    let rules = Rules { collisions: Collisions::Frames, ..game.setup().rules.clone() };
    let mut meals = Vec::new();
    Game::new(&rules, &Scene::random(&rules, 7).unwrap())
        .unwrap()
        .finish(|meal| meals.push(meal))
        .unwrap();
    let frames = Fnv1a::of(&[eat_log::header(), eat_log::lines(&meals)].concat());
    assert_eq!(game.get::<Record>().hash.to_string(), PINNED_HASH);
    assert_eq!(game.compared::<Record>().hash, frames);
    // What `simulate --dots 300 --seed 7 --speed 25 --collisions frames` prints.
    assert_eq!(frames.to_string(), "518de3f95535040b");
}

#[test]
fn side_by_side_counts_each_contact_that_frames_jumps_over() {
    let mut game = TestApp::in_lab(50, 1.0);
    // They pass through each other once within the first tick, and are too slow to meet again soon.
    game.open_scene(
        "pass.csv",
        "x,y,vx,vy,mass,team\n100,200,600,0,1,pink\n105,200,0,0,0.5,white\n",
    )
    .press("Side by side")
    .until(|game| game.compared::<GameState>().time > 0.3);
    assert_eq!(game.winner(), Some(Team::Pink));
    assert_eq!(
        (game.compared::<GameState>().bodies_left, game.compared::<Record>().misses),
        (2, 1)
    );
}

#[test]
fn a_series_saves_the_file_that_experiment_would_and_can_be_cancelled() {
    let mut game = TestApp::in_lab(30, 1.0);
    let played = game.press("series +").press("series +").press("Run").press("Run").games_played();
    assert!(played < 10_000 && game.frames(5).games_played() == played);

    (0..5).fold(&mut game, |game, _| game.press("series −")).press("Run");
    game.until(|game| game.games_played() == 30);
    let experiment = Experiment {
        combinations: vec![Rules { dots: 30, ..default() }],
        scene: None,
        master_seed: 7,
        games: 30,
    };
    let mut bytes = Layout::PRESENT.header();
    let jobs = (0..30).map(|place| experiment.job(place));
    Workers { threads: 1, with_history: false }
        .play::<_, crate::eater::Error>(jobs, &|job| experiment.setup(job), |job, played| {
            bytes.extend(GameRow::new(&experiment, job).line(Layout::PRESENT, &played?.result));
            Ok(())
        })
        .unwrap();
    assert_eq!(
        game.request_of("Save CSV"),
        Some(PlatformRequest::Save { name: "eater-games", bytes })
    );
}

#[test]
fn a_bad_scene_is_explained_and_the_game_goes_on() {
    let mut game = TestApp::in_lab(50, 1.0);
    let notice = game.open_scene("bad.csv", "x,y,vx,vy,mass\n1,1,0,0,0\n").notice().unwrap();
    assert!(notice.starts_with("bad.csv: line 2, column mass"), "{notice}");
    assert!(game.setup().scene.is_none());
}

#[test]
fn the_sample_scenes_do_as_they_are_named_and_make_no_series() {
    // The first is dropped on the title screen, after a visit to the laboratory.
    let mut game = TestApp::in_lab(50, 5.0);
    game.press("Title")
        .open_scene("underdog.csv", include_str!("../../../assets/scenes/underdog.csv"));
    assert_eq!(game.until_winner().winner(), Some(Team::White));
    assert!(game.press("Run").notice().unwrap().contains("the same game every time"));

    game.open_scene("near-miss.csv", include_str!("../../../assets/scenes/near-miss.csv"));
    game.press("Side by side").until(|game| game.compared::<Record>().misses > 0);
}

#[test]
fn a_typed_value_counts_before_the_button_that_ends_the_edit() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.edit("series", "7").edit("dots", "20").press("Run");
    game.until(|game| game.games_played() == 7);
    assert_eq!(
        game.edit("speed", "2,5").request_of("Copy command"),
        Some(PlatformRequest::Copy("boulder-bop eater --dots 20 --speed 2.5 --seed 7".into()))
    );
    game.edit("dots", "9").press("No head start");
    assert_eq!(game.setup().rules, Rules { giant_mass: 0.75, ..default() });
}

#[test]
fn enter_tab_or_a_dialog_keeps_an_edit_and_escape_or_a_bad_value_drops_it() {
    let mut game = TestApp::in_lab(50, 1.0);
    for (typed, key, seed) in [
        ("10", KeyCode::Tab, 10),
        ("11", KeyCode::Enter, 11),
        ("12", KeyCode::NumpadEnter, 12),
        ("13", KeyCode::Escape, 12),
        // Outside a field, these letters would mute and start a new game.
        ("many", KeyCode::Enter, 12),
    ] {
        let is_editing =
            game.edit("seed", typed).key(key).app.world().contains_resource::<Editing>();
        assert_eq!(
            (game.screen(), game.setup().seed, is_editing),
            (Screen::Laboratory, seed, false)
        );
    }
    assert!(game.notice().unwrap().starts_with("seed: "));
    EditEnd::Replace("14".into()).apply(game.press("seed").app.world_mut());
    assert_eq!(game.frames(2).setup().seed, 14);
}

#[test]
fn the_laboratory_is_as_it_was_left_and_its_game_keeps_its_log() {
    let mut game = TestApp::in_lab(300, 25.0);
    let left_at = game.frames(9).press("Pause").game_time();
    game.edit("series", "5").press("Title").press("Play").frames(200).press("Pause");
    game.app.insert_resource(NextState::Pending(Screen::Laboratory));
    assert_eq!((game.frames(3).get::<Series>().length, game.game_time()), (5, left_at));
    assert_eq!(game.press("Pause").until_winner().get::<Record>().hash.to_string(), PINNED_HASH);
}

#[test]
fn a_press_selects_a_body_in_its_own_pane_and_a_drag_keeps_it() {
    let mut game = TestApp::in_lab(50, 1.0);
    game.open_scene("still.csv", "x,y,vx,vy,mass\n300,200,0,0,90\n20,20,0,0,1\n");
    game.press("Side by side").click(Vec2::new(620.0, 320.0));
    let selected = Some((Pane::Comparison, BodyId(0)));
    assert_eq!(game.get::<Selection>().body, selected);

    let empty = Vec2::new(60.0, 240.0);
    game.touch(1, TouchPhase::Started, empty).frames(2);
    game.touch(1, TouchPhase::Moved, empty + 30.0).frames(2);
    game.touch(1, TouchPhase::Ended, empty + 30.0).frames(2);
    assert_eq!(game.get::<Selection>().body, selected);
    assert_eq!(game.click(empty).get::<Selection>().body, None);
}
