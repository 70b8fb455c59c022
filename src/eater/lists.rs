//! Several values of one rule, as they are typed: `100,200` or `0.1..0.3:0.1`.

use super::{
    RuleId,
    error::{Error, quoted},
    numbers::{self, to_15_digits},
};

pub(crate) const MAX_COMBINATIONS: usize = 10_000;

/// Each value that `text` stands for, as [`Rules::set`](super::Rules::set) reads it.
pub(crate) fn values(rule: RuleId, text: &str) -> Result<Vec<String>, Error> {
    // In one pair of numbers, such as `0,5..1`, a comma is a decimal mark.
    let is_one_pair = match rule {
        RuleId::DotMass => text.matches("..").count() == 1,
        RuleId::Arena => text.matches(['x', 'X', '×']).count() == 1,
        _ => false,
    };
    let items = if is_one_pair { vec![text] } else { numbers::list_items(text)? };
    let mut values = Vec::new();
    for item in items {
        match Range::read(rule, item)? {
            Some(range) => values.extend(range.values().map(|value| value.to_string())),
            None => values.push(item.to_owned()),
        }
        if values.len() > MAX_COMBINATIONS {
            return Err(Error::invalid(format_args!("that is over {MAX_COMBINATIONS} values")));
        }
    }
    Ok(values)
}

/// A warning for each range in `text` whose steps pass over its end.
pub(crate) fn missed_ends(rule: RuleId, text: &str) -> impl Iterator<Item = String> {
    text.split(',').filter_map(move |item| {
        let range = Range::read(rule, item).ok()??;
        let last = range.values().last().filter(|&last| last != range.to)?;
        Some(format!(
            "--{} {item} ends at {last}, since no step lands on {}",
            rule.flag(),
            range.to
        ))
    })
}

struct Range {
    from: f64,
    to: f64,
    step: f64,
}

impl Range {
    fn read(rule: RuleId, text: &str) -> Result<Option<Self>, Error> {
        let Some((from, rest)) = numbers::range_ends(text)?.filter(|_| rule.is_number()) else {
            return Ok(None);
        };
        let refusal = |cause| Error::invalid(format_args!("the range {} {cause}", quoted(text)));
        let (to, step) = rest
            .split_once(':')
            .ok_or_else(|| refusal("needs a step: write FROM..TO:STEP, such as 100..300:50"))?;
        let number = |text| match rule.is_count() {
            true => numbers::typed_whole(text, 0..=u32::MAX.into()).map(|count| count as f64),
            false => numbers::typed(text),
        };
        let range = Self { from: number(from)?, to: number(to)?, step: number(step)? };
        if range.step <= 0.0 {
            Err(refusal("needs a step above 0"))
        } else if range.from > range.to {
            Err(refusal("must have its lower end first"))
        } else {
            Ok(Some(range))
        }
    }

    /// Yields at most one more value than the limit, so that a caller can detect too many.
    fn values(&self) -> impl Iterator<Item = f64> {
        let steps = (0..=MAX_COMBINATIONS).map(|steps| self.from + steps as f64 * self.step);
        steps.map(to_15_digits).take_while(|&value| value <= to_15_digits(self.to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_ranges_give_their_values_with_no_dust() {
        for (rule, text, expected) in [
            (RuleId::Absorb, "0.1..0.3:0.1", "0.1 0.2 0.3"),
            (RuleId::Absorb, "0..1:0.35", "0 0.35 0.7"),
            (RuleId::GiantMass, "0.7..1.1:0.1,12", "0.7 0.8 0.9 1 1.1 12"),
            (RuleId::Dots, "50,1e3..3e3:1e3", "50 1000 2000 3000"),
            (RuleId::DotMass, "0.5..1,1..2", "0.5..1 1..2"),
            (RuleId::DotMass, "0,5..1,5", "0,5..1,5"),
            (RuleId::Arena, "600x400,300x200", "600x400 300x200"),
            (RuleId::Meal, "keep,momentum", "keep momentum"),
        ] {
            assert_eq!(values(rule, text).unwrap().join(" "), expected);
        }
        let fine = values(RuleId::Absorb, "0.0001..1:0.0001").unwrap();
        assert!(fine.len() == 10_000 && fine.iter().all(|value| value.len() <= 6));
    }

    #[test]
    fn a_bad_range_names_its_fault() {
        for (text, cause) in [
            ("1..5", "needs a step"),
            ("0.1...5:0.1", "ambiguous"),
            ("1..5:0", "above 0"),
            ("5..1:1", "lower end first"),
            ("1..5:x", "not a finite number"),
            ("1..1e9:1e-9", "over 10000 values"),
        ] {
            let error = values(RuleId::Speed, text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
