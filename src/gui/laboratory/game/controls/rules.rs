//! The drawer of rules. It shows only those that are in play.

use bevy::prelude::*;

use crate::{
    eater::RuleId,
    gui::{
        kit::{
            button::lit_if,
            layout::{row, shown_if},
            palette, text,
        },
        laboratory::{
            game::{intents::GameIntent, setup::LabSetup},
            rule_controls::{Control, Group, control_of, place_of},
            widgets::{Setting, explained, field, name_cell, page, setting_row, tabs},
        },
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Crowd,
    Start,
    World,
    Time,
    Presets,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
}

/// `presets` fills the last page.
pub fn spawn(drawer: &mut ChildSpawnerCommands, presets: fn(&mut ChildSpawnerCommands)) {
    tabs(
        drawer,
        &[
            ("Crowd", Page::Crowd),
            ("Start", Page::Start),
            ("World", Page::World),
            ("Time", Page::Time),
            ("Presets", Page::Presets),
        ],
    );
    drawer.spawn(page(Page::Crowd)).with_children(|page| {
        rule_rows(page, Group::Crowd);
        page.spawn(leave_scene_button());
    });
    drawer.spawn(page(Page::Start)).with_children(|page| {
        rule_rows(page, Group::Start);
        page.spawn((
            text::plain("Your scene says how its bodies start.", 14.0, palette::QUIET),
            shown_if(|world| !world.resource::<LabSetup>().game.depends_on_seed()),
        ));
    });
    drawer.spawn(page(Page::World)).with_children(|page| rule_rows(page, Group::World));
    drawer.spawn(page(Page::Time)).with_children(|page| {
        rule_rows(page, Group::Time);
        page.spawn(seed_row());
    });
    drawer.spawn(page(Page::Presets)).with_children(presets);
}

/// The button that leaves a scene, while one is open.
pub fn leave_scene_button() -> impl Bundle {
    let button = explained(
        "Back to random bodies",
        "leaves the scene; Your scene brings it back",
        GameIntent::LeaveScene,
    );
    (row(), shown_if(|world| world.resource::<LabSetup>().game.scene.is_some()), children![button])
}

fn rule_rows(page: &mut ChildSpawnerCommands, group: Group) {
    let mut rules: Vec<_> =
        RuleId::ALL.into_iter().filter(|&rule| place_of(rule).0 == group).collect();
    rules.sort_by_key(|&rule| place_of(rule).1);
    for rule in rules {
        let mut row = page.spawn(shown_if(move |world| {
            let game = &world.resource::<LabSetup>().game;
            let is_about_giants = matches!(rule, RuleId::GiantMass | RuleId::GiantPace);
            game.rules.is_in_play(rule, game.scene.is_some())
                && (game.rules.giants > 0 || !is_about_giants)
        }));
        match control_of(rule) {
            Control::Choice(options) => row.insert(choice_row(rule, options)),
            Control::Slider { .. } => row.insert(setting_row(rule)),
        };
    }
}

fn choice_row(rule: RuleId, options: &'static [(&str, &str)]) -> impl Bundle {
    let buttons = options.iter().map(move |&(word, meaning)| {
        let is_in_force = move |world: &World| {
            rule.text(world) == word
                || rule == RuleId::Collisions && world.resource::<LabSetup>().is_side_by_side
        };
        (explained(word, meaning, GameIntent::SetRule(rule, word.into())), lit_if(is_in_force))
    });
    let cell = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..name_cell()
    };
    let name = (cell, children![text::plain(rule.title(), 13.0, palette::QUIET)]);
    (row(), Children::spawn((Spawn(name), SpawnIter(buttons))))
}

fn seed_row() -> impl Bundle {
    let seed = field(
        "seed",
        |world| world.resource::<LabSetup>().game.seed.to_string(),
        GameIntent::SetSeed,
    );
    let another =
        explained("Another seed", "the same seed gives the same game", GameIntent::NextGame);
    (
        row(),
        shown_if(|world| world.resource::<LabSetup>().game.depends_on_seed()),
        children![seed, another],
    )
}
