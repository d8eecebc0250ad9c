//! Gomoku game trees and their file formats.
//!
//! [`read`] tells each [`Format`] by its content, and gives a [`Record`] for each game with a
//! [`Warning`] for whatever it could not take as written. A [`Reader`] also takes a rule, reports
//! progress and streams. [`export`] writes SGF, PSQ, move lists, RenLib libraries and diagrams.
//!
//! For study, a [`History`] undoes any edit, an [`Index`] finds a position in any orientation, and
//! a [`Diagram`] draws one.
//!
//! ```
//! use gomoku_records::{Output, export, read};
//!
//! let reading = read(b"1. H8 I9 2. J10")?;
//! assert_eq!(export(&reading.records, Output::Moves)?.bytes, b"h8 i9 j10\n");
//!
//! let record = &reading.records[0];
//! let game = record.game_at(record.end_of_line(record.root()));
//! assert_eq!(game.board().stones().count(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod denials;
mod diagram;
mod encoding;
mod evidence;
mod format;
mod from_game;
mod history;
mod index;
mod info;
pub mod limits;
mod markup;
mod merge;
mod pages;
mod position;
mod problem;
mod progress;
mod properties;
mod read;
mod referee;
mod renlib;
mod results;
mod rule_names;
mod sgf_point;
mod share;
mod steps;
mod to_game;
mod trail;
mod tree;
mod turn;
mod write;

pub use diagram::{Diagram, Figure, Layout, Rgb, Style};
pub use encoding::decode_text;
pub use format::Format;
pub use history::History;
pub use index::{Index, Occurrence};
pub use info::Ending;
pub use markup::Mark;
pub use merge::MergeError;
pub use position::{Position, PositionKey};
pub use problem::{BadMove, Cause, Doubt, Limit, Loss, Problem, ReadError, Warning};
pub use progress::Progress;
pub use properties::Key;
pub use read::{
    Entry, PROGRESS_FILE, Reader, Reading, Streamed, color_to_move_in, read, read_file, read_from,
    read_moves,
};
pub use share::link_to;
pub use to_game::NotAGame;
pub use tree::{NodeId, Record};
pub use write::{Export, ExportError, Naming, Output, UnknownOutput, export};
