//! What a board is to show.

use gomoku_app::play::panel::Guide;
use gomoku_rules::{Board, Color, Foul, Game, Point, Symmetry};

/// A position and its decorations, ready to be shown.
#[derive(Clone)]
#[must_use]
pub(crate) struct BoardView<'a> {
    pub(super) board: &'a Board,
    pub(super) last_move: Option<Point>,
    pub(super) winning_lines: Vec<Vec<Point>>,
    pub(super) numbers: Vec<(Point, usize)>,
    pub(super) guide: Guide,
    pub(super) foul: Option<Foul>,
    pub(super) pending: Option<(Point, Color)>,
    pub(super) playable: Option<Color>,
    pub(super) confirm: bool,
    pub(super) autofocus: bool,
    pub(super) turn: Symmetry,
}

impl<'a> BoardView<'a> {
    /// The stones alone.
    pub(crate) fn new(board: &'a Board) -> Self {
        Self {
            board,
            last_move: None,
            winning_lines: Vec::new(),
            numbers: Vec::new(),
            guide: Guide::default(),
            foul: None,
            pending: None,
            playable: None,
            confirm: false,
            autofocus: false,
            turn: Symmetry::IDENTITY,
        }
    }

    /// A game's stones, with its last move, winning lines, forbidden points, open proposals and
    /// the shape of a foul.
    pub(crate) fn of(game: &'a Game) -> Self {
        Self { foul: game.foul(), ..Self::new(game.board()) }
            .guide(Guide::of(game))
            .last_move(game.last_move().and_then(|(_, played)| played.point()))
            .winning_lines(game.winning_lines())
    }

    pub(crate) fn last_move(self, last_move: Option<Point>) -> Self {
        Self { last_move, ..self }
    }

    pub(crate) fn winning_lines(self, winning_lines: Vec<Vec<Point>>) -> Self {
        Self { winning_lines, ..self }
    }

    pub(crate) fn forbidden(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.guide.forbidden = points.into_iter().collect();
        self
    }

    pub(crate) fn guide(self, guide: Guide) -> Self {
        Self { guide, ..self }
    }

    /// Whether picking `point` would put a stone there.
    pub(super) fn admits(&self, point: Point) -> bool {
        self.board.is_vacant(point) && self.guide.admits(self.board.size(), point)
    }

    /// Numbers to write on stones.
    pub(crate) fn numbers(self, numbers: impl IntoIterator<Item = (Point, usize)>) -> Self {
        Self { numbers: numbers.into_iter().collect(), ..self }
    }

    /// Writes the number of each of `game`'s moves on its stone.
    pub(crate) fn numbered(self, game: &Game) -> Self {
        let moves = game.moves().zip(1..);
        self.numbers(moves.filter_map(|((_, played), number)| Some((played.point()?, number))))
    }

    /// A stone that has been played and is not yet confirmed.
    pub(crate) fn pending(self, pending: Option<(Point, Color)>) -> Self {
        Self { pending, ..self }
    }

    /// Lets the player pick a point, under a ghost stone of this colour.
    pub(crate) fn playable(self, playable: Option<Color>) -> Self {
        Self { playable, ..self }
    }

    /// Turned or mirrored, with its coordinates.
    pub(crate) fn turned(self, turn: Symmetry) -> Self {
        Self { turn, ..self }
    }

    /// Asks for a second click on the same point.
    pub(crate) fn confirm(self, confirm: bool) -> Self {
        Self { confirm, ..self }
    }

    /// Takes the arrow keys and Enter whenever nothing else has the focus. Otherwise the board
    /// has them once Tab has reached it.
    pub(crate) fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }
}
