//! The drawer that runs series, and charts them.

use bevy::prelude::*;

use super::{
    SeriesList,
    intents::{Clearing, CurveRule, Page, SeriesIntent},
    view::charts::Chart,
};
use crate::{
    eater::Rule,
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
            intent::{Intent, asks},
            widgets::{Setting, does, name_cell, setting_row, tabs},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(binding::plugin::<Chart>);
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
    let run =
        (button::named("Run", "Run", Look::Primary, wide, asks(SeriesIntent::RunOrStop)), caption);
    let over = choice_field(
        "curve over".to_owned(),
        |world| curve_rule(world).title().to_owned(),
        asks(SeriesIntent::NextCurveRule),
    );
    let over =
        (name_cell(), shown_if(|world| *world.resource::<Page>() == Page::Curve), children![over]);
    let wait = bind(|world| {
        let percent = world.resource::<SeriesList>().replayed_percent();
        Caption(percent.map_or("Save CSV".to_owned(), |percent| format!("Wait: {percent}%")))
    });
    let save = (does("Save CSV", SeriesIntent::Save), wait);
    let sure = bind(|world| {
        Caption(if world.contains_resource::<Clearing>() { "Sure?" } else { "Clear" }.into())
    });
    drawer.spawn((row(), children![over, run, save, (does("Clear", SeriesIntent::Clear), sure)]));
}

fn curve_rule(world: &World) -> Rule {
    world.resource::<CurveRule>().in_play(world.resource())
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

    fn intent(self, text: String) -> impl Intent {
        SeriesIntent::SetLength(text)
    }
}
