//! The sheet of named openings: a small diagram for each, to pick from.

use eframe::egui::{CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use gomoku_app::{tr, words};
use gomoku_rules::{Board, Color, NamedOpening, Point, Size};

use super::{
    board::BoardView,
    theme::{CONTROL_RADIUS, Type, palette, space},
    widgets::{self, Text},
};

const IN_A_ROW: usize = 7;
const LARGEST_DIAGRAM: f32 = 68.0;
const LABEL_HEIGHT: f32 = 20.0;

/// Shows `choices`, whose stones lie on a board of `size`. Returns the stones of the one picked.
pub(super) fn show(
    ui: &mut Ui,
    size: Size,
    choices: &[(NamedOpening, [Point; 3])],
) -> Option<[Point; 3]> {
    let width = (ui.available_width() / IN_A_ROW as f32).floor();
    let mut picked = None;
    for (is_direct, title) in [(true, tr!("named-direct")), (false, tr!("named-indirect"))] {
        let group: Vec<_> =
            choices.iter().filter(|choice| choice.0.is_direct() == is_direct).collect();
        if group.is_empty() {
            continue;
        }
        widgets::labelled(ui, &title, |ui| {
            for row in group.chunks(IN_A_ROW) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    for &&(named, stones) in row {
                        picked = tile(ui, width, named, size, stones).then_some(stones).or(picked);
                    }
                });
            }
        });
    }
    picked
}

/// Tells whether it was clicked.
fn tile(ui: &mut Ui, width: f32, named: NamedOpening, size: Size, stones: [Point; 3]) -> bool {
    let (name, palette) = (words::named_opening(named), palette(ui));
    let side = LARGEST_DIAGRAM.min(width - space::S);
    let room = vec2(width, space::XS + side + LABEL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(room, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.tint(palette.accent));
    }

    // The smallest board is just the square that the three stones lie in.
    let (mut board, center, middle) = (Board::new(Size::MIN), size.center(), Size::MIN.center());
    let carry = |point: Point| {
        let column = (point.column() + middle.column()).checked_sub(center.column())?;
        Size::MIN.point(column, (point.row() + middle.row()).checked_sub(center.row())?)
    };
    let stones = stones.into_iter().filter_map(carry);
    for (point, color) in stones.zip([Color::Black, Color::White, Color::Black]) {
        board.set(point, Some(color));
    }
    let corner = pos2(rect.center().x - side / 2.0, rect.top() + space::XS);
    BoardView::new(&board).paint(ui, Rect::from_min_size(corner, Vec2::splat(side)));

    let label = Text::new(Type::Caption, name).truncate().galley(ui, width);
    let middle = rect.center_bottom() - vec2(0.0, LABEL_HEIGHT / 2.0);
    ui.painter().galley(middle - label.size() / 2.0, label, palette.text);
    widgets::focus_ring(ui, &response, CONTROL_RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
