//! The first boss inhales the sky, and spits back what it ate. Starved, it gapes and can be hurt.

use bevy::{math::DVec2, prelude::*};

use super::volleys::Hurler;
use crate::{
    bop::{
        Kind,
        boulders::{
            fight::{Boss, Fight},
            rows::{BOSS, BossRow, KindRow, Volley, debut_on},
            steering::DrawnTo,
        },
        messages::{Act, GameEvent, Stage, TickEvent},
        tuning::LINE_SPACING,
    },
    physics::Position,
};

pub const GLUTTON: KindRow = KindRow {
    kind: Kind::Glutton,
    radius: 66.0..67.0,
    points: 1000,
    debut: debut_on(5, "Shoot its food. Starved, it gapes, and can be hurt"),
    boss: Some(BossRow {
        name: "The Glutton",
        advice: "Shoot its food",
        hits: 4,
        open_seconds: 4.5,
        spit_parts: 1,
        moves: [&[], &[(0.0, Volley::Spit)], &[(0.0, Volley::Fat(3))]],
    }),
    behaviours: |boulder| {
        boulder.insert(Inhales::default());
    },
    ..BOSS
};

/// The rows of food in one breath: the second at which each sets out, and the side and slope that it comes from.
const BREATH: [(f64, DVec2); 3] =
    [(0.0, DVec2::new(-1.0, -0.2)), (1.7, DVec2::new(1.0, -0.2)), (3.4, DVec2::new(-1.0, 0.0))];
/// How many are in a row, in each phase.
const ROW_LENGTHS: [u32; 3] = [2, 3, 3];
/// How long the first of a row takes from the side of the field to the glutton's middle.
const FOOD_SECONDS: f64 = 5.5;
/// It still counts as starved after a breath in which it ate this many.
const CRUMBS: u32 = 2;

#[derive(Component, Default)]
#[require(Boss)]
pub struct Inhales {
    /// In this breath, missiles included.
    eaten: u32,
    /// Each breath that feeds it dulls its appetite: the rows are shorter, and it starves sooner.
    meals: u32,
}

pub(crate) fn inhale(
    fight: If<Res<Fight>>,
    glutton: Single<(Entity, &Inhales, &Position)>,
    mut hurler: Hurler,
) {
    let (glutton, inhales, &Position(mouth)) = *glutton;
    for (_, side) in
        BREATH.into_iter().filter(|&(seconds, _)| fight.is_at(Stage::Attacking, seconds))
    {
        let first = side * (hurler.field.centre().x + 20.0);
        for place in 0..fight.of_phase(&ROW_LENGTHS).saturating_sub(inhales.meals).max(1) {
            let from = mouth + first + side.normalize() * LINE_SPACING * f64::from(place);
            hurler.throw(Kind::Plain, from, -first / FOOD_SECONDS).insert(DrawnTo(glutton));
        }
        hurler.events.write(GameEvent::Acted { at: mouth, act: Act::Inhaled });
    }
}

pub(crate) fn starve_or_spit(
    mut fight: If<ResMut<Fight>>,
    mut tick_events: MessageReader<TickEvent>,
    mut glutton: Single<&mut Inhales>,
    food: Query<(), With<DrawnTo>>,
) {
    for event in tick_events.read() {
        match event {
            TickEvent::Ate { kinds: [Kind::Glutton, _], .. } => {
                glutton.eaten += 1;
                fight.mouthful += 1;
            }
            TickEvent::MissileSwallowed => glutton.eaten += 1,
            _ => {}
        }
    }
    if fight.is_past(Stage::Attacking, BREATH[BREATH.len() - 1].0 + 0.1) && food.is_empty() {
        let is_starved = std::mem::take(&mut glutton.eaten) <= CRUMBS + glutton.meals;
        glutton.meals += u32::from(!is_starved);
        fight.enter(if is_starved { Stage::Open } else { Stage::WindingUp });
    }
}
