//! An experiment's summary as tables for people to read.

use std::io::{self, Write};

use crate::eater::{
    Outcome, Team,
    analysis::{comparison::Comparison, group::Group, power_law::Thinning, scale::short},
    files::summary::counts,
};

/// More teams than this would make the table too wide to read.
const MOST_TEAMS_IN_TABLE: usize = 6;

pub(super) fn write(results: &mut Comparison, out: &mut impl Write) -> io::Result<()> {
    if results.groups.is_empty() {
        return writeln!(out, "This shard has no games.");
    }
    for line in results.fixed().chunks(6) {
        writeln!(out, "{}", line.join(", "))?;
    }
    writeln!(out)?;
    rates(results, out)?;
    explain(results, out)?;
    if results.groups.len() > 1 {
        differences(results, out)?;
    }
    results.fit().map_or(Ok(()), |fit| exponents(results, fit, out))
}

/// Prints aligned columns. Each row is the place of a group and its figures, and begins with what sets it apart.
fn print<'a>(
    results: &Comparison,
    names: impl IntoIterator<Item = &'a str>,
    rows: impl IntoIterator<Item = (usize, Vec<String>)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let has_scenes = results.groups.iter().any(Group::has_scene);
    let header = results.varied.iter().map(|rule| rule.flag()).chain(has_scenes.then_some("scene"));
    let header = header.map(String::from).chain(names.into_iter().map(String::from)).collect();
    let named = |(place, figures): (usize, Vec<String>)| {
        let Group { rules, scene, .. } = &results.groups[place];
        let values = results.varied.iter().map(|&rule| rules.get(rule));
        values.chain(has_scenes.then(|| scene.escape_debug().to_string())).chain(figures).collect()
    };
    let rows: Vec<Vec<_>> = [header].into_iter().chain(rows.into_iter().map(named)).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    for row in &rows {
        let cells: Vec<_> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        writeln!(out, "{}", cells.join("  "))?;
    }
    Ok(())
}

fn rates(results: &mut Comparison, out: &mut impl Write) -> io::Result<()> {
    let mut teams = results.teams();
    teams.remove(&Team::White);
    let has_too_many_teams = teams.len() > MOST_TEAMS_IN_TABLE;
    teams.retain(|_| !has_too_many_teams);
    let names = [
        "games",
        "giant wins",
        "white wins",
        "undecided",
        "giant rate",
        "95% interval",
        "median s",
    ];
    let row = |Group { tally, seconds, .. }: &mut Group| {
        let rate = tally.giant_rate();
        let mut row = Vec::from(counts(tally).map(|count| count.to_string()));
        row.push(rate.value.map_or("-".into(), |value| format!("{:.1}%", 100.0 * value)));
        let interval = rate.interval.map(|ends| ends.map(|end| 100.0 * end));
        row.push(interval.map_or("-".into(), |[low, high]| format!("{low:.1} to {high:.1}%")));
        // Once the middle game is undecided, the median is known only to be past the time limit.
        let over = if tally.undecided() >= tally.decided() { "over " } else { "" };
        row.push(format!("{over}{:.1}", seconds.get().unwrap_or_default()));
        row.extend(teams.iter().map(|team| tally.wins_of(team).to_string()));
        row
    };
    let rows: Vec<_> = results.groups.iter_mut().map(row).enumerate().collect();
    print(results, names.into_iter().chain(teams.iter().map(Team::name)), rows, out)?;
    if has_too_many_teams {
        writeln!(out, "\nFor each team's wins, add --format csv or --plot-teams.")?;
    }
    Ok(())
}

fn differences(results: &Comparison, out: &mut impl Write) -> io::Result<()> {
    let baseline = results.label(&results.groups[results.baseline], &[]);
    writeln!(
        out,
        "\nHow the giants' rate differs from that with {}, in percentage points, on the same seeds:\n",
        baseline.escape_debug()
    )?;
    let row = |place: usize| {
        let difference = results.difference(place);
        let [value, interval] =
            difference.map_or(["-", "-"].map(String::from), |it| it.in_points());
        let verdict = difference.map_or("no seed in common", |it| it.verdict());
        (
            place,
            vec![results.groups[place].pairs.seeds().to_string(), value, interval, verdict.into()],
        )
    };
    let names = ["seeds", "difference", "paired 95% interval", "verdict"];
    let others = (0..results.groups.len()).filter(|&place| place != results.baseline);
    print(results, names, others.map(row), out)
}

fn exponents(
    results: &Comparison,
    Thinning { from, to }: Thinning,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(
        out,
        "\nBodies left and energy are each fitted with time^-exponent, while the crowd thins from 1/{from} to\n\
         1/{to} of its start. ± is the 95% interval, from the spread between games.\n"
    )?;
    let row = |Group { history, tally, .. }: &Group| {
        let [bodies, _] = &history.laws;
        let span = bodies.ends().map(|ends| ends.map(|(time, _)| short(time, 3)).join(" to "));
        let exponents = history.laws.map(|law| law.in_words(tally.depends_on_seed));
        let figures =
            [span].into_iter().chain(exponents).map(|figure| figure.unwrap_or("-".into()));
        [bodies.exponent.count.to_string()].into_iter().chain(figures).collect()
    };
    let names = ["games fitted", "game seconds", "exponent of bodies", "exponent of energy"];
    print(results, names, results.groups.iter().map(row).enumerate(), out)?;
    if results.groups.iter().any(|group| group.history.laws[0].exponent.count < group.history.games)
    {
        writeln!(
            out,
            "\nA game is fitted only if it thins to 1/{to} by its end, and has three samples in the range.\n\
             Widen or lower --fit, or raise --dots or --time-limit."
        )?;
    }
    Ok(())
}

/// Adds notes on undecided games, and on scenes in which the seed does not matter.
fn explain(results: &mut Comparison, out: &mut impl Write) -> io::Result<()> {
    let [undecided, games] = results.undecided();
    if undecided > 0 {
        writeln!(
            out,
            "\n{undecided} of {games} games are undecided. The rate is of the decided games, and its \
             interval\nallows for the rest going either way. To settle them, raise --time-limit."
        )?;
    }
    if results.groups.iter().any(|group| !group.tally.depends_on_seed) {
        writeln!(
            out,
            "\nWithout --add-dots a scene has no chance in it, so it has one outcome and no interval:"
        )?;
    }
    let labels: Vec<_> = results.groups.iter().map(|group| results.label(group, &[])).collect();
    for (Group { tally, seconds, .. }, label) in results.groups.iter_mut().zip(labels) {
        if !tally.depends_on_seed {
            let winner =
                tally.wins.iter().find(|&(_, &wins)| wins > 0).map(|(team, _)| team.clone());
            let outcome = Outcome::new(winner, seconds.get().unwrap_or_default());
            let colon = if label.is_empty() { "" } else { ": " };
            writeln!(out, "  {}{colon}{outcome}", label.escape_debug())?;
        }
    }
    Ok(())
}
