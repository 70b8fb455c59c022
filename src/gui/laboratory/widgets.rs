//! What the drawers are made of.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange},
};

use super::{
    drawer::Drawer,
    intent::{Intent, on_press},
};
use crate::gui::kit::{
    button::{self, Ink, Look, button, focusable, go_to, lit_if},
    layout::{self, column, row, sharing, shown_if},
    palette,
    slider::{self, slider},
    text,
    text_field::text_field,
};

const NAME_WIDTH: f32 = 104.0;

pub fn intent_button(caption: &'static str, intent: impl Intent) -> impl Bundle {
    button(caption, Look::Plain, on_press(intent))
}

/// A button with a few words of explanation under its name.
pub fn explained(name: impl Into<String>, words: &'static str, intent: impl Intent) -> impl Bundle {
    let name = name.into();
    let node = Node { flex_direction: FlexDirection::Column, ..button::wide() };
    let line = |text, colour| (text, Ink(colour), TextLayout::no_wrap());
    let lines = children![
        line(text::bold(name.clone(), 14.0, palette::TEXT), palette::TEXT),
        line(text::plain(words, 12.0, palette::QUIET), palette::QUIET),
    ];
    (
        button::pointer_only(
            name,
            Look::Plain,
            Node { min_width: px(0), ..node },
            on_press(intent),
        ),
        focusable(),
        lines,
    )
}

pub fn close_button() -> impl Bundle {
    button::named(
        "Close",
        "Close",
        Look::Plain,
        Node { width: px(58), ..button::small() },
        go_to(Drawer::Closed),
    )
}

pub fn heading(words: impl Into<String>) -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        align_self: AlignSelf::Center,
        margin: UiRect::left(px(4)),
        ..default()
    };
    (text::bold(words, 18.0, palette::GOLD), TextLayout::no_wrap(), node)
}

/// A drawer's header, which chooses among its pages.
pub fn tabs<P: Resource + Copy + PartialEq>(
    drawer: &mut ChildSpawnerCommands,
    pages: &[(&'static str, P)],
) {
    drawer.spawn(row()).with_children(|row| {
        for &(name, page) in pages {
            let show =
                move |_: On<Activate>, mut commands: Commands| commands.insert_resource(page);
            // A long name takes more of the row.
            let node = Node { flex_basis: Val::Auto, ..button::wide() };
            row.spawn((
                button::named(name, name, Look::Plain, node, show),
                lit_if(move |world| *world.resource::<P>() == page),
            ));
        }
        row.spawn(close_button());
    });
}

pub fn page<P: Resource + Copy + PartialEq>(page: P) -> impl Bundle {
    (sharing(column()), shown_if(move |world| *world.resource::<P>() == page))
}

/// A number that can be slid or typed.
pub trait Setting: Copy + Send + Sync + 'static {
    fn name(self) -> &'static str;
    fn explanation(self) -> &'static str;
    /// How many places the slider has, and the value at each.
    fn stops(self) -> usize;
    fn stop(self, world: &World, place: usize) -> f64;
    fn number(self, world: &World) -> f64;
    /// What to ask for when `text` is typed.
    fn intent(self, text: String) -> impl Intent;

    fn text(self, world: &World) -> String {
        self.spell(self.number(world))
    }

    /// What would be typed for a place on the slider.
    fn spell(self, number: f64) -> String {
        number.to_string()
    }

    fn place(self, world: &World) -> usize {
        let now = self.number(world);
        let gap = |&place: &usize| (self.stop(world, place) - now).abs();
        (0..self.stops()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
    }
}

/// A text field that shares its row equally.
pub fn bare_field<I: Intent>(
    name: &'static str,
    read: impl Fn(&World) -> String + Send + Sync + 'static,
    intent: impl Fn(String) -> I + Send + Sync + 'static,
) -> impl Bundle {
    let on_typed = move |typed: On<ValueChange<String>>, mut commands: Commands| {
        commands.trigger(intent(typed.value.clone()))
    };
    text_field(name.to_owned(), read, on_typed)
}

/// A text field, as wide as the name column of every row.
pub fn field<I: Intent>(
    name: &'static str,
    read: impl Fn(&World) -> String + Send + Sync + 'static,
    intent: impl Fn(String) -> I + Send + Sync + 'static,
) -> impl Bundle {
    (name_cell(), children![bare_field(name, read, intent)])
}

pub fn name_cell() -> Node {
    Node { width: px(NAME_WIDTH), flex_shrink: 0.0, ..default() }
}

/// A typed value, and beside it a slider under a line that explains it.
pub fn setting_row(setting: impl Setting) -> impl Bundle {
    let on_slide = move |slid: On<ValueChange<f32>>, world: &World, mut commands: Commands| {
        let stop = setting.stop(world, slid.value.round() as usize);
        if stop != setting.number(world) {
            commands.trigger(setting.intent(setting.spell(stop)));
        }
    };
    let slider = slider(
        format!("{} slider", setting.name()),
        Node { flex_grow: 1.0, padding: UiRect::top(px(18)), ..slider::node() },
        palette::EDGE,
        (0.0..=(setting.stops() - 1) as f32, 1.0),
        move |world| setting.place(world) as f32,
        on_slide,
    );
    let explanation = (
        text::plain(setting.explanation(), 12.0, palette::QUIET),
        (TextLayout::no_wrap(), Pickable::IGNORE),
        Node { position_type: PositionType::Absolute, top: px(1), ..default() },
    );
    let field =
        field(setting.name(), move |world| setting.text(world), move |text| setting.intent(text));
    (
        Node { column_gap: px(10), ..row() },
        children![field, (layout::sharing(default()), children![slider, explanation])],
    )
}
