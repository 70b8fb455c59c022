//! Circles that miss no hit or meal at any speed, as a Bevy plugin. The [crate's page](crate) has an example.
//!
//! A *body* is an entity with a [kind](BodyKind). Its [`Position`], [`Velocity`], [`Radius`], [`Mass`] and
//! kind are the source of truth: any system may write them, spawn a body or despawn one, and the next tick
//! goes on from there. [`Laws`] say what bounces, eats or hits, and each touch is reported as a [`Contact`].
//!
//! A tick is played in one or more sub-steps, called *slices*. Each moves the bodies, finds what will touch, and
//! resolves those contacts in time order. No result depends on the tick's length, or on how it was sliced.
//!
//! # Acting on a hit as it happens
//!
//! Contacts that are read after the tick tell what happened, and by then a body that was hit may have
//! eaten or hit something else. To act first, add a system to [`Physics`], between
//! [`CircleOverlap`](PhysicsSystems::CircleOverlap) and [`Eating`](PhysicsSystems::Eating):
//!
//! ```
//! # use bevy::{math::DVec2, prelude::*};
//! # use boulder_bop::physics::*;
//! # #[derive(Component, Clone, Copy, PartialEq)]
//! # enum Thing { Bullet, Balloon }
//! fn spend_bullets(mut commands: Commands, mut contacts: MessageReader<Contact<Thing>>) {
//!     let hits = contacts.read().filter(|contact| contact.is_hit());
//!     for hit in hits.filter_map(|hit| hit.with_first(|kind| kind == Thing::Bullet)) {
//!         commands.entity(hit.entities[0]).try_despawn();
//!     }
//! }
//!
//! let laws = Laws::<Thing>::new(|a, b| if a == b { Encounter::Nothing } else { Encounter::Hit });
//! let mut app = App::new();
//! app.add_plugins(PhysicsPlugin::manual(laws)).add_systems(
//!     Physics,
//!     spend_bullets.after(PhysicsSystems::CircleOverlap).before(PhysicsSystems::Eating),
//! );
//!
//! // The bullet would pass both balloons in one tick, and is gone at the first.
//! let world = app.world_mut();
//! world.spawn((Thing::Bullet, Velocity(DVec2::new(1e6, 0.0))));
//! world.spawn_batch([10.0, 20.0].map(|x| (Thing::Balloon, Position(DVec2::X * x), Radius(1.0))));
//! step(world, 1.0)?;
//! assert_eq!(world.resource::<Messages<Contact<Thing>>>().len(), 1);
//! # Ok::<(), StepError>(())
//! ```
//!
//! The schedule then runs again for each instant that has a hit or a bounce, and the system sees the two bodies as
//! they are at that instant. It may write them, despawn any body or spawn a new one, and that counts from
//! that instant, at any tick length.
//!
//! - It sees a bounce once that is played. It reads meals too, but only with the next hit or the slice's end.
//! - Every other body already shows the slice's end, [`Clock::now`], and [`Courses`] give its place at the
//!   hit. Write to such a body, or disable or enable it, after the tick, since here the effect would
//!   depend on the slicing.
//! - A body that shrinks at a hit parts from the other, which hits it again if it flies on.
//! - A spawn, or a change of kind or [`Flat`], ends the slice, and so costs a new quadtree.
//!
//! # Bodies at rest
//!
//! Bounces that lose energy come ever faster in a pile or a crowd. So once two such bodies have each bounced four
//! times in quick succession, they *rest*. So do two that overlap. Bodies at rest are solved together, whenever the game
//! has written one and at least 50 times a game second. That stops them closing, and eases them out of any overlap.
//!
//! - Each pair has one [`Contact`] as its touch begins, and a [`Parting`] once its gap is a tenth of the smaller diameter.
//!   Both have the time of a solve. Act on them after the tick, since they are not shown as they happen.
//! - A knock at over six diameters a second is still an exact bounce, unless the two already bear a load. So is any with
//!   a body in flight, and any that is elastic. A wall that a pile leans on holds it, whatever its restitution.
//! - A body with nowhere to go, as between a wall and an infinite mass, is overlapped until it slips out. That is one
//!   with 24 lossy bounces in a fiftieth of a second, each within a quarter of a diameter of the last. From the 17th
//!   they keep no energy.
//! - There is no friction, so a heap of balls on a flat floor spreads.
//!
//! # Hierarchies
//!
//! A [`Position`] is never relative to a parent, and a child body moves by its own [`Velocity`]. When the
//! core despawns a body, in a meal or a [`reset`], its descendants go too, except that any body among them
//! is detached and plays on.

mod admission;
mod bodies;
mod bouncing;
mod circle_overlap;
mod crowd;
mod eating;
mod hierarchy;
mod hits;
mod kept_tree;
mod movement;
mod observers;
mod quadtree_rebuild;
mod resting;
mod rounds;
mod snapshot;
mod stepper;
mod time;
mod views;
mod wall_bounce;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};

#[cfg(feature = "commands")]
pub(crate) use self::time::{clock::MAX_CONTACTS, pacing::is_still};
pub use self::{
    bodies::components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
    bodies::flat::Flat,
    bodies::laws::{Detection, Encounter, Growth, Laws},
    bodies::messages::{Contact, Meal, NearMiss, Parting, WallContact},
    crowd::{BroadPhase, touching::TouchQuery},
    observers::{ObserveContacts, Touched},
    snapshot::{Snapshot, reset, set_laws},
    stepper::{Physics, PhysicsPaused, end_frame, step, step_slice},
    time::clock::{Clock, StepError},
    views::{
        course::{Course, Courses},
        spatial_query::{CastHit, Found, SpatialQuery},
        transform_sync::{TransformSync, TransformSyncPlugin},
    },
};
use self::{
    stepper::{CoreSystems, is_first_pass},
    time::{pacing, turns},
};

/// The stages of a slice, in order. A game may add systems to [`Physics`] and order them against
/// these. An ambiguous order between two systems there is an error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhysicsSystems {
    /// Picks up new bodies and written components, and moves every body in a straight line to the slice's end.
    Movement,
    /// Turns round each body that ran past a wall, at the exact time that it got there.
    WallBounce,
    /// The broad phase: indexes each body's swept box, which covers its whole path through the slice. If the
    /// bodies are slow and the game writes few of them, one tree looks ahead over many ticks.
    QuadtreeRebuild,
    /// Finds when circles touch, and writes a [`Contact`] for each [hit](Encounter::Hit) that is next in time.
    ///
    /// A system between this set and the next [acts on a hit as it happens](self#acting-on-a-hit-as-it-happens).
    CircleOverlap,
    /// The larger eats the smaller, in time order up to the next hit, with a [`Contact`] for each meal.
    /// [Bounces](Encounter::Bounce) are played here too.
    ///
    /// After this set, [`Clock::slice`] is the span that this run of the schedule has played. The components
    /// hold the state at [`Clock::now`], which is later than that span's end if the run stopped at a hit.
    Eating,
}

/// Moves and collides the bodies of kind `K`.
///
/// An app may have one for each of several kinds, and an entity then has at most one of those. Each kind
/// has its own laws, ids, contacts and snapshots, and its bodies never meet another kind's. They share:
///
/// - The [`Clock`]. A tick moves every kind, and the app ticks itself if any of its plugins is
///   [`new`](Self::new). A [`reset`] or a restore of one kind sets the clock for all, and the others'
///   bodies go on from where they are.
/// - The [`Physics`] schedule, which plays each stretch of time once for each kind that has bodies.
///   If the game has systems there, or calls [`step_slice`], the first kind's slices are the others' ticks. That matters only to a kind with
///   [sampled](Detection::Sampled) contacts, and to a body that is spawned at another kind's hit.
/// - A [`StepError`], which stops them all.
/// - [`BroadPhase`], which shows the kind that played last, and the [`NearMiss`] messages.
pub struct PhysicsPlugin<K: BodyKind> {
    laws: Laws<K>,
    ticks_itself: bool,
}

impl<K: BodyKind> PhysicsPlugin<K> {
    /// Plays a tick in [`FixedPostUpdate`], so after the game's own systems in [`FixedUpdate`].
    pub fn new(laws: Laws<K>) -> Self {
        Self { laws, ticks_itself: true }
    }

    /// Plays only when the game calls [`step`] or [`step_slice`].
    pub fn manual(laws: Laws<K>) -> Self {
        Self { laws, ticks_itself: false }
    }
}

impl<K: BodyKind> Plugin for PhysicsPlugin<K> {
    fn build(&self, app: &mut App) {
        add_systems::<K>(app);
        app.add_message::<Contact<K>>()
            .add_message::<Parting<K>>()
            .add_message::<WallContact<K>>()
            .add_message::<NearMiss>()
            .init_resource::<PhysicsPaused>()
            .init_resource::<crowd::Crowd<K>>()
            .init_resource::<movement::AtWalls>()
            .init_resource::<BroadPhase>()
            .init_resource::<kept_tree::Written>()
            .init_resource::<bodies::by_kind::PerKind<K, crowd::queue::Queue>>();
        app.world_mut().resource_mut::<BroadPhase>().kinds.push(default());
        bodies::register_types(app.world());
        snapshot::begin(app.world_mut(), self.laws.clone());
        admission::require_components::<K>(app.world_mut());
        if self.ticks_itself && !app.world().contains_resource::<stepper::TicksItself>() {
            app.insert_resource(stepper::TicksItself)
                .add_systems(FixedPostUpdate, stepper::step_fixed_time);
        }
    }
}

fn add_systems<K: BodyKind>(app: &mut App) {
    use PhysicsSystems::*;
    let look_ahead = (
        (
            admission::admit_bodies::<K>,
            resting::settle::<K>.run_if(resting::has_rests::<K>),
            pacing::plan_slice::<K>,
            movement::move_bodies::<K>,
        )
            .chain()
            .in_set(Movement),
        wall_bounce::bounce_off_walls::<K>.in_set(WallBounce),
        quadtree_rebuild::rebuild_quadtree::<K>.in_set(QuadtreeRebuild),
        (
            circle_overlap::find_overlaps::<K>,
            kept_tree::follow_changes::<K>.run_if(kept_tree::keeps_tree::<K>),
        )
            .chain_ignore_deferred()
            .in_set(CircleOverlap),
    );
    let play = (
        hits::report_hits::<K>.run_if(hits::is_watched).in_set(CircleOverlap),
        (
            // With nobody to react, all the slice's hits go at once. So they wait until it is sure to be played.
            hits::report_hits::<K>.run_if(not(hits::is_watched)),
            hits::apply_reactions::<K>.run_if(hits::was_hit_shown),
            eating::larger_eats_smaller::<K>,
            hits::report_partings::<K>,
            observers::collect::<K>,
            stepper::end_slice::<K>,
        )
            .chain_ignore_deferred()
            .in_set(Eating),
    );
    let systems = (look_ahead.run_if(is_first_pass), play).chain_ignore_deferred();
    let has_turn = turns::register::<K>(app.world_mut(), stepper::take_back::<K>);
    // The schedule may exist already, with the game's systems or another kind's.
    app.configure_sets(
        Physics,
        (Movement, WallBounce, QuadtreeRebuild, CircleOverlap, Eating).chain(),
    )
    .add_systems(Physics, systems.run_if(has_turn).in_set(CoreSystems).ambiguous_with(CoreSystems))
    .edit_schedule(Physics, |schedule| {
        let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
        // The sets run one after another, so parallelism helps only within a system.
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(settings);
    });
}
