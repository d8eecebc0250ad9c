//! Depth-first proof-number search over forcing moves. It uses no evaluation.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_rules::Color;
use web_time::Instant;

use super::forcing::{self, Means, Moves, Standing, after};
use crate::board::{Board, Cell, CellSet, Threat};

/// No limit on the length of a win.
pub(super) const ANY_LENGTH: Moves = Moves::MAX;

/// By the hash of a position, the length of the quickest win that has been proved from it.
pub(super) type Wins = HashMap<u64, Moves, BuildHasherDefault<AlreadyHashed>>;

#[derive(Default)]
pub(super) struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Win(Moves),
    NoWin,
    /// The budget ran out.
    Unknown,
}

/// The work that seems to be left to show that the colour to move succeeds, or that it fails.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Work {
    to_succeed: u16,
    to_fail: u16,
}

impl Work {
    const ENDLESS: u16 = u16::MAX;
    const SUCCEEDED: Self = Self { to_succeed: 0, to_fail: Self::ENDLESS };
    const FAILED: Self = Self { to_succeed: Self::ENDLESS, to_fail: 0 };
    const UNLIMITED: Self = Self { to_succeed: Self::ENDLESS, to_fail: Self::ENDLESS };

    const fn settled(mover_succeeds: bool) -> Self {
        if mover_succeeds { Self::SUCCEEDED } else { Self::FAILED }
    }
}

/// What is known of a position that is not proved won within `within`.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    work: Work,
    within: Moves,
}

pub(super) struct Prover<'a> {
    pub(super) attacker: Color,
    /// May be narrowed for a while: wins that are found then still hold afterwards.
    pub(super) means: Means,
    pub(super) wins: Wins,
    pub(super) nodes: u64,
    /// The count of nodes at which to give up.
    pub(super) last_node: u64,
    pub(super) deadline: Option<Instant>,
    /// How the hash differs from that of a similar position, whose winning attacks are tried first.
    pub(super) to_similar: Option<u64>,
    stop: &'a AtomicBool,
    is_interrupted: bool,
    slots: Vec<Slot>,
}

impl<'a> Prover<'a> {
    const FEWEST_SLOTS: usize = 1 << 8;
    const MOST_SLOTS: usize = 1 << 21;
    const NODES_BETWEEN_CHECKS: u64 = 128;
    /// How much more work an attack seems to need if another one won in the similar position.
    const DETOUR: u16 = 200;

    pub(super) fn new(attacker: Color, means: Means, nodes: u64, stop: &'a AtomicBool) -> Self {
        Self {
            attacker,
            means,
            wins: Wins::default(),
            nodes: 0,
            last_node: nodes,
            deadline: None,
            to_similar: None,
            stop,
            is_interrupted: false,
            slots: vec![Slot::default(); Self::FEWEST_SLOTS],
        }
    }

    /// Whether the attacker wins in at most `within` moves, whichever colour is to move.
    pub(super) fn prove(&mut self, board: &mut Board, within: Moves) -> Finding {
        let (hash, is_attacking) = (board.hash(), board.to_move() == self.attacker);
        let refuted = Work::settled(!is_attacking);
        let work = match self.recall(hash, within, is_attacking) {
            Some(work @ (Work::SUCCEEDED | Work::FAILED)) => work,
            _ => self.visit(board, within, Work::UNLIMITED),
        };
        match self.wins.get(&hash) {
            Some(&moves) if moves <= within => Finding::Win(moves),
            _ if work == refuted => Finding::NoWin,
            _ => Finding::Unknown,
        }
    }

    /// Runs `search` on no more than `nodes` of the budget.
    pub(super) fn with_at_most<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let last_node = self.last_node;
        self.last_node = last_node.min(self.nodes.saturating_add(nodes));
        let found = search(self);
        self.last_node = last_node;
        found
    }

    fn is_spent(&self) -> bool {
        self.is_interrupted || self.nodes >= self.last_node
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_CHECKS) {
            self.is_interrupted |= self.stop.load(Relaxed)
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            // Most searches are tiny. In a doubled table each slot is in one of its two copies.
            if 2 * self.nodes >= self.slots.len() as u64 && self.slots.len() < Self::MOST_SLOTS {
                self.slots.extend_from_within(..);
            }
        }
    }

    /// Works on a position until it is settled, or seems to need as much work as `limit`.
    fn visit(&mut self, board: &mut Board, within: Moves, limit: Work) -> Work {
        self.count_node();
        let (hash, is_attacking) = (board.hash(), board.to_move() == self.attacker);
        // Threes cannot make a win in two, and are costly to list.
        let means = if is_attacking && within <= 2 { Means::Fours } else { self.means };
        let standing = match is_attacking {
            true => forcing::attacks(board, means),
            false => forcing::defenses(board, means),
        };
        let is_free = is_attacking && !board.can_make(self.attacker.other(), Threat::Five);
        let work = match standing {
            Standing::Won(moves) if moves <= within => {
                self.wins.insert(hash, moves);
                return Work::settled(is_attacking);
            }
            Standing::Open(cells) if within >= 2 + Moves::from(is_free) => {
                let work = self.visit_moves(board, cells, within, limit);
                if work == Work::settled(is_attacking) {
                    self.note_win(board, cells);
                    return work;
                }
                work
            }
            _ => Work::settled(!is_attacking),
        };
        let (index, key) = self.place(hash);
        self.slots[index] = Slot { key, work, within };
        work
    }

    fn visit_moves(
        &mut self,
        board: &mut Board,
        cells: CellSet,
        within: Moves,
        limit: Work,
    ) -> Work {
        let is_attacking = board.to_move() == self.attacker;
        let rest = within - Moves::from(is_attacking && within != ANY_LENGTH);
        let won_there = |cell| {
            self.to_similar
                .is_some_and(|step| self.wins.contains_key(&(board.hash_after(cell) ^ step)))
        };
        let is_led = is_attacking && self.to_similar.is_some() && cells.into_iter().any(won_there);
        let start = |cell| {
            let known = self.recall(board.hash_after(cell), rest, !is_attacking);
            let guess = || {
                let guess = first_guess(board, cell, is_attacking);
                let detour = if is_led && !won_there(cell) { Self::DETOUR } else { 0 };
                Work { to_fail: guess.to_fail + detour, ..guess }
            };
            (cell, known.unwrap_or_else(guess))
        };
        let mut moves: Vec<(Cell, Work)> = cells.into_iter().map(start).collect();
        loop {
            moves.retain(|&(_, work)| work != Work::SUCCEEDED);
            let Some(Choice { index, work, runner_up }) = choose(&moves) else {
                return Work::FAILED;
            };
            if work.to_succeed == 0 {
                return Work::SUCCEEDED;
            }
            if work.to_succeed >= limit.to_succeed
                || work.to_fail >= limit.to_fail
                || self.is_spent()
            {
                return work;
            }
            // Staying a little past the runner-up saves much switching back and forth.
            let patience = runner_up.saturating_add(runner_up / 4 + 1);
            let limit = Work {
                to_succeed: limit.to_fail - (moves.len() as u16 - 1),
                to_fail: limit.to_succeed.min(patience),
            };
            moves[index].1 = after(board, moves[index].0, |board| self.visit(board, rest, limit));
        }
    }

    fn note_win(&mut self, board: &Board, cells: CellSet) {
        let lengths = cells.into_iter().filter_map(|cell| self.wins.get(&board.hash_after(cell)));
        let moves = match board.to_move() == self.attacker {
            true => lengths.min().map(|rest| rest + 1),
            false => lengths.max().copied(),
        };
        self.wins.extend(moves.map(|moves| (board.hash(), moves)));
    }

    fn recall(&self, hash: u64, within: Moves, is_attacking: bool) -> Option<Work> {
        let (index, key) = self.place(hash);
        let slot = self.slots[index];
        if slot.key == key && slot.within >= within && slot.work == Work::settled(!is_attacking) {
            return Some(slot.work);
        }
        if self.wins.get(&hash).is_some_and(|&moves| moves <= within) {
            return Some(Work::settled(is_attacking));
        }
        (slot.key == key && slot.within == within).then_some(slot.work)
    }

    fn place(&self, hash: u64) -> (usize, u64) {
        let key = if self.means == Means::Fours { !hash } else { hash };
        (key as usize & (self.slots.len() - 1), key)
    }
}

/// The most promising move of a position, and the work that the position needs.
struct Choice {
    index: usize,
    work: Work,
    /// The work to succeed by the second most promising move.
    runner_up: u16,
}

fn choose(moves: &[(Cell, Work)]) -> Option<Choice> {
    let (index, (_, best)) = moves.iter().enumerate().min_by_key(|(_, (_, work))| work.to_fail)?;
    let others = moves.iter().enumerate().filter(|&(other, _)| other != index);
    let runner_up = others.map(|(_, (_, work))| work.to_fail).min().unwrap_or(Work::ENDLESS);
    // Threats can be played in many orders, so a sum would count the same work many times.
    let hardest = moves.iter().map(|(_, work)| work.to_succeed).max()?;
    let to_fail = hardest.saturating_add(moves.len() as u16 - 1).min(Work::ENDLESS - 1);
    Some(Choice { index, work: Work { to_succeed: best.to_fail, to_fail }, runner_up })
}

/// For the position after a move that has not been looked at.
fn first_guess(board: &Board, cell: Cell, is_attack: bool) -> Work {
    let to_fail = match board.threat(cell, board.to_move()) {
        threat if !is_attack => 1 + u16::from(threat == Threat::None),
        Threat::Five | Threat::OpenFour | Threat::FourThree | Threat::DoubleThree => 1,
        Threat::FourPlus => 2,
        Threat::Four | Threat::OpenThree => 3,
        Threat::None => 4,
    };
    Work { to_succeed: 1, to_fail }
}
