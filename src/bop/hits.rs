//! What missiles and blasts do to boulders: chips, kills, chains and points.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{
    blasts::Blast,
    boulders::Boulder,
    kinds::is_weapon,
    laws::GROWTH,
    levels::Level,
    messages::GameEvent,
    missiles::Missile,
    run::{Phase, Run},
    tuning,
    upgrades::Upgrade,
};
use crate::physics::{Contact, Mass, Radius};

pub(super) fn play_hits(
    mut commands: Commands,
    mut contacts: MessageReader<Contact>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    missiles: Query<&Missile>,
    mut blasts: Query<&mut Blast>,
    mut boulders: Query<(&Boulder, &mut Mass, &mut Radius)>,
    mut events: MessageWriter<GameEvent>,
    // What has been destroyed stays in the queries until this system's commands are applied.
    mut destroyed: Local<EntityHashSet>,
) {
    destroyed.clear();
    for contact in contacts.read().filter_map(|contact| contact.with_first(is_weapon)) {
        let [weapon, victim] = contact.entities;
        if destroyed.contains(&weapon) || destroyed.contains(&victim) {
            continue;
        }
        let Ok((boulder, mut mass, mut radius)) = boulders.get_mut(victim) else {
            continue;
        };

        let shot = match (missiles.get(weapon), blasts.get_mut(weapon)) {
            // The touch counts as its blast's hit, so that no boulder is fast enough to outrun it.
            (Ok(missile), _) if contact.time <= missile.arrival => {
                let at = contact.centres[0];
                commands.entity(weapon).despawn();
                commands.spawn(
                    Blast { has_hit: vec![victim], ..missile.blast(&run) }.at(at, run.new_id()),
                );
                destroyed.insert(weapon);
                events.write(GameEvent::Burst { at });
                Some(missile.shot)
            }
            (_, Ok(mut blast)) if !blast.has_hit.contains(&victim) => {
                blast.has_hit.push(victim);
                blast.shot
            }
            _ => continue,
        };
        let shot = shot.filter(|_| run.phase == Phase::Fighting);
        if let Some(shot) = shot {
            run.figures.hits += u32::from(!std::mem::replace(&mut level.chain(shot).has_hit, true));
        }

        let (at, kind) = (contact.centres[1], contact.kinds[1]);
        mass.0 -= tuning::CHIP;
        if mass.0 >= tuning::CRUMB {
            radius.0 = GROWTH.radius(mass.0);
            events.write(GameEvent::Chipped { at, kind });
            continue;
        }

        let link = shot.map_or(0, |shot| level.chain(shot).lengthen());
        let points = boulder.worth(kind) * u64::from(link.min(tuning::MAX_LINK)) * run.multiplier();
        run.figures.score += points;
        run.figures.smashed += u32::from(link > 0);
        run.figures.best_chain = run.figures.best_chain.max(link);
        let reach = run.boosted(tuning::CHAIN_BLAST_RADIUS, Upgrade::LongerChains);
        commands.entity(victim).despawn();
        commands.spawn(Blast { link, ..Blast::new(reach, shot) }.at(at, run.new_id()));
        destroyed.insert(victim);
        events.write(GameEvent::Smashed { at, radius: radius.0, kind, link, points });
    }
}
