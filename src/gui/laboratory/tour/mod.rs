//! The tour: seven steps from a guess to the reason for the answer. Its figures come from its own series.

pub mod controls;
pub mod intents;
mod view;

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    LabSystems,
    drawer::Drawer,
    game::setup::LabSetup,
    series::{SeriesList, play_in_background, results::Results},
};
use crate::{
    eater::{Heading, Rules, setup::Setup},
    gui::services::{saves::Saves, screens::Screen},
    physics::Growth,
};

/// A game that a dot from the corner wins, after the giants have led.
const SEED: u64 = 22_087_825_290;

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum Step {
    #[default]
    Guess,
    Watch,
    Thousand,
    Corner,
    NoCorner,
    Area,
    Frames,
}

#[derive(Resource, Default)]
pub struct Tour {
    pub step: Step,
    pub has_guessed_giant: bool,
    /// Whether the buttons that offer the tour are shown.
    pub is_offered: bool,
    /// What was on screen before, which comes back at its end.
    before: Option<LabSetup>,
    /// Its series are apart from the player's own, and are not stored.
    pub list: SeriesList,
}

impl Step {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn title(self) -> &'static str {
        match self {
            Self::Guess => "Who will win?",
            Self::Watch => "Watch",
            Self::Thousand => "Was that luck?",
            Self::Corner => "The corner",
            Self::NoCorner => "No corner",
            Self::Area => "Other rules",
            Self::Frames => "A wrong answer",
        }
    }

    fn setup(self) -> LabSetup {
        let mut rules = Rules { dots: 300, ..default() };
        match self {
            Self::NoCorner => rules.heading = Heading::Random,
            Self::Area => rules.growth = Growth::Area,
            Self::Frames => rules.speed = 5.0,
            _ => {}
        }
        LabSetup {
            is_side_by_side: self == Self::Frames,
            ..LabSetup::of(Setup { rules, scene: None, seed: SEED })
        }
    }

    /// The rules that its series plays.
    fn combinations(self) -> Vec<Rules> {
        let setup = self.setup();
        let mut all: Vec<_> = setup.panes().iter().map(|&pane| setup.of_pane(pane).rules).collect();
        all.extend(
            (self == Self::Area).then_some(Rules { heading: Heading::Random, ..setup.game.rules }),
        );
        all
    }

    /// The results of those of its combinations that have any.
    pub fn results(self, list: &SeriesList) -> Vec<&Results> {
        let of_rules = |rules| list.of(&Setup { rules, scene: None, seed: SEED });
        self.combinations().into_iter().filter_map(of_rules).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    let end_offer = |drawer: Res<State<Drawer>>, lab: Res<LabSetup>, mut tour: ResMut<Tour>| {
        if tour.is_offered && (**drawer != Drawer::Closed || lab.is_joined) {
            tour.is_offered = false;
        }
    };
    app.init_resource::<Tour>()
        .add_systems(OnEnter(Screen::Laboratory), offer)
        .add_plugins(intents::plugin)
        .add_systems(Update, view::draw_chart.in_set(LabSystems::Paint))
        .add_systems(Update, end_offer.in_set(LabSystems::Follow));
    play_in_background(app, |tour: &mut Tour| std::slice::from_mut(&mut tour.list));
}

fn offer(mut saves: ResMut<Saves>, mut tour: ResMut<Tour>) {
    tour.is_offered = !saves.settings().tour_offered;
    saves.change_settings(|settings| settings.tour_offered = true);
}
