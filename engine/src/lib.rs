//! Gomoku's computer player, for every rule, board size and opening.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gomoku_engine::{Level, Player, PlayerOptions};
//! use gomoku_rules::{Game, Settings};
//!
//! let game = Game::new(Settings::default());
//! let mut player = Player::new(PlayerOptions::default().with_level(Level::Hard));
//! let answer = player.answer(&game, &AtomicBool::new(false));
//! assert_eq!(answer, Some("h8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod coach;
mod external;
mod gomocup;
#[doc(hidden)]
pub mod lab;
mod level;
mod mirrors;
mod network;
mod opening;
#[doc(hidden)]
pub mod pbrain;
mod player;
mod score;
mod search;
mod strength;
mod vector;

pub use external::{External, ExternalError, Remark};
pub use level::{Level, Style, UnknownName};
pub use player::{Player, PlayerOptions};
pub use strength::Strength;
