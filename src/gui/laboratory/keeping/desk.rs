//! What one tab has on screen, which the page keeps over a reload and no longer.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::is_small;
use crate::{
    eater::{Error, analysis::power_law::Thinning, setup::Setup},
    gui::{
        laboratory::{
            LabSystems,
            drawer::Drawer,
            editor::Editor,
            game::setup::LabSetup,
            lesson::Lesson,
            series::choices::Choices,
            stored::{StoredRules, StoredScene},
        },
        services::platform,
    },
    views::LessonStep,
};

#[derive(Serialize, Deserialize)]
struct Desk {
    rules: StoredRules,
    scene: Option<StoredScene>,
    seed: u64,
    is_side_by_side: bool,
    length: u64,
    master_seed: u64,
    fit: String,
    masses_at: f64,
    /// The step of the lesson, if its drawer is open.
    lesson: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<LabSetup>
        .or_eager(resource_changed::<Choices>)
        .or_eager(resource_changed::<Editor>)
        .or_eager(state_changed::<Drawer>);
    app.add_systems(Update, note.run_if(has_changed).in_set(LabSystems::Paint));
}

fn note(
    (lab, choices, lesson): (Res<LabSetup>, Res<Choices>, Res<Lesson>),
    editor: Res<Editor>,
    drawer: Res<State<Drawer>>,
) {
    // The tour only borrows the screen.
    if !platform::IS_WEB || **drawer == Drawer::Tour || editor.is_mid_drag {
        return;
    }
    let desk = Desk {
        rules: StoredRules::of(&lab.game.rules),
        scene: lab.game.scene.as_ref().filter(|scene| is_small(scene)).map(StoredScene::of),
        seed: lab.game.seed,
        is_side_by_side: lab.is_side_by_side,
        length: choices.length,
        master_seed: choices.master_seed,
        fit: choices.fit.to_string(),
        masses_at: choices.masses_at,
        lesson: (**drawer == Drawer::Lesson).then_some(lesson.step as usize),
    };
    platform::note_desk(&serde_json::json!(desk).to_string());
}

/// Puts back what was on screen, if the page has just been reloaded. Returns the drawer that was open.
pub fn come_back(world: &mut World) -> Option<Drawer> {
    // A desk from another release may not read, and is then no more missed than in a new tab.
    serde_json::from_str::<Desk>(&platform::desk_before_reload()?).ok()?.put_back(world).ok()
}

impl Desk {
    fn put_back(self, world: &mut World) -> Result<Drawer, Error> {
        let scene = self.scene.map(StoredScene::read).transpose()?;
        let (game, fit) = (
            Setup { rules: self.rules.read()?, scene, seed: self.seed },
            Thinning::read(&self.fit)?,
        );
        world.insert_resource(LabSetup {
            is_side_by_side: self.is_side_by_side,
            ..LabSetup::of(game)
        });
        let mut choices = world.resource_mut::<Choices>();
        (choices.length, choices.master_seed) = (self.length, self.master_seed);
        (choices.fit, choices.masses_at) = (fit, self.masses_at);
        let Some(&step) = self.lesson.and_then(|step| LessonStep::VARIANTS.get(step)) else {
            return Ok(Drawer::Closed);
        };
        world.resource_mut::<Lesson>().step = step;
        Ok(Drawer::Lesson)
    }
}
