//! Between levels: the tally, and a choice of upgrades.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{accuracy, guard::Guard};
use crate::{
    bop::{
        Upgrade,
        bunkers::Bunker,
        levels::Level,
        messages::Intents,
        run::{Phase, Run},
        tuning,
        upgrades::Effect,
    },
    gui::{
        arcade::{
            art::{Art, Emblem},
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{self, Look, button, focusable},
            card::{card, figures_row},
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::devices::Device,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Upgrade, spawn);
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
    bunkers: Query<&Bunker>,
) -> Entity {
    let offer = if let Phase::Choosing(offer) = &run.phase { &offer[..] } else { &[] };
    card(&mut commands, *shape, 640.0, &format!("Level {} cleared", run.figures.level), |card| {
        let standing = bunkers.iter().filter(|bunker| bunker.stands()).count();
        let hits = level.chains.iter().filter(|chain| chain.has_hit).count();
        figures_row(
            card,
            &[
                (
                    format!("{standing} of 3"),
                    if level.won_bunker { "one won back" } else { "bunkers" },
                ),
                (accuracy(hits, level.chains.len()), "accuracy"),
                (
                    level.chains.iter().map(|chain| chain.length).max().unwrap_or(0).to_string(),
                    "best chain",
                ),
                (format!("+{}", text::grouped(level.bonus)), "bonus"),
            ],
        );
        if offer.is_empty() {
            card.spawn((
                layout::row(),
                children![button("Next level", Look::Primary, choose(None))],
            ));
            return;
        }
        // No card has the focus at first, so that the fire button alone can never choose one.
        let prompt = bind(|world| {
            Text::new(match world.resource() {
                _ if world.resource::<Guard>().is_held_up() => "Hold your fire",
                Device::Mouse | Device::Touch => "Choose an upgrade",
                Device::Keyboard => "Choose an upgrade with the arrows, then Enter",
                Device::Gamepad => "Choose an upgrade with the stick, then the A button",
            })
        });
        card.spawn((text::bold("", 15.0, palette::PLAYER), text::centred(), prompt));

        let is_narrow = *shape == WindowShape::Narrow;
        let (cards, within, align) = match is_narrow {
            true => (layout::column(), FlexDirection::Row, Justify::Left),
            false => (layout::row(), FlexDirection::Column, Justify::Center),
        };
        card.spawn(Node { column_gap: px(10), row_gap: px(10), ..cards }).with_children(|cards| {
            for &upgrade in offer {
                let node = Node {
                    flex_direction: within,
                    justify_content: JustifyContent::Start,
                    padding: px(12).into(),
                    column_gap: px(14),
                    row_gap: px(4),
                    ..if is_narrow { button::small() } else { button::wide() }
                };
                let (name, effect) = (upgrade.row().name, describe(upgrade, run.stack_of(upgrade)));
                let words = children![
                    (text::bold(name, 18.0, palette::TEXT), TextLayout::justify(align)),
                    (text::plain(effect, 13.0, palette::QUIET), TextLayout::justify(align)),
                ];
                let emblem = art.emblem(
                    Emblem::Upgrade(upgrade),
                    if *shape == WindowShape::Roomy { 96.0 } else { 64.0 },
                );
                let face = children![emblem, (Node { row_gap: px(0), ..layout::column() }, words)];
                cards.spawn((
                    button::pointer_only(name, Look::Plain, node, choose(Some(upgrade))),
                    focusable(),
                    face,
                ));
            }
        });
    })
}

/// What an upgrade does for a player who has `held` of it.
fn describe(upgrade: Upgrade, held: u32) -> String {
    let row = upgrade.row();
    match row.effect {
        Effect::Boost(step) => {
            format!("{} +{:.0}%\n{} of {}", row.text, 100.0 * step, held + 1, tuning::MAX_STACK)
        }
        Effect::ShieldBunkers | Effect::RebuildBunker => row.text.to_owned(),
    }
}
