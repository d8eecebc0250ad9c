//! The words for files, records and the database. They include those of the parts below.

#[cfg(not(target_family = "wasm"))]
mod database;
mod disk;
mod records;

#[cfg(not(target_family = "wasm"))]
pub use self::database::*;
pub use self::{disk::*, records::*};
pub use crate::words::*;
