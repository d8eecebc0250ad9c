//! The search below the root.

use super::{
    depth::{Depth, PLY},
    picker::Picker,
    pruning::{Effort, Outlook},
    table::{Bound, Entry},
    window::Window,
    worker::Worker,
};
use crate::{
    board::{Cell, Threat},
    network::Guess,
    score::{self, MAX_GUESS, MAX_PLY, Score, loss_in, win_in},
    vector::with_kernels,
};

/// What searching a node's moves found.
#[derive(Clone, Copy)]
struct Found {
    /// A pass if no move beat `alpha`.
    best: Cell,
    score: Score,
    breadth: u8,
}

impl<'a> Worker<'a> {
    /// The score of the position. It means nothing once the budget is spent.
    #[inline(always)]
    fn search(&mut self, window: Window, depth: Depth) -> Score {
        with_kernels!(self.board.processor(), |_| self.search_node(window, depth))
    }

    #[inline(always)]
    fn search_node(&mut self, window: Window, depth: Depth) -> Score {
        let ply = self.board.ply();
        self.memory.lines[ply].clear();
        if let Some(score) = self.plain_result() {
            return score;
        }
        if let Some(score) = self.proofs.get(&self.board) {
            return score;
        }
        if ply >= MAX_PLY {
            return self.memory.evaluator.guess(&self.board).value;
        }
        if self.board.can_make(self.board.to_move().other(), Threat::Five) {
            self.memory.trail.enter(ply, None);
            return self.search_blocks(window, depth);
        }
        // Neither colour can make five at once, which bounds how soon either wins.
        if window.alpha >= win_in(ply + 3) {
            return win_in(ply + 3);
        }
        if window.beta <= loss_in(ply + 4) {
            return loss_in(ply + 4);
        }
        self.search_unforced(window, depth)
    }

    #[inline(always)]
    fn search_unforced(&mut self, window: Window, depth: Depth) -> Score {
        let (hash, ply, dials) = (self.board.hash(), self.board.ply(), self.dials);
        let known = self.table.get(hash, ply);
        let guess = match known {
            Some(known) => known.guess,
            None => self.memory.evaluator.guess(&self.board),
        };
        let correction = self.memory.corrections.of(&self.board, dials);
        let corrected = (guess.value + correction).clamp(-MAX_GUESS, MAX_GUESS);
        let value = known.map_or(corrected, |known| known.refine(corrected));
        self.memory.trail.enter(ply, Some(corrected));
        let outlook = Outlook {
            dials,
            window,
            depth: depth
                + Depth::from(self.memory.trail.is_surprise(ply, corrected)) * dials.hindsight,
            is_defending: self.is_defending(),
            value,
            trend: self.memory.trail.trend(ply, corrected),
            was_exact: known.is_some_and(|known| known.bound == Bound::Exact),
        };
        let known_depth = known
            .filter(|known| known.is_outside(window.alpha, window.beta))
            .map_or(0, |known| known.depth);
        let effort = outlook.effort(Guess { value, ..guess }, known_depth);
        let depth = if let Effort::Search(depth) = effort { depth } else { 0 };
        if let Some(known) = known
            && !window.is_open()
            && known.settles(depth, window.alpha, window.beta)
        {
            return known.score;
        }
        let (Found { best, score, breadth }, depth) = match effort {
            Effort::None(score) => return score,
            Effort::Leaf => (self.search_leaf(window, corrected), 0),
            Effort::Search(depth) => {
                let outlook = Outlook { depth, ..outlook };
                let is_guided = known.is_some_and(|known| known.best != Cell::PASS);
                let outlook = if is_guided { outlook } else { outlook.unguided() };
                (self.search_branch(outlook, known), outlook.depth)
            }
        };
        if !self.budget.is_spent() {
            let entry = Entry { best, score, bound: window.bound_of(score), depth, guess, breadth };
            self.table.put(hash, ply, entry);
            if depth > 0 && entry.refine(corrected) != corrected {
                self.memory.corrections.learn(&self.board, dials, depth, score - guess.value);
            }
        }
        score
    }

    /// The score of a move. A move with a `reduction` is first searched less deeply, only to see
    /// whether it beats `alpha`.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        window: Window,
        depth: Depth,
        reduction: Option<Depth>,
    ) -> Score {
        let ply = self.board.ply();
        self.table.prefetch(self.board.hash_after(cell));
        self.after(
            cell,
            #[inline(always)]
            |worker| {
                if let Some(reduction) = reduction {
                    let scout = window.narrowed().flipped();
                    worker.memory.trail.reduce(ply, reduction);
                    let mut score = -worker.search(scout, depth - reduction);
                    if score > window.alpha && reduction > 0 && depth > 0 && !score::is_win(score) {
                        // A move that surprised is searched as if it had come first.
                        worker.memory.trail.reduce(ply, 0);
                        score = -worker
                            .search(Window { expects_cut: !window.expects_cut, ..scout }, depth);
                    }
                    if score <= window.alpha || score >= window.beta {
                        return score;
                    }
                }
                worker.memory.trail.reduce(ply, 0);
                -worker.search(window.flipped(), depth)
            },
        )
    }

    /// The result, where the threats on the board tell it.
    #[inline(always)]
    fn plain_result(&mut self) -> Option<Score> {
        let board = &mut self.board;
        let (own, ply) = (board.to_move(), board.ply());
        if board.can_make(own, Threat::Five) {
            Some(win_in(ply + 1))
        } else if board.can_make(own.other(), Threat::Five) {
            None
        } else if let Some(plies) = board.plain_win() {
            Some(win_in(ply + plies))
        } else {
            board.is_full().then_some(0)
        }
    }

    /// Answers a four. Forced moves cost no depth.
    #[inline(always)]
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

    #[inline(always)]
    fn search_leaf(&mut self, window: Window, value: Score) -> Found {
        let win = if value < window.beta { self.quick_fours() } else { None };
        let (best, score) = win.unwrap_or((Cell::PASS, value));
        Found { best, score, breadth: 0 }
    }

    /// Searches the moves, and the remembered one deeper if no other comes near it.
    #[inline(always)]
    fn search_branch(&mut self, outlook: Outlook<'a>, known: Option<Entry>) -> Found {
        let (dials, mut extension) = (self.dials, 0);
        if let Some(known) = known
            && outlook.depth >= dials.singular_depth
            && known.best != Cell::PASS
            && known.bound != Bound::AtMost
            && known.depth + 3 * PLY >= outlook.depth
            && known.score.abs() < MAX_GUESS / 2
        {
            let bar = known.score - dials.singular_margin;
            let trial =
                Outlook { window: Window::new(bar - 1, bar), depth: outlook.depth / 2, ..outlook };
            let rivals = Picker::new(self, Some(known)).without_remembered();
            let rival = self.search_moves(trial, rivals, 0);
            if rival.score < bar {
                extension = dials.singular_extension;
            } else if score::is_win(rival.score) && rival.score >= outlook.window.beta {
                return rival;
            } else if (1 - MAX_GUESS..=bar).contains(&outlook.window.beta)
                && !outlook.window.is_open()
            {
                // Two moves that seem to refute the position are as good as one that does.
                return Found { best: known.best, score: bar, ..rival };
            }
        }
        self.search_moves(outlook, Picker::new(self, known), extension)
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        outlook: Outlook<'a>,
        mut picker: Picker,
        extension: Depth,
    ) -> Found {
        let processor = self.board.processor();
        let found =
            with_kernels!(processor, |_| self.search_picks(outlook, &mut picker, extension));
        picker.finish(self);
        found
    }

    /// The first move gets the `extension`.
    #[inline(always)]
    fn search_picks(
        &mut self,
        mut outlook: Outlook<'a>,
        picker: &mut Picker,
        extension: Depth,
    ) -> Found {
        let (mut best, mut best_score) = (Cell::PASS, loss_in(self.board.ply() + 4));
        let (mut failed, mut searched) = ([Cell::PASS; 8], 0);
        self.memory.hunches.enter(&self.board);
        while let Some((pick, number)) = picker.next(self, outlook, best_score) {
            let threat = self.board.threat(pick.cell, self.board.to_move());
            let reduction = (number > 0).then(|| outlook.reduction(pick, threat, number));
            let rest = outlook.depth_after(threat, picker.breadth);
            let rest = if number == 0 { (rest + extension).min(outlook.depth - 1) } else { rest };
            let score = self.search_move(pick.cell, outlook.window, rest, reduction);
            if self.budget.is_spent() {
                break;
            }
            best_score = best_score.max(score);
            if score > outlook.window.alpha {
                best = pick.cell;
                if score >= outlook.window.beta {
                    let failed = &failed[..failed.len().min(searched)];
                    self.memory.hunches.learn(&self.board, self.dials, outlook.depth, best, failed);
                    break;
                }
                outlook.window.alpha = score;
                self.extend_line(pick.cell);
                if outlook.depth > 3 * PLY && score.abs() < MAX_GUESS {
                    outlook.depth -= self.dials.raised_cost;
                }
            } else if number < 2 {
                picker.heed_refutation(self);
            }
            if let Some(place) = failed.get_mut(searched) {
                *place = pick.cell;
            }
            searched += 1;
        }
        // With moves left out, a loss is likely but not proven.
        let score = if picker.has_left_out() { best_score.max(-MAX_GUESS) } else { best_score };
        Found { best, score, breadth: picker.breadth }
    }
}
