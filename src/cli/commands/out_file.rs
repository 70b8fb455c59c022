//! The file behind `--out`: only ever appended to, so that any stop can be resumed.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{destination::is_standard_output, failure::Failure};
use crate::eater::{
    RuleId,
    experiment::{Experiment, Job},
    files::{
        games::{Column, GameRow, Layout},
        written_row::{LineReader, WrittenRow},
    },
    setup::GameResult,
    shard::Order,
};

/// No row of ours is this long, so a file without line ends is not read to its end.
const LONGEST_ROW: u64 = 1 << 16;

pub(super) struct OutFile {
    path: PathBuf,
    out: Box<dyn Write>,
    /// None for standard output, a pipe or a device, which have nothing to resume.
    file: Option<File>,
    layout: Layout,
}

impl OutFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let mut opened = Self {
            path: path.to_owned(),
            out: Box::new(io::stdout()),
            file: None,
            layout: Layout::PRESENT,
        };
        if is_standard_output(path) {
            return Ok(opened);
        }
        let is_regular = path.metadata().map_or(true, |metadata| metadata.is_file());
        let Some(file) = open_exclusive(path, is_regular).map_err(Failure::writing(path))? else {
            let path = path.display();
            return Err(Failure::other(format_args!("another experiment is writing {path}")));
        };
        opened.out = Box::new(file.try_clone().map_err(Failure::writing(path))?);
        opened.file = is_regular.then_some(file);
        // A file that an earlier release began goes on with the columns that it has.
        let header = opened.lines().ok().and_then(|mut lines| lines.next()?.ok());
        let known = Layout::ALL.into_iter().find(|layout| Some(layout.header()) == header);
        Ok(Self { layout: known.unwrap_or(Layout::PRESENT), ..opened })
    }

    /// The master seed of the rows already there, which a run without `--seed` carries on with.
    pub fn master_seed(&self) -> Option<u64> {
        let line = self.lines().ok()?.nth(1)?.ok().filter(|line| line.ends_with(b"\n"))?;
        LineReader::new(self.layout).read(&line)?.parse(Column::MasterSeed)
    }

    /// A file that an earlier release began goes on in the order that it has.
    pub fn order(&self) -> Order {
        if self.layout.has(Column::Rule(RuleId::GiantPace)) {
            Order::Together
        } else {
            Order::OneByOne
        }
    }

    pub fn has_winners_starts(&self) -> bool {
        self.layout.has(Column::WinnerX)
    }

    /// Advances `jobs` past the games already in the file, returns their count, and readies the file for the
    /// next row. A file from any other experiment is refused and left untouched.
    pub fn resume(
        &mut self,
        experiment: &Experiment,
        jobs: &mut (impl Iterator<Item = Job> + Clone),
        mut count_in: impl FnMut(Job, &GameResult),
    ) -> Result<u64, Failure> {
        let mut changed = experiment.combinations.iter().flat_map(|rules| rules.changed());
        if let Some((rule, value)) = changed.find(|&(rule, _)| !self.layout.has(Column::Rule(rule)))
        {
            let name = rule.column();
            return Err(self.refusal(format_args!(
                "it has no {name} column, where this command has {value:?}"
            )));
        }
        let header = self.layout.header();
        let (mut kept_bytes, mut done) = (0, 0);
        let mut last = None;
        let mut reader = LineReader::new(self.layout);
        for (line, number) in self.lines().map_err(Failure::writing(&self.path))?.zip(1..) {
            let line = line.map_err(Failure::writing(&self.path))?;
            let is_whole = line.ends_with(b"\n");
            let unlike =
                || self.refusal(format_args!("line {number} is not what this command writes"));
            if number == 1 {
                header.starts_with(&line).then_some(()).ok_or_else(unlike)?;
            } else if is_whole {
                let job = jobs
                    .next()
                    .ok_or_else(|| self.refusal("it has more games than this command plays"))?;
                let written = reader.read(&line).ok_or_else(unlike)?;
                let result = written.result().ok_or_else(unlike)?;
                self.compare(&written, &GameRow::new(experiment, job), &result, number)?;
                count_in(job, &result);
                (last, done) = (Some((job, written, number)), done + 1);
            } else {
                // A partial last row. Compare only its rules if no complete row has given the master seed, or
                // if there is a scene, whose file may have been renamed.
                let has_only_rules = done == 0 || experiment.scene.is_some();
                let first_unknown = if has_only_rules { Column::Scene } else { Column::Winner };
                let fits = |&job: &Job| {
                    GameRow::new(experiment, job).could_start_with(&line, first_unknown)
                };
                jobs.clone().next().filter(fits).ok_or_else(unlike)?;
            }
            kept_bytes += if is_whole { line.len() as u64 } else { 0 };
        }
        // An older file has no hash of its scene, but playing a game again shows whether that has changed.
        if let Some((job, written, number)) = last.filter(|_| experiment.scene.is_some()) {
            let mut slot = None;
            let (game, scene) = experiment.setup(job).start(&mut slot)?;
            let result = GameResult::new(game.finish(drop)?, &scene);
            self.compare(&written, &GameRow::new(experiment, job), &result, number)?;
        }
        if let Some(file) = &mut self.file {
            let cut = file.set_len(kept_bytes).and_then(|()| file.seek(SeekFrom::End(0)));
            cut.map_err(Failure::writing(&self.path))?;
        }
        if kept_bytes == 0 {
            self.write(&header)?;
        }
        Ok(done)
    }

    fn compare(
        &self,
        written: &WrittenRow,
        expected: &GameRow,
        result: &GameResult,
        line: u64,
    ) -> Result<(), Failure> {
        let Some((column, found, wanted)) = written.difference(expected, result) else {
            return Ok(());
        };
        let cause = match column {
            Column::Game => ", so --shard differs",
            Column::SceneHash | Column::Winner | Column::Seconds => ", so the scene has changed",
            _ => "",
        };
        let name = column.name();
        Err(self.refusal(format_args!(
            "line {line} has {name} {found:?} where this command has {wanted:?}{cause}"
        )))
    }

    pub fn append(&mut self, row: &GameRow, result: &GameResult) -> Result<(), Failure> {
        self.write(&row.line(self.layout, result))
    }

    fn write(&mut self, line: &[u8]) -> Result<(), Failure> {
        self.out.write_all(line).map_err(|error| {
            let advice = match error.kind() {
                io::ErrorKind::BrokenPipe => "its reader has gone, so the experiment is unfinished",
                _ => "the same command resumes",
            };
            Failure::other(format_args!("{}; {advice}", Failure::writing(&self.path)(error)))
        })
    }

    /// The lines so far, each with its line end if it has one.
    fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>> + use<>> {
        let mut reader = self.file.as_ref().map(File::try_clone).transpose()?.map(BufReader::new);
        reader.as_mut().map(Seek::rewind).transpose()?;
        Ok(std::iter::from_fn(move || {
            let mut line = Vec::new();
            let read = reader.as_mut()?.take(LONGEST_ROW).read_until(b'\n', &mut line);
            read.map(|length| (length > 0).then_some(line)).transpose()
        }))
    }

    fn refusal(&self, cause: impl Display) -> Failure {
        Failure::bad_input(format_args!(
            "{} holds a different experiment, or was edited: {cause}; \
             it is unchanged, so repeat its own command or choose another --out",
            self.path.display(),
        ))
    }
}

/// Opens a file so that others may read it but not write it. None if another process already holds it.
fn open_exclusive(path: &Path, is_regular: bool) -> io::Result<Option<File>> {
    let mut options = File::options();
    // Not in append mode, in which Windows cannot truncate a partial row.
    options.read(is_regular).write(true).create(true).truncate(false);
    // A lock on Windows would keep out readers too, such as `report`.
    #[cfg(windows)]
    {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_SHARE_READ: u32 = 1;
        const ERROR_SHARING_VIOLATION: i32 = 32;
        match options.share_mode(FILE_SHARE_READ).open(path) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            opened => opened.map(Some),
        }
    }
    #[cfg(not(windows))]
    {
        let file = options.open(path)?;
        // Some network file systems have no locks, and there the run goes on without one.
        let is_taken =
            is_regular && matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        Ok((!is_taken).then_some(file))
    }
}
