//! The parts that every panel is made of.

use bevy::{
    asset::uuid_handle,
    input_focus::tab_navigation::TabIndex,
    picking::hover::Hovered,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    ui_widgets::{ActivateOnPress, Button},
};

use super::palette;
use crate::gui::{Frame, actions::Action};

const BOLD: Handle<Font> = uuid_handle!("6f1d7c52-3b0e-4b8a-9d53-0b6c1e0a7b01");

/// The least size of anything that a finger must hit, in CSS pixels.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 6.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What most players want next. It takes the focus when its panel opens.
    Primary,
    /// The option in force.
    Chosen,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    fn fill(self) -> Color {
        match self {
            Self::Plain => palette::BUTTON,
            Self::Primary => palette::GOLD,
            Self::Chosen => palette::PLAYER,
        }
    }

    pub fn ink(self) -> Color {
        if self == Self::Plain { palette::TEXT } else { palette::INK }
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in
        [(AssetId::default(), ttf_noto_sans::REGULAR), (BOLD.id(), ttf_noto_sans::BOLD)]
    {
        fonts
            .insert(id, Font::from_bytes(bytes.to_vec()))
            .expect("an id that is a UUID is always valid");
    }
    app.add_systems(Update, light_hovered.in_set(Frame::Show));
}

fn light_hovered(mut buttons: Query<(&Look, &Hovered, &mut BackgroundColor), Changed<Hovered>>) {
    for (look, hovered, mut background) in &mut buttons {
        background.0 = look.fill().mix(&Color::WHITE, if hovered.0 { 0.16 } else { 0.0 });
    }
}

pub fn bold_font(size: f32) -> TextFont {
    TextFont { font: BOLD.into(), ..TextFont::from_font_size(size) }
}

pub fn text(words: impl Into<String>, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), TextFont::from_font_size(size), TextColor(colour))
}

pub fn bold(words: impl Into<String>, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), bold_font(size), TextColor(colour))
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}

/// Keeps text readable over the sky.
pub fn shadow() -> TextShadow {
    TextShadow { offset: Vec2::new(0.0, 2.0), color: palette::INK.with_alpha(0.85) }
}

/// Sets a text, and spares its layout when nothing changed.
pub fn rewrite(text: &mut Mut<Text>, words: String) {
    text.reborrow().map_unchanged(|text| &mut text.0).set_if_neq(words);
}

pub fn whole_window() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

pub fn row() -> Node {
    Node { column_gap: px(GAP), ..default() }
}

pub fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() }
}

/// Shares the free space evenly with its siblings, whatever each of them holds.
pub fn sharing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

pub fn card_node() -> Node {
    Node { border: px(1).into(), border_radius: BorderRadius::all(px(16)), ..column() }
}

pub fn button_node() -> Node {
    Node {
        min_width: px(TOUCH),
        min_height: px(TOUCH),
        padding: UiRect::horizontal(px(4)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..default()
    }
}

/// A button for pointers only, with nothing on it yet. It acts on the press, as a shot does.
pub fn pressable(action: Action, look: Look, node: Node) -> impl Bundle + use<> {
    (Button, ActivateOnPress, Hovered::default(), action, look, BackgroundColor(look.fill()), node)
}

/// A button that keys and gamepads can reach too, with nothing on it yet.
pub fn control(action: Action, look: Look, node: Node) -> impl Bundle + use<> {
    (pressable(action, look, node), TabIndex(0), AutoDirectionalNavigation::default())
}

pub fn button(label: &str, action: Action, look: Look, node: Node) -> impl Bundle + use<> {
    let size = if look == Look::Primary { 18.0 } else { 14.0 };
    (control(action, look, node), children![(bold(label, size, look.ink()), centred())])
}

/// A button's node in a row whose buttons are all as wide.
pub fn wide_button_node() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), ..button_node() }
}

pub fn button_row(parent: &mut ChildSpawnerCommands, buttons: &[(&str, Action, Look)]) {
    parent.spawn(Node { flex_shrink: 0.0, ..row() }).with_children(|row| {
        for &(label, action, look) in buttons {
            row.spawn(button(label, action, look, wide_button_node()));
        }
    });
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
