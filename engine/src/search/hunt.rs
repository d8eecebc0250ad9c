//! A best-first search for a forced win by any moves, quiet ones included.
//!
//! Each position has a cost, which is the work that its proof seems to need: at first by the
//! network's value, and later by its cheapest attack or by all of its defences together. The work
//! goes to the cheapest attack and, against that, to the hardest defence. Costs only steer it: a
//! win counts once every legal defence has been answered.

#[cfg(test)]
mod tests;

use std::{cmp::Reverse, iter};

use gomoku_rules::Color;

use super::{Variation, worker::Worker};
use crate::{
    board::{ByHash, Cell, CellSet, Threat},
    network::Ranked,
    score::{self, MAX_PLY, Score},
};

type Cost = f32;
const WON: Cost = 0.0;
const FAILED: Cost = f32::INFINITY;
/// The cost of a position that has not been judged, because its move is forced or its last was idle.
const UNJUDGED: Cost = 1e-9;
const LEAST: Cost = 0.2;
/// An attacker with this value needs a cost of 1 more, which doubles with each fall by the next.
const WINNING: Score = 1000;
const FALL: f32 = 485.0;
/// The share of the attacker's upside that counts as value.
const HOPE: f32 = 0.65;
/// How many times as much an attack costs at first if it makes neither a three nor a four.
const QUIET: f32 = 4.0;
/// For each unlikely defence that waits, and for each node that an attacker has used in vain.
const PER_WAITING: Cost = 0.025;
const PER_NODE: Cost = 0.0003;
/// How far a logit may be below the likeliest's: for an attack, and for a defence that does not wait.
const ATTACK_DOUBT: i32 = 400;
const DEFENSE_DOUBT: i32 = 128;
/// The doubt that doubles the first cost of an attack, and that which halves a defence's.
const ATTACK_DOUBLING: f32 = 130.0;
const DEFENSE_HALVING: f32 = 74.0;
/// An attack is pursued until it costs this many times as much as the next.
const PATIENCE: f32 = 1.2;
/// A defence is judged before any other is pursued, unless it seems this many times easier.
const FAR_EASIER: f32 = 4.0;

#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    cost: Cost,
    is_new: bool,
}

/// A position that is not won.
#[derive(Default)]
struct Node {
    cost: Cost,
    /// The attacks, or the defences that still hold. `None` until they are needed.
    branches: Option<Vec<Branch>>,
    /// The other defences, the likeliest last.
    waiting: Vec<Cell>,
    /// The hash after the last defence that took a search, whose proof may serve the next.
    model: Option<u64>,
    longest: Win,
    nodes: u64,
}

#[derive(Clone, Copy, Default)]
struct Win {
    /// The attack, or the longest defence. `None` where the rest is plain.
    next: Option<Cell>,
    plies: usize,
}

pub(super) struct Hunt<'a> {
    worker: Worker<'a>,
    attacker: Color,
    first_moves: CellSet,
    nodes: ByHash<Node>,
    wins: ByHash<Win>,
    /// By cell, how often an attack there has won lately.
    merits: [u32; Cell::COUNT],
}

impl<'a> Hunt<'a> {
    /// For a win of the colour to move that starts with one of `first_moves`.
    pub(super) fn new(worker: Worker<'a>, first_moves: CellSet) -> Self {
        let (attacker, (nodes, wins)) = (worker.board.to_move(), Default::default());
        Self { worker, attacker, first_moves, nodes, wins, merits: [0; _] }
    }

    /// A win, which need not be the shortest. One that needs no search is passed over.
    pub(super) fn run(&mut self) -> Option<Variation> {
        self.visit(Cost::MAX);
        let mut board = self.worker.board.fork();
        let score = score::win_in(self.wins.get(&board.hash())?.plies);
        let next = || self.wins.get(&board.hash())?.next.inspect(|&cell| board.make(cell));
        let moves: Vec<_> = iter::from_fn(next).collect();
        self.first_moves.contains(*moves.first()?).then_some(Variation { score, moves })
    }

    /// Works on the position until it is settled, or costs as much as `limit`.
    fn visit(&mut self, limit: Cost) -> Cost {
        if let Some(cost) = self.settled() {
            return cost;
        }
        let hash = self.worker.board.hash();
        let mut node = match self.nodes.remove(&hash) {
            Some(node) => node,
            None if self.must_block() => Node { cost: UNJUDGED, ..Node::default() },
            None if self.is_attacking() && self.wins_by_fours() => return WON,
            None => Node { cost: self.first_cost(), ..Node::default() },
        };
        if node.cost < limit {
            let mut branches = node.branches.take().unwrap_or_else(|| self.open(&mut node));
            node.cost = match self.is_attacking() {
                true => self.attack(&mut node, &mut branches, limit),
                false => self.defend(&mut node, &mut branches, limit),
            };
            node.branches = Some(branches);
        }
        let cost = node.cost;
        if cost > WON {
            self.nodes.insert(hash, node);
        }
        cost
    }

    fn first_cost(&mut self) -> Cost {
        let guess = self.worker.memory.evaluator.guess(&self.worker.board);
        let (value, upside) = match self.is_attacking() {
            true => (guess.value, guess.upside),
            false => (-guess.value, guess.downside),
        };
        LEAST + doubled(((WINNING - value) as f32 - HOPE * upside as f32) / FALL)
    }

    /// The moves to begin with. A defender's others wait.
    fn open(&mut self, node: &mut Node) -> Vec<Branch> {
        let (forced, is_attacking) = (self.forced_moves(), self.is_attacking());
        let Worker { board, memory, .. } = &mut self.worker;
        let near = forced.unwrap_or_else(|| board.near_stones());
        let cells = if board.ply() == 0 { near & self.first_moves } else { near };
        if forced.is_some() && cells.len() <= 1 {
            let branch = |cell| Branch { cell, cost: node.cost, is_new: true };
            return board.legal_among(cells).into_iter().map(branch).collect();
        }
        let mut ranked = memory.evaluator.rank(board, cells);
        for move_ in ranked.iter_mut().filter(|_| is_attacking) {
            *move_ = move_.plus(9 * self.merits[move_.cell().index()].isqrt() as i32);
        }
        let top = ranked.iter().max().map_or(0, |top| top.logit());
        let (mut branches, mut unlikely) = (Vec::new(), Vec::new());
        for move_ in ranked {
            let (cell, doubt) = (move_.cell(), top - move_.logit());
            let threat = board.threat(cell, board.to_move());
            let is_likely = threat >= Threat::Four
                || if is_attacking {
                    doubt <= ATTACK_DOUBT
                } else {
                    forced.is_some() || doubt <= DEFENSE_DOUBT
                };
            if !is_likely {
                unlikely.extend((!is_attacking).then_some(move_));
            } else if board.is_legal(cell) {
                let kind = if threat == Threat::None { QUIET } else { 1.0 };
                let cost = match is_attacking {
                    true => node.cost * kind * doubled(doubt as f32 / ATTACK_DOUBLING),
                    false => LEAST + node.cost / doubled(doubt as f32 / DEFENSE_HALVING),
                };
                branches.push(Branch { cell, cost, is_new: true });
            }
        }
        if !is_attacking && forced.is_none() {
            unlikely.sort_unstable();
            node.waiting.extend(board.rule().allows_pass().then_some(Cell::PASS));
            node.waiting.extend(board.vacant() - near);
            node.waiting.extend(unlikely.into_iter().map(Ranked::cell));
        }
        branches
    }

    fn attack(&mut self, node: &mut Node, attacks: &mut [Branch], limit: Cost) -> Cost {
        loop {
            attacks.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            let cost_of = |rank: usize| attacks.get(rank).map_or(FAILED, |attack| attack.cost);
            let (wasted, start) = (node.nodes as f32 * PER_NODE, self.worker.budget.nodes());
            if cost_of(0) + wasted >= limit || self.worker.budget.is_spent() {
                return cost_of(0) + wasted;
            }
            let (cell, room) = (attacks[0].cell, (limit - wasted).min(cost_of(1) * PATIENCE));
            attacks[0].cost = self.pursue(attacks[0], room);
            node.nodes += self.worker.budget.nodes() - start;
            if let Some(win) = self.win_after(cell) {
                if attacks.len() > 1 {
                    self.merits.iter_mut().for_each(|merit| *merit -= *merit / 8);
                    self.merits[cell.index()] += 128;
                }
                return self.note(win);
            }
        }
    }

    fn defend(&mut self, node: &mut Node, defenses: &mut Vec<Branch>, limit: Cost) -> Cost {
        loop {
            defenses.sort_by_key(|defense| Reverse(defense.cost.to_bits()));
            let Some(&hardest) = defenses.first() else {
                let Some(cell) = node.waiting.pop() else { return self.note_loss(node.longest) };
                let is_legal = cell == Cell::PASS || self.worker.board.is_legal(cell);
                defenses.extend(is_legal.then_some(Branch { cell, cost: UNJUDGED, is_new: true }));
                continue;
            };
            let others = defenses[1..].iter().map(|defense| defense.cost).sum::<Cost>()
                + node.waiting.len() as f32 * PER_WAITING;
            let is_idle = hardest.is_new && hardest.cost == UNJUDGED;
            if (hardest.cost + others >= limit && !is_idle) || self.worker.budget.is_spent() {
                return hardest.cost + others;
            }
            let is_due = |next: &Branch| next.is_new && next.cost * FAR_EASIER >= hardest.cost;
            let index = defenses.iter().position(is_due).unwrap_or(0);
            let defense @ Branch { cell, is_new, .. } = defenses[index];
            let is_only = defenses.len() == 1 && node.waiting.is_empty();
            let model = node.model.filter(|_| is_new);
            if !model.is_some_and(|model| {
                self.after(cell, |hunt| hunt.copy(hunt.worker.board.hash() ^ model))
            }) {
                let cost = match is_new && !is_only {
                    true => self.after(cell, |hunt| hunt.visit(2.0 * UNJUDGED)),
                    false => self.pursue(defense, limit - others),
                };
                if cost > WON {
                    defenses[index] = Branch { cell, cost, is_new: false };
                    continue;
                }
                node.model = Some(self.worker.board.hash_after(cell));
            }
            node.longest = self.longer(node.longest, cell);
            defenses.swap_remove(index);
        }
    }

    /// The cost of `branch` after a visit that lasts until it has outgrown both `room` and itself.
    fn pursue(&mut self, branch: Branch, room: Cost) -> Cost {
        self.after(branch.cell, |hunt| hunt.visit(room.max(branch.cost) * 1.001))
    }

    /// Whether the threes and fours that won where the hash differs by `difference` win here too.
    fn copy(&mut self, difference: u64) -> bool {
        if let Some(cost) = self.settled() {
            return cost == WON;
        }
        if self.worker.budget.is_spent() {
            return false;
        }
        if self.is_attacking() {
            let model = self.wins.get(&(self.worker.board.hash() ^ difference)).copied();
            let cell = match self.must_block() {
                true => self.worker.board.blocks().into_iter().next(),
                false => model.and_then(|win| win.next),
            };
            if let Some(cell) = cell.filter(|&cell| self.worker.board.is_legal(cell))
                && self.after(cell, |hunt| hunt.copy(difference))
                && let Some(win) = self.win_after(cell)
            {
                return self.note(win) == WON;
            }
            return !self.must_block() && self.wins_by_fours();
        }
        let (Some(defenses), mut longest) = (self.forced_moves(), Win::default()) else {
            return false;
        };
        for cell in self.worker.board.legal_among(defenses) {
            if !self.after(cell, |hunt| hunt.copy(difference)) {
                return false;
            }
            longest = self.longer(longest, cell);
        }
        self.note_loss(longest) == WON
    }

    /// The cost of a position that needs no work.
    fn settled(&mut self) -> Option<Cost> {
        if self.wins.contains_key(&self.worker.board.hash()) {
            return Some(WON);
        }
        match self.worker.plain_result() {
            Some(score) if self.is_attacking() && score::is_win(score) => {
                Some(self.note_score(None, score))
            }
            Some(_) => Some(FAILED),
            None => (self.worker.board.ply() >= MAX_PLY).then_some(FAILED),
        }
    }

    fn wins_by_fours(&mut self) -> bool {
        let win = self.worker.quick_fours();
        win.is_some_and(|(four, score)| self.note_score(Some(four), score) == WON)
    }

    fn note(&mut self, win: Win) -> Cost {
        self.wins.insert(self.worker.board.hash(), win);
        WON
    }

    fn note_score(&mut self, next: Option<Cell>, score: Score) -> Cost {
        self.note(Win { next, plies: (score::FIVE - score) as usize - self.worker.board.ply() })
    }

    /// Every defence has lost. One that was never listed loses to the threat on the board.
    fn note_loss(&mut self, longest: Win) -> Cost {
        let unlisted = if self.must_block() { 2 } else { 4 };
        self.note(Win { plies: longest.plies.max(unlisted), ..longest })
    }

    fn win_after(&self, cell: Cell) -> Option<Win> {
        let rest = self.wins.get(&self.worker.board.hash_after(cell))?;
        Some(Win { next: Some(cell), plies: rest.plies + 1 })
    }

    fn longer(&self, longest: Win, defense: Cell) -> Win {
        self.win_after(defense).filter(|win| win.plies > longest.plies).unwrap_or(longest)
    }

    /// The moves that a four or an open three leaves. Some may be forbidden.
    fn forced_moves(&mut self) -> Option<CellSet> {
        match self.must_block() {
            true => Some(self.worker.board.blocks()),
            false => self.worker.board.defenses(),
        }
    }

    fn must_block(&self) -> bool {
        self.worker.board.can_make(self.worker.board.to_move().other(), Threat::Five)
    }

    fn is_attacking(&self) -> bool {
        self.worker.board.to_move() == self.attacker
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.worker.budget.count_node();
        self.worker.board.make(cell);
        let seen = look(self);
        self.worker.board.unmake();
        seen
    }
}

/// About 2 to the power of `times`. Unlike `exp2`, it is the same on every machine.
fn doubled(times: f32) -> f32 {
    let whole = times.floor().clamp(-30.0, 30.0);
    (1_u64 << (whole + 30.0) as u32) as f32 / (1 << 30) as f32 * (1.0 + times - times.floor())
}
