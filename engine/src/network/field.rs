//! The network's first layer on a changing board, which works out only what each move changed.

use std::array;

use gomoku_rules::{Rule, Size};

use super::{
    Network,
    features::{crossing, line_count, place},
    scale,
    span::{Span, Views, gain, shifted, zip},
};
use crate::{
    board::{Board, CHANGES_PER_MOVE, Cell, Shapes},
    score::MAX_PLY,
    vector::{Kernels, Lanes},
};

/// Room for the lines of the largest board.
const LINES: usize = 6 * Size::MAX.get() as usize;

/// The pools at one ply. They are measured from the empty board's, so that one network serves every
/// size.
#[derive(Clone)]
#[repr(C, align(64))]
struct Stage {
    /// Of each row, column and diagonal.
    lines: [Lanes; LINES],
    pool: Views,
    hash: u64,
    /// How many entries of `Field::sums` were in use.
    sums: usize,
}

impl Stage {
    const ZERO: Self = Self { lines: [[0; _]; _], pool: Views::ZERO, hash: 0, sums: Cell::COUNT };

    /// Combines the pools with all that a vacant point of `board` gives them, and returns its sums.
    #[inline(always)]
    fn include(
        &mut self,
        network: &Network,
        board: &Board,
        cell: Cell,
        combine: impl Fn(i16, i16) -> i16 + Copy,
    ) -> Views {
        let embeddings = [0, 1, 2, 3].map(|line| embed(network, line, board.shapes(cell)[line]));
        let sums = network.places[place(board.size(), cell)];
        let sums =
            embeddings.iter().fold(sums, |sums, row| sums.zip(&row.views(), i16::wrapping_add));
        let gain = sums.gain_over(&Views::ZERO);
        self.pool = self.pool.zip(&gain, combine);
        for (line, embedding) in crossing(board.size(), cell).into_iter().zip(&embeddings) {
            self.mix(line, &zip(gain.strands(), embedding.strands(), i16::wrapping_add), combine);
        }
        sums
    }

    #[inline(always)]
    fn mix(&mut self, line: u8, strands: &Lanes, combine: impl Fn(i16, i16) -> i16) {
        let pool = &mut self.lines[usize::from(line)];
        *pool = zip(pool, strands, combine);
    }
}

/// Every version of every point's sums on the way to the current ply, so that going back costs no
/// arithmetic.
struct Sums {
    entries: Box<[Views]>,
    /// For each entry: its cell, and the entry that it took the place of.
    replaced: Box<[(Cell, u16)]>,
    latest: [u16; Cell::COUNT],
}

impl Sums {
    const ENTRIES: usize = Cell::COUNT + (MAX_PLY + 1) * CHANGES_PER_MOVE;

    #[inline(always)]
    fn of(&self, cell: Cell) -> &Views {
        &self.entries[usize::from(self.latest[cell.index()])]
    }
}

/// The sums of every point, and their pools.
pub(super) struct Field {
    sums: Sums,
    ply: usize,
    /// By ply. Those beyond `ply` are kept to be used again.
    stages: Vec<Stage>,
    /// The rule and the size that the rest are for.
    terms: Option<(Rule, Size)>,
    crossings: [[u8; 4]; Cell::COUNT],
    /// The empty board's pools, negated.
    empty: Box<Stage>,
}

impl Field {
    pub(super) fn new() -> Self {
        let entries = vec![Views::ZERO; Sums::ENTRIES].into();
        let replaced = vec![(Cell::PASS, 0); Sums::ENTRIES].into();
        let mut stages = Vec::with_capacity(MAX_PLY + 2);
        stages.push(Stage::ZERO);
        Self {
            sums: Sums { entries, replaced, latest: [0; _] },
            ply: 0,
            stages,
            terms: None,
            crossings: [[0; 4]; _],
            empty: Box::new(Stage::ZERO),
        }
    }

    /// Starts afresh with `board`, which is at ply 0.
    #[inline(always)]
    pub(super) fn follow(&mut self, network: &Network, board: &Board) {
        debug_assert_eq!(board.ply(), 0);
        if self.terms != Some((board.rule(), board.size())) {
            self.prepare(network, board);
        }
        self.stages[0] = Stage { hash: board.hash(), ..*self.empty };
        for cell in board.vacant() {
            self.sums.entries[cell.index()] =
                self.stages[0].include(network, board, cell, i16::wrapping_add);
        }
        (self.sums.latest, self.ply) = (array::from_fn(|index| index as u16), 0);
    }

    #[cold]
    fn prepare(&mut self, network: &Network, board: &Board) {
        let empty = board.emptied();
        (self.terms, *self.empty) = (Some((board.rule(), board.size())), Stage::ZERO);
        for cell in empty.vacant() {
            self.crossings[cell.index()] = crossing(board.size(), cell);
            self.empty.include(network, &empty, cell, i16::wrapping_sub);
        }
    }

    /// Goes back to the last ply shared with `board`, then forward to its present one. Says whether
    /// that was any way at all.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, network: &Network, board: &Board) -> bool {
        let (newest, mut shared) = (self.ply, self.ply.min(board.ply()));
        while shared > 0 && board.hash_at(shared) != Some(self.stages[shared].hash) {
            shared -= 1;
        }
        let undone = &self.sums.replaced[self.stages[shared].sums..self.stages[newest].sums];
        for &(cell, previous) in undone.iter().rev() {
            self.sums.latest[cell.index()] = previous;
        }
        self.ply = shared;
        while self.ply < board.ply() {
            self.advance(network, board);
        }
        shared != newest || shared != board.ply()
    }

    /// The pool of the board, and the squares of its lines' pools.
    #[inline(always)]
    pub(super) fn pools(&self, kernels: impl Kernels) -> Span {
        let Stage { pool: Views([first, second]), lines, .. } = &self.stages[self.ply];
        Span([
            *first,
            *second,
            kernels
                .squares(lines[..self.terms.map_or(0, |(_, size)| line_count(size))].as_chunks().0),
        ])
    }

    /// Gives a vacant point's sums, and the sum of the positive parts of its lines' pools.
    #[inline(always)]
    pub(super) fn points(&self) -> impl Fn(Cell) -> Span {
        let lines = &self.stages[self.ply].lines;
        #[inline(always)]
        move |cell| {
            let (Views([first, second]), mut strands) = (*self.sums.of(cell), [0; _]);
            for line in self.crossings[cell.index()] {
                strands = zip(&strands, &lines[usize::from(line)], |sum, pool| {
                    sum.wrapping_add(pool.max(0))
                });
            }
            Span([first, second, shifted(strands, scale::CROSSING)])
        }
    }

    #[inline(always)]
    fn advance(&mut self, network: &Network, board: &Board) {
        let (played, changes) = board.move_at(self.ply);
        self.ply += 1;
        if self.ply == self.stages.len() {
            self.add_stage();
        }
        let [before, stage, ..] = &mut self.stages[self.ply - 1..] else { return };
        let count = line_count(board.size());
        stage.lines[..count].copy_from_slice(&before.lines[..count]);
        let (mut pool, through) = (before.pool, self.crossings[played.index()]);
        if played != Cell::PASS {
            let gain = Views::ZERO.gain_over(self.sums.of(played));
            pool = pool.zip(&gain, i16::wrapping_add);
            for (line, &shapes) in board.shapes(played).iter().enumerate() {
                let own = embed(network, line, shapes);
                stage.mix(
                    through[line],
                    &zip(gain.strands(), own.strands(), i16::wrapping_sub),
                    i16::wrapping_add,
                );
            }
        }
        let Sums { entries, replaced, latest } = &mut self.sums;
        let (earlier, fresh) = entries.split_at_mut(before.sums);
        let places = fresh.iter_mut().zip(&mut replaced[before.sums..]).zip(before.sums as u16..);
        let embeddings = &*network.embeddings;
        for (change, ((new, replaced), entry)) in changes.iter().zip(places) {
            let (line, cell) = (change.line(), change.cell);
            let previous = std::mem::replace(&mut latest[cell.index()], entry);
            *replaced = (cell, previous);
            let old = &earlier[usize::from(previous)];
            let now = &embeddings[change.after.number()][line / 2];
            let then = &embeddings[change.before.number()][line / 2];
            // Each vector is stored before the next is loaded, since narrow registers hold few of them.
            renew(&old.0[1], &step(now, then, 1), &mut new.0[1], &mut pool.0[1]);
            let strands = renew(&old.0[0], &step(now, then, 0), &mut new.0[0], &mut pool.0[0]);
            let crossing = &self.crossings[cell.index()];
            stage.mix(crossing[line ^ 1], &strands, i16::wrapping_add);
            stage.mix(crossing[line ^ 2], &strands, i16::wrapping_add);
            stage.mix(crossing[line ^ 3], &strands, i16::wrapping_add);
            let own = zip(&strands, &step(now, then, 2), i16::wrapping_add);
            stage.mix(crossing[line], &own, i16::wrapping_add);
        }
        (stage.pool, stage.sums) = (pool, before.sums + changes.len());
        stage.hash = board.hash_at(self.ply).unwrap_or_default();
    }

    #[cold]
    fn add_stage(&mut self) {
        self.stages.push(Stage::ZERO);
    }
}

/// What one vector of an embedding gains from `then` to `now`.
#[inline(always)]
fn step(now: &Span, then: &Span, part: usize) -> Lanes {
    zip(&now.0[part], &then.0[part], i16::wrapping_sub)
}

/// Makes `new` a `step` on from `old`. What its positive part gains is added to `pool`, and returned.
#[inline(always)]
fn renew(old: &Lanes, step: &Lanes, new: &mut Lanes, pool: &mut Lanes) -> Lanes {
    *new = zip(old, step, i16::wrapping_add);
    let gain = zip(new, old, gain);
    *pool = zip(pool, &gain, i16::wrapping_add);
    gain
}

/// What both colours' shapes on one line add.
#[inline(always)]
fn embed(network: &Network, line: usize, shapes: Shapes) -> &Span {
    &network.embeddings[shapes.number()][line / 2]
}
