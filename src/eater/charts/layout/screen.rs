//! A chart in a small room. What has no place is left out, and never cut off.

use bevy::math::{DVec2, dvec2};

use super::sheet::{Font, Ink, KeyEntry, LINE, Sheet};
use crate::eater::charts::{Chart, Form, Plot, words::counted};

const GAP: f64 = 8.0;
/// In a room lower than this, the rules get one line and not three.
const ROOMY: f64 = 240.0;
/// The share of a room's height that its key may take.
const KEY_SHARE: f64 = 0.35;

impl Chart {
    pub fn on_screen(&self, room: DVec2) -> Sheet {
        let mut sheet = Sheet::new(room.x);
        sheet.paragraph(Font::LABEL, &format!("{}: {}", self.title, self.games));
        sheet.paragraph(Font::NOTE, &self.rules_within(room.x, if room.y < ROOMY { 1 } else { 3 }));
        sheet.size.y += 3.0;
        let key = key_within(&self.key, dvec2(room.x, KEY_SHARE * room.y));
        let left = room - dvec2(0.0, sheet.size.y + key.size.y);
        let plots = self.sections.first().map_or(&[][..], |section| &section.plots);
        let shared = (left + GAP) / plots.len() as f64 - GAP;
        if left.y > 0.9 * left.x {
            for plot in plots {
                sheet.add(plot.on_screen(left.with_y(shared.y)));
                sheet.size.y += GAP;
            }
            sheet.size.y -= GAP;
        } else {
            sheet.add_row(GAP, plots.iter().map(|plot| plot.on_screen(left.with_x(shared.x))));
        }
        sheet.add(key);
        sheet
    }

    /// As many of its changes to the classic game as fit in so many `lines`.
    fn rules_within(&self, width: f64, lines: usize) -> String {
        let naming =
            |named: usize| match (self.changes[..named].join(", "), self.changes.len() - named) {
                (changes, 0) => changes,
                (_, more) if named == 0 => counted(more as u64, "changed rule"),
                (changes, more) => format!("{changes}, and {more} more"),
            };
        let mut shorter = (0..=self.changes.len()).rev().map(naming);
        shorter.find(|words| Font::NOTE.wrap(words, width).len() <= lines).unwrap_or_default()
    }
}

impl Plot {
    fn on_screen(&self, room: DVec2) -> Sheet {
        let mut sheet = Sheet::new(room.x);
        sheet.paragraph(Font { ink: Ink::Series(0), ..Font::LABEL }, &self.heading);
        let key_room = match &self.form {
            // The rows are the chart, so they come before their key.
            Form::Rows(rows) => room.y - rows.least_height(room.x),
            Form::Lines(_) | Form::Grid(_) => (KEY_SHARE * room.y).max(LINE),
        };
        let key = key_within(&self.key, room.with_y(key_room));
        sheet.add(self.form.lay_out(room.x, Some(room.y - sheet.size.y - key.size.y)));
        sheet.add(key);
        sheet
    }
}

/// As many of the first `entries` as fit.
fn key_within(entries: &[KeyEntry], room: DVec2) -> Sheet {
    let of_first = |count: usize| {
        let mut sheet = Sheet::new(room.x);
        sheet.key(&entries[..count]);
        sheet
    };
    (0..=entries.len()).rev().map(of_first).find(|key| key.size.y <= room.y).unwrap_or_default()
}
