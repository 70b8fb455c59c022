//! Reads a CSV file however it was saved: any usual encoding, separator, column order or title.

use std::{borrow::Cow, cell::OnceCell};

use csv::StringRecord;

use super::{
    numbers::{self, DecimalMark, Spelling},
    write::unguarded,
};
use crate::eater::{
    Error,
    rules::{self, quoted},
};

/// How far down the header may be, and how long the lines up to it.
const HEADER_SEARCH_LINES: usize = 50;
const HEADER_SEARCH_BYTES: usize = 1 << 16;

pub(super) struct Table<'a> {
    text: Cow<'a, str>,
    separator: u8,
    /// The header's names, normalised.
    names: Vec<String>,
    /// Where the rows begin, in bytes and in lines.
    body: usize,
    lines_above: u64,
    /// The columns that tell the decimal mark, and a repeated header.
    required: Vec<usize>,
    decimal_mark: OnceCell<Option<DecimalMark>>,
}

pub(super) struct Row<'a> {
    table: &'a Table<'a>,
    record: &'a StringRecord,
    pub line: u64,
}

impl<'a> Table<'a> {
    /// Finds the header: the first line that has all the `required` names.
    pub fn open(bytes: &'a [u8], required: &[&str]) -> Result<Self, Error> {
        let text = decode(bytes)?;
        let mut nearest: Option<(u64, Vec<&str>)> = None;
        let mut body = 0;
        let top = &text[..text.floor_char_boundary(HEADER_SEARCH_BYTES)];
        for (line, number) in top.split_inclusive('\n').take(HEADER_SEARCH_LINES).zip(1..) {
            body += line.len();
            for separator in *b",;\t|" {
                let header = reader(line, separator)
                    .into_records()
                    .next()
                    .and_then(Result::ok)
                    .unwrap_or_default();
                let names: Vec<_> = header.iter().map(normalised).collect();
                let place = |name: &str| names.iter().position(|found| found == name);
                let missing: Vec<_> =
                    required.iter().copied().filter(|name| place(name).is_none()).collect();
                if missing.is_empty() {
                    let required = required.iter().filter_map(|name| place(name)).collect();
                    let decimal_mark = OnceCell::new();
                    return Ok(Self {
                        text,
                        separator,
                        names,
                        body,
                        lines_above: number,
                        required,
                        decimal_mark,
                    });
                }
                if missing.len()
                    < nearest.as_ref().map_or(required.len(), |(_, missing)| missing.len())
                {
                    nearest = Some((number, missing));
                }
            }
        }
        Err(Error::Invalid(match nearest {
            Some((line, missing)) => format!("line {line}: missing column {}", missing.join(", ")),
            None if text.trim().is_empty() => "the file is empty".to_owned(),
            None => {
                format!("no header with the columns {} at the top of the file", required.join(","))
            }
        }))
    }

    /// The column of that name. Two of them are an error, as nothing says which is meant.
    pub fn column(&self, name: &str) -> Result<Option<usize>, Error> {
        let mut places = (0..self.names.len()).filter(|&place| self.names[place] == name);
        match (places.next(), places.next()) {
            (_, Some(_)) => Err(Error::invalid(format_args!(
                "line {}: two columns are named {name}",
                self.lines_above
            ))),
            (place, None) => Ok(place),
        }
    }

    /// Calls `visit` for each row that is not empty, a comment, or the header again.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let body = &self.text[self.body..];
        let mut reader = reader(body, self.separator);
        let mut record = StringRecord::new();
        while reader.read_record(&mut record).map_err(Error::invalid)? {
            // The reader counts a record from before the empty lines that it skipped.
            let (byte, line) =
                record.position().map_or((0, 1), |at| (at.byte() as usize, at.line()));
            let skipped = body.bytes().skip(byte).take_while(|&byte| byte == b'\n').count() as u64;
            let row = Row { table: self, record: &record, line: self.lines_above + line + skipped };
            let raw = &body.as_bytes()[byte..reader.position().byte() as usize];
            // The reader takes all that follows an open quote for one field, and says nothing.
            if record.as_slice().contains('\n')
                && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
            {
                return Err(Error::invalid(format_args!(
                    "line {}: a quote is not closed",
                    row.line
                )));
            }
            let is_comment = record.len() == 1 && row.text(0).starts_with('#');
            let is_header = self.required.iter().all(|&column| {
                let text = row.text(column).trim_start_matches('\u{feff}');
                text.starts_with(char::is_alphabetic) && normalised(text) == self.names[column]
            });
            if is_comment || is_header || record.iter().all(|field| field.trim().is_empty()) {
                continue;
            }
            if record.iter().skip(self.names.len()).any(|field| !field.trim().is_empty()) {
                return Err(Error::invalid(format_args!(
                    "line {}: {} values under {} columns; with decimal commas, separate values by semicolons",
                    row.line,
                    record.len(),
                    self.names.len(),
                )));
            }
            visit(&row)?;
        }
        Ok(())
    }

    /// The mark that the file's unambiguous numbers agree on.
    fn decimal_mark(&self) -> Option<DecimalMark> {
        *self.decimal_mark.get_or_init(|| {
            let (mut points, mut commas) = (false, false);
            for record in
                reader(&self.text[self.body..], self.separator).into_records().map_while(Result::ok)
            {
                let fields = self.required.iter().filter_map(|&column| record.get(column));
                let numeric =
                    |field: &&str| !field.contains("..") && !field.contains(char::is_alphabetic);
                for field in fields.filter(numeric) {
                    points |=
                        numbers::spelling(field.trim()) == Spelling::Clear(DecimalMark::Point);
                    commas |=
                        numbers::spelling(field.trim()) == Spelling::Clear(DecimalMark::Comma);
                }
            }
            (points != commas).then_some(if points {
                DecimalMark::Point
            } else {
                DecimalMark::Comma
            })
        })
    }
}

impl Row<'_> {
    /// A column's text, which is empty where the row or the header has no such column.
    pub fn text(&self, column: impl Into<Option<usize>>) -> &str {
        let field =
            column.into().and_then(|column| self.record.get(column)).unwrap_or_default().trim();
        // A space before the opening quote hides it from the reader.
        let field =
            field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field);
        unguarded(field)
    }

    /// Whether a column is there and empty, which a row that was cut short before it is not.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_blank(&self, column: Option<usize>) -> bool {
        column
            .and_then(|column| self.record.get(column))
            .is_some_and(|field| field.trim().is_empty())
    }

    /// A column's number as Rust spells it.
    pub fn digits(&self, column: impl Into<Option<usize>>) -> Result<Cow<'_, str>, Error> {
        let text = self.text(column);
        let mark = match numbers::spelling(text) {
            _ if text.is_empty() => return Err(Error::invalid("the value is missing")),
            Spelling::NoMark => DecimalMark::Point,
            Spelling::Clear(mark) => mark,
            Spelling::Ambiguous(seen) => {
                let usual =
                    (seen == DecimalMark::Point && self.table.separator != b';').then_some(seen);
                self.table.decimal_mark().or(usual).ok_or_else(|| {
                    Error::invalid(format_args!(
                        "{} could be a decimal or thousands; add a fourth decimal, or remove the mark",
                        quoted(text)
                    ))
                })?
            }
        };
        Ok(numbers::plain(text, mark))
    }

    pub fn number(&self, column: impl Into<Option<usize>>) -> Result<f64, Error> {
        rules::number(&self.digits(column)?)
    }

    /// Leads an error with this line and the column's name.
    pub fn blame(&self, column: &str) -> impl FnOnce(Error) -> Error {
        move |error| error.within(format_args!("line {}, column {column}", self.line))
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

fn normalised(name: &str) -> String {
    name.trim().trim_matches(['"', '#', ' ']).to_lowercase().replace([' ', '-'], "_")
}

/// UTF-8, UTF-16 in either byte order, or else Latin-1; with every line ended by `\n`.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units)
            .map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    let text: Cow<str> = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return Err(Error::invalid("this is a workbook or an archive; save the sheet as CSV"));
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::from)
        }
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
