//! All the words and figures in the sky. In each frame the views say what they would like to show. `layout.rs` finds
//! room for as much as it can, and `drawing.rs` draws that over everything else.

pub mod callouts;
mod drawing;
mod headlines;
mod hints;
mod layout;

use bevy::prelude::*;

use super::UpdateDrawings;
use crate::gui::{
    kit::{frame::Frame, text},
    services::screens::Screen,
};

/// What there is to say in this frame.
#[derive(Resource, Default)]
pub struct Labels(Vec<Label>);

impl Labels {
    pub fn say(&mut self, label: Label) {
        self.0.push(label);
    }
}

/// Which label gets the room when two want it. The first is the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// What a boulder still takes, and what a bunker still holds.
    Threat,
    Alarm,
    Bet,
    Advice,
    Score,
}

pub enum Figure {
    Words(String, Color),
    /// A nugget, and how many.
    Ore(u32),
    /// The hits that something takes, on a badge.
    Hits(u32),
}

/// Figures one above another, which are shown together or not at all.
pub struct Label {
    pub figures: Vec<Figure>,
    pub rank: Rank,
    pub at: Vec2,
    pub place: Place,
    /// The size of its letters, in field units. A small window makes them larger.
    pub size: f32,
    /// What it belongs to, by which it keeps its spot from frame to frame.
    pub owner: Option<Entity>,
    pub opacity: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// On its point if there is room, where it may lie on its owner.
    On,
    /// Clear of a circle of this radius round its point.
    Beside(f32),
}

impl Label {
    pub fn new(rank: Rank, at: Vec2, size: f32, figures: impl Into<Vec<Figure>>) -> Self {
        Self {
            figures: figures.into(),
            rank,
            at,
            place: Place::On,
            size,
            owner: None,
            opacity: 1.0,
        }
    }

    pub fn words(rank: Rank, at: Vec2, size: f32, words: impl Into<String>, colour: Color) -> Self {
        Self::new(rank, at, size, [Figure::Words(words.into(), colour)])
    }

    pub fn of(self, owner: Entity) -> Self {
        Self { owner: Some(owner), ..self }
    }

    pub fn beside(self, radius: f32) -> Self {
        Self { place: Place::Beside(radius), ..self }
    }

    /// The room that it takes, outlines and all.
    fn extent(&self) -> Vec2 {
        let stack = |stack: Vec2, next: Vec2| Vec2::new(stack.x.max(next.x), stack.y + next.y);
        self.size * self.figures.iter().map(Figure::extent).fold(Vec2::ZERO, stack)
    }
}

impl Figure {
    /// The width of a nugget, and of a badge, at a font size of one.
    const NUGGET: f32 = 0.9;
    const BADGE: f32 = 1.3;

    /// At a font size of one.
    fn extent(&self) -> Vec2 {
        const OUTLINES: f32 = 0.2;
        match self {
            Self::Words(words, _) => {
                let width = words.lines().map(text::chisel_width).fold(0.0, f32::max);
                Vec2::new(width + OUTLINES, 1.2 * words.lines().count() as f32 - 0.2)
            }
            Self::Ore(ore) => {
                Vec2::new(Self::NUGGET + text::chisel_width(&ore.to_string()) + OUTLINES, 1.0)
            }
            Self::Hits(hits) => Vec2::new(
                Self::BADGE.max(text::chisel_width(&hits.to_string()) + OUTLINES),
                Self::BADGE,
            ),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    // The game behind the title screen has no words.
    let forget = |mut labels: ResMut<Labels>| labels.0.clear();
    app.init_resource::<Labels>()
        .add_plugins((callouts::plugin, headlines::plugin, hints::plugin))
        .add_systems(
            Update,
            (layout::lay_out.pipe(drawing::draw).run_if(in_state(Screen::Arcade)), forget)
                .chain()
                .after(UpdateDrawings)
                .in_set(Frame::Show),
        );
}
