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
mod tests;

pub use cursor::Cursor;
pub use export::{export_folder, file_name_for, typed_path, write_export};
pub use notebook::{Notebook, SaveEvent};
pub use opened::Opened;
pub use scan::{Found, delete, scan};
pub use standings::{Standing, standings};
pub use summary::{Opponent, Summary};
