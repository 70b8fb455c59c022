//! Scores, stars, waiting runs and settings that last.
//!
//! When storage fails, the game plays on from memory until it works again.

mod backup;
mod data;
mod days;
mod format;
mod runs;
mod scores;
mod settings;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

#[cfg(target_arch = "wasm32")]
pub use self::backup::backup;
use self::data::SaveData;
pub use self::{
    backup::{BackingUp, Restoring, back_up, pick_backup},
    days::Days,
    runs::{RunOptions, WaitingRun},
    scores::{Score, Table},
    settings::Settings,
};
use super::{
    bindings::Bindings,
    keeper::{Keeper, RETRY},
    notice::Notice,
    platform::{self, Storage},
};
use crate::{
    bop::{
        Battery, Difficulty, FieldShape, Loadout, Upgrade,
        challenges::{CHALLENGES, Challenge},
        progress::{Progress, Reward},
    },
    gui::kit::frame::Frame,
};

/// A change that a merge could not find again, since it may take away as well as add.
type Edit = Box<dyn Fn(&mut SaveData) + Send + Sync>;

#[derive(Resource)]
pub struct Saves {
    keeper: Keeper,
    data: SaveData,
    /// This window's settings as it last read or wrote them. What differs from these is its own doing.
    settings_saved: Settings,
    /// What has been done to `data`, and is yet to be done to what is stored.
    edits: Vec<Edit>,
    is_unsaved: bool,
    system_asks_less_motion: bool,
}

/// Cmd-Q and a render error both end the app with no last frame, but they do drop it.
impl Drop for Saves {
    fn drop(&mut self) {
        self.write();
    }
}

impl Saves {
    pub fn open(storage: Storage) -> Self {
        let (mut keeper, mut data) = (Keeper::new(storage), SaveData::default());
        keeper.synchronise(&SaveData::default(), false, |stored| data.clone_from(stored));
        Self {
            keeper,
            settings_saved: data.settings,
            data,
            edits: Vec::new(),
            is_unsaved: false,
            system_asks_less_motion: platform::prefers_reduced_motion(),
        }
    }

    pub fn storage(&self) -> &Storage {
        &self.keeper.storage
    }

    pub fn settings(&self) -> Settings {
        let stored = self.data.settings;
        let by_system = self.system_asks_less_motion && !stored.has_chosen_motion;
        Settings { reduced_motion: stored.reduced_motion || by_system, ..stored }
    }

    /// The best scores under the present rules, highest first.
    pub fn best_scores(
        &self,
        difficulty: Difficulty,
        field: FieldShape,
        battery: Battery,
    ) -> impl Iterator<Item = &Score> {
        self.table(Table { difficulty, field, battery })
    }

    pub fn table(&self, table: Table) -> impl Iterator<Item = &Score> {
        self.scores().filter(move |score| score.table() == table)
    }

    /// Of every table, under the present rules.
    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.data.scores.iter().filter(|score| score.rules.is_present())
    }

    /// Those under any other rules, highest first.
    pub fn earlier_scores(&self) -> impl Iterator<Item = &Score> {
        self.data.scores.iter().filter(|score| !score.rules.is_present())
    }

    pub fn has_scored(&self) -> bool {
        !self.data.scores.is_empty()
    }

    /// The best score of a table or, if that is empty, of the most alike that has one.
    pub fn best_near(&self, wanted: Table) -> Option<&Score> {
        // Of those that tie this takes the first, which is the highest.
        self.scores().min_by_key(|score| {
            let differences = [
                score.difficulty != wanted.difficulty,
                score.field != wanted.field,
                score.battery != wanted.battery,
            ];
            differences.into_iter().filter(|&differs| differs).count()
        })
    }

    pub fn stars(&self, challenge: &Challenge) -> u8 {
        self.data.stars.get(challenge.id).map_or(0, |&stars| stars.min(3))
    }

    pub fn total_stars(&self) -> u32 {
        CHALLENGES.iter().map(|challenge| u32::from(self.stars(challenge))).sum()
    }

    pub fn progress(&self) -> &Progress {
        &self.data.progress
    }

    /// The nearest first, each with the total of stars that would open it.
    pub fn locked_tricks(&self) -> impl Iterator<Item = (u32, Upgrade)> + use<> {
        self.data.progress.locked_tricks(self.total_stars())
    }

    /// What has been unlocked since the player was last told.
    pub fn new_rewards(&self) -> Vec<Reward> {
        self.data.progress.news(self.total_stars())
    }

    pub fn chosen_loadout(&self) -> Loadout {
        self.data.progress.allowed(self.data.settings.battery, self.data.settings.rung)
    }

    pub fn days(&self) -> &Days {
        &self.data.days
    }

    /// The last played first.
    pub fn waiting_runs(&self) -> &[WaitingRun] {
        &self.data.runs
    }

    pub fn bindings(&self) -> &Bindings {
        &self.data.bindings
    }

    /// Enters a game's score, in place of any earlier score of that same game, and as the score of `day`
    /// if it is a daily sky. It is stored by the next [`Saves::write`], or as the app ends.
    pub fn enter(&mut self, score: Score, day: Option<chrono::NaiveDate>) {
        self.data.enter(score, day);
        self.is_unsaved = true;
    }

    /// Stores only the progress, and any `score` that has been [entered](Saves::enter) for `day`. That is quick however
    /// large the save is.
    pub fn write_part(&mut self, score: Option<Score>, day: Option<chrono::NaiveDate>) {
        // Its settings are the defaults, which a merge takes as no choice.
        let mut part = SaveData { progress: self.data.progress.clone(), ..default() };
        if let Some(score) = score {
            part.enter(score, day);
        }
        let game = score.map_or(0, |score| score.game);
        // A whole write tells the player of the failure, and is then tried again by the clock.
        if self.keeper.store_beside(&part, game).is_err() && !self.keeper.is_failing() {
            self.write();
        }
    }

    /// It is stored by the next [`Saves::write`], or as the app ends.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.data.progress.clone();
        change(&mut self.data.progress);
        self.is_unsaved |= self.data.progress != before;
    }

    pub fn award(&mut self, challenge: &Challenge, stars: u8) {
        let earlier_news = self.new_rewards();
        self.data.add_stars(challenge.id, stars);
        // The challenge's own card tells of these.
        let opened = self.new_rewards().into_iter().filter(|reward| !earlier_news.contains(reward));
        self.data.progress.announce(opened);
        self.is_unsaved = true;
        self.write();
    }

    pub fn keep_run(&mut self, run: WaitingRun) {
        self.edit(move |data| data.keep_run(&run));
    }

    pub fn end_run(&mut self, run: WaitingRun) {
        self.edit(move |data| data.end_run(&run));
    }

    pub fn change_bindings(&mut self, change: impl Fn(&mut Bindings) + Send + Sync + 'static) {
        self.edit(move |data| change(&mut data.bindings));
    }

    fn edit(&mut self, edit: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        edit(&mut self.data);
        self.edits.push(Box::new(edit));
        self.is_unsaved = true;
        self.write();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let (before, mut after) = (self.settings(), self.settings());
        change(&mut after);
        after.has_chosen_motion |= after.reduced_motion != before.reduced_motion;
        self.data.settings.take_changes(before, after);
        self.is_unsaved |= self.data.settings != self.settings_saved;
        self.write();
    }

    /// Stores whatever has not been.
    pub fn write(&mut self) {
        if self.is_unsaved {
            self.synchronise();
        }
    }

    /// Takes up what other windows have stored, but for their settings, and stores what this one has not.
    pub fn synchronise(&mut self) {
        let ours = self.data.clone();
        let merge = |stored: &mut SaveData| {
            stored.settings.take_changes(self.settings_saved, ours.settings);
            stored.add_records(&ours);
            self.edits.iter().for_each(|edit| edit(stored));
            self.data = SaveData { settings: ours.settings, ..stored.clone() };
        };
        if self.keeper.synchronise(&ours, self.is_unsaved, merge) {
            self.edits.clear();
            (self.settings_saved, self.is_unsaved) = (self.data.settings, false);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let retry = |mut saves: ResMut<Saves>| saves.synchronise();
    let is_failing = |saves: Res<Saves>| saves.keeper.is_failing();
    app.add_systems(
        Update,
        (
            backup::restore,
            retry.run_if(is_failing.and_then(on_real_timer(RETRY))),
            tell_player.run_if(resource_changed::<Saves>),
        )
            .chain()
            .in_set(Frame::Advance),
    );
}

fn tell_player(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(saves.bypass_change_detection().keeper.take_news());
}
