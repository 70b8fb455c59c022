//! Says when the laboratory has nothing to move, and no work to do on the window's own thread.

use bevy::prelude::*;

use super::{
    LabSystems,
    game::{lookahead::Lookahead, playback::Playback, timeline::Timeline},
};
use crate::gui::services::rest::Still;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report.in_set(LabSystems::Follow));
}

fn report(
    playback: Res<Playback>,
    timeline: Res<Timeline>,
    lookahead: Res<Lookahead>,
    mut stills: MessageWriter<Still>,
) {
    let is_stopped = playback.is_paused && playback.ticks_owed < 1.0 && timeline.goal.is_none();
    stills.write_batch((is_stopped && !lookahead.is_busy()).then_some(Still));
}
