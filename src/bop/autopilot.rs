//! A bot at the controls. It plays through the same intents as a person: late, and a little off.

use std::f64::consts::TAU;

use bevy::{ecs::query::QueryItem, math::DVec2, prelude::*};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    bots::{Bot, Player, Shopping},
    boulders::{Boulder, coming_meal, hits_to_destroy},
    bunkers::{Bunker, nearest_armed},
    kinds::{self, Splits},
    messages::Intents,
    run::{Phase, RngStream, Run},
    tuning,
    upgrades::Upgrade,
};
use crate::physics::{BodyId, Clock, Courses, Kind, Mass, Radius, Velocity};

/// How long a bot looks at the upgrades on offer, so that someone watching can too.
const READING_TIME: f64 = 1.5;

struct Skill {
    /// Seconds from seeing to firing.
    reaction: f64,
    /// The root-mean-square distance between where it means to fire and where it does.
    error: f64,
    /// How much of its target's motion it allows for.
    lead: f64,
}

/// A boulder as a bot sees it.
struct Sighting {
    id: BodyId,
    /// Where the bot expects it when a missile fired now would burst.
    aim: DVec2,
    flight: f64,
    seconds_to_land: f64,
    threatens: bool,
    hits_to_go: usize,
}

/// A bot at the controls of the present game.
#[derive(Resource)]
pub(crate) struct Autopilot {
    bot: Bot,
    rng: Xoshiro256PlusPlus,
    /// The shot that it has decided on, and when its finger gets there.
    pending: Option<(f64, DVec2)>,
    /// Boulders that it counts as dealt with, each until it would see that it missed.
    claimed: Vec<(BodyId, f64)>,
    reading_until: Option<f64>,
}

impl Autopilot {
    pub fn take_over(world: &mut World, bot: Bot) {
        let rng = world.resource::<Run>().rng(RngStream::Bot);
        world.insert_resource(Self {
            bot,
            rng,
            pending: None,
            claimed: Vec::new(),
            reading_until: None,
        });
    }

    fn choose(&mut self, offer: &[Upgrade]) -> Option<Upgrade> {
        let any = offer.choose(&mut self.rng).copied();
        match self.bot.shopping {
            Shopping::Only(upgrade) | Shopping::Prefer(upgrade) if offer.contains(&upgrade) => {
                Some(upgrade)
            }
            Shopping::Any | Shopping::Prefer(_) => any,
            Shopping::Nothing | Shopping::Only(_) => None,
        }
    }

    fn decide(
        &mut self,
        sightings: &[Sighting],
        skill: &Skill,
        has_spare: bool,
        reach: f64,
        now: f64,
    ) {
        let is_open = |seen: &&Sighting| {
            self.claimed.iter().filter(|(id, _)| *id == seen.id).count() < seen.hits_to_go
        };
        let open: Vec<_> = sightings.iter().filter(is_open).collect();
        let plans = open.iter().map(|&first| {
            let chain =
                if self.bot.seeks_chains { chain_from(first, &open, reach) } else { vec![first] };
            let urgency = |seen: &&Sighting| {
                if seen.threatens { 1.0 + 8.0 / seen.seconds_to_land.max(0.5) } else { 0.3 }
            };
            (chain.iter().map(urgency).sum::<f64>(), chain)
        });
        let plans = plans.filter(|(_, chain)| has_spare || chain.iter().any(|seen| seen.threatens));
        let Some((_, chain)) = plans.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let settled = now + chain[0].flight + tuning::BLAST_SWELL;
        self.claimed.extend(
            chain.iter().zip(0..).map(|(seen, link)| (seen.id, settled + 0.15 * f64::from(link))),
        );
        // A normal error in two dimensions, by Box and Muller's method.
        let miss = skill.error * (-libm::log(1.0 - self.rng.random::<f64>())).sqrt();
        let (sin, cos) = libm::sincos(self.rng.random_range(0.0..TAU));
        self.pending = Some((now + skill.reaction, chain[0].aim + DVec2::new(cos, sin) * miss));
    }
}

/// The boulders that a hit on `first` would reach, link by link.
fn chain_from<'a>(first: &'a Sighting, others: &[&'a Sighting], reach: f64) -> Vec<&'a Sighting> {
    let mut chain = vec![first];
    let mut next = 0;
    while let Some(&link) = chain.get(next) {
        next += 1;
        for &other in others.iter().filter(|_| link.hits_to_go == 1) {
            if other.aim.distance(link.aim) < reach && chain.iter().all(|seen| seen.id != other.id)
            {
                chain.push(other);
            }
        }
    }
    chain
}

type BoulderSeen = (
    &'static BodyId,
    Entity,
    &'static Kind,
    &'static Velocity,
    &'static Radius,
    &'static Mass,
    Has<Splits>,
);

pub(super) fn play(
    mut autopilot: ResMut<Autopilot>,
    clock: Res<Clock>,
    courses: Courses,
    run: Res<Run>,
    mut intents: ResMut<Intents>,
    bunkers: Query<&Bunker>,
    boulders: Query<BoulderSeen, With<Boulder>>,
) {
    let now = clock.now();
    if let Phase::Choosing(offer) = &run.phase {
        if now >= *autopilot.reading_until.get_or_insert(now + READING_TIME) {
            intents.choice = Some(autopilot.choose(offer));
            (autopilot.reading_until, autopilot.pending) = (None, None);
        }
        return;
    }
    let skill = match autopilot.bot.player {
        Player::Idle => return,
        Player::Random => {
            let share = DVec2::new(autopilot.rng.random(), autopilot.rng.random());
            return intents.shots.push(share * tuning::FIELD);
        }
        Player::Novice => Skill { reaction: 0.6, error: 40.0, lead: 0.3 },
        Player::Skilled => Skill { reaction: 0.25, error: 10.0, lead: 1.0 },
    };
    intents
        .shots
        .extend(autopilot.pending.take_if(|(due, _)| *due <= now).map(|(_, target)| target));
    autopilot.claimed.retain(|&(_, until)| until > now);
    if autopilot.pending.is_some() {
        return;
    }

    let speed = run.boosted(tuning::MISSILE_SPEED, Upgrade::FasterMissiles);
    let ammunition = bunkers.iter().map(|bunker| bunker.ammunition).sum::<u32>();
    let sight = |(&id, entity, &kind, velocity, radius, mass, splits): QueryItem<BoulderSeen>| {
        let course = courses.get(entity)?;
        let at = |time| course.position_at(time);
        let is_in_sight = at(now).cmpge(DVec2::ZERO).all()
            && at(now).cmple(tuning::FIELD.with_y(autopilot.bot.ceiling)).all();
        let will_eat = || {
            let others = boulders.iter().filter(|&(_, other, ..)| other != entity);
            others
                .filter_map(|(_, other, &kind, ..)| Some((courses.get(other)?, kind)))
                .any(|other| coming_meal((course, kind), other).is_some())
        };
        if !is_in_sight || autopilot.bot.lets_fatten && !kinds::row(kind).is_boss && will_eat() {
            return None;
        }
        let (mut aim, mut flight) = (at(now), 0.0);
        for _ in 0..3 {
            flight = skill.reaction + nearest_armed(bunkers, aim)?.turret().distance(aim) / speed;
            aim = at(now + skill.lead * flight);
        }
        let seconds_to_land = (at(now).y - tuning::BUNKERS[0].y) / -velocity.y;
        let landing = at(now + seconds_to_land.max(0.0)).x;
        // A slanting boulder clips a bunker well before the point where it would land.
        let margin =
            tuning::TARGET_SENSITIVITY * (1.0 + (velocity.x / velocity.y).abs()) + radius.0;
        let is_on_course = bunkers
            .iter()
            .any(|bunker| bunker.stands() && (bunker.centre().x - landing).abs() < margin);
        let hits_to_go = hits_to_destroy(mass);
        Some(Sighting {
            id,
            aim,
            flight,
            seconds_to_land,
            threatens: is_on_course || splits,
            hits_to_go,
        })
    };
    let sightings: Vec<_> = boulders.iter().sort::<&BodyId>().filter_map(sight).collect();
    let reach =
        run.boosted(tuning::CHAIN_BLAST_RADIUS, Upgrade::LongerChains) + kinds::PLAIN.radius.start;
    autopilot.decide(&sightings, &skill, ammunition > tuning::MAGAZINE, reach, now);
}
