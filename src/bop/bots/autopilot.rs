//! A bot at the controls. It plays through the same intents as a person: late, and a little off.
//!
//! It decides on what it sees, and its shot leaves a reaction time later, whatever has happened since.

use std::f64::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Bot, Player, Shopping,
    sight::{Seen, Sight},
};
use crate::{
    bop::{
        boulders,
        bunkers::nearest_armed,
        messages::Intents,
        run::{Phase, RngStream, Run},
        tuning,
        upgrade::Upgrade,
    },
    physics::{BodyId, Clock},
};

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

/// A boulder that a bot might fire at.
struct Target<'a> {
    seen: &'a Seen,
    /// Where the bot expects it when a missile that it decides on now would burst.
    aim: DVec2,
    flight: f64,
    /// How much it wants it gone.
    urgency: f64,
    matters: bool,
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

    fn choose(&mut self, offer: &[Upgrade], run: &Run) -> Option<Upgrade> {
        let any = offer.choose(&mut self.rng).copied();
        match self.bot.shopping {
            Shopping::Only(upgrade) | Shopping::Prefer(upgrade) if offer.contains(&upgrade) => {
                Some(upgrade)
            }
            Shopping::Any | Shopping::Prefer(_) => any,
            Shopping::Nothing | Shopping::Only(_) => None,
            Shopping::For(build) => {
                let is_new_trick =
                    |upgrade: Upgrade| upgrade.build().is_some() && run.stack_of(upgrade) == 0;
                let has_room = run.free_slots() > build.upgrades().count() - run.progress_in(build);
                let own = offer
                    .iter()
                    .find(|&&upgrade| upgrade.build() == Some(build) && is_new_trick(upgrade));
                let harmless: Vec<_> =
                    offer.iter().filter(|&&upgrade| has_room || !is_new_trick(upgrade)).collect();
                own.or(harmless.choose(&mut self.rng).copied()).copied()
            }
        }
    }

    fn decide(&mut self, targets: &[Target], skill: &Skill, has_spare: bool, reach: f64, now: f64) {
        let is_open = |target: &&Target| {
            self.claimed.iter().filter(|(id, _)| *id == target.seen.id).count()
                < target.seen.hits_to_go
        };
        let open: Vec<_> = targets.iter().filter(is_open).collect();
        let plans = open.iter().filter(|first| !first.seen.has_shell).map(|&first| {
            let mut chain = chain_from(first, &open, reach);
            // Even a bot that looks for no chains has been told how a shell is opened.
            chain.retain(|link| {
                self.bot.seeks_chains || link.seen.id == first.seen.id || link.seen.has_shell
            });
            (chain.iter().map(|link| link.urgency).sum::<f64>(), chain)
        });
        let plans = plans.filter(|(_, chain)| has_spare || chain.iter().any(|link| link.matters));
        let Some((_, chain)) = plans.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let settled = now + chain[0].flight + tuning::BLAST_SWELL;
        self.claimed.extend(
            chain
                .iter()
                .zip(0..)
                .map(|(target, link)| (target.seen.id, settled + 0.15 * f64::from(link))),
        );
        // A normal error in two dimensions, by Box and Muller's method.
        let miss = skill.error * (-libm::log(1.0 - self.rng.random::<f64>())).sqrt();
        let (sin, cos) = libm::sincos(self.rng.random_range(0.0..TAU));
        self.pending = Some((now + skill.reaction, chain[0].aim + DVec2::new(cos, sin) * miss));
    }
}

/// The boulders that a hit on `first` would reach, link by link.
fn chain_from<'a, 'b>(
    first: &'a Target<'b>,
    others: &[&'a Target<'b>],
    reach: f64,
) -> Vec<&'a Target<'b>> {
    let mut chain = vec![first];
    let mut next = 0;
    while let Some(&link) = chain.get(next) {
        next += 1;
        for &other in others.iter().filter(|_| link.seen.hits_to_go == 1 && !link.seen.has_shell) {
            let is_new = chain.iter().all(|known| known.seen.id != other.seen.id);
            if is_new
                && other.aim.distance(link.aim)
                    < link.seen.reach.unwrap_or(reach) + other.seen.radius
            {
                chain.push(other);
            }
        }
    }
    chain
}

pub(crate) fn play(
    mut autopilot: ResMut<Autopilot>,
    clock: Res<Clock>,
    run: Res<Run>,
    sight: Sight,
    mut intents: ResMut<Intents>,
) {
    let now = clock.now();
    if let Phase::Choosing(offer) = &run.phase {
        if now >= *autopilot.reading_until.get_or_insert(now + READING_TIME) {
            intents.choice = Some(autopilot.choose(offer, &run));
            (autopilot.reading_until, autopilot.pending) = (None, None);
            autopilot.claimed.clear();
        }
        return;
    }
    let skill = match autopilot.bot.player {
        Player::Idle => return,
        Player::Random => {
            let share = DVec2::new(autopilot.rng.random(), autopilot.rng.random());
            return intents.shots.push(share * sight.field.size);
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

    let all = sight.look();
    let targets: Vec<_> = all
        .iter()
        .filter_map(|seen| target(seen, &all, &autopilot.bot, &skill, &run, &sight))
        .collect();
    let ammunition = sight.bunkers.iter().map(|bunker| bunker.ammunition).sum::<u32>();
    let reach = run.arsenal.chain_radius;
    autopilot.decide(&targets, &skill, ammunition > tuning::MAGAZINE, reach, now);
}

/// None for a boulder that it would rather leave alone.
fn target<'a>(
    seen: &'a Seen,
    all: &[Seen],
    bot: &Bot,
    skill: &Skill,
    run: &Run,
    sight: &Sight,
) -> Option<Target<'a>> {
    let maws = || all.iter().filter(|other| other.devours);
    let is_doomed = |other: &Seen| maws().any(|maw| other.meets(maw, &sight.field).is_some());
    let baits = || all.iter().filter(|other| other.reach.is_some() && is_doomed(other));
    let is_thief = baits().any(|bait| seen.meets(bait, &sight.field).is_some());
    let is_ordinary = |other: &Seen| !boulders::row(other.kind).is_boss;
    let will_fatten = || {
        is_ordinary(seen)
            && all
                .iter()
                .any(|other| is_ordinary(other) && seen.meets(other, &sight.field).is_some())
    };
    if seen.devours
        || is_doomed(seen)
        || seen.position.y > bot.ceiling
        || bot.lets_fatten && !is_thief && will_fatten()
    {
        return None;
    }

    let speed = run.arsenal.missile_speed;
    let (mut from, mut aim, mut flight) = (DVec2::ZERO, seen.position, 0.0);
    for _ in 0..3 {
        from = nearest_armed(sight.bunkers, aim)?.turret();
        flight = skill.reaction + from.distance(aim) / speed;
        aim = seen.after(skill.lead * flight);
    }
    let spoils =
        |bait: &Seen| bait.after(flight).distance(aim) < tuning::BLAST_RADIUS + 2.0 * bait.radius;
    if maws().any(|maw| maw.blocks(from, aim)) || baits().any(spoils) {
        return None;
    }
    let danger = if seen.threatens { 1.0 + 8.0 / seen.seconds_to_land.max(0.5) } else { 0.3 };
    Some(Target {
        seen,
        aim,
        flight,
        urgency: danger + if is_thief { 6.0 } else { 0.0 },
        matters: seen.threatens || is_thief,
    })
}
