//! The four skies of a run. After the last they come round again.

use strum::VariantArray;

use crate::bop::tuning::LEVELS_A_SKY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum Sky {
    Dusk,
    Aurora,
    Volcano,
    Eclipse,
}

/// To clear this level is to win.
pub const FINAL_LEVEL: u32 = Sky::ALL.len() as u32 * LEVELS_A_SKY;

impl Sky {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn of(level: u32) -> Self {
        Self::ALL[((level - 1) % FINAL_LEVEL / LEVELS_A_SKY) as usize]
    }

    pub fn first_level(self) -> u32 {
        self as u32 * LEVELS_A_SKY + 1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Dusk => "Dusk",
            Self::Aurora => "Aurora",
            Self::Volcano => "Volcano",
            Self::Eclipse => "Eclipse",
        }
    }
}

pub(crate) fn has_boss(level: u32) -> bool {
    level.is_multiple_of(LEVELS_A_SKY)
}
