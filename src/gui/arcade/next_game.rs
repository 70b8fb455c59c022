//! What is to be played, and the ways to start it.

use bevy::{prelude::*, ui_widgets::Activate};
use chrono::{Datelike, NaiveDate};

use super::state::ArcadeMenu;
use crate::{
    bop::{Difficulty, challenges::Challenge},
    gui::services::{
        calendar::Today,
        notice::Notice,
        saves::{RunOptions, Saves, WaitingRun},
        screens::Screen,
    },
};

/// What entering the arcade plays, and what [`restart`] plays again.
#[derive(Resource, Clone)]
pub enum NextGame {
    Run(RunOptions),
    Continued(WaitingRun),
    Challenge(&'static Challenge),
    /// A challenge that plays itself.
    Solution(&'static Challenge),
}

impl Default for NextGame {
    fn default() -> Self {
        Self::Run(default())
    }
}

impl NextGame {
    /// The seed is the date's digits, as in 20261226.
    pub fn daily(day: NaiveDate) -> Self {
        let seed = u64::from(day.year_ce().1) * 10_000 + u64::from(day.month() * 100 + day.day());
        Self::Run(RunOptions {
            seed: Some(seed),
            difficulty: Some(Difficulty::Normal),
            field: None,
            loadout: None,
            to_beat: None,
            day: Some(day),
        })
    }

    /// Gives up whatever is on screen for this game, under `menu`.
    pub fn play(self, commands: &mut Commands, menu: ArcadeMenu) {
        commands.insert_resource(self);
        commands.set_state(Screen::Arcade);
        commands.set_state(menu);
    }

    /// An observer that plays it.
    pub fn on_press(self, menu: ArcadeMenu) -> impl Fn(On<Activate>, Commands) {
        move |_, mut commands| self.clone().play(&mut commands, menu)
    }
}

/// Gives up the game in play for another like it. After midnight, that is the new day's sky.
pub fn restart(commands: &mut Commands) {
    commands.set_state(Screen::Arcade);
    commands.set_state(ArcadeMenu::None);
    commands.run_system_cached(offer_todays_sky);
}

/// If the next game is an earlier day's sky, offers today's instead.
pub(super) fn offer_todays_sky(mut commands: Commands, next: Res<NextGame>, today: Res<Today>) {
    if matches!(*next, NextGame::Run(RunOptions { day: Some(day), .. }) if day != today.0) {
        NextGame::daily(today.0).play(&mut commands, ArcadeMenu::Ready);
    }
}

/// An observer that continues a run as it now stands, since another window may have played it on.
pub fn continue_run(game: u64) -> impl Fn(On<Activate>, Commands, ResMut<Saves>) {
    move |_, mut commands, mut saves| {
        saves.synchronise();
        if let Some(run) = saves.waiting_runs().iter().find(|run| run.game == game) {
            NextGame::Continued(run.clone()).play(&mut commands, ArcadeMenu::None);
        } else {
            commands.write_message(Notice::Done("That run has ended in another window.".into()));
        }
    }
}
