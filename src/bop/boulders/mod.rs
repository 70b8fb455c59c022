//! Boulders: what they are worth, and how they set out and land.

pub(crate) mod bosses;
pub(crate) mod damage;
pub(crate) mod fattening;
pub(crate) mod fight;
pub(crate) mod forecast;
pub(crate) mod kinds;
pub(crate) mod laws;
pub(crate) mod rows;
pub(crate) mod steering;
pub(crate) mod veins;

use bevy::{math::DVec2, prelude::*};
use strum::VariantArray;

use self::{
    rows::{KindRow, PLAIN},
    steering::{Drift, OwnVelocity},
    veins::Veins,
};
use super::{
    Kind,
    field::Field,
    ids::ById,
    kind::is_weapon,
    messages::{GameEvent, TickEvent},
    tuning,
};
use crate::physics::{BodyId, Mass, Position, Radius, Velocity};

/// A kind's row. A weapon has the plain boulder's.
pub(crate) fn row(kind: Kind) -> &'static KindRow {
    match kind {
        Kind::Plain | Kind::Missile | Kind::Blast => &PLAIN,
        Kind::Splitter => &kinds::splitter::SPLITTER,
        Kind::Shard => &kinds::splitter::SHARD,
        Kind::Comet => &kinds::COMET,
        Kind::Bouncer => &kinds::BOUNCER,
        Kind::Snowball => &kinds::snowball::SNOWBALL,
        Kind::Geode => &kinds::geode::GEODE,
        Kind::Crystal => &kinds::geode::CRYSTAL,
        Kind::Bomb => &kinds::bomb::BOMB,
        Kind::Lob => &kinds::lob::LOB,
        Kind::Magnet => &kinds::magnet::MAGNET,
        Kind::Hunter => &kinds::hunter::HUNTER,
        Kind::Pebble => &kinds::pebble::PEBBLE,
        Kind::Pet => &kinds::PET,
        Kind::Glutton => &bosses::glutton::GLUTTON,
        Kind::Brood => &bosses::brood::BROOD,
        Kind::Young => &bosses::brood::YOUNG,
        Kind::Twin => &bosses::twins::TWIN,
        Kind::Ogre => &bosses::twins::OGRE,
        Kind::Sapper => &bosses::maw::SAPPER,
        Kind::Maw => &bosses::maw::MAW,
    }
}

/// The kinds that have been introduced by `level`.
pub(crate) fn known_by(level: u32) -> impl Iterator<Item = &'static KindRow> {
    let rows = Kind::VARIANTS.iter().filter(|&&kind| !is_weapon(kind)).map(|&kind| row(kind));
    rows.filter(move |row| row.debut.is_some_and(|debut| debut.level <= level))
}

/// The kind that `level` introduces.
pub(crate) fn debut(level: u32) -> Option<&'static KindRow> {
    known_by(level).find(|row| row.debut.is_some_and(|debut| debut.level == level))
}

#[derive(Component, Clone, Copy, Debug)]
#[require(Drift, Trail, Threat)]
pub(crate) struct Boulder {
    /// How many boulders' worth of rock went into it, itself included.
    pub parts: u32,
    pub meals: u32,
    /// The hits that it takes before any chips it.
    pub crust: u32,
    pub veins: Veins,
    /// How many times its first pace it has been brought up to.
    haste: f64,
    /// What the others that went into it were worth.
    eaten_points: u64,
}

impl Boulder {
    pub const FRESH: Self = Self {
        parts: 1,
        meals: 0,
        crust: 0,
        veins: Veins { ore: 0, is_in_bet: false },
        haste: 1.0,
        eaten_points: 0,
    };

    /// One that ate before it came, and sets out at the pace that it will keep.
    pub fn well_fed(ore: u32) -> Self {
        let veins = Veins { ore, is_in_bet: false };
        Self { parts: 2, meals: 1, veins, haste: fattening::haste(2), ..Self::FRESH }
    }

    pub fn is_fat(self) -> bool {
        self.parts > 1
    }

    /// Its points, before the streak multiplies them.
    pub fn worth(self, kind: Kind) -> u64 {
        row(kind).points + self.eaten_points
    }

    pub fn hits_to_destroy(self, mass: f64) -> u32 {
        hits_in(mass) + self.crust
    }

    pub fn came_down(self, at: DVec2) -> TickEvent {
        TickEvent::CameDown { at, parts: self.parts, ore: self.veins.ore }
    }

    /// What it becomes by eating a body of this kind and mass, which leaves it weighing `mass`. `veins.rs` has the ore.
    fn after_eating(self, kind: Kind, eaten_mass: f64, mass: f64) -> Self {
        // What one blast can destroy is one part.
        let parts = (eaten_mass / (tuning::CHIP + tuning::CRUMB)).ceil().max(1.0) as u32;
        let crust = self.crust + u32::from(self.meals < tuning::MAX_CRUST);
        Self {
            parts: self.parts + parts,
            meals: self.meals + 1,
            crust: crust.min(tuning::MAX_HITS.saturating_sub(hits_in(mass))),
            eaten_points: self.eaten_points
                + row(kind).points
                + u64::from(parts - 1) * PLAIN.points,
            ..self
        }
    }
}

/// The hits that it takes to chip away so much mass.
fn hits_in(mass: f64) -> u32 {
    ((mass - tuning::CRUMB) / tuning::CHIP).max(0.0) as u32 + 1
}

/// What a boulder will do if it is left alone. `forecast.rs` keeps it up to date.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Threat {
    /// False only if it will surely land clear of every bunker, and empty none.
    pub is_real: bool,
    /// The seconds until it is down among the bunkers.
    pub seconds: f64,
}

impl Threat {
    /// What a boss steers is no threat yet, but the glutton's food will come back as one.
    pub fn has_red_rim(self, kind: Kind, is_steered_by_boss: bool) -> bool {
        self.is_real && (!is_steered_by_boss || kind == Kind::Plain)
    }
}

/// A boulder as it sets out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub kind: Kind,
    pub from: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

impl Throw {
    pub(super) fn spawn(self, commands: &mut Commands, id: BodyId) -> Entity {
        let size = (Radius(self.radius), Mass(self.radius * self.radius));
        let motion = (Position(self.from), Velocity(self.velocity), OwnVelocity(self.velocity));
        let mut boulder = commands.spawn((Boulder::FRESH, id, self.kind, motion, size));
        (row(self.kind).behaviours)(&mut boulder);
        boulder.id()
    }
}

/// Makes a boulder another kind, with that kind's behaviours as well as those that it has.
pub(super) fn turn_into(boulder: &mut EntityCommands, kind: Kind) {
    (row(kind).behaviours)(boulder.insert(kind));
}

/// The velocity that leads from `from` to `to` while falling at `fall`.
pub(super) fn falling_towards(from: DVec2, to: DVec2, fall: f64) -> DVec2 {
    (to - from) * (fall / (from.y - to.y))
}

/// The velocity that leads from `from` to `to` on a lob's arc, when it sets out rising at `up`.
pub(super) fn lobbed_towards(field: &Field, from: DVec2, to: DVec2, up: f64) -> DVec2 {
    let apex = field.y(tuning::LOB_APEX);
    let rise = apex - from.y;
    let seconds = 2.0 * rise / up * (1.0 + ((apex - to.y) / rise).sqrt());
    DVec2::new((to.x - from.x) / seconds, up)
}

pub(super) fn land(
    mut commands: Commands,
    field: Res<Field>,
    boulders: Query<(&BodyId, Entity, &Boulder, &Position, &Velocity, &Radius)>,
    mut events: MessageWriter<GameEvent>,
    mut tick_events: MessageWriter<TickEvent>,
) {
    for (_, entity, boulder, position, velocity, &Radius(radius)) in boulders.iter().by_id() {
        // One that has been drawn out of the field, and is still going, would hold the level up.
        let beyond = field.overshoot(position.0);
        if beyond.length() > 3.0 * radius
            && beyond.dot(velocity.0) > 0.0
            && position.y > field.ground
        {
            commands.entity(entity).despawn();
        } else if position.y - radius <= field.ground {
            commands.entity(entity).despawn();
            let at = position.with_y(field.ground);
            events.write(GameEvent::Landed { at, radius });
            tick_events.write(boulder.came_down(at));
        }
    }
}

/// The straight pieces that a boulder's centre has covered in this tick, each as its two ends.
#[derive(Component, Default)]
pub(super) struct Trail(pub Vec<[DVec2; 2]>);
