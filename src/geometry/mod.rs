//! Pure geometry and the quadtree. Nothing here knows of the ECS.

mod aabb;
mod leg;
mod quadtree;
mod reach;
mod sweep;

pub use aabb::Aabb;
pub(crate) use leg::{Frame, Leg, Room};
pub use quadtree::Quadtree;
pub(crate) use reach::{Reach, RoundedBox};
pub(crate) use sweep::{ROUNDING, are_closing, next_contact, parting, time_to_reach};
#[cfg(feature = "commands")]
pub(crate) use sweep::{disc_meets_box, first_contact, point_enters_box};
