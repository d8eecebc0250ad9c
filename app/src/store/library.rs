//! Saved games and opened records: reading them, summing them up, and saving edits.

mod notebook;
mod opened;
mod paths;
mod standings;
mod summary;
#[cfg(test)]
pub(crate) mod tests;

pub use notebook::{Notebook, SaveEvent};
pub use opened::Opened;
pub use paths::{export_folder, typed_path};
pub(crate) use paths::{file_name_for, named_file, write_export, write_export_with};
pub use standings::{Group, Standing};
pub(crate) use standings::{by_opening, by_opponent};
pub use summary::{LONGEST_NAME, Opponent, Summary, clipped};
