//! The laboratory: the eater simulation on screen, with its controls and charts.

mod canvas;
mod charts;
mod controls;
mod knobs;
mod layout;
mod lens;
mod series;
mod share;
mod stage;
mod typing;
mod watched;

use bevy::{camera::visibility::RenderLayers, prelude::*};

#[cfg(any(target_arch = "wasm32", test))]
pub(super) use self::typing::Answer;
pub(super) use self::{
    knobs::{Knob, Preset},
    layout::Tab,
    share::{Errand, SceneFile},
    typing::is_typing,
};
use self::{lens::Lens, series::Series, watched::Watched};
use super::{
    Frame,
    actions::Action,
    notice::Notice,
    screens::{Menu, Screen, go_to},
    theme::palette,
};
use crate::{
    eater::{
        Collisions, Error, Rules, Team,
        experiment::{Setup, fresh_seed},
    },
    physics::BodyId,
};

/// The camera looks at this layer in the laboratory, and at the field's elsewhere.
pub(super) const LAYER: RenderLayers = RenderLayers::layer(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LabAction {
    Step,
    NewGame,
    SameAgain,
    Raise(Knob),
    Lower(Knob),
    /// Starts typing a number, or flips a choice of two.
    Edit(Knob),
    Preset(Preset),
    ToggleSeries,
    ToggleSideBySide,
    ToggleTree,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    SelectNext,
    Copy,
    SaveSeries,
    OpenScene,
    Show(Tab),
}

#[derive(Resource)]
pub(super) struct Lab {
    pub setup: Setup,
    /// One game, or side by side an exact one and then one by frames.
    pub watched: Vec<Watched>,
    pub series: Series,
    is_side_by_side: bool,
    is_paused: bool,
    shows_tree: bool,
    /// Ticks that are due. The fraction is how far the screen is towards the next.
    ticks_owed: f64,
    /// The share of the asked-for speed that the machine keeps up.
    pace: f32,
    lens: Lens,
    /// A body, and the place in `watched` of the game that it was picked from.
    pub selected: Option<(usize, BodyId)>,
    /// What was selected before the latest press, which may turn out to be a drag.
    was_selected: Option<(usize, BodyId)>,
    tab: Tab,
    pub typing: Option<(Knob, String)>,
}

/// Draws on the canvases.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Paint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        layout::plugin,
        controls::plugin,
        typing::plugin,
        lens::plugin,
    ))
    .add_plugins((watched::plugin, series::plugin, stage::plugin, charts::plugin, share::plugin))
    .configure_sets(Update, Paint.in_set(Frame::Show).run_if(is_open))
    .add_systems(Update, act.in_set(Frame::Act).run_if(is_open));
}

fn is_open(screen: Res<State<Screen>>, lab: Option<Res<Lab>>) -> bool {
    **screen == Screen::Lab && lab.is_some()
}

/// Opens the laboratory on `setup`. With none it is as it was left, or has a new classic game.
pub(super) fn open(world: &mut World, setup: Option<Setup>) {
    if setup.is_none() && world.contains_resource::<Lab>() {
        return go_to(world, Screen::Lab, Menu::None);
    }
    let setup =
        setup.unwrap_or_else(|| Setup { rules: Rules::default(), scene: None, seed: fresh_seed() });
    let mut lab = Lab {
        setup: setup.clone(),
        watched: Vec::new(),
        series: Series::default(),
        is_side_by_side: false,
        is_paused: false,
        shows_tree: false,
        ticks_owed: 0.0,
        pace: 1.0,
        lens: Lens::default(),
        selected: None,
        was_selected: None,
        tab: Tab::Rules,
        typing: None,
    };
    match lab.adopt(setup) {
        Ok(()) => {
            world.insert_resource(lab);
            go_to(world, Screen::Lab, Menu::None);
        }
        Err(error) => drop(world.write_message(Notice::Problem(error.to_string()))),
    }
}

impl Lab {
    /// The setup of each game on screen.
    fn setups(&self, setup: &Setup) -> Vec<Setup> {
        let methods = if self.is_side_by_side {
            &[Collisions::Exact, Collisions::Frames][..]
        } else {
            &[setup.rules.collisions]
        };
        methods
            .iter()
            .map(|&collisions| Setup {
                rules: Rules { collisions, ..setup.rules.clone() },
                ..setup.clone()
            })
            .collect()
    }

    /// Starts `setup` from its beginning. If it is refused, nothing changes.
    fn adopt(&mut self, setup: Setup) -> Result<(), Error> {
        let setups = self.setups(&setup);
        self.watched = setups.iter().map(Watched::new).collect::<Result<_, _>>()?;
        self.series.follow(&setups);
        if setup.rules.arena != self.setup.rules.arena {
            self.lens = Lens::default();
        }
        (self.setup, self.selected, self.was_selected, self.ticks_owed) = (setup, None, None, 0.0);
        Ok(())
    }

    fn replay(&mut self, seed: u64) -> Result<(), Error> {
        self.is_paused = false;
        self.adopt(Setup { seed, ..self.setup.clone() })
    }

    fn is_over(&self) -> bool {
        self.watched.iter().all(|watched| watched.game.outcome().is_some())
    }

    /// Selects the next lighter body, or the heaviest.
    fn select_next(&mut self) {
        let mut bodies = self.watched[0].game.bodies();
        bodies.sort_unstable_by(|a, b| b.1.mass.total_cmp(&a.1.mass).then(a.0.cmp(&b.0)));
        let next = bodies
            .iter()
            .position(|&(id, _)| Some((0, id)) == self.selected)
            .map_or(0, |place| place + 1);
        self.selected = bodies.get(next).map(|&(id, _)| (0, id));
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        // Any button ends an edit, and acts on what was typed.
        let edited = self.finish_typing()?;
        let action = match action {
            Action::Lab(action) => action,
            Action::TogglePause if self.is_over() => LabAction::NewGame,
            Action::TogglePause => {
                self.is_paused ^= true;
                return Ok(());
            }
            _ => return Ok(()),
        };
        let seed = self.setup.seed;
        match action {
            LabAction::Step => (self.is_paused, self.ticks_owed) = (true, 1.0),
            LabAction::NewGame => self.replay(fresh_seed())?,
            LabAction::SameAgain => self.replay(seed)?,
            LabAction::Raise(knob) => self.turn(knob, true)?,
            LabAction::Lower(knob) => self.turn(knob, false)?,
            LabAction::Edit(knob) if knob.is_choice() => self.turn(knob, true)?,
            LabAction::Edit(knob) if edited == Some(knob) => {}
            LabAction::Edit(knob) => self.typing = Some((knob, String::new())),
            LabAction::Preset(preset) => {
                self.adopt(Setup { rules: preset.rules(), scene: None, seed })?
            }
            LabAction::ToggleSeries => self.series.toggle(seed)?,
            LabAction::ToggleSideBySide => {
                self.is_side_by_side ^= true;
                self.replay(seed)?;
            }
            LabAction::ToggleTree => self.shows_tree ^= true,
            LabAction::ZoomIn => self.lens.zoom_by(2.0),
            LabAction::ZoomOut => self.lens.zoom_by(0.5),
            LabAction::ZoomToFit => self.lens = Lens::default(),
            LabAction::SelectNext => self.select_next(),
            LabAction::Show(tab) => self.tab = tab,
            LabAction::Copy | LabAction::SaveSeries | LabAction::OpenScene => {}
        }
        Ok(())
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut lab: ResMut<Lab>,
    mut notices: MessageWriter<Notice>,
) {
    for &action in actions.read() {
        let result = lab.act(action);
        notices.write_batch(result.err().map(|error| Notice::Problem(error.to_string())));
    }
}

fn team_colour(team: &Team) -> Color {
    match team {
        Team::Pink => palette::hex(0xFF6FB5),
        Team::Green => palette::hex(0x6FE887),
        Team::Blue => palette::hex(0x62B4FF),
        Team::White => palette::TEXT,
        Team::Named(name) => {
            let hue = name.bytes().fold(0_u32, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
            Color::oklch(0.8, 0.13, (hue * 137 % 360) as f32)
        }
    }
}

/// A team's name, cut to fit a label.
fn short_name(team: &Team) -> String {
    match team.name().char_indices().nth(10) {
        Some((cut, _)) => format!("{}…", &team.name()[..cut]),
        None => team.name().to_owned(),
    }
}
