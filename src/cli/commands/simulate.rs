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
        files::eat_log::{self, LogHash},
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
        let mut hash = LogHash::default();
        out.write_all(eat_log::HEADER.as_bytes())?;
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                break outcome;
            }
            let mut lines = String::new();
            game.play_towards_tick(|meal| lines += &eat_log::line(meal).to_string())
                .map_err(|error| error.within(&source))?;
            hash.add(&lines);
            out.write_all(lines.as_bytes())?;
        };
        out.flush()?;
        note(format_args!("{outcome} ({source}, log hash {hash})"));
        Ok(())
    }
}
