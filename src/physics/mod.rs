//! Circles that miss no contact at any speed, as a Bevy plugin. The [crate's page](crate) has an example.
//!
//! A *body* is an entity with a [kind](BodyKind). Its [`Position`], [`Velocity`], [`Radius`],
//! [`Mass`] and kind are the truth: any system may write them, spawn a body or despawn one, and the
//! next tick goes on from there. [`Laws`] say what bounces, eats or hits, and each touch is reported
//! as a [`Contact`].
//!
//! A tick is played in one or more *slices*, each of which is one run of the [`Physics`] schedule.

mod admission;
mod circle_overlap;
mod components;
mod course;
mod crowd;
mod eating;
mod hierarchy;
mod hits;
mod laws;
mod messages;
mod movement;
mod path;
mod quadtree_rebuild;
mod snapshot;
mod stepper;
mod wall_bounce;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};

use self::stepper::{can_play, pacing, turns};
pub(crate) use self::stepper::{clock::MAX_CONTACTS, pacing::is_still};
pub use self::{
    components::{BodyId, BodyKind, Mass, Position, Radius, SetAside, Velocity},
    course::{Course, Courses},
    crowd::BroadPhase,
    laws::{Detection, Encounter, Growth, Laws},
    messages::{Contact, Meal, NearMiss},
    snapshot::{Snapshot, reset},
    stepper::{
        Physics,
        clock::{Clock, StepError},
        end_frame, step, step_slice,
    },
};

/// The stages of a slice, in order. A game may add systems to [`Physics`] and order them against
/// these. An ambiguous order between two systems there is an error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhysicsSystems {
    /// Takes up new bodies and written components, and moves every body straight to the slice's end.
    Movement,
    /// Turns round each body that ran past a wall, at the exact time that it got there.
    WallBounce,
    /// Indexes the box around each body's whole path through the slice.
    QuadtreeRebuild,
    /// Finds when circles touch, and writes a [`Contact`] for each [hit](Encounter::Hit).
    ///
    /// A system between this set and the next plays hits before any meal. A body that was hit and is
    /// despawned there neither eats nor is eaten, and a new [`Radius`] counts for the whole slice.
    CircleOverlap,
    /// The larger eats the smaller, in time order, with a [`Contact`] for each meal.
    ///
    /// After this set, [`Clock::slice`] is what was played, and the components are as at its end.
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
            .add_message::<NearMiss>()
            .init_resource::<crowd::Crowd<K>>()
            .init_resource::<movement::AtWalls>()
            .init_resource::<BroadPhase>()
            .init_resource::<circle_overlap::Overlaps>();
        snapshot::begin(app.world_mut(), self.laws);
        admission::require_components::<K>(app.world_mut());
        if self.ticks_itself && !app.world().contains_resource::<stepper::TicksItself>() {
            app.insert_resource(stepper::TicksItself)
                .add_systems(FixedPostUpdate, stepper::step_fixed_time);
        }
    }
}

/// The core's own systems, of every kind.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct CoreSystems;

fn add_systems<K: BodyKind>(app: &mut App) {
    use PhysicsSystems::*;
    let systems = (
        (
            (
                admission::complete_bodies::<K>,
                admission::number_bodies::<K>,
                admission::readmit_mended::<K>,
            )
                .chain_ignore_deferred(),
            pacing::plan_slice::<K>,
            movement::move_bodies::<K>,
        )
            .chain()
            .in_set(Movement),
        wall_bounce::bounce_off_walls::<K>.in_set(WallBounce),
        quadtree_rebuild::rebuild_quadtree::<K>.run_if(can_play).in_set(QuadtreeRebuild),
        (
            circle_overlap::find_overlaps::<K>.run_if(can_play),
            hits::report_hits::<K>.run_if(can_play),
        )
            .chain()
            .in_set(CircleOverlap),
        (eating::larger_eats_smaller::<K>.run_if(can_play), stepper::end_slice::<K>)
            .chain()
            .in_set(Eating),
    );
    let has_turn = turns::register::<K>(app.world_mut());
    // The schedule may exist already, with the game's systems or another kind's.
    app.configure_sets(
        Physics,
        (Movement, WallBounce, QuadtreeRebuild, CircleOverlap, Eating).chain(),
    )
    .add_systems(Physics, systems.run_if(has_turn).in_set(CoreSystems).ambiguous_with(CoreSystems))
    .edit_schedule(Physics, |schedule| {
        let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
        // The sets form a chain, so threads pay inside a system and not between them.
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(settings);
    });
}
