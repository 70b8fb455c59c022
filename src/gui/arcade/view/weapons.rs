//! Draws missiles, the marks where they will burst, blasts, and flak's ceiling.

use bevy::{math::DVec2, prelude::*};

use super::{
    AddDrawings, Layer, UpdateDrawings, effects::EffectSpawner, lag, sized, trailing, visible_if,
};
use crate::{
    bop::{
        Battery, Upgrade,
        blasts::Blast,
        field::Field,
        run::Run,
        tuning::BLAST_SWELL,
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

/// A blast's colour, with its opacity as it swells and after that.
#[derive(Component)]
struct Glare(Color, [f32; 2]);

impl Glare {
    /// A blast is bright only at first, and dimmer the more there are. So the eye follows the front of a chain, and
    /// what lies behind that does not run into one patch. With reduced flashes it is dim throughout.
    fn of(blast: &Blast, colour: Color, blasts: usize, has_flashes: bool) -> Self {
        let crowd = blasts as f32;
        let [first, last] = match blast.is_missiles_own {
            true => [0.9, (1.8 / crowd).clamp(0.15, 0.5)],
            false => [(5.0 / crowd).clamp(0.1, 0.65), (0.5 / crowd).clamp(0.02, 0.15)],
        };
        Self(colour, if has_flashes { [first, last] } else { [last.min(0.36); 2] })
    }
}

/// A chain changes colour as it goes. Red is kept for threats, and gold for ore.
pub fn link_colour(link: u32) -> Color {
    match link {
        0 => palette::PLAYER,
        1..=3 => palette::TEXT,
        4..=7 => palette::ICE,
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
    mut effects: EffectSpawner,
    run: Res<Run>,
    new: Query<(Entity, &Blast, &Position), Without<Transform>>,
    all: Query<(&Blast, &Position)>,
) {
    let has_flashes = !effects.saves.settings().reduced_flashes;
    for (entity, blast, &Position(at)) in &new {
        let colour = match (blast.shot, blast.link) {
            (None, _) => palette::DANGER,
            (_, 0) => looks::of_battery(run.loadout.battery).colour,
            (_, link) => link_colour(link),
        };
        // A bolt from the nearest earlier link shows the way that a chain has come.
        let earlier = all.iter().filter(|(it, _)| it.shot == blast.shot && it.link < blast.link);
        let nearest = earlier.map(|(_, from)| from.0).min_by_key(|it| it.distance(at).to_bits());
        if let Some(from) = nearest.filter(|_| blast.link > 1 && has_flashes) {
            effects.beam(from, at, colour, 7.0);
        }
        let EffectSpawner { commands, art, .. } = &mut effects;
        let mut drawn = commands.entity(entity);
        drawn.insert((
            art.prop(Prop::Blast, colour),
            Glare::of(blast, colour, all.count(), has_flashes),
            Layer::Weapons.at(at),
        ));
        if let Some(rim) =
            run.by_copies(Upgrade::Frost, FROST_RIM).filter(|_| blast.is_missiles_own)
        {
            let size = Transform::from_scale(Vec3::splat((1.0 + rim / blast.full_radius) as f32));
            drawn.with_child((art.prop(Prop::FineRing, palette::ICE.with_alpha(0.7)), size));
        }
    }
}

fn update_blasts(
    time: Res<Time<Fixed>>,
    field: Res<Field>,
    mut art: Art,
    mut blasts: Query<(&Blast, &Glare, &mut Transform, &mut MeshMaterial2d<ColorMaterial>)>,
) {
    for (blast, &Glare(colour, [first, last]), mut transform, mut material) in &mut blasts {
        let age = blast.age - lag(&time) * field.pace;
        transform.scale = sized(blast.radius_at(age) as f32);
        let dimming = (age / BLAST_SWELL - 0.5).clamp(0.0, 1.0) as f32;
        material.set_if_neq(art.tint(colour.with_alpha(first.lerp(last, dimming))));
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
