//! Moves the focus by keys and gamepad, shows where it is, and keeps it across a rebuild.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{TabIndex, TabNavigationPlugin},
    },
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::Activate,
};

use super::{palette, widget::Look};
use crate::gui::{
    Frame,
    actions::Action,
    screens::{Menu, Screen},
};

/// The action of the button that had the focus last.
#[derive(Resource, Default)]
struct Remembered(Option<Action>);

pub(super) fn plugin(app: &mut App) {
    let forget = |mut remembered: ResMut<Remembered>| remembered.0 = None;
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin))
        .init_resource::<Remembered>()
        .add_systems(
            Update,
            (
                (steer, remember).chain().in_set(Frame::Input),
                (
                    forget.run_if(state_changed::<Menu>.or_eager(state_changed::<Screen>)),
                    restore,
                    outline,
                )
                    .chain()
                    .in_set(Frame::Show),
            ),
        );
}

/// The way that the arrow keys, the pad or the left stick point.
pub fn pointing(keys: &ButtonInput<KeyCode>, gamepads: &Query<&Gamepad>) -> Vec2 {
    use KeyCode::*;
    const DEAD_ZONE: f32 = 0.2;
    let held = |either: [KeyCode; 2]| f32::from(keys.any_pressed(either));
    let by_keys = Vec2::new(
        held([ArrowRight, KeyD]) - held([ArrowLeft, KeyA]),
        held([ArrowUp, KeyW]) - held([ArrowDown, KeyS]),
    );
    let by_pads = gamepads
        .iter()
        .flat_map(|pad| [pad.dpad(), pad.left_stick()])
        .filter(|way| way.length() > DEAD_ZONE);
    (by_keys + by_pads.sum::<Vec2>()).clamp_length_max(1.0)
}

fn steer(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut navigator: AutoDirectionalNavigator,
    mut visible: ResMut<InputFocusVisible>,
    mut was_pointing: Local<Option<CompassOctant>>,
) {
    // A key that went down and up within one frame still counts.
    let mut tapped = keys.clone();
    keys.get_just_pressed().for_each(|&key| tapped.press(key));
    let way = pointing(&tapped, &gamepads);
    let axis = if way.x.abs() > way.y.abs() { way.with_y(0.0) } else { way.with_x(0.0) };
    let now_pointing = Dir2::new(axis).ok().filter(|_| way.length() > 0.6).map(CompassOctant::from);
    let is_fresh = std::mem::replace(&mut *was_pointing, now_pointing) != now_pointing
        || keys.get_just_pressed().len() > 0;
    if let Some(direction) = now_pointing.filter(|_| is_fresh) {
        visible.0 = true;
        // At the edge of a panel there is nowhere to go, and the focus stays.
        let _ = navigator.navigate(direction);
    }
    if keys.any_just_pressed([KeyCode::Space, KeyCode::Enter]) {
        visible.0 = true;
    }
    if gamepads.iter().any(|pad| pad.just_pressed(GamepadButton::South)) {
        visible.0 = true;
        if let Some(entity) = navigator.input_focus() {
            commands.trigger(Activate { entity });
        }
    }
}

fn remember(focus: Res<InputFocus>, buttons: Query<&Action>, mut remembered: ResMut<Remembered>) {
    if let Some(&action) = focus.get().and_then(|entity| buttons.get(entity).ok()) {
        remembered.0 = Some(action);
    }
}

fn restore(
    mut focus: ResMut<InputFocus>,
    remembered: Res<Remembered>,
    buttons: Query<(Entity, &Action, &Look, &TabIndex)>,
) {
    if focus.get().is_some_and(|entity| buttons.contains(entity)) {
        return;
    }
    let claim = |&(_, &action, &look, index): &(Entity, &Action, &Look, &TabIndex)| {
        (Some(action) != remembered.0, look != Look::Primary, index.0)
    };
    if let Some((entity, ..)) = buttons.iter().min_by_key(claim) {
        focus.set(entity, FocusCause::Navigated);
    }
}

fn outline(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    buttons: Query<(Entity, Has<Outline>), With<TabIndex>>,
) {
    for (entity, has_outline) in &buttons {
        match (visible.0 && focus.get() == Some(entity), has_outline) {
            (true, false) => {
                commands.entity(entity).try_insert(Outline::new(px(3), px(1), palette::TEXT))
            }
            (false, true) => commands.entity(entity).try_remove::<Outline>(),
            _ => continue,
        };
    }
}
