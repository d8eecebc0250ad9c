//! What is kept on disk: preferences, saved games, and what an unfinished game needs to go on.

pub(crate) mod as_text;
mod autosave;
mod document;
mod error;
mod history;
mod home;
mod preferences;
mod syncer;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;

pub(crate) use autosave::{Autosave, SavedGame, property, unique_name};
pub(crate) use document::Document;
pub(crate) use error::StoreError;
pub(crate) use history::recent_wins_against;
pub(crate) use home::Home;
pub(crate) use preferences::{Preferences, Theme};
pub(crate) use unfinished::Unfinished;
pub(crate) use versioned::Versioned;
