//! An `inventory` that collects nothing.
//!
//! Bevy 0.19 lists each of its 700 reflected types with `inventory`, whichever features are chosen, and
//! the game never reads that list. On the web it keeps megabytes of unused code in the download, and the
//! linker has it built again on every call from JavaScript.

#![no_std]

/// Drops an entry.
#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

/// Declares nothing.
#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// The entries of one kind, of which there are none. Users write `inventory::iter::<T>` as a value.
pub use Entries::Empty as iter;

/// The type of [`iter`].
pub enum Entries<T> {
    /// The only value that is ever made.
    Empty,
    /// It is here because an enum must use its type parameter.
    Unused(T),
}

impl<T> Iterator for Entries<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        None
    }
}
