//! What a panel of the study board is.

use eframe::egui::{Color32, Key, Ui};
use gomoku_app::study::{Cursor, Sheet};
use gomoku_records::NodeId;
use gomoku_rules::{Color, Game, Point};

use crate::window::{
    coach::Marks,
    screen::{Env, Go},
    theme::Palette,
    widgets::Icon,
};

/// A panel that can be opened.
pub(crate) struct Kind {
    pub(super) icon: Icon,
    /// Opens and closes it.
    pub(super) key: Key,
    /// Its name, and a line about it.
    pub(super) words: fn() -> (String, String),
    pub(super) open: fn(&mut Workspace<'_>) -> Box<dyn Panel>,
}

/// What a panel works on.
pub(crate) struct Workspace<'a> {
    pub(crate) cursor: &'a mut Cursor,
    /// The points that the engine is to leave out here.
    pub(crate) excluded: &'a mut Vec<Point>,
    pub(crate) env: &'a mut Env,
}

/// What the board shows.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) cursor: &'a Cursor,
    pub(crate) sheet: &'a Sheet,
    /// The point under the pointer or the keyboard's cursor.
    pub(crate) hovered: Option<Point>,
}

/// Closing a panel drops it, and so stops its work.
pub(super) trait Panel {
    /// Its contents, as tall as they need to be, in a width of 270 or more.
    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go>;

    /// Keeps up with the cursor and with background work. It runs before the board is drawn, and
    /// again before [`Panel::show`].
    fn follow(&mut self, _work: &mut Workspace<'_>) {}

    /// Another screen has opened. No core may stay busy until the next [`Panel::follow`].
    fn rest(&mut self) {}

    /// Draws over the board, which turns the points if it is turned.
    fn paint(&self, _marks: Marks<'_>, _sight: Sight<'_>) {}

    /// Whether its numbers on the board would be confused with another panel's.
    fn paints_alone(&self) -> bool {
        false
    }

    /// A position for the board to show in place of the cursor's.
    fn position(&self, _cursor: &Cursor) -> Option<&Game> {
        None
    }

    /// The stone under the pointer, if this panel takes the clicks on the board.
    fn brush(&self) -> Option<Color> {
        None
    }

    /// Tells whether it has taken a click on the board, which is otherwise a move.
    fn pick(&mut self, _point: Point, _work: &mut Workspace<'_>) -> bool {
        false
    }

    /// A sign to write after a move in the list.
    fn note(&self, _node: NodeId, _palette: &Palette) -> Option<(&'static str, Color32)> {
        None
    }
}
