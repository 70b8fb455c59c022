//! Whole frames of a Bevy app, on one thread, beside avian2d and bevy_rapier2d.
//!
//! `scripts/bench peers`

mod engines;

use std::collections::HashSet;

use benches::{AREA_PER_BODY, mean, on_threads, row, timed};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::engines::{BOX, Engine, TICK, Tuning, Work, avian, ours, rapier};

const WARM_UP_ROUNDS: usize = 2;
const ROUNDS: usize = 10;
const TICKS_A_ROUND: usize = 10;
/// A crowd has four seconds to gather, and is then watched for two.
const CROWD_ROUNDS: [usize; 2] = [24, 12];
const HORDE_SPEED: f32 = 100.0;

type Pairs = HashSet<[usize; 2]>;

/// Which disc an entity is, in every contender's world.
#[derive(Component)]
struct Number(usize);

fn steer<E: Engine>(mut enemies: Query<(&Transform, &mut E::Velocity)>) {
    for (place, mut velocity) in &mut enemies {
        E::set(&mut velocity, -HORDE_SPEED * place.translation.xy().normalize_or_zero());
    }
}

struct Contender {
    name: &'static str,
    tuning: Tuning,
    app: App,
    turn_round: fn(&mut World),
    take_contacts: fn(&mut World) -> Vec<[Entity; 2]>,
    times: Vec<f64>,
    /// Each pair that has touched.
    pairs: Pairs,
}

impl Contender {
    fn new<E: Engine>(work: Work, tuning: Tuning, discs: &[(Vec2, Vec2)]) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin))
            // Everything moves, so Bevy need not look for what has not.
            .insert_resource(StaticTransformOptimizations::Disabled)
            .insert_resource(Time::<Fixed>::from_seconds(TICK.into()))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        E::add_plugins(&mut app, work, tuning);
        if work == Work::Horde {
            app.add_systems(FixedUpdate, steer::<E>);
        }
        app.finish();
        app.cleanup();
        app.update();
        for (number, &(at, velocity)) in discs.iter().enumerate() {
            let mut disc = app
                .world_mut()
                .spawn((Number(number), Transform::from_translation(at.extend(0.0))));
            E::make_disc(&mut disc, work, at, velocity);
        }
        let turn_round = |world: &mut World| {
            world
                .query::<&mut E::Velocity>()
                .iter_mut(world)
                .for_each(|mut velocity| E::reverse(&mut velocity));
        };
        Self {
            name: E::NAME,
            tuning,
            app,
            turn_round,
            take_contacts: E::take_contacts,
            times: Vec::new(),
            pairs: HashSet::new(),
        }
    }

    fn play(&mut self, is_measured: bool) {
        for _ in 0..TICKS_A_ROUND {
            let ((), ms) = timed(|| self.app.update());
            let world = self.app.world_mut();
            let contacts = (self.take_contacts)(world);
            if is_measured {
                self.times.push(ms);
                let number = |disc| world.get::<Number>(disc).map(|number| number.0);
                let numbers = contacts.iter().filter_map(|&[a, b]| number(a).zip(number(b)));
                self.pairs.extend(numbers.map(|(a, b)| [a.min(b), a.max(b)]));
            }
        }
    }

    fn least_distance(&mut self) -> f32 {
        let world = self.app.world_mut();
        let mut discs = world.query_filtered::<&Transform, With<Number>>();
        let places = Vec::from_iter(discs.iter(world).map(|place| place.translation.xy()));
        let pairs = places.iter().enumerate().flat_map(|(b, &there)| {
            places[..b].iter().map(move |here| here.distance_squared(there))
        });
        pairs.fold(f32::INFINITY, f32::min).sqrt()
    }
}

/// The pairs that begin to touch on a round or on its way back, if all go straight.
fn true_pairs(discs: &[(Vec2, Vec2)]) -> Pairs {
    let meet = |&[a, b]: &[usize; 2]| {
        let start = discs[a].0.as_dvec2() - discs[b].0.as_dvec2();
        let shift = (discs[a].1.as_dvec2() - discs[b].1.as_dvec2())
            * f64::from(TICK)
            * TICKS_A_ROUND as f64;
        let touch_at = |share: f64| {
            (start + shift * share).length() <= f64::from(2.0 * Work::Sensors.radius())
        };
        let nearest = (-start.dot(shift) / shift.length_squared()).clamp(0.0, 1.0);
        touch_at(nearest) && !(touch_at(0.0) && touch_at(1.0))
    };
    (0..discs.len()).flat_map(|b| (0..b).map(move |a| [a, b])).filter(meet).collect()
}

fn compare(work: Work, count: usize, speed: f32) {
    let (mut rng, side) =
        (Xoshiro256PlusPlus::seed_from_u64(1), (count as f64 * AREA_PER_BODY).sqrt() as f32);
    let disc = |_| {
        let heading = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
        (Vec2::new(rng.random(), rng.random()) * side, heading * speed)
    };
    let discs: Vec<_> = (0..count).map(disc).collect();
    let plain = Tuning { metre: 1.0, speculates: false, substeps: 1 };
    let mut contenders = vec![Contender::new::<ours::Disc>(work, plain, &discs)];
    // With fast bouncing discs, this setting takes many minutes.
    if work == Work::Sensors {
        let tuning = Tuning { speculates: true, ..plain };
        contenders.push(Contender::new::<avian::Avian>(work, tuning, &discs));
    }
    for tuning in [1.0, 20.0, 100.0].map(|metre| Tuning { metre, ..plain }) {
        contenders.push(Contender::new::<avian::Avian>(work, tuning, &discs));
        contenders.push(Contender::new::<rapier::Rapier>(work, tuning, &discs));
    }
    // Taking turns spreads the machine's moods evenly over the contenders.
    for round in 0..WARM_UP_ROUNDS + ROUNDS {
        for contender in &mut contenders {
            contender.play(round >= WARM_UP_ROUNDS);
            // Every disc goes back, so that the crowd needs no walls.
            (contender.turn_round)(contender.app.world_mut());
        }
    }
    // Bouncing discs soon go their own ways in each engine, so only sensors have one right answer.
    let truth = (work == Work::Sensors).then(|| true_pairs(&discs));
    for Contender { name, tuning: Tuning { metre, speculates, .. }, times, pairs, .. } in
        &contenders
    {
        let counts = truth.as_ref().map_or(",,".into(), |truth| {
            let (missed, false_ones) = (truth.difference(pairs), pairs.difference(truth));
            format!("{},{},{}", truth.len(), missed.count(), false_ones.count())
        });
        let ms = mean(times);
        row!("{work:?},{count},{speed},{name},{metre},{speculates},{ms:.3},{counts}");
    }
}

/// Bodies that press on each other. A peer's overlap depends on its substeps, so it plays with few and with many.
fn compare_crowded(work: Work, count: u32) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (across, corner) = match work {
        Work::Pile => ((BOX.x / 25.0) as u32, Vec2::ZERO),
        _ => (count.isqrt(), Vec2::splat(-12.5 * count.isqrt() as f32)),
    };
    let discs = Vec::from_iter((0..count).map(|place| {
        let cell = UVec2::new(place % across, place / across).as_vec2();
        (corner + 25.0 * (cell + 0.5) + Vec2::X * rng.random_range(-2.0..2.0), Vec2::ZERO)
    }));
    let plain = Tuning { metre: 2.0 * work.radius(), speculates: true, substeps: 1 };
    let mut contenders = vec![Contender::new::<ours::Disc>(work, plain, &discs)];
    for tuning in [1, 4, 8].map(|substeps| Tuning { substeps, ..plain }) {
        contenders.push(Contender::new::<avian::Avian>(work, tuning, &discs));
        contenders.push(Contender::new::<rapier::Rapier>(work, tuning, &discs));
    }
    let mut overlaps = vec![0.0_f32; contenders.len()];
    for round in 0..CROWD_ROUNDS[0] + CROWD_ROUNDS[1] {
        for (contender, worst) in contenders.iter_mut().zip(&mut overlaps) {
            contender.play(round >= CROWD_ROUNDS[0]);
            if round >= CROWD_ROUNDS[0] {
                *worst = worst.max(1.0 - contender.least_distance() / (2.0 * work.radius()));
            }
        }
    }
    for (Contender { name, tuning, times, .. }, overlap) in contenders.iter().zip(overlaps) {
        let ms = mean(times);
        row!("{work:?},{count},{name},{},{ms:.3},{overlap:.3}", tuning.substeps);
    }
}

fn main() {
    row!("work,discs,contender,substeps,ms,worst_overlap");
    for (work, count) in [(Work::Pile, 1000), (Work::Horde, 3000)] {
        on_threads(1, || compare_crowded(work, count));
    }
    row!("work,discs,speed,contender,metre,speculates,ms,true_pairs,missed,false");
    for work in [Work::Sensors, Work::Bouncing] {
        for count in [1000, 10_000] {
            for speed in [60.0, 1200.0] {
                on_threads(1, || compare(work, count, speed));
            }
        }
    }
}
