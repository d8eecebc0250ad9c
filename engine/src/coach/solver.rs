//! Forced wins: finding the shortest, and playing it out against any defence.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use gomoku_rules::{Color, Game, Move, Point};
use web_time::Instant;

use super::{
    forcing::{self, Means, Moves, Standing, after},
    prover::{ANY_LENGTH, Finding, Prover, Wins},
};
use crate::{
    board::{Board, Cell, CellSet, Threat},
    search::Limits,
};

/// The most nodes for each of the two quick looks that come before the open-ended search.
const QUICK_LOOK: u64 = 400_000;
/// The most nodes for finding again a win by fours that a whole proof rests on.
const FOURS_AGAIN: u64 = 200_000;
/// Wins up to this length are looked for one length at a time.
const SHORT_WIN: Moves = 6;

/// How long the solver may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// This many positions, which gives the same answer on every machine.
    Nodes(u64),
    /// This much time.
    Time(Duration),
}

impl Effort {
    /// For work that starts now.
    pub(super) fn limits(self) -> Limits {
        match self {
            Self::Nodes(nodes) => Limits::nodes(nodes),
            Self::Time(time) => {
                Limits { deadline: Instant::now().checked_add(time), ..Limits::default() }
            }
        }
    }
}

/// Whether the colour to move has a forced win of the kind asked for.
#[derive(Clone, Debug)]
pub enum Solution {
    /// It has.
    Win(Proof),
    /// It has not: every such attack was tried.
    NoneExists,
    /// The effort ran out, or the search was stopped.
    NoneFound,
}

/// A forced win, with the answer to every defence.
#[derive(Clone)]
pub struct Proof {
    attacker: Color,
    means: Means,
    moves: Moves,
    is_shortest: bool,
    wins: Arc<Wins>,
    /// In a whole proof, all that comes before the fours. `wins` then has only some of those.
    branches: Option<Arc<Branches>>,
}

/// By the hash of a position, its moves, each with the attacker's moves that it leaves.
#[derive(Default)]
pub(super) struct Branches {
    pub(super) attacks: HashMap<u64, (Cell, Moves)>,
    /// The longest is first. Any reply that is left out loses to fours.
    pub(super) defenses: HashMap<u64, Vec<(Cell, Moves)>>,
}

/// Looks for the shortest forced win by `means` for the colour to move.
pub fn solve(game: &Game, means: Means, effort: Effort, stop: &AtomicBool) -> Solution {
    if game.outcome().is_some() {
        return Solution::NoneExists;
    }
    let Limits { nodes, deadline, .. } = effort.limits();
    let (board, attacker) = (&mut Board::of(game), game.to_move());
    let mut prover = Prover::new(attacker, means, nodes.unwrap_or(u64::MAX), stop);
    prover.deadline = deadline;
    match prover.find(board) {
        Finding::Win(_) => {
            let (moves, is_shortest) = prover.shorten(board);
            prover.main_line(board);
            let wins = Arc::new(prover.wins);
            Solution::Win(Proof { attacker, means, moves, is_shortest, wins, branches: None })
        }
        Finding::NoWin => Solution::NoneExists,
        Finding::Unknown => Solution::NoneFound,
    }
}

/// Looks for any win of `attacker`'s in at most `within` moves, whichever colour is to move.
pub fn solve_within(
    game: &Game,
    attacker: Color,
    means: Means,
    within: Moves,
    nodes: u64,
) -> Solution {
    let stop = AtomicBool::new(false);
    let mut prover = Prover::new(attacker, means, nodes, &stop);
    match prover.prove(&mut Board::of(game), within) {
        Finding::Win(moves) => Solution::Win(Proof {
            attacker,
            means,
            moves,
            is_shortest: false,
            wins: Arc::new(prover.wins),
            branches: None,
        }),
        Finding::NoWin => Solution::NoneExists,
        Finding::Unknown => Solution::NoneFound,
    }
}

impl Proof {
    pub(super) fn whole(attacker: Color, moves: Moves, wins: Wins, branches: Branches) -> Self {
        // A win in two would have been found, and one in three needs no more to be the shortest.
        let (is_shortest, branches) = (moves <= 3, Some(Arc::new(branches)));
        Self { attacker, means: Means::Fours, moves, is_shortest, wins: Arc::new(wins), branches }
    }

    /// The colour that wins.
    pub fn attacker(&self) -> Color {
        self.attacker
    }

    /// The length of the win against the longest defence.
    pub fn moves(&self) -> usize {
        self.moves.into()
    }

    /// Whether a shorter win of this kind has been ruled out.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// The attacker's next move and the most moves that it still needs, in a position that was
    /// reached by following this proof against any defence.
    pub fn attack(&self, game: &Game) -> Option<(Point, usize)> {
        let (cell, moves) = self.guide().attack(&mut self.board(game, self.attacker)?)?;
        Some((cell.point()?, moves.into()))
    }

    /// The defences that put up a fight, with the attacker's moves that each leaves, longest
    /// first. There are none against a threat that cannot be met.
    pub fn defenses(&self, game: &Game) -> Vec<(Point, usize)> {
        let board = self.board(game, self.attacker.other());
        let defenses = board.map(|mut board| self.guide().defenses(&mut board)).unwrap_or_default();
        defenses
            .into_iter()
            .filter_map(|(cell, moves)| Some((cell.point()?, moves.into())))
            .collect()
    }

    /// Play from `game` to the five, against the longest defence.
    pub fn line(&self, game: &Game) -> Vec<Move> {
        let Some(mut board) = self.board(game, game.to_move()) else { return Vec::new() };
        play_out(&mut board, |board| self.guide().next(board))
    }

    fn board(&self, game: &Game, to_move: Color) -> Option<Board> {
        (game.outcome().is_none() && game.to_move() == to_move).then(|| Board::of(game))
    }

    pub(super) fn guide(&self) -> Guide<'_> {
        let branches = self.branches.as_deref();
        Guide { attacker: self.attacker, means: self.means, wins: &self.wins, branches }
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} wins in {}", self.attacker, self.moves)
    }
}

/// Reads moves off the wins that have been proved.
pub(super) struct Guide<'a> {
    pub(super) attacker: Color,
    means: Means,
    wins: &'a Wins,
    branches: Option<&'a Branches>,
}

impl Guide<'_> {
    pub(super) fn next(&self, board: &mut Board) -> Option<Cell> {
        if board.to_move() == self.attacker {
            return Some(self.attack(board)?.0);
        }
        match self.defenses(board).first() {
            Some(&(longest, _)) => Some(longest),
            None => matches!(forcing::defenses(board, Means::ThreesAndFours), Standing::Won(_))
                .then(|| last_gasp(board)),
        }
    }

    pub(super) fn attack(&self, board: &mut Board) -> Option<(Cell, Moves)> {
        if let Some(branches) = self.branches {
            if let Some(&attack) = branches.attacks.get(&board.hash()) {
                return Some(attack);
            }
            if !self.wins.contains_key(&board.hash()) {
                let never = AtomicBool::new(false);
                let mut prover = Prover::new(self.attacker, Means::Fours, FOURS_AGAIN, &never);
                let Finding::Win(_) = prover.prove(board, ANY_LENGTH) else { return None };
                prover.shorten(board);
                return prover.guide().attack(board);
            }
        }
        match forcing::attacks(board, self.means) {
            Standing::Won(1) => Some((board.five(self.attacker)?, 1)),
            Standing::Won(moves) => Some((forcing::unstoppable_four(board)?, moves)),
            Standing::Open(cells) => {
                let (cell, rest) = self.lengths(board, cells).min_by_key(|&(_, rest)| rest)?;
                Some((cell, rest + 1))
            }
            Standing::Failed => None,
        }
    }

    pub(super) fn defenses(&self, board: &mut Board) -> Vec<(Cell, Moves)> {
        if let Some(listed) = self.branches.and_then(|all| all.defenses.get(&board.hash())) {
            return listed.clone();
        }
        let Standing::Open(cells) = forcing::defenses(board, self.means) else { return Vec::new() };
        let length = |cell| match self.wins.get(&board.hash_after(cell)) {
            Some(&moves) => Some((cell, moves)),
            None if self.branches.is_none() => None,
            None => Some((cell, after(board, cell, |board| self.attack(board))?.1)),
        };
        let mut defenses: Vec<_> = cells.into_iter().filter_map(length).collect();
        let is_four = |cell| board.threat(cell, board.to_move()) >= Threat::Four;
        defenses.sort_by_key(|&(cell, moves)| (Moves::MAX - moves, is_four(cell)));
        defenses
    }

    fn lengths(&self, board: &Board, cells: CellSet) -> impl Iterator<Item = (Cell, Moves)> {
        cells.into_iter().filter_map(|cell| Some((cell, *self.wins.get(&board.hash_after(cell))?)))
    }
}

/// What a person would play against threats that cannot all be met.
fn last_gasp(board: &mut Board) -> Cell {
    let cells = match board.can_make(board.to_move().other(), Threat::Five) {
        true => board.urgent_moves(),
        false => CellSet::from_iter(forcing::threatened_four(board)),
    };
    let mut cells = board.legal_among(cells).into_iter();
    cells.next().or_else(|| board.plausible_moves().into_iter().next()).unwrap_or(Cell::PASS)
}

/// The moves that `next` gives, up to a five. The board is left as it was.
fn play_out(board: &mut Board, mut next: impl FnMut(&mut Board) -> Option<Cell>) -> Vec<Move> {
    let (start, mut line) = (board.ply(), Vec::new());
    while let Some(cell) = next(board) {
        line.push(cell.to_move());
        if board.threat(cell, board.to_move()) == Threat::Five {
            break;
        }
        board.make(cell);
    }
    (start..board.ply()).for_each(|_| board.unmake());
    line
}

impl Prover<'_> {
    pub(super) fn guide(&self) -> Guide<'_> {
        Guide { attacker: self.attacker, means: self.means, wins: &self.wins, branches: None }
    }

    /// Any win, with a short one or one by fours the likeliest to be found first.
    pub(super) fn find(&mut self, board: &mut Board) -> Finding {
        let share = QUICK_LOOK.min(self.last_node.saturating_sub(self.nodes) / 3);
        let is_win = |finding: &Finding| matches!(finding, Finding::Win(_));
        let short = |prover: &mut Self| {
            let findings = (1..=SHORT_WIN).map(|moves| prover.prove(board, moves));
            findings.take_while(|&finding| finding != Finding::Unknown).find(is_win)
        };
        if let Some(win) = self.with_at_most(share, short) {
            return win;
        }
        let means = std::mem::replace(&mut self.means, Means::Fours);
        self.with_at_most(share, |prover| prover.prove(board, ANY_LENGTH));
        self.means = means;
        self.prove(board, ANY_LENGTH)
    }

    /// Shortens the win that has been proved here. Gives its length, and whether that is the least.
    pub(super) fn shorten(&mut self, board: &mut Board) -> (Moves, bool) {
        let mut length = self.wins.get(&board.hash()).copied().unwrap_or(ANY_LENGTH);
        loop {
            match self.prove(board, length - 1) {
                Finding::Win(shorter) => length = shorter,
                finding => return (length, finding == Finding::NoWin),
            }
        }
    }

    /// The quickest attack against the longest defence, as far as the budget can tell them.
    pub(super) fn main_line(&mut self, board: &mut Board) -> Vec<Move> {
        play_out(board, |board| {
            if board.to_move() != self.attacker
                && let Standing::Open(cells) = forcing::defenses(board, self.means)
            {
                for cell in cells {
                    after(board, cell, |board| self.shorten(board));
                }
            }
            self.guide().next(board)
        })
    }

    /// With the defender to move and under no direct threat: the longest line and the length of
    /// the win, if every reply allows one.
    pub(super) fn against_every_reply(&mut self, board: &mut Board) -> Option<(Moves, Vec<Move>)> {
        if board.can_make(board.to_move(), Threat::Five) || board.is_full() {
            return None;
        }
        let near = board.plausible_moves();
        let far = board.legal_among(board.vacant() - near);
        let mut replies = Vec::new();
        for cell in [Cell::PASS].into_iter().chain(near).chain(far) {
            let Finding::Win(moves) = after(board, cell, |board| self.find(board)) else {
                return None;
            };
            replies.push((moves, cell));
        }
        replies.retain(|&(_, cell)| cell != Cell::PASS || near.is_empty());
        replies.sort_by_key(|&(moves, _)| Moves::MAX - moves);
        let mut longest = (0, Cell::PASS);
        for (at_most, cell) in replies {
            if at_most > longest.0 {
                let (moves, _) = after(board, cell, |board| self.shorten(board));
                longest = if moves > longest.0 { (moves, cell) } else { longest };
            }
        }
        let (moves, cell) = longest;
        let rest = after(board, cell, |board| self.main_line(board));
        Some((moves, [cell.to_move()].into_iter().chain(rest).collect()))
    }
}
