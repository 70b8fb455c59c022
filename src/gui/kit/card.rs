//! A menu's card, and the figures on it.

use bevy::prelude::*;

use super::{input::outline::Heading, layout, palette, text, window_shape::WindowShape};

/// Spawns a card in the middle of the dimmed window, under a heading, and returns its root.
pub fn card(
    commands: &mut Commands,
    shape: WindowShape,
    width: f32,
    heading: &str,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> Entity {
    let (padding, gap, heading_size) = match shape {
        WindowShape::Roomy => (20, 10, 36.0),
        WindowShape::Narrow => (12, 8, 24.0),
        WindowShape::Short => (8, 4, 24.0),
    };
    let frame = Node {
        width: px(width),
        max_width: percent(95),
        padding: px(padding).into(),
        row_gap: px(gap),
        ..layout::card_node()
    };
    let veil = (layout::whole_window(), BackgroundColor(palette::INK.with_alpha(0.62)));
    let mut root = commands.spawn((Name::new(heading.to_owned()), veil));
    root.with_children(|root| {
        root.spawn((frame, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE)))
            .with_children(|card| {
                card.spawn((
                    text::chiselled(heading, heading_size, palette::GOLD),
                    Heading,
                    text::centred(),
                ));
                fill(card);
            });
    });
    root.id()
}

/// Figures side by side, each over its name.
pub fn figures_row(parent: &mut ChildSpawnerCommands, figures: &[(String, &str)]) {
    parent.spawn(layout::row()).with_children(|row| {
        for (value, name) in figures {
            let cell = Node {
                align_items: AlignItems::Center,
                row_gap: px(0),
                // A score of eight digits takes more than its share.
                min_width: auto(),
                ..layout::sharing(layout::column())
            };
            row.spawn((
                cell,
                children![
                    text::chiselled(value, 20.0, palette::TEXT),
                    (text::plain(*name, 13.0, palette::QUIET), text::centred())
                ],
            ));
        }
    });
}

/// A line of small print.
pub fn footnote(words: impl Into<String>) -> impl Bundle {
    (text::plain(words, 13.0, palette::QUIET), text::centred())
}
