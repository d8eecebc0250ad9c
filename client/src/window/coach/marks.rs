//! What the coach draws over the board. The wood is the same in both themes, and so are these.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use gomoku_app::learn::words;
use gomoku_engine::coach::{Row, RowKind, Verdict};
use gomoku_rules::{Color, Game, Move, Point};

use crate::window::{
    board::{Geometry, paint_stone},
    theme::{Palette, Type},
    widgets::Icon,
};

pub(crate) const GREEN: Color32 = Color32::from_rgb(0x1f, 0x73, 0x4e);
pub(crate) const BLUE: Color32 = Color32::from_rgb(0x2f, 0x5d, 0x94);
pub(crate) const RED: Color32 = Color32::from_rgb(0xb9, 0x2a, 0x22);
const AMBER: Color32 = Color32::from_rgb(0xa8, 0x5a, 0x00);

/// A verdict's colour on a panel.
pub(crate) fn ink(palette: &Palette, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Best | Verdict::Good => palette.accent,
        Verdict::Inaccuracy | Verdict::Mistake => palette.warning,
        Verdict::Blunder | Verdict::MissedWin => palette.danger,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Marks<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) geometry: Geometry,
}

impl Marks<'_> {
    /// A coloured disc with a few characters, on a vacant point.
    pub(crate) fn label(self, point: Point, fill: Color32, text: &str) {
        let (center, radius) = self.disc(point, fill);
        self.write(center, radius, text, Color32::WHITE);
    }

    /// Writes `text` on the point, or on its shoulder if the record's own mark must stay in sight.
    pub(crate) fn score(self, point: Point, fill: Color32, text: &str, is_taken: bool) {
        if !is_taken {
            return self.label(point, fill, text);
        }
        let cell = self.geometry.cell();
        let (center, radius) =
            (self.geometry.center(point) + vec2(0.42, -0.42) * cell, cell * 0.27);
        self.ui.painter().circle(center, radius, fill, Stroke::new(1.0, Color32::WHITE));
        self.write(center, 1.1 * radius, text, Color32::WHITE);
    }

    /// A disc with an icon.
    pub(crate) fn icon(self, point: Point, fill: Color32, icon: Icon) {
        let (center, radius) = self.disc(point, fill);
        icon.paint(self.ui.painter(), center, 1.25 * radius, Color32::WHITE);
    }

    /// A verdict's sign, on the shoulder of a stone.
    pub(crate) fn verdict(self, point: Point, verdict: Verdict) {
        let radius = (self.geometry.cell() * 0.28).max(7.0);
        let center = self.geometry.center(point) + vec2(0.4, -0.4) * self.geometry.cell();
        let fill = match verdict {
            Verdict::Best | Verdict::Good => GREEN,
            Verdict::Inaccuracy | Verdict::Mistake => AMBER,
            Verdict::Blunder | Verdict::MissedWin => RED,
        };
        let painter = self.ui.painter();
        painter.circle(center, radius, fill, Stroke::new(1.0, Color32::WHITE));
        match words::sign(verdict) {
            Some(sign) => self.write(center, 1.15 * radius, sign, Color32::WHITE),
            None => Icon::Check.paint(painter, center, 1.3 * radius, Color32::WHITE),
        }
    }

    /// See-through stones for play that might follow in `game`, numbered on from `moves_before`.
    pub(crate) fn line(self, game: &Game, line: &[Move], moves_before: usize) {
        let colors = [game.to_move(), game.to_move().other()].into_iter().cycle();
        for ((played, color), number) in line.iter().zip(colors).zip(1..) {
            let Some(point) = played.point().filter(|&at| game.board().is_vacant(at)) else {
                continue;
            };
            let (center, radius) =
                (self.geometry.center(point), self.geometry.stone_radius() * 0.86);
            paint_stone(self.ui.painter(), center, radius, color, 0.8);
            let edge = if number == 1 { Stroke::new(3.0, GREEN) } else { Stroke::new(1.5, BLUE) };
            self.ui.painter().circle_stroke(center, radius, edge);
            let ink = if color == Color::Black { Color32::WHITE } else { Color32::BLACK };
            self.write(center, radius, &(moves_before + number).to_string(), ink);
        }
    }

    /// A solid line through each four and a dashed one through each three, and on the points where
    /// they would grow, a 5 or a 4 in their colour.
    pub(crate) fn rows(self, rows: &[Row]) {
        let (painter, cell) = (self.ui.painter(), self.geometry.cell());
        for kind in [RowKind::OpenThree, RowKind::Four] {
            for row in rows.iter().filter(|row| row.kind == kind) {
                let path: Vec<Pos2> =
                    row.stones.iter().map(|&at| self.geometry.center(at)).collect();
                let (ink, text) = if kind == RowKind::Four { (RED, "5") } else { (BLUE, "4") };
                let stroke =
                    Stroke::new((cell * 0.07).max(2.0), ink.lerp_to_gamma(Color32::WHITE, 0.3));
                if kind == RowKind::Four {
                    painter.line(path, stroke);
                } else {
                    painter.extend(Shape::dashed_line(&path, stroke, cell * 0.2, cell * 0.13));
                }
                for &point in &row.points {
                    let (center, radius) = (self.geometry.center(point), cell * 0.27);
                    let (fill, text_ink) = match row.color {
                        Color::Black => (Color32::from_gray(30), Color32::WHITE),
                        Color::White => (Color32::WHITE, Color32::BLACK),
                    };
                    painter.circle(center, radius, fill, Stroke::new(stroke.width, ink));
                    self.write(center, 1.2 * radius, text, text_ink);
                }
            }
        }
    }

    /// A square on each point, the larger and greener the nearer its worth is to 1.
    pub(crate) fn heat(self, points: &[(Point, f32)]) {
        for &(point, worth) in points {
            let fill = match worth {
                ..0.5 => RED.lerp_to_gamma(AMBER, 2.0 * worth),
                _ => AMBER.lerp_to_gamma(GREEN, 2.0 * worth - 1.0),
            };
            let side = self.geometry.cell() * (0.2 + 0.62 * worth);
            let square = Rect::from_center_size(self.geometry.center(point), Vec2::splat(side));
            let fill = fill.gamma_multiply(0.7);
            self.ui.painter().rect(square, side * 0.2, fill, Stroke::NONE, StrokeKind::Inside);
        }
    }

    fn disc(self, point: Point, fill: Color32) -> (Pos2, f32) {
        let (center, radius) = (self.geometry.center(point), self.geometry.stone_radius() * 0.86);
        self.ui.painter().circle(center, radius, fill, Stroke::new(1.5, Color32::WHITE));
        (center, radius)
    }

    /// Writes as large as fits in a circle.
    fn write(self, center: Pos2, radius: f32, text: &str, ink: Color32) {
        fit(self.ui.painter(), center, 1.1 * radius, 1.6 * radius, text, ink);
    }
}

/// Writes at `size`, or smaller if that would be wider than `room`.
pub(crate) fn fit(painter: &Painter, center: Pos2, size: f32, room: f32, text: &str, ink: Color32) {
    let mut font = Type::Strong.font();
    font.size = size.round().max(1.0);
    let width = painter.layout_no_wrap(text.to_owned(), font.clone(), ink).size().x;
    font.size = (font.size * (room / width).min(1.0)).floor().max(1.0);
    let galley = painter.layout_no_wrap(text.to_owned(), font, ink);
    painter.galley(center - galley.size() / 2.0, galley, ink);
}
