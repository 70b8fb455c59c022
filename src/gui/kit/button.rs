//! Buttons. Each takes the observer that it calls, and acts on release.

use bevy::{
    ecs::system::IntoObserverSystem,
    input_focus::tab_navigation::TabIndex,
    picking::{
        hover::Hovered,
        pointer::{PointerId, PointerPress},
    },
    prelude::*,
    ui::{InteractionDisabled, Pressed, auto_directional_navigation::AutoDirectionalNavigation},
    ui_widgets::{Activate, Button, observe},
};

use super::{binding, frame::Frame, layout::TOUCH, palette, text};

/// What a button calls: a system that takes `On<Activate>`.
pub trait OnPress<M>: IntoObserverSystem<Activate, (), M> + Sync {}

impl<M, S: IntoObserverSystem<Activate, (), M> + Sync> OnPress<M> for S {}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What most players want next. It has the focus when nothing else does.
    Primary,
    /// The option that is currently selected.
    Chosen,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    fn fill(self) -> Color {
        match self {
            Self::Plain => palette::BUTTON,
            Self::Primary => palette::GOLD,
            Self::Chosen => palette::PLAYER,
        }
    }
}

/// The words on a button. Bind it, if they change.
#[derive(Component, PartialEq)]
pub struct Caption(pub String);

/// Marks a button's text, with its colour on a plain button. On a primary or chosen button the text is dark.
#[derive(Component)]
pub struct Ink(pub Color);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((binding::plugin::<Look>, binding::plugin::<Caption>)).add_systems(
        Update,
        (
            finish_quick_taps.in_set(Frame::Input),
            (make_children_unpickable, paint, write_captions).in_set(Frame::Show),
        ),
    );
}

/// A button's node, at the minimum size for touch.
pub fn small() -> Node {
    Node {
        min_width: px(TOUCH),
        min_height: px(TOUCH),
        padding: UiRect::horizontal(px(4)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..default()
    }
}

/// A button's node for a row of equal-width buttons.
pub fn wide() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), ..small() }
}

/// A button for pointers only, with nothing on it yet.
pub fn pointer_only<M: Send + Sync + 'static>(
    name: impl Into<String>,
    look: Look,
    node: Node,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    (Name::new(name.into()), Button, Hovered::default(), look, node, observe(on_press))
}

/// What lets keys and gamepads reach a widget.
pub fn focusable() -> impl Bundle {
    (TabIndex(0), AutoDirectionalNavigation::default())
}

/// A button with words on it. Its first caption is also its [`Name`].
pub fn button<M: Send + Sync + 'static>(
    caption: &'static str,
    look: Look,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    named(caption, caption, look, wide(), on_press)
}

/// As [`button`], with a name and a node of its own.
pub fn named<M: Send + Sync + 'static>(
    name: impl Into<String>,
    caption: &'static str,
    look: Look,
    node: Node,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    sized(name, caption, (look, if look == Look::Primary { 18.0 } else { 14.0 }), node, on_press)
}

/// As [`named`], with a custom font size.
pub fn sized<M: Send + Sync + 'static>(
    name: impl Into<String>,
    caption: &'static str,
    (look, size): (Look, f32),
    node: Node,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    let words = (
        text::bold(caption, size, palette::TEXT),
        text::centred(),
        Ink(palette::TEXT),
        text::full_width(),
    );
    (
        pointer_only(name, look, node, on_press),
        focusable(),
        Caption(caption.into()),
        children![words],
    )
}

/// Shows a button as selected while `is_on`.
pub fn lit_if(is_on: impl Fn(&World) -> bool + Send + Sync + 'static) -> impl Bundle {
    binding::bind(move |world| Look::chosen_if(is_on(world)))
}

/// An observer that sets a state.
pub fn go_to<S: bevy::state::state::FreelyMutableState>(
    state: S,
) -> impl Fn(On<Activate>, ResMut<NextState<S>>) {
    move |_, mut next| next.set(state.clone())
}

/// Bevy clicks only what the pointer was over a frame earlier. A tap that begins and ends within one
/// frame would leave its button stuck down, and do nothing.
fn finish_quick_taps(
    mut commands: Commands,
    mut presses: MessageReader<Pointer<Press>>,
    pointers: Query<(&PointerId, &PointerPress)>,
    parents: Query<&ChildOf>,
    stuck: Query<(), (With<Button>, With<Pressed>)>,
) {
    let is_up =
        |pointer| pointers.iter().any(|(&id, press)| id == pointer && !press.is_any_pressed());
    for press in presses.read().filter(|press| is_up(press.pointer_id)) {
        let mut lineage = std::iter::once(press.entity).chain(parents.iter_ancestors(press.entity));
        if let Some(entity) = lineage.find(|&entity| stuck.contains(entity)) {
            commands.entity(entity).try_remove::<Pressed>();
            commands.trigger(Activate { entity });
        }
    }
}

/// Makes a button's children unpickable. Bevy clicks only an entity that was both pressed and released, so a
/// finger that slid from the label to the button's edge would do nothing.
fn make_children_unpickable(
    mut commands: Commands,
    buttons: Query<Entity, Added<Button>>,
    children: Query<&Children>,
) {
    for part in buttons.iter().flat_map(|button| children.iter_descendants(button)) {
        commands.entity(part).try_insert(Pickable::IGNORE);
    }
}

fn paint(
    mut buttons: Query<(
        (&Look, &Hovered, Has<Pressed>, Has<InteractionDisabled>),
        &mut BackgroundColor,
        &Children,
    )>,
    mut inks: Query<(&Ink, &mut TextColor)>,
) {
    for ((&look, hovered, is_pressed, is_disabled), mut background, children) in &mut buttons {
        let (towards, share) = match (is_disabled, is_pressed, hovered.0) {
            (true, ..) => (palette::PANEL, 0.55),
            (_, true, _) => (palette::INK, 0.2),
            (_, _, true) => (Color::WHITE, 0.16),
            _ => (Color::WHITE, 0.0),
        };
        background.set_if_neq(BackgroundColor(look.fill().mix(&towards, share)));
        let mut inks = inks.iter_many_mut(children);
        while let Some((ink, mut colour)) = inks.fetch_next() {
            colour.set_if_neq(TextColor(if look == Look::Plain { ink.0 } else { palette::INK }));
        }
    }
}

fn write_captions(
    buttons: Query<(&Caption, &Children), Changed<Caption>>,
    mut texts: Query<&mut Text>,
) {
    for (caption, children) in &buttons {
        if let Some(mut words) = texts.iter_many_mut(children).fetch_next() {
            text::rewrite(&mut words, caption.0.clone());
        }
    }
}
