//! The strip of meters and buttons beside the field. `camera.rs` keeps room for it.

use bevy::prelude::*;

use super::{
    art::{Art, Emblem},
    camera::{RAIL, STRIP, turning_advice},
    firing::fire_at_pointer,
    meters,
    records::Session,
    session::RETRY,
    state::ArcadeMenu,
};
use crate::{
    bop::{boulders::fight::Fight, challenges::Attempt, levels::Level, run::Run},
    gui::{
        kit::{
            binding::bind,
            button::{self, Look},
            input::outline::Spoken,
            layout::{self, Shown},
            palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::{
            settings::settings,
            shortcuts::{Shortcut, send},
        },
    },
};

/// After the first level, the advice to turn the phone stays only for so long.
const ADVICE_SECONDS: f64 = 5.0;

/// How the strip is set out in a window of one shape.
#[derive(Clone, Copy)]
struct Plan {
    /// The font sizes of the score, of the other meters, and of labels.
    sizes: [f32; 3],
    /// The size of one level's bar.
    stretch: Vec2,
    /// The meters are in two groups. These are the directions within each, and from one to the other.
    within: FlexDirection,
    between: FlexDirection,
    gap: f32,
}

impl Plan {
    fn of(shape: WindowShape) -> Self {
        use FlexDirection::{Column, Row};
        let (sizes, stretch, within, between, gap) = match shape {
            WindowShape::Roomy => ([36.0, 24.0, 15.0], (44.0, 13.0), Row, Row, 24.0),
            WindowShape::Narrow => ([20.0, 18.0, 13.0], (18.0, 8.0), Row, Column, 10.0),
            WindowShape::Short => ([18.0, 18.0, 13.0], (11.0, 8.0), Column, Column, 0.0),
        };
        Self { sizes, stretch: stretch.into(), within, between, gap }
    }

    fn line(self, flex_direction: FlexDirection) -> Node {
        let is_row = flex_direction == FlexDirection::Row;
        Node {
            flex_direction,
            align_items: if is_row { AlignItems::Center } else { AlignItems::Start },
            column_gap: px(self.gap),
            row_gap: px(if self.within == FlexDirection::Row { 0 } else { 6 }),
            ..default()
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::None, spawn);
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (run, attempt): (Res<Run>, Option<Res<Attempt>>),
) -> Entity {
    let (plan, is_short) = (Plan::of(*shape), *shape == WindowShape::Short);
    let edge = if *shape == WindowShape::Roomy { AlignItems::End } else { AlignItems::Start };
    let strip = Node {
        width: percent(100),
        max_width: if is_short { auto() } else { px(960) },
        height: if is_short { auto() } else { px(STRIP) },
        padding: UiRect::axes(px(6), px(if is_short { 6 } else { 0 })),
        align_items: if is_short { AlignItems::Start } else { AlignItems::Center },
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    let root = Node { align_items: edge, ..layout::whole_window() };
    let mut root = commands.spawn((Name::new("Meters and buttons"), root));
    root.observe(fire_at_pointer).with_child(advice(*shape)).with_children(|root| {
        root.spawn(strip).with_children(|strip| {
            let max_width = if is_short { px(RAIL - 6.0) } else { auto() };
            let mut all = strip.spawn(Node { max_width, ..plan.line(plan.between) });
            all.with_children(|all| match &attempt {
                Some(attempt) => challenge_meters(all, &mut art, plan, &run, attempt),
                None => run_meters(all, &mut art, plan, &run),
            });
            strip.spawn(buttons(&mut art, is_short, attempt.is_some()));
        });
    });
    root.id()
}

fn run_meters(all: &mut ChildSpawnerCommands, art: &mut Art, plan: Plan, run: &Run) {
    let [large, middling, small] = plan.sizes;
    all.spawn((
        plan.line(plan.within),
        children![meters::score(large), meters::streak(middling), meters::ore(art, middling)],
    ));
    let level = text::chiselled(format!("Level {}", run.figures.level), small, palette::QUIET);
    let rival = bind(|world| {
        let rival = world.get_resource::<Session>().and_then(|it| it.options.contest());
        Text(rival.zip(world.get_resource::<Run>()).map_or_else(String::new, |(rival, run)| {
            match run.figures.score > rival.score {
                true => "Ahead!".to_owned(),
                false => format!("Beat {}", text::grouped(rival.score)),
            }
        }))
    });
    let rival = (text::chiselled("", small, palette::GOLD), rival);
    all.spawn((
        plan.line(plan.within),
        children![level, meters::journey(art, run, plan.stretch), rival],
    ));
}

/// The tally, and the mark for each star. A star is lit while the tally would earn it.
fn challenge_meters(
    all: &mut ChildSpawnerCommands,
    art: &mut Art,
    plan: Plan,
    run: &Run,
    attempt: &Attempt,
) {
    let [large, middling, small] = plan.sizes;
    let now = |world: &World| world.get_resource::<Attempt>().copied();
    let tally = bind(move |world| Text(now(world).map_or(0, |it| it.tally).to_string()));
    all.spawn((
        plan.line(plan.within),
        children![
            (text::chiselled("", large, palette::TEXT), tally),
            text::bold(attempt.challenge.goal.name(), small, palette::QUIET),
        ],
    ));
    all.spawn(plan.line(plan.within)).with_children(|marks| {
        let mut stars = marks.spawn(meters::meter());
        for (star, mark) in (1..).zip(attempt.challenge.stars) {
            for is_earned in [true, false] {
                let is_shown = move |world: &World| {
                    now(world).is_some_and(|it| (it.stars() >= star) == is_earned)
                };
                let sign = art.emblem(Emblem::Star { is_earned }, middling.min(small + 4.0));
                stars.with_child((sign, layout::shown_if(is_shown)));
            }
            let words = Spoken(format!("Star {star} at {mark}"));
            stars.with_child((text::chiselled(mark.to_string(), small, palette::TEXT), words));
        }
        stars.entry::<Node>().and_modify(|mut node| node.flex_wrap = FlexWrap::Wrap);
        let has_boss = layout::shown_if(World::contains_resource::<Fight>);
        marks.spawn((meters::journey(art, run, plan.stretch * Vec2::new(0.5, 1.0)), has_boss));
    });
}

fn buttons(art: &mut Art, is_column: bool, can_retry: bool) -> impl Bundle + use<> {
    let (retry, pause) = (art.emblem(Emblem::Retry, 22.0), art.emblem(Emblem::Pause, 22.0));
    let mut speaker = |muted: bool| {
        let shown = bind(move |world| Shown(settings(world).muted == muted));
        (art.emblem(Emblem::Sound { muted }, 22.0), shown)
    };
    let button =
        |name, shortcut| button::pointer_only(name, Look::Plain, button::small(), send(shortcut));
    let flex_direction = if is_column { FlexDirection::ColumnReverse } else { FlexDirection::Row };
    (
        Node { flex_direction, row_gap: px(layout::GAP), ..layout::row() },
        children![
            (button("Retry", RETRY), Shown(can_retry), children![retry]),
            (button("Mute", Shortcut::Mute), children![speaker(false), speaker(true)]),
            (button("Pause", Shortcut::Pause), children![pause]),
        ],
    )
}

/// It lies beside a field that does not suit the way that the phone is held, which leaves room for it.
fn advice(shape: WindowShape) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: percent(if shape == WindowShape::Short { 70 } else { 0 }),
        bottom: percent(10),
        ..default()
    };
    let words = bind(move |world| {
        let run = world.get_resource::<Run>().filter(|run| {
            run.figures.level == 1 || world.resource::<Level>().time < ADVICE_SECONDS
        });
        Text(run.map_or("", |run| turning_advice(*world.resource(), shape, run.field)).into())
    });
    (text::bold("", 15.0, palette::TEXT), text::centred(), node, words)
}
