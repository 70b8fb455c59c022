//! Between levels: the tally, and a choice of upgrades.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::{accuracy, card, figures_row};
use crate::{
    bop::{
        Upgrade,
        bunkers::Bunker,
        levels::Level,
        run::{Phase, Run},
        tuning,
    },
    gui::{
        actions::Action,
        art::{Art, Emblem},
        form::Form,
        theme::{
            palette,
            widget::{self, Look},
        },
    },
};

pub(super) fn build(
    mut commands: Commands,
    mut art: Art,
    form: Res<Form>,
    run: Res<Run>,
    level: Res<Level>,
    bunkers: Query<&Bunker>,
) {
    let Phase::Choosing(offer) = &run.phase else {
        return;
    };
    card(&mut commands, *form, 640.0, &format!("Level {} cleared", run.figures.level), |card| {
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
                (format!("+{}", widget::grouped(level.bonus)), "bonus"),
            ],
        );
        if offer.is_empty() {
            return widget::button_row(
                card,
                &[("Next level", Action::Choose(None), Look::Primary)],
            );
        }
        card.spawn((widget::bold("Choose an upgrade", 15.0, palette::PLAYER), widget::centred()));

        let is_narrow = *form == Form::Narrow;
        let (cards, within, align) = match is_narrow {
            true => (widget::column(), FlexDirection::Row, Justify::Left),
            false => (widget::row(), FlexDirection::Column, Justify::Center),
        };
        card.spawn(Node { column_gap: px(10), row_gap: px(10), ..cards }).with_children(|cards| {
            for (&upgrade, place) in offer.iter().zip(0..) {
                let node = Node {
                    flex_direction: within,
                    justify_content: JustifyContent::Start,
                    padding: px(12).into(),
                    column_gap: px(14),
                    row_gap: px(4),
                    ..if is_narrow { widget::button_node() } else { widget::wide_button_node() }
                };
                let (name, effect) = describe(upgrade, run.stack_of(upgrade));
                let words = children![
                    (widget::bold(name, 18.0, palette::TEXT), TextLayout::justify(align)),
                    (widget::text(effect, 13.0, palette::QUIET), TextLayout::justify(align)),
                ];
                let emblem = art.emblem(
                    Emblem::Upgrade(upgrade),
                    if *form == Form::Roomy { 96.0 } else { 64.0 },
                );
                let face = children![emblem, (Node { row_gap: px(0), ..widget::column() }, words)];
                cards
                    .spawn((
                        widget::control(Action::Choose(Some(upgrade)), Look::Plain, node),
                        face,
                    ))
                    .insert(TabIndex(place));
            }
        });
    });
}

/// An upgrade's name, and what it does for a player who has `held` of it.
fn describe(upgrade: Upgrade, held: u32) -> (&'static str, String) {
    let boost = |what| {
        format!(
            "{what} +{:.0}%\n{} of {}",
            100.0 * tuning::upgrade_step(upgrade),
            held + 1,
            tuning::MAX_STACK
        )
    };
    match upgrade {
        Upgrade::WiderBlast => ("Wider blast", boost("Blast radius")),
        Upgrade::FasterMissiles => ("Faster missiles", boost("Missile speed")),
        Upgrade::FasterReload => ("Faster reload", boost("Reload rate")),
        Upgrade::LongerChains => ("Longer chains", boost("Chain reach")),
        Upgrade::Shields => ("Shields", "Each bunker survives\nits next strike".to_owned()),
        Upgrade::Rebuild => ("Rebuild", "A lost bunker\nstands again".to_owned()),
    }
}
