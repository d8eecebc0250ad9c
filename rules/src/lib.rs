//! The rules of Gomoku: board, variants, openings and clocks. No I/O.
//!
//! Every move, wherever it comes from, goes through [`Game`]. It gives a [`Prompt`] for what it
//! wants next and takes an [`Answer`], so a caller need know no [`Opening`] by name.
//!
//! ```
//! use gomoku_rules::{Game, Outcome, Seat, Settings, Win};
//!
//! let mut game = Game::new(Settings::default());
//! for point in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First, Win::Five)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod board;
mod clock;
mod game;
mod geometry;
mod handicap;
mod illegal;
mod named;
mod opening;
mod outcome;
mod parse;
mod player;
mod ply;
mod procedure;
mod prompt;
mod proposals;
mod renju;
mod rule;
mod settings;
mod stage;
mod typed;

pub use answer::{Answer, Move, Pick};
pub use board::Board;
pub use clock::{Stopwatch, TimeControl};
pub use game::Game;
pub use geometry::{Direction, Point, Size, Symmetry};
pub use handicap::Handicap;
pub use illegal::IllegalAction;
pub use named::NamedOpening;
pub use opening::Opening;
pub use outcome::{Draw, Outcome, Win};
pub use parse::ParseError;
pub use player::{Color, Seat};
pub use ply::Ply;
pub use prompt::{Prompt, Zone};
pub use renju::{Forbidden, Foul, Fouls};
pub use rule::Rule;
pub use settings::Settings;
pub use typed::half_width;
