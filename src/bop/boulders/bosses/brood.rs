//! The second boss drops young, and calls them back. She heals by eating them, as any boulder would.

use bevy::{math::DVec2, prelude::*};

use super::Rhythm;
use crate::{
    bop::{
        Kind,
        boulders::{
            self, Throw,
            rows::{BOSS, Fall, KindRow, SPECIAL, debut_on},
            steering::Homes,
        },
        field::Field,
        messages::{Act, GameEvent},
        run::Run,
        tick::{AddToTick, Step},
        tuning::{ACTIVE_HEIGHT, TICK},
    },
    physics::{BodyId, Position, Radius, Velocity},
};

pub const BROOD: KindRow = KindRow {
    kind: Kind::Brood,
    radius: 74.0..75.0,
    max_mass: 7000.0,
    chip: 110.0,
    crumb: 2000.0,
    fall: Fall::Fixed(17.0),
    points: 2500,
    debut: debut_on(10, "The brood heals on her young: burst them as they come home"),
    behaviours: |boulder| {
        boulder.insert(Broods {
            young: Kind::Young,
            count: 4,
            calls_after: 2.8,
            rhythm: Rhythm::every(5.5),
        });
    },
    ..BOSS
};

pub const YOUNG: KindRow = KindRow {
    kind: Kind::Young,
    radius: 17.0..18.0,
    max_mass: 540.0,
    points: 40,
    debut: None,
    spares_own_kind: true,
    ..SPECIAL
};

const OUTWARD: f64 = 85.0;
const HOMEWARD: f64 = 120.0;
/// Between two neighbours in a litter, in radians.
const FAN: f64 = 0.62;

/// Drops young on each beat, and some seconds later calls back those that live, to eat them.
#[derive(Component, Clone, Copy)]
pub struct Broods {
    pub young: Kind,
    pub count: u32,
    pub calls_after: f64,
    pub rhythm: Rhythm,
}

impl Broods {
    pub fn is_calling(&self) -> bool {
        self.rhythm.beats > 0 && self.rhythm.elapsed >= self.calls_after
    }
}

#[derive(Component, Clone, Copy)]
pub struct YoungOf(pub Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::Steer, call_young).add_to_tick(Step::BossesThrow, hatch);
}

fn hatch(
    mut commands: Commands,
    field: Res<Field>,
    mut run: ResMut<Run>,
    mut mothers: Query<(&BodyId, Entity, &mut Broods, &Position, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, mother, mut broods, &Position(at), size) in mothers.iter_mut().sort::<&BodyId>() {
        let was_calling = broods.is_calling();
        if at.y < field.y(ACTIVE_HEIGHT) && broods.rhythm.advance(TICK) {
            let (kind, radius) = (broods.young, boulders::row(broods.young).radius.start);
            for place in 0..broods.count {
                let (sin, cos) =
                    libm::sincos(FAN * (f64::from(place) - f64::from(broods.count - 1) / 2.0));
                let way = DVec2::new(sin, -cos);
                let throw = Throw {
                    kind,
                    from: at + way * (size.0 + radius + 4.0),
                    velocity: way * OUTWARD,
                    radius,
                };
                let young = throw.spawn(&mut commands, run.new_id());
                commands.entity(young).insert(YoungOf(mother));
            }
            events.write(GameEvent::Acted { at, act: Act::Hatched });
        } else if broods.is_calling() && !was_calling {
            events.write(GameEvent::Acted { at, act: Act::Called });
        }
    }
}

fn call_young(
    mut commands: Commands,
    mothers: Query<(&Broods, &Position)>,
    mut young: Query<(Entity, &YoungOf, &Position, &mut Velocity)>,
) {
    for (entity, &YoungOf(mother), position, mut velocity) in &mut young {
        match mothers.get(mother) {
            // One that has turned for home keeps going, even as the next litter is dropped.
            Ok((broods, home))
                if broods.is_calling() || velocity.dot(home.0 - position.0) > 0.0 =>
            {
                let wanted = (home.0 - position.0).normalize_or_zero() * HOMEWARD;
                velocity.0 = velocity.lerp(wanted, 5.0 * TICK);
            }
            Ok(_) => {}
            Err(_) => {
                velocity.y = -OUTWARD;
                commands.entity(entity).remove::<YoungOf>().insert(Homes);
            }
        }
    }
}
