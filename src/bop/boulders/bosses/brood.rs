//! The second boss. Her young circle her as a shield, and close in. A chain through them opens her, and
//! those that live heal her.

use std::f64::consts::TAU;

use bevy::{math::DVec2, prelude::*};

use super::volleys::Hurler;
use crate::{
    bop::{
        Kind,
        boulders::{
            fight::{Boss, Fight},
            rows::{BOSS, BossRow, KindRow, SPECIAL, Volley::*, debut_on},
            steering::{OwnVelocity, SteeredByBoss},
        },
        messages::{Act, GameEvent, Stage, TickEvent},
        tuning::{CHAIN_BLAST_RADIUS, TICK},
    },
    physics::Position,
};

pub const BROOD: KindRow = KindRow {
    kind: Kind::Brood,
    radius: 74.0..75.0,
    points: 2000,
    debut: debut_on(10, "Wait until her young huddle: a chain through them opens her"),
    boss: Some(BossRow {
        name: "The Brood",
        advice: "Wait until her young huddle",
        hits: 7,
        open_seconds: 4.5,
        spit_parts: 2,
        moves: [
            &[(0.0, Flanks(Kind::Young)), (1.5, Flanks(Kind::Young)), (3.0, Flanks(Kind::Young))],
            &[(0.0, Pairs), (2.2, Pairs)],
            &[(0.0, Flanks(Kind::Young)), (1.2, Pairs), (2.6, Flanks(Kind::Young))],
        ],
    }),
    behaviours: |boulder| {
        boulder.insert(Broods::default());
    },
    ..BOSS
};

pub const YOUNG: KindRow = KindRow {
    kind: Kind::Young,
    noun: "one of the brood's young",
    radius: 17.0..18.0,
    max_mass: 540.0,
    points: 40,
    debut: None,
    spares_own_kind: true,
    // Any wider, and a stray shot would run round the ring before it huddles, and waste it.
    chain_radius: Some(CHAIN_BLAST_RADIUS),
    ..SPECIAL
};

const LITTER: u32 = 12;
/// The ring's radius by its age in seconds. It is too wide for a chain until they huddle, and at the end she eats them.
const RING: [(f64, f64); 5] =
    [(0.0, 185.0), (3.5, 185.0), (HUDDLE[0], 102.0), (HUDDLE[1], 102.0), (9.4, 0.0)];
/// It lasts until a hand has finished another shot, and a missile has climbed the tall field.
const HUDDLE: [f64; 2] = [4.8, 8.6];
/// In radians a second. Any faster, and the wide ring would carry one after another into a blast.
const SPIN: f64 = 0.12;
/// A chain of this length opens her, if it runs through her young as they huddle.
pub const OPENING_LINK: u32 = 5;

#[derive(Component, Default)]
#[require(Boss)]
pub struct Broods {
    /// The seconds since the ring hatched.
    ring_age: f64,
}

impl Broods {
    pub fn is_huddled(&self) -> bool {
        (HUDDLE[0]..HUDDLE[1]).contains(&self.ring_age)
    }
}

/// One of the ring, with the angle that it hatched at.
#[derive(Component)]
#[require(SteeredByBoss)]
pub struct Circles(f64);

/// From the mother to where one of the ring belongs.
fn place_in_ring(&Circles(angle): &Circles, age: f64) -> DVec2 {
    let span = RING.array_windows().find(|[_, (end, _)]| age < *end);
    let radius = span.map_or(0.0, |&[(start, from), (end, to)]| {
        from + (to - from) * (age - start) / (end - start)
    });
    let (sin, cos) = libm::sincos(angle + SPIN * age);
    DVec2::new(cos, sin) * radius
}

pub(crate) fn hatch(
    fight: If<Res<Fight>>,
    mother: Single<(&mut Broods, &Position)>,
    mut hurler: Hurler,
) {
    let (mut broods, &Position(at)) = mother.into_inner();
    if fight.is_at(Stage::Attacking, 0.0) {
        broods.ring_age = 0.0;
        for place in 0..LITTER {
            let circles = Circles(TAU * f64::from(place) / f64::from(LITTER));
            hurler
                .throw(Kind::Young, at + place_in_ring(&circles, 0.0), DVec2::ZERO)
                .insert(circles);
        }
        hurler.events.write(GameEvent::Acted { at, act: Act::Hatched });
    }
}

pub(crate) fn circle(
    mother: Single<(&mut Broods, &Position)>,
    mut ring: Query<(&Circles, &Position, &mut OwnVelocity)>,
    mut events: MessageWriter<GameEvent>,
) {
    let (mut broods, &Position(at)) = mother.into_inner();
    if ring.is_empty() {
        return;
    }
    let was_huddled = broods.is_huddled();
    broods.ring_age += TICK;
    if broods.is_huddled() && !was_huddled {
        events.write(GameEvent::Acted { at, act: Act::Huddled });
    }
    for (circles, position, mut velocity) in &mut ring {
        velocity.0 = (at + place_in_ring(circles, broods.ring_age) - position.0) / TICK;
    }
}

pub(crate) fn open_or_heal(
    mut fight: If<ResMut<Fight>>,
    mut tick_events: MessageReader<TickEvent>,
    mother: Single<(&Broods, &Position)>,
    ring: Query<(), With<Circles>>,
    mut events: MessageWriter<GameEvent>,
) {
    let (mother, &Position(at)) = *mother;
    for &event in tick_events.read() {
        match event {
            TickEvent::Smashed { kind: Kind::Young, link: OPENING_LINK.., .. }
                if fight.stage == Stage::Attacking && mother.ring_age > HUDDLE[0] - 0.5 =>
            {
                fight.enter(Stage::Open)
            }
            TickEvent::Smashed { kind: Kind::Young, link: OPENING_LINK, .. }
                if fight.stage == Stage::Attacking =>
            {
                events.write(GameEvent::Acted { at, act: Act::ChainedTooSoon });
            }
            TickEvent::Ate { kinds: [Kind::Brood, Kind::Young], at, .. }
                if fight.stage != Stage::Dying =>
            {
                fight.heal();
                events.write(GameEvent::Acted { at, act: Act::Healed });
            }
            _ => {}
        }
    }
    if fight.is_past(Stage::Attacking, HUDDLE[0]) && ring.is_empty() {
        fight.enter(Stage::WindingUp);
    }
}
