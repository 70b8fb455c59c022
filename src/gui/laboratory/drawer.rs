//! Which drawer of controls is open beside the arena.

use bevy::{ecs::system::SystemParam, prelude::*};
use strum::VariantArray;

use crate::gui::services::screens::Screen;

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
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
    Lesson,
}

impl Drawer {
    pub fn of(world: &World) -> Self {
        world.get_resource::<State<Self>>().map_or(Self::Closed, |state| **state)
    }
}

#[derive(SystemParam)]
pub struct Drawers<'w> {
    now: Option<Res<'w, State<Drawer>>>,
    next: ResMut<'w, NextState<Drawer>>,
}

impl Drawers<'_> {
    pub fn current(&self) -> Drawer {
        self.now.as_ref().map_or(Drawer::Closed, |state| ***state)
    }

    pub fn open(&mut self, drawer: Drawer) {
        NextState::set_if_neq(&mut self.next, drawer);
    }
}
