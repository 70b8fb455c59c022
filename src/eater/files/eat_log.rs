//! The eat log, and a hash by which two runs can be compared.

use std::fmt;

use super::write::csv_text;
use crate::physics::Meal;

pub(crate) fn header() -> Vec<u8> {
    csv_text([["time", "eater", "eaten", "mass"]])
}

/// The meals' lines of the log.
pub(crate) fn lines(meals: &[Meal]) -> Vec<u8> {
    if meals.is_empty() {
        // Most ticks have none, and need no writer.
        return Vec::new();
    }
    csv_text(meals.iter().map(|Meal { time, eater, eaten, mass, .. }| {
        [format!("{time:.9}"), eater.0.to_string(), eaten.0.to_string(), format!("{mass:.9}")]
    }))
}

/// The 64-bit FNV-1a hash of a file's bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FileHash(u64);

impl FileHash {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hash = Self(0xCBF2_9CE4_8422_2325);
        hash.add(bytes);
        hash
    }

    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }
}

impl fmt::Display for FileHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
