//! The status line, which says what is going on. It must fit in two lines on a phone.

use bevy::prelude::*;

use crate::{
    eater::{Team, analysis::scale::short, play::GameState},
    gui::{
        kit::{canvas::MAX_MARKS, palette, text::grouped},
        laboratory::{
            drawer::Drawer,
            game::{
                camera::selection::Selection,
                ending::Ending,
                panes,
                playback::Playback,
                record::Record,
                setup::{LabSetup, ShowsQuadtree},
                timeline::Timeline,
                view::ranking::Ranking,
            },
            join,
            teams::{body_name, short_file_name, short_name, subject},
        },
    },
    physics::{BodyId, BroadPhase, Mass},
};

/// For this many game seconds the line shows the premise, and after that who is leading.
const OPENING_SECONDS: f64 = 3.0;

/// The status line's text and colour, from the first source that has something to say.
pub fn line(world: &World) -> (String, Color) {
    let urgent = [editing, join::words, pace].into_iter().find_map(|say| say(world));
    let calm = || {
        [ending, selected, inside]
            .into_iter()
            .find_map(|say| say(world))
            .unwrap_or_else(|| race(world))
    };
    urgent.map_or_else(|| (calm(), palette::TEXT), |words| (words, palette::GOLD))
}

/// Describes the starting bodies, as in "3 coloured giants against 200 white dots".
pub fn premise(world: &World) -> String {
    let game = &world.resource::<LabSetup>().game;
    let counted = |count: u32, thing| {
        format!("{} {thing}{}", grouped(count.into()), if count == 1 { "" } else { "s" })
    };
    let Some(named) = &game.scene else {
        let (giants, dots) =
            (counted(game.rules.giants, "coloured giant"), counted(game.rules.dots, "white dot"));
        return if game.rules.giants > 0 { format!("{giants} against {dots}") } else { dots };
    };
    let name = short_file_name(named, 24);
    let name = if named.is_file { format!("The scene {name}") } else { "Your scene".to_owned() };
    match game.rules.add_dots {
        0 => name,
        dots => format!("{name}, among {}", counted(dots, "random dot")),
    }
}

pub fn question(world: &World) -> &'static str {
    let game = &world.resource::<LabSetup>().game;
    if game.scene.is_none() && game.rules.giants == 0 {
        "Which will be left?"
    } else {
        "Does a head start win?"
    }
}

fn editing(world: &World) -> Option<String> {
    (Drawer::of(world) == Drawer::Scene)
        .then(|| "Drag a body to move it, its arrow to aim it, and its square to resize it. Then press Play.".into())
}

fn pace(world: &World) -> Option<String> {
    let playback = world.resource::<Playback>();
    if let Some(goal) = world.resource::<Timeline>().goal {
        Some(format!("Winding to {goal:.1} s: now at {:.1} s.", panes::seconds(world)))
    } else if playback.fast_forward > 1 {
        let left = panes::games(world).map(|game| game.bodies_left).max()?;
        Some(format!(
            "A long wait for the last {left} to meet: running {} times as fast.",
            playback.fast_forward
        ))
    } else {
        None
    }
}

fn ending(world: &World) -> Option<String> {
    let game = world.resource::<GameState>();
    let outcome = game.outcome.as_ref().filter(|_| panes::are_over(world))?;
    let result = match (&outcome.winner, outcome.decided_seconds) {
        _ if panes::games(world).count() > 1 => {
            let winners = panes::games(world)
                .map(|game| game.outcome.as_ref().and_then(|it| it.winner.as_ref()));
            let names: Vec<_> =
                winners.map(|team| team.map_or("nobody".to_owned(), short_name)).collect();
            format!("Played exactly, {} wins. By frames, {} does.", names[0], names[1])
        }
        (Some(team), Some(since)) if since > 0.0 => {
            format!(
                "{} ate the last rival at {:.1} s, and led from {since:.1} s.",
                subject(team),
                outcome.seconds
            )
        }
        (Some(team), _) => format!(
            "{} led from the start, and was alone at {:.1} s.",
            subject(team),
            outcome.seconds
        ),
        (None, _) => {
            format!("The time limit came with {} bodies left.", grouped(game.bodies_left as u64))
        }
    };
    let next = world
        .resource::<Ending>()
        .seconds_to_next
        .map(|left| format!(" Next game in {}.", left.ceil()));
    Some(result + &next.unwrap_or_default())
}

fn selected(world: &World) -> Option<String> {
    let (pane, id) = world.resource::<Selection>().body?;
    let world = panes::worlds(world).nth(pane as usize)?;
    let name = body_name(world.resource::<GameState>().team(id), id);
    let mut bodies = world.try_query::<(&BodyId, &Mass)>()?;
    let Some((_, mass)) = bodies.iter(world).find(|(found, _)| **found == id) else {
        return Some(format!("You were following {name}, which has been eaten."));
    };
    let meals = world.resource::<Record>().meals_by.get(&id).copied().unwrap_or(0);
    let plural = if meals == 1 { "" } else { "s" };
    Some(format!(
        "Following {name}: mass {} after {} meal{plural}.",
        short(mass.0, 3),
        grouped(meals.into())
    ))
}

fn inside(world: &World) -> Option<String> {
    let broad_phase = world.resource::<BroadPhase>();
    if world.resource::<ShowsQuadtree>().0 {
        let (bodies, tested) = (broad_phase.bodies() as u64, broad_phase.pairs_tested() as u64);
        let all = bodies * bodies.saturating_sub(1) / 2;
        // The tree may be older than the latest meals.
        let (tested, all) = (tested.min(all), grouped(all));
        Some(format!(
            "The boxes sort bodies into neighbours, so only {} of {all} pairs are tested.",
            grouped(tested)
        ))
    } else if panes::games(world).count() > 1 {
        Some("One start, played two ways. Each × is a touch that frames missed: the faster, the more.".to_owned())
    } else {
        None
    }
}

fn race(world: &World) -> String {
    let (game, playback) = (world.resource::<GameState>(), world.resource::<Playback>());
    let left = grouped(game.bodies_left as u64);
    let news = if game.bodies_left > MAX_MARKS {
        format!("Only {} are drawn at once; zoom in for the rest.", grouped(MAX_MARKS as u64))
    } else if playback.pace < 0.8 && !playback.is_paused && game.bodies_left > 1000 {
        format!("With {left} left, it is slowed to {:.0}% to keep up.", 100.0 * playback.pace)
    } else if game.time < OPENING_SECONDS {
        format!("{}: {}", premise(world), question(world).to_lowercase())
    } else {
        let leader = game.team(game.leader.id);
        match world.resource::<Ranking>().overtaken().filter(|_| *leader != Team::White) {
            Some(giant) => format!(
                "{} leads, but a white dot has passed {}.",
                subject(leader),
                short_name(giant)
            ),
            None => format!("{} leads, with {left} bodies left.", subject(leader)),
        }
    };
    format!("The larger eats the smaller. {news}")
}
