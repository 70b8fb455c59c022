//! The files that the simulation reads and writes. `docs/formats.md` is their contract.

pub(crate) mod eat_log;
mod game_record;
pub(crate) mod games;
mod headers;
pub(crate) mod means;
pub(crate) mod merge;
pub(crate) mod scene;
pub(crate) mod states;
pub(crate) mod summary;
mod table;
mod text;
mod write;
pub(crate) mod written_row;

/// Whether a file that starts with these bytes is a table with all these columns.
pub(crate) fn has_columns(start: &[u8], names: &[&str]) -> bool {
    table::Table::open(start, names).is_ok()
}

/// Reads a whole file, but stops as soon as it is past the limit.
pub(crate) fn read(path: &std::path::Path) -> Result<Vec<u8>, super::Error> {
    use std::io::{self, Read};
    const MAX_FILE_BYTES: u64 = 1 << 30;
    let too_large = || io::Error::other("larger than the limit of 1 GiB");
    let read = || {
        let source: Box<dyn Read> = if path.as_os_str() == "-" {
            Box::new(io::stdin())
        } else if path.metadata()?.len() > MAX_FILE_BYTES {
            return Err(too_large());
        } else {
            Box::new(std::fs::File::open(path)?)
        };
        let mut bytes = Vec::new();
        let length = source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if length as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(super::Error::invalid)
}
