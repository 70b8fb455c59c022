//! Draws the aim, in place of the mouse's arrow.

use bevy::{picking::hover::Hovered, prelude::*, window::CursorOptions};

use super::{Layer, UpdateDrawings, sized, visible_if};
use crate::{
    bop::challenges::replay::Replay,
    gui::{
        arcade::{
            aim::Aim,
            art::{Art, Prop},
            state::{ArcadeMenu, FieldShown},
        },
        kit::palette,
        services::devices::Device,
    },
};

#[derive(Component)]
struct Crosshair;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FieldShown), spawn)
        .add_systems(Update, in_state(ArcadeMenu::None).pipe(show).in_set(UpdateDrawings));
}

fn spawn(mut commands: Commands, mut art: Art) {
    let drawing = art.prop(Prop::Crosshair, palette::PLAYER);
    commands.spawn((
        Name::new("Crosshair"),
        Crosshair,
        drawing,
        Visibility::Hidden,
        DespawnOnExit(FieldShown),
    ));
}

fn show(
    In(is_in_play): In<bool>,
    aim: Res<Aim>,
    replay: Option<Res<Replay>>,
    crosshair: Single<(&mut Transform, &mut Visibility), With<Crosshair>>,
    buttons: Query<&Hovered>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let (mut transform, mut visibility) = crosshair.into_inner();
    let is_over_button = aim.by == Device::Mouse && buttons.iter().any(|hovered| hovered.0);
    let is_shown = is_in_play && aim.by != Device::Touch && !is_over_button && replay.is_none();
    *transform = Layer::Crosshair.at(aim.point).with_scale(sized(20.0));
    visibility.set_if_neq(visible_if(is_shown || is_in_play && replay.is_some()));
    if cursor.visible == is_shown {
        cursor.visible = !is_shown;
    }
}
