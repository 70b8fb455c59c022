//! The small drawings: weapons, bunkers and the parts of effects. White ones are meant for tinting.

use bevy::prelude::*;

use super::{
    UNIT,
    faces::{Mood, jaws, scowl},
    looks,
};
use crate::{
    bop::{Battery, field::BUNKER_HALF_SIZE, tuning::TURRET},
    gui::kit::{
        palette::{self, hex},
        sketch::{Sketch, arc, circle, polar, polygon, polyline},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    Blast,
    Ring,
    DashedRing,
    /// Dashed too, and thin enough to be drawn large.
    FineRing,
    Glow,
    /// A patch that is solid for most of the way out, and then fades.
    Puff,
    Debris,
    /// Widest at the origin, and fading to nothing one unit to the left.
    Trail,
    /// The molten seams of a boulder that has eaten.
    Seams,
    /// What a number is written on.
    Badge,
    Cross,
    Crosshair,
    Warning,
    Bunker,
    /// Points right.
    Barrel(Battery),
    Rubble,
    Shield,
    Round,
    Mine,
    /// Points right.
    Spear,
    /// The rings that mark a missile's target, with Bullseye.
    Target,
    Spark,
    /// The crust on a boulder that Frost has slowed.
    Ice,
    Swirl,
    Pennant,
    /// A rim with a glow outside it.
    Alarm,
    Coin,
    /// A piece of ore.
    Nugget,
    /// The gold that runs through a boulder which will drop ore.
    Veins,
    /// What a boulder grows once it has eaten.
    Face,
    /// From the origin to the right, one unit long.
    DottedLine,
    Square,
    Hole,
}

impl Prop {
    pub(super) fn sketch(self) -> Sketch {
        let white = |alpha| Color::WHITE.with_alpha(alpha);
        let Vec2 { x: wide, y: high } = BUNKER_HALF_SIZE.as_vec2();
        let star = |points: u8, waist: f32| {
            let corner = |corner: u8| {
                polar(
                    [UNIT, waist][usize::from(corner % 2)],
                    f32::from(corner) / f32::from(2 * points),
                )
            };
            polygon((0..2 * points).map(corner))
        };
        let mut sketch = Sketch::default();
        match self {
            Self::Blast => sketch
                .glow(
                    Vec2::ZERO,
                    &[
                        (0.0, white(0.75)),
                        (30.0, white(0.22)),
                        (70.0, white(0.16)),
                        (UNIT, white(0.6)),
                    ],
                )
                .glow(Vec2::ZERO, &[(UNIT, white(0.22)), (1.22 * UNIT, white(0.0))])
                .stroke(&circle(Vec2::ZERO, UNIT - 2.0), 4.5, Color::WHITE),
            Self::Ring => sketch.stroke(&circle(Vec2::ZERO, UNIT), 4.0, Color::WHITE),
            Self::DashedRing => {
                (0..8_u8).map(|dash| f32::from(dash) / 8.0).fold(&mut sketch, |sketch, turns| {
                    sketch.stroke(
                        &polyline(arc(Vec2::ZERO, UNIT, turns, turns + 0.06)),
                        8.0,
                        Color::WHITE,
                    )
                })
            }
            Self::FineRing => {
                (0..36_u8).map(|dash| f32::from(dash) / 36.0).fold(&mut sketch, |sketch, turns| {
                    sketch.stroke(
                        &polyline([polar(UNIT, turns), polar(UNIT, turns + 0.012)]),
                        1.3,
                        Color::WHITE,
                    )
                })
            }
            Self::Glow => sketch.glow(
                Vec2::ZERO,
                &[(0.0, white(1.0)), (25.0, white(0.45)), (55.0, white(0.1)), (UNIT, white(0.0))],
            ),
            Self::Puff => sketch
                .glow(Vec2::ZERO, &[(0.0, white(1.0)), (50.0, white(0.7)), (UNIT, white(0.0))]),
            Self::Debris => sketch.fill(
                &polygon([(-90.0, -40.0), (20.0, -90.0), (100.0, 10.0), (-20.0, 80.0)]),
                Color::WHITE,
            ),
            Self::Trail => sketch.shade(
                &polygon([(0.0, UNIT), (-40.0, 62.0), (-UNIT, 0.0), (-40.0, -62.0), (0.0, -UNIT)]),
                &|at| white((1.0 + at.x / UNIT).powi(3)),
            ),
            Self::Seams => {
                (0..5_u8).map(|seam| f32::from(seam) / 5.0).fold(&mut sketch, |sketch, turns| {
                    let seam = polyline([
                        polar(20.0, turns),
                        polar(48.0, turns + 0.04),
                        polar(66.0, turns - 0.01),
                        polar(88.0, turns + 0.03),
                    ]);
                    sketch.stroke(&seam, 15.0, hex(0xC22F2A)).stroke(&seam, 6.0, palette::GOLD)
                })
            }
            Self::Badge => sketch.fill(&circle(Vec2::ZERO, UNIT), palette::INK).stroke(
                &circle(Vec2::ZERO, UNIT),
                14.0,
                palette::EMBER,
            ),
            Self::Cross => [-1.0, 1.0].into_iter().fold(&mut sketch, |sketch, side| {
                sketch.stroke(
                    &polyline([(-UNIT, -UNIT * side), (UNIT, UNIT * side)]),
                    36.0,
                    Color::WHITE,
                )
            }),
            Self::Crosshair => {
                for (width, colour) in [(26.0, palette::INK), (12.0, Color::WHITE)] {
                    sketch.stroke(&circle(Vec2::ZERO, 70.0), width, colour);
                    for turns in [0.0, 0.25, 0.5, 0.75] {
                        sketch.stroke(
                            &polyline([polar(42.0, turns), polar(UNIT, turns)]),
                            width,
                            colour,
                        );
                    }
                }
                &mut sketch
            }
            Self::Warning => {
                let sign = polygon([(-90.0, 70.0), (90.0, 70.0), (0.0, -90.0)]);
                sketch
                    .stroke(&sign, 24.0, Color::WHITE)
                    .fill(&sign, Color::WHITE)
                    .stroke(&polyline([(0.0, 48.0), (0.0, 0.0)]), 22.0, palette::INK)
                    .fill(&circle((0.0, -36.0), 12.0), palette::INK)
            }
            Self::Bunker => {
                let hull = polygon([
                    (-wide, -high),
                    (-wide, 2.0),
                    (14.0 - wide, high),
                    (wide - 14.0, high),
                    (wide, 2.0),
                    (wide, -high),
                ]);
                let dome = polygon(arc(TURRET.as_vec2(), 16.0, 0.0, 0.5));
                sketch
                    .stroke(&dome, 5.0, palette::INK)
                    .fill(&dome, hex(0xDDF7F5))
                    .stroke(&hull, 5.0, palette::INK)
                    .shade(&hull, &|at| {
                        hex(0x2A3F78).mix(&hex(0x86B9D8), (at.y + high) / (2.0 * high))
                    })
                    .stroke(&polyline([(-22.0, 4.0), (22.0, 4.0)]), 10.0, palette::INK)
                    .stroke(&polyline([(-21.0, 4.0), (21.0, 4.0)]), 4.0, palette::PLAYER);
                [-28.0, -10.0, 10.0, 28.0].into_iter().fold(&mut sketch, |sketch, x| {
                    sketch.stroke(&polyline([(x, -8.0), (x, -17.0)]), 3.0, hex(0x1B2550))
                })
            }
            Self::Barrel(battery) => {
                let look = looks::of_battery(battery);
                (look.barrel)(&mut sketch, look.colour);
                &mut sketch
            }
            Self::Rubble => {
                let ruin = [
                    (-48.0, 0.0),
                    (-40.0, 20.0),
                    (-29.0, 27.0),
                    (-24.0, 10.0),
                    (-9.0, 15.0),
                    (2.0, 6.0),
                    (17.0, 13.0),
                    (28.0, 9.0),
                    (36.0, 21.0),
                    (50.0, 0.0),
                ];
                let ruin = polygon(ruin.map(|(x, y)| (x, y - high)));
                sketch
                    .glow(
                        (0.0, -14.0),
                        &[
                            (0.0, palette::EMBER.with_alpha(0.3)),
                            (24.0, palette::EMBER.with_alpha(0.05)),
                            (52.0, palette::EMBER.with_alpha(0.0)),
                        ],
                    )
                    .stroke(&polyline([(2.0, -14.0), (19.0, 5.0)]), 6.0, hex(0x6E6C92))
                    .stroke(&ruin, 4.0, palette::INK)
                    .fill(&ruin, hex(0x45406E))
            }
            Self::Shield => sketch
                .fill(&polygon(arc((0.0, -high), 68.0, 0.0, 0.5)), palette::PLAYER.with_alpha(0.12))
                .stroke(&polyline(arc((0.0, -high), 68.0, 0.0, 0.5)), 3.5, palette::PLAYER),
            Self::Mine => {
                for turns in [0.0, 0.125, 0.25, 0.375] {
                    sketch.stroke(
                        &polyline([polar(UNIT, turns), polar(-UNIT, turns)]),
                        20.0,
                        Color::WHITE,
                    );
                }
                sketch
                    .fill(&circle(Vec2::ZERO, 68.0), Color::WHITE)
                    .fill(&circle(Vec2::ZERO, 40.0), palette::INK)
            }
            Self::Spear => sketch.fill(
                &polygon([(UNIT, 0.0), (-UNIT, 55.0), (-50.0, 0.0), (-UNIT, -55.0)]),
                Color::WHITE,
            ),
            Self::Target => sketch.stroke(&circle(Vec2::ZERO, UNIT), 16.0, Color::WHITE).stroke(
                &circle(Vec2::ZERO, 50.0),
                16.0,
                Color::WHITE,
            ),
            Self::Spark => sketch.fill(&star(4, 28.0), Color::WHITE),
            Self::Ice => {
                sketch.fill(&star(7, 78.0), white(0.22)).stroke(&star(7, 78.0), 8.0, Color::WHITE)
            }
            Self::Swirl => [0.0, 1.0, 2.0].into_iter().fold(&mut sketch, |sketch, arm| {
                let spiral = (2..=20_u8)
                    .map(f32::from)
                    .map(|step| polar(5.0 * step, arm / 3.0 + step / 28.0));
                sketch.stroke(&polyline(spiral), 7.0, Color::WHITE)
            }),
            Self::Pennant => sketch
                .stroke(&polyline([(0.0, 0.0), (0.0, 34.0)]), 2.5, Color::WHITE)
                .fill(&polygon([(0.0, 35.0), (-22.0, 27.0), (0.0, 19.0)]), Color::WHITE),
            Self::Alarm => sketch
                .glow(Vec2::ZERO, &[(UNIT, white(0.4)), (1.35 * UNIT, white(0.0))])
                .stroke(&circle(Vec2::ZERO, 94.0), 13.0, Color::WHITE),
            Self::Coin => sketch
                .fill(&circle(Vec2::ZERO, UNIT), hex(0xC9722B))
                .fill(&circle(Vec2::ZERO, 78.0), palette::GOLD)
                .stroke(&polyline([(0.0, -36.0), (0.0, 36.0)]), 22.0, hex(0xFFF3C4)),
            Self::Nugget => {
                let corners = [
                    (-92.0, -22.0),
                    (-58.0, 58.0),
                    (14.0, 86.0),
                    (88.0, 34.0),
                    (76.0, -52.0),
                    (-18.0, -84.0),
                ];
                let [left, top_left, top, right, low_right, bottom] = corners;
                let (outline, heart) = (polygon(corners), (6.0, 4.0));
                sketch
                    .stroke(&outline, 24.0, palette::INK)
                    .fill(&outline, hex(0xFFC531))
                    .fill(&polygon([left, top_left, top, heart]), hex(0xFFF3B0))
                    .fill(&polygon([right, low_right, bottom, heart]), hex(0xE58A17))
            }
            Self::Veins => {
                let gold = |alpha| palette::GOLD.with_alpha(alpha);
                sketch.glow(
                    Vec2::ZERO,
                    &[(0.0, gold(0.0)), (UNIT, gold(0.55)), (1.7 * UNIT, gold(0.0))],
                );
                for turns in [0.03, 0.24, 0.41, 0.62, 0.83] {
                    let bends = [(98.0, 0.0), (76.0, 0.035), (58.0, -0.01), (34.0, 0.05)];
                    let vein = polyline(bends.map(|(radius, bend)| polar(radius, turns + bend)));
                    sketch
                        .stroke(&vein, 22.0, hex(0x7A3A0C))
                        .stroke(&vein, 12.0, hex(0xFFE45C))
                        .place(Self::Nugget.sketch(), polar(90.0, turns), 0.22);
                }
                &mut sketch
            }
            Self::Face => {
                jaws(&mut sketch, -14.0, 50.0, 3, Mood::Calm);
                scowl(&mut sketch, Vec2::new(33.0, 26.0), 21.0, palette::GOLD, Mood::Calm);
                &mut sketch
            }
            Self::DottedLine => {
                (0..10_u8).map(|dot| 10.0 * f32::from(dot)).fold(&mut sketch, |sketch, x| {
                    sketch.fill(
                        &polygon([(x, -UNIT), (x + 4.5, -UNIT), (x + 4.5, UNIT), (x, UNIT)]),
                        Color::WHITE,
                    )
                })
            }
            Self::Hole => sketch
                .glow(
                    Vec2::ZERO,
                    &[(UNIT, palette::EMBER), (1.7 * UNIT, palette::ORCHID.with_alpha(0.0))],
                )
                .fill(&circle(Vec2::ZERO, UNIT), Color::BLACK)
                .stroke(&circle(Vec2::ZERO, UNIT), 7.0, palette::TEXT),
            Self::Square => sketch.fill(
                &polygon([(-UNIT, -UNIT), (UNIT, -UNIT), (UNIT, UNIT), (-UNIT, UNIT)]),
                Color::WHITE,
            ),
            Self::Round => sketch.fill(
                &polygon([(-5.0, 0.0), (-5.0, 16.0), (0.0, 25.0), (5.0, 16.0), (5.0, 0.0)]),
                Color::WHITE,
            ),
        };
        sketch
    }
}
