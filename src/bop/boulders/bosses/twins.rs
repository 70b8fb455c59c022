//! The third boss: twins that charge at each other, and can be hurt only then. If they meet, one eats the
//! other and becomes the ogre, which is harder and pays more.

use bevy::prelude::*;

use crate::{
    bop::{
        Kind,
        boulders::{
            Boulder,
            fight::{Boss, Fight},
            rows::{BOSS, BossRow, Company, KindRow, Volley::*, debut_on},
            steering::OwnVelocity,
            turn_into,
        },
        field::{Field, Share},
        ids::ById,
        messages::{Act, GameEvent, Stage, TickEvent},
        tuning::TICK,
    },
    physics::{BodyId, Mass, Position, Radius},
};

pub const TWIN: KindRow = KindRow {
    kind: Kind::Twin,
    radius: 60.0..61.0,
    points: 1500,
    debut: debut_on(15, "Hit them as they charge, or let them meet for a bigger prize"),
    company: Company::Twin,
    boss: Some(BossRow {
        name: "The Twins",
        advice: "Save missiles for their charge",
        hits: 7,
        // A charge ends only when one side has won it.
        open_seconds: f64::INFINITY,
        spit_parts: 2,
        moves: [
            &[(0.0, Toss), (1.2, Toss), (2.4, Spit)],
            &[(0.0, Spit), (1.4, Spit), (2.8, Toss)],
            &[(0.0, Fat(3)), (1.4, Spit), (2.8, Spit)],
        ],
    }),
    behaviours: |boulder| {
        boulder.insert(Twinned::default());
    },
    ..BOSS
};

pub const OGRE: KindRow = KindRow {
    kind: Kind::Ogre,
    radius: 92.0..93.0,
    points: 9000,
    debut: None,
    boss: Some(BossRow {
        name: "The Ogre",
        advice: "Break the fat boulder",
        hits: 8,
        open_seconds: 3.5,
        spit_parts: 2,
        moves: [
            &[(0.0, Flanks(Kind::Plain)), (OGRE_HURLS, Fat(3))],
            &[(0.0, Spit), (OGRE_HURLS, Fat(3))],
            &[(0.0, Pairs), (OGRE_HURLS, Fat(4))],
        ],
    }),
    behaviours: |boulder| {
        boulder.insert(Hurls);
    },
    ..BOSS
};

/// Between charges each waits this far from its side of the field, and goes back there at this pace.
const POST: Share = Share(1.0 / 6.0);
const RETREAT: f64 = 240.0;
/// So many seconds into their attack they bristle, and then they charge.
const BRISTLE_SECONDS: f64 = 4.0;
const CHARGE_SECONDS: f64 = 5.0;
/// The pace of the charge in each phase, as a share of the field's width a second.
const CHARGE_PACES: [Share; 3] = [Share(0.07), Share(0.085), Share(0.1)];
/// How fast a hit knocks a twin back, and how quickly that dies away.
const RECOIL: f64 = 110.0;
const DAMPING: f64 = 3.0;
/// So many seconds into its attack, the ogre hurls the boulder whose breaking opens it.
const OGRE_HURLS: f64 = 2.5;

#[derive(Component, Default)]
#[require(Boss)]
pub struct Twinned {
    /// How fast it is still being knocked back.
    recoil: f64,
}

#[derive(Component)]
#[require(Boss)]
pub struct Hurls;

pub(crate) fn charge(
    mut fight: If<ResMut<Fight>>,
    field: Res<Field>,
    mut twins: Populated<(&BodyId, &mut Twinned, &Position, &mut OwnVelocity)>,
    mut events: MessageWriter<GameEvent>,
) {
    if fight.is_past(Stage::Attacking, CHARGE_SECONDS) {
        fight.enter(Stage::Open);
    }
    let middle = twins.iter().map(|(_, _, position, _)| position.x).sum::<f64>() / 2.0;
    for (_, mut twinned, &Position(at), mut velocity) in twins.iter_mut().by_id() {
        let inwards = (middle - at.x).signum();
        let post = if inwards > 0.0 { field.x(POST) } else { field.size.x - field.x(POST) };
        velocity.x = match fight.stage {
            Stage::Open => inwards * (field.x(*fight.of_phase(&CHARGE_PACES)) - twinned.recoil),
            Stage::Dying => 0.0,
            _ => (4.0 * (post - at.x)).clamp(-RETREAT, RETREAT),
        };
        twinned.recoil *= 1.0 - DAMPING * TICK;
        if fight.is_at(Stage::Attacking, BRISTLE_SECONDS) {
            events.write(GameEvent::Acted { at, act: Act::Bristled });
        }
    }
}

pub(crate) fn take_the_middle(
    field: Res<Field>,
    ogre: Single<(&Position, &mut OwnVelocity), With<Hurls>>,
) {
    let (position, mut velocity) = ogre.into_inner();
    velocity.x = 2.0 * (field.centre().x - position.x);
}

pub(crate) fn recoil_or_merge(
    mut commands: Commands,
    mut fight: If<ResMut<Fight>>,
    mut tick_events: MessageReader<TickEvent>,
    mut twins: Query<(&mut Twinned, &mut Mass, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::Chipped { victim, .. } = event
            && let Ok((mut twinned, ..)) = twins.get_mut(victim)
        {
            twinned.recoil += RECOIL;
        } else if let TickEvent::Ate { eater, kinds: [Kind::Twin, Kind::Twin], at, .. } = event
            && let Ok((_, mut mass, mut radius)) = twins.get_mut(eater)
        {
            (radius.0, mass.0) = (OGRE.radius.start, OGRE.radius.start * OGRE.radius.start);
            turn_into(commands.entity(eater).remove::<Twinned>(), Kind::Ogre);
            events.write(GameEvent::Acted { at, act: Act::Merged });
            fight.boss = Kind::Ogre;
            // A killing blow in the same tick still counts.
            if fight.stage != Stage::Dying {
                fight.health = fight.row().hits;
                fight.enter(Stage::WindingUp);
            }
        }
    }
}

pub(crate) fn open_ogre(
    mut fight: If<ResMut<Fight>>,
    mut tick_events: MessageReader<TickEvent>,
    _ogre: Single<(), With<Hurls>>,
    boulders: Query<&Boulder>,
) {
    let is_broken =
        tick_events.read().any(|event| matches!(event, TickEvent::Smashed { parts: 3.., .. }));
    if !fight.is_past(Stage::Attacking, OGRE_HURLS) {
        return;
    }
    if is_broken {
        fight.enter(Stage::Open);
    } else if boulders.iter().all(|boulder| boulder.parts < 3) {
        fight.enter(Stage::WindingUp);
    }
}
