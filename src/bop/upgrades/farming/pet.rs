//! Pet: a friend hunts the smaller boulders, and dozes after each.

use bevy::{math::DVec2, prelude::*};

use crate::{
    bop::{
        Build, Kind, Upgrade,
        boulders::{self, Boulder, Threat, laws::encounter, steering::nearest_centre},
        field::{Field, Share},
        ids::Ids,
        messages::{GameEvent, TickEvent},
        run::{Phase, Run},
        tuning::TICK,
        upgrades::rows::{Effect, UpgradeRow},
    },
    physics::{Clock, Encounter, Found, Mass, Position, Radius, SpatialQuery, Velocity},
};

pub const ROW: UpgradeRow = UpgradeRow::new(
    "Pet",
    "A friend hunts down smaller threats",
    Effect::Trick(Build::Farming, "Your friend is larger, and dozes less"),
);

/// Its radius, and the seconds for which it dozes after a meal.
const PET: [(f64, f64); 2] = [(26.0, 4.0), (31.0, 2.5)];
const HUNTING_PACE: f64 = 330.0;
/// It waits at the first height, and hunts what has fallen below the second.
const HOME: Share = Share(0.3);
const HUNTING_HEIGHT: Share = Share(0.55);
/// It steps out of the way of a heavier boulder that comes this near.
const WARINESS: f64 = 190.0;
/// It is back so many seconds after it is eaten.
const ABSENCE: f64 = 6.0;

#[derive(Component)]
pub struct Pet {
    /// The seconds until it hunts again.
    pub doze: f64,
}

/// When a pet that has been eaten comes back.
#[derive(Resource, Default)]
pub struct PetDue(f64);

pub(crate) fn bring_back(
    mut commands: Commands,
    (field, clock): (Res<Field>, Res<Clock>),
    run: Res<Run>,
    mut ids: ResMut<Ids>,
    mut due: ResMut<PetDue>,
    pets: Query<(), With<Pet>>,
) {
    let Some((radius, _)) =
        run.by_copies(Upgrade::Pet, PET).filter(|_| run.phase == Phase::Fighting)
    else {
        return;
    };
    // Each level's clock starts again from zero.
    let is_new_level = clock.now() == 0.0;
    if !pets.is_empty() {
        due.0 = clock.now() + ABSENCE;
    } else if is_new_level || clock.now() >= due.0 {
        let place = Position(DVec2::new(-radius, field.y(HOME)));
        commands.spawn((
            Pet { doze: 0.0 },
            Kind::Pet,
            ids.issue(),
            place,
            Radius(radius),
            Mass(radius * radius),
        ));
    }
}

pub(crate) fn hunt(
    field: Res<Field>,
    space: SpatialQuery<Kind>,
    pet: Single<(&mut Pet, &Position, &Mass, &mut Velocity)>,
    boulders: Query<(&Boulder, &Threat, &Mass, &Velocity), Without<Pet>>,
) {
    let (mut pet, &Position(at), size, mut velocity) = pet.into_inner();
    pet.doze -= TICK;
    let is_danger =
        |body: Found<Kind>| boulders.get(body.entity).is_ok_and(|(_, _, mass, _)| mass.0 >= size.0);
    let is_prey = |Found { entity, kind, position, .. }| {
        let is_in_reach = field.contains(position) && position.y < field.y(HUNTING_HEIGHT);
        // A fat one's ore is the player's.
        let is_fair_game = boulders.get(entity).is_ok_and(|(boulder, threat, mass, _)| {
            threat.is_real && !boulder.is_fat() && mass.0 < size.0
        });
        is_in_reach && is_fair_game && encounter(Kind::Pet, kind) == Encounter::Meal
    };
    let place_and_motion = |body: Option<Found<Kind>>| {
        let (.., motion) = boulders.get(body?.entity).ok()?;
        Some((body?.position, motion.0))
    };
    let danger = nearest_centre(&space, at, WARINESS, is_danger);
    let prey = nearest_centre(&space, at, f64::INFINITY, is_prey).filter(|_| pet.doze <= 0.0);
    let wanted = if let Some((place, motion)) = place_and_motion(danger) {
        let aside = motion.perp().normalize_or(DVec2::X);
        aside * HUNTING_PACE.copysign(aside.dot(at - place))
    } else if let Some((place, motion)) = place_and_motion(prey) {
        let meeting = place + motion * place.distance(at) / HUNTING_PACE;
        (meeting - at).normalize_or_zero() * HUNTING_PACE
    } else {
        (field.centre().with_y(field.y(HOME)) - at).clamp_length_max(HUNTING_PACE / 3.0)
    };
    velocity.0 = velocity.lerp(wanted, 8.0 * TICK);
}

pub(crate) fn reward(
    mut run: ResMut<Run>,
    mut tick_events: MessageReader<TickEvent>,
    mut pets: Query<&mut Pet>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Ate { eater, kinds: [Kind::Pet, prey], at, .. } = event
            && run.phase == Phase::Fighting
        {
            run.figures.score += run.pay(boulders::row(prey).points);
            if let (Ok(mut pet), Some((_, doze))) =
                (pets.get_mut(eater), run.by_copies(Upgrade::Pet, PET))
            {
                pet.doze = doze;
            }
            events.write(GameEvent::Worked { at, trick: Upgrade::Pet });
        }
    }
}
