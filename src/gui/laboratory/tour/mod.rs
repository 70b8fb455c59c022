//! The tour: six steps from a guess to the reason for the answer. Its figures come from its own series.

pub mod controls;

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    LabSystems,
    drawer::Drawer,
    game::{playback::Playback, setup::LabSetup, start::attempt},
    screen::actions::{Offer, replay},
    series::{SeriesList, results::Results},
};
use crate::{
    eater::{Error, Game, Heading, Rules, Team, play::GameState, setup::Setup},
    gui::{
        kit::{chart::percent, text::grouped},
        services::{saves::Saves, screens::Screen},
    },
};

/// A game that a dot from the corner wins, after the giants have led.
const SEED: u64 = 22_087_825_290;
const GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum Step {
    #[default]
    Guess,
    Watch,
    Thousand,
    Corner,
    NoCorner,
    Frames,
}

#[derive(Resource, Default)]
pub struct Tour {
    pub step: Step,
    pub has_guessed_giant: bool,
    /// Whether the show invites the player to it.
    pub is_offered: bool,
    /// What was on screen before, which comes back at its end.
    before: Option<LabSetup>,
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
            Self::Frames => "A wrong answer",
        }
    }

    fn setup(self) -> LabSetup {
        let mut rules = Rules { dots: 300, ..default() };
        match self {
            Self::NoCorner => rules.heading = Heading::Random,
            Self::Frames => rules.speed = 5.0,
            _ => {}
        }
        LabSetup {
            is_side_by_side: self == Self::Frames,
            ..LabSetup::of(Setup { rules, scene: None, seed: SEED })
        }
    }

    /// The results of its series, a pane each.
    pub fn results(self, list: &SeriesList) -> Vec<&Results> {
        let setup = self.setup();
        let of_pane = |&pane| {
            let rules = setup.of_pane(pane).rules;
            list.plain_results()
                .rfind(|results| results.setup.rules == rules && results.setup.scene.is_none())
        };
        setup.panes().iter().filter_map(of_pane).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    let end_offer = |drawer: Res<State<Drawer>>, lab: Res<LabSetup>, mut tour: ResMut<Tour>| {
        tour.is_offered &= **drawer == Drawer::Closed && !lab.is_joined;
    };
    app.init_resource::<Tour>()
        .add_systems(OnEnter(Screen::Laboratory), offer)
        .add_systems(OnEnter(Drawer::Tour), begin)
        .add_systems(OnExit(Drawer::Tour), end)
        .add_systems(Update, end_offer.in_set(LabSystems::Follow));
}

fn offer(mut saves: ResMut<Saves>, mut tour: ResMut<Tour>) {
    tour.is_offered = !saves.settings().tour_offered;
    saves.change_settings(|settings| settings.tour_offered = true);
}

fn begin(world: &mut World) {
    world.resource_mut::<Tour>().before = Some(world.resource::<LabSetup>().clone());
    attempt(|world| go_to(world, Step::Guess)).apply(world);
}

fn end(world: &mut World) {
    // A scene that was opened in the meantime stays.
    let is_tours = world.resource::<LabSetup>().game.scene.is_none();
    if let Some(before) = world.resource_mut::<Tour>().before.take().filter(|_| is_tours) {
        attempt(|world| replay(world, |lab| *lab = before)).apply(world);
    }
}

pub fn guess(world: &mut World, is_giant: bool) -> Result<(), Error> {
    world.resource_mut::<Tour>().has_guessed_giant = is_giant;
    go_to(world, Step::Watch)
}

/// Goes some steps on or back. Past the last, the tour ends.
pub fn turn(world: &mut World, steps: isize) -> Result<(), Error> {
    match Step::ALL.get((world.resource::<Tour>().step as usize).saturating_add_signed(steps)) {
        Some(&step) => go_to(world, step),
        None => {
            Drawer::Closed.open(world);
            Ok(())
        }
    }
}

fn go_to(world: &mut World, step: Step) -> Result<(), Error> {
    let (setup, was_at) =
        (step.setup(), std::mem::replace(&mut world.resource_mut::<Tour>().step, step));
    if (was_at, step) != (Step::Watch, Step::Thousand) {
        replay(world, |lab| *lab = setup.clone())?;
    }
    match step {
        Step::Guess => world.resource_mut::<Playback>().is_paused = true,
        Step::Corner => {
            let scene = setup.game.starting_scene()?;
            if let Some(winner) = Game::new(&setup.game.rules, &scene)?.finish(drop)?.winner_id {
                Offer::FollowWinner(winner).take(world)?;
            }
        }
        _ => {}
    }
    let mut list = world.resource_mut::<SeriesList>();
    let has_enough = step.results(&list).iter().filter(|it| it.tally.games() >= GAMES).count()
        == setup.panes().len();
    if !matches!(step, Step::Guess | Step::Watch) && !has_enough {
        let length = std::mem::replace(&mut list.length, GAMES);
        let started = list.run(&setup);
        list.length = length;
        started?;
    }
    Ok(())
}

/// What the present step has to say.
pub fn words(world: &World) -> String {
    let (tour, list) = (world.resource::<Tour>(), world.resource::<SeriesList>());
    let results = tour.step.results(list);
    let giants_win = |results: Option<&&Results>| {
        let rate = results.and_then(|results| results.tally.giant_rate().value);
        rate.map_or("…".to_owned(), |rate| format!("{}%", percent(rate)))
    };
    let winner =
        world.get_resource::<GameState>().and_then(|game| game.outcome.as_ref()?.winner.as_ref());
    match (tour.step, winner.map(|team| *team != Team::White)) {
        (Step::Guess, _) => {
            "Three coloured giants start among 300 white dots, each with eight times a dot's mass. \
             When two bodies touch, the larger eats the smaller. Who will be the last one left?"
                .to_owned()
        }
        (Step::Watch, None) => {
            "Everything sets out the same way, and piles up in one corner. Keep an eye on the \
             crown: it marks the heaviest body."
                .to_owned()
        }
        (Step::Watch, Some(is_giant)) => format!(
            "{} won, {}. But one game proves little.",
            if is_giant { "A giant" } else { "A white dot" },
            if is_giant == tour.has_guessed_giant {
                "as you guessed"
            } else {
                "against your guess"
            },
        ),
        (Step::Thousand, _) => format!(
            "Here are {} more games, each with other random places. A giant wins only {} of them. Why not nearly all?",
            grouped(results.first().map_or(0, |results| results.tally.games())),
            giants_win(results.first()),
        ),
        (Step::Corner, _) => {
            let spot = results.first().and_then(|results| results.starts.white.hot_spot());
            format!(
                "{} of the white winners start in the corner that all head for. A dot there turns first, and eats its \
                 way back through the oncoming crowd.",
                spot.map_or("Many".to_owned(), |spot| format!("{}%", percent(spot.share))),
            )
        }
        (Step::NoCorner, _) => format!(
            "Now each body sets out its own way. No place is special, and the giants' wins rise from {} to {}.",
            giants_win(Step::Thousand.results(list).first()),
            giants_win(results.first()),
        ),
        (Step::Frames, _) => format!(
            "A program that looks only once a frame lets fast dots jump through each other (×). It says that giants win \
             {}. The truth is {}.",
            giants_win(results.get(1)),
            giants_win(results.first()),
        ),
    }
}
