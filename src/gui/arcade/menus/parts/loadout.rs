//! A run's battery and rules, in words and signs.

use bevy::prelude::*;

use crate::{
    bop::{Loadout, Rung},
    gui::{
        arcade::art::{Art, Emblem},
        kit::{layout, palette, text},
    },
};

/// As in "Railgun, rung 2". None for missiles with no rule, which need no mention.
pub fn name(loadout: Loadout) -> Option<String> {
    let rung = (loadout.rung != Rung::default()).then(|| format!("rung {}", loadout.rung.number()));
    let rule = loadout.rule.map(|rule| rule.row().name.to_lowercase());
    let parts: Vec<_> =
        [Some(loadout.battery.row().name.to_owned()), rung, rule].into_iter().flatten().collect();
    (loadout != Loadout::default()).then(|| parts.join(", "))
}

/// The names of the rules in force, with commas between them.
pub fn rule_names(loadout: Loadout) -> String {
    loadout.rules().map(|rule| rule.row().name).collect::<Vec<_>>().join(", ")
}

/// The battery and the rules, each beside its sign, for a player who may never have seen them.
pub fn introduce(card: &mut ChildSpawnerCommands, art: &mut Art, loadout: Loadout) {
    if loadout == Loadout::default() {
        return;
    }
    let battery = loadout.battery.row();
    card.spawn(signed(art, Emblem::Battery(loadout.battery), battery.name, battery.text));
    if let Some(rule) = loadout.rules().last() {
        let (heading, words) = match loadout.rules().count() {
            1 => (rule.row().name.to_owned(), rule.row().text.to_owned()),
            _ => (format!("Rung {}", loadout.rung.number()), rule_names(loadout)),
        };
        card.spawn(signed(art, Emblem::Rule(rule), &heading, &words));
    }
}

/// A sign, and beside it a heading over a line.
pub fn signed(art: &mut Art, sign: Emblem, heading: &str, words: &str) -> impl Bundle + use<> {
    let lines = children![
        text::bold(heading.to_owned(), 15.0, palette::PLAYER),
        text::plain(words.to_owned(), 13.0, palette::TEXT),
    ];
    (
        Node { align_items: AlignItems::Center, column_gap: px(8), ..layout::row() },
        children![
            art.emblem(sign, 40.0),
            (Node { row_gap: px(0), ..layout::sharing(layout::column()) }, lines)
        ],
    )
}
