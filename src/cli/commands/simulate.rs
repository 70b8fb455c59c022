//! `simulate`: one game, with its eat log, its states and its picture.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{
    destination::{Contents, Destination},
    failure::{Failure, note, warn},
    logged_game::LoggedGame,
};
use crate::{
    cli::rule_args::{RuleArgs, seconds},
    eater::{
        MAX_SECONDS, charts, files::states::StatesWriter, numbers::to_15_digits, setup::Setup,
    },
};

/// Play one eater game with no window: eat log on standard output, outcome on standard error
#[derive(clap::Args)]
#[command(after_help = "An output named - goes to standard output, in place of the log.\n\n\
                        Example:\n  boulder-bop simulate --dots 300 --seed 7 > eats.csv")]
pub(in crate::cli) struct Simulate {
    /// Write the starting bodies to a scene file, losslessly
    #[arg(long, value_name = "FILE")]
    save_scene: Option<PathBuf>,
    /// Write every body left, at even times and at the end, as CSV
    #[arg(long, value_name = "FILE")]
    states: Option<PathBuf>,
    /// The game seconds between those times
    #[arg(long, value_name = "SECONDS", default_value = "1", requires = "states", allow_negative_numbers = true, value_parser = seconds(0.0001..=MAX_SECONDS))]
    every: f64,
    /// Draw the arena
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,
    /// The game second to draw
    #[arg(long, value_name = "SECONDS", default_value = "0", requires = "picture", allow_negative_numbers = true, value_parser = seconds(0.0..=MAX_SECONDS))]
    at: f64,
    #[command(flatten)]
    rules: RuleArgs<false>,
}

impl Simulate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let outputs = [
            ("--save-scene", &self.save_scene, Contents::Scene),
            ("--states", &self.states, Contents::States),
            ("--picture", &self.picture, Contents::Svg),
        ];
        let destinations = Destination::check_all(outputs, None, self.rules.scene.as_slice())?;
        let is_stdout_taken = destinations.iter().flatten().any(Destination::is_standard_output);
        let [save_scene, states, picture] = destinations;
        let setup = self.rules.setup()?;
        // Printed first, so that a game that is interrupted can still be replayed.
        if self.rules.seed.is_none() && setup.depends_on_seed() {
            note(format_args!("seed {}", setup.seed));
        }
        warn(self.rules.warnings());
        let scene = setup.starting_scene()?;
        if let Some(destination) = &save_scene {
            destination.write(|out| Ok(scene.write_csv(out)?))?;
        }
        let log: Box<dyn Write> =
            if is_stdout_taken { Box::new(io::sink()) } else { Box::new(io::stdout().lock()) };
        let mut game = LoggedGame::new(&setup, &scene, log)?;
        game.outlasts_its_reader = states.is_some() || picture.is_some();
        drop(scene);

        match states {
            Some(states) => states.write(|out| {
                self.play(&mut game, &setup, Some(StatesWriter::new(out)?), picture.as_ref())
            }),
            None => self.play(&mut game, &setup, None, picture.as_ref()),
        }?;
        let (outcome, hash) = game.finish()?;
        note(format_args!("{outcome} ({}, log hash {hash})", setup.source()));
        Ok(())
    }

    /// Plays up to the last time needed for the states file or the picture.
    fn play(
        &self,
        game: &mut LoggedGame,
        setup: &Setup,
        mut states: Option<StatesWriter<&mut dyn Write>>,
        mut picture: Option<&Destination>,
    ) -> Result<(), Failure> {
        let mut states_written = 0.0;
        loop {
            let next_state = states.as_ref().map(|_| to_15_digits(states_written * self.every));
            let due = next_state.into_iter().chain(picture.map(|_| self.at)).reduce(f64::min);
            let Some(due) = due else {
                return Ok(());
            };
            let look = game.look_at(due)?;
            if let Some(destination) = picture.take_if(|_| due == self.at || look.is_end) {
                destination.write(|out| Ok(charts::picture(setup, &look, out)?))?;
            }
            if let Some(writer) = states.as_mut().filter(|_| next_state == Some(due) || look.is_end)
            {
                writer.add(look.time, &look.bodies)?;
                states_written += 1.0;
            }
            if look.is_end {
                return Ok(());
            }
        }
    }
}
