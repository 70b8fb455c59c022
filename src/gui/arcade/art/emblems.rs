//! The interface's pictures: the logo, and the signs on buttons and cards.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    Prop,
    faces::Mood,
    looks::{self, build_colour, style},
};
use crate::{
    bop::{Battery, Kind, Rule, Upgrade},
    gui::kit::{
        palette::{self, hex},
        raster::rasterise,
        sketch::{Sketch, arc, polar, polygon, polyline},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Logo,
    Pause,
    Retry,
    Ore,
    Sound { muted: bool },
    Star { is_earned: bool },
    Upgrade(Upgrade),
    Battery(Battery),
    Rule(Rule),
    Boulder(Kind),
}

impl Emblem {
    pub(super) fn half_size(self) -> Vec2 {
        if self == Self::Logo { Vec2::new(365.0, 180.0) } else { Vec2::splat(100.0) }
    }

    pub(super) fn image(self) -> Image {
        // About twice the size that each is shown at, which suits a dense screen too.
        let pixels_per_unit = match self {
            Self::Logo => 1.25,
            Self::Upgrade(_) | Self::Battery(_) | Self::Rule(_) | Self::Boulder(_) => 0.8,
            Self::Star { .. } | Self::Ore => 0.4,
            Self::Pause | Self::Retry | Self::Sound { .. } => 0.28,
        };
        let size = (self.half_size() * 2.0 * pixels_per_unit).as_uvec2();
        Image::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            rasterise(&self.sketch(), self.half_size(), size),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }

    fn sketch(self) -> Sketch {
        let mut sketch = Sketch::default();
        match self {
            Self::Logo => logo(&mut sketch),
            Self::Upgrade(upgrade) => {
                let other = if upgrade.fused_from().is_some() {
                    looks::FUSION_COLOUR
                } else {
                    palette::PLAYER
                };
                let colour = upgrade.build().map_or(other, build_colour);
                (looks::of_upgrade(upgrade).sign)(&mut sketch, colour)
            }
            Self::Battery(battery) => {
                let look = looks::of_battery(battery);
                (look.sign)(&mut sketch, look.colour)
            }
            Self::Rule(rule) => (looks::of_rule(rule).sign)(&mut sketch, palette::DANGER),
            Self::Boulder(kind) => {
                let boulder = style(kind).sketch(1, Mood::Calm);
                // One with a wide glow is drawn smaller, or the picture's edge would cut it square.
                let corners = boulder.triangles().flatten();
                let reach = corners.map(|(at, _)| at.abs().max_element()).fold(0.0, f32::max);
                sketch.place(boulder, Vec2::ZERO, (self.half_size().x / reach).min(0.72));
            }
            Self::Ore => _ = sketch.place(Prop::Nugget.sketch(), Vec2::ZERO, 0.95),
            Self::Pause => {
                for x in [-36.0, 36.0] {
                    sketch.stroke(&polyline([(x, -58.0), (x, 58.0)]), 38.0, palette::TEXT);
                }
            }
            Self::Retry => {
                sketch.stroke(&polyline(arc(Vec2::ZERO, 66.0, 0.2, 0.97)), 26.0, palette::TEXT);
                sketch.fill(&polygon([(4.0, 100.0), (76.0, 52.0), (-2.0, 20.0)]), palette::TEXT);
            }
            Self::Star { is_earned } => {
                let corner = |step: u8| {
                    polar([92.0, 44.0][usize::from(step % 2)], 0.25 + f32::from(step) / 10.0)
                };
                let (star, colour) = (
                    polygon((0..10).map(corner)),
                    if is_earned { palette::GOLD } else { hex(0x5A4E9C) },
                );
                sketch
                    .fill(&star, if is_earned { colour } else { palette::PANEL })
                    .stroke(&star, 14.0, colour);
            }
            Self::Sound { muted } => {
                let cone = [
                    (-90.0, -30.0),
                    (-50.0, -30.0),
                    (0.0, -75.0),
                    (0.0, 75.0),
                    (-50.0, 30.0),
                    (-90.0, 30.0),
                ];
                sketch.fill(&polygon(cone), palette::TEXT);
                if muted {
                    sketch.place(Prop::Cross.sketch(), (60.0, 0.0), 0.3);
                }
                for radius in [45.0, 84.0].into_iter().filter(|_| !muted) {
                    sketch.stroke(
                        &polyline(arc(Vec2::ZERO, radius, -0.12, 0.12)),
                        16.0,
                        palette::TEXT,
                    );
                }
            }
        }
        sketch
    }
}

/// The strokes of a chiselled letter, in a box 60 wide and 90 high. An O is a boulder, and has none.
fn strokes(letter: char) -> &'static [&'static [(i8, i8)]] {
    match letter {
        'B' => &[&[
            (0, 48),
            (36, 48),
            (52, 60),
            (52, 78),
            (38, 90),
            (0, 90),
            (0, 0),
            (44, 0),
            (60, 13),
            (60, 34),
            (36, 48),
        ]],
        'U' => &[&[(0, 90), (0, 16), (16, 0), (44, 0), (60, 16), (60, 90)]],
        'L' => &[&[(4, 90), (4, 0), (58, 0)]],
        'D' => &[&[(0, 0), (0, 90), (36, 90), (60, 68), (60, 22), (36, 0), (0, 0)]],
        'E' => &[&[(56, 90), (2, 90), (2, 0), (56, 0)], &[(2, 46), (42, 46)]],
        'R' => &[
            &[(0, 0), (0, 90), (42, 90), (58, 76), (58, 54), (42, 40), (0, 40)],
            &[(32, 40), (60, 0)],
        ],
        'P' => &[&[(0, 0), (0, 90), (44, 90), (60, 76), (60, 50), (44, 36), (0, 36)]],
        _ => &[],
    }
}

fn logo(sketch: &mut Sketch) {
    for (word, corner, scale, face, side) in [
        ("BOULDER", Vec2::new(-330.0, 62.0), 1.0, palette::TEXT, hex(0xB9507C)),
        ("BOP", Vec2::new(-222.0, -130.0), 1.55, palette::GOLD, hex(0xD9552E)),
    ] {
        let mut lettering = Sketch::default();
        let mut x = 0.0;
        for letter in word.chars() {
            for (drop, width, colour) in [
                (9.0, 40.0, palette::INK),
                (0.0, 40.0, palette::INK),
                (6.0, 23.0, side),
                (0.0, 23.0, face),
            ] {
                for stroke in strokes(letter) {
                    let points = stroke
                        .iter()
                        .map(|&(across, up)| (x + f32::from(across), f32::from(up) - drop));
                    lettering.stroke(&polyline(points), width, colour);
                }
            }
            if letter == 'O' {
                let kind = if word == "BOP" { Kind::Glutton } else { Kind::Plain };
                lettering.place(style(kind).sketch(1, Mood::Calm), (x + 45.0, 42.0), 0.6);
            }
            x += if letter == 'O' { 127.0 } else { 94.0 };
        }
        sketch.place(lettering, corner, scale);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_boulder_lies_within_its_picture() {
        for emblem in Kind::VARIANTS.iter().copied().map(Emblem::Boulder) {
            let is_inside = |(at, _): (Vec2, _)| at.abs().cmple(emblem.half_size() + 0.01).all();
            assert!(emblem.sketch().triangles().flatten().all(is_inside), "{emblem:?}");
        }
    }
}
