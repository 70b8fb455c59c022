//! Random clicks, keys, touches, resizes and changes of focus, through the whole app.

use std::collections::HashSet;

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    window::{WindowFocused, WindowOccluded},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::bop::challenges::Attempt;

impl TestApp {
    fn do_anything(&mut self, rng: &mut Xoshiro256PlusPlus, gamepad: Entity) {
        use {GamepadButton::*, KeyCode::*};
        let window = self.window;
        let size = self.app.world().get::<Window>(window).unwrap().size();
        let point = size * Vec2::new(rng.random_range(-0.1..1.1), rng.random_range(-0.1..1.1));
        match rng.random_range(0..20) {
            0..7 => {
                // The large crowd is slow, and adds nothing here.
                let mut buttons = self.buttons();
                buttons.retain(|(name, _)| name != "Large crowd");
                self.click(buttons.choose(rng).map_or(point, |(_, rect)| rect.center()))
            }
            7..9 => self.click(point),
            9..12 => self.key(
                *[
                    Escape, Space, Enter, Tab, KeyP, KeyM, KeyN, KeyR, Period, KeyL, ArrowDown,
                    ArrowLeft,
                ]
                .choose(rng)
                .unwrap(),
            ),
            12 => {
                let keys = [
                    Key::Character("7".into()),
                    Key::Character(".".into()),
                    Key::Character("é".into()),
                    Key::Backspace,
                    Key::Enter,
                ];
                self.set_key(F24, keys.choose(rng).unwrap().clone(), ButtonState::Pressed)
            }
            13..15 => {
                let phases = [
                    TouchPhase::Started,
                    TouchPhase::Moved,
                    TouchPhase::Ended,
                    TouchPhase::Canceled,
                ];
                self.touch(rng.random_range(0..3), *phases.choose(rng).unwrap(), point)
            }
            15 => self.hold_pad(
                gamepad,
                *[South, East, Start, DPadUp, DPadRight].choose(rng).unwrap(),
                1,
            ),
            16 => {
                let y = rng.random_range(-9.0..9.0);
                self.send(MouseWheel {
                    unit: MouseScrollUnit::Line,
                    x: 0.0,
                    y,
                    window,
                    phase: TouchPhase::Moved,
                })
            }
            17 => self
                .send(WindowFocused { window, focused: rng.random() })
                .send(WindowOccluded { window, occluded: rng.random_bool(0.2) }),
            _ => {
                let sizes = [
                    (1.0, 1.0),
                    (3.0, 900.0),
                    (390.0, 844.0),
                    (844.0, 390.0),
                    (1200.0, 800.0),
                    (1200.0, 800.0),
                    (2560.0, 1440.0),
                ];
                self.resize(
                    Vec2::from(*sizes.choose(rng).unwrap()),
                    rng.random_range(1..=2_u8).into(),
                );
                self
            }
        }
        .frames(1);
    }

    /// Runs the schedule of Bevy's layout, which `engine/idle.rs` may skip. Gives each visible node's size and place.
    fn lay_out(&mut self) -> Vec<(ComputedNode, UiGlobalTransform)> {
        let world = self.app.world_mut();
        world.run_schedule(PostUpdate);
        let mut nodes = world.query::<(&ComputedNode, &UiGlobalTransform)>();
        let visible = nodes.iter(world).filter(|(node, _)| !node.is_empty());
        visible.map(|(&node, &place)| (node, place)).collect()
    }

    /// Finds the way to the title screen by Escape and the Title button, and counts what exists there.
    fn go_home(&mut self) -> [usize; 3] {
        for id in 0..3 {
            self.touch(id, TouchPhase::Canceled, Vec2::ZERO);
        }
        self.resize(Vec2::new(1200.0, 800.0), 1.0);
        for _ in 0..9 {
            // A notice may be over the button.
            if self.menu() != Some(ArcadeMenu::Pause) || self.notice().is_some() {
                self.key(KeyCode::Escape)
            } else if self.app.world().contains_resource::<Attempt>() {
                self.press("Challenges")
            } else {
                self.press("Title").press("Leave")
            };
        }
        assert_eq!(self.title_menu(), Some(TitleMenu::Main), "the screen is stuck");
        // A new game's first moment is the same every time.
        NextGame::default().play(&mut self.app.world_mut().commands(), ArcadeMenu::None);
        self.frames(8);
        let entities = self.app.world().entities().count_spawned() as usize;
        [entities, self.get::<Assets<Mesh>>().len(), self.get::<Assets<Image>>().len()]
    }
}

#[test]
fn a_monkey_causes_no_panic_no_stuck_screen_and_no_growth() {
    let (mut game, mut rng) = (TestApp::new(Launch::Title), Xoshiro256PlusPlus::seed_from_u64(1));
    let gamepad = game.plug_in_gamepad();
    game.set_frame_rate(10.0);
    let mut visited = HashSet::new();
    let counts: [_; 12] = std::array::from_fn(|round| {
        game.app.world_mut().insert_resource(NextState::Pending(
            [Screen::Title, Screen::Laboratory, Screen::Arcade][round % 3],
        ));
        for _ in 0..120 {
            game.do_anything(&mut rng, gamepad);
            visited.insert((game.screen(), game.menu(), game.title_menu()));
        }
        game.go_home()
    });
    assert!(visited.len() >= 6, "{visited:?}");
    // Drawings and font atlases are made on first use, so the counts may creep, but only a little.
    assert!(
        counts[11].iter().zip(counts[5]).all(|(&late, early)| late <= early + 20),
        "{counts:?}"
    );
}

#[test]
fn a_layout_that_is_skipped_would_have_changed_nothing() {
    let (mut game, mut rng) = (TestApp::new(Launch::Title), Xoshiro256PlusPlus::seed_from_u64(2));
    let gamepad = game.plug_in_gamepad();
    // A change to this node, which has no height, forces a layout.
    let spare = game.app.world_mut().spawn(Node::default()).id();
    let width = |game: &TestApp| game.app.world().get::<ComputedNode>(spare).unwrap().size.x;
    for screen in [Screen::Title, Screen::Laboratory, Screen::Arcade] {
        game.app.world_mut().insert_resource(NextState::Pending(screen));
        for step in 0..80 {
            game.do_anything(&mut rng, gamepad);
            let (before, old_width) = (game.lay_out(), width(&game));
            *game.app.world_mut().get_mut(spare).unwrap() =
                Node { min_width: px(10 + 90 * (step % 2)), height: px(0), ..default() };
            assert!(game.lay_out() == before, "{screen:?}, step {step}");
            assert_ne!(width(&game), old_width, "the layout was skipped again");
        }
    }
}
