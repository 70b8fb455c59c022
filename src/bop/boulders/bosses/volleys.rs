//! What bosses throw: the volleys of their moves, and whatever they have swallowed.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::{
    bop::{
        FieldShape, Kind,
        boulders::{
            self, Boulder, Throw, falling_towards,
            fight::{Boss, Fight},
            rows::{PLAIN, Volley},
        },
        bunkers::Bunker,
        field::{Field, Share},
        ids::{ById, Ids},
        messages::{Act, GameEvent, Stage},
        run::Run,
        tuning::{self, TICK},
    },
    physics::{BodyId, Position, Radius},
};

/// What leaves a boss's mouth has less far to fall, so it has only this share of the level's pace, up to a limit.
const MOUTH_PACE: f64 = 0.8;
const FASTEST_FROM_MOUTH: f64 = 175.0;
/// What it spits has this share of the level's heaviness.
const SPIT_HEAVINESS: f64 = 0.3;
/// The seconds between two boulders that are spat back.
const SPIT_INTERVAL: f64 = 0.8;
/// Each of `Volley::Pairs` meets this far from its side of the field.
const PAIR_INSET: Share = Share(0.13);
const TOSS_HEIGHT: Share = Share(0.5);

#[derive(SystemParam)]
pub struct Hurler<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub field: Res<'w, Field>,
    pub events: MessageWriter<'w, GameEvent>,
    run: Res<'w, Run>,
    ids: ResMut<'w, Ids>,
    bunkers: Query<'w, 's, &'static Bunker>,
    bosses: Query<'w, 's, (&'static BodyId, &'static Position, &'static Radius), With<Boss>>,
}

impl Hurler<'_, '_> {
    /// Throws a boulder of its kind's least size.
    pub fn throw(&mut self, kind: Kind, from: DVec2, velocity: DVec2) -> EntityCommands<'_> {
        self.spawn(Throw { kind, from, velocity, radius: boulders::row(kind).radius.start })
    }

    pub fn spawn(&mut self, throw: Throw) -> EntityCommands<'_> {
        let boulder = throw.spawn(&mut self.commands, self.ids.issue());
        self.commands.entity(boulder)
    }

    fn mouth_pace(&self) -> f64 {
        (MOUTH_PACE * self.run.pace()).min(FASTEST_FROM_MOUTH * self.field.pace)
    }

    /// A standing bunker. Each throw of a level gets the next in turn.
    fn next_target(&self) -> DVec2 {
        let first = self.ids.0 as usize;
        let standing = self.bunkers.iter().filter(|bunker| bunker.stands());
        let next = standing.min_by_key(|bunker| (bunker.site + first) % self.field.sites.len());
        next.map_or(self.field.bunker(1), |bunker| bunker.centre)
    }

    /// Throws a boulder of so many parts from a boss's rim.
    fn spit(&mut self, (boss, size): (DVec2, f64), target: DVec2, parts: u32) {
        let part = PLAIN.radius.start * PLAIN.radius.start;
        let more_hits = if parts > 1 { 0.0 } else { SPIT_HEAVINESS * self.run.heaviness() };
        let radius =
            (part * f64::from(parts) + tuning::CHIP * more_hits.floor()).min(PLAIN.max_mass).sqrt();
        let from = boss + (target - boss).normalize_or(DVec2::NEG_Y) * (size + radius + 4.0);
        // A boss that has sunk this low would leave no time to answer.
        if from.y < self.field.y(tuning::LOWEST_MEAL) {
            return;
        }
        let fall = self.mouth_pace() / boulders::fattening::haste(parts).sqrt();
        let fat = (1..parts).fold(Boulder::FRESH, |boulder, _| {
            boulder.after_eating(Kind::Plain, part, radius * radius)
        });
        let velocity = falling_towards(from, target, fall);
        self.spawn(Throw { kind: Kind::Plain, from, velocity, radius }).insert(fat);
        self.events.write(GameEvent::Acted { at: from, act: Act::Spat });
    }

    /// Where each body of the boss is and how large, in order of id.
    pub fn bosses(&self) -> Vec<(DVec2, f64)> {
        self.bosses.iter().by_id().map(|(_, position, radius)| (position.0, radius.0)).collect()
    }

    pub fn volley(&mut self, volley: Volley) {
        let (field, pace, bosses) = (*self.field, self.run.pace(), self.bosses());
        let sides = |inset: f64| [inset, field.size.x - inset];
        match volley {
            Volley::Spit => {
                for site in 0..field.sites.len() {
                    self.spit(bosses[site % bosses.len()], field.bunker(site), 1);
                }
            }
            Volley::Fat(parts) => {
                // A slower fall saves no missiles, and an easy run has had fewer bets to buy cards with.
                let parts = (f64::from(parts) * self.run.pressure().min(1.0)).ceil() as u32;
                self.spit(bosses[0], self.next_target(), parts);
            }
            Volley::Flanks(kind) => {
                for (x, nearest) in sides(30.0).into_iter().zip([0, 2]) {
                    let from = DVec2::new(x, field.size.y + 20.0);
                    // Never across the field, where the boss would eat it.
                    let site = if self.next_target().x == field.sites[1] { 1 } else { nearest };
                    self.throw(kind, from, falling_towards(from, field.bunker(site), pace));
                }
            }
            Volley::Pairs => {
                // Where they meet, and how far towards the middle bunker the second is aimed. The tall field
                // has little room beside a boss, so there they come down steeply and meet below it.
                let (height, lean) = match self.run.field {
                    FieldShape::Wide => (Share(0.62), 1.0),
                    FieldShape::Tall => (Share(0.45), 0.35),
                };
                for (x, nearest) in sides(field.x(PAIR_INSET)).into_iter().zip([0, 2]) {
                    let meeting = DVec2::new(x, field.y(height));
                    let seconds = (field.size.y + 20.0 - meeting.y) / pace;
                    let nearest = field.bunker(nearest);
                    for target in [nearest, nearest.lerp(field.bunker(1), lean)] {
                        let velocity = falling_towards(meeting, target, pace);
                        self.throw(Kind::Plain, meeting - velocity * seconds, velocity);
                    }
                }
            }
            Volley::Toss => {
                let meeting = DVec2::new(field.centre().x, field.y(TOSS_HEIGHT));
                for &(boss, size) in bosses.iter().filter(|(boss, _)| boss.y > meeting.y + 60.0) {
                    let way = (meeting - boss).normalize_or(DVec2::NEG_Y);
                    self.throw(Kind::Plain, boss + way * (size + 24.0), way * self.mouth_pace());
                }
            }
        }
    }
}

pub(crate) fn throw_volleys(fight: If<Res<Fight>>, mut hurler: Hurler) {
    for &(seconds, volley) in fight.present_move() {
        if fight.is_at(Stage::Attacking, seconds) {
            hurler.volley(volley);
        }
    }
}

pub(crate) fn spit_back(mut fight: If<ResMut<Fight>>, mut hurler: Hurler) {
    let is_due = fight.seconds % SPIT_INTERVAL < TICK;
    if is_due && fight.mouthful > 0 && fight.stage != Stage::Dying {
        fight.mouthful -= 1;
        let bosses = hurler.bosses();
        hurler.spit(
            bosses[fight.mouthful as usize % bosses.len()],
            hurler.next_target(),
            fight.row().spit_parts,
        );
    }
}
