//! Live analysis: the best few moves of a position, and a value for every point worth a look.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Game, Move, Point, Rule};

use super::{Outlook, appraisal::whole_line};
use crate::{
    board::{Board, CellSet},
    score,
    search::{Limits, Line, Report, Request, Searcher},
};

const CANDIDATES: usize = 5;
const TABLE_BYTES: usize = 32 << 20;
const SIDE_TABLE_BYTES: usize = 1 << 20;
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
    let (root, mut side_searcher) = (board.fork(), Searcher::new(SIDE_TABLE_BYTES));
    let mut publish = |analysis: &mut Analysis, report: &Report| {
        if report.depth >= analysis.depth {
            analysis
                .take_in(report, rule, |line| whole_line(&root, line, &mut side_searcher, stop));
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
    fn take_in(&mut self, report: &Report, rule: Rule, mut moves: impl FnMut(&Line) -> Vec<Move>) {
        let candidates = report.lines.iter().filter_map(|line| {
            let (point, outlook) = (line.moves.first()?.point()?, Outlook::of(line.score, rule));
            let mut earlier = self.candidates.iter().filter(|_| score::is_proven(line.score));
            let settled = earlier.find(|known| (known.point, known.outlook) == (point, outlook));
            Some(settled.cloned().unwrap_or_else(|| Candidate {
                point,
                outlook,
                line: moves(line),
            }))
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
