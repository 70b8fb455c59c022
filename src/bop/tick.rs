//! The whole order of a tick. Each system runs after the one before it, so a seed always gives the same run.

use bevy::{
    ecs::{
        schedule::{
            LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
        },
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    Battery, Rule, Upgrade, blasts,
    bots::autopilot::{self, Autopilot},
    boulders::{
        self,
        bosses::{self, brood, glutton, maw, twins, volleys},
        fattening,
        fight::Fight,
        forecast,
        kinds::{bomb, geode, hunter, lob, magnet, pebble, snowball, splitter},
        steering, veins,
    },
    bunker_destruction, bunkers,
    challenges::{
        self,
        replay::{self, Replay},
    },
    hits, ladder,
    levels::{self, level_end, shop},
    messages::TickEvent,
    run::Run,
    tuning,
    upgrades::{
        self,
        chains::{cluster, frost, salvage, shrapnel},
        farming::{self, greed, indigestion, lure, pet},
        fusions::{black_hole, dragon, jackpot, salvo, shatter, thunderbolt},
        general, marksman,
    },
    weapons::{
        batteries::{flak, gravity, railgun},
        missiles,
    },
};
use crate::physics::{self, Clock, Physics, PhysicsSystems};

/// Plays one sixtieth of a second.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tick;

type Step = ScheduleConfigs<ScheduleSystem>;

pub(super) fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
    tick.set_executor(SingleThreadedExecutor::new()).set_build_settings(settings).add_systems(
        (
            take_intents(),
            prepare_tricks(),
            steer_boulders(),
            let_bosses_throw(),
            move_everything(),
            burst_strike_and_land(),
            let_bosses_react(),
            change_boulders(),
            let_tricks_react(),
            look_ahead_and_judge(),
        )
            .chain(),
    );
    app.add_schedule(tick).add_systems(Physics, play_contacts());
}

fn is_challenge(run: Res<Run>) -> bool {
    run.is_challenge
}

fn take_intents() -> Step {
    (
        autopilot::play.run_if(resource_exists::<Autopilot>),
        shop::take_orders,
        upgrades::equip,
        replay::fire.run_if(resource_exists::<Replay>),
        levels::launch_formations,
        missiles::fire,
        blasts::swell_and_fade,
    )
        .chain()
}

/// Missiles have been fired, and nothing has moved.
fn prepare_tricks() -> Step {
    (
        (
            flak::fan_out.run_if(Battery::Flak.is_in_use()),
            marksman::last_stand,
            salvo::join_in.run_if(Upgrade::Salvo.is_held()),
        )
            .chain()
            .run_if(on_message::<TickEvent>),
        (pet::bring_back, pet::hunt).chain().run_if(Upgrade::Pet.is_held()),
        frost::frost,
        general::reload_in_a_pause,
        ladder::plan_strays.run_if(Rule::Strays.is_in_force_with_no_boss()),
    )
        .chain()
}

fn steer_boulders() -> Step {
    let set_own_velocities = (
        steering::seek_bunkers,
        steering::draw_in,
        lob::arc,
        bosses::begin_or_end,
        (bosses::advance, brood::circle, twins::charge, twins::take_the_middle)
            .chain()
            .run_if(resource_exists::<Fight>),
        ladder::gather_speed.run_if(Rule::FreeFall.is_in_force_with_no_boss()),
    );
    let sum_drifts = (
        steering::clear_drifts,
        snowball::blow,
        pebble::swirl,
        magnet::pull,
        hunter::hunt,
        ladder::blow_crosswind.run_if(Rule::Crosswind.is_in_force_with_no_boss()),
        ladder::edge_closer.run_if(Rule::Hunger.is_in_force_with_no_boss()),
        steering::hold_in_traps,
    );
    (set_own_velocities.chain(), sum_drifts.chain(), steering::compose_velocities).chain()
}

fn let_bosses_throw() -> Step {
    (
        glutton::inhale,
        brood::hatch,
        maw::send_sappers,
        volleys::throw_volleys,
        volleys::spit_back,
        ladder::throw_last_gasp.run_if(Rule::LastGasp.is_in_force()),
    )
        .chain()
        .run_if(resource_exists::<Fight>)
}

/// Every body that will move in this tick has been spawned.
fn move_everything() -> Step {
    (
        veins::note_stakes,
        bomb::note_charges,
        railgun::make_slugs.run_if(Battery::Railgun.is_in_use()),
        bunkers::reload.run_if(not(is_challenge)),
        step_physics,
        steering::follow_rebounds,
        (railgun::strip_crusts, railgun::spend_slugs).chain().run_if(Battery::Railgun.is_in_use()),
    )
        .chain()
}

/// Runs the core's systems, and [`play_contacts`] among them.
fn step_physics(world: &mut World) -> Result {
    let until = world.resource::<Clock>().now() + tuning::TICK;
    Ok(physics::step(world, until)?)
}

fn play_contacts() -> Step {
    (
        hits::play_hits.after(PhysicsSystems::CircleOverlap).before(PhysicsSystems::Eating),
        // What a boulder ate must be on its books before a later hit can take it away.
        (
            fattening::fatten,
            veins::pass_on_veins,
            bomb::pass_on_charges,
            bunker_destruction::extend_trails,
        )
            .chain()
            .after(PhysicsSystems::Eating),
    )
        .run_if(resource_exists::<Run>)
}

/// Bunkers are struck after the whole tick's hits, so that a tie goes to the player.
fn burst_strike_and_land() -> Step {
    (
        missiles::find_misses,
        marksman::lay_mines,
        black_hole::open.run_if(Upgrade::BlackHole.is_held()),
        missiles::burst_on_arrival,
        bunker_destruction::strike_bunkers,
        boulders::land,
    )
        .chain()
}

fn let_bosses_react() -> Step {
    (
        glutton::starve_or_spit,
        brood::open_or_heal,
        twins::recoil_or_merge,
        twins::open_ogre,
        maw::digest,
        bosses::die,
        bunker_destruction::flatten_bunkers,
    )
        .chain()
        .run_if(resource_exists::<Fight>)
}

fn change_boulders() -> Step {
    (
        fattening::hasten,
        fattening::quake,
        geode::open_shells,
        pebble::ripen,
        splitter::split,
        splitter::change_kind,
    )
        .chain()
}

fn let_tricks_react() -> Step {
    let with_time = (
        (gravity::close, gravity::open).chain().run_if(Battery::Gravity.is_in_use()),
        indigestion::indigestion.run_if(Upgrade::Indigestion.is_held()),
        lure::lure,
        black_hole::swallow.run_if(Upgrade::BlackHole.is_held()),
        (dragon::kindle, dragon::belch).chain().run_if(Upgrade::Dragon.is_held()),
    );
    let to_events = (
        marksman::reload_on_direct_hits,
        pet::reward,
        greed::greed,
        farming::shield_on_harvest,
        cluster::cluster,
        salvage::salvage,
        shrapnel::shrapnel,
        general::brake,
        jackpot::pay_out.run_if(Upgrade::Jackpot.is_held()),
        shatter::shatter.run_if(Upgrade::Shatter.is_held()),
        thunderbolt::leap.run_if(Upgrade::Thunderbolt.is_held()),
    );
    (with_time.chain(), to_events.chain().run_if(on_message::<TickEvent>)).chain()
}

fn look_ahead_and_judge() -> Step {
    (
        forecast::foresee_threats,
        forecast::foresee_meetings,
        level_end::end_level.run_if(not(is_challenge)),
        challenges::judge.run_if(is_challenge),
    )
        .chain()
}
