//! The last boss, which only bombs can hurt.

use bevy::{math::DVec2, prelude::*};

use super::Rhythm;
use crate::{
    bop::{
        Kind,
        boulders::{
            self, Throw,
            damage::{Blow, Damage},
            falling_towards,
            kinds::bomb::Charges,
            rows::{BOSS, Entry, Fall, KindRow, PLAIN, debut_on},
        },
        bunkers::Bunker,
        field::{Field, Share},
        messages::{Act, GameEvent},
        run::Run,
        tick::{AddToTick, Step},
        tuning::{TARGET_SENSITIVITY, TICK},
    },
    physics::{BodyId, Contact, Position, Radius, Velocity},
};

pub const MAW: KindRow = KindRow {
    kind: Kind::Maw,
    radius: 92.0..93.0,
    max_mass: 0.0,
    fall: Fall::Fixed(9.0),
    points: 8000,
    debut: debut_on(20, "Only bombs hurt the maw: shoot whatever would steal them"),
    entry: Entry::Middle,
    behaviours: |boulder| {
        boulder.insert(Devours { bombs_to_go: 5, rhythm: Rhythm::every(3.0) });
    },
    ..BOSS
};

/// It begins to draw in bombs below this height.
const FEEDING_HEIGHT: Share = Share(0.8875);
/// A bomb sets out this far below it, and no lower than this.
const BOMB_DROP: Share = Share(0.4125);
const LOWEST_BOMB: Share = Share(0.325);
/// How long a bomb takes from the side of the field to the maw's middle.
const BOMB_SECONDS: f64 = 4.6;
/// How long after it sets out each thief would catch it.
const THEFTS: [f64; 2] = [2.6, 1.9];
/// Its last blast clears the sky.
const LAST_BLAST: f64 = 700.0;

/// Swallows missiles, shrugs off blasts, and takes every bunker if it lands. Only what is explosive hurts
/// it. On each beat it draws in a bomb, which other boulders fall to steal.
#[derive(Component, Clone, Copy)]
pub struct Devours {
    pub bombs_to_go: u32,
    pub rhythm: Rhythm,
}

impl Devours {
    /// Near its end, more thieves come for each bomb.
    pub fn is_desperate(&self) -> bool {
        self.bombs_to_go <= 2
    }
}

/// A bomb that keeps heading for what is drawing it in, whatever else tugs at it.
#[derive(Component, Clone, Copy)]
pub struct BaitFor(pub Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::Steer, steer_bait)
        .add_to_tick(Step::BossesThrow, draw_in_bombs)
        .add_to_tick(Step::BossesReact, (choke, swallow_bunkers));
}

fn draw_in_bombs(
    mut commands: Commands,
    field: Res<Field>,
    mut run: ResMut<Run>,
    mut maws: Query<(&BodyId, Entity, &mut Devours, &Position)>,
) {
    for (_, maw, mut devours, position) in maws.iter_mut().sort::<&BodyId>() {
        if position.y > field.y(FEEDING_HEIGHT) || !devours.rhythm.advance(TICK) {
            continue;
        }
        let (side, radius) =
            (devours.rhythm.beats as usize % 2, boulders::row(Kind::Bomb).radius.start);
        let from = DVec2::new(
            [-radius, field.size.x + radius][side],
            (position.y - field.y(BOMB_DROP)).max(field.y(LOWEST_BOMB)),
        );
        let velocity = (position.0 - from) / BOMB_SECONDS;
        let bomb =
            Throw { kind: Kind::Bomb, from, velocity, radius }.spawn(&mut commands, run.new_id());
        commands.entity(bomb).insert(BaitFor(maw));
        for seconds in THEFTS.into_iter().take(1 + usize::from(devours.is_desperate())) {
            let meeting = from + velocity * seconds;
            let velocity = falling_towards(
                meeting,
                field.bunker(2 * side),
                (field.size.y + 20.0 - meeting.y) / seconds,
            );
            let thief = Throw {
                kind: Kind::Plain,
                from: meeting - velocity * seconds,
                velocity,
                radius: PLAIN.radius.start,
            };
            thief.spawn(&mut commands, run.new_id());
        }
    }
}

fn steer_bait(maws: Query<&Position>, mut bombs: Query<(&BaitFor, &Position, &mut Velocity)>) {
    for (&BaitFor(maw), position, mut velocity) in &mut bombs {
        if let Ok(maw) = maws.get(maw) {
            velocity.0 = (maw.0 - position.0).normalize_or_zero() * velocity.length();
        }
    }
}

fn choke(
    mut damage: Damage,
    mut contacts: MessageReader<Contact<Kind>>,
    charges: Res<Charges>,
    mut maws: Query<(&mut Devours, &Position)>,
) {
    damage.begin();
    for &Contact { entities: [maw, eaten], .. } in
        contacts.read().filter(|contact| contact.meal.is_some())
    {
        if charges.0.contains_key(&eaten)
            && !damage.is_gone(maw)
            && let Ok((mut devours, &Position(at))) = maws.get_mut(maw)
        {
            devours.bombs_to_go -= 1;
            damage.events.write(GameEvent::Acted { at, act: Act::Choked });
            if devours.bombs_to_go == 0 {
                let shot = Some(damage.chains.free_shot());
                damage.smash(Blow { victim: maw, at, shot, chips: 0, bonus: 1 }, Some(LAST_BLAST));
            }
        }
    }
}

fn swallow_bunkers(
    field: Res<Field>,
    mut run: ResMut<Run>,
    maws: Query<(&Position, &Radius), With<Devours>>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    // Just before it would strike one of them like any other boulder.
    if maws
        .iter()
        .any(|(position, radius)| position.y - radius.0 < field.bunker(1).y + TARGET_SENSITIVITY)
    {
        events.write_batch(
            bunkers
                .iter_mut()
                .filter(|bunker| bunker.stands())
                .map(|mut bunker| bunker.fall(&mut run, Kind::Maw, 1)),
        );
    }
}
