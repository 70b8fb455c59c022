//! The colours of dusk. What is the player's is cool, and what falls is warm.

use bevy::color::Color;

pub const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color = hex(0x110C2B);
pub const INK: Color = hex(0x0A0719);
pub const PANEL: Color = hex(0x1B1440);
pub const EDGE: Color = hex(0x43377F);
pub const BUTTON: Color = hex(0x2F2565);

pub const TEXT: Color = hex(0xFFF6EA);
pub const QUIET: Color = hex(0xB7AEDC);
pub const GOLD: Color = hex(0xFFCB57);
pub const PLAYER: Color = hex(0x62F0DF);
pub const DANGER: Color = hex(0xFF6B6B);
pub const EMBER: Color = hex(0xFF8F45);
pub const ICE: Color = hex(0xA9E1FF);
pub const LIME: Color = hex(0xB4F06A);
pub const ORCHID: Color = hex(0xF08BFF);
