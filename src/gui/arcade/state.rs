//! Which menu lies over the game, and the ways between them.

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{PrimaryWindow, WindowFocused, WindowOccluded},
};

use super::camera::field_for;
use crate::{
    bop::{
        FieldShape,
        challenges::Attempt,
        run::{Phase, Run},
    },
    gui::{
        kit::frame::Frame,
        services::{notice::HoldNotices, rest::Still, screens::Screen, shortcuts::Shortcut},
    },
};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Arcade)]
pub enum ArcadeMenu {
    #[default]
    None,
    /// A daily sky, or a game from a link, waits for its player.
    Ready,
    /// Before a challenge, and after it.
    Brief,
    Verdict,
    Challenges,
    Pause,
    ConfirmRestart,
    ConfirmLeave,
    Settings,
    Controls,
    Shop,
    Victory,
    GameOver,
    /// The rest of what either of those two has to tell.
    Details,
}

impl ArcadeMenu {
    /// The card that ends a run which is lost or won.
    pub fn at_end_of(run: &Run) -> Self {
        if run.phase == Phase::Over { Self::GameOver } else { Self::Victory }
    }
}

/// Boulder Bop is on screen: the player's game, or a bot's behind the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldShown;

impl ComputedStates for FieldShown {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Title | Screen::Arcade).then_some(Self)
    }
}

/// The seconds until a resumed game moves again, so that the player can find their place in it.
#[derive(Resource, Default)]
pub struct Countdown(f32);

impl Countdown {
    const BEAT: f32 = 0.5;

    /// 3, 2 or 1 while it runs.
    pub fn count(&self) -> Option<u32> {
        (self.0 > 0.0).then(|| (self.0 / Self::BEAT).ceil() as u32)
    }
}

pub(super) fn plugin(app: &mut App) {
    let start = |mut countdown: ResMut<Countdown>, run: If<Res<Run>>| {
        countdown.0 = if run.phase == Phase::Fighting { 3.0 * Countdown::BEAT } else { 0.0 }
    };
    let stop = |mut countdown: ResMut<Countdown>| countdown.0 = 0.0;
    for exited in [ArcadeMenu::Pause, ArcadeMenu::ConfirmRestart, ArcadeMenu::ConfirmLeave] {
        app.add_systems(OnTransition { exited, entered: ArcadeMenu::None }, start);
    }
    // A long frame must not use it all up unseen.
    let count = |mut countdown: ResMut<Countdown>, time: Res<Time<Real>>| {
        countdown.0 -= time.delta_secs().min(Countdown::BEAT)
    };
    let hold_notices = |is_held| move |mut hold: ResMut<HoldNotices>| hold.0 = is_held;
    app.add_sub_state::<ArcadeMenu>()
        .add_computed_state::<FieldShown>()
        .init_resource::<Countdown>()
        .add_systems(OnEnter(ArcadeMenu::None), hold_notices(true))
        .add_systems(OnExit(ArcadeMenu::None), (stop, hold_notices(false)))
        .add_systems(OnEnter(Screen::Arcade), stop)
        .add_systems(
            Update,
            (count, follow_shortcuts, pause_when_away, is_paused.pipe(rest))
                .chain()
                .in_set(Frame::Act),
        );
}

/// Whether the game is held still.
pub(super) fn is_paused(menu: Option<Res<State<ArcadeMenu>>>, countdown: Res<Countdown>) -> bool {
    use ArcadeMenu::*;
    countdown.count().is_some()
        || menu.is_some_and(|menu| {
            !matches!(**menu, None | Shop | Victory | GameOver | Details | Verdict)
        })
}

fn rest(In(is_paused): In<bool>, countdown: Res<Countdown>, mut stills: MessageWriter<Still>) {
    stills.write_batch((is_paused && countdown.count().is_none()).then_some(Still));
}

fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    gamepads: Query<&Gamepad>,
    (run, attempt): (Option<Res<Run>>, Option<Res<Attempt>>),
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    use {ArcadeMenu::*, Shortcut::Back};
    // B is next to the fire button, and easily hit in play.
    let is_b = gamepads.iter().any(|pad| pad.just_pressed(GamepadButton::East));
    let is_over = run.as_ref().is_some_and(|run| run.phase == Phase::Over);
    for shortcut in shortcuts.read() {
        match (shortcut, menu.as_deref().map(State::get)) {
            (Back, Some(None)) if is_b => {}
            // There is nothing left to pause, so this skips the last explosion.
            (Back | Shortcut::Pause, Some(None)) if is_over => {
                next_menu.set(if attempt.is_some() { Verdict } else { GameOver })
            }
            (Back, Some(GameOver | Challenges | Ready)) => next_screen.set(Screen::Title),
            (Back, Some(Brief | Verdict)) => next_menu.set(Challenges),
            (Back, Some(Details)) if let Some(run) = &run => {
                next_menu.set(ArcadeMenu::at_end_of(run))
            }
            (Back, Some(Controls)) => next_menu.set(Settings),
            (Back | Shortcut::Pause, Some(Pause)) | (Shortcut::Pause, Some(Ready | Brief)) => {
                next_menu.set(None)
            }
            (
                Back | Shortcut::Pause,
                Some(None | Shop | Victory | Settings | Controls | ConfirmRestart | ConfirmLeave),
            ) => next_menu.set(Pause),
            _ => {}
        }
    }
}

/// Pauses when the player has left, lost their gamepad, or is turning the phone.
fn pause_when_away(
    window: Single<&Window, With<PrimaryWindow>>,
    mut last_shape: Local<Option<FieldShape>>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut had_focus: Local<bool>,
    run: Option<Res<Run>>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next_menu: ResMut<NextState<ArcadeMenu>>,
) {
    // Some desktops open a window by saying that it has no focus, which is no loss of it.
    let losses = focus
        .read()
        .filter(|change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused);
    let departures = losses.count() + occlusion.read().filter(|change| change.occluded).count();
    let unplugged = gamepads.read().filter(|change| change.disconnected()).count();
    let shape = field_for(&window);
    let has_turned = last_shape.replace(shape) == Some(shape.other());
    if (departures + unplugged > 0 || has_turned)
        && menu.is_some_and(|menu| **menu == ArcadeMenu::None)
        && run.is_none_or(|run| run.phase != Phase::Over)
    {
        next_menu.set(ArcadeMenu::Pause);
    }
}
