//! Where a run has got to, and what it holds.

use bevy::prelude::*;

use crate::{
    bop::{
        Build, Upgrade,
        run::{
            Run,
            skies::{FINAL_LEVEL, Sky, has_boss},
        },
        tuning::LEVELS_A_SKY,
    },
    gui::{
        arcade::{
            art::{Art, Backdrop, Emblem, build_colour},
            meters::Swell,
        },
        kit::{input::outline::Spoken, layout, palette, text},
    },
};

/// The four skies, with a pip for each level, lit as far as the run has cleared. The level that ended it is red.
pub fn route(parent: &mut ChildSpawnerCommands, run: &Run, has_names: bool) {
    let cleared = (run.figures.level - 1) % FINAL_LEVEL + u32::from(run.is_cleared());
    let next = if run.is_cleared() { palette::TEXT } else { palette::DANGER };
    let row = Node { justify_content: JustifyContent::Center, column_gap: px(12), ..layout::row() };
    parent.spawn((Name::new("Route"), row)).with_children(|row| {
        for (sky, first) in Sky::ALL.into_iter().zip((1..).step_by(LEVELS_A_SKY as usize)) {
            let accent = Backdrop::Sky(sky).look().accent;
            let mut column = row.spawn(Node {
                align_items: AlignItems::Center,
                row_gap: px(1),
                ..layout::column()
            });
            column.with_children(|column| {
                let pips = Node { align_items: AlignItems::Center, column_gap: px(2), ..default() };
                column.spawn(pips).with_children(|pips| {
                    for level in first..first + LEVELS_A_SKY {
                        let side = px(if has_boss(level) { 16 } else { 10 });
                        let pip = Node {
                            width: side,
                            height: side,
                            border: px(2).all(),
                            border_radius: BorderRadius::MAX,
                            ..default()
                        };
                        let rim = if level == cleared + 1 { next } else { accent.with_alpha(0.45) };
                        pips.spawn((
                            pip,
                            BackgroundColor(if level <= cleared { accent } else { Color::NONE }),
                            BorderColor::all(rim),
                        ));
                    }
                });
                if has_names {
                    column.spawn(text::plain(
                        sky.name(),
                        13.0,
                        if first <= cleared + 1 { accent } else { palette::QUIET },
                    ));
                }
            });
        }
    });
}

/// The sign of each lasting upgrade held, with its count, and the last slots once few are free.
pub fn holdings(
    parent: &mut ChildSpawnerCommands,
    art: &mut Art,
    run: &Run,
    size: f32,
    just_bought: Option<Upgrade>,
) {
    const FEW_SLOTS: usize = 2;
    let held: Vec<_> = Upgrade::ALL
        .iter()
        .filter(|&&upgrade| upgrade.row().max_copies().is_some() && run.stack_of(upgrade) > 0)
        // A fusion stands for its two tricks.
        .filter(|upgrade| upgrade.leads_to().is_none_or(|(fusion, _)| run.stack_of(fusion) == 0))
        .collect();
    if held.is_empty() {
        return;
    }
    let row = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        column_gap: px(4),
        ..layout::row()
    };
    parent.spawn((Name::new("Holdings"), row)).with_children(|row| {
        for &upgrade in held {
            let count = Some(run.stack_of(upgrade))
                .filter(|&count| count > 1)
                .map(|count| count.to_string());
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(-2),
                bottom: px(-5),
                ..default()
            };
            let count = (
                text::bold(count.unwrap_or_default(), 13.0, palette::TEXT),
                text::shadow(),
                corner,
            );
            row.spawn((
                art.emblem(Emblem::Upgrade(upgrade), size),
                Spoken(format!("{}, {} held", upgrade.row().name, run.stack_of(upgrade))),
                Swell(if just_bought == Some(upgrade) { 1.5 } else { 0.0 }),
                children![count],
            ));
        }
        for _ in (0..run.free_slots()).filter(|_| run.free_slots() <= FEW_SLOTS) {
            let slot = Node {
                width: px(0.7 * size),
                height: px(0.7 * size),
                border: px(2).all(),
                border_radius: BorderRadius::all(px(5)),
                ..default()
            };
            row.spawn((slot, BorderColor::all(palette::EDGE), Spoken("Free slot".into())));
        }
    });
}

/// The build that a run is furthest into, in words.
pub fn build_line(run: &Run) -> Option<impl Bundle + use<>> {
    let build = Build::ALL
        .iter()
        .copied()
        .max_by_key(|&build| run.progress_in(build))
        .filter(|&build| run.progress_in(build) > 0)?;
    let words = match run.has_mastered(build) {
        true => format!("{} build: {}", build.row().name, build.row().reward),
        false => format!(
            "{} build, {} of {}",
            build.row().name,
            run.progress_in(build),
            run.size_of(build)
        ),
    };
    Some((text::bold(words, 13.0, build_colour(build)), text::centred()))
}
