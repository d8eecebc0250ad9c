//! What is kept on disk: preferences, saved games, and what an unfinished game needs to go on.

pub mod as_text;
mod autosave;
mod document;
mod error;
mod history;
mod home;
mod preferences;
mod resume_file;
mod syncer;
mod terms;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;

pub use autosave::{Autosave, SavedGame, property, unique_name};
pub use document::Document;
pub use error::StoreError;
pub use history::recent_wins_against;
pub use home::Home;
pub use preferences::{Preferences, Theme};
pub use unfinished::Unfinished;
pub use versioned::Versioned;
