//! What has been proven earlier, so that a search need not find it again.

use gomoku_rules::Move;

use super::Outlook;
use crate::{
    board::{Board, Cell},
    score::{loss_in, win_in},
    search::Proofs,
};

/// A line from the position in hand whose result is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    /// The moves.
    pub line: Vec<Move>,
    /// A win or a loss for whoever makes the last of them.
    pub outlook: Outlook,
}

/// The lines that fit `board`, as the search looks them up.
pub(super) fn proofs(board: &Board, proven: &[Proven]) -> Proofs {
    let mut proofs = Proofs::default();
    for Proven { line, outlook } in proven {
        let score = match *outlook {
            Outlook::Wins(moves @ 2..) => loss_in(2 * usize::from(moves - 1)),
            Outlook::Loses(moves @ 1..) => win_in(2 * usize::from(moves) - 1),
            Outlook::Wins(_) | Outlook::Loses(_) | Outlook::Chance(_) => continue,
        };
        let mut end = board.fork();
        let fits = line.iter().all(|&played| {
            let cell = Cell::from(played);
            (cell == Cell::PASS || end.is_vacant(cell)).then(|| end.make(cell)).is_some()
        });
        if fits {
            proofs.insert(&end, score);
        }
    }
    proofs
}
