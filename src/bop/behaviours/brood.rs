//! A mother drops young, and calls them back to eat them. That they heal her is just the law of meals.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        boulders::Throw,
        kinds::{
            self,
            traits::{Broods, Homes, YoungOf},
        },
        messages::{Act, GameEvent},
        run::Run,
        tuning::{ACTIVE_HEIGHT, TICK},
    },
    physics::{BodyId, Position, Radius, Velocity},
};

const OUTWARD: f64 = 85.0;
const HOMEWARD: f64 = 120.0;
/// Between two neighbours in a litter, in radians.
const FAN: f64 = 0.62;

pub fn hatch(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut mothers: Query<(&BodyId, Entity, &mut Broods, &Position, &Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (_, mother, mut broods, &Position(at), size) in mothers.iter_mut().sort::<&BodyId>() {
        let was_calling = broods.is_calling();
        if at.y < ACTIVE_HEIGHT && broods.rhythm.advance(TICK) {
            let (kind, radius) = (broods.young, kinds::row(broods.young).radius.start);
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

pub fn call_young(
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
