//! Draws missiles, the marks where they will burst, blasts, and flak's ceiling.

use bevy::{math::DVec2, prelude::*};

use super::{AddDrawings, Layer, UpdateDrawings, lag, sized, trailing, visible_if};
use crate::{
    bop::{
        Battery, Upgrade,
        blasts::Blast,
        field::Field,
        run::Run,
        upgrades::{
            chains::frost::FROST_RIM,
            fusions::{jackpot::Coin, shatter::Icicle},
        },
        weapons::{
            batteries::flak,
            missiles::{Missile, Role},
        },
    },
    gui::{
        arcade::{
            art::{Art, Prop, UNIT, looks},
            state::FieldShown,
        },
        kit::palette,
        services::saves::Saves,
    },
    physics::{Position, Radius},
};

#[derive(Component, Clone, Copy)]
enum Part {
    Trail,
    Mark,
    Spear,
    Mine,
    /// How near a boulder must come to set a mine off.
    Trigger,
}

/// The line that flak bursts no higher than.
#[derive(Component)]
struct Ceiling;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FieldShown), spawn_ceiling).add_systems(
        Update,
        (
            (add_missiles, add_blasts).in_set(AddDrawings),
            (update_missiles, update_blasts, update_ceiling).in_set(UpdateDrawings),
        ),
    );
}

/// A chain heats up as it goes.
pub fn link_colour(link: u32) -> Color {
    match link {
        0 => palette::PLAYER,
        1..=2 => palette::GOLD,
        3..=4 => palette::EMBER,
        5..=6 => palette::DANGER,
        _ => palette::ORCHID,
    }
}

fn add_missiles(
    mut commands: Commands,
    mut art: Art,
    run: Res<Run>,
    missiles: Query<(Entity, &Missile, Has<Coin>, Has<Icicle>), Without<Transform>>,
) {
    for (entity, missile, is_coin, is_icicle) in &missiles {
        let is_a_chip = missile.role == Role::Splinter && run.loadout.battery != Battery::Flak;
        let colour = match (is_icicle, is_coin || is_a_chip) {
            (true, _) => palette::ICE,
            (_, true) => palette::GOLD,
            _ => looks::of_battery(run.loadout.battery).colour,
        };
        let head = match (is_coin, is_icicle) {
            (true, _) => Prop::Coin,
            (_, true) => Prop::Spear,
            _ => Prop::Glow,
        };
        let turn = Quat::from_rotation_z((missile.target - missile.from).to_angle() as f32);
        commands.entity(entity).insert((
            (Layer::Weapons.at(missile.from), Visibility::default()),
            children![
                (
                    art.prop(head, Color::WHITE),
                    Transform::from_rotation(turn).with_scale(sized(if head == Prop::Glow {
                        18.0
                    } else {
                        13.0
                    }))
                ),
                (Part::Trail, art.prop(Prop::Trail, colour)),
                (
                    Part::Mark,
                    art.prop(if missile.force > 1 { Prop::Target } else { Prop::Cross }, colour)
                ),
                (Part::Spear, art.prop(Prop::Spear, palette::ICE)),
                (Part::Mine, art.prop(Prop::Mine, colour)),
                (Part::Trigger, art.prop(Prop::DashedRing, colour.with_alpha(0.35))),
            ],
        ));
    }
}

fn update_missiles(
    time: Res<Time>,
    missiles: Query<(&Missile, &Radius, &Transform), Without<Part>>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Visibility)>,
) {
    for (part, parent, mut transform, mut visibility) in &mut parts {
        let Ok((missile, radius, head)) = missiles.get(parent.parent()) else {
            continue;
        };
        let (head, way) = (head.translation.truncate(), missile.target - missile.from);
        let turned = |angle: f32, size| {
            Transform::from_xyz(0.0, 0.0, 0.1)
                .with_rotation(Quat::from_rotation_z(angle))
                .with_scale(sized(size))
        };
        let placed = match (part, missile.role) {
            (Part::Trail, Role::Fired | Role::Splinter) => {
                Some(trailing(way, head.distance(missile.from.as_vec2()), 3.5))
            }
            (Part::Mark, Role::Fired) => Some(
                turned(0.0, 9.0).with_translation((missile.target.as_vec2() - head).extend(0.0)),
            ),
            (Part::Spear, Role::Fired) if missile.pierces > 0 => {
                Some(turned(way.to_angle() as f32, 18.0))
            }
            (Part::Mine, Role::Mine) => Some(turned(time.elapsed_secs_wrapped(), 12.0)),
            (Part::Trigger, Role::Mine) => {
                Some(turned(-0.5 * time.elapsed_secs_wrapped(), radius.0 as f32))
            }
            _ => None,
        };
        visibility.set_if_neq(visible_if(placed.is_some()));
        placed.map(|placed| transform.set_if_neq(placed));
    }
}

fn add_blasts(
    mut commands: Commands,
    mut art: Art,
    (saves, run): (Res<Saves>, Res<Run>),
    blasts: Query<(Entity, &Blast, &Position), Without<Transform>>,
) {
    let strength = if saves.settings().reduced_flashes { 0.45 } else { 1.0 };
    for (entity, blast, position) in &blasts {
        let colour = match (blast.shot, blast.link) {
            (None, _) => palette::DANGER,
            (_, 0) => looks::of_battery(run.loadout.battery).colour,
            (_, link) => link_colour(link),
        };
        // Only a missile's own is at full strength, or a busy sky would be all blasts.
        let strength = strength
            * if blast.is_missiles_own { 0.8 } else { (26.0 / blast.full_radius as f32).min(0.5) };
        let mut drawn = commands.entity(entity);
        drawn.insert((
            art.prop(Prop::Blast, colour.with_alpha(strength)),
            Layer::Weapons.at(position.0),
        ));
        if let Some(rim) = run.ranked(Upgrade::Frost, FROST_RIM).filter(|_| blast.is_missiles_own) {
            let size = Transform::from_scale(Vec3::splat((1.0 + rim / blast.full_radius) as f32));
            drawn.with_child((art.prop(Prop::FineRing, palette::ICE.with_alpha(0.7)), size));
        }
    }
}

fn update_blasts(
    time: Res<Time<Fixed>>,
    field: Res<Field>,
    mut blasts: Query<(&Blast, &mut Transform)>,
) {
    for (blast, mut transform) in &mut blasts {
        transform.scale = sized(blast.radius_at(blast.age - lag(&time) * field.pace) as f32);
    }
}

fn spawn_ceiling(mut commands: Commands, mut art: Art) {
    /// One dotted line across the whole field would have dashes far too long.
    const LENGTHS: u8 = 4;
    // It is drawn for the wide field, and squeezed to fit another.
    let length = Field::WIDE.size.x as f32 / f32::from(LENGTHS);
    let line = art.prop(Prop::DottedLine, looks::of_battery(Battery::Flak).colour.with_alpha(0.55));
    let parts = (0..LENGTHS).map(move |place| {
        let at = Transform::from_xyz(length * f32::from(place), 0.0, 0.0);
        (line.clone(), at.with_scale(Vec3::new(length, 1.5, UNIT) / UNIT))
    });
    commands.spawn((
        Ceiling,
        Transform::default(),
        Visibility::Hidden,
        DespawnOnExit(FieldShown),
        Children::spawn(SpawnIter(parts)),
    ));
}

fn update_ceiling(
    (run, field): (Res<Run>, Res<Field>),
    ceiling: Single<(&mut Transform, &mut Visibility), With<Ceiling>>,
) {
    let ((mut transform, mut visibility), height) =
        (ceiling.into_inner(), flak::ceiling(&run, &field));
    visibility.set_if_neq(visible_if(height.is_some()));
    let squeeze = Vec3::ONE.with_x((field.size.x / Field::WIDE.size.x) as f32);
    height.map(|height| {
        transform.set_if_neq(Layer::Markers.at(DVec2::Y * height).with_scale(squeeze))
    });
}
