//! The position as text to copy, and the ways to turn it.

use gomoku_records::{Diagram, Record};
use gomoku_rules::{Size, Symmetry};

use super::Cursor;

/// Clockwise.
pub const QUARTER_TURN: Symmetry = Symmetry::ALL[5];
/// Left to right.
pub const MIRROR: Symmetry = Symmetry::ALL[1];

/// The one symmetry that does `first` and then `second`.
pub fn then(first: Symmetry, second: Symmetry) -> Symmetry {
    let size = Size::MIN;
    let does_both = |both: &Symmetry| {
        size.points().all(|at| both.apply(size, at) == second.apply(size, first.apply(size, at)))
    };
    Symmetry::ALL.into_iter().find(does_both).unwrap_or(first)
}

/// A way to write a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `h8i9j10`, or SGF if moves alone do not give it.
    Moves,
    Diagram,
    Gomocalc,
}

impl Cursor {
    /// `None` where the form cannot hold the position.
    pub fn position_as(&self, form: Form) -> Option<String> {
        let (record, node) = (self.record(), self.node());
        let sgf = || Record::from_game(self.game(), ["", ""]).to_sgf();
        match form {
            Form::Moves => Some(record.moves_text(node).unwrap_or_else(sgf)),
            Form::Diagram => Some(Diagram::of(record, node).to_text()),
            Form::Gomocalc => record.gomocalc_link(node),
        }
    }
}
