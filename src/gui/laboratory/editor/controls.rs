//! The drawer that edits a scene. All that can be dragged in the arena can be slid or typed here.

use bevy::prelude::*;

use super::{
    Draft, Editor, MOST_SCENES, Shelf, files::FileIntent, intents::EditIntent, property::Property,
};
use crate::{
    eater::{Body, RuleId, analysis::scale::short},
    gui::{
        kit::{
            binding::bind,
            button::{self, Caption, Look, lit_if},
            layout::{row, shown_if},
            palette,
            text::{self, grouped},
            text_field::choice_field,
        },
        laboratory::{
            game::{controls::rules::leave_scene_button, setup::LabSetup},
            intent::{Intent, on_press},
            teams::{short_file_name, short_name},
            widgets::{Setting, intent_button, page, setting_row, tabs},
        },
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Body,
    Aim,
    Use,
    Scenes,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
}

pub fn spawn(drawer: &mut ChildSpawnerCommands) {
    tabs(
        drawer,
        &[
            ("Body", Page::Body),
            ("Aim", Page::Aim),
            ("Run, save", Page::Use),
            ("Scenes", Page::Scenes),
        ],
    );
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
        page.spawn(setting_row(RuleId::AddDots));
        page.spawn((
            row(),
            children![intent_button("Run it many times", EditIntent::RunManyTimes)],
        ));
        page.spawn((
            row(),
            children![
                intent_button("Save scene", FileIntent::Save),
                intent_button("Open scene", FileIntent::Pick)
            ],
        ));
        page.spawn(leave_scene_button());
    });
    drawer.spawn(page(Page::Scenes)).with_children(|page| {
        let advice =
            text::plain("The last eight scenes that you edit are kept here.", 14.0, palette::QUIET);
        page.spawn((advice, shown_if(|world| shelf(world).get(0).is_none())));
        for first in (0..=MOST_SCENES).step_by(2) {
            let if_any = shown_if(move |world| shelf(world).get(first).is_some());
            page.spawn((row(), if_any, children![scene_button(first), scene_button(first + 1)]));
        }
    });
}

fn shelf(world: &World) -> &Shelf {
    &world.resource::<Editor>().shelf
}

fn scene_button(place: usize) -> impl Bundle {
    let caption = move |world: &World| {
        let Some(Draft { scene, .. }) = shelf(world).get(place) else {
            return Caption(String::new());
        };
        let name =
            if scene.is_file { short_file_name(scene, 16) } else { format!("Scene {}", place + 1) };
        let bodies = scene.scene.bodies().len() as u64;
        Caption(format!(
            "{name}\n{} {}",
            grouped(bodies),
            if bodies == 1 { "body" } else { "bodies" }
        ))
    };
    (
        button::named(
            format!("Scene {}", place + 1),
            "",
            Look::Plain,
            button::wide(),
            on_press(EditIntent::Choose(place)),
        ),
        (bind(caption), lit_if(move |world| shelf(world).current() == place)),
        shown_if(move |world| shelf(world).get(place).is_some()),
    )
}

fn pick_rows(page: &mut ChildSpawnerCommands) {
    let which =
        |world: &World| selected(world).map(|(id, _)| format!("body {id}")).unwrap_or_default();
    let team =
        |world: &World| selected(world).map(|(_, body)| short_name(&body.team)).unwrap_or_default();
    page.spawn((
        row(),
        children![
            choice_field("next body".to_owned(), which, on_press(EditIntent::SelectNext)),
            choice_field("team".to_owned(), team, on_press(EditIntent::NextTeam)),
        ],
    ));
    page.spawn((
        row(),
        children![
            intent_button("Add", EditIntent::Add),
            intent_button("Remove", EditIntent::Remove),
            intent_button("Undo", EditIntent::Undo),
            intent_button("Redo", EditIntent::Redo),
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
