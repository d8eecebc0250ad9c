//! Setting up a position, stone by stone.

use gomoku_records::Record;
use gomoku_rules::{Board, Color, Game, Point, Rule, Size};

use super::{Cursor, Details, edits::keep_game};

/// A position taken apart.
#[derive(PartialEq)]
pub struct Draft {
    pub board: Board,
    pub to_move: Color,
    pub rule: Rule,
}

impl Draft {
    pub fn of(game: &Game) -> Self {
        Self { board: game.board().clone(), to_move: game.to_move(), rule: game.settings().rule }
    }

    /// Leaves `brush` on the point, or takes it away if it is there.
    pub fn paint(&mut self, point: Point, brush: Option<Color>) {
        self.board.set(point, brush.filter(|_| self.board.get(point) != brush));
    }

    /// The size belongs to the whole tree, so it can change only until there are moves.
    pub fn can_resize(cursor: &Cursor) -> bool {
        cursor.last_step() == 0 && cursor.continuations().is_empty() && !cursor.is_own_game()
    }

    /// Keeps the stones that still fit.
    pub fn resize(&mut self, size: Size) {
        let old = std::mem::replace(&mut self.board, Board::new(size));
        old.stones().for_each(|(point, color)| self.board.set(point, Some(color)));
    }

    /// Makes this the position at `cursor`. Moves are kept: after them, it is a node of its own.
    pub fn apply(self, cursor: &mut Cursor) {
        let before = Self::of(cursor.game());
        let is_resized = self.board.size() != before.board.size();
        if self == before || (is_resized && !Self::can_resize(cursor)) {
            return;
        }
        cursor.edit(|record, node| {
            if is_resized {
                let old = std::mem::replace(record, Record::new(self.board.size()));
                Details::of(&old).write_on(record);
                record.set_comment(node, &old.comment(node));
            }
            if self.rule != before.rule {
                record.set_rule(self.rule);
            }
            if (&self.board, self.to_move) == (&before.board, before.to_move) {
                return node;
            }
            keep_game(record, node);
            record.set_position(node, &self.board, self.to_move)
        });
    }
}
