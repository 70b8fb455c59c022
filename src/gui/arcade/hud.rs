//! What lies over the field in play: score, level, the chain, and the pause and sound buttons.

use bevy::prelude::*;

use super::{
    art::{Art, Emblem},
    input::{aim::instructions, firing::fire_at_pointer},
    records::Session,
    session::RETRY,
    state::{ArcadeMenu, Countdown},
    view::weapons::link_colour,
};
use crate::{
    bop::{
        boulders,
        challenges::{Attempt, replay::Replay},
        levels::Level,
        messages::GameEvent,
        run::{
            Phase, Run,
            skies::{Sky, has_boss},
        },
        tuning::LEVELS_A_SKY,
    },
    gui::{
        kit::{
            binding::bind,
            button::{self, Look},
            frame::Frame,
            layout::{self, Shown},
            palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            devices::Device,
            saves::Saves,
            screens::Screen,
            settings::settings,
            shortcuts::{Shortcut, send},
        },
    },
};

/// How long a level's name and hint stay up.
const BANNER_SECONDS: f64 = 5.0;

#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    Standing,
    Headline,
    Hint,
    /// Under the field of an upright phone.
    Advice,
}

#[derive(Component)]
struct Banner;

#[derive(Component)]
struct Count;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::None, spawn);
    app.add_systems(
        Update,
        (show_run, show_challenge, show_countdown, place_banner)
            .in_set(Frame::Show)
            .run_if(in_state(Screen::Arcade)),
    );
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    attempt: Option<Res<Attempt>>,
) -> Entity {
    let is_short = *shape == WindowShape::Short;
    let margin = match *shape {
        WindowShape::Roomy => 190,
        WindowShape::Short => 158,
        WindowShape::Narrow => 12,
    };
    let root = Node {
        padding: px(if *shape == WindowShape::Roomy { 16 } else { 10 }).into(),
        align_items: AlignItems::Start,
        justify_content: JustifyContent::SpaceBetween,
        ..layout::whole_window()
    };
    let mut root = commands.spawn((Name::new("Score and buttons"), root));
    root.observe(fire_at_pointer).with_children(|root| {
        let banner = Node {
            position_type: PositionType::Absolute,
            // Between the score and the buttons, unless it is below them.
            left: px(margin),
            right: px(margin),
            align_items: AlignItems::Center,
            row_gap: px(0),
            ..layout::column()
        };
        let line = |readout, size, colour| (readout, text::bold("", size, colour), text::shadow());
        root.spawn((
            (Banner, banner),
            children![
                line(Readout::Headline, if is_short { 24.0 } else { 36.0 }, palette::GOLD),
                (
                    line(
                        Readout::Hint,
                        if *shape == WindowShape::Roomy { 20.0 } else { 15.0 },
                        palette::TEXT
                    ),
                    text::centred(),
                    text::full_width(),
                ),
            ],
        ));
        let middle = Node { left: px(0), top: px(0), ..layout::whole_window() };
        root.spawn((
            middle,
            children![(Count, text::bold("", 72.0, palette::TEXT), text::shadow())],
        ));
        if *shape == WindowShape::Narrow {
            let foot = Node {
                position_type: PositionType::Absolute,
                left: px(0),
                right: px(0),
                bottom: percent(18),
                ..default()
            };
            root.spawn((line(Readout::Advice, 15.0, palette::QUIET), text::centred(), foot));
        }
        root.spawn((
            Node { row_gap: px(0), ..layout::column() },
            children![
                line(Readout::Score, if is_short { 24.0 } else { 36.0 }, palette::TEXT),
                line(Readout::Standing, 15.0, palette::QUIET),
            ],
        ));
        let retry = art.emblem(Emblem::Retry, 22.0);
        let mut speaker = |muted: bool| {
            let shown = bind(move |world| Shown(settings(world).muted == muted));
            (art.emblem(Emblem::Sound { muted }, 22.0), shown)
        };
        let button = |name, shortcut| {
            button::pointer_only(name, Look::Plain, button::small(), send(shortcut))
        };
        root.spawn((
            layout::row(),
            children![
                (button("Retry", RETRY), Shown(attempt.is_some()), children![retry]),
                (button("Mute", Shortcut::Mute), children![speaker(false), speaker(true)]),
                (button("Pause", Shortcut::Pause), children![art.emblem(Emblem::Pause, 22.0)]),
            ],
        ));
    });
    root.id()
}

/// One line that teaches what a level brings.
fn hint(level: u32) -> &'static str {
    match boulders::debut(level).and_then(|row| row.debut) {
        Some(debut) => debut.hint,
        None if level == 7 => "Boulders that have eaten pay far more",
        None => "",
    }
}

fn place_banner(
    shape: Res<WindowShape>,
    run: Res<Run>,
    level: Res<Level>,
    mut banner: Single<&mut Node, With<Banner>>,
) {
    let top = match *shape {
        // Upright, a phone has room above the field.
        WindowShape::Narrow => 19,
        // Under the boss as it comes in.
        _ if has_boss(run.figures.level) && level.time < BANNER_SECONDS => 45,
        _ => 2,
    };
    banner.reborrow().map_unchanged(|node| &mut node.top).set_if_neq(percent(top));
}

fn show_countdown(countdown: Res<Countdown>, mut shown: Single<&mut Text, With<Count>>) {
    text::rewrite(&mut shown, countdown.count().map(|count| count.to_string()).unwrap_or_default());
}

fn show_challenge(
    attempt: If<Res<Attempt>>,
    level: Res<Level>,
    replay: Option<Res<Replay>>,
    mut readouts: Query<(&Readout, &mut Text)>,
) {
    let Attempt { challenge, tally, .. } = **attempt;
    let [one, two, three] = challenge.stars;
    for (readout, mut shown) in &mut readouts {
        let words = match readout {
            Readout::Score => tally.to_string(),
            Readout::Standing => {
                format!("{}\nStars at {one}, {two}, {three}", challenge.goal.name())
            }
            Readout::Headline if replay.is_some() => "Watch the aim".to_owned(),
            // It clears before there is anything under it.
            Readout::Hint if level.time < BANNER_SECONDS / 2.0 && replay.is_none() => {
                challenge.task()
            }
            _ => String::new(),
        };
        text::rewrite(&mut shown, words);
    }
}

/// What there is to beat: a friend's score, the day's best, or the best of all.
fn mark_to_beat(run: &Run, session: &Session, saves: &Saves) -> String {
    let score = run.figures.score;
    let (name, mark) = match (session.options.to_beat, session.options.day) {
        (Some(rival), _) if session.options.contest().is_none() => {
            ("Friend, by earlier rules:", rival.score)
        }
        (Some(rival), _) => (if score > rival.score { "You beat" } else { "Beat" }, rival.score),
        (_, Some(day)) => ("Day's best", saves.days().best(day).map_or(0, |best| best.score)),
        _ => ("Best", saves.best_scores(run.difficulty).next().map_or(0, |best| best.score)),
    };
    format!("{name} {}", text::grouped(mark))
}

fn show_run(
    time: Res<Time>,
    device: Res<Device>,
    session: If<Res<Session>>,
    run: Res<Run>,
    level: Res<Level>,
    saves: Res<Saves>,
    mut events: MessageReader<GameEvent>,
    // The longest chain of the moment, and the seconds that it has left on screen.
    mut chain: Local<(u32, f32)>,
    mut readouts: Query<(&Readout, &mut Text, &mut TextColor)>,
) {
    // Late in a run, short chains come all the time.
    let notable = 3 + run.figures.level / 2;
    chain.1 -= time.delta_secs();
    for event in events.read() {
        match *event {
            GameEvent::Smashed { link, .. }
                if link >= notable && (link >= chain.0 || chain.1 <= 0.0) =>
            {
                *chain = (link, 1.4)
            }
            GameEvent::LevelBegan => chain.1 = 0.0,
            _ => {}
        }
    }
    let figures = run.figures;
    let is_opening = level.time < BANNER_SECONDS && run.phase == Phase::Fighting;
    let is_untaught = figures.level == 1 && figures.smashed == 0 && run.phase == Phase::Fighting;
    for (readout, mut shown, mut colour) in &mut readouts {
        let words = match readout {
            Readout::Score => text::grouped(figures.score),
            Readout::Standing => format!(
                "Level {}  ×{}\n{}\n{}",
                figures.level,
                run.multiplier(),
                mark_to_beat(&run, &session, &saves),
                session.speed.if_slowed().map(|speed| speed.to_string()).unwrap_or_default(),
            ),
            Readout::Headline if chain.1 > 0.0 && !is_opening => {
                colour.0 = link_colour(chain.0);
                format!("CHAIN ×{}", chain.0)
            }
            Readout::Headline if is_opening => {
                colour.0 = palette::GOLD;
                match figures.level % LEVELS_A_SKY {
                    1 => Sky::of(figures.level).name().to_uppercase(),
                    _ => format!("LEVEL {}", figures.level),
                }
            }
            Readout::Hint if is_untaught => {
                format!("{}\n{}", hint(figures.level), instructions(*device, saves.bindings()))
            }
            Readout::Hint if is_opening => hint(figures.level).to_owned(),
            Readout::Advice if figures.level == 1 => "Turn sideways for a larger view".to_owned(),
            Readout::Headline | Readout::Hint | Readout::Advice => String::new(),
        };
        text::rewrite(&mut shown, words);
    }
}
