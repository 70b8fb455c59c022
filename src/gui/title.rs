//! The title screen, from which each mode is entered.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    arcade::{
        art::{Art, Emblem},
        menus::scores::{ScoresShown, difficulty_row, scores_card},
    },
    kit::{
        binding::bind,
        button::{self, Look, button, go_to},
        frame::Frame,
        layout, palette, text,
        window_shape::{WindowShape, add_panel},
    },
    services::{
        platform,
        saves::{Edition, Saves},
        screens::Screen,
        settings::{settings, settings_card},
        shortcuts::{Shortcut, pressed},
    },
};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title)]
pub(super) enum TitleMenu {
    #[default]
    Main,
    Scores,
    Settings,
}

pub(super) fn plugin(app: &mut App) {
    let go_back =
        |mut next: ResMut<NextState<TitleMenu>>| NextState::set_if_neq(&mut next, TitleMenu::Main);
    app.add_sub_state::<TitleMenu>().add_systems(
        Update,
        go_back.run_if(pressed(Shortcut::Back)).run_if(in_state(Screen::Title)).in_set(Frame::Act),
    );
    add_panel(app, TitleMenu::Main, spawn);
    add_panel(app, TitleMenu::Scores, |mut commands: Commands, shape: Res<WindowShape>| {
        scores_card(&mut commands, *shape, go_to(TitleMenu::Main))
    });
    add_panel(app, TitleMenu::Settings, |mut commands: Commands, shape: Res<WindowShape>| {
        settings_card(&mut commands, *shape, go_to(TitleMenu::Main))
    });
}

fn spawn(mut commands: Commands, mut art: Art, shape: Res<WindowShape>) -> Entity {
    let (direction, justify, logo_height) = match *shape {
        WindowShape::Roomy => (FlexDirection::Column, JustifyContent::Center, 250.0),
        // The field plays between the logo and the buttons.
        WindowShape::Narrow => (FlexDirection::Column, JustifyContent::SpaceBetween, 170.0),
        WindowShape::Short => (FlexDirection::Row, JustifyContent::Center, 160.0),
    };
    let padding =
        if *shape == WindowShape::Roomy { UiRect::bottom(px(90)) } else { UiRect::vertical(vh(5)) };
    let root = Node {
        flex_direction: direction,
        justify_content: justify,
        row_gap: px(14),
        column_gap: px(16),
        padding,
        ..layout::whole_window()
    };
    let heading = children![
        art.emblem(Emblem::Logo, logo_height),
        (text::bold("", 18.0, palette::TEXT), text::shadow(), bind(tagline)),
    ];
    let mut root = commands.spawn((Name::new("Title"), root));
    root.with_children(|root| {
        root.spawn((Node { align_items: AlignItems::Center, ..layout::column() }, heading));
        root.spawn(Node { width: px(310), row_gap: px(8), ..layout::column() })
            .with_children(buttons);
    });
    root.id()
}

fn tagline(world: &World) -> Text {
    Text(match world.resource::<Saves>().best_scores(settings(world).difficulty).next() {
        Some(best) => format!("Best {}, on level {}", text::grouped(best.score), best.level),
        None => "Three bunkers. One hungry sky.".to_owned(),
    })
}

fn buttons(menu: &mut ChildSpawnerCommands) {
    let tall = Node { height: px(56), ..button::small() };
    menu.spawn(button::named("Play", "Play", Look::Primary, tall, go_to(Screen::Arcade)));
    difficulty_row(
        menu,
        |world| settings(world).difficulty,
        |world, chosen| {
            world.resource_mut::<Saves>().change_settings(|settings| settings.difficulty = chosen)
        },
    );
    menu.spawn((
        layout::row(),
        children![button("Eater simulation", Look::Plain, go_to(Screen::Laboratory))],
    ));
    menu.spawn(layout::row()).with_children(|row| {
        row.spawn(button(
            "Scores",
            Look::Plain,
            |_: On<Activate>, mut commands: Commands, saves: Res<Saves>| {
                let difficulty = saves.settings().difficulty;
                // Someone who has only earlier scores must not think that they are gone.
                let has_only_earlier =
                    saves.has_earlier_scores() && saves.best_scores(difficulty).next().is_none();
                commands.insert_resource(ScoresShown(
                    difficulty,
                    if has_only_earlier { Edition::OneSky } else { Edition::FourSkies },
                ));
                commands.set_state(TitleMenu::Scores);
            },
        ));
        row.spawn(button("Settings", Look::Plain, go_to(TitleMenu::Settings)));
        if !platform::IS_WEB {
            row.spawn(button(
                "Quit",
                Look::Plain,
                |_: On<Activate>, mut exit: MessageWriter<AppExit>| {
                    exit.write(AppExit::Success);
                },
            ));
        }
    });
}
