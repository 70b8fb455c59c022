//! `simulate`: one game, and its eat log.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use super::{Failure, note};
use crate::{
    cli::rule_args::RuleArgs,
    eater::{
        Game,
        files::eat_log::{self, FileHash},
    },
};

/// Play one eater game with no window: eat log on standard output, outcome on standard error
#[derive(clap::Args)]
#[command(after_help = "Example:\n  boulder-bop simulate --dots 300 --seed 7 > eats.csv")]
pub(in crate::cli) struct Simulate {
    /// Write the starting bodies to a scene file, losslessly
    #[arg(long, value_name = "FILE")]
    save_scene: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs<false>,
}

impl Simulate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let setup = self.rules.setup()?;
        let scene = setup.starting_scene()?;
        if let Some(path) = &self.save_scene {
            let saved = File::create(path).and_then(|file| scene.write_csv(BufWriter::new(file)));
            saved.map_err(Failure::writing(path))?;
        }
        let mut game = Game::new(&setup.rules, &scene)?;
        let is_fresh = self.rules.seed.is_none() && setup.scene.is_none();
        let source = match setup.scene {
            Some(scene) => format!("scene {}", scene.name),
            None => format!("seed {}", setup.seed),
        };
        drop(scene);
        // A person may stop a long game, and still want to play it again.
        if is_fresh && io::stderr().is_terminal() {
            note(&source);
        }

        let mut out = BufWriter::new(io::stdout().lock());
        let mut hash = FileHash::of(&eat_log::header());
        out.write_all(&eat_log::header())?;
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                break outcome;
            }
            let mut meals = Vec::new();
            game.play_towards_tick(|meal| meals.push(meal))
                .map_err(|error| error.within(&source))?;
            let lines = eat_log::lines(&meals);
            hash.add(&lines);
            out.write_all(&lines)?;
        };
        out.flush()?;
        note(format_args!("{outcome} ({source}, log hash {hash})"));
        Ok(())
    }
}
