//! Maps of the arena, shaded by how many winners began in each part.

use bevy::math::{DVec2, UVec2};

use super::{
    Chart, Form, MOST_SECTIONS, Plot, Shades,
    layout::{
        grid::{Cell, Grid, Side},
        sheet::KeyEntry,
    },
    rates::name,
    words::{counted, percent},
};
use crate::eater::analysis::{
    comparison::Comparison,
    group::Group,
    scale::short,
    starts::{CELLS, SPOT_AREA, SPOT_SIDE, StartMap},
};

pub fn starts(results: &Comparison) -> Chart {
    let how_to_read = format!(
        "An even spread would put about 1% in each of the {} cells. Those with 3% or more are numbered. \
         A box is {} of the arena.",
        CELLS.element_product(),
        percent(SPOT_AREA),
    );
    let mut chart = Chart::new("Where winners start", &how_to_read, results);
    let groups = chart.limit(&results.groups, MOST_SECTIONS, "combinations");
    // All maps share one colour scale. Its top is at least 10%, so that noise does not look like a pattern.
    let maps = groups.iter().flat_map(|group| [&group.starts.white, &group.starts.giants]);
    let most = maps.flat_map(StartMap::shares).map(|(_, share)| share).fold(0.1, f64::max);
    // The square root keeps small shares distinguishable.
    let depth = |share: f64| (share / most).sqrt();
    for group in groups {
        let maps = [("White", &group.starts.white), ("Giants", &group.starts.giants)];
        chart.add(&name(results, group), maps.map(|(who, map)| plot(group, who, map, depth)));
    }
    let shares = if most > 0.4 {
        [0.0, 0.05, 0.1, 0.25, 0.5, 1.0]
    } else {
        [0.0, 0.01, 0.05, 0.1, 0.2, 0.4]
    };
    let ticks = shares.into_iter().filter(|&it| it <= most).map(|it| (depth(it), percent(it)));
    chart.small_print.shades =
        Some(Shades { title: "share of those winners", ticks: ticks.collect() });
    chart
}

fn plot(
    Group { rules, tally, .. }: &Group,
    who: &str,
    map: &StartMap,
    depth: impl Fn(f64) -> f64,
) -> Plot {
    let cell = |(place, share): (UVec2, f64)| Cell {
        place,
        depth: Some(depth(share)),
        figures: Vec::from_iter((share >= 0.025).then(|| format!("{:.0}", 100.0 * share))),
    };
    let side = |axis: usize| Side {
        cells: CELLS[axis],
        title: "",
        labels: vec![(0.0, "0".into()), (CELLS[axis].into(), short(rules.arena[axis], 6))],
    };
    let spot = map.hot_spot();
    let edges = spot.iter().flat_map(|spot| {
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y]
            .map(|unit| spot.corner.as_dvec2() + unit * f64::from(SPOT_SIDE));
        (0..4).map(move |corner| [corners[corner], corners[(corner + 1) % 4]])
    });
    let grid = Grid {
        sides: [0, 1].map(side),
        // An extreme shape is clamped, to keep the cells readable.
        aspect: Some((rules.arena.y / rules.arena.x).clamp(0.4, 1.5)),
        cells: map.shares().map(cell).collect(),
        borders: edges.collect(),
    };
    let finding = match spot {
        Some(spot) => format!("{} began in the box.", percent(spot.share)),
        None => "No place stands out.".into(),
    };
    Plot {
        heading: format!("{who}: {}", counted(map.winners().min(tally.decided()), "win")),
        form: Form::Grid(grid),
        key: vec![KeyEntry::note(finding)],
    }
}
