//! Finds a body's slot from its entity, while a tree outlives its slice.

use bevy::{ecs::entity::EntityGeneration, prelude::*};

use super::{Member, Slot};
use crate::physics::bodies::components::BodyId;

/// A table by the entity's index, which is several times as quick as a hash map for a pass over all bodies.
#[derive(Default)]
pub struct Seats {
    all: Vec<Seat>,
    taken: usize,
}

#[derive(Clone, Copy)]
pub struct Seat {
    generation: EntityGeneration,
    pub id: BodyId,
    pub slot: Slot,
}

const EMPTY: Seat = Seat { generation: EntityGeneration::FIRST, id: BodyId(0), slot: Slot::MAX };

impl Seats {
    #[inline]
    pub fn of(&self, body: Entity) -> Option<Seat> {
        let seat = self.all.get(body.index_u32() as usize).copied();
        seat.filter(|seat| seat.generation == body.generation() && seat.slot != EMPTY.slot)
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.taken = 0;
    }

    #[inline]
    pub fn take<K>(&mut self, slot: Slot, Member { entity, id, .. }: &Member<K>) {
        let place = entity.index_u32() as usize;
        if self.all.len() <= place {
            self.all.resize((place + 1).next_multiple_of(256), EMPTY);
        }
        self.all[place] = Seat { generation: entity.generation(), id: *id, slot };
        self.taken += 1;
    }

    pub fn give_up(&mut self, body: Entity) {
        if self.of(body).is_some() {
            self.all[body.index_u32() as usize] = EMPTY;
            self.taken -= 1;
        }
    }
}
