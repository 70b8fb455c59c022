//! How a control asks a feature for something, and how the player hears that it was refused.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{eater::Error, gui::services::notice::Notice};

/// Something that the player asks for. The feature that defines it has one observer, which applies it.
pub trait Intent: for<'a> Event<Trigger<'a>: Default> + Clone {}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> Intent for E {}

/// A button's observer, which asks for `intent`.
pub fn on_press<I: Intent>(intent: I) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| commands.trigger(intent.clone())
}

/// Pipe a system into this, to tell the player why it refused, or to take an earlier refusal away.
pub fn report(In(result): In<Result<(), Error>>, mut notices: MessageWriter<Notice>) {
    notices.write(
        result.map_or_else(|error| Notice::Problem(error.to_string()), |()| Notice::Succeeded),
    );
}
