//! The drawer that edits a scene. All that can be dragged in the arena can be slid or typed here.

use bevy::prelude::*;

use super::{Editor, bodies, files::FileIntent, intents::EditIntent, property::Property};
use crate::{
    eater::{Body, Rule, analysis::scale::short},
    gui::{
        kit::{layout::row, text_field::choice_field},
        laboratory::{
            game::{controls::rules::leave_scene_button, setup::LabSetup},
            intent::{Intent, asks},
            teams::short_name,
            widgets::{Setting, does, page, setting_row, tabs},
        },
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Body,
    Aim,
    Use,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
}

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    tabs(drawer, &[("Body", Page::Body), ("Aim", Page::Aim), ("Run, save", Page::Use)]);
    drawer.spawn(page(Page::Body)).with_children(|page| {
        pick_rows(page);
        page.spawn(setting_row(Property::Mass));
        page.spawn(setting_row(Property::X));
        page.spawn(setting_row(Property::Y));
    });
    drawer.spawn(page(Page::Aim)).with_children(|page| {
        pick_rows(page);
        page.spawn(setting_row(Property::Direction));
        page.spawn(setting_row(Property::Pace));
    });
    drawer.spawn(page(Page::Use)).with_children(|page| {
        page.spawn(setting_row(Rule::AddDots));
        page.spawn((row(), children![does("Run it many times", EditIntent::RunManyTimes)]));
        page.spawn((
            row(),
            children![does("Save scene", FileIntent::Save), does("Open scene", FileIntent::Pick)],
        ));
        page.spawn(leave_scene_button());
    });
}

fn pick_rows(page: &mut ChildSpawnerCommands) {
    let which = |world: &World| {
        selected(world)
            .map(|(id, _)| format!("{} of {}", id + 1, bodies(world.resource()).len()))
            .unwrap_or_default()
    };
    let team =
        |world: &World| selected(world).map(|(_, body)| short_name(&body.team)).unwrap_or_default();
    page.spawn((
        row(),
        children![
            choice_field("next body".to_owned(), which, asks(EditIntent::SelectNext)),
            choice_field("team".to_owned(), team, asks(EditIntent::NextTeam)),
        ],
    ));
    page.spawn((
        row(),
        children![
            does("Add", EditIntent::Add),
            does("Remove", EditIntent::Remove),
            does("Undo", EditIntent::Undo)
        ],
    ));
}

fn selected(world: &World) -> Option<(usize, &Body)> {
    world.resource::<Editor>().selected(world.resource())
}

const MASSES: [f64; 16] =
    [0.5, 0.75, 1., 1.5, 2., 3., 4., 5., 6., 8., 10., 12., 16., 20., 30., 50.];
const PLACES: usize = 40;

impl Setting for Property {
    fn name(self) -> &'static str {
        self.label()
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Mass => "A classic dot has 0.5 to 1",
            Self::X => "Along the arena's width",
            Self::Y => "Along its height",
            Self::Direction => "In degrees: 0 is along x, 90 along y",
            Self::Pace => "Units a second; the dots go at 85",
        }
    }

    fn stops(self) -> usize {
        match self {
            Self::Mass => MASSES.len(),
            Self::X | Self::Y => PLACES + 1,
            Self::Direction | Self::Pace => 24,
        }
    }

    fn stop(self, world: &World, place: usize) -> f64 {
        let along = world.resource::<LabSetup>().game.rules.arena * place as f64 / PLACES as f64;
        match self {
            Self::Mass => MASSES[place],
            Self::X => along.x,
            Self::Y => along.y,
            Self::Direction => 15.0 * place as f64,
            Self::Pace => 10.0 * place as f64,
        }
    }

    fn number(self, world: &World) -> f64 {
        selected(world).map_or(0.0, |(_, body)| self.get(body))
    }

    fn text(self, world: &World) -> String {
        short(self.number(world), 15)
    }

    fn intent(self, text: String) -> impl Intent {
        EditIntent::Set(self, text)
    }
}
