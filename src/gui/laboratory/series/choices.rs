//! What has been chosen in the drawer of many games, and so which results its chart shows.

use bevy::prelude::*;

use super::{SeriesList, SeriesPlan, Study, results::Results, topic::Topic, watched::Watched};
use crate::{
    eater::{
        RuleId, Rules,
        analysis::{comparison::Comparison, power_law::Thinning, recorder::Inquiry},
        experiment::Experiment,
        setup::Setup,
    },
    gui::laboratory::game::{
        intents::SeedChosen,
        setup::{LabSetup, Pane},
    },
    shared::fresh_seed,
};

/// How many of the latest curves over a rule share its chart.
const MOST_CURVES: usize = 3;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Teams,
    Map,
    Compare,
    Curve,
    Time,
}

#[derive(Resource)]
pub struct Choices {
    /// How many games Run plays, for each combination.
    pub length: u64,
    /// Shared by all series, so that they differ only by their rules.
    pub master_seed: u64,
    pub fit: Thinning,
    pub masses_at: f64,
    curve: Topic,
    time: Topic,
    pub baseline: Option<Setup>,
}

pub(super) fn plugin(app: &mut App) {
    let choices = Choices {
        length: 1000,
        master_seed: fresh_seed(),
        fit: Thinning { from: 3.0, to: 30.0 },
        masses_at: 5.0,
        curve: Topic::Curve(RuleId::GiantMass),
        time: Topic::Decay,
        baseline: None,
    };
    let take_seed =
        |seed: On<SeedChosen>, mut choices: ResMut<Choices>| choices.master_seed = seed.0;
    app.init_resource::<Page>().insert_resource(choices).add_observer(take_seed);
}

impl Choices {
    pub fn topic(&self, page: Page, lab: &LabSetup) -> Topic {
        match page {
            Page::Teams => Topic::Teams,
            Page::Map => Topic::Map,
            Page::Compare => Topic::Comparison,
            Page::Curve => curves_from(self.curve, lab).next().unwrap_or(self.curve),
            Page::Time => self.time,
        }
    }

    /// Turns from `topic` to the next of its page, or in a comparison to the next baseline.
    pub fn turn(&mut self, topic: Topic, lab: &LabSetup, list: &SeriesList) {
        match topic {
            Topic::Teams | Topic::Map => {}
            Topic::Decay => self.time = Topic::Masses,
            Topic::Masses => self.time = Topic::Decay,
            Topic::Curve(_) | Topic::BigOrFast => {
                self.curve = curves_from(topic, lab).nth(1).unwrap_or(topic)
            }
            Topic::Comparison => {
                let rows = rows(list, Study::Wins, usize::MAX);
                let next = rows.iter().cycle().nth(self.baseline_row(list) + 1);
                self.baseline = next.map(|results| results.setup.clone());
            }
        }
    }

    /// Unless another is chosen, it is the oldest that has seeds in common with the latest.
    pub fn baseline_row(&self, list: &SeriesList) -> usize {
        let rows = rows(list, Study::Wins, usize::MAX);
        let chosen =
            self.baseline.as_ref().and_then(|setup| rows.iter().position(|it| it.is_of(setup)));
        chosen
            .or_else(|| rows.iter().position(|it| it.shares_seeds_with(rows[rows.len() - 1])))
            .unwrap_or(0)
    }

    /// Chooses as was chosen for that series, so that Run adds to it and its chart shows.
    pub fn follow(&mut self, plan: &SeriesPlan) {
        self.master_seed = plan.experiment.master_seed;
        if let Study::Time(Inquiry { fit: Some(fit), masses_at: Some(masses_at) }) = plan.study {
            (self.fit, self.masses_at) = (fit, masses_at);
        }
    }

    /// These `combinations`, with the scene on screen.
    pub fn experiment(&self, lab: &LabSetup, combinations: Vec<Rules>) -> Experiment {
        let scene = lab.game.scene.clone();
        Experiment { combinations, scene, master_seed: self.master_seed, games: self.length }
    }

    /// What the chart of a `topic` shows; none if there are no games for it.
    pub fn results(
        &self,
        topic: Topic,
        list: &SeriesList,
        watched: &Watched,
        lab: &LabSetup,
    ) -> Option<Comparison> {
        let measured = |is_as_chosen: &dyn Fn(Inquiry) -> bool| {
            let latest =
                list.series().rfind(|(study, _)| study.inquiry().is_some_and(is_as_chosen));
            Results::compared(latest?.1, None)
        };
        match topic {
            Topic::Teams | Topic::Map => {
                let on_screen = LabSetup { is_joined: false, ..lab.clone() }.of_pane(Pane::Main);
                Results::compared(list.of(&on_screen).or_else(|| watched.of(&on_screen)), None)
            }
            Topic::Comparison => {
                let rows = rows(list, Study::Wins, usize::MAX);
                Results::compared(rows.iter().copied(), rows.get(self.baseline_row(list)).copied())
            }
            Topic::Curve(rule) => {
                Results::compared(rows(list, Study::Curve(rule), MOST_CURVES), None)
            }
            Topic::BigOrFast => Results::compared(rows(list, Study::BigOrFast, 1), None),
            Topic::Decay => measured(&|inquiry| inquiry.fit == Some(self.fit)),
            Topic::Masses => measured(&|inquiry| inquiry.masses_at == Some(self.masses_at)),
        }
    }
}

/// The results with games of the `most` latest series of a `study`: each once, and the oldest first.
pub fn rows(list: &SeriesList, study: Study, most: usize) -> Vec<&Results> {
    let mut rows: Vec<&Results> = Vec::new();
    let latest = list.series().rev().filter(|&(its, _)| its == study).take(most);
    for results in latest.flat_map(|(_, all)| all.into_iter().rev()) {
        if results.group.tally.games() > 0 && !rows.iter().any(|&row| std::ptr::eq(row, results)) {
            rows.insert(0, results);
        }
    }
    rows
}

/// Round and round the topics of the `Curve` page that are over rules in play, from `first` on.
fn curves_from(first: Topic, LabSetup { game, .. }: &LabSetup) -> impl Iterator<Item = Topic> {
    let with_map =
        |rule| [Some(Topic::Curve(rule)), (rule == RuleId::GiantMass).then_some(Topic::BigOrFast)];
    let is_in_play = |topic: &Topic| {
        let rule = if let Topic::Curve(rule) = *topic { rule } else { RuleId::GiantMass };
        game.rules.is_in_play(rule, game.scene.is_some())
    };
    let all = RuleId::ALL.into_iter().flat_map(with_map).flatten();
    all.cycle().skip_while(move |&topic| topic != first).filter(is_in_play)
}
