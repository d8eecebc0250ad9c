//! The search below the root.

use super::{
    depth::Depth,
    picker::Picker,
    pruning::{self, Outlook},
    table::Entry,
    window::Window,
    worker::Worker,
};
use crate::{
    board::{Cell, Threat},
    score::{self, MAX_GUESS, MAX_PLY, Score, loss_in, win_in},
};

impl Worker<'_> {
    /// The score of the position. It means nothing once the budget is spent.
    fn search(&mut self, window: Window, depth: Depth) -> Score {
        let ply = self.board.ply();
        self.memory.lines[ply].clear();
        if let Some(score) = self.plain_result() {
            return score;
        }
        if ply >= MAX_PLY {
            return self.memory.evaluator.value(&self.board);
        }
        if self.board.can_make(self.board.to_move().other(), Threat::Five) {
            return self.search_blocks(window, depth);
        }
        // Neither colour can make five at once, which bounds how soon either wins.
        if window.alpha >= win_in(ply + 3) {
            return win_in(ply + 3);
        }
        if window.beta <= loss_in(ply + 4) {
            return loss_in(ply + 4);
        }

        let hash = self.board.hash();
        let known = self.table.get(hash, ply);
        if let Some(known) = known
            && !window.is_open()
            && known.settles(depth, window.alpha, window.beta)
        {
            return known.score;
        }
        let guess = known.map_or_else(|| self.memory.evaluator.value(&self.board), |e| e.guess);
        let (outlook, estimate) = (Outlook { window, depth }, pruning::estimate(guess, known));
        let ((best, score), depth) = if depth <= 0 || outlook.is_hopeless(estimate) {
            (self.search_leaf(window, guess), 0)
        } else if let Some(score) = outlook.safe_lead(&self.board, estimate) {
            return score;
        } else {
            let remembered = known.map_or(Cell::PASS, |known| known.best);
            let outlook = if remembered == Cell::PASS { outlook.unguided() } else { outlook };
            (self.search_moves(outlook, remembered), outlook.depth)
        };
        if !self.budget.is_spent() {
            let entry = Entry { best, score, bound: window.bound_of(score), depth, guess };
            self.table.put(hash, ply, entry);
        }
        score
    }

    /// The score of a move. A move with a `reduction` is first searched less deeply, only to see
    /// whether it beats `alpha`.
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        window: Window,
        depth: Depth,
        reduction: Option<Depth>,
    ) -> Score {
        self.table.prefetch(self.board.hash_after(cell));
        self.after(cell, |worker| {
            if let Some(reduction) = reduction {
                let scout = window.narrowed().flipped();
                let mut score = -worker.search(scout, depth - reduction);
                if score > window.alpha && reduction > 0 && depth > 0 && !score::is_win(score) {
                    score = -worker.search(scout, depth);
                }
                if score <= window.alpha || score >= window.beta {
                    return score;
                }
            }
            -worker.search(window.flipped(), depth)
        })
    }

    /// The result, where the threats on the board tell it.
    #[inline]
    fn plain_result(&mut self) -> Option<Score> {
        let board = &mut self.board;
        let (own, other, ply) = (board.to_move(), board.to_move().other(), board.ply());
        if board.can_make(own, Threat::Five) {
            Some(win_in(ply + 1))
        } else if board.can_make(other, Threat::Five) {
            None
        } else if board.open_four(own).is_some() {
            Some(win_in(ply + 3))
        } else if board.has_double_three(own) && !board.can_make(other, Threat::Four) {
            Some(win_in(ply + 5))
        } else {
            board.is_full().then_some(0)
        }
    }

    /// Answers a four. Forced moves cost no depth.
    fn search_blocks(&mut self, mut window: Window, depth: Depth) -> Score {
        let mut best = loss_in(self.board.ply() + 2);
        for cell in self.board.blocks() {
            let score = self.search_move(cell, window, depth, None);
            best = best.max(score);
            if score >= window.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(cell);
            }
        }
        best
    }

    fn search_leaf(&mut self, window: Window, guess: Score) -> (Cell, Score) {
        let win = if guess < window.beta { self.quick_fours() } else { None };
        win.unwrap_or((Cell::PASS, guess))
    }

    /// The best move, or a pass if none beats `alpha`, and the score.
    fn search_moves(&mut self, mut outlook: Outlook, remembered: Cell) -> (Cell, Score) {
        let defenses = self.board.defenses();
        let mut picker = Picker::new(self, remembered, defenses);
        let (mut best, mut best_score) = (Cell::PASS, loss_in(self.board.ply() + 4));
        let mut searched = 0;
        self.memory.killers[self.board.ply() + 2] = [Cell::PASS; 2];
        while let Some(pick) = picker.next(self) {
            if outlook.is_too_late(pick, searched, best_score, defenses.is_some()) {
                // With moves left out, a loss is likely but not proven.
                best_score = best_score.max(-MAX_GUESS);
                break;
            }
            let reduction = (searched > 0).then(|| outlook.reduction(pick, searched));
            let rest = outlook.depth_after(&self.board, pick.cell, defenses.is_some());
            let score = self.search_move(pick.cell, outlook.window, rest, reduction);
            if self.budget.is_spent() {
                break;
            }
            searched += 1;
            best_score = best_score.max(score);
            if score > outlook.window.alpha {
                best = pick.cell;
                if score >= outlook.window.beta {
                    self.remember_killer(pick.cell);
                    break;
                }
                outlook.window.alpha = score;
                self.extend_line(pick.cell);
            }
        }
        picker.finish(self);
        (best, best_score)
    }
}
