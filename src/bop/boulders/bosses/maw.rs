//! The last boss, which only sappers can hurt. These friendly bombs make for it, and thieves fall to eat them.

use bevy::{math::DVec2, prelude::*};

use super::volleys::Hurler;
use crate::{
    bop::{
        Kind,
        boulders::{
            Throw, falling_towards,
            fight::{Boss, Fight},
            kinds::bomb::BOMB,
            rows::{BOSS, BossRow, KindRow, Volley::*, debut_on},
            steering::DrawnTo,
        },
        field::Share,
        messages::{Act, GameEvent, Stage, TickEvent},
        tuning::TICK,
    },
    physics::Position,
};

pub const MAW: KindRow = KindRow {
    kind: Kind::Maw,
    radius: 92.0..93.0,
    points: 5000,
    debut: debut_on(
        20,
        "Missiles feed it, and friendly bombs hurt it: shoot the thieves that would eat them",
    ),
    boss: Some(BossRow {
        name: "The Maw",
        advice: "Shoot the rocks, spare the smiling bombs",
        hits: 2,
        open_seconds: 0.0,
        spit_parts: 2,
        moves: [&[(0.5, Spit)], &[(0.5, Spit), (2.0, Fat(2))], &[(0.5, Spit), (1.5, Fat(3))]],
    }),
    behaviours: |boulder| {
        boulder.insert(Devours::default());
    },
    ..BOSS
};

pub const SAPPER: KindRow =
    KindRow { kind: Kind::Sapper, radius: 16.0..17.0, points: 0, debut: None, ..BOMB };

/// A sapper sets out this often, and this far below the maw.
const SAPPER_INTERVAL: f64 = 3.4;
const SAPPER_DROP: Share = Share(0.3);
const LOWEST_SAPPER: Share = Share(0.325);
/// How long it takes from the side of the field to the maw's middle.
const SAPPER_SECONDS: f64 = 6.4;
/// The thieves of each phase: how long after the sapper sets out each would catch it, and its radius.
const THIEVES: [&[(f64, f64)]; 3] =
    [&[(3.5, 18.0)], &[(2.7, 18.0), (3.9, 18.0)], &[(2.7, 18.0), (3.9, 27.0)]];

#[derive(Component, Default)]
#[require(Boss)]
pub struct Devours {
    sappers_sent: usize,
    seconds_to_next: f64,
}

pub(crate) fn send_sappers(
    fight: If<Res<Fight>>,
    maw: Single<(Entity, &mut Devours, &Position)>,
    sappers: Query<(), With<DrawnTo>>,
    mut hurler: Hurler,
) {
    let ((maw, mut devours, &Position(mouth)), field) = (maw.into_inner(), *hurler.field);
    devours.seconds_to_next -= TICK;
    // Never more than this phase needs, so that none is left over for the next.
    let is_needed = fight.stage == Stage::Attacking && sappers.count() < fight.health as usize;
    if !is_needed || devours.seconds_to_next > 0.0 {
        return;
    }
    let side = devours.sappers_sent % 2;
    *devours = Devours { sappers_sent: devours.sappers_sent + 1, seconds_to_next: SAPPER_INTERVAL };
    let height = (mouth.y - field.y(SAPPER_DROP)).max(field.y(LOWEST_SAPPER));
    let from = DVec2::new([-20.0, field.size.x + 20.0][side], height);
    let course = (mouth - from) / SAPPER_SECONDS;
    hurler.throw(Kind::Sapper, from, course).insert(DrawnTo(maw));
    hurler.events.write(GameEvent::Arrived { at: from, kind: Kind::Sapper });
    for &(seconds, radius) in *fight.of_phase(&THIEVES) {
        let theft = from + course * seconds;
        let fall = (field.size.y + radius - theft.y) / seconds;
        let velocity = falling_towards(theft, field.bunker(2 * side), fall);
        hurler.spawn(Throw {
            kind: Kind::Plain,
            from: theft - velocity * seconds,
            velocity,
            radius,
        });
    }
}

/// A sapper hurts it, and a missile mends it. Without that, firing at everything would do as well as sparing it.
pub(crate) fn digest(
    mut fight: If<ResMut<Fight>>,
    mut tick_events: MessageReader<TickEvent>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        match event {
            _ if fight.boss != Kind::Maw || fight.stage != Stage::Attacking => {}
            TickEvent::Ate { kinds: [Kind::Maw, Kind::Sapper], at, .. } => {
                fight.hurt(1);
                events.write(GameEvent::Acted { at, act: Act::Choked });
            }
            TickEvent::MissileSwallowed => fight.heal(),
            _ => {}
        }
    }
}
