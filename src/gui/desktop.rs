//! What only the desktop has: a window of its own, folders, and file dialogs.

use std::{env, io::Write, path::Path};

use bevy::{
    clipboard::Clipboard,
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::IoTaskPool,
    window::{MonitorSelection, PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use rfd::AsyncFileDialog;

use super::{
    Frame, art,
    lab::{Errand, SceneFile},
    notice::Notice,
    probe::Probe,
    saves::{Saves, Storage},
};
use crate::eater::files;

pub(super) const LARGE_CROWD: u32 = 100_000;
pub(super) const IS_WEB: bool = false;

/// What a file dialog, which runs beside the game, comes back with.
type Reply = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone, Default)]
struct Replies(std::sync::Arc<std::sync::Mutex<Vec<Reply>>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replies>().add_systems(
        Update,
        (
            (take_replies, open_dropped_file, set_icon.run_if(on_message::<WindowCreated>))
                .in_set(Frame::Input),
            (run_errands, follow_full_screen.run_if(resource_changed::<Saves>)).in_set(Frame::Show),
        ),
    );
    if env::var_os("BOULDER_BOP_PROBE").is_some() {
        app.add_systems(Last, |mut probe: Probe| {
            drop(writeln!(std::io::stdout(), "{}", probe.report()))
        });
    }
}

/// Winit and wgpu panic when they find no display or no graphics driver, so this looks first.
pub(super) fn check_display() -> Result<(), String> {
    const ADVICE: &str = "`boulder-bop simulate` plays an eater game with no window";
    let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
    {
        return Err(format!("no display: neither DISPLAY nor WAYLAND_DISPLAY is set; {ADVICE}"));
    }
    // A display that is named but does not answer, or a missing driver, shows only as their panic.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let cause = match panic.payload_as_str().unwrap_or_default() {
            text if text.starts_with("Failed to build event loop") => {
                "no display: it is named, but cannot be opened"
            }
            text if text.starts_with("Unable to find a GPU") => {
                "no graphics driver: Vulkan, Metal or DirectX 12 is needed"
            }
            _ => return usual_hook(panic),
        };
        let _ = writeln!(std::io::stderr(), "error: {cause}; {ADVICE}");
        std::process::exit(1);
    }));
    Ok(())
}

pub(super) fn storage() -> Storage {
    dirs::data_dir().map_or(Storage::Nowhere, |folder| Storage::Folder(folder.join("boulder-bop")))
}

fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 128;
    let icon = winit::window::Icon::from_rgba(art::icon_pixels(SIDE), SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn follow_full_screen(saves: Res<Saves>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if saves.settings().full_screen { full } else { WindowMode::Windowed };
}

fn read_scene(world: &mut World, path: &Path) {
    let name = path.display().to_string();
    match files::read(path) {
        Ok(bytes) => drop(world.write_message(SceneFile { name, bytes })),
        Err(error) => drop(world.write_message(Notice::Problem(format!("{name}: {error}")))),
    }
}

fn open_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(move |world: &mut World| read_scene(world, &path_buf));
        }
    }
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    replies: Res<Replies>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(command) => {
                notices.write(match clipboard.set_text(command) {
                    Ok(()) => Notice::Done(format!("Copied: {command}")),
                    Err(_) => Notice::Problem(format!(
                        "There is no clipboard here. The command is: {command}"
                    )),
                });
            }
            Errand::Save { name, text } => {
                notices.write(save_download(name, text));
            }
            // The keyboard is at hand.
            Errand::Ask { .. } => {}
            Errand::PickScene => {
                let (dialog, replies) =
                    (AsyncFileDialog::new().set_title("Open a scene").pick_file(), replies.clone());
                let ask = async move {
                    let picked = dialog.await;
                    let reply = move |world: &mut World| match picked {
                        Some(file) => read_scene(world, file.path()),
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
fn save_download(name: &str, text: &str) -> Notice {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let path = super::saves::unused_path(&folder, name, "csv");
    match std::fs::File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Notice::Done(format!("Saved {}", path.display())),
        Err(error) => Notice::Problem(format!("Cannot write {}: {error}", path.display())),
    }
}

fn take_replies(mut commands: Commands, replies: Res<Replies>) {
    for reply in replies.0.lock().iter_mut().flat_map(|replies| replies.drain(..)) {
        commands.queue(reply);
    }
}
