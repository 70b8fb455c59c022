//! The eat log, and a hash by which two runs can be compared.

use std::fmt::{self, Write};

use crate::physics::Meal;

pub(crate) const HEADER: &str = "time,eater,eaten,mass\n";

/// A meal's line of the log.
pub(crate) fn line(meal: Meal) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        writeln!(out, "{:.9},{},{},{:.9}", meal.time, meal.eater.0, meal.eaten.0, meal.mass)
    })
}

/// The 64-bit FNV-1a hash of the log's text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LogHash(u64);

impl LogHash {
    pub fn add(&mut self, text: impl fmt::Display) {
        // Writing to a hash cannot fail.
        let _ = write!(self, "{text}");
    }
}

impl Default for LogHash {
    fn default() -> Self {
        let mut hash = Self(0xCBF2_9CE4_8422_2325);
        hash.add(HEADER);
        hash
    }
}

impl Write for LogHash {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = text
            .bytes()
            .fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
        Ok(())
    }
}

impl fmt::Display for LogHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
