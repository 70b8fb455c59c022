//! Bots, which play through the same intents as a person: late, and a little off.

use std::f64::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Difficulty, Figures, Upgrade,
    boulders::{Boulder, coming_meal, hits_to_destroy},
    bunkers::{Bunker, nearest_armed},
    messages::Intents,
    run::{Dice, Phase, Run},
    tuning,
};
use crate::physics::{BodyId, Clock, Kind, Laws, Mass, Path, Radius};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// Does nothing.
    Idle,
    /// Fires at random, as fast as it can.
    Random,
    /// 600 ms late and 40 units off, and barely leads its target.
    Novice,
    /// 250 ms late and 10 units off; leads its target and looks for chains.
    Skilled,
}

/// Which upgrade a bot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shopping {
    /// Any of those on offer.
    Any,
    /// None.
    Nothing,
    /// This one when it is on offer, and otherwise none.
    Only(Upgrade),
    /// This one when it is on offer, and otherwise any.
    Prefer(Upgrade),
}

/// A player and its habits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bot {
    /// How well it plays.
    pub player: Player,
    /// Whether it favours shots that would set off others.
    pub seeks_chains: bool,
    /// Whether it holds its fire until a coming meal is over.
    pub lets_fatten: bool,
    /// The height above which it lets boulders be. A low one is riskier, and better to watch.
    pub ceiling: f64,
    /// Which upgrade it takes.
    pub shopping: Shopping,
}

impl Bot {
    /// A player with its usual habits.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            seeks_chains: player == Player::Skilled,
            lets_fatten: false,
            ceiling: tuning::FIELD.y,
            shopping: Shopping::Any,
        }
    }

    /// Plays a game with no window, until it is lost or `last_level` is cleared.
    pub fn play(self, difficulty: Difficulty, seed: u64, last_level: u32) -> Figures {
        self.play_watched(difficulty, seed, last_level, |_| {})
    }

    /// As [`Bot::play`], and shows the world to `watch` after each tick.
    pub(super) fn play_watched(
        self,
        difficulty: Difficulty,
        seed: u64,
        last_level: u32,
        mut watch: impl FnMut(&mut World),
    ) -> Figures {
        let mut app = App::new();
        let world = app.add_plugins(super::plugin).world_mut();
        super::start(world, difficulty, seed);
        Pilot::take_over(world, self);
        loop {
            super::tick(world);
            watch(world);
            let run = world.resource::<Run>();
            match run.phase {
                Phase::Fighting => {}
                Phase::Choosing(_) if run.figures.level < last_level => {}
                Phase::Choosing(_) | Phase::Over => return run.figures,
            }
        }
    }
}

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
pub(crate) struct Pilot {
    bot: Bot,
    dice: Xoshiro256PlusPlus,
    /// The shot that it has decided on, and when its finger gets there.
    pending: Option<(f64, DVec2)>,
    /// Boulders that it counts as dealt with, each until it would see that it missed.
    claimed: Vec<(BodyId, f64)>,
    reading_until: Option<f64>,
}

impl Pilot {
    pub fn take_over(world: &mut World, bot: Bot) {
        let dice = world.resource::<Run>().dice(Dice::Bot);
        world.insert_resource(Self {
            bot,
            dice,
            pending: None,
            claimed: Vec::new(),
            reading_until: None,
        });
    }

    fn choose(&mut self, offer: &[Upgrade]) -> Option<Upgrade> {
        let any = offer.choose(&mut self.dice).copied();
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
        let miss = skill.error * (-libm::log(1.0 - self.dice.random::<f64>())).sqrt();
        let (sin, cos) = libm::sincos(self.dice.random_range(0.0..TAU));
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

pub(super) fn fly(
    mut pilot: ResMut<Pilot>,
    clock: Res<Clock>,
    laws: Res<Laws>,
    run: Res<Run>,
    mut intents: ResMut<Intents>,
    bunkers: Query<&Bunker>,
    boulders: Query<(&BodyId, (&Path, &Radius, &Kind), &Mass), With<Boulder>>,
) {
    let now = clock.start;
    if let Phase::Choosing(offer) = &run.phase {
        if now >= *pilot.reading_until.get_or_insert(now + READING_TIME) {
            intents.choice = Some(pilot.choose(offer));
            (pilot.reading_until, pilot.pending) = (None, None);
        }
        return;
    }
    let skill = match pilot.bot.player {
        Player::Idle => return,
        Player::Random => {
            let share = DVec2::new(pilot.dice.random(), pilot.dice.random());
            return intents.shots.push(share * tuning::FIELD);
        }
        Player::Novice => Skill { reaction: 0.6, error: 40.0, lead: 0.3 },
        Player::Skilled => Skill { reaction: 0.25, error: 10.0, lead: 1.0 },
    };
    intents.shots.extend(pilot.pending.take_if(|(due, _)| *due <= now).map(|(_, target)| target));
    pilot.claimed.retain(|&(_, until)| until > now);
    if pilot.pending.is_some() {
        return;
    }

    let speed = run.boosted(tuning::MISSILE_SPEED, Upgrade::FasterMissiles);
    let ammunition = bunkers.iter().map(|bunker| bunker.ammunition).sum::<u32>();
    let sight = |(&id, body, mass): (&BodyId, (&Path, &Radius, &Kind), &Mass)| {
        let (Path(leg), &Radius(radius), &kind) = body;
        let room = laws.room(kind, radius);
        let at = |time| leg.advanced_to(time, room).at(time);
        let is_in_sight = leg.start <= now
            && at(now).cmpge(DVec2::ZERO).all()
            && at(now).cmple(tuning::FIELD.with_y(pilot.bot.ceiling)).all();
        let will_eat = || {
            boulders.iter().any(|(&other, other_body, _)| {
                other != id && coming_meal(body, other_body).is_some()
            })
        };
        if !is_in_sight || pilot.bot.lets_fatten && kind != Kind::Glutton && will_eat() {
            return None;
        }
        let (mut aim, mut flight) = (at(now), 0.0);
        for _ in 0..3 {
            flight = skill.reaction + nearest_armed(bunkers, aim)?.turret().distance(aim) / speed;
            aim = at(now + skill.lead * flight);
        }
        let seconds_to_land = (at(now).y - tuning::BUNKERS[0].y) / -leg.velocity.y;
        let landing = at(now + seconds_to_land.max(0.0)).x;
        // A slanting boulder clips a bunker well before the point where it would land.
        let margin =
            tuning::TARGET_SENSITIVITY * (1.0 + (leg.velocity.x / leg.velocity.y).abs()) + radius;
        let is_on_course = bunkers
            .iter()
            .any(|bunker| bunker.stands() && (bunker.centre().x - landing).abs() < margin);
        let hits_to_go = hits_to_destroy(mass);
        Some(Sighting {
            id,
            aim,
            flight,
            seconds_to_land,
            threatens: is_on_course || kind == Kind::Splitter,
            hits_to_go,
        })
    };
    let sightings: Vec<_> = boulders.iter().sort::<&BodyId>().filter_map(sight).collect();
    let reach = run.boosted(tuning::CHAIN_BLAST_RADIUS, Upgrade::LongerChains)
        + tuning::traits(Kind::Plain).radius.start;
    pilot.decide(&sightings, &skill, ammunition > tuning::MAGAZINE, reach, now);
}
