//! Draws the boulders: what each is, how tough, what it pays, and whether it is a threat.

use bevy::prelude::*;

use super::{
    AddDrawings, Layer, UpdateDrawings,
    scenery::Scenery,
    sized, trailing, visible_if,
    words::{Figure, Label, Labels, Rank},
};
use crate::{
    bop::{
        Kind,
        boulders::{
            Boulder, Threat,
            fight::{Boss, Fight},
            kinds::{bomb::Explosive, magnet::Pulls},
            steering::Chilled,
            steering::SteeredByBoss,
        },
        field::Field,
        messages::Stage,
    },
    gui::{
        arcade::{
            art::{Art, Mood, Prop, Turning, style},
            camera::Viewport,
        },
        kit::palette,
        services::saves::Saves,
    },
    physics::{BodyId, Mass, Position, Radius, Velocity},
};

const NUMBER_SIZE: f32 = 24.0;
/// A face is eager when another boulder is this near its rim.
const APPETITE: f64 = 80.0;
const HARMLESS_OPACITY: f32 = 0.4;
/// The rim of a threat throbs in its last seconds.
const URGENT_SECONDS: f64 = 2.0;
const WOBBLE_SECONDS: f32 = 0.4;

#[derive(Component, Clone, Copy)]
enum Part {
    Rock,
    /// A red rim, on one that will strike a bunker or empty it.
    Alarm,
    /// The face of one that has eaten.
    Face,
    Veins,
    Trail,
    /// The sights that lie on a boss while it can be hurt.
    Sights,
    Fuse,
    /// How wide it will burst.
    Reach,
    /// Rings that close on a boulder that pulls.
    Field,
    Ice,
}

/// How a boulder takes a hit or a meal.
#[derive(Component, Default)]
struct Wobble {
    hits: u32,
    mass: f64,
    seconds_left: f32,
    is_hurt: bool,
}

/// A pebble that has only its rock. It gets the other parts if it grows a vein.
#[derive(Component)]
struct Bare;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            add_drawings.in_set(AddDrawings),
            (wobble, update_drawings, label).chain().in_set(UpdateDrawings),
        ),
    );
}

fn add_drawings(
    mut commands: Commands,
    mut art: Art,
    new: Query<(Entity, &BodyId, &Kind), (With<Boulder>, Without<Transform>)>,
    bare: Query<(Entity, &Kind, &Boulder), With<Bare>>,
) {
    for (entity, id, &kind) in &new {
        // A depth of its own keeps two overlapping rocks from flickering.
        let depth = Layer::Boulders.depth() + (id.0 % 64) as f32 / 16.0;
        let mut drawn = commands.entity(entity);
        drawn
            .insert((
                Transform::from_xyz(0.0, 0.0, depth),
                Visibility::default(),
                Wobble::default(),
            ))
            .with_child((Part::Rock, art.boulder(kind, id.0, Mood::Calm), art.tint(Color::WHITE)));
        if kind == Kind::Pebble {
            drawn.insert(Bare);
        } else {
            add_parts(&mut drawn, &mut art, kind);
        }
    }
    for (entity, &kind, _) in bare.iter().filter(|(.., boulder)| boulder.veins.ore > 0) {
        add_parts(commands.entity(entity).remove::<Bare>(), &mut art, kind);
    }
}

fn add_parts(boulder: &mut EntityCommands, art: &mut Art, kind: Kind) {
    let props = [
        (Part::Trail, art.prop(Prop::Trail, style(kind).accent.with_alpha(0.45))),
        (Part::Alarm, art.prop(Prop::Alarm, palette::DANGER)),
        (Part::Face, art.prop(Prop::Face, Color::WHITE)),
        (Part::Veins, art.prop(Prop::Veins, Color::WHITE)),
        (Part::Sights, art.prop(Prop::DashedRing, palette::GOLD)),
        (Part::Fuse, art.prop(Prop::Spark, palette::GOLD)),
        (Part::Reach, art.prop(Prop::FineRing, palette::DANGER.with_alpha(0.4))),
        (Part::Field, art.prop(Prop::FineRing, palette::ICE.with_alpha(0.25))),
        (Part::Ice, art.prop(Prop::Ice, palette::ICE)),
    ];
    props.into_iter().for_each(|part| _ = boulder.with_child(part));
}

fn wobble(
    time: Res<Time>,
    fight: Option<Res<Fight>>,
    mut boulders: Query<(&mut Wobble, &Boulder, &Mass, Has<Boss>)>,
) {
    for (mut wobble, boulder, mass, is_boss) in &mut boulders {
        let hits = match &fight {
            Some(fight) if is_boss => fight.hits_left(),
            _ => boulder.hits_to_destroy(mass.0),
        };
        let (is_hurt, has_changed) =
            (hits < wobble.hits, hits != wobble.hits || mass.0 != wobble.mass);
        if has_changed && wobble.hits > 0 {
            (wobble.seconds_left, wobble.is_hurt) = (WOBBLE_SECONDS, is_hurt);
        }
        *wobble = Wobble {
            hits,
            mass: mass.0,
            seconds_left: (wobble.seconds_left - time.delta_secs()).max(0.0),
            ..*wobble
        };
    }
}

fn update_drawings(
    (viewport, time, scenery): (Viewport, Res<Time>, Single<&Scenery>),
    (fight, saves): (Option<Res<Fight>>, Res<Saves>),
    mut art: Art,
    boulders: Query<(
        (&BodyId, &Kind, &Position, &Radius, &Velocity),
        (&Boulder, &Wobble, &Threat),
        (Option<&Explosive>, Option<&Pulls>, Has<Boss>, Has<SteeredByBoss>, Has<Chilled>),
    )>,
    mut parts: Query<(Entity, &Part, &ChildOf, &mut Transform, &mut Visibility)>,
    mut drawings: Query<(&mut Mesh2d, &mut MeshMaterial2d<ColorMaterial>)>,
) {
    let (magnification, clock) = (viewport.magnification(), time.elapsed_secs_wrapped());
    for (entity, part, parent, mut transform, mut visibility) in &mut parts {
        let Ok((
            (id, &kind, position, size, velocity),
            (boulder, wobble, threat),
            (explosive, pulls, is_boss, is_steered_by_boss, is_chilled),
        )) = boulders.get(parent.parent())
        else {
            continue;
        };
        let (radius, style) = (size.0 as f32, style(kind));
        let stage = fight.as_ref().filter(|_| is_boss).map(|fight| fight.stage);
        let angle = match style.turning {
            Turning::Spins(rate) => {
                [1.1, -0.8, 0.6, -1.3, 0.9][id.0 as usize % 5] * rate * clock + id.0 as f32
            }
            _ if matches!(stage, Some(Stage::WindingUp | Stage::Dying)) => {
                0.09 * (45.0 * clock).sin()
            }
            Turning::Upright => 0.12 * (1.7 * clock + id.0 as f32).sin(),
            Turning::Forward => velocity.to_angle() as f32,
        };
        let squash = 0.25 * wobble.seconds_left * (30.0 * wobble.seconds_left).sin();
        let body = Transform::from_rotation(Quat::from_rotation_z(angle))
            .with_scale(sized(radius) * Vec3::new(1.0 + squash, 1.0 - squash, 1.0));
        let over =
            |depth: f32, size: f32| Transform::from_xyz(0.0, 0.0, depth).with_scale(sized(size));
        let (is_plain, ore) = (matches!(style.turning, Turning::Spins(_)), boulder.veins.ore);
        let placed = match part {
            Part::Rock => {
                let is_near = |((other, _, at, ..), ..): ((&BodyId, _, &Position, _, _), _, _)| {
                    other != id && at.distance(position.0) < size.0 + APPETITE + 0.5 * size.0
                };
                let mood = match stage {
                    _ if wobble.is_hurt && wobble.seconds_left > 0.0 => Mood::Hurt,
                    Some(Stage::Reeling | Stage::Dying) => Mood::Hurt,
                    Some(Stage::Open) => Mood::Eager,
                    None if style.face.is_some() && boulders.iter().any(is_near) => Mood::Eager,
                    _ => Mood::Calm,
                };
                if let Ok((mut mesh, mut material)) = drawings.get_mut(entity) {
                    mesh.set_if_neq(art.boulder(kind, id.0, mood));
                    let is_solid =
                        threat.is_real || is_steered_by_boss || ore > 0 || kind == Kind::Pebble;
                    let light = if ore > 0 { palette::GOLD } else { scenery.backdrop.look().light };
                    let opacity = if is_solid { 1.0 } else { HARMLESS_OPACITY };
                    material.set_if_neq(art.tint(light.with_alpha(opacity)));
                }
                Some(body)
            }
            Part::Alarm => {
                let throb = if threat.seconds < URGENT_SECONDS {
                    4.0 + 3.0 * (14.0 * clock).sin()
                } else {
                    0.0
                };
                threat
                    .has_red_rim(kind, is_steered_by_boss)
                    .then(|| over(-0.01, radius + (7.0 + throb) * magnification.sqrt()))
            }
            Part::Face => (boulder.is_fat() && is_plain).then(|| over(0.02, radius)),
            Part::Veins => (ore > 0).then(|| {
                // They bulge when one more hit will spill them.
                let is_ripe = wobble.hits == 1 && !saves.settings().reduced_motion;
                let bulge = if is_ripe { 1.12 + 0.12 * (16.0 * clock).sin() } else { 1.0 };
                body.with_translation(Vec3::Z * 0.01).with_scale(body.scale * bulge)
            }),
            Part::Trail => {
                let length = (0.9 * velocity.length() as f32).min(220.0) + 2.0 * radius;
                (threat.is_real && !is_boss && kind != Kind::Pebble).then(|| {
                    trailing(velocity.0, length, 0.9 * radius).with_translation(Vec3::Z * -35.0)
                })
            }
            Part::Sights => (stage == Some(Stage::Open)).then(|| {
                over(0.03, 1.3 * radius + 5.0 * (9.0 * clock).sin())
                    .with_rotation(Quat::from_rotation_z(2.0 * clock))
            }),
            Part::Fuse => explosive.map(|_| Transform {
                translation: body.rotation * Vec3::new(0.55, 1.35, 0.0) * radius + Vec3::Z * 0.05,
                rotation: Quat::from_rotation_z(6.0 * clock),
                scale: sized(12.0),
            }),
            Part::Reach => explosive.filter(|_| !is_steered_by_boss).map(|explosive| {
                over(-35.0, explosive.reach as f32)
                    .with_rotation(Quat::from_rotation_z(0.3 * clock))
            }),
            Part::Field => pulls
                .map(|pulls| over(-35.0, (pulls.reach as f32).lerp(radius, (0.7 * clock).fract()))),
            Part::Ice => is_chilled.then(|| over(0.025, 1.45 * radius)),
        };
        visibility.set_if_neq(visible_if(placed.is_some()));
        placed.map(|placed| transform.set_if_neq(placed));
    }
}

/// The hits that each still takes, when that is more than one, and the ore that it will drop.
fn label(
    field: Res<Field>,
    boulders: Query<(Entity, &Transform, &Radius, &Kind, &Boulder, &Wobble), Without<Boss>>,
    mut labels: ResMut<Labels>,
) {
    for (entity, drawn, radius, &kind, boulder, wobble) in &boulders {
        let (at, radius, ore) = (drawn.translation.xy(), radius.0 as f32, boulder.veins.ore);
        if !field.contains(at.as_dvec2()) {
            continue;
        }
        if wobble.hits > 1 {
            // A number must not hide a face, gold, or the shape that tells a kind.
            let is_bare = kind == Kind::Plain && !boulder.is_fat() && ore == 0;
            let at = if is_bare { at } else { at - Vec2::Y * radius };
            labels.say(
                Label::new(Rank::Threat, at, NUMBER_SIZE, [Figure::Hits(wobble.hits)]).of(entity),
            );
        }
        if ore > 0 {
            let label = Label::new(Rank::Bet, at, NUMBER_SIZE, [Figure::Ore(ore)]);
            labels.say(label.of(entity).beside(radius + 4.0));
        }
    }
}
