//! The looks of the fusions.

pub mod black_hole;
pub mod dragon;
pub mod jackpot;
pub mod salvo;
pub mod shatter;
pub mod thunderbolt;
