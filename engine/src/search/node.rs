//! The search below the root.

use super::{
    Depth, PLY,
    picker::{Pick, Picker},
    table::{Bound, Entry},
    tune::t,
    worker::Worker,
};
use crate::{
    board::{Cell, CellSet, Threat},
    network::Ranked,
    score::{self, INFINITY, MAX_GUESS, MAX_PLY, Score, loss_in, win_in},
};

/// The scores that matter to the parent: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the score is above `alpha`.
    const fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    const fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether the node may be on the principal variation.
    const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    const fn bound_of(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score > self.alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
}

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
        let (best, score, depth) = if depth <= 0 || self.is_hopeless(window, depth, guess, known) {
            let (best, score) = self.search_leaf(window, guess);
            (best, score, 0)
        } else if let Some(score) = self.safe_lead(window, depth, guess, known) {
            return score;
        } else {
            let remembered = known.map_or(Cell::PASS, |known| known.best);
            let depth =
                if remembered == Cell::PASS && depth >= 4 * PLY { depth - t(2, 32) } else { depth };
            let (best, score) = self.search_moves(window, depth, remembered);
            (best, score, depth)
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

    /// Whether the position looks so bad that only a win by fours is worth looking for.
    fn is_hopeless(
        &self,
        window: Window,
        depth: Depth,
        guess: Score,
        known: Option<Entry>,
    ) -> bool {
        !window.is_open()
            && window.alpha < MAX_GUESS
            && refined(guess, known) + t(3, 120) + t(4, 110) * depth / PLY <= window.alpha
    }

    /// A score of at least `beta`, if the position looks so good that it needs no search.
    fn safe_lead(
        &self,
        window: Window,
        depth: Depth,
        guess: Score,
        known: Option<Entry>,
    ) -> Option<Score> {
        let is_threatened = self.board.can_make(self.board.to_move().other(), Threat::OpenFour);
        let margin = t(5, 20) + t(6, 70) * depth / PLY + if is_threatened { t(7, 100) } else { 0 };
        let score = refined(guess, known) - margin;
        (!window.is_open() && window.beta > -MAX_GUESS && score >= window.beta).then_some(score)
    }

    fn search_moves(
        &mut self,
        mut window: Window,
        depth: Depth,
        remembered: Cell,
    ) -> (Cell, Score) {
        let defenses = self.board.defenses();
        let mut picker = Picker::new(self, remembered, defenses);
        let (mut best, mut best_score) = (Cell::PASS, loss_in(self.board.ply() + 4));
        let mut searched = 0;
        self.memory.killers[self.board.ply() + 2] = [Cell::PASS; 2];
        while let Some(pick) = picker.next(self) {
            if is_too_late(pick, searched, depth, window, best_score, defenses.is_some()) {
                // With moves left out, a loss is likely but not proven.
                best_score = best_score.max(-MAX_GUESS);
                break;
            }
            let reduction = (searched > 0).then(|| reduction(pick, searched, depth, window));
            let rest = depth - self.cost(pick.cell, defenses.as_ref());
            let score = self.search_move(pick.cell, window, rest, reduction);
            if self.budget.is_spent() {
                break;
            }
            searched += 1;
            best_score = best_score.max(score);
            if score > window.alpha {
                best = pick.cell;
                if score >= window.beta {
                    self.remember_killer(pick.cell);
                    break;
                }
                window.alpha = score;
                self.extend_line(pick.cell);
            }
        }
        picker.finish(self);
        (best, best_score)
    }

    /// The depth that a move uses up. Forcing play has few branches, so it is followed further.
    pub(super) fn cost(&self, cell: Cell, defenses: Option<&CellSet>) -> Depth {
        if self.board.threat(cell, self.board.to_move()) >= Threat::Four {
            t(8, 40)
        } else if defenses.is_some() {
            t(9, 32)
        } else {
            PLY
        }
    }
}

/// The network's guess, corrected by what an earlier search found.
fn refined(guess: Score, known: Option<Entry>) -> Score {
    match known {
        Some(known) if !score::is_proven(known.score) => match known.bound {
            Bound::AtMost => guess.min(known.score),
            Bound::AtLeast => guess.max(known.score),
            Bound::Exact => known.score,
        },
        _ => guess,
    }
}

/// Whether this move and all after it are too unlikely for the depth that is left.
fn is_too_late(
    pick: Pick,
    searched: i32,
    depth: Depth,
    window: Window,
    best: Score,
    defending: bool,
) -> bool {
    if searched == 0 {
        false
    } else if best <= -MAX_GUESS {
        let wants_proof = defending || window.alpha <= -MAX_GUESS;
        !wants_proof && searched >= t(10, 6) + t(11, 4) * depth / PLY
    } else {
        let depth = if window.is_open() { depth + t(12, 64) } else { depth };
        pick.doubt > t(13, 110) + depth * t(14, 28) / PLY
            || searched >= t(15, 3) + t(16, 8) * depth / PLY / 4
    }
}

/// How much less deeply a move after the first is searched.
pub(super) fn reduction(pick: Pick, searched: i32, depth: Depth, window: Window) -> Depth {
    let lateness = ((searched + 1) as u32).pow(2).ilog2() as i32;
    let height = ((depth / PLY + 1) as u32).pow(2).ilog2() as i32;
    let reduction =
        pick.doubt * t(17, 36) / Ranked::NAT + lateness * height * t(18, 12) / 4 + t(19, 0);
    (reduction - if window.is_open() { t(20, 48) } else { 0 }).max(0)
}
