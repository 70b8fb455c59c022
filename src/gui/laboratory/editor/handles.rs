//! Dragging a scene's bodies in the arena: by the middle to move, and by two handles to aim and resize.

use bevy::{math::DVec2, prelude::*};

use super::{Editor, bodies, tidy};
use crate::{
    eater::{Body, Rules, analysis::scale::short},
    gui::laboratory::game::{camera::zoom::View, setup::LabSetup},
    physics::Growth,
};

/// How near a press must be to what it takes hold of, in pixels.
const REACH: f32 = 22.0;
/// How far the handles keep from the rim, in pixels, so that a small body can still be grabbed.
const CLEARANCE: f32 = 26.0;
/// An arrow is as long as its body goes in this many seconds.
const ARROW_SECONDS: f64 = 0.4;

/// A press at this pixel of the arena, which takes hold of whatever is near.
#[derive(Event, Clone, Copy)]
pub struct Grab {
    pub pixel: Vec2,
    pub view: View,
}

/// The part being dragged, and its offset from the pointer at the press.
#[derive(Resource, Default)]
pub struct Grip(Option<(Part, Vec2)>);

#[derive(Clone, Copy)]
enum Part {
    Middle,
    Arrow,
    Rim,
}

/// Where a body and its handles are on the canvas.
pub struct Handles {
    pub middle: Vec2,
    pub radius: f32,
    pub arrow: Vec2,
    pub rim: Vec2,
}

impl Handles {
    pub fn of(body: &Body, growth: Growth, view: View) -> Self {
        let (middle, radius) = (view.pixel(body.position), view.length(growth.radius(body.mass)));
        let ahead = view.pixels(body.velocity * ARROW_SECONDS);
        let out = ahead.normalize_or(Vec2::X) * (radius + CLEARANCE);
        Self { middle, radius, arrow: middle + out + ahead, rim: middle - out }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>().add_observer(grab);
}

fn grab(press: On<Grab>, lab: Res<LabSetup>, mut editor: ResMut<Editor>, mut grip: ResMut<Grip>) {
    let (Grab { pixel, view }, growth) = (*press, lab.game.rules.growth);
    let handles = editor.selected(&lab).into_iter().flat_map(|(id, body)| {
        let Handles { arrow, rim, .. } = Handles::of(body, growth, view);
        [(id, Part::Arrow, arrow, 0.0), (id, Part::Rim, rim, 0.0)]
    });
    let middles = bodies(&lab).iter().enumerate().map(|(id, body)| {
        let Handles { middle, radius, .. } = Handles::of(body, growth, view);
        (id, Part::Middle, middle, radius)
    });
    let gaps = handles.chain(middles).map(|(id, part, at, radius)| {
        (id, part, at - pixel, (at.distance(pixel) - radius).max(0.0))
    });
    let nearest = gaps.filter(|&(.., gap)| gap < REACH).min_by(|a, b| a.3.total_cmp(&b.3));
    grip.0 = nearest.map(|(_, part, offset, _)| (part, offset));
    if let Some((id, ..)) = nearest {
        editor.selected = id;
    }
}

impl Grip {
    pub fn has_hold(&self) -> bool {
        self.0.is_some()
    }

    /// Moves, aims or resizes `body`, so that what is held follows the pointer to `pixel`.
    pub(super) fn drag(&self, body: &mut Body, rules: &Rules, pixel: Vec2, view: View) {
        let Some((part, offset)) = self.0 else {
            return;
        };
        let point = view.point(pixel + offset);
        let way = point - body.position;
        let beyond = way.length() - f64::from(CLEARANCE) / view.scale;
        match part {
            Part::Middle => body.position = tidy(point).clamp(DVec2::ZERO, rules.arena),
            Part::Arrow => {
                let pace = (beyond - rules.growth.radius(body.mass)).max(0.0) / ARROW_SECONDS;
                body.velocity = tidy(way.normalize_or_zero() * pace);
            }
            Part::Rim => {
                let radius = beyond.max(0.5 / view.scale);
                let mass = rules.growth.mass(radius);
                body.mass = short(mass, 3).parse().unwrap_or(mass);
            }
        }
    }
}
