//! The lesson's drawer.

use bevy::prelude::*;

use super::{Lesson, LessonChart, LessonIntent};
use crate::gui::{
    kit::{
        binding::bind,
        button::{self, Caption, Look},
        layout::row,
        palette, text,
        window_shape::WindowShape,
    },
    laboratory::{
        intent::on_press,
        series::{easel::easel, topic::Export},
        widgets::{close_button, heading, intent_button},
    },
};

pub fn spawn(drawer: &mut ChildSpawnerCommands, shape: WindowShape) {
    let step = |world: &World| world.resource::<Lesson>().step;
    let title = bind(move |world| {
        Text(format!("Lesson {}: {}", step(world).number(), step(world).title()))
    });
    drawer.spawn((row(), children![(heading(""), title), close_button()]));
    let size = if shape == WindowShape::Roomy { 16.0 } else { 14.0 };
    let question = bind(move |world| Text(step(world).question().into()));
    drawer.spawn((
        text::plain("", size, palette::TEXT),
        Node { flex_shrink: 0.0, ..text::full_width() },
        question,
    ));
    drawer.spawn((LessonChart, easel()));

    let wide = Node { flex_grow: 1.9, ..button::wide() };
    let run = button::named("Run", "Run", Look::Primary, wide, on_press(LessonIntent::RunOrStop));
    let save = |name, caption, export| {
        button::named(
            name,
            caption,
            Look::Plain,
            button::wide(),
            on_press(LessonIntent::Save(export)),
        )
    };
    drawer.spawn((
        row(),
        children![
            intent_button("Back", LessonIntent::Turn(-1)),
            (run, bind(|world| Caption(run_caption(world)))),
            save("Save figure", "Save\nfigure", Export::Figure),
            save("Save data", "Save\ndata", Export::Data),
            intent_button("Next", LessonIntent::Turn(1)),
        ],
    ));
}

fn run_caption(world: &World) -> String {
    let list = world.resource::<Lesson>().list();
    match list.running_percent() {
        Some(percent) => format!("Stop ({percent}%)"),
        None if list.has_complete_series() => "Run again".into(),
        None => "Run".into(),
    }
}
