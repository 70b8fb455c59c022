//! `simulate`: one game, and its eat log.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::{
    destination::{Contents, Destination},
    failure::{Failure, note, warn},
};
use crate::{
    cli::rule_args::RuleArgs,
    eater::{Game, Outcome, experiment::Setup, files::eat_log, hash::Fnv1a},
};

/// Play one eater game with no window: eat log on standard output, outcome on standard error
#[derive(clap::Args)]
#[command(after_help = "Example:\n  boulder-bop simulate --dots 300 --seed 7 > eats.csv")]
pub(in crate::cli) struct Simulate {
    /// Write the starting bodies to a scene file, losslessly; - is standard output, in place of the log
    #[arg(long, value_name = "FILE")]
    save_scene: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs<false>,
}

impl Simulate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let save_scene = self
            .save_scene
            .map(|path| Destination::check("--save-scene", &path, Contents::Scene))
            .transpose()?;
        let setup = self.rules.setup()?;
        let source = match &setup.scene {
            Some(scene) => format!("scene {}", scene.name),
            None => format!("seed {}", setup.seed),
        };
        // First, since a person may stop a long game and still want to play it again.
        if self.rules.seed.is_none() && setup.scene.is_none() {
            note(&source);
        }
        warn(self.rules.warnings());
        let scene = setup.starting_scene()?;
        if let Some(destination) = &save_scene {
            destination.write(|out| Ok(scene.write_csv(out)?))?;
        }
        let mut game = Game::new(&setup.rules, &scene)?;
        drop(scene);

        let (outcome, hash) = match save_scene {
            Some(Destination::StandardOutput) => play(&mut game, &setup, &mut io::sink()),
            _ => play(&mut game, &setup, &mut io::stdout().lock()),
        }?;
        note(format_args!("{outcome} ({source}, log hash {hash})"));
        Ok(())
    }
}

/// Writes each meal as soon as it is played, so that a game which is stopped leaves its log so far.
fn play(game: &mut Game, setup: &Setup, log: &mut impl Write) -> Result<(Outcome, Fnv1a), Failure> {
    let mut hash = Fnv1a::of(&[]);
    let mut lines = eat_log::header();
    let mut progress = Progress::new()?;
    loop {
        if !lines.is_empty() {
            hash.add(&lines);
            progress.bar.suspend(|| log.write_all(&lines).and_then(|()| log.flush()))?;
        }
        if let Some(outcome) = game.outcome() {
            return Ok((outcome.clone(), hash));
        }
        let mut meals = Vec::new();
        game.play_towards_tick(|meal| meals.push(meal))
            .map_err(|error| error.within(setup.command_line()))?;
        lines = eat_log::lines(&meals);
        progress.show(game);
    }
}

/// A line that says how far a long game is. It shows only on a terminal.
struct Progress {
    bar: ProgressBar,
    next_look: Instant,
}

impl Progress {
    fn new() -> Result<Self, Failure> {
        let style = ProgressStyle::with_template("{msg}").map_err(Failure::other)?;
        let bar = ProgressBar::no_length()
            .with_style(style)
            .with_finish(indicatif::ProgressFinish::AndClear);
        Ok(Self { bar, next_look: Instant::now() + Duration::from_secs(1) })
    }

    fn show(&mut self, game: &Game) {
        if Instant::now() >= self.next_look {
            self.next_look = Instant::now() + Duration::from_millis(200);
            let left = HumanCount(game.bodies_left() as u64);
            self.bar
                .set_message(format!("{left} bodies left after {:.1} game seconds", game.time()));
        }
    }
}
