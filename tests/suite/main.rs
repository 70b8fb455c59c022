//! The tests from outside the crate, as one binary because each takes long to link.

mod bevy_programs;
mod bounces;
mod cells;
mod commands;
mod experiments;
mod figures;
mod files;
mod flats;
mod games_files;
mod habits;
mod kept_tree;
mod outputs;
mod pacing;
mod plugin;
mod quadtree;
mod reference;
mod resting;
mod rollback;
mod scaling;
mod simulation;
mod spatial_queries;
mod starts;
mod states;
mod time_order;
mod touches;
mod transforms;
mod two_kinds;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

use std::{
    collections::HashMap,
    path::PathBuf,
    process::{Command, Output},
};

use proptest::test_runner::{Config, RngSeed};

const PROGRAM: &str = env!("CARGO_BIN_EXE_boulder-bop");
/// The hash of the eat log for 300 dots and seed 7, on every platform. The browser tests read it too.
const PINNED_HASH: &str = include_str!("../pinned-hash.txt").trim_ascii();

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn scenes() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/scenes")
}

/// Each row of a CSV file, by column.
fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Runs the program in a folder of its own.
struct Sandbox(tempfile::TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_DATA_HOME", self.0.path());
        command
    }

    /// The standard output and standard error of a run that must end with `status`.
    fn expect(&self, status: i32, arguments: &str) -> (String, String) {
        let Output { status: ended, stdout, stderr } = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(ended.code(), Some(status), "{arguments}\n{stderr}");
        (stdout, stderr)
    }

    fn run(&self, arguments: &str) -> String {
        self.expect(0, arguments).0
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}
