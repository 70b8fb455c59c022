//! The whole app with no window, driven by the same events that a window sends.

mod faults;
mod lab;
mod monkey;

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
    Launch, Output, Storage,
    actions::{Action, PressGuard},
    screens::{Menu, Screen},
};
use crate::bop::{Figures, run::Run};

struct Rig {
    app: App,
    window: Entity,
}

impl Rig {
    fn new(launch: Launch) -> Self {
        Self::with_storage(launch, Storage::Nowhere)
    }

    fn playing() -> Self {
        Self::new(Launch::Play { seed: Some(1) })
    }

    fn with_storage(launch: Launch, storage: Storage) -> Self {
        let mut app = super::app(launch, storage, Output::Headless);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut rig = Self { app, window };
        rig.set_frame_rate(60.0);
        rig.frames(1).resize(Vec2::new(1200.0, 800.0), 1.0);
        rig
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
    fn until_menu(&mut self, menu: Menu) -> &mut Self {
        self.until(|rig| rig.menu() == menu && !rig.get::<PressGuard>().is_up())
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
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        })
    }

    fn hold_key(&mut self, key: KeyCode, frames: u32) -> &mut Self {
        let unnamed = Key::Unidentified(NativeKey::Unidentified);
        self.set_key(key, unnamed.clone(), ButtonState::Pressed).frames(frames);
        self.set_key(key, unnamed, ButtonState::Released).frames(3)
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

    /// Each button on screen, with where it is in the window.
    fn buttons(&mut self) -> Vec<(Action, Rect)> {
        let world = self.app.world_mut();
        let ratio = world.get::<Window>(self.window).unwrap().scale_factor();
        let mut buttons = world.query::<(&Action, &ComputedNode, &UiGlobalTransform)>();
        let rect = |node: &ComputedNode, place: &UiGlobalTransform| {
            Rect::from_center_size(place.translation / ratio, node.size() / ratio)
        };
        buttons.iter(world).map(|(&action, node, place)| (action, rect(node, place))).collect()
    }

    #[track_caller]
    fn press(&mut self, action: Action) -> &mut Self {
        let (_, rect) = self
            .buttons()
            .into_iter()
            .find(|&(found, _)| found == action)
            .expect("the button is on screen");
        self.click(rect.center())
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

    fn menu(&self) -> Menu {
        **self.get::<State<Menu>>()
    }

    fn figures(&self) -> Figures {
        self.get::<Run>().figures
    }
}
