//! What both modes need, and neither owns.

use std::hash::{BuildHasher, RandomState};

/// A random seed, short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    // In a browser the standard hasher has no randomness of its own.
    #[cfg(target_arch = "wasm32")]
    let salt = js_sys::Math::random().to_bits();
    #[cfg(not(target_arch = "wasm32"))]
    let salt = 0_u64;
    RandomState::new().hash_one(salt) % 1_000_000_000
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
