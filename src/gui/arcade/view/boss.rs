//! The two things that are said of a boss, and the rock that flies as it dies. Its bar is among the meters.

use bevy::{math::DVec2, prelude::*};

use super::{
    UpdateDrawings,
    effects::{EffectSpawner, is_on_beat},
    words::{Label, Labels, Rank},
};
use crate::{
    bop::{
        Kind,
        boulders::{
            bosses::PATIENCE,
            fight::{Boss, Fight},
        },
        messages::Stage,
    },
    gui::{
        arcade::art::{Prop, style},
        kit::palette,
    },
    physics::{Position, Radius},
};

const SIGNAL_SIZE: f32 = 34.0;
/// A dying boss bursts somewhere this often, in seconds.
const BURST_INTERVAL: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (signal, crumble).in_set(UpdateDrawings));
}

fn signal(
    fight: If<Res<Fight>>,
    bosses: Query<(Entity, &Transform, &Radius), With<Boss>>,
    mut labels: ResMut<Labels>,
) {
    let (words, colour) = match fight.stage {
        Stage::Open => ("Fire!", palette::GOLD),
        Stage::Dying => return,
        _ if fight.seconds > PATIENCE => ("Coming down!", palette::DANGER),
        _ => return,
    };
    for (boss, drawn, radius) in &bosses {
        let label = Label::words(Rank::Alarm, drawn.translation.xy(), SIGNAL_SIZE, words, colour);
        // Outside the gold ring.
        labels.say(label.of(boss).beside(1.35 * radius.0 as f32));
    }
}

fn crumble(
    time: Res<Time>,
    fight: If<Res<Fight>>,
    bosses: Query<(&Kind, &Position, &Radius), With<Boss>>,
    mut effects: EffectSpawner,
) {
    let is_due = fight.stage == Stage::Dying && is_on_beat(&time, BURST_INTERVAL);
    for (&kind, position, radius) in bosses.iter().filter(|_| is_due) {
        let number = (time.elapsed_secs_wrapped() / BURST_INTERVAL).floor();
        // The golden angle spreads them round the rim with no pattern.
        let at = position.0 + DVec2::from_angle(2.4 * f64::from(number)) * radius.0;
        effects.flash(at, palette::GOLD, 130.0, 0.3);
        effects.scatter((Prop::Debris, 2.5, 380.0), at, style(kind).accent, 4, 380.0);
    }
}
