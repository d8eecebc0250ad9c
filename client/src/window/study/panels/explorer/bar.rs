//! How the games of one move went, as a row of the explorer and as a mark on the board.

use eframe::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use gomoku_app::store::database::Score;
use gomoku_rules::Point;

use crate::window::{coach::Marks, theme::Type};

/// Unlike the engine's colours, as both may be on the board together.
const PURPLE: Color32 = Color32::from_rgb(0x63, 0x44, 0x8f);
const DARK: Color32 = Color32::from_gray(0x24);
const GRAY: Color32 = Color32::from_gray(0x9a);
const LIGHT: Color32 = Color32::from_gray(0xf6);
/// A part of a bar that is this wide has its share written in it.
const LABELLED: f32 = 32.0;

/// Black's wins, the draws and White's wins, among the games that have a result.
pub(super) fn paint(painter: &Painter, rect: Rect, score: Score) {
    let parts = [
        (score.black_wins, DARK, LIGHT),
        (score.draws, GRAY, DARK),
        (score.white_wins, LIGHT, DARK),
    ];
    let (decided, corner) = (parts.iter().map(|part| part.0).sum::<u32>(), rect.height() / 5.0);
    let mut left = rect.left();
    for (count, fill, ink) in parts.into_iter().filter(|part| part.0 > 0) {
        let share = count as f32 / decided as f32;
        let part = Rect::from_x_y_ranges(left..=left + share * rect.width(), rect.y_range());
        painter.with_clip_rect(part).rect_filled(rect, corner, fill);
        if part.width() >= LABELLED && rect.height() >= Type::Caption.font().size {
            let text = format!("{:.0}%", 100.0 * share);
            painter.text(part.center(), Align2::CENTER_CENTER, text, Type::Caption.font(), ink);
        }
        left = part.right();
    }
    painter.rect_stroke(rect, corner, Stroke::new(1.0, GRAY), StrokeKind::Outside);
}

/// The number of games on the point, over their bar.
pub(super) fn mark(marks: Marks<'_>, point: Point, score: Score, is_taken: bool) {
    let games = match score.games {
        games @ ..1000 => games.to_string(),
        games @ ..10_000 => format!("{:.1}k", games as f32 / 1000.0),
        games => format!("{}k", games / 1000),
    };
    marks.score(point, PURPLE, &games, is_taken);
    let cell = marks.geometry.cell();
    let center = marks.geometry.center(point) + vec2(0.0, 0.36 * cell);
    if score.black_wins + score.draws + score.white_wins > 0 {
        paint(marks.ui.painter(), Rect::from_center_size(center, vec2(0.82, 0.15) * cell), score);
    }
}
