//! The drawer that runs series, and charts them.

use bevy::prelude::*;

use super::{MAX_LENGTH, SeriesList, view::charts::Chart};
use crate::{
    eater::{Error, Rule, numbers::typed_whole},
    gui::{
        kit::{
            binding::{self, bind},
            button::{self, Caption, Look},
            canvas::canvas,
            layout::{row, sharing, shown_if},
            text::grouped,
            text_field::choice_field,
        },
        laboratory::{
            drawer::Drawer,
            game::{controls::parameters::curve_through, setup::LabSetup},
            share,
            widgets::{Setting, does, name_cell, setting_row, tabs, tries},
        },
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Teams,
    Map,
    Compare,
    Curve,
}

/// The rule that a curve is drawn over.
#[derive(Resource)]
struct CurveRule(Rule);

/// Clearing has been asked for once, and waits to be confirmed.
#[derive(Resource)]
struct Clearing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .insert_resource(CurveRule(Rule::GiantMass))
        .add_plugins(binding::plugin::<Chart>)
        .add_systems(OnExit(Drawer::ManyGames), |mut commands: Commands| {
            commands.remove_resource::<Clearing>()
        });
}

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    tabs(
        drawer,
        &[
            ("Teams", Page::Teams),
            ("Map", Page::Map),
            ("Compare", Page::Compare),
            ("Curve", Page::Curve),
        ],
    );
    let chart = bind(|world| match world.resource::<Page>() {
        Page::Teams => Chart::Teams,
        Page::Map => Chart::Map,
        Page::Compare => Chart::Comparison,
        Page::Curve => Chart::Curve(curve_rule(world)),
    });
    drawer.spawn((canvas(sharing(default())), chart));
    drawer.spawn(setting_row(Length));

    let caption = bind(|world| {
        let list = world.resource::<SeriesList>();
        Caption(match list.running().map(|series| series.progress()) {
            Some((played, goal)) => format!("Stop ({}%)", 100 * played / goal),
            None if *world.resource::<Page>() == Page::Curve => "Run".to_owned(),
            None => format!("Run {} games", grouped(list.length)),
        })
    });
    let wide = Node { flex_grow: 2.6, ..button::wide() };
    let run = (button::named("Run", "Run", Look::Primary, wide, tries(run_or_stop)), caption);
    let over = choice_field(
        "curve over".to_owned(),
        |world| curve_rule(world).title().to_owned(),
        tries(next_curve_rule),
    );
    let over =
        (name_cell(), shown_if(|world| *world.resource::<Page>() == Page::Curve), children![over]);
    let wait = bind(|world| {
        let percent = world.resource::<SeriesList>().replayed_percent();
        Caption(percent.map_or("Save CSV".to_owned(), |percent| format!("Wait: {percent}%")))
    });
    let save = (does("Save CSV", share::save_games), wait);
    let sure = bind(|world| {
        Caption(if world.contains_resource::<Clearing>() { "Sure?" } else { "Clear" }.into())
    });
    drawer.spawn((row(), children![over, run, save, (does("Clear", clear), sure)]));
}

/// The rule that was chosen, or the next that is in play.
fn curve_rule(world: &World) -> Rule {
    in_play_from(world, world.resource::<CurveRule>().0 as usize)
}

fn in_play_from(world: &World, place: usize) -> Rule {
    let game = &world.resource::<LabSetup>().game;
    let mut rules = Rule::ALL.into_iter().cycle().skip(place);
    rules.find(|&rule| game.rules.is_in_play(rule, game.scene.is_some())).unwrap_or(Rule::Absorb)
}

fn next_curve_rule(world: &mut World) -> Result<(), Error> {
    world.insert_resource(CurveRule(in_play_from(world, curve_rule(world) as usize + 1)));
    Ok(())
}

fn run_or_stop(world: &mut World) -> Result<(), Error> {
    if world.resource::<SeriesList>().running().is_some() {
        world.resource_mut::<SeriesList>().stop();
        return Ok(());
    }
    world.remove_resource::<Clearing>();
    if *world.resource::<Page>() != Page::Curve {
        return run(world);
    }
    let (lab, rule) = (world.resource::<LabSetup>().clone(), curve_rule(world));
    world.resource_mut::<SeriesList>().begin(
        &lab,
        curve_through(&lab.game.rules, rule)?,
        Some(rule),
    )
}

/// Runs the games on screen many times, and turns to the page that shows that best.
pub fn run(world: &mut World) -> Result<(), Error> {
    let lab = world.resource::<LabSetup>().clone();
    world.resource_mut::<SeriesList>().run(&lab)?;
    let has_several = world.resource::<SeriesList>().plain_results().count() > 1;
    let mut page = world.resource_mut::<Page>();
    if *page != Page::Map {
        *page = if has_several && lab.game.scene.is_none() { Page::Compare } else { Page::Teams };
    }
    Ok(())
}

fn clear(world: &mut World) -> Result<(), Error> {
    match world.remove_resource::<Clearing>() {
        Some(Clearing) => world.resource_mut::<SeriesList>().clear(),
        None => world.insert_resource(Clearing),
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Length;

impl Length {
    const STOPS: [f64; 8] = [10., 30., 100., 300., 1e3, 3e3, 1e4, 1e5];
}

impl Setting for Length {
    fn name(self) -> &'static str {
        "games"
    }

    fn explanation(self) -> &'static str {
        "More games give a surer answer"
    }

    fn stops(self) -> usize {
        Self::STOPS.len()
    }

    fn stop(self, _: &World, place: usize) -> f64 {
        Self::STOPS[place]
    }

    fn number(self, world: &World) -> f64 {
        world.resource::<SeriesList>().length as f64
    }

    fn set(self, world: &mut World, text: &str) -> Result<(), Error> {
        let length =
            typed_whole(text, 1..=MAX_LENGTH).map_err(|error| error.within(self.name()))?;
        world.resource_mut::<SeriesList>().length = length;
        Ok(())
    }
}
