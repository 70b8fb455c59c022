//! The settings card, and the settings that have a shortcut.

use std::ops::RangeInclusive;

use bevy::{
    ecs::system::IntoObserverSystem,
    prelude::*,
    ui_widgets::{Activate, ValueChange},
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};

use super::{
    platform::{self, IS_WEB, PlatformRequest},
    saves::{Saves, Settings, back_up, pick_backup},
    shortcuts::{Shortcut, pressed, send},
};
use crate::gui::kit::{
    binding::bind,
    button::{self, Caption, Look, OnPress, button},
    card::card,
    frame::Frame,
    layout, palette,
    slider::{self, slider},
    text,
    window_shape::WindowShape,
};

const CONTROL_WIDTH: f32 = 148.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            toggle_mute.run_if(pressed(Shortcut::Mute)),
            toggle_full_screen.run_if(pressed(Shortcut::FullScreen)),
            follow_full_screen.run_if(resource_changed::<Saves>.and_then(|| !IS_WEB)),
        )
            .chain()
            .in_set(Frame::Act),
    );
}

pub fn settings(world: &World) -> Settings {
    world.resource::<Saves>().settings()
}

fn toggle(saves: &mut Saves, setting: fn(&mut Settings) -> &mut bool) {
    saves.change_settings(|settings| *setting(settings) ^= true);
}

fn toggle_mute(mut saves: ResMut<Saves>) {
    toggle(&mut saves, |settings| &mut settings.muted);
}

/// A browser grants full screen only in answer to a press, so there it is not a lasting setting.
fn toggle_full_screen(mut saves: ResMut<Saves>, mut requests: MessageWriter<PlatformRequest>) {
    if IS_WEB {
        requests.write(PlatformRequest::ToggleFullScreen);
    } else {
        toggle(&mut saves, |settings| &mut settings.full_screen);
    }
}

fn follow_full_screen(saves: Res<Saves>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if saves.settings().full_screen { full } else { WindowMode::Windowed };
}

pub fn settings_card<M: Send + Sync + 'static, N: Send + Sync + 'static>(
    commands: &mut Commands,
    shape: WindowShape,
    on_controls: impl OnPress<M>,
    on_done: impl OnPress<N>,
) -> Entity {
    let (width, columns) = if shape == WindowShape::Short { (640.0, 2) } else { (400.0, 1) };
    let toggles =
        |setting| move |_: On<Activate>, mut saves: ResMut<Saves>| toggle(&mut saves, setting);
    card(commands, shape, width, "Settings", |card| {
        card.spawn((
            layout::grid(columns),
            children![
                volume("Volume", "Effects", |now| &mut now.volume),
                volume("Music", "Music", |now| &mut now.music_volume),
                switch("Sound", |now| Some(!now.muted), send(Shortcut::Mute)),
                // A browser leaves full screen without telling the game.
                (
                    switch(
                        "Full screen",
                        |now| (!IS_WEB).then_some(now.full_screen),
                        send(Shortcut::FullScreen)
                    ),
                    layout::Shown(platform::has_full_screen())
                ),
                switch(
                    "Reduced motion",
                    |now| Some(now.reduced_motion),
                    toggles(|now| &mut now.reduced_motion)
                ),
                switch(
                    "Reduced flashes",
                    |now| Some(now.reduced_flashes),
                    toggles(|now| &mut now.reduced_flashes)
                ),
            ],
        ));
        let mut row = card.spawn(layout::row());
        row.with_children(|row| {
            row.spawn(button("Back up", Look::Plain, back_up));
            row.spawn(button("Restore", Look::Plain, pick_backup));
            row.spawn(button("Controls", Look::Plain, on_controls));
        });
        // A phone on its side has no room for another row.
        let done = button("Done", Look::Primary, on_done);
        if shape == WindowShape::Short {
            row.with_child(done);
        } else {
            card.spawn((layout::row(), children![done]));
        }
    })
}

fn line(label: impl Bundle, control: impl Bundle) -> impl Bundle {
    let label = (label, Node { flex_grow: 1.0, ..default() });
    (Node { align_items: AlignItems::Center, ..layout::row() }, children![label, control])
}

fn volume(
    name: &'static str,
    label: &'static str,
    which: fn(&mut Settings) -> &mut u8,
) -> impl Bundle {
    let set = move |change: On<ValueChange<f32>>, mut saves: ResMut<Saves>| {
        // In steps, since each is written to storage.
        let volume = (change.value / 5.0).round() as u8 * 5;
        saves.change_settings(|settings| {
            settings.muted &= volume <= std::mem::replace(which(settings), volume)
        });
    };
    slider_line(
        name,
        0..=100,
        move |world| *which(&mut settings(world)),
        move |percent| format!("{label} {percent}%"),
        set,
    )
}

/// A slider of a percentage, beside words that say where it stands.
pub(super) fn slider_line<M: Send + Sync + 'static>(
    name: &'static str,
    range: RangeInclusive<u8>,
    read: impl Fn(&World) -> u8 + Copy + Send + Sync + 'static,
    describe: impl Fn(u8) -> String + Send + Sync + 'static,
    on_change: impl IntoObserverSystem<ValueChange<f32>, (), M> + Sync,
) -> impl Bundle {
    let node = Node { width: px(CONTROL_WIDTH), ..slider::node() };
    let range = f32::from(*range.start())..=f32::from(*range.end());
    line(
        (text::plain("", 15.0, palette::TEXT), bind(move |world| Text(describe(read(world))))),
        slider(
            name,
            node,
            palette::EDGE,
            (range, 10.0),
            move |world| read(world).into(),
            on_change,
        ),
    )
}

/// `is_on` gives none where the state cannot be known.
fn switch<M: Send + Sync + 'static>(
    name: &'static str,
    is_on: fn(Settings) -> Option<bool>,
    on_press: impl OnPress<M>,
) -> impl Bundle {
    let caption = bind(move |world| {
        Caption(
            is_on(settings(world))
                .map_or("Switch", |is_on| if is_on { "On" } else { "Off" })
                .into(),
        )
    });
    let look = bind(move |world| Look::chosen_if(is_on(settings(world)) == Some(true)));
    let node = Node { width: px(CONTROL_WIDTH), ..button::small() };
    line(
        text::plain(name, 15.0, palette::TEXT),
        (button::named(name, "", Look::Plain, node, on_press), caption, look),
    )
}
