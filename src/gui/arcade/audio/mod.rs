//! What Boulder Bop sounds like.

pub mod music;
mod pieces;
pub mod sounds;
