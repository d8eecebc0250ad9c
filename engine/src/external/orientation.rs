//! Turns the lines in an engine's messages the right way up.
//!
//! The protocol fixes only the numbers of a move. An engine names points as it sees the board, which
//! in Rapfi depends on its configuration.

use gomoku_rules::{Board, Move, Size, Symmetry};

/// How an engine's names of points lie on our board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Orientation {
    Upright,
    /// Row 1 is at the top.
    UpsideDown,
    /// The letter names the row and the number the column, as Yixin-Board has it.
    Transposed,
}

impl Orientation {
    fn turn(self, size: Size, named: Move) -> Move {
        let Move::Place(point) = named else { return named };
        let turned = match self {
            Self::Upright => Some(point),
            Self::UpsideDown => size.point_from_top(point.column(), point.row()),
            Self::Transposed => size.point_from_top(size.row_from_top(point), point.column()),
        };
        turned.map_or(named, Move::Place)
    }
}

/// Passes on the messages about one position. Those with lines wait for the first best move.
pub(super) struct LineTurner<'a> {
    board: &'a Board,
    /// The orientations that fit all that the engine has said. There is always one.
    possible: Vec<Orientation>,
    /// The messages since the last best move, if the orientation is in doubt.
    heard: Vec<String>,
    has_heard_best: bool,
    /// Whether any line has begun with the best move. Other engines' words are left as they are.
    is_understood: bool,
}

impl<'a> LineTurner<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        use Orientation::*;
        let possible = vec![Upright, UpsideDown, Transposed];
        Self { board, possible, heard: Vec::new(), has_heard_best: false, is_understood: false }
    }

    /// The message to show, unless it must wait.
    pub(super) fn hear(&mut self, message: String) -> Option<String> {
        if self.heard.is_empty() && self.split(&message).1.is_empty() {
            return Some(message);
        }
        let shown = self.has_heard_best.then(|| self.turned(&message));
        if self.possible.len() > 1 {
            self.heard.push(message);
        }
        shown
    }

    /// Learns from the move that ended a search, and returns the messages that waited for it.
    pub(super) fn conclude(&mut self, best: Move) -> Vec<String> {
        let heard = std::mem::take(&mut self.heard);
        self.learn(&Vec::from_iter(heard.iter().map(|message| self.split(message).1)), best);
        if std::mem::replace(&mut self.has_heard_best, true) {
            return Vec::new();
        }
        heard.iter().map(|message| self.turned(message)).collect()
    }

    /// Narrows the orientations by `lines`, of which the last that can begins with `best`.
    pub(super) fn learn(&mut self, lines: &[Vec<Move>], best: Move) {
        let board = self.board;
        let leads = |way: Orientation, line: &[Move]| {
            line.first().is_some_and(|&first| way.turn(board.size(), first) == best)
        };
        let fits = |line: &&Vec<Move>| self.possible.iter().any(|&way| leads(way, line));
        if let Some(line) = lines.iter().rfind(fits) {
            self.is_understood = true;
            self.narrow(|way| leads(way, line));
        }
        self.narrow(|way| {
            let mut points =
                lines.iter().flatten().filter_map(|&named| way.turn(board.size(), named).point());
            points.all(|point| board.is_vacant(point))
        });
    }

    fn narrow(&mut self, fits: impl Fn(Orientation) -> bool) {
        if self.possible.iter().any(|&way| fits(way)) {
            self.possible.retain(|&way| fits(way));
        }
    }

    /// The message with its line on our board, as far as that is beyond doubt.
    fn turned(&self, message: &str) -> String {
        let (words, line) = self.split(message);
        if !self.is_understood {
            return message.to_owned();
        }
        let sure = self.turned_line(&line);
        let moves: String = sure.iter().map(|played| format!(" {played}")).collect();
        let doubt = if sure.len() < line.len() { " …" } else { "" };
        format!("{words}{moves}{doubt}").trim_start().to_owned()
    }

    /// As much of `line` as is beyond doubt, on our board.
    pub(super) fn turned_line(&self, line: &[Move]) -> Vec<Move> {
        let (size, mut sure) = (self.board.size(), Vec::new());
        let mirrors =
            Symmetry::ALL.into_iter().filter(|&turn| self.board.turned(turn) == *self.board);
        let mut mirrors: Vec<_> = self
            .possible
            .iter()
            .flat_map(|&way| mirrors.clone().map(move |turn| (way, turn)))
            .collect();
        for &named in line {
            let played = self.possible[0].turn(size, named);
            // In a symmetric position a line is as good as its mirror image.
            mirrors.retain(|&(way, turn)| {
                way.turn(size, named).point().map(|point| turn.apply(size, point)) == played.point()
            });
            if !self.possible.iter().all(|way| mirrors.iter().any(|(kept, _)| kept == way)) {
                break;
            }
            sure.push(played);
        }
        sure
    }

    /// The words of a message, and the moves that it ends with.
    fn split<'m>(&self, message: &'m str) -> (&'m str, Vec<Move>) {
        let (mut words, mut line) = (message, Vec::new());
        loop {
            let (before, last) = words.rsplit_once(' ').unwrap_or(("", words));
            let is_on_board =
                |played: &Move| played.point().is_none_or(|at| self.board.size().contains(at));
            let Some(played) = last.parse().ok().filter(is_on_board) else { break };
            line.insert(0, played);
            words = before.trim_end();
        }
        (words, line)
    }
}
