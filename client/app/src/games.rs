//! Lists of games to search: those of one file, and the player's own.

mod list;
mod saved;
#[cfg(test)]
mod tests;

pub use list::{List, Row};
pub use saved::SavedGames;
