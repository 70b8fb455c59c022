//! The fonts, and pieces of text in them.

use bevy::{asset::uuid_handle, prelude::*};

use super::{binding, palette};
pub(crate) use crate::shared::grouped;

const BOLD: Handle<Font> = uuid_handle!("6f1d7c52-3b0e-4b8a-9d53-0b6c1e0a7b01");
/// The face of numbers and headlines, which has only capitals. `scripts/font` draws it.
const CHISEL: Handle<Font> = uuid_handle!("6f1d7c52-3b0e-4b8a-9d53-0b6c1e0a7b02");
const CHISEL_RIM: Handle<Font> = uuid_handle!("6f1d7c52-3b0e-4b8a-9d53-0b6c1e0a7b03");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, bytes) in [
        (AssetId::default(), ttf_noto_sans::REGULAR),
        (BOLD.id(), ttf_noto_sans::BOLD),
        (CHISEL.id(), include_bytes!("../../../assets/fonts/chisel.ttf")),
        (CHISEL_RIM.id(), include_bytes!("../../../assets/fonts/chisel-rim.ttf")),
    ] {
        fonts
            .insert(id, Font::from_bytes(bytes.to_vec()))
            .expect("an id that is a UUID is always valid");
    }
    app.add_plugins((binding::plugin::<Text>, binding::plugin::<TextColor>));
}

pub fn bold_font(size: f32) -> TextFont {
    TextFont { font: BOLD.into(), ..TextFont::from_font_size(size) }
}

pub fn chisel_font(size: f32) -> TextFont {
    TextFont { font: CHISEL.into(), ..TextFont::from_font_size(size) }
}

/// The same letters grown fatter. Behind the others, they make an outline.
pub fn chisel_rim_font(size: f32) -> TextFont {
    TextFont { font: CHISEL_RIM.into(), ..TextFont::from_font_size(size) }
}

/// How wide a line of chiselled letters is at a font size of one. It is known before they are shaped.
pub fn chisel_width(words: &str) -> f32 {
    words.chars().map(|letter| if " Ii.,:!'’".contains(letter) { 0.25 } else { 0.6 }).sum()
}

/// A number or a headline.
pub fn chiselled(
    words: impl Into<String>,
    size: f32,
    colour: Color,
) -> (Text, TextFont, TextColor) {
    (Text::new(words), chisel_font(size), TextColor(colour))
}

pub fn plain(words: impl Into<String>, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), TextFont::from_font_size(size), TextColor(colour))
}

pub fn bold(words: impl Into<String>, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), bold_font(size), TextColor(colour))
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}

/// For text that may wrap. Left to size itself, it can be measured as one line and then drawn as two.
pub fn full_width() -> Node {
    Node { width: percent(100), ..default() }
}

/// Keeps text readable over a picture.
pub fn shadow() -> TextShadow {
    TextShadow { offset: Vec2::new(0.0, 2.0), color: palette::INK.with_alpha(0.85) }
}

/// Sets a text, without triggering a new layout if it is unchanged.
pub fn rewrite(text: &mut Mut<Text>, words: String) {
    text.reborrow().map_unchanged(|text| &mut text.0).set_if_neq(words);
}
