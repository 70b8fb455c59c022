//! What is seen of each happening: debris, shock rings, flashes and floating words.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{Dress, Layer, Pose, sized, trailing, weapons::link_colour};
use crate::{
    bop::{
        messages::Happening,
        tuning::{COMET_WARNING, FIELD, GROUND},
    },
    gui::{
        art::{Art, Prop, accent},
        saves::Saves,
        theme::{palette, widget},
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
struct Dice(Xoshiro128PlusPlus);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dice(SeedableRng::seed_from_u64(1)))
        .add_systems(Update, (show_happenings.in_set(Dress), play_out.in_set(Pose)));
}

#[derive(SystemParam)]
struct Stagehand<'w, 's> {
    commands: Commands<'w, 's>,
    art: Art<'w>,
    dice: ResMut<'w, Dice>,
    saves: Res<'w, Saves>,
}

impl Stagehand<'_, '_> {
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
            let dice = &mut self.dice.0;
            let mut velocity =
                Vec2::from_angle(dice.random_range(0.0..TAU)) * speed * dice.random_range(0.3..1.0);
            if at.y < GROUND + 30.0 {
                velocity.y = velocity.y.abs();
            }
            let effect = Effect::new(
                colour,
                dice.random_range(0.5..1.1),
                [sized(dice.random_range(3.0..7.5)), sized(1.5)],
            );
            let effect =
                Effect { velocity, gravity: 330.0, spin: dice.random_range(-9.0..9.0), ..effect };
            self.spawn(Prop::Debris, Layer::Effects.at(at), effect);
        }
    }

    /// Sized by scale, since every font size gets an atlas of its own.
    fn words(&mut self, at: DVec2, words: String, colour: Color, scale: f32) {
        let inset = DVec2::new(f64::from(scale) * 12.0 * words.len() as f64, 70.0);
        let place = Layer::Labels.at(at.max(inset).min(FIELD - inset));
        // `Text2dShadow` has its text's depth, and is at times drawn over it.
        for (colour, offset) in [(palette::INK, Vec3::new(1.0, -1.5, -0.5)), (colour, Vec3::ZERO)] {
            let effect = Effect::new(colour, 1.1, [Vec3::splat(0.7 * scale), Vec3::splat(scale)]);
            self.commands.spawn((
                (Text2d::new(&words), widget::bold_font(40.0), TextColor(colour)),
                place.with_translation(place.translation + offset),
                Effect { velocity: Vec2::Y * 42.0, ..effect },
            ));
        }
    }
}

fn show_happenings(mut happenings: MessageReader<Happening>, mut stage: Stagehand) {
    for &happening in happenings.read() {
        match happening {
            Happening::Fired { from, target } => stage.flash(
                from + (target - from).normalize_or_zero() * 34.0,
                palette::PLAYER,
                40.0,
                0.15,
            ),
            Happening::OutOfAmmunition { target } => {
                stage.words(target, "RELOADING".into(), palette::QUIET, 0.5)
            }
            Happening::Burst { at } => {
                stage.flash(at, Color::WHITE, 70.0, 0.2);
                stage.ring(at, palette::PLAYER, 20.0, 100.0);
            }
            Happening::Chipped { at, kind } => stage.debris(at, accent(kind), 8, 240.0),
            Happening::Smashed { at, radius, kind, link, points } => {
                stage.flash(at, link_colour(link), 95.0, 0.3);
                stage.debris(at, accent(kind), radius as u32 / 3, 230.0);
                stage.debris(at, palette::TEXT, 4, 300.0);
                if points > 0 {
                    let scale =
                        0.5 + 0.04 * link.min(8) as f32 + (points as f32 / 10_000.0).min(0.3);
                    stage.words(at, widget::grouped(points), palette::TEXT, scale);
                }
            }
            Happening::Swallowed { at } => {
                stage.ring(at, palette::GOLD, 75.0, 12.0);
                stage.debris(at, palette::EMBER, 4, 110.0);
            }
            Happening::Split { at } => {
                stage.ring(at, palette::LIME, 15.0, 70.0);
                stage.debris(at, palette::LIME, 6, 150.0);
            }
            Happening::CometComing { from, velocity } => {
                let seconds = COMET_WARNING as f32 + 0.3;
                let sign = from + velocity.normalize_or_zero() * 75.0;
                stage.spawn(
                    Prop::Warning,
                    Layer::Labels.at(sign),
                    Effect::new(palette::ICE, seconds, [sized(8.0), sized(22.0)]),
                );
                let course = trailing(-velocity, 700.0, 3.0);
                let effect = Effect::new(
                    palette::ICE.with_alpha(0.7),
                    seconds,
                    [course.scale.with_x(0.0), course.scale],
                );
                stage.spawn(
                    Prop::Trail,
                    Layer::Omens.at(from).with_rotation(course.rotation),
                    effect,
                );
            }
            Happening::Landed { at, radius } => {
                stage.flash(at, palette::EMBER, 4.0 * radius as f32, 0.4);
                stage.debris(at, palette::EMBER, 9, 240.0);
            }
            Happening::ShieldBroke { at } => {
                stage.ring(at, palette::PLAYER, 60.0, 210.0);
                stage.debris(at, palette::PLAYER, 18, 360.0);
            }
            Happening::BunkerLost { at } => {
                stage.flash(at, palette::EMBER, 620.0, 0.6);
                stage.ring(at, palette::DANGER, 40.0, 330.0);
                stage.debris(at, palette::ICE, 18, 460.0);
                stage.debris(at, palette::EMBER, 22, 380.0);
            }
            Happening::BunkerRebuilt { at } => {
                stage.ring(at, palette::LIME, 150.0, 40.0);
                stage.words(at + DVec2::Y * 70.0, "REBUILT".into(), palette::LIME, 0.7);
            }
            Happening::LevelBegan | Happening::LevelCleared | Happening::GameOver => {}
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
