//! How a piece of music is written down.
//!
//! Every piece uses only the piano's white keys, whatever its tonic. The sound effects' notes are white keys
//! too, so they are in key with every piece.

use super::synth::Wave;

/// White keys up from middle C.
pub type Key = i8;

/// An eighth of a bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eighth {
    Play(Key),
    Hold,
    Rest,
}

pub const BARS_A_SECTION: usize = 8;

/// Each bar's chord, by its root, and its part of the tune.
pub type Section = [(Key, [Eighth; 8]); BARS_A_SECTION];

pub struct Piece {
    pub name: &'static str,
    /// Beats a minute, with four to a bar.
    pub tempo: f32,
    pub lead: Wave,
    /// Its keys count up from each bar's root.
    pub bass: [Eighth; 8],
    /// A bit for each sixteenth of a bar, with the first at the left.
    pub kick: u16,
    pub snare: u16,
    pub verse: Section,
    pub chorus: Section,
}

pub fn hertz(key: Key) -> f32 {
    let semitones = [0, 2, 4, 5, 7, 9, 11][key.rem_euclid(7) as usize] + 12 * key.div_euclid(7);
    440.0 * (f32::from(semitones - 9) / 12.0).exp2()
}

/// The note that starts at `place` in a bar, if one does, and how many eighths it lasts.
pub fn note_at(bar: &[Eighth; 8], place: usize) -> Option<(Key, usize)> {
    let Eighth::Play(key) = bar[place] else {
        return None;
    };
    Some((key, 1 + bar[place + 1..].iter().take_while(|&&eighth| eighth == Eighth::Hold).count()))
}
