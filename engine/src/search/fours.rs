//! Wins by continuous fours: a quick look at the leaves, and an exhaustive one at the root.

use super::worker::Worker;
use crate::{
    board::{Cell, CellSet, Threat},
    score::{self, Score, win_in},
};

/// Which fours are worth trying.
trait Scope {
    /// Whether to try the four on `cell`, when the one before was on `previous`.
    fn admits(&mut self, worker: &Worker<'_>, cell: Cell, previous: Cell) -> bool;

    /// Whether the position may hold a win that ends within `plies`.
    fn is_promising(&mut self, hash: u64, plies: usize) -> bool;
}

/// Only fours that build on the one before, and that leave something to build on.
struct Quick {
    tries_left: i32,
}

impl Scope for Quick {
    fn admits(&mut self, worker: &Worker<'_>, cell: Cell, previous: Cell) -> bool {
        let (board, own) = (&worker.board, worker.board.to_move());
        // Any four wins if its block is forbidden.
        let leads_on = board.threat(cell, own) > Threat::Four
            || (board.rule().restricts(own.other()) && board.may_force_foul(cell));
        let admitted = leads_on && (previous == Cell::PASS || cell.is_in_line_with(previous));
        self.tries_left -= i32::from(admitted);
        admitted
    }

    fn is_promising(&mut self, _: u64, _: usize) -> bool {
        self.tries_left > 0
    }
}

/// Every four, with each position visited once.
struct Exhaustive {
    /// Hashes, and the plies that were left on the visit.
    visited: Vec<(u64, usize)>,
    tries_left: u64,
}

impl Scope for Exhaustive {
    fn admits(&mut self, _: &Worker<'_>, _: Cell, _: Cell) -> bool {
        self.tries_left = self.tries_left.saturating_sub(1);
        self.tries_left > 0
    }

    fn is_promising(&mut self, hash: u64, plies: usize) -> bool {
        let slots = self.visited.len();
        let slot = &mut self.visited[hash as usize % slots];
        let is_new = slot.0 != hash || slot.1 < plies;
        if is_new {
            *slot = (hash, plies);
        }
        is_new
    }
}

impl Worker<'_> {
    /// The first move and the score of a win by fours, if one is easy to find.
    #[inline(always)]
    pub(super) fn quick_fours(&mut self) -> Option<(Cell, Score)> {
        let own = self.board.to_move();
        let least =
            if self.board.rule().restricts(own.other()) { Threat::Four } else { Threat::FourPlus };
        if !self.board.can_make(own, least) {
            return None;
        }
        let moves = self.board.fours(own);
        self.attack(
            &mut Quick { tries_left: self.dials.leaf_fours },
            moves,
            Cell::PASS,
            self.board.ply() + 40,
        )
    }

    /// The shortest win by fours that starts with one of `moves` and is found within `tries`.
    pub(super) fn exhaustive_fours(&mut self, moves: CellSet, tries: u64) -> Option<(Cell, Score)> {
        let moves = moves & self.board.fours(self.board.to_move());
        if moves.is_empty() {
            return None;
        }
        let slots = tries.clamp(1, 1 << 15) as usize;
        let mut scope = Exhaustive { visited: vec![(0, 0); slots], tries_left: tries };
        let (mut shortest, mut last_ply) = (None, self.board.size().area());
        while let Some((cell, score)) = self.attack(&mut scope, moves, Cell::PASS, last_ply) {
            shortest = Some((cell, score));
            last_ply = score::plies_to_five(score).unwrap_or(0).saturating_sub(2);
            scope.visited.fill((0, 0));
        }
        shortest
    }

    /// Tries the fours among `moves` for a five no later than `last_ply`.
    fn attack(
        &mut self,
        scope: &mut impl Scope,
        moves: CellSet,
        previous: Cell,
        last_ply: usize,
    ) -> Option<(Cell, Score)> {
        let own = self.board.to_move();
        let plies = last_ply.saturating_sub(self.board.ply());
        if plies < 3 || self.budget.is_spent() || !scope.is_promising(self.board.hash(), plies) {
            return None;
        }
        let is_best = |&cell: &Cell| self.board.threat(cell, own) >= Threat::FourThree;
        let best: CellSet = if self.board.can_make(own, Threat::FourThree) {
            moves.into_iter().filter(is_best).collect()
        } else {
            CellSet::EMPTY
        };
        for cell in best.into_iter().chain(moves - best) {
            if scope.admits(self, cell, previous)
                && !self.board.is_forbidden(cell, own)
                && let Some(score) = self.after(cell, |worker| worker.defend(scope, cell, last_ply))
            {
                return Some((cell, score));
            }
        }
        None
    }

    /// The attacker's score, if every block of the four on `four` loses.
    fn defend(&mut self, scope: &mut impl Scope, four: Cell, last_ply: usize) -> Option<Score> {
        if self.board.can_make(self.board.to_move(), Threat::Five) {
            return None;
        }
        let mut slowest = win_in(self.board.ply() + 2);
        for block in self.board.blocks() {
            slowest =
                slowest.min(self.after(block, |worker| worker.resume(scope, four, last_ply))?);
        }
        Some(slowest)
    }

    /// The attacker's score after a block, if the attack goes on to win.
    fn resume(&mut self, scope: &mut impl Scope, four: Cell, last_ply: usize) -> Option<Score> {
        let (own, ply) = (self.board.to_move(), self.board.ply());
        if self.board.can_make(own.other(), Threat::Five) {
            let moves = self.board.blocks() & self.board.fours(own);
            return Some(self.attack(scope, moves, Cell::PASS, last_ply)?.1);
        }
        if let Some(plies) = self.board.plain_win_by_fours()
            && ply + plies <= last_ply
        {
            return Some(win_in(ply + plies));
        }
        Some(self.attack(scope, self.board.fours(own), four, last_ply)?.1)
    }
}
