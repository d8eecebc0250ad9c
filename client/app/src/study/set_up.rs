//! Setting up a position, stone by stone.

use gomoku_rules::{Board, Color, Game, Point, Rule, Settings, Size};

use super::Cursor;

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

    /// Keeps the stones that still fit.
    pub fn resize(&mut self, size: Size) {
        let old = std::mem::replace(&mut self.board, Board::new(size));
        old.stones().for_each(|(point, color)| self.board.set(point, Some(color)));
    }
}

/// The tree and the cursor before each change.
#[derive(Default)]
pub struct SetUp(Vec<Cursor>);

impl SetUp {
    /// Starts a new tree from `draft`, if that differs from the position at `cursor`.
    pub fn apply(&mut self, cursor: &mut Cursor, draft: Draft) {
        if draft != Draft::of(cursor.game()) {
            let settings = Settings::default().with_rule(draft.rule);
            let game = Game::from_position(settings, draft.board, draft.to_move);
            self.0.push(std::mem::replace(cursor, Cursor::of_game(&game)));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn undo(&mut self, cursor: &mut Cursor) {
        if let Some(before) = self.0.pop() {
            *cursor = before;
        }
    }
}
