//! The MESSAGE lines that tell what a search found.

use std::time::Duration;

use gomoku_rules::{Move, Rule, Size};

use crate::{
    board::Cell,
    gomocup::write_move,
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

    /// The same for a program to read, with points as numbers.
    pub(super) fn infos(self, report: &Report, rule: Rule) -> String {
        let info = |(rank, Variation { score, moves }): (usize, &Variation)| {
            let sign = if *score > 0 { '+' } else { '-' };
            let proof = score::plies_to_five(*score).map(|plies| format!("{sign}M{plies}"));
            let moves = moves.iter().map(|cell| write_move(self.size, cell.to_move()));
            format!(
                "INFO PV {rank}\nINFO DEPTH {}\nINFO EVAL {}\nINFO WINRATE {:.3}\n\
                 INFO BESTLINE {}\nINFO PV DONE\n",
                report.depth,
                proof.unwrap_or_else(|| score.to_string()),
                score::win_chance(*score, rule),
                moves.collect::<Vec<_>>().join(" "),
            )
        };
        report.lines.iter().enumerate().map(info).collect()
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
