//! A hash by which two logs, or two scenes, can be compared.

use std::fmt;

/// The 64-bit FNV-1a hash of a file's bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fnv1a(u64);

impl Fnv1a {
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

impl fmt::Display for Fnv1a {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
