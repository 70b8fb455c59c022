//! Whole ticks and whole games: against broccoli, across cores and sizes, and in the hard cases.
//!
//! `scripts/bench engine`

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use benches::{
    AREA_PER_BODY, BROCCOLI_LEAVES, broccoli_pairs, least, mean, median, on_threads, row,
    tick_to_end, timed,
};
use bevy::math::DVec2;
use boulder_bop::{
    eater::{Body, Error, Game, Heading, Rules, Scene, Team},
    geometry::Aabb,
    physics::Growth,
};

/// Counts allocations, and the bytes held.
struct Counting;

static CALLS: AtomicUsize = AtomicUsize::new(0);
static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.fetch_add(1, Relaxed);
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn crowd(dots: u32) -> Rules {
    let mut rules = Rules::default();
    (rules.dots, rules.growth, rules.heading) = (dots, Growth::Area, Heading::Random);
    rules.arena = DVec2::splat((f64::from(dots) * AREA_PER_BODY).sqrt());
    rules
}

fn start(rules: &Rules) -> Result<Game, Error> {
    Game::new(rules, &Scene::random(rules, 1)?)
}

/// What has been measured of one crowd.
struct Trial {
    dots: u32,
    game: Game,
    bytes: usize,
    /// The milliseconds of each tick, on one thread and on two.
    ticks: [Vec<f64>; 2],
    allocations: Vec<f64>,
    /// For each size of leaf.
    broccoli: [Vec<f64>; BROCCOLI_LEAVES.len()],
}

impl Trial {
    fn new(dots: u32) -> Result<Self, Error> {
        let before = HELD.load(Relaxed);
        let mut game = start(&crowd(dots))?;
        on_threads(1, || (0..5).try_for_each(|_| game.tick(drop)))?;
        let bytes = HELD.load(Relaxed) - before;
        Ok(Self {
            dots,
            game,
            bytes,
            ticks: Default::default(),
            allocations: Vec::new(),
            broccoli: Default::default(),
        })
    }

    fn measure(&mut self) -> Result<(), Error> {
        const REPEATS: usize = 7;
        const TICKS: usize = 20;
        for threads in [1, 2] {
            on_threads(threads, || {
                (0..TICKS).try_for_each(|_| {
                    let calls = CALLS.load(Relaxed);
                    let (result, ms) = timed(|| self.game.tick(drop));
                    self.allocations.push((CALLS.load(Relaxed) - calls) as f64);
                    self.ticks[threads - 1].push(ms);
                    result
                })
            })?;
        }
        let aabb = |(_, body): (_, Body)| {
            let radius = Growth::Area.radius(body.mass);
            Aabb {
                min: (body.position - radius).as_vec2(),
                max: (body.position + radius).as_vec2(),
            }
        };
        let boxes: Vec<_> = self.game.bodies().into_iter().map(aabb).collect();
        for (times, leaf) in self.broccoli.iter_mut().zip(BROCCOLI_LEAVES) {
            times.extend((0..REPEATS).map(|_| broccoli_pairs(&boxes, leaf, &mut Vec::new())));
        }
        Ok(())
    }
}

fn ticks() -> Result<(), Error> {
    let mut trials = [Trial::new(10_000)?, Trial::new(100_000)?, Trial::new(1_000_000)?];
    // Taking turns spreads the machine's moods evenly over what is compared.
    for _ in 0..3 {
        trials.iter_mut().try_for_each(Trial::measure)?;
    }
    let mut previous = None;
    for Trial { dots, bytes, ticks, allocations, broccoli, .. } in trials {
        let [one, two] = ticks.map(|times| mean(&times));
        row!("tick of {dots} on one thread,{one:.3},ms");
        row!("tick of {dots} on two threads,{two:.3},ms");
        row!("broccoli alone on those bodies,{:.3},ms", least(broccoli.map(median)));
        row!("allocations in a tick of {dots},{},calls", median(allocations));
        row!("memory at {dots},{},bytes a body", bytes / dots as usize);
        if let Some(previous) = previous.replace(one) {
            row!("tick of {dots} against a tenth as many,{:.1},x", one / previous);
        }
    }
    Ok(())
}

/// The original's method: every frame, move each body and then test it against every other.
fn play_frame_by_frame(scene: &Scene, rules: &Rules) -> usize {
    let mut bodies: Vec<_> = scene
        .bodies()
        .iter()
        .map(|body| (body.position, body.velocity / 60.0, body.mass))
        .collect();
    let mut frames = 0;
    while bodies.len() > 1 && frames < 60 * rules.time_limit as usize {
        frames += 1;
        for (position, step, radius) in &mut bodies {
            *position += *step;
            *step = DVec2::select(position.cmple(DVec2::splat(*radius)), step.abs(), *step);
            *step = DVec2::select(position.cmpge(rules.arena - *radius), -step.abs(), *step);
        }
        for a in 0..bodies.len() {
            for b in 0..bodies.len() {
                let ((here, _, mass), (there, _, prey)) = (bodies[a], bodies[b]);
                if here.distance_squared(there) <= (mass + prey) * (mass + prey)
                    && a != b
                    && mass >= prey
                    && prey > 0.0
                {
                    (bodies[a].2, bodies[b].2) = (mass + rules.absorb * prey, 0.0);
                }
            }
        }
        bodies.retain(|&(.., mass)| mass > 0.0);
    }
    frames
}

fn games() -> Result<(), Error> {
    const BATCH: u64 = 40;
    let mut rules = Rules::default();
    rules.dots = 300;
    let mut game = start(&rules)?;
    let (mut ours, mut original) = (Vec::new(), Vec::new());
    for batch in 0..15 {
        let time = |play: &mut dyn FnMut(Scene) -> Result<(), Error>| {
            let mut seeds = batch * BATCH..(batch + 1) * BATCH;
            let (result, ms) =
                timed(|| seeds.try_for_each(|seed| play(Scene::random(&rules, seed)?)));
            result.map(|()| ms / BATCH as f64)
        };
        ours.push(time(&mut |scene| {
            game.restart(&rules, &scene).and_then(|()| game.finish(drop).map(drop))
        })?);
        original.push(time(&mut |scene| {
            std::hint::black_box(play_frame_by_frame(&scene, &rules));
            Ok(())
        })?);
    }
    let (ours, original) = (median(ours), median(original));
    row!("game of 300 dots,{ours:.3},ms\nthat game by the original's method,{original:.1},ms");
    row!("game of 300 dots against the original,{:.1},x", original / ours);
    Ok(())
}

fn hard_cases() -> Result<(), Error> {
    let mut packed = Rules::default();
    packed.dots = 100_000;
    let mut avalanche = crowd(100_000);
    avalanche.growth = Growth::Linear;
    let mut huge = crowd(100_000);
    (huge.giants, huge.giant_mass) = (1, 1e6);
    let mut fast = crowd(10_000);
    fast.speed = 1000.0;
    let spot =
        Body { position: DVec2::splat(100.0), velocity: DVec2::ZERO, mass: 1.0, team: Team::White };
    let one_spot: Scene = std::iter::repeat_n(spot, 3000).collect();

    for (name, rules, scene) in [
        ("linear avalanche of 100000 in the classic arena", packed, None),
        ("linear avalanche of 100000 at the usual density", avalanche, None),
        ("3000 on one spot", Rules::default(), Some(one_spot)),
        ("one of radius 1000 among 100000", huge, None),
        ("speed 1000 with 10000", fast, None),
    ] {
        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        let mut game = Game::new(&rules, &scene.map_or_else(|| Scene::random(&rules, 1), Ok)?)?;
        let (result, ms) = timed(|| tick_to_end(&mut game));
        result?;
        row!("whole game: {name},{:.2},s", ms / 1000.0);
        row!("peak memory: {name},{},MB", (PEAK.load(Relaxed) - before) / 1_000_000);
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    row!("measure,value,unit");
    games()?;
    ticks()?;
    hard_cases()
}
