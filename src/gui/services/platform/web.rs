//! What only the web has: the page around the canvas. Its side is `assets/web/page.js`.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::PrimaryWindow,
};
use wasm_bindgen::prelude::*;

use super::{FileKind, OpenedFile, PlatformRequest, storage::Storage};
use crate::gui::{
    kit::{
        frame::Frame,
        text_field::{EditBegan, EditEnd},
    },
    services::notice::Notice,
};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn query() -> String;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = isUpright)]
    fn is_upright() -> bool;
    /// Tells the page what the laboratory has on screen, for it to keep over a reload.
    #[wasm_bindgen(js_name = noteDesk)]
    pub fn note_desk(json: &str);
    #[wasm_bindgen(js_name = deskBeforeReload)]
    pub fn desk_before_reload() -> Option<String>;
    /// Tells the page whether Tab, and Shift-Tab, stay in the game.
    #[wasm_bindgen(js_name = keepTab)]
    pub fn keep_tab(forwards: bool, backwards: bool);
    /// Tells the page which keys the browser must not act on: those with these codes, or all.
    #[wasm_bindgen(js_name = keepKeys)]
    pub fn keep_keys(codes: Vec<String>, all: bool);
    /// Whether the game is in another site's frame.
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Opens the game in a new tab, which restores `backup`.
    #[wasm_bindgen(js_name = openOwnTab)]
    pub fn open_own_tab(backup: &str);
    /// Replaces the loading screen with the game.
    fn ready();
    /// Replaces the game with a message.
    fn crashed(cause: &str);
    /// Whether such a message hides the game.
    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed() -> bool;
    /// Tells the page where the player is, for it to keep if the graphics are lost.
    #[wasm_bindgen(js_name = notePlace)]
    pub fn note_place(json: &str);
    /// Where the player was when this tab lost its graphics, if it has just been reloaded for that.
    #[wasm_bindgen(js_name = takeLostPlace)]
    pub fn take_lost_place() -> Option<String>;
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn toggle_full_screen();
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(query: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
    /// Shakes the gamepads, or else the phone, where the browser allows it.
    pub fn rumble(is_gamepad: bool, force: f32, milliseconds: u32);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(is_backup: bool);
    /// The seconds of music that the page has yet to play; infinite while it cannot play any.
    #[wasm_bindgen(js_name = musicAhead)]
    pub fn music_ahead() -> f64;
    #[wasm_bindgen(js_name = queueMusic)]
    pub fn queue_music(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = setMusicGain)]
    pub fn set_music_gain(gain: f32);
    /// Asks for a value, on a device that has no keys to type it on.
    fn ask(name: &str, value: &str);
    /// The next thing that the page has for the game, if any.
    #[wasm_bindgen(js_name = nextDelivery)]
    fn next_delivery() -> Option<Delivery>;
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn report(status: &str);
}

#[wasm_bindgen]
extern "C" {
    /// A file with its bytes, a reply to `ask`, or else a notice.
    type Delivery;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Delivery) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Delivery) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failed(this: &Delivery) -> bool;
    /// None for a file that was dropped.
    #[wasm_bindgen(method, getter, js_name = isBackup)]
    fn is_backup(this: &Delivery) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn answers(this: &Delivery) -> bool;
}

pub fn is_worker() -> bool {
    !js_sys::Reflect::has(&js_sys::global(), &"page".into()).unwrap_or_default()
}

/// Connects the app to the page.
pub fn connect(app: &mut App) {
    // After Bevy's own hook, which this one wraps.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        crashed(&panic.to_string());
        usual_hook(panic);
    }));
    // By default Bevy quits on a render error, which in a page leaves a dead canvas.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crashed(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(
        Update,
        (take_deliveries.in_set(Frame::Input), serve_requests.in_set(Frame::Show), announce),
    );
    app.add_plugins(super::reader::plugin);
    app.add_observer(|edit: On<EditBegan>| ask(&edit.name, &edit.value));
}

/// The page has looked for WebGL2 before it downloads the game.
pub fn check_display() -> Result<(), String> {
    Ok(())
}

/// The page has shown the cause, as it happened.
pub fn explain_error_exit() -> String {
    String::new()
}

/// A surface of this size times the pixel ratio is made before the canvas is fitted to the page, so it must
/// be within every phone's limits. It has the page's shape, so that the title begins on the right field.
pub fn first_size() -> (u32, u32) {
    if is_upright() { (200, 300) } else { (300, 200) }
}

pub fn storage() -> Storage {
    Storage::Browser
}

/// Tells the page once the first frames, in which shaders compile, are over.
fn announce(frames: Res<bevy::diagnostic::FrameCount>, _: Single<(), With<PrimaryWindow>>) {
    if frames.0 == 3 {
        ready();
    }
}

fn take_deliveries(
    mut files: MessageWriter<OpenedFile>,
    mut commands: Commands,
    mut notices: MessageWriter<Notice>,
) {
    while let Some(delivery) = next_delivery() {
        if let Some(bytes) = delivery.bytes() {
            let name = delivery.text();
            let kind = match delivery.is_backup() {
                Some(true) => FileKind::Backup,
                Some(false) => FileKind::Table,
                None => FileKind::of_name(&name),
            };
            files.write(OpenedFile { name, kind, bytes });
        } else if delivery.answers() {
            commands.queue(EditEnd::Replace(delivery.text()));
        } else {
            notices.write(if delivery.failed() { Notice::Problem } else { Notice::Done }(
                delivery.text(),
            ));
        }
    }
}

fn serve_requests(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(query) => copy_link(query),
            PlatformRequest::Save { name, kind, bytes } => {
                download(&format!("{name}.{}", kind.extension()), bytes)
            }
            PlatformRequest::PickFile(kind) => pick_file(*kind == FileKind::Backup),
            PlatformRequest::ToggleFullScreen => toggle_full_screen(),
            PlatformRequest::ForgetLink => forget_link(),
        }
    }
}
