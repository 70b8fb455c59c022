//! Reads games files back, and merges them: each game counts once, and what is missing is named.

use std::collections::{BTreeMap, BTreeSet, HashMap, hash_map::Entry};

use super::{
    games::read_winner,
    table::{Row, Table},
};
use crate::eater::{
    Error, Outcome, Rule, Rules,
    experiment::game_seed,
    median::Median,
    rules::{MAX_SECONDS, quoted, within},
    summary::Tally,
};

/// How many gaps or duplicates a warning names before it only counts them.
const NAMED: usize = 8;

/// The games of one combination of rules.
pub(crate) struct Group {
    pub rules: Rules,
    pub scene: String,
    pub tally: Tally,
    pub seconds: Median,
}

impl Group {
    pub fn add(&mut self, outcome: &Outcome) {
        self.tally.add(outcome);
        self.seconds.add(outcome.seconds);
    }
}

#[derive(Default)]
pub(crate) struct Merge {
    pub groups: Vec<Group>,
    group_of: HashMap<(String, String), usize>,
    /// Outcomes by group and seed, which together are a game.
    seen: HashMap<(usize, u64), Outcome>,
    /// The game numbers found, by experiment and then by group.
    found: BTreeMap<Plan, BTreeMap<usize, BTreeSet<u64>>>,
    duplicates: Vec<String>,
    duplicate_count: usize,
    cut_rows: Vec<String>,
}

/// What a row says of the experiment that it is from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    master_seed: u64,
    games: u64,
    combinations: u64,
}

struct Record {
    rules: Rules,
    scene: String,
    seed: u64,
    outcome: Outcome,
    /// Its experiment and its number there, unless it was played alone or those columns are gone.
    place: Option<(Plan, u64)>,
}

impl Merge {
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let rule_columns = Rule::ALL.map(Rule::column);
        let required: Vec<_> =
            rule_columns.into_iter().chain(["seed", "winner", "seconds"]).collect();
        let table = Table::open(bytes, &required)?;
        // A bad row is an error, unless it is the last and a kill or a full disk cut it short.
        let mut bad_row = None;
        table.for_each_row(|row| {
            if let Some((_, error)) = bad_row.take() {
                return Err(error);
            }
            match read_record(&table, row, &rule_columns) {
                Ok(record) => return self.add(record, format_args!("{name} line {}", row.line)),
                Err(error) => bad_row = Some((row.line, error)),
            }
            Ok(())
        })?;
        match bad_row {
            Some((_, error)) if matches!(bytes, [.., b'\n' | b'\r' | 0]) => return Err(error),
            Some((line, error)) => self
                .cut_rows
                .push(format!("{name} ends in mid-row; line {line} is left out ({error})")),
            None => {}
        }
        Ok(())
    }

    fn add(&mut self, record: Record, source: std::fmt::Arguments) -> Result<(), Error> {
        let Record { rules, scene, seed, outcome, place } = record;
        let key = (Rule::ALL.map(|rule| rules.get(rule)).join(","), scene.clone());
        let group = *self.group_of.entry(key).or_insert_with(|| {
            self.groups.push(Group {
                rules,
                scene,
                tally: Tally::default(),
                seconds: Median::exact(),
            });
            self.groups.len() - 1
        });
        if let Some((plan, number)) = place {
            self.found.entry(plan).or_default().entry(group).or_default().insert(number);
        }
        match self.seen.entry((group, seed)) {
            Entry::Vacant(entry) => self.groups[group].add(entry.insert(outcome)),
            // A spreadsheet may have rounded the seconds of one copy.
            Entry::Occupied(first)
                if first.get().winner == outcome.winner
                    && (first.get().seconds - outcome.seconds).abs() <= 0.5 =>
            {
                self.duplicate_count += 1;
                if self.duplicates.len() < NAMED {
                    let game = place.map_or_else(
                        || format!("seed {seed}"),
                        |(_, number)| format!("game {number}"),
                    );
                    self.duplicates.push(format!("{game} ({source})"));
                }
            }
            Entry::Occupied(first) => {
                let first = first.get();
                return Err(Error::invalid(format_args!(
                    "{source} says of seed {seed} \"{outcome}\", but an earlier row says \"{first}\""
                )));
            }
        }
        Ok(())
    }

    /// What was cut short, found twice or not found at all.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.cut_rows.clone();
        if self.duplicate_count > 0 {
            let named = listed(&self.duplicates, self.duplicate_count);
            warnings.push(format!("{} duplicate rows count once: {named}", self.duplicate_count));
        }
        for (plan, groups) in &self.found {
            for (&group, numbers) in
                groups.iter().filter(|(_, numbers)| (numbers.len() as u64) < plan.games)
            {
                let Rules { dots, giants, giant_mass, absorb, speed, .. } =
                    self.groups[group].rules;
                let collisions = self.groups[group].rules.get(Rule::Collisions);
                let gaps = gaps(numbers, plan.games);
                warnings.push(format!(
                    "gap: {} of {} games are missing for master seed {} with {dots} dots, {giants} giants of mass \
                     {giant_mass}, absorb {absorb}, speed {speed}, {collisions}: games {}",
                    plan.games - numbers.len() as u64,
                    plan.games,
                    plan.master_seed,
                    listed(&gaps, gaps.len()),
                ));
            }
            if (groups.len() as u64) < plan.combinations {
                let Plan { master_seed, combinations, .. } = plan;
                let missing = combinations - groups.len() as u64;
                warnings.push(format!("gap: {missing} of {combinations} combinations are missing for master seed {master_seed}"));
            }
        }
        warnings
    }
}

fn read_record(table: &Table, row: &Row, rule_columns: &[&str]) -> Result<Record, Error> {
    let mut rules = Rules::default();
    for (rule, name) in Rule::ALL.into_iter().zip(rule_columns) {
        let column = table.column(name)?;
        let text = if rule.is_number() {
            row.digits(column)
        } else {
            Ok(row.text(column).replace(',', ".").into())
        };
        text.and_then(|text| rules.set(rule, &text)).map_err(row.blame(name))?;
    }
    let whole = |name| {
        let digits = row.digits(table.column(name)?).map_err(row.blame(name))?;
        let whole =
            digits.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
        let parsed = whole.map_or(&*digits, |(whole, _)| whole).parse::<u64>();
        parsed.map_err(|_| {
            row.blame(name)(Error::invalid(format_args!(
                "{} is not a whole number",
                quoted(&digits)
            )))
        })
    };
    let seed = whole("seed")?;
    let seconds = row
        .number(table.column("seconds")?)
        .and_then(|seconds| within(seconds, 0.0..=MAX_SECONDS).map(|()| seconds));
    let outcome = Outcome {
        winner: read_winner(row.text(table.column("winner")?)).map_err(row.blame("winner"))?,
        seconds: seconds.map_err(row.blame("seconds"))?,
    };
    let mut place = None;
    let plan_columns = ["game", "games", "combinations", "master_seed"]
        .map(|name| table.column(name).ok().flatten());
    if !plan_columns.contains(&None) && plan_columns.iter().any(|&column| !row.is_blank(column)) {
        let plan = Plan {
            games: whole("games")?,
            combinations: whole("combinations")?,
            master_seed: whole("master_seed")?,
        };
        let number = whole("game")?;
        if number >= plan.games || game_seed(plan.master_seed, number) != seed {
            let cause = format!(
                "{seed} is not the seed of game {number} of {} under master seed {}",
                plan.games, plan.master_seed
            );
            return Err(row.blame("seed")(Error::Invalid(cause)));
        }
        place = Some((plan, number));
    }
    Ok(Record { rules, scene: row.text(table.column("scene")?).to_owned(), seed, outcome, place })
}

/// The runs of numbers below `games` that are not in `numbers`.
fn gaps(numbers: &BTreeSet<u64>, games: u64) -> Vec<String> {
    let starts = std::iter::once(0).chain(numbers.iter().map(|number| number + 1));
    let runs =
        starts.zip(numbers.iter().copied().chain([games])).filter(|(start, end)| start < end);
    runs.map(
        |(start, end)| {
            if start + 1 == end { start.to_string() } else { format!("{start}-{}", end - 1) }
        },
    )
    .collect()
}

fn listed(names: &[String], count: usize) -> String {
    let more = if count > NAMED { ", ..." } else { "" };
    format!("{}{more}", names[..names.len().min(NAMED)].join(", "))
}
