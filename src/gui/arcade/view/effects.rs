//! Things that play out and go: debris, shock rings, flashes and smoke.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    Layer, UpdateDrawings, sized,
    words::callouts::{Callout, Said},
};
use crate::gui::{
    arcade::{
        art::{Art, Prop, UNIT},
        camera::Viewport,
    },
    services::saves::Saves,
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

/// True in one frame of every so many seconds.
pub fn is_on_beat(time: &Time, seconds: f32) -> bool {
    time.elapsed_secs_wrapped() % seconds < time.delta_secs()
}

#[derive(SystemParam)]
pub struct EffectSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub art: Art<'w>,
    rng: ResMut<'w, EffectRng>,
    pub saves: Res<'w, Saves>,
    pub viewport: Viewport<'w, 's>,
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

    /// A band of light with a white core, which thins to nothing.
    pub fn beam(&mut self, from: DVec2, to: DVec2, colour: Color, half_width: f32) {
        let turn = Quat::from_rotation_z((to - from).to_angle() as f32);
        let place = Layer::Effects.at(from.midpoint(to)).with_rotation(turn);
        let strength = if self.saves.settings().reduced_flashes { 0.4 } else { 1.0 };
        for (colour, half_width) in
            [(colour.with_alpha(0.4), half_width), (Color::WHITE, 0.25 * half_width)]
        {
            let scale = Vec3::new(from.distance(to) as f32 / 2.0, half_width, UNIT) / UNIT;
            let colour = colour.with_alpha(colour.alpha() * strength);
            self.spawn(
                Prop::Square,
                place,
                Effect::new(colour, 0.5, [scale, scale.with_y(0.25 * scale.y)]),
            );
        }
    }

    pub fn debris(&mut self, at: DVec2, colour: Color, count: u32, speed: f32) {
        self.scatter((Prop::Debris, 1.0, 330.0), at, colour, count, speed);
    }

    pub fn sparks(&mut self, at: DVec2, colour: Color, count: u32, speed: f32) {
        self.scatter((Prop::Spark, 2.0, 90.0), at, colour, count, speed);
    }

    /// Throws so many of a prop, which has a size and a gravity of its own.
    pub fn scatter(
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
            if at.y < self.viewport.field.ground + 30.0 {
                velocity.y = velocity.y.abs();
            }
            let effect = Effect::new(
                colour,
                rng.random_range(0.5..1.1),
                [sized(size * rng.random_range(3.0..7.5)), sized(size * size.min(2.0) * 1.5)],
            );
            let effect = Effect { velocity, gravity, spin: rng.random_range(-9.0..9.0), ..effect };
            self.spawn(prop, Layer::Effects.at(at), effect);
        }
    }

    /// Soft puffs that rise and thin. They are the aftermath of something, so they come after its flash.
    pub fn smoke(&mut self, at: DVec2, colour: Color, count: u32, radius: f32) {
        for _ in 0..if self.saves.settings().reduced_motion { 0 } else { count } {
            let rng = &mut self.rng.0;
            let velocity =
                Vec2::new(rng.random_range(-0.6..0.6), rng.random_range(0.6..1.3)) * radius;
            let scales = [sized(0.8 * radius), sized(2.2 * radius)];
            let effect = Effect::new(colour.with_alpha(0.35), rng.random_range(1.0..1.8), scales);
            self.spawn(Prop::Glow, Layer::Markers.at(at), Effect { velocity, ..effect });
        }
    }

    pub fn words(&mut self, at: DVec2, words: impl Into<String>, colour: Color, scale: f32) {
        self.call_out(at, Said::Words(words.into()), colour, scale);
    }

    pub fn call_out(&mut self, at: DVec2, message: Said, colour: Color, scale: f32) {
        self.commands.spawn(Callout {
            message,
            at: at.as_vec2(),
            colour,
            size: 40.0 * scale,
            age: 0.0,
        });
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
        &mut MeshMaterial2d<ColorMaterial>,
        Has<Flash>,
    )>,
) {
    let step = time.delta_secs();
    for (entity, mut effect, mut transform, mut material, is_flash) in &mut effects {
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
        material.set_if_neq(art.tint(colour));
    }
}
