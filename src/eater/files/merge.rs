//! Reads games files back, and merges them: each game counts once, and what is missing is named.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, hash_map::Entry};

use super::{
    game_record::{GameRecord, Plan, RecordReader, required_columns},
    games::{Column, Layout},
    table::Table,
    text::decode,
};
use crate::eater::{
    Error, Outcome, RuleId, Rules, Team,
    analysis::{comparison::baseline_of, group::Group, median::Median, paired::Side},
    setup::GameResult,
};

/// How many gaps or duplicates a warning names before it only counts them.
const NAMED: usize = 8;

#[derive(Default)]
pub(crate) struct Merge {
    pub groups: Vec<Group>,
    /// The different scenes that have been met, which are numbered by their place here.
    scenes: Vec<SceneSeen>,
    /// The index in `groups` for each scene and set of rules in play.
    places: HashMap<(Option<usize>, RulesInPlay), usize>,
    /// Keyed by group and seed, which together identify a game.
    seen: HashMap<(usize, u64), Seen>,
    found: BTreeMap<Plan, Found>,
    /// The game numbers, by game 0's seed and group. Experiments of any length share their games.
    numbers: HashMap<(u64, usize), BTreeSet<u64>>,
    duplicates: Vec<String>,
    duplicate_count: usize,
    /// What was wrong with the files themselves.
    faults: Vec<String>,
}

/// What is kept of a game, to check a duplicate row against.
struct Seen {
    winner: Option<Team>,
    seconds: f64,
    has_start: bool,
    /// Its number in its experiment, or else zero.
    number: u32,
}

impl Seen {
    fn outcome(&self) -> Outcome {
        Outcome::new(self.winner.clone(), self.seconds)
    }
}

type RulesInPlay = [Option<String>; RuleId::ALL.len()];

struct SceneSeen {
    /// The names that its rows give it. `listed_as` is the one that the output uses.
    names: BTreeSet<String>,
    listed_as: String,
    /// Empty while it is known only from a file without that column.
    hash: String,
    /// Its outcome under each set of rules in which the seed does not matter.
    outcomes: HashMap<RulesInPlay, Outcome>,
}

/// What has been found of one experiment.
#[derive(Default)]
struct Found {
    master_seed: Option<u64>,
    groups: BTreeSet<usize>,
    /// Its combinations of rules. Several can map to one group.
    combinations: HashSet<RulesInPlay>,
}

impl Merge {
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let table = match Table::open(bytes, &required_columns()) {
            Ok(table) => table,
            // The file has at most a partial header: its job was killed as it began, or never ran.
            Err(_) if Layout::PRESENT.header().starts_with(decode(bytes)?.trim().as_bytes()) => {
                self.faults.push(format!("{name} is empty"));
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        table.check_short_rows(|name| Column::all().any(|column| column.name() == name))?;
        let (mut reader, mut is_rounded) = (RecordReader::new(&table), false);
        // With no scene, a row's rules alone give its group.
        let mut groups_by_spelling = HashMap::new();
        // A bad row is an error, unless it is the last and a kill or a full disk cut it short.
        let mut bad_row = None;
        table.for_each_row(|row| {
            if let Some((_, error)) = bad_row.take() {
                return Err(error);
            }
            match reader.read(row) {
                Ok(record) => {
                    is_rounded |=
                        record.place.as_ref().is_some_and(|place| place.master_seed.is_none());
                    let group = if record.scene.is_empty() {
                        *groups_by_spelling
                            .entry(record.spelling)
                            .or_insert_with(|| self.group_of(&record))
                    } else {
                        self.group_of(&record)
                    };
                    return self.add(group, record, format_args!("{name} line {}", row.line));
                }
                Err(error) => bad_row = Some((row.line, error)),
            }
            Ok(())
        })?;
        match bad_row {
            Some((_, error)) if table.ends_whole() => return Err(error),
            Some((line, error)) => self
                .faults
                .push(format!("{name} ends in mid-row; line {line} is left out ({error})")),
            None => {}
        }
        if is_rounded {
            self.faults.push(format!(
                "{name} has a master seed that was rounded, as a spreadsheet does; each game's own seed is whole, so all count"
            ));
        }
        Ok(())
    }

    /// The number of a row's scene. A scene is known by its contents, whatever its file was called.
    fn scene_of(&mut self, record: &GameRecord, rules: &RulesInPlay) -> usize {
        let GameRecord { scene: name, scene_hash: hash, result, .. } = record;
        let is_same = |seen: &SceneSeen| {
            if !hash.is_empty() && !seen.hash.is_empty() {
                return seen.hash == *hash;
            }
            // An older file has no hash, so match by name and, where the seed does not matter, by outcome.
            let agrees = |outcome| is_same_outcome(outcome, &result.outcome);
            seen.names.iter().any(|known| is_same_path(known, name))
                && seen.outcomes.get(rules).is_none_or(agrees)
        };
        let number = self.scenes.iter().position(is_same).unwrap_or(self.scenes.len());
        if number == self.scenes.len() {
            let mut listed_as = name.clone();
            let namesakes = self.scenes.iter().filter(|seen| seen.names.contains(name)).count();
            if namesakes > 0 {
                listed_as += &format!(" ({})", namesakes + 1);
                self.faults.push(format!(
                    "different scenes are named {name:?}; one is listed as {listed_as:?}"
                ));
            }
            self.scenes.push(SceneSeen {
                names: BTreeSet::new(),
                listed_as,
                hash: String::new(),
                outcomes: HashMap::new(),
            });
        }
        let seen = &mut self.scenes[number];
        seen.names.insert(name.clone());
        if seen.hash.is_empty() {
            seen.hash.clone_from(hash);
        }
        if !record.rules.depends_on_seed(true) {
            seen.outcomes.entry(rules.clone()).or_insert_with(|| result.outcome.clone());
        }
        number
    }

    /// The group of a row, which is new if its scene or its rules in play are.
    fn group_of(&mut self, record: &GameRecord) -> usize {
        let has_scene = !record.scene.is_empty();
        let rules = record.rules.in_play(has_scene);
        let scene = has_scene.then(|| self.scene_of(record, &rules));
        *self.places.entry((scene, rules)).or_insert_with(|| {
            let name = scene.map_or("", |scene| &self.scenes[scene].listed_as);
            self.groups.push(Group::new(&record.rules, name, &record.scene_teams, Median::exact()));
            self.groups.len() - 1
        })
    }

    fn add(
        &mut self,
        group: usize,
        record: GameRecord,
        source: std::fmt::Arguments,
    ) -> Result<(), Error> {
        let GameRecord { seed, result, place, rules, scene, .. } = record;
        let GameResult { outcome, winner_start } = &result;
        if let Some(place) = &place {
            let found = self.found.entry(place.plan).or_default();
            found.master_seed = found.master_seed.or(place.master_seed);
            // Combinations that differ only in the random dots' rules count separately, even with `add_dots` 0.
            if found.groups.insert(group) || !rules.depends_on_seed(!scene.is_empty()) {
                let mut combination = Rules { add_dots: 1, ..rules }.in_play(!scene.is_empty());
                combination[RuleId::AddDots as usize] = Some(rules.add_dots.to_string());
                found.combinations.insert(combination);
            }
            self.numbers.entry((place.plan.first_seed, group)).or_default().insert(place.number);
        }
        match self.seen.entry((group, seed)) {
            Entry::Vacant(entry) => {
                let (winner, has_start) = (outcome.winner.clone(), winner_start.is_some());
                let number = place.map_or(0, |place| place.number as u32);
                entry.insert(Seen { winner, seconds: outcome.seconds, has_start, number });
                self.groups[group].add(&result);
            }
            Entry::Occupied(mut first) if is_same_outcome(&first.get().outcome(), outcome) => {
                // The earlier row may be from a file without the winner's columns.
                if !first.get().has_start {
                    first.get_mut().has_start = winner_start.is_some();
                    let Group { starts, rules, .. } = &mut self.groups[group];
                    starts.add(&result, rules.arena);
                }
                self.duplicate_count += 1;
                if self.duplicates.len() < NAMED {
                    let game = place.map_or_else(
                        || format!("seed {seed}"),
                        |place| format!("game {}", place.number),
                    );
                    self.duplicates.push(format!("{game} ({source})"));
                }
            }
            Entry::Occupied(first) => {
                let first = first.get().outcome();
                return Err(Error::invalid(format_args!(
                    "{source} says of seed {seed} \"{outcome}\", but an earlier row says \"{first}\""
                )));
            }
        }
        Ok(())
    }

    /// Every game, as its group's place and its seed, in the order that its experiment played them.
    pub fn games(&self) -> Vec<(usize, u64)> {
        let mut games: Vec<_> = self.seen.keys().copied().collect();
        games.sort_by_cached_key(|game| (self.seen[game].number, *game));
        games
    }

    /// Sets each game beside the one of the baseline that has its seed. Call it once, after the last file.
    pub fn pair(&mut self) {
        let baseline = baseline_of(&self.groups);
        for (&(group, seed), ours) in &self.seen {
            if let Some(partner) = self.seen.get(&(baseline, seed)) {
                self.groups[group]
                    .pairs
                    .add(Side::of(&partner.outcome()), Side::of(&ours.outcome()));
            }
        }
    }

    /// The master seeds of the experiments that the games are from, as far as the files tell.
    pub fn master_seeds(&self) -> BTreeSet<u64> {
        self.found.values().filter_map(|found| found.master_seed).collect()
    }

    /// What was cut short, found twice or not found at all.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.faults.clone();
        if self.duplicate_count > 0 {
            let named = listed(&self.duplicates, self.duplicate_count);
            warnings.push(format!("{} duplicate rows count once: {named}", self.duplicate_count));
        }
        for (plan, Found { master_seed, groups, combinations: own }) in &self.found {
            let Plan { first_seed, games, combinations } = plan;
            // A longer experiment from the same seed plays all of this one's games too.
            let longer = || {
                let rest =
                    self.found.range(plan..).take_while(|(it, _)| it.first_seed == *first_seed);
                rest.skip(1)
            };
            let seed = master_seed.map_or_else(
                || "a rounded master seed".to_owned(),
                |seed| format!("master seed {seed}"),
            );
            for &group in groups {
                let numbers = &self.numbers[&(*first_seed, group)];
                let is_in_longer = longer().any(|(_, it)| it.groups.contains(&group));
                if is_in_longer || numbers.len() as u64 == *games {
                    continue;
                }
                let changed = self.groups[group]
                    .rules
                    .changed()
                    .map(|(rule, value)| format!("{} {value}", rule.flag()));
                let rules = changed
                    .reduce(|all, next| format!("{all}, {next}"))
                    .unwrap_or_else(|| "the default rules".to_owned());
                let (missing, gaps) = (games - numbers.len() as u64, gaps(numbers, *games));
                let named = listed(&gaps, gaps.len());
                warnings.push(format!("gap: {missing} of {games} games are missing for {seed} with {rules}: games {named}"));
            }
            let same_sweeps = longer().filter(|(it, found)| {
                it.combinations == *combinations && found.combinations.is_superset(own)
            });
            let found =
                same_sweeps.map(|(_, it)| it.combinations.len()).fold(own.len(), usize::max);
            if (found as u64) < *combinations {
                let missing = combinations - found as u64;
                warnings.push(format!(
                    "gap: {missing} of {combinations} combinations are missing for {seed}"
                ));
            }
        }
        warnings
    }
}

/// Whether two names differ by no more than a leading `./`.
fn is_same_path(a: &str, b: &str) -> bool {
    a.trim_start_matches("./") == b.trim_start_matches("./")
}

/// A spreadsheet may have rounded the seconds of either.
fn is_same_outcome(a: &Outcome, b: &Outcome) -> bool {
    a.winner == b.winner && (a.seconds - b.seconds).abs() <= 0.5
}

/// The stretches of numbers below `games` that are not in `numbers`.
fn gaps(numbers: &BTreeSet<u64>, games: u64) -> Vec<String> {
    let starts = std::iter::once(0).chain(numbers.iter().map(|number| number + 1));
    let stretches =
        starts.zip(numbers.iter().copied().chain([games])).filter(|(start, end)| start < end);
    stretches
        .map(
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
