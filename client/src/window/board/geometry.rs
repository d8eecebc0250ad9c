//! The one transform between points of the board and the screen.

use eframe::egui::{Pos2, Rect, Vec2, emath::GuiRounding as _, vec2};
use gomoku_rules::{Point, Size, Symmetry};

/// Where a board is on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    size: Size,
    rect: Rect,
    top_left: Pos2,
    cell: f32,
    turn: Symmetry,
    pub(super) has_coordinates: bool,
}

impl Geometry {
    pub(super) fn with_coordinates(room: Rect, size: Size, pixels_per_point: f32) -> Self {
        let side = room.size().min_elem();
        let band = (side * 0.036).max(18.0);
        Self { has_coordinates: true, ..Self::new(room, size, band, pixels_per_point) }
    }

    pub(super) fn plain(room: Rect, size: Size, pixels_per_point: f32) -> Self {
        Self::new(room, size, room.size().min_elem() * 0.025, pixels_per_point)
    }

    /// `band` is the bare wood around the outermost stones.
    fn new(room: Rect, size: Size, band: f32, pixels_per_point: f32) -> Self {
        let side = room.size().min_elem().max(1.0);
        let rect = Rect::from_center_size(room.center(), Vec2::splat(side))
            .round_to_pixels(pixels_per_point);
        let lines = f32::from(size.get());
        let pixels = ((side - 2.0 * band) / lines * pixels_per_point).max(1.0);
        // Whole pixels keep the lines sharp and evenly spaced; a thumbnail has too few to spare.
        let cell = if pixels >= 12.0 { pixels.floor() } else { pixels } / pixels_per_point;
        let top_left = rect.center() - Vec2::splat(cell * (lines - 1.0) / 2.0);
        let top_left = top_left.round_to_pixel_center(pixels_per_point);
        Self { size, rect, top_left, cell, turn: Symmetry::IDENTITY, has_coordinates: false }
    }

    pub(super) fn turned(self, turn: Symmetry) -> Self {
        Self { turn, ..self }
    }

    /// Whether the board's columns run across the screen.
    pub(super) fn is_on_its_side(self) -> bool {
        let ends = [0, 1]
            .map(|row| self.size.point(0, row).map(|at| self.turn.apply(self.size, at).row()));
        ends[0] == ends[1]
    }

    /// The wood.
    pub(crate) fn rect(self) -> Rect {
        self.rect
    }

    /// The distance between lines.
    pub(crate) fn cell(self) -> f32 {
        self.cell
    }

    pub(crate) fn stone_radius(self) -> f32 {
        self.cell * 0.48
    }

    pub(crate) fn center(self, point: Point) -> Pos2 {
        let point = self.turn.apply(self.size, point);
        let steps = vec2(f32::from(point.column()), f32::from(self.size.row_from_top(point)));
        self.top_left + steps * self.cell
    }

    /// The square around a point.
    pub(crate) fn square(self, point: Point) -> Rect {
        Rect::from_center_size(self.center(point), Vec2::splat(self.cell))
    }

    /// The nearest intersection, unless `position` is out in the margin.
    pub(crate) fn point_at(self, position: Pos2) -> Option<Point> {
        let steps = ((position - self.top_left) / self.cell).round();
        let point = self.size.point_from_top(steps.x as i32, steps.y as i32)?;
        Some(self.turn.inverse().apply(self.size, point))
    }

    /// The square from the first line to the last.
    pub(super) fn grid(self) -> Rect {
        Rect::from_min_size(self.top_left, Vec2::splat(self.cell * f32::from(self.size.get() - 1)))
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    #[test]
    fn a_click_snaps_to_the_point_painted_nearest_to_it() {
        for size in (5..=22).filter_map(Size::new) {
            for (side, scale) in [(300.0, 1.0), (481.5, 1.25), (2100.0, 2.0)] {
                let room = Rect::from_min_size(pos2(13.0, 7.0), vec2(side + 40.0, side));
                let turn = Symmetry::ALL[usize::from(size.get()) % 8];
                let geometry = Geometry::with_coordinates(room, size, scale).turned(turn);
                for point in size.points() {
                    let square = geometry.square(point).shrink(0.1);
                    assert!(geometry.rect().contains_rect(square));
                    assert_eq!(geometry.point_at(square.min), Some(point));
                    assert_eq!(geometry.point_at(square.max), Some(point));
                }
                assert_eq!(geometry.point_at(geometry.rect().min), None);
                assert_eq!(geometry.point_at(geometry.rect().max), None);
            }
        }
    }
}
