//! What is kept on disk: preferences, saved games, and what an unfinished game needs to go on.

pub mod as_sgf;
pub mod as_text;
mod autosave;
mod backlog;
mod backup;
mod bundle;
mod class_list;
mod club_files;
mod club_history;
#[cfg(not(target_family = "wasm"))]
pub mod database;
mod destination;
mod device;
mod digest;
mod document;
mod error;
mod files;
mod history;
mod home;
mod host_key;
pub mod library;
pub mod material;
mod preferences;
mod privacy;
pub mod property;
mod record_file;
mod recovery;
mod resume_file;
#[cfg(test)]
pub(crate) mod simulated_disk;
pub(crate) mod strength;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;
pub mod words;

pub(crate) use autosave::updated_record;
pub use autosave::{Autosave, SavedGame, unique_name};
pub use bundle::{Bundle, BundleError};
pub use class_list::{ListFileError, read_class_list};
pub(crate) use club_files::ClubFolder;
pub(crate) use club_history::progress_file;
pub use club_history::{CLUB_GAMES, CROSS_TABLE_PAGE, ClubHistory};
pub use destination::{Destination, ExportFailure, Exported, SimpleExport};
pub(crate) use digest::digest;
pub use document::Document;
pub use error::{StoreError, Unsaved};
pub(crate) use files::when_free;
pub use history::{recent_wins_against, wins_against};
pub use home::Home;
pub(crate) use host_key::host_key;
pub use preferences::{Preferences, Theme};
pub(crate) use record_file::read_record;
pub use unfinished::Unfinished;
pub use versioned::{Fields, Unread, Versioned};
