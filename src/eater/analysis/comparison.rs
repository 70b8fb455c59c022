//! The groups of an experiment side by side: what they share, and what sets each apart.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{group::Group, paired::Difference, power_law::Thinning, tally::Tally};
use crate::eater::{RuleId, Rules, Team};

pub(crate) struct Comparison {
    pub groups: Vec<Group>,
    /// The rules in play that differ between the groups.
    pub varied: Vec<RuleId>,
    has_varied_scene: bool,
    /// The place of the group that the others are set beside.
    pub baseline: usize,
    /// Those of the experiments that the games are from, as far as they are known.
    pub master_seeds: Vec<u64>,
}

impl Comparison {
    /// Sorts the groups, so their order does not depend on how the lists were typed or which shard was read first.
    pub fn new(mut groups: Vec<Group>, master_seeds: Vec<u64>) -> Self {
        groups.sort_by_cached_key(sort_key);
        // Groups that differ only in a rule which their scene overrides hold the same games.
        let mut seen = HashSet::new();
        groups.retain(|group| {
            seen.insert((group.rules.in_play(group.has_scene()), group.scene.clone()))
        });
        Self::in_order(groups, master_seeds)
    }

    /// Keeps the groups in the order given.
    pub fn in_order(groups: Vec<Group>, master_seeds: Vec<u64>) -> Self {
        let differs = |&rule: &RuleId| {
            let in_play =
                groups.iter().filter(|group| group.rules.is_in_play(rule, group.has_scene()));
            in_play.map(|group| group.rules.get(rule)).collect::<HashSet<_>>().len() > 1
        };
        let varied = RuleId::ALL.into_iter().filter(differs).collect();
        let has_varied_scene = groups.windows(2).any(|pair| pair[0].scene != pair[1].scene);
        let baseline = baseline_of(&groups);
        Self { groups, varied, has_varied_scene, baseline, master_seeds }
    }

    /// The rules in play that every group has, each with its value.
    pub fn fixed(&self) -> Vec<String> {
        self.shared_rules().map(|(rule, rules)| setting(rules, rule)).collect()
    }

    /// Those of [`Comparison::fixed`] that differ from the classic game's.
    pub fn fixed_changes(&self) -> Vec<String> {
        let changed = self
            .shared_rules()
            .filter(|&(rule, rules)| rules.get(rule) != Rules::default().get(rule));
        changed.map(|(rule, rules)| setting(rules, rule)).collect()
    }

    /// Each rule that is not varied, with the rules of some group in which it is in play.
    fn shared_rules(&self) -> impl Iterator<Item = (RuleId, &Rules)> {
        RuleId::ALL.into_iter().filter(|rule| !self.varied.contains(rule)).filter_map(|rule| {
            let group =
                self.groups.iter().find(|group| group.rules.is_in_play(rule, group.has_scene()))?;
            Some((rule, &group.rules))
        })
    }

    /// The fewest games that a group has, and the most.
    pub fn game_counts(&self) -> [u64; 2] {
        let counts = || self.groups.iter().map(|group| group.tally.games());
        [counts().min(), counts().max()].map(Option::unwrap_or_default)
    }

    /// The scene that every group plays, if there is one.
    pub fn shared_scene(&self) -> Option<&str> {
        let first = self.groups.first().filter(|group| group.has_scene())?;
        (!self.has_varied_scene).then_some(&first.scene)
    }

    /// The values that a numeric rule takes, in rising order.
    pub fn values(&self, rule: RuleId) -> Vec<f64> {
        let mut values: Vec<_> =
            self.groups.iter().filter_map(|group| group.rules.number(rule)).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        values
    }

    /// The varied rules that can have an axis, the one with the most values first.
    pub fn axes(&self) -> Vec<RuleId> {
        let mut axes: Vec<_> =
            self.varied.iter().copied().filter(|rule| rule.is_number()).collect();
        axes.sort_by_cached_key(|&rule| std::cmp::Reverse(self.values(rule).len()));
        axes
    }

    /// What sets a group apart, leaving out the rules on `axes`.
    pub fn label(&self, group: &Group, axes: &[RuleId]) -> String {
        let is_told = |rule: &&RuleId| {
            !axes.contains(rule) && group.rules.is_in_play(**rule, group.has_scene())
        };
        let rules = self.varied.iter().filter(is_told);
        let scene = if group.has_scene() { &group.scene } else { "random bodies" };
        let parts = rules.map(|&rule| setting(&group.rules, rule));
        parts.chain(self.has_varied_scene.then(|| scene.to_owned())).collect::<Vec<_>>().join(", ")
    }

    /// The groups in sets that differ only in the rules on `axes`, each with its label.
    pub fn split(&self, axes: &[RuleId]) -> Vec<(String, Vec<&Group>)> {
        let mut sets: Vec<(String, Vec<&Group>)> = Vec::new();
        let mut places = HashMap::new();
        for group in &self.groups {
            let label = self.label(group, axes);
            let place = *places.entry(label.clone()).or_insert(sets.len());
            if place == sets.len() {
                sets.push((label, Vec::new()));
            }
            sets[place].1.push(group);
        }
        sets
    }

    /// How the group at `place` differs from the baseline. None for the baseline, and if they share no seed.
    pub fn difference(&self, place: usize) -> Option<Difference> {
        let [baseline, ours] = [self.baseline, place].map(|place| &self.groups[place]);
        let depends_on_seed = baseline.tally.depends_on_seed || ours.tally.depends_on_seed;
        ours.pairs.difference(depends_on_seed).filter(|_| place != self.baseline)
    }

    /// The stage of the games to which power laws were fitted, if any were asked for.
    pub fn fit(&self) -> Option<Thinning> {
        self.groups.first()?.history.inquiry.fit
    }

    /// How many games are undecided, and of how many in all.
    pub fn undecided(&self) -> [u64; 2] {
        [Tally::undecided, Tally::games]
            .map(|count| self.groups.iter().map(|group| count(&group.tally)).sum())
    }

    pub fn teams(&self) -> BTreeSet<Team> {
        self.groups.iter().flat_map(|group| group.tally.wins.keys()).cloned().collect()
    }
}

/// The place of the group that is marked as the baseline, or else of the first.
pub(crate) fn baseline_of(groups: &[Group]) -> usize {
    groups.iter().position(|group| group.is_baseline).unwrap_or(0)
}

fn setting(rules: &Rules, rule: RuleId) -> String {
    format!("{} {}", rule.flag(), rules.get(rule))
}

/// Numbers sort in ascending order. For a choice of words, the default comes first.
pub(super) fn sort_key(Group { rules, scene, .. }: &Group) -> impl Ord + use<> {
    let Rules { dots, giants, giant_mass, absorb, speed, time_limit, add_dots, arena, .. } = *rules;
    // None is negative, so their bit patterns sort in the same order.
    let first =
        [dots.into(), giants.into(), giant_mass, rules.giant_pace, absorb, speed].map(f64::to_bits);
    let (lightest, heaviest) = rules.dot_mass.clone().into_inner();
    let later = [lightest, heaviest, arena.x, arena.y, time_limit, add_dots.into()];
    let words = [rules.heading as u8, rules.growth as u8, rules.meal as u8, rules.start as u8];
    (first, rules.collisions as u8, later.map(f64::to_bits), words, scene.clone())
}
