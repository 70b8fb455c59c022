//! The laboratory's controls.

mod editor;
mod join;
mod keeping;
mod lesson;
mod reach;
mod rules;
mod series;
mod show;
mod timeline;
mod tour;

use super::*;
use crate::{
    eater::{Game, Rules, Scene, Team, files::eat_log, hash::Fnv1a, play::GameState, setup::Setup},
    gui::{
        kit::canvas::Canvas,
        laboratory::{
            drawer::Drawer,
            game::{
                camera::zoom::{View, Zoom},
                panes::{self, Comparison},
                record::Record,
                setup::{LabSetup, Pane},
            },
            series::{SeriesList, watched::Watched},
        },
        services::platform::{FileKind, OpenedFile, PlatformRequest},
    },
    views::Views,
};

const LAPTOP: Vec2 = Vec2::new(1366.0, 768.0);
const UPRIGHT: Vec2 = Vec2::new(390.0, 844.0);
const SIDEWAYS: Vec2 = Vec2::new(844.0, 390.0);
const PINNED_HASH: &str = include_str!("../../../../tests/pinned-hash.txt").trim_ascii();

/// The hash that `simulate` prints.
fn log_hash(rules: &Rules, scene: &Scene) -> Fnv1a {
    let mut meals = Vec::new();
    Game::new(rules, scene).unwrap().finish(|meal| meals.push(meal)).unwrap();
    Fnv1a::of(&[eat_log::header(), eat_log::lines(&meals)].concat())
}

impl TestApp {
    pub(super) fn in_lab(dots: u32, speed: f64) -> Self {
        Self::under(Rules { dots, speed, ..default() })
    }

    fn under(rules: Rules) -> Self {
        let mut game =
            Self::new(Launch::Eater(Setup { rules, scene: None, seed: 7 }, Views::default()));
        game.press("No tour");
        game
    }

    fn from_link(query: &str) -> Self {
        Self::new(crate::launch(crate::cli::view_from_link(query).unwrap()))
    }

    /// Presses each in turn.
    #[track_caller]
    pub(super) fn go(&mut self, names: &[&str]) -> &mut Self {
        names.iter().fold(self, |game, name| game.press(name))
    }

    /// Presses a slider at a place from 0 to 1.
    #[track_caller]
    fn slide(&mut self, name: &str, place: f32) -> &mut Self {
        let rect = self.place_of(name);
        self.click(rect.center().with_x((rect.min.x + 5.0).lerp(rect.max.x - 5.0, place)))
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.touch(1, TouchPhase::Started, from).frames(2);
        for share in [0.5, 1.0] {
            self.touch(1, TouchPhase::Moved, from.lerp(to, share)).frames(2);
        }
        self.touch(1, TouchPhase::Ended, to).frames(3)
    }

    /// How a pane's arena lies on its canvas, and where the canvas's corner is in the window.
    fn arena(&mut self, pane: Pane) -> (View, Vec2) {
        let (zoom, arena) = (*self.get::<Zoom>(), self.setup().rules.arena);
        let world = self.app.world_mut();
        let mut canvases = world.query::<(&Pane, &Canvas, &UiGlobalTransform)>();
        let (_, canvas, place) = canvases.iter(world).find(|(found, ..)| **found == pane).unwrap();
        (zoom.view(arena, canvas.size), place.translation - canvas.size / 2.0)
    }

    /// Where a point of a pane's arena is in the window.
    fn pixel(&mut self, pane: Pane, x: f64, y: f64) -> Vec2 {
        let (view, corner) = self.arena(pane);
        corner + view.pixel((x, y).into())
    }

    /// Each text in view, with its place.
    pub(super) fn texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(
            &Text,
            &ComputedNode,
            &UiGlobalTransform,
            &InheritedVisibility,
            Option<&CalculatedClip>,
        )>();
        let shown = texts.iter(world).filter(|(text, node, _, visible, _)| {
            !text.is_empty() && !node.is_empty() && visible.get()
        });
        shown
            .map(|(text, node, place, _, clip)| {
                (text.0.clone(), probe::part_in_view(node, place, clip))
            })
            .collect()
    }

    pub(super) fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
            || self.words_in_sky().iter().any(|it| it.text.contains(words))
    }

    /// Whether some field holds just this.
    fn has_value(&mut self, value: &str) -> bool {
        let world = self.frames(2).app.world_mut();
        world.query::<&bevy::text::EditableText>().iter(world).any(|text| text.value() == value)
    }

    pub(super) fn has(&mut self, control: &str) -> bool {
        self.buttons().iter().any(|(name, _)| name == control)
    }

    fn saved_by(&mut self, name: &str) -> Vec<u8> {
        match self.request_of(name) {
            Some(PlatformRequest::Save { bytes, .. }) => bytes,
            other => panic!("{other:?}"),
        }
    }

    fn hash(&self) -> Fnv1a {
        self.get::<Record>().hash
    }

    fn drawer(&self) -> Drawer {
        Drawer::of(self.app.world())
    }

    fn until_series_ends(&mut self) -> &mut Self {
        self.while_playing(|game| game.get::<SeriesList>().is_busy())
    }

    /// Waits on the threads that play a series, which take no count of frames.
    fn while_playing(&mut self, is_playing: impl Fn(&Self) -> bool) -> &mut Self {
        self.until(|game| {
            std::thread::sleep(Duration::from_millis(if is_playing(game) { 40 } else { 0 }));
            !is_playing(game)
        })
        .frames(3)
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
        self.app.world_mut().write_message(OpenedFile {
            name: name.into(),
            kind: FileKind::Table,
            bytes: text.into(),
        });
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

    fn games_watched(&self) -> u64 {
        self.get::<Watched>().games_played()
    }
}
