//! Pet: a friend eats the smaller boulders.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        Build, Kind, boulders,
        field::{Field, Share},
        messages::{GameEvent, TickEvent},
        run::{Phase, Run},
        tick::{AddToTick, Step},
        upgrade::Upgrade,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{Clock, Mass, Position, Radius, Velocity},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Pet",
    "A friend eats whatever is smaller",
    Effect::Trick(Build::Farming, "Your friend is larger and quicker"),
);

/// Its radius and its pace.
const PET: [(f64, f64); 2] = [(26.0, 220.0), (31.0, 300.0)];
/// It bounces between these heights, and is back so many seconds after it is eaten.
const PET_HEIGHTS: [Share; 2] = [Share(0.2875), Share(0.8)];
const PET_ABSENCE: f64 = 6.0;

#[derive(Component)]
pub struct Pet;

/// When a pet that has been eaten comes back.
#[derive(Resource, Default)]
struct PetDue(f64);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PetDue>()
        .add_to_tick(Step::TricksPrepare, keep_pet)
        .add_to_tick(Step::TricksReact, reward_pet);
}

fn keep_pet(
    mut commands: Commands,
    field: Res<Field>,
    mut run: ResMut<Run>,
    clock: Res<Clock>,
    mut due: ResMut<PetDue>,
    pet: Option<Single<(&Position, &mut Velocity), With<Pet>>>,
) {
    // Each level's clock starts again from zero.
    if clock.now() == 0.0 {
        due.0 = 0.0;
    }
    let Some((radius, pace)) =
        run.ranked(Upgrade::Pet, PET).filter(|_| run.phase == Phase::Fighting)
    else {
        return;
    };
    let [low, high] = PET_HEIGHTS.map(|share| field.y(share));
    if let Some((position, mut velocity)) = pet.map(Single::into_inner) {
        let way = if velocity.y > 0.0 { high } else { low } - position.y;
        velocity.y = velocity.y.copysign(way);
        due.0 = clock.now() + PET_ABSENCE;
    } else if clock.now() >= due.0 {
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
            run.figures.score += run.pay(boulders::row(prey).points);
            events.write(GameEvent::Worked { at, trick: Upgrade::Pet });
        }
    }
}
