//! One try at a challenge, and how it is judged.

use bevy::prelude::*;

use super::{Challenge, Goal, Mishap};
use crate::{
    bop::{
        Kind,
        boulders::Boulder,
        levels::Level,
        messages::{GameEvent, TickEvent},
        run::{Phase, Run},
    },
    physics::Contact,
};

/// It exists just when the run [is a challenge](Run::is_challenge).
#[derive(Resource, Clone, Copy)]
pub(crate) struct Attempt {
    pub challenge: &'static Challenge,
    /// What the goal counts, so far.
    pub tally: u32,
    pub mishap: Option<Mishap>,
}

impl Attempt {
    pub fn new(challenge: &'static Challenge) -> Self {
        Self { challenge, tally: 0, mishap: None }
    }

    /// What it has earned, once it is over. A pass is one or more.
    pub fn stars(&self) -> u8 {
        let Challenge { goal, stars, .. } = self.challenge;
        let reached = stars.iter().filter(|&&mark| goal.reaches(self.tally, mark));
        if self.mishap.is_some() { 0 } else { reached.count() as u8 }
    }
}

pub(in crate::bop) fn judge(
    mut attempt: ResMut<Attempt>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    boulders: Query<(), With<Boulder>>,
    mut tick_events: MessageReader<TickEvent>,
    mut contacts: MessageReader<Contact<Kind>>,
    mut events: MessageWriter<GameEvent>,
) {
    if run.phase != Phase::Fighting {
        return;
    }
    let (challenge, figures) = (attempt.challenge, run.figures);
    let broken = tick_events.read().filter_map(|event| match *event {
        TickEvent::Smashed { parts, .. } => Some(parts),
        _ => None,
    });
    attempt.tally = match challenge.goal {
        Goal::Defend => figures.shots,
        Goal::Chain => figures.best_chain,
        Goal::Fatten => broken.fold(attempt.tally, u32::max),
        Goal::Smash => figures.smashed,
    };
    attempt.mishap = contacts
        .read()
        .filter_map(|contact| Mishap::of_contact(contact.kinds))
        .find(|&mishap| challenge.forbids == Some(mishap))
        .or((figures.bunkers_lost > 0).then_some(Mishap::BunkerLost));

    if attempt.mishap.is_some() || level.has_died_down(!boulders.is_empty()) {
        run.phase = Phase::Over;
        events.write(if attempt.stars() > 0 {
            GameEvent::LevelCleared
        } else {
            GameEvent::GameOver
        });
    }
}
