//! What only the desktop has: a window of its own, folders, and file dialogs.

use std::{env, io::Write, path::Path};

use bevy::{
    clipboard::Clipboard,
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::IoTaskPool,
    window::{Monitor, MonitorSelection, PrimaryMonitor, PrimaryWindow},
    winit::WINIT_WINDOWS,
};
use rfd::AsyncFileDialog;

use super::{
    FileKind, OpenedFile, PlatformRequest,
    storage::{Storage, unused_path},
};
use crate::{
    eater::files,
    gui::{kit::frame::Frame, services::notice::Notice},
};

/// The result of an asynchronous file dialog, as a change to apply to the world.
type Reply = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone, Default)]
struct Replies(std::sync::Arc<std::sync::Mutex<Vec<Reply>>>);

/// Connects the app to the desktop. A headless app omits this.
pub fn connect(app: &mut App) {
    app.insert_resource(super::failure::EXIT_ON_RENDER_ERROR);
    app.init_resource::<Replies>().add_systems(
        Update,
        (
            (take_replies, open_dropped_file).in_set(Frame::Input),
            serve_requests.in_set(Frame::Show),
            fit_screen.run_if(any_with_component::<Monitor>.and_then(run_once)),
        ),
    );
}

/// Shrinks the first window if the screen is too small for it.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    /// The fraction of the screen that is left after a title bar and a task bar.
    const USABLE: Vec2 = Vec2::new(0.95, 0.85);
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 * USABLE;
    let size = window.size().min(room.floor());
    if size != window.size() && size.min_element() > 0.0 {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// Winit does not pass on the desktop's preference.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// For a page. A window is never reloaded.
pub fn note_desk(_json: &str) {}

pub fn desk_before_reload() -> Option<String> {
    None
}

pub fn first_size() -> (u32, u32) {
    (1200, 800)
}

/// For a page. On the desktop Bevy rumbles the gamepads.
pub fn rumble(_is_gamepad: bool, _force: f32, _milliseconds: u32) {}

pub fn has_full_screen() -> bool {
    true
}

pub fn has_touch_screen() -> bool {
    false
}

/// Whether a test of the real window wants a [`report`] each frame.
pub fn is_probed() -> bool {
    env::var_os("BOULDER_BOP_PROBE").is_some()
}

pub fn report(status: &str) {
    let _ = writeln!(std::io::stdout(), "{status}");
}

pub fn storage() -> Storage {
    dirs::data_dir().map_or(Storage::Nowhere, |folder| Storage::Folder(folder.join("boulder-bop")))
}

/// Sets the window's icon to a square of RGBA. It must be called on the main thread.
pub fn set_icon(pixels: Vec<u8>, side: u32) {
    let icon = winit::window::Icon::from_rgba(pixels, side, side).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn read_file(world: &mut World, path: &Path, wanted: Option<FileKind>) {
    let name = path.display().to_string();
    let kind = wanted.unwrap_or(FileKind::of_name(&name));
    match files::read(path) {
        Ok(bytes) => drop(world.write_message(OpenedFile { name, kind, bytes })),
        Err(error) => drop(world.write_message(Notice::Problem(format!("{name}: {error}")))),
    }
}

fn open_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(move |world: &mut World| read_file(world, &path_buf, None));
        }
    }
}

/// Runs on the main thread. On macOS rfd blocks until the main thread opens the dialog, which would deadlock
/// from a worker, since the main thread is waiting for the systems.
fn serve_requests(
    _: NonSendMarker,
    mut requests: MessageReader<PlatformRequest>,
    replies: Res<Replies>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(command) => {
                notices.write(match clipboard.set_text(command) {
                    Ok(()) => Notice::Done(format!("Copied: {command}")),
                    Err(_) => Notice::Problem(format!(
                        "There is no clipboard here. The command is: {command}"
                    )),
                });
            }
            PlatformRequest::Save { name, kind, bytes } => {
                notices.write(save_download(name, *kind, bytes));
            }
            PlatformRequest::ToggleFullScreen | PlatformRequest::ForgetLink => {}
            &PlatformRequest::PickFile(kind) => {
                let title =
                    if kind == FileKind::Backup { "Restore a backup" } else { "Open a scene" };
                let (dialog, replies) =
                    (AsyncFileDialog::new().set_title(title).pick_file(), replies.clone());
                let ask = async move {
                    let picked = dialog.await;
                    let reply = move |world: &mut World| match picked {
                        Some(file) => read_file(world, file.path(), Some(kind)),
                        // A desktop without a file dialog answers as if it had been cancelled.
                        None => drop(world.write_message(Notice::Done(
                            "No file chosen. You can also drop one on the window.".into(),
                        ))),
                    };
                    replies
                        .0
                        .lock()
                        .into_iter()
                        .for_each(|mut replies| replies.push(Box::new(reply.clone())));
                };
                IoTaskPool::get().spawn(ask).detach();
            }
        }
    }
}

/// Saves as a browser would: in the downloads folder, under a name that is not taken.
fn save_download(name: &str, kind: FileKind, bytes: &[u8]) -> Notice {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let path = unused_path(&folder, name, kind.extension());
    match std::fs::File::create_new(&path).and_then(|mut file| file.write_all(bytes)) {
        Ok(()) => Notice::Done(format!("Saved {}", path.display())),
        Err(error) => Notice::Problem(format!("Cannot write {}: {error}", path.display())),
    }
}

fn take_replies(mut commands: Commands, replies: Res<Replies>) {
    for reply in replies.0.lock().iter_mut().flat_map(|replies| replies.drain(..)) {
        commands.queue(reply);
    }
}
