//! The moves of a forcing attack, and the replies that it leaves.

use gomoku_rules::Color;

use crate::board::{Board, Cell, CellSet, Pattern, Threat};

/// A number of the attacker's moves, up to and including the five.
pub(super) type Moves = u8;

/// The threats that an attack is made of. The attacker may also block a four, if a threat of
/// this kind still stands afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Means {
    /// Each move threatens five (VCF).
    Fours,
    /// Each move threatens five, or a four that cannot be stopped (VCT).
    ThreesAndFours,
}

/// How an attack stands.
pub(super) enum Standing {
    Won(Moves),
    Failed,
    /// It depends on these moves, of which there is at least one.
    Open(CellSet),
}

impl Standing {
    fn among(cells: CellSet, without_any: Self) -> Self {
        if cells.is_empty() { without_any } else { Self::Open(cells) }
    }
}

/// With the attacker to move.
pub(super) fn attacks(board: &mut Board, means: Means) -> Standing {
    let own = board.to_move();
    if board.can_make(own, Threat::Five) {
        return Standing::Won(1);
    }
    if board.can_make(own.other(), Threat::Five) {
        return Standing::among(board.blocks(), Standing::Failed);
    }
    if unstoppable_four(board).is_some() {
        return Standing::Won(2);
    }
    let cells = match means {
        Means::Fours => board.fours(own),
        Means::ThreesAndFours => board.fours(own) | threes(board, own),
    };
    Standing::among(board.legal_among(cells), Standing::Failed)
}

/// With the defender to move. Any reply that is left out, and a pass, loses to the threat at once.
pub(super) fn defenses(board: &mut Board, means: Means) -> Standing {
    let own = board.to_move();
    if board.can_make(own, Threat::Five) {
        return Standing::Failed;
    }
    if board.can_make(own.other(), Threat::Five) {
        return Standing::among(board.blocks(), Standing::Won(1));
    }
    if means == Means::Fours {
        return Standing::Failed;
    }
    if let Some(cells) = board.defenses() {
        return Standing::among(board.legal_among(cells), Standing::Won(2));
    }
    if board.rule().restricts(Color::Black) && threatened_four(board).is_some() {
        return Standing::among(defenses_by_trial(board), Standing::Won(2));
    }
    Standing::Failed
}

/// When neither colour can make five: a four for the colour to move that has no legal block.
pub(super) fn unstoppable_four(board: &mut Board) -> Option<Cell> {
    let own = board.to_move();
    board.open_four(own).or_else(|| {
        let may_trap = board.rule().restricts(own.other());
        let fours = if may_trap { board.fours(own) } else { CellSet::EMPTY };
        fours.into_iter().find(|&four| after(board, four, |board| board.blocks().is_empty()))
    })
}

/// The unstoppable four that would follow a pass.
pub(super) fn threatened_four(board: &mut Board) -> Option<Cell> {
    after(board, Cell::PASS, unstoppable_four)
}

/// Makes a move, looks at the position, and takes the move back.
pub(super) fn after<T>(board: &mut Board, cell: Cell, look: impl FnOnce(&mut Board) -> T) -> T {
    board.make(cell);
    let seen = look(board);
    board.unmake();
    seen
}

/// Open threes, and the closed threes that may prepare two fours or a forbidden block.
fn threes(board: &Board, own: Color) -> CellSet {
    let (fours, may_trap) = (board.fours(own), board.rule().restricts(own.other()));
    let may_threaten = |&cell: &Cell| {
        board.threat(cell, own) >= Threat::OpenThree
            || (board.patterns(cell, own).contains(&Pattern::Three)
                && (may_trap || fours.into_iter().any(|four| cell.is_in_line_with(four))))
    };
    (board.near_stones() - fours).into_iter().filter(may_threaten).collect()
}

/// A threat that rests on a point being forbidden, or not, can be undone from far away.
fn defenses_by_trial(board: &mut Board) -> CellSet {
    let own = board.to_move();
    let holds =
        |board: &mut Board| board.can_make(own, Threat::Five) || unstoppable_four(board).is_none();
    let legal = board.legal_among(board.vacant());
    legal.into_iter().filter(|&cell| after(board, cell, holds)).collect()
}
