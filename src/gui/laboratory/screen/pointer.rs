//! What the mouse or a finger does in the arena: it edits, steers, or else selects and pans.

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseScrollUnit, picking::pointer::PointerId,
    prelude::*, ui_widgets::observe,
};

use crate::gui::{
    kit::canvas::Canvas,
    laboratory::{
        drawer::Drawer,
        editor::{
            handles::{Grab, Grip},
            intents::EditIntent,
        },
        game::{
            camera::{
                selection::{Selection, select_at},
                zoom::{Following, View, Zoom},
            },
            setup::{LabSetup, Pane, Player},
        },
        join::JoinIntent,
    },
};

/// A press that moves further than this, in pixels, is a drag and selects nothing.
const SLIP: f32 = 8.0;

/// The observers of an arena's canvas.
pub fn observers() -> impl Bundle {
    (observe(press), observe(drag), observe(hover), observe(lift), observe(wheel))
}

#[derive(SystemParam)]
struct Arenas<'w, 's> {
    canvases: Query<
        'w,
        's,
        (&'static Pane, &'static Canvas, &'static UiGlobalTransform, &'static ComputedNode),
    >,
    ui_scale: Res<'w, UiScale>,
    lab: Res<'w, LabSetup>,
    zoom: ResMut<'w, Zoom>,
    touches: Res<'w, Touches>,
    drawer: Res<'w, State<Drawer>>,
}

/// Where a pointer is.
struct Spot {
    pane: Pane,
    pixel: Vec2,
    view: View,
    canvas: Vec2,
}

impl Arenas<'_, '_> {
    fn locate<E: std::fmt::Debug + Clone + Reflect>(&self, pointer: &Pointer<E>) -> Option<Spot> {
        let (&pane, canvas, place, node) = self.canvases.get(pointer.entity).ok()?;
        let corner = place.translation * node.inverse_scale_factor() - canvas.size / 2.0;
        let pixel = pointer.pointer_location.position / self.ui_scale.0 - corner;
        Some(Spot {
            pane,
            pixel,
            view: self.zoom.view(self.lab.game.rules.arena, canvas.size),
            canvas: canvas.size,
        })
    }

    fn is_pinch(&self, pointer: PointerId) -> bool {
        self.touches.iter().any(|touch| pointer != PointerId::Touch(touch.id()))
    }
}

fn press(press: On<Pointer<Press>>, arenas: Arenas, mut commands: Commands) {
    let Some(Spot { pane, pixel, view, .. }) =
        arenas.locate(&press).filter(|_| !arenas.is_pinch(press.pointer_id))
    else {
        return;
    };
    if **arenas.drawer == Drawer::Scene {
        commands.trigger(Grab { pixel, view });
    } else if arenas.lab.is_joined {
        commands.trigger(JoinIntent::SetOutFor(pixel));
    } else {
        commands.run_system_cached_with(select_at, (pane, view.point(pixel), view.scale));
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut arenas: Arenas,
    grip: Res<Grip>,
    player: Option<ResMut<Player>>,
    mut selection: ResMut<Selection>,
) {
    let Some(Spot { pixel, view, .. }) = arenas.locate(&drag) else {
        return;
    };
    let share = drag.delta / arenas.ui_scale.0 / arenas.touches.iter().count().max(1) as f32;
    let step = -view.units(share) / arenas.lab.game.rules.arena;
    let (is_pinch, has_slipped) = (arenas.is_pinch(drag.pointer_id), drag.distance.length() > SLIP);
    if **arenas.drawer == Drawer::Scene && grip.has_hold() && !is_pinch {
        commands.trigger(EditIntent::Drag(pixel, view));
    } else if let Some(mut player) = player {
        player.pointer = Some(pixel);
    } else if has_slipped {
        selection.undo_press();
        if !is_pinch {
            arenas.zoom.following = Following::Nothing;
        }
        arenas.zoom.pan_by(step);
    }
}

/// A mouse leads the player's dot with no button down.
fn hover(hover: On<Pointer<Move>>, arenas: Arenas, mut player: If<ResMut<Player>>) {
    if hover.pointer_id.is_mouse() {
        player.pointer = arenas.locate(&hover).map(|spot| spot.pixel);
    }
}

fn lift(lift: On<Pointer<Release>>, mut player: If<ResMut<Player>>) {
    player.pointer.take_if(|_| lift.pointer_id.is_touch());
}

fn wheel(scroll: On<Pointer<Scroll>>, mut arenas: Arenas) {
    let Some(Spot { pixel, view, canvas, .. }) = arenas.locate(&scroll) else {
        return;
    };
    let lines = if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / 100.0 };
    let (arena, zoom) = (arenas.lab.game.rules.arena, &mut *arenas.zoom);
    // The point under the pointer stays under it, unless a selected body draws the view away.
    zoom.zoom_by(1.3_f64.powf(lines.clamp(-4.0, 4.0).into()));
    zoom.pan_by((view.point(pixel) - zoom.view(arena, canvas).point(pixel)) / arena);
}
