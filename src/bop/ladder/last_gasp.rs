//! Last gasp: a boss makes its third move once more, and throws more with it.

use bevy::prelude::*;

use super::RuleRow;
use crate::bop::{
    Kind, Rule,
    boulders::{bosses::volleys::Hurler, fight::Fight, rows::Volley},
    messages::{GameEvent, Stage},
    run::Run,
    tick::{AddToTick, Step},
};

pub const ROW: RuleRow = RuleRow::new("Last gasp", "Each boss has a fourth phase, its fiercest");

const PHASES: usize = 4;
/// What it adds to the move, and how many seconds into its attack.
const VOLLEYS: [(f64, Volley); 6] = [
    (0.3, Volley::Flanks(Kind::Comet)),
    (0.9, Volley::Spit),
    (1.4, Volley::Pairs),
    (2.0, Volley::Fat(4)),
    (2.6, Volley::Flanks(Kind::Comet)),
    (3.3, Volley::Spit),
];

pub(super) fn plugin(app: &mut App) {
    let add_phase = |mut run: ResMut<Run>| run.boss_phases = PHASES;
    app.add_to_tick(Step::BossesThrow, (add_phase, throw).run_if(Rule::LastGasp.is_in_force()));
}

fn throw(fight: If<Res<Fight>>, mut hurler: Hurler) {
    if fight.phase + 1 < PHASES {
        return;
    }
    if fight.is_at(Stage::WindingUp, 0.0) {
        hurler.events.write(GameEvent::Ruled { at: hurler.field.centre(), rule: Rule::LastGasp });
    }
    for (_, volley) in
        VOLLEYS.into_iter().filter(|&(seconds, _)| fight.is_at(Stage::Attacking, seconds))
    {
        hurler.volley(volley);
    }
}
