//! What is seen of each event: debris, shock rings, flashes and floating words.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{AddDrawings, Layer, UpdateDrawings, sized, trailing, weapons::link_colour};
use crate::{
    bop::{
        messages::GameEvent,
        tuning::{FIELD, GROUND},
    },
    gui::{
        arcade::{
            art::{Art, Prop, style},
            camera::legible_scale,
        },
        kit::{palette, text},
        services::saves::Saves,
    },
};

/// Something that plays out and despawns.
#[derive(Component, Clone, Copy)]
pub struct Effect {
    colour: Color,
    seconds: f32,
    age: f32,
    velocity: Vec2,
    gravity: f32,
    spin: f32,
    /// Its scale at the start and at the end.
    scales: [Vec3; 2],
}

impl Effect {
    fn new(colour: Color, seconds: f32, scales: [Vec3; 2]) -> Self {
        Self { colour, seconds, age: 0.0, velocity: Vec2::ZERO, gravity: 0.0, spin: 0.0, scales }
    }
}

/// A burst of light, which the player can turn off.
#[derive(Component)]
pub struct Flash;

#[derive(Resource)]
struct EffectRng(Xoshiro128PlusPlus);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(EffectRng(SeedableRng::seed_from_u64(1)))
        .add_systems(Update, (show_events.in_set(AddDrawings), play_out.in_set(UpdateDrawings)));
}

#[derive(SystemParam)]
struct EffectSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    art: Art<'w>,
    rng: ResMut<'w, EffectRng>,
    saves: Res<'w, Saves>,
    window: Single<'w, 's, &'static Window>,
}

impl EffectSpawner<'_, '_> {
    fn spawn(&mut self, prop: Prop, place: Transform, effect: Effect) -> EntityCommands<'_> {
        self.commands.spawn((self.art.prop(prop, effect.colour), place, effect))
    }

    fn ring(&mut self, at: DVec2, colour: Color, from: f32, to: f32) {
        if !self.saves.settings().reduced_motion {
            self.spawn(
                Prop::Ring,
                Layer::Effects.at(at),
                Effect::new(colour, 0.45, [sized(from), sized(to)]),
            );
        }
    }

    fn flash(&mut self, at: DVec2, colour: Color, radius: f32, seconds: f32) {
        if !self.saves.settings().reduced_flashes {
            self.spawn(
                Prop::Glow,
                Layer::Effects.at(at),
                Effect::new(colour, seconds, [sized(radius); 2]),
            )
            .insert(Flash);
        }
    }

    fn debris(&mut self, at: DVec2, colour: Color, count: u32, speed: f32) {
        for _ in 0..if self.saves.settings().reduced_motion { count / 4 } else { count } {
            let rng = &mut self.rng.0;
            let mut velocity =
                Vec2::from_angle(rng.random_range(0.0..TAU)) * speed * rng.random_range(0.3..1.0);
            if at.y < GROUND + 30.0 {
                velocity.y = velocity.y.abs();
            }
            let effect = Effect::new(
                colour,
                rng.random_range(0.5..1.1),
                [sized(rng.random_range(3.0..7.5)), sized(1.5)],
            );
            let effect =
                Effect { velocity, gravity: 330.0, spin: rng.random_range(-9.0..9.0), ..effect };
            self.spawn(Prop::Debris, Layer::Effects.at(at), effect);
        }
    }

    /// Sized by scale, since every font size gets an atlas of its own.
    fn words(&mut self, at: DVec2, words: String, colour: Color, scale: f32) {
        const SIZE: f32 = 40.0;
        let least = legible_scale(&self.window, SIZE);
        let (first_scale, scale) = ((0.7 * scale).max(least), scale.max(1.1 * least));
        let inset = DVec2::new(f64::from(scale) * 12.0 * words.len() as f64, 70.0);
        let place = Layer::Labels.at(at.max(inset).min(FIELD - inset));
        // `Text2dShadow` has its text's depth, and is at times drawn over it.
        for (colour, offset) in [(palette::INK, Vec3::new(1.0, -1.5, -0.5)), (colour, Vec3::ZERO)] {
            let effect = Effect::new(colour, 1.1, [Vec3::splat(first_scale), Vec3::splat(scale)]);
            self.commands.spawn((
                (Text2d::new(&words), text::bold_font(SIZE), TextColor(colour)),
                place.with_translation(place.translation + offset),
                Effect { velocity: Vec2::Y * 42.0, ..effect },
            ));
        }
    }
}

fn show_events(mut events: MessageReader<GameEvent>, mut effects: EffectSpawner) {
    for &event in events.read() {
        match event {
            GameEvent::Fired { from, target } => effects.flash(
                from + (target - from).normalize_or_zero() * 34.0,
                palette::PLAYER,
                40.0,
                0.15,
            ),
            GameEvent::OutOfAmmunition { target } => {
                effects.words(target, "RELOADING".into(), palette::QUIET, 0.5)
            }
            GameEvent::Burst { at } => {
                effects.flash(at, Color::WHITE, 70.0, 0.2);
                effects.ring(at, palette::PLAYER, 20.0, 100.0);
            }
            GameEvent::Chipped { at, kind } => effects.debris(at, style(kind).accent, 8, 240.0),
            GameEvent::Smashed { at, radius, kind, link, points } => {
                effects.flash(at, link_colour(link), 95.0, 0.3);
                effects.debris(at, style(kind).accent, radius as u32 / 3, 230.0);
                effects.debris(at, palette::TEXT, 4, 300.0);
                if points > 0 {
                    let scale =
                        0.5 + 0.04 * link.min(8) as f32 + (points as f32 / 10_000.0).min(0.3);
                    effects.words(at, text::grouped(points), palette::TEXT, scale);
                }
            }
            GameEvent::Swallowed { at } => {
                effects.ring(at, palette::GOLD, 75.0, 12.0);
                effects.debris(at, palette::EMBER, 4, 110.0);
            }
            GameEvent::Split { at } => {
                effects.ring(at, palette::LIME, 15.0, 70.0);
                effects.debris(at, palette::LIME, 6, 150.0);
            }
            GameEvent::Warning { kind, from, velocity, seconds } => {
                let seconds = seconds as f32 + 0.3;
                let sign = from + velocity.normalize_or_zero() * 75.0;
                effects.spawn(
                    Prop::Warning,
                    Layer::Labels.at(sign),
                    Effect::new(style(kind).accent, seconds, [sized(8.0), sized(22.0)]),
                );
                let course = trailing(-velocity, 700.0, 3.0);
                let effect = Effect::new(
                    style(kind).accent.with_alpha(0.7),
                    seconds,
                    [course.scale.with_x(0.0), course.scale],
                );
                effects.spawn(
                    Prop::Trail,
                    Layer::Markers.at(from).with_rotation(course.rotation),
                    effect,
                );
            }
            GameEvent::Landed { at, radius } => {
                effects.flash(at, palette::EMBER, 4.0 * radius as f32, 0.4);
                effects.debris(at, palette::EMBER, 9, 240.0);
            }
            GameEvent::ShieldBroke { at } => {
                effects.ring(at, palette::PLAYER, 60.0, 210.0);
                effects.debris(at, palette::PLAYER, 18, 360.0);
            }
            GameEvent::BunkerLost { at } => {
                effects.flash(at, palette::EMBER, 620.0, 0.6);
                effects.ring(at, palette::DANGER, 40.0, 330.0);
                effects.debris(at, palette::ICE, 18, 460.0);
                effects.debris(at, palette::EMBER, 22, 380.0);
            }
            GameEvent::BunkerRebuilt { at } => {
                effects.ring(at, palette::LIME, 150.0, 40.0);
                effects.words(at + DVec2::Y * 70.0, "REBUILT".into(), palette::LIME, 0.7);
            }
            GameEvent::LevelBegan | GameEvent::LevelCleared | GameEvent::GameOver => {}
        }
    }
}

fn play_out(
    mut commands: Commands,
    time: Res<Time>,
    mut art: Art,
    mut effects: Query<(
        Entity,
        &mut Effect,
        &mut Transform,
        Option<&mut MeshMaterial2d<ColorMaterial>>,
        Option<&mut TextColor>,
        Has<Flash>,
    )>,
) {
    let step = time.delta_secs();
    for (entity, mut effect, mut transform, material, text, is_flash) in &mut effects {
        effect.age += step;
        let progress = effect.age / effect.seconds;
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        effect.velocity.y -= effect.gravity * step;
        transform.translation += effect.velocity.extend(0.0) * step;
        transform.rotate_z(effect.spin * step);
        transform.scale = effect.scales[0]
            .lerp(effect.scales[1], EaseFunction::QuarticOut.sample_clamped(progress));
        // Light dies at once; things stay solid until near their end.
        let opacity = if is_flash {
            (1.0 - progress).powi(2)
        } else {
            (2.0 - 2.0 * progress).min(1.0).powi(2)
        };
        let colour = effect.colour.with_alpha(effect.colour.alpha() * opacity);
        if let Some(mut material) = material {
            material.set_if_neq(art.tint(colour));
        }
        if let Some(mut text) = text {
            text.0 = colour;
        }
    }
}
