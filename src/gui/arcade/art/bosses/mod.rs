//! How each boss, and what it does, looks and sounds.

pub mod brood;
pub mod glutton;
pub mod maw;
pub mod stages;
pub mod twins;
