//! What the rules have no event for: the last moment before something happens, and the one after a miss.

use bevy::{ecs::entity::EntityHashSet, math::DVec2, prelude::*};

use super::{
    AddDrawings, Layer,
    effects::{Effect, EffectSpawner},
};
use crate::{
    bop::{
        blasts::Blast,
        boulders::{
            Boulder, Threat, fattening::quake_reach, forecast::Meetings, steering::SteeredByBoss,
        },
        bunkers::Bunker,
        challenges::Attempt,
        levels::Level,
        run::{Phase, Run, chains::Chains},
        tuning::{BLAST_HOLD, BLAST_SWELL, TARGET_SENSITIVITY},
    },
    gui::{
        arcade::art::{Prop, UNIT},
        kit::palette,
    },
    physics::{Position, Velocity},
};

/// How many seconds ahead a landing is heralded, and a meal that is a bet.
const LANDING_NOTICE: f64 = 0.9;
const MEAL_NOTICE: f64 = 0.45;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    BeforeStrike,
    BeforeQuake,
    BeforeMeal,
    /// A missile's blast is fading, and that shot has hit nothing.
    AfterMiss,
    /// The last boulder of a level is gone.
    BeforeShop,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Moment>().add_systems(
        Update,
        (herald_landings, herald_meals, mourn_misses, salute).in_set(AddDrawings),
    );
}

/// The bodies that something held of in the last frame.
#[derive(Default)]
struct Noticed(EntityHashSet);

impl Noticed {
    /// Those among `now` that are new.
    fn sift<T>(&mut self, now: impl Iterator<Item = (Entity, T)>) -> Vec<T> {
        let before = std::mem::take(&mut self.0);
        let is_new = |&(body, _): &(Entity, T)| self.0.insert(body) && !before.contains(&body);
        now.filter(is_new).map(|(_, item)| item).collect()
    }
}

/// The ground reddens where a threat will come down, as far as its quake would reach.
fn herald_landings(
    run: Res<Run>,
    boulders: Query<(Entity, &Boulder, &Threat, &Position, &Velocity), Without<SteeredByBoss>>,
    mut noticed: Local<Noticed>,
    mut effects: EffectSpawner,
    mut moments: MessageWriter<Moment>,
) {
    let field = *effects.viewport.field;
    let landings = boulders.iter().filter_map(|(body, boulder, threat, at, velocity)| {
        let is_near = threat.is_real && velocity.y < 0.0 && threat.seconds < LANDING_NOTICE;
        is_near.then_some((body, (at.x + velocity.x * threat.seconds, boulder.parts)))
    });
    for (x, parts) in noticed.sift(landings).into_iter().filter(|_| run.phase == Phase::Fighting) {
        let quake = quake_reach(&field, &run, parts);
        let reach = quake.unwrap_or(2.0 * TARGET_SENSITIVITY) as f32;
        let scales = [0.3, 1.0].map(|share| Vec3::new(share * reach, share * 46.0, UNIT) / UNIT);
        let glow =
            Effect::new(palette::DANGER.with_alpha(0.7), 1.3 * LANDING_NOTICE as f32, scales);
        effects.spawn(Prop::Puff, Layer::Markers.at(DVec2::new(x, field.ground)), glow);
        moments.write(if quake.is_some() { Moment::BeforeQuake } else { Moment::BeforeStrike });
    }
}

fn herald_meals(
    meetings: Res<Meetings>,
    mut noticed: Local<Noticed>,
    mut effects: EffectSpawner,
    mut moments: MessageWriter<Moment>,
) {
    let near = meetings.0.iter().filter(|it| it.is_bet() && it.seconds < MEAL_NOTICE);
    for at in noticed.sift(near.map(|meeting| (meeting.members[0], meeting.at))) {
        effects.ring(at, palette::GOLD, 110.0, 20.0);
        moments.write(Moment::BeforeMeal);
    }
}

fn mourn_misses(
    chains: Res<Chains>,
    blasts: Query<(Entity, &Blast, &Position)>,
    mut noticed: Local<Noticed>,
    mut effects: EffectSpawner,
    mut moments: MessageWriter<Moment>,
) {
    let misses = blasts.iter().filter(|(_, blast, _)| {
        blast.is_missiles_own
            && blast.shot.is_some_and(|shot| !chains.has_hit(shot))
            && blast.age > BLAST_SWELL + BLAST_HOLD
    });
    for at in noticed.sift(misses.map(|(blast, _, position)| (blast, position.0))) {
        effects.debris(at, palette::QUIET.with_alpha(0.5), 5, 70.0);
        moments.write(Moment::AfterMiss);
    }
}

/// Each bunker that stands sends up a firework, unless the sky was a challenge that has been failed.
fn salute(
    (level, run, attempt): (Res<Level>, Res<Run>, Option<Res<Attempt>>),
    bunkers: Query<(Entity, &Bunker)>,
    mut noticed: Local<Noticed>,
    mut effects: EffectSpawner,
    mut moments: MessageWriter<Moment>,
) {
    let is_due =
        level.is_clear() && run.phase == Phase::Fighting && attempt.is_none_or(|it| it.stars() > 0);
    let standing = bunkers.iter().filter(|(_, bunker)| bunker.stands() && is_due);
    let turrets = noticed.sift(standing.map(|(entity, bunker)| (entity, bunker.turret())));
    moments.write_batch(turrets.first().map(|_| Moment::BeforeShop));
    for (from, colour) in turrets.into_iter().zip([palette::PLAYER, palette::ORCHID, palette::LIME])
    {
        let top = from.with_y(0.72 * effects.viewport.field.size.y);
        effects.beam(from, top, colour, 4.0);
        effects.ring(top, colour, 10.0, 130.0);
        effects.sparks(top, colour, 20, 240.0);
    }
}
