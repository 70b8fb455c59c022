//! What meals and bounces share. The contacts of one instant are played as a round, and the bodies that it
//! changed set out on new paths only after it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    admission::set_aside,
    bodies::{
        components::{BodyKind, InPlay, Mass, Position, Radius, SetAside, Velocity},
        laws::Laws,
        messages::Contact,
        path::{Path, State, correct_motion},
    },
    crowd::{
        Member, Slot,
        queue::{ContactQueue, Pair},
    },
    hits::HitReactions,
};

#[derive(SystemParam)]
pub(super) struct Round<'w, 's, K: BodyKind> {
    pub commands: Commands<'w, 's>,
    pub queue: ContactQueue<'w, K>,
    pub masses: Query<'w, 's, &'static mut Mass, InPlay<K>>,
    pub bodies: Query<'w, 's, Parts<K>>,
    pub contacts: MessageWriter<'w, Contact<K>>,
    pub watch: ResMut<'w, HitReactions>,
    /// Those among `changed` that are to be set aside.
    pub jammed: Local<'s, Vec<Slot>>,
    pub pairs: Local<'s, Vec<Pair>>,
    pub changed: Local<'s, Vec<Slot>>,
}

type Parts<K> =
    (&'static mut Path<K>, &'static mut Radius, &'static mut Position, &'static mut Velocity);

impl<K: BodyKind> Round<'_, '_, K> {
    /// The masses of two bodies, unless one is gone. One that is not valid is set aside as the round ends.
    #[inline]
    pub fn masses_of(
        &mut self,
        slots: [Slot; 2],
        is_valid: impl Fn(Mass) -> bool,
    ) -> Option<[f64; 2]> {
        debug_assert_ne!(slots[0], slots[1], "a body never meets itself");
        let [a, b] = slots.map(|slot| self.queue.crowd.member(slot));
        if a.is_gone() || b.is_gone() {
            return None;
        }
        let mass = |it: &Member<K>| {
            let &mass = self.masses.get(it.entity).ok()?;
            Some(if it.state == State::Flat { Mass(f64::INFINITY) } else { mass })
        };
        let Some(masses) = mass(a).zip(mass(b)).map(<[Mass; 2]>::from) else {
            self.queue.stop_looking_ahead();
            return None;
        };
        match masses.iter().position(|&mass| !is_valid(mass)) {
            Some(invalid) => self.changed.push(slots[invalid]),
            None => return Some(masses.map(|mass| mass.0)),
        }
        None
    }

    /// Gives each changed body its new path from `time` on, and the radius for its mass if `has_grown`. Then
    /// finds what those will meet.
    pub fn end(&mut self, time: f64, has_grown: bool) {
        let (laws, end) = (Res::clone(&self.queue.laws), self.queue.clock.end);
        self.changed.sort_unstable();
        for slot in self.changed.chunk_by(Slot::eq).map(|same| same[0]) {
            let member = &mut self.queue.crowd.members[slot as usize];
            if !member.is_gone()
                && let Ok(&mass) = self.masses.get(member.entity)
                && let Ok((mut path, mut radius, mut position, mut velocity)) =
                    self.bodies.get_mut(member.entity)
            {
                let new_radius = if self.jammed.contains(&slot) {
                    Err(SetAside::Jammed)
                } else if has_grown && mass.is_valid() {
                    radius.0 = laws.growth.radius(mass.0);
                    Ok(*radius)
                } else if !has_grown && mass.can_bounce() {
                    Ok(Radius(member.radius))
                } else if mass.can_bounce() {
                    Err(SetAside::InfiniteMeal)
                } else {
                    Err(SetAside::InvalidNumber)
                };
                if let Err(cause) = set_out(
                    member,
                    new_radius,
                    (&mut path, &mut position, &mut velocity),
                    [time, end],
                    &laws,
                ) {
                    set_aside(&mut self.commands, member.entity, cause);
                    self.queue.withdraw(slot, time);
                }
            }
        }
        self.jammed.clear();
        self.queue.search_again(&mut self.changed, time);
    }
}

/// Starts a body's new path at `time`, and recomputes its motion at the slice's `end`. If the body is then
/// invalid, it is left where it was at `time`.
fn set_out<K: BodyKind>(
    member: &mut Member<K>,
    radius: Result<Radius, SetAside>,
    (path, position, velocity): (&mut Path<K>, &mut Position, &mut Velocity),
    [time, end]: [f64; 2],
    laws: &Laws<K>,
) -> Result<(), SetAside> {
    let wrote = Member { leg: path.leg, ..*member }.motion_at(end, laws);
    let motion = member.motion_at(time, laws);
    (path.kind, path.state) = (None, member.state);
    let started = radius.and_then(|radius| {
        path.restart((&Position(motion.0), &Velocity(motion.1), &radius, &member.kind), time, laws)
    });
    (member.radius, member.leg) = (path.radius, path.leg);
    correct_motion((position, velocity), wrote, path.motion_at(end, laws).unwrap_or(motion));
    started
}
