//! The proof checker, for the tests of puzzles and lessons. Internal to this project.
//!
//! The engine's solver proposes each answer, and code that knows only `gomoku_rules` confirms it:
//! a win against every legal defence, or the failure of every three and four. Which points are
//! forbidden needs no proof, since `Game::forbidden_points` is the referee's own word.
//!
//! ```
//! use gomoku_lab::{Win, defenses};
//! use gomoku_rules::{Game, Settings};
//!
//! let mut game = Game::new(Settings::default());
//! for point in "h8 a1 i8 a3 j8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(defenses(&game, Win::by_fours(2))?, ["g8".parse()?, "k8".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod claims;
mod refuter;
#[cfg(test)]
mod tests;

pub use claims::{Doubt, Win, confirm, defenses, winning_moves, wins};
