//! Keeps the player's scenes and series from one visit to the next, and in a backup.

pub mod desk;
mod format;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};

use super::{
    drawer::Drawer,
    editor::{Draft, Editor, MAX_BODIES, MOST_SCENES},
    game::setup::LabSetup,
    series::{SeriesList, SeriesPlan, choices::Choices},
};
use crate::{
    eater::setup::{NamedScene, Setup},
    gui::{
        kit::frame::Frame,
        services::{
            keeper::{Keeper, Kept, RETRY},
            notice::Notice,
            saves::{BackingUp, Restoring, Saves},
        },
    },
};

/// Limited, since every stored series is played again at each visit.
const MOST_SERIES: usize = 24;

#[derive(Clone, Default, PartialEq)]
struct Work {
    shown: Option<Shown>,
    /// Those that were made in the editor, oldest first.
    scenes: Vec<Draft>,
    series: Vec<SeriesPlan>,
}

/// The scene on screen.
#[derive(Clone, PartialEq)]
struct Shown {
    draft: Draft,
    seed: u64,
}

#[derive(Resource)]
struct KeptWork {
    keeper: Keeper,
    /// This window's work as it was last read or stored. Anything else in storage is another window's.
    stored: Work,
    ours: Work,
}

#[derive(SystemParam)]
struct Workbench<'w> {
    editor: ResMut<'w, Editor>,
    list: ResMut<'w, SeriesList>,
}

/// It must come after the plugins whose resources it fills.
pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<LabSetup>
        .or_eager(resource_changed::<Editor>)
        .or_eager(resource_changed::<SeriesList>);
    let retry = |mut kept: ResMut<KeptWork>| drop(kept.synchronise());
    let is_failing = |kept: Res<KeptWork>| kept.keeper.is_failing();
    let tell_player = |mut kept: ResMut<KeptWork>, mut notices: MessageWriter<Notice>| {
        notices.write_batch(kept.keeper.take_news());
    };
    let systems = (
        store.run_if(has_changed),
        retry.run_if(is_failing.and_then(on_real_timer(RETRY))),
        tell_player.run_if(resource_changed::<KeptWork>),
    );
    app.add_plugins(desk::plugin)
        .add_systems(Update, systems.chain().in_set(Frame::Show))
        .add_observer(back_up)
        .add_observer(restore);

    let world = app.world_mut();
    let keeper = Keeper::new(world.resource::<Saves>().storage().clone());
    let mut kept = KeptWork { keeper, stored: default(), ours: default() };
    let work = kept.synchronise();
    world.insert_resource(KeptWork { stored: work.clone(), ours: work.clone(), ..kept });
    world.run_system_cached_with(take_up, work).expect("its resources are there");
}

/// For a command, a link or a reloaded tab that names another game. The scene that was kept is then no longer this window's.
pub(super) fn disown_shown_scene(world: &mut World) {
    let mut kept = world.resource_mut::<KeptWork>();
    (kept.stored.shown, kept.ours.shown) = (None, None);
}

/// Goes on where the last visit left off.
fn take_up(
    In(work): In<Work>,
    mut bench: Workbench,
    mut lab: ResMut<LabSetup>,
    mut choices: ResMut<Choices>,
) {
    if let Some(Shown { draft: Draft { scene, rules }, seed }) = work.shown {
        *lab = LabSetup::of(Setup { rules, scene: Some(scene), seed });
    }
    work.series.iter().for_each(|plan| choices.follow(plan));
    bench.editor.shelf.adopt(work.scenes);
    bench.list.adopt(work.series);
}

fn store(
    mut kept: ResMut<KeptWork>,
    (lab, editor, list): (Res<LabSetup>, Res<Editor>, Res<SeriesList>),
    drawer: Option<Res<State<Drawer>>>,
) {
    let on_screen = editor.scene_on_screen(&lab).filter(|draft| is_small(&draft.scene));
    let ours = Work {
        shown: match drawer.as_deref().map(State::get) {
            // The tour only borrows the screen.
            Some(Drawer::Tour) => kept.ours.shown.clone(),
            _ => on_screen.map(|draft| Shown { draft, seed: lab.game.seed }),
        },
        scenes: editor.shelf.edited().cloned().collect(),
        series: list
            .plans()
            .filter(|plan| plan.experiment.scene.as_ref().is_none_or(is_small))
            .collect(),
    };
    if ours != kept.ours && !editor.is_mid_drag {
        kept.ours = ours;
        kept.synchronise();
    }
}

/// A larger scene came from a file, which the player still has.
fn is_small(named: &NamedScene) -> bool {
    named.scene.bodies().len() <= MAX_BODIES
}

fn back_up(mut backup: On<BackingUp>, mut kept: ResMut<KeptWork>) {
    backup.laboratory = Some(kept.synchronise().to_versioned_json());
}

fn restore(mut backup: On<Restoring>, mut bench: Workbench, mut choices: ResMut<Choices>) {
    match Work::from_versioned_json(std::mem::take(&mut backup.laboratory)) {
        Ok(reading) => {
            backup.flaws.extend(reading.damage());
            let Work { shown, mut scenes, series } = reading.data;
            let shown = shown.map(|shown| shown.draft);
            let shown =
                shown.filter(|shown| scenes.iter().all(|it| it.scene.hash != shown.scene.hash));
            scenes.splice(..0, shown);
            let [new, left_out] = bench.editor.shelf.adopt(scenes);
            if bench.list.series().next().is_none() {
                series.iter().for_each(|plan| choices.follow(plan));
            }
            backup.has_news |= bench.list.adopt(series) || new > 0;
            for (what, is_too_many) in
                [("scenes", left_out > 0), ("series", bench.list.series().count() > MOST_SERIES)]
            {
                backup.flaws.extend(is_too_many.then(|| format!("more {what} than can be kept")));
            }
        }
        Err(fault) => backup.flaws.push(format!("scenes and series that {fault}")),
    }
}

impl KeptWork {
    /// Stores what this window has changed, and returns the work of all windows.
    fn synchronise(&mut self) -> Work {
        let mut all = self.ours.clone();
        let merge = |stored: &mut Work| {
            stored.take_changes(&self.stored, &self.ours);
            all = stored.clone();
        };
        if self.keeper.synchronise(&self.ours, self.ours != self.stored, merge) {
            self.stored = self.ours.clone();
        }
        all
    }
}

impl Work {
    /// Does to this what one window has done, in going from `before` to `now`.
    fn take_changes(&mut self, before: &Self, now: &Self) {
        if now.shown != before.shown && (now.shown.is_some() || self.shown == before.shown) {
            self.shown.clone_from(&now.shown);
        }
        replace_in(&mut self.scenes, &before.scenes, &now.scenes, MOST_SCENES);
        replace_in(&mut self.series, &before.series, &now.series, MOST_SERIES);
    }
}

/// Puts the entries of `now` in place of those of `before`. Beyond `most` entries, the oldest are dropped.
fn replace_in<T: Clone + PartialEq>(all: &mut Vec<T>, before: &[T], now: &[T], most: usize) {
    // What another window has since changed or deleted is not brought back.
    let is_wanted = |it: &&T| all.contains(it) || !before.contains(it);
    let ours = Vec::from_iter(now.iter().filter(is_wanted).cloned());
    all.retain(|it| !before.contains(it) && !now.contains(it));
    all.extend(ours);
    all.drain(..all.len().saturating_sub(most));
}
