//! What the player can ask of series: to run, stop, clear and save them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    SeriesList, Study,
    choices::{Choices, Page, rows},
    topic::{Export, Topic},
    watched::Watched,
};
use crate::{
    eater::{
        Error, MAX_SECONDS, RuleId, Rules,
        analysis::{power_law::Thinning, recorder::Inquiry},
        files::games::Layout,
        numbers::{typed_whole, typed_within},
    },
    gui::{
        laboratory::{
            drawer::Drawer,
            game::setup::LabSetup,
            intent::report,
            rule_controls::{Control, control_of},
            widgets::Setting,
        },
        services::platform::{FileKind, PlatformRequest},
    },
};

const MAX_LENGTH: u64 = 1_000_000;

#[derive(Event, Clone)]
pub enum SeriesIntent {
    RunOrStop,
    SetLength(String),
    SetFit(String),
    SetMassesTime(String),
    /// Turns to the next chart of the `Curve` or `Time` page, or to the next baseline.
    Turn,
    /// Clears all series. It must be sent twice, the second time as confirmation.
    Clear,
    /// Saves the games, or on the `Time` page the numbers behind its chart.
    Save,
    SaveFigure,
}

/// Clearing has been asked for once, and waits to be confirmed.
#[derive(Resource)]
pub struct Clearing;

#[derive(SystemParam)]
pub struct SeriesRunner<'w> {
    list: ResMut<'w, SeriesList>,
    page: ResMut<'w, Page>,
    choices: ResMut<'w, Choices>,
}

impl SeriesRunner<'_> {
    /// Runs the games on screen many times, and turns to the page that shows that best.
    pub fn run(&mut self, lab: &LabSetup) -> Result<(), Error> {
        let lab = LabSetup { is_joined: false, ..lab.clone() };
        let setups: Vec<_> = lab.panes().iter().map(|&pane| lab.of_pane(pane)).collect();
        let has_others =
            rows(&self.list, Study::Wins, usize::MAX).iter().any(|it| !it.is_of(&setups[0]));
        let can_compare = (has_others || setups.len() > 1) && lab.game.scene.is_none();
        // A series that is run again goes to the end of the list, and must not stop being the baseline.
        let baseline = rows(&self.list, Study::Wins, usize::MAX)
            .get(self.choices.baseline_row(&self.list))
            .map(|row| row.is_of(&setups[0]));
        if has_others && baseline == Some(true) {
            self.choices.baseline = Some(setups[0].clone());
        }
        let combinations = setups.into_iter().map(|setup| setup.rules).collect();
        self.list.run_more(self.choices.experiment(&lab, combinations), Study::Wins)?;
        if *self.page != Page::Map {
            *self.page = if can_compare { Page::Compare } else { Page::Teams };
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    let forget_clearing = |mut commands: Commands| commands.remove_resource::<Clearing>();
    app.add_observer(apply.pipe(report)).add_systems(OnExit(Drawer::ManyGames), forget_clearing);
}

fn apply(
    intent: On<SeriesIntent>,
    mut commands: Commands,
    (lab, watched, clearing): (Res<LabSetup>, Res<Watched>, Option<Res<Clearing>>),
    mut runner: SeriesRunner,
) -> Result<(), Error> {
    let SeriesRunner { list, page, choices } = &mut runner;
    let topic = choices.topic(**page, &lab);
    let save = |export| topic.export(export, choices.results(topic, list, &watched, &lab), "eater");
    match &*intent {
        SeriesIntent::RunOrStop if list.running_percent().is_some() => list.stop(),
        SeriesIntent::RunOrStop => {
            commands.remove_resource::<Clearing>();
            let rules = &lab.game.rules;
            let inquiry = Inquiry { fit: Some(choices.fit), masses_at: Some(choices.masses_at) };
            let (combinations, study) = match topic {
                Topic::Teams | Topic::Map | Topic::Comparison => return runner.run(&lab),
                Topic::Curve(rule) => (curve_through(rules, rule)?, Study::Curve(rule)),
                Topic::BigOrFast => (Study::masses_and_paces(rules), Study::BigOrFast),
                Topic::Decay | Topic::Masses => (vec![rules.clone()], Study::Time(inquiry)),
            };
            list.run_more(choices.experiment(&lab, combinations), study)?;
        }
        SeriesIntent::SetLength(text) => {
            choices.length =
                typed_whole(text, 1..=MAX_LENGTH).map_err(|error| error.within("games"))?
        }
        SeriesIntent::SetFit(text) => {
            choices.fit = Thinning::read(text).map_err(|error| error.within("fit"))?
        }
        SeriesIntent::SetMassesTime(text) => {
            choices.masses_at =
                typed_within(text, 0.0..=MAX_SECONDS).map_err(|error| error.within("masses at"))?
        }
        SeriesIntent::Turn => choices.turn(topic, &lab, list),
        SeriesIntent::Clear if clearing.is_none() => commands.insert_resource(Clearing),
        SeriesIntent::Clear => {
            commands.remove_resource::<Clearing>();
            **list = default();
        }
        SeriesIntent::SaveFigure => _ = commands.write_message(save(Export::Figure)?),
        SeriesIntent::Save if **page == Page::Time => {
            _ = commands.write_message(save(Export::Data)?)
        }
        SeriesIntent::Save => {
            let (name, bytes) = ("eater-games".into(), games_file(list, &watched)?);
            commands.write_message(PlatformRequest::Save { name, kind: FileKind::Table, bytes });
        }
    }
    Ok(())
}

/// `rules` with each value of a curve over `rule`.
fn curve_through(rules: &Rules, rule: RuleId) -> Result<Vec<Rules>, Error> {
    let values: Vec<_> = match control_of(rule) {
        Control::Slider { curve, .. } => curve.iter().map(|&number| rule.spell(number)).collect(),
        Control::Choice(choices) => choices.iter().map(|&(word, _)| word.to_owned()).collect(),
    };
    let with = |value: String| {
        let mut rules = rules.clone();
        rules.set(rule, &value).map(|()| rules)
    };
    values.into_iter().map(with).collect()
}

/// Every series as one games file or, if there are none, the games that were watched.
fn games_file(series: &SeriesList, watched: &Watched) -> Result<Vec<u8>, Error> {
    let mut bytes = Layout::PRESENT.header();
    if let Some(percent) = series.replayed_percent() {
        return Err(Error::invalid(format_args!(
            "The series of your last visit are being played again, and are at {percent}%. Save once they are whole."
        )));
    } else if series.games_played() > 0 {
        series.write_rows(&mut bytes)?;
    } else if watched.games_played() > 0 {
        watched.write_rows(&mut bytes);
    } else {
        return Err(Error::invalid("No game has ended yet. Finish one, or run a series."));
    }
    Ok(bytes)
}
