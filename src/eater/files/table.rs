//! Reads a CSV file however it was saved: any usual encoding, separator, column order or title.

use std::{borrow::Cow, cell::OnceCell};

use csv::StringRecord;

use super::{
    headers::{adopt_other_names, normalised},
    text::decode,
    write::{MISSING, unguarded},
};
use crate::eater::{
    error::{Error, quoted},
    numbers::{self, DecimalMark, Spelling},
};

/// The header is searched for within this many lines and bytes of the file's start.
const HEADER_SEARCH_LINES: usize = 50;
const HEADER_SEARCH_BYTES: usize = 1 << 16;

pub(super) struct Table<'a> {
    text: Cow<'a, str>,
    separator: u8,
    /// The header's names, with aliases replaced by our names. `spelt` has them without that replacement.
    names: Vec<String>,
    spelt: Vec<String>,
    /// Where the rows begin, in bytes and in lines.
    body: usize,
    lines_above: u64,
    /// The required columns' indices. Only these are used to detect the decimal mark and a repeated header.
    required: Vec<usize>,
    decimal_mark: OnceCell<Option<DecimalMark>>,
}

pub(super) struct Row<'a> {
    table: &'a Table<'a>,
    record: &'a StringRecord,
    pub line: u64,
    /// Whether the file ends in this row, before its last column.
    pub is_cut_short: bool,
}

/// Whether it is a sign such as `#`, `%` or `//`.
fn is_comment_mark(name: &str) -> bool {
    !name.trim().is_empty() && name.trim().chars().all(|sign| sign.is_ascii_punctuation())
}

/// How many words at the start of a spaced header only announce it: a comment mark, or LAMMPS's `ITEM: ATOMS`.
fn label_length(header: &StringRecord) -> usize {
    match (header.get(0), header.get(1)) {
        (Some("ITEM:"), Some("ATOMS")) => 2,
        (first, _) => first.is_some_and(is_comment_mark).into(),
    }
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
            for separator in *b",;\t| " {
                let header = reader(line, separator)
                    .into_records()
                    .next()
                    .and_then(Result::ok)
                    .unwrap_or_default();
                let header = if separator == b' ' { spaced_names(&header) } else { header };
                let spelt: Vec<_> = header.iter().map(normalised).collect();
                let mut names = spelt.clone();
                adopt_other_names(&mut names, required);
                let place = |name: &str| names.iter().position(|found| found == name);
                let missing: Vec<_> =
                    required.iter().copied().filter(|name| place(name).is_none()).collect();
                if missing.is_empty() {
                    let required = required.iter().filter_map(|name| place(name)).collect();
                    let mut table = Self {
                        text,
                        separator,
                        names,
                        spelt,
                        body,
                        lines_above: number,
                        required,
                        decimal_mark: OnceCell::new(),
                    };
                    let is_spaced = separator.is_ascii_whitespace();
                    table.line_up_header(if is_spaced { label_length(&header) } else { 0 });
                    return Ok(table);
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

    /// Realigns a header that is off from its rows. Its first `label` words may not be columns, and R starts
    /// each row with a quoted row name, which has no header.
    fn line_up_header(&mut self, label: usize) {
        let is_row = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
        let line = self.text[self.body..].lines().find(is_row).unwrap_or_default();
        let row = reader(line, self.separator).into_records().flatten().next().unwrap_or_default();
        let row = if self.separator == b' ' { without_padding(&row) } else { row };
        let has_row_name = line.starts_with('"')
            && line.matches('"').count() < 2 * row.len()
            && row.iter().next_back().is_some_and(|last| !last.trim().is_empty());
        if label > 0 && row.len() < self.names.len() {
            self.names.drain(..label);
            self.spelt.drain(..label);
            self.required.iter_mut().for_each(|column| *column -= label);
        } else if has_row_name && row.len() == self.names.len() + 1 {
            self.names.insert(0, String::new());
            self.spelt.insert(0, String::new());
            self.required.iter_mut().for_each(|column| *column += 1);
        }
    }

    /// Refuses rows with fewer values than the header has names, if they could lack another column than the last.
    ///
    /// A short row is safe if it fills only columns that are required or `is_known`. It is also safe if another
    /// row is full, unless spaces separate the values, since an empty cell then leaves no trace.
    pub fn check_short_rows(&self, is_known: impl Fn(&str) -> bool) -> Result<(), Error> {
        let names = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let is_foreign =
            |column: &usize| !self.required.contains(column) && !is_known(&self.names[*column]);
        let Some(foreign) = (0..names).find(is_foreign) else {
            return Ok(());
        };
        let (mut short, mut has_full_row) = (None, false);
        let walk = self.for_each_row(|row| {
            has_full_row |= row.record.len() >= names;
            if (foreign + 1..names).contains(&row.record.len()) {
                short.get_or_insert((row.line, row.record.len()));
            }
            Ok(())
        });
        match short {
            Some((line, values)) if self.separator == b' ' || !has_full_row => {
                Err(Error::invalid(format_args!(
                    "line {line}: {values} values under {names} names, and nothing shows which name has none; \
                     give each column one name, and each row a value for every column"
                )))
            }
            _ => walk,
        }
    }

    /// Whether a line below the header starts with these words.
    pub fn has_line_starting(&self, words: &str) -> bool {
        self.text[self.body..].lines().any(|line| line.starts_with(words))
    }

    /// The columns besides the required ones, each with its name.
    pub fn other_columns(&self) -> impl Iterator<Item = (usize, &str)> {
        let columns = self.names.iter().map(String::as_str).enumerate();
        columns.filter(|(column, _)| !self.required.contains(column))
    }

    /// Whether it has a title or a comment.
    pub fn has_remarks(&self) -> bool {
        let is_remark = |line: &&str| !line.trim().is_empty() && !line.starts_with("sep=");
        self.text[..self.body].lines().filter(is_remark).count() > 1
            || self.text[self.body..].lines().any(|line| line.starts_with('#'))
    }

    /// Whether the last line has its line end.
    pub fn ends_whole(&self) -> bool {
        self.text.ends_with('\n')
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
            // The reader's position is from before any empty lines that it skipped.
            let (byte, line) =
                record.position().map_or((0, 1), |at| (at.byte() as usize, at.line()));
            let skipped = body.bytes().skip(byte).take_while(|&byte| byte == b'\n').count() as u64;
            let raw = &body[byte..reader.position().byte() as usize];
            if raw.contains("\"NA\"") && record.iter().any(|field| field.trim() == MISSING) {
                record = self.with_quoted_na_guarded(raw);
            }
            record = self.aligned(record);
            let row = Row {
                table: self,
                record: &record,
                line: self.lines_above + line + skipped,
                is_cut_short: record.len() < self.names.len() && !raw.ends_with('\n'),
            };
            // After an unclosed quote, the reader silently takes the rest of the file as one field.
            if record.as_slice().contains('\n') && raw.matches('"').count() % 2 == 1 {
                return Err(Error::invalid(format_args!(
                    "line {}: a quote is not closed",
                    row.line
                )));
            }
            let is_comment = record.len() == 1 && row.text(0).starts_with('#')
                || raw.trim_start().starts_with("# ");
            let is_header = self.required.iter().all(|&column| {
                let text = row.text(column).trim_start_matches('\u{feff}');
                text.starts_with(char::is_alphabetic) && normalised(text) == self.spelt[column]
            });
            if is_comment || is_header || (0..record.len()).all(|column| row.is_blank(Some(column)))
            {
                continue;
            }
            if record.iter().skip(self.names.len()).any(|field| !field.trim().is_empty()) {
                let advice = match self.separator {
                    b',' => {
                        "give each column a name, or with decimal commas separate values by semicolons"
                    }
                    _ => {
                        "give each column a name, and put quotes round a text that holds the separator"
                    }
                };
                let (line, values, columns) = (row.line, record.len(), self.names.len());
                return Err(Error::invalid(format_args!(
                    "line {line}: {values} values under {columns} columns; {advice}"
                )));
            }
            visit(&row)?;
        }
        Ok(())
    }

    /// Rereads a row with a quoted `"NA"` escaped as `'NA`. The reader drops quotes, and only they
    /// distinguish that name from R's missing value.
    fn with_quoted_na_guarded(&self, raw: &str) -> StringRecord {
        let read = |text: &str| {
            reader(text, self.separator).into_records().flatten().next().unwrap_or_default()
        };
        let (plain, guarded) = (read(raw), read(&raw.replace("\"NA\"", "\"'NA\"")));
        let fields = plain.iter().zip(&guarded);
        fields
            .map(
                |(plain, guarded)| {
                    if plain.trim().trim_matches('"') == MISSING { guarded } else { plain }
                },
            )
            .collect()
    }

    /// Columns that are lined up with spaces have empty fields between them.
    fn aligned(&self, record: StringRecord) -> StringRecord {
        let is_indented = record.get(0) == Some("");
        let is_padded = self.separator == b' ' && (is_indented || record.len() > self.names.len());
        if is_padded { without_padding(&record) } else { record }
    }

    /// The mark that the file's unambiguous numbers agree on.
    fn decimal_mark(&self) -> Option<DecimalMark> {
        *self.decimal_mark.get_or_init(|| {
            let (mut points, mut commas) = (false, false);
            for record in
                reader(&self.text[self.body..], self.separator).into_records().map_while(Result::ok)
            {
                let record = self.aligned(record);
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
    /// A column's text. It is empty where the value is missing, or the row or header has no such column.
    pub fn text(&self, column: impl Into<Option<usize>>) -> &str {
        self.trimmed(column.into()).filter(|&field| field != MISSING).map_or("", unquoted)
    }

    /// As [`Row::text`], for a column that always has a value, so that `NA` there is a name.
    pub fn literal(&self, column: Option<usize>) -> &str {
        self.trimmed(column).map_or("", unquoted)
    }

    /// Whether a column is present but empty or `NA`. False if the row ends before that column.
    pub fn is_blank(&self, column: Option<usize>) -> bool {
        self.trimmed(column).is_some_and(|field| ["", MISSING].contains(&field))
    }

    fn trimmed(&self, column: Option<usize>) -> Option<&str> {
        Some(self.record.get(column?)?.trim())
    }

    /// A column's number, normalised to Rust's syntax.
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
        numbers::finite(&self.digits(column)?)
    }

    /// Prefixes an error with this row's line number and the column's name.
    pub fn blame(&self, column: &str) -> impl FnOnce(Error) -> Error {
        move |error| error.within(format_args!("line {}, column {column}", self.line))
    }
}

/// A space before the opening quote hides it from the reader.
fn unquoted(field: &str) -> &str {
    unguarded(field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field))
}

fn without_padding(record: &StringRecord) -> StringRecord {
    record.iter().filter(|field| !field.is_empty()).collect()
}

/// The names in a header that spaces separate. A unit in brackets, as in `mass (kg)`, is part of its name.
fn spaced_names(header: &StringRecord) -> StringRecord {
    let mut names: Vec<String> = Vec::new();
    for word in &without_padding(header) {
        match names.last_mut() {
            Some(name) if word.starts_with(['(', '[']) && word.ends_with([')', ']']) => {
                name.push_str(word)
            }
            _ => names.push(word.to_owned()),
        }
    }
    names.into()
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}
