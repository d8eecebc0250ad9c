//! The board: a widget to play on, and a small form of it for thumbnails and diagrams.

mod access;
mod geometry;
mod input;
mod paint;
mod raster;
mod textures;

use eframe::egui::{ColorImage, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use gomoku_app::tr;
use gomoku_rules::{Board, Color, Game, Point};

pub(super) use self::{geometry::Geometry, paint::stone as paint_stone};

/// A position and its decorations, ready to be shown.
#[derive(Clone)]
#[must_use]
pub(super) struct BoardView<'a> {
    board: &'a Board,
    last_move: Option<Point>,
    winning_lines: Vec<Vec<Point>>,
    forbidden: Vec<Point>,
    numbers: Vec<(Point, usize)>,
    pending: Option<(Point, Color)>,
    playable: Option<Color>,
    confirm: bool,
    autofocus: bool,
}

/// What the player did with the board in this frame.
pub(super) struct BoardResponse {
    /// Where the points are, for painting over them.
    pub(super) geometry: Geometry,
    /// The point clicked or entered, vacant or not, while the board is playable.
    pub(super) picked: Option<Point>,
    /// The point under the pointer or the keyboard's cursor.
    pub(super) hovered: Option<Point>,
    pub(super) response: Response,
}

impl<'a> BoardView<'a> {
    /// The stones alone.
    pub(super) fn new(board: &'a Board) -> Self {
        Self {
            board,
            last_move: None,
            winning_lines: Vec::new(),
            forbidden: Vec::new(),
            numbers: Vec::new(),
            pending: None,
            playable: None,
            confirm: false,
            autofocus: false,
        }
    }

    /// A game's stones, with its last move, winning lines and forbidden points.
    pub(super) fn of(game: &'a Game) -> Self {
        Self::new(game.board())
            .last_move(game.last_move().and_then(|(_, played)| played.point()))
            .winning_lines(game.winning_lines())
            .forbidden(game.forbidden_points().into_iter().map(|(point, _)| point))
    }

    pub(super) fn last_move(self, last_move: Option<Point>) -> Self {
        Self { last_move, ..self }
    }

    pub(super) fn winning_lines(self, winning_lines: Vec<Vec<Point>>) -> Self {
        Self { winning_lines, ..self }
    }

    pub(super) fn forbidden(self, points: impl IntoIterator<Item = Point>) -> Self {
        Self { forbidden: points.into_iter().collect(), ..self }
    }

    /// Numbers to write on stones.
    pub(super) fn numbers(self, numbers: impl IntoIterator<Item = (Point, usize)>) -> Self {
        Self { numbers: numbers.into_iter().collect(), ..self }
    }

    /// Writes the number of each of `game`'s moves on its stone.
    pub(super) fn numbered(self, game: &Game) -> Self {
        let moves = game.moves().zip(1..);
        self.numbers(moves.filter_map(|((_, played), number)| Some((played.point()?, number))))
    }

    /// A stone that has been played and is not yet confirmed.
    pub(super) fn pending(self, pending: Option<(Point, Color)>) -> Self {
        Self { pending, ..self }
    }

    /// Lets the player pick a point, under a ghost stone of this colour.
    pub(super) fn playable(self, playable: Option<Color>) -> Self {
        Self { playable, ..self }
    }

    /// Asks for a second click on the same point.
    pub(super) fn confirm(self, confirm: bool) -> Self {
        Self { confirm, ..self }
    }

    /// Takes the arrow keys and Enter whenever nothing else has the focus. Otherwise the board
    /// has them once Tab has reached it.
    pub(super) fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Shows the board, with coordinates, in the largest square that fits `rect`.
    pub(super) fn show(self, ui: &mut Ui, rect: Rect) -> BoardResponse {
        let geometry = Geometry::with_coordinates(rect, self.board.size(), ui.pixels_per_point());
        let response = ui.interact(geometry.rect(), ui.make_persistent_id("board"), Sense::click());
        let label = tr!("board-label", size = self.board.size().get());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, &label));

        let mut state = input::State::load(&response);
        let picked = state.interact(&self, &response, geometry);
        let hovered = state.cursor().or_else(|| geometry.point_at(response.hover_pos()?));
        let landing = state.landing(&self, &response.ctx);
        paint::drop_shadow(ui.painter(), geometry);
        paint::position(ui.painter(), geometry, &self, landing);
        paint::aim(ui.painter(), geometry, &self, &state, hovered.filter(|_| picked.is_none()));
        access::describe(ui, &response, geometry, &self, state.cursor());
        state.store(&response);
        BoardResponse { geometry, picked, hovered, response }
    }

    /// Paints the board as [`BoardView::show`] does, only to be looked at.
    pub(super) fn display(self, ui: &Ui, rect: Rect) -> Geometry {
        let geometry = Geometry::with_coordinates(rect, self.board.size(), ui.pixels_per_point());
        paint::drop_shadow(ui.painter(), geometry);
        paint::position(ui.painter(), geometry, &self, None);
        geometry
    }

    /// Adds a picture of the board, `side` wide, without coordinates.
    pub(super) fn thumbnail(self, ui: &mut Ui, side: f32) -> Geometry {
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        self.paint(ui, rect)
    }

    /// Paints that picture in `rect`, taking no room in the layout.
    pub(super) fn paint(self, ui: &Ui, rect: Rect) -> Geometry {
        let geometry = Geometry::plain(rect, self.board.size(), ui.pixels_per_point());
        if ui.is_rect_visible(rect) {
            paint::position(ui.painter(), geometry, &self, None);
        }
        geometry
    }

    /// The board with its coordinates as an image `side` pixels wide. It needs no window, and
    /// takes too long for the UI thread.
    pub(super) fn picture(self, side: usize) -> ColorImage {
        raster::render(side, |painter, rect| {
            let geometry = Geometry::with_coordinates(rect, self.board.size(), 1.0);
            paint::position(painter, geometry, &self, None);
        })
    }
}
