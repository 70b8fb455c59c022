//! Between levels: the tally, and a choice of upgrades.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    accuracy,
    guard::Guard,
    parts::journey::{holdings, route},
};
use crate::{
    bop::{
        Figures, Upgrade,
        bunkers::Bunker,
        levels::Level,
        messages::{GameEvent, Intents},
        run::{Phase, Run, chains::Chains},
        upgrades::{offer::can_reroll, rows::Effect},
    },
    gui::{
        arcade::{
            art::{Art, Emblem, build_colour, looks::FUSION_COLOUR},
            records::Session,
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{self, Look, button, focusable},
            card::{card, figures_row},
            frame::Frame,
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::devices::Device,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Upgrade, spawn);
    app.add_systems(Update, deal_again.in_set(Frame::Advance));
}

fn deal_again(
    mut events: MessageReader<GameEvent>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next: ResMut<NextState<ArcadeMenu>>,
) {
    let is_showing = menu.is_some_and(|menu| **menu == ArcadeMenu::Upgrade)
        && matches!(*next, NextState::Unchanged);
    if events.read().any(|&event| event == GameEvent::Rerolled) && is_showing {
        next.set(ArcadeMenu::Upgrade);
    }
}

fn choose(upgrade: Option<Upgrade>) -> impl Fn(On<Activate>, ResMut<Intents>) {
    move |_, mut intents| intents.choice = Some(upgrade)
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    run: Res<Run>,
    level: Res<Level>,
    chains: Res<Chains>,
    session: Res<Session>,
    bunkers: Query<&Bunker>,
) -> Entity {
    let offer = if let Phase::Choosing(offer) = &run.phase { &offer[..] } else { &[] };
    card(&mut commands, *shape, 700.0, &format!("Level {} cleared", run.figures.level), |card| {
        let standing = bunkers.iter().filter(|bunker| bunker.stands()).count();
        let is_narrow = *shape == WindowShape::Narrow;
        let score = text::grouped(run.figures.score);
        let bonus = format!("score, +{}", text::grouped(level.bonus));
        let standing = format!("{standing} of 3");
        let figures = if session.continued_after == Some(run.figures.level) {
            let Figures { hits, shots, best_chain, .. } = run.figures;
            [
                (score, "score"),
                (standing, "bunkers"),
                (accuracy(hits as usize, shots as usize), "run's accuracy"),
                (best_chain.to_string(), "run's best chain"),
            ]
        } else {
            let shots = || chains.0.iter().filter(|chain| !chain.is_free);
            let best_chain = chains.0.iter().map(|chain| chain.length).max().unwrap_or(0);
            [
                (score, &*bonus),
                (standing, if level.won_bunker { "one won back" } else { "bunkers" }),
                (
                    accuracy(shots().filter(|chain| chain.has_hit).count(), shots().count()),
                    "accuracy",
                ),
                (best_chain.to_string(), "best chain"),
            ]
        };
        figures_row(card, &figures[..if is_narrow { 3 } else { 4 }]);
        let strip = match *shape {
            WindowShape::Short => Node {
                justify_content: JustifyContent::SpaceEvenly,
                align_items: AlignItems::Center,
                ..layout::row()
            },
            _ => Node { row_gap: px(8), ..layout::column() },
        };
        card.spawn(strip).with_children(|strip| {
            route(strip, &run, *shape != WindowShape::Short);
            holdings(strip, &mut art, &run, if *shape == WindowShape::Roomy { 40.0 } else { 24.0 });
        });
        if offer.is_empty() {
            card.spawn((
                layout::row(),
                children![button("Next level", Look::Primary, choose(None))],
            ));
            return;
        }
        let cards = if is_narrow { layout::column() } else { layout::row() };
        card.spawn(cards).with_children(|cards| {
            for &upgrade in offer {
                cards.spawn(choice(upgrade, &run, &mut art, *shape));
            }
        });
        // No card has the focus at first, so that the fire button alone can never choose one.
        let prompt = bind(|world| {
            Text::new(match world.resource() {
                _ if world.resource::<Guard>().is_held_up() => "Hold your fire",
                Device::Mouse | Device::Touch => "Choose an upgrade",
                Device::Keyboard => "Choose an upgrade with the arrows, then Enter",
                Device::Gamepad => "Choose an upgrade with the stick, then the A button",
            })
        });
        let conditions: Vec<_> = bunkers.iter().map(|bunker| bunker.condition).collect();
        let foot = Node { align_items: AlignItems::Center, ..layout::row() };
        card.spawn(foot).with_children(|row| {
            row.spawn((
                layout::sharing(layout::column()),
                children![(
                    text::bold("", 15.0, palette::PLAYER),
                    text::centred(),
                    text::full_width(),
                    prompt
                )],
            ));
            if can_reroll(&run, &conditions) {
                let reroll = |_: On<Activate>, mut intents: ResMut<Intents>| intents.reroll = true;
                let node = Node { width: px(110), ..button::small() };
                row.spawn(button::named(
                    "Reroll",
                    "Reroll\n(one a sky)",
                    Look::Plain,
                    node,
                    reroll,
                ));
            }
        });
    })
}

fn choice(upgrade: Upgrade, run: &Run, art: &mut Art, shape: WindowShape) -> impl Bundle + use<> {
    let (within, align, emblem_size, padding) = match shape {
        WindowShape::Roomy => (FlexDirection::Column, Justify::Center, 96.0, 12),
        WindowShape::Narrow | WindowShape::Short => (FlexDirection::Row, Justify::Left, 44.0, 5),
    };
    let node = Node {
        flex_direction: within,
        justify_content: JustifyContent::Start,
        padding: px(padding).all(),
        column_gap: px(8),
        row_gap: px(4),
        ..if shape == WindowShape::Narrow { button::small() } else { button::wide() }
    };
    let line = |words| (words, TextLayout::justify(align), text::full_width());
    let (name, (effect, footing)) = (upgrade.row().name, describe(upgrade, run));
    let fusion_hint = fusion_hint(upgrade, run);
    let ink = if upgrade.fused_from().is_some() { FUSION_COLOUR } else { palette::TEXT };
    let words = children![
        line(text::bold(name, if shape == WindowShape::Roomy { 18.0 } else { 15.0 }, ink)),
        line(text::plain(effect, 13.0, palette::TEXT)),
        line(text::plain(footing, 13.0, upgrade.build().map_or(palette::QUIET, build_colour))),
        (
            layout::Shown(fusion_hint.is_some()),
            line(text::plain(fusion_hint.unwrap_or_default(), 13.0, FUSION_COLOUR))
        ),
    ];
    let column = Node { row_gap: px(0), width: percent(100), ..layout::column() };
    let face = children![art.emblem(Emblem::Upgrade(upgrade), emblem_size), (column, words)];
    (button::pointer_only(name, Look::Plain, node, choose(Some(upgrade))), focusable(), face)
}

/// The fusion that a new trick leads to, if this run can have it.
fn fusion_hint(trick: Upgrade, run: &Run) -> Option<String> {
    let (fusion, other) = trick.leads_to().filter(|_| run.stack_of(trick) == 0)?;
    let (name, other_name) = (fusion.row().name, other.row().name);
    if run.upgrades.contains(&other) {
        Some(format!("Opens {name}, after a boss"))
    } else {
        let can_be_had = run.can_use(other) && !run.locked.contains(&other) && run.free_slots() > 1;
        can_be_had.then(|| format!("With {other_name}: {name}"))
    }
}

/// What an upgrade would do for this run, and where it would stand in it.
fn describe(upgrade: Upgrade, run: &Run) -> (String, String) {
    let (row, held) = (upgrade.row(), run.stack_of(upgrade));
    let count = row.max_copies().map(|most| format!("{} of {most}", held + 1)).unwrap_or_default();
    match row.effect {
        Effect::Perk(again) | Effect::Trick(_, again) if held > 0 => (again.to_owned(), count),
        Effect::Perk(_) | Effect::ShieldBunkers | Effect::RebuildBunkers => {
            (row.text.to_owned(), count)
        }
        Effect::Fusion(tricks) => {
            let [one, other] = tricks.map(|trick| trick.row().name);
            (row.text.to_owned(), format!("Fuses {one} and {other}; frees a slot"))
        }
        Effect::Trick(build, _) => {
            let size = run.size_of(build);
            let footing = match (build.row(), run.progress_in(build) + 1, run.free_slots()) {
                (build, place, _) if place == size => {
                    format!("Completes {}: {}", build.name, build.reward)
                }
                (build, place, 1) => format!("{} {place} of {size}; your last slot", build.name),
                (build, place, slots) => {
                    format!("{} {place} of {size}; {slots} slots left", build.name)
                }
            };
            (row.text.to_owned(), footing)
        }
    }
}
