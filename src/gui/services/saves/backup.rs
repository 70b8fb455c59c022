//! Back up and Restore: the save and the laboratory's work as a file that the player keeps, since a browser may
//! clear its storage.

use bevy::{prelude::*, ui_widgets::Activate};
use serde_json::Value;

use super::{Saves, data::SaveData};
use crate::gui::services::{
    keeper::{Kept, parse},
    notice::Notice,
    platform::{FileKind, OpenedFile, PlatformRequest},
};

/// A lifetime's daily skies and a full laboratory are smaller than this.
const MAX_BYTES: usize = 16 << 20;
const LABORATORY: &str = "laboratory";

/// Asks the laboratory for its part of a backup.
#[derive(Event, Default)]
pub struct BackingUp {
    pub laboratory: Option<Value>,
}

/// Gives the laboratory its part of a backup, and gathers what the player is to be told.
#[derive(Event)]
pub struct Restoring {
    pub laboratory: Value,
    pub has_news: bool,
    /// Each completes "The file has ...".
    pub flaws: Vec<String>,
}

pub fn back_up(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let (name, bytes) = ("boulder-bop-backup".into(), backup(world).into_bytes());
        world.write_message(PlatformRequest::Save { name, kind: FileKind::Backup, bytes });
    });
}

/// Everything that is kept, as Restore reads it.
pub fn backup(world: &mut World) -> String {
    let mut saves = world.resource_mut::<Saves>();
    saves.synchronise();
    let (mut json, mut parts) = (saves.data.to_versioned_json(), BackingUp::default());
    world.trigger_ref(&mut parts);
    json[LABORATORY] = parts.laboratory.into();
    format!("{json:#}\n")
}

pub fn pick_backup(_: On<Activate>, mut requests: MessageWriter<PlatformRequest>) {
    requests.write(PlatformRequest::PickFile(FileKind::Backup));
}

pub(super) fn restore(mut commands: Commands, mut files: MessageReader<OpenedFile>) {
    for file in files.read().filter(|file| file.kind == FileKind::Backup) {
        let OpenedFile { name, bytes, .. } = file.clone();
        commands.queue(move |world: &mut World| {
            let notice = match restore_from(&bytes, world) {
                Ok(Restoring { flaws, .. }) if !flaws.is_empty() => Notice::Warning(format!(
                    "{name} has {}. The rest of it is restored.",
                    flaws.join(", and ")
                )),
                Ok(Restoring { has_news: true, .. }) => {
                    Notice::Done(format!("Restored from {name}, beside what you had."))
                }
                Ok(_) => Notice::Done(format!("There is nothing to add from {name}.")),
                Err(cause) => Notice::Problem(format!("{name}: {cause}. Nothing has changed.")),
            };
            world.write_message(notice);
        });
    }
}

fn restore_from(bytes: &[u8], world: &mut World) -> Result<Restoring, String> {
    if bytes.len() > MAX_BYTES {
        return Err("it is too large to be a backup".to_owned());
    }
    let refusal = |fault| format!("its scores {fault}");
    let mut json = parse(bytes).map_err(refusal)?;
    let laboratory =
        json.as_object_mut().and_then(|backup| backup.remove(LABORATORY)).unwrap_or_default();
    let save = SaveData::from_versioned_json(json).map_err(refusal)?;
    let flaws = Vec::from_iter(save.damage());
    let mut restoring =
        Restoring { laboratory, has_news: world.resource_mut::<Saves>().merge(save.data), flaws };
    if !restoring.laboratory.is_null() {
        world.trigger_ref(&mut restoring);
    }
    Ok(restoring)
}

impl Saves {
    /// Adds a backup's records and runs, and takes nothing away. False if it has nothing new.
    fn merge(&mut self, backup: SaveData) -> bool {
        self.synchronise();
        let before = self.data.clone();
        // Someone who has played here keeps the settings and keys that they have chosen here.
        if !self.has_scored() && self.data.stars.is_empty() {
            self.data.settings = backup.settings;
            let bindings = backup.bindings.clone();
            self.change_bindings(move |ours| ours.clone_from(&bindings));
        }
        self.edit(move |data| data.add_records_and_runs(&backup));
        self.data != before
    }
}
