//! The rules that the ladder adds, in its order. Each has its row, and then its system if it needs one.

use std::f64::consts::PI;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    Kind, Rule,
    boulders::{
        Boulder,
        bosses::{PHASES, volleys::Hurler},
        fight::Fight,
        row,
        rows::{Entry, Volley},
        steering::{Drift, OwnVelocity, SteeredByBoss, nearest_centre},
    },
    field::{Field, Share},
    levels::{Level, formations::Formation},
    messages::{GameEvent, Stage},
    run::{RngStream, Run, arsenal::Arsenal, skies::has_boss},
    tuning::{self, ACTIVE_HEIGHT, TICK},
};
use crate::physics::{Found, Mass, Position, SpatialQuery};

pub(crate) struct RuleRow {
    pub name: &'static str,
    /// What it does, in one line.
    pub text: &'static str,
    /// How many more hits, on average, a boulder takes that comes alone.
    pub heaviness: f64,
    /// A boulder quakes as if it had so many more parts.
    pub quaking_parts: u32,
    /// A boss's bar has so many more parts.
    pub extra_phases: usize,
    pub equip: fn(&mut Arsenal),
}

impl RuleRow {
    /// The row of a rule whose own systems do all its work.
    const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, heaviness: 0.0, quaking_parts: 0, extra_phases: 0, equip: |_| {} }
    }
}

impl Rule {
    pub(crate) fn row(self) -> &'static RuleRow {
        match self {
            Self::HeavyRock => &HEAVY_ROCK,
            Self::Crosswind => &CROSSWIND,
            Self::Strays => &STRAYS,
            Self::Hunger => &HUNGER,
            Self::LastGasp => &LAST_GASP,
            Self::ShortSupply => &SHORT_SUPPLY,
            Self::Aftershocks => &AFTERSHOCKS,
            Self::FreeFall => &FREE_FALL,
        }
    }

    /// A run condition.
    pub(super) fn is_in_force(self) -> impl Fn(Res<Run>) -> bool {
        move |run| run.loadout.rules().any(|rule| rule == self)
    }

    /// A run condition, for a rule that would spoil the timing of what a boss throws.
    pub(super) fn is_in_force_with_no_boss(self) -> impl Fn(Res<Run>) -> bool {
        move |run| !has_boss(run.figures.level) && self.is_in_force()(run)
    }
}

/// Heavy rock: boulders take more hits.
const HEAVY_ROCK: RuleRow = RuleRow {
    heaviness: 0.25,
    ..RuleRow::new("Heavy rock", "Heavy boulders fall from the first level on")
};

/// Hunger: boulders make meals that their courses would not.
const HUNGER: RuleRow = RuleRow {
    // More meals alone would be a gift to a build that lives on them.
    heaviness: 0.22,
    ..RuleRow::new("Hunger", "Boulders are well fed, and each edges towards a smaller one")
};

const HUNGER_REACH: f64 = 160.0;
/// How fast it edges, as a share of its speed of fall.
const APPETITE: f64 = 0.05;

pub(crate) fn edge_closer(
    field: Res<Field>,
    mut boulders: Query<
        (&Kind, &Position, &Mass, &OwnVelocity, &mut Drift),
        Without<SteeredByBoss>,
    >,
    space: SpatialQuery<Kind>,
    prey: Query<&Mass, (With<Drift>, Without<SteeredByBoss>)>,
) {
    for (&kind, &Position(at), mass, velocity, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        if at.y > field.y(ACTIVE_HEIGHT) || row(kind).entry == Entry::Rebounding {
            continue;
        }
        let is_smaller =
            |other: Found<Kind>| prey.get(other.entity).is_ok_and(|theirs| theirs.0 < mass.0);
        if let Some(other) = nearest_centre(&space, at, HUNGER_REACH, is_smaller) {
            drift.0 += (other.position - at).normalize_or_zero() * APPETITE * velocity.y.abs();
        }
    }
}

/// Short supply: the magazines are smaller.
const SHORT_SUPPLY: RuleRow = RuleRow {
    equip: |arsenal| {
        arsenal.magazine = 5 * arsenal.magazine / 6;
        // One missile less costs as much as three other rungs, and this gives some of that back.
        arsenal.reload_time *= 0.91;
    },
    ..RuleRow::new("Short supply", "Bunkers hold fewer missiles")
};

/// Stray comets: a level sends comets on top of its formations.
const STRAYS: RuleRow = RuleRow::new("Stray comets", "Comets streak in all through each level");

/// A level sends so many, and so many more for each level of the run.
const FIRST_COMETS: f64 = 1.0;
const COMETS_A_LEVEL: f64 = 0.23;

pub(crate) fn plan_strays(run: Res<Run>, mut level: ResMut<Level>) {
    if level.time != tuning::TICK {
        return;
    }
    let mut rng = run.rng(RngStream::Strays);
    let comets = (FIRST_COMETS + COMETS_A_LEVEL * f64::from(run.figures.level)) as u32;
    for comet in 0..comets {
        let share = (f64::from(comet) + rng.random::<f64>()) / f64::from(comets);
        let time = tuning::LULL + share * tuning::SENDING_TIME;
        level.add(time, Formation::Of(Kind::Comet), rng.random_range(0..3), rng.random());
    }
}

/// Aftershocks: a boulder need not have eaten to shake the ground, so hardly any is harmless.
const AFTERSHOCKS: RuleRow = RuleRow {
    quaking_parts: 2,
    ..RuleRow::new(
        "Aftershocks",
        "Every boulder quakes as it lands, and empties the bunkers near it",
    )
};

/// Last gasp: each boss after the first makes its third move once more, and never stops throwing.
const LAST_GASP: RuleRow = RuleRow {
    extra_phases: 1,
    ..RuleRow::new("Last gasp", "Each boss after the first has a fourth phase, its fiercest")
};

/// It throws these in turn, whatever else it is doing, with so many seconds between them.
const VOLLEYS: [Volley; 4] =
    [Volley::Flanks(Kind::Comet), Volley::Spit, Volley::Pairs, Volley::Fat(3)];
const VOLLEY_INTERVAL: f64 = 2.3;

pub(crate) fn throw_last_gasp(fight: If<Res<Fight>>, mut hurler: Hurler) {
    if fight.phase < PHASES {
        return;
    }
    if fight.is_at(Stage::WindingUp, 0.0) {
        hurler.events.write(GameEvent::Ruled { at: hurler.field.centre(), rule: Rule::LastGasp });
    }
    let is_fighting = !matches!(fight.stage, Stage::Reeling | Stage::Dying);
    if is_fighting && fight.seconds % VOLLEY_INTERVAL < TICK {
        hurler.volley(VOLLEYS[(fight.seconds / VOLLEY_INTERVAL) as usize % VOLLEYS.len()]);
    }
}

/// Free fall: a boulder keeps to its course, and goes faster and faster along it.
const FREE_FALL: RuleRow = RuleRow::new("Free fall", "Boulders gather speed as they fall");

/// Each thousandth of the field that it falls adds so many thousandths to its speed.
const GATHERING: f64 = 0.09;

pub(crate) fn gather_speed(
    field: Res<Field>,
    mut boulders: Query<&mut OwnVelocity, (With<Boulder>, Without<SteeredByBoss>)>,
) {
    for mut velocity in boulders.iter_mut().filter(|velocity| velocity.y < 0.0) {
        let fallen = -velocity.y * TICK / field.size.y;
        velocity.0 *= 1.0 + GATHERING * fallen;
    }
}

/// Crosswind: it carries boulders to one side and back again, so they land where they would have.
const CROSSWIND: RuleRow = RuleRow::new("Crosswind", "A wind bends each boulder's path");

/// It blows between these heights. Below them, the player can see where a boulder will land.
const GUSTY: [Share; 2] = [Share(0.35), Share(1.0)];
/// Its greatest speed, as a share of a boulder's speed of fall.
const GUST: f64 = 0.15;

pub(crate) fn blow_crosswind(
    field: Res<Field>,
    mut boulders: Query<(&Kind, &Position, &OwnVelocity, &mut Drift), Without<SteeredByBoss>>,
) {
    let [low, high] = GUSTY.map(|share| field.y(share));
    for (&kind, position, velocity, mut drift) in &mut boulders {
        // A rebound would turn the drift round with the rest of the velocity.
        if (low..high).contains(&position.y) && row(kind).entry != Entry::Rebounding {
            drift.0.x += GUST * velocity.y * libm::cos(PI * (position.y - low) / (high - low));
        }
    }
}
