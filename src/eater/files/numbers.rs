//! Numbers as spreadsheets write them: with a decimal point or comma, and perhaps grouped digits.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

/// What a number's spelling alone says of its decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    NoMark,
    Clear(DecimalMark),
    /// As in `1,234`: this is the decimal mark, unless it groups thousands.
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

/// The number as Rust spells it. Marks in the wrong places stay, so that parsing fails.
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
        whole.split([mark.other().symbol(), ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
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
