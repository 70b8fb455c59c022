//! Numbers as people and spreadsheets write them: with a decimal point or comma, and perhaps grouped digits.
//!
//! Fields, flags and links all read them through [`typed`] and [`typed_whole`].

use std::{
    borrow::Cow,
    fmt::{Debug, Display},
    ops::RangeInclusive,
};

use super::error::{Error, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

/// What a number's text alone shows about its decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    NoMark,
    Clear(DecimalMark),
    /// As in `1,234`: the mark could be a decimal mark or a thousands separator.
    Ambiguous(DecimalMark),
}

impl DecimalMark {
    fn of(mark: u8) -> Self {
        if mark == b',' { Self::Comma } else { Self::Point }
    }

    fn other(self) -> Self {
        if self == Self::Comma { Self::Point } else { Self::Comma }
    }

    fn symbol(self) -> char {
        if self == Self::Comma { ',' } else { '.' }
    }
}

/// Parses a finite number in Rust's syntax.
pub(super) fn finite(text: &str) -> Result<f64, Error> {
    parse(text).ok_or_else(|| not_a_number(text))
}

/// Parses a number that a person typed. A lone point is a decimal mark. So is a lone comma, but one that
/// could be a thousands separator is refused.
pub(crate) fn typed(text: &str) -> Result<f64, Error> {
    let text = text.trim();
    let mark = match spelling(text) {
        Spelling::Ambiguous(DecimalMark::Comma) => return Err(ambiguous(text)),
        Spelling::NoMark => DecimalMark::Point,
        Spelling::Clear(mark) | Spelling::Ambiguous(mark) => mark,
    };
    parse(&plain(text, mark)).ok_or_else(|| not_a_number(text))
}

pub(crate) fn typed_within(text: &str, limits: RangeInclusive<f64>) -> Result<f64, Error> {
    let number = typed(text)?;
    within(number, limits).map(|()| number)
}

/// A whole number that a person typed, in which a comma before three digits groups them.
pub(crate) fn typed_whole(text: &str, limits: RangeInclusive<u64>) -> Result<u64, Error> {
    /// Past this, a number with an exponent or a fraction has lost digits.
    const EXACT: f64 = (1_u64 << 53) as f64;
    let text = text.trim();
    let digits = match spelling(text) {
        Spelling::Ambiguous(DecimalMark::Point) if text.ends_with("000") => {
            return Err(ambiguous(text));
        }
        Spelling::Clear(mark) => plain(text, mark),
        Spelling::NoMark | Spelling::Ambiguous(_) => plain(text, DecimalMark::Point),
    };
    let number = parse(&digits).ok_or_else(|| not_a_number(text))?;
    let is_exact = number.fract() == 0.0 && (0.0..EXACT).contains(&number);
    let whole = digits.parse().ok().or(is_exact.then_some(number as u64));
    whole.filter(|whole| limits.contains(whole)).ok_or_else(|| {
        let (least, most) = limits.into_inner();
        Error::invalid(format_args!(
            "must be a whole number from {least} to {most}, not {}",
            quoted(text)
        ))
    })
}

/// Splits a comma-separated list. Three digits with a leading zero are not an item, so `10,000` is one number.
pub(crate) fn list_items(text: &str) -> Result<Vec<&str>, Error> {
    let items: Vec<_> = text.split(',').collect();
    let is_only_a_group =
        |item: &&str| item.starts_with('0') && is_group(item.split('.').next().unwrap_or(item));
    match &items[1..] {
        later if !later.iter().any(is_only_a_group) => Ok(items),
        later if later.iter().all(is_only_a_group) => Ok(vec![text]),
        _ => Err(Error::invalid(format_args!(
            "in {}, a comma could group digits or end an item; write each number without commas",
            quoted(text)
        ))),
    }
}

/// What stands before and after a range's `..`, if it has one. A third point could belong to either end.
pub(super) fn range_ends(text: &str) -> Result<Option<(&str, &str)>, Error> {
    if text.contains("...") {
        return Err(Error::invalid(format_args!(
            "{} is ambiguous, since a third point could be a decimal point; write two, as in 1..5 or 0.1..0.5",
            quoted(text)
        )));
    }
    Ok(text.split_once(".."))
}

/// Whether a list could have been meant as one number, as `1,500` could.
pub(crate) fn looks_grouped(text: &str) -> bool {
    spelling(text) == Spelling::Ambiguous(DecimalMark::Comma)
}

#[inline]
pub(crate) fn within<T: PartialOrd + Display + Debug>(
    value: T,
    limits: RangeInclusive<T>,
) -> Result<(), Error> {
    if limits.contains(&value) {
        return Ok(());
    }
    // Debug writes a huge number with an exponent, where Display would fill the screen.
    let value = format!("{value:?}");
    let value = value.trim_end_matches(".0");
    Err(Error::invalid(format_args!(
        "must be from {} to {}, not {value}",
        limits.start(),
        limits.end()
    )))
}

/// Rounds to 15 digits, which takes 0.1 + 0.2 back to 0.3.
pub(crate) fn to_15_digits(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// Whether a number in Rust's syntax is `exact`, as far as its digits go. It is never more than 5% off.
pub(super) fn is_rounded_from(digits: &str, exact: f64) -> bool {
    let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let last_place = libm::exp10(parse(exponent).unwrap_or(0.0) - decimals as f64);
    // The least allows for a program that works in single precision and prints more digits than it has.
    let allowed = (last_place / 2.0).max(exact * 1e-5).min(exact * 0.05);
    parse(digits).is_some_and(|written| (written - exact).abs() <= allowed)
}

fn parse(text: &str) -> Option<f64> {
    // Adding zero turns -0 into 0, so that equal rules are spelt alike.
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).map(|number| number + 0.0)
}

fn not_a_number(text: &str) -> Error {
    Error::invalid(format_args!("{} is not a finite number", quoted(text)))
}

fn ambiguous(text: &str) -> Error {
    let small = text.replace(',', ".");
    let (small, large) =
        (small.trim_end_matches('0').trim_end_matches('.'), text.replace([',', '.'], ""));
    Error::invalid(format_args!("{} could be {small} or {large}; write one of those", quoted(text)))
}

pub(super) fn spelling(text: &str) -> Spelling {
    let digits = text.trim_start_matches(['+', '-', '−']);
    let Some(place) = digits.rfind(['.', ',']) else {
        return Spelling::NoMark;
    };
    let mark = DecimalMark::of(digits.as_bytes()[place]);
    let (before, after) = (&digits[..place], &digits[place + 1..]);
    if before.contains(mark.symbol()) {
        Spelling::Clear(mark.other())
    } else if leads_groups(before) && is_group(after) {
        Spelling::Ambiguous(mark)
    } else {
        Spelling::Clear(mark)
    }
}

/// Normalises a number to Rust's syntax. Misplaced separators are left in, so that parsing fails.
pub(super) fn plain(text: &str, mark: DecimalMark) -> Cow<'_, str> {
    if mark == DecimalMark::Point
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".+-".contains(&byte))
    {
        return text.into();
    }
    let text = text.replace('−', "-");
    let digits = text.trim_start_matches(['+', '-']);
    let sign = &text[..text.len() - digits.len()];
    let (whole, fraction) = digits.split_once(mark.symbol()).unwrap_or((digits, ""));
    let groups: Vec<_> =
        whole.split([mark.other().symbol(), ' ', '\u{a0}', '\u{202f}', '\'', '’', '_']).collect();
    if groups.len() > 1
        && !(leads_groups(groups[0]) && groups[1..].iter().all(|group| is_group(group)))
    {
        return text.into();
    }
    let point = if fraction.is_empty() { "" } else { "." };
    format!("{sign}{}{point}{fraction}", groups.concat()).into()
}

fn is_group(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn leads_groups(text: &str) -> bool {
    (1..=3).contains(&text.len())
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_number_is_read_as_meant_or_refused_in_the_words_typed() {
        // The text, and what it is as any number and as a whole one.
        for (text, number, whole) in [
            (" 1000 ", Some(1e3), Some(1000)),
            ("1e3", Some(1e3), Some(1000)),
            ("1 000", Some(1e3), Some(1000)),
            ("1_000", Some(1e3), Some(1000)),
            ("1,000", None, Some(1000)),
            ("1.000", Some(1.0), None),
            ("1.500", Some(1.5), None),
            ("1,000,000", Some(1e6), Some(1_000_000)),
            ("1.000.000", Some(1e6), Some(1_000_000)),
            ("1,000.5", Some(1000.5), None),
            ("2,5", Some(2.5), None),
            ("0,125", Some(0.125), None),
            ("300.0", Some(300.0), Some(300)),
            ("-50", Some(-50.0), None),
            ("−50", Some(-50.0), None),
            ("18446744073709551615", Some(u64::MAX as f64), Some(u64::MAX)),
            ("1.5e19", Some(1.5e19), None),
            ("1,2,3", None, None),
            ("10 00", None, None),
            ("5k", None, None),
            ("inf", None, None),
        ] {
            let results = (typed(text), typed_whole(text, 0..=u64::MAX));
            assert_eq!((results.0.clone().ok(), results.1.clone().ok()), (number, whole), "{text}");
            for error in results.0.err().into_iter().chain(results.1.err()) {
                assert!(error.to_string().contains(text), "{error}");
            }
        }
    }

    #[test]
    fn a_comma_ends_an_item_unless_it_can_only_group_digits() {
        assert_eq!(list_items("100,200,300"), Ok(vec!["100", "200", "300"]));
        assert_eq!(list_items("0,0.125,1"), Ok(vec!["0", "0.125", "1"]));
        assert_eq!(list_items("10,000"), Ok(vec!["10,000"]));
        assert!(list_items("1,000,2,000").is_err() && list_items("500,1,000").is_err());
    }
}
