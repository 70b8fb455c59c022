//! The three physics plugins, each set up for the same work.

use bevy::prelude::*;

pub const TICK: f32 = 1.0 / 60.0;
const GRAVITY: Vec2 = Vec2::new(0.0, -980.0);
/// The pile's box, from the origin.
pub const BOX: Vec2 = Vec2::new(800.0, 2000.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Sensors,
    Bouncing,
    /// Balls fall into a box.
    Pile,
    /// Enemies steer at one point.
    Horde,
}

impl Work {
    pub fn is_crowded(self) -> bool {
        matches!(self, Self::Pile | Self::Horde)
    }

    pub fn radius(self) -> f32 {
        if self.is_crowded() { 10.0 } else { 2.0 }
    }

    fn restitution(self) -> f32 {
        match self {
            Self::Sensors | Self::Bouncing => 1.0,
            Self::Pile => 0.5,
            Self::Horde => 0.0,
        }
    }

    fn gravity(self) -> Vec2 {
        if self == Self::Pile { GRAVITY } else { Vec2::ZERO }
    }

    /// The middle and the size of each slab that a peer needs for a box.
    fn walls(self) -> impl Iterator<Item = (Transform, Vec2)> {
        let outside = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y].into_iter();
        let slab = |way: Vec2| (Transform::from_translation(((0.5 + way) * BOX).extend(0.0)), BOX);
        outside.filter(move |_| self == Self::Pile).map(slab)
    }
}

/// The settings of a peer that have no one best value.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// The length that it scales its margins by.
    pub metre: f32,
    /// Whether avian2d makes speculative contacts, which are its guard against tunnelling.
    pub speculates: bool,
    /// avian2d's substeps, or bevy_rapier2d's solver iterations, which are substeps too.
    pub substeps: u32,
}

/// A physics plugin, with the settings under which it is fastest.
pub trait Engine: 'static {
    type Velocity: Component<Mutability = bevy::ecs::component::Mutable>;
    const NAME: &str;

    fn add_plugins(app: &mut App, work: Work, tuning: Tuning);
    fn make_disc(disc: &mut EntityWorldMut, work: Work, at: Vec2, velocity: Vec2);
    fn reverse(velocity: &mut Self::Velocity);
    fn set(velocity: &mut Self::Velocity, to: Vec2);
    /// The pairs that have begun to touch since the last call.
    fn take_contacts(world: &mut World) -> Vec<[Entity; 2]>;
}

pub mod ours {
    use bevy::{math::BVec2, prelude::*};
    use boulder_bop::physics::*;

    use super::{BOX, Engine, TICK, Tuning, Work};

    #[derive(Component, Clone, Copy, PartialEq)]
    pub struct Disc;

    impl Engine for Disc {
        type Velocity = Velocity;
        const NAME: &str = "boulder-bop";

        fn add_plugins(app: &mut App, work: Work, _: Tuning) {
            let encounter = if work == Work::Sensors { Encounter::Hit } else { Encounter::Bounce };
            let restitution = work.restitution().into();
            let mut laws =
                Laws::<Disc>::new(move |_, _| encounter).with_restitution(move |_, _| restitution);
            if work == Work::Pile {
                laws =
                    laws.with_walls(BOX.into(), |_| BVec2::TRUE).with_wall_restitution(restitution);
                let pull = (work.gravity() * TICK).as_dvec2();
                app.add_systems(FixedUpdate, move |mut balls: Query<&mut Velocity>| {
                    balls.iter_mut().for_each(|mut velocity| velocity.0 += pull);
                });
            }
            app.add_plugins((PhysicsPlugin::new(laws), TransformSyncPlugin::<Disc>::default()));
        }

        fn make_disc(disc: &mut EntityWorldMut, work: Work, at: Vec2, velocity: Vec2) {
            disc.insert((
                Disc,
                Position(at.into()),
                Velocity(velocity.into()),
                Radius(work.radius().into()),
            ));
        }

        fn reverse(velocity: &mut Velocity) {
            velocity.0 *= -1.0;
        }

        fn set(velocity: &mut Velocity, to: Vec2) {
            velocity.0 = to.into();
        }

        fn take_contacts(world: &mut World) -> Vec<[Entity; 2]> {
            world.resource_mut::<Messages<Contact<Disc>>>().drain().map(|it| it.entities).collect()
        }
    }
}

pub mod avian {
    use avian2d::{
        collider_tree::ColliderTreeOptimization, physics_transform::PhysicsTransformConfig,
        prelude::*,
    };
    use bevy::prelude::*;

    use super::{Engine, Tuning, Work};

    pub struct Avian;

    fn surface(work: Work) -> impl Bundle {
        (Restitution::new(work.restitution()), Friction::ZERO)
    }

    impl Engine for Avian {
        type Velocity = LinearVelocity;
        const NAME: &str = "avian2d";

        fn add_plugins(app: &mut App, work: Work, tuning: Tuning) {
            let default_speculative_margin = if tuning.speculates { f32::MAX } else { 0.0 };
            app.add_plugins(PhysicsPlugins::default().with_length_unit(tuning.metre))
                .insert_resource(NarrowPhaseConfig { default_speculative_margin, ..default() })
                // Like ours, it only writes `Transform`.
                .insert_resource(PhysicsTransformConfig {
                    propagate_before_physics: false,
                    transform_to_position: false,
                    position_to_transform: true,
                    transform_to_collider_scale: false,
                })
                .insert_resource(ColliderTreeOptimization {
                    optimize_in_place: true,
                    use_async_tasks: false,
                    ..default()
                })
                .insert_resource(SubstepCount(tuning.substeps))
                .insert_resource(Gravity(work.gravity()));
            for (place, size) in work.walls() {
                let slab = (RigidBody::Static, Collider::rectangle(size.x, size.y));
                app.world_mut().spawn((
                    slab,
                    Position(place.translation.xy()),
                    place,
                    surface(work),
                ));
            }
        }

        fn make_disc(disc: &mut EntityWorldMut, work: Work, at: Vec2, velocity: Vec2) {
            let settings = (CollisionEventsEnabled, SleepingDisabled);
            disc.insert((
                Collider::circle(work.radius()),
                Position(at),
                LinearVelocity(velocity),
                settings,
            ));
            match work {
                Work::Sensors => disc.insert((RigidBody::Kinematic, Sensor)),
                _ => disc.insert((RigidBody::Dynamic, surface(work))),
            };
        }

        fn reverse(velocity: &mut LinearVelocity) {
            velocity.0 *= -1.0;
        }

        fn set(velocity: &mut LinearVelocity, to: Vec2) {
            velocity.0 = to;
        }

        fn take_contacts(world: &mut World) -> Vec<[Entity; 2]> {
            world
                .resource_mut::<Messages<CollisionStart>>()
                .drain()
                .map(|it| [it.collider1, it.collider2])
                .collect()
        }
    }
}

pub mod rapier {
    use bevy::prelude::*;
    use bevy_rapier2d::prelude::*;

    use super::{Engine, TICK, Tuning, Work};

    pub struct Rapier;

    fn surface(work: Work) -> impl Bundle {
        (Restitution::new(work.restitution()), Friction::new(0.0))
    }

    impl Engine for Rapier {
        type Velocity = Velocity;
        const NAME: &str = "bevy_rapier2d";

        fn add_plugins(app: &mut App, work: Work, tuning: Tuning) {
            let quicken = move |mut context: Single<(
                &mut RapierContextSimulation,
                &mut RapierConfiguration,
            )>| {
                context.0.integration_parameters.num_solver_iterations = tuning.substeps as usize;
                context.0.integration_parameters.max_ccd_substeps = 0;
                // Its default limit would slow the fast discs.
                context.0.integration_parameters.normalized_max_linear_velocity = f32::MAX;
                context.1.gravity = work.gravity();
            };
            app.insert_resource(TimestepMode::Fixed { dt: TICK, substeps: 1 })
                .add_plugins(
                    RapierPhysicsPlugin::<NoUserData>::default()
                        .with_length_unit(tuning.metre)
                        .in_fixed_schedule(),
                )
                .add_systems(Startup, quicken);
            for (place, size) in work.walls() {
                let slab = Collider::cuboid(size.x / 2.0, size.y / 2.0);
                app.world_mut().spawn((slab, place, surface(work)));
            }
        }

        fn make_disc(disc: &mut EntityWorldMut, work: Work, _: Vec2, velocity: Vec2) {
            disc.insert((
                Collider::ball(work.radius()),
                Velocity::linear(velocity),
                ActiveEvents::COLLISION_EVENTS,
            ));
            match work {
                Work::Sensors => disc.insert((
                    RigidBody::KinematicVelocityBased,
                    Sensor,
                    ActiveCollisionTypes::all(),
                )),
                _ => disc.insert((RigidBody::Dynamic, surface(work))),
            };
        }

        fn reverse(velocity: &mut Velocity) {
            velocity.linear *= -1.0;
        }

        fn set(velocity: &mut Velocity, to: Vec2) {
            velocity.linear = to;
        }

        fn take_contacts(world: &mut World) -> Vec<[Entity; 2]> {
            let started = |event| match event {
                CollisionEvent::Started(a, b, _) => Some([a, b]),
                CollisionEvent::Stopped(..) => None,
            };
            world.resource_mut::<Messages<CollisionEvent>>().drain().filter_map(started).collect()
        }
    }
}
