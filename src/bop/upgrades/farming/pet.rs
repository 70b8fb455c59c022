//! Pet: a friend eats the smaller boulders.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        Kind, boulders,
        field::{Field, Share},
        levels::Level,
        messages::{GameEvent, TickEvent},
        run::{Phase, Run},
        tick::{AddToTick, Step},
        upgrade::Upgrade,
    },
    physics::{Mass, Position, Radius, Velocity},
};

/// Its radius and its pace.
const PET: [(f64, f64); 2] = [(26.0, 220.0), (31.0, 300.0)];
/// It bounces between these heights, and is back so many seconds after it is eaten.
const PET_HEIGHTS: [Share; 2] = [Share(0.2875), Share(0.8)];
const PET_ABSENCE: f64 = 6.0;

#[derive(Component)]
pub struct Pet;

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::TricksPrepare, keep_pet).add_to_tick(Step::TricksReact, reward_pet);
}

fn keep_pet(
    mut commands: Commands,
    field: Res<Field>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    pet: Option<Single<(&Position, &mut Velocity), With<Pet>>>,
) {
    let Some((radius, pace)) =
        run.ranked(Upgrade::Pet, PET).filter(|_| run.phase == Phase::Fighting)
    else {
        return;
    };
    let [low, high] = PET_HEIGHTS.map(|share| field.y(share));
    if let Some((position, mut velocity)) = pet.map(Single::into_inner) {
        let way = if velocity.y > 0.0 { high } else { low } - position.y;
        velocity.y = velocity.y.copysign(way);
        level.pet_due = level.time + PET_ABSENCE;
    } else if level.time >= level.pet_due {
        let motion = (Position(DVec2::new(-radius, low)), Velocity(DVec2::new(0.9, 0.44) * pace));
        commands.spawn((
            Pet,
            Kind::Pet,
            run.new_id(),
            motion,
            Radius(radius),
            Mass(radius * radius),
        ));
    }
}

fn reward_pet(
    mut run: ResMut<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Ate { kinds: [Kind::Pet, prey], at, .. } = event {
            run.figures.score += boulders::row(prey).points * run.multiplier();
            events.write(GameEvent::Worked { at, trick: Upgrade::Pet });
        }
    }
}
