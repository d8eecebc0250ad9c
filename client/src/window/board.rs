//! The board: a widget to play on, and a small form of it for thumbnails and diagrams.

mod access;
mod geometry;
mod input;
mod paint;
mod raster;
mod textures;
mod view;

use eframe::egui::{ColorImage, Painter, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use gomoku_app::tr;
use gomoku_rules::Point;

pub(super) use self::{geometry::Geometry, paint::stone as paint_stone, view::BoardView};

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

impl BoardView<'_> {
    /// Shows the board, with coordinates, in the largest square that fits `rect`.
    pub(super) fn show(self, ui: &mut Ui, rect: Rect) -> BoardResponse {
        let geometry = Geometry::with_coordinates(rect, self.board.size(), ui.pixels_per_point());
        let geometry = geometry.turned(self.turn);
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
}

/// What `paint` draws, as an image of `size` pixels. It needs no window, and takes too long for
/// the UI thread.
pub(super) fn picture(size: [usize; 2], paint: impl Fn(&Painter)) -> ColorImage {
    raster::render(size[0].max(size[1]), |painter, _| paint(painter)).region_by_pixels([0, 0], size)
}
