//! What the benchmarks share.

pub mod grid;

use std::{
    hint::black_box,
    io::{self, Write},
    process,
    time::Instant,
};

use boulder_bop::{
    eater::{Error, Game},
    geometry::Aabb,
};
use broccoli::{
    build::{DefaultSorter, TreeEmbryo},
    num_level,
};

/// The default density at 300 dots.
pub const AREA_PER_BODY: f64 = 800.0;

/// As `println!`, but it ends the program quietly when a reader such as `head` has had enough.
#[macro_export]
macro_rules! row {
    ($($text:tt)*) => { $crate::print_row(&format!($($text)*)) };
}

/// What [`row!`] calls.
pub fn print_row(row: &str) {
    match writeln!(io::stdout(), "{row}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        written => written.expect("standard output can be written"),
    }
}

/// The middle value, or the mean of the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// For the times of ticks. One that builds a tree for several is the slowest of them, so a median would leave it out.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The smallest value.
pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}

/// The result of `work`, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, 1000.0 * start.elapsed().as_secs_f64())
}

/// Does `work` on a pool of so many threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads can be started")
        .install(work)
}

/// Plays tick by tick at the rules' speed, as the window does.
pub fn tick_to_end(game: &mut Game) -> Result<(), Error> {
    while game.outcome().is_none() {
        game.tick(drop)?;
    }
    Ok(())
}

/// Broccoli's default number of bodies in a leaf, and those that make its tree a step deeper and flatter.
pub const BROCCOLI_LEAVES: [usize; 3] = [num_level::DEFAULT_NUMBER_ELEM_PER_NODE, 20, 320];

/// Broccoli's build and pairs, timed. It sorts its input in place, so the copy is made off the clock.
pub fn broccoli_pairs(boxes: &[Aabb], bodies_a_leaf: usize, pairs: &mut Vec<(u32, u32)>) -> f64 {
    let rect = |aabb: &Aabb| broccoli::rect(aabb.min.x, aabb.max.x, aabb.min.y, aabb.max.y);
    let mut items: Vec<_> = boxes.iter().map(rect).zip(0_u32..).collect();
    let levels = num_level::with_num_elem_in_leaf(items.len(), bodies_a_leaf);
    timed(|| {
        let (mut tree, root) = TreeEmbryo::with_num_level(&mut items, levels);
        tree.recurse(root, &mut DefaultSorter);
        tree.finish().find_colliding_pairs(|a, b| pairs.push((a.1, b.1)));
    })
    .1
}
