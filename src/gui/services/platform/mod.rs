//! What the desktop and a web page each do their own way.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod failure;
#[cfg(target_arch = "wasm32")]
mod reader;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

pub use self::storage::{Document, Storage};
#[cfg(target_arch = "wasm32")]
pub use self::web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    desktop::*,
    failure::{check_display, explain_error_exit},
};

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

#[derive(Message, Debug, PartialEq)]
pub enum PlatformRequest {
    /// Copies a command, or on the web the link with this query.
    Copy(String),
    /// Saves a file among the downloads.
    Save { name: String, kind: FileKind, bytes: Vec<u8> },
    /// Lets the player pick a file, which then arrives as an [`OpenedFile`].
    PickFile(FileKind),
    /// For a page. A desktop window follows the setting instead.
    ToggleFullScreen,
    /// For a page: takes the link out of the address, so that a reload opens the title.
    ForgetLink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    /// A scene, or a games file.
    Table,
    Backup,
    Figure,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Table => "csv",
            Self::Backup => "json",
            Self::Figure => "svg",
        }
    }

    /// What a dropped file is taken for.
    fn of_name(name: &str) -> Self {
        if name.to_lowercase().ends_with(".json") { Self::Backup } else { Self::Table }
    }
}

/// A file that was picked or dropped.
#[derive(Message, Clone)]
pub struct OpenedFile {
    pub name: String,
    pub kind: FileKind,
    pub bytes: Vec<u8>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlatformRequest>().add_message::<OpenedFile>();
}
