//! What ended a run, in one line, and one hint that would have helped.

use crate::bop::{
    Battery, Kind, boulders,
    run::loss::{Loss, Magazine},
};

/// It tells only of what is known to have happened.
pub fn explain(Loss { site, kind, parts, magazine, fight }: Loss, battery: Battery) -> [String; 2] {
    let row = boulders::row(kind);
    if let Some(boss) = &row.boss {
        let hint = match (fight.openings, fight.hits) {
            (0, _) => format!("{}, before it loses patience.", boss.advice),
            (openings, hits) => format!(
                "You opened it {}, and it took {}: fire at it while the gold ring shows.",
                counted(openings, "time"),
                counted(hits, "hit")
            ),
        };
        return [format!("{} came down on your bunkers.", boss.name), hint];
    }
    let bunker = ["left", "middle", "right"][site];
    let boulder = if parts > 1 && kind == Kind::Plain { "a fat boulder" } else { row.noun };
    let cause = match magazine {
        Magazine::EmptiedByQuake => {
            format!("A quake had emptied the {bunker} bunker when {boulder} struck it.")
        }
        Magazine::FiredOff => format!("The {bunker} bunker was empty when {boulder} struck it."),
        Magazine::Holding(1) => {
            format!("The {bunker} bunker still had a missile when {boulder} struck it.")
        }
        Magazine::Holding(missiles) => {
            format!("The {bunker} bunker had {missiles} missiles when {boulder} struck it.")
        }
    };
    let hint = match magazine {
        Magazine::EmptiedByQuake => {
            "A quake empties nearby bunkers, even if the boulder misses them"
        }
        Magazine::FiredOff if fight.missiles_swallowed > 0 => &format!(
            "The boss swallowed {}: hold your fire at it while it attacks",
            counted(fight.missiles_swallowed, "missile")
        ),
        _ if parts > 1 => "A fat boulder is faster and tougher: begin on it early",
        Magazine::FiredOff => {
            "Bunkers reload slowly: a red rim shows which boulders need a missile"
        }
        Magazine::Holding(_) => {
            row.debut.filter(|_| kind != Kind::Plain).map_or(battery.row().hint, |debut| debut.hint)
        }
    };
    [cause, format!("{hint}.")]
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bop::run::loss::FightSoFar;

    #[test]
    fn the_line_names_the_bunker_its_missiles_and_the_boulder_and_the_hint_fits() {
        let fight = FightSoFar::default();
        for (site, kind, parts, magazine, cause, hint) in [
            (
                1,
                Kind::Plain,
                4,
                Magazine::FiredOff,
                "The middle bunker was empty when a fat boulder struck it.",
                "A fat boulder",
            ),
            (
                0,
                Kind::Comet,
                1,
                Magazine::Holding(3),
                "The left bunker had 3 missiles when a comet struck it.",
                "Comets are fast",
            ),
            (
                2,
                Kind::Shard,
                1,
                Magazine::FiredOff,
                "The right bunker was empty when a shard struck it.",
                "Bunkers reload",
            ),
            (
                2,
                Kind::Lob,
                1,
                Magazine::EmptiedByQuake,
                "A quake had emptied the right bunker when a lob struck it.",
                "A quake empties",
            ),
            (
                2,
                Kind::Glutton,
                1,
                Magazine::Holding(6),
                "The Glutton came down on your bunkers.",
                "Shoot its food",
            ),
        ] {
            let [line, advice] =
                explain(Loss { site, kind, parts, magazine, fight }, Battery::Missiles);
            assert!(line == cause && advice.starts_with(hint), "{line} {advice}");
        }
    }

    #[test]
    fn a_boss_is_blamed_only_for_what_happened_in_its_fight() {
        let hint = |kind, openings, missiles_swallowed| {
            let fight = FightSoFar { openings, hits: 0, missiles_swallowed };
            let loss = Loss { site: 0, kind, parts: 1, magazine: Magazine::FiredOff, fight };
            explain(loss, Battery::Missiles)[1].clone()
        };
        assert!(hint(Kind::Plain, 1, 3).starts_with("The boss swallowed 3 missiles:"));
        assert!(hint(Kind::Plain, 1, 0).starts_with("Bunkers reload"));
        assert!(hint(Kind::Glutton, 4, 0).starts_with("You opened it 4 times, and it took 0 hits"));
    }
}
