//! `--baseline`: which combination the others are set beside.

use super::{comparison::sort_key, group::Group};
use crate::eater::{Error, RuleId, Rules, error::quoted};

/// Some rules, and perhaps a scene, that pick out one group. With none, it is the group that sorts first.
#[derive(Clone, Default)]
pub(crate) struct Baseline {
    /// Each value is spelt as [`Rules::get`] spells it.
    rules: Vec<(RuleId, String)>,
    scene: Option<String>,
}

impl Baseline {
    /// Reads text such as `giant-mass=6,heading=same`.
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut settings: Vec<(&str, String)> = Vec::new();
        for piece in text.split(',') {
            match (piece.split_once('='), settings.last_mut()) {
                (Some((name, value)), _) => settings.push((name.trim(), value.to_owned())),
                // The comma is a number's own, or a file name's.
                (None, Some((_, value))) => value.extend([",", piece]),
                (None, None) => {
                    return Err(Error::invalid(
                        "expected RULE=VALUE, such as giant-mass=6,heading=same",
                    ));
                }
            }
        }
        let (mut baseline, mut rules) = (Self::default(), Rules::default());
        for (name, value) in settings {
            if name == "scene" {
                baseline.scene = Some(value.trim().to_owned());
                continue;
            }
            let rule = RuleId::of_flag(&name.replace('_', "-"))?;
            rules.set(rule, &value).map_err(|error| error.within(name))?;
            baseline.rules.push((rule, rules.get(rule)));
        }
        Ok(baseline)
    }

    /// Marks the group that it names. Where that leaves a choice, a rule has its classic value.
    pub fn mark(&self, groups: &mut [Group]) -> Result<(), Error> {
        let value_of = |group: &Group, rule| {
            group.rules.is_in_play(rule, group.has_scene()).then(|| group.rules.get(rule))
        };
        let is_in_play = |&&(rule, _): &&(RuleId, String)| {
            groups.iter().any(|group| value_of(group, rule).is_some())
        };
        let wanted = Vec::from_iter(self.rules.iter().filter(is_in_play));
        let mut named: Vec<_> = groups.iter_mut().collect();
        for (rule, value) in wanted {
            let fits = |group: &Group| value_of(group, *rule).as_ref() == Some(value);
            narrow(&mut named, fits, &format!("{} {value}", rule.flag()))?;
        }
        if let Some(scene) = &self.scene {
            narrow(
                &mut named,
                |group| group.scene == *scene,
                &format!("the scene {}", quoted(scene)),
            )?;
        }
        if !self.rules.is_empty() || self.scene.is_some() {
            settle(&mut named, "scene", |group| Some(group.scene.clone()), "")?;
            for rule in RuleId::ALL {
                let value = |group: &Group| value_of(group, rule);
                settle(&mut named, rule.flag(), value, &Rules::default().get(rule))?;
            }
        }
        if let Some(first) = named.into_iter().min_by_key(|group| sort_key(group)) {
            first.is_baseline = true;
        }
        Ok(())
    }
}

fn narrow(
    groups: &mut Vec<&mut Group>,
    fits: impl Fn(&Group) -> bool,
    wanted: &str,
) -> Result<(), Error> {
    groups.retain(|group| fits(group));
    match groups.is_empty() {
        true => {
            Err(Error::invalid(format_args!("--baseline fits no row, since it asks for {wanted}")))
        }
        false => Ok(()),
    }
}

/// If the groups differ in some `value`, keeps those in which it is the `classic` one or plays no part.
fn settle(
    groups: &mut Vec<&mut Group>,
    name: &str,
    value: impl Fn(&Group) -> Option<String>,
    classic: &str,
) -> Result<(), Error> {
    if groups.windows(2).any(|pair| value(pair[0]) != value(pair[1])) {
        groups.retain(|group| value(group).is_none_or(|value| value == classic));
    }
    match groups.is_empty() {
        true => Err(Error::invalid(format_args!("--baseline fits several rows: add {name}=VALUE"))),
        false => Ok(()),
    }
}
