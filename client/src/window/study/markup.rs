//! What a record draws on the board: labels, shapes, the ways on, and an opening's proposals.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use gomoku_app::study::{Sheet, Values};
use gomoku_records::Mark;
use gomoku_rules::{Answer, Color, Game, Move};

use crate::window::{
    art,
    board::paint_stone,
    coach::marks::{self, BLUE, GREEN, Marks},
};

/// How many characters of a label fit on a point.
pub(super) const LETTERS: usize = 8;
/// It marks moves that the record has only in another orientation or order.
const VIOLET: Color32 = Color32::from_rgb(0x6b, 0x45, 0x9c);
const PAPER: Color32 = Color32::from_gray(250);

pub(super) fn paint(Marks { ui, geometry }: Marks<'_>, game: &Game, sheet: &Sheet) {
    let (painter, cell, board) = (ui.painter(), geometry.cell(), game.board());
    // Square, since what an engine says is round.
    let plaque = |center, text: &str, fill, edge| {
        let side = if text.len() <= 2 { 0.68 } else { 0.92 };
        let square = Rect::from_center_size(center, Vec2::splat(cell * side));
        painter.rect(square, cell * 0.14, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    };
    // The board itself shows the proposals until one is kept. The others stay for that move.
    let last = game.history().last().map(|ply| &ply.answer);
    if matches!(last, Some(Answer::Keep(_))) {
        let number = format!("{}?", game.moves().count());
        for &point in game.proposals().iter().filter(|&&at| board.is_vacant(at)) {
            paint_stone(painter, geometry.center(point), cell * 0.42, Color::Black, 0.55);
            label(painter, geometry.center(point), cell * 0.8, &number, Color32::WHITE);
        }
    }
    let dot =
        |center, fill| painter.circle(center, cell * 0.16, fill, Stroke::new(1.0, Color32::WHITE));
    if let Some(point) = sheet.lone_next.filter(|&at| board.is_vacant(at)) {
        dot(geometry.center(point), GREEN);
    }
    let mut labels = sheet.labels.clone();
    for branch in &sheet.branches {
        let Some(point) = branch.played.and_then(Move::point) else { continue };
        let (center, fill) =
            (geometry.center(point), if branch.node.is_some() { GREEN } else { VIOLET });
        labels.remove(&point);
        if branch.name.is_empty() {
            dot(center, fill);
        } else {
            plaque(center, &branch.name, fill, fill);
        }
        label(painter, center, cell, &branch.name, Color32::WHITE);
    }
    for (point, text) in labels {
        if board.is_vacant(point) {
            plaque(geometry.center(point), &text, PAPER, art::INK);
        }
        label(painter, geometry.center(point), cell, &text, ink_on(board.get(point)));
    }
    for (&point, &mark) in &sheet.marks {
        shape(painter, geometry.center(point), cell, mark, ink_on(board.get(point)));
    }
}

/// The kept value of each way on, on its shoulder.
pub(super) fn values(marks: Marks<'_>, sheet: &Sheet, values: &Values) {
    for branch in &sheet.branches {
        if let Some((point, value)) =
            branch.played.and_then(Move::point).zip(values.of_branch(branch))
        {
            marks.score(point, BLUE, &value, true);
        }
    }
}

pub(super) fn ink_on(stone: Option<Color>) -> Color32 {
    if stone == Some(Color::Black) { Color32::WHITE } else { Color32::BLACK }
}

/// As large as fits in `cell`, and on two lines if one would be too small to read.
pub(super) fn label(painter: &Painter, center: Pos2, cell: f32, text: &str, ink: Color32) {
    let mut letters: Vec<char> =
        text.chars().filter(|c| !c.is_control()).take(LETTERS + 1).collect();
    if letters.len() > LETTERS {
        letters.splice(LETTERS - 1.., ['…']);
    }
    // East Asian characters are twice as wide.
    let width: usize = letters.iter().map(|&c| 1 + usize::from(c >= '\u{1100}')).sum();
    if width <= 4 {
        return marks::fit(
            painter,
            center,
            cell * 0.46,
            cell * 0.84,
            &String::from_iter(letters),
            ink,
        );
    }
    let (upper, lower) = letters.split_at(letters.len().div_ceil(2));
    for (line, offset) in [(upper, -0.2), (lower, 0.2)] {
        marks::fit(
            painter,
            center + vec2(0.0, offset * cell),
            cell * 0.38,
            cell * 0.82,
            &String::from_iter(line),
            ink,
        );
    }
}

pub(super) fn shape(painter: &Painter, center: Pos2, cell: f32, mark: Mark, ink: Color32) {
    let (stroke, at) =
        (Stroke::new(cell * 0.06, ink), |x: f32, y: f32| center + vec2(x, y) * cell * 0.24);
    painter.add(match mark {
        Mark::Circle => Shape::circle_stroke(center, cell * 0.25, stroke),
        Mark::Triangle => {
            Shape::closed_line(vec![at(0.0, -1.3), at(1.15, 0.7), at(-1.15, 0.7)], stroke)
        }
        Mark::Square => Shape::rect_stroke(
            Rect::from_min_max(at(-1.0, -1.0), at(1.0, 1.0)),
            0,
            stroke,
            StrokeKind::Middle,
        ),
        Mark::Cross => Shape::Vec(
            [1.0, -1.0].map(|y| Shape::line_segment([at(-1.0, y), at(1.0, -y)], stroke)).into(),
        ),
    });
}
