//! Draws the bunkers: turrets that follow the aim, ammunition, shields and rubble.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::{
    AddDrawings, Layer, UpdateDrawings,
    effects::{EffectSpawner, is_on_beat},
    sized, trailing, visible_if,
    words::{Label, Labels, Rank},
};
use crate::{
    bop::{
        Build, Upgrade,
        bunkers::{Bunker, Condition, nearest_armed},
        messages::GameEvent,
        run::{Run, arsenal::Arsenal, loss::Losses},
        tuning::TURRET,
    },
    gui::{
        arcade::{
            aim::Aim,
            art::{Art, Prop, build_colour, looks},
            camera::Viewport,
            state::ArcadeMenu,
        },
        kit::palette,
        services::{devices::Device, saves::Saves},
    },
    physics::Clock,
};

const LABEL_SIZE: f32 = 24.0;
const MAGAZINE_WIDTH: f32 = 106.0;
/// Where a barrel rests, and how far a shot drives it back.
const BARREL: Vec3 = Vec3::new(TURRET.x as f32, TURRET.y as f32 + 3.0, 0.0);
const RECOIL: f32 = 16.0;

#[derive(Component, Clone, Copy)]
enum Part {
    Hull,
    Barrel,
    /// It comes out with Last stand, once a bunker is down.
    SecondBarrel,
    /// It grows with each trick of its build.
    Pennant(Build),
    Rubble,
    Shield,
    /// The outline of a place in the magazine.
    Socket,
    Round(u32),
    /// The light round the one that will fire next, and its line to the aim.
    Halo,
    SightLine,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (add_drawings, kick).in_set(AddDrawings),
            (update_drawings, count_missiles, smoulder).in_set(UpdateDrawings),
        ),
    );
}

fn add_drawings(
    mut commands: Commands,
    mut art: Art,
    (run, arsenal): (Res<Run>, Res<Arsenal>),
    bunkers: Query<(Entity, &Bunker), Without<Transform>>,
) {
    let (barrel, magazine) = (Prop::Barrel(run.loadout.battery), arsenal.magazine);
    let colour = looks::of_battery(run.loadout.battery).colour;
    for (entity, bunker) in &bunkers {
        commands
            .entity(entity)
            .insert((Layer::Bunkers.at(bunker.centre), Visibility::default()))
            .with_children(|parent| {
                let mut add = |part, prop, tint, at: Vec3| {
                    parent.spawn((part, art.prop(prop, tint), Transform::from_translation(at)));
                };
                add(Part::Barrel, barrel, Color::WHITE, BARREL);
                add(Part::SecondBarrel, barrel, palette::ICE, TURRET.as_vec2().extend(-0.1));
                for (&build, x) in Build::ALL.iter().zip([-34.0, -22.0, 34.0]) {
                    add(
                        Part::Pennant(build),
                        Prop::Pennant,
                        build_colour(build),
                        Vec3::new(x, 8.0, 0.5),
                    );
                }
                add(Part::Hull, Prop::Bunker, Color::WHITE, Vec3::Z);
                add(Part::Rubble, Prop::Rubble, Color::WHITE, Vec3::Z);
                add(Part::Shield, Prop::Shield, Color::WHITE, 2.0 * Vec3::Z);
                let spacing = (MAGAZINE_WIDTH / magazine as f32).min(16.0);
                for place in 0..magazine {
                    let at =
                        Vec2::new(spacing * (place as f32 - (magazine - 1) as f32 / 2.0), -60.0);
                    add(Part::Socket, Prop::Round, palette::BUTTON, at.extend(2.0));
                    add(Part::Round(place), Prop::Round, colour, at.extend(3.0));
                }
                add(Part::Halo, Prop::Glow, colour.with_alpha(0.55), -Vec3::Z);
                add(Part::SightLine, Prop::DottedLine, colour.with_alpha(0.3), Vec3::ZERO);
            });
    }
}

fn update_drawings(
    losses: Res<Losses>,
    viewport: Viewport,
    time: Res<Time>,
    (aim, run, clock): (Res<Aim>, Res<Run>, Res<Clock>),
    menu: Option<Res<State<ArcadeMenu>>>,
    mut art: Art,
    bunkers: Query<&Bunker>,
    mut parts: Query<(
        &Part,
        &ChildOf,
        &mut Transform,
        &mut Visibility,
        Option<&mut MeshMaterial2d<ColorMaterial>>,
    )>,
) {
    let colour = looks::of_battery(run.loadout.battery).colour;
    // A finger has no aim until it touches.
    let is_aiming = aim.by != Device::Touch && menu.is_some_and(|menu| **menu == ArcadeMenu::None);
    let has_lost_one = bunkers.iter().any(|bunker| !bunker.stands());
    let next_to_fire = nearest_armed(bunkers, aim.point).map(|bunker| bunker.site);
    for (&part, parent, mut transform, mut visibility, material) in &mut parts {
        let Ok(bunker) = bunkers.get(parent.parent()) else {
            continue;
        };
        visibility.set_if_neq(visible_if(match part {
            Part::Hull | Part::Barrel | Part::Socket => bunker.stands(),
            Part::Rubble => !bunker.stands(),
            Part::SecondBarrel => {
                bunker.stands() && has_lost_one && run.stack_of(Upgrade::LastStand) > 0
            }
            Part::Pennant(build) => bunker.stands() && run.progress_in(build) > 0,
            Part::Shield => {
                bunker.condition == Condition::Shielded
                    || bunker.stands() && clock.now() < losses.grace_until
            }
            Part::Round(place) => bunker.stands() && place <= bunker.ammunition,
            Part::Halo => next_to_fire == Some(bunker.site),
            Part::SightLine => next_to_fire == Some(bunker.site) && is_aiming,
        }));
        match (part, material) {
            (Part::Pennant(build), _) => {
                transform.scale = Vec3::splat(0.6 + 0.2 * run.progress_in(build) as f32)
            }
            (Part::Barrel | Part::SecondBarrel, _) => {
                let way = (aim.point - bunker.turret()).as_vec2();
                let angle = way
                    .with_y(way.y.max(0.0))
                    .try_normalize()
                    .map_or(FRAC_PI_2, Vec2::to_angle)
                    .clamp(0.15, PI - 0.15);
                transform.rotation.smooth_nudge(
                    &Quat::from_rotation_z(
                        angle + if matches!(part, Part::Barrel) { 0.0 } else { 0.4 },
                    ),
                    25.0,
                    time.delta_secs(),
                );
                let rest = BARREL.with_z(transform.translation.z);
                transform.translation.smooth_nudge(&rest, 12.0, time.delta_secs());
            }
            (Part::Round(place), Some(mut material)) => {
                let is_loading = place == bunker.ammunition;
                transform.scale.y = if is_loading { bunker.loading.min(1.0) as f32 } else { 1.0 };
                let strength = if is_loading {
                    0.2
                } else if next_to_fire == Some(bunker.site) {
                    1.0
                } else {
                    0.55
                };
                material.set_if_neq(art.tint(colour.with_alpha(strength)));
            }
            (Part::Halo, _) => transform.scale = sized(95.0),
            (Part::SightLine, _) => {
                let (from, ends_at) = (bunker.turret(), run.loadout.battery.row().shot_ends_at);
                let way = ends_at(&run, &viewport.field, from, aim.point) - from;
                *transform = trailing(way, way.length() as f32, 1.2)
                    .with_translation(TURRET.as_vec2().extend(-2.0));
            }
            _ => {}
        }
    }
}

/// A phone is too small to show them as rounds alone.
fn count_missiles(bunkers: Query<&Bunker>, mut labels: ResMut<Labels>) {
    for bunker in bunkers.iter().filter(|bunker| bunker.stands()) {
        let colour = if bunker.ammunition == 0 { palette::DANGER } else { palette::TEXT };
        let (at, words) =
            (bunker.centre.as_vec2() + Vec2::new(68.0, -48.0), bunker.ammunition.to_string());
        labels.say(Label::words(Rank::Threat, at, LABEL_SIZE, words, colour));
    }
}

/// A shot drives its barrel back, which then slides out again.
fn kick(
    saves: Res<Saves>,
    mut events: MessageReader<GameEvent>,
    bunkers: Query<&Bunker>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform)>,
) {
    for event in events.read().filter(|_| !saves.settings().reduced_motion) {
        let &GameEvent::Fired { from, target } = event else {
            continue;
        };
        for (part, parent, mut transform) in &mut parts {
            let has_fired = bunkers.get(parent.parent()).is_ok_and(|it| it.turret() == from);
            if has_fired && matches!(part, Part::Barrel) {
                let way = (target - from).normalize_or_zero().as_vec2();
                transform.translation = BARREL - (RECOIL * way).extend(0.0);
                transform.rotation = Quat::from_rotation_z(way.to_angle());
            }
        }
    }
}

fn smoulder(time: Res<Time>, bunkers: Query<&Bunker>, mut effects: EffectSpawner) {
    for ruin in bunkers.iter().filter(|bunker| !bunker.stands() && is_on_beat(&time, 0.4)) {
        effects.smoke(ruin.turret(), palette::QUIET, 1, 26.0);
    }
}
