//! The words for files, records and the database. They include those of the parts below.

mod database;
mod disk;
mod records;

pub use self::{database::*, disk::*, records::*};
pub use crate::words::*;
