//! A game that writes each meal as soon as it is played, so that one which is stopped leaves its log so far.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::failure::Failure;
use crate::eater::{
    Game, Outcome, Scene,
    charts::Look,
    files::eat_log,
    hash::Fnv1a,
    setup::{Setup, command_line},
};

pub(super) struct LoggedGame {
    game: Game,
    command_line: String,
    log: Box<dyn Write>,
    hash: Fnv1a,
    /// Whether the game continues, for the sake of other outputs, after the log's pipe is closed.
    pub outlasts_its_reader: bool,
    /// A line that says how far a long game is. It shows only on a terminal.
    progress: ProgressBar,
    next_progress: Instant,
    unwritten: Vec<u8>,
}

impl LoggedGame {
    pub fn new(setup: &Setup, scene: &Scene, log: Box<dyn Write>) -> Result<Self, Failure> {
        let style = ProgressStyle::with_template("{msg}").map_err(Failure::other)?;
        Ok(Self {
            game: Game::new(&setup.rules, scene)?,
            command_line: command_line(setup.flags()),
            log,
            hash: Fnv1a::of(&[]),
            outlasts_its_reader: false,
            progress: ProgressBar::no_length()
                .with_style(style)
                .with_finish(ProgressFinish::AndClear),
            next_progress: Instant::now() + Duration::from_secs(1),
            unwritten: eat_log::header(),
        })
    }

    /// The game at `time`, or at its end if that comes first.
    pub fn look_at(&mut self, time: f64) -> Result<Look, Failure> {
        self.play_until(time)?;
        let end = self.game.outcome().map(|outcome| outcome.seconds);
        let time = end.unwrap_or(time);
        Ok(Look { time, bodies: self.game.bodies_at(time)?, is_end: end.is_some() })
    }

    /// Plays to the end, and gives the log's hash too.
    pub fn finish(mut self) -> Result<(Outcome, Fnv1a), Failure> {
        self.play_until(f64::INFINITY)?;
        Ok((self.game.finish(drop)?, self.hash))
    }

    fn play_until(&mut self, time: f64) -> Result<(), Failure> {
        self.write_log()?;
        loop {
            let mut meals = Vec::new();
            let played = self.game.play_towards_time(time, |meal| meals.push(meal));
            let has_arrived = played.map_err(|error| error.within(&self.command_line))?;
            self.unwritten = eat_log::lines(&meals);
            self.write_log()?;
            self.show_progress();
            if has_arrived {
                return Ok(());
            }
        }
    }

    fn write_log(&mut self) -> Result<(), Failure> {
        let lines = std::mem::take(&mut self.unwritten);
        if lines.is_empty() {
            return Ok(());
        }
        self.hash.add(&lines);
        match self.progress.suspend(|| self.log.write_all(&lines).and_then(|()| self.log.flush())) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::other(Failure::Output(error)))
            }
            Err(error) if !self.outlasts_its_reader => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn show_progress(&mut self) {
        if Instant::now() >= self.next_progress {
            self.next_progress = Instant::now() + Duration::from_millis(200);
            let (left, time) = (HumanCount(self.game.bodies_left() as u64), self.game.time());
            self.progress.set_message(format!("{left} bodies left after {time:.1} game seconds"));
        }
    }
}
