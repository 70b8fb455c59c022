//! Questions about where bodies are, against a plain look at every body.

use bevy::{ecs::system::RunSystemOnce, math::DVec2, prelude::*};
use boulder_bop::physics::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::cells::{Thing, cell_laws, thing, world_of};

#[test]
fn every_answer_is_the_plain_one_with_a_tree_or_without() {
    // The largest crowd is dealt into several branches.
    for (count, has_invalid_body) in
        [(0, true), (1, true), (40, true), (900, true), (20_000, false)]
    {
        let (mut world, mut rng) =
            (world_of(cell_laws()), Xoshiro256PlusPlus::seed_from_u64(count.into()));
        let side = 20.0 + 9.0 * f64::from(count).sqrt();
        let mut point = move || DVec2::new(rng.random(), rng.random()) * side;
        let mut cells = Vec::new();
        for id in 0..count {
            let (at, radius) = (point(), 0.5 + 12.0 * (point().x / side).powi(9));
            let kind = if id % 3 == 0 { Thing::Spike } else { Thing::Cell };
            let body = world.spawn((thing(kind, at.into(), (0.0, 0.0), radius), BodyId(id))).id();
            cells.extend((kind == Thing::Cell).then_some((body, at, radius)));
        }
        if has_invalid_body {
            world.spawn(thing(Thing::Cell, (f64::NAN, 0.0), (0.0, 0.0), 1.0));
        }

        let ask = move |space: SpatialQuery<Thing>| {
            let is_cell = |body: Found<Thing>| body.kind == Thing::Cell;
            let entities =
                |found: Vec<Found<Thing>>| Vec::from_iter(found.iter().map(|body| body.entity));
            for question in 0..60 {
                let (from, far, reach) = (point(), point(), f64::from(question % 3) * 4.0);
                let to = if question % 4 == 0 { far.with_y(from.y) } else { far };
                let within = |reach: f64| {
                    Vec::from_iter(
                        cells
                            .iter()
                            .filter(|it| it.1.distance(from) <= it.2 + reach)
                            .map(|it| it.0),
                    )
                };
                assert_eq!(entities(space.at_point(from, is_cell)), within(0.0));
                assert_eq!(entities(space.in_circle(from, reach, is_cell)), within(reach));

                let nearest = |among: &[(Entity, DVec2, f64)]| {
                    let gaps =
                        among.iter().map(|&(body, at, radius)| (at.distance(from) - radius, body));
                    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, body)| body)
                };
                assert_eq!(space.nearest(from, is_cell).map(|body| body.entity), nearest(&cells));

                // The tree is no help with a filter that few bodies pass. It must never see the body that is invalid.
                let few = &cells[cells.len().saturating_sub(4)..];
                let is_among_few = |body: Found<Thing>| {
                    assert!(body.position.is_finite());
                    few.iter().any(|it| it.0 == body.entity)
                };
                assert_eq!(space.nearest(from, is_among_few).map(|body| body.entity), nearest(few));

                let way = (to - from).normalize();
                let entries = cells.iter().filter_map(|&(body, at, radius)| {
                    let half_chord =
                        ((radius + reach).powi(2) - (at - from).perp_dot(way).powi(2)).sqrt();
                    let along = (at - from).dot(way);
                    (along + half_chord >= 0.0 && along - half_chord <= from.distance(to))
                        .then_some(((along - half_chord).max(0.0), body))
                });
                let first = entries.min_by(|a, b| a.0.total_cmp(&b.0));
                let hit = if reach == 0.0 {
                    space.cast_ray(from, to, is_cell)
                } else {
                    space.cast_circle(reach, from, to, is_cell)
                };
                assert_eq!(hit.map(|hit| hit.body.entity), first.map(|(_, body)| body));
                assert!(
                    hit.zip(first)
                        .is_none_or(|(hit, (distance, _))| (hit.distance - distance).abs() < 1e-6
                            && hit.position.abs_diff_eq(from + way * distance, 1e-6))
                );
            }
        };
        world.run_system_once(ask).unwrap();
    }
}

#[test]
fn a_body_that_is_moved_between_two_questions_is_found_where_it_is() {
    let mut world = world_of(cell_laws());
    world.spawn(thing(Thing::Cell, (0.0, 0.0), (0.0, 0.0), 1.0));
    let ask = |mut both: ParamSet<(SpatialQuery<Thing>, Single<&mut Position>)>| {
        [10.0, 20.0].map(|x| {
            both.p1().x = x;
            let space = both.p0();
            (0..40).flat_map(|_| space.at_point(DVec2::new(x, 0.0), |_| true)).count()
        })
    };
    assert_eq!(world.run_system_once(ask).unwrap(), [40, 40]);
}

fn ask(world: &mut World, question: impl Fn(SpatialQuery<Thing>) + Send + Sync + 'static) {
    bevy::ecs::system::RunSystemOnce::run_system_once(world, question).unwrap();
}

#[test]
fn a_cast_can_go_back_from_where_one_stopped_but_not_on() {
    let mut world = world_of(cell_laws());
    world.spawn(thing(Thing::Cell, (300.0, 200.0), (0.0, 0.0), 17.0));
    ask(&mut world, |space| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..1000 {
            let to = DVec2::new(300.0, 200.0);
            let from =
                to + DVec2::from_angle(rng.random_range(0.0..7.0)) * rng.random_range(30.0..900.0);
            let stop = space.cast_circle(5.0, from, to, |_| true).unwrap().position;
            assert_eq!(space.cast_circle(5.0, stop, from, |_| true), None);
            assert!(space.cast_circle(5.0, stop, to, |_| true).unwrap().distance < 1e-9);
        }
    });
}

#[test]
fn a_cast_to_the_largest_number_or_of_a_negative_radius_always_has_the_right_answer() {
    let mut world = world_of(cell_laws());
    world.spawn(thing(Thing::Cell, (100.0, 0.0), (0.0, 0.0), 2.0));
    ask(&mut world, |space| {
        // The later questions have a tree.
        for _ in 0..24 {
            let distance = |radius, x| {
                space
                    .cast_circle(radius, DVec2::ZERO, DVec2::X * x, |_| true)
                    .map(|hit| hit.distance)
            };
            assert_eq!(
                [distance(0.0, f64::MAX), distance(-30.0, 200.0), distance(0.0, f64::MIN)],
                [Some(98.0), Some(98.0), None]
            );
        }
    });
}
