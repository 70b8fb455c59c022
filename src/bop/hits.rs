//! What missiles and blasts do to boulders: chips, kills, chains and points.

use bevy::prelude::*;

use super::{
    Upgrade,
    blasts::Blast,
    boulders::Boulder,
    is_weapon,
    levels::Level,
    messages::Happening,
    missiles::Missile,
    run::{Phase, Run},
    tuning,
};
use crate::physics::{Clock, Contacts, Crowd, Laws, Mass, Path, Radius};

pub(super) fn play_hits(
    mut commands: Commands,
    clock: Res<Clock>,
    laws: Res<Laws>,
    contacts: Res<Contacts>,
    mut crowd: ResMut<Crowd>,
    mut run: ResMut<Run>,
    mut level: ResMut<Level>,
    missiles: Query<&Missile>,
    mut blasts: Query<&mut Blast>,
    mut boulders: Query<(&Boulder, &mut Mass, &mut Radius, &mut Path)>,
    mut happenings: MessageWriter<Happening>,
) {
    for contact in &contacts.hits {
        let [a, b] = contact.slots;
        let (weapon_slot, victim_slot) =
            if is_weapon(crowd.member(a).kind) { (a, b) } else { (b, a) };
        let (weapon, victim) = (*crowd.member(weapon_slot), *crowd.member(victim_slot));
        let (false, Ok((boulder, mut mass, mut radius, mut path))) =
            (weapon.gone || victim.gone, boulders.get_mut(victim.entity))
        else {
            continue;
        };

        let shot = match (missiles.get(weapon.entity), blasts.get_mut(weapon.entity)) {
            // The touch counts as its blast's hit, so that no boulder is fast enough to outrun it.
            (Ok(missile), _) if contact.time <= missile.arrival => {
                let at = weapon.position_at(contact.time, &laws);
                commands.entity(weapon.entity).despawn();
                commands.spawn(
                    Blast { has_hit: vec![victim.id], ..missile.blast(&run) }.at(at, run.new_id()),
                );
                crowd.withdraw(weapon_slot);
                happenings.write(Happening::Burst { at });
                Some(missile.shot)
            }
            (_, Ok(mut blast)) if !blast.has_hit.contains(&victim.id) => {
                blast.has_hit.push(victim.id);
                blast.shot
            }
            _ => continue,
        };
        let shot = shot.filter(|_| run.phase == Phase::Fighting);
        if let Some(shot) = shot {
            run.figures.hits += u32::from(!std::mem::replace(&mut level.chain(shot).has_hit, true));
        }

        let (at, kind) = (victim.position_at(contact.time, &laws), victim.kind);
        mass.0 -= tuning::CHIP;
        if mass.0 >= tuning::CRUMB {
            radius.0 = laws.growth.radius(mass.0);
            path.0 = crowd.resize(victim_slot, radius.0, clock.start, &laws);
            happenings.write(Happening::Chipped { at, kind });
            continue;
        }

        let link = shot.map_or(0, |shot| level.chain(shot).lengthen());
        let points = boulder.worth(kind) * u64::from(link.min(tuning::MAX_LINK)) * run.multiplier();
        run.figures.score += points;
        run.figures.smashed += u32::from(link > 0);
        run.figures.best_chain = run.figures.best_chain.max(link);
        let reach = run.boosted(tuning::CHAIN_BLAST_RADIUS, Upgrade::LongerChains);
        commands.entity(victim.entity).despawn();
        commands.spawn(Blast { link, ..Blast::new(reach, shot) }.at(at, run.new_id()));
        crowd.withdraw(victim_slot);
        happenings.write(Happening::Smashed { at, radius: radius.0, kind, link, points });
    }
}
