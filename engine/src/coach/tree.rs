//! A proof written out as a tree of moves.

use std::collections::HashSet;

use gomoku_rules::{Game, Move};

use super::{Outlook, Proof, forcing::after, solver::Guide};
use crate::board::{Board, Cell, Threat};

/// Past this many moves, a position that comes again by another order is not written out again.
const MOST_STEPS: usize = 100_000;

/// One move of a proof. Each comes before the moves that follow it, and the longest defence first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofStep {
    /// How many moves of the proof lead up to it.
    pub depth: usize,
    /// The move.
    pub played: Move,
    /// The win or the loss of whoever plays it.
    pub outlook: Outlook,
    /// Whether it is a four whose block is forbidden.
    pub is_trap: bool,
}

impl Proof {
    /// The whole tree from `game`, in which every line runs to its five.
    pub fn tree(&self, game: &Game) -> Vec<ProofStep> {
        let write = |seen| {
            let mut writer = Writer { guide: self.guide(), steps: Vec::new(), seen };
            writer.write(&mut Board::of(game));
            writer.steps
        };
        let whole = write(None);
        if whole.len() > MOST_STEPS { write(Some(HashSet::new())) } else { whole }
    }
}

struct Writer<'a> {
    guide: Guide<'a>,
    steps: Vec<ProofStep>,
    /// The positions that have been written, if each is to be written once.
    seen: Option<HashSet<u64>>,
}

impl Writer<'_> {
    fn write(&mut self, board: &mut Board) {
        let is_new = match &mut self.seen {
            Some(seen) => seen.insert(board.hash()),
            None => self.steps.len() <= MOST_STEPS,
        };
        if !is_new {
            return;
        }
        let (own, depth) = (board.to_move(), board.ply());
        for (cell, outlook) in self.moves(board) {
            let is_five = board.threat(cell, own) == Threat::Five;
            after(board, cell, |board| {
                let block = board.five(own).filter(|_| !is_five);
                let is_trap = block.is_some_and(|block| board.is_forbidden(block, own.other()))
                    && board.points_making(own, Threat::Five).count() == 1;
                self.steps.push(ProofStep { depth, played: cell.to_move(), outlook, is_trap });
                if !is_five {
                    self.write(board);
                }
            });
        }
    }

    fn moves(&self, board: &mut Board) -> Vec<(Cell, Outlook)> {
        if board.to_move() == self.guide.attacker {
            let attack = self.guide.attack(board);
            return Vec::from_iter(attack.map(|(cell, moves)| (cell, Outlook::Wins(moves))));
        }
        let mut defenses = self.guide.defenses(board);
        if defenses.is_empty() {
            let last_gasp = self.guide.next(board);
            let length = |cell| Some((cell, after(board, cell, |at| self.guide.attack(at))?.1));
            defenses.extend(last_gasp.and_then(length));
        }
        defenses.into_iter().map(|(cell, moves)| (cell, Outlook::Loses(moves))).collect()
    }
}
