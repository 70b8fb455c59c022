//! The title screen, from which each mode is entered.

mod almanac;
mod loadout;
mod menu;
mod more;
mod new_run;
mod old_scores;
mod waiting_runs;

use bevy::{prelude::*, ui_widgets::Activate, window::WindowFocused};

use super::{
    arcade::{
        art::{Art, Emblem},
        menus::{
            challenge_list::challenges_card,
            parts,
            scores::{marked, scores_card},
        },
        next_game::{NextGame, continue_run},
        state::ArcadeMenu,
    },
    kit::{
        binding::bind,
        button::{self, Caption, Look, button, go_to},
        frame::Frame,
        input::outline::{Heading, Spoken},
        layout, palette, text,
        window_shape::{WindowShape, add_panel},
    },
    services::{
        calendar::Today,
        platform::PlatformRequest,
        rebinding::controls_card,
        saves::{Saves, WaitingRun},
        screens::Screen,
        settings::settings_card,
        shortcuts::{Shortcut, pressed},
    },
};

pub(super) use self::menu::TitleMenu;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<TitleMenu>()
        .add_plugins((almanac::plugin, more::plugin, new_run::plugin))
        .add_plugins((old_scores::plugin, waiting_runs::plugin))
        .add_systems(OnEnter(Screen::Title), synchronise)
        .add_systems(
            Update,
            (
                go_back.run_if(pressed(Shortcut::Back)),
                synchronise.run_if(on_message::<WindowFocused>.and_then(in_state(Screen::Title))),
                follow_waiting_runs,
            )
                .chain()
                .in_set(Frame::Act),
        );
    for exited in [Screen::Arcade, Screen::Laboratory] {
        app.add_systems(
            OnTransition { exited, entered: Screen::Title },
            |mut commands: Commands| {
                commands.write_message(PlatformRequest::ForgetLink);
            },
        );
    }
    add_panel(app, TitleMenu::Main, spawn);
    add_panel(
        app,
        TitleMenu::Challenges,
        |mut commands: Commands, shape: Res<WindowShape>, mut art: Art, saves: Res<Saves>| {
            challenges_card(&mut commands, *shape, &mut art, &saves, go_to(TitleMenu::Main))
        },
    );
    add_panel(app, TitleMenu::Scores, |mut commands: Commands, shape: Res<WindowShape>| {
        scores_card(&mut commands, *shape, go_to(TitleMenu::EarlierScores), go_to(TitleMenu::Main))
    });
    add_panel(app, TitleMenu::Settings, |mut commands: Commands, shape: Res<WindowShape>| {
        settings_card(&mut commands, *shape, go_to(TitleMenu::Controls), go_to(TitleMenu::Main))
    });
    add_panel(app, TitleMenu::Controls, |mut commands: Commands, shape: Res<WindowShape>| {
        controls_card(&mut commands, *shape, go_to(TitleMenu::Settings))
    });
}

/// Another window may have played in the meantime.
fn synchronise(mut saves: ResMut<Saves>) {
    saves.synchronise();
}

/// Lays a menu out again if the runs that it offers have changed under it.
fn follow_waiting_runs(
    saves: Res<Saves>,
    mut offered: Local<Vec<WaitingRun>>,
    menu: Option<Res<State<TitleMenu>>>,
    mut next: ResMut<NextState<TitleMenu>>,
) {
    if saves.waiting_runs() != *offered {
        *offered = saves.waiting_runs().into();
        if let Some(menu) =
            menu.filter(|menu| !menu.is_changed() && matches!(*next, NextState::Unchanged))
        {
            next.set(**menu);
        }
    }
}

fn go_back(menu: If<Res<State<TitleMenu>>>, mut next: ResMut<NextState<TitleMenu>>) {
    let back = match ***menu {
        TitleMenu::Controls => TitleMenu::Settings,
        TitleMenu::Settings
        | TitleMenu::Scores
        | TitleMenu::EarlierScores
        | TitleMenu::PastDays
        | TitleMenu::Almanac => TitleMenu::More,
        TitleMenu::ConfirmDiscard => TitleMenu::NewRun,
        _ => TitleMenu::Main,
    };
    NextState::set_if_neq(&mut next, back);
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    saves: Res<Saves>,
) -> Entity {
    let (direction, justify, logo_height) = match *shape {
        WindowShape::Roomy => (FlexDirection::Column, JustifyContent::Center, 250.0),
        // The camera puts the ground just above the buttons.
        WindowShape::Narrow => (FlexDirection::Column, JustifyContent::SpaceBetween, 150.0),
        WindowShape::Short => (FlexDirection::Row, JustifyContent::Center, 160.0),
    };
    let padding = match *shape {
        WindowShape::Roomy => UiRect::bottom(px(90)),
        WindowShape::Narrow => UiRect::top(vh(4)).with_bottom(px(12)),
        WindowShape::Short => UiRect::bottom(vh(8)),
    };
    let root = Node {
        flex_direction: direction,
        justify_content: justify,
        row_gap: px(14),
        column_gap: px(16),
        padding,
        ..layout::whole_window()
    };
    // It has a plate of its own, since any sky may be behind it.
    let plate = Node {
        padding: UiRect::axes(px(12), px(3)),
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    let heading = children![
        (art.emblem(Emblem::Logo, logo_height), Heading, Spoken("Boulder Bop".into())),
        (
            plate,
            BackgroundColor(palette::INK),
            children![(text::bold("", 15.0, palette::TEXT), text::centred(), bind(tagline))]
        ),
    ];
    let mut root = commands.spawn((Name::new("Title"), root));
    root.with_children(|root| {
        root.spawn((Node { align_items: AlignItems::Center, ..layout::column() }, heading));
        root.spawn(Node { width: px(310), row_gap: px(8), ..layout::column() })
            .with_children(|menu| buttons(menu, &saves));
    });
    root.id()
}

fn tagline(world: &World) -> Text {
    let (saves, wanted) = (world.resource::<Saves>(), more::next_runs_table(world));
    Text(match saves.best_near(wanted) {
        Some(best) => {
            let elsewhere = [
                (best.difficulty != wanted.difficulty).then(|| best.difficulty.name()),
                (best.field != wanted.field).then(|| best.field.name()),
                (best.battery != wanted.battery).then(|| best.battery.row().name),
            ];
            let elsewhere = Vec::from_iter(elsewhere.into_iter().flatten()).join(", ");
            let words = format!("Best {}, on level {}", text::grouped(best.score), best.level);
            match marked(&words, best.speed) {
                words if elsewhere.is_empty() => words,
                words => format!("{words}\n({})", elsewhere.to_lowercase()),
            }
        }
        None => "Three bunkers. One hungry sky.".to_owned(),
    })
}

fn buttons(menu: &mut ChildSpawnerCommands, saves: &Saves) {
    let tall = Node { height: px(56), ..button::small() };
    if let Some(run) = saves.waiting_runs().first() {
        menu.spawn(button::named("Continue", "", Look::Primary, tall, continue_run(run.game)))
            .insert(Caption(format!("Continue {}", waiting_runs::describe(run))));
    } else {
        menu.spawn(button::named(
            "Play",
            "Play",
            Look::Primary,
            tall,
            NextGame::default().on_press(ArcadeMenu::None),
        ));
    }
    let new_run =
        button::named("New run", "New run", Look::Plain, button::small(), go_to(TitleMenu::NewRun));
    let mut new_run = menu.spawn(new_run);
    if saves.waiting_runs().is_empty() {
        let difficulty = saves.settings().difficulty.name().to_lowercase();
        let caption = match parts::loadout::name(saves.chosen_loadout()) {
            Some(name) => format!("{name}, on {difficulty}"),
            None if loadout::is_offered(saves) => format!("Missiles, on {difficulty}"),
            None => format!("Difficulty: {difficulty}"),
        };
        new_run.insert((Name::new("Difficulty"), Caption(caption)));
    }
    let daily = |_: On<Activate>, mut commands: Commands, today: Res<Today>| {
        NextGame::daily(today.0).play(&mut commands, ArcadeMenu::Ready)
    };
    menu.spawn((
        layout::row(),
        children![
            button("Challenges", Look::Plain, go_to(TitleMenu::Challenges)),
            (button("Daily sky", Look::Plain, daily), bind(daily_caption)),
        ],
    ));
    menu.spawn((
        layout::row(),
        children![
            button("Eater simulation", Look::Plain, go_to(Screen::Laboratory)),
            button("More", Look::Plain, go_to(TitleMenu::More)),
        ],
    ));
}

fn daily_caption(world: &World) -> Caption {
    let (days, today) = (world.resource::<Saves>().days(), world.resource::<Today>().0);
    Caption(match days.streak(today) {
        0 => "Daily sky".to_owned(),
        streak => format!("Daily sky: day {}", streak + usize::from(!days.has_played(today))),
    })
}
