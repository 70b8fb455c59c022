//! The link, or the command, that brings back what is on screen.

use bevy::prelude::*;

use super::{
    drawer::Drawer,
    game::setup::{LabSetup, ShowsQuadtree},
    intent::report,
    widgets::intent_button,
};
use crate::{
    eater::{Error, setup::command_line},
    gui::services::platform::{self, PlatformRequest},
    views::Views,
};

/// With more, a link could pass the 8,000 characters or so that servers take.
const MOST_BODIES_IN_A_LINK: usize = 50;

/// Asks for the command, or on the web the link, that brings back what is on screen.
#[derive(Event, Clone)]
struct CopySetup;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy.pipe(report));
}

pub fn copy_button() -> impl Bundle {
    intent_button(if platform::IS_WEB { "Copy link" } else { "Copy command" }, CopySetup)
}

/// The flags that bring back what is on screen. A link cannot name a file, so it holds the bodies.
fn flags(
    world: &World,
    can_name_file: bool,
) -> Result<impl Iterator<Item = (&'static str, String)>, Error> {
    if Drawer::of(world) == Drawer::Tour {
        return Ok(Vec::from_iter(Views { tour: true, ..default() }.flag()).into_iter());
    }
    let LabSetup { mut game, is_side_by_side, .. } = world.resource::<LabSetup>().clone();
    if let Some(named) = &mut game.scene {
        // How a file is fitted depends on the arena, which may have changed since.
        named.is_file &= can_name_file && !named.is_fitted;
        if !named.is_file && named.scene.bodies().len() > MOST_BODIES_IN_A_LINK {
            return Err(Error::invalid(format_args!(
                "That holds at most {MOST_BODIES_IN_A_LINK} bodies of your own. Save the scene, and share its file."
            )));
        }
    }
    let views = Views {
        side_by_side: is_side_by_side,
        quadtree: world.resource::<ShowsQuadtree>().0,
        ..default()
    };
    Ok(game.flags().chain(views.flag()).collect::<Vec<_>>().into_iter())
}

pub fn link_query(world: &World) -> Result<String, Error> {
    let mut query = form_urlencoded::Serializer::new("mode=eater".to_owned());
    Ok(query.extend_pairs(flags(world, false)?).finish())
}

fn copy(_: On<CopySetup>, world: &World, mut commands: Commands) -> Result<(), Error> {
    let text = match platform::IS_WEB {
        true => link_query(world)?,
        false => format!("boulder-bop eater {}", command_line(flags(world, true)?)),
    };
    commands.write_message(PlatformRequest::Copy(text));
    Ok(())
}
