//! The UI as a list in reading order, for screen readers.

// Only the web build passes it to a screen reader.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
    ui_widgets::{
        Activate, Button, SetSliderValue, SliderRange, SliderStep, SliderValue, SliderValueChange,
    },
};
use serde::{Deserialize, Serialize};

use crate::gui::kit::button::Look;

/// Marks a menu's title.
#[derive(Component)]
pub struct Heading;

/// Alternative text: what a screen reader says instead of the node's contents.
#[derive(Component)]
pub struct Spoken(pub String);

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    /// Its entity's bits, as text, since JavaScript would round them.
    pub id: String,
    pub words: String,
    #[serde(flatten)]
    pub role: Role,
    pub has_focus: bool,
    /// Whether it can take keyboard focus. If no item can, the keys are controlling the game.
    pub takes_keys: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "role", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Role {
    Heading,
    Text,
    Button { is_chosen: bool, is_disabled: bool },
    Slider { min: f32, max: f32, step: f32, value: f32 },
}

/// A screen reader's action: it presses an item or, with a value, sets a slider.
#[derive(Deserialize)]
pub struct Operation {
    pub id: String,
    pub value: Option<f32>,
}

impl Command for Operation {
    type Out = ();

    fn apply(self, world: &mut World) {
        // The page's list is a moment old, so the item may have gone.
        let entity = self.id.parse().ok().and_then(Entity::try_from_bits);
        let is_usable = |&entity: &Entity| {
            world.get_entity(entity).is_ok_and(|it| !it.contains::<InteractionDisabled>())
        };
        match (entity.filter(is_usable), self.value) {
            (Some(entity), None) => world.trigger(Activate { entity }),
            (Some(entity), Some(value)) => {
                world.trigger(SetSliderValue { entity, change: SliderValueChange::Absolute(value) })
            }
            (None, _) => {}
        }
    }
}

pub fn outline(world: &World, roots: Query<Entity, (With<Node>, Without<ChildOf>)>) -> Vec<Item> {
    let mut items = Vec::new();
    for root in roots.iter().sort::<Entity>() {
        describe(world, world.entity(root), &mut items);
    }
    items
}

fn shown_children<'w>(
    world: &'w World,
    node: EntityRef<'w>,
) -> impl Iterator<Item = EntityRef<'w>> {
    let children = node.get::<Children>().into_iter().flatten().map(|&child| world.entity(child));
    let is_laid_out =
        |child: &EntityRef| child.get::<Node>().is_some_and(|node| node.display != Display::None);
    children.filter(is_laid_out).filter(|child| child.get() != Some(&Visibility::Hidden))
}

/// All the text in a node.
fn words(world: &World, node: EntityRef) -> String {
    if let Some(Spoken(words)) = node.get() {
        return words.clone();
    }
    let typed = node.get::<EditableText>().map(|text| text.value().to_string());
    let own = node.get::<Text>().map(|text| text.replace('\n', ", ")).or(typed);
    let parts = own.into_iter().chain(shown_children(world, node).map(|child| words(world, child)));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", ")
}

fn role(world: &World, node: EntityRef) -> Option<Role> {
    let is_text = |node: EntityRef| node.contains::<Text>() && !node.contains::<Heading>();
    if let Ok((range, step, value)) =
        node.get_components::<(&SliderRange, &SliderStep, &SliderValue)>()
    {
        Some(Role::Slider { min: range.start(), max: range.end(), step: step.0, value: value.0 })
    } else if node.contains::<Button>() {
        let is_chosen = node.get() == Some(&Look::Chosen);
        Some(Role::Button { is_chosen, is_disabled: node.contains::<InteractionDisabled>() })
    } else if node.contains::<Heading>() {
        Some(Role::Heading)
    } else {
        // A node of nothing but text, such as a figure over its name, is read as one line.
        (node.contains::<Spoken>() || shown_children(world, node).all(is_text))
            .then_some(Role::Text)
    }
}

fn describe(world: &World, node: EntityRef, items: &mut Vec<Item>) {
    let Some(role) = role(world, node) else {
        return shown_children(world, node).for_each(|child| describe(world, child, items));
    };
    let is_widget = matches!(role, Role::Button { .. } | Role::Slider { .. });
    let words = match (words(world, node), node.get::<Name>().filter(|_| is_widget)) {
        (words, Some(name)) if words.is_empty() => name.to_string(),
        // The name is added, since a switch's own text is only "On" or "Off".
        (words, Some(name)) if !words.contains(name.as_str()) => format!("{name}: {words}"),
        (words, _) => words,
    };
    if !words.is_empty() {
        items.push(Item {
            id: node.id().to_bits().to_string(),
            words,
            role,
            has_focus: world.resource::<InputFocus>().get() == Some(node.id()),
            takes_keys: node.contains::<TabIndex>(),
        });
    }
}
