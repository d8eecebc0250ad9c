//! The MESSAGE lines that tell what a search found.

use std::time::Duration;

use gomoku_rules::{Move, Size};

use crate::{
    board::Cell,
    score::{self, Score},
    search::{Report, Variation},
};

/// How a manager names points for its user.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub(super) size: Size,
    /// Yixin-Board sends the row first, so its board is ours mirrored in the falling diagonal.
    pub(super) is_mirrored: bool,
}

impl Notation {
    /// The best line, with the work behind it.
    pub(super) fn detail(self, report: &Report, time: Duration) -> String {
        let Report { depth, nodes, .. } = report;
        let (verdict, millis) = (verdict(report.score()), time.as_millis());
        let line = report.lines.first().map(|line| self.line(line)).unwrap_or_default();
        format!("MESSAGE depth {depth} {verdict} nodes {nodes} ms {millis} line{line}")
    }

    /// Each line with its rank, and a line end after it.
    pub(super) fn ranking(self, report: &Report) -> String {
        let remark = |(line, rank): (&Variation, u32)| {
            let (depth, verdict) = (report.depth, verdict(line.score));
            format!("MESSAGE ({rank}) depth {depth} {verdict} line{}\n", self.line(line))
        };
        report.lines.iter().zip(1..).map(remark).collect()
    }

    fn line(self, line: &Variation) -> String {
        line.moves.iter().map(|&cell| format!(" {}", self.shown(cell))).collect()
    }

    fn shown(self, cell: Cell) -> Move {
        let mirrored =
            |point| self.size.point_from_top(self.size.row_from_top(point), cell.column());
        cell.point()
            .filter(|_| self.is_mirrored)
            .and_then(mirrored)
            .map_or(cell.to_move(), Move::Place)
    }
}

fn verdict(score: Score) -> String {
    match score::plies_to_five(score) {
        Some(plies) if score > 0 => format!("win {plies}"),
        Some(plies) => format!("loss {plies}"),
        None => format!("score {score}"),
    }
}
