//! For the `dev` feature: starts each new run at the level, and with the upgrades, that a developer asks for.

use serde::Deserialize;

use crate::bop::{Upgrade, levels::checkpoint::LAST_LEVEL, run::Run};

const VARIABLE: &str = "BOULDER_BOP_START";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeadStart {
    level: u32,
    #[serde(default)]
    upgrades: Vec<Upgrade>,
}

pub(super) fn apply(run: &mut Run) {
    match std::env::var(VARIABLE).map(|text| ron::from_str(&text)) {
        Ok(Ok(HeadStart { level, upgrades })) => {
            (run.figures.level, run.upgrades) = (level.clamp(1, LAST_LEVEL), upgrades);
        }
        Ok(Err(error)) => log::error!("{VARIABLE} is ignored: {error}"),
        Err(_) => {}
    }
}
