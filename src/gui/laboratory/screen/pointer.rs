//! What the mouse or a finger does in the arena: it edits, steers, or else selects and pans.

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseScrollUnit, picking::pointer::PointerId,
    prelude::*, ui_widgets::observe,
};

use crate::gui::{
    kit::canvas::Canvas,
    laboratory::{
        drawer::Drawer,
        editor::handles,
        game::{
            camera::{
                selection::{Selection, select_at},
                zoom::{Following, View, Zoom},
            },
            playback::Playback,
            setup::{LabSetup, Pane},
            start::attempt,
        },
        join::Player,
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
    zoom: Res<'w, Zoom>,
    touches: Res<'w, Touches>,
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
    commands.queue(move |world: &mut World| {
        if Drawer::of(world) == Drawer::Scene {
            handles::grab(world, pixel, view);
        } else if let Some(mut player) = world.get_resource_mut::<Player>() {
            player.pointer = Some(pixel);
            world.resource_mut::<Playback>().is_paused = false;
        } else {
            world
                .commands()
                .run_system_cached_with(select_at, (pane, view.point(pixel), view.scale));
        }
    });
}

fn drag(drag: On<Pointer<Drag>>, arenas: Arenas, mut commands: Commands) {
    let Some(Spot { pixel, view, .. }) = arenas.locate(&drag) else {
        return;
    };
    let share = drag.delta / arenas.ui_scale.0 / arenas.touches.iter().count().max(1) as f32;
    let step = -view.units(share) / arenas.lab.game.rules.arena;
    let (is_pinch, has_slipped) = (arenas.is_pinch(drag.pointer_id), drag.distance.length() > SLIP);
    commands.queue(move |world: &mut World| {
        if Drawer::of(world) == Drawer::Scene && handles::has_hold(world) && !is_pinch {
            attempt(move |world| handles::drag(world, pixel, view)).apply(world);
        } else if let Some(mut player) = world.get_resource_mut::<Player>() {
            player.pointer = Some(pixel);
        } else if has_slipped {
            world.resource_mut::<Selection>().undo_press();
            let mut zoom = world.resource_mut::<Zoom>();
            if !is_pinch {
                zoom.following = Following::Nothing;
            }
            zoom.pan_by(step);
        }
    });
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

fn wheel(scroll: On<Pointer<Scroll>>, arenas: Arenas, mut commands: Commands) {
    let Some(Spot { pixel, view, canvas, .. }) = arenas.locate(&scroll) else {
        return;
    };
    let lines = if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / 100.0 };
    let (arena, mut zoom) = (arenas.lab.game.rules.arena, *arenas.zoom);
    // The point under the pointer stays under it, unless a selected body draws the view away.
    zoom.zoom_by(1.3_f64.powf(lines.clamp(-4.0, 4.0).into()));
    zoom.pan_by((view.point(pixel) - zoom.view(arena, canvas).point(pixel)) / arena);
    commands.insert_resource(zoom);
}
