//! What the player can ask of the editor.

use bevy::prelude::*;

use super::{
    edits::{Edits, next_team},
    handles::Grip,
    property::Property,
    shelf::Way,
};
use crate::{
    eater::Error,
    gui::laboratory::{
        drawer::{Drawer, Drawers},
        game::camera::zoom::View,
        intent::report,
        series::intents::SeriesRunner,
    },
};

#[derive(Event, Clone)]
pub enum EditIntent {
    SelectNext,
    NextTeam,
    Add,
    Remove,
    Undo,
    Redo,
    /// Turns to the kept scene at this place.
    Choose(usize),
    Set(Property, String),
    /// Moves whatever the pointer has hold of to this pixel.
    Drag(Vec2, View),
    Play,
    RunManyTimes,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.pipe(report));
}

fn apply(
    intent: On<EditIntent>,
    mut edits: Edits,
    grip: Res<Grip>,
    mut series: SeriesRunner,
    mut drawers: Drawers,
) -> Result<(), Error> {
    match *intent {
        EditIntent::SelectNext => edits.select_next(),
        EditIntent::NextTeam => edits.change_selected(|body| body.team = next_team(&body.team))?,
        EditIntent::Add => edits.add()?,
        EditIntent::Remove => edits.remove()?,
        EditIntent::Undo => edits.step(Way::Undo)?,
        EditIntent::Redo => edits.step(Way::Redo)?,
        EditIntent::Choose(place) => edits.choose(place)?,
        EditIntent::Set(property, ref text) => {
            let number = property.parse(text)?;
            edits.change_selected(|body| property.set(body, number))?;
        }
        EditIntent::Drag(pixel, view) => {
            let rules = edits.game.setup().game.rules.clone();
            edits.change_selected(|body| grip.drag(body, &rules, pixel, view))?;
        }
        EditIntent::Play => {
            edits.editor.keep();
            drawers.open(Drawer::Closed);
        }
        EditIntent::RunManyTimes => {
            series.run(edits.game.setup())?;
            edits.editor.keep();
            drawers.open(Drawer::ManyGames);
        }
    }
    Ok(())
}
