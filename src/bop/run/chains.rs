//! The chains of the level in play: all that each missile has done.

use bevy::prelude::*;

use crate::bop::messages::Shot;

/// One for each missile fired in this level.
#[derive(Resource, Default)]
pub(crate) struct Chains(pub Vec<Chain>);

impl Chains {
    pub fn new_shot(&mut self) -> Shot {
        self.0.push(Chain::default());
        Shot(self.0.len() - 1)
    }

    /// A chain for what the player is credited with, but did not fire.
    pub fn free_shot(&mut self) -> Shot {
        self.0.push(Chain { is_free: true, ..default() });
        Shot(self.0.len() - 1)
    }

    pub fn has_hit(&self, shot: Shot) -> bool {
        self.0[shot.0].has_hit
    }

    pub fn of(&mut self, shot: Shot) -> &mut Chain {
        &mut self.0[shot.0]
    }
}

/// All that one missile has done.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chain {
    pub has_hit: bool,
    pub length: u32,
    /// No missile was spent on it, so it does not count towards accuracy.
    pub is_free: bool,
    /// The boulders that were about to meet one which it has destroyed.
    pub about_to_meet: Vec<Entity>,
}

impl Chain {
    pub fn lengthen(&mut self) -> u32 {
        self.length += 1;
        self.length
    }
}
