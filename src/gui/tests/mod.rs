//! The whole app with no window, driven by the same events that a window sends.

mod aim_help;
mod challenges;
mod controls;
mod faults;
mod feel;
mod input;
mod journey;
mod lab;
mod layout;
mod menus;
mod monkey;
mod notices;
mod reader;
mod returning;
mod same_game;
mod shop;
mod tall_field;
mod unlocks;
mod waiting_runs;
mod widgets;
mod window;
mod words;

use std::time::Duration;

use bevy::{
    camera::RenderTargetInfo,
    ecs::message::Message,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    Launch, NextGame, Output, RunOptions, Screen, Storage,
    arcade::{
        camera::STRIP,
        state::{ArcadeMenu, Countdown},
    },
    probe,
    services::{notice::Showing, saves::Saves},
    title::TitleMenu,
};
use crate::bop::{Figures, run::Run};

/// The wide field fills it above the strip of meters, at a pixel to a unit.
const USUAL_WINDOW: Vec2 = Vec2::new(1200.0, 800.0 + STRIP);
const SMALLEST_WINDOWS: [(f32, f32); 3] = [(360.0, 553.0), (667.0, 320.0), (980.0, 620.0)];

struct TestApp {
    app: App,
    window: Entity,
}

impl TestApp {
    fn new(launch: Launch) -> Self {
        Self::with_storage(launch, Storage::Nowhere)
    }

    fn in_folder(launch: Launch, folder: &tempfile::TempDir) -> Self {
        Self::with_storage(launch, Storage::Folder(folder.path().into()))
    }

    fn playing() -> Self {
        Self::new(Launch::Play(RunOptions { seed: Some(1), ..default() }))
    }

    fn with_storage(launch: Launch, storage: Storage) -> Self {
        let mut app = super::app(launch, storage, Output::Headless);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut game = Self { app, window };
        game.set_frame_rate(60.0);
        game.frames(1).resize(USUAL_WINDOW, 1.0);
        game
    }

    fn set_frame_rate(&mut self, rate: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            1.0 / rate,
        )));
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Runs long frames until `holds`.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        self.set_frame_rate(10.0);
        assert!((0..3000).any(|_| holds(self.frames(1))), "it never came to that");
        self.set_frame_rate(60.0);
        self
    }

    /// Waits until a menu is up and takes presses.
    #[track_caller]
    fn until_menu(&mut self, menu: ArcadeMenu) -> &mut Self {
        self.until(|game| game.menu() == Some(menu) && !game.buttons().is_empty())
    }

    fn resize(&mut self, size: Vec2, pixel_ratio: f32) {
        let physical_size = (size * pixel_ratio).as_uvec2();
        let world = self.app.world_mut();
        let resolution = &mut world.get_mut::<Window>(self.window).unwrap().resolution;
        resolution.set_scale_factor(pixel_ratio);
        resolution.set_physical_resolution(physical_size.x, physical_size.y);
        for mut camera in world.query::<&mut Camera>().iter_mut(world) {
            camera.computed.target_info =
                Some(RenderTargetInfo { physical_size, scale_factor: pixel_ratio });
        }
        self.frames(3);
    }

    /// Sends an event both ways that winit does.
    fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) -> &mut Self {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
        self
    }

    fn click(&mut self, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frames(3)
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    fn set_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        })
    }

    /// Holds a key of a US keyboard.
    fn hold_key(&mut self, key: KeyCode, frames: u32) -> &mut Self {
        let meaning = match (key, format!("{key:?}").strip_prefix("Key")) {
            (_, Some(letter)) => Key::Character(letter.to_lowercase().into()),
            (KeyCode::Period, _) => Key::Character(".".into()),
            (KeyCode::Escape, _) => Key::Escape,
            (KeyCode::Enter | KeyCode::NumpadEnter, _) => Key::Enter,
            (KeyCode::Space, _) => Key::Space,
            (KeyCode::Backspace, _) => Key::Backspace,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        self.set_key(key, meaning.clone(), ButtonState::Pressed).frames(frames);
        self.set_key(key, meaning, ButtonState::Released).frames(3)
    }

    fn key(&mut self, key: KeyCode) -> &mut Self {
        self.hold_key(key, 1)
    }

    fn plug_in_gamepad(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.frames(2);
        gamepad
    }

    fn hold_pad(&mut self, gamepad: Entity, button: GamepadButton, frames: u32) -> &mut Self {
        for (value, frames) in [(1.0, frames), (0.0, 3)] {
            self.app.world_mut().write_message(RawGamepadEvent::from(
                RawGamepadButtonChangedEvent::new(gamepad, button, value),
            ));
            self.frames(frames);
        }
        self
    }

    /// The name of each control on screen, with where it is in the window, in reading order.
    fn buttons(&mut self) -> Vec<(String, Rect)> {
        let mut buttons = self.app.world_mut().run_system_cached(probe::controls).unwrap();
        buttons.sort_by_key(|(_, rect)| (rect.min.y as i32, rect.min.x as i32));
        buttons
    }

    #[track_caller]
    fn place_of(&mut self, name: &str) -> Rect {
        let buttons = self.buttons();
        let found = buttons.iter().find(|(found, _)| found == name);
        found.unwrap_or_else(|| panic!("{name} is not among {buttons:?}")).1
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        let centre = self.place_of(name).center();
        self.click(centre)
    }

    #[track_caller]
    fn assert_fits(&mut self, size: Vec2) {
        let window = Rect { min: Vec2::ZERO, max: size };
        for (name, rect) in [self.frames(3).buttons(), self.texts()].concat() {
            assert_eq!(window.union(rect), window, "{size}: {name}");
        }
    }

    /// Goes on from a pause, and waits out the countdown.
    fn resume(&mut self) -> &mut Self {
        self.press("Resume").until(|game| game.get::<Countdown>().count().is_none())
    }

    fn notice(&mut self) -> Option<String> {
        let world = self.frames(3).app.world_mut();
        world.query::<&Showing>().single(world).ok().map(|notice| notice.text.clone())
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    fn menu(&self) -> Option<ArcadeMenu> {
        self.app.world().get_resource::<State<ArcadeMenu>>().map(|menu| **menu)
    }

    fn title_menu(&self) -> Option<TitleMenu> {
        self.app.world().get_resource::<State<TitleMenu>>().map(|menu| **menu)
    }

    fn figures(&self) -> Figures {
        self.get::<Run>().figures
    }
}
