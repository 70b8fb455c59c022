//! A few lines that show over any screen for a while, but never over a game in play.

use std::sync::Arc;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui_widgets::Activate};

use super::screens::Screen;
use crate::gui::kit::{
    button::{self, Look},
    frame::Frame,
    layout, palette, text,
    window_shape::WindowShape,
};

#[derive(Message, Clone)]
pub enum Notice {
    Done(String),
    /// A request was refused. The notice is dismissed once another request succeeds.
    Problem(String),
    /// A fault that is not caused by a request, so a later success does not dismiss it.
    Warning(String),
    /// A request succeeded. It shows nothing, and dismisses any `Problem`.
    Succeeded,
    /// A message with a button for a follow-up action.
    Offer(String, Offer),
}

/// While this is set, new notices wait and old ones are dismissed.
#[derive(Resource, Default)]
pub struct HoldNotices(pub bool);

/// A notice's button.
#[derive(Clone)]
pub struct Offer {
    caption: &'static str,
    accept: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

impl Offer {
    pub fn new(
        caption: &'static str,
        accept: impl Fn(&mut Commands) + Send + Sync + 'static,
    ) -> Self {
        Self { caption, accept: Arc::new(accept) }
    }

    fn button(self) -> impl Bundle {
        let node = Node { width: px(104), flex_shrink: 0.0, ..button::small() };
        let accept =
            move |_: On<Activate>, mut commands: Commands, mut showing: Query<&mut Showing>| {
                showing.iter_mut().for_each(|mut shown| shown.dismiss());
                (self.accept)(&mut commands);
            };
        button::named(self.caption, self.caption, Look::Chosen, node, accept)
    }
}

#[derive(Component)]
pub struct Showing {
    pub text: String,
    is_problem: bool,
    seconds_left: f32,
}

impl Showing {
    pub fn dismiss(&mut self) {
        self.seconds_left = 0.0;
    }
}

pub(super) fn plugin(app: &mut App) {
    let move_on = |mut notices: MessageWriter<Notice>| {
        notices.write(Notice::Succeeded);
    };
    for screen in [Screen::Title, Screen::Arcade, Screen::Laboratory] {
        app.add_systems(OnExit(screen), move_on);
    }
    app.add_message::<Notice>()
        .init_resource::<HoldNotices>()
        .add_systems(Update, (expire, show, place).chain().in_set(Frame::Show));
}

fn show(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (hold, mut waiting): (Res<HoldNotices>, Local<Vec<Notice>>),
    showing: Query<(Entity, &Showing)>,
) {
    waiting.extend(notices.read().cloned());
    if hold.0 {
        return showing.iter().for_each(|(old, _)| commands.entity(old).try_despawn());
    }
    let mut shown = showing.iter().next().map(|(entity, shown)| (entity, shown.is_problem));
    for notice in &std::mem::take(&mut *waiting) {
        let replaces =
            |&mut (_, is_problem): &mut _| is_problem || !matches!(notice, Notice::Succeeded);
        if let Some((old, _)) = shown.take_if(replaces) {
            commands.entity(old).try_despawn();
        }
        let (words, colour, seconds_left) = match notice {
            Notice::Succeeded => continue,
            Notice::Done(words) => (words, palette::PLAYER, 5.0),
            Notice::Problem(words) | Notice::Warning(words) => (words, palette::DANGER, 14.0),
            Notice::Offer(words, _) => (words, palette::GOLD, 30.0),
        };
        let is_problem = matches!(notice, Notice::Problem(_));
        let offer = if let Notice::Offer(_, offer) = notice { Some(offer.clone()) } else { None };
        let showing = Showing { text: words.chars().take(400).collect(), is_problem, seconds_left };
        shown = Some((commands.spawn(strip(showing, colour, offer)).id(), is_problem));
    }
}

fn strip(showing: Showing, colour: Color, offer: Option<Offer>) -> impl Bundle {
    // The width is fixed, since text that sizes its own box can be measured one line too short.
    let frame = Node {
        width: percent(100),
        max_width: px(680),
        flex_direction: FlexDirection::Row,
        align_items: AlignItems::Center,
        column_gap: px(10),
        padding: px(6).all().with_left(px(16)),
        ..layout::card_node()
    };
    let words = (
        text::plain(&showing.text, 15.0, palette::TEXT),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
        (text::full_width(), Pickable::IGNORE),
    );
    let words = (layout::sharing(layout::column()), Pickable::IGNORE, children![words]);
    let close = |_: On<Activate>, mut showing: Query<&mut Showing>| {
        showing.iter_mut().for_each(|mut shown| shown.dismiss())
    };
    let close = (
        button::pointer_only(
            "Dismiss",
            Look::Plain,
            Node { flex_shrink: 0.0, ..button::small() },
            close,
        ),
        children![text::bold("×", 20.0, palette::TEXT)],
    );
    let parts = (Spawn(words), SpawnIter(offer.map(Offer::button).into_iter()), Spawn(close));
    let colours = (BackgroundColor(palette::PANEL), BorderColor::all(colour));
    (
        (Name::new("Notice"), showing, layout::whole_window(), GlobalZIndex(10), Pickable::IGNORE),
        TabGroup::new(1),
        children![(frame, colours, Pickable::IGNORE, Children::spawn(parts))],
    )
}

/// At the top, it keeps clear of the bunkers and of most buttons.
fn place(
    screen: Res<State<Screen>>,
    shape: Res<WindowShape>,
    mut strips: Query<&mut Node, With<Showing>>,
) {
    let has_controls_beside = **screen == Screen::Laboratory && *shape != WindowShape::Narrow;
    for mut node in &mut strips {
        node.set_if_neq(Node {
            align_items: AlignItems::Start,
            padding: px(12).all().with_right(px(if has_controls_beside { 400 } else { 12 })),
            ..layout::whole_window()
        });
    }
}

fn expire(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut showing: Query<(Entity, &mut Showing)>,
) {
    for (entity, mut notice) in &mut showing {
        // A long frame, as at start-up or in a hidden tab, must not count as reading time.
        notice.seconds_left -= time.delta_secs().min(0.3);
        if notice.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
