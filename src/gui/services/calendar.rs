//! Today's date, in UTC.

use bevy::prelude::*;
use chrono::{DateTime, NaiveDate};
use web_time::SystemTime;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Today(pub NaiveDate);

impl Default for Today {
    /// A clock that is too wrong to give a date gives the first day of 1970.
    fn default() -> Self {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let now = DateTime::from_timestamp(since_1970.as_secs() as i64, 0).unwrap_or_default();
        Self(now.date_naive())
    }
}

/// Updates the date from the system clock. A headless app omits this, and keeps the date that it is given.
pub fn follow_clock(app: &mut App) {
    app.add_systems(First, |mut today: ResMut<Today>| {
        today.set_if_neq(Today::default());
    });
}
