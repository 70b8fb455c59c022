//! The file behind `--out`: only ever appended to, so that any stop can be resumed.

use std::{
    fs::{File, TryLockError},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::Failure;
use crate::eater::{
    Outcome,
    experiment::{Experiment, Job},
    files::games::{self, Column, GameRow},
};

/// No row of ours is this long, so a file without line ends is not read to its end.
const LONGEST_ROW: u64 = 1 << 16;

pub(super) struct OutFile {
    path: PathBuf,
    file: File,
    /// False for a pipe or a device, which has nothing to resume.
    is_regular: bool,
}

impl OutFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let is_regular = path.metadata().map_or(true, |metadata| metadata.is_file());
        // Not in append mode, in which Windows will not cut off a torn row.
        let file =
            File::options().read(is_regular).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(Failure::writing(path))?;
        // Some network file systems have no locks, and there the run goes on without one.
        if is_regular && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Failure::other(format_args!(
                "another experiment is writing {}",
                path.display()
            )));
        }
        Ok(Self { path: path.to_owned(), file, is_regular })
    }

    /// The master seed of the rows already there, which a run without `--seed` carries on with.
    pub fn master_seed(&mut self) -> Option<u64> {
        let line = self.lines().ok()?.nth(1)?.ok().filter(|line| line.ends_with(b"\n"))?;
        let place = Column::all().position(|column| column == Column::MasterSeed)?;
        games::fields_of(&line)?.get(place)?.parse().ok()
    }

    /// Takes from `jobs` those whose rows are there, and leaves the file ready for the next row.
    /// Returns how many that was. A file of anything else is left untouched.
    pub fn resume(
        &mut self,
        experiment: &Experiment,
        jobs: &mut (impl Iterator<Item = Job> + Clone),
        mut count_in: impl FnMut(Job, &Outcome),
    ) -> Result<u64, Failure> {
        let header = games::header();
        let (mut kept_bytes, mut done) = (0, 0);
        let mut last = None;
        for (line, number) in self.lines().map_err(Failure::writing(&self.path))?.zip(1..) {
            let line = line.map_err(Failure::writing(&self.path))?;
            let is_whole = line.ends_with(b"\n");
            let belongs = if number == 1 {
                header.starts_with(&line)
            } else if let Some(job) = jobs.clone().next() {
                let row = GameRow::new(experiment, job);
                if let Some(outcome) = row.outcome_in(&line) {
                    count_in(job, &outcome);
                    last = Some((job, line.clone(), number));
                    done += 1;
                    jobs.next();
                    true
                } else {
                    // Until a whole row names the master seed, only the rules can be compared.
                    let first_unknown = if done == 0 { Column::Seed } else { Column::Winner };
                    !is_whole && row.could_start_with(&line, first_unknown)
                }
            } else {
                false
            };
            if !belongs {
                return Err(self.different(number));
            }
            kept_bytes += if is_whole { line.len() as u64 } else { 0 };
        }
        // Rows name a scene but do not hold it, so playing one again shows whether it has changed.
        if let Some((job, row, number)) = last.filter(|_| experiment.scene.is_some()) {
            let outcome = experiment.setup(job).start(&mut None)?.finish(drop)?;
            if GameRow::new(experiment, job).line(&outcome) != row {
                return Err(self.different(number));
            }
        }
        if self.is_regular {
            let cut = self.file.set_len(kept_bytes).and_then(|()| self.file.seek(SeekFrom::End(0)));
            cut.map_err(Failure::writing(&self.path))?;
        }
        if kept_bytes == 0 {
            self.append(&header)?;
        }
        Ok(done)
    }

    pub fn append(&mut self, row: &[u8]) -> Result<(), Failure> {
        self.file.write_all(row).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => error.into(),
            _ => Failure::other(format_args!(
                "{}; the same command resumes",
                Failure::writing(&self.path)(error)
            )),
        })
    }

    /// The lines so far, each with its line end if it has one.
    fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>> + use<>> {
        let mut reader = BufReader::new(self.file.try_clone()?);
        let is_regular = self.is_regular;
        if is_regular {
            reader.rewind()?;
        }
        Ok(std::iter::from_fn(move || {
            let mut line = Vec::new();
            let read = is_regular
                .then(|| reader.by_ref().take(LONGEST_ROW).read_until(b'\n', &mut line))?;
            read.map(|length| (length > 0).then_some(line)).transpose()
        }))
    }

    fn different(&self, line: u64) -> Failure {
        Failure::bad_input(format_args!(
            "{} holds a different experiment, or was edited (line {line} is not what this command writes); \
             it is unchanged, so repeat its own command or choose another --out",
            self.path.display(),
        ))
    }
}
