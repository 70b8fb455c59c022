//! What comes of a missile or a blast touching a boulder.

use bevy::prelude::*;

use super::{
    Kind,
    blasts::Blast,
    boulders::{
        Boulder,
        bosses::brood::Circles,
        damage::{Blow, Damage},
        fight::Boss,
        kinds::geode::Shell,
        turn_into,
    },
    kind::is_weapon,
    messages::{Act, GameEvent, TickEvent},
    weapons::missiles::{Missile, Role},
};
use crate::{
    bop::upgrades::marksman,
    physics::{Contact, Velocity},
};

/// How far a missile flies on after a shell has turned it.
const RICOCHET: f64 = 120.0;

/// It runs at the instant of each hit, so what it does counts for all that follows in the tick.
pub(crate) fn play_hits(
    mut damage: Damage,
    mut contacts: MessageReader<Contact<Kind>>,
    mut missiles: Query<(&mut Missile, &mut Velocity)>,
    mut blasts: Query<&mut Blast>,
    boulders: Query<(Option<&Shell>, Has<Boss>, Has<Circles>), With<Boulder>>,
) {
    damage.begin();
    for contact in contacts.read().filter_map(|contact| contact.with_first(is_weapon)) {
        let ([weapon, victim], [at, centre]) = (contact.entities, contact.centres);
        let Some((shell, is_boss, is_in_ring)) = boulders
            .get(victim)
            .ok()
            .filter(|_| !damage.is_gone(weapon) && !damage.is_gone(victim))
        else {
            continue;
        };
        // A trick's stray shots and small bursts are not the player's to aim, so they spare a friend, and
        // the ring that a chain must run through.
        let is_stray =
            missiles.get(weapon).is_ok_and(|(missile, _)| missile.role == Role::Splinter)
                || blasts.get(weapon).is_ok_and(Blast::is_lesser);
        if is_stray && (contact.kinds[1] == Kind::Sapper || is_in_ring) {
            continue;
        }
        let blow = |shot, chips| Blow { victim, at: centre, shot, chips };
        let (blow, can_open) = match (missiles.get_mut(weapon), blasts.get_mut(weapon)) {
            (Ok((mut missile, mut velocity)), _)
                if contact.time <= missile.arrival && !missile.has_pierced.contains(&victim) =>
            {
                let is_aimed = missile.is_aimed() && missile.has_pierced.is_empty();
                if let Some(fight) =
                    damage.fight.as_mut().filter(|fight| is_boss && is_aimed && fight.swallows())
                {
                    fight.mouthful += 1;
                    fight.so_far.missiles_swallowed += 1;
                    damage.tick_events.write(TickEvent::MissileSwallowed);
                    damage.remove(weapon);
                    damage.events.write(GameEvent::Acted { at, act: Act::SwallowedMissile });
                    continue;
                } else if shell.is_some() && missile.force == 1 && missile.role == Role::Fired {
                    velocity.0 = velocity.reflect((at - centre).normalize_or_zero());
                    missile.from = at;
                    missile.fly_on(at, velocity.0, RICOCHET, contact.time);
                    damage.events.write(GameEvent::Acted { at, act: Act::TurnedMissile });
                    continue;
                }
                // The touch counts as its blast's hit, so that no boulder is fast enough to outrun it.
                damage.set_off(Blast { has_hit: vec![victim], ..missile.blast() }, at);
                damage.events.write(GameEvent::Burst { at });
                damage.tick_events.write_batch(missile.burst(at, Some(victim)));
                if missile.role == Role::Slug {
                    missile.has_pierced.push(victim);
                } else if let Some(event) =
                    marksman::pierce(&mut missile, victim, at, velocity.0, contact.time)
                {
                    damage.events.write(event);
                } else {
                    damage.remove(weapon);
                }
                let chips = marksman::direct_hit(&missile, centre, &mut damage.events);
                (blow(Some(missile.shot), chips), missile.force > 1 || missile.role == Role::Slug)
            }
            (_, Ok(mut blast)) if !blast.has_hit.contains(&victim) => {
                blast.has_hit.push(victim);
                (blow(blast.shot, blast.chips), blast.link > 0 || blast.shot.is_none())
            }
            _ => continue,
        };
        match shell {
            None if blow.chips > 0 => damage.strike(blow),
            Some(shell) if can_open => {
                turn_into(damage.commands.entity(victim).remove::<Shell>(), shell.inside);
                damage.events.write(GameEvent::Acted { at: centre, act: Act::Opened });
            }
            _ => {}
        }
    }
}
