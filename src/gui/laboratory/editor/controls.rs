//! The drawer that edits a scene. All that can be dragged in the arena can be slid or typed here.

use bevy::{math::DVec2, prelude::*};

use super::Editor;
use crate::{
    eater::{Error, Rule, analysis::scale::short, numbers},
    gui::{
        kit::{layout::row, text_field::choice_field},
        laboratory::{
            drawer::Drawer,
            editor,
            game::{controls::rules::way_back, setup::LabSetup},
            series::controls,
            share,
            teams::short_name,
            widgets::{Setting, does, page, setting_row, tabs, tries},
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
    let run_many = |world: &mut World| {
        controls::run(world)?;
        world.resource_mut::<Editor>().keep();
        Drawer::ManyGames.open(world);
        Ok(())
    };
    drawer.spawn(page(Page::Use)).with_children(|page| {
        page.spawn(setting_row(Rule::AddDots));
        page.spawn((row(), children![does("Run it many times", run_many)]));
        page.spawn((
            row(),
            children![does("Save scene", share::save_scene), does("Open scene", share::pick_scene)],
        ));
        page.spawn(way_back());
    });
}

fn pick_rows(page: &mut ChildSpawnerCommands) {
    let which = |world: &World| {
        editor::selected(world)
            .map(|(id, _)| format!("{} of {}", id + 1, editor::bodies(world).len()))
            .unwrap_or_default()
    };
    let next = |world: &mut World| {
        editor::select(world, editor::selected(world).map_or(0, |(id, _)| id + 1));
        Ok(())
    };
    let team = |world: &World| {
        editor::selected(world).map(|(_, body)| short_name(&body.team)).unwrap_or_default()
    };
    let next_team = |world: &mut World| {
        editor::change_selected(world, |body| body.team = editor::next_team(&body.team))
    };
    page.spawn((
        row(),
        children![
            choice_field("next body".to_owned(), which, tries(next)),
            choice_field("team".to_owned(), team, tries(next_team)),
        ],
    ));
    page.spawn((
        row(),
        children![
            does("Add", editor::add),
            does("Remove", editor::remove),
            does("Undo", editor::undo)
        ],
    ));
}

/// A number of the selected body's.
#[derive(Clone, Copy, PartialEq)]
enum Property {
    Mass,
    X,
    Y,
    Direction,
    Pace,
}

const MASSES: [f64; 16] =
    [0.5, 0.75, 1., 1.5, 2., 3., 4., 5., 6., 8., 10., 12., 16., 20., 30., 50.];
const PLACES: usize = 40;

impl Setting for Property {
    fn name(self) -> &'static str {
        match self {
            Self::Mass => "mass",
            Self::X => "x",
            Self::Y => "y",
            Self::Direction => "direction",
            Self::Pace => "pace",
        }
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
        editor::selected(world).map_or(0.0, |(_, body)| match self {
            Self::Mass => body.mass,
            Self::X => body.position.x,
            Self::Y => body.position.y,
            Self::Direction => {
                as_typed(body.velocity.to_angle().to_degrees().rem_euclid(360.0)) % 360.0
            }
            Self::Pace => as_typed(body.velocity.length()),
        })
    }

    fn text(self, world: &World) -> String {
        short(self.number(world), 15)
    }

    fn set(self, world: &mut World, text: &str) -> Result<(), Error> {
        let number = numbers::typed(text).map_err(|error| error.within(self.name()))?;
        let refusal = match self {
            Self::Pace if number < 0.0 => {
                Some("cannot be negative; to turn the body round, set its direction")
            }
            Self::Direction if !(0.0..360.0).contains(&number) => {
                Some("must be from 0 to under 360")
            }
            Self::Pace | Self::Direction if as_typed(number) != number => {
                Some("has at most 6 decimals")
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(Error::invalid(format_args!("{}: {text} {refusal}", self.name())));
        }
        // A body at rest has no direction, so one that is given a direction sets out at the dots' pace.
        let pace = |velocity: DVec2| if velocity == DVec2::ZERO { 85.0 } else { velocity.length() };
        // What a sine leaves of an exact zero would only lengthen a link.
        let without_dust = |velocity: DVec2| (velocity * 1e12).round() / 1e12 + 0.0;
        editor::change_selected(world, |body| match self {
            Self::Mass => body.mass = number,
            Self::X => body.position.x = number,
            Self::Y => body.position.y = number,
            Self::Direction => {
                body.velocity =
                    without_dust(DVec2::from_angle(number.to_radians()) * pace(body.velocity))
            }
            Self::Pace => {
                body.velocity = without_dust(body.velocity.normalize_or(DVec2::X) * number)
            }
        })
    }
}

/// A pace or a direction, which is worked out from a velocity. One that was typed comes back as it was,
/// and one that was dragged is given to a tenth.
fn as_typed(number: f64) -> f64 {
    let rounded =
        |decimals: i32| (number * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals) + 0.0;
    if (rounded(6) - number).abs() < 1e-9 { rounded(6) } else { rounded(1) }
}
