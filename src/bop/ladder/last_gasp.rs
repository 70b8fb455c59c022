//! Last gasp: each boss after the first makes its third move once more, and never stops throwing.

use bevy::prelude::*;

use super::RuleRow;
use crate::bop::{
    Kind, Rule,
    boulders::{
        bosses::{PHASES, volleys::Hurler},
        fight::Fight,
        rows::Volley,
    },
    messages::{GameEvent, Stage},
    tuning::TICK,
};

pub const ROW: RuleRow = RuleRow {
    extra_phases: 1,
    ..RuleRow::new("Last gasp", "Each boss after the first has a fourth phase, its fiercest")
};

/// It throws these in turn, whatever else it is doing, with so many seconds between them.
const VOLLEYS: [Volley; 4] =
    [Volley::Flanks(Kind::Comet), Volley::Spit, Volley::Pairs, Volley::Fat(3)];
const VOLLEY_INTERVAL: f64 = 2.3;

pub(crate) fn throw(fight: If<Res<Fight>>, mut hurler: Hurler) {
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
