//! Live analysis: the best few moves of a position, and a value for every point worth a look.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_rules::{Game, Move, Point, Rule};

use super::{Outlook, appraisal::whole_line};
use crate::{
    PlayerOptions,
    board::{Board, Cell, CellSet},
    score::{self, Score},
    search::{Limits, Report, Request, Searcher, Variation},
};

const CANDIDATES: usize = 5;
const TABLE_BYTES: usize = 32 << 20;
const SIDE_TABLE_BYTES: usize = 1 << 20;
/// For the first answer, which should come at once.
const FIRST_NODES: u64 = 20_000;
const NODES_PER_POINT: u64 = 2_000;

/// How to analyse. By default it is on one thread, with every point, until it is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AnalysisOptions {
    nodes: Option<u64>,
    threads: usize,
    excluded: Vec<Point>,
}

impl AnalysisOptions {
    /// These options with an end, after `nodes` on each thread.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// These options on another number of threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// These options with points that are not to be the next move.
    #[must_use]
    pub fn excluding(self, points: impl IntoIterator<Item = Point>) -> Self {
        Self { excluded: points.into_iter().collect(), ..self }
    }
}

/// What is known of a position so far. Outlooks are those of the colour to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best few moves, best first.
    pub candidates: Vec<Candidate>,
    /// Every legal point near a stone, with the outlook after a short search of it.
    pub points: Vec<(Point, Outlook)>,
    /// How many rounds of deepening the candidates have had.
    pub depth: u32,
    /// The score behind each of `points`. Scores still differ where chances no longer do.
    scores: Vec<Score>,
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    analyze_with(game, &AnalysisOptions::default().with_nodes(nodes), stop, on_update);
}

/// Analyses `game`, telling `on_update` of each improvement. It ends by itself if there is
/// nothing left to learn.
pub fn analyze_with(
    game: &Game,
    options: &AnalysisOptions,
    stop: &AtomicBool,
    on_update: &mut dyn FnMut(&Analysis),
) {
    let mut board = Board::of(game);
    let excluded: CellSet = options.excluded.iter().copied().map(Cell::from).collect();
    let moves = board.plausible_moves() | board.sensible_moves();
    let moves = board.avoiding(moves, excluded) - excluded;
    if game.outcome().is_some() || moves.is_empty() {
        return;
    }
    let threads = options.threads.clamp(1, PlayerOptions::MAX_THREADS);
    let mut searcher = Searcher::new(TABLE_BYTES * threads.min(8));
    let (rule, mut analysis) = (board.rule(), Analysis::default());
    let request = |nodes| Request { stop_when_plain: false, ..Request::new(Limits::nodes(nodes)) };
    let best_few = |nodes| Request { lines: CANDIDATES, moves: Some(moves), ..request(nodes) };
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
    for cell in moves {
        let only = Request { moves: Some(CellSet::from_iter([cell])), ..request(NODES_PER_POINT) };
        let score = searcher.search(&board, &only, stop, &mut |_| {}).score();
        if stop.load(Relaxed) {
            return;
        }
        analysis.points.extend(cell.point().map(|point| (point, Outlook::of(score, rule))));
        analysis.scores.push(score);
    }
    publish(&mut analysis, &first);
    searcher.set_threads(threads);
    let nodes = options.nodes.unwrap_or(u64::MAX);
    searcher.search(&board, &best_few(nodes), stop, &mut |report| publish(&mut analysis, report));
}

impl Analysis {
    /// Each of `points` with a value from 0 to 1, where the best has 1. Half of it is the point's
    /// chance and half its rank, so that moves differ even where nearly all win or lose.
    pub fn heat(&self) -> Vec<(Point, f32)> {
        let standing = |(&(point, outlook), &score): (&(Point, Outlook), &Score)| {
            let place = self.candidates.iter().position(|candidate| candidate.point == point);
            // The deeper search has the last word on estimates.
            let order = (place.map(Reverse), score);
            (outlook, matches!(outlook, Outlook::Chance(_)).then_some(order))
        };
        let standings: Vec<_> = self.points.iter().zip(&self.scores).map(standing).collect();
        let mut ranks = standings.clone();
        ranks.sort_unstable();
        ranks.dedup();
        let best = ranks.last().map_or(0.0, |(outlook, _)| outlook.chance());
        let heat = |standing: &(Outlook, _)| {
            let below = ranks.partition_point(|other| other < standing);
            let rank = if ranks.len() > 1 { below as f32 / (ranks.len() - 1) as f32 } else { 1.0 };
            f32::midpoint(rank, if best > 0.0 { standing.0.chance() / best } else { rank })
        };
        self.points.iter().map(|&(point, _)| point).zip(standings.iter().map(heat)).collect()
    }

    fn take_in(
        &mut self,
        report: &Report,
        rule: Rule,
        mut moves: impl FnMut(&Variation) -> Vec<Move>,
    ) {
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
        self.candidates.sort_by_key(|candidate| Reverse(candidate.outlook));
        // The deeper search overrules the short ones: no other point beats its last candidate.
        let Some(ceiling) = self.candidates.last().map(|last| last.outlook) else { return };
        for (point, outlook) in &mut self.points {
            let candidate = self.candidates.iter().find(|candidate| candidate.point == *point);
            *outlook = candidate.map_or(ceiling.min(*outlook), |candidate| candidate.outlook);
        }
    }
}
