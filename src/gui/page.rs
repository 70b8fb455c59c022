//! The game as a part of a page: which keys it keeps from the browser, and the way out of another site's frame.

use bevy::{
    input_focus::{
        InputFocus,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
    reflect::enums::Enum,
    ui_widgets::Activate,
};

use super::{
    kit::{
        button::{self, Look},
        layout,
        window_shape::{WindowShape, add_panel},
    },
    services::{
        bindings::Action,
        platform,
        rebinding::Listening,
        saves::{Saves, backup},
        screens::Screen,
    },
    title::TitleMenu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (keep_tab, keep_bound_keys));
    if platform::is_framed() {
        add_panel(app, TitleMenu::Main, offer_own_tab);
    }
}

/// Tab leaves the game only from either end of the title's own buttons. Everywhere else it goes round.
fn keep_tab(menu: Option<Res<State<TitleMenu>>>, tabs: TabNavigation, focus: Res<InputFocus>) {
    let is_title = menu.is_some_and(|menu| **menu == TitleMenu::Main);
    let stays = |end| {
        !is_title
            || tabs.navigate(&InputFocus::default(), end).is_ok_and(|end| Some(end) != focus.get())
    };
    platform::keep_tab(stays(NavAction::Last), stays(NavAction::First));
}

/// A key that the player chooses must not also reload the page, scroll it, or move to the address bar.
fn keep_bound_keys(
    saves: Res<Saves>,
    screen: Res<State<Screen>>,
    listening: Option<Res<Listening>>,
) {
    let actions = Action::ALL.into_iter().filter(|_| **screen == Screen::Arcade);
    let keys = actions.flat_map(|action| saves.bindings().keys.controls(action));
    platform::keep_keys(
        keys.map(|key| key.variant_name().to_owned()).collect(),
        listening.is_some(),
    );
}

/// A browser keeps a frame's storage apart from the site's own, and Safari forgets it on closing.
fn offer_own_tab(mut commands: Commands, shape: Res<WindowShape>) -> Entity {
    let open = |_: On<Activate>, mut commands: Commands| {
        commands.queue(|world: &mut World| platform::open_own_tab(&backup(world)))
    };
    let node = Node { width: px(180), ..button::small() };
    let caption = "Open in its own tab\nto keep your progress";
    let (justify_content, padding) = match *shape {
        // Under the logo, which fills the top of an upright window.
        WindowShape::Narrow => (JustifyContent::Center, UiRect::top(vh(5))),
        _ => (JustifyContent::Start, px(8).all()),
    };
    let margin = UiRect::top(px(if *shape == WindowShape::Narrow { 210 } else { 0 }));
    let root =
        Node { align_items: AlignItems::Start, justify_content, padding, ..layout::whole_window() };
    let button = button::named("Own tab", caption, Look::Plain, Node { margin, ..node }, open);
    commands.spawn((root, GlobalZIndex(1), Pickable::IGNORE, children![button])).id()
}
