//! How every CSV file of ours is written.

use std::{
    borrow::Cow,
    io::{self, Write},
};

/// What R writes in an empty cell.
pub(super) const MISSING: &str = "NA";

pub(crate) fn csv_writer<W: Write>(out: W) -> csv::Writer<W> {
    // Making `;` the comment character gets fields that contain it quoted. A spreadsheet that separates by
    // semicolons would otherwise split them.
    csv::WriterBuilder::new().comment(Some(b';')).buffer_capacity(1024).from_writer(out)
}

/// The cause of a failed write. The usual conversion would hide its kind, such as a broken pipe.
pub(crate) fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// Rows as CSV in memory.
pub(super) fn csv_text<R: IntoIterator<Item: AsRef<[u8]>>>(
    rows: impl IntoIterator<Item = R>,
) -> Vec<u8> {
    let mut writer = csv_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("the rows are of one length, and memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

/// A user's text, prefixed with an apostrophe if a spreadsheet would read it as a formula or a number, or R
/// as a missing value.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

/// Undoes [`guarded`].
pub(super) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(field)
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text == MISSING
        || text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        || text.starts_with(|first: char| first.is_ascii_digit())
}
