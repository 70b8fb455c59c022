//! Things that play out and go: debris, shock rings, flashes and floating words.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{Layer, UpdateDrawings, sized};
use crate::gui::{
    arcade::{
        art::{Art, Prop, UNIT},
        camera::Viewport,
    },
    kit::{palette, text},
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

/// Floating words, with the room that they grow to.
#[derive(Component)]
struct Words {
    size: Vec2,
}

#[derive(Resource)]
pub struct EffectRng(Xoshiro128PlusPlus);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(EffectRng(SeedableRng::seed_from_u64(1)))
        .add_systems(Update, (keep_words_apart, play_out).chain().in_set(UpdateDrawings));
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

    /// Sized by scale, since every font size gets an atlas of its own.
    pub fn words(&mut self, at: DVec2, words: String, colour: Color, scale: f32) {
        const SIZE: f32 = 40.0;
        const SECONDS: f32 = 1.1;
        let least = self.viewport.legible_scale(SIZE);
        let (first_scale, scale) = ((0.7 * scale).max(least), scale.max(1.1 * least));
        let unscaled = SIZE * Vec2::new(0.6 * words.len() as f32, 0.8);
        let size = scale * unscaled;
        let inset = DVec2::new(f64::from(size.x / 2.0), 70.0);
        let drawn = |colour, scales: [f32; 2], velocity| {
            let effect =
                Effect { velocity, ..Effect::new(colour, SECONDS, scales.map(Vec3::splat)) };
            (Text2d::new(&words), text::bold_font(SIZE), TextColor(colour), effect)
        };
        // `Text2dShadow` has its text's depth, and is at times drawn over it.
        let shadow =
            (drawn(palette::INK, [1.0; 2], Vec2::ZERO), Transform::from_xyz(1.5, -2.5, -0.5));
        let mut spawned = self.commands.spawn((
            drawn(colour, [first_scale, scale], Vec2::Y * 42.0),
            Words { size },
            Layer::Words.at(at.max(inset).min(self.viewport.field.size - inset)),
            children![shadow],
        ));
        // Red is lost against a sunset.
        if colour == palette::DANGER {
            // It fades from 0.6 of its radius on, so it reaches well past the words.
            let radii = 0.7 * (unscaled + SIZE);
            spawned.with_child((
                self.art.prop(Prop::Shade, palette::INK),
                Effect::new(palette::INK, SECONDS, [(radii / UNIT).extend(1.0); 2]),
                Transform::from_xyz(0.0, 0.0, -0.75),
            ));
        }
    }
}

/// Where words lie over each other neither can be read, so the smaller and staler give way.
fn keep_words_apart(mut commands: Commands, words: Query<(Entity, &Words, &Effect, &Transform)>) {
    for pair in words.iter_combinations::<2>() {
        let [(a, a_claim, a_area), (b, b_claim, b_area)] =
            pair.map(|(entity, words, effect, place)| {
                let claim = words.size.y * (effect.seconds - effect.age);
                (entity, claim, Rect::from_center_size(place.translation.xy(), words.size))
            });
        if !a_area.intersect(b_area).is_empty() {
            commands.entity(if a_claim < b_claim { a } else { b }).try_despawn();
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
            // A shadow may have gone with its words.
            commands.entity(entity).try_despawn();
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
