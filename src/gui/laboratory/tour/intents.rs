//! Moves from step to step, and sets up the game and the series that each needs.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Step, Tour};
use crate::{
    eater::{Error, Game, experiment::Experiment},
    gui::laboratory::{
        drawer::{Drawer, Drawers},
        game::{intents::GameIntent, start::GameOnScreen},
        intent::report,
        series::{Study, choices::Choices},
    },
};

/// The length of a step's series.
const GAMES: u64 = 1000;

#[derive(Event, Clone)]
pub enum TourIntent {
    Begin,
    Guess {
        is_giant: bool,
    },
    /// Goes so many steps on, or back. Past the last, the tour ends.
    Turn(isize),
}

#[derive(SystemParam)]
struct Guide<'w, 's> {
    tour: ResMut<'w, Tour>,
    game: GameOnScreen<'w, 's>,
    choices: Res<'w, Choices>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.pipe(report))
        .add_systems(OnEnter(Drawer::Tour), begin.pipe(report))
        .add_systems(OnExit(Drawer::Tour), end.pipe(report));
}

fn apply(intent: On<TourIntent>, mut guide: Guide, mut drawers: Drawers) -> Result<(), Error> {
    match *intent {
        TourIntent::Begin => drawers.open(Drawer::Tour),
        TourIntent::Guess { is_giant } => {
            guide.tour.has_guessed_giant = is_giant;
            guide.go_to(Step::Watch)?;
        }
        TourIntent::Turn(steps) => {
            match Step::ALL.get((guide.tour.step as usize).saturating_add_signed(steps)) {
                Some(&step) => guide.go_to(step)?,
                None => drawers.open(Drawer::Closed),
            }
        }
    }
    Ok(())
}

fn begin(mut guide: Guide) -> Result<(), Error> {
    guide.tour.before = Some(guide.game.setup().clone());
    guide.go_to(Step::Guess)
}

fn end(mut tour: ResMut<Tour>, mut game: GameOnScreen) -> Result<(), Error> {
    tour.list = default();
    match tour.before.take() {
        // A scene that was opened in the meantime stays.
        Some(before) if game.setup().game.scene.is_none() => game.play(|lab| *lab = before),
        _ => Ok(()),
    }
}

impl Guide<'_, '_> {
    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        let (setup, was_at) = (step.setup(), std::mem::replace(&mut self.tour.step, step));
        if (was_at, step) != (Step::Watch, Step::Thousand) {
            self.game.play(|lab| *lab = setup.clone())?;
        }
        match step {
            Step::Guess => self.game.playback.is_paused = true,
            Step::Corner => {
                let scene = setup.game.starting_scene()?;
                if let Some(winner) = Game::new(&setup.game.rules, &scene)?.finish(drop)?.winner_id
                {
                    self.game.commands.trigger(GameIntent::Replay(winner));
                }
            }
            _ => {}
        }
        if !matches!(step, Step::Guess | Step::Watch) {
            let experiment =
                Experiment { games: GAMES, ..self.choices.experiment(&setup, step.combinations()) };
            self.tour.list.run(experiment, Study::Wins)?;
        }
        Ok(())
    }
}
