//! The steps of `docs/lesson.md`. Each has a question, a game to watch, and a series that answers it.

pub mod controls;
pub mod steps;

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    LabSystems,
    drawer::{Drawer, Drawers},
    game::start::GameOnScreen,
    intent::report,
    series::{SeriesList, easel::Easel, play_in_background, results::Results, topic::Export},
};
use crate::{
    eater::{Error, analysis::comparison::Comparison},
    gui::kit::canvas::Canvas,
    views::LessonStep,
};

#[derive(Resource, Default)]
pub struct Lesson {
    pub step: LessonStep,
    /// Each step's series. They are apart from the player's own and are not stored, so that no answer shows before
    /// its question has been asked.
    lists: [SeriesList; LessonStep::VARIANTS.len()],
}

#[derive(Event, Clone)]
pub enum LessonIntent {
    Open(LessonStep),
    /// Goes so many steps on, or back. Past the last, the lesson ends.
    Turn(isize),
    RunOrStop,
    Save(Export),
}

#[derive(Component)]
struct LessonChart;

impl Lesson {
    pub fn list(&self) -> &SeriesList {
        &self.lists[self.step as usize]
    }

    fn list_mut(&mut self) -> &mut SeriesList {
        &mut self.lists[self.step as usize]
    }

    fn results(&self) -> Option<Comparison> {
        Results::compared(self.list().series().flat_map(|(_, results)| results), None)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>()
        .add_observer(apply.pipe(report))
        .add_systems(Update, draw.in_set(LabSystems::Paint));
    play_in_background(app, |lesson: &mut Lesson| &mut lesson.lists);
}

fn apply(
    intent: On<LessonIntent>,
    mut lesson: ResMut<Lesson>,
    mut game: GameOnScreen,
    mut drawers: Drawers,
) -> Result<(), Error> {
    match *intent {
        LessonIntent::Open(step) => {
            game.play(|lab| *lab = step.setup())?;
            // Each series that runs takes every core.
            if lesson.step != step {
                lesson.list_mut().stop();
            }
            lesson.step = step;
            drawers.open(Drawer::Lesson);
        }
        LessonIntent::Turn(steps) => {
            match LessonStep::VARIANTS.get((lesson.step as usize).saturating_add_signed(steps)) {
                Some(&step) => game.commands.trigger(LessonIntent::Open(step)),
                None => drawers.open(Drawer::Closed),
            }
        }
        LessonIntent::RunOrStop if lesson.list().is_busy() => lesson.list_mut().stop(),
        LessonIntent::RunOrStop => {
            if lesson.list().has_complete_series() {
                *lesson.list_mut() = default();
            }
            let step = lesson.step;
            lesson.list_mut().run(step.experiment(), step.study())?;
        }
        LessonIntent::Save(export) => {
            let file = lesson.step.topic().export(export, lesson.results(), &lesson.step.name())?;
            game.commands.write_message(file);
        }
    }
    Ok(())
}

fn draw(lesson: Res<Lesson>, chart: Single<(&mut Easel, &mut Canvas), With<LessonChart>>) {
    let (mut easel, mut canvas) = chart.into_inner();
    let advice = if lesson.list().is_busy() {
        "Playing…"
    } else {
        "Write down your prediction. Then press Run."
    };
    easel.show(&mut canvas, lesson.is_changed(), advice, || {
        Some(lesson.step.topic().chart(&lesson.results()?))
    });
}
