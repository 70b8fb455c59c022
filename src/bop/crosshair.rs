//! The crosshair that keys and a stick steer, and the help that they get. The window and the `stick` bot share it.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{
    Kind,
    boulders::{
        Threat,
        bosses::brood::{Broods, Circles},
        fight::{Boss, Fight},
        steering::SteeredByBoss,
    },
    bunkers::{Bunker, nearest_armed},
    field::Field,
    messages::Stage,
    run::arsenal::Arsenal,
};
use crate::physics::{BodyId, Position, Velocity};

/// In field units a second. A push speeds up to it, so that a tap is a fine adjustment.
const TOP_SPEED: f64 = 1050.0;
/// The aim is drawn to a lead that is this near.
const DRAWING_REACH: f64 = 70.0;
const DRAWING_SPEED: f64 = 260.0;
pub const FLICK_SPEED: f64 = 1500.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Crosshair {
    pub point: DVec2,
    seconds_pushed: f64,
    /// The threat that a flick is taking it to.
    flicked_to: Option<BodyId>,
}

/// The point ahead of a threat, at which a shot fired now would meet it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lead {
    pub threat: BodyId,
    pub point: DVec2,
}

impl Crosshair {
    pub fn at(point: DVec2) -> Self {
        Self { point, ..default() }
    }

    /// Moves it as a stick that is held `way` would. `share` is the player's setting of its speed.
    pub fn push(&mut self, way: DVec2, share: f64, seconds: f64, field: &Field) {
        if way == DVec2::ZERO {
            self.seconds_pushed = 0.0;
            return;
        }
        (self.seconds_pushed, self.flicked_to) = (self.seconds_pushed + seconds, None);
        let speed = TOP_SPEED * share * (0.3 + 2.5 * self.seconds_pushed).min(1.0) * way.length();
        self.point = field.clamp_to_sky(self.point + way * speed * seconds);
    }

    /// The most urgent of `leads` or, if it is on one, the next after that.
    pub fn next_lead(&self, leads: &[Lead]) -> Option<Lead> {
        let after = self.lead_followed(leads).map_or(0, |place| place + 1);
        leads.get(after).or(leads.first()).copied()
    }

    pub fn flick(&mut self, leads: &[Lead]) {
        self.flicked_to = self.next_lead(leads).map(|lead| lead.threat);
    }

    pub fn is_flicking(&self) -> bool {
        self.flicked_to.is_some()
    }

    /// Carries a flick on, or else draws it gently to the nearest lead. It never pulls against a push.
    pub fn follow(&mut self, leads: &[Lead], seconds: f64) {
        let lead = self.lead_followed(leads).map(|place| leads[place]);
        let speed = if self.is_flicking() { FLICK_SPEED } else { DRAWING_SPEED };
        if let Some(lead) = lead.filter(|_| self.seconds_pushed == 0.0 || self.is_flicking()) {
            self.point = self.point.move_towards(lead.point, speed * seconds);
        }
        self.flicked_to.take_if(|_| lead.is_none_or(|lead| lead.point == self.point));
    }

    /// The place among `leads` of the one that it is on, or on its way to.
    fn lead_followed(&self, leads: &[Lead]) -> Option<usize> {
        if let Some(threat) = self.flicked_to {
            return leads.iter().position(|lead| lead.threat == threat);
        }
        let distances = leads.iter().map(|lead| lead.point.distance(self.point)).enumerate();
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance < DRAWING_REACH).map(|(place, _)| place)
    }
}

#[derive(SystemParam)]
pub(crate) struct Leads<'w, 's> {
    field: Res<'w, Field>,
    arsenal: Res<'w, Arsenal>,
    fight: Option<Res<'w, Fight>>,
    broods: Query<'w, 's, &'static Broods>,
    bunkers: Query<'w, 's, &'static Bunker>,
    boulders: Query<
        'w,
        's,
        (
            (&'static BodyId, &'static Kind, &'static Threat),
            (&'static Position, &'static Velocity),
            (Has<SteeredByBoss>, Has<Boss>, Has<Circles>),
        ),
    >,
}

impl Leads<'_, '_> {
    /// Those of each boulder in view that has a red rim, of a boss that is open, and of young that huddle. The most
    /// urgent is first.
    pub fn by_urgency(&self) -> Vec<Lead> {
        let is_open = self.fight.as_ref().is_some_and(|fight| fight.stage == Stage::Open);
        let mut leads = Vec::new();
        let is_huddled = self.broods.iter().any(Broods::is_huddled);
        for ((&id, &kind, threat), (position, velocity), roles) in self.boulders {
            let is_target = match roles {
                (_, true, _) => is_open,
                (_, _, true) => is_huddled,
                (is_steered_by_boss, ..) => threat.has_red_rim(kind, is_steered_by_boss),
            };
            if is_target && self.field.contains(position.0) {
                let point = self.ahead(position.0, velocity.0);
                leads.push((threat.seconds, Lead { threat: id, point }));
            }
        }
        leads.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.threat.cmp(&b.1.threat)));
        leads.into_iter().map(|(_, lead)| lead).collect()
    }

    fn ahead(&self, position: DVec2, velocity: DVec2) -> DVec2 {
        let closer = |point: DVec2, _| {
            let from = nearest_armed(self.bunkers, point).map_or(point, Bunker::turret);
            position + velocity * from.distance(point) / self.arsenal.missile_speed
        };
        self.field.clamp_to_sky((0..3).fold(position, closer))
    }
}
