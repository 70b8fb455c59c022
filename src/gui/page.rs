//! What only the web has: the page around the canvas. Its side is `assets/web/page.js`.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::PrimaryWindow,
};
use wasm_bindgen::prelude::*;

use super::{
    Frame,
    actions::Action,
    lab::{Answer, Errand, SceneFile},
    notice::Notice,
    probe::Probe,
    saves::Storage,
};

/// What one thread of a phone's browser plays at a watchable pace.
pub(super) const LARGE_CROWD: u32 = 20_000;
pub(super) const IS_WEB: bool = true;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub(crate) fn query() -> String;
    /// Replaces the loading screen with the game.
    fn ready();
    /// Replaces the game with a message.
    fn crashed(cause: &str);
    #[wasm_bindgen(catch, js_name = readStored)]
    pub(super) fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub(super) fn store(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn toggle_full_screen();
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(query: &str);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    /// Asks for a value, on a device that has no keys to type it on.
    fn ask(name: &str, value: &str);
    /// The next thing that the page has for the game, if any.
    #[wasm_bindgen(js_name = nextDelivery)]
    fn next_delivery() -> Option<Delivery>;
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn report(status: &str);
}

#[wasm_bindgen]
extern "C" {
    /// A file with its bytes, an answer, or else a notice.
    type Delivery;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Delivery) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Delivery) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failed(this: &Delivery) -> bool;
    #[wasm_bindgen(method, getter)]
    fn answers(this: &Delivery) -> bool;
}

pub(super) fn plugin(app: &mut App) {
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
        (take_deliveries.in_set(Frame::Input), run_errands.in_set(Frame::Show), announce),
    );
    if is_probed() {
        app.add_systems(Last, |mut probe: Probe| report(&probe.report()));
    }
}

/// The page has looked for WebGL2 before it downloads the game.
pub(super) fn check_display() -> Result<(), String> {
    Ok(())
}

pub(super) fn storage() -> Storage {
    Storage::Browser
}

/// Tells the page once the first frames, in which shaders compile, are over.
fn announce(frames: Res<bevy::diagnostic::FrameCount>, _: Single<(), With<PrimaryWindow>>) {
    if frames.0 == 3 {
        ready();
    }
}

fn take_deliveries(
    mut files: MessageWriter<SceneFile>,
    mut answers: MessageWriter<Answer>,
    mut notices: MessageWriter<Notice>,
) {
    while let Some(delivery) = next_delivery() {
        if let Some(bytes) = delivery.bytes() {
            files.write(SceneFile { name: delivery.text(), bytes });
        } else if delivery.answers() {
            answers.write(Answer(delivery.text()));
        } else {
            notices.write(if delivery.failed() { Notice::Problem } else { Notice::Done }(
                delivery.text(),
            ));
        }
    }
}

fn run_errands(mut errands: MessageReader<Errand>, mut actions: MessageReader<Action>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(query) => copy_link(query),
            Errand::Save { name, text } => download(&format!("{name}.csv"), text),
            Errand::PickScene => pick_file(),
            Errand::Ask { name, value } => ask(name, value),
        }
    }
    // A browser grants full screen only in answer to a press, so here it is not a lasting setting.
    actions
        .read()
        .filter(|action| **action == Action::ToggleFullScreen)
        .for_each(|_| toggle_full_screen());
}
