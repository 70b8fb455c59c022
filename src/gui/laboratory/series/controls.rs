//! The drawer that runs series, and charts them.

use bevy::prelude::*;

use super::{
    SeriesList,
    choices::{Choices, Page},
    easel::{Easel, easel},
    intents::{Clearing, SeriesIntent},
    topic::Topic,
    watched::Watched,
};
use crate::gui::{
    kit::{
        binding::bind,
        button::{self, Caption, Look},
        canvas::Canvas,
        layout::{column, row, sharing, shown_if},
        text::grouped,
        text_field::choice_field,
    },
    laboratory::{
        game::setup::LabSetup,
        intent::{Intent, on_press},
        widgets::{Setting, bare_field, intent_button, name_cell, setting_row, tabs},
    },
};

#[derive(Component)]
pub(super) struct SeriesChart;

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    tabs(
        drawer,
        &[
            ("Teams", Page::Teams),
            ("Map", Page::Map),
            ("Compare", Page::Compare),
            ("Curve", Page::Curve),
            ("Time", Page::Time),
        ],
    );
    drawer.spawn((SeriesChart, easel()));
    let on_time_page =
        |is_on| shown_if(move |world| (*world.resource::<Page>() == Page::Time) == is_on);
    let figure = button::named(
        "Save figure",
        "Save\nfigure",
        Look::Plain,
        Node { width: px(58), flex_shrink: 0.0, ..button::small() },
        on_press(SeriesIntent::SaveFigure),
    );
    drawer.spawn((
        row(),
        children![
            (sharing(column()), on_time_page(false), children![setting_row(Length)]),
            (sharing(row()), on_time_page(true), time_fields()),
            figure,
        ],
    ));
    drawer.spawn(buttons());
}

pub(super) fn draw_chart(
    (list, watched): (Res<SeriesList>, Res<Watched>),
    (lab, page, choices): (Res<LabSetup>, Res<Page>, Res<Choices>),
    chart: Single<(&mut Easel, &mut Canvas), With<SeriesChart>>,
) {
    let (mut easel, mut canvas) = chart.into_inner();
    let changes = [
        list.is_changed(),
        watched.is_changed(),
        lab.is_changed(),
        page.is_changed(),
        choices.is_changed(),
    ];
    let advice = if list.is_busy() { "Playing…" } else { "Run some games to fill this in." };
    easel.show(&mut canvas, changes.contains(&true), advice, || {
        let topic = choices.topic(*page, &lab);
        Some(topic.chart(&choices.results(topic, &list, &watched, &lab)?))
    });
}

fn time_fields() -> impl Bundle {
    children![
        bare_field("games", |world| Length.text(world), SeriesIntent::SetLength),
        bare_field(
            "fit",
            |world| world.resource::<Choices>().fit.to_string(),
            SeriesIntent::SetFit
        ),
        bare_field(
            "masses at",
            |world| world.resource::<Choices>().masses_at.to_string(),
            SeriesIntent::SetMassesTime
        ),
    ]
}

fn buttons() -> impl Bundle {
    let caption = bind(|world| {
        Caption(match world.resource::<SeriesList>().running_percent() {
            Some(percent) => format!("Stop ({percent}%)"),
            None if matches!(world.resource(), Page::Teams | Page::Map) => {
                format!("Run {} games", grouped(world.resource::<Choices>().length))
            }
            None => "Run".to_owned(),
        })
    });
    let wide = Node { flex_grow: 2.6, ..button::wide() };
    let run = (
        button::named("Run", "Run", Look::Primary, wide, on_press(SeriesIntent::RunOrStop)),
        caption,
    );
    let chosen = |world: &World| {
        let choices = world.resource::<Choices>();
        match choices.topic(*world.resource(), world.resource()) {
            Topic::Teams | Topic::Map => String::new(),
            Topic::Comparison => format!("row {}", choices.baseline_row(world.resource()) + 1),
            Topic::Curve(rule) => rule.title().into(),
            Topic::BigOrFast => "mass, pace".into(),
            Topic::Decay => "decay".into(),
            Topic::Masses => "masses".into(),
        }
    };
    let choice = |name: &str, page| {
        let field = choice_field(name.to_owned(), chosen, on_press(SeriesIntent::Turn));
        (name_cell(), shown_if(move |world| *world.resource::<Page>() == page), children![field])
    };
    let wait = bind(|world| {
        let percent = world.resource::<SeriesList>().replayed_percent();
        Caption(percent.map_or("Save CSV".to_owned(), |percent| format!("Wait: {percent}%")))
    });
    let save = (intent_button("Save CSV", SeriesIntent::Save), wait);
    let sure = bind(|world| {
        Caption(if world.contains_resource::<Clearing>() { "Sure?" } else { "Clear" }.into())
    });
    let clear = (intent_button("Clear", SeriesIntent::Clear), sure);
    (
        row(),
        children![
            choice("baseline", Page::Compare),
            choice("curve over", Page::Curve),
            choice("chart of", Page::Time),
            run,
            save,
            clear
        ],
    )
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
        "More are surer"
    }

    fn stops(self) -> usize {
        Self::STOPS.len()
    }

    fn stop(self, _: &World, place: usize) -> f64 {
        Self::STOPS[place]
    }

    fn number(self, world: &World) -> f64 {
        world.resource::<Choices>().length as f64
    }

    fn intent(self, text: String) -> impl Intent {
        SeriesIntent::SetLength(text)
    }
}
