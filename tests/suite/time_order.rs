//! Hits, meals, bounces and partings are played in one time order, which no tick length, slicing or restore can change.

use std::collections::HashMap;

use bevy::{math::DVec2, prelude::*};
use boulder_bop::{
    eater::{MealRule, Rules, Scene},
    physics::{self, *},
};
use proptest::prelude::*;

use crate::{
    cells::{Thing, act_on_hits, cell_laws, play_until, thing, world_of},
    plugin::same_game,
    reference::{Body, Entry, Kind, Reference, encounter},
    simulation::assert_same_log,
};

const STILL: (f64, f64) = (0.0, 0.0);
const TICKS_A_SECOND: [u32; 4] = [1, 60, 144, 1000];

/// The time of each contact in the first second, and whether it is a meal. It must be the same at each
/// tick length.
fn first_second(set_up: impl Fn(&mut World)) -> Vec<(f64, bool)> {
    let [first, others @ ..] = TICKS_A_SECOND.map(|ticks| {
        let mut world = world_of(cell_laws());
        set_up(&mut world);
        let ends = (1..=ticks).map(|tick| f64::from(tick) / f64::from(ticks));
        let contacts = ends.flat_map(|end| play_until::<Thing>(&mut world, end));
        contacts.map(|contact| (contact.time, contact.meal.is_some())).collect::<Vec<_>>()
    });
    assert!(others.iter().all(|other| *other == first), "{first:?} is not {others:?}");
    first.into_iter().map(|(time, is_meal)| ((time * 1e9).round() / 1e9, is_meal)).collect()
}

#[test]
fn a_cell_is_hit_at_the_size_that_it_has_grown_to() {
    let contacts = first_second(|world| {
        world.spawn(thing(Thing::Cell, STILL, STILL, 4.0));
        world.spawn(thing(Thing::Cell, (1.0, 0.0), STILL, 3.0));
        world.spawn(thing(Thing::Spike, (-50.0, 5.5), (10_000.0, 0.0), 1.0));
    });
    assert_eq!(contacts, [(0.0, true), (0.004_760_208, false)]);
}

#[test]
fn an_eaten_cell_hits_nothing() {
    let contacts = first_second(|world| {
        world.spawn(thing(Thing::Cell, STILL, STILL, 5.0));
        world.spawn(thing(Thing::Cell, (-20.0, 0.0), (100.0, 0.0), 1.0));
        world.spawn(thing(Thing::Spike, (40.0, 0.0), STILL, 1.0));
    });
    assert_eq!(contacts, [(0.14, true)]);
}

/// At 0.25 a small cell reaches a large one, just as a spike reaches the small one.
fn spawn_tie(world: &mut World) {
    world.spawn(thing(Thing::Cell, (7.0, 0.0), STILL, 4.0));
    world.spawn(thing(Thing::Cell, STILL, (4.0, 0.0), 2.0));
    world.spawn(thing(Thing::Spike, (1.0, 4.0), (0.0, -4.0), 1.0));
}

#[test]
fn at_one_instant_a_hit_goes_first_and_the_game_can_prevent_the_meal() {
    assert_eq!(first_second(spawn_tie)[..2], [(0.25, false), (0.25, true)]);

    let despawn_both = |mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>| {
        contacts
            .read()
            .flat_map(|hit| hit.entities)
            .for_each(|body| commands.entity(body).despawn());
    };
    let despawned = first_second(|world| {
        spawn_tie(world);
        act_on_hits(world, despawn_both);
    });
    assert_eq!(despawned, [(0.25, false)]);

    let shrink = |mut contacts: MessageReader<Contact<Thing>>, mut radii: Query<&mut Radius>| {
        for body in contacts.read().filter(|it| it.is_hit()).flat_map(|hit| hit.entities) {
            radii.get_mut(body).unwrap().0 = 0.0;
        }
    };
    let shrunk = first_second(|world| {
        spawn_tie(world);
        act_on_hits(world, shrink);
    });
    assert_eq!(shrunk[..2], [(0.25, false), (0.75, true)]);
}

#[test]
fn a_body_that_is_spawned_at_a_hit_sets_out_from_that_instant() {
    let fire_on = |mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>| {
        for hit in contacts.read().filter_map(|hit| hit.with_first(|kind| kind == Thing::Spike)) {
            commands.entity(hit.entities[0]).despawn();
            commands.spawn(thing(Thing::Spike, (hit.centres[1].x + 3.0, 0.0), (50.0, 0.0), 1.0));
        }
    };
    let contacts = first_second(|world| {
        world.spawn(thing(Thing::Spike, (3.0, 0.0), (50.0, 0.0), 1.0));
        world.spawn_batch([10.0, 20.0, 30.0].map(|x| thing(Thing::Cell, (x, 0.0), STILL, 1.0)));
        act_on_hits(world, fire_on);
    });
    assert_eq!(contacts, [(0.1, false), (0.2, false), (0.3, false)]);
}

#[test]
fn a_body_that_changes_kind_at_a_hit_meets_what_it_used_to_ignore() {
    let become_a_cell = |mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>| {
        for hit in contacts.read().filter_map(|hit| hit.with_first(|kind| kind == Thing::Spike)) {
            commands.entity(hit.entities[0]).insert(Thing::Cell);
            commands.entity(hit.entities[1]).despawn();
        }
    };
    let contacts = first_second(|world| {
        world.spawn(thing(Thing::Spike, (3.0, 0.0), (50.0, 0.0), 1.0));
        world.spawn(thing(Thing::Cell, (10.0, 0.0), STILL, 1.0));
        world.spawn(thing(Thing::Spike, (20.0, 0.0), STILL, 1.0));
        act_on_hits(world, become_a_cell);
    });
    assert_eq!(contacts, [(0.1, false), (0.3, false)]);
}

#[test]
fn a_bystander_that_is_despawned_at_a_hit_has_no_later_one() {
    let contacts = first_second(|world| {
        world.spawn(thing(Thing::Spike, (3.0, 0.0), (50.0, 0.0), 1.0));
        world.spawn(thing(Thing::Cell, (10.0, 0.0), STILL, 1.0));
        let bystander = world.spawn(thing(Thing::Cell, (20.0, 0.0), STILL, 1.0)).id();
        act_on_hits(
            world,
            move |mut commands: Commands, mut hits: MessageReader<Contact<Thing>>| {
                hits.read().for_each(|_| commands.entity(bystander).try_despawn());
            },
        );
    });
    assert_eq!(contacts, [(0.1, false)]);
}

#[test]
fn reactions_that_make_hits_without_end_are_an_error() {
    let mut world = world_of(cell_laws());
    world.spawn_batch([Thing::Cell, Thing::Spike].map(|kind| thing(kind, STILL, STILL, 1.0)));
    act_on_hits(
        &mut world,
        |mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>| {
            for hit in contacts.read() {
                commands.entity(hit.entities[1]).despawn();
                commands.spawn(thing(Thing::Spike, STILL, STILL, 1.0));
            }
        },
    );
    assert_eq!(physics::step(&mut world, 1.0), Err(StepError::EndlessReactions { time: 0.0 }));
}

#[test]
fn a_body_that_a_hit_only_slows_does_not_hit_again() {
    let slow = |mut contacts: MessageReader<Contact<Thing>>, mut bodies: Query<&mut Velocity>| {
        for body in contacts.read().flat_map(|hit| hit.entities) {
            bodies.get_mut(body).unwrap().0 *= 0.9;
        }
    };
    let contacts = first_second(|world| {
        // Rounding leaves some of these just clear of their cell at the instant of the hit.
        for y in (0..20).map(|row| 7.3 * f64::from(row)) {
            world.spawn(thing(Thing::Cell, (0.1, y), STILL, 1.1));
            world.spawn(thing(Thing::Spike, (-9.0 - y, y + 0.3), (313.7, 0.0), 0.7));
        }
        act_on_hits(world, slow);
    });
    assert_eq!(contacts.len(), 20);
}

/// What a game may do to the two bodies of a hit.
const REACTIONS: [fn(Body) -> Option<Body>; 4] = [
    Some,
    |body| (body.kind == Kind::Dot).then_some(body),
    |body| {
        (body.radius > 2.0).then_some(Body {
            radius: 0.7 * body.radius,
            mass: 0.49 * body.mass,
            ..body
        })
    },
    |body| Some(Body { velocity: 0.8 * body.velocity.perp(), ..body }),
];

fn react(
    reaction: fn(Body) -> Option<Body>,
) -> impl Fn(
    Commands,
    MessageReader<Contact<Kind>>,
    Query<(&Position, &mut Velocity, &mut Radius, &mut Mass, &Kind)>,
) {
    move |mut commands, mut contacts, mut bodies| {
        for entity in contacts.read().filter(|it| it.is_hit()).flat_map(|hit| hit.entities) {
            let (position, mut velocity, mut radius, mut mass, &kind) =
                bodies.get_mut(entity).unwrap();
            let body = Body {
                position: position.0,
                velocity: velocity.0,
                radius: radius.0,
                mass: mass.0,
                kind,
            };
            match reaction(body) {
                Some(body) => {
                    (velocity.0, radius.0, mass.0) = (body.velocity, body.radius, body.mass)
                }
                None => commands.entity(entity).try_despawn(),
            }
        }
    }
}

#[derive(Clone, Debug)]
struct MixedGame {
    rules: Rules,
    bodies: Vec<Body>,
    /// None for a game that has no system in the schedule.
    reaction: Option<usize>,
    restitution: f64,
    seconds: f64,
}

/// On a grid, many contacts share an instant, and many only graze.
fn any_mixed_game(is_on_grid: bool) -> impl Strategy<Value = MixedGame> {
    let kind = prop::sample::select(&[Kind::Dot, Kind::Dot, Kind::Spike, Kind::Spike, Kind::Ghost]);
    let snap =
        move |value: f64, step: f64| if is_on_grid { (value / step).ceil() * step } else { value };
    let body = (kind, [0.0..200.0, 0.0..200.0, -100.0..100.0, -100.0..100.0, 0.5..6.0]);
    // The larger crowds have enough spikes for a layer of their own.
    let crowd = prop::collection::vec(body, 2..110);
    let reaction = prop::option::weighted(0.8, 0..REACTIONS.len());
    (crowd, any::<bool>(), prop::sample::select(&[1.0, 32.0]), reaction).prop_map(
        move |(crowd, has_momentum, pace, reaction)| {
            let mut rules = Rules::default();
            (rules.arena, rules.growth, rules.absorb) = (DVec2::splat(200.0), Growth::Area, 1.0);
            rules.meal = if has_momentum { MealRule::Momentum } else { MealRule::Keep };
            let body = |(kind, [x, y, vx, vy, radius]): (Kind, [f64; 5])| {
                let position = DVec2::new(snap(x, 10.0), snap(y, 10.0));
                let velocity = DVec2::new(snap(vx, 64.0), snap(vy, 64.0)) * pace;
                let radius = snap(radius, 5.0);
                Body { position, velocity, radius, mass: radius * radius, kind }
            };
            MixedGame {
                rules,
                bodies: crowd.into_iter().map(body).collect(),
                reaction,
                restitution: 1.0,
                seconds: 3.0 / pace,
            }
        },
    )
}

/// A contact with the two centres, or the time of a parting with the two ids.
type Log = (Vec<(Entry, [DVec2; 2])>, Vec<(f64, [usize; 2])>);

impl MixedGame {
    /// Turns some dots and every ghost into balls. Each bounce magnifies rounding, so two programs agree only briefly.
    fn with_balls(mut self, share_of_time: f64) -> Self {
        for (id, body) in self.bodies.iter_mut().enumerate() {
            if body.kind == Kind::Ghost || body.kind == Kind::Dot && id % 2 == 0 {
                body.kind = Kind::Ball;
            }
        }
        Self { seconds: share_of_time * self.seconds, ..self }
    }

    /// Leaves out each body that begins on an earlier one, once the walls have moved them.
    fn apart(mut self) -> Self {
        let place = |body: &Body| {
            body.position.clamp(DVec2::splat(body.radius), DVec2::splat(200.0 - body.radius))
        };
        for body in std::mem::take(&mut self.bodies) {
            if self
                .bodies
                .iter()
                .all(|it| place(it).distance(place(&body)) > it.radius + body.radius)
            {
                self.bodies.push(body);
            }
        }
        self
    }

    fn reference(&self) -> Reference<'_> {
        let mut reference = Reference::new(&self.rules, &Scene::from_iter([]));
        reference.bodies = self.bodies.iter().cloned().map(Some).collect();
        reference.restitution = self.restitution;
        reference.on_hit = REACTIONS[self.reaction.unwrap_or(0)];
        reference
    }

    fn world(&self) -> World {
        let (mut world, _) = same_game(&self.rules, &self.reference());
        if let Some(reaction) = self.reaction {
            act_on_hits(&mut world, react(REACTIONS[reaction]));
        }
        world
    }

    /// Plays in so many ticks. At the end of tick `restored_at`, it goes on from a snapshot: in a new world if
    /// that is odd, and otherwise after playing to the end and rolling back.
    fn play(&self, ticks: u32, restored_at: Option<u32>) -> Log {
        let (mut world, mut log, mut partings) = (self.world(), Vec::new(), Vec::new());
        for tick in 1..=ticks {
            let mut bodies = world.query::<(Entity, &BodyId)>();
            let ids: HashMap<_, _> =
                bodies.iter(&world).map(|(entity, id)| (entity, id.0)).collect();
            let id = |entity| ids[&entity];
            let mut unread = world.resource::<Messages<Contact<Kind>>>().get_cursor_current();
            physics::step(&mut world, self.seconds * f64::from(tick) / f64::from(ticks)).unwrap();
            log.extend(unread.read(world.resource()).map(|contact| {
                let [a, b] = contact.entities.map(id);
                let mass = contact.meal.map_or(0.0, |it| it.mass) - contact.impulse.unwrap_or(0.0);
                ((contact.time, a, b, mass), contact.centres)
            }));
            let mut parted = world.resource_mut::<Messages<Parting<Kind>>>();
            partings.extend(
                parted.drain().map(|it| (it.time, it.entities.map(|body| id(body) as usize))),
            );
            if restored_at == Some(tick) {
                let snapshot = Snapshot::<Kind>::take(&world);
                if tick % 2 == 1 {
                    world = self.world();
                } else {
                    physics::step(&mut world, self.seconds).unwrap();
                }
                snapshot.restore(&mut world);
            }
        }
        (log, partings)
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_mixed_crowd_plays_as_in_the_plain_reference(
        game in prop_oneof![any_mixed_game(false), any_mixed_game(false).prop_map(|it| it.with_balls(0.25).apart())],
    ) {
        let mut reference = game.reference();
        reference.play_until(game.seconds);
        // Two bodies that turn at each hit can chatter ever faster against a wall. Each program ends that at its own rounding.
        let chatters = |two: &[Entry]| (two[0].1, two[0].2) == (two[1].1, two[1].2) && two[1].3 == 0.0 && two[1].0 - two[0].0 < 1e-7;
        prop_assume!(!reference.log.windows(2).any(chatters));
        let (log, mut partings) = game.play(3, None);
        // A dot that grows into a ball is eased out of it, with a contact that has no impulse.
        let bounces = |a: u32, b: u32| encounter(game.bodies[a as usize].kind, game.bodies[b as usize].kind) == Encounter::Bounce;
        prop_assume!(!log.iter().any(|&((_, a, b, impulse), _)| impulse == 0.0 && bounces(a, b)));
        assert_same_log(&Vec::from_iter(log.into_iter().map(|(entry, _)| entry)), &reference.log, "a mixed crowd");

        prop_assert!(partings.is_sorted_by_key(|&(time, _)| time));
        let mut expected: Vec<_> = reference.partings.iter().filter_map(|&(ids, time)| Some((time?, ids))).collect();
        for list in [&mut partings, &mut expected] {
            list.sort_by_key(|&(_, ids)| ids);
        }
        prop_assert_eq!(partings.len(), expected.len());
        for (found, expected) in partings.into_iter().zip(expected) {
            prop_assert!(found.1 == expected.1 && (found.0 - expected.0).abs() < 1e-6, "{found:?} is not {expected:?}");
        }
    }

    #[test]
    fn a_mixed_crowd_has_the_same_bits_at_any_tick_length_and_after_a_restore(
        game in prop_oneof![any_mixed_game(false), any_mixed_game(true)],
        has_balls: bool,
        restored_at in 1..48_u32,
    ) {
        let game = if has_balls { MixedGame { restitution: 0.8, ..game.with_balls(1.0) } } else { game };
        let whole = game.play(1, None);
        prop_assert_eq!(&whole, &game.play(48, Some(restored_at)));
        prop_assert_eq!(&whole, &game.play(133, None));
    }
}
