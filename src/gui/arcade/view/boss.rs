//! A boss's name and bar, the words that signal its move, and the rock that flies as it dies.

use bevy::{math::DVec2, prelude::*};

use super::{Layer, UpdateDrawings, effects::EffectSpawner, visible_if};
use crate::{
    bop::{
        Kind,
        boulders::{
            bosses::PATIENCE,
            fight::{Boss, Fight},
        },
        messages::Stage,
    },
    gui::{
        arcade::{
            art::{Art, Prop, UNIT, style},
            camera::Viewport,
            state::FieldShown,
        },
        kit::{palette, text},
    },
    physics::{Position, Radius},
};

const MOST_PHASES: usize = 4;
/// The width and height of one part of the bar, and the gap between two.
const PART: Vec2 = Vec2::new(130.0, 14.0);
const GAP: f32 = 8.0;
const NAME_SIZE: f32 = 24.0;
const SIGNAL_SIZE: f32 = 26.0;
/// A dying boss bursts somewhere this often, in seconds.
const BURST_INTERVAL: f32 = 0.12;

#[derive(Component, Clone, Copy)]
enum Part {
    Name,
    Socket(usize),
    Health(usize),
    Signal,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FieldShown), spawn)
        .add_systems(Update, (update, crumble).in_set(UpdateDrawings));
}

fn spawn(mut commands: Commands, mut art: Art) {
    let part = |part: Part| (part, Visibility::Hidden, DespawnOnExit(FieldShown));
    for (label, size) in [(Part::Name, NAME_SIZE), (Part::Signal, SIGNAL_SIZE)] {
        commands.spawn((
            part(label),
            Text2d::default(),
            text::bold_font(size),
            TextColor(palette::TEXT),
        ));
    }
    for phase in 0..MOST_PHASES {
        commands.spawn((part(Part::Socket(phase)), art.prop(Prop::Square, palette::BUTTON)));
        commands.spawn((part(Part::Health(phase)), art.prop(Prop::Square, palette::DANGER)));
    }
}

/// What the boss is up to, and whether that is the player's chance.
fn signal(fight: &Fight) -> (&'static str, Color) {
    match fight.stage {
        Stage::Open => ("Fire at it!", palette::GOLD),
        Stage::WindingUp => (fight.present_move().signal, palette::TEXT),
        _ if fight.seconds > PATIENCE => ("It is coming down!", palette::DANGER),
        Stage::Attacking if fight.stage_seconds() < 1.0 => {
            (fight.present_move().signal, palette::TEXT)
        }
        Stage::Attacking if fight.phase == 0 => (fight.row().advice, palette::QUIET),
        _ => ("", palette::TEXT),
    }
}

/// All of it lies under the boulders, so that it hides none.
fn update(
    viewport: Viewport,
    fight: Option<Res<Fight>>,
    mut parts: Query<(
        &Part,
        &mut Transform,
        &mut Visibility,
        Option<(&mut Text2d, &mut TextColor)>,
    )>,
) {
    let (scale, size) = (viewport.legible_scale(NAME_SIZE).max(1.0), viewport.field.size);
    let top = Layer::Effects.at(DVec2::new(size.x / 2.0, size.y - 46.0)).translation;
    for (&part, mut transform, mut visibility, label) in &mut parts {
        let placed = fight.as_deref().and_then(|fight| {
            // The first phase's part is the rightmost, so the bar empties towards the left.
            let bar = |phase: usize, share: f32, depth: f32| {
                let left =
                    (PART.x + GAP) * (fight.phases as f32 / 2.0 - 1.0 - phase as f32) + GAP / 2.0;
                let half = PART * Vec2::new(share, scale) / 2.0;
                (phase < fight.phases).then(|| {
                    Transform::from_translation(top + Vec3::new(left + half.x, 0.0, depth))
                        .with_scale((half / UNIT).extend(1.0))
                })
            };
            let ((words, colour), at) = match part {
                Part::Socket(phase) => return bar(phase, 1.0, 0.0),
                Part::Health(phase) if phase == fight.phase => {
                    return bar(phase, fight.health as f32 / fight.row().hits as f32, 0.1);
                }
                Part::Health(phase) => return bar(phase, f32::from(phase > fight.phase), 0.1),
                Part::Name => (
                    (fight.row().name, style(fight.boss).accent),
                    top + Vec3::Y * (PART.y + 12.0 * scale),
                ),
                Part::Signal => (signal(fight), top.with_y(0.42 * size.y as f32)),
            };
            let (shown, mut ink) = label?;
            shown.map_unchanged(|shown| &mut shown.0).set_if_neq(words.to_owned());
            ink.set_if_neq(TextColor(colour));
            Some(Transform::from_translation(at).with_scale(Vec3::splat(scale)))
        });
        visibility.set_if_neq(visible_if(placed.is_some()));
        placed.map(|placed| transform.set_if_neq(placed));
    }
}

fn crumble(
    time: Res<Time>,
    fight: If<Res<Fight>>,
    bosses: Query<(&Kind, &Position, &Radius), With<Boss>>,
    mut effects: EffectSpawner,
) {
    let [before, number] =
        [time.elapsed_secs_wrapped() - time.delta_secs(), time.elapsed_secs_wrapped()]
            .map(|seconds| (seconds / BURST_INTERVAL).floor());
    for (&kind, position, radius) in
        bosses.iter().filter(|_| fight.stage == Stage::Dying && number > before)
    {
        // The golden angle spreads them round the rim with no pattern.
        let at = position.0 + DVec2::from_angle(2.4 * f64::from(number)) * radius.0;
        effects.flash(at, palette::GOLD, 130.0, 0.3);
        effects.scatter((Prop::Debris, 2.5, 380.0), at, style(kind).accent, 4, 380.0);
    }
}
