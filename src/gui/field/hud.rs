//! What lies over the field in play: score, level, the chain, and the pause and sound buttons.

use bevy::prelude::*;

use super::{aim::fire_at_pointer, weapons::link_colour};
use crate::{
    bop::{
        levels::{Level, debut},
        messages::Happening,
        run::{Phase, Run},
    },
    gui::{
        Frame,
        actions::Action,
        art::{Art, Emblem},
        form::Form,
        saves::Saves,
        screens::{Menu, Screen},
        theme::{
            Panel, palette,
            widget::{self, Look},
        },
    },
    physics::Kind,
};

/// How long a level's name and hint stay up.
const BANNER_SECONDS: f64 = 5.0;

#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    Standing,
    Headline,
    Hint,
    /// Under the field of an upright phone.
    Advice,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (build.in_set(Frame::Rebuild), update.in_set(Frame::Show)).run_if(in_state(Screen::Bop)),
    );
}

fn build(
    mut commands: Commands,
    mut art: Art,
    menu: Res<State<Menu>>,
    form: Res<Form>,
    saves: Res<Saves>,
) {
    if **menu != Menu::None {
        return;
    }
    let is_short = *form == Form::Short;
    let root = Node {
        padding: px(if *form == Form::Roomy { 16 } else { 10 }).into(),
        align_items: AlignItems::Start,
        justify_content: JustifyContent::SpaceBetween,
        ..widget::whole_window()
    };
    commands.spawn((Panel, root)).observe(fire_at_pointer).with_children(|root| {
        let banner = Node {
            position_type: PositionType::Absolute,
            left: percent(4),
            width: percent(92),
            // Upright, a phone has room above the field.
            top: percent(if *form == Form::Narrow { 19 } else { 2 }),
            align_items: AlignItems::Center,
            row_gap: px(0),
            ..widget::column()
        };
        let line =
            |readout, size, colour| (readout, widget::bold("", size, colour), widget::shadow());
        root.spawn((
            banner,
            children![
                line(Readout::Headline, if is_short { 24.0 } else { 36.0 }, palette::GOLD),
                (
                    line(
                        Readout::Hint,
                        if *form == Form::Roomy { 20.0 } else { 15.0 },
                        palette::TEXT
                    ),
                    widget::centred()
                ),
            ],
        ));
        if *form == Form::Narrow {
            let foot = Node {
                position_type: PositionType::Absolute,
                left: px(0),
                right: px(0),
                bottom: percent(18),
                ..default()
            };
            root.spawn((line(Readout::Advice, 15.0, palette::QUIET), widget::centred(), foot));
        }
        root.spawn((
            Node { row_gap: px(0), ..widget::column() },
            children![
                line(Readout::Score, if is_short { 24.0 } else { 36.0 }, palette::TEXT),
                line(Readout::Standing, 15.0, palette::QUIET),
            ],
        ));
        root.spawn(widget::row()).with_children(|row| {
            let sound = Emblem::Sound { muted: saves.settings().muted };
            for (action, emblem) in
                [(Action::ToggleMute, sound), (Action::TogglePause, Emblem::Pause)]
            {
                row.spawn((
                    widget::pressable(action, Look::Plain, widget::button_node()),
                    children![art.emblem(emblem, 22.0)],
                ));
            }
        });
    });
}

/// One line that teaches what a level brings.
fn hint(level: u32) -> &'static str {
    match debut(level) {
        Some(Kind::Plain) => "Click or tap ahead of a boulder to burst it",
        Some(Kind::Splitter) => "Green splitters break in three: hit them early",
        Some(Kind::Comet) => "Comets are fast: fire along the warning line",
        Some(Kind::Bouncer) => "Cogged bouncers rebound off the cliffs",
        Some(Kind::Glutton) => "A glutton! Starve it, and chip it apart",
        _ if level == 6 => "Boulders that have eaten pay far more",
        _ => "",
    }
}

fn update(
    time: Res<Time>,
    run: Res<Run>,
    level: Res<Level>,
    saves: Res<Saves>,
    mut happenings: MessageReader<Happening>,
    // The longest chain of the moment, and the seconds that it has left on screen.
    mut chain: Local<(u32, f32)>,
    mut readouts: Query<(&Readout, &mut Text, &mut TextColor)>,
) {
    chain.1 -= time.delta_secs();
    for happening in happenings.read() {
        match *happening {
            Happening::Smashed { link, .. } if link >= 3 && (link >= chain.0 || chain.1 <= 0.0) => {
                *chain = (link, 1.4)
            }
            Happening::LevelBegan => chain.1 = 0.0,
            _ => {}
        }
    }
    let figures = run.figures;
    let is_opening = level.time < BANNER_SECONDS && run.phase == Phase::Fighting;
    let is_untaught = figures.level == 1 && figures.smashed == 0 && run.phase == Phase::Fighting;
    let best = saves.table(run.difficulty).next().map_or(0, |best| best.score).max(figures.score);
    for (readout, mut text, mut colour) in &mut readouts {
        let words = match readout {
            Readout::Score => widget::grouped(figures.score),
            Readout::Standing => format!(
                "Level {}  ×{}\nBest {}",
                figures.level,
                run.multiplier(),
                widget::grouped(best)
            ),
            Readout::Headline if chain.1 > 0.0 => {
                colour.0 = link_colour(chain.0);
                format!("CHAIN ×{}", chain.0)
            }
            Readout::Headline if is_opening => {
                colour.0 = palette::GOLD;
                format!("LEVEL {}", figures.level)
            }
            Readout::Hint if is_opening || is_untaught => hint(figures.level).to_owned(),
            Readout::Advice if figures.level == 1 => "Turn sideways for a larger view".to_owned(),
            Readout::Headline | Readout::Hint | Readout::Advice => String::new(),
        };
        widget::rewrite(&mut text, words);
    }
}
