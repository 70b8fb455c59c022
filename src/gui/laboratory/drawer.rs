//! Which drawer of controls is open beside the arena.

use bevy::prelude::*;

use crate::gui::services::screens::Screen;

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Laboratory)]
pub enum Drawer {
    #[default]
    Closed,
    Rules,
    ManyGames,
    Inside,
    Scene,
    Menu,
    Tour,
}

impl Drawer {
    pub fn of(world: &World) -> Self {
        world.get_resource::<State<Self>>().map_or(Self::Closed, |state| **state)
    }

    pub fn open(self, world: &mut World) {
        NextState::set_if_neq(&mut world.resource_mut(), self);
    }
}
