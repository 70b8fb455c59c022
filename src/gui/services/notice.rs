//! A line that shows over any screen for a while.

use bevy::prelude::*;

use crate::gui::kit::{frame::Frame, layout, palette, text};

#[derive(Message, Clone, Debug)]
pub enum Notice {
    Done(String),
    Problem(String),
}

#[derive(Component)]
pub struct Showing {
    pub text: String,
    seconds_left: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(Update, (expire, show).chain().in_set(Frame::Show));
}

fn show(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    showing: Query<Entity, With<Showing>>,
) {
    let (words, colour, seconds_left) = match notices.read().last() {
        None => return,
        Some(Notice::Done(text)) => (text, palette::PLAYER, 5.0),
        Some(Notice::Problem(text)) => (text, palette::DANGER, 14.0),
    };
    for old in &showing {
        commands.entity(old).despawn();
    }
    let words: String = words.chars().take(400).collect();
    let strip =
        Node { align_items: AlignItems::End, padding: px(12).into(), ..layout::whole_window() };
    let frame = Node {
        max_width: px(680),
        min_width: px(0),
        padding: UiRect::axes(px(16), px(10)),
        ..layout::card_node()
    };
    let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
    commands.spawn((
        (strip, GlobalZIndex(10), Pickable::IGNORE),
        children![(
            (frame, BackgroundColor(palette::PANEL), BorderColor::all(colour), Pickable::IGNORE),
            children![(text::plain(&words, 15.0, palette::TEXT), wrapping, Pickable::IGNORE)],
        )],
        Showing { text: words, seconds_left },
    ));
}

fn expire(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut showing: Query<(Entity, &mut Showing)>,
) {
    for (entity, mut notice) in &mut showing {
        // A long frame, as at start-up or in a hidden tab, is no time spent reading.
        notice.seconds_left -= time.delta_secs().min(0.1);
        if notice.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
