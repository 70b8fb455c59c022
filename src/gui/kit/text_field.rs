//! A labelled value that can be edited with Bevy's [`EditableText`].
//!
//! It acts as a button until pressed, so arrow keys and shortcuts still work while it has the focus. Enter or
//! moving the focus commits the edit, and Escape cancels it.

use bevy::{
    ecs::system::IntoObserverSystem,
    input::keyboard::KeyCode,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
    ui_widgets::{Activate, ValueChange, observe},
};

use super::{
    binding::{self, bind},
    button::{self, Ink, Look, OnPress, focusable},
    frame::Frame,
    palette, text,
};

/// The value that a field shows while it is not being edited.
#[derive(Component, PartialEq)]
struct FieldValue(String);

/// The field that is being typed in, if one is.
#[derive(Resource, Clone, Copy)]
pub struct Editing {
    field: Entity,
    input: Entity,
}

/// Triggered as an edit begins, for a platform that must show an on-screen keyboard.
#[derive(Event)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a desktop's keys are at hand"))]
pub struct EditBegan {
    pub name: String,
    pub value: String,
}

/// How an edit ends.
pub enum EditEnd {
    KeepTyped,
    Drop,
    /// Commits text that was typed elsewhere, as in a phone's dialog.
    #[cfg(any(target_arch = "wasm32", test))]
    Replace(String),
}

pub(super) fn plugin(app: &mut App) {
    let editing = resource_exists::<Editing>;
    app.add_plugins(binding::plugin::<FieldValue>)
        .add_observer(end_on_press_elsewhere)
        .add_systems(
            Update,
            (
                end_on_key_or_lost_focus.run_if(editing).in_set(Frame::Input),
                show_values.in_set(Frame::Show),
            ),
        );
}

/// A field that shows what `read` returns, and tells `on_change` what is typed.
pub fn text_field<M: Send + Sync + 'static>(
    name: String,
    read: impl Fn(&World) -> String + Send + Sync + 'static,
    on_change: impl IntoObserverSystem<ValueChange<String>, (), M> + Sync,
) -> impl Bundle {
    let cursor = TextCursorStyle {
        color: palette::INK,
        selection_color: palette::TEXT,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let input = (
        (EditableText { max_characters: Some(40), ..default() }, cursor),
        (text::bold_font(15.0), TextLayout::new(Justify::Center, LineBreak::NoWrap)),
        (Node { width: percent(100), ..default() }, TabIndex(-1)),
        observe(select_all),
    );
    (
        under_name(name, input, begin_or_end),
        bind(move |world| FieldValue(read(world))),
        observe(on_change),
    )
}

/// A button that looks like a field, for a value that is one of a few words.
pub fn choice_field<M: Send + Sync + 'static>(
    name: String,
    read: impl Fn(&World) -> String + Send + Sync + 'static,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    let value = (Text::default(), text::bold_font(15.0), bind(move |world| Text(read(world))));
    under_name(name, value, on_press)
}

fn under_name<M: Send + Sync + 'static>(
    name: String,
    value: impl Bundle,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::ZERO,
        overflow: Overflow::clip(),
        ..button::wide()
    };
    let label =
        (text::plain(&name, 13.0, palette::QUIET), TextLayout::no_wrap(), Ink(palette::QUIET));
    (
        button::pointer_only(name, Look::Plain, node, on_press),
        focusable(),
        children![label, (value, Ink(palette::TEXT))],
    )
}

fn begin_or_end(
    press: On<Activate>,
    mut commands: Commands,
    editing: Option<Res<Editing>>,
    mut focus: ResMut<InputFocus>,
    fields: Query<(&Name, &FieldValue, &Children)>,
    mut inputs: Query<(Entity, &mut EditableText)>,
) {
    // Enter in the text input bubbles up and activates the button around it, which ends the edit.
    if editing.is_some() {
        return commands.queue(EditEnd::KeepTyped);
    }
    let field = press.entity;
    if let Ok((name, value, children)) = fields.get(field)
        && let Some((input, mut text)) = inputs.iter_many_mut(children).fetch_next()
    {
        text.queue_edit(TextEdit::SelectAll);
        focus.set(input, FocusCause::Navigated);
        commands.entity(field).insert(Look::Chosen);
        commands.entity(input).insert(Pickable::default());
        commands.insert_resource(Editing { field, input });
        commands.trigger(EditBegan { name: name.to_string(), value: value.0.clone() });
    }
}

/// Bevy would put the caret at the second click of a double click, since the first was on the button.
fn select_all(mut click: On<Pointer<Click>>, mut inputs: Query<&mut EditableText>) {
    click.propagate(false);
    if let Ok(mut text) = inputs.get_mut(click.entity) {
        text.queue_edit(TextEdit::SelectAllIfCollapsed);
    }
}

/// Commits on press rather than release, so that the button being clicked sees the new value.
fn end_on_press_elsewhere(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    editing: If<Res<Editing>>,
) {
    if press.original_event_target() != editing.input {
        commands.queue(EditEnd::KeepTyped);
    }
}

fn end_on_key_or_lost_focus(
    mut commands: Commands,
    editing: Res<Editing>,
    focus: Res<InputFocus>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    if keys.just_pressed(KeyCode::Escape) {
        commands.queue(EditEnd::Drop);
    } else if keys.just_pressed(KeyCode::NumpadEnter) || focus.get() != Some(editing.input) {
        commands.queue(EditEnd::KeepTyped);
    }
}

impl Command for EditEnd {
    type Out = ();

    fn apply(self, world: &mut World) {
        // Bevy would apply this frame's keys only at its end.
        let _ = world.run_system_cached(apply_text_edits);
        let Some(Editing { field, input }) = world.remove_resource() else {
            return;
        };
        // The field has gone if its panel was closed, or laid out again.
        let Some(typed) = world.get::<EditableText>(input).map(|text| text.value().to_string())
        else {
            return;
        };
        world.entity_mut(field).insert(Look::Plain);
        world.entity_mut(input).insert(Pickable::IGNORE);
        let mut focus = world.resource_mut::<InputFocus>();
        if focus.get() == Some(input) {
            focus.set(field, FocusCause::Navigated);
        }
        let value = match self {
            Self::KeepTyped => typed,
            Self::Drop => return,
            #[cfg(any(target_arch = "wasm32", test))]
            Self::Replace(answer) => answer,
        };
        let is_same = world.get::<FieldValue>(field).is_some_and(|shown| shown.0 == value);
        if !is_same && !value.trim().is_empty() {
            world.trigger(ValueChange { source: field, value, is_final: true });
        }
    }
}

fn show_values(
    editing: Option<Res<Editing>>,
    fields: Query<&FieldValue>,
    mut inputs: Query<(Entity, &ChildOf, &mut EditableText)>,
) {
    for (input, field, mut text) in &mut inputs {
        if let Ok(FieldValue(value)) = fields.get(field.parent())
            && editing.as_ref().is_none_or(|editing| editing.input != input)
            && text.value() != value.as_str()
        {
            text.editor.set_text(value);
            text.queue_edit(TextEdit::TextStart(false));
        }
    }
}
