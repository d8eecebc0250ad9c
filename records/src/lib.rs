//! Gomoku game trees and their file formats.
//!
//! [`read`] tells each [`Format`] by its content, and gives a [`Record`] for each game with a
//! [`Warning`] for whatever it could not take as written. A [`Reader`] also takes a rule, reports
//! progress and streams. [`write()`] writes SGF, PSQ and move lists.
//!
//! ```
//! use gomoku_records::{Target, read, write};
//!
//! let reading = read(b"1. H8 I9 2. J10")?;
//! assert_eq!(write(&reading.records, Target::Moves).text, "h8 i9 j10\n");
//!
//! let record = &reading.records[0];
//! let game = record.game_at(record.end_of_line(record.root()));
//! assert_eq!(game.board().stones().count(), 3);
//! # Ok::<(), gomoku_records::ReadError>(())
//! ```

mod encoding;
mod format;
mod from_game;
mod info;
pub mod limits;
mod pages;
mod problem;
mod progress;
mod properties;
mod read;
mod referee;
mod renlib;
mod rule_names;
mod sgf_point;
mod steps;
mod to_game;
mod trail;
mod tree;
mod write;

pub use format::Format;
pub use info::Ending;
pub use problem::{BadMove, Limit, Loss, Problem, ReadError, Warning};
pub use progress::Progress;
pub use properties::Key;
pub use read::{Entry, Reader, Reading, Streamed, read, read_file, read_from};
pub use to_game::NotAGame;
pub use tree::{NodeId, Record};
pub use write::{Target, UnknownTarget, Writing, write};
