//! The small boards of How to play. The referee itself marks their wins and forbidden points.

use eframe::egui::Ui;
use gomoku_rules::{Board, Color, Point, Rule, Size};

use crate::window::board::BoardView;

const LINES: u8 = 9;

pub(super) const BASICS: [Diagram; 3] = [
    Diagram::new(Rule::Freestyle, "c3 d4 e5 f6 g7", "d5 e4 f5 f4"),
    Diagram::new(Rule::Freestyle, "d5 e5 f5", "e6 d3"),
    Diagram::new(Rule::Freestyle, "c5 d5 e5 f6 f7 f5", "b5 d6 e4 e7 g8"),
];

pub(super) const RULES: [Diagram; 3] = [
    Diagram::new(Rule::Freestyle, "b5 c5 d5 f5 g5 e5", "c6 d4 e6 f3 g7"),
    Diagram::new(Rule::Standard, "b5 c5 d5 f5 g5 e5", "c6 d4 e6 f3 g7"),
    Diagram::new(Rule::Caro, "c5 d5 f5 g5 e5", "b5 h5 e6 d3"),
];

pub(super) const RENJU: [Diagram; 3] = [
    Diagram::new(Rule::Renju, "c5 d5 e6 e7", "c7 f3 g6 g4"),
    Diagram::new(Rule::Renju, "b5 c5 d5 e6 e7 e8", "a5 e9 d6 c7 g4 f3"),
    Diagram::new(Rule::Renju, "b5 c5 d5 f5 g5", "c6 d4 e6 f3 g7"),
];

/// Black's stones, the last of them just played, and White's.
pub(super) struct Diagram {
    rule: Rule,
    black: &'static str,
    white: &'static str,
}

impl Diagram {
    const fn new(rule: Rule, black: &'static str, white: &'static str) -> Self {
        Self { rule, black, white }
    }

    fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        let points = if color == Color::Black { self.black } else { self.white };
        points.split(' ').filter_map(|point| point.parse().ok())
    }

    fn board(&self) -> Board {
        let mut board = Board::new(Size::new(LINES).unwrap_or_default());
        for color in Color::ALL {
            self.stones(color).for_each(|point| board.set(point, Some(color)));
        }
        board
    }

    fn last_move(&self) -> Option<Point> {
        self.stones(Color::Black).last().filter(|_| self.rule != Rule::Renju)
    }

    fn winning_lines(&self, board: &Board) -> Vec<Vec<Point>> {
        self.last_move()
            .map(|point| self.rule.winning_lines(board, point, Color::Black))
            .unwrap_or_default()
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let board = self.board();
        let forbidden = self.rule.forbidden_points(&board, Color::Black);
        BoardView::new(&board)
            .last_move(self.last_move())
            .winning_lines(self.winning_lines(&board))
            .forbidden(forbidden.into_iter().map(|(point, _)| point))
            .thumbnail(ui, ui.available_width());
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Forbidden::{DoubleFour, DoubleThree, Overline};

    use super::*;

    #[test]
    fn the_referee_agrees_with_each_caption() {
        let wins = |diagram: Diagram| !diagram.winning_lines(&diagram.board()).is_empty();
        assert_eq!(BASICS.map(wins), [true, false, false]);
        assert_eq!(RULES.map(wins), [true, false, false]);

        let forbidden =
            |diagram: Diagram| diagram.rule.forbidden_points(&diagram.board(), Color::Black);
        let e5 = "e5".parse().unwrap();
        let expected = [DoubleThree, DoubleFour, Overline].map(|reason| vec![(e5, reason)]);
        assert_eq!(RENJU.map(forbidden), expected);
    }
}
