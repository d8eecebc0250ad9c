//! One opinion of a position from the solver and the search together. It depends only on the
//! position, the budget and the proofs that it is given.

use std::{iter, sync::atomic::AtomicBool};

use gomoku_rules::{Color, Game, Move, Outcome, Win};

use super::{
    Means, Outlook,
    forcing::after,
    line::{NODES_PER_PLY, whole_line},
    prover::{Finding, Prover},
};
use crate::{
    board::{Board, Cell, CellSet},
    search::{Limits, Proofs, Request, Searcher},
};

const TABLE_BYTES_PER_NODE: usize = 16;
const MOST_TABLE_BYTES: usize = 256 << 20;
/// The solver gets this fraction of the search's nodes, each of which costs it more.
const SOLVER_SHARE: u64 = 3;
/// How long a search that has a proof looks for a quicker win, or a slower loss.
const ITERATIONS_AFTER_PROOF: u32 = 4;
/// How many other moves may turn out to lose before a position counts as hopeless.
const ALTERNATIVES: usize = 3;
/// Below this chance, in thousandths, a position gets `LAST_LOOK` times the nodes to prove it lost.
const LOOKS_LOST: u16 = 200;
const LAST_LOOK: u64 = 5;

/// The outlook of the colour to move, and the play that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Appraisal {
    pub(super) outlook: Outlook,
    /// Empty if the game is over.
    pub(super) line: Vec<Move>,
    /// The rounds of deepening behind an estimate.
    pub(super) depth: u32,
}

impl Appraisal {
    /// One that no deeper search would change.
    pub(super) fn certain(outlook: Outlook, line: Vec<Move>) -> Self {
        Self { outlook, line, depth: u32::MAX }
    }

    /// The appraisal of the move that led to this position.
    pub(super) fn reached_by(&self, played: Move) -> Self {
        let line = iter::once(played).chain(self.line.iter().copied()).collect();
        Self { outlook: self.outlook.for_last_mover(), line, depth: self.depth.saturating_add(1) }
    }

    pub(super) fn starts_with(&self, played: Move) -> bool {
        self.line.first() == Some(&played)
    }
}

/// Appraises positions on one thread. What it says after `stop` is set means nothing.
#[derive(Clone, Copy)]
pub(super) struct Appraiser<'a> {
    /// For each search.
    pub(super) nodes: u64,
    pub(super) stop: &'a AtomicBool,
    /// What its searches take on trust.
    pub(super) proofs: Option<&'a Proofs>,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { nodes, stop, proofs: None }
    }

    pub(super) fn appraise(self, game: &Game) -> Appraisal {
        match game.outcome() {
            Some(Outcome::Won(_, Win::Five)) => Appraisal::certain(Outlook::Loses(0), Vec::new()),
            Some(_) => Appraisal::certain(Outlook::EVEN, Vec::new()),
            None => self.appraise_board(&mut Board::of(game)),
        }
    }

    /// As [`Appraiser::appraise`], and tries much harder to prove that a bad position is lost:
    /// the move before is blamed for missing a win unless that succeeds.
    pub(super) fn appraise_for_loss(self, game: &Game) -> Appraisal {
        let appraisal = self.appraise(game);
        if game.outcome().is_some() || !matches!(appraisal.outlook, Outlook::Chance(..500)) {
            return appraisal;
        }
        let deep_search = || {
            let deep = Self { nodes: LAST_LOOK * self.nodes, ..self };
            let found = deep.search(&Board::of(game), None);
            found.filter(|found| found.outlook.is_loss())
        };
        let looks_lost = matches!(appraisal.outlook, Outlook::Chance(..LOOKS_LOST));
        let lost = self.lost_after_every_reply(game, &appraisal);
        lost.or_else(|| looks_lost.then(deep_search)?).unwrap_or(appraisal)
    }

    /// The solver's proof against a move that makes no direct threat.
    fn lost_after_every_reply(self, game: &Game, appraisal: &Appraisal) -> Option<Appraisal> {
        let attacker = game.to_move().other();
        let mut prover = Prover::new(attacker, Means::ThreesAndFours, 2 * self.nodes, self.stop);
        let board = &mut Board::of(game);
        // The search's defence is the likeliest to hold, and to save trying the rest.
        let defense = appraisal.line.first().map_or(Cell::PASS, |&defense| defense.into());
        let first_try = |prover: &mut Prover<'_>| after(board, defense, |board| prover.find(board));
        let Finding::Win(_) = prover.with_at_most(self.nodes / 2, first_try) else {
            return None;
        };
        let lost = |(moves, line)| Appraisal::certain(Outlook::Loses(moves), line);
        prover.against_every_reply(board).map(lost)
    }

    /// The best move but `played`, judged by the position after it. `None` if there is no other.
    pub(super) fn best_other_than(self, game: &Game, played: Move) -> Option<Appraisal> {
        let board = &mut Board::of(game);
        let mut others = board.sensible_moves();
        others.remove(played.into());
        let mut longest: Option<Appraisal> = None;
        let chooser = Self { nodes: self.nodes / 2, ..self };
        for _ in 0..ALTERNATIVES {
            let Some(found) = chooser.search(board, Some(others)) else { return longest };
            let (first, mut next) = (found.line[0], game.clone());
            next.play(first).ok()?;
            let found = match found.outlook {
                Outlook::Chance(_) => self.appraise(&next).reached_by(first),
                Outlook::Wins(_) => return Some(found),
                Outlook::Loses(_) => return longer(longest, found),
            };
            if !found.outlook.is_loss() {
                return Some(found);
            }
            others.remove(first.into());
            longest = longer(longest, found);
        }
        let hopeless = |found| Appraisal { outlook: Outlook::HOPELESS, ..found };
        if others.is_empty() { longest } else { longest.map(hopeless) }
    }

    /// The best move but `played`, by one search that spends all its nodes on choosing.
    pub(super) fn search_other_than(self, game: &Game, played: Move) -> Option<Appraisal> {
        let board = &mut Board::of(game);
        let mut others = board.sensible_moves();
        others.remove(played.into());
        self.search(board, Some(others))
    }

    /// Whether the move that `found` only estimates proves to lose.
    pub(super) fn refutes(self, game: &Game, found: &Appraisal) -> bool {
        let mut next = game.clone();
        !found.outlook.is_proven()
            && next.play(found.line[0]).is_ok()
            && self.appraise(&next).outlook.is_win()
    }

    /// `found` with its line played on to `length` moves. A search that runs out of nodes may leave
    /// no more than its first move.
    pub(super) fn lengthened(self, game: &Game, mut found: Appraisal, length: usize) -> Appraisal {
        let (mut game, quick) = (game.clone(), Self { nodes: NODES_PER_PLY, ..self });
        for ply in 0..length {
            if ply == found.line.len() && matches!(found.outlook, Outlook::Chance(_)) {
                let next = quick.search(&Board::of(&game), None);
                found.line.extend(next.and_then(|next| next.line.first().copied()));
            }
            let is_played = found.line.get(ply).is_some_and(|&played| game.play(played).is_ok());
            if !is_played || game.outcome().is_some() {
                break;
            }
        }
        found
    }

    fn appraise_board(self, board: &mut Board) -> Appraisal {
        let own = board.to_move();
        let solved = self.solve(board, own).or_else(|| self.solve(board, own.other()));
        if let Some((appraisal, true)) = solved {
            return appraisal;
        }
        match (solved, self.search(board, None)) {
            (Some((solved, _)), Some(searched)) if is_quicker(searched.outlook, solved.outlook) => {
                searched
            }
            (Some((solved, _)), _) => solved,
            (None, Some(searched)) => searched,
            (None, None) => Appraisal::certain(Outlook::EVEN, vec![Move::Pass]),
        }
    }

    /// A forced win for `attacker`, and whether it is the shortest.
    fn solve(self, board: &mut Board, attacker: Color) -> Option<(Appraisal, bool)> {
        let nodes = self.nodes / SOLVER_SHARE;
        let mut prover = Prover::new(attacker, Means::ThreesAndFours, nodes, self.stop);
        let Finding::Win(_) = prover.find(board) else { return None };
        prover.last_node = prover.nodes + nodes;
        let (moves, is_shortest) = prover.shorten(board);
        let outlook =
            if attacker == board.to_move() { Outlook::Wins(moves) } else { Outlook::Loses(moves) };
        Some((Appraisal::certain(outlook, prover.main_line(board)), is_shortest))
    }

    /// `None` if there is no legal stone to choose.
    fn search(self, board: &Board, moves: Option<CellSet>) -> Option<Appraisal> {
        let request = Request {
            moves,
            stop_when_plain: false,
            distrusts_moves: true,
            iterations_after_proof: Some(ITERATIONS_AFTER_PROOF),
            ..Request::new(Limits::nodes(self.nodes))
        };
        let bytes = (self.nodes as usize).saturating_mul(TABLE_BYTES_PER_NODE);
        let mut searcher = Searcher::new(bytes.min(MOST_TABLE_BYTES));
        searcher.set_proofs(self.proofs.cloned().unwrap_or_default());
        let report = searcher.search(board, &request, self.stop, &mut |_| {});
        let best = report.lines.first()?;
        let line = whole_line(board, best, &mut searcher, self.stop);
        Some(Appraisal {
            outlook: Outlook::of(best.score, board.rule()),
            line,
            depth: report.depth,
        })
    }
}

fn longer(known: Option<Appraisal>, found: Appraisal) -> Option<Appraisal> {
    known.into_iter().chain([found]).max_by_key(|appraisal| appraisal.outlook)
}

fn is_quicker(outlook: Outlook, than: Outlook) -> bool {
    match (outlook, than) {
        (Outlook::Wins(a), Outlook::Wins(b)) | (Outlook::Loses(a), Outlook::Loses(b)) => a < b,
        _ => false,
    }
}
