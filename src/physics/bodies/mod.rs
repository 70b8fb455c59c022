//! What the systems work on: a body's components and path, the laws that it obeys, and the messages about it.

pub mod components;
pub mod flat;
pub mod laws;
pub mod messages;
pub mod path;
