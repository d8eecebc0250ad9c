//! The list of a game's moves, two to a line.

use eframe::egui::{Align2, Color32, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use gomoku_app::words;
use gomoku_rules::{Color, Move};

use super::{button::react, focus_ring};
use crate::window::theme::{Type, palette, space};

const ROW_HEIGHT: f32 = 26.0;

/// Fills the room in `ui`. `current` is the number of the move to mark and keep in view, from 1.
/// Returns the number of the move clicked.
///
/// `note` gives a few characters to write after a move, such as `?!`, by its number.
pub(crate) fn move_list(
    ui: &mut Ui,
    moves: &[(Color, Move)],
    current: usize,
    note: impl Fn(usize) -> Option<(String, Color32)>,
) -> Option<usize> {
    let id = ui.make_persistent_id("moves");
    let place = (current, ui.available_height().round());
    let moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), place)) != place;
    let scroll = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .animated(false);
    let list = |ui: &mut Ui, visible: Rect| {
        let height = moves.len().div_ceil(2) as f32 * ROW_HEIGHT;
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
        let size = vec2(all.width() / 2.0, ROW_HEIGHT);
        let cell = |index: usize| {
            Rect::from_min_size(all.min + size * vec2((index % 2) as f32, (index / 2) as f32), size)
        };
        if moved {
            ui.scroll_to_rect(cell(current.saturating_sub(1)), None);
        }
        let first = (visible.top() / ROW_HEIGHT) as usize * 2;
        let end = ((visible.bottom() / ROW_HEIGHT).ceil() as usize * 2).min(moves.len());
        let mut clicked = None;
        for (index, &played) in moves.iter().enumerate().take(end).skip(first) {
            let number = index + 1;
            let entry = Entry { number, played, is_current: number == current, note: note(number) };
            if entry.show(ui, id.with(number), cell(index)) {
                clicked = Some(number);
            }
        }
        clicked
    };
    scroll.show_viewport(ui, list).inner
}

struct Entry {
    number: usize,
    played: (Color, Move),
    is_current: bool,
    note: Option<(String, Color32)>,
}

impl Entry {
    fn show(self, ui: &Ui, id: Id, rect: Rect) -> bool {
        let (palette, painter) = (palette(ui), ui.painter());
        let (color, played) = self.played;
        // Only the marked move is a stop for Tab: the buttons come after the list.
        let response =
            ui.interact(rect, id, if self.is_current { Sense::click() } else { Sense::CLICK });
        response.widget_info(|| {
            let label = words::numbered_move(self.number, color, played);
            WidgetInfo::selected(Role::ListItem, true, self.is_current, label)
        });
        let fill =
            if self.is_current { palette.tint(palette.accent) } else { Color32::TRANSPARENT };
        painter.rect_filled(rect, space::XS, react(fill, palette.text, &response));
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        let write = |x, align, text: String, style: Type, ink| {
            painter.text(at(x), align, text, style.font(), ink)
        };
        write(28.0, Align2::RIGHT_CENTER, self.number.to_string(), Type::Caption, palette.muted);
        let stone = if color == Color::Black { Color32::from_gray(16) } else { Color32::WHITE };
        painter.circle_filled(at(42.0), 7.0, palette.muted.gamma_multiply(0.8));
        painter.circle_filled(at(42.0), 6.0, stone);
        let style = if self.is_current { Type::Strong } else { Type::Body };
        write(55.0, Align2::LEFT_CENTER, words::played(played), style, palette.text);
        if let Some((note, ink)) = self.note {
            write(rect.width() - space::S, Align2::RIGHT_CENTER, note, Type::Strong, ink);
        }
        focus_ring(ui, &response, space::XS as u8);
        response.clicked() || response.secondary_clicked()
    }
}
