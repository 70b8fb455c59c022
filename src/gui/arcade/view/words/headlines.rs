//! The large words in the middle of the sky: the name of what is coming, and the countdown.

use bevy::prelude::*;

use super::{Label, Labels, Rank};
use crate::{
    bop::{
        boulders,
        field::{Field, Share},
        levels::Level,
        run::{Phase, Run, skies::Sky},
        tuning::LEVELS_A_SKY,
    },
    gui::{
        arcade::{
            records::Session,
            state::{ArcadeMenu, Countdown},
            view::UpdateDrawings,
        },
        kit::palette,
    },
};

/// Below where boulders come in and meet, and above a thumb.
const HEIGHT: Share = Share(0.45);
const SIZE: f32 = 64.0;
/// How long a name stays, and the line under it.
const SECONDS: [f64; 2] = [2.0, 3.5];

pub(super) fn plugin(app: &mut App) {
    let announce = announce.run_if(resource_exists::<Session>);
    app.add_systems(
        Update,
        (count_down, announce).run_if(in_state(ArcadeMenu::None)).in_set(UpdateDrawings),
    );
}

fn count_down(field: Res<Field>, countdown: Res<Countdown>, mut labels: ResMut<Labels>) {
    if let Some(count) = countdown.count() {
        let at = field.centre().as_vec2();
        labels.say(Label::words(Rank::Alarm, at, 2.0 * SIZE, count.to_string(), palette::TEXT));
    }
}

fn name_of_level(level: u32) -> String {
    match boulders::debut(level).and_then(|row| row.boss.as_ref()) {
        Some(boss) => boss.name.to_owned(),
        None if level % LEVELS_A_SKY == 1 => Sky::of(level).name().to_owned(),
        None => format!("Level {level}"),
    }
}

/// What is different from this level on, and cannot be seen.
fn news(run: &Run) -> Option<&'static str> {
    match run.figures.level {
        1 => run.loadout.rules().last().map(|rule| rule.row().name),
        level if level == Sky::Eclipse.first_level() => Some("Slower reload"),
        _ => None,
    }
}

fn announce(field: Res<Field>, run: Res<Run>, level: Res<Level>, mut labels: ResMut<Labels>) {
    if run.phase != Phase::Fighting {
        return;
    }
    let headline = match level.set_piece {
        _ if level.is_clear() => Some("Clear!".to_owned()),
        Some((piece, named)) if level.time < named + SECONDS[0] => {
            Some(piece.row().name.to_owned())
        }
        _ => (level.time < SECONDS[0]).then(|| name_of_level(run.figures.level)),
    };
    let at = Vec2::new(field.centre().x as f32, field.y(HEIGHT) as f32);
    if let Some(headline) = headline {
        labels.say(Label::words(Rank::Advice, at, SIZE, headline, palette::GOLD));
    }
    if let Some(news) = news(&run).filter(|_| level.time < SECONDS[1]) {
        labels.say(Label::words(Rank::Advice, at - Vec2::Y * SIZE, 32.0, news, palette::TEXT));
    }
}
