//! The tour's drawer.

use bevy::prelude::*;

use super::{
    Step, Tour,
    intents::TourIntent,
    view::{TourChart, words},
};
use crate::gui::{
    kit::{
        binding::bind,
        button::{Caption, Look, button},
        layout::{row, shown_if},
        palette, text,
        window_shape::WindowShape,
    },
    laboratory::{
        intent::on_press,
        series::easel::easel,
        share::copy_button,
        widgets::{close_button, heading, intent_button},
    },
};

fn step(world: &World) -> Step {
    world.resource::<Tour>().step
}

pub fn spawn(drawer: &mut ChildSpawnerCommands, shape: WindowShape) {
    let title = bind(|world| {
        Text(format!(
            "{} of {}: {}",
            step(world) as usize + 1,
            Step::ALL.len(),
            step(world).title()
        ))
    });
    drawer.spawn((row(), children![(heading(""), title), close_button()]));
    let size = if shape == WindowShape::Roomy { 16.0 } else { 14.0 };
    let node = Node { flex_shrink: 0.0, ..text::full_width() };
    drawer.spawn((text::plain("", size, palette::TEXT), node, bind(|world| Text(words(world)))));
    drawer.spawn((TourChart, easel(), shown_if(|world| step(world) != Step::Guess)));

    let guess = |caption, is_giant| {
        button(caption, Look::Primary, on_press(TourIntent::Guess { is_giant }))
    };
    drawer.spawn((
        row(),
        shown_if(|world| step(world) == Step::Guess),
        children![guess("A giant", true), guess("A white dot", false)],
    ));
    let onward =
        bind(|world| Caption(if step(world) == Step::Frames { "Finish" } else { "Next" }.into()));
    drawer.spawn((
        row(),
        shown_if(|world| step(world) != Step::Guess),
        children![
            intent_button("Back", TourIntent::Turn(-1)),
            copy_button(),
            (button("Next", Look::Primary, on_press(TourIntent::Turn(1))), onward),
        ],
    ));
}
