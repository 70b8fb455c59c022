//! How charts spell their figures.

use crate::{
    eater::analysis::{comparison::Comparison, tally::Rate},
    shared::grouped,
};

pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// As in "200 games", or "200 games, 165 undecided".
pub fn with_undecided(games: String, undecided: u64) -> String {
    if undecided == 0 { games } else { format!("{games}, {} undecided", grouped(undecided)) }
}

/// How many games a group has, as in "200 games" or "30 to 200 games".
pub(super) fn games_in(results: &Comparison) -> String {
    match results.game_counts() {
        [least, most] if least == most => counted(most, "game"),
        [least, most] => format!("{} to {}", grouped(least), counted(most, "game")),
    }
}

/// A share in percent, to one decimal. It is 0.0 or 100.0 only if it is exactly that.
fn tenths(share: f64) -> String {
    let value = 100.0 * share;
    format!("{:.1}", if value > 0.0 && value < 100.0 { value.clamp(0.1, 99.9) } else { value })
}

/// As in "61%", with a decimal only where the share would seem to be none or all.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        value if value > 0.0 && value < 1.0 || value > 99.0 && value < 100.0 => tenths(share) + "%",
        value => format!("{value:.0}%"),
    }
}

/// As in "61.2% (58.1–64.2)".
pub(super) fn rate(rate: Rate) -> String {
    let value = rate.value.map_or("–".to_owned(), |value| tenths(value) + "%");
    let interval = rate.interval.map(|ends| format!(" ({})", ends.map(tenths).join("–")));
    value + &interval.unwrap_or_default()
}

/// Those of `parts` that say anything, with `separator` between them.
pub(super) fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_reads_as_none_or_all_only_if_it_is() {
        let spelt = |[value, low, high]: [f64; 3]| {
            rate(Rate { value: Some(value), interval: Some([low, high]) })
        };
        assert_eq!(spelt([1.0, 0.99617, 1.0]), "100.0% (99.6–100.0)");
        assert_eq!(spelt([0.0, 0.0, 0.00004]), "0.0% (0.0–0.1)");
        assert_eq!(spelt([0.99999, 0.99994, 0.999998]), "99.9% (99.9–99.9)");
        assert_eq!(
            [0.0, 0.0001, 0.612, 0.997, 1.0].map(percent),
            ["0%", "0.1%", "61%", "99.7%", "100%"]
        );
    }
}
