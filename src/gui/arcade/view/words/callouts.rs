//! Words that rise for a moment from where something happened.

use bevy::prelude::*;

use super::{Label, Labels, Rank};
use crate::gui::{
    arcade::view::UpdateDrawings,
    kit::{palette, text},
    services::saves::Saves,
};

const SECONDS: f32 = 1.1;
const FADING_SECONDS: f32 = 0.15;
/// How fast they rise.
const PACE: f32 = 42.0;
/// Two of a kind that begin this near each other, and this soon, become one.
const MERGING_DISTANCE: f32 = 170.0;
const MERGING_SECONDS: f32 = 0.6;
/// A chain is named from this link on.
const LONG_CHAIN: u32 = 4;

#[derive(Component)]
pub struct Callout {
    pub message: Said,
    pub at: Vec2,
    pub colour: Color,
    pub size: f32,
    pub age: f32,
}

#[derive(Clone, PartialEq)]
pub enum Said {
    Words(String),
    /// A running total, which follows a chain from link to link.
    Points {
        points: u64,
        link: u32,
    },
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (merge, rise).chain().in_set(UpdateDrawings));
}

impl Callout {
    /// Takes an earlier one into itself, if the two are near and of a kind.
    fn absorb(&mut self, earlier: &Self) -> bool {
        let is_near = self.at.distance(earlier.at) < MERGING_DISTANCE;
        match (&mut self.message, &earlier.message) {
            (Said::Points { points, link }, &Said::Points { points: before, link: longest })
                if is_near && earlier.age < MERGING_SECONDS =>
            {
                (*points, *link) = (*points + before, longest.max(*link));
                true
            }
            (Said::Words(words), Said::Words(before)) => is_near && words == before,
            _ => false,
        }
    }
}

fn merge(mut commands: Commands, mut callouts: Query<(Entity, &mut Callout)>) {
    let mut all = Vec::from_iter(&mut callouts);
    all.sort_by(|a, b| b.1.age.total_cmp(&a.1.age));
    let mut kept: Vec<(Entity, Mut<Callout>)> = Vec::new();
    for (entity, mut callout) in all {
        if callout.age == 0.0 {
            let absorbed = kept.extract_if(.., |(_, earlier)| callout.absorb(earlier));
            absorbed.for_each(|(earlier, _)| commands.entity(earlier).despawn());
        }
        kept.push((entity, callout));
    }
}

fn rise(
    mut commands: Commands,
    (time, saves): (Res<Time>, Res<Saves>),
    mut callouts: Query<(Entity, &mut Callout)>,
    mut labels: ResMut<Labels>,
) {
    let motion = if saves.settings().reduced_motion { 0.0 } else { 1.0 };
    for (entity, mut callout) in &mut callouts {
        callout.age += time.delta_secs();
        let Callout { ref message, at, colour, size, age } = *callout;
        if age > SECONDS {
            commands.entity(entity).despawn();
            continue;
        }
        let (rank, words) = match *message {
            Said::Words(ref words) if colour == palette::DANGER => (Rank::Alarm, words.clone()),
            Said::Words(ref words) => (Rank::Advice, words.clone()),
            Said::Points { points, link: link @ LONG_CHAIN.. } => {
                (Rank::Score, format!("Chain {link}\n+{}", text::grouped(points)))
            }
            Said::Points { points, .. } => (Rank::Score, format!("+{}", text::grouped(points))),
        };
        // It lands with a bump.
        let size = size * (1.0 + motion * (0.3 - 2.5 * age).max(0.0));
        let label = Label::words(rank, at + Vec2::Y * PACE * motion * age, size, words, colour);
        labels.say(Label {
            opacity: ((SECONDS - age) / FADING_SECONDS).min(1.0),
            ..label.of(entity)
        });
    }
}
