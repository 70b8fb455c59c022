//! The sign of each upgrade.

use bevy::prelude::*;

use super::{Prop, boulders, creatures::Mood};
use crate::{
    bop::{Build, Kind, Upgrade},
    gui::kit::{
        palette,
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
};

pub fn build_colour(build: Build) -> Color {
    match build {
        Build::Chains => palette::GOLD,
        Build::Farming => palette::LIME,
        Build::Marksman => palette::ICE,
    }
}

fn blast(sketch: &mut Sketch, at: Vec2, radius: f32, colour: Color) {
    sketch.glow(at, &[(0.0, colour.with_alpha(0.05)), (radius, colour.with_alpha(0.35))]).stroke(
        &circle(at, radius),
        7.0,
        colour,
    );
}

fn boulder(kind: Kind) -> Sketch {
    boulders::sketch(kind, 1, Mood::Calm)
}

fn arrow(sketch: &mut Sketch, from: Vec2, to: Vec2, colour: Color) {
    let back = (from - to).normalize() * 20.0;
    sketch.stroke(&polyline([from, to]), 10.0, colour).stroke(
        &polyline([to + back + back.perp(), to, to + back - back.perp()]),
        10.0,
        colour,
    );
}

pub(super) fn upgrade_sign(sketch: &mut Sketch, upgrade: Upgrade) {
    let colour = upgrade.build().map_or(palette::PLAYER, build_colour);
    match upgrade {
        Upgrade::WiderBlast => {
            blast(sketch, Vec2::ZERO, 52.0, palette::PLAYER);
            for turns in [0.125, 0.375, 0.625, 0.875] {
                let arrow =
                    [polar(78.0, turns - 0.04), polar(98.0, turns), polar(78.0, turns + 0.04)];
                sketch.stroke(&polyline(arrow), 10.0, palette::TEXT);
            }
        }
        Upgrade::FasterMissiles => {
            for (x, length) in [(-38.0, 45.0), (0.0, 55.0), (38.0, 45.0)] {
                sketch.stroke(&polyline([(x, -88.0), (x, length - 88.0)]), 9.0, palette::PLAYER);
            }
            sketch.fill(
                &polygon([
                    (-42.0, -24.0),
                    (-20.0, 10.0),
                    (-20.0, 52.0),
                    (0.0, 92.0),
                    (20.0, 52.0),
                    (20.0, 10.0),
                    (42.0, -24.0),
                ]),
                palette::TEXT,
            );
        }
        Upgrade::FasterReload => {
            sketch
                .stroke(&polyline(arc(Vec2::ZERO, 78.0, 0.36, 1.16)), 10.0, palette::PLAYER)
                .fill(
                    &polygon([polar(56.0, 0.15), polar(100.0, 0.15), polar(80.0, 0.24)]),
                    palette::PLAYER,
                );
            for x in [-20.0, 20.0] {
                sketch.place(Prop::Round.sketch(), (x, -36.0), 3.0);
            }
        }
        Upgrade::LongerChains => {
            for (along, colour) in
                [(-48.0, palette::GOLD), (0.0, palette::EMBER), (48.0, palette::ORCHID)]
            {
                blast(sketch, Vec2::new(along, 0.8 * along), 42.0, colour);
            }
        }
        Upgrade::Shields => {
            sketch.place(Prop::Bunker.sketch(), (0.0, -22.0), 1.15).place(
                Prop::Shield.sketch(),
                (0.0, -20.0),
                1.38,
            );
        }
        Upgrade::Rebuild => {
            sketch
                .place(Prop::Bunker.sketch(), (0.0, -30.0), 1.25)
                .stroke(&polyline([(-24.0, 58.0), (24.0, 58.0)]), 14.0, palette::LIME)
                .stroke(&polyline([(0.0, 34.0), (0.0, 82.0)]), 14.0, palette::LIME);
        }
        Upgrade::Cluster => {
            blast(sketch, Vec2::NEG_Y * 12.0, 42.0, palette::PLAYER);
            for turns in [0.25, 0.583, 0.917] {
                blast(sketch, polar(74.0, turns) - Vec2::Y * 12.0, 26.0, colour);
            }
        }
        Upgrade::Salvage => {
            for turns in [0.0, 0.167, 0.333, 0.5] {
                blast(sketch, polar(66.0, turns), 27.0, colour);
            }
            sketch.place(Prop::Round.sketch(), (0.0, -90.0), 4.2);
        }
        Upgrade::Shrapnel => {
            sketch.place(boulder(Kind::Plain), (-42.0, -42.0), 0.48);
            for turns in [0.02, 0.125, 0.23] {
                let along = |distance| Vec2::splat(-42.0) + polar(distance, turns);
                sketch.stroke(&polyline([along(64.0), along(96.0)]), 8.0, colour).place(
                    Prop::Debris.sketch(),
                    along(118.0),
                    0.17,
                );
            }
        }
        Upgrade::Frost => {
            sketch.stroke(&circle(Vec2::ZERO, 88.0), 7.0, colour);
            for turns in (0..6_u8).map(|arm| (f32::from(arm) + 0.5) / 6.0) {
                let barbs =
                    [polar(62.0, turns - 0.05), polar(40.0, turns), polar(62.0, turns + 0.05)];
                sketch
                    .stroke(&polyline([Vec2::ZERO, polar(68.0, turns)]), 9.0, palette::ICE)
                    .stroke(&polyline(barbs), 8.0, palette::ICE);
            }
        }
        Upgrade::Lure => {
            let spiral = (0..60_u8).map(f32::from).map(|step| polar(4.0 + 1.1 * step, step / 26.0));
            sketch.stroke(&polyline(spiral), 10.0, colour);
            sketch.place(boulder(Kind::Plain), (-68.0, 66.0), 0.26).place(
                boulder(Kind::Plain),
                (68.0, -66.0),
                0.26,
            );
        }
        Upgrade::Indigestion => {
            let burst = (0..20_u8)
                .map(|point| polar([97.0, 62.0][usize::from(point % 2)], f32::from(point) / 20.0));
            sketch
                .fill(&polygon(burst), colour)
                .place(boulder(Kind::Plain), Vec2::ZERO, 0.52)
                .place(Prop::Seams.sketch(), Vec2::ZERO, 0.52);
        }
        Upgrade::Pet => {
            sketch.stroke(&circle(Vec2::ZERO, 92.0), 7.0, colour).place(
                boulder(Kind::Pet),
                (0.0, -6.0),
                0.6,
            );
        }
        Upgrade::Greed => {
            for at in [(-44.0, -40.0), (44.0, -40.0), (0.0, 36.0)].map(Vec2::from) {
                let gem = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                    .map(|way| at + way * Vec2::new(17.0, 26.0));
                sketch
                    .fill(&circle(at, 50.0), palette::INK)
                    .fill(&circle(at, 44.0), colour)
                    .fill(&polygon(gem), palette::INK);
            }
        }
        Upgrade::Pierce => {
            sketch.place(boulder(Kind::Plain), Vec2::splat(-8.0), 0.52);
            sketch.stroke(&polyline([Vec2::splat(-50.0), Vec2::splat(36.0)]), 22.0, palette::INK);
            arrow(sketch, Vec2::splat(-84.0), Vec2::splat(80.0), colour);
        }
        Upgrade::Mine => {
            sketch.place(Prop::DashedRing.sketch(), Vec2::ZERO, 0.92).place(
                Prop::Mine.sketch(),
                Vec2::ZERO,
                0.62,
            );
            sketch.fill(&circle(Vec2::ZERO, 17.0), colour);
        }
        Upgrade::Bullseye => {
            for (radius, fill) in [
                (90.0, colour),
                (70.0, palette::INK),
                (52.0, palette::TEXT),
                (34.0, palette::INK),
                (18.0, palette::DANGER),
            ] {
                sketch.fill(&circle(Vec2::ZERO, radius), fill);
            }
        }
        Upgrade::LastStand => {
            sketch.place(Prop::Bunker.sketch(), (0.0, -62.0), 1.4);
            for side in [-1.0, 1.0] {
                arrow(sketch, Vec2::new(side * 14.0, -4.0), Vec2::new(side * 42.0, 86.0), colour);
            }
        }
    }
}
