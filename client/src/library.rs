//! Saved games and opened records: listing, searching, stepping through, editing and exporting.

mod cursor;
mod export;
mod index;
mod notebook;
mod opened;
mod scan;
mod standings;
mod summary;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use cursor::Cursor;
pub(crate) use export::{export_folder, file_name_for, typed_path, write_export};
pub(crate) use notebook::{Notebook, SaveEvent};
pub(crate) use opened::Opened;
pub(crate) use scan::{Found, delete, scan};
pub(crate) use standings::{Standing, standings};
pub(crate) use summary::{Opponent, Summary};
