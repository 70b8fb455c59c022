//! How teams, bodies and scenes are named and coloured.

use bevy::prelude::*;

use crate::{
    eater::{Team, analysis::tally::Tally, setup::NamedScene},
    gui::kit::palette,
    physics::BodyId,
};

pub fn team_colour(team: &Team) -> Color {
    match team {
        Team::Pink => palette::hex(0xFF6FB5),
        Team::Green => palette::hex(0x6FE887),
        Team::Blue => palette::hex(0x62B4FF),
        Team::White => palette::TEXT,
        Team::Named(name) if &**name == "amber" => palette::hex(0xFFA94D),
        Team::Named(name) if &**name == "violet" => palette::hex(0xB68CFF),
        Team::Named(name) => {
            let hue = name.bytes().fold(0_u32, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
            Color::oklch(0.8, 0.13, (hue * 137 % 360) as f32)
        }
    }
}

/// A team's name, cut to fit a label.
pub fn short_name(team: &Team) -> String {
    match team.name().char_indices().nth(10) {
        Some((cut, _)) => format!("{}…", &team.name()[..cut]),
        None => team.name().to_owned(),
    }
}

/// The last part of a scene's file name, cut to so many `letters`.
pub fn short_file_name(scene: &NamedScene, letters: usize) -> String {
    scene.name.rsplit(['/', '\\']).next().unwrap_or_default().chars().take(letters).collect()
}

/// What a body is called: a giant by its team, and a dot by its number.
pub fn body_name(team: &Team, id: BodyId) -> String {
    if *team == Team::White { format!("dot {}", id.0) } else { short_name(team) }
}

/// How a sentence about a body of `team` begins.
pub fn subject(team: &Team) -> String {
    match team {
        Team::White => "A white dot".to_owned(),
        Team::Named(_) => short_name(team),
        _ => team.name()[..1].to_uppercase() + &team.name()[1..],
    }
}

/// A name, a colour and a count of wins, in at most `rows` rows. If the teams do not all fit, those
/// with most wins are kept.
fn team_wins(tally: &Tally, rows: usize) -> Vec<(String, Color, u64)> {
    let room = rows.max(2);
    let mut teams: Vec<_> = tally
        .wins
        .iter()
        .map(|(team, &wins)| (short_name(team), team_colour(team), wins))
        .collect();
    if teams.len() > room {
        teams.sort_by_key(|&(.., wins)| std::cmp::Reverse(wins));
        let wins = teams.drain(room - 1..).map(|(.., wins)| wins).sum();
        teams.push(("others".to_owned(), palette::ICE, wins));
    }
    teams
}

/// As [`team_wins`], with a last row for any games that are undecided.
pub fn outcomes(tally: &Tally, rows: usize) -> Vec<(String, Color, u64)> {
    let undecided = (tally.undecided() > 0)
        .then(|| (Team::UNDECIDED.to_owned(), palette::QUIET, tally.undecided()));
    let mut outcomes = team_wins(tally, rows.saturating_sub(undecided.iter().len()));
    outcomes.extend(undecided);
    outcomes
}
