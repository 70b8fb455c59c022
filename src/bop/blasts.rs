//! Blasts, which swell, hold and fade.

use bevy::{math::DVec2, prelude::*};

use super::{
    Kind,
    field::Field,
    messages::Shot,
    tuning::{BLAST_FADE, BLAST_HOLD, BLAST_SWELL, TICK},
};
use crate::physics::{BodyId, Position, Radius};

#[derive(Component, Debug)]
pub(crate) struct Blast {
    pub full_radius: f64,
    /// Negative while it waits to go off.
    pub age: f64,
    /// How many it takes off each boulder that it touches.
    pub chips: u32,
    /// The missile that set it off, directly or down a chain. A bunker's explosion has none.
    pub shot: Option<Shot>,
    /// Its place in that chain; 0 for the missile's own blast.
    pub link: u32,
    /// Whether it is where one of the player's missiles burst, and not a lesser or a later blast.
    pub is_missiles_own: bool,
    /// A blast hits each boulder once.
    pub(crate) has_hit: Vec<Entity>,
}

impl Blast {
    pub(crate) fn new(full_radius: f64, shot: Option<Shot>) -> Self {
        Self {
            full_radius,
            age: 0.0,
            chips: 1,
            shot,
            link: 0,
            is_missiles_own: false,
            has_hit: Vec::new(),
        }
    }

    pub(crate) fn at(self, centre: DVec2, id: BodyId) -> impl Bundle {
        (self, id, Kind::Blast, Position(centre))
    }

    /// Whether it is the player's doing, but neither a missile's own nor a link of a chain.
    pub fn is_lesser(&self) -> bool {
        self.shot.is_some() && self.link == 0 && !self.is_missiles_own
    }

    pub fn radius_at(&self, age: f64) -> f64 {
        let swelling = (age / BLAST_SWELL).clamp(0.0, 1.0);
        let fading = ((age - BLAST_SWELL - BLAST_HOLD) / BLAST_FADE).clamp(0.0, 1.0);
        self.full_radius * swelling * (2.0 - swelling) * (1.0 - fading * fading)
    }
}

/// Sets each blast's radius, which then holds for the whole tick.
pub(crate) fn swell_and_fade(
    mut commands: Commands,
    field: Res<Field>,
    mut blasts: Query<(Entity, &mut Blast, &mut Radius)>,
) {
    for (entity, mut blast, mut radius) in &mut blasts {
        blast.age += TICK * field.pace;
        radius.0 = blast.radius_at(blast.age);
        if radius.0 <= 0.0 && blast.age > BLAST_SWELL {
            commands.entity(entity).despawn();
        }
    }
}
