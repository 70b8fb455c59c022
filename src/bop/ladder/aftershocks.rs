//! Aftershocks: no boulder is harmless.

use bevy::prelude::*;

use super::RuleRow;
use crate::bop::{
    Rule,
    bunkers::{Bunker, nearest_armed},
    messages::{GameEvent, TickEvent},
    tick::{AddToTick, Step},
};

pub const ROW: RuleRow = RuleRow::new(
    "Aftershocks",
    "Any boulder that comes down empties the nearest bunker that is loaded",
);

pub(super) fn plugin(app: &mut App) {
    app.add_to_tick(Step::BouldersChange, shake.run_if(Rule::Aftershocks.is_in_force()));
}

fn shake(
    mut tick_events: MessageReader<TickEvent>,
    mut bunkers: Query<&mut Bunker>,
    mut events: MessageWriter<GameEvent>,
) {
    for &event in tick_events.read() {
        if let TickEvent::CameDown { at, .. } = event
            && let Some(mut bunker) = nearest_armed(&mut bunkers, at)
        {
            (bunker.ammunition, bunker.is_shaken) = (0, true);
            events.write(GameEvent::Ruled { at: bunker.centre, rule: Rule::Aftershocks });
        }
    }
}
