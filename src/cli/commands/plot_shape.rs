//! `--plot-as`, and the shape that suits when none is asked for.

use crate::eater::{
    RuleId, Rules,
    analysis::comparison::Comparison,
    charts::{Chart, curve, heat_map, points},
};

/// How the giants' win rate is drawn.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Shape {
    /// Against the numeric rule with the most values, a line for each setting of the others
    Curve,
    /// Over the two numeric rules with the most values
    HeatMap,
    /// A row for each combination
    Points,
}

impl Shape {
    pub fn check(self, combinations: &[Rules]) -> Result<(), &'static str> {
        let is_varied = |rule: &RuleId| {
            combinations.windows(2).any(|pair| pair[0].number(*rule) != pair[1].number(*rule))
        };
        match (self, RuleId::ALL.into_iter().filter(is_varied).count()) {
            (Self::Curve, 0) => Err("a curve needs a numeric rule with several values"),
            (Self::HeatMap, 0 | 1) => Err("a heat map needs two numeric rules with several values"),
            _ => Ok(()),
        }
    }
}

/// How often a giant wins, in the `shape` asked for or else in the one that suits.
pub(super) fn rates(results: &Comparison, shape: Option<Shape>) -> Chart {
    let axes = results.axes();
    let is_wide = |rule| results.values(rule).len() >= 3;
    match (shape, &axes[..]) {
        (Some(Shape::Points), _) | (_, []) => points(results),
        (Some(Shape::HeatMap), &[across, up, ..]) => heat_map(results, [across, up]),
        (None, &[across, up, ..]) if is_wide(up) => heat_map(results, [across, up]),
        (_, &[across, ..]) => curve(results, across),
    }
}
