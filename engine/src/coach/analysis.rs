//! Live analysis: the best few moves of a position, and a value for every point worth a look.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Game, Move, Point};

use super::Outlook;
use crate::{
    board::{Board, CellSet},
    search::{Limits, Report, Request, Searcher},
};

const CANDIDATES: usize = 5;
const TABLE_BYTES: usize = 32 << 20;
/// For the first answer, which should come at once.
const FIRST_NODES: u64 = 20_000;
const NODES_PER_POINT: u64 = 2_000;

/// What is known of a position so far. Outlooks are those of the colour to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best few moves, best first.
    pub candidates: Vec<Candidate>,
    /// Every legal point near a stone, with the outlook after a short search of it.
    pub points: Vec<(Point, Outlook)>,
    /// How many rounds of deepening the candidates have had.
    pub depth: u32,
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the stone goes.
    pub point: Point,
    /// What it leads to.
    pub outlook: Outlook,
    /// The play that is expected, from this stone on.
    pub line: Vec<Move>,
}

/// Analyses `game` on this thread for `nodes`, telling `on_update` of each improvement.
pub fn analyze(game: &Game, nodes: u64, stop: &AtomicBool, on_update: &mut dyn FnMut(&Analysis)) {
    if game.outcome().is_some() {
        return;
    }
    let (mut board, mut searcher) = (Board::of(game), Searcher::new(TABLE_BYTES));
    let (rule, mut analysis) = (board.rule(), Analysis::default());
    let request = |nodes| Request { stop_when_plain: false, ..Request::new(Limits::nodes(nodes)) };
    let best_few = |nodes| Request { lines: CANDIDATES, ..request(nodes) };
    let mut publish = |analysis: &mut Analysis, report: &Report| {
        if report.depth >= analysis.depth {
            analysis.take_in(report, game);
            on_update(analysis);
        }
    };

    let mut first = Report::default();
    searcher.search(&board, &best_few(FIRST_NODES), stop, &mut |report| first = report.clone());
    publish(&mut analysis, &first);
    for cell in board.plausible_moves() | board.sensible_moves() {
        let only = Request { moves: Some(CellSet::from_iter([cell])), ..request(NODES_PER_POINT) };
        let score = searcher.search(&board, &only, stop, &mut |_| {}).score();
        if stop.load(Relaxed) {
            return;
        }
        analysis.points.extend(cell.point().map(|point| (point, Outlook::of(score, rule))));
    }
    publish(&mut analysis, &first);
    searcher.search(&board, &best_few(nodes), stop, &mut |report| publish(&mut analysis, report));
}

impl Analysis {
    fn take_in(&mut self, report: &Report, game: &Game) {
        let candidates = report.lines.iter().filter_map(|line| {
            Some(Candidate {
                point: line.moves.first()?.point()?,
                outlook: Outlook::of(line.score, game.settings().rule),
                line: line.moves.iter().map(|cell| cell.to_move()).collect(),
            })
        });
        (self.candidates, self.depth) = (candidates.collect(), report.depth);
        self.candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.outlook));
        // The deeper search overrules the short ones: no other point beats its last candidate.
        let Some(ceiling) = self.candidates.last().map(|last| last.outlook) else { return };
        for (point, outlook) in &mut self.points {
            let candidate = self.candidates.iter().find(|candidate| candidate.point == *point);
            *outlook = candidate.map_or(ceiling.min(*outlook), |candidate| candidate.outlook);
        }
    }
}
