//! Describes the board to screen readers.

use eframe::egui::{Response, Role, Sense, Ui, UiBuilder, WidgetInfo};
use gomoku_app::{play::panel::Mark, tr};
use gomoku_rules::{Color, Point};

use super::{BoardView, Geometry};

/// Adds a cell for each point, such as `h8, black stone`, and gives the one at the cursor the focus.
pub(super) fn describe(
    ui: &mut Ui,
    board: &Response,
    geometry: Geometry,
    view: &BoardView<'_>,
    cursor: Option<Point>,
) {
    if !ui.has_accesskit_node(board.id) {
        return;
    }
    let [black, white, empty] = [tr!("point-black"), tr!("point-white"), tr!("point-empty")];
    let name = |point: Point| {
        let mark = view.guide.mark(view.board.size(), point).map(Mark::label);
        let state = match view.board.get(point) {
            Some(Color::Black) => &black,
            Some(Color::White) => &white,
            None => mark.as_ref().unwrap_or(&empty),
        };
        format!("{point}, {state}")
    };
    let cells =
        ui.new_child(UiBuilder::new().max_rect(geometry.rect()).accessibility_parent(board.id));
    for point in view.board.size().points() {
        let cell = cells.interact(geometry.square(point), board.id.with(point), Sense::hover());
        cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, name(point)));
    }
    if let Some(point) = cursor {
        let cell = board.id.with(point).accesskit_id();
        ui.accesskit_node_builder(board.id, |node| node.set_active_descendant(cell));
    }
}
