//! The arena at one moment, a `<circle>` a body.

use std::io::{self, Write};

use bevy::math::{DVec2, dvec2};
use svg::node::{
    Blob,
    element::{Circle, Group, SVG},
};

use super::{
    layout::{
        WIDTH, headed,
        sheet::{Anchor, Font, Ink, Pen, Sheet},
    },
    svg::{colour, document, team_colour},
};
use crate::{
    eater::{Body, RuleId, Team, analysis::scale::short, setup::Setup},
    physics::BodyId,
    shared::grouped,
};

/// How many of the heaviest giants are named, and how many letters of a name.
const MOST_NAMED: usize = 12;
const MOST_LETTERS: usize = 20;
/// A placeholder for the bodies. They are streamed out one by one, since millions would not fit in a `Document`.
const BODIES: &str = "<bodies/>";

/// The game at one moment.
pub struct Look {
    pub time: f64,
    pub bodies: Vec<(BodyId, Body)>,
    pub is_end: bool,
}

pub fn picture(setup: &Setup, look: &Look, mut out: impl Write) -> io::Result<()> {
    let Setup { rules, scene, .. } = setup;
    let title = format!(
        "The arena {} {} game seconds",
        if look.is_end { "at the end, after" } else { "at" },
        short(look.time, 6)
    );
    let subtitle = match &look.bodies[..] {
        [(_, winner)] => format!("One body is left: {} wins.", winner.team),
        bodies => format!("{} bodies are left.", grouped(bodies.len() as u64)),
    };
    let mut page = headed(&title, &subtitle);
    let in_play = RuleId::ALL.into_iter().filter(|&rule| rules.is_in_play(rule, scene.is_some()));
    let in_play: Vec<_> =
        in_play.map(|rule| format!("{} {}", rule.flag(), rules.get(rule))).collect();

    let scale = (DVec2::splat(WIDTH) / rules.arena).min_element();
    let mut panel = Sheet { size: rules.arena * scale, ..Sheet::default() };
    // A nested SVG clips any body larger than the arena. Inside it, lengths are in game units and y is up.
    let arena = SVG::new()
        .set("y", page.size.y)
        .set("width", panel.size.x)
        .set("height", panel.size.y)
        .set("viewBox", (0.0, -rules.arena.y, rules.arena.x, rules.arena.y));
    let bodies = Group::new()
        .set("transform", "scale(1 -1)")
        .set("stroke", colour(Ink::Text))
        .set(
            "stroke-width",
            (0.9 / scale).min(rules.arena.min_element() / (look.bodies.len() as f64).sqrt() / 12.0),
        )
        .add(Blob::new(BODIES));
    panel.frame(Pen::AXIS, DVec2::ZERO, panel.size);
    name_giants(&mut panel, look, |body| {
        (
            dvec2(body.position.x, rules.arena.y - body.position.y) * scale,
            rules.growth.radius(body.mass) * scale,
        )
    });
    page.add(panel);
    page.size.y += 10.0;
    page.paragraph(Font::NOTE, &format!("One game: {}, {}.", setup.source(), in_play.join(", ")));

    // Users' text has its brackets escaped, so it cannot be taken for the marker.
    let page = document(&title, Group::new().add(arena.add(bodies)), page).to_string();
    let (before, after) = page.split_once(BODIES).unwrap_or((&page, ""));
    out.write_all(before.as_bytes())?;
    for (_, Body { position, mass, team, .. }) in &look.bodies {
        let circle = Circle::new().set("cx", position.x).set("cy", position.y);
        writeln!(
            out,
            "{}",
            circle.set("r", rules.growth.radius(*mass)).set("fill", team_colour(team))
        )?;
    }
    writeln!(out, "{after}")
}

/// Names the heaviest giants, each where no other name is. `disc` gives a centre and radius in pixels.
fn name_giants(panel: &mut Sheet, look: &Look, disc: impl Fn(&Body) -> (DVec2, f64)) {
    let mut giants: Vec<_> =
        look.bodies.iter().map(|(_, body)| body).filter(|body| body.team != Team::White).collect();
    giants.sort_by(|a, b| b.mass.total_cmp(&a.mass));
    let mut taken: Vec<(DVec2, DVec2)> = Vec::new();
    for body in giants.into_iter().take(MOST_NAMED) {
        let name: String = body.team.name().chars().take(MOST_LETTERS).collect();
        let ((centre, radius), half) =
            (disc(body), dvec2(Font::LABEL.width(&name) / 2.0 + 2.0, 9.0));
        let inside = (radius > half.length()).then_some(DVec2::ZERO);
        let around =
            [DVec2::NEG_Y, DVec2::Y, DVec2::X, DVec2::NEG_X].map(|way| way * (radius + half));
        let is_free = |&at: &DVec2| {
            at.cmpge(half).all()
                && at.cmple(panel.size - half).all()
                && taken.iter().all(|&(other, reach)| (at - other).abs().cmpge(half + reach).any())
        };
        if let Some(at) =
            inside.into_iter().chain(around).map(|offset| centre + offset).find(is_free)
        {
            panel.text(at, Anchor::Middle, Font::LABEL, &name);
            taken.push((at, half));
        }
    }
}
