//! Damaging and destroying boulders: chips, chains and points, whatever the cause.

use bevy::{
    ecs::{entity::EntityHashSet, system::SystemParam},
    math::DVec2,
    prelude::*,
};

use super::{
    Boulder, fight::Fight, forecast::Meetings, kinds::bomb::Explosive, laws::GROWTH,
    steering::Chilled,
};
use crate::{
    bop::{
        Kind,
        blasts::Blast,
        boulders,
        field::Field,
        ids::Ids,
        messages::{Act, GameEvent, Shot, Stage, TickEvent},
        run::{Phase, Run, arsenal::Arsenal, chains::Chains},
        tuning,
    },
    physics::{Mass, Radius},
};

/// A boss goes out with a blast this wide.
const BOSS_BLAST_RADIUS: f64 = 190.0;

/// It writes the radii that a spatial query reads, so a system that has both takes them in turns from a [`ParamSet`].
#[derive(SystemParam)]
pub(crate) struct Damage<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub run: ResMut<'w, Run>,
    pub ids: ResMut<'w, Ids>,
    arsenal: Res<'w, Arsenal>,
    pub chains: ResMut<'w, Chains>,
    pub events: MessageWriter<'w, GameEvent>,
    pub tick_events: MessageMutator<'w, 's, TickEvent>,
    pub fight: Option<ResMut<'w, Fight>>,
    chilled: Query<'w, 's, (), With<Chilled>>,
    meetings: Res<'w, Meetings>,
    field: Res<'w, Field>,
    boulders: Query<
        'w,
        's,
        (
            &'static mut Boulder,
            &'static Kind,
            &'static mut Mass,
            &'static mut Radius,
            Option<&'static Explosive>,
        ),
    >,
    /// What has been destroyed stays in the queries until this system's commands are applied.
    destroyed: Local<'s, EntityHashSet>,
}

/// One hit on a boulder.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub victim: Entity,
    pub at: DVec2,
    /// Whose doing it is, if it is the player's.
    pub shot: Option<Shot>,
    pub chips: u32,
}

impl Damage<'_, '_> {
    /// A system that does damage calls this first.
    pub fn begin(&mut self) {
        self.destroyed.clear();
    }

    /// What has happened since this system last asked. It cannot have a reader of its own, since damage writes.
    pub fn new_events(&mut self) -> Vec<TickEvent> {
        self.tick_events.read().map(|event| *event).collect()
    }

    pub fn is_gone(&self, entity: Entity) -> bool {
        self.destroyed.contains(&entity)
    }

    /// How many meals a body has had. Only those of a boulder are counted.
    pub fn meals_of(&self, body: Entity) -> u32 {
        self.boulders.get(body).map_or(0, |(boulder, ..)| boulder.meals)
    }

    /// A blow that is sure to destroy a boulder, unless it is a boss.
    pub fn crush(&mut self, victim: Entity, at: DVec2, shot: Shot) {
        if let Ok((boulder, _, mass, ..)) = self.boulders.get(victim) {
            let chips = boulder.hits_to_destroy(mass.0);
            self.strike(Blow { victim, at, shot: Some(shot), chips });
        }
    }

    pub fn remove(&mut self, entity: Entity) {
        self.destroyed.insert(entity);
        self.commands.entity(entity).despawn();
    }

    pub fn set_off(&mut self, blast: Blast, at: DVec2) {
        self.commands.spawn(blast.at(at, self.ids.issue()));
    }

    pub fn strike(&mut self, blow: Blow) {
        let Blow { victim, at, chips, .. } = blow;
        let chips = if self.chilled.contains(victim) { 2 * chips } else { chips };
        let Ok((mut boulder, &kind, mut mass, mut radius, _)) = self.boulders.get_mut(victim)
        else {
            return;
        };
        let row = boulders::row(kind);
        let open_fight = self.fight.as_mut().filter(|fight| fight.stage == Stage::Open);
        if row.is_boss() && open_fight.is_none() {
            return;
        }
        let shot = blow.shot.filter(|_| self.run.phase == Phase::Fighting);
        if let Some(chain) = shot.map(|shot| self.chains.of(shot)).filter(|chain| !chain.is_free) {
            self.run.figures.hits += u32::from(!std::mem::replace(&mut chain.has_hit, true));
        }
        if let Some(fight) = open_fight.filter(|_| row.is_boss()) {
            fight.hurt(chips);
        } else {
            let absorbed = chips.min(boulder.crust);
            boulder.crust -= absorbed;
            mass.0 -= tuning::CHIP * f64::from(chips - absorbed);
            if mass.0 < tuning::CRUMB {
                return self.smash(blow, None);
            }
            radius.0 = GROWTH.radius(mass.0);
        }
        self.events.write(GameEvent::Chipped { at, kind });
        self.tick_events.write(TickEvent::Chipped { victim, at, shot });
    }

    /// Destroys a boulder whatever its mass. It bursts at least as wide as `reach`, if that is given.
    pub fn smash(&mut self, Blow { victim, at, shot, .. }: Blow, reach: Option<f64>) {
        let Ok((&boulder, &kind, _, &Radius(radius), explosive)) = self.boulders.get(victim) else {
            return;
        };
        let boss_reach = boulders::row(kind).is_boss().then_some(BOSS_BLAST_RADIUS);
        let heavy = [reach, boss_reach, explosive.map(|it| it.reach)]
            .into_iter()
            .flatten()
            .reduce(f64::max);
        let shot = shot.filter(|_| self.run.phase == Phase::Fighting);
        let link = shot.map_or(0, |shot| self.chains.of(shot).lengthen());
        shot.inspect(|&shot| self.note_close_call(victim, at, shot));
        let (points, ore) =
            shot.map_or((0, 0), |_| (self.run.pay(boulder.worth(kind)), boulder.veins.ore));
        self.run.earn(ore);
        let figures = &mut self.run.figures;
        figures.score += points;
        figures.smashed += u32::from(link > 0);
        figures.low_smashed += u32::from(link > 0 && at.y < self.field.y(tuning::LOWEST_MEAL));
        figures.fat_smashed += u32::from(link > 0 && boulder.is_fat());
        figures.best_chain = figures.best_chain.max(link);

        let reach = heavy.or(boulders::row(kind).chain_radius).unwrap_or(self.arsenal.chain_radius);
        let chips = if heavy.is_some() { tuning::HEAVY_CHIPS } else { self.arsenal.chain_force };
        self.remove(victim);
        self.set_off(Blast { link, chips, ..Blast::new(reach, shot) }, at);
        self.events.write(GameEvent::Smashed {
            at,
            radius,
            kind,
            link,
            parts: boulder.parts,
            points,
            ore,
        });
        self.events.write_batch(heavy.map(|_| GameEvent::Acted { at, act: Act::Exploded }));
        self.tick_events.write_batch(shot.map(|shot| TickEvent::Smashed {
            victim,
            kind,
            at,
            shot,
            link,
            parts: boulder.parts,
            was_chilled: self.chilled.contains(victim),
        }));
    }

    /// The streak grows when one missile destroys two boulders that were about to meet.
    fn note_close_call(&mut self, victim: Entity, at: DVec2, shot: Shot) {
        let chain = self.chains.of(shot);
        if chain.about_to_meet.contains(&victim) {
            self.run.streak = (self.run.streak + 1).min(tuning::MAX_STREAK);
            self.events.write(GameEvent::StreakGrew { at, streak: self.run.streak });
        } else if let Some(meeting) = self.meetings.of(victim)
            && meeting.seconds <= tuning::CLOSE_CALL
        {
            chain.about_to_meet.extend(&meeting.members);
        }
    }
}
