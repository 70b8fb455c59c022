//! The rules of a game: parsing, formatting and checking them. Each is declared in `table.rs`.

pub(crate) mod row;
mod table;
mod value;

pub(crate) use self::table::RuleId;
pub(super) use self::value::Choice;
use self::{
    row::{Applies, Limits},
    value::Reader,
};
pub use self::{
    table::Rules,
    value::{Collisions, Heading, MealRule, Placement},
};
use super::{
    apart,
    error::{Error, quoted},
    numbers::{self, within},
};

pub(super) const MAX_BODIES: u32 = 4_000_000;
pub(super) const MAX_MASS: f64 = 1e9;
pub(crate) const MAX_SECONDS: f64 = 1e7;

impl RuleId {
    /// The rules whose columns start a row. Those of `ADDED` come after the first results, and those of `LAST`
    /// end the row. An older file may lack either.
    pub const LEADING: &[Self] = Self::ALL.split_at(11).0;
    pub const ADDED: &[Self] = &[Self::Meal, Self::AddDots];
    pub const LAST: &[Self] = Self::ALL.split_at(Self::LEADING.len() + Self::ADDED.len()).1;

    pub fn flag(self) -> &'static str {
        self.row().flag
    }

    pub fn of_flag(flag: &str) -> Result<Self, Error> {
        let rule = Self::ALL.into_iter().find(|rule| rule.flag() == flag);
        rule.ok_or_else(|| Error::invalid(format_args!("no rule is named {}", quoted(flag))))
    }

    pub fn title(self) -> &'static str {
        self.row().title
    }

    /// Whether it is a number of bodies.
    pub fn is_count(self) -> bool {
        Rules::default().value(self).is_count()
    }

    /// Whether its value is a single number.
    pub fn is_number(self) -> bool {
        Rules::default().number(self).is_some()
    }
}

impl Rules {
    /// A rule's value, as [`Rules::set`] reads it.
    pub(crate) fn get(&self, rule: RuleId) -> String {
        self.value(rule).spell()
    }

    /// The value of a rule that is a single number.
    pub(crate) fn number(&self, rule: RuleId) -> Option<f64> {
        let [first, second] = self.value(rule).numbers();
        first.filter(|_| second.is_none())
    }

    /// Whether a rule makes any difference, in a game with or without a scene of the user's.
    pub(crate) fn is_in_play(&self, rule: RuleId, has_scene: bool) -> bool {
        match rule.row().applies {
            Applies::Always => true,
            Applies::WithScene => has_scene,
            Applies::WithoutScene => !has_scene,
            Applies::WithRandomBodies => self.depends_on_seed(has_scene),
        }
    }

    /// Whether the seed makes any difference, in a game with or without a scene of the user's.
    pub(crate) fn depends_on_seed(&self, has_scene: bool) -> bool {
        !has_scene || self.add_dots > 0
    }

    /// The values of the rules that make a difference. Rules that agree in these give the same games.
    pub(crate) fn in_play(&self, has_scene: bool) -> [Option<String>; RuleId::ALL.len()] {
        RuleId::ALL.map(|rule| self.is_in_play(rule, has_scene).then(|| self.get(rule)))
    }

    /// The share of games that the giants of a random scene would win if size counted for nothing.
    pub(crate) fn fair_share(&self) -> f64 {
        f64::from(self.giants) / f64::from(self.giants + self.dots)
    }

    /// The rules that differ from the classic game's, with their values.
    pub(crate) fn changed(&self) -> impl Iterator<Item = (RuleId, String)> {
        let values = RuleId::ALL.into_iter().map(|rule| (rule, self.get(rule)));
        values.filter(|(rule, value)| *value != Self::default().get(*rule))
    }

    /// Reads a value that was typed into a field, a flag or a link, and checks it against its limits.
    pub(crate) fn set(&mut self, rule: RuleId, text: &str) -> Result<(), Error> {
        let count = |text: &str| {
            numbers::typed_whole(text, 0..=MAX_BODIES.into()).map(|count| count as f64)
        };
        self.read(rule, text, if rule.is_count() { count } else { numbers::typed })
    }

    /// As [`Rules::set`], for a value from a file, whose numbers are already in Rust's syntax.
    pub(crate) fn set_plain(&mut self, rule: RuleId, text: &str) -> Result<(), Error> {
        self.read(rule, text, numbers::finite)
    }

    fn read(&mut self, rule: RuleId, text: &str, number: Reader) -> Result<(), Error> {
        let text = text.trim();
        self.value_mut(rule).read(text, number)?;
        self.check(rule, text)
    }

    /// Checks that a random scene under these rules has a body, and no more than there is room for.
    pub(crate) fn check_crowd(&self) -> Result<(), Error> {
        check_count(self.giants as usize + self.dots as usize)?;
        apart::check_room(self, [(self.giant_mass, self.giants)], self.dots)
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let mut faulty = RuleId::ALL.into_iter().filter(|&rule| self.broken_limit(rule).is_some());
        faulty.try_for_each(|rule| {
            self.check(rule, &self.get(rule)).map_err(|error| error.within(rule.flag()))
        })
    }

    /// Refuses a rule that is past its limit. The error quotes `typed`.
    fn check(&self, rule: RuleId, typed: &str) -> Result<(), Error> {
        self.broken_limit(rule).map_or(Ok(()), |limit| {
            Err(Error::invalid(format_args!("{limit}, not {}", quoted(typed))))
        })
    }

    fn broken_limit(&self, rule: RuleId) -> Option<String> {
        let broken = |number: f64| match rule.row().limits {
            Limits::Unlimited => None,
            Limits::Between(least, most) => (!(least..=most).contains(&number))
                .then(|| format!("must be from {least} to {most}")),
            Limits::Mass => check_mass(number)
                .is_err()
                .then(|| format!("must be above 0 and at most {MAX_MASS}")),
        };
        let value = self.value(rule);
        value
            .fault()
            .map(str::to_owned)
            .or_else(|| value.numbers().into_iter().flatten().find_map(broken))
    }
}

pub(super) fn check_count(bodies: usize) -> Result<(), Error> {
    within(bodies, 1..=MAX_BODIES as usize).map_err(|error| error.within("the number of bodies"))
}

pub(super) fn check_mass(mass: f64) -> Result<(), Error> {
    if mass > 0.0 && mass <= MAX_MASS {
        return Ok(());
    }
    Err(Error::invalid(format_args!("must be above 0 and at most {MAX_MASS}, not {mass:?}")))
}
