//! Lets a screen reader, which sees nothing in a canvas, read and work the menus. The page's side is
//! `assets/web/reader.js`.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use wasm_bindgen::prelude::*;

use crate::gui::{
    kit::{
        frame::Frame,
        input::outline::{Operation, outline},
    },
    services::notice::Showing,
};

/// Quick enough for speech, and seldom enough to cost nothing.
const PERIOD: Duration = Duration::from_millis(150);

#[wasm_bindgen(js_namespace = reader)]
extern "C" {
    /// Takes the outline, as JSON.
    fn show(outline: &str);
    fn announce(text: &str);
    /// The next [`Operation`] that the reader has asked for, as JSON.
    #[wasm_bindgen(js_name = nextOperation)]
    fn next_operation() -> Option<String>;
}

pub(super) fn plugin(app: &mut App) {
    let share = |In(outline)| show(&serde_json::json!(outline).to_string());
    app.add_systems(Update, operate.in_set(Frame::Input))
        .add_systems(Last, (outline.pipe(share).run_if(on_real_timer(PERIOD)), announce_notices));
}

fn operate(mut commands: Commands) -> Result {
    while let Some(json) = next_operation() {
        commands.queue(serde_json::from_str::<Operation>(&json)?);
    }
    Ok(())
}

fn announce_notices(notices: Query<&Showing, Added<Showing>>) {
    notices.iter().for_each(|notice| announce(&notice.text));
}
