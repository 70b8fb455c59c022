//! What ordinary Bevy programs do to bodies, and the result that their authors would expect.

use bevy::{
    ecs::{entity_disabling::Disabled, system::RunSystemOnce},
    math::{BVec2, DVec2},
    prelude::*,
};
use boulder_bop::physics::{self, *};

use crate::cells::{Thing, Thing::*, cell_laws, play_until, thing, world_of};

fn boxed() -> Laws<Thing> {
    cell_laws().with_walls(DVec2::splat(1000.0), |_| BVec2::TRUE)
}
const STILL: (f64, f64) = (0.0, 0.0);

fn spawn_runner(world: &mut World) -> Entity {
    world.spawn(thing(Spike, (100.0, 900.0), (10.0, 0.0), 1.0)).id()
}

fn x(world: &World, body: Entity) -> f64 {
    world.get::<Position>(body).unwrap().x
}

fn ids(world: &World, bodies: &[Entity]) -> Vec<u32> {
    bodies.iter().map(|&body| world.get::<BodyId>(body).unwrap().0).collect()
}

#[test]
fn a_missing_mass_follows_the_radius_until_the_game_writes_one() {
    for (growth, grown) in [(Growth::Area, 5.0), (Growth::Linear, 7.0)] {
        let mut world = world_of(cell_laws().with_growth(growth, 1.0));
        world.spawn((Cell, Radius(3.0)));
        let eater = world.spawn((Cell, Radius(4.0))).id();
        physics::step(&mut world, 1.0).unwrap();
        assert_eq!(world.get(eater), Some(&Radius(grown)));

        world.entity_mut(eater).insert(Radius(2.0));
        physics::step(&mut world, 2.0).unwrap();
        assert_eq!(world.get(eater), Some(&Mass(growth.mass(2.0))));
        world.entity_mut(eater).insert((Radius(6.0), Mass(1.0)));
        physics::step(&mut world, 3.0).unwrap();
        assert_eq!(world.get(eater), Some(&Mass(1.0)));
    }
}

#[test]
fn an_impossible_body_is_set_aside_once_until_it_is_mended_and_the_rest_go_on() {
    #[derive(Resource, Default)]
    struct Named(usize);

    for (at, speed, radius, cause) in [
        (f64::NAN, 0.0, 1.0, SetAside::InvalidNumber),
        (5.0, f64::NAN, 1.0, SetAside::InvalidNumber),
        (5.0, f64::INFINITY, 1.0, SetAside::InvalidNumber),
        (5.0, 0.0, -1.0, SetAside::InvalidNumber),
        (5.0, 1e20, 1.0, SetAside::TooFast),
        (5.0, 999e6, 1.0, SetAside::TooFast),
    ] {
        let mut world = world_of(boxed());
        world.init_resource::<Named>();
        world.add_observer(|_: On<Insert, SetAside>, mut named: ResMut<Named>| named.0 += 1);
        let body = world.spawn(thing(Cell, (at, 5.0), (speed, 0.0), radius)).id();
        let runner = spawn_runner(&mut world);
        (1..=3).for_each(|second| physics::step(&mut world, second.into()).unwrap());
        assert_eq!((world.get(body), world.resource::<Named>().0), (Some(&cause), 1));
        assert_eq!(x(&world, runner), 130.0);

        world.entity_mut(body).insert(thing(Cell, (5.0, 5.0), (1.0, 0.0), 1.0));
        physics::step(&mut world, 4.0).unwrap();
        assert_eq!((world.get::<SetAside>(body), x(&world, body)), (None, 6.0));
    }
}

#[test]
fn a_body_with_no_valid_mass_is_set_aside_at_its_first_meal() {
    let mut world = world_of(cell_laws());
    let sound = world.spawn(thing(Cell, STILL, STILL, 1.0)).id();
    let body = world.spawn(thing(Cell, (-4.0, 0.0), (1.0, 0.0), 1.0)).insert(Mass(f64::NAN)).id();
    assert_eq!(play_until::<Thing>(&mut world, 9.0), []);
    assert_eq!((world.get(body), x(&world, body)), (Some(&SetAside::InvalidNumber), -2.0));
    world.entity_mut(body).insert(Mass(0.5));
    assert_eq!(play_until::<Thing>(&mut world, 10.0)[0].entities, [sound, body]);
}

#[test]
fn a_body_that_no_wall_turns_may_have_any_speed() {
    let mut world =
        world_of(cell_laws().with_walls(DVec2::splat(1e3), |it| BVec2::splat(it == Cell)));
    world.spawn(thing(Cell, (500.0, 5.0), (0.0, 9.0), 2.0));
    world.spawn(thing(Spike, (0.0, 5.0), (1e20, 0.0), 1.0));
    assert_eq!(play_until::<Thing>(&mut world, 1.0).len(), 1);
}

#[test]
fn a_body_wider_than_its_box_stays_midway_and_an_endless_tick_is_refused() {
    let mut world = world_of(boxed());
    let body = world.spawn(thing(Cell, (5.0, 5.0), (9.0, 9.0), 600.0)).id();
    assert_eq!(physics::step(&mut world, f64::NAN), Err(StepError::EndlessTick));
    assert_eq!(physics::step(&mut world, 1.0), Ok(()));
    assert_eq!(world.get(body), Some(&Position(DVec2::splat(500.0))));
}

#[test]
fn what_a_kind_requires_is_used_even_by_way_of_another_component() {
    #[derive(Component, Default)]
    #[require(Velocity(DVec2::X))]
    struct Drifting;

    #[derive(Component, Clone, Copy, PartialEq)]
    #[require(Radius(3.0), Drifting)]
    struct Ball;

    let mut world = world_of(Laws::<Ball>::new(|_, _| Encounter::Meal));
    let ball = world.spawn(Ball).id();
    physics::step(&mut world, 2.0).unwrap();
    assert_eq!((world.get(ball), x(&world, ball)), (Some(&Radius(3.0)), 2.0));
}

#[test]
fn a_system_and_a_body_that_come_before_the_plugin_are_kept() {
    #[derive(Resource, Default)]
    struct HasRun(bool);

    let mut app = App::empty();
    app.init_resource::<HasRun>().add_systems(Physics, |mut ran: ResMut<HasRun>| ran.0 = true);
    let early = app.world_mut().spawn((Spike, Velocity(DVec2::X))).id();
    let world = app.add_plugins(PhysicsPlugin::manual(cell_laws())).world_mut();
    let late = world.spawn((Cell, Velocity(DVec2::X))).id();
    assert_eq!([1.0, 2.0].map(|second| play_until::<Thing>(world, second).len()), [1, 0]);
    assert!(world.resource::<HasRun>().0);
    assert_eq!(
        ([x(world, early), x(world, late)], ids(world, &[early, late])),
        ([2.0; 2], vec![0, 1])
    );
}

#[test]
fn bodies_move_and_touch_beside_a_sparse_disabling_component_or_with_a_sparse_kind() {
    #[derive(Component, Clone, Copy, PartialEq)]
    #[component(storage = "SparseSet")]
    struct Sparse;

    let mut world = world_of(cell_laws());
    world.register_disabling_component::<Sparse>();
    let [runner, asleep] = [(); 2].map(|()| spawn_runner(&mut world));
    world.entity_mut(asleep).insert(Sparse);
    world.spawn(thing(Cell, (105.0, 900.0), STILL, 1.0));
    assert_eq!(play_until::<Thing>(&mut world, 1.0).len(), 1);
    assert_eq!([x(&world, runner), x(&world, asleep)], [110.0, 100.0]);
    assert_eq!(ids(&world, &[runner, asleep]), [0, 1]);

    let mut world = world_of(Laws::<Sparse>::new(|_, _| Encounter::Hit));
    world.spawn_batch(
        [1.0, -1.0].map(|way| thing(Sparse, (9.0 * way, 0.0), (-9.0 * way, 0.0), 1.0)),
    );
    assert_eq!(play_until::<Sparse>(&mut world, 1.0).len(), 1);
}

#[test]
fn ids_and_so_ties_go_by_order_of_spawning() {
    let mut world = world_of(cell_laws());
    // The plainer archetype exists first, and entities are reused from the last one freed.
    for body in [(); 3].map(|()| world.spawn(thing(Cell, STILL, STILL, 1.0)).id()) {
        world.despawn(body);
    }
    let first = world.spawn((thing(Cell, STILL, STILL, 1.0), Name::new("first"))).id();
    let second = world.spawn(thing(Cell, STILL, STILL, 1.0)).id();
    let mut copy = world_of(cell_laws());
    world.entity_mut(first).insert(Position(DVec2::X));
    Snapshot::<Thing>::take(&world).restore(&mut copy);
    assert_eq!(play_until::<Thing>(&mut world, 1.0)[0].entities, [first, second]);
    assert_eq!(play_until::<Thing>(&mut copy, 1.0)[0].centres[0], DVec2::X);
}

#[test]
fn a_clone_and_a_copied_id_get_ids_and_hits_of_their_own() {
    let mut world = world_of(cell_laws());
    world.spawn((thing(Cell, (100.0, 900.0), STILL, 50.0), BodyId(u32::MAX)));
    let spike = spawn_runner(&mut world);
    assert_eq!(play_until::<Thing>(&mut world, 1.0).len(), 1);
    let clone = world.entity_mut(spike).clone_and_spawn();
    let copy = world.spawn((thing(Spike, (100.0, 900.0), STILL, 1.0), BodyId(0))).id();
    assert_eq!(play_until::<Thing>(&mut world, 2.0).len(), 2);
    assert_eq!(ids(&world, &[spike, clone, copy]), [0, 1, 2]);
}

#[test]
fn a_body_with_a_despawned_ones_id_has_hits_of_its_own() {
    let mut world = world_of(cell_laws());
    world.spawn((thing(Cell, STILL, STILL, 5.0), BodyId(0)));
    for second in [1.0, 2.0] {
        let spike = world.spawn((thing(Spike, STILL, STILL, 1.0), BodyId(1))).id();
        assert_eq!(play_until::<Thing>(&mut world, second).len(), 1);
        world.despawn(spike);
    }
}

#[test]
fn a_pooled_entity_that_sat_out_a_reset_gets_an_id_of_its_own() {
    let mut world = world_of(cell_laws());
    let pooled = spawn_runner(&mut world);
    physics::step(&mut world, 1.0).unwrap();
    world.entity_mut(pooled).remove::<Thing>();
    physics::reset(&mut world, cell_laws());
    let fresh = spawn_runner(&mut world);
    physics::step(&mut world, 1.0).unwrap();
    world.entity_mut(pooled).insert(Spike);
    physics::step(&mut world, 2.0).unwrap();
    assert_eq!(ids(&world, &[fresh, pooled]), [0, 1]);
}

#[test]
fn snapshots_and_resets_include_new_and_disabled_bodies() {
    let mut world = world_of(cell_laws());
    world.spawn((Spike, Velocity(DVec2::X)));
    let disabled = world.spawn((Spike, Velocity(DVec2::X), Disabled)).id();
    let snapshot = Snapshot::<Thing>::take(&world);
    physics::reset(&mut world, cell_laws());
    assert!(world.get_entity(disabled).is_err());

    snapshot.restore(&mut world);
    physics::step(&mut world, 1.0).unwrap();
    let mut bodies = world.query::<(&BodyId, &Position, Has<Disabled>)>();
    let bodies = bodies.iter(&world).sort::<&BodyId>().map(|(id, at, is_off)| (id.0, at.x, is_off));
    assert_eq!(Vec::from_iter(bodies), [(0, 1.0, false), (1, 0.0, true)]);
}

#[test]
fn an_eaten_parent_takes_its_decorations_and_leaves_its_bodies() {
    let mut world = world_of(cell_laws());
    world.spawn(thing(Cell, STILL, STILL, 2.0));
    let parent = world.spawn(thing(Cell, STILL, STILL, 1.0)).id();
    let decoration = world.spawn(ChildOf(parent)).id();
    let [child, grandchild] = [(); 2].map(|()| spawn_runner(&mut world));
    world.entity_mut(child).insert(ChildOf(parent));
    world.entity_mut(grandchild).insert(ChildOf(decoration));
    physics::step(&mut world, 1.0).unwrap();
    assert!(world.get_entity(parent).is_err() && world.get_entity(decoration).is_err());
    assert_eq!([x(&world, child), x(&world, grandchild)], [110.0; 2]);
}

#[test]
fn courses_meet_in_the_future_or_now_and_never_in_the_past() {
    let mut world = world_of(cell_laws());
    let post = world.spawn(thing(Spike, (122.0, 900.0), STILL, 1.0)).id();
    let runner = spawn_runner(&mut world);
    let meetings = [1.0, 2.25, 3.0].map(|time| {
        physics::step(&mut world, time).unwrap();
        let meets = move |courses: Courses<Thing>| courses.get(post)?.meets(&courses.get(runner)?);
        world.run_system_once(meets).unwrap()
    });
    assert_eq!(meetings, [Some(2.0), Some(2.25), None]);
}

#[test]
fn laws_that_answer_for_one_order_hold_for_both() {
    let laws: [Laws<Thing>; 2] = [
        Laws::new(|a, b| if (a, b) == (Spike, Cell) { Encounter::Hit } else { Encounter::Nothing }),
        Laws::new(|a, b| if (a, b) == (Spike, Cell) { Encounter::Hit } else { Encounter::Meal }),
    ];
    for laws in laws {
        for kinds in [[Spike, Cell], [Cell, Spike]] {
            let mut world = world_of(laws.clone());
            world.spawn_batch(kinds.map(|kind| thing(kind, STILL, STILL, 1.0)));
            let contacts = play_until::<Thing>(&mut world, 1.0);
            assert!(matches!(contacts[..], [Contact { meal: None, .. }]), "{contacts:?}");
        }
    }
}

#[test]
fn an_eater_at_its_cap_takes_the_momentum_of_only_what_it_keeps() {
    let mut world = world_of(cell_laws().with_momentum().with_max_mass(|_| 20.0));
    let eater = world.spawn(thing(Cell, (0.0, 0.0), (0.0, 0.0), 4.0)).id();
    world.spawn(thing(Cell, (-17.0, 0.0), (100.0, 0.0), 3.0));
    play_until::<Thing>(&mut world, 1.0);
    assert_eq!(
        (world.get(eater), world.get::<Velocity>(eater).unwrap().x),
        (Some(&Mass(20.0)), 20.0)
    );
}
