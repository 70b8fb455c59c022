//! The control that each rule of the eater has in the window, and where it lies.

use crate::eater::RuleId;

const DOT_STOPS: &[f64] =
    &[0., 10., 25., 50., 100., 150., 200., 250., 300., 400., 600., 1e3, 3e3, 1e4];
const DOT_CURVE: &[f64] = &[50., 100., 150., 200., 250., 300., 400.];

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Crowd,
    Start,
    World,
    Time,
}

pub enum Control {
    /// `curve` holds the values that a curve over the rule goes through.
    Slider { explanation: &'static str, stops: &'static [f64], curve: &'static [f64] },
    /// A few words, each with what it means.
    Choice(&'static [(&'static str, &'static str)]),
}

/// Its page in the drawer of rules, and its rank there.
pub fn place_of(rule: RuleId) -> (Group, u8) {
    match rule {
        RuleId::Dots => (Group::Crowd, 0),
        RuleId::DotMass => (Group::Crowd, 4),
        RuleId::Giants => (Group::Crowd, 2),
        RuleId::GiantMass => (Group::Crowd, 3),
        RuleId::Arena => (Group::World, 0),
        RuleId::Heading => (Group::Start, 0),
        RuleId::Growth => (Group::World, 1),
        RuleId::Absorb => (Group::World, 2),
        RuleId::Speed => (Group::Time, 0),
        RuleId::Collisions => (Group::Time, 1),
        RuleId::TimeLimit => (Group::Time, 2),
        RuleId::Meal => (Group::World, 3),
        RuleId::AddDots => (Group::Crowd, 1),
        RuleId::GiantPace => (Group::Start, 1),
        RuleId::Placement => (Group::Start, 2),
    }
}

pub fn control_of(rule: RuleId) -> Control {
    match rule {
        RuleId::Dots => Control::Slider {
            explanation: "How many small white dots start",
            stops: DOT_STOPS,
            curve: DOT_CURVE,
        },
        RuleId::DotMass => Control::Slider {
            explanation: "The lightest and the heaviest dot",
            stops: &[0.2, 0.5, 1., 1.5, 2., 3., 4., 6.],
            curve: &[0.5, 1., 2., 4.],
        },
        RuleId::Giants => Control::Slider {
            explanation: "Coloured bodies with a head start",
            stops: &[0., 1., 2., 3., 4., 6., 9., 12., 30.],
            curve: &[1., 2., 3., 4., 6., 9.],
        },
        RuleId::GiantMass => Control::Slider {
            explanation: "How large that head start is",
            stops: &[0.5, 0.75, 1., 1.5, 2., 3., 4., 5., 6., 8., 12., 20., 50., 100., 400.],
            curve: &[0.75, 1.5, 2., 3., 4., 6., 9., 12.],
        },
        RuleId::Arena => Control::Slider {
            explanation: "The width and height of the box",
            stops: &[150., 300., 450., 600., 900., 1200., 1800., 3e3, 6e3, 12e3],
            curve: &[300., 450., 600., 900.],
        },
        RuleId::Heading => Control::Choice(&[
            ("same", "one corner"),
            ("random", "any way"),
            ("thermal", "like a gas"),
        ]),
        RuleId::Growth => {
            Control::Choice(&[("linear", "radius is the mass"), ("area", "area goes by mass")])
        }
        RuleId::Absorb => Control::Slider {
            explanation: "The share of a meal that is gained",
            stops: &[0., 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.],
            curve: &[0.2, 0.4, 0.6, 0.8, 1.],
        },
        RuleId::Speed => Control::Slider {
            explanation: "Game seconds in each real second",
            stops: &[0.1, 0.25, 0.5, 1., 2., 5., 10., 25., 100., 1e3],
            curve: &[1., 2., 5., 10., 25.],
        },
        RuleId::Collisions => {
            Control::Choice(&[("exact", "sees every touch"), ("frames", "looks once a frame")])
        }
        RuleId::TimeLimit => Control::Slider {
            explanation: "Game seconds before it is called off",
            stops: &[5., 10., 30., 60., 300., 1e3, 3600., 1e4],
            curve: &[5., 10., 20., 30., 60., 120.],
        },
        RuleId::Meal => {
            Control::Choice(&[("keep", "eater holds course"), ("momentum", "prey pushes eater")])
        }
        RuleId::AddDots => Control::Slider {
            explanation: "Random dots around your bodies",
            stops: DOT_STOPS,
            curve: DOT_CURVE,
        },
        RuleId::GiantPace => Control::Slider {
            explanation: "Times as fast as a dot, for a giant",
            stops: &[0., 0.25, 0.5, 0.75, 1., 1.5, 2., 3., 4., 8., 16.],
            curve: &[0.25, 0.5, 1., 2., 4., 8.],
        },
        RuleId::Placement => {
            Control::Choice(&[("anywhere", "some may overlap"), ("apart", "no two touch")])
        }
    }
}
