//! The commands and their output. On the web, the page's address goes through the same parser.

mod args;
#[cfg(not(target_arch = "wasm32"))]
mod commands;
#[cfg(any(target_arch = "wasm32", test))]
mod link;
mod rule_args;
#[cfg(not(target_arch = "wasm32"))]
mod run;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{commands::Failure, run::run};
#[cfg(feature = "gui")]
pub(crate) use args::View;
#[cfg(any(target_arch = "wasm32", all(test, feature = "gui")))]
pub(crate) use link::view_from_link;
