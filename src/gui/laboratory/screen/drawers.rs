//! The drawers' places in the layout. Only the open one holds its controls, since Bevy spends time on hidden
//! nodes too.

use bevy::prelude::*;
use strum::VariantArray;

use super::{menu, presets};
use crate::gui::{
    kit::{
        layout::{Shown, shown_if},
        text_field::EditEnd,
        window_shape::WindowShape,
    },
    laboratory::{
        LabSystems,
        drawer::Drawer,
        editor,
        game::controls::{inside, rules},
        lesson, series, tour,
    },
};

#[derive(Component)]
struct PlaceOf(Drawer);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_or_empty.in_set(LabSystems::Follow));
}

/// Gives each drawer its `node`, which is shown while it is open.
pub fn spawn(parent: &mut ChildSpawnerCommands, node: impl Fn(Drawer) -> Node) {
    for &drawer in Drawer::VARIANTS.iter().filter(|&&drawer| drawer != Drawer::Closed) {
        let if_open = shown_if(move |world| Drawer::of(world) == drawer);
        parent.spawn((PlaceOf(drawer), node(drawer), if_open));
    }
}

fn fill_or_empty(
    mut commands: Commands,
    open: Res<State<Drawer>>,
    shape: Res<WindowShape>,
    places: Query<(Entity, &PlaceOf, Has<Children>, Option<&Shown>)>,
) {
    for (place, &PlaceOf(drawer), is_filled, shown) in &places {
        if drawer == **open && !is_filled {
            commands.entity(place).with_children(|place| fill(place, drawer, *shape));
        } else if drawer != **open && is_filled && shown == Some(&Shown(false)) {
            // A frame after it closes, so that the focus can first move to a widget in view.
            commands.queue(EditEnd::KeepTyped);
            commands.entity(place).despawn_children();
        }
    }
}

fn fill(place: &mut ChildSpawnerCommands, drawer: Drawer, shape: WindowShape) {
    match drawer {
        Drawer::Closed => {}
        Drawer::Rules => rules::spawn(place, presets::spawn),
        Drawer::ManyGames => series::controls::spawn(place),
        Drawer::Inside => inside::spawn(place),
        Drawer::Scene => editor::controls::spawn(place),
        Drawer::Menu => menu::spawn(place),
        Drawer::Tour => tour::controls::spawn(place, shape),
        Drawer::Lesson => lesson::controls::spawn(place, shape),
    }
}
