//! Things that play out and go: debris, shock rings, flashes and floating words.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{Layer, UpdateDrawings, sized};
use crate::{
    bop::tuning::{FIELD, GROUND},
    gui::{
        arcade::{
            art::{Art, Prop},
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
    pub fn new(colour: Color, seconds: f32, scales: [Vec3; 2]) -> Self {
        Self { colour, seconds, age: 0.0, velocity: Vec2::ZERO, gravity: 0.0, spin: 0.0, scales }
    }

    /// One that only fades, and from its first moment.
    pub fn fading(colour: Color, seconds: f32, scale: Vec3) -> Self {
        Self { age: seconds, ..Self::new(colour, 2.0 * seconds, [scale; 2]) }
    }
}

/// A burst of light, which the player can turn off.
#[derive(Component)]
pub struct Flash;

#[derive(Resource)]
pub struct EffectRng(Xoshiro128PlusPlus);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(EffectRng(SeedableRng::seed_from_u64(1)))
        .add_systems(Update, play_out.in_set(UpdateDrawings));
}

#[derive(SystemParam)]
pub struct EffectSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub art: Art<'w>,
    rng: ResMut<'w, EffectRng>,
    saves: Res<'w, Saves>,
    window: Single<'w, 's, &'static Window>,
}

impl EffectSpawner<'_, '_> {
    pub fn spawn(&mut self, prop: Prop, place: Transform, effect: Effect) -> EntityCommands<'_> {
        self.commands.spawn((self.art.prop(prop, effect.colour), place, effect))
    }

    pub fn ring(&mut self, at: DVec2, colour: Color, from: f32, to: f32) {
        if !self.saves.settings().reduced_motion {
            self.spawn(
                Prop::Ring,
                Layer::Effects.at(at),
                Effect::new(colour, 0.45, [sized(from), sized(to)]),
            );
        }
    }

    pub fn flash(&mut self, at: DVec2, colour: Color, radius: f32, seconds: f32) {
        if !self.saves.settings().reduced_flashes {
            self.spawn(
                Prop::Glow,
                Layer::Effects.at(at),
                Effect::new(colour, seconds, [sized(radius); 2]),
            )
            .insert(Flash);
        }
    }

    pub fn debris(&mut self, at: DVec2, colour: Color, count: u32, speed: f32) {
        self.scatter((Prop::Debris, 1.0, 330.0), at, colour, count, speed);
    }

    pub fn sparks(&mut self, at: DVec2, colour: Color, count: u32, speed: f32) {
        self.scatter((Prop::Spark, 2.0, 90.0), at, colour, count, speed);
    }

    fn scatter(
        &mut self,
        (prop, size, gravity): (Prop, f32, f32),
        at: DVec2,
        colour: Color,
        count: u32,
        speed: f32,
    ) {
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
                [sized(size * rng.random_range(3.0..7.5)), sized(size * size * 1.5)],
            );
            let effect = Effect { velocity, gravity, spin: rng.random_range(-9.0..9.0), ..effect };
            self.spawn(prop, Layer::Effects.at(at), effect);
        }
    }

    /// Sized by scale, since every font size gets an atlas of its own.
    pub fn words(&mut self, at: DVec2, words: String, colour: Color, scale: f32) {
        const SIZE: f32 = 40.0;
        let least = legible_scale(&self.window, SIZE);
        let (first_scale, scale) = ((0.7 * scale).max(least), scale.max(1.1 * least));
        let inset = DVec2::new(f64::from(scale) * 12.0 * words.len() as f64, 70.0);
        let place = Layer::Effects.at(at.max(inset).min(FIELD - inset));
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
