//! The words around the arena.

use bevy::prelude::*;

use super::{
    LabSystems,
    arena_view::ShowsQuadtree,
    panes::{PaneGame, Panes},
    playback::Playback,
    selection::Selection,
    setup::{LabSetup, Pane},
    teams::{short_name, team_colour},
    zoom::Zoom,
};
use crate::{
    eater::{Collisions, Outcome, Rule},
    gui::kit::{
        canvas::{Canvas, MAX_MARKS},
        palette,
        text::{self, grouped},
    },
};

#[derive(Component, Clone, Copy, PartialEq)]
pub enum ArenaCaption {
    Above(Pane),
    Winner(Pane),
    Below,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (remark.pipe(write_captions), lower_headings).in_set(LabSystems::Paint),
    );
}

fn write_captions(
    In(remark): In<(String, Color)>,
    panes: Panes,
    mut captions: Query<(&ArenaCaption, &mut Text, &mut TextColor, &mut Visibility)>,
) {
    for (&caption, mut shown, mut colour, mut visibility) in &mut captions {
        let (words, ink) = match caption {
            ArenaCaption::Above(pane) => {
                panes.get(pane).map(|game| (standing(&game), palette::TEXT))
            }
            ArenaCaption::Winner(pane) => {
                panes.get(pane).and_then(|game| game.state.outcome.as_ref().map(banner))
            }
            ArenaCaption::Below => Some(remark.clone()),
        }
        .unwrap_or_default();
        visibility.set_if_neq(if words.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        colour.set_if_neq(TextColor(ink));
        text::rewrite(&mut shown, words);
    }
}

/// Keeps each heading on its arena, where the canvas is taller than that.
fn lower_headings(
    lab: Res<LabSetup>,
    zoom: Res<Zoom>,
    canvases: Query<(&Pane, &Canvas)>,
    mut captions: Query<(&ArenaCaption, &mut UiTransform)>,
) {
    let arena = lab.game.rules.arena;
    for (&pane, canvas) in &canvases {
        let top = zoom.view(arena, canvas.size).pixel(arena).y.max(0.0).floor();
        for (_, mut transform) in
            captions.iter_mut().filter(|(caption, _)| **caption == ArenaCaption::Above(pane))
        {
            transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, top)));
        }
    }
}

fn banner(Outcome { winner, seconds, .. }: &Outcome) -> (String, Color) {
    match winner {
        Some(team) => (format!("{} wins in {seconds:.1} s", short_name(team)), team_colour(team)),
        None => (format!("undecided at {seconds} s"), palette::QUIET),
    }
}

fn standing(PaneGame { state, record, .. }: &PaneGame) -> String {
    let missed = match state.rules.collisions {
        Collisions::Frames => format!(" · {} missed", grouped(record.misses)),
        Collisions::Exact => String::new(),
    };
    let left = grouped(state.bodies_left as u64);
    format!(
        "{} · {left} left · {:.1} s{missed}",
        state.rules.get(Rule::Collisions),
        state.seconds()
    )
}

/// The one thing most worth saying about what is on screen.
fn remark(
    panes: Panes,
    lab: Res<LabSetup>,
    playback: Res<Playback>,
    selection: Res<Selection>,
    shows_quadtree: Res<ShowsQuadtree>,
) -> (String, Color) {
    let game = selection.body.and_then(|(pane, _)| panes.get(pane)).unwrap_or_else(|| panes.main());
    let slowed = if playback.pace < 0.9 && !playback.is_paused && game.state.outcome.is_none() {
        format!("Slowed to {:.0}% to keep up. ", 100.0 * playback.pace)
    } else {
        String::new()
    };
    let words = if let Some((_, id)) = selection.body {
        let meals = game.record.meals_by.get(&id).copied().unwrap_or(0);
        let body = game.bodies.iter().find(|(found, ..)| **found == id);
        let state =
            body.map_or_else(|| "eaten".to_owned(), |(.., mass)| format!("mass {:.2}", mass.0));
        format!("Body {}, {}: {state}, meals {meals}", id.0, short_name(game.state.team(id)))
    } else if shows_quadtree.0 {
        let (bodies, tested) =
            (game.broad_phase.bodies() as u64, game.broad_phase.pairs_tested() as u64);
        format!(
            "Pairs tested: {} of all {}",
            grouped(tested),
            grouped(bodies * bodies.saturating_sub(1) / 2)
        )
    } else if !slowed.is_empty() {
        String::new()
    } else if game.state.bodies_left > MAX_MARKS {
        format!(
            "Only {} bodies are drawn at once; zoom in for the rest.",
            grouped(MAX_MARKS as u64)
        )
    } else if lab.is_side_by_side {
        "Raise the speed: × marks each contact that frames skips.".to_owned()
    } else if let Some(scene) = &lab.game.scene {
        format!("Scene {}", scene.name.rsplit(['/', '\\']).next().unwrap_or_default())
    } else {
        "Larger eats smaller. Does a head start win?".to_owned()
    };
    let colour =
        if slowed.is_empty() && selection.body.is_none() { palette::QUIET } else { palette::GOLD };
    (slowed + &words, colour)
}
